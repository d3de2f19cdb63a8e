//! Attributes that hold many elements: dense arrays, and dense and sparse elements.

use std::borrow::Cow;

use super::number::Int;
use super::{Attr, AttrKind, DYNAMIC, FloatKind, IntegerFormat, Name, Type, TypeKind};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::limits::MAX_INTEGER_BITS;

/// How one number is stored.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NumberFormat {
    Integer(IntegerFormat),
    Float(FloatKind),
}

/// How one element is stored: as a number, or as the two parts of a complex number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ElementFormat {
    pub(crate) number: NumberFormat,
    pub(crate) complex: bool,
    /// The type of the number, or of each part.
    pub(crate) ty: Type,
}

/// A shaped type whose sizes are all known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StaticShape<'a> {
    pub(crate) sizes: &'a [i64],
    pub(crate) count: usize,
    pub(crate) element: Type,
}

impl Context {
    /// `dense<[elements]> : ty`, from all its elements or from one that stands for all. Each is as
    /// [`Self::element_at`] gives it.
    ///
    /// # Errors
    ///
    /// Unless `ty` has a static shape and the elements fit it.
    pub fn dense_elements_attr(&self, ty: Type, elements: &[Attr]) -> Result<Attr> {
        let mismatch = || Error::new("each element must be a value of the element type");
        let Some(format) = self.element_format(self.static_shape(ty)?.element) else {
            let values: Option<Vec<Name>> =
                elements.iter().map(|element| element.as_string()).collect();
            return self.make_dense_strings(ty, &values.ok_or_else(mismatch)?);
        };
        let number = format.number.within_limits()?;
        let mut bytes = Vec::new();
        for element in elements {
            let parts = match self.attr_kind(*element) {
                AttrKind::Array(parts @ [_, _]) if format.complex => parts,
                _ if format.complex => return Err(mismatch()),
                _ => std::slice::from_ref(element),
            };
            for &part in parts {
                match (number, self.attr_kind(part)) {
                    _ if self.attr_type(part) != Some(format.ty) => return Err(mismatch()),
                    (NumberFormat::Integer(integer), AttrKind::Integer { value, .. }) => {
                        integer.store(&Int::from(value), &mut bytes);
                    }
                    (NumberFormat::Integer(integer), AttrKind::WideInteger { words, .. }) => {
                        integer.store(&Int::from_words(words), &mut bytes);
                    }
                    (_, AttrKind::Float { bits, .. }) => {
                        bytes.extend(&bits.to_le_bytes()[..number.size()])
                    }
                    _ => return Err(mismatch()),
                }
            }
        }
        self.make_dense_elements(ty, &bytes)
    }

    /// The number of elements of a dense array or of dense elements.
    pub fn element_count(&self, attr: Attr) -> Option<usize> {
        match self.attr_kind(attr) {
            AttrKind::DenseArray { element, bytes } if let Some(size) = index_size(element) => {
                Some(bytes.len() / size)
            }
            AttrKind::DenseArray { element, bytes } => {
                Some(bytes.len() / self.element_format(element)?.size())
            }
            AttrKind::DenseElements { ty, .. } | AttrKind::DenseStrings { ty, .. } => {
                self.static_shape(ty).ok().map(|shape| shape.count)
            }
            _ => None,
        }
    }

    /// One element of a dense array or of dense elements. A complex number comes as an array of its
    /// two parts.
    pub fn element_at(&self, attr: Attr, index: usize) -> Option<Attr> {
        let kind = self.attr_kind(attr);
        if let Some(small) = small_index_at(kind, index) {
            return Some(small);
        }
        let index = Some(index).filter(|&index| Some(index) < self.element_count(attr))?;
        let (element, bytes, index) = match kind {
            AttrKind::DenseArray { element, bytes } => (element, bytes, index),
            AttrKind::DenseElements { ty, splat, bytes } => (
                self.static_shape(ty).ok()?.element,
                bytes,
                if splat { 0 } else { index },
            ),
            AttrKind::DenseStrings { values, .. } => {
                return Some(Attr::string(values[index % values.len()]));
            }
            _ => return None,
        };
        let format = self.element_format(element)?;
        let number = |bytes| match format.number {
            NumberFormat::Integer(integer) => {
                self.any_integer_attr(format.ty, integer.load(bytes)).ok()
            }
            NumberFormat::Float(_) => Some(self.intern_attr(AttrKind::Float {
                ty: format.ty,
                bits: load_bits(bytes),
            })),
        };
        match bytes[index * format.size()..][..format.size()].split_at(format.number.size()) {
            (whole, []) => number(whole),
            (real, imaginary) => Some(self.array_attr(&[number(real)?, number(imaginary)?])),
        }
    }

