//! The result of an op whose operands are constants.
//!
//! A global's initializer must fold wholly. In a function, what does not fold stays an instruction.

use std::cmp::Ordering;

use opdef_ir::builtin::ModuleOp;
use opdef_ir::number::{Float, Int};
use opdef_ir::{Ir, Op, Result, Type};
use opdef_llvm::llvm::{FCmpPredicate, ICmpPredicate, IntegerOverflowFlags, LlvmOp};

use super::addresses::BlockTags;
use super::{Cast, Compound, Constant, Constants, Typed};
use crate::layout::Layout;
use crate::text::symbol;
use crate::types::Shape;

/// Arithmetic on longer vectors is not folded, since a splat may have any length.
const MAX_LANES: u64 = 1 << 12;

/// Where an op stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Function,
    Initializer,
}

pub(crate) struct Folder<'a> {
    pub(super) ir: &'a Ir,
    pub(super) module: ModuleOp,
    pub(super) block_tags: BlockTags,
    pub constants: Constants<'a>,
    pub layout: Layout<'a>,
}

impl<'a> Folder<'a> {
    pub(crate) fn new(ir: &'a Ir, module: ModuleOp) -> Result<Self> {
        Ok(Self {
            ir,
            module,
            block_tags: BlockTags::default(),
            constants: Constants::new(ir),
            layout: Layout::new(ir, module)?,
        })
    }

    /// The one result of `op`, if it is a constant.
    pub(crate) fn fold(
        &mut self,
        op: LlvmOp,
        operands: &[Typed<'a>],
        place: Place,
    ) -> Result<Option<Constant<'a>>> {
        let ir = self.ir;
        let ty = ir.type_of(ir.result(Op::from(op), 0));
        let constants = &mut self.constants;
        Ok(Some(match (op, operands) {
            (LlvmOp::ConstantOp(op), _) => constants.read(op.value(ir), ty)?,
            (LlvmOp::ZeroOp(_) | LlvmOp::NoneTokenOp(_), _) => Constant::Zero,
            (LlvmOp::UndefOp(_), _) => Constant::Undef,
            (LlvmOp::PoisonOp(_), _) => Constant::Poison,
            (LlvmOp::AddressOfOp(op), _) => Constant::Symbol(op.global_name(ir)),
            (LlvmOp::DsoLocalEquivalentOp(op), _) => {
                let function = symbol(ir, op.function_name(ir));
                constants.add(Compound::Spelt(format!("dso_local_equivalent {function}")))
            }
            (LlvmOp::BlockAddressOp(op), _) => self.block_address(op.block_addr(ir))?,
            (LlvmOp::GetElementPtrOp(op), _) => {
                return Ok(self.element_address(op, operands, place));
            }
            (LlvmOp::ExtractValueOp(op), &[container]) => {
                let mut path = op.position(ir).iter(ir);
                path.try_fold(container, |whole, index| {
                    constants.part(whole, index.unsigned_abs())
                })?
                .value
            }
            (LlvmOp::InsertValueOp(op), &[container, value]) => {
                let path = Vec::from_iter(op.position(ir).iter(ir).map(i64::unsigned_abs));
                if path.is_empty() {
                    value.value
                } else {
                    constants.add(Compound::Inserted {
                        container: container.value,
                        path,
                        value: value.value,
                    })
                }
            }
            (
                LlvmOp::ExtractElementOp(_)
                | LlvmOp::InsertElementOp(_)
                | LlvmOp::ShuffleVectorOp(_),
                _,
            ) => {
                return Ok(self.move_lanes(op, operands));
            }
            (
                LlvmOp::SelectOp(_),
                &[
                    Typed {
                        ty: Type::I1,
                        value,
                    },
                    if_true,
                    if_false,
                ],
            ) => match value {
                Constant::Zero => if_false.value,
                Constant::Integer(_) => if_true.value,
                _ => return Ok(None),
            },
            (LlvmOp::BitcastOp(_), &[operand]) => return Ok(self.bitcast(operand, ty)),
            _ => return Ok(self.each_lane(op, operands, ty, place)),
        }))
    }

