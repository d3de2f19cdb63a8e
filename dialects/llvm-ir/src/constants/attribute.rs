//! The constant that an attribute stands for in a given type.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use opdef_ir::number::{Float, Int};
use opdef_ir::{Attr, AttrKind, Error, Ir, Result, Signedness, Type, TypeKind};
use opdef_llvm::llvm::LlvmAttr;

use super::{Compound, Constant, Constants};
use crate::recurse;
use crate::types::Shape;

impl<'a> Constants<'a> {
    pub(crate) fn read(&mut self, attr: Attr, ty: Type) -> Result<Constant<'a>> {
        let ir = self.ir;
        let context = ir.context();
        let shape = Shape::of(ir, ty);
        let constant = match (context.attr_kind(attr), shape) {
            (AttrKind::Integer { .. } | AttrKind::WideInteger { .. }, Shape::Integer { width }) => {
                integer_value(ir, attr).map(|value| self.integer(&value, width))
            }
            (AttrKind::Float { ty: number, bits }, _) => self.read_float(bits, number, ty),
            (AttrKind::Symbol(name), Shape::Pointer { .. }) => Some(Constant::Symbol(name)),
            (AttrKind::String(text) | AttrKind::TypedString { text, .. }, _) => {
                self.read_row(context.bytes(text), Type::I8, ty)?
            }
            (AttrKind::Array(entries), _) if shape.part_count(ir) == Some(entries.len() as u64) => {
                let types = (0..).map_while(|index| shape.part(ir, index));
                let parts = entries
                    .iter()
                    .zip(types)
                    .map(|(&entry, ty)| recurse(|| self.read(entry, ty)));
                let parts = parts.collect::<Result<Vec<_>>>()?;
                Some(self.aggregate(parts))
            }
            (AttrKind::DenseArray { element, bytes }, _) => self.read_row(bytes, element, ty)?,
            (
                AttrKind::DenseElements {
                    ty: shaped,
                    splat: true,
                    bytes,
                },
                _,
            ) if shape.part_count(ir).is_some() => {
                Some(self.read_splat(bytes, number_type(ir, shaped), ty)?)
            }
            (
                AttrKind::DenseElements {
                    ty: shaped, bytes, ..
                },
                _,
            ) => self.read_row(bytes, number_type(ir, shaped), ty)?,
            (AttrKind::DenseResource { ty: shaped, key }, _) => {
                let missing = || {
                    Error::new(format_args!(
                        "the resource `{}` has no data",
                        context.text(key)
                    ))
                };
                self.read_row(
                    ir.resource(key).ok_or_else(missing)?,
                    number_type(ir, shaped),
                    ty,
                )?
            }
            (
                AttrKind::SparseElements {
                    ty: shaped,
                    indices,
                    values,
                },
                _,
            ) => self.read_sparse(shaped, indices, values, ty),
            _ => match ir.dyn_cast(attr) {
                Some(LlvmAttr::ZeroAttr(_)) => Some(Constant::Zero),
                Some(LlvmAttr::UndefAttr(_)) => Some(Constant::Undef),
                Some(LlvmAttr::PoisonAttr(_)) => Some(Constant::Poison),
                _ => None,
            },
        };
        constant.ok_or_else(|| {
            let mut shown = ir.display(attr).to_string();
            if shown.len() > 80 {
                shown = format!("{}...", &shown[..shown.floor_char_boundary(80)]);
            }
            Error::new(format_args!(
                "`{shown}` is not a constant of the type `{}`",
                ir.display(ty)
            ))
        })
    }

    /// A float is held by its own type, or as bits by an integer of its width.
    fn read_float(&mut self, bits: u128, number: Type, ty: Type) -> Option<Constant<'a>> {
        match (Shape::of(self.ir, number), Shape::of(self.ir, ty)) {
            (Shape::Float(kind), _) if number == ty => {
                Some(Constant::float(Float::from_bits(kind, bits)))
            }
            (Shape::Float(kind), Shape::Integer { width }) if width == kind.width() => {
                Some(self.integer(&Int::from(bits), width))
            }
            _ => None,
        }
    }

    /// `None` unless `bytes` holds one `number` for each scalar in `ty`.
    fn read_row(
        &mut self,
        bytes: &'a [u8],
        number: Type,
        ty: Type,
    ) -> Result<Option<Constant<'a>>> {
        let size = scalar_count(self.ir, ty)
            .and_then(|count| count.checked_mul(number_size(self.ir, number)));
        if size != Some(bytes.len() as u64) {
            return Ok(None);
        }
        self.read_data(bytes, number, ty).map(Some)
    }

    fn read_splat(&mut self, bytes: &'a [u8], number: Type, ty: Type) -> Result<Constant<'a>> {
        let (Shape::Array { element, .. } | Shape::Vector { element, .. }) = Shape::of(self.ir, ty)
        else {
            return self
                .read_row(bytes, number, ty)?
                .ok_or_else(|| misfit(self.ir, number, ty));
        };
        Ok(match recurse(|| self.read_splat(bytes, number, element))? {
            Constant::Zero => Constant::Zero,
            element => self.add(Compound::Repeated(element)),
        })
    }

    /// Reads a scalar at once, and leaves an aggregate as data.
    pub(super) fn read_data(
        &mut self,
        bytes: &'a [u8],
        number: Type,
        ty: Type,
    ) -> Result<Constant<'a>> {
        let ir = self.ir;
        let shape = Shape::of(ir, ty);
        if shape.part_count(ir).is_some() {
            let is_zero = bytes.iter().all(|&byte| byte == 0);
            return Ok(if is_zero {
                Constant::Zero
            } else {
                Constant::Data { bytes, number }
            });
        }
        let low_bits = || {
            bytes
                .iter()
                .rev()
                .fold(0, |bits, &byte| bits << 8 | u128::from(byte))
        };
        let stored = || match bytes.len() {
            ..=16 => Int::from(low_bits()),
            _ => BigInt::from_signed_bytes_le(bytes).into(),
        };
        let constant = match (ir.context().type_kind(number), shape) {
            _ if bytes.len() as u64 != number_size(ir, number) => None,
            (TypeKind::Float(_), _) => self.read_float(low_bits(), number, ty),
            (TypeKind::Index, Shape::Integer { width }) => {
                Some(self.integer(&stored().wrap_signed(64), width))
            }
            (
                TypeKind::Integer {
                    width: from @ 1..,
                    signedness,
                },
                Shape::Integer { width },
            ) => {
                let value = if from == 1 || signedness == Signedness::Unsigned {
                    stored().wrap_unsigned(from)
                } else {
                    stored().wrap_signed(from)
                };
                Some(self.integer(&value, width))
            }
            _ => None,
        };
        constant.ok_or_else(|| misfit(ir, number, ty))
    }

    fn read_sparse(
        &mut self,
        shaped: Type,
        indices: Attr,
        values: Attr,
        ty: Type,
    ) -> Option<Constant<'a>> {
        let ir = self.ir;
        let context = ir.context();
        let sizes = ir
            .dyn_cast::<opdef_ir::builtin::ShapedType>(shaped)?
            .shape(ir)?;

        // The lengths of the arrays and the vector that are nested in `ty`, which need not be
        // `sizes`.
        let mut lengths = Vec::new();
        let mut scalar = ty;
        while let Shape::Array { length, element }
        | Shape::Vector {
            length,
            element,
            is_scalable: false,
        } = Shape::of(ir, scalar)
        {
            lengths.push(length);
            scalar = element;
        }
        let count = sizes
            .iter()
            .try_fold(1u64, |count, size| count.checked_mul(size.unsigned_abs()))?;
        if lengths.is_empty()
            || lengths
                .iter()
                .try_fold(1u64, |count, &length| count.checked_mul(length))?
                != count
        {
            return None;
        }

        // Of two entries for one place, the first counts. Indices that are a splat name one place.
        let entry_count = match context.attr_kind(indices) {
            AttrKind::DenseElements { splat: true, .. } => context.element_count(values)?.min(1),
            _ => context.element_count(values)?,
        };
        let mut entries = BTreeMap::new();
        for entry in 0..entry_count {
            let mut place = 0;
            for (dimension, &size) in sizes.iter().enumerate() {
                let index = context
                    .integer_value(context.element_at(indices, entry * sizes.len() + dimension)?)?;
                place = place * size.unsigned_abs()
                    + u64::try_from(index).ok().filter(|_| index < size)?;
            }
            entries
                .entry(place)
                .or_insert(context.element_at(values, entry)?);
        }
        let mut container = Constant::Zero;
        for (mut place, value) in entries {
            let mut path = lengths.clone();
            for step in path.iter_mut().rev() {
                (*step, place) = (place % *step, place / *step);
            }
            let value = self.read(value, scalar).ok()?;
            container = self.add(Compound::Inserted {
                container,
                path,
                value,
            });
        }
        Some(container)
    }
}

