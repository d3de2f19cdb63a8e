//! The pages in `docs/dialects` are what `opdef doc` prints. `UPDATE_EXPECT=1` rewrites them.

use std::path::Path;
use std::process::Command;

#[test]
fn the_reference_of_each_dialect_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = ["standard", "llvm", "openmp", "fir"]
        .map(|name| root.join("dialects").join(name).join("definitions"));
    for name in super::context()
        .dialects()
        .map(|dialect| dialect.name())
        .filter(|&name| name != "builtin")
    {
        let source = crates
            .iter()
            .map(|folder| folder.join(format!("{name}.opdef")))
            .find(|path| path.exists())
            .unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_opdef"))
            .arg("doc")
            .arg(source)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let page = root.join(format!("docs/dialects/{name}.md"));
        expect_test::expect_file![page].assert_eq(&String::from_utf8(output.stdout).unwrap());
    }
}

#[test]
fn the_docs_say_which_ops_need_a_hook() {
    let page = super::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/compatibility.md"));
    let section = page
        .split("\n## ")
        .find(|section| section.starts_with("Hooks"))
        .unwrap();
    let ops = super::context()
        .dialects()
        .skip(1)
        .flat_map(|dialect| dialect.tables().ops)
        .collect::<Vec<_>>();
    let hooked = Vec::from_iter(
        ops.iter()
            .filter(|op| format!("{:?}{:?}", op.rules, op.syntax).contains("Hook"))
            .map(|op| op.name),
    );
    assert!(
        section.contains(&format!("{} of the {} ops", hooked.len(), ops.len())),
        "{hooked:?}"
    );
    assert!(
        hooked
            .iter()
            .all(|name| section.contains(&format!("`{name}`"))),
        "{hooked:?}"
    );
}
