use opdef_ir::builtin::UnrealizedConversionCastOp as CastOp;
use opdef_ir::{At, Ir, Literal, OpState, Type};

use super::{context_with, one_line, open_context};

fn named(ir: &Ir, name: &str) -> OpState {
    OpState::named(ir.context(), name).unwrap()
}

#[test]
fn ops_land_in_order_at_every_kind_of_position() {
    let expected = ["a b old", "a b old", "old a b", "old a b"];
    for (index, expected) in expected.into_iter().enumerate() {
        let ir = &mut Ir::parse(&open_context(), r#""x.old"() : () -> ()"#).unwrap();
        let body = ir.body();
        let old = ir.first_op(body).unwrap();
        let at = [
            At::Start(body),
            At::Before(old),
            At::After(old),
            At::End(body),
        ][index];
        let b = &mut ir.builder(at);
        b.op(&named(b, "x.a")).unwrap();
        b.op(&named(b, "x.b")).unwrap();
        let names = Vec::from_iter(ir.ops(body).map(|op| &ir.op_name(op)[2..]));
        assert_eq!(names.join(" "), expected, "{at:?}");
    }
}

#[test]
fn an_op_gets_the_location_of_the_builder_unless_it_has_its_own() {
    let context = open_context();
    let [kept, own, inner] = [1, 2, 3].map(|line| context.file_location("f", line, 1));
    let ir = &mut Ir::new(&context);
    let b = &mut ir.builder(At::Start(ir.body()));
    b.locate(kept).op(CastOp::builder().location(own)).unwrap();
    b.op(named(b, "x.a").location(own)).unwrap();
    b.within(At::End(b.body()), |b| b.locate(inner).op(CastOp::builder()))
        .unwrap();
    b.op(CastOp::builder()).unwrap();
    b.op(&named(b, "x.a")).unwrap();
    let locations = Vec::from_iter(ir.ops(ir.body()).map(|op| ir.location(op)));
    assert_eq!(locations, [own, own, kept, kept, inner]);
}

#[test]
fn a_filled_region_gets_its_arguments_and_one_terminator() {
    let context = context_with(
        "dialect d;
        op end { traits terminator; }
        op leave { traits terminator; }
        op loop { region body: one_block, implicit(d.end), any_terminator; argument i: index in body; }",
    );
    let ir = &mut Ir::new(&context);
    let b = &mut ir.builder(At::Start(ir.body()));
    for last in ["x.work", "d.leave"] {
        let repeat = b.op(named(b, "d.loop").empty_regions(1)).unwrap();
        b.fill(b.region(repeat, 0), |b, arguments| {
            assert_eq!(b.types_of(arguments), [Type::INDEX]);
            b.op(&named(b, last))
        })
        .unwrap();
    }
    let names = Vec::from_iter(ir.walk(ir.root()).skip(1).map(|op| ir.op_name(op)));
    assert_eq!(names, ["d.loop", "x.work", "d.end", "d.loop", "d.leave"]);
}

#[test]
fn a_replacement_keeps_the_position_and_a_refusal_leaves_no_op() {
    let text = r#"%0 = "x.old"() : () -> i32  "x.use"(%0) : (i32) -> ()"#;
    let ir = &mut Ir::parse(&open_context(), text).unwrap();
    let before = ir.to_string();
    let old = ir.first_op(ir.body()).unwrap();
    let cast = || CastOp::builder().outputs([Type::I32]);
    let b = &mut ir.builder(At::After(old));
    let errors = [
        b.value(CastOp::builder()).unwrap_err(),
        b.replace(old, CastOp::builder()).unwrap_err(),
        b.replace(old, cast().inputs(b.results(old))).unwrap_err(),
    ];
    for (error, part) in errors
        .iter()
        .zip(["has 0 results", "0 values cannot", "uses its result"])
    {
        assert!(error.to_string().contains(part), "{error}");
    }
    assert_eq!((b.to_string(), b.at()), (before, At::After(old)));

    b.move_to(At::Before(old)).replace(old, cast()).unwrap();
    b.op(&named(b, "x.next")).unwrap();
    assert_eq!(
        one_line(ir),
        r#"module { %0 = unrealized_conversion_cast to i32 "x.next"() : () -> () "x.use"(%0) : (i32) -> () }"#
    );
}

#[test]
fn a_literal_takes_the_type_that_it_is_given() {
    let ir = &mut Ir::new(&open_context());
    let cases: [(&str, Literal, Option<&str>); 9] = [
        ("index", 3usize.into(), Some("3 : index")),
        ("i1", true.into(), Some("true")),
        ("ui64", u64::MAX.into(), Some("18446744073709551615 : ui64")),
        ("f32", 2.into(), Some("2.000000e+00 : f32")),
        (
            "vector<2xf16>",
            0.5.into(),
            Some("dense<5.000000e-01> : vector<2xf16>"),
        ),
        ("i8", 256.into(), None),
        ("i32", 1.5.into(), None),
        ("f64", i64::MAX.into(), None),
        ("none", 0.into(), None),
    ];
    for (ty, value, expected) in cases {
        let ty = ir.parse_type(ty).unwrap();
        let attr = ir.context().literal_attr(ty, value).ok();
        assert_eq!(
            attr.map(|it| ir.display(it).to_string()).as_deref(),
            expected
        );
    }
}

#[test]
fn ops_and_values_are_displayed_in_any_state() {
    let text = r#""x.f"() ({ ^b(%a: f32): %0:2 = "x.two"(%a) : (f32) -> (i1, i8) }) : () -> ()"#;
    let ir = &mut Ir::parse(&open_context(), text).unwrap();
    let op = ir.walk(ir.root()).last().unwrap();
    assert_eq!(
        ir.display_op(op).to_string(),
        r#"%0:2 = "x.two"(%arg0) : (f32) -> (i1, i8)"#
    );
    assert_eq!(
        ir.display_value(ir.operand(op, 0)).to_string(),
        "%arg0: f32"
    );
    assert_eq!(ir.display_value(ir.result(op, 1)).to_string(), "%0#1: i8");
    ir.detach(op);
    assert_eq!(
        ir.display_op(op).to_string(),
        r#"%0:2 = "x.two"(%<<defined elsewhere>>) : (f32) -> (i1, i8)"#
    );
}
