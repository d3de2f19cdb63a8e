//! The attribute handle.
//!
//! An attribute is one word. Its low byte is a tag, and the rest holds the most common attributes
//! inline, so that making one takes no lock and no hash. An attribute that fits is never interned,
//! which keeps equality a comparison of words.

use std::num::{NonZeroU32, NonZeroU64};

use opdef_tables::{Scalar, Sort};

use super::attr_kind::{HashKey, StoredAttr};
use super::ids::{NARROW_BITS, NARROW_CAPACITY, foreign_handle};
use super::{AttrDef, AttrKind, Interners, LocationKind, Name, Type};
use crate::context::Context;

/// An attribute. [`Context::attr_kind`] shows what it is.
///
/// It belongs to the context that made it. [Using it with
/// another](Context#handles-of-another-context) panics.
///
/// Its order depends on when it was interned, and not on its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Attr(NonZeroU64);

const _: () = assert!(size_of::<Option<Attr>>() == 8);

/// An attribute and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttr {
    /// The name.
    pub name: Name,
    /// The attribute.
    pub value: Attr,
}

/// A tag up to this one is the id of an integer's type.
const LAST_INTEGER: u8 = Type::UI64.0.get() as u8;
/// The id in the interner. So are the next two.
const INTERNED: u8 = 32;
const INTERNED_LOCATION: u8 = 33;
/// After 32 bits of id comes the definition.
const INTERNED_DIALECT: u8 = 34;
const UNIT: u8 = 35;
const TYPE: u8 = 36;
const STRING: u8 = 37;
const SYMBOL: u8 = 38;
/// The definition, then 32 bits of value.
const ENUM: u8 = 39;
const UNKNOWN_LOCATION: u8 = 40;
/// The column, the line and a narrow id of the file's name, from the low end.
const FILE_LOCATION: u8 = 41;
const COLUMN_BITS: u32 = 10;
const LINE_BITS: u32 = 22;

const _: () = assert!(COLUMN_BITS + LINE_BITS + NARROW_BITS == 56 && 32 + NARROW_BITS == 56);

impl Attr {
    /// `unit`
    pub const UNIT: Self = Self::pack(UNIT, 0);
    pub(super) const UNKNOWN_LOCATION: Self = Self::pack(UNKNOWN_LOCATION, 0);

    /// `true` or `false`
    #[inline]
    pub const fn bool(value: bool) -> Self {
        Self::pack(Type::I1.0.get() as u8, value as u64)
    }

    /// `"text"`
    #[inline]
    pub const fn string(text: Name) -> Self {
        Self::pack(STRING, text.0.get() as u64)
    }

    /// `@name`
    #[inline]
    pub const fn symbol(name: Name) -> Self {
        Self::pack(SYMBOL, name.0.get() as u64)
    }

