//! `match` over a dialect's definitions.

use opdef_ir::{Attr, Context, Ir, Op, Type};

use crate::more_shapes::{NoType, UsedOp};
use crate::shapes::{self, AnyAttr, AnyOp, AnyType};
use crate::{compiled, parse};

#[test]
fn an_op_becomes_the_variant_of_its_definition() {
    let text = r#"
        %0 = "shapes.source"() : () -> i8
        "shapes.consume"(%0) : (i8) -> ()
        "more_shapes.fade"() <{amount = #shapes.percent<"1%">}> : () -> ()
        module {}"#;
    let (ir, ops) = parse(&compiled(), text);
    let name = |op: AnyOp| match op {
        AnyOp::SourceOp(_) => "source",
        AnyOp::ConsumeOp(_) => "consume",
        AnyOp::BlendOp(_) | AnyOp::BrokenDefaultOp(_) | AnyOp::WidenOp(_) | AnyOp::SplitOp(_) => "",
    };
    let names = Vec::from_iter(ops.iter().map(|&op| ir.dyn_cast(op).map(name)));
    assert_eq!(names, [Some("source"), Some("consume"), None, None]);

    let used: UsedOp = ir.dyn_cast(ops[1]).unwrap();
    assert_eq!(used, UsedOp::ConsumeOp(ir.dyn_cast(ops[1]).unwrap()));
    assert_eq!(Op::from(used), ops[1]);
    assert!(!ir.isa::<UsedOp>(ops[2]));
}

#[test]
fn types_and_attributes_become_variants() {
    let ir = &Ir::new(&compiled());
    let void = shapes::VoidType::new(ir).unwrap();
    assert_eq!(ir.dyn_cast(void), Some(AnyType::VoidType(void)));
    assert!(!ir.isa::<AnyType>(Type::I32));
    assert!(!ir.isa::<NoType>(void));

    let side = shapes::SideAttr::new(ir, shapes::Side::Left).unwrap();
    let percent = shapes::PercentAttr::new(ir, shapes::Percent(1)).unwrap();
    assert_eq!(ir.dyn_cast(side), Some(AnyAttr::SideAttr(side)));
    assert_eq!(ir.dyn_cast(percent), Some(AnyAttr::PercentAttr(percent)));
    assert!(!ir.isa::<AnyAttr>(Attr::UNIT));
}

#[test]
fn nothing_is_a_variant_while_the_dialect_is_not_registered() {
    let ir = Ir::new(&Context::builder().build().unwrap());
    assert!(!ir.isa::<AnyOp>(ir.root()));
}
