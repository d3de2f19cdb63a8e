//! Reading the bits of a constant as another type.

use opdef_ir::number::{Float, Int};
use opdef_ir::{Ir, Type};

use super::{Cast, Compound, Constant, Folder, Place, Typed};
use crate::types::Shape;

/// A wider vector is left to LLVM.
const MAX_BITS: u64 = 1 << 14;

/// A number, or a vector of them, as a row of bits.
#[derive(Clone, Copy)]
struct Lanes {
    /// `None` for a scalar.
    length: Option<u64>,
    element: Type,
    width: u32,
}

impl Lanes {
    fn of(ir: &Ir, ty: Type) -> Option<Self> {
        let (length, element) = match Shape::of(ir, ty) {
            Shape::Vector {
                length,
                element,
                is_scalable: false,
            } => (Some(length), element),
            _ => (None, ty),
        };
        let width = match Shape::of(ir, element) {
            Shape::Integer { width } => width,
            Shape::Float(kind) => kind.width(),
            _ => return None,
        };
        Some(Self {
            length,
            element,
            width,
        })
    }

    fn count(self) -> u64 {
        self.length.unwrap_or(1)
    }

    fn bits(self) -> u64 {
        self.count().saturating_mul(self.width.into())
    }

    /// Where the lowest bit of a lane is in the whole.
    fn shift(self, lane: u64, is_big_endian: bool) -> u64 {
        let position = if is_big_endian {
            self.count() - 1 - lane
        } else {
            lane
        };
        position * u64::from(self.width)
    }
}

impl<'a> Folder<'a> {
    pub(super) fn bitcast(
        &mut self,
        operand: Typed<'a>,
        ty: Type,
        place: Place,
    ) -> Option<Constant<'a>> {
        let is_special = |ty| matches!(Shape::of(self.ir, ty), Shape::Other);
        let is_uniform = matches!(
            operand.value,
            Constant::Zero | Constant::Undef | Constant::Poison
        );
        if operand.ty == ty || (is_uniform && !is_special(operand.ty) && !is_special(ty)) {
            return Some(operand.value);
        }
        let cast = Compound::Cast(Cast::Bitcast, operand);
        self.regroup_bits(operand, ty)
            .or_else(|| (place == Place::Initializer).then(|| self.constants.add(cast)))
    }

    fn regroup_bits(&mut self, operand: Typed<'a>, ty: Type) -> Option<Constant<'a>> {
        let from = Lanes::of(self.ir, operand.ty)?;
        let to = Lanes::of(self.ir, ty)?;
        // The order of the lanes in a wider number is the target's to decide.
        let is_order_known = self.layout.is_stated() || from.width == to.width;
        if from.bits() != to.bits() || from.bits() > MAX_BITS || !is_order_known {
            return None;
        }
        let is_big_endian = self.layout.is_big_endian;

        let mut bits = Int::from(0);
        for lane in 0..from.count() {
            let value = match from.length {
                Some(_) => self.constants.part(operand, lane).ok()?.value,
                None => operand.value,
            };
            let number = match value {
                Constant::Float(value) => Int::from(value.bits()),
                _ => self.constants.as_integer(value)?.wrap_unsigned(from.width),
            };
            bits = bits.or(&number.checked_shl(from.shift(lane, is_big_endian))?);
        }

        let mut lanes = Vec::new();
        for lane in 0..to.count() {
            let number = bits
                .shr(to.shift(lane, is_big_endian))
                .wrap_unsigned(to.width);
            lanes.push(match Shape::of(self.ir, to.element) {
                Shape::Float(kind) => Constant::float(Float::from_bits(kind, number.to_u128()?)),
                _ => self.constants.integer(&number, to.width),
            });
        }
        match to.length {
            Some(_) => Some(self.constants.aggregate(lanes)),
            None => lanes.pop(),
        }
    }
}