    /// The value of a boolean.
    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        (self.tag() == Self::bool(false).tag()).then_some(self.payload() != 0)
    }

    /// The text of a string that has no type.
    #[inline]
    pub fn as_string(self) -> Option<Name> {
        self.id_if(STRING).map(Name)
    }

    /// The name in `@name`.
    #[inline]
    pub fn as_symbol(self) -> Option<Name> {
        self.id_if(SYMBOL).map(Name)
    }

    /// The type that a type attribute holds.
    #[inline]
    pub fn as_type(self) -> Option<Type> {
        self.id_if(TYPE).map(Type)
    }

    /// An integer that fits the word. `value` must be in the range of `ty`.
    #[inline]
    pub(crate) const fn small_integer(ty: Type, value: i64) -> Option<Self> {
        match ty.is_common_integer() && value << 8 >> 8 == value {
            true => Some(Self::pack(ty.0.get() as u8, value as u64)),
            false => None,
        }
    }

    #[inline]
    pub(crate) fn as_small_integer(self) -> Option<(Type, i64)> {
        let id = NonZeroU32::new(self.tag().into()).filter(|_| self.tag() <= LAST_INTEGER)?;
        Some((Type(id), self.bits() as i64 >> 8))
    }

    /// The definition and value of an [`AttrKind::Enum`] that fits the word.
    #[inline]
    pub(crate) fn as_small_enum(self) -> Option<(AttrDef, i64)> {
        (self.tag() == ENUM).then(|| self.unpack_enum())
    }

    /// The value of an integer or an enum that fits the word.
    #[inline]
    pub(crate) fn as_small_number(self) -> Option<i64> {
        match self.as_small_integer() {
            Some((_, value)) => Some(value),
            None => self.as_small_enum().map(|(_, value)| value),
        }
    }

    /// Its number in the interner, unless it fits the word.
    #[inline]
    pub(crate) fn interned_id(self) -> Option<NonZeroU32> {
        NonZeroU32::new(self.payload() as u32)
            .filter(|_| matches!(self.tag(), INTERNED..=INTERNED_DIALECT))
    }

    /// If not, all that it holds is in its word.
    #[inline]
    pub(crate) fn may_have_parts(self) -> bool {
        matches!(self.tag(), INTERNED..=INTERNED_DIALECT | TYPE)
    }

    /// The definition of a dialect's attribute.
    #[inline]
    pub(crate) fn def(self) -> Option<AttrDef> {
        match self.tag() {
            ENUM => Some(self.unpack_enum().0),
            INTERNED_DIALECT => Some(AttrDef((self.payload() >> 32) as u32)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn is_location(self) -> bool {
        matches!(
            self.tag(),
            UNKNOWN_LOCATION | FILE_LOCATION | INTERNED_LOCATION
        )
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0.get()
    }

    /// The inverse of [`Self::bits`], with 0 for `None`.
    #[inline]
    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        NonZeroU64::new(bits).map(Self)
    }

    #[inline]
    const fn pack(tag: u8, payload: u64) -> Self {
        Self(NonZeroU64::new(payload << 8 | tag as u64).expect("no tag is 0"))
    }

    /// A tag that only attributes of `sort` have, or else 0.
    pub(crate) const fn tag_of(sort: Sort) -> u8 {
        match sort {
            Sort::UNIT => UNIT,
            Sort::TYPE => TYPE,
            Sort::STRING | Sort::SYMBOL_NAME => STRING,
            Sort::SYMBOL | Sort::SYMBOL_PATH => SYMBOL,
            Sort::BOOL => Type::I1.id() as u8,
            Sort::Number(Scalar::Signless(32)) => Type::I32.id() as u8,
            Sort::Number(Scalar::Signless(64)) | Sort::INTEGER => Type::I64.id() as u8,
            Sort::Number(Scalar::Index) => Type::INDEX.id() as u8,
            _ => 0,
        }
    }

    #[inline]
    pub(crate) fn tag(self) -> u8 {
        self.bits() as u8
    }

    #[inline]
    fn payload(self) -> u64 {
        self.bits() >> 8
    }

    #[inline]
    fn id_if(self, tag: u8) -> Option<NonZeroU32> {
        NonZeroU32::new(self.payload() as u32).filter(|_| self.tag() == tag)
    }

    #[inline]
    fn unpack_enum(self) -> (AttrDef, i64) {
        let def = AttrDef(self.bits() as u32 >> 8);
        (def, self.bits() as i64 >> 32)
    }

    /// The attribute, if it fits the word.
    #[inline]
    fn encode(interners: &Interners, kind: AttrKind<'_>) -> Option<Self> {
        match kind {
            AttrKind::Unit => Some(Self::UNIT),
            AttrKind::Integer { ty, value } => Self::small_integer(ty, value),
            AttrKind::Type(ty) => Some(ty.into()),
            AttrKind::String(text) => Some(Self::string(text)),
            AttrKind::Symbol(name) => Some(Self::symbol(name)),
            AttrKind::Enum { def, value } if i32::try_from(value).is_ok() => Some(Self::pack(
                ENUM,
                (value as u64) << NARROW_BITS | u64::from(def.0),
            )),
            AttrKind::Location(LocationKind::Unknown) => Some(Self::UNKNOWN_LOCATION),
            AttrKind::Location(LocationKind::File { file, line, column })
                if let index @ ..NARROW_CAPACITY = interners.names.index_of(file.0)
                    && line >> LINE_BITS | column >> COLUMN_BITS == 0 =>
            {
                let place =
                    u64::from(interners.bases.narrow.id(index)) << LINE_BITS | u64::from(line);
                Some(Self::pack(
                    FILE_LOCATION,
                    place << COLUMN_BITS | u64::from(column),
                ))
            }
            _ => None,
        }
    }
}

impl From<Type> for Attr {
    #[inline]
    fn from(ty: Type) -> Self {
        Self::pack(TYPE, ty.id().into())
    }
}

impl NamedAttr {
    /// `name = value`
    #[inline]
    pub fn new(name: Name, value: impl Into<Attr>) -> Self {
        Self {
            name,
            value: value.into(),
        }
    }
}

impl Context {
    /// What `attr` is made of.
    #[inline]
    #[track_caller]
    pub fn attr_kind(&self, attr: Attr) -> AttrKind<'_> {
        let id = |bits: u64| NonZeroU32::new(bits as u32).unwrap_or(NonZeroU32::MIN);
        let payload = attr.payload();
        match attr.tag() {
            INTERNED..=INTERNED_DIALECT => self.interners().attrs.get(id(payload)).kind(),
            UNIT => AttrKind::Unit,
            TYPE => AttrKind::Type(Type(id(payload))),
            STRING => AttrKind::String(Name(id(payload))),
            SYMBOL => AttrKind::Symbol(Name(id(payload))),
            ENUM => {
                let (def, value) = attr.unpack_enum();
                self.interners().check_attr_def(def);
                AttrKind::Enum { def, value }
            }
            UNKNOWN_LOCATION => AttrKind::Location(LocationKind::Unknown),
            FILE_LOCATION => AttrKind::Location(LocationKind::File {
                file: self.interners().inline_file(attr).unwrap_or(Name::EMPTY),
                line: (payload >> COLUMN_BITS) as u32 & ((1 << LINE_BITS) - 1),
                column: payload as u32 & ((1 << COLUMN_BITS) - 1),
            }),
            tag => AttrKind::Integer {
                ty: Type(id(tag.into())),
                value: attr.bits() as i64 >> 8,
            },
        }
    }

    /// The parameters of an [`AttrKind::Dialect`].
    #[inline]
    pub(crate) fn dialect_params(&self, attr: Attr) -> Option<&[Option<Attr>]> {
        self.interners()
            .attrs
            .get(attr.id_if(INTERNED_DIALECT)?)
            .params()
    }

    /// Makes an attribute that the caller knows to be well formed, and in canonical form.
    #[inline]
    pub(crate) fn intern_attr(&self, kind: AttrKind<'_>) -> Attr {
        Attr::encode(self.interners(), kind).unwrap_or_else(|| self.intern_large_attr(kind))
    }

    fn intern_large_attr(&self, kind: AttrKind<'_>) -> Attr {
        let store = || {
            self.interners().check_attr_parts(kind);
            StoredAttr::new(kind)
        };
        let id =
            self.interners()
                .attrs
                .intern(HashKey(kind), |stored| stored.kind() == kind, store);
        let id = u64::from(id.get());
        match kind {
            AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } => {
                Attr::pack(INTERNED_DIALECT, u64::from(def.0) << 32 | id)
            }
            AttrKind::Location(_) => Attr::pack(INTERNED_LOCATION, id),
            _ => Attr::pack(INTERNED, id),
        }
    }
}

