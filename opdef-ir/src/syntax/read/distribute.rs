//! Dividing one list in the text, of operands or of types, among the fields that share it.
//!
//! A field whose size is known takes that many entries. The others take equal shares of the rest.

use opdef_tables::{Arity, Field, Part};
use smallvec::SmallVec;

use super::SyntaxParser;
use super::parsed::UNKNOWN_GROUP;
use crate::ir::Side;
use crate::{Result, Type};

/// For each field, its size if that is known.
type Sizes = SmallVec<[Option<usize>; 8]>;

impl SyntaxParser<'_, '_> {
    /// Hands the entries of shared lists to their fields.
    #[inline]
    pub(super) fn distribute_lists(&mut self) -> Result<()> {
        if let [(UNKNOWN_GROUP, _), ..] = self.parsed.operands[..] {
            self.distribute_operands()?;
        }
        while let Some((fields, types)) = self.parsed.undistributed_types.pop() {
            self.distribute_types(fields, &types)?;
        }
        while let Some((field, ty)) = self.parsed.common_types.pop() {
            let count = self.parsed.count_of(Part::Itself(field));
            self.parsed.set_types(field, std::iter::repeat_n(ty, count));
        }
        Ok(())
    }

    fn distribute_operands(&mut self) -> Result<()> {
        let total = self.parsed.operands.len();
        let group_count = self.schema.op.operands.len();
        let sizes_name = Side::Operands.sizes_name();
        let sizes: Sizes = match self.stated_sizes(Side::Operands) {
            Some(stated) if stated.len() == group_count => stated.into_iter().map(Some).collect(),
            Some(_) => {
                return Err(self.error_at_start(format_args!(
                    "`{sizes_name}` must hold {group_count} lengths"
                )));
            }
            None => {
                let fixed_size = |field| (self.schema.arity(field) == Arity::One).then_some(1);
                self.schema.operands().map(fixed_size).collect()
            }
        };

        // An op that stores its sizes need not have equal shares, so they may be assumed only if
        // all are empty.
        let unknown = sizes.iter().filter(|size| size.is_none()).count();
        let stores_sizes = self
            .schema
            .info
            .is_some_and(|info| info.segments[Side::Operands as usize] > 0);
        if stores_sizes && unknown > 1 && total > group_count - unknown {
            return Err(self.error_at_start(format_args!(
                "`{sizes_name}` is needed to tell the operands apart"
            )));
        }

        let share = equal_share(&sizes, total).map_err(|wanted| {
            self.error_at_start(format_args!("takes {wanted} operands, not {total}"))
        })?;
        let mut operands = self.parsed.operands.iter_mut();
        for (group, size) in (0..).zip(sizes) {
            for (operand_group, _) in operands.by_ref().take(size.unwrap_or(share)) {
                *operand_group = group;
            }
        }
        debug_assert!(operands.next().is_none());
        Ok(())
    }

    fn distribute_types(&mut self, fields: &[Field], types: &[Type]) -> Result<()> {
        let total = types.len();
        let stated = self.stated_sizes(Side::Results);
        let size = |&field: &Field| match (field, &stated) {
            (Field::Result(index), Some(stated)) => stated.get(usize::from(index)).copied(),
            _ => self.value_count(field),
        };
        let sizes: Sizes = fields.iter().map(size).collect();
        let share = equal_share(&sizes, total).map_err(|wanted| {
            let quoted = |&field: &Field| format!("`{}`", self.field_name(field));
            let names: Vec<_> = fields.iter().map(quoted).collect();
            let owners = if names.is_empty() {
                String::new()
            } else {
                format!(" for {}", names.join(", "))
            };
            self.error_at_start(format_args!(
                "the number of types{owners} must be {wanted}, not {total}"
            ))
        })?;
        let mut types = types.iter().copied();
        for (&field, size) in fields.iter().zip(sizes) {
            self.parsed
                .set_types(field, types.by_ref().take(size.unwrap_or(share)));
        }
        debug_assert!(types.next().is_none());
        Ok(())
    }
}

/// How many of `total` entries each field of unknown size gets, or else a description of the totals
/// that would do.
fn equal_share(sizes: &[Option<usize>], total: usize) -> Result<usize, String> {
    let fixed = sizes
        .iter()
        .flatten()
        .copied()
        .fold(0, usize::saturating_add);
    let unknown = sizes.iter().filter(|size| size.is_none()).count();
    match (unknown, total.checked_sub(fixed)) {
        (0, Some(0)) => Ok(0),
        (0, _) => Err(fixed.to_string()),
        (_, Some(rest)) if rest.is_multiple_of(unknown) => Ok(rest / unknown),
        (1, _) => Err(format!("at least {fixed}")),
        _ => Err(format!("{fixed} plus a multiple of {unknown}")),
    }
}

#[cfg(test)]
mod tests {
    use super::equal_share;

    #[test]
    fn fields_of_unknown_size_share_the_rest() {
        assert_eq!(equal_share(&[Some(1), None, None], 7), Ok(3));
        assert_eq!(equal_share(&[Some(1), Some(2)], 3), Ok(0));
        assert_eq!(equal_share(&[Some(1), Some(2)], 4).unwrap_err(), "3");
        assert_eq!(equal_share(&[Some(2), None], 1).unwrap_err(), "at least 2");
        assert_eq!(
            equal_share(&[Some(1), None, None], 4).unwrap_err(),
            "1 plus a multiple of 2"
        );
    }
}
