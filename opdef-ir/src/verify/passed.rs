//! What has passed the verifier, so that it need not be checked again.
//!
//! A pipeline verifies after each pass, and mostly meets the signatures that it met before. So they
//! are kept with the `Ir`, or handed from one extract to the next. String attributes that no rule
//! reads, such as names, are no part of them. While edits are observed, the ops that have passed
//! are kept too, and so are verdicts that rest on symbols.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use crate::analysis::DenseMap;
use crate::edit::Edit;
use crate::ir::{Ir, NONE, Op, Region, SignatureTable};
use crate::values::Name;

/// The verifier's part of an `Ir`.
pub(crate) struct Verified {
    /// A verifier takes them while it runs, so a second one at the same time starts with none.
    signatures: Mutex<Option<Box<PassedSignatures>>>,
    /// The op in which the verifier has found nothing since the last edit, or [`NONE`]. It is set
    /// only while edits are observed.
    clean_op: AtomicU32,
    /// Rises with each edit of a symbol, and whenever edits may have gone unobserved.
    symbols_version: u64,
}

#[derive(Default)]
pub(super) struct PassedSignatures {
    pub(super) table: SignatureTable<Passed>,
    pub(super) unedited: UneditedOps,
    /// Counts the verifiers that have used the table.
    pub(super) run: u64,
    /// Rules may look into the bodies of identified types.
    defined_types: usize,
}

/// Ops whose fields and rules pass by their signatures alone, and which have not been edited since
/// they did. Asking this is much quicker than making a signature.
#[derive(Default)]
pub(super) struct UneditedOps {
    /// An entry counts only if it has the current `generation`, so that clearing takes no time.
    generations: DenseMap<Op, u32>,
    generation: u32,
}

impl UneditedOps {
    #[inline]
    pub(super) fn contains(&self, op: Op) -> bool {
        self.generations.get(op) == Some(self.generation)
    }

    #[inline]
    pub(super) fn insert(&mut self, op: Op) {
        self.generations.insert(op, self.generation);
    }

    fn clear(&mut self) {
        match self.generation.checked_add(1) {
            Some(next) => self.generation = next,
            None => *self = Self::default(),
        }
    }
}

/// What has passed in some extracts of one `Ir`. They have mostly the same signatures, so each
/// hands this to the next.
#[derive(Default)]
#[doc(hidden)]
#[allow(missing_debug_implementations)]
pub struct Verdicts(Option<Box<PassedSignatures>>);

impl Verdicts {
    /// Runs `work` on `extract`, which was just made. A verdict that rests on symbols names its
    /// table, whose handle no other extract has.
    pub fn lend<T>(&mut self, extract: &mut Ir, work: impl FnOnce(&mut Ir) -> T) -> T {
        let bodies = extract.bodies.clone();
        extract.verified.signatures = Mutex::new(self.0.take());
        let result = work(extract);
        extract.verified.stop_observing();
        let kept = std::mem::take(&mut extract.verified.signatures).into_inner();
        // Another extract may give an identified type another body.
        if Arc::ptr_eq(&bodies, &extract.bodies) {
            self.0 = kept.unwrap_or_else(PoisonError::into_inner);
        }
        result
    }
}

/// What is known of all ops with one signature.
#[derive(Clone, Copy)]
pub(super) struct Passed {
    pub(super) settled: SettledRules,
    /// Set if a check has looked up a symbol or called a hook. The verdict then holds only in these.
    pub(super) surroundings: Option<Surroundings>,
}

/// A span of time, and a place in the IR from which names mean the same symbols.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Surroundings {
    pub(super) epoch: Epoch,
    pub(super) symbol_table: Option<Op>,
}

/// How long a verdict holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Epoch {
    /// During the run of the verifier with this number.
    Run(u64),
    /// While the symbols have this version.
    Symbols(u64),
}

/// The nonlocal rules that hold for every op of a signature because their guards are false, by
/// position. Only the first 64 can be in it.
#[derive(Clone, Copy, Default)]
pub(super) struct SettledRules(u64);

impl SettledRules {
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn insert(&mut self, position: usize) {
        self.0 |= Self::bit(position);
    }

    #[inline]
    pub(super) fn contains(self, position: usize) -> bool {
        self.0 & Self::bit(position) != 0
    }

    #[inline]
    fn bit(position: usize) -> u64 {
        1u64.checked_shl(position as u32).unwrap_or(0)
    }
}

impl Default for Verified {
    fn default() -> Self {
        Self {
            signatures: Mutex::default(),
            clean_op: AtomicU32::new(NONE),
            symbols_version: 0,
        }
    }
}

