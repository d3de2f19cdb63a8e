//! Working out what the text leaves out. Each thing is inferred when it is first needed.

use opdef_tables::{Arity, Expr, Field, Part};
use smallvec::SmallVec;

use super::SyntaxParser;
use super::draft::ANY_GROUP;
use crate::Result;
use crate::error;
use crate::eval::{Env, Scratch, This, Val};
use crate::ir::Side;
use crate::syntax::parts::attr_part;

impl SyntaxParser<'_, '_> {
    /// Gives every operand and result its type, and applies every `given`.
    pub(super) fn complete(&mut self) -> Result<()> {
        self.share_out()?;
        for field in self.plan.operands().chain(self.plan.results()) {
            self.need_types(field)?;
        }
        for position in 0..self.draft.givens.len() {
            let target =
                self.plan.syntax.inferences[usize::from(self.draft.givens[position])].target;
            if matches!(target, Field::Attr(_)) && !self.infer(target, &mut SmallVec::new())? {
                return Err(self.refuse(format_args!(
                    "`{}` does not follow from this text",
                    self.field_name(target)
                )));
            }
        }
        for group in self.plan.op.operands {
            if let Arity::Nested(sizes) = group.arity {
                let slot = &mut self.draft.attrs[usize::from(sizes)];
                *slot = slot.or(self.plan.linked.implied[usize::from(sizes)]);
            }
        }
        Ok(())
    }

    /// Makes sure that `field` has a type for each of its values.
    #[inline]
    pub(super) fn need_types(&mut self, field: Field) -> Result<()> {
        if !self.draft.known.contains(Part::Types(field))
            && !self.infer(field, &mut SmallVec::new())?
        {
            return Err(self.refuse(format_args!(
                "the type of `{}` does not follow from this text",
                self.field_name(field)
            )));
        }
        let types = self.draft.count_of(Part::Types(field));
        match self.value_count(field) {
            Some(values) if values != types => Err(self.refuse(format_args!(
                "{}",
                type_count_message(self.field_name(field), values, types)
            ))),
            _ => Ok(()),
        }
    }

    /// Hands the entries of shared lists to their fields.
    #[inline]
    pub(super) fn share_out(&mut self) -> Result<()> {
        if self
            .draft
            .operands
            .first()
            .is_some_and(|operand| operand.0 == ANY_GROUP)
        {
            self.share_operands()?;
        }
        while let Some((fields, types)) = self.draft.shared_types.pop() {
            self.share_types(fields, &types)?;
        }
        while let Some((field, ty)) = self.draft.common_types.pop() {
            let count = self.draft.count_of(Part::Itself(field));
            self.draft.set_types(field, std::iter::repeat_n(ty, count));
        }
        Ok(())
    }

    /// Applies a `given` inside `each`.
    pub(super) fn give_entry(&mut self, inference: u16) -> Result<()> {
        let value = self.evaluate(inference);
        let ir = self.parser.ir();
        match self.plan.syntax.inferences[usize::from(inference)].target {
            Field::Attr(index) => self.draft.entries.extend(
                value
                    .to_attr(ir, self.plan.sort(index, true))
                    .map(|it| (index, it)),
            ),
            field => self.draft.set_types(field, value.to_type(ir)),
        }
        Ok(())
    }

    /// `None` if only the types say.
    #[inline]
    fn value_count(&self, field: Field) -> Option<usize> {
        match field {
            Field::Result(_) => (self.plan.arity(field) == Arity::One).then_some(1),
            _ => Some(self.draft.count_of(Part::Itself(field))),
        }
    }

    fn share_operands(&mut self) -> Result<()> {
        let total = self.draft.operands.len();
        let stated = self.stated_sizes(Side::Operands);
        let groups = self.plan.op.operands.len();
        if stated.as_ref().is_some_and(|stated| stated.len() != groups) {
            return Err(self.refuse(format_args!(
                "`{}` must hold {groups} lengths",
                Side::Operands.sizes_name()
            )));
        }
        let counts = self
            .plan
            .operands()
            .enumerate()
            .map(|(index, field)| match &stated {
                Some(stated) => stated.get(index).copied(),
                None => (self.plan.arity(field) == Arity::One).then_some(1),
            });
        let counts: SmallVec<[_; 8]> = counts.collect();
        let open = counts.iter().filter(|count| count.is_none()).count();
        if open > 1
            && total > counts.len() - open
            && self.plan.info.is_some_and(|info| info.segments[0] > 0)
        {
            return Err(self.refuse(format_args!(
                "`{}` is needed to tell the operands apart",
                Side::Operands.sizes_name()
            )));
        }
        let share = equal_share(&counts, total)
            .map_err(|wanted| self.refuse(format_args!("takes {wanted} operands, not {total}")))?;
        let groups = (0..)
            .zip(&counts)
            .flat_map(|(group, count)| std::iter::repeat_n(group, count.unwrap_or(share)));
        self.draft
            .operands
            .iter_mut()
            .zip(groups)
            .for_each(|(operand, group)| operand.0 = group);
        Ok(())
    }

