//! Arithmetic, comparisons and conversions of constant scalars.

use std::cmp::Ordering;

use opdef_ir::Type;
use opdef_ir::number::{Float, Int};
use opdef_llvm::llvm::{FCmpPredicate, ICmpPredicate, IntegerOverflowFlags, LlvmOp};

use super::{Cast, Compound, Constant, Folder, Place, Typed};
use crate::types::Shape;

impl<'a> Folder<'a> {
    pub(super) fn scalar(
        &mut self,
        op: LlvmOp,
        operands: &[Typed<'a>],
        ty: Type,
        place: Place,
    ) -> Option<Constant<'a>> {
        let result = match *operands {
            [operand] => self.unary(op, operand, ty)?,
            [lhs, rhs] => match Shape::of(self.ir, lhs.ty) {
                Shape::Integer { width } => self.on_integers(op, lhs.value, rhs.value, width)?,
                Shape::Float(kind) => {
                    self.on_floats(op, lhs.value.as_float(kind)?, rhs.value.as_float(kind)?)?
                }
                _ => return None,
            },
            [condition, if_true, if_false] if matches!(op, LlvmOp::SelectOp(_)) => {
                let is_false = self.constants.as_integer(condition.value)?.is_zero();
                return Some(if is_false {
                    if_false.value
                } else {
                    if_true.value
                });
            }
            _ => return None,
        };
        // Any NaN would be right, but LLVM's own choice is the one that users expect.
        let is_nan = matches!(result, Constant::Float(value) if value.is_nan());
        (!is_nan || place == Place::Initializer).then_some(result)
    }

    fn unary(&mut self, op: LlvmOp, operand: Typed<'a>, ty: Type) -> Option<Constant<'a>> {
        let value = operand.value;
        let integer = self.constants.as_integer(value);
        let constants = &mut self.constants;
        Some(
            match (op, Shape::of(self.ir, operand.ty), Shape::of(self.ir, ty)) {
                (LlvmOp::PtrToIntOp(_), ..) => self.address_as_integer(operand, ty)?,
                (LlvmOp::IntToPtrOp(_), ..) => self.integer_as_address(operand, ty)?,
                (LlvmOp::AddrSpaceCastOp(_) | LlvmOp::TruncOp(_), ..)
                    if operand.ty == ty || matches!(value, Constant::Undef | Constant::Poison) =>
                {
                    value
                }
                (LlvmOp::AddrSpaceCastOp(_), ..) => {
                    constants.add(Compound::Cast(Cast::AddressSpace, operand))
                }
                (LlvmOp::TruncOp(_), ..) if integer.is_none() => {
                    constants.add(Compound::Cast(Cast::Trunc, operand))
                }
                (LlvmOp::TruncOp(_) | LlvmOp::SExtOp(_), _, Shape::Integer { width }) => {
                    constants.integer(&integer?, width)
                }
                (LlvmOp::ZExtOp(_), Shape::Integer { width: from }, Shape::Integer { width }) => {
                    constants.integer(&integer?.wrap_unsigned(from), width)
                }
                (LlvmOp::SIToFPOp(_), _, Shape::Float(kind)) => {
                    Constant::float(Float::from_int(kind, &integer?))
                }
                (LlvmOp::UIToFPOp(_), Shape::Integer { width }, Shape::Float(kind)) => {
                    Constant::float(Float::from_int(kind, &integer?.wrap_unsigned(width)))
                }
                (
                    LlvmOp::FPExtOp(_) | LlvmOp::FPTruncOp(_),
                    Shape::Float(from),
                    Shape::Float(kind),
                ) => Constant::float(value.as_float(from)?.convert(kind)),
                (
                    LlvmOp::FPToSIOp(_) | LlvmOp::FPToUIOp(_),
                    Shape::Float(kind),
                    Shape::Integer { width },
                ) => {
                    let fits = |whole: &Int| match op {
                        LlvmOp::FPToSIOp(_) => whole.wrap_signed(width) == *whole,
                        _ => whole.wrap_unsigned(width) == *whole,
                    };
                    match value.as_float(kind)?.to_int().filter(fits) {
                        Some(whole) => constants.integer(&whole, width),
                        None => Constant::Poison,
                    }
                }
                (LlvmOp::FNegOp(_), Shape::Float(kind), _) => {
                    Constant::float(value.as_float(kind)?.neg())
                }
                _ => return None,
            },
        )
    }

    /// A flag such as `nsw` is not heeded: any value may stand for the poison that it would give.
    fn on_integers(
        &mut self,
        op: LlvmOp,
        lhs: Constant<'a>,
        rhs: Constant<'a>,
        width: u32,
    ) -> Option<Constant<'a>> {
        let (Some(a), Some(b)) = (
            self.constants.as_integer(lhs),
            self.constants.as_integer(rhs),
        ) else {
            return self.on_linked_integers(op, lhs, rhs, width);
        };
        let unsigned = |value: &Int| value.wrap_unsigned(width);
        let shift = unsigned(&b).to_u64().filter(|&bits| bits < width.into());
        let quotient = || a.checked_div(&b).filter(|it| it.wrap_signed(width) == *it);
        let result = match op {
            LlvmOp::AddOp(_) => Some(a.checked_add(&b)?),
            LlvmOp::SubOp(_) => Some(a.checked_sub(&b)?),
            LlvmOp::MulOp(_) => Some(a.checked_mul(&b)?),
            LlvmOp::SDivOp(_) => quotient(),
            LlvmOp::SRemOp(_) => quotient().and(a.checked_rem(&b)),
            LlvmOp::UDivOp(_) => unsigned(&a).checked_div(&unsigned(&b)),
            LlvmOp::URemOp(_) => unsigned(&a).checked_rem(&unsigned(&b)),
            LlvmOp::ShlOp(_) if shift.is_none() => None,
            LlvmOp::ShlOp(_) => Some(a.checked_shl(shift?)?),
            LlvmOp::LShrOp(_) => shift.map(|bits| unsigned(&a).shr(bits)),
            LlvmOp::AShrOp(_) => shift.map(|bits| a.shr(bits)),
            LlvmOp::AndOp(_) => Some(a.and(&b)),
            LlvmOp::OrOp(_) => Some(a.or(&b)),
            LlvmOp::XorOp(_) => Some(a.xor(&b)),
            LlvmOp::ICmpOp(op) => {
                return Some(Constant::bool(match op.predicate(self.ir) {
                    ICmpPredicate::Eq => a == b,
                    ICmpPredicate::Ne => a != b,
                    ICmpPredicate::Slt => a < b,
                    ICmpPredicate::Sle => a <= b,
                    ICmpPredicate::Sgt => a > b,
                    ICmpPredicate::Sge => a >= b,
                    ICmpPredicate::Ult => unsigned(&a) < unsigned(&b),
                    ICmpPredicate::Ule => unsigned(&a) <= unsigned(&b),
                    ICmpPredicate::Ugt => unsigned(&a) > unsigned(&b),
                    ICmpPredicate::Uge => unsigned(&a) >= unsigned(&b),
                    _ => return None,
                }));
            }
            _ => return None,
        };
        Some(result.map_or(Constant::Poison, |it| self.constants.integer(&it, width)))
    }

