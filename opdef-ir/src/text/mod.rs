//! MLIR's text form.

impl crate::Ir {
    /// The text of a type, an attribute or a location.
    pub fn display(&self, thing: impl Into<crate::Attr>) -> impl std::fmt::Display {
        format!("{:?}", self.context().attr_kind(thing.into()))
    }
}
