//! Rust traits as interfaces.

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{Attr, Context, Ir, Op, Type};

use crate::shapes::{self, DynBits, DynCost, DynDescribe};
use crate::{compiled, loaded, more_shapes, parse, refusal};

/// A trait of ops.
pub trait Cost {
    /// It takes a `&mut Ir`, to show that none is borrowed during the call.
    fn cost(&self, ir: &mut Ir) -> u8;
}

impl Cost for shapes::BlendOp {
    fn cost(&self, ir: &mut Ir) -> u8 {
        self.amount(ir).value(ir).0
    }
}

impl Cost for shapes::SourceOp {
    fn cost(&self, _: &mut Ir) -> u8 {
        1
    }
}

impl Cost for more_shapes::FadeOp {
    fn cost(&self, _: &mut Ir) -> u8 {
        2
    }
}

impl Cost for ModuleOp {
    fn cost(&self, _: &mut Ir) -> u8 {
        3
    }
}

/// A trait of types.
pub trait Bits {
    /// The type's size.
    fn bits(&self, ir: &Ir) -> u32;
}

impl Bits for shapes::PixelType {
    fn bits(&self, _: &Ir) -> u32 {
        24
    }
}

impl Bits for Type {
    fn bits(&self, ir: &Ir) -> u32 {
        crate::hooks::width(ir, *self).unwrap()
    }
}

/// A trait of attributes.
pub trait Describe {
    /// The attribute in words.
    fn describe(&self, ir: &Ir) -> String;
}

impl Describe for shapes::SideAttr {
    fn describe(&self, ir: &Ir) -> String {
        self.value(ir).to_string()
    }
}

impl Describe for shapes::PercentAttr {
    fn describe(&self, ir: &Ir) -> String {
        self.value(ir).to_string()
    }
}

const SOURCE: &str = r#"%0 = "shapes.source"() : () -> i8"#;

fn cost(ir: &mut Ir, op: Op) -> Option<u8> {
    Some(ir.dyn_cast::<DynCost>(op)?.with(|op| op.cost(ir)))
}

#[test]
fn ops_of_any_dialect_implement_a_trait_of_any_dialect() {
    let text = format!(
        r#"{SOURCE}
        shapes.blend <"40%">
        "more_shapes.fade"() <{{amount = #shapes.percent<"1%">}}> : () -> ()
        module {{}}
        "shapes.consume"(%0) : (i8) -> ()"#
    );
    let (mut ir, ops) = parse(&compiled(), &text);
    let before = ir.context().statistics();
    let costs = Vec::from_iter(ops.iter().map(|&op| cost(&mut ir, op)));
    assert_eq!(costs, [Some(1), Some(40), Some(2), Some(3), None]);
    assert_eq!(ir.context().statistics(), before);
    assert_eq!(Op::from(ir.dyn_cast::<DynCost>(ops[1]).unwrap()), ops[1]);
}

#[test]
fn an_implementation_comes_with_the_dialect_that_declares_it() {
    let context = Context::builder().dialect(shapes::DIALECT).build().unwrap();
    let (mut ir, ops) = parse(&context, SOURCE);
    assert_eq!(cost(&mut ir, ops[0]), None);
    let text = format!(r#"{SOURCE} "shapes.consume"(%0) : (i8) -> ()"#);
    assert!(refusal(&context, &text).contains("is of no use"));
}

#[test]
fn nothing_implements_the_trait_of_a_dialect_that_is_not_compiled_in() {
    for context in [Context::builder().build().unwrap(), loaded()] {
        let ir = Ir::new(&context);
        assert!(!ir.isa::<DynCost>(ir.root()));
        assert!(!ir.isa::<DynBits>(Type::I32));
    }
}

#[test]
fn types_and_attributes_implement_traits() {
    let ir = &Ir::new(&compiled());
    let bits = |ty: Type| Some(ir.dyn_cast::<DynBits>(ty)?.with(|ty| ty.bits(ir)));
    let pixel = shapes::PixelType::new(ir, shapes::Percent(5)).unwrap();
    assert_eq!(bits(pixel.into()), Some(24));
    assert_eq!(bits(Type::I16), Some(16));
    assert_eq!(bits(Type::F32), None);
    assert_eq!(bits(shapes::VoidType::new(ir).unwrap().into()), None);

    let describe = |attr: Attr| Some(ir.dyn_cast::<DynDescribe>(attr)?.with(|it| it.describe(ir)));
    let side = shapes::SideAttr::new(ir, shapes::Side::Right).unwrap();
    assert_eq!(describe(side.into()).unwrap(), "right");
    assert_eq!(describe(pixel.opacity(ir).into()).unwrap(), "5%");
    assert_eq!(describe(Attr::UNIT), None);
}