impl Verified {
    /// Forgets what `edit` may have outdated, apart from verdicts that rest on symbols.
    #[inline]
    fn note_edit(&mut self, edit: Edit) {
        *self.clean_op.get_mut() = NONE;
        match (edit, self.kept_signatures()) {
            (Edit::AttrChanged { op, .. } | Edit::OperandsChanged { op }, Some(passed)) => {
                passed.unedited.generations.remove(op);
            }
            (Edit::TypeChanged { .. }, Some(passed)) => passed.unedited.clear(),
            _ => {}
        }
    }

    /// Forgets all that holds only as long as each edit is noted.
    pub(crate) fn stop_observing(&mut self) {
        self.symbols_version += 1;
        if let Some(passed) = self.kept_signatures() {
            passed.unedited.clear();
        }
    }

    #[inline]
    fn kept_signatures(&mut self) -> Option<&mut PassedSignatures> {
        let kept = self.signatures.get_mut();
        kept.unwrap_or_else(PoisonError::into_inner).as_deref_mut()
    }
}

impl Ir {
    /// Forgets the verdicts that `edit` may have outdated. What it names must still exist.
    #[inline]
    pub(crate) fn outdate_verdicts(&mut self, edit: Edit) {
        self.verified.note_edit(edit);
        if self.is_symbol_edit(edit) {
            self.verified.symbols_version += 1;
        }
    }

    /// Whether `edit` may change what a name leads to, or the attributes of a symbol.
    #[inline]
    fn is_symbol_edit(&self, edit: Edit) -> bool {
        let holds_symbols = |region: Region| self.is_symbol_table(self.region_op(region));
        match edit {
            Edit::AttrChanged { op, name } => {
                name == Name::SYM_NAME || self.symbol_name(op).is_some()
            }
            Edit::OpInserted { op, .. }
            | Edit::OpMoved { op, .. }
            | Edit::OpDetached { op, .. }
            | Edit::OpErased { op, .. } => self.symbol_name(op).is_some(),
            Edit::BlockInserted { region, .. } | Edit::BlockErased { from: region, .. } => {
                holds_symbols(region)
            }
            Edit::BlockMoved { from, to, .. } => holds_symbols(from) || holds_symbols(to),
            _ => false,
        }
    }

    /// `None` unless an edit of a symbol would be noticed.
    pub(super) fn symbols_epoch(&self) -> Option<Epoch> {
        let is_observed = self.observed.load(Relaxed);
        is_observed.then_some(Epoch::Symbols(self.verified.symbols_version))
    }

    /// Whether the verifier is known to have nothing to say of `op`.
    pub(crate) fn is_known_clean(&self, op: Op) -> bool {
        self.contains(op) && self.verified.clean_op.load(Relaxed) == op.index
    }

    pub(crate) fn mark_clean(&self, op: Op) {
        if self.observed.load(Relaxed) && self.context.uses_caches() {
            self.verified.clean_op.store(op.index, Relaxed);
        }
    }

    /// `None` if caches are off.
    pub(super) fn take_passed_signatures(&self) -> Option<Box<PassedSignatures>> {
        if !self.context.uses_caches() {
            return None;
        }
        let kept = self.verified.signatures.lock();
        let kept = kept.unwrap_or_else(PoisonError::into_inner).take();
        let mut passed = kept
            .filter(|passed| passed.defined_types == self.defined_type_count())
            .unwrap_or_default();
        passed.defined_types = self.defined_type_count();
        passed.run += 1;
        Some(passed)
    }

    pub(super) fn keep_passed_signatures(&self, passed: Box<PassedSignatures>) {
        let kept = self.verified.signatures.lock();
        *kept.unwrap_or_else(PoisonError::into_inner) = Some(passed);
    }
}

#[cfg(test)]
mod tests {
    use crate::{Context, Ir};

    #[test]
    fn verdicts_are_kept_only_with_caches_on() {
        for disable in [false, true] {
            let context = Context::builder().disable_caches(disable).build().unwrap();
            let ir = &mut Ir::parse(&context, "builtin.unrealized_conversion_cast to i1").unwrap();
            let _listener = ir.listen();
            ir.verify(ir.root()).unwrap();

            let cast = ir.first_op(ir.body()).unwrap();
            let is_kept = ir.take_passed_signatures().is_some_and(|mut passed| {
                let verdict = passed.table.get(&ir.store, cast, ir.info(cast), 0);
                verdict.is_some()
            });
            assert_eq!(is_kept, !disable);
            assert_eq!(ir.is_known_clean(ir.root()), !disable);
        }
    }
}
