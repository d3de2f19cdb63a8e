//! What typed builders call, and the inference of types for them.

use std::cell::Cell;

use opdef_tables::{Arity, Expr, Field};
use smallvec::SmallVec;

use super::create::NewOp;
use super::{At, Edit};
use crate::context::{Definition, Item, LinkedGroup, OpInfo, OpKindIndex, PlainResult};
use crate::error::{Error, Result};
use crate::eval::{Draft, Env, Scratch, This};
use crate::ir::{Block, Ir, List, Op, Region, Value, refuse, type_list};
use crate::values::{Attr, Location, Type};

/// The parts of an op, by declared field.
#[derive(Debug)]
#[doc(hidden)]
pub struct BuilderFields<'a> {
    /// One entry for each group. A list of lists is flat, with its lengths among the `attrs`.
    pub operands: &'a [&'a [Value]],
    /// One entry for each group: its types, or `None` to infer them. What cannot be inferred is
    /// empty.
    pub results: &'a [Option<&'a [Type]>],
    /// By slot. It may end early.
    pub attrs: &'a [Option<Attr>],
    pub successors: &'a [Block],
    /// The number of regions, which start empty.
    pub regions: usize,
    pub location: Option<Location>,
}

impl Ir {
    /// Appends to a region the block that its op's definition declares, with the types of its
    /// arguments inferred.
    ///
    /// # Errors
    ///
    /// If the definition does not give those types.
    #[track_caller]
    pub fn add_entry_block(&mut self, region: Region) -> Result<Block> {
        let (op, position) = self.region_position(region);
        if self.entry_block(region).is_some() {
            return self.refuse(op, "the region already has an entry block");
        }
        let info = self.info(op);
        let linked = info.linked(self);
        let field = position.min(info.tables.regions.len().saturating_sub(1));
        let mut types = List::new();
        let mut scratch = Scratch::default();
        let env = &mut Env::new(self, This::Op(op), &mut scratch);
        for (index, argument) in info
            .tables
            .arguments
            .iter()
            .enumerate()
            .filter(|(_, it)| usize::from(it.region) == field)
        {
            let counted = linked.argument_counts[index]
                .as_ref()
                .map(|count| count.run(env));
            let inferred = linked.arguments[index]
                .inferred
                .as_ref()
                .map(|code| code.run(env));
            let mut known = inferred
                .as_ref()
                .or(counted.as_ref())
                .and_then(|it| it.to_types(self))
                .unwrap_or_default();
            let count = match argument.group.arity {
                Arity::One => 1,
                _ => counted.map_or(known.len(), |counted| counted.count(self)),
            };
            if let [ty] = known[..] {
                known = std::iter::repeat_n(ty, count).collect();
            } else if known.len() != count {
                return self.refuse(
                    op,
                    format_args!(
                        "the type of `{}` cannot be inferred; use `add_block`",
                        argument.group.name
                    ),
                );
            }
            types.extend(known);
        }
        Ok(self.add_block(region, &types))
    }

    /// Makes an op for a typed builder, whose Rust types have made sure of the sorts of its
    /// attributes, and that nothing required is missing.
    #[track_caller]
    pub(crate) fn build(
        &mut self,
        definition: Definition,
        parts: &BuilderFields<'_>,
        at: Option<At>,
    ) -> Result<Op> {
        let kind = match self.context.registry().registered(Item::Op, definition) {
            Ok(number) => OpKindIndex(number),
            Err(error) => return Err(self.at_new_op(error, parts, at)),
        };
        let info = self.context.op_info_at(kind);
        let ty = match (info.linked(self).plain_result, parts.results) {
            (Some(_), &[Some(&[ty])]) => ty,
            (Some(PlainResult::LikeOperand(index)), _) => {
                self.type_of(parts.operands[usize::from(index)][0])
            }
            _ => return self.infer_and_place(kind, parts, at),
        };
        match *parts.operands {
            [&[only]] => Ok(self.place_plain(kind, parts, [only], ty, at)),
            [&[first], &[second]] => Ok(self.place_plain(kind, parts, [first, second], ty, at)),
            _ => self.infer_and_place(kind, parts, at),
        }
    }

    /// The fast path for an op with one result and one or two operands, with every length known to
    /// the compiler.
    #[inline(always)]
    #[track_caller]
    fn place_plain<const N: usize>(
        &mut self,
        kind: OpKindIndex,
        parts: &BuilderFields<'_>,
        operands: [Value; N],
        ty: Type,
        at: Option<At>,
    ) -> Op {
        self.place(
            kind,
            &BuilderFields {
                operands: &[&operands],
                successors: &[],
                regions: 0,
                ..*parts
            },
            &[&[ty]],
            at,
        )
    }

