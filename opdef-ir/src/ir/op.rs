//! What an op is and has, apart from its attributes.

use std::ops::Range;

use opdef_tables::Traits;

use super::{Block, Ir, List, NONE, Op, Region, Side, Value};
use crate::context::{OpInfo, OpKind, OpKindIndex};
use crate::error::{Diagnostic, Error, Position, Result};
use crate::values::{Attr, Location, Type};

impl Ir {
    /// Whether `op` belongs to this `Ir` and is not erased.
    #[inline]
    pub fn contains(&self, op: impl Into<Op>) -> bool {
        let op = op.into();
        self.store
            .ops
            .get(op.index)
            .is_some_and(|data| data.stamp == op.stamp.get())
    }

    /// The kind of `op`, unless its dialect is not registered.
    #[inline]
    #[track_caller]
    pub fn op_kind(&self, op: impl Into<Op>) -> Option<OpKind> {
        let index = self.store.op(op.into()).kind;
        (index != OpKindIndex::UNREGISTERED).then(|| self.context.registry().op_kind(index.0))
    }

    /// The full name of `op`, such as `"toy.load"`.
    #[track_caller]
    pub fn op_name(&self, op: impl Into<Op>) -> &str {
        let op = op.into();
        match self.store.op(op).kind {
            OpKindIndex::UNREGISTERED => self
                .slot(op, 0)
                .and_then(Attr::as_string)
                .map_or("", |it| self.context.text(it)),
            index => self.context.op_info_at(index).tables.name,
        }
    }

    /// Where `op` came from.
    #[inline]
    #[track_caller]
    pub fn location(&self, op: impl Into<Op>) -> Location {
        self.store.op(op.into()).location
    }

    /// The place in a file that the location of `op` names.
    #[track_caller]
    pub fn position(&self, op: impl Into<Op>) -> Option<Position> {
        self.context.position(self.location(op))
    }

    /// An error at `op`, which starts with the op's name.
    #[cold]
    #[track_caller]
    pub fn error(&self, op: impl Into<Op>, message: impl std::fmt::Display) -> Diagnostic {
        let op = op.into();
        Diagnostic::error(format_args!("`{}`: {message}", self.op_name(op))).at(self.position(op))
    }

    /// The same as [`Ir::error`], as a warning.
    #[track_caller]
    pub fn warning(&self, op: impl Into<Op>, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic {
            severity: crate::Severity::Warning,
            ..self.error(op, message)
        }
    }

    /// All the operands of `op`.
    #[inline]
    #[track_caller]
    pub fn operands(&self, op: impl Into<Op>) -> List<Value> {
        self.values(op.into(), Side::Operands).collect()
    }

    /// The number of operands.
    #[inline]
    #[track_caller]
    pub fn operand_count(&self, op: impl Into<Op>) -> usize {
        self.store.op(op.into()).operand_count as usize
    }

