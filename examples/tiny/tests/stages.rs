//! What each stage makes of a program. `tests/reference/examples` at the root of the repository
//! runs the results.

use expect_test::{Expect, expect};
use opdef_ir::Ir;
use tiny::Stage;

fn check(stage: Stage, source: &str, expected: Expect) {
    let outcome = tiny::compile("a.tiny", source, stage)
        .map_or_else(|error| error.to_string(), |ir| ir.to_string());
    expected.assert_eq(&outcome);
}

#[test]
fn rules_are_right() {
    let report = opdef_rewrite::test_rules(tiny::tiny::DIALECT).unwrap();
    assert_eq!(report.passed(), 12, "numbers and each operator: {report}");
}

#[test]
fn known_arithmetic_and_branches_are_folded() {
    let source = r#"fn main() { if 2 > 3 { print "no"; } else { print "{}", 6 * (3 + 4); } }"#;
    check(
        Stage::Simplified,
        source,
        expect![[r#"
            module {
              tiny.function @main() {
                %n0 = tiny.number 0
                %n42 = tiny.number 42
                tiny.print "{}", %n42
                tiny.return %n0
              }
            }
        "#]],
    );
}

#[test]
fn nothing_is_left_after_a_return_that_is_certain() {
    check(
        Stage::Simplified,
        r#"fn main() { let a = 1; if 1 { return 7; } print "{}", a; }"#,
        expect![[r#"
            module {
              tiny.function @main() {
                %n7 = tiny.number 7
                tiny.return %n7
              }
            }
        "#]],
    );
}

#[test]
fn calls_are_inlined_and_variables_promoted() {
    let source = r#"
        fn square(n) { let product = n; product = product * n; return product; }
        fn main() { let side = square(3); if side > 5 { print "{}", side; } }"#;
    check(
        Stage::Simplified,
        source,
        expect![[r#"
            module {
              tiny.function @main() {
                %n0 = tiny.number 0
                %n9 = tiny.number 9
                tiny.print "{}", %n9
                tiny.return %n0
              }
            }
        "#]],
    );
}

#[test]
fn a_loop_becomes_blocks() {
    check(
        Stage::Lowered,
        "fn main() { let n = 3; while n { n = n - 1; } }",
        expect![[r#"
            module {
              llvm.func @tiny.main() -> i64 {
                %0 = llvm.mlir.constant(1 : i64) : i64
                %1 = llvm.mlir.constant(0 : i64) : i64
                %2 = llvm.mlir.constant(1 : i64) : i64
                %3 = llvm.mlir.constant(3 : i64) : i64
                llvm.br ^bb1(%3 : i64)
              ^bb1(%4: i64):  // 2 preds: ^bb0, ^bb2
                %5 = llvm.mlir.constant(0 : i64) : i64
                %6 = llvm.icmp "ne" %4, %5 : i64
                llvm.cond_br %6, ^bb2, ^bb3
              ^bb2:  // pred: ^bb1
                %7 = llvm.sub %4, %2 : i64
                llvm.br ^bb1(%7 : i64)
              ^bb3:  // pred: ^bb1
                llvm.return %1 : i64
              }
              llvm.func @main() -> i32 {
                %0 = llvm.call @tiny.main() : () -> i64
                %1 = llvm.trunc %0 : i64 to i32
                llvm.return %1 : i32
              }
            }
        "#]],
    );
}

#[test]
fn mistakes_are_reported_where_they_are_written() {
    let check = |source, expected| check(Stage::Lowered, source, expected);
    check(
        "fn main() { let = 1; }",
        expect!["a.tiny:1:17: error: expected name"],
    );
    check(
        "fn start() {}",
        expect!["a.tiny:1:1: error: there is no function `main`"],
    );
    check(
        "fn main(count) {}",
        expect!["a.tiny:1:1: error: `tiny.function`: `main` takes no parameters"],
    );
    check(
        "fn main() {}\nfn main() {}",
        expect![[r#"
        a.tiny:2:1: error: `tiny.function`: the symbol `main` is defined twice
        a.tiny:1:1: note: it is first defined here"#]],
    );
    check(
        "fn main() { if 1 { let a = 1; } return a; }",
        expect!["a.tiny:1:40: error: `a` is not declared"],
    );
    check(
        "fn main() { return 1; main(); }",
        expect!["a.tiny:1:23: error: `main()` comes after a `return`"],
    );
    check(
        "fn main() { return 99999999999999999999; }",
        expect!["a.tiny:1:20: error: `99999999999999999999` does not fit 64 bits"],
    );
    check(
        "fn main() { other(); }",
        expect!["a.tiny:1:13: error: `tiny.call`: there is no function @other"],
    );
    check(
        "fn main() { main(1, 2); }",
        expect!["a.tiny:1:13: error: `tiny.call`: @main takes 0 arguments, not 2"],
    );
    check(
        r#"fn main() { print "{} {}", 1; }"#,
        expect!["a.tiny:1:13: error: `tiny.print`: the text has places for 2 values, not 1"],
    );
    check(
        "fn main() { return 1 / 0; }",
        expect!["a.tiny:1:22: error: `tiny.binary`: divides by zero"],
    );
}

#[test]
fn every_stage_of_every_program_reads_back() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/programs")).unwrap() {
        let source = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        for stage in [Stage::Parsed, Stage::Simplified, Stage::Lowered] {
            let ir = tiny::compile("a.tiny", &source, stage).unwrap();
            let text = ir.to_string();
            assert_eq!(Ir::parse(ir.context(), &text).unwrap().to_string(), text);
            let is_lowered = ir
                .walk(ir.root())
                .skip(1)
                .all(|op| ir.op_name(op).starts_with("llvm."));
            assert_eq!(is_lowered, stage == Stage::Lowered);
        }
    }
}
