//! Very deep IR goes through every operation on a small stack.

use std::fmt::Write;

use opdef_ir::{At, Context, Ir, PrintOptions};

const DEFINITIONS: &str = r#"
    dialect t;
    op value { attr payload: any?; result result: any; effects none; syntax attrs ":" type(result); }
    op keep { operand values: any*; }
    op scope { region body: one_block, no_terminator; effects recursive; syntax body; }
    type box { param element: type; }
    attribute link { param next: any; alias "link"; }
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

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new()
        .stack_size(2 << 20)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}

/// Parses, verifies, clones the last op, runs CSE, prints, erases the clone and drops. `ops` is
/// what CSE must leave, and `printed` a part of the text.
fn check(text: String, ops: usize, printed: String) {
    on_small_stack(move || {
        let context = context();
        let mut ir = Ir::parse(&context, text).unwrap();
        let root = ir.root();
        let last = ir.last_op(ir.body()).unwrap();
        let copy = ir.clone_op(last);
        ir.insert(copy, At::after(last)).unwrap();
        ir.eliminate_common_subexpressions(root);
        ir.verify(root).unwrap();
        assert_eq!(ir.walk(root).count(), ops);
        ir.erase(copy).unwrap();
        let options = PrintOptions::default()
            .debug_info(true)
            .assume_verified(true);
        assert!(ir.print(root, options).unwrap().contains(&printed));
    });
}

/// Two equal values, and an op that uses both.
fn twins(attrs: &str, ty: &str, location: &str) -> String {
    let value = format!("t.value {attrs} : {ty} {location}");
    format!("%a = {value}\n%b = {value}\n\"t.keep\"(%a, %b) : ({ty}, {ty}) -> ()\n")
}

/// Aliases up to `<sigil>a100000`, each made by putting the one before it in the place of `_` in
/// `step`.
fn chain(sigil: char, first: &str, step: &str) -> String {
    let mut text = format!("{sigil}a0 = {first}\n");
    for index in 0..100_000 {
        writeln!(
            text,
            "{sigil}a{} = {}",
            index + 1,
            step.replace('_', &format!("{sigil}a{index}"))
        )
        .unwrap();
    }
    text
}

fn nested(depth: usize, open: &str, inner: &str, close: &str) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

#[test]
fn regions_in_custom_form() {
    let innermost = format!("\n{}\"t.keep\"(%0, %0)", " ".repeat(10_002));
    check(
        nested(5_000, "t.scope {", &twins("", "i1", ""), "}"),
        1 + 2 * 5_002,
        innermost,
    );
}

#[test]
fn regions_in_generic_form() {
    let innermost = format!("\n{}\"u.last\"()", " ".repeat(10_002));
    check(
        nested(
            5_000,
            "\"u.a\"() ({",
            "\"u.last\"() : () -> ()",
            "}) : () -> ()",
        ),
        1 + 2 * 5_001,
        innermost,
    );
}

#[test]
fn regions_past_the_limit_are_refused() {
    on_small_stack(|| {
        let error = Ir::parse(&context(), nested(10_001, "t.scope {", "", "}")).unwrap_err();
        assert_eq!(
            error.diagnostics()[0].message,
            "regions may nest at most 10000 deep"
        );
    });
}

#[test]
fn a_chain_of_attribute_aliases() {
    let text = chain('#', "unit", "#t.link<_>") + &twins("{payload = #a100000}", "i1", "");
    check(text, 4, "#link99999 = #t.link<#link99998>".to_owned());
}

#[test]
fn a_chain_of_type_aliases() {
    check(
        chain('!', "i1", "!t.box<_>") + &twins("", "!a100000", ""),
        4,
        nested(100_000, "!t.box<", "i1", ">"),
    );
}

#[test]
fn a_chain_of_location_aliases() {
    let text = twins("", "i1", "loc(#a100000)")
        + &chain('#', "loc(\"first\")", "loc(callsite(_ at \"caller\"))");
    check(text, 4, "= loc(callsite(#loc100002 at ".to_owned());
}
