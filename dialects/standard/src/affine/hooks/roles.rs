//! Whether a value may be a dimension or a symbol of a map.
//!
//! The answer for a value depends on those for the operands of its op. Answers are kept for as long
//! as a verification lasts, so each value is looked at once, and no chain is followed by recursion.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, PoisonError};

use opdef_ir::builtin::{Callable, ModuleOp};
use opdef_ir::{DYNAMIC, Ir, List, Op, Region, Type, Value};

use crate::affine::{ApplyOp, DelinearizeIndexOp, ForOp, LinearizeIndexOp, ParallelOp, Scope};
use crate::grid::shape_of;
use crate::{arith, index, memref, tensor};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Dimension,
    Symbol,
}

/// Whether a value may play a role in the scope that is this region.
type Question = (Value, Role, Option<Region>);

#[derive(Default)]
struct Answers(Mutex<HashMap<Question, bool>>);

/// Whether `value` may play `role` where `user` is.
pub(super) fn may_play(ir: &Ir, user: Op, value: Value, role: Role) -> bool {
    let scope = scope_around(ir, user);
    let owner = scope.map_or(ir.root(), |region| ir.region_op(region));
    let shared = ir.cached_summary(owner, Answers::default);
    let answers = &mut *shared.0.lock().unwrap_or_else(PoisonError::into_inner);

    // An entry with conditions is taken up again once those have their answers.
    let first = (value, role, scope);
    let mut pending: Vec<(Question, Option<List<Question>>)> = vec![(first, None)];
    while let Some((question, conditions)) = pending.pop() {
        if let Some(conditions) = conditions {
            let holds = conditions.iter().all(|condition| answers[condition]);
            answers.insert(question, holds);
        } else if let Entry::Vacant(answer) = answers.entry(question) {
            // This stands if the answer is no whatever the operands are, and ends any cycle.
            answer.insert(false);
            if let Some(conditions) = conditions_of(ir, question) {
                pending.push((question, Some(conditions.clone())));
                pending.extend(conditions.into_iter().map(|condition| (condition, None)));
            }
        }
    }
    answers[&first]
}

/// The region of the nearest scope around `op`.
fn scope_around(ir: &Ir, op: Op) -> Option<Region> {
    let mut chain = std::iter::once(op).chain(ir.ancestors(op));
    chain.find_map(|inner| {
        ir.parent_region(inner)
            .filter(|&region| is_scope(ir, region))
    })
}

fn is_scope(ir: &Ir, region: Region) -> bool {
    let op = ir.region_op(region);
    ir.isa::<Scope>(op) || ir.is_isolated(op) && (ir.isa::<Callable>(op) || ir.isa::<ModuleOp>(op))
}

fn defining_region(ir: &Ir, value: Value) -> Option<Region> {
    ir.defining_block(value).map(|block| ir.block_region(block))
}

fn is_directly_in_a_scope(ir: &Ir, value: Value) -> bool {
    defining_region(ir, value).is_some_and(|region| is_scope(ir, region))
}

/// What must all hold for the answer to be yes. `None` if it is no.
fn conditions_of(ir: &Ir, (value, role, scope): Question) -> Option<List<Question>> {
    let all = |values: &[Value], role| values.iter().map(|&each| (each, role, scope)).collect();
    if ir.type_of(value) != Type::INDEX {
        return None;
    }
    if is_fixed_in(ir, value, scope) {
        return Some(List::new());
    }
    let Some(op) = ir.defining_op(value) else {
        return (role == Role::Dimension && is_counter(ir, value)).then(List::new);
    };
    let is_affine =
        ir.isa::<ApplyOp>(op) || ir.isa::<LinearizeIndexOp>(op) || ir.isa::<DelinearizeIndexOp>(op);
    if is_affine {
        Some(all(&ir.operands(op), role))
    } else if ir.isa::<memref::DimOp>(op) || ir.isa::<tensor::DimOp>(op) {
        size_operands(ir, op).map(|sizes| all(&sizes, Role::Symbol))
    } else {
        is_pure(ir, op).then(|| all(&ir.operands(op), Role::Symbol))
    }
}

/// Whether `value` is defined directly in `scope`, or in a region around it that it can see.
fn is_fixed_in(ir: &Ir, value: Value, scope: Option<Region>) -> bool {
    let mut regions = std::iter::successors(scope, |&region| {
        let op = ir.region_op(region);
        ir.parent_region(op).filter(|_| !ir.is_isolated(op))
    });
    let home = defining_region(ir, value);
    regions.any(|region| Some(region) == home)
}

fn is_counter(ir: &Ir, argument: Value) -> bool {
    let Some(owner) = defining_region(ir, argument).map(|region| ir.region_op(region)) else {
        return false;
    };
    match ir.dyn_cast::<ForOp>(owner) {
        Some(repeat) => repeat.induction_var(ir) == Some(argument),
        None => ir.isa::<ParallelOp>(owner),
    }
}

/// Whether `op` has no effect, and cannot divide by zero.
fn is_pure(ir: &Ir, op: Op) -> bool {
    let is_division = ir.isa::<arith::DivSIOp>(op)
        || ir.isa::<arith::DivUIOp>(op)
        || ir.isa::<arith::CeilDivSIOp>(op)
        || ir.isa::<arith::CeilDivUIOp>(op);
    let divisor = || constant_index(ir, ir.operand(op, 1));
    let may_trap = is_division && divisor().is_none_or(|number| number == 0);
    !may_trap && ir.effects(op).is_some_and(|effects| effects.is_empty())
}

fn constant_index(ir: &Ir, value: Value) -> Option<i64> {
    let attr = match ir.defining_op_as::<arith::ConstantOp>(value) {
        Some(constant) => constant.value(ir),
        None => return Some(ir.defining_op_as::<index::ConstantOp>(value)?.value(ir)),
    };
    ir.context().integer_value(attr)
}

/// The operand from which a `dim` op's size comes, or none if that size cannot change within any
/// scope. `None` if it is not known.
fn size_operands(ir: &Ir, dim: Op) -> Option<List<Value>> {
    let source = ir.operand(dim, 0);
    if is_directly_in_a_scope(ir, source) {
        return Some(List::new());
    }
    let dimension = usize::try_from(constant_index(ir, ir.operand(dim, 1))?).ok()?;
    let mut maker = ir.defining_op(source)?;
    if let Some(cast) = ir.dyn_cast::<memref::CastOp>(maker) {
        maker = ir.defining_op(cast.source(ir))?;
    }
    let sizes = (ir
        .dyn_cast::<memref::AllocOp>(maker)
        .map(|op| op.dynamic_sizes(ir)))
    .or_else(|| ir.dyn_cast::<memref::ViewOp>(maker).map(|op| op.sizes(ir)))
    .or_else(|| {
        ir.dyn_cast::<memref::SubViewOp>(maker)
            .map(|op| op.sizes(ir))
    })?;
    let shape = shape_of(ir, ir.result(maker, 0))?;
    if *shape.get(dimension)? != DYNAMIC {
        return Some(List::new());
    }
    let earlier = shape[..dimension].iter().filter(|&&size| size == DYNAMIC);
    Some([*sizes.get(earlier.count())?].into())
}
