//! What `--canonicalize` does to control flow, memory, LLVM's ops and Flang's.
//!
//! Each file of `tests/canonicalize` has its result beside it. `UPDATE_EXPECT=1` writes those anew.

use std::fmt::Write;

use expect_test::expect_file;
use opdef_ir::{Context, Ir};
use opdef_rewrite::Rewriter;

use crate::{context, files, read};

const SEPARATOR: &str = "// -----\n";

/// Also checks that the result is valid, needed no rule to be held back, and is a fixed point.
fn canonicalize(context: &Context, rewriter: &Rewriter, text: &str) -> Ir {
    let mut ir = Ir::parse(context, text).unwrap();
    let root = ir.root();
    let outcome = rewriter.run(&mut ir, root).unwrap();
    assert!(outcome.warnings.is_empty(), "{:?}", outcome.warnings);
    ir.verify(root).unwrap();
    assert!(!rewriter.run(&mut ir, root).unwrap().changed);
    ir
}

/// How many ops are left of a function with this body, without itself and the module.
fn ops_left(signature: &str, body: &str) -> usize {
    let context = context();
    let text = format!("func.func @f{signature} {{\n{body}\n}}");
    let ir = canonicalize(&context, &Rewriter::canonicalizer(&context), &text);
    ir.walk(ir.root()).count() - 2
}

#[test]
fn files_become_what_is_beside_them() {
    let context = context();
    let rewriter = Rewriter::canonicalizer(&context);
    for path in files("canonicalize") {
        let text = read(&path);
        let results = text
            .split(SEPARATOR)
            .map(|section| canonicalize(&context, &rewriter, section).to_string());
        expect_file![path.with_extension("after")]
            .assert_eq(&Vec::from_iter(results).join(SEPARATOR));
    }
}

/// One step for each insertion that is passed would exceed the driver's limit.
#[test]
fn many_reads_look_through_many_insertions() {
    let count = 400;
    let ty = format!("!llvm.array<{count} x i32>");
    let mut body = String::new();
    for i in 0..count {
        writeln!(body, "%a{} = llvm.insertvalue %x, %a{i}[{i}] : {ty}", i + 1).unwrap();
    }
    for i in 0..count {
        writeln!(body, "%x{i} = llvm.extractvalue %a{count}[{i}] : {ty}").unwrap();
        writeln!(body, r#""test.use"(%x{i}) : (i32) -> ()"#).unwrap();
    }
    let signature = format!("(%a0: {ty}, %x: i32)");
    assert_eq!(ops_left(&signature, &(body + "return")), count + 1);
}

/// The ends of nested conditionals form a row of blocks that only branch, each with two ways in.
#[test]
fn a_long_row_of_empty_blocks_goes() {
    let count = 500;
    let mut body = String::new();
    for i in 0..count {
        writeln!(body, r#"%c{i} = "test.check"() : () -> i1"#).unwrap();
        writeln!(body, "cf.cond_br %c{i}, ^in{i}, ^out{i}\n^in{i}:").unwrap();
    }
    writeln!(body, r#""test.work"() : () -> ()"#).unwrap();
    for i in (0..count).rev() {
        writeln!(body, "cf.br ^out{i}\n^out{i}:").unwrap();
    }
    assert_eq!(ops_left("()", &(body + "return")), 2 * count + 3);
}
