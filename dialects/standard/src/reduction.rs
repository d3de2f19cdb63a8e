//! The ways in which an atomic update or a reduction combines two numbers.

use std::cmp::Ordering;

use opdef_ir::number::{Float, Int};
use opdef_ir::{Datum, Ir, Type, TypeKind};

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

/// What a reduction of no values gives, for the kinds that `affine.parallel` allows.
pub(crate) fn identity(ir: &Ir, kind: Kind, ty: Type) -> Option<Datum> {
    match ir.context().type_kind(ty) {
        TypeKind::Float(format) => {
            let number = match kind {
                Kind::Addf => 0.0,
                Kind::Mulf => 1.0,
                Kind::Maximumf => f64::NEG_INFINITY,
                Kind::Minimumf => f64::INFINITY,
                _ => return None,
            };
            let identity = Float::from_f64(format, number);
            if !identity.is_nan() {
                return Some(Datum::Float(identity));
            }
            // The format has no infinity, and so at most eight bits.
            let all = (0..1 << format.width()).map(|bits| Float::from_bits(format, bits));
            let numbers = all.filter(|number| !number.is_nan());
            let by_value = |a: &Float, b: &Float| a.to_f64().total_cmp(&b.to_f64());
            match kind {
                Kind::Maximumf => numbers.min_by(by_value).map(Datum::Float),
                Kind::Minimumf => numbers.max_by(by_value).map(Datum::Float),
                _ => None,
            }
        }
        TypeKind::Integer { width, .. } => {
            let sign_bit = || Int::ONE.checked_shl(width.saturating_sub(1).into());
            let number = match kind {
                Kind::Addi | Kind::Ori | Kind::Maxu => Int::ZERO,
                Kind::Muli => Int::ONE,
                Kind::Andi | Kind::Minu => Int::ZERO.not(),
                Kind::Maxs => sign_bit()?,
                Kind::Mins => sign_bit()?.not(),
                _ => return None,
            };
            Some(Datum::integer(&number, width))
        }
        _ => None,
    }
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