    /// Arithmetic on integers of which one is made from an address.
    fn on_linked_integers(
        &mut self,
        op: LlvmOp,
        lhs: Constant<'a>,
        rhs: Constant<'a>,
        width: u32,
    ) -> Option<Constant<'a>> {
        let (opcode, flags) = match op {
            LlvmOp::AddOp(op) => ("add", op.overflow_flags(self.ir)),
            LlvmOp::SubOp(op) => match self.distance(lhs, rhs, width) {
                Some(bytes) => return Some(self.constants.integer(&bytes, width)),
                None => ("sub", op.overflow_flags(self.ir)),
            },
            LlvmOp::XorOp(_) => ("xor", IntegerOverflowFlags::empty()),
            _ => return None,
        };
        Some(self.constants.add(Compound::Arithmetic {
            opcode,
            flags,
            operands: [lhs, rhs],
        }))
    }

    fn on_floats(&self, op: LlvmOp, a: Float, b: Float) -> Option<Constant<'a>> {
        use FCmpPredicate as P;
        Some(match op {
            LlvmOp::FAddOp(_) => Constant::float(a.add(b)),
            LlvmOp::FSubOp(_) => Constant::float(a.sub(b)),
            LlvmOp::FMulOp(_) => Constant::float(a.mul(b)),
            LlvmOp::FDivOp(_) => Constant::float(a.div(b)),
            LlvmOp::FRemOp(_) => Constant::float(a.rem(b)),
            LlvmOp::FCmpOp(op) => {
                let true_for = match a.compare(b) {
                    Some(Ordering::Less) => [
                        P::Olt,
                        P::Ole,
                        P::One,
                        P::Ord,
                        P::Ult,
                        P::Ule,
                        P::Une,
                        P::True,
                    ],
                    Some(Ordering::Equal) => [
                        P::Oeq,
                        P::Ole,
                        P::Oge,
                        P::Ord,
                        P::Ueq,
                        P::Ule,
                        P::Uge,
                        P::True,
                    ],
                    Some(Ordering::Greater) => [
                        P::Ogt,
                        P::Oge,
                        P::One,
                        P::Ord,
                        P::Ugt,
                        P::Uge,
                        P::Une,
                        P::True,
                    ],
                    None => [
                        P::Ueq,
                        P::Ugt,
                        P::Uge,
                        P::Ult,
                        P::Ule,
                        P::Une,
                        P::Uno,
                        P::True,
                    ],
                };
                Constant::bool(true_for.contains(&op.predicate(self.ir)))
            }
            _ => return None,
        })
    }
}
