//! The handle to dense elements that hold numbers.

use super::ShapedType;
use super::element::{Element, Format};
use crate::support::{Entries, input};
use crate::values::ElementFormat;
use crate::{Attr, AttrKind, ElementsAttr, Error, Ir, Result, Type};

/// `dense<[1, 2]> : tensor<2xi32>`: numbers in row-major order.
///
/// ```
/// use opdef_ir::builtin::{DenseElementsAttr, TensorType};
/// use opdef_ir::{Context, Ir, Type};
///
/// let ir = &Ir::new(&Context::builder().build()?);
/// let ty = TensorType::new(ir, &[4], Type::I32)?;
/// let square = DenseElementsAttr::new(ir, ty, &[1, 2, 3, 4])?.reshape(ir, &[2, 2])?;
/// assert_eq!(ir.display(square).to_string(), "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>");
/// assert_eq!(square.values::<i64>(ir).unwrap().sum::<i64>(), 10);
/// # Ok::<(), opdef_ir::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DenseElementsAttr(Attr);

crate::__subtype!(DenseElementsAttr: Attr, |ir, attr| {
    matches!(ir.context().attr_kind(attr), AttrKind::DenseElements { .. })
});
input!([] DenseElementsAttr => ElementsAttr, ready |handle| handle.0);

impl DenseElementsAttr {
    /// Elements of the shaped type `ty`, with one of `values` for each.
    ///
    /// # Errors
    ///
    /// Unless `ty` has a static shape with as many elements, and each value [suits](Element) it.
    pub fn new<T: Element>(ir: &Ir, ty: impl Into<Type>, values: &[T]) -> Result<Self> {
        let ty = ty.into();
        let count = ir.context().static_shape(ty)?.count;
        if values.len() != count {
            let shown = ir.display(ty);
            let wanted = crate::error::count(count, "value");
            return Err(Error::new(format_args!(
                "`{shown}` needs {wanted}, not {}",
                values.len()
            )));
        }
        Self::make(ir, ty, values)
    }

    /// Elements that are all `value`, which is stored once.
    ///
    /// # Errors
    ///
    /// Unless `ty` has a static shape, and `value` [suits](Element) it.
    pub fn splat<T: Element>(ir: &Ir, ty: impl Into<Type>, value: T) -> Result<Self> {
        Self::make(ir, ty.into(), &[value])
    }

    /// Its type.
    pub fn ty(self, ir: &Ir) -> ShapedType {
        let (ty, _) = self.parts(ir);
        ir.dyn_cast(ty).expect("elements have a shaped type")
    }

    /// The number of its elements.
    pub fn len(self, ir: &Ir) -> usize {
        self.ty(ir).size(ir).expect("elements have a static shape")
    }

    /// Whether it has no elements.
    pub fn is_empty(self, ir: &Ir) -> bool {
        self.len(ir) == 0
    }

    /// Whether one stored value stands for all its elements.
    pub fn is_splat(self, ir: &Ir) -> bool {
        let kind = ir.context().attr_kind(self.0);
        matches!(kind, AttrKind::DenseElements { splat: true, .. })
    }

    /// Its elements, or `None` if `T` [cannot hold](Element) those of its type. Skipping with `nth`
    /// takes constant time.
    pub fn values<T: Element>(
        self,
        ir: &Ir,
    ) -> Option<impl ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone> {
        let (ty, bytes) = self.parts(ir);
        let format = format_for::<T>(ir, ty).ok()?;
        let number = Format(format.number);
        let size = format.size();
        let stride = if self.is_splat(ir) { 0 } else { size };
        T::can_read(number).then(|| Entries {
            left: 0..self.len(ir),
            read: move |index: usize| T::load(number, &bytes[index * stride..][..size]),
        })
    }

    /// The same elements in the same order, with another shape.
    ///
    /// # Errors
    ///
    /// Unless its type can have `shape`, and then has as many elements.
    pub fn reshape(self, ir: &Ir, shape: &[i64]) -> Result<Self> {
        let ty = self.ty(ir).with_shape(ir, shape)?.into();
        let count = self.len(ir);
        if ir.context().static_shape(ty)?.count != count {
            let shown = ir.display(ty);
            let elements = crate::error::count(count, "element");
            return Err(Error::new(format_args!(
                "{elements} cannot be reshaped to `{shown}`"
            )));
        }
        let (_, bytes) = self.parts(ir);
        ir.context().make_dense_elements(ty, bytes).map(Self)
    }

    fn make<T: Element>(ir: &Ir, ty: Type, values: &[T]) -> Result<Self> {
        let format = format_for::<T>(ir, ty)?;
        let number = Format(format.number.within_limits()?);
        let mut bytes = Vec::with_capacity(values.len() * format.size());
        for value in values {
            value.store(number, &mut bytes)?;
        }
        ir.context().make_dense_elements(ty, &bytes).map(Self)
    }

    fn parts(self, ir: &Ir) -> (Type, &[u8]) {
        match ir.context().attr_kind(self.0) {
            AttrKind::DenseElements { ty, bytes, .. } => (ty, bytes),
            _ => unreachable!("a handle holds an attribute of its own kind"),
        }
    }
}

/// How the elements of `ty` are stored, if they are numbers with as many parts as `T` has.
fn format_for<T: Element>(ir: &Ir, ty: Type) -> Result<ElementFormat> {
    let (_, element) = ir.context().shape_and_element(ty)?;
    let format = ir.context().element_format(element);
    let wanted = match T::IS_COMPLEX {
        true => "pairs need a complex element type",
        false => "numbers need an integer, index or float element type",
    };
    format
        .filter(|format| format.complex == T::IS_COMPLEX)
        .ok_or_else(|| Error::new(format_args!("{wanted}, not `{}`", ir.display(element))))
}
