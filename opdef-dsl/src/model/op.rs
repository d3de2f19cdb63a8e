//! An op kind and its fields.

use opdef_tables::{Arity, BlockCount, EffectKind, Field, Traits};

use super::{Expr, FieldHeader, Header, Meaning, Pattern, Rule, Sort, Syntax, Text};

#[derive(Debug)]
pub struct Op {
    pub header: Header,
    pub fields: Fields,
    pub traits: Traits,
    pub default_dialect: Option<Text>,
    /// `None` if the op may do anything.
    pub effects: Option<Vec<Effect>>,
    pub rules: Vec<Rule>,
    /// Text names for results, arguments and entry blocks.
    pub names: Vec<(Field, Expr)>,
    /// `None` if it has only the generic form.
    pub syntax: Option<Syntax>,
    pub meaning: Option<Meaning>,
}

/// The fields of an op by kind. A [`Field`] is an index into one of these lists.
#[derive(Debug, Default)]
pub struct Fields {
    pub operands: Vec<Group>,
    pub results: Vec<Group>,
    /// Without the segment sizes.
    pub attrs: Vec<AttrField>,
    pub regions: Vec<Region>,
    pub arguments: Vec<Argument>,
    pub successors: Vec<Successor>,
    pub derived: Vec<Derived>,
    /// All of them, in order of declaration.
    pub order: Vec<Field>,
}

impl Fields {
    pub fn header(&self, field: Field) -> &FieldHeader {
        let index = usize::from(field.index());
        match field {
            Field::Operand(_) => &self.operands[index].header,
            Field::Result(_) => &self.results[index].header,
            Field::Attr(_) => &self.attrs[index].header,
            Field::Region(_) => &self.regions[index].header,
            Field::Argument(_) => &self.arguments[index].group.header,
            Field::Successor(_) => &self.successors[index].header,
            Field::Derived(_) => &self.derived[index].header,
        }
    }

    /// The field's name in the definition.
    pub fn name(&self, field: Field) -> &str {
        &self.header(field).name
    }

    /// The declaration of a field that stands for values.
    pub fn group(&self, field: Field) -> Option<&Group> {
        let index = usize::from(field.index());
        match field {
            Field::Operand(_) => self.operands.get(index),
            Field::Result(_) => self.results.get(index),
            Field::Argument(_) => Some(&self.arguments.get(index)?.group),
            _ => None,
        }
    }
}

/// A field that stands for values.
#[derive(Debug)]
pub struct Group {
    pub header: FieldHeader,
    pub arity: Arity,
    /// What each value meets. An `Equals` that gives a list is met entry by entry, and in length.
    pub pattern: Pattern,
    /// The constraint as written.
    pub text: Text,
    /// Its type, or its list of types, from what is known before the op exists.
    pub inferred: Option<Expr>,
}

/// An op's attribute, a parameter or a column.
#[derive(Clone, Debug)]
pub struct AttrField {
    pub header: FieldHeader,
    /// What is checked whenever the attribute is stored.
    pub sort: Sort,
    /// What the verifier checks beyond the sort.
    pub pattern: Pattern,
    /// The sort and the constraint as written.
    pub text: Text,
    /// Whether the slot may be empty. True of a unit.
    pub optional: bool,
    /// It is stored unless the field is optional.
    pub default: Option<DefaultValue>,
    pub in_dictionary: bool,
}

impl AttrField {
    /// Whether a value must be given.
    pub fn is_required(&self) -> bool {
        !self.optional && self.default.is_none()
    }
}

#[derive(Clone, Debug)]
pub struct DefaultValue {
    /// A constant that suits the field's sort.
    pub value: Expr,
    /// As written.
    pub text: String,
}

#[derive(Debug)]
pub struct Derived {
    pub header: FieldHeader,
    pub sort: Sort,
    pub value: Expr,
    /// The value as written.
    pub text: String,
}

#[derive(Debug)]
pub struct Region {
    pub header: FieldHeader,
    pub list: bool,
    pub blocks: BlockCount,
    pub ending: Ending,
    /// Whether a block may end with another terminator than the implicit one.
    pub any_terminator: bool,
    pub graph: bool,
}

/// How the blocks of a region end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    AnyTerminator,
    NoTerminator,
    With(Text),
    /// With this op, which custom syntax leaves out.
    Implicit(Text),
}

/// Arguments of a region's entry block.
#[derive(Debug)]
pub struct Argument {
    pub group: Group,
    pub region: u16,
    /// For a list or an optional: a number, or a list to be as long as. `None` takes what is left.
    pub count: Option<Expr>,
}

#[derive(Debug)]
pub struct Successor {
    pub header: FieldHeader,
    pub list: bool,
    /// The operand group that is passed to it.
    pub operands: Option<u16>,
}

#[derive(Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub on: Option<Field>,
    /// The full name of the `resource` that it touches in place of memory.
    pub resource: Option<Text>,
    pub condition: Option<Expr>,
}
