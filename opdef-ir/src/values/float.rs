//! Float attributes.

use super::number::Float;
use crate::{Attr, AttrKind, Context, Error, FloatKind, Result, Type, TypeKind};

impl Context {
    /// `value : ty`, rounded to the nearest value of `ty`.
    ///
    /// # Errors
    ///
    /// If `ty` is no float type.
    pub fn float_attr(&self, ty: Type, value: f64) -> Result<Attr> {
        let kind = self.float_kind(ty)?;
        let bits = kind.convert(FloatKind::F64, value.to_bits().into());
        Ok(self.intern_attr(AttrKind::Float { ty, bits }))
    }

    /// The value of a float attribute, rounded to the nearest `f64`.
    pub fn float_value(&self, attr: Attr) -> Option<f64> {
        let value = self.exact_float(attr)?;
        let bits = FloatKind::F64.convert(value.kind(), value.bits());
        Some(f64::from_bits(bits as u64))
    }

    /// The value of a float attribute, in its own format.
    #[doc(hidden)]
    #[inline]
    pub fn exact_float(&self, attr: Attr) -> Option<Float> {
        let AttrKind::Float { ty, bits } = self.attr_kind(attr) else {
            return None;
        };
        Some(Float::from_bits(self.float_kind(ty).ok()?, bits))
    }

    /// The attribute that holds `value`, with the type of its format.
    #[doc(hidden)]
    pub fn exact_float_attr(&self, value: Float) -> Attr {
        self.intern_attr(AttrKind::Float {
            ty: self.intern_type(TypeKind::Float(value.kind())),
            bits: value.bits(),
        })
    }

    pub(crate) fn float_kind(&self, ty: Type) -> Result<FloatKind> {
        match self.type_kind(ty) {
            TypeKind::Float(kind) => Ok(kind),
            _ => Err(Error::new("a float attribute needs a float type")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_keep_every_bit() {
        let context = Context::builder().build().unwrap();
        for kind in [FloatKind::F128, FloatKind::F8E4M3FN] {
            let value = Float::parse(kind, "0.1").unwrap();
            let attr = context.exact_float_attr(value);
            assert_eq!(context.exact_float(attr), Some(value));
        }
        assert_eq!(context.exact_float(Attr::UNIT), None);
    }
}
