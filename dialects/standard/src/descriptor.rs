//! What a memref holds when the program runs, and how its elements are read and written.

use opdef_ir::number::{Float, Int};
use opdef_ir::{Allocation, Datum, Error, Ir, List, Machine, Result, Type, TypeKind, Value};

use crate::grid::{linear_position, out_of_bounds, row_major_strides};

/// A view of an allocation. An element is at `offset`, plus each of its indices times its stride.
#[derive(Clone)]
pub(crate) struct Descriptor {
    pub(crate) allocation: Allocation,
    /// The cell that positions count from.
    pub(crate) base: i64,
    pub(crate) offset: i64,
    pub(crate) sizes: List<i64>,
    pub(crate) strides: List<i64>,
    /// Set if the cells are bytes, which `memref.view` shows as elements of another type.
    pub(crate) encoding: Option<Encoding>,
}

impl Descriptor {
    /// A view of the start of `allocation`, in row-major order.
    pub(crate) fn contiguous(allocation: Allocation, sizes: List<i64>) -> Self {
        Self {
            allocation,
            base: 0,
            offset: 0,
            strides: row_major_strides(&sizes),
            sizes,
            encoding: None,
        }
    }

    /// `None` if `value` is poison.
    pub(crate) fn held_by(machine: &dyn Machine, value: Value) -> Option<Self> {
        machine.get(value).as_object().cloned()
    }

    /// For an op that touches the memory, which it is undefined to do through poison.
    pub(crate) fn accessed(machine: &mut dyn Machine, value: Value) -> Result<Self> {
        Self::held_by(machine, value).ok_or_else(|| machine.undefined("the memref is poison"))
    }

    pub(crate) fn load(&self, machine: &mut dyn Machine, indices: &[i64]) -> Result<Datum> {
        let first = self.first_cell(machine, indices)?;
        let Some(encoding) = self.encoding else {
            return machine.load(self.allocation, first);
        };
        let cells = (0..encoding.size()).map(|byte| first.wrapping_add(byte));
        let bytes = cells.map(|cell| machine.load(self.allocation, cell));
        Ok(encoding.decode(&bytes.collect::<Result<Vec<_>>>()?))
    }

    pub(crate) fn store(
        &self,
        machine: &mut dyn Machine,
        indices: &[i64],
        datum: Datum,
    ) -> Result<()> {
        let first = self.first_cell(machine, indices)?;
        let Some(encoding) = self.encoding else {
            return machine.store(self.allocation, first, datum);
        };
        for (byte, position) in encoding.encode(&datum).into_iter().zip(0..) {
            machine.store(self.allocation, first.wrapping_add(position), byte)?;
        }
        Ok(())
    }

    fn first_cell(&self, machine: &mut dyn Machine, indices: &[i64]) -> Result<i64> {
        if let Some(fault) = out_of_bounds(indices, &self.sizes) {
            return Err(machine.undefined(&fault));
        }
        let position = linear_position(indices, &self.strides).wrapping_add(self.offset);
        let cells_each = self.encoding.map_or(1, Encoding::size);
        Ok(self.base.wrapping_add(position.wrapping_mul(cells_each)))
    }
}

/// How a number lies in bytes: the lowest first, and padded to a power of two.
#[derive(Clone, Copy)]
pub(crate) struct Encoding {
    /// The format of a float. An integer has none.
    format: Option<opdef_ir::FloatKind>,
    width: u32,
    is_complex: bool,
}

impl Encoding {
    pub(crate) fn of(ir: &Ir, element: Type) -> Result<Self> {
        let (number, is_complex) = match ir.context().type_kind(element) {
            TypeKind::Complex(part) => (part, true),
            _ => (element, false),
        };
        let (format, width) = match ir.context().type_kind(number) {
            TypeKind::Integer { width, .. } if width <= u128::BITS => (None, width),
            TypeKind::Index => (None, i64::BITS),
            TypeKind::Float(kind) => (Some(kind), kind.width()),
            _ => {
                return Err(Error::new(format_args!(
                    "cannot be run, since the bytes of `{}` are not known",
                    ir.display(element)
                )));
            }
        };
        Ok(Self {
            format,
            width,
            is_complex,
        })
    }

    /// The bytes of an element.
    pub(crate) fn size(self) -> i64 {
        (self.number_size() << u32::from(self.is_complex)) as i64
    }

    fn number_size(self) -> usize {
        self.width.div_ceil(8).next_power_of_two() as usize
    }

    fn encode(self, element: &Datum) -> Vec<Datum> {
        let mut bytes = Vec::new();
        for part in 0..=usize::from(self.is_complex) {
            let bits = match element.element(part).unwrap_or(element) {
                Datum::Float(number) => Some(number.bits()),
                other => other.unsigned().and_then(|number| number.to_u128()),
            };
            bytes.extend((0..self.number_size()).map(|position| match bits {
                Some(bits) => Datum::integer(&bits.to_le_bytes()[position].into(), 8),
                None => Datum::Poison,
            }));
        }
        bytes
    }

    fn decode(self, bytes: &[Datum]) -> Datum {
        let number = |bytes| self.decode_number(bytes).unwrap_or(Datum::Poison);
        match self.is_complex {
            true => Datum::List(bytes.chunks(self.number_size()).map(number).collect()),
            false => number(bytes),
        }
    }

    fn decode_number(self, bytes: &[Datum]) -> Option<Datum> {
        let mut bits = 0;
        for byte in bytes.iter().rev() {
            bits = bits << 8 | byte.unsigned()?.to_u128()?;
        }
        let number = Int::from(bits).wrap_unsigned(self.width);
        Some(match self.format {
            Some(kind) => Datum::Float(Float::from_bits(kind, number.to_u128()?)),
            None => Datum::integer(&number, self.width),
        })
    }
}
