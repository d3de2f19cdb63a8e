//! A dialect and its items other than ops.

use crate::{
    AttrField, Class, Conversion, Element, Expr, Form, Op, Pattern, Rewrite, RewriteSet, Rule,
    Sort, Syntax, Text,
};

/// Everything that one dialect defines. All names in it are full names, but for fields and cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dialect {
    pub name: Text,
    /// The dialects that must be registered with it.
    pub uses: &'static [Text],
    pub ops: &'static [Op],
    pub types: &'static [Parametric],
    pub attributes: &'static [Parametric],
    pub enums: &'static [Enum],
    pub constraints: &'static [Constraint],
    pub functions: &'static [Function],
    pub interfaces: &'static [Interface],
    pub implementations: &'static [Implementation],
    pub annotations: &'static [Annotation],
    pub entries: &'static [Entry],
    pub rewrites: &'static [Rewrite],
    pub rewrite_sets: &'static [RewriteSet],
    pub conversions: &'static [Conversion],
    /// Whether an attribute with this dialect's prefix must be one of `annotations`.
    pub closed_annotations: bool,
    /// Whether it is only a warning to put an annotation for ops in a signature, or the reverse.
    pub lenient_placement: bool,
    /// Whether a type with this dialect's prefix that is none of `types` is kept as text.
    pub open_types: bool,
    /// The same for attributes.
    pub open_attributes: bool,
    /// What a [`HookIndex`] counts in.
    pub hooks: &'static [Hook],
}

impl Dialect {
    pub const EMPTY: Self = Self {
        name: "",
        uses: &[],
        ops: &[],
        types: &[],
        attributes: &[],
        enums: &[],
        constraints: &[],
        functions: &[],
        interfaces: &[],
        implementations: &[],
        annotations: &[],
        entries: &[],
        rewrites: &[],
        rewrite_sets: &[],
        conversions: &[],
        closed_annotations: false,
        lenient_placement: false,
        open_types: false,
        open_attributes: false,
        hooks: &[],
    };
}

/// The definition of a type or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parametric {
    pub name: Text,
    pub params: &'static [AttrField],
    /// Whether the first parameter, when set, names a body that belongs to one `Ir`.
    pub identified: bool,
    pub rules: &'static [Rule],
    pub alias: Option<&'static Expr>,
    pub syntax: Syntax,
}

impl Parametric {
    /// The parameter that holds its body, if that is kept as text.
    pub const fn verbatim_param(&self) -> Option<u16> {
        match *self.syntax.elements {
            [Element::Attr(index, Form::Verbatim)] => Some(index),
            _ => None,
        }
    }

    /// The enum that an attribute of this definition wraps, if that is all it holds.
    pub const fn wrapped_enum(&self) -> Option<Text> {
        match self.params {
            [
                AttrField {
                    sort: Sort::Enum(name),
                    optional: false,
                    ..
                },
            ] => Some(name),
            _ => None,
        }
    }
}

/// An enum or a set of flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Enum {
    pub name: Text,
    /// The width of the signless integer that stores it.
    pub width: u32,
    /// What joins flags in text. An enum has none.
    pub separator: Option<Text>,
    pub cases: &'static [(Text, i64)],
}

/// A named constraint without parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub name: Text,
    pub pattern: Pattern,
}

/// A named expression, whose parameters are its first locals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    pub name: Text,
    pub body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interface {
    pub name: Text,
    pub members: &'static [Text],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Implementation {
    pub interface: Text,
    pub target: Target,
    /// One for each member of the interface, over the target's fields.
    pub members: &'static [Expr],
}

/// What implements an interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Op(Text),
    Type(Text),
    Attribute(Text),
    Class(Class),
}

/// An attribute declared for other ops.
///
/// In `rules`, the locals 0 to 3 are the value, the op, the position and whether that is a
/// result's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Annotation {
    /// Its name is the annotation's name in text.
    pub field: AttrField,
    pub place: Place,
    pub subject: Pattern,
    pub subject_text: Text,
    /// Whether a wrong value or subject is only a warning.
    pub lenient: bool,
    pub rules: &'static [Rule],
    /// If it is a list of [`Entry`]s: the keys under which each has its dialect, its keyword and
    /// its arguments.
    pub entry_keys: Option<&'static [Text; 3]>,
}

/// A kind of entry that a dialect adds to an annotation, its own or another's.
///
/// In `rules`, local 0 is the op, and the parameters follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// Its dialect, a dot and its keyword.
    pub name: Text,
    /// The annotation's name in text.
    pub annotation: Text,
    pub subject: Pattern,
    pub subject_text: Text,
    pub params: &'static [AttrField],
    pub rules: &'static [Rule],
}

/// Where on its subject an annotation sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Op,
    Argument,
    Result,
    ArgumentOrResult,
    OpOrArgument,
}

impl Place {
    /// What a definition has between `on` and the constraint on the op.
    pub const fn words(self) -> Text {
        match self {
            Self::Op => "",
            Self::Argument => "argument of ",
            Self::Result => "result of ",
            Self::ArgumentOrResult => "argument or result of ",
            Self::OpOrArgument => "op or argument of ",
        }
    }
}

/// A position in [`Dialect::hooks`].
pub type HookIndex = u16;

/// A Rust function, or a pair of them, that the definitions name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hook {
    pub name: Text,
    pub kind: HookKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HookKind {
    VerifyOp,
    VerifyType,
    VerifyAttribute,
    OpSyntax,
    /// The syntax of a type or an attribute.
    ParamSyntax,
    /// What an [`Expr::Hook`] calls, with this many arguments.
    Function(usize),
    /// What runs an op in the interpreter.
    Meaning,
    /// The right side of a rule.
    Rewrite,
    /// The right side of a rule in a conversion.
    Conversion,
}
