//! The cases of an enum, or the flags, that a number stands for.

use opdef_tables::{Enum, Text};

/// What is asked of an enum's table. Only the low bits of a value count, as many as it stores.
pub(crate) trait Cases {
    /// Whether `value` is a case, or is made of the flags' bits.
    fn admits(&self, value: i64) -> bool;

    /// The names that spell `value`: its case, or its flags with those of several bits first.
    fn names(&self, value: i64) -> impl Iterator<Item = Text>;

    /// The names of `value`, between separators.
    fn text(&self, value: i64) -> String;
}

impl Cases for Enum {
    fn admits(&self, value: i64) -> bool {
        let value = stored_bits(self, value);
        let mut cases = self.cases.iter().map(|&(_, case)| stored_bits(self, case));
        match self.separator {
            None => cases.any(|case| case == value),
            Some(_) => value & !cases.fold(0, |all, case| all | case) == 0,
        }
    }

    fn names(&self, value: i64) -> impl Iterator<Item = Text> {
        let is_flags = self.separator.is_some();
        let cases = self
            .cases
            .iter()
            .map(|&(name, case)| (name, stored_bits(self, case)));
        let is_group = move |&(_, case): &(Text, u64)| is_flags && case.count_ones() > 1;
        let groups = cases.clone().rev().filter(is_group);
        let singles = cases.filter(move |case| !is_group(case));

        // `None` once all the bits are named.
        let mut unnamed = Some(stored_bits(self, value));
        groups.chain(singles).filter_map(move |(name, case)| {
            let rest = unnamed?;
            let fits = rest == case || (is_flags && case != 0 && rest & case == case);
            if fits {
                unnamed = Some(rest & !case).filter(|&rest| rest != 0);
            }
            fits.then_some(name)
        })
    }

    fn text(&self, value: i64) -> String {
        Vec::from_iter(self.names(value)).join(self.separator.unwrap_or_default())
    }
}

fn stored_bits(enumeration: &Enum, value: i64) -> u64 {
    debug_assert!((1..=64).contains(&enumeration.width));
    value.cast_unsigned() & (u64::MAX >> (64 - enumeration.width))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FLAGS: Enum = Enum {
        name: "t.Flags",
        width: 8,
        separator: Some("|"),
        cases: &[("none", 0), ("a", 1), ("b", 2), ("ab", 3), ("top", 0x80)],
    };

    #[test]
    fn a_group_is_named_before_its_parts() {
        assert_eq!(
            [0, 1, 3, -125].map(|value| FLAGS.text(value)),
            ["none", "a", "ab", "ab|top"]
        );
        assert!(FLAGS.admits(-128) && !FLAGS.admits(4));
    }
}
