//! Turning the parsed fields of an op into an [`OpState`], in order of declaration.

use opdef_tables::Arity;

use super::SyntaxParser;
use super::parsed::with_key;
use crate::ir::Side;
use crate::{List, OpState, Result};

impl SyntaxParser<'_, '_> {
    /// `stored_segments` has the number of segment sizes that the op stores for its operands and
    /// for its results.
    pub(super) fn fill_op_state(
        &mut self,
        state: &mut OpState,
        stored_segments: [u16; 2],
    ) -> Result<()> {
        self.fill_operands_and_results(state)?;
        for side in [Side::Operands, Side::Results] {
            let sizes = &state.segments[side as usize];
            self.check_arities(side, sizes, stored_segments[side as usize] > 0)?;
            self.check_stated_sizes(side, sizes)?;
        }

        let parsed = &mut *self.parsed;
        if !parsed.successors.is_empty() {
            parsed.successors.sort_by_key(|&(field, _)| field);
            state
                .successors
                .extend(parsed.successors.iter().map(|&(_, block)| block));
        }
        for (index, declared) in (0..).zip(self.schema.op.regions) {
            let mut regions = with_key(&parsed.regions, index);
            if declared.list {
                state.regions.extend(regions.map(Some));
            } else {
                state.regions.push(regions.next());
            }
        }
        // Slots after the last one that is set take no room.
        let last_set = parsed.attrs.iter().rposition(Option::is_some);
        let slot_count = last_set.map_or(0, |last| last + 1);
        state.slots.extend_from_slice(&parsed.attrs[..slot_count]);
        state.attrs.extend_from_slice(&parsed.discardable);
        Ok(())
    }

    /// The segment sizes that the text gives in its dictionary.
    pub(super) fn stated_sizes(&self, side: Side) -> Option<List<usize>> {
        let attr = self.parsed.segment_sizes[side as usize]?;
        let sizes = self
            .parser
            .context()
            .dense_integer_values(attr)
            .into_iter()
            .flatten();
        // A negative size matches nothing.
        Some(
            sizes
                .map(|size| usize::try_from(size).unwrap_or(usize::MAX))
                .collect(),
        )
    }

    fn fill_operands_and_results(&mut self, state: &mut OpState) -> Result<()> {
        let parsed = &*self.parsed;
        for field in self.schema.operands() {
            let before = state.operands.len();
            for (operand, ty) in parsed.operands_of(field).zip(parsed.types_of(field)) {
                state
                    .operands
                    .push(self.parser.resolve_operand(operand, ty)?);
            }
            let size = state.operands.len() - before;
            state.segments[Side::Operands as usize].push(size as u32);
        }
        for field in self.schema.results() {
            let before = state.result_types.len();
            state.result_types.extend(parsed.types_of(field));
            let size = state.result_types.len() - before;
            state.segments[Side::Results as usize].push(size as u32);
        }
        Ok(())
    }

    /// Unless the sizes `are_stored`, all groups of variable length must have the same length.
    fn check_arities(&self, side: Side, sizes: &[u32], are_stored: bool) -> Result<()> {
        let noun = side.noun();
        let mut common_size = None;
        for (group, &size) in side.groups(self.schema.op).iter().zip(sizes) {
            let name = group.name;
            let message = match (group.arity, size) {
                (Arity::One, 1) => continue,
                (Arity::One, 0) => format!("{noun} `{name}` is required"),
                (Arity::One | Arity::Optional, 2..) => {
                    format!("{noun} `{name}` is one value, not {size}")
                }
                _ if are_stored || *common_size.get_or_insert(size) == size => continue,
                _ => format!("its {noun} lists must be equally long"),
            };
            return Err(self.error_at_start(message));
        }
        Ok(())
    }

    fn check_stated_sizes(&self, side: Side, sizes: &[u32]) -> Result<()> {
        let Some(stated) = self.stated_sizes(side) else {
            return Ok(());
        };
        let actual = sizes.iter().map(|&size| size as usize);
        // Sizes for another number of groups are left over from an older definition, and MLIR
        // ignores them too.
        if stated.len() != sizes.len() || stated.into_iter().eq(actual) {
            return Ok(());
        }
        let name = side.sizes_name();
        Err(self.error_at_start(format_args!("`{name}` contradicts the rest of the text")))
    }
}