    #[inline(never)]
    #[track_caller]
    pub(crate) fn infer_and_place(
        &mut self,
        kind: OpKindIndex,
        parts: &BuilderFields<'_>,
        at: Option<At>,
    ) -> Result<Op> {
        let positioned = |error| self.at_new_op(error, parts, at);
        let info = self.context.op_info_at(kind);
        let mut inferred = SmallVec::<[List<Type>; 2]>::new();
        for (group, given) in info.linked(self).results.iter().zip(parts.results) {
            if given.is_none() {
                inferred.push(self.infer(info, group, parts).map_err(positioned)?);
            }
        }
        let mut inferred = inferred.iter();
        let results = parts
            .results
            .iter()
            .map(|given| given.or_else(|| inferred.next().map(|types| &types[..])));
        let results: SmallVec<[_; 2]> = results.map(Option::unwrap_or_default).collect();
        self.check_groups(info.tables, parts.operands, &results, parts.attrs)
            .map_err(positioned)?;
        Ok(self.place(kind, parts, &results, at))
    }

    #[inline(always)]
    #[track_caller]
    fn place(
        &mut self,
        kind: OpKindIndex,
        parts: &BuilderFields<'_>,
        results: &[&[Type]],
        at: Option<At>,
    ) -> Op {
        let mut point = None;
        let mut location = Location::UNKNOWN;
        if let Some(at) = at {
            point = Some(self.insertion_point(at));
            location = self.location_at(at);
        }
        let BuilderFields {
            operands,
            attrs: slots,
            successors,
            regions,
            ..
        } = *parts;
        if let Some(given) = parts.location {
            self.context.interners().check_location(given);
            location = given;
        }
        let info = self.context.op_info_at(kind);
        let initial = &info.linked(self).initial_slots;
        let op = self.store.assemble(
            self.context.interners(),
            info,
            initial,
            &NewOp {
                kind,
                location,
                operands,
                results,
                slots,
                successors,
                regions,
            },
        );
        self.report(move |_| Edit::OpCreated { op });
        if let Some(point) = point {
            self.insert_detached(op, point);
        }
        op
    }

    /// Gives `error` the position that the op would have had.
    #[cold]
    fn at_new_op(&self, error: Error, parts: &BuilderFields<'_>, at: Option<At>) -> Error {
        let location = parts.location.or_else(|| Some(self.location_at(at?)));
        error.at(location.and_then(|location| self.context.position(location)))
    }

    #[track_caller]
    fn infer(
        &self,
        info: &OpInfo,
        group: &LinkedGroup,
        parts: &BuilderFields<'_>,
    ) -> Result<List<Type>> {
        if let Some(&Expr::TypeOf(Field::Operand(index))) = group.tables.inferred {
            return Ok(self.types_of(parts.operands[usize::from(index)]));
        }
        let Some(code) = group.inferred.as_ref() else {
            return Ok(List::new());
        };
        let pending = PendingOp {
            ir: self,
            parts,
            operands_read: Cell::new(0),
        };
        let value = code.run(&mut Env::new(
            self,
            This::Draft(info, &pending),
            &mut Scratch::default(),
        ));
        match value
            .to_types(self)
            .filter(|types| !types.is_empty() || group.tables.arity != Arity::One)
        {
            Some(types) => Ok(types),
            None => refuse(
                info.tables.name,
                format_args!(
                    "the type of `{}`, `{}`, cannot be inferred{}",
                    group.tables.name,
                    group.tables.text,
                    pending.describe_operands_read(info)
                ),
            ),
        }
    }
}

/// Shows the evaluator an op that is being built.
struct PendingOp<'a> {
    ir: &'a Ir,
    parts: &'a BuilderFields<'a>,
    /// A bit for each operand group whose types were asked for, to name them if inference fails.
    /// Groups past the 64th share the bits.
    operands_read: Cell<u64>,
}

impl PendingOp<'_> {
    #[cold]
    fn describe_operands_read(&self, info: &OpInfo) -> String {
        let mut described = Vec::new();
        for (index, (group, values)) in info
            .tables
            .operands
            .iter()
            .zip(self.parts.operands)
            .enumerate()
        {
            if self.operands_read.get() & 1u64.rotate_left(index as u32) != 0 {
                let types = type_list(self.ir, &self.ir.types_of(values));
                described.push(format!("`{}` is {types}", group.name));
            }
        }
        match described.is_empty() {
            true => String::new(),
            false => format!(" when {}", described.join(" and ")),
        }
    }
}

impl Draft for PendingOp<'_> {
    fn types(&self, field: Field) -> Option<List<Type>> {
        match field {
            Field::Operand(index) => {
                self.operands_read
                    .update(|read| read | 1u64.rotate_left(index.into()));
                Some(self.ir.types_of(self.parts.operands[usize::from(index)]))
            }
            Field::Result(index) => Some(
                self.parts.results[usize::from(index)]?
                    .iter()
                    .copied()
                    .collect(),
            ),
            _ => None,
        }
    }

    fn count(&self, field: Field) -> usize {
        self.types(field).map_or(0, |types| types.len())
    }

    fn attr(&self, slot: usize) -> Option<Attr> {
        self.parts.attrs.get(slot).copied().flatten()
    }
}
