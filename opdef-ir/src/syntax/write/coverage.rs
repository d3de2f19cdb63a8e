//! Checking that the printed text covers every field: that parsing it would restore them all.
//!
//! A field is covered if it is printed, or if the parser would infer the value that it has. This
//! mirrors the parser's `infer` module, so the two must change together.

use opdef_tables::{Element, Field, Part};
use smallvec::SmallVec;

use super::{SyntaxPrinter, require};
use crate::eval::{This, Val};
use crate::syntax::Printed;
use crate::syntax::part_set::attr_part;

impl SyntaxPrinter<'_, '_> {
    /// Fails if a field is neither printed, nor empty, nor inferred.
    pub(super) fn check_coverage(&self) -> Printed {
        let schema = self.schema;
        let covered = &self.state.covered;
        for index in 0..schema.attrs.len() as u16 {
            require(covered.contains(attr_part(index)) || self.is_implied(index))?;
        }
        let This::Op(op) = self.subject else {
            return Ok(());
        };
        require(self.state.has_dictionary || self.printer.ir().discardable_attrs(op).is_empty())?;

        let regions = (0..schema.op.regions.len() as u16).map(Field::Region);
        let successors = (0..schema.op.successors.len() as u16).map(Field::Successor);
        let mut fields = schema.operands().chain(regions).chain(successors);
        require(
            fields.all(|field| covered.contains(Part::Itself(field)) || !self.is_present(field)),
        )?;

        let targets = self
            .state
            .givens
            .iter()
            .map(|&index| schema.inference_target(index));
        let given_attrs = targets.filter(|target| matches!(target, Field::Attr(_)));
        let mut inferable = schema.operands().chain(schema.results()).chain(given_attrs);
        require(inferable.all(|field| self.is_determined(field)))
    }

    /// Whether a parser that has come this far would find the types of `field`, or the attribute.
    #[inline]
    pub(super) fn is_determined(&self, field: Field) -> bool {
        self.state.covered.contains(Part::Types(field))
            || self.is_inferred(field, &mut SmallVec::new())
    }

    /// Whether a `given` holds.
    pub(super) fn holds(&self, given: &Element) -> bool {
        let ir = self.printer.ir();
        match *given {
            Element::Given(index) => self.agrees(index) == Some(true),
            Element::Holds {
                condition,
                per_entry,
            } => {
                let answer = self.evaluate(&self.schema.linked.conditions[usize::from(condition)]);
                match self.state.entry.filter(|_| per_entry) {
                    Some(entry) => answer
                        .items(ir)
                        .get(entry)
                        .is_some_and(|answer| answer.is_true(ir)),
                    None => answer.is_true(ir),
                }
            }
            _ => true,
        }
    }

    /// Records that the text asks for the inference `index`.
    pub(super) fn cover_given(&mut self, index: u16) {
        match self.schema.inference_target(index) {
            field @ Field::Attr(_) => self.cover(Part::Itself(field)),
            field if self.state.entry.is_some() => self.cover(Part::Types(field)),
            _ => {}
        }
        if self.state.entry.is_none() {
            self.state.givens.push(index);
        }
    }

    /// Takes the same steps as the parser's inference. `in_progress` holds the fields that depend
    /// on this one.
    fn is_inferred(&self, field: Field, in_progress: &mut SmallVec<[Field; 8]>) -> bool {
        let is_attr = matches!(field, Field::Attr(_));
        let is_empty = !is_attr && self.whole_range(field).is_empty();
        let is_counted_by_types = self.schema.is_counted_by_types(field);
        let needs_no_types = is_empty && !is_counted_by_types;
        if needs_no_types || self.state.covered.contains(Part::Types(field)) {
            return true;
        }
        if in_progress.contains(&field) {
            return false;
        }
        let mut may_be_absent = is_attr || is_empty;
        in_progress.push(field);
        let answer = self
            .schema
            .inferences(field)
            .find_map(|(index, inference)| {
                if inference.given && !self.state.givens.contains(&index) {
                    return None;
                }
                may_be_absent &= !inference.given;
                let mut sources = inference.reads.iter();
                if !sources.all(|&source| self.is_inferred(source, in_progress)) {
                    return None;
                }
                if self.schema.linked.missing_hooks[usize::from(index)].is_some() {
                    Some(false)
                } else if inference.given || inference.certain {
                    Some(true)
                } else {
                    self.agrees(index)
                }
            });
        in_progress.pop();
        answer.unwrap_or(may_be_absent)
    }

    /// Whether an inference gives what is there. `None` if it gives nothing.
    fn agrees(&self, index: u16) -> Option<bool> {
        let ir = self.printer.ir();
        let value = self.evaluate(&self.schema.linked.inferences[usize::from(index)]);
        let field = self.schema.inference_target(index);
        if let Field::Attr(attr) = field {
            let in_each = self.state.entry.is_some();
            let given = value.to_attr(ir, self.schema.sort(attr, in_each));
            let actual = self.current(attr);
            let default = self.schema.attr(attr).default;
            // Inside `each`, an attribute is absent only where it may be padded.
            return Some(if in_each {
                actual.is_none() || given == actual
            } else {
                given.or(default) == actual.or(default)
            });
        }
        let types = self.types_of_fields(&[field]);
        let is_counted_by_types = self.schema.is_counted_by_types(field);
        match value {
            _ if types.is_empty() && !is_counted_by_types => Some(true),
            Val::Type(ty) => Some(
                types.iter().all(|&actual| actual == ty)
                    && (!is_counted_by_types || types.len() == 1),
            ),
            _ => value
                .to_types(ir)
                .filter(|given| is_counted_by_types || !given.is_empty())
                .map(|given| given == types),
        }
    }
}
