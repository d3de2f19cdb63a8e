//! Reading: text goes into a draft, what it leaves out is inferred, and the draft becomes an op, a type or an attribute.

mod attributes;
mod draft;
mod elements;
mod hooks;
mod infer;
mod regions;

use opdef_tables::{Arity, Field, Part};

use self::draft::Draft;
use super::GENERIC_BODY;
use super::plan::Plan;
use crate::ir::Side;
use crate::text::{Parser, SourceMark};
use crate::{Attr, AttrDef, Error, OpKind, OpState, Result, Type, TypeDef};

/// Reads the custom form of one op, type or attribute. It is what a hook is given, and it acts as a [`Parser`].
///
/// A `parse_*` method fails, with the position, if the text is not what it reads. Any method panics if it is given the
/// wrong kind of field.
pub struct SyntaxParser<'p, 'a> {
    parser: &'p mut Parser<'a>,
    draft: &'p mut Draft,
    plan: Plan<'p>,
    /// The definition, if it is that of an identified type.
    identified: Option<TypeDef>,
    start: SourceMark,
    in_each: bool,
    /// The arguments of the hook that is running.
    hook: &'static [Part],
}

/// Reads what follows the name of an op.
pub(crate) fn parse_op(parser: &mut Parser<'_>, kind: OpKind, state: &mut OpState) -> Result<()> {
    let context = parser.context().clone();
    let info = context.op_info(kind);
    let Some(plan) = Plan::of_op(parser.ir(), info) else {
        return Err(parser.error(format_args!(
            "`{}` has no custom form, so its name must be in quotes",
            info.tables.name
        )));
    };
    let draft = &mut Draft::new(plan);
    let mut reader = SyntaxParser::new(parser, draft, plan);
    reader.run(plan.syntax.elements)?;
    reader.complete()?;
    reader.fill(state, info.segments)
}

/// Reads what follows the name of a type.
pub(crate) fn parse_type_body(parser: &mut Parser<'_>, def: TypeDef) -> Result<Type> {
    let context = parser.context().clone();
    let info = context.type_info(def);
    let plan = Plan::of_parametric(parser.ir(), info);
    let draft = &mut Draft::new(plan);
    let mut reader = SyntaxParser {
        identified: info.tables.identified.then_some(def),
        ..SyntaxParser::new(parser, draft, plan)
    };
    reader.body()?;
    let start = reader.start;
    let named = reader.named_type();
    let made = match named {
        Some(ty) if draft.is_defined || draft.attrs[1..].iter().any(Option::is_some) => parser
            .ir_mut()
            .define_type(ty, &draft.attrs[1..])
            .map(|()| ty),
        _ => parser.ir().dialect_type(def, &draft.attrs),
    };
    parser.locate(start, made)
}

/// Reads what follows the name of an attribute.
pub(crate) fn parse_attr_body(parser: &mut Parser<'_>, def: AttrDef) -> Result<Attr> {
    let context = parser.context().clone();
    let start = parser.mark();
    let self_type = parser.self_type();
    let plan = Plan::of_parametric(parser.ir(), context.attr_info(def));
    let draft = &mut Draft::new(plan);
    SyntaxParser::new(parser, draft, plan).body()?;
    if let Some((index, ty)) = plan.self_type().zip(self_type) {
        draft.attrs[usize::from(index)].get_or_insert(ty.into());
    }
    parser.locate(start, parser.ir().dialect_attr(def, &draft.attrs))
}

impl<'p, 'a> SyntaxParser<'p, 'a> {
    #[inline]
    fn new(parser: &'p mut Parser<'a>, draft: &'p mut Draft, plan: Plan<'p>) -> Self {
        Self {
            start: parser.mark(),
            parser,
            draft,
            plan,
            identified: None,
            in_each: false,
            hook: &[],
        }
    }

    /// An error about the whole of what is being read.
    #[cold]
    fn refuse(&self, message: std::fmt::Arguments<'_>) -> Error {
        self.parser
            .error_at(self.start, format_args!("`{}`: {message}", self.plan.name))
    }

