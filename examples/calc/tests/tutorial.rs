//! The tutorial shows this crate as it is, and what it really prints.

use std::path::Path;
use std::process::Command;

#[test]
fn the_tutorial_shows_these_files_and_their_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |file: &str| {
        std::fs::read_to_string(root.join(file))
            .unwrap()
            .replace("\r\n", "\n")
    };
    let tutorial = read("../../docs/tutorial.md");
    for file in [
        "build.rs",
        "calc.opdef",
        "src/main.rs",
        "src/label.rs",
        "sum.mlir",
    ] {
        assert!(
            tutorial.contains(&read(file)),
            "the tutorial's {file} is out of date"
        );
    }
    let output = Command::new(env!("CARGO_BIN_EXE_calc"))
        .args(["--canonicalize", "--label", "sum.mlir"])
        .current_dir(root)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        printed.trim_end(),
        "module {\n  %n22 = calc.number 22\n  %n42 = calc.number 42\n  calc.print \"answer\" = %n42\n  calc.print \"value 1\" = %n22\n}"
    );
    assert!(tutorial.contains(printed.trim_end()));
}
