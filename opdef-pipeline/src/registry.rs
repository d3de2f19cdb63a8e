//! Passes by name.

use std::fmt::Display;

use indexmap::IndexMap;
use opdef_ir::{Dialect, Error, Result};
use opdef_rewrite::Rule;

use crate::{Pass, builtin, rewriting};

/// The passes that the text of a pipeline may name. A pass takes the place of an earlier one of the
/// same name.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Registry {
    passes: IndexMap<String, Pass>,
}

impl Registry {
    /// One without passes.
    pub fn new() -> Self {
        Self::default()
    }

    /// The passes that work on any dialect. `canonicalize` applies `rules` besides those of the
    /// definitions.
    pub fn builtin(rules: impl IntoIterator<Item = Rule>) -> Self {
        let passes = builtin::passes(rules.into_iter().collect());
        passes.into_iter().fold(Self::new(), Self::pass)
    }

    /// Adds a pass.
    pub fn pass(mut self, pass: Pass) -> Self {
        self.passes.insert(pass.name().to_owned(), pass);
        self
    }

    /// Adds a pass for each named set of rules and each conversion in `dialects`. That of a set has
    /// the set's name, with `-` for `_`, and that of a conversion has `convert-` before it.
    pub fn sets_of(self, dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        let dialects = Vec::from_iter(dialects);
        let sets = dialects.iter().flat_map(|it| it.tables().rewrite_sets);
        let conversions = opdef_rewrite::conversion_passes(dialects.iter().copied()).into_iter();
        let passes = sets
            .map(rewriting::set_pass)
            .chain(conversions.map(crate::conversion::conversion_pass));
        passes.fold(self, Self::pass)
    }

    /// The pass of this name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn find(&self, name: &str) -> Result<&Pass> {
        let pass = self.passes.get(name);
        pass.ok_or_else(|| unknown("pass", name, self.passes().map(Pass::name)))
    }

    /// All the passes, in the order in which their names were first added.
    pub fn passes(&self) -> impl Iterator<Item = &Pass> {
        self.passes.values()
    }
}

/// Says that there is no such thing, and suggests the nearest of `known`.
pub(crate) fn unknown<'a>(
    kind: impl Display,
    name: &str,
    known: impl Iterator<Item = &'a str>,
) -> Error {
    let distances = known.map(|other| (strsim::damerau_levenshtein(name, other), other));
    let nearest = distances
        .min()
        .filter(|&(distance, _)| distance * 3 <= name.len());
    match nearest {
        Some((_, other)) => Error::new(format_args!(
            "there is no {kind} `{name}`; did you mean `{other}`?"
        )),
        None => Error::new(format_args!("there is no {kind} `{name}`")),
    }
}
