//! The left side of a rule as a small program, with its types, constants and attributes left open.

use opdef_ir::__private::{CompiledExpr, tables_of_kind};
use opdef_ir::{Context, Dialect, OpKind};
use opdef_tables::{self as tables, Arity, Field, Match, Meaning, OpMatch};

use super::samples::{AttrSample, attr_samples};
use crate::declared::kind_named;
use crate::materialize::ConstantOps;

/// A position in [`Template::values`].
pub(super) type ValueId = usize;

pub(super) struct Template {
    pub(super) values: Vec<TemplateValue>,
    /// Each comes after those whose results it uses, so the root is last.
    pub(super) ops: Vec<TemplateOp>,
    pub(super) attrs: Vec<TemplateAttr>,
    /// Whether a name stands for a list of operands, of any length.
    pub(super) has_open_list: bool,
}

pub(super) struct TemplateValue {
    /// What a message calls it.
    pub(super) name: String,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    /// It may hold anything.
    Input,
    /// `const c`, made with one of these ops.
    Constant(ConstantOps),
    Literal(CompiledExpr, ConstantOps),
    Result,
}

pub(super) struct TemplateOp {
    pub(super) kind: OpKind,
    /// By field.
    pub(super) operands: Vec<Vec<ValueId>>,
    /// One for each field.
    pub(super) results: Vec<ValueId>,
    /// The slots that are varied, each with its position in [`Template::attrs`].
    pub(super) attrs: Vec<(usize, usize)>,
}

pub(super) struct TemplateAttr {
    pub(super) name: String,
    pub(super) samples: Vec<AttrSample>,
    /// Whether the rule is silent on it, and an op may go without it.
    pub(super) is_incidental: bool,
}

/// What a local of the pattern stands for.
#[derive(Clone)]
enum Local {
    Values(Vec<ValueId>),
    Attr(usize),
    Other,
}

impl Template {
    /// The error says why there can be none. A name for a list of operands gets `list_length`
    /// values.
    pub(super) fn new(
        context: &Context,
        dialect: &'static Dialect,
        root: &'static OpMatch,
        list_length: usize,
    ) -> Result<Self, String> {
        let template = Self {
            values: Vec::new(),
            ops: Vec::new(),
            attrs: Vec::new(),
            has_open_list: false,
        };
        let mut builder = TemplateBuilder {
            context,
            dialect,
            template,
            locals: Vec::new(),
            list_length,
        };
        builder.op(root)?;
        Ok(builder.template)
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = ValueId> {
        (0..self.values.len()).filter(|&id| matches!(self.values[id].origin, Origin::Input))
    }

    pub(super) fn constants(&self) -> impl Iterator<Item = ValueId> {
        (0..self.values.len()).filter(|&id| matches!(self.values[id].origin, Origin::Constant(_)))
    }

    pub(super) fn root(&self) -> &TemplateOp {
        self.ops.last().expect("a pattern has a root")
    }
}

struct TemplateBuilder<'c> {
    context: &'c Context,
    dialect: &'static Dialect,
    template: Template,
    locals: Vec<Local>,
    list_length: usize,
}

