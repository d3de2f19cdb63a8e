//! A syntax together with the definition that it belongs to.

use opdef_tables::{
    self as tables, Arity, BlockCount, Ending, Field, HookIndex, Inference, Item, Part,
    RegionStyle, Sort, Syntax,
};

use super::{FieldId, SyntaxHook};
use crate::context::{Hook, LinkedField, LinkedSort, OpInfo, ParametricInfo};
use crate::eval::{Code, Test, View};
use crate::{Attr, Context, Dialect, Ir, Type};

/// A [`Syntax`] with its expressions compiled.
pub(crate) struct LinkedSyntax {
    pub(super) inferences: Box<[Code]>,
    pub(super) conditions: Box<[Code]>,
    pub(super) patterns: Box<[Test]>,
    /// For each attribute, the value that need not be printed.
    pub(super) implied: Box<[Option<Attr>]>,
    /// For each attribute that is a list, the sort of its entries.
    pub(super) entry_sorts: Box<[Option<LinkedSort>]>,
    /// Whether its expressions see only attributes and types.
    pub(super) is_local: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub(super) name: &'static str,
    pub(super) syntax: &'static Syntax,
    pub(super) linked: &'a LinkedSyntax,
    pub(super) attrs: &'a [LinkedField],
    /// A type or an attribute counts as an op with nothing in it.
    pub(super) op: &'static tables::Op,
    pub(super) info: Option<&'a OpInfo>,
    pub(super) dialect: &'static Dialect,
}

impl<'a> Plan<'a> {
    /// `None` for an op without a syntax.
    #[inline]
    pub(super) fn of_op(ir: &Ir, info: &'a OpInfo) -> Option<Self> {
        let op = info.tables;
        let attrs = &info.linked(ir).attrs;
        let syntax = op.syntax.as_ref()?;
        let linked = info
            .syntax
            .get_or_init(|| LinkedSyntax::new(ir.context(), syntax, attrs, op));
        Some(Self {
            name: op.name,
            syntax,
            linked,
            attrs,
            op,
            info: Some(info),
            dialect: info.dialect,
        })
    }

    pub(super) fn of_parametric(ir: &Ir, info: &'a ParametricInfo) -> Self {
        let syntax = &info.tables.syntax;
        let attrs = &info.linked(ir).params;
        let op = &tables::Op::EMPTY;
        let linked = info
            .syntax
            .get_or_init(|| LinkedSyntax::new(ir.context(), syntax, attrs, op));
        Self {
            name: info.tables.name,
            syntax,
            linked,
            attrs,
            op,
            info: None,
            dialect: info.dialect,
        }
    }

    /// `None` in a dialect that was loaded at run time.
    pub(super) fn hook(&self, index: HookIndex) -> Option<SyntaxHook> {
        match self.dialect.hook(index)? {
            Hook::OpSyntax(hook) | Hook::ParamSyntax(hook) => Some(hook),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn attr(&self, index: u16) -> &'a LinkedField {
        &self.attrs[usize::from(index)]
    }

    /// The sort of an attribute, or of its entries.
    #[inline]
    pub(super) fn sort(&self, index: u16, entry: bool) -> &'a LinkedSort {
        let of_entries = self.linked.entry_sorts[usize::from(index)]
            .as_ref()
            .filter(|_| entry);
        of_entries.unwrap_or(&self.attr(index).sort)
    }

    /// Whether a string is written as `@name`.
    pub(super) fn is_symbol_name(sort: &LinkedSort) -> bool {
        matches!(sort, LinkedSort::Plain(Sort::SymbolName))
    }

    #[inline]
    pub(super) fn arity(&self, field: Field) -> Arity {
        let listed = |list| if list { Arity::List } else { Arity::One };
        match field {
            Field::Operand(index) => self.op.operands[usize::from(index)].arity,
            Field::Result(index) => self.op.results[usize::from(index)].arity,
            Field::Argument(index) => self.op.arguments[usize::from(index)].group.arity,
            Field::Region(index) => listed(self.op.regions[usize::from(index)].list),
            Field::Successor(index) => listed(self.op.successors[usize::from(index)].list),
            Field::Attr(_) | Field::Derived(_) => Arity::One,
        }
    }

