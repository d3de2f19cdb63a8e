//! Removes the casts that cancel one another.

use opdef_ir::builtin::UnrealizedConversionCastOp as Cast;
use opdef_ir::{Ir, List, Op, Result, Value};
use rustc_hash::FxHashSet;

/// Replaces each chain of `builtin.unrealized_conversion_cast`s inside `root` that ends with the
/// types that it starts with, and erases the casts that are then unused. This is
/// `--reconcile-unrealized-casts`.
///
/// # Errors
///
/// If the IR is invalid.
pub fn reconcile_casts(ir: &mut Ir, root: impl Into<Op>) -> Result<()> {
    let casts = Vec::from_iter(ir.walk_as::<Cast>(root).map(Op::from));
    reconcile(ir, &casts)
}

pub(super) fn reconcile(ir: &mut Ir, casts: &[Op]) -> Result<()> {
    for &cast in casts {
        if let Some(sources) = sources(ir, cast) {
            for (result, source) in ir.results(cast).into_iter().zip(sources) {
                ir.replace_all_uses(result, source);
            }
        }
    }
    erase_unused(ir, casts)
}

/// The nearest values in the chain before `cast` that have the types of its results.
fn sources(ir: &Ir, cast: Op) -> Option<List<Value>> {
    let wanted = ir.types_of(&ir.results(cast));
    // In a graph region a chain may be a cycle.
    let mut visited = FxHashSet::from_iter([cast]);
    let mut inputs = ir.operands(cast);
    loop {
        let is_own_result = |&input: &Value| ir.defining_op(input) == Some(cast);
        if ir.types_of(&inputs) == wanted && !inputs.iter().any(is_own_result) {
            return Some(inputs);
        }
        let earlier = Op::from(ir.defining_op_as::<Cast>(*inputs.first()?)?);
        if ir.results(earlier) != inputs || !visited.insert(earlier) {
            return None;
        }
        inputs = ir.operands(earlier);
    }
}

/// Erases those of `casts` that only feed one another.
fn erase_unused(ir: &mut Ir, casts: &[Op]) -> Result<()> {
    let mut unused = FxHashSet::from_iter(casts.iter().copied());
    let has_other_user = |cast: &Op| {
        let results = ir.results(*cast);
        results
            .iter()
            .any(|&result| ir.uses(result).any(|user| !unused.contains(&user.op)))
    };
    let mut used = Vec::from_iter(casts.iter().copied().filter(has_other_user));
    while let Some(cast) = used.pop() {
        if unused.remove(&cast) {
            used.extend(
                ir.operands(cast)
                    .into_iter()
                    .filter_map(|input| ir.defining_op(input)),
            );
        }
    }
    ir.erase_ops(&Vec::from_iter(
        casts.iter().copied().filter(|cast| unused.contains(cast)),
    ))
}
