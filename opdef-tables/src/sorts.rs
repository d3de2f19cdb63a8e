//! Sorts: the kinds of attribute that a field can hold.

use crate::{Kinds, Scalar, Text, Token};

/// The kind of attribute that a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Builtin(BuiltinSort),
    /// An integer or a float of this type.
    Number(Scalar),
    List(&'static Sort),
    Array(Scalar),
    /// An integer that is a case of the enum, or a set of its flags.
    Enum(Text),
    Attribute(Text),
}

/// What the checker and the generators know of a sort that is one word.
#[derive(Clone, Copy, Debug)]
pub struct SortRow {
    /// Its word in a definition.
    pub name: Text,
    /// What an expression sees in a field of this sort.
    pub kinds: Kinds,
    /// How the attribute starts in IR text, where it is written in full.
    pub first_token: Token,
    pub rust: RustType,
}

/// The Rust type of a sort. Each name is that of an item of `opdef_ir`.
#[derive(Clone, Copy, Debug)]
pub enum RustType {
    /// `()`, which a field shows as a `bool`.
    Unit,
    Bool,
    /// A setter takes only this type.
    Exact(Text),
    /// A setter takes whatever converts to this type.
    Converting(Text),
    /// A `Name` that is stored as a symbol.
    SymbolName,
}

macro_rules! define_sorts {
    ($($variant:ident $constant:ident = $name:literal, $kinds:expr, $token:expr, $rust:expr;)*) => {
        /// A sort that is one word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum BuiltinSort { $($variant,)* }

        impl Sort {
            $(pub const $constant: Self = Self::Builtin(BuiltinSort::$variant);)*
        }

        impl BuiltinSort {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn row(self) -> SortRow {
                use RustType::*;
                match self {$(
                    Self::$variant => SortRow {
                        name: $name,
                        kinds: $kinds,
                        first_token: $token,
                        rust: $rust,
                    },
                )*}
            }
        }
    };
}

/// An elements attribute acts as a list, and has a type of its own.
const ELEMENTS: Kinds = Kinds::LIST.or(Kinds::ATTRIBUTE);

define_sorts! {
    Any ANY = "any", Kinds::STORED, Token::Attribute, Converting("Attr");
    Unit UNIT = "unit", Kinds::BOOL, Token::Attribute, Unit;
    Bool BOOL = "bool", Kinds::BOOL, Token::Attribute, Bool;
    Integer INTEGER = "integer", Kinds::INTEGER, Token::Attribute, Converting("IntegerAttr");
    Float FLOAT = "float", Kinds::FLOAT, Token::Attribute, Converting("FloatAttr");
    String STRING = "string", Kinds::STRING, Token::String, Converting("Name");
    SymbolName SYMBOL_NAME = "symbol_name", Kinds::STRING, Token::String, Converting("Name");
    Symbol SYMBOL = "symbol", Kinds::SYMBOL, Token::Symbol, SymbolName;
    SymbolPath SYMBOL_PATH = "symbol_path", Kinds::SYMBOL, Token::Symbol, Converting("SymbolPathAttr");
    Type TYPE = "type", Kinds::TYPE, Token::Type, Converting("Type");
    Dictionary DICTIONARY = "dictionary", Kinds::DICTIONARY, Token::Literal("{"), Exact("DictionaryAttr");
    Elements ELEMENTS = "elements", ELEMENTS, Token::Attribute, Exact("ElementsAttr");
    AffineMap AFFINE_MAP = "affine_map", Kinds::ATTRIBUTE, Token::Attribute, Exact("AffineMapAttr");
    Location LOCATION = "location", Kinds::ATTRIBUTE, Token::Attribute, Exact("Location");
    Distinct DISTINCT = "distinct", Kinds::ATTRIBUTE, Token::Attribute, Exact("DistinctAttr");
}
