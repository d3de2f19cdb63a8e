//! The verifier: checking the IR against the definitions of its ops and the rules of SSA form.
//!
//! It walks the IR once, outer ops first, and checks the structure of an op before its rules, so
//! that rules and hooks may rely on both. The price is that an error ends the checking of the
//! isolated op around it.

mod annotations;
mod cache;
pub(crate) mod entries;
mod fields;
mod parallel;
mod passed;
mod scopes;
mod structure;
mod symbols;
mod violations;

use std::num::NonZeroUsize;

pub(crate) use cache::HookCache;
use opdef_tables::Traits;
pub use passed::Verdicts;
pub(crate) use passed::Verified;
use rustc_hash::FxHashMap;

use self::passed::{Epoch, Passed, PassedSignatures, Surroundings};
use crate::analysis::Dominance;
use crate::context::OpInfo;
use crate::error::{Diagnostic, Error, Result, Severity};
use crate::eval::{Scratch, Seen};
use crate::ir::{Ir, NONE, Op, OpData};
use crate::limits::MAX_ERRORS;

impl Ir {
    /// Checks `op` and all that it holds.
    ///
    /// # Errors
    ///
    /// If the IR is invalid. The error has the warnings too.
    #[track_caller]
    pub fn verify(&self, op: impl Into<Op>) -> Result<()> {
        Error::check(self.diagnose(op))
    }

    /// Checks `op` and all that it holds, and gives the errors and warnings in order.
    ///
    /// After an error, the rest of the isolated op around it, such as a function, is skipped.
    #[track_caller]
    #[must_use]
    pub fn diagnose(&self, op: impl Into<Op>) -> Vec<Diagnostic> {
        self.diagnose_on_threads(op, NonZeroUsize::MIN)
    }

    /// The errors of [`Ir::diagnose`], each with the op that was being checked.
    #[doc(hidden)]
    pub fn invalid_ops(&self, op: Op) -> Vec<(Diagnostic, Op)> {
        let _cache = self.hook_cache.enable();
        let mut verifier = Verifier::starting_at(self, op);
        verifier.verify_recovering(op);
        std::mem::take(&mut verifier.invalid_ops)
    }

    /// Checks what the definitions say of `op` alone.
    pub(crate) fn verify_declarations(&self, op: Op) -> Result<()> {
        let mut verifier = Verifier::new(self);
        verifier.use_passed_signatures();
        verifier.check_declarations(op, self.store.op(op), self.info(op))
    }

    /// The same as [`Ir::diagnose`], with the isolated ops directly inside `op` shared among
    /// threads.
    #[track_caller]
    #[must_use]
    pub fn diagnose_on_threads(&self, op: impl Into<Op>, threads: NonZeroUsize) -> Vec<Diagnostic> {
        let op = op.into();
        if self.is_known_clean(op) {
            return Vec::new();
        }
        let _cache = self.hook_cache.enable();
        let mut verifier = Verifier::starting_at(self, op);
        verifier.from_threads = parallel::check_isolated_children(self, op, threads);
        verifier.verify_recovering(op);
        let mut found = std::mem::take(&mut verifier.diagnostics);
        if found.is_empty() {
            self.mark_clean(op);
        }
        if let Some((last, _)) = found
            .iter()
            .enumerate()
            .filter(|(_, it)| is_error(it))
            .nth(MAX_ERRORS - 1)
        {
            found.truncate(last + 1);
            found[last] = found[last].clone().with_note(
                format_args!("checking stops after {MAX_ERRORS} errors"),
                None,
            );
        }
        found
    }
}

struct Verifier<'a> {
    ir: &'a Ir,
    scratch: Scratch,
    dominance: Dominance,
    /// The regions around the current op, outermost first.
    scopes: Vec<scopes::Scope>,
    diagnostics: Vec<Diagnostic>,
    /// How many errors it has found, including those that were taken out of `diagnostics`.
    error_count: usize,
    /// The errors that this thread found, with their ops.
    invalid_ops: Vec<(Diagnostic, Op)>,
    /// `None` until there is a region to check, so that checking one op stays cheap.
    passed: Option<Box<PassedSignatures>>,
    /// Whether edits are observed, so that a verdict can be kept until its op is edited.
    expects_edits: bool,
    /// A block, and the symbol table around it.
    last_symbol_table: (u32, Option<Op>),
    /// What other threads found in isolated ops.
    from_threads: FxHashMap<Op, Vec<Diagnostic>>,
}

impl Drop for Verifier<'_> {
    fn drop(&mut self) {
        if let Some(passed) = self.passed.take() {
            self.ir.keep_passed_signatures(passed);
        }
    }
}