    /// The operand at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn operand(&self, op: impl Into<Op>, index: usize) -> Value {
        let data = self.store.op(op.into());
        assert!(
            index < data.operand_count as usize,
            "the op has no operand {index}"
        );
        self.store
            .live_value(self.store.uses[data.operands + index as u32].value)
    }

    /// All the results of `op`.
    #[inline]
    #[track_caller]
    pub fn results(&self, op: impl Into<Op>) -> List<Value> {
        self.values(op.into(), Side::Results).collect()
    }

    /// The number of results.
    #[inline]
    #[track_caller]
    pub fn result_count(&self, op: impl Into<Op>) -> usize {
        self.store.op(op.into()).result_count.into()
    }

    /// The result at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn result(&self, op: impl Into<Op>, index: usize) -> Value {
        let op = op.into();
        let data = self.store.op(op);
        assert!(
            index < data.result_count.into(),
            "the op has no result {index}"
        );
        Value {
            index: data.results + index as u32,
            stamp: op.stamp,
        }
    }

    /// The type of each of `values`.
    #[track_caller]
    pub fn types_of(&self, values: &[Value]) -> List<Type> {
        let mut types = List::new();
        for &value in values {
            types.push(self.type_of(value));
        }
        types
    }

    /// All the regions of `op`.
    #[inline]
    #[track_caller]
    pub fn regions(&self, op: impl Into<Op>) -> List<Region> {
        let op = op.into();
        self.store
            .region_indices(self.store.op(op))
            .map(|index| Region {
                index,
                stamp: op.stamp,
            })
            .collect()
    }

    /// The number of regions.
    #[inline]
    #[track_caller]
    pub fn region_count(&self, op: impl Into<Op>) -> usize {
        self.store.region_indices(self.store.op(op.into())).len()
    }

    /// The region at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn region(&self, op: impl Into<Op>, index: usize) -> Region {
        let op = op.into();
        let Some(index) = self.store.region_indices(self.store.op(op)).nth(index) else {
            panic!("the op has no region {index}")
        };
        Region {
            index,
            stamp: op.stamp,
        }
    }

    /// The blocks that `op` may branch to.
    #[inline]
    #[track_caller]
    pub fn successors(&self, op: impl Into<Op>) -> List<Block> {
        let indices = self.store.successor_indices(self.store.op(op.into()));
        indices
            .iter()
            .filter_map(|&index| self.store.block_at(index as u32))
            .collect()
    }

    /// Whether it has a successor or a region. Few ops do, and passes skip much for the others.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn has_successor_or_region(&self, op: Op) -> bool {
        self.store.op(op).links != NONE
    }

    /// The operands that `op` passes to its successor at `index`, if its definition says which they
    /// are.
    #[track_caller]
    pub fn successor_operands(&self, op: impl Into<Op>, index: usize) -> Option<List<Value>> {
        let op = op.into();
        let range = self.successor_operand_range(op, index)?;
        Some(self.values_in(op, Side::Operands, range).collect())
    }

    /// Where the values of [`Ir::successor_operands`] lie among all the operands of `op`.
    #[track_caller]
    pub fn successor_operand_range(&self, op: impl Into<Op>, index: usize) -> Option<Range<usize>> {
        let op = op.into();
        let declared = self.info(op).tables.successors;
        let field = index.min(declared.len().checked_sub(1)?);
        let group = usize::from(declared[field].operands?);
        match declared[field].list {
            true => self.nested_range(op, group, index - field),
            false => (field == index).then(|| self.group_range(op, Side::Operands, group)),
        }
    }

    /// [`Ir::successor_operands`] for each successor of `op`, in linear time.
    #[track_caller]
    pub fn all_successor_operands(&self, op: impl Into<Op>) -> Vec<Option<List<Value>>> {
        let op = op.into();
        let mut all = Vec::new();
        for (index, field) in self.info(op).tables.successors.iter().enumerate() {
            if !field.list {
                all.push(self.successor_operands(op, index));
            } else if let Some(group) = field.operands {
                let ranges = self.nested_ranges(op, group.into());
                all.extend(ranges.map(|it| Some(self.values_in(op, Side::Operands, it).collect())));
            }
        }
        all.resize(self.store.successor_indices(self.store.op(op)).len(), None);
        all
    }

    /// Whether `op` must be the last of its block.
    #[inline]
    #[track_caller]
    pub fn is_terminator(&self, op: impl Into<Op>) -> bool {
        self.has_trait(op.into(), Traits::TERMINATOR)
    }

    /// Whether the regions of `op` may use no value from outside it.
    #[inline]
    #[track_caller]
    pub fn is_isolated(&self, op: impl Into<Op>) -> bool {
        self.has_trait(op.into(), Traits::ISOLATED)
    }

    /// Whether `op` is declared to be a constant.
    #[inline]
    #[track_caller]
    pub fn is_constant(&self, op: impl Into<Op>) -> bool {
        self.has_trait(op.into(), Traits::CONSTANT)
    }

    /// Whether constants must stay inside `op`: it says so, is isolated, is a symbol table, or is
    /// not registered.
    #[track_caller]
    pub fn keeps_constants(&self, op: impl Into<Op>) -> bool {
        let op = op.into();
        let barriers = Traits::KEEPS_CONSTANTS
            .with(Traits::ISOLATED)
            .with(Traits::SYMBOL_TABLE);
        self.has_trait(op, barriers) || self.op_kind(op).is_none()
    }

    /// The position of the kind of `op` in [`Context::op_kinds`](crate::Context::op_kinds), counted
    /// from 1. It is 0 for an op that is not registered.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn op_kind_index(&self, op: Op) -> usize {
        self.store.op(op).kind.0.into()
    }

    /// Whether the order of the operands of `op` does not matter.
    #[inline]
    #[track_caller]
    pub fn is_commutative(&self, op: impl Into<Op>) -> bool {
        self.has_trait(op.into(), Traits::COMMUTATIVE)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn info(&self, op: Op) -> &OpInfo {
        self.context.op_info_at(self.store.op(op).kind)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn has_trait(&self, op: Op, wanted: Traits) -> bool {
        self.info(op).traits.has(wanted)
    }

    #[cold]
    pub(crate) fn refuse<T>(&self, op: Op, message: impl std::fmt::Display) -> Result<T> {
        Err(Error::from(self.error(op, message)))
    }
}
