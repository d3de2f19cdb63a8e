//! Checking the IR against the definitions of its ops and the rules of SSA form.

mod annotations;
mod fields;
mod rules;
mod scopes;
mod structure;
mod symbols;

use std::fmt::Display;

use crate::eval::Scratch;
use crate::{Attr, Diagnostic, Dominance, Error, Ir, Op, Result};

impl Ir {
    /// Checks `op` and all that it holds. The error has the warnings too.
    #[track_caller]
    pub fn verify(&self, op: impl Into<Op>) -> Result<()> {
        Error::check(self.diagnose(op))
    }

    /// Checks `op` and all that it holds, and gives the errors and warnings in order.
    ///
    /// After an error, the rest of the isolated op around it, such as a function, is skipped.
    #[track_caller]
    pub fn diagnose(&self, op: impl Into<Op>) -> Vec<Diagnostic> {
        let op = op.into();
        let mut verifier = Verifier::around(self, op);
        verifier.recover(op);
        verifier.found
    }
}

struct Verifier<'a> {
    ir: &'a Ir,
    scratch: Scratch,
    dominance: Dominance,
    /// The regions around the current op, outermost first.
    scopes: Vec<scopes::Scope>,
    found: Vec<Diagnostic>,
}

impl Verifier<'_> {
    /// Checks `op`, and records an error in place of returning it.
    fn recover(&mut self, op: Op) {
        let depth = self.scopes.len();
        if let Err(error) = self.op(op) {
            self.found.extend_from_slice(error.diagnostics());
            self.scopes.truncate(depth);
        }
    }

    fn op(&mut self, op: Op) -> Result<()> {
        let data = self.ir.store.op(op);
        let info = self.ir.context.op_info(data.kind);
        let has_links = data.links != crate::ir::NONE;
        self.placement(op, data, info)?;
        self.operands_are_available(op, data)?;
        if has_links {
            self.successors(op, info)?;
            self.region_shapes(op, info)?;
        }
        self.fields(op, data, info)?;
        self.symbol(op, info)?;
        self.rules(op, info)?;
        self.annotations(op, data, info)?;
        if has_links { crate::stack::recurse(|| self.regions(op)) } else { Ok(()) }
    }

    fn regions(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        for region in ir.regions(op) {
            self.enter(region);
            for block in ir.blocks(region) {
                self.enter_block(block);
                for inner in ir.ops(block) {
                    self.reach(inner);
                    if ir.is_isolated(inner) { self.recover(inner) } else { self.op(inner)? }
                }
            }
            self.scopes.pop();
        }
        self.symbol_table(op)
    }
}

/// Says that a field holds what its constraint does not admit.
#[cold]
pub(crate) fn mismatch(ir: &Ir, field: impl Display, constraint: &str, found: impl Into<Attr>) -> String {
    format!("`{field}` must be `{constraint}`, but is `{}`", brief(ir, found))
}

/// The text of a type or an attribute, cut short.
fn brief(ir: &Ir, thing: impl Into<Attr>) -> String {
    let mut text = ir.display(thing.into()).to_string();
    if text.len() > 200 {
        text.replace_range(text.floor_char_boundary(200).., "...");
    }
    text
}
