//! What generated code does, on a dialect that has every kind of field.

mod attributes;
mod groups;
mod items;
mod names;

use opdef_ir::{At, Context, Ir, Type, Value};

#[opdef_macros::dialect(file = "tests/definitions/base.opdef")]
mod base {}

#[opdef_macros::dialect(file = "tests/definitions/all.opdef", uses(super::base))]
mod all {
    mod hooks {
        use opdef_ir::{Error, Ir, Op, Result};

        pub fn check_numbers(ir: &Ir, op: super::NumbersOp) -> Result<()> {
            if op.byte(ir) == 13 {
                Err(Error::new("unlucky"))
            } else {
                Ok(())
            }
        }

        pub fn check_pointer(ir: &Ir, ty: super::PointerType) -> Result<()> {
            if ty.space(ir) == 13 {
                Err(Error::new("unlucky"))
            } else {
                Ok(())
            }
        }

        pub fn check_shared(ir: &Ir, op: Op) -> Result<()> {
            if ir.attr_by_text(op, "unlucky").is_some() {
                Err(Error::new("unlucky"))
            } else {
                Ok(())
            }
        }
    }
}

/// An `Ir` with four values of type `i32`, and the place after them.
fn start() -> (Ir, [Value; 4], At) {
    let mut ir = Ir::new(&Context::builder().dialect(all::DIALECT).build().unwrap());
    let at = At::End(ir.body());
    let source = all::SourceOp::builder()
        .values([Type::I32; 4])
        .insert(&mut ir, at)
        .unwrap();
    let values = source.values(&ir)[..].try_into().unwrap();
    (ir, values, at)
}
