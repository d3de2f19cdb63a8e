//! The ways in which `memref.atomic_rmw` combines two numbers.

use std::cmp::Ordering;

use opdef_ir::Datum;
use opdef_ir::number::Float;

use crate::memref::AtomicRmwKind as Kind;

/// What `old` becomes.
pub(crate) fn combine(kind: Kind, old: &Datum, operand: &Datum) -> Datum {
    let combined = match (old, operand) {
        _ if kind == Kind::Assign => Some(operand.clone()),
        (&Datum::Float(a), &Datum::Float(b)) => combine_floats(kind, a, b).map(Datum::Float),
        (Datum::Integer { width, .. }, _) => combine_integers(kind, old, operand, *width),
        _ => None,
    };
    combined.unwrap_or(Datum::Poison)
}

fn combine_integers(kind: Kind, old: &Datum, operand: &Datum, width: u32) -> Option<Datum> {
    let (a, b) = match kind {
        Kind::Maxu | Kind::Minu => (old.unsigned()?, operand.unsigned()?),
        _ => (old.signed()?, operand.signed()?),
    };
    let exact = match kind {
        Kind::Addi => a.checked_add(&b)?,
        Kind::Muli => a.checked_mul(&b)?,
        Kind::Andi => a.and(&b),
        Kind::Ori => a.or(&b),
        Kind::Xori => a.xor(&b),
        Kind::Maxs | Kind::Maxu => a.max(b),
        Kind::Mins | Kind::Minu => a.min(b),
        _ => return None,
    };
    Some(Datum::integer(&exact, width))
}

fn combine_floats(kind: Kind, a: Float, b: Float) -> Option<Float> {
    let wanted = match kind {
        Kind::Addf => return Some(a.add(b)),
        Kind::Mulf => return Some(a.mul(b)),
        Kind::Maximumf | Kind::Maxnumf => Ordering::Greater,
        Kind::Minimumf | Kind::Minnumf => Ordering::Less,
        _ => return None,
    };
    let keeps_first = match a.compare(b) {
        // This puts -0.0 below 0.0.
        Some(order) => order.then(b.is_negative().cmp(&a.is_negative())) == wanted,
        None => a.is_nan() == matches!(kind, Kind::Maximumf | Kind::Minimumf),
    };
    Some(if keeps_first { a } else { b })
}
