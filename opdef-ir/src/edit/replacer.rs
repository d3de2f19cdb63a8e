//! Replacing types and attributes wherever they occur: in one another, and in ops.

use std::fmt;

use opdef_tables::Arity;
use rustc_hash::FxHashMap;

use crate::context::LinkedField;
use crate::error::Result;
use crate::ir::{Ir, Op, Value, wrong_sort};
use crate::stack::recurse;
use crate::values::{Attr, AttrKind, Location, NamedAttr, Type};

type Rule<'a> = dyn FnMut(&Ir, Attr) -> Result<Attr> + 'a;

/// Applies a function to a type or an attribute and to all that is inside it.
///
/// Parts come first, so the function sees each whole with its parts already replaced. What it
/// returns is final. It is called once for each type or attribute, however often that occurs, and a
/// replacer remembers the answers.
///
/// A number or dense elements keep their type, except in a `constant` op or a dialect's attribute
/// whose own type changes. There they are converted, if their new type holds the same kind of
/// number. The bodies of identified types are left alone. A distinct attribute whose content
/// changes becomes one new distinct attribute.
///
/// ```
/// use opdef_ir::{Context, Ir, Replacer, Type};
///
/// let ir = &mut Ir::new(&Context::builder().build()?);
/// let old = ir.parse_type("(index) -> tensor<2xindex>")?;
/// let mut replacer = Replacer::of_types(|_, ty| Ok(if ty == Type::INDEX { Type::I64 } else { ty }));
/// let new = replacer.replace_type(ir, old)?;
/// assert_eq!(ir.display(new).to_string(), "(i64) -> tensor<2xi64>");
/// # Ok::<(), opdef_ir::Error>(())
/// ```
pub struct Replacer<'a> {
    rule: Box<Rule<'a>>,
    answers: FxHashMap<Attr, Attr>,
}

/// An edit that has been checked and is yet to be made.
pub(super) enum Change {
    Type(Value, Type),
    Location(Op, Location),
    ArgumentLocation(Value, Location),
    Slot(Op, usize, Attr),
    Discardable(Op, NamedAttr),
    Properties(Op, Attr),
}

impl<'a> Replacer<'a> {
    /// One that replaces types. `rule` returns its argument to keep it.
    pub fn of_types(mut rule: impl FnMut(&Ir, Type) -> Result<Type> + 'a) -> Self {
        Self::of_attrs(move |ir, attr| match attr.as_type() {
            Some(ty) => rule(ir, ty).map(Attr::from),
            None => Ok(attr),
        })
    }

    /// One that replaces attributes, which include locations and types. `rule` returns its argument
    /// to keep it.
    pub fn of_attrs(rule: impl FnMut(&Ir, Attr) -> Result<Attr> + 'a) -> Self {
        Self {
            rule: Box::new(rule),
            answers: FxHashMap::default(),
        }
    }

    /// What `attr` becomes.
    ///
    /// # Errors
    ///
    /// If the rule fails, or if a type or an attribute does not admit its new parts.
    pub fn replace_attr(&mut self, ir: &Ir, attr: Attr) -> Result<Attr> {
        if let Some(&answer) = self.answers.get(&attr) {
            return Ok(answer);
        }
        let old_parts = ir.context.parts(attr);
        let mut parts = old_parts.clone();
        for part in parts.iter_mut().flatten() {
            *part = recurse(|| self.replace_attr(ir, *part))?;
        }
        // The numbers in an attribute that has a type, such as the parts of a complex number, are
        // of that type.
        if let AttrKind::Dialect { def, .. } = ir.context.attr_kind(attr)
            && self.changes_type(ir, ir.context.attr_type(attr))?
        {
            let fields = &ir.context.attr_info(def).linked(ir).params;
            for (part, field) in parts.iter_mut().zip(fields) {
                if let Some(part) = part {
                    *part = self.retyped_field(ir, field, *part)?;
                }
            }
        }
        let rebuilt = match parts == old_parts {
            true => attr,
            false => ir.with_parts(attr, &parts)?,
        };
        let answer = (self.rule)(ir, rebuilt)?;
        ir.context.interners().check_attr(answer);
        self.answers.insert(attr, answer);
        Ok(answer)
    }

    /// What `ty` becomes.
    ///
    /// # Errors
    ///
    /// As for [`Self::replace_attr`], or if that is no type.
    pub fn replace_type(&mut self, ir: &Ir, ty: Type) -> Result<Type> {
        ir.expect_type(self.replace_attr(ir, ty.into())?)
    }

    /// Replaces the attributes and locations of `root` and the ops inside it, and the types of the
    /// values that they define. Segment sizes stay.
    ///
    /// # Errors
    ///
    /// As for [`Self::replace_attr`], if a constant does not fit its new type, or if an op's
    /// attribute gets the wrong sort. Then nothing changes.
    #[track_caller]
    pub fn replace_in(&mut self, ir: &mut Ir, root: impl Into<Op>) -> Result<()> {
        let mut changes = Vec::new();
        for op in ir.walk(root) {
            self.plan_op(ir, op, &mut changes)
                .map_err(|error| error.at(ir.position(op)))?;
        }
        ir.apply_changes(changes)
    }

