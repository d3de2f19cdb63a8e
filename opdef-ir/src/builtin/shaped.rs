//! Handles to vector, tensor and memref types.

use super::types::{part, type_handles};
use crate::{Attr, Ir, List, Result, Type, TypeKind};

type_handles! {
    /// `vector<2x[4]xf32>`
    VectorType TypeKind::Vector { .. },
    /// `tensor<2x?xf32>` or `tensor<*xf32>`.
    TensorType TypeKind::Tensor { .. },
    /// `memref<2x?xf32>` or `memref<*xf32>`.
    MemRefType TypeKind::MemRef { .. },
    /// A vector, a tensor or a memref.
    ShapedType TypeKind::Vector { .. } | TypeKind::Tensor { .. } | TypeKind::MemRef { .. },
}

impl VectorType {
    /// A vector of fixed length.
    ///
    /// # Errors
    ///
    /// If a size is not above 0, or a vector cannot hold `element`.
    pub fn new(ir: &Ir, shape: &[i64], element: impl Into<Type>) -> Result<Self> {
        let fixed: List<bool> = shape.iter().map(|_| false).collect();
        Self::new_scalable(ir, shape, &fixed, element)
    }

    /// A vector with one entry of `scalable` for each of `shape`.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`], or if the two lists differ in length.
    pub fn new_scalable(
        ir: &Ir,
        shape: &[i64],
        scalable: &[bool],
        element: impl Into<Type>,
    ) -> Result<Self> {
        let kind = TypeKind::Vector {
            shape,
            scalable,
            element: element.into(),
        };
        ir.context().make_type(kind).map(Self)
    }

    /// The size of each dimension.
    pub fn shape(self, ir: &Ir) -> &[i64] {
        part!(ir, self, TypeKind::Vector { shape, .. } => shape)
    }

    /// The number of dimensions.
    pub fn rank(self, ir: &Ir) -> usize {
        self.shape(ir).len()
    }

    /// Whether each dimension is scalable.
    pub fn scalable(self, ir: &Ir) -> &[bool] {
        part!(ir, self, TypeKind::Vector { scalable, .. } => scalable)
    }
}

impl TensorType {
    /// A tensor with a rank. A size may be [`DYNAMIC`](crate::DYNAMIC).
    ///
    /// # Errors
    ///
    /// If another size is negative, or a tensor cannot hold `element`.
    pub fn new(ir: &Ir, shape: &[i64], element: impl Into<Type>) -> Result<Self> {
        Self::make(ir, Some(shape), element.into(), None)
    }

    /// `tensor<*xelement>`
    ///
    /// # Errors
    ///
    /// If a tensor cannot hold `element`.
    pub fn unranked(ir: &Ir, element: impl Into<Type>) -> Result<Self> {
        Self::make(ir, None, element.into(), None)
    }

    /// The attribute after the element type, if there is one.
    pub fn encoding(self, ir: &Ir) -> Option<Attr> {
        part!(ir, self, TypeKind::Tensor { encoding, .. } => encoding)
    }

    /// The same type with another encoding, or none.
    ///
    /// # Errors
    ///
    /// If there is an encoding but no rank.
    pub fn with_encoding(self, ir: &Ir, encoding: Option<Attr>) -> Result<Self> {
        Self::make(ir, self.shape(ir), self.element(ir), encoding)
    }

    fn make(ir: &Ir, shape: Option<&[i64]>, element: Type, encoding: Option<Attr>) -> Result<Self> {
        let kind = TypeKind::Tensor {
            shape,
            element,
            encoding,
        };
        ir.context().make_type(kind).map(Self)
    }
}

impl MemRefType {
    /// A memref with a rank, the identity layout and the default memory space. A size may be
    /// [`DYNAMIC`](crate::DYNAMIC).
    ///
    /// # Errors
    ///
    /// If another size is negative, or a memref cannot hold `element`.
    pub fn new(ir: &Ir, shape: &[i64], element: impl Into<Type>) -> Result<Self> {
        Self::make(ir, Some(shape), element.into(), None, None)
    }

    /// `memref<*xelement>`
    ///
    /// # Errors
    ///
    /// If a memref cannot hold `element`.
    pub fn unranked(ir: &Ir, element: impl Into<Type>) -> Result<Self> {
        Self::make(ir, None, element.into(), None, None)
    }

    /// Its affine map or strides, unless the layout is the identity.
    pub fn layout(self, ir: &Ir) -> Option<Attr> {
        part!(ir, self, TypeKind::MemRef { layout, .. } => layout)
    }

