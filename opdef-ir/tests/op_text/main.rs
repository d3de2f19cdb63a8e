//! Files, ops, regions and names, read and printed.

mod forms;
mod mistakes;
mod options;

use expect_test::Expect;
use opdef_ir::{Context, Ir, PrintOptions};

const DEFINITIONS: &str = r#"
    dialect t;
    op constant { attr value: i64; result result: i32; name result = "c{value}"; syntax value attrs; }
    op label { attr text: string; result result: i32; name result = text; syntax text; }
    op three { result a: i32; result b: i32; result c: i32; name b = "middle"; syntax attrs; }
    op scope { region body: one_block, no_terminator, graph; traits isolated, default_dialect(t); syntax body; }
    op loop { region body: one_block, implicit(t.end); argument position: index in body; syntax position body; }
    op end { traits terminator; syntax attrs; }
    op fork { region body: one_block, implicit(t.join); syntax body; }
    op join { region actions: one_block, no_terminator; traits terminator; syntax actions; }
    op swapped { operand first: any; operand second: any; syntax second "," first attrs ":" type(first) "," type(second); }
    op jump { successor first; successor second; traits terminator; syntax second "," first; }
    op titled { region body; name body = "start"; syntax body; }
    type box { param element: type; }
    op plain { attr size: i64?; dictionary attr note: string?; }
    op lists { operand first: any; operand second: any*; operand third: any*; }
"#;

fn context() -> Context {
    let model = opdef_dsl::Loader::new()
        .load_text("t.opdef", DEFINITIONS)
        .unwrap();
    let dialect = opdef_dsl::runtime_dialect(&model);
    Context::builder()
        .dialect(dialect)
        .allow_unregistered(true)
        .build()
        .unwrap()
}

/// Checks how `text` prints, and that this reads back as the same IR.
#[track_caller]
fn check(options: PrintOptions, text: &str, expected: Expect) {
    let context = context();
    let ir = Ir::parse(&context, text).unwrap();
    let printed = ir.print(ir.root(), options).unwrap();
    expected.assert_eq(&printed);
    let again = Ir::parse(&context, &printed).unwrap();
    assert_eq!(
        again.print(again.root(), generic()),
        ir.print(ir.root(), generic())
    );
}

/// Checks the error for each line of `texts`.
#[track_caller]
fn check_refused(texts: &str, expected: Expect) {
    let context = context();
    let errors = texts
        .trim()
        .lines()
        .map(|text| format!("{}\n", Ir::parse(&context, text.trim()).unwrap_err()));
    expected.assert_eq(&String::from_iter(errors).replace("<input>:1:", ""));
}

fn custom() -> PrintOptions {
    PrintOptions::default()
}

fn generic() -> PrintOptions {
    custom().generic(true)
}

const NESTED: &str = r#"
    %x:2 = "u.a"() ({
      %inner = "u.b"() ({ %deep = t.constant 1 }) : () -> i32
      %one = t.constant 1
    }, {
    ^entry(%argument: i32):
      %one = t.constant 1
    }, {}, { ^empty: }) : () -> (i32, i64)
    %one = t.constant 1
    %last = "u.c"(%x#1, %x) : (i64, i32) -> (() -> ())
"#;
