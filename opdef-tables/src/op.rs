//! An op kind and its fields.

use crate::{Expr, HookIndex, Meaning, Pattern, Sort, Syntax, Text};

/// The implicit attribute that gives the length of each operand group.
pub const OPERAND_SEGMENT_SIZES: Text = "operandSegmentSizes";
/// The implicit attribute that gives the length of each result group.
pub const RESULT_SEGMENT_SIZES: Text = "resultSegmentSizes";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Op {
    pub name: Text,
    pub operands: &'static [Group],
    pub results: &'static [Group],
    /// In declaration order, without the segment sizes.
    pub attrs: &'static [AttrField],
    pub regions: &'static [Region],
    pub arguments: &'static [Argument],
    pub successors: &'static [Successor],
    pub derived: &'static [Derived],
    pub traits: Traits,
    pub default_dialect: Option<Text>,
    /// `None` if the op may do anything.
    pub effects: Option<&'static [Effect]>,
    pub field_checks: FieldChecks,
    pub rules: &'static [Rule],
    /// Text names for results and arguments.
    pub names: &'static [(Field, Expr)],
    pub syntax: Option<Syntax>,
    pub meaning: Option<Meaning>,
}

impl Op {
    pub const EMPTY: Self = Self {
        name: "",
        operands: &[],
        results: &[],
        attrs: &[],
        regions: &[],
        arguments: &[],
        successors: &[],
        derived: &[],
        traits: Traits(0),
        default_dialect: None,
        effects: None,
        field_checks: FieldChecks::Local { unread_strings: 0 },
        rules: &[],
        names: &[],
        syntax: None,
        meaning: None,
    };
}

/// What the constraints on an op's operands, results and attributes look at.
///
/// A check is local if it sees only the op's attributes and the types of its operands and results,
/// unless it looks up a symbol. It then gives the same verdict for all ops that agree in those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldChecks {
    Local {
        /// A bit for each string attribute that no local constraint or rule reads, such as a name.
        unread_strings: u64,
    },
    NotLocal,
}

/// A field of the definition at hand, by its index among those of its kind. A parameter is an
/// `Attr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Operand(u16),
    Result(u16),
    Attr(u16),
    Region(u16),
    Argument(u16),
    Successor(u16),
    Derived(u16),
}

impl Field {
    pub const fn index(self) -> u16 {
        match self {
            Self::Operand(index)
            | Self::Result(index)
            | Self::Attr(index)
            | Self::Region(index)
            | Self::Argument(index)
            | Self::Successor(index)
            | Self::Derived(index) => index,
        }
    }
}

/// A field that stands for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub name: Text,
    pub arity: Arity,
    /// What each value meets. An `Equals` that gives a list is met entry by entry, and in length.
    pub pattern: &'static Pattern,
    /// The constraint as written, for messages.
    pub text: Text,
    /// A result's type, or its list of types, from the operands and attributes alone.
    pub inferred: Option<&'static Expr>,
}

impl Group {
    /// What generated tables start from.
    pub const EMPTY: Self = Self {
        name: "",
        arity: Arity::One,
        pattern: &Pattern::Any,
        text: "",
        inferred: None,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arity {
    One,
    Optional,
    List,
    /// A list of lists, whose lengths are in this attribute.
    Nested(u16),
}

/// An op's attribute, or a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttrField {
    pub name: Text,
    /// What is checked whenever the attribute is stored.
    pub sort: Sort,
    /// What the verifier checks beyond the sort.
    pub pattern: &'static Pattern,
    /// The sort and constraint as written, for messages.
    pub text: Text,
    /// Whether the slot may be empty. True of a unit.
    pub optional: bool,
    /// A constant, converted to `sort`. It is stored unless the field is optional.
    pub default: Option<&'static Expr>,
    pub in_dictionary: bool,
}

impl AttrField {
    /// What generated tables start from.
    pub const EMPTY: Self = Self {
        name: "",
        sort: Sort::UNIT,
        pattern: &Pattern::Any,
        text: "",
        optional: false,
        default: None,
        in_dictionary: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Derived {
    pub name: Text,
    pub sort: Sort,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub name: Text,
    pub list: bool,
    pub blocks: BlockCount,
    pub ending: Ending,
    /// Whether a block may end with another terminator than the implicit one.
    pub any_terminator: bool,
    pub graph: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockCount {
    Any,
    One,
    AtMostOne,
    AtLeastOne,
}

/// How the blocks of a region end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    AnyTerminator,
    NoTerminator,
    With(Text),
    /// With this op, which custom syntax leaves out.
    Implicit(Text),
}

/// Arguments of a region's entry block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Argument {
    /// Its `inferred` gives the types with which a builder makes the entry block.
    pub group: Group,
    pub region: u16,
    /// For a list or an optional: a number, or anything whose `len` counts. `None` takes what is
    /// left.
    pub count: Option<&'static Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Successor {
    pub name: Text,
    pub list: bool,
    /// The operand group that is passed to it.
    pub operands: Option<u16>,
}

/// A set of the constants below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Traits(pub u16);

impl Traits {
    pub const TERMINATOR: Self = Self(1);
    pub const ISOLATED: Self = Self(1 << 1);
    pub const SYMBOL: Self = Self(1 << 2);
    pub const SYMBOL_TABLE: Self = Self(1 << 3);
    pub const FUNCTION: Self = Self(1 << 4);
    pub const COMMUTATIVE: Self = Self(1 << 5);
    pub const CONSTANT: Self = Self(1 << 6);
    /// Stores `operandSegmentSizes`. Without it, operand groups of variable length are equally
    /// long.
    pub const OPERAND_SEGMENTS: Self = Self(1 << 7);
    /// Stores `resultSegmentSizes`.
    pub const RESULT_SEGMENTS: Self = Self(1 << 8);
    /// Declares only attributes, and takes any operands, results, regions and successors.
    pub const OPEN: Self = Self(1 << 9);
    /// Constants are not hoisted out of its regions.
    pub const KEEPS_CONSTANTS: Self = Self(1 << 10);
    /// Has a custom form in C++, which the definition lacks.
    pub const CPP_SYNTAX: Self = Self(1 << 14);
    /// The ops in its regions are printed with their prefix, even those of its default dialect.
    pub const KEEPS_PREFIXES: Self = Self(1 << 15);

    #[inline]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub kind: EffectKind,
    pub on: Option<Field>,
    /// The full name of the `resource` that it touches in place of memory.
    pub resource: Option<Text>,
    pub condition: Option<&'static Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EffectKind {
    Read,
    Write,
    Allocate,
    Free,
    Recursive,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// `message` gives a string: the one written, or one made from the condition's text.
    Require {
        condition: &'static Expr,
        message: &'static Expr,
        warning: bool,
        /// Whether the condition is [local](FieldChecks).
        is_local: bool,
        /// The `a` of a condition `a implies b`, if `a` is local and `b` is not.
        local_guard: Option<&'static Expr>,
    },
    Hook(HookIndex),
}
