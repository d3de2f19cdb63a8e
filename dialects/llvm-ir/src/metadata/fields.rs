//! The text of a node of debug info, such as `!DIFile(filename: "a.c", directory: "/")`.

use std::fmt::{self, Display};

use opdef_ir::{Ir, Name};

use crate::text::{emit, flag, quoted};

/// A node with the fields that have been added so far.
pub(super) struct Fields<'a> {
    ir: &'a Ir,
    is_distinct: bool,
    kind: &'static str,
    text: String,
}

impl<'a> Fields<'a> {
    pub(super) fn new(ir: &'a Ir, kind: &'static str) -> Self {
        Self {
            ir,
            is_distinct: false,
            kind,
            text: String::with_capacity(128),
        }
    }

    pub(super) fn distinct(self, is_distinct: bool) -> Self {
        Self {
            is_distinct,
            ..self
        }
    }

    pub(super) fn field(mut self, name: &str, value: impl Display) -> Self {
        let separator = flag(!self.text.is_empty(), ", ");
        emit!(self.text, "{separator}{name}: {value}");
        self
    }

    pub(super) fn optional(self, name: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.field(name, value),
            None => self,
        }
    }

    /// A field that LLVM needs even if it is `null`.
    pub(super) fn nullable(self, name: &str, value: Option<impl Display>) -> Self {
        self.field(name, or_null(value))
    }

    /// A field that is left out if it is 0 or `false`.
    pub(super) fn unless_zero<T: Display + Default + PartialEq>(
        self,
        name: &str,
        value: T,
    ) -> Self {
        self.optional(name, (value != T::default()).then_some(value))
    }

    /// A field that is left out if it is absent or empty.
    pub(super) fn string(self, name: &str, text: impl Into<Option<Name>>) -> Self {
        let text = text.into().map(|text| quoted(self.ir, text));
        self.optional(name, text.filter(|text| !text.0.is_empty()))
    }

    /// A string that LLVM needs even if it is empty.
    pub(super) fn required_string(self, name: &str, text: impl Into<Option<Name>>) -> Self {
        let ir = self.ir;
        match text.into() {
            Some(text) => self.field(name, quoted(ir, text)),
            None => self.field(name, "\"\""),
        }
    }
}

impl Display for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}!{}({})",
            flag(self.is_distinct, "distinct "),
            self.kind,
            self.text
        )
    }
}

pub(super) fn or_null(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("null"),
    })
}