impl Interners {
    /// The file of a location that fits the word. Panics if that is of another context.
    #[inline]
    #[track_caller]
    pub(super) fn inline_file(&self, attr: Attr) -> Option<Name> {
        if attr.tag() != FILE_LOCATION {
            return None;
        }
        let id = (attr.payload() >> (LINE_BITS + COLUMN_BITS)) as u32;
        let index = self.bases.narrow.offset(id);
        if index >= NARROW_CAPACITY {
            foreign_handle();
        }
        let file = Name(self.names.id_at(index));
        self.check_name(file);
        Some(file)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Numbers of every width, so that some fit a field of the word and some just miss it.
    fn numbers() -> impl Strategy<Value = i64> {
        (any::<i64>(), 0..64u32).prop_map(|(bits, shift)| bits >> shift)
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn an_attribute_reads_back_whether_or_not_it_is_inline(value in numbers(), line in numbers(), column in numbers(), file in prop::sample::select(&["", "a.c"])) {
            let context = Context::builder().build().unwrap();
            let location = LocationKind::File { file: context.name(file), line: line as u32, column: column as u32 };
            for kind in [AttrKind::Integer { ty: Type::I64, value }, AttrKind::Location(location)] {
                prop_assert_eq!(context.attr_kind(context.intern_attr(kind)), kind);
            }
        }
    }
}