    /// Whether only the types of `field` say how many values it has.
    #[inline]
    pub(super) fn is_counted_by_types(&self, field: Field) -> bool {
        matches!(field, Field::Result(_)) && self.arity(field) != Arity::One
    }

    pub(super) fn field_name(&self, field: Field) -> &'static str {
        match field {
            Field::Operand(index) => self.op.operands[usize::from(index)].name,
            Field::Result(index) => self.op.results[usize::from(index)].name,
            Field::Argument(index) => self.op.arguments[usize::from(index)].group.name,
            Field::Region(index) => self.op.regions[usize::from(index)].name,
            Field::Successor(index) => self.op.successors[usize::from(index)].name,
            Field::Attr(index) => self.attr(index).tables.name,
            Field::Derived(index) => self.op.derived[usize::from(index)].name,
        }
    }

    #[inline]
    pub(super) fn operands(&self) -> impl Iterator<Item = Field> + Clone + use<> {
        (0..self.op.operands.len() as u16).map(Field::Operand)
    }

    #[inline]
    pub(super) fn results(&self) -> impl Iterator<Item = Field> + Clone + use<> {
        (0..self.op.results.len() as u16).map(Field::Result)
    }

    /// The `argument` fields of a region.
    pub(super) fn arguments(&self, region: u16) -> impl Iterator<Item = Field> + Clone + use<> {
        let numbered = (0..).zip(self.op.arguments);
        numbered
            .filter(move |(_, argument)| argument.region == region)
            .map(|(index, _)| Field::Argument(index))
    }

    /// The inferences that give `field`, with their indices.
    #[inline]
    pub(super) fn inferences(
        &self,
        field: Field,
    ) -> impl Iterator<Item = (u16, &'static Inference)> + use<> {
        (0..)
            .zip(self.syntax.inferences)
            .filter(move |(_, inference)| inference.target == field)
    }

    /// Whether reading `{}` gives a region one block.
    pub(super) fn always_has_block(&self, region: u16) -> bool {
        let region = &self.op.regions[usize::from(region)];
        matches!(
            (region.blocks, region.ending),
            (BlockCount::One, _)
                | (_, Ending::Implicit(_))
                | (BlockCount::AtMostOne, Ending::NoTerminator)
        )
    }

    /// The op that reading adds at the end of a region.
    pub(super) fn implicit_terminator(&self, ir: &Ir, region: u16) -> Option<crate::OpKind> {
        let is_implicit = matches!(
            self.op.regions[usize::from(region)].ending,
            Ending::Implicit(_)
        );
        self.info.filter(|_| is_implicit)?.linked(ir).terminators[usize::from(region)]
    }

    /// The parameter of an attribute that is written after it, behind a colon.
    pub(super) fn self_type(&self) -> Option<u16> {
        let is_self_type =
            |param: &LinkedField| param.tables.sort == Sort::Type && param.tables.name == "type";
        self.attrs
            .iter()
            .position(is_self_type)
            .map(|index| index as u16)
    }

    #[track_caller]
    pub(super) fn hook_fields<const N: usize>(&self, parts: &[Part]) -> [FieldId; N] {
        assert!(
            parts.len() == N,
            "this hook of `{}` has {} arguments, not {N}",
            self.name,
            parts.len()
        );
        std::array::from_fn(|index| FieldId(parts[index].field()))
    }

    #[track_caller]
    pub(super) fn field_called(&self, name: &str) -> FieldId {
        let numbered = |count: usize, field: fn(u16) -> Field| (0..count as u16).map(field);
        let mut fields = (numbered(self.attrs.len(), Field::Attr)
            .chain(self.operands())
            .chain(self.results()))
        .chain(numbered(self.op.regions.len(), Field::Region))
        .chain(numbered(self.op.arguments.len(), Field::Argument))
        .chain(numbered(self.op.successors.len(), Field::Successor));
        match fields.find(|&field| self.field_name(field) == name) {
            Some(field) => FieldId(field),
            None => panic!("`{}` has no field `{name}`", self.name),
        }
    }

    /// The index of a field that a hook takes for an attribute.
    #[track_caller]
    pub(super) fn attr_index(&self, field: FieldId) -> u16 {
        match field.0 {
            Field::Attr(index) => index,
            other => self.misused(other, "an attribute"),
        }
    }

    /// What one entry of a field that a hook reads or writes is.
    #[track_caller]
    pub(super) fn item_of(&self, field: FieldId) -> Item {
        match field.0 {
            Field::Operand(index) => Item::Operand(index),
            Field::Argument(index) => Item::Argument(index),
            Field::Successor(index) => Item::Successor(index),
            Field::Region(index) => Item::Region(
                index,
                RegionStyle {
                    terminator: false,
                    empty_block: false,
                },
            ),
            other => self.misused(other, "an operand, an argument, a successor or a region"),
        }
    }

    #[track_caller]
    pub(super) fn misused(&self, field: Field, wanted: &str) -> ! {
        panic!(
            "a hook of `{}` takes `{}` for {wanted}",
            self.name,
            self.field_name(field)
        )
    }
}

