//! Inferring the types and attributes that the text omits.
//!
//! A field is inferred when it is first needed, after the fields that its expression reads. The
//! printer's `coverage` module takes the same steps to learn what it may omit, so the two must
//! change together.

use opdef_tables::{Arity, Expr, Field, Part};
use smallvec::SmallVec;

use super::SyntaxParser;

use crate::Result;
use crate::error;
use crate::eval::{Env, Scratch, This, Val};

use crate::syntax::part_set::attr_part;

impl SyntaxParser<'_, '_> {
    /// Gives every operand and result its type, and applies every `given`.
    pub(super) fn infer_omitted(&mut self) -> Result<()> {
        self.distribute_lists()?;
        for field in self.schema.operands().chain(self.schema.results()) {
            self.require_types(field)?;
        }
        for position in 0..self.parsed.givens.len() {
            let target = self.schema.inference_target(self.parsed.givens[position]);
            if matches!(target, Field::Attr(_)) && !self.infer(target, &mut SmallVec::new())? {
                return Err(self.inference_error(target));
            }
        }
        for group in self.schema.op.operands {
            if let Arity::Nested(sizes) = group.arity {
                let slot = &mut self.parsed.attrs[usize::from(sizes)];
                *slot = slot.or(self.schema.linked.implied[usize::from(sizes)]);
            }
        }
        Ok(())
    }

    /// Makes sure that `field` has a type for each of its values.
    #[inline]
    pub(super) fn require_types(&mut self, field: Field) -> Result<()> {
        if !self.parsed.known.contains(Part::Types(field))
            && !self.infer(field, &mut SmallVec::new())?
        {
            return Err(self.inference_error(field));
        }
        let types = self.parsed.count_of(Part::Types(field));
        match self.value_count(field) {
            Some(values) if values != types => {
                Err(self.error_at_start(type_count_message(self.field_name(field), values, types)))
            }
            _ => Ok(()),
        }
    }

    /// Applies a `given` inside `each`.
    pub(super) fn infer_entry(&mut self, inference: u16) -> Result<()> {
        let value = self.evaluate(inference);
        let ir = self.parser.ir();
        match self.schema.inference_target(inference) {
            Field::Attr(index) => {
                let entry = value.to_attr(ir, self.schema.sort(index, true));
                self.parsed
                    .entries
                    .extend(entry.map(|entry| (index, entry)));
            }
            field => self.parsed.set_types(field, value.to_type(ir)),
        }
        Ok(())
    }

    /// How many values `field` has, or `None` if only its types say.
    #[inline]
    pub(super) fn value_count(&self, field: Field) -> Option<usize> {
        match field {
            Field::Result(_) => (self.schema.arity(field) == Arity::One).then_some(1),
            _ => Some(self.parsed.count_of(Part::Itself(field))),
        }
    }

    /// Tries to infer the attribute `field`, or the types of any other field, and gives whether
    /// that is settled.
    ///
    /// `in_progress` holds the fields that depend on this one. They cannot help, which ends any
    /// cycle.
    fn infer(&mut self, field: Field, in_progress: &mut SmallVec<[Field; 8]>) -> Result<bool> {
        let is_known = match field {
            Field::Attr(index) => {
                self.parsed.attrs[usize::from(index)].is_some()
                    || self.parsed.known.contains(attr_part(index))
            }
            _ => {
                self.parsed.known.contains(Part::Types(field)) || self.value_count(field) == Some(0)
            }
        };
        if is_known || in_progress.contains(&field) {
            return Ok(is_known);
        }
        let mut may_be_absent =
            matches!(field, Field::Attr(_)) || self.schema.is_counted_by_types(field);
        in_progress.push(field);
        'inferences: for (index, inference) in self.schema.inferences(field) {
            if inference.given && !self.parsed.givens.contains(&index) {
                continue;
            }
            may_be_absent &= !inference.given;
            for &source in inference.reads {
                if !self.infer(source, in_progress)? {
                    continue 'inferences;
                }
            }
            if let Some(hook) = self.schema.linked.missing_hooks[usize::from(index)] {
                return Err(self.error_at_start(self.schema.needs_hook(hook)));
            }
            if self.apply(field, &self.evaluate(index)) {
                in_progress.pop();
                return Ok(true);
            }
        }
        in_progress.pop();
        Ok(may_be_absent)
    }

    fn evaluate(&self, inference: u16) -> Val {
        if let Expr::TypeOf(source) = self.schema.syntax.inferences[usize::from(inference)].value
            && self.schema.arity(source) == Arity::One
        {
            // The commonest inference by far.
            return self.parsed.types_of(source).next().into();
        }
        let this = self
            .schema
            .info
            .map_or(This::Params(&self.parsed.attrs), |info| {
                This::Draft(info, self.parsed)
            });
        self.schema.linked.inferences[usize::from(inference)].run(&mut Env::new(
            self.parser.ir(),
            this,
            &mut Scratch::default(),
        ))
    }

    /// Stores an inferred `value`, and gives whether it suits `field`. One type stands for that of
    /// every value.
    fn apply(&mut self, field: Field, value: &Val) -> bool {
        let ir = self.parser.ir();
        if let Field::Attr(index) = field {
            self.parsed.attrs[usize::from(index)] =
                value.to_attr(ir, &self.schema.attr(index).sort);
            self.parsed.known.insert(attr_part(index));
            return true;
        }
        let count = self.value_count(field);
        if let Some(ty) = value.to_type(ir) {
            self.parsed
                .set_types(field, std::iter::repeat_n(ty, count.unwrap_or(1)));
            return true;
        }
        match value.to_types(ir) {
            Some(types) if !types.is_empty() || count.is_none() => {
                self.parsed.set_types(field, types);
                true
            }
            _ => false,
        }
    }
}

pub(super) fn type_count_message(field: &str, values: usize, types: usize) -> String {
    format!(
        "`{field}` has {} and {}",
        error::count(values, "value"),
        error::count(types, "type")
    )
}
