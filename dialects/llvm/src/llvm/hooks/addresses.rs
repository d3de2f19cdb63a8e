//! The rewrite that unoptimized C needs for most of its addresses, and so is worth its Rust.

use opdef_ir::{AttrKind, Ir, List, Result, Signedness, TypeKind, Value};

use crate::llvm::builders::DYNAMIC_INDEX;
use crate::llvm::{ConstantOp, GetElementPtrOp};

/// MLIR keeps this many bits of an index that is stored in the op, with its sign.
const STORED_BITS: u32 = 29;

pub fn store_constant_indices(ir: &mut Ir, op: GetElementPtrOp) -> Result<bool> {
    let values = op.dynamic_indices(ir);
    let numbers = List::from_iter(values.iter().map(|&value| storable_index(ir, value)));
    if numbers.iter().all(Option::is_none) {
        return Ok(false);
    }
    let mut indices = op.raw_constant_indices(ir).to_list(ir);
    let places = indices.iter_mut().filter(|index| **index == DYNAMIC_INDEX);
    for (place, number) in places.zip(&numbers) {
        *place = number.unwrap_or(DYNAMIC_INDEX);
    }
    let pairs = values.into_iter().zip(numbers);
    let kept = List::from_iter(pairs.filter_map(|(value, it)| it.is_none().then_some(value)));
    op.set_raw_constant_indices(ir, &indices[..]);
    op.set_dynamic_indices(ir, kept);
    Ok(true)
}

fn storable_index(ir: &Ir, value: Value) -> Option<i32> {
    let context = ir.context();
    let constant = ir.defining_op_as::<ConstantOp>(value)?.value(ir);
    let AttrKind::Integer { value: number, .. } = context.attr_kind(constant) else {
        return None;
    };
    let TypeKind::Integer {
        width,
        signedness: Signedness::Signless,
    } = context.type_kind(ir.type_of(value))
    else {
        return None;
    };
    let limit = 1 << width.min(STORED_BITS).checked_sub(1)?;
    (number.unsigned_abs() < limit).then_some(number as i32)
}
