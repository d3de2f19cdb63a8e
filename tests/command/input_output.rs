//! What is read as the outermost op, what is printed, and where it goes.

use std::fs;
#[cfg(unix)]
use std::process::Command;

use expect_test::expect;

use crate::{DOUBLE, Folder};

#[test]
fn the_output_file_is_replaced_only_on_success() {
    let folder = Folder::new("output")
        .with("good.mlir", "module{}")
        .with("bad.mlir", "module{} \n// -----\n?");
    assert!(
        folder
            .run("opt --split-input-file bad.mlir -o good.mlir", "")
            .ends_with("status 1\n")
    );
    assert_eq!(folder.read("good.mlir"), "module{}");
    assert_eq!(folder.run("opt good.mlir -o good.mlir", ""), "status 0\n");
    assert_eq!(folder.read("good.mlir"), "module {\n}\n\n");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_input_whole() {
    let text = "module {}\n".repeat(1000);
    let folder = Folder::new("failed write").with("a.mlir", &text);
    // With its signal ignored, a limit on the size of files fails a write as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 1; "$0" opt a.mlir -o a.mlir"#;
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_opdef")])
        .current_dir(&folder.0)
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        errors.starts_with("error: cannot write a.mlir:"),
        "{errors}"
    );
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(folder.read("a.mlir"), text);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = Folder::new("pipe").command("opt").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_outermost_op_need_not_be_a_module() {
    let folder = Folder::new("implicit");
    let flags = "opt --no-implicit-module --verify-roundtrip --pass-pipeline=func.func(cse)";
    folder.check(
        flags,
        DOUBLE,
        expect![[r#"
        func.func @f(%arg0: i32) -> i32 {
          %0 = arith.addi %arg0, %arg0 : i32
          return %0 : i32
        }

        status 0
    "#]],
    );
    folder.check(
        flags,
        "module {}\nmodule {}",
        expect![[r#"
        <stdin>:2:1: error: without an implicit module the text must hold one op, but it has 2
        module {}
        ^
        status 1
    "#]],
    );
    folder.check(
        "opt --no-implicit-module --target-cpu x",
        DOUBLE,
        expect![[r#"
            error: the pass `target-cpu` runs only on the outermost module, and not on `func.func`
            status 1
        "#]],
    );
}

#[test]
fn large_attributes_can_be_elided() {
    Folder::new("elide").check(
        "opt --mlir-elide-elementsattrs-if-larger=2",
        "module attributes {t.a = dense<[1, 2, 3]> : tensor<3xi8>, t.b = dense<1> : tensor<9xi8>,
            t.c = dense<[1, 2]> : tensor<2xi8>, t.d = sparse<[[0], [1], [2]], [1, 2, 3]> : tensor<9xi8>} {}",
        expect![[r#"
            module attributes {t.a = dense_resource<__elided__> : tensor<3xi8>, t.b = dense<1> : tensor<9xi8>, t.c = dense<[1, 2]> : tensor<2xi8>, t.d = dense_resource<__elided__> : tensor<9xi8>} {
            }

            status 0
        "#]],
    );
}