impl LinkedSyntax {
    fn new(
        context: &Context,
        syntax: &'static Syntax,
        attrs: &[LinkedField],
        op: &tables::Op,
    ) -> Self {
        let implied = |(slot, attr): (u16, &LinkedField)| {
            let holds_sizes = !attr.tables.optional
                && op.operands.iter().any(|it| it.arity == Arity::Nested(slot));
            attr.default
                .or_else(|| holds_sizes.then(|| context.dense_integers(Type::I32, [])))
        };
        let entry_sort = |attr: &LinkedField| match attr.tables.sort {
            Sort::List(entry) => Some(LinkedSort::new(context, *entry)),
            Sort::Array(scalar) => Some(LinkedSort::new(context, Sort::Number(scalar))),
            _ => None,
        };
        Self {
            inferences: syntax
                .inferences
                .iter()
                .map(|inference| Code::new(context, &inference.value))
                .collect(),
            conditions: syntax
                .conditions
                .iter()
                .map(|condition| Code::new(context, condition))
                .collect(),
            patterns: syntax
                .patterns
                .iter()
                .map(|pattern| Test::new(context, pattern))
                .collect(),
            implied: (0..).zip(attrs).map(implied).collect(),
            entry_sorts: attrs.iter().map(entry_sort).collect(),
            is_local: syntax
                .inferences
                .iter()
                .all(|inference| View::WHOLE.is_local(&inference.value))
                && syntax
                    .conditions
                    .iter()
                    .all(|condition| View::WHOLE.is_local_or_values(condition)),
        }
    }
}

#[inline]
/// What stands for an entry of a list that has no text.
pub(super) fn absent_entry(sort: &LinkedSort) -> Option<Attr> {
    match sort {
        LinkedSort::Number(Type::I1) => Some(Attr::bool(false)),
        LinkedSort::Plain(Sort::Any | Sort::Unit) => Some(Attr::UNIT),
        _ => None,
    }
}

/// What [`tables::Form::Flag`] stands for.
pub(super) fn flag(sort: &LinkedSort) -> Attr {
    if matches!(sort, LinkedSort::Number(_)) {
        Attr::bool(true)
    } else {
        Attr::UNIT
    }
}

/// The enum that an attribute of `sort` holds, directly or in a definition.
pub(super) fn enumeration(ir: &Ir, sort: &LinkedSort) -> Option<&'static tables::Enum> {
    match *sort {
        LinkedSort::Enum(_, cases) => Some(cases),
        LinkedSort::Attribute(def) => match &ir.context().attr_info(def).linked(ir).params[..] {
            [
                LinkedField {
                    sort: LinkedSort::Enum(_, cases),
                    ..
                },
            ] => Some(cases),
            _ => None,
        },
        _ => None,
    }
}