impl Verifier<'_> {
    fn use_passed_signatures(&mut self) {
        if self.passed.is_none() {
            self.passed = self.ir.take_passed_signatures();
        }
    }

    fn symbol_table(&mut self, op: Op, data: &OpData) -> Option<Op> {
        // An op with regions may be a table itself.
        if data.links != NONE || data.block == NONE {
            return self.ir.symbol_table(op);
        }
        if self.last_symbol_table.0 != data.block {
            self.last_symbol_table = (data.block, self.ir.symbol_table(op));
        }
        self.last_symbol_table.1
    }

    fn this_run(&self) -> Epoch {
        Epoch::Run(self.passed.as_ref().map_or(0, |passed| passed.run))
    }

    /// Whether a verdict that was reached in `known` surroundings holds for `op`.
    fn verdict_holds(&mut self, known: Surroundings, op: Op, data: &OpData) -> bool {
        let is_current =
            known.epoch == self.this_run() || Some(known.epoch) == self.ir.symbols_epoch();
        is_current && known.symbol_table == self.symbol_table(op, data)
    }

    /// Checks `op`, and records an error in place of returning it.
    fn verify_recovering(&mut self, op: Op) {
        if self.error_count >= MAX_ERRORS {
            return;
        }
        if let Some(found) = self.from_threads.remove(&op) {
            self.error_count += found.iter().filter(|it| is_error(it)).count();
            return self.diagnostics.extend(found);
        }
        let depth = self.scopes.len();
        if let Err(error) = self.check_op(op, self.ir.info(op)) {
            self.error_count += error.diagnostics().iter().filter(|it| is_error(it)).count();
            self.diagnostics.extend_from_slice(error.diagnostics());
            let culprit = self.current_op_below(depth).unwrap_or(op);
            let errors = error.diagnostics().iter().filter(|it| is_error(it));
            self.invalid_ops
                .extend(errors.map(|it| (it.clone(), culprit)));
            self.scopes.truncate(depth);
        }
    }

    #[inline(always)]
    fn check_op(&mut self, op: Op, info: &OpInfo) -> Result<()> {
        let data = &self.ir.store.ops[op.index];
        let has_links = data.links != NONE;
        debug_assert!(info.may_have_ops() || self.ir.op_kind(op).is_none());
        self.check_placement(op, data, info)?;
        self.operands_are_available(op, data)?;
        self.check_declarations(op, data, info)?;
        if has_links {
            crate::stack::recurse(|| self.check_regions(op))
        } else {
            Ok(())
        }
    }

    /// Checks what the definitions say of `op`, and does not go on to the ops inside it.
    #[inline(always)]
    fn check_declarations(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        if data.links != NONE {
            self.check_successors(op, info)?;
            self.check_region_shapes(op, info)?;
        }
        self.check_definition(op, data, info)?;
        self.check_annotations(op, data, info)
    }

    /// Checks fields and rules. Those that an op with the same signature has passed are skipped.
    #[inline(always)]
    fn check_definition(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        if self
            .passed
            .as_ref()
            .is_some_and(|it| it.unedited.contains(op))
        {
            return Ok(());
        }
        let linked = info.linked(self.ir);
        if let Some(passed) = &mut self.passed
            && let Some(&Passed {
                settled,
                surroundings,
            }) = passed
                .table
                .get(&self.ir.store, op, info, linked.unread_strings)
            && surroundings.is_none_or(|known| self.verdict_holds(known, op, data))
        {
            let follows_from_signature = surroundings.is_none()
                && settled.len() == linked.nonlocal_rules.len()
                && linked.arguments.is_empty()
                && !info.traits.has(Traits::SYMBOL);
            if follows_from_signature {
                if let Some(passed) = self.passed.as_mut().filter(|_| self.expects_edits) {
                    passed.unedited.insert(op);
                }
                return Ok(());
            }
            self.check_arguments(op, info, linked)?;
            self.check_symbol(op, info)?;
            for (position, &index) in linked.nonlocal_rules.iter().enumerate() {
                if !settled.contains(position) {
                    self.check_rule(op, &linked.rules[index])?;
                }
            }
            return Ok(());
        }
        self.check_definition_uncached(op, data, info)
    }

    #[inline(never)]
    fn check_definition_uncached(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        let linked = info.linked(self.ir);
        let warnings = self.diagnostics.len();
        self.scratch.saw = Seen::Signature;
        self.check_fields(op, data, info)?;
        self.check_arguments(op, info, linked)?;
        self.check_symbol(op, info)?;
        for (index, rule) in linked.rules.iter().enumerate() {
            let saw = self.scratch.saw;
            self.check_rule(op, rule)?;
            // A nonlocal rule runs for every op anyway, so what it reads does not matter here.
            if linked.nonlocal_rules.contains(&index) {
                self.scratch.saw = saw;
            }
        }
        let saw = self.scratch.saw;
        if self.passed.is_none()
            || !linked.has_local_fields
            || self.diagnostics.len() > warnings
            || saw == Seen::Values
        {
            return Ok(());
        }
        let epoch = match saw {
            Seen::Signature => None,
            Seen::Symbols => self.ir.symbols_epoch().or(Some(self.this_run())),
            _ => Some(self.this_run()),
        };
        let verdict = Passed {
            settled: self.settled_rules(op, linked),
            surroundings: epoch.map(|epoch| Surroundings {
                epoch,
                symbol_table: self.symbol_table(op, data),
            }),
        };
        if let Some(passed) = &mut self.passed {
            let store = &self.ir.store;
            passed
                .table
                .insert(store, op, info, linked.unread_strings, verdict);
        }
        Ok(())
    }

    #[inline(never)]
    fn check_regions(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        self.use_passed_signatures();
        for region in ir.regions(op) {
            self.enter_region(region);
            for block in ir.blocks(region) {
                self.enter_block(block);
                for inner in ir.ops(block) {
                    self.enter_op(inner);
                    let info = ir.context.op_info_at(ir.store.ops[inner.index].kind);
                    if info.traits.has(Traits::ISOLATED) {
                        self.verify_recovering(inner)
                    } else {
                        self.check_op(inner, info)?
                    }
                }
            }
            self.scopes.pop();
        }
        self.check_symbol_table(op)
    }
}

fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}
