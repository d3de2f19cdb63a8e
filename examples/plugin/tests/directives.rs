//! The typed API of the plugin's directives.

use opdef_fir::directives::{get_or_declare_procedure, get_or_declare_variable};
use opdef_fir::fir::DirectivesAnnotation;
use opdef_ir::{Context, Ir, Op, PrintOptions, Type};
use plugin::enzyme::{self, CustomRuleEntry, InactiveEntry, ShadowEntry};

const MODULE: &str = r#"
    func.func private @square(f32) -> f32 attributes {fir.directives = [{prefix = "other", keyword = "kept"}]}
    fir.global @weight : f32
"#;

/// The IR, its procedure and its variable.
fn parse(text: &str) -> (Ir, Op, Op) {
    let context = Context::builder().dialect(enzyme::DIALECT).build().unwrap();
    let ir = Ir::parse(&context, text).unwrap();
    let [procedure, variable] =
        ["square", "weight"].map(|name| ir.lookup_symbol_in(ir.root(), context.name(name)));
    (ir, procedure.unwrap(), variable.unwrap())
}

fn print(ir: &Ir) -> String {
    ir.print(ir.root(), PrintOptions::default()).unwrap()
}

#[test]
fn a_directive_is_attached_once_and_read_back() {
    let (ir, procedure, _) = &mut parse(MODULE);
    let reverse = get_or_declare_procedure(
        ir,
        *procedure,
        "reverse",
        ir.context().function_type(&[], &[]),
    )
    .unwrap();
    let rule = CustomRuleEntry::new(ir, reverse).unwrap();
    assert!(rule.attach(ir, *procedure).unwrap().is_empty());
    rule.attach(ir, *procedure).unwrap();
    assert_eq!(CustomRuleEntry::all(ir, *procedure), [rule]);

    let text = print(ir);
    assert!(text.contains("func.func private @reverse()"), "{text}");
    let both = r#"[{keyword = "kept", prefix = "other"}, {args = {reverse = @reverse}, keyword = "custom_rule", "#;
    assert!(text.contains(both), "{text}");
    let (ir, procedure, _) = &parse(&text);
    let [rule] = CustomRuleEntry::all(ir, *procedure)[..] else {
        panic!("{text}")
    };
    assert_eq!(
        (
            ir.context().text(rule.reverse(ir)),
            rule.forward(ir),
            rule.width(ir)
        ),
        ("reverse", None, 1)
    );
    assert!(InactiveEntry::all(ir, *procedure).is_empty());
}

#[test]
fn detaching_leaves_what_was_there() {
    let (mut ir, procedure, variable) = parse(MODULE);
    let (ir, inactive) = (&mut ir, |ir: &Ir| {
        InactiveEntry::builder()
            .reason("constant")
            .build(ir)
            .unwrap()
    });
    let before = print(ir);
    for op in [procedure, variable] {
        inactive(ir).attach(ir, op).unwrap();
        assert!(!InactiveEntry::new(ir).unwrap().detach(ir, op).unwrap());
        assert!(inactive(ir).detach(ir, op).unwrap());
    }
    assert_eq!(DirectivesAnnotation::get(ir, variable), None);
    assert_eq!(print(ir), before);
}

#[test]
fn a_directive_that_breaks_a_rule_is_not_attached() {
    let (mut ir, procedure, variable) = parse(MODULE);
    let before = print(&ir);
    for (reverse, op, message) in [
        (
            "missing",
            procedure,
            "`reverse` names `@missing`, which is not defined",
        ),
        ("weight", procedure, "`reverse` must be `fir.Procedure`"),
        ("square", procedure, "cannot be its own reverse rule"),
        ("square", variable, "belongs on `func.Function`"),
    ] {
        let error = CustomRuleEntry::new(&ir, reverse)
            .unwrap()
            .attach(&mut ir, op)
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(print(&ir), before);
}

#[test]
fn a_variable_is_declared_only_if_the_module_lacks_it() {
    let (mut ir, procedure, variable) = parse(MODULE);
    let ir = &mut ir;
    let shadow = get_or_declare_variable(ir, variable, "gradient", Type::F64).unwrap();
    assert_eq!(
        get_or_declare_variable(ir, procedure, "gradient", Type::F64).unwrap(),
        shadow
    );
    assert_eq!(print(ir).matches("fir.global @gradient : f64").count(), 1);

    let warnings = ShadowEntry::new(ir, shadow)
        .unwrap()
        .attach(ir, variable)
        .unwrap();
    assert!(
        matches!(&warnings[..], [only] if only.message.contains("has another type")),
        "{warnings:?}"
    );
    let error = get_or_declare_variable(ir, variable, "square", Type::F32).unwrap_err();
    assert!(
        error.to_string().contains("`@square` is not a variable"),
        "{error}"
    );
}