    fn body(&mut self) -> Result<()> {
        if !self.parser.rest().starts_with(GENERIC_BODY.as_bytes()) {
            self.run(self.plan.syntax.elements)?;
            return self.complete();
        }
        self.parser.advance(GENERIC_BODY.len() - 1);
        self.dictionary_entries(&[])?;
        if self.parser.at("{") {
            self.parse_definition(|reader| reader.dictionary_entries(&[]))?;
        }
        self.parser.expect(">")
    }

    /// The identified type that is being read, once its name is known.
    fn named_type(&self) -> Option<Type> {
        Some(self.parser.ir().declare_type(
            self.identified?,
            self.draft.attrs.first().copied()??.as_string()?,
        ))
    }

    fn fill(&mut self, state: &mut OpState, stored_segments: [u16; 2]) -> Result<()> {
        let plan = self.plan;
        for field in plan.operands() {
            let before = state.operands.len();
            for (operand, ty) in self
                .draft
                .operands_of(field)
                .zip(self.draft.types_of(field))
            {
                state
                    .operands
                    .push(self.parser.resolve_operand(operand, ty)?);
            }
            state.segments[0].push((state.operands.len() - before) as u32);
        }
        for field in plan.results() {
            let before = state.result_types.len();
            state.result_types.extend(self.draft.types_of(field));
            state.segments[1].push((state.result_types.len() - before) as u32);
        }
        for side in [Side::Operands, Side::Results] {
            let sizes = &state.segments[side as usize];
            self.check_sizes(side, sizes, stored_segments[side as usize] > 0)?;
            // Sizes for another number of groups are left over from an older definition, and MLIR ignores them too.
            let stated = self
                .stated_sizes(side)
                .filter(|stated| stated.len() == sizes.len());
            if stated
                .is_some_and(|stated| !stated.into_iter().eq(sizes.iter().map(|&it| it as usize)))
            {
                return Err(self.refuse(format_args!(
                    "`{}` contradicts the rest of the text",
                    side.sizes_name()
                )));
            }
        }
        if !self.draft.successors.is_empty() {
            self.draft.successors.sort_by_key(|&(field, _)| field);
            state
                .successors
                .extend(self.draft.successors.iter().map(|&(_, block)| block));
        }
        for (index, region) in (0..).zip(plan.op.regions) {
            let mut read = self
                .draft
                .regions
                .iter()
                .filter(|it| it.0 == index)
                .map(|it| Some(it.1));
            if region.list {
                state.regions.extend(read)
            } else {
                state.regions.push(read.next().flatten())
            }
        }
        let used = self
            .draft
            .attrs
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1);
        state.slots.extend_from_slice(&self.draft.attrs[..used]);
        state.attrs.extend_from_slice(&self.draft.discardable);
        Ok(())
    }

    fn check_sizes(&self, side: Side, sizes: &[u32], stored: bool) -> Result<()> {
        let mut shared = None;
        for (group, &size) in side.groups(self.plan.op).iter().zip(sizes) {
            match (group.arity, size) {
                (Arity::One, 1) => {}
                (Arity::One, 0) => {
                    return Err(self.refuse(format_args!(
                        "{} `{}` is required",
                        side.noun(),
                        group.name
                    )));
                }
                (Arity::One | Arity::Optional, 2..) => {
                    return Err(self.refuse(format_args!(
                        "{} `{}` is one value, not {size}",
                        side.noun(),
                        group.name
                    )));
                }
                _ if stored || *shared.get_or_insert(size) == size => {}
                _ => {
                    return Err(self.refuse(format_args!(
                        "its {} lists must be equally long",
                        side.noun()
                    )));
                }
            }
        }
        Ok(())
    }

    /// The segment sizes in the dictionary.
    fn stated_sizes(&self, side: Side) -> Option<crate::List<usize>> {
        let sizes = self
            .parser
            .context()
            .dense_integer_values(self.draft.segment_sizes[side as usize]?);
        Some(
            sizes
                .into_iter()
                .flatten()
                .map(|size| usize::try_from(size).unwrap_or(usize::MAX))
                .collect(),
        )
    }

    fn field_name(&self, field: Field) -> &'static str {
        self.plan.field_name(field)
    }
}
