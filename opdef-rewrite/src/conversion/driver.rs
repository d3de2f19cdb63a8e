//! Visits each op once, and tries the rules of a conversion on it.

use std::cmp::Reverse;

use opdef_ir::builtin::UnrealizedConversionCastOp as Cast;
use opdef_ir::limits::MAX_ERRORS;
use opdef_ir::{Converter, Diagnostic, Edit, Error, Ir, List, Listener, Op, Result};
use opdef_tables::Treatment;
use rustc_hash::FxHashSet;

use super::{Casts, Conversion, retype};
use crate::declared::{Miss, Workspace};

/// How many rules in a row may each convert an op that the one before it made.
const MAX_DEPTH: usize = 32;

/// How many ops the rules may make for one op of the input, not counting those of the first rule.
const MAX_MADE: usize = 1 << 20;

/// How many rules an error shows.
const MAX_MISSES: usize = 3;

struct Driver<'c> {
    conversion: &'c Conversion,
    workspace: Workspace,
    listener: Listener,
    /// The illegal ops that no rule has converted, last first, each with the rules that came
    /// closest.
    stuck: Vec<(Op, Vec<Miss>)>,
}

pub(super) fn run(conversion: &Conversion, ir: &mut Ir, root: Op) -> Result<()> {
    let mut driver = Driver {
        conversion,
        workspace: Workspace::converting(conversion.casts()),
        listener: ir.listen(),
        stuck: Vec::new(),
    };
    for op in users_first(ir, root) {
        driver.convert_fully(ir, op)?;
    }
    let Driver {
        workspace,
        listener,
        stuck,
        ..
    } = driver;
    drop(listener);
    workspace
        .casts
        .expect("the workspace is that of a conversion")
        .finish(ir)?;

    let remaining = stuck.iter().rev().filter(|(op, _)| ir.contains(*op));
    let errors = remaining.map(|(op, misses)| illegal_op(conversion, ir, *op, misses));
    Error::check(errors.take(MAX_ERRORS).collect())
}

/// The ops inside `root`, each before those that it holds, and after those that follow it. A rule
/// that splits a block at its op then moves each later op only once.
fn users_first(ir: &Ir, root: Op) -> Vec<Op> {
    let mut ops = Vec::from_iter(ir.walk_post_order(root));
    ops.pop();
    ops.reverse();
    ops
}

/// Those that a rule has made, in the reverse of the order in which they are visited.
fn new_ops(ir: &Ir, edits: &[Edit]) -> Vec<Op> {
    let mut ops = Vec::from_iter(edits.iter().filter_map(|edit| match *edit {
        Edit::OpCreated { op } if ir.contains(op) => Some(op),
        _ => None,
    }));
    let holders = FxHashSet::from_iter(ops.iter().copied().filter(|&op| ir.region_count(op) > 0));
    if !holders.is_empty() {
        let depth = |op: &Op| {
            ir.ancestors(*op)
                .take_while(|outer| holders.contains(outer))
                .count()
        };
        ops.sort_by_cached_key(|op| Reverse(depth(op)));
    }
    ops
}

impl Driver<'_> {
    /// Converts `op`, and then the ops that its rule makes.
    fn convert_fully(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        let mut pending = vec![(op, 0)];
        let mut made = 0;
        while let Some((op, depth)) = pending.pop() {
            if !ir.contains(op) || ir.isa::<Cast>(op) {
                continue;
            }
            let location = ir.location(op);
            let kind = ir.op_kind(op);
            let is_converted = self
                .convert(ir, op, depth == 0)
                .map_err(|error| match kind {
                    Some(kind) if error.diagnostics()[0].position.is_none() => {
                        let name = ir.context().op_kind_name(kind);
                        let cause = &error.diagnostics()[0].message;
                        Error::new(format_args!("`{name}`: {cause}"))
                            .at(ir.context().position(location))
                    }
                    _ => error,
                })?;
            let edits = ir.take_edits(&self.listener);
            if !is_converted {
                continue;
            }
            if depth == MAX_DEPTH || made > MAX_MADE {
                let name = &self.conversion.name;
                let last = kind.map_or("an unregistered op".to_owned(), |kind| {
                    format!("`{}`", ir.context().op_kind_name(kind))
                });
                let message = format_args!(
                    "the rules of `{name}` keep converting the ops that they make; the last was {last}"
                );
                return Err(Error::new(message).at(ir.context().position(location)));
            }
            let new = new_ops(ir, &edits);
            made += if depth > 0 { new.len() } else { 0 };
            pending.extend(new.into_iter().map(|op| (op, depth + 1)));
        }
        Ok(())
    }

    /// Gives whether a rule fired.
    fn convert(&mut self, ir: &mut Ir, op: Op, is_original: bool) -> Result<bool> {
        let conversion = self.conversion;
        let treatment = conversion.treatment(ir, op);
        if treatment == Some(Treatment::Legal) {
            return Ok(false);
        }
        for rule in &conversion.rust_rules {
            if rule(ir, self.casts(), op)? {
                return Ok(true);
            }
        }
        let misses = match conversion.declared.convert(ir, &mut self.workspace, op)? {
            Ok(fired) => {
                self.follow_rule(ir, &fired.made, &fired.matched)?;
                return Ok(true);
            }
            Err(misses) => misses,
        };
        if treatment == Some(Treatment::Illegal) {
            for fallback in &conversion.fallbacks {
                if fallback(ir, self.casts(), op)? {
                    return Ok(true);
                }
            }
            self.stuck.push((op, misses));
        } else if is_original && (treatment.is_some() || self.follows_signature(ir, op)) {
            retype::retype(ir, self.casts(), op)?;
        }
        Ok(false)
    }

    /// Converts the blocks that the new ops hold or branch to, and erases the matched ops that are
    /// now dead.
    fn follow_rule(&mut self, ir: &mut Ir, made: &[Op], matched: &[Op]) -> Result<()> {
        for &op in made {
            if !ir.contains(op) {
                continue;
            }
            let held = ir
                .regions(op)
                .into_iter()
                .flat_map(|region| ir.blocks(region));
            for block in List::from_iter(held.chain(ir.successors(op))) {
                self.casts().convert_arguments(ir, block)?;
            }
        }
        for &op in matched {
            if ir.contains(op) {
                self.casts().erase_unused(ir, op)?;
                if ir.is_dead(op) {
                    ir.erase(op)?;
                }
            }
        }
        Ok(())
    }

    /// Whether `op` is a function, a call or a return that is converted without a rule.
    fn follows_signature(&mut self, ir: &Ir, op: Op) -> bool {
        let conversion = self.conversion;
        if conversion.keeps_signatures || conversion.type_rules.is_empty() {
            return false;
        }
        if ir.region_count(op) == 0 && !retype::has_type_to_convert(ir, self.casts(), op) {
            return false;
        }
        match retype::related_function(ir, op) {
            Some(function) => conversion.treatment(ir, function) != Some(Treatment::Legal),
            None => retype::is_indirect_call(ir, op),
        }
    }

    fn casts(&mut self) -> &mut Casts {
        self.workspace
            .casts
            .as_mut()
            .expect("the workspace is that of a conversion")
    }
}

fn illegal_op(conversion: &Conversion, ir: &Ir, op: Op, misses: &[Miss]) -> Diagnostic {
    let name = &conversion.name;
    let mut error = ir.error(
        op,
        format_args!("is illegal after the conversion `{name}`, and no rule converts it"),
    );
    for miss in misses.iter().take(MAX_MISSES) {
        error = error.with_note(format_args!("{}: {}", miss.reason, miss.rule), None);
    }
    error
}
