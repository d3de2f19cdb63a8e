//! Finds the conversions that definitions declare.

use std::cmp::Reverse;

use opdef_ir::{Context, Dialect};
use opdef_tables as tables;

use crate::declared::use_depth;

/// How a tool offers a declared conversion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct ConversionPass {
    /// What to give to [`Conversion::named`](super::Conversion::named).
    pub name: &'static str,
    /// Without its dashes: `convert-to-llvm` for `to_llvm`, unless the definition names another
    /// after `as`.
    pub flag: String,
    /// The first line of its docs.
    pub summary: &'static str,
}

/// Each conversion of these dialects once. One that only maps types, or only retypes ops, is there
/// to be joined or included, and is left out.
#[doc(hidden)]
pub fn conversion_passes(
    dialects: impl IntoIterator<Item = &'static Dialect>,
) -> Vec<ConversionPass> {
    let all = Vec::from_iter(
        dialects
            .into_iter()
            .flat_map(|dialect| dialect.tables().conversions),
    );
    let mut passes: Vec<ConversionPass> = Vec::new();
    for part in all.iter().filter(|part| is_pass(part)) {
        if passes.iter().any(|pass| pass.name == part.name) {
            continue;
        }
        let stated = all
            .iter()
            .filter(|each| each.name == part.name)
            .find_map(|each| each.flag);
        let flag = stated.map_or_else(|| format!("convert_{}", part.name), str::to_owned);
        passes.push(ConversionPass {
            name: part.name,
            flag: flag.replace('_', "-"),
            summary: part.summary,
        });
    }
    passes
}

fn is_pass(part: &tables::Conversion) -> bool {
    let states = |wanted| part.treatments.iter().any(|(_, stated)| *stated == wanted);
    let retypes = states(tables::Treatment::Retype) && !part.types.is_empty();
    retypes
        || part.flag.is_some()
        || states(tables::Treatment::Illegal)
        || !part.rules.is_empty()
        || !part.includes.is_empty()
}

/// The parts called `name`, and then those that they include. Among the parts of one name, a
/// dialect's comes before those of the dialects that it uses.
pub(super) fn parts(
    context: &Context,
    name: &str,
) -> Vec<(&'static Dialect, &'static tables::Conversion)> {
    let declaring = context
        .dialects()
        .filter(|dialect| !dialect.tables().conversions.is_empty());
    let mut dialects = Vec::from_iter(declaring);
    dialects.sort_by_cached_key(|dialect| (Reverse(use_depth(context, dialect)), dialect.name()));

    let mut parts = Vec::new();
    let mut names = vec![name];
    let mut next = 0;
    while let Some(&name) = names.get(next) {
        next += 1;
        for &dialect in &dialects {
            for part in dialect
                .tables()
                .conversions
                .iter()
                .filter(|part| part.name == name)
            {
                parts.push((dialect, part));
                for included in part.includes {
                    if !names.contains(included) {
                        names.push(included);
                    }
                }
            }
        }
    }
    parts
}
