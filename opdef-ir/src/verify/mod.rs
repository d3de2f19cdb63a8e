//! Checking the IR against the definitions of its ops and the rules of SSA form.

mod annotations;
mod cache;
pub(crate) mod entries;
mod fields;
mod parallel;
mod scopes;
mod signatures;
mod structure;
mod symbols;
mod violations;

use std::num::NonZeroUsize;

pub(crate) use cache::HookCache;
use opdef_tables::Traits;
use rustc_hash::FxHashMap;
pub(crate) use signatures::Signature;

use crate::analysis::Dominance;
use crate::context::OpInfo;
use crate::error::{Diagnostic, Error, Result, Severity};
use crate::eval::Scratch;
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

    /// The same as [`Ir::diagnose`], with the isolated ops directly inside `op` shared among threads.
    #[track_caller]
    #[must_use]
    pub fn diagnose_on_threads(&self, op: impl Into<Op>, threads: NonZeroUsize) -> Vec<Diagnostic> {
        let op = op.into();
        let _cache = self.hook_cache.enable();
        let mut verifier = Verifier::around(self, op);
        verifier.checked = parallel::check_isolated_children(self, op, threads);
        verifier.recover(op);
        let mut found = verifier.found;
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
    found: Vec<Diagnostic>,
    /// How many errors it has found, also of those that have been taken out of `found`.
    errors: usize,
    passed: signatures::Passed,
    /// What other threads found in isolated ops.
    checked: FxHashMap<Op, Vec<Diagnostic>>,
}

impl Verifier<'_> {
    /// Checks `op`, and records an error in place of returning it.
    fn recover(&mut self, op: Op) {
        if self.errors >= MAX_ERRORS {
            return;
        }
        if let Some(found) = self.checked.remove(&op) {
            self.errors += found.iter().filter(|it| is_error(it)).count();
            return self.found.extend(found);
        }
        let depth = self.scopes.len();
        if let Err(error) = self.op(op, self.ir.info(op)) {
            self.errors += error.diagnostics().iter().filter(|it| is_error(it)).count();
            self.found.extend_from_slice(error.diagnostics());
            self.scopes.truncate(depth);
        }
    }

    #[inline(always)]
    fn op(&mut self, op: Op, info: &OpInfo) -> Result<()> {
        let data = &self.ir.store.ops[op.index];
        let has_links = data.links != NONE;
        self.placement(op, data, info)?;
        self.operands_are_available(op, data)?;
        self.declarations(op, data, info)?;
        if has_links {
            crate::stack::recurse(|| self.regions(op))
        } else {
            Ok(())
        }
    }

    /// Checks what the definitions say of `op`, and does not go on to the ops inside it.
    #[inline(always)]
    fn declarations(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        if data.links != NONE {
            self.successors(op, info)?;
            self.region_shapes(op, info)?;
        }
        self.definition(op, data, info)?;
        self.annotations(op, data, info)
    }

    /// Checks fields and rules. Those that an op with the same signature has passed are skipped.
    #[inline(always)]
    fn definition(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        let linked = info.linked(self.ir);
        if Signature::of(&self.ir.store, op, info, linked.labels)
            .as_ref()
            .is_some_and(|signature| self.passed.contains(signature))
        {
            self.arguments(op, info, linked)?;
            self.symbol(op, info)?;
            return linked
                .outward_rules
                .iter()
                .try_for_each(|&index| self.rule(op, &linked.rules[index]));
        }
        self.whole_definition(op, data, info)
    }

    #[inline(never)]
    fn whole_definition(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        let linked = info.linked(self.ir);
        let warnings = self.found.len();
        self.scratch.saw_more = false;
        self.fields(op, data, info)?;
        self.arguments(op, info, linked)?;
        self.symbol(op, info)?;
        for (index, rule) in linked.rules.iter().enumerate() {
            let saw_more = self.scratch.saw_more;
            self.rule(op, rule)?;
            self.scratch.saw_more =
                saw_more || self.scratch.saw_more && !linked.outward_rules.contains(&index);
        }
        let holds_for_all =
            linked.has_local_fields && self.found.len() == warnings && !self.scratch.saw_more;
        if holds_for_all
            && let Some(signature) = Signature::of(&self.ir.store, op, info, linked.labels)
        {
            self.passed.insert(signature);
        }
        Ok(())
    }

    #[inline(never)]
    fn regions(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        self.passed.prepare(ir.context());
        for region in ir.regions(op) {
            self.enter(region);
            for block in ir.blocks(region) {
                self.enter_block(block);
                for inner in ir.ops(block) {
                    self.reach(inner);
                    let info = ir.context.op_info_at(ir.store.ops[inner.index].kind);
                    if info.traits.has(Traits::ISOLATED) {
                        self.recover(inner)
                    } else {
                        self.op(inner, info)?
                    }
                }
            }
            self.scopes.pop();
        }
        self.symbol_table(op)
    }
}

fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}
