//! The caches of the parser, the verifier and the printer change no result.

use opdef_ir::{Context, Ir, PrintOptions};

use super::{assert_same, context_builder, files, read};

/// The error for `text`, or its custom form with locations and then its generic form.
fn outcome(context: &Context, text: &str) -> String {
    // The caches are used only for a text with enough bytes and ops.
    let padded = format!(
        "{text}\n{}",
        "module {} // padding of 32 bytes\n".repeat(64)
    );
    let ir = match Ir::parse(context, padded) {
        Ok(ir) => ir,
        Err(error) => return error.to_string(),
    };
    let options = PrintOptions::new().assume_verified(true);
    let forms = [options.debug_info(true), options.generic(true)];
    forms
        .map(|form| ir.print(ir.root(), form).unwrap())
        .concat()
}

fn contexts() -> [Context; 2] {
    [false, true].map(|disable| context_builder().disable_caches(disable).build().unwrap())
}

#[test]
fn the_corpus_and_flangs_output_give_the_same_with_and_without_caches() {
    let [cached, uncached] = contexts();
    for path in files("ir").into_iter().chain(files("fortran/output")) {
        for section in read(&path).split("// -----") {
            assert_same(
                &path,
                &outcome(&cached, section),
                &outcome(&uncached, section),
            );
        }
    }
}

/// A line is cached when it comes a second time, so each case follows several like lines.
#[test]
fn a_line_that_only_resembles_a_cached_one_is_read_for_itself() {
    let [cached, uncached] = contexts();
    let sum = "arith.addi %a, %b : i32";
    let cases = [
        (sum, "arith.addi %b, %a : i32"),
        (sum, "arith.addi %a, %a : i32"),
        (sum, "arith.addi %a, %wide : i32"),
        (sum, "arith.addi %a, %undefined : i32"),
        (sum, "arith.addi %a, %b#1 : i32"),
        (sum, "arith.addi %a, %b : i32 loc(nonsense)"),
        (sum, "arith.addi %a, %b : i32\nloc(\"next line\")"),
        ("arith.addi %a, %a : i32", sum),
        (
            "arith.addi %a, %b : i32 // loc(\"one\")",
            "arith.addi %a, %b : i32 // loc(\"two\")",
        ),
        (
            "\"u.op\"() {text = \"%a\"} : () -> ()",
            "\"u.op\"() {text = \"%b\"} : () -> ()",
        ),
        ("arith.constant 1", "arith.constant 1\n: i8"),
    ];
    for (line, last) in cases {
        let text = format!(
            "func.func @f(%a: i32, %b: i32, %wide: i64) {{\n{}{last}\nreturn\n}}",
            format!("{line}\n").repeat(4)
        );
        assert_eq!(outcome(&cached, &text), outcome(&uncached, &text), "{last}");
    }
}

/// The second of each pair starts like the first, which is cached by then.
#[test]
fn a_type_or_a_dictionary_that_only_resembles_a_cached_one_is_read_for_itself() {
    let [cached, uncached] = contexts();
    let cases = [
        ("{a = !llvm.ptr}", "{b = !llvm.ptr}"),
        ("{a = !llvm.ptr}", "{a = !llvm.ptr<1>}"),
        ("{a = !llvm.ptr }", "{a = !llvm.ptr <1>}"),
        ("{a = !llvm.ptr}", "{a = !llvm.ptrs}"),
        ("{a = 1}", "{a = 1 : i8}"),
        ("{a = 1}", "{a = 1, a}"),
        ("{a = {b}}", "{b}"),
        ("{a // }\n}", "{a // }\n, b}"),
        ("{a = distinct[0]<1>}", "{b = {a = distinct[0]<2>}}"),
        (
            r#"{a = !llvm.struct<"s", (!llvm.target<"t", !llvm.struct<"s">>)>}"#,
            r#"{a = !llvm.target<"t", !llvm.struct<"s">>}"#,
        ),
    ];
    for (first, second) in cases {
        let ops = [first, first, second, first].map(|it| format!("\"u.op\"() {it} : () -> ()\n"));
        let text = ops.concat();
        assert_eq!(
            outcome(&cached, &text),
            outcome(&uncached, &text),
            "{second}"
        );
    }
}
