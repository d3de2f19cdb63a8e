//! The loop that makes the output pass the checker.
//!
//! The importer does not know every rule of the checker. So each declaration carries fallbacks that
//! say less, and one that is refused gives way to the next, with a comment that says why. What the
//! user wrote for one definition has no fallback: a mistake in it is an error in the overlay.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use opdef_dsl::{Diagnostic, Loader, model};

use crate::output::{LineOwner, Output, Rendered, Source, Stage};
use crate::overlay::{Overlay, WrittenName};
use crate::{Error, Options};

const FILE_NAME: &str = "imported.opdef";

/// Output that has passed.
pub(crate) struct Checked {
    pub(crate) text: String,
    pub(crate) dialect: Arc<model::Dialect>,
    /// A line for each shared part of the overlay that some definitions had to do without.
    pub(crate) warnings: Vec<String>,
}

/// A definition that a shared part of the overlay does not fit.
struct Misfit {
    head: String,
    message: String,
}

struct Checker<'a> {
    output: Output,
    overlay: &'a Overlay,
    misfits: IndexMap<WrittenName, Vec<Misfit>>,
}

pub(crate) fn check(
    output: Output,
    options: &Options<'_>,
    loader: &mut Loader,
) -> Result<Checked, Error> {
    let mut checker = Checker {
        output,
        overlay: &options.overlay,
        misfits: IndexMap::new(),
    };
    loop {
        let rendered = checker.output.render();
        let tested = loader
            .load_text(FILE_NAME, &rendered.text)
            .and_then(|dialect| match (options.test_rules)(&dialect) {
                faults if faults.is_empty() => Ok(dialect),
                faults => Err(loader.error(faults)),
            });
        let error = match tested {
            Ok(dialect) => {
                let warnings = checker.warnings();
                return Ok(Checked {
                    text: rendered.text,
                    dialect,
                    warnings: warnings
                        .map_err(|mistakes| Error::Overlay(loader.error(mistakes)))?,
                });
            }
            Err(error) => error,
        };
        let own = error
            .diagnostics()
            .iter()
            .filter(|it| error.path(it.span).ends_with(FILE_NAME));
        let owned = own.filter_map(|it| Some((rendered.locate(it.span.start)?.0, it)));
        let owned = Vec::from_iter(owned);
        if checker.fall_back(&owned) {
            continue;
        }
        let written = owned
            .iter()
            .filter_map(|(_, it)| checker.in_overlay(&rendered, it));
        let written = Vec::from_iter(written);
        return Err(if written.is_empty() {
            Error::Records(format!(
                "the imported definitions cannot be made to pass:\n{error}"
            ))
        } else {
            Error::Overlay(loader.error(written))
        });
    }
}

impl Checker<'_> {
    /// Acts on the errors that cannot be caused by another. Returns whether anything changed.
    fn fall_back(&mut self, errors: &[(LineOwner, &Diagnostic)]) -> bool {
        // An error in one declaration may cause more in the rest of its item.
        let mut first_errors = BTreeMap::new();
        for &(owner, diagnostic) in errors {
            // The rules of a set do not depend on one another.
            let is_rule = self.output.items[owner.item].stage() == Stage::Rewrite;
            first_errors
                .entry((owner.item, owner.declaration.filter(|_| is_rule)))
                .or_insert((owner, &diagnostic.message));
        }
        // Items are mended in the order in which they depend on one another.
        let stage_of = |item: usize| self.output.items[item].stage();
        let first_stage = first_errors.keys().map(|&(item, _)| stage_of(item)).min();
        first_errors.retain(|&(item, _), _| Some(stage_of(item)) == first_stage);

        let mut changed = false;
        for (owner, message) in first_errors.into_values() {
            let item = &mut self.output.items[owner.item];
            if let Some(Source::Shared(names)) = item.source(owner.declaration) {
                for name in names {
                    self.misfits.entry(name.clone()).or_default().push(Misfit {
                        head: item.title().into(),
                        message: message.clone(),
                    });
                }
            }
            changed |= item.fall_back(owner.declaration, message);
        }
        changed
    }

    /// The same mistake in the overlay's own file, if it is in text that was copied from there.
    fn in_overlay(&self, rendered: &Rendered, diagnostic: &Diagnostic) -> Option<Diagnostic> {
        let (owner, offset) = rendered.locate(diagnostic.span.start)?;
        let item = &self.output.items[owner.item];
        let &Source::Overlay { start } = item.source(owner.declaration)? else {
            return None;
        };
        let end = match rendered.locate(diagnostic.span.end) {
            Some((last_owner, end)) if last_owner == owner => end,
            _ => offset,
        };
        let mut moved = self
            .overlay
            .diagnostic(start + offset..start + end, &diagnostic.message);
        moved.help.clone_from(&diagnostic.help);
        moved.note = diagnostic
            .note
            .clone()
            .or_else(|| owner.declaration.map(|_| format!("in `{}`", item.title())));
        Some(moved)
    }

    /// Fails if a shared part of the overlay fits nothing that it was tried on.
    fn warnings(&self) -> Result<Vec<String>, Vec<Diagnostic>> {
        let mut warnings = Vec::new();
        let mut mistakes = Vec::new();
        for (name, misfits) in &self.misfits {
            let Misfit { head, message } = &misfits[0];
            if self.output.items.iter().any(|item| item.shares(name)) {
                let heads = indexmap::IndexSet::<_>::from_iter(misfits.iter().map(|it| &it.head));
                let others = match heads.len() - 1 {
                    0 => String::new(),
                    count => format!(" and {count} more"),
                };
                warnings.push(format!(
                    "the overlay's `{}` does not fit `{head}`{others}: {message}",
                    name.text
                ));
            } else {
                let message = format!("this does not fit `{head}`: {message}");
                mistakes.push(self.overlay.diagnostic(name.range.clone(), message));
            }
        }
        if mistakes.is_empty() {
            Ok(warnings)
        } else {
            Err(mistakes)
        }
    }
}
