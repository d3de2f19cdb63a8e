//! A user's names may be those of the prelude, of the runtime and of the traits' methods.

use opdef_ir::{At, Context, Ir, Op, TypedOp};

#[opdef_macros::dialect]
mod awkward {
    definitions! {
        enum Option: i8 { Some, None }
        enum Result: i8 { Ok, Err }
        enum Into: i8 { Value, CASES }
        flags Default: i8 { empty = 1, all = 2 }
        interface Clone for op { cast: i64; }

        op x {
            attr into: Into?;
            attr from: Option?;
            attr clone: Result?;
            attr cast: Default?;
            attr op_kind: string?;
            attr verify: unit;
            attr ir: i64?;
            attr value: i64?;
            attr at: i64?;
            verify check;
        }
    }

    mod hooks {
        pub(super) fn check(ir: &opdef_ir::Ir, op: super::XOp) -> opdef_ir::Result<()> {
            if op.verify(ir) {
                Err(opdef_ir::Error::new("flagged"))
            } else {
                Ok(())
            }
        }
    }
}

#[test]
fn they_meet_nothing_generated() {
    let ir = &mut Ir::new(
        &Context::builder()
            .dialect(awkward::DIALECT)
            .build()
            .unwrap(),
    );
    let builder = awkward::XOp::builder()
        .from(awkward::Option::None)
        .ir(1)
        .value(2)
        .at(3)
        .verify(true);
    let op = builder.insert(ir, At::End(ir.body())).unwrap();
    assert_eq!(
        (op.from(ir), op.into(ir), op.ir(ir), op.at(ir)),
        (Some(awkward::Option::None), None, Some(1), Some(3))
    );
    assert_eq!(ir.dyn_cast::<awkward::XOp>(Op::from(op)), Some(op));
    assert!(
        TypedOp::verify(op, ir)
            .unwrap_err()
            .to_string()
            .contains("flagged")
    );
}

#[test]
fn only_the_same_version_of_the_runtime_is_accepted() {
    let versions = [
        env!("CARGO_PKG_VERSION"),
        concat!(env!("CARGO_PKG_VERSION"), "1"),
        "0.0.0",
    ];
    assert_eq!(
        versions.map(opdef_ir::__private::is_own_version),
        [true, false, false]
    );
}
