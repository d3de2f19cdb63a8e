//! Loaded rules and conversions as passes, and watching a pipeline.

use expect_test::expect;

use crate::{DOUBLE, Folder};

const SETS: &str = "dialect sets;
use arith;
/// Turns doubling into a product.
rewrites add_to_mul { rewrite arith.addi(x, x) => arith.muli(x, 2); }
rewrites cse { rewrite arith.addi(x, x) => arith.shli(x, 1); }
rewrites strict { rewrite arith.addi(x, x) => arith.muli(x, 2); }
";

#[test]
fn a_loaded_set_of_rules_is_a_pass() {
    let folder = Folder::new("sets").with("sets.opdef", SETS);
    for (flags, op) in [
        ("-add-to-mul --load sets.opdef", "arith.muli"),
        ("-load=sets.opdef --add-to-mul=max-steps=9", "arith.muli"),
        (
            "--load sets.opdef --pass-pipeline=any(func.func(add-to-mul))",
            "arith.muli",
        ),
        ("--load sets.opdef --cse", "arith.shli"),
        ("--load sets.opdef --strict", "arith.addi"),
        (
            "--load sets.opdef --pass-pipeline=any(strict)",
            "arith.muli",
        ),
    ] {
        let output = folder.run(&format!("opt {flags}"), DOUBLE);
        assert!(
            output.contains(op) && output.ends_with("status 0\n"),
            "{flags}: {output}"
        );
    }
    let help = folder.run("opt --help --load sets.opdef", "");
    assert!(help.contains("Turns doubling into a product"), "{help}");
    assert!(
        folder
            .run("opt --add-to-mul", DOUBLE)
            .ends_with("status 2\n")
    );
    let misspelt = folder.run("opt --add-to-mull --load sets.opdef", DOUBLE);
    assert!(misspelt.contains("'--add-to-mul'"), "{misspelt}");
}

#[test]
fn passes_can_be_watched() {
    let folder = Folder::new("watch").with("sets.opdef", SETS);
    let passes = "opt --load sets.opdef -o out.mlir --symbol-dce --add-to-mul";
    let headings = |flags: &str| {
        let output = folder.run(&format!("{passes} {flags}"), DOUBLE);
        let lines = output
            .lines()
            .filter_map(|it| it.strip_prefix("// -----// IR Dump "));
        Vec::from_iter(lines.map(|it| it.trim_end_matches(" //----- //"))).join("; ")
    };
    let both = "After SymbolDCE (symbol-dce); After AddToMul (add-to-mul)";
    assert_eq!(headings("--mlir-print-ir-after-all"), both);
    assert_eq!(
        headings("--mlir-print-ir-after=add-to-mul,symbol-dce"),
        both
    );
    assert_eq!(
        headings("--mlir-print-ir-before-all"),
        both.replace("After", "Before")
    );
    assert_eq!(
        headings("--mlir-print-ir-before=symbol-dce"),
        "Before SymbolDCE (symbol-dce)"
    );
    assert_eq!(
        headings("--mlir-print-ir-after-change"),
        "After AddToMul (add-to-mul)"
    );
    assert_eq!(headings("--mlir-print-ir-after-failure"), "");
    assert_eq!(
        headings(
            "--strip-debuginfo --mlir-print-ir-after=strip-debuginfo --mlir-print-ir-after-change"
        ),
        "After StripDebugInfo (strip-debuginfo)"
    );
    assert!(
        folder
            .run("opt --mlir-print-ir-after=nothing", "")
            .ends_with("status 2\n")
    );

    folder.check(
        &format!("{passes} --mlir-pass-statistics"),
        DOUBLE,
        expect![[r#"
            Pass statistics report
              symbol-dce, on 1 op
                ops-created: 0
                ops-erased: 0
                symbols-erased: 0
              add-to-mul, on 1 op
                ops-created: 2
                ops-erased: 1
                rules-fired: 1
            status 0
        "#]],
    );
    let timing = folder.run(&format!("{passes} --mlir-timing"), DOUBLE);
    let names = timing
        .lines()
        .filter_map(|line| Some(line.split_once("%  ")?.1));
    assert_eq!(
        Vec::from_iter(names),
        [
            "Parser",
            "Verifier",
            "symbol-dce",
            "add-to-mul",
            "Output",
            "Rest",
            "Total"
        ]
    );
}

#[test]
fn a_conversion_with_types_and_retype_is_a_pass() {
    let definitions = "dialect t; use func; conversion wide { type i32 => i64; retype func; }";
    let folder = Folder::new("retype").with("t.opdef", definitions);
    let output = folder.run(
        "opt --load t.opdef --convert-wide",
        "func.func private @f(i32)",
    );
    assert!(output.contains("@f(i64)"), "{output}");
}

#[test]
fn a_lowering_that_cannot_be_done_says_why() {
    let folder = Folder::new("lowering");
    let nested = "func.func @f(%c: i1) { memref.alloca_scope { scf.if %c {} } return }";
    let output = folder.run("opt --convert-scf-to-cf", nested);
    assert!(
        output.contains("only one block; lower `memref.alloca_scope` first"),
        "{output}"
    );
    let narrow = "func.func @f(%n: i7, %m: memref<i7>) {
        %old = memref.atomic_rmw addi %n, %m[] : (i7, memref<i7>) -> i7
        return
    }";
    let output = folder.run("opt --convert-to-llvm", narrow);
    assert!(output.contains("cannot be lowered for `i7`"), "{output}");
}

#[test]
fn a_list_of_the_wrong_length_in_a_conversion_is_named() {
    let definitions = "dialect t; use func; type pair;
        op first { operand p: !t.pair; result r: i32; effects none; syntax p attrs; }
        conversion flat { type !t.pair => [i32, i32]; illegal t; rewrite t.first([a, b, c]) => a; }";
    let program = "func.func @f(%p: !t.pair) -> i32 { %r = t.first %p return %r : i32 }";
    let folder = Folder::new("length").with("t.opdef", definitions);
    let output = folder.run("opt --load t.opdef --convert-flat", program);
    assert!(
        output.contains("a list in it has another length"),
        "{output}"
    );
}