    /// Folds an op that extracts, inserts or shuffles lanes.
    fn move_lanes(&mut self, op: LlvmOp, operands: &[Typed<'a>]) -> Option<Constant<'a>> {
        let ir = self.ir;
        let constants = &mut self.constants;
        let Shape::Vector {
            length,
            is_scalable: false,
            ..
        } = Shape::of(ir, operands.first()?.ty)
        else {
            return None;
        };
        let lane = |position: Typed<'a>| {
            let Shape::Integer { width } = Shape::of(ir, position.ty) else {
                return None;
            };
            constants
                .as_integer(position.value)?
                .wrap_unsigned(width)
                .to_u64()
        };
        Some(match (op, operands) {
            (LlvmOp::ExtractElementOp(_), &[source, position]) => match lane(position)? {
                lane if lane < length => constants.part(source, lane).ok()?.value,
                _ => Constant::Poison,
            },
            (LlvmOp::InsertElementOp(_), &[source, value, position]) => match lane(position)? {
                lane if lane < length => constants.add(Compound::Inserted {
                    container: source.value,
                    path: vec![lane],
                    value: value.value,
                }),
                _ => Constant::Poison,
            },
            (LlvmOp::ShuffleVectorOp(op), &[first, second]) => {
                let pick = |lane: i32| match u64::try_from(lane) {
                    Ok(lane) if lane < length => Some(constants.part(first, lane).ok()?.value),
                    Ok(lane) => Some(constants.part(second, lane - length).ok()?.value),
                    Err(_) => Some(Constant::Poison),
                };
                let lanes = op.mask(ir).iter(ir).map(pick).collect::<Option<Vec<_>>>()?;
                constants.aggregate(lanes)
            }
            _ => return None,
        })
    }

    fn bitcast(&mut self, operand: Typed<'a>, ty: Type) -> Option<Constant<'a>> {
        if operand.ty == ty {
            return Some(operand.value);
        }
        let constants = &mut self.constants;
        let shapes = (Shape::of(self.ir, operand.ty), Shape::of(self.ir, ty));
        Some(match (operand.value, shapes) {
            (_, (Shape::Other, _) | (_, Shape::Other)) => return None,
            (Constant::Zero | Constant::Undef | Constant::Poison, _) => operand.value,
            (Constant::Float(value), (_, Shape::Integer { width }))
                if width == value.kind().width() =>
            {
                constants.integer(&Int::from(value.bits()), width)
            }
            (value, (Shape::Integer { width }, Shape::Float(kind)))
                if width == kind.width() && constants.as_integer(value).is_some() =>
            {
                let bits = constants
                    .as_integer(value)?
                    .wrap_unsigned(width)
                    .to_u128()?;
                Constant::float(Float::from_bits(kind, bits))
            }
            _ => constants.add(Compound::Cast(Cast::Bitcast, operand)),
        })
    }

    /// Folds an op that acts on scalars, or on vectors lane by lane.
    fn each_lane(
        &mut self,
        op: LlvmOp,
        operands: &[Typed<'a>],
        ty: Type,
        place: Place,
    ) -> Option<Constant<'a>> {
        let Shape::Vector {
            length,
            element,
            is_scalable,
        } = Shape::of(self.ir, ty)
        else {
            return self.scalar(op, operands, ty, place);
        };
        if is_scalable || length > MAX_LANES {
            return None;
        }
        let mut lanes = Vec::new();
        for lane in 0..length {
            let operands = operands
                .iter()
                .map(|&operand| self.constants.part(operand, lane).ok());
            let operands = operands.collect::<Option<Vec<_>>>()?;
            lanes.push(self.scalar(op, &operands, element, place)?);
        }
        Some(self.constants.aggregate(lanes))
    }

    fn scalar(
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
