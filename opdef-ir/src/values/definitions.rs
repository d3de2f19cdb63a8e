//! Handles to the definitions of dialects' types and attributes. The registry hands them out, as
//! narrow
//! [ids](super::ids).

/// A registered definition of types, such as `!toy.ref`, in one context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeDef(pub(crate) u32);

/// A registered definition of attributes, such as `#toy.order`, in one context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttrDef(pub(crate) u32);
