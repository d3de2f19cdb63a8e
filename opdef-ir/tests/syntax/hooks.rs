//! Hooks, as a dialect would write them.

use opdef_ir::__private::Hook;
use opdef_ir::__private::SyntaxHook;
use opdef_ir::{Attr, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter, Type, Value};

use super::Outcome::{Fails, Same};
use super::{check, check_with_hooks};

const SWITCH: &str = r#"
    op switch {
        attr label: string?; attr sizes: array<i32>; operand passed: any** by sizes; successor targets*(passed);
        traits terminator;
        syntax hook cases(label, targets, passed, type(passed)) attrs;
    }"#;

/// `label: ^a(%x : i32) | ^b`
fn parse_cases(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [label, targets, _, _] = parser.fields();
    if parser.peek_identifier().is_some() {
        let word = parser.parse_identifier_or_string()?;
        parser.set_attr(label, Attr::string(word))?;
        parser.expect(":")?;
    }
    parser.parse_branch(targets)?;
    while parser.eat("|") {
        parser.parse_branch(targets)?;
    }
    Ok(())
}

fn print_cases(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [label, targets, _, _] = printer.fields();
    match printer
        .attr(label)
        .and_then(Attr::as_string)
        .map(|name| printer.context().text(name))
    {
        Some(word) if word.bytes().all(|byte| byte.is_ascii_lowercase()) => {
            write!(printer, "{word}: ")
        }
        _ => printer.mark_unspelt(label),
    }
    printer.print_branch(targets, 0)?;
    for index in 1..printer.ir().successors(printer.op()).len() {
        printer.write(" | ");
        printer.print_branch(targets, index)?;
    }
    Ok(())
}

/// `%a, %b {attrs}`, for values of type `i32`.
fn parse_whole(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let values = parser.field("values");
    parser.parse_field(values)?;
    (0..parser.count(values)).for_each(|_| parser.push_type(values, Type::I32));
    parser.parse_attrs(None)
}

fn print_whole(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let values = printer.field("values");
    if printer
        .values(values)
        .iter()
        .any(|&value| printer.ir().type_of(value) != Type::I32)
    {
        return Err(Inexpressible);
    }
    printer.mark_spelt(values);
    printer.print_field(values)?;
    printer.print_attrs(None);
    Ok(())
}

#[test]
fn hook_for_a_part() {
    check_with_hooks(
        SWITCH,
        &[Hook::OpSyntax(SyntaxHook {
            parse: parse_cases,
            print: print_cases,
        })],
        &[
            Same(
                "t.switch a: ^bb1(%arg2 : f32) | ^bb2\n^bb1(%0: f32):  // pred: ^bb0\nt.yield\n^bb2:  // pred: ^bb0\nt.yield",
            ),
            Same("t.switch ^bb1 {label = \"A b\"}\n^bb1:  // pred: ^bb0\nt.yield"),
            Same(r#""t.switch"() <{sizes = array<i32>}> : () -> ()"#),
            Fails("t.switch ^bb1(%arg0 : i32, i32)", "1 value and 2 types"),
        ],
    );
}

#[test]
fn hook_for_the_whole() {
    check_with_hooks(
        "op all { operand values: any*; attr size: i32?; region body; syntax hook whole; }",
        &[Hook::OpSyntax(SyntaxHook {
            parse: parse_whole,
            print: print_whole,
        })],
        &[
            Same("t.all %arg0, %arg1 {size = 1 : i32}"),
            Same("\"t.all\"(%arg2) ({\n}) : (f32) -> ()"),
            Same("\"t.all\"(%arg0) ({\nt.yield\n}) : (i32) -> ()"),
        ],
    );
}

#[test]
fn missing_hook() {
    check(
        SWITCH,
        &[
            Same(
                "\"t.switch\"()[^bb1] <{sizes = array<i32: 0>}> : () -> ()\n^bb1:  // pred: ^bb0\nt.yield",
            ),
            Fails("t.switch ^bb1", "needs the Rust hook `cases`"),
        ],
    );
}

/// `%a`, or `%a fresh` if an op defines it.
fn parse_origin(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [value] = parser.fields();
    parser.parse_field(value)?;
    parser.eat("fresh");
    Ok(())
}

fn print_origin(printer: &mut SyntaxPrinter<'_, '_>, value: Value) -> Printed {
    printer.print_value(value);
    if printer.ir().defining_op(value).is_some() {
        printer.write(" fresh");
    }
    Ok(())
}

/// `watch` has one signature, and `uses` are repeated until the printer uses templates.
fn check_many_watches(hooks: &'static [Hook], uses: &str) {
    let uses = uses.repeat(80);
    let text = format!("%0 = \"u.make\"() : () -> i32\n{uses}t.yield").leak();
    let watch = "op watch { operand value: i32; syntax hook origin(value) attrs; }";
    check_with_hooks(watch, hooks, &[Same(text)]);
}

#[test]
fn a_hook_may_take_its_text_back() {
    static HOOKS: [Hook; 1] = [Hook::OpSyntax(SyntaxHook {
        parse: parse_origin,
        print: |printer| {
            let [value] = printer.fields();
            let start = printer.mark();
            printer.print_field(value)?;
            printer.truncate(start);
            printer.print_field(value)
        },
    })];
    check_many_watches(&HOOKS, "t.watch %arg0\nt.watch %0\n");
}

#[test]
fn a_hook_that_sees_values_runs_for_each_op() {
    static BY_VALUES: [Hook; 1] = [Hook::OpSyntax(SyntaxHook {
        parse: parse_origin,
        print: |printer| print_origin(printer, printer.values(printer.field("value"))[0]),
    })];
    static BY_OP: [Hook; 1] = [Hook::OpSyntax(SyntaxHook {
        parse: parse_origin,
        print: |printer| print_origin(printer, printer.ir().operand(printer.op(), 0)),
    })];
    for hooks in [&BY_VALUES, &BY_OP] {
        check_many_watches(hooks, "t.watch %arg0\nt.watch %0 fresh\n");
    }
}
