//! The custom text form of an op, a type or an attribute.
//!
//! Nothing is left for the engine to work out: every space is an element, and every point at which
//! the text may go on in two ways has the tokens that tell them apart.

use crate::{Expr, Field, HookIndex, Pattern, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Syntax {
    pub elements: &'static [Element],
    /// Those of `given`s come first.
    pub inferences: &'static [Inference],
    /// What [`Element::Holds`] counts in.
    pub conditions: &'static [Expr],
    /// What [`Form::Unprefixed`] counts in.
    pub patterns: &'static [Pattern],
    /// Whether all the inferences and conditions are [local](crate::FieldChecks).
    pub is_local: bool,
}

impl Syntax {
    pub const EMPTY: Self = Self {
        elements: &[],
        inferences: &[],
        conditions: &[],
        patterns: &[],
        is_local: true,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// One token.
    Literal(Text),
    Space,
    Newline,
    Indent(&'static [Element]),
    /// Exactly one item. Inside [`Element::Each`], the current entry of a list.
    One(Item),
    /// Items between commas. Without `start` there is at least one, and without `more` at most one.
    Many {
        item: Item,
        start: Option<&'static Lookahead>,
        more: Option<&'static Lookahead>,
    },
    Attr(u16, Form),
    /// The types of some fields, then those of others.
    FunctionType(&'static [Field], &'static [Field]),
    ResultTypes(&'static [Field]),
    Dictionary(&'static Dictionary),
    Signature {
        function_type: u16,
        argument_attrs: u16,
        result_attrs: u16,
        region: u16,
    },
    /// Prints the first branch that applies. Reads the first whose `start` is there, or else the
    /// one without.
    Choice(&'static [Branch]),
    /// Prints as a `Choice`. Reads the branch that gets furthest, of those whose `start` is there
    /// or `None`.
    Longest(&'static [Branch]),
    /// Prints every branch that applies, and reads each at most once. With `commas`, these come
    /// between them.
    AnyOrder {
        branches: &'static [Branch],
        commas: bool,
    },
    Each(&'static Each),
    /// Reading applies the inference with this index, and printing needs it to give what is there.
    Given(u16),
    /// Printing needs the condition with this index to hold. With `per_entry` it gives a list of
    /// answers.
    Holds {
        condition: u16,
        per_entry: bool,
    },
    /// What an identified type leaves out inside itself.
    Definition {
        elements: &'static [Element],
        start: &'static Lookahead,
    },
    Hook(HookIndex, &'static [Part]),
}

/// What a list in the text is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Operand(u16),
    /// An operand of any group.
    AnyOperand,
    Argument(u16),
    /// An argument with its type and location.
    TypedArgument(u16),
    Successor(u16),
    Region(u16, RegionStyle),
    /// A type of these fields, which share the list in order.
    Type(&'static [Field], Form),
    /// The one type that all values of a field have.
    CommonType(Field),
}

/// What is printed of a region even where it could be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegionStyle {
    pub terminator: bool,
    pub empty_block: bool,
}

/// How an attribute or a type is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// As in a dictionary.
    Qualified,
    /// Without what the sort says.
    Short,
    /// As in an array, where `i64` and `f64` go without saying.
    Terse,
    /// What follows the name of the one definition that is admitted, which has this name.
    Bare(Text),
    /// No text: reading sets a unit, or a boolean entry of a list.
    Flag,
    Keyword,
    Quoted,
    Dimensions,
    /// A string that is all the text after the name of a type or an attribute.
    Verbatim,
    /// A type of the owner's dialect that meets the pattern with this index leaves out `!dialect.`.
    Unprefixed(u16),
}

/// What of a field a piece of text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Itself(Field),
    Types(Field),
}

impl Part {
    pub fn field(self) -> Field {
        let (Self::Itself(field) | Self::Types(field)) = self;
        field
    }
}

/// The attributes that are not spelt elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dictionary {
    pub keyword: Option<Text>,
    /// Whether this is `<{...}>`, which holds declared attributes only.
    pub properties: bool,
    /// The attributes that later elements spell, and those in `without`.
    pub later: &'static [u16],
    /// Those that are printed in any case. The segment sizes count on from the declared attributes.
    pub keep: &'static [u16],
    /// Those that it must not hold.
    pub without: &'static [u16],
    pub start: Lookahead,
}

/// It applies if one of `anchors`, if there are any, is present, and the `Given`s and `Holds` in
/// `elements` hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    pub anchors: &'static [Field],
    pub start: Option<&'static Lookahead>,
    pub elements: &'static [Element],
}

/// Text that is repeated for each entry of some lists of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Each {
    pub lists: &'static [Part],
    /// The attributes among `lists` that may be absent when no entry of theirs has any text.
    pub padded: &'static [u16],
    /// `None` if there is at least one entry.
    pub start: Option<&'static Lookahead>,
    pub first: &'static [Element],
    pub more: Lookahead,
    /// The text of the other entries, with the separator.
    pub later: &'static [Element],
}

/// How to tell that an optional piece comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lookahead {
    /// It does if the text starts with one of these runs.
    pub runs: &'static [&'static [Token]],
    /// Whether the op may end instead, so that the tokens may be those of the next op.
    pub at_end: bool,
    /// Whether some ops would be misread, so that the printer must try the runs on its own text.
    pub fallible: bool,
}

impl Lookahead {
    /// What generated tables start from.
    pub const EMPTY: Self = Self {
        runs: &[],
        at_end: false,
        fallible: false,
    };
}

/// A token, or any of a class of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token<T = Text> {
    Literal(T),
    /// This word, bare or in quotes.
    Case(T),
    Word,
    Value,
    Block,
    Symbol,
    String,
    /// A number or a minus sign.
    Number,
    /// `#name`
    Hash,
    /// `!name`
    Bang,
    /// The start of a type of the definition with this name, or an alias for one.
    NamedType(T),
    /// The same for an attribute.
    NamedAttribute(T),
    /// The first token of a type.
    Type,
    /// The first token of an attribute.
    Attribute,
}

impl<T> Token<T> {
    /// The same token, with its text in another form.
    pub fn map<'t, U>(&'t self, convert: impl FnOnce(&'t T) -> U) -> Token<U> {
        match self {
            Self::Literal(text) => Token::Literal(convert(text)),
            Self::Case(text) => Token::Case(convert(text)),
            Self::Word => Token::Word,
            Self::Value => Token::Value,
            Self::Block => Token::Block,
            Self::Symbol => Token::Symbol,
            Self::String => Token::String,
            Self::Number => Token::Number,
            Self::Hash => Token::Hash,
            Self::Bang => Token::Bang,
            Self::NamedType(name) => Token::NamedType(convert(name)),
            Self::NamedAttribute(name) => Token::NamedAttribute(convert(name)),
            Self::Type => Token::Type,
            Self::Attribute => Token::Attribute,
        }
    }
}

/// How to find an attribute, or the types of a field, that the text leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inference {
    pub target: Field,
    pub value: Expr,
    /// The fields that `value` reads.
    pub reads: &'static [Field],
    /// Whether it applies only where an [`Element::Given`] says so. The others follow from
    /// constraints.
    pub given: bool,
    /// Whether every valid op agrees with it, so that the printer need not check.
    pub certain: bool,
}