    pub(crate) fn element_format(&self, element: Type) -> Option<ElementFormat> {
        let (ty, complex) = match self.type_kind(element) {
            TypeKind::Complex(part) => (part, true),
            _ => (element, false),
        };
        let number = match self.type_kind(ty) {
            TypeKind::Float(kind) => NumberFormat::Float(kind),
            _ => NumberFormat::Integer(self.integer_format(ty)?),
        };
        Some(ElementFormat {
            number,
            complex,
            ty,
        })
    }

    /// The element type of a vector, a tensor or a memref, and its sizes if it has a rank.
    pub(crate) fn shape_and_element(&self, ty: Type) -> Result<(Option<&[i64]>, Type)> {
        match self.type_kind(ty) {
            TypeKind::Vector { shape, element, .. } => Ok((Some(shape), element)),
            TypeKind::Tensor { shape, element, .. } | TypeKind::MemRef { shape, element, .. } => {
                Ok((shape, element))
            }
            _ => Err(Error::new(
                "the type of elements must be a vector, a tensor or a memref",
            )),
        }
    }

    /// A vector, a tensor or a memref with other elements. Any other type gives `new` itself.
    pub(crate) fn with_element(&self, ty: Type, new: Type) -> Result<Type> {
        let mut kind = self.type_kind(ty);
        match &mut kind {
            TypeKind::Vector { element, .. }
            | TypeKind::Tensor { element, .. }
            | TypeKind::MemRef { element, .. } => *element = new,
            _ => return Ok(new),
        }
        self.make_type(kind)
    }

    pub(crate) fn static_shape(&self, ty: Type) -> Result<StaticShape<'_>> {
        let (sizes, element) = self.shape_and_element(ty)?;
        let sizes = sizes.filter(|sizes| !sizes.contains(&DYNAMIC));
        let sizes =
            sizes.ok_or_else(|| Error::new("the type of elements must have no unknown size"))?;
        let count = sizes
            .iter()
            .try_fold(i64::from(!sizes.contains(&0)), |count, &size| {
                count.checked_mul(size)
            });
        let count = count.and_then(|count| count.try_into().ok());
        let count =
            count.ok_or_else(|| Error::new("the number of elements must fit in 63 bits"))?;
        Ok(StaticShape {
            sizes,
            count,
            element,
        })
    }

    pub(crate) fn array_format(&self, element: Type) -> Result<NumberFormat> {
        match self.element_format(element) {
            Some(ElementFormat {
                number,
                complex: false,
                ..
            }) if number.width() == 1 || number.width() % 8 == 0 => number.within_limits(),
            _ => Err(Error::new(
                "a dense array holds booleans, or integers or floats of whole bytes",
            )),
        }
    }

    pub(super) fn make_dense_array(&self, element: Type, bytes: &[u8]) -> Result<Attr> {
        let format = self.array_format(element)?;
        if !bytes.len().is_multiple_of(format.size()) {
            return Err(Error::new(format_args!(
                "{} bytes are not a whole number of elements",
                bytes.len()
            )));
        }
        Ok(self.intern_attr(AttrKind::DenseArray {
            element,
            bytes: &format.without_spare_bits(bytes),
        }))
    }

    /// `bytes` hold every element, or one that stands for all.
    pub(crate) fn make_dense_elements(&self, ty: Type, bytes: &[u8]) -> Result<Attr> {
        let shape = self.static_shape(ty)?;
        let format = self
            .element_format(shape.element)
            .ok_or_else(|| Error::new("these elements must be strings"))?;
        let size = format.size();
        let count = shape.count;
        if bytes.len() != size && Some(bytes.len()) != size.checked_mul(count) {
            let found = bytes.len();
            return Err(Error::new(format_args!(
                "data of size {found} is neither one element of size {size} nor all {count}"
            )));
        }
        let bytes = format.number.within_limits()?.without_spare_bits(bytes);
        let splat = !bytes.is_empty() && bytes[size..] == bytes[..bytes.len() - size];
        Ok(self.intern_attr(AttrKind::DenseElements {
            ty,
            splat,
            bytes: if splat { &bytes[..size] } else { &bytes },
        }))
    }

    pub(super) fn make_dense_strings(&self, ty: Type, values: &[Name]) -> Result<Attr> {
        let StaticShape { count, element, .. } = self.static_shape(ty)?;
        if self.element_format(element).is_some() {
            return Err(Error::new("these elements must be numbers"));
        }
        if values.len() != 1 && values.len() != count {
            return Err(Error::new(format_args!(
                "expected 1 or {count} strings, found {}",
                values.len()
            )));
        }
        let splat = values.len() > 1 && values.iter().all(|&value| value == values[0]);
        Ok(self.intern_attr(AttrKind::DenseStrings {
            ty,
            values: if splat { &values[..1] } else { values },
        }))
    }

    pub(super) fn check_sparse_elements(
        &self,
        ty: Type,
        indices: Attr,
        values: Attr,
    ) -> Result<()> {
        let shape = self.static_shape(ty)?;
        let (
            AttrKind::DenseElements {
                ty: index_type,
                bytes,
                ..
            },
            Some(value_type),
        ) = (
            self.attr_kind(indices),
            self.element_count(values).and(self.attr_type(values)),
        )
        else {
            return Err(Error::new(
                "the indices and values of sparse elements must be dense elements",
            ));
        };
        let index_shape = self.static_shape(index_type)?;
        let value_shape = self.static_shape(value_type)?;
        if index_shape.element != Type::I64 || value_shape.element != shape.element {
            return Err(Error::new(
                "sparse elements need indices of `i64` and values of their own element type",
            ));
        }
        let rank = shape.sizes.len();
        match (index_shape.sizes, value_shape.sizes) {
            (&[rows, columns], &[count]) if rows == count && columns as usize == rank => {}
            (&[rows], &[count]) if rows == count && rank == 1 => {}
            _ => {
                return Err(Error::new(format_args!(
                    "expected a list of values, each with an index of rank {rank}"
                )));
            }
        }
        let stored = bytes.as_chunks().0;
        for place in 0..index_shape.count.min(stored.len().max(rank)) {
            let index = i64::from_le_bytes(stored[place % stored.len()]);
            let size = shape.sizes[place % rank];
            if !(0..size).contains(&index) {
                return Err(Error::new(format_args!(
                    "the index {index} is outside a dimension of size {size}"
                )));
            }
        }
        Ok(())
    }
}