impl TemplateBuilder<'_> {
    /// Gives the op's results.
    fn op(&mut self, pattern: &'static OpMatch) -> Result<Vec<ValueId>, String> {
        let kind = kind_named(self.context, pattern.name);
        let tables = tables_of_kind(self.context, kind);
        if !tables.regions.is_empty() || !tables.successors.is_empty() {
            return Err(format!("`{}` has regions or successors", tables.name));
        }
        if tables.results.iter().any(|group| group.arity != Arity::One) {
            return Err(format!("`{}` has no fixed number of results", tables.name));
        }
        self.locals.push(Local::Other);
        let results = Vec::from_iter(
            tables
                .results
                .iter()
                .map(|group| self.add_value(group.name, Origin::Result)),
        );
        let mut operands = vec![None; tables.operands.len()];
        let mut attrs = Vec::new();
        for (field, held) in pattern.fields {
            let index = usize::from(field.index());
            match (field, held) {
                (Field::Operand(_), Match::Bind(name))
                    if tables.operands[index].arity == Arity::List =>
                {
                    operands[index] = Some(self.bind_list(name))
                }
                (Field::Operand(_), _) => {
                    operands[index] = Some(self.operand(tables, &tables.operands[index], held)?)
                }
                (Field::Attr(_), Match::Same(local))
                    if let Local::Attr(earlier) = self.locals[usize::from(*local)] =>
                {
                    attrs.push((index, earlier))
                }
                (Field::Attr(_), Match::Bind(name)) => {
                    let attr = self.add_attr(tables, index, (*name).to_owned())?;
                    self.locals.push(Local::Attr(attr));
                    attrs.push((index, attr));
                }
                (Field::Result(_), Match::Bind(_)) => {
                    self.locals.push(Local::Values(vec![results[index]]))
                }
                (_, Match::Bind(_)) => self.locals.push(Local::Other),
                _ => {}
            }
        }
        for (slot, attr) in tables.attrs.iter().enumerate() {
            let is_read = matches!(tables.meaning, Some(Meaning::Formula(formula)) if formula.attrs.contains(&(slot as u16)));
            let is_required = !attr.optional && attr.default.is_none();
            if (is_read || is_required) && attrs.iter().all(|(varied, _)| *varied != slot) {
                let name = format!("{} of {}", attr.name, tables.name);
                let position = self.add_attr(tables, slot, name)?;
                self.template.attrs[position].is_incidental = !is_required;
                attrs.push((slot, position));
            }
        }
        let operands = operands
            .into_iter()
            .zip(tables.operands)
            .map(|(given, group)| match (given, group.arity) {
                (Some(values), _) => values,
                (None, Arity::One) => vec![self.add_value(group.name, Origin::Input)],
                (None, _) => Vec::new(),
            });
        let operands = operands.collect();
        self.template.ops.push(TemplateOp {
            kind,
            operands,
            results: results.clone(),
            attrs,
        });
        Ok(results)
    }

    fn operand(
        &mut self,
        user: &tables::Op,
        group: &tables::Group,
        held: &'static Match,
    ) -> Result<Vec<ValueId>, String> {
        let constant_ops = || {
            let (preferred, _) = user
                .name
                .split_once('.')
                .expect("an op's name has its dialect");
            ConstantOps::new(self.context, &[preferred, self.dialect.name()])
        };
        let value = match *held {
            Match::Any => self.add_value(group.name, Origin::Input),
            Match::Bind(name) => self.bind_value(name, Origin::Input),
            Match::Constant { name, .. } => self.bind_value(name, Origin::Constant(constant_ops())),
            Match::Literal(value) => self.add_value(
                group.name,
                Origin::Literal(CompiledExpr::new(self.context, value), constant_ops()),
            ),
            Match::Op(op, result) => self.op(op)?[usize::from(result)],
            Match::Same(local) => match &self.locals[usize::from(local)] {
                Local::Values(values) => return Ok(values.clone()),
                _ => return Err("it uses a name for two kinds of field".to_owned()),
            },
            Match::List(entries) => {
                let lists: Result<Vec<_>, _> = entries
                    .iter()
                    .map(|entry| self.operand(user, group, entry))
                    .collect();
                return Ok(lists?.concat());
            }
        };
        Ok(vec![value])
    }

    fn bind_list(&mut self, name: &str) -> Vec<ValueId> {
        let names = (0..self.list_length).map(|position| format!("{name}[{position}]"));
        let values = Vec::from_iter(names.map(|name| self.add_value(&name, Origin::Input)));
        self.locals.push(Local::Values(values.clone()));
        self.template.has_open_list = true;
        values
    }

    fn bind_value(&mut self, name: &str, origin: Origin) -> ValueId {
        let value = self.add_value(name, origin);
        self.locals.push(Local::Values(vec![value]));
        value
    }

    fn add_value(&mut self, name: &str, origin: Origin) -> ValueId {
        self.template.values.push(TemplateValue {
            name: name.to_owned(),
            origin,
        });
        self.template.values.len() - 1
    }

    fn add_attr(&mut self, op: &tables::Op, slot: usize, name: String) -> Result<usize, String> {
        let samples = attr_samples(self.context, &op.attrs[slot]);
        if samples.is_empty() {
            return Err(format!(
                "no values are known for the `{}` of `{}`",
                op.attrs[slot].name, op.name
            ));
        }
        self.template.attrs.push(TemplateAttr {
            name,
            samples,
            is_incidental: false,
        });
        Ok(self.template.attrs.len() - 1)
    }
}