    fn plan_op(&mut self, ir: &Ir, op: Op, changes: &mut Vec<Change>) -> Result<()> {
        self.plan_attrs(ir, op, changes)?;
        let location = self.changed_location(ir, ir.location(op))?;
        changes.extend(location.map(|new| Change::Location(op, new)));

        let mut values = ir.results(op);
        for block in ir.regions(op).into_iter().flat_map(|it| ir.blocks(it)) {
            for argument in ir.arguments(block) {
                let location = self.changed_location(ir, ir.value_location(argument))?;
                changes.extend(location.map(|new| Change::ArgumentLocation(argument, new)));
                values.push(argument);
            }
        }
        for value in values {
            let ty = self.replace_type(ir, ir.type_of(value))?;
            if ty != ir.type_of(value) {
                changes.push(Change::Type(value, ty));
            }
        }
        Ok(())
    }

    pub(super) fn plan_attrs(&mut self, ir: &Ir, op: Op, changes: &mut Vec<Change>) -> Result<()> {
        let info = ir.info(op);
        let constant_type =
            (ir.is_constant(op) && ir.result_count(op) == 1).then(|| ir.type_of(ir.result(op, 0)));
        let retypes_numbers = self.changes_type(ir, constant_type)?;
        for (slot, field) in info.linked(ir).attrs.iter().enumerate() {
            let mut groups = info.tables.operands.iter();
            let holds_lengths = groups.any(|group| group.arity == Arity::Nested(slot as u16));
            let Some(old) = ir.slot(op, slot).filter(|_| !holds_lengths) else {
                continue;
            };
            let mut new = self.replace_attr(ir, old)?;
            if retypes_numbers {
                new = self.retyped_field(ir, field, new)?;
            }
            if new != old {
                if !field.sort.admits(&ir.context, new) {
                    return Err(wrong_sort(ir, info.tables.name, field, new));
                }
                changes.push(Change::Slot(op, slot, new));
            }
        }
        for NamedAttr { name, value } in ir.discardable_attrs(op) {
            let new = self.changed(ir, value)?;
            changes.extend(new.map(|value| Change::Discardable(op, NamedAttr { name, value })));
        }
        if let Some(properties) = ir.unregistered_properties(op) {
            let new = self.changed(ir, properties)?;
            changes.extend(new.map(|new| Change::Properties(op, new)));
        }
        Ok(())
    }

    fn changes_type(&mut self, ir: &Ir, ty: Option<Type>) -> Result<bool> {
        ty.map_or(Ok(false), |ty| Ok(self.replace_type(ir, ty)? != ty))
    }

    /// `value` with the types of its numbers replaced, unless the sort of `field` fixes those.
    fn retyped_field(&mut self, ir: &Ir, field: &LinkedField, value: Attr) -> Result<Attr> {
        let new = self.retyped_numbers(ir, value)?;
        Ok(match field.sort.admits(&ir.context, new) {
            true => new,
            false => value,
        })
    }

    fn retyped_numbers(&mut self, ir: &Ir, attr: Attr) -> Result<Attr> {
        if let AttrKind::Array(elements) = ir.context.attr_kind(attr) {
            let elements = elements
                .iter()
                .map(|&it| recurse(|| self.retyped_numbers(ir, it)));
            return Ok(ir
                .context
                .array_attr(&elements.collect::<Result<Vec<_>>>()?));
        }
        let Some(old) = ir.context.attr_type(attr) else {
            return Ok(attr);
        };
        match self.replace_type(ir, old)? {
            new if new == old => Ok(attr),
            new => Ok(ir.with_type(attr, new)?.unwrap_or(attr)),
        }
    }

    fn changed(&mut self, ir: &Ir, old: Attr) -> Result<Option<Attr>> {
        Ok(Some(self.replace_attr(ir, old)?).filter(|&new| new != old))
    }

    fn changed_location(&mut self, ir: &Ir, old: Location) -> Result<Option<Location>> {
        let new = self.changed(ir, old.into())?;
        new.map(|new| ir.expect_location(new)).transpose()
    }
}

impl Ir {
    pub(super) fn apply_changes(&mut self, changes: Vec<Change>) -> Result<()> {
        for change in changes {
            match change {
                Change::Type(value, ty) => self.set_type(value, ty),
                Change::Location(op, location) => self.set_location(op, location),
                Change::ArgumentLocation(value, new) => self.set_value_location(value, new),
                Change::Slot(op, slot, value) => self.set_slot(op, slot, Some(value)),
                Change::Discardable(op, attr) => self.set_attr(op, attr.name, attr.value)?,
                Change::Properties(op, value) => self.replace_properties(op, value),
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Replacer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replacer").finish_non_exhaustive()
    }
}