/// The number in an integer attribute. It is signed unless its type is unsigned or `i1`.
pub(crate) fn integer_value(ir: &Ir, attr: Attr) -> Option<Int> {
    match ir.context().attr_kind(attr) {
        AttrKind::Integer { value, .. } => Some(value.into()),
        AttrKind::WideInteger { words, .. } => {
            let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
            Some(BigInt::from_signed_bytes_le(&bytes).into())
        }
        _ => None,
    }
}

fn misfit(ir: &Ir, number: Type, ty: Type) -> Error {
    Error::new(format_args!(
        "elements of the type `{}` cannot fill `{}`",
        ir.display(number),
        ir.display(ty)
    ))
}

/// The type of the numbers in the elements of `shaped`. A complex element is two of them.
fn number_type(ir: &Ir, mut shaped: Type) -> Type {
    while let TypeKind::Tensor { element, .. }
    | TypeKind::Vector { element, .. }
    | TypeKind::MemRef { element, .. }
    | TypeKind::Complex(element) = ir.context().type_kind(shaped)
    {
        shaped = element;
    }
    shaped
}

/// The bytes that a dense attribute stores a number in.
fn number_size(ir: &Ir, number: Type) -> u64 {
    match Shape::of(ir, number) {
        Shape::Integer { width } => width.div_ceil(8).into(),
        Shape::Float(kind) => kind.width().div_ceil(8).into(),
        _ => 8,
    }
}

/// How many numbers fill `ty`, if each field of a struct is one.
fn scalar_count(ir: &Ir, mut ty: Type) -> Option<u64> {
    let mut count = 1u64;
    loop {
        match Shape::of(ir, ty) {
            Shape::Array { length, element }
            | Shape::Vector {
                length,
                element,
                is_scalable: false,
            } => {
                count = count.checked_mul(length)?;
                ty = element;
            }
            Shape::Vector { .. } => return None,
            shape => return count.checked_mul(shape.part_count(ir).unwrap_or(1)),
        }
    }
}