impl NumberFormat {
    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer(format) => format.width,
            Self::Float(kind) => kind.width(),
        }
    }

    pub(crate) fn size(self) -> usize {
        match self {
            Self::Integer(format) => format.size(),
            Self::Float(kind) => kind.width().div_ceil(8) as usize,
        }
    }

    pub(crate) fn within_limits(self) -> Result<Self> {
        if self.width() > MAX_INTEGER_BITS {
            Err(super::too_many_bits())
        } else {
            Ok(self)
        }
    }

    fn without_spare_bits(self, bytes: &[u8]) -> Cow<'_, [u8]> {
        let mut bytes = Cow::from(bytes);
        if self.size() * 8 != self.width() as usize {
            bytes
                .to_mut()
                .chunks_mut(self.size())
                .for_each(|number| clear_spare_bits(number, self.width()));
        }
        bytes
    }
}

impl ElementFormat {
    pub(crate) fn size(self) -> usize {
        self.number.size() << u8::from(self.complex)
    }

    /// Whether the hexadecimal form has eight elements to a byte.
    pub(crate) fn is_packed(self) -> bool {
        self.number.width() == 1 && !self.complex
    }
}

/// The bits of a stored float.
pub(crate) fn load_bits(bytes: &[u8]) -> u128 {
    bytes
        .iter()
        .rev()
        .fold(0, |bits, &byte| bits << 8 | u128::from(byte))
}

pub(super) fn clear_spare_bits(number: &mut [u8], width: u32) {
    if let Some(last) = number.get_mut(width as usize / 8) {
        *last &= (1 << (width % 8)) - 1;
    }
}

/// The size of `i32` or `i64`. Ops keep their indices and sizes in arrays of those, which rules
/// read too often to ask for an [`ElementFormat`] each time.
fn index_size(element: Type) -> Option<usize> {
    match element {
        Type::I32 => Some(4),
        Type::I64 => Some(8),
        _ => None,
    }
}

/// An element of such an array, if it fits an attribute's word.
fn small_index_at(kind: AttrKind<'_>, index: usize) -> Option<Attr> {
    let AttrKind::DenseArray { element, bytes } = kind else {
        return None;
    };
    let value = match element {
        Type::I32 => i32::from_le_bytes(*bytes.as_chunks().0.get(index)?).into(),
        Type::I64 => i64::from_le_bytes(*bytes.as_chunks().0.get(index)?),
        _ => return None,
    };
    Attr::small_integer(element, value)
}