    /// Its memory space, unless that is the default one.
    pub fn memory_space(self, ir: &Ir) -> Option<Attr> {
        part!(ir, self, TypeKind::MemRef { memory_space, .. } => memory_space)
    }

    /// The same type with another layout, or the identity.
    ///
    /// # Errors
    ///
    /// Unless `layout` is an affine map or strides of the memref's rank.
    pub fn with_layout(self, ir: &Ir, layout: Option<Attr>) -> Result<Self> {
        let space = self.memory_space(ir);
        Self::make(ir, self.shape(ir), self.element(ir), layout, space)
    }

    /// The same type in another memory space, or the default one.
    ///
    /// # Errors
    ///
    /// If `space` cannot be a memory space.
    pub fn with_memory_space(self, ir: &Ir, space: Option<Attr>) -> Result<Self> {
        Self::make(ir, self.shape(ir), self.element(ir), self.layout(ir), space)
    }

    fn make(
        ir: &Ir,
        shape: Option<&[i64]>,
        element: Type,
        layout: Option<Attr>,
        memory_space: Option<Attr>,
    ) -> Result<Self> {
        let kind = TypeKind::MemRef {
            shape,
            element,
            layout,
            memory_space,
        };
        ir.context().make_type(kind).map(Self)
    }
}

macro_rules! shaped_methods {
    ($($name:ident)*) => {$(
        impl $name {
            /// The type of its elements.
            pub fn element(self, ir: &Ir) -> Type {
                shape_and_element(ir, self.0).1
            }

            /// The number of its elements, if every size is known and the product fits in 63 bits.
            /// A scalable dimension counts with its least size.
            pub fn size(self, ir: &Ir) -> Option<usize> {
                let shape = ir.context().static_shape(self.0).ok()?;
                Some(shape.count)
            }

            /// Whether it has a rank and no dynamic size.
            pub fn has_static_shape(self, ir: &Ir) -> bool {
                let (shape, _) = shape_and_element(ir, self.0);
                shape.is_some_and(|shape| !shape.contains(&crate::DYNAMIC))
            }

            /// The same type with other elements.
            ///
            /// # Errors
            ///
            /// If it cannot hold `element`.
            pub fn with_element(self, ir: &Ir, element: impl Into<Type>) -> Result<Self> {
                ir.context().with_element(self.0, element.into()).map(Self)
            }

            /// The same type with another shape. It keeps its encoding, its layout, its memory
            /// space and which dimensions are scalable.
            ///
            /// # Errors
            ///
            /// If a size is not allowed, or a layout or a scalable dimension needs the old rank.
            pub fn with_shape(self, ir: &Ir, shape: &[i64]) -> Result<Self> {
                with_shape(ir, self.0, shape).map(Self)
            }
        }
    )*};
}

shaped_methods!(VectorType TensorType MemRefType ShapedType);

macro_rules! optional_rank_methods {
    ($($name:ident)*) => {$(
        impl $name {
            /// The size of each dimension, if it has a rank. A size may be
            /// [`DYNAMIC`](crate::DYNAMIC).
            pub fn shape(self, ir: &Ir) -> Option<&[i64]> {
                shape_and_element(ir, self.0).0
            }

            /// The number of dimensions, if that is known.
            pub fn rank(self, ir: &Ir) -> Option<usize> {
                self.shape(ir).map(<[i64]>::len)
            }
        }
    )*};
}

optional_rank_methods!(TensorType MemRefType ShapedType);

macro_rules! into_shaped {
    ($($name:ident)*) => {$(
        impl From<$name> for ShapedType {
            fn from(handle: $name) -> Self {
                Self(handle.0)
            }
        }
    )*};
}

into_shaped!(VectorType TensorType MemRefType);

fn shape_and_element(ir: &Ir, ty: Type) -> (Option<&[i64]>, Type) {
    let parts = ir.context().shape_and_element(ty);
    parts.expect("a handle holds a type of its own kind")
}

fn with_shape(ir: &Ir, ty: Type, new: &[i64]) -> Result<Type> {
    let fixed: List<bool> = new.iter().map(|_| false).collect();
    let mut kind = ir.context().type_kind(ty);
    match &mut kind {
        TypeKind::Vector {
            shape, scalable, ..
        } => {
            *shape = new;
            if !scalable.contains(&true) {
                *scalable = &fixed;
            }
        }
        TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => *shape = Some(new),
        _ => unreachable!("a handle holds a type of its own kind"),
    }
    ir.context().make_type(kind)
}