    fn share_types(&mut self, fields: &[Field], mut types: &[crate::Type]) -> Result<()> {
        let stated = self.stated_sizes(Side::Results);
        let count = |&field: &Field| match (field, &stated) {
            (Field::Result(index), Some(stated)) => stated.get(usize::from(index)).copied(),
            _ => self.value_count(field),
        };
        let (counts, total): (SmallVec<[_; 8]>, _) =
            (fields.iter().map(count).collect(), types.len());
        let share = equal_share(&counts, total).map_err(|wanted| {
            let names: Vec<_> = fields
                .iter()
                .map(|&field| format!("`{}`", self.field_name(field)))
                .collect();
            let owners = if names.is_empty() {
                String::new()
            } else {
                format!(" for {}", names.join(", "))
            };
            self.refuse(format_args!(
                "the number of types{owners} must be {wanted}, not {total}"
            ))
        })?;
        for (&field, count) in fields.iter().zip(counts) {
            self.draft.set_types(
                field,
                types
                    .split_off(..count.unwrap_or(share))
                    .unwrap_or_default()
                    .iter()
                    .copied(),
            );
        }
        Ok(())
    }

    /// Whether `field`, or its types, could be found without those in `waiting`.
    fn infer(&mut self, field: Field, waiting: &mut SmallVec<[Field; 8]>) -> Result<bool> {
        let is_known = match field {
            Field::Attr(index) => {
                self.draft.attrs[usize::from(index)].is_some()
                    || self.draft.known.contains(attr_part(index))
            }
            _ => {
                self.draft.known.contains(Part::Types(field)) || self.value_count(field) == Some(0)
            }
        };
        if is_known || waiting.contains(&field) {
            return Ok(is_known);
        }
        let mut may_be_absent =
            matches!(field, Field::Attr(_)) || self.plan.is_counted_by_types(field);
        waiting.push(field);
        'inferences: for (index, inference) in self.plan.inferences(field) {
            if inference.given && !self.draft.givens.contains(&index) {
                continue;
            }
            may_be_absent &= !inference.given;
            for &source in inference.reads {
                if !self.infer(source, waiting)? {
                    continue 'inferences;
                }
            }
            if self.apply(field, &self.evaluate(index)) {
                waiting.pop();
                return Ok(true);
            }
        }
        waiting.pop();
        Ok(may_be_absent)
    }

    fn evaluate(&self, inference: u16) -> Val {
        if let Expr::TypeOf(source) = self.plan.syntax.inferences[usize::from(inference)].value
            && self.plan.arity(source) == Arity::One
        {
            // The commonest inference by far.
            return self.draft.types_of(source).next().into();
        }
        let this = self
            .plan
            .info
            .map_or(This::Params(&self.draft.attrs), |info| {
                This::Draft(info, self.draft)
            });
        self.plan.linked.inferences[usize::from(inference)].run(&mut Env::new(
            self.parser.ir(),
            this,
            &mut Scratch::default(),
        ))
    }

    /// Gives whether `value` suits `field`.
    fn apply(&mut self, field: Field, value: &Val) -> bool {
        let ir = self.parser.ir();
        if let Field::Attr(index) = field {
            self.draft.attrs[usize::from(index)] = value.to_attr(ir, &self.plan.attr(index).sort);
            self.draft.known.insert(attr_part(index));
            return true;
        }
        let count = self.value_count(field);
        if let Some(ty) = value.to_type(ir) {
            self.draft
                .set_types(field, std::iter::repeat_n(ty, count.unwrap_or(1)));
            return true;
        }
        let types = value
            .to_types(ir)
            .filter(|types| !types.is_empty() || count.is_none());
        types
            .map(|types| self.draft.set_types(field, types))
            .is_some()
    }
}

pub(super) fn type_count_message(field: &str, values: usize, types: usize) -> String {
    format!(
        "`{field}` has {} and {}",
        error::count(values, "value"),
        error::count(types, "type")
    )
}

/// How many of `total` things each count that is `None` gets, or else a description of the totals that would do.
fn equal_share(counts: &[Option<usize>], total: usize) -> Result<usize, String> {
    let fixed = counts
        .iter()
        .flatten()
        .fold(0, |sum: usize, &count| sum.saturating_add(count));
    match (
        counts.iter().filter(|count| count.is_none()).count(),
        total.checked_sub(fixed),
    ) {
        (0, Some(0)) => Ok(0),
        (0, _) => Err(fixed.to_string()),
        (open, Some(rest)) if rest.is_multiple_of(open) => Ok(rest / open),
        (1, _) => Err(format!("at least {fixed}")),
        (open, _) => Err(format!("{fixed} plus a multiple of {open}")),
    }
}
