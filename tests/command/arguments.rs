//! Flags, help and exit statuses.

use expect_test::expect;

use crate::Folder;

#[test]
fn flags_take_one_dash_or_two() {
    let folder = Folder::new("dashes");
    let input = "%a = demo.one\n%b = demo.one\n\"demo.keep\"(%a, %b) : (i32, i32) -> ()";
    folder.check(
        "opt --load demo.opdef --cse --mlir-print-op-generic -",
        input,
        expect![[r#"
        "builtin.module"() ({
          %0 = "demo.one"() : () -> i32
          "demo.keep"(%0, %0) : (i32, i32) -> ()
        }) : () -> ()

        status 0
    "#]],
    );
    assert_eq!(
        folder.run(
            "opt -load=demo.opdef -cse -mlir-print-op-generic -cse -mlir-disable-threading",
            input
        ),
        folder.run("opt --load demo.opdef --cse --mlir-print-op-generic", input),
    );
}

#[test]
fn a_bad_command_line_has_status_2_and_a_missing_file_status_1() {
    let folder = Folder::new("statuses");
    let misspelt = folder.run("opt -split-input-fil", "");
    assert!(
        misspelt.contains("'--split-input-file'") && misspelt.ends_with("status 2\n"),
        "{misspelt}"
    );
    for call in ["", "check", "opt a b", "frobnicate"] {
        assert!(folder.run(call, "").ends_with("status 2\n"), "{call}");
    }
    for call in [
        "opt absent",
        "opt --load absent",
        "check absent",
        "gen absent",
        "opt -o absent/out",
    ] {
        let output = folder.run(call, "");
        assert!(
            output.contains("absent") && output.ends_with("status 1\n"),
            "{output}"
        );
    }
}

#[test]
fn help_version_and_completions_are_printed() {
    let folder = Folder::new("help");
    assert_eq!(
        folder.run("--version", ""),
        format!("opdef {}\nstatus 0\n", env!("CARGO_PKG_VERSION"))
    );
    for call in ["opt -help", "completions bash", "completions zsh"] {
        let output = folder.run(call, "");
        assert!(
            output.contains("--verify-diagnostics") && output.ends_with("status 0\n"),
            "{output}"
        );
    }
}
