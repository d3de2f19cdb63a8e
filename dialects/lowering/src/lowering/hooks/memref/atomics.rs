//! Atomic updates.

use opdef_ir::builtin::{FloatType, IntegerType};
use opdef_ir::{At, Converter, Ir, Op, Result, Type, Value};
use opdef_llvm::llvm::{self, AtomicBinOp, AtomicOrdering};
use opdef_standard::memref::{self, AtomicRmwKind as Kind};

use crate::lowering::hooks::descriptor::Ranked;
use crate::lowering::hooks::emitter::Emitter;

pub fn lower_atomic_rmw(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::AtomicRmwOp,
) -> Result<bool> {
    let kind = op.kind(ir);
    let value = op.value(ir);
    check_width(ir, op.into(), ir.type_of(value))?;
    let buffer = op.memref(ir);
    let indices = op.indices(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let value = e.converted(value)?;
    let address = Ranked::of(&mut e, buffer)?.address(&mut e, &indices)?;
    if let Some(instruction) = instruction(kind) {
        let new = e.b.op(llvm::AtomicRmwOp::builder(
            address,
            value,
            instruction,
            AtomicOrdering::AcqRel,
        ))?;
        return e.finish_with(new);
    }
    let ty = e.b.type_of(value);
    let old = retry_until_unchanged(&mut e, address, ty, |e, old| match kind {
        Kind::Mulf => e.b.value(llvm::FMulOp::builder(old, value)),
        _ => e.multiply(old, value),
    })?;
    e.finish(&[old])
}

fn check_width(ir: &Ir, op: Op, ty: Type) -> Result<()> {
    let of_float = || ir.dyn_cast::<FloatType>(ty).map(|float| float.width(ir));
    let of_integer = ir.dyn_cast::<IntegerType>(ty).map(|it| it.width(ir));
    match of_integer.or_else(of_float) {
        Some(width) if width < 8 || !width.is_power_of_two() => {
            let message = format_args!(
                "cannot be lowered for `{}`, since LLVM's atomic accesses need a width that is a power of two and at least 8",
                ir.display(ty)
            );
            Err(ir.error(op, message).into())
        }
        _ => Ok(()),
    }
}

/// LLVM has none that multiplies.
fn instruction(kind: Kind) -> Option<AtomicBinOp> {
    Some(match kind {
        Kind::Addf => AtomicBinOp::Fadd,
        Kind::Addi => AtomicBinOp::Add,
        Kind::Andi => AtomicBinOp::And,
        Kind::Assign => AtomicBinOp::Xchg,
        Kind::Maximumf => AtomicBinOp::Fmaximum,
        Kind::Maxnumf => AtomicBinOp::Fmax,
        Kind::Maxs => AtomicBinOp::Max,
        Kind::Maxu => AtomicBinOp::Umax,
        Kind::Minimumf => AtomicBinOp::Fminimum,
        Kind::Minnumf => AtomicBinOp::Fmin,
        Kind::Mins => AtomicBinOp::Min,
        Kind::Minu => AtomicBinOp::Umin,
        Kind::Ori => AtomicBinOp::Or,
        Kind::Xori => AtomicBinOp::Xor,
        _ => return None,
    })
}

pub fn lower_generic_atomic_rmw(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::GenericAtomicRmwOp,
) -> Result<bool> {
    let buffer = op.memref(ir);
    let indices = op.indices(ir);
    let original_type = ir.type_of(op.result(ir));
    check_width(ir, op.into(), original_type)?;
    let body = ir
        .entry_block(op.atomic_body(ir))
        .expect("the region has a block");
    let end = ir.last_op(body).expect("the body has a terminator");
    let mut e = Emitter::new(ir, converter, op)?;
    let buffer = Ranked::of(&mut e, buffer)?;
    let address = buffer.address(&mut e, &indices)?;
    let old = retry_until_unchanged(&mut e, address, buffer.layout.element, |e, old| {
        let current = e.converter.original(&mut e.b, old, original_type)?;
        let at = e.b.at();
        e.b.inline_block(body, at, &[current])?;
        let new = e.b.operand(end, 0);
        e.b.erase(end)?;
        e.converted(new)
    })?;
    e.finish(&[old])
}

/// Stores what `update` makes of the value at `address`, unless another thread has changed that
/// meanwhile. Gives the value that was replaced.
fn retry_until_unchanged(
    e: &mut Emitter<'_>,
    address: Value,
    ty: Type,
    update: impl FnOnce(&mut Emitter<'_>, Value) -> Result<Value>,
) -> Result<Value> {
    // `cmpxchg` compares bits, and takes no floats.
    let (bits_type, width) = match (
        e.b.dyn_cast::<FloatType>(ty),
        e.b.dyn_cast::<IntegerType>(ty),
    ) {
        (Some(float), _) => (
            IntegerType::new(&e.b, float.width(&e.b))?.into(),
            float.width(&e.b),
        ),
        (_, integer) => (ty, integer.map_or(8, |integer| integer.width(&e.b))),
    };
    let recast = |e: &mut Emitter<'_>, value: Value, ty: Type| match e.b.type_of(value) == ty {
        true => Ok(value),
        false => e.b.value(llvm::BitcastOp::builder(value, ty)),
    };
    let first = llvm::LoadOp::builder(address, bits_type)
        .ordering(AtomicOrdering::Monotonic)
        .alignment(i64::from(width / 8));
    let first = e.b.value(first)?;

    let before = e.b.parent_block(e.op).expect("the op is in a block");
    let after = e.b.split_block(e.op);
    let region = e.b.block_region(before);
    let attempt = e.b.add_block(region, &[bits_type]);
    e.b.move_block(attempt, region, Some(before))?;
    e.b.move_to(At::End(before));
    e.b.op(llvm::BrOp::builder(attempt).destination_operands([first]))?;

    e.b.move_to(At::End(attempt));
    let expected = e.b.argument(attempt, 0);
    let old = recast(e, expected, ty)?;
    let new = update(e, old)?;
    let new = recast(e, new, bits_type)?;
    let exchange = llvm::CmpXchgOp::builder(
        address,
        expected,
        new,
        AtomicOrdering::AcqRel,
        AtomicOrdering::Monotonic,
    );
    let outcome = e.b.value(exchange)?;
    let found = e.extract(outcome, &[0])?;
    let is_stored = e.extract(outcome, &[1])?;
    e.b.op(llvm::CondBrOp::builder(is_stored, after, attempt).false_operands([found]))?;
    e.b.move_to(At::before(e.op));
    Ok(old)
}
