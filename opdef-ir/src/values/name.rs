//! Interned strings.

use std::num::NonZeroU32;

use super::Interners;
use crate::context::Context;

/// An interned string: an attribute's name, a symbol, or the value of a string attribute.
///
/// As in MLIR, it may hold any bytes.
///
/// It belongs to the context that made it. [Using it with
/// another](Context#handles-of-another-context) panics.
///
/// Its order depends on when it was interned, and not on its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub(crate) NonZeroU32);

pub(super) enum StoredName {
    Text(Box<str>),
    /// Bytes that are not UTF-8, and their nearest text.
    Bytes(Box<(Box<[u8]>, Box<str>)>),
}

impl Name {
    /// The empty string, in every context.
    pub const EMPTY: Self = Self(NonZeroU32::MIN);

    pub(crate) const SYM_NAME: Self = Self(NonZeroU32::new(2).unwrap());
    pub(crate) const SYM_VISIBILITY: Self = Self(NonZeroU32::new(3).unwrap());
    pub(crate) const ARG_ATTRS: Self = Self(NonZeroU32::new(4).unwrap());
    pub(crate) const RES_ATTRS: Self = Self(NonZeroU32::new(5).unwrap());

    /// The text of the constants above, in order.
    pub(super) const COMMON: [&str; 5] =
        ["", "sym_name", "sym_visibility", "arg_attrs", "res_attrs"];

    #[inline]
    pub(crate) fn is_constant(self) -> bool {
        self.id() as usize <= Self::COMMON.len()
    }

    #[inline]
    pub(crate) fn id(self) -> u32 {
        self.0.get()
    }
}

impl Context {
    /// Interns `text`.
    #[inline]
    pub fn name(&self, text: impl AsRef<[u8]>) -> Name {
        self.interners().name(text.as_ref())
    }

    /// The name that `text` has, if it was ever interned.
    pub fn existing_name(&self, text: impl AsRef<[u8]>) -> Option<Name> {
        let bytes = text.as_ref();
        self.interners()
            .names
            .find(bytes, |stored| stored.bytes() == bytes)
            .map(Name)
    }

    /// The text of `name`, with U+FFFD for bytes that are not UTF-8.
    #[inline]
    #[track_caller]
    pub fn text(&self, name: Name) -> &str {
        match self.interners().names.get(name.0) {
            StoredName::Text(text) => text,
            StoredName::Bytes(both) => &both.1,
        }
    }

    /// The exact bytes of `name`.
    #[inline]
    #[track_caller]
    pub fn bytes(&self, name: Name) -> &[u8] {
        self.interners().names.get(name.0).bytes()
    }
}

impl Interners {
    pub(crate) fn name(&self, bytes: &[u8]) -> Name {
        Name(self.names.intern(
            bytes,
            |stored| stored.bytes() == bytes,
            || StoredName::new(bytes),
        ))
    }
}

impl StoredName {
    fn new(bytes: &[u8]) -> Self {
        match str::from_utf8(bytes) {
            Ok(text) => Self::Text(text.into()),
            Err(_) => Self::Bytes(Box::new((
                bytes.into(),
                String::from_utf8_lossy(bytes).into(),
            ))),
        }
    }

    #[inline]
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(both) => &both.0,
        }
    }
}
