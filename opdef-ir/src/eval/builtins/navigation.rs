//! The built-in functions that move about the IR.

use opdef_tables::{Builtin, Expr, Pattern};

use crate::context::{Context, OpKind};
use crate::eval::{Code, Val};
use crate::ir::{Block, Ir, List, Op, Region, Value};
use crate::values::Attr;

pub(super) fn parent(ir: &Ir, thing: Val) -> Option<Op> {
    Some(ir.region_op(region(ir, thing)?))
}

pub(super) fn ancestors(ir: &Ir, op: Op) -> Val {
    Val::list(ir.ancestors(op))
}

pub(super) fn block(ir: &Ir, thing: Val) -> Option<Block> {
    match thing {
        Val::Op(op) => ir.parent_block(op),
        Val::Value(value) => ir.defining_block(value),
        Val::Held(ref held) => ir.defining_block(held.value),
        Val::Block(block) => Some(block),
        _ => None,
    }
}

pub(super) fn region(ir: &Ir, thing: Val) -> Option<Region> {
    match thing {
        Val::Region(region) => Some(region),
        _ => Some(ir.block_region(block(ir, thing)?)),
    }
}

pub(super) fn previous(ir: &Ir, op: Op) -> Option<Op> {
    ir.previous_op(op)
}

pub(super) fn next(ir: &Ir, op: Op) -> Option<Op> {
    ir.next_op(op)
}

/// The blocks of a region, or a block alone.
pub(super) fn blocks(ir: &Ir, thing: Val) -> Option<List<Block>> {
    match thing {
        Val::Region(region) => Some(ir.blocks(region).collect()),
        Val::Block(block) => Some(List::from_iter([block])),
        _ => None,
    }
}

pub(super) fn reachable_blocks(ir: &Ir, thing: Val) -> Option<Val> {
    Some(Val::list(ir.reachable_blocks(region(ir, thing)?)))
}

pub(super) fn runs_once(ir: &Ir, thing: Val) -> Option<bool> {
    Some(ir.runs_once(block(ir, thing)?))
}

pub(super) fn arguments(ir: &Ir, thing: Val) -> Option<Val> {
    let entry = match thing {
        Val::Region(region) => ir.entry_block(region),
        Val::Block(block) => Some(block),
        _ => return None,
    };
    Some(Val::list(
        entry.map(|block| ir.arguments(block)).unwrap_or_default(),
    ))
}

pub(super) fn ops(ir: &Ir, thing: Val) -> Option<Val> {
    Some(Val::list(
        blocks(ir, thing)?
            .into_iter()
            .flat_map(|block| ir.ops(block)),
    ))
}

pub(super) fn nested_ops(ir: &Ir, thing: Val) -> Option<Val> {
    nested_ops_where(ir, thing, |_| true)
}

pub(super) fn terminator(ir: &Ir, thing: Val) -> Option<Op> {
    match thing {
        Val::Region(region) => ir.last_op(ir.last_block(region)?),
        Val::Block(block) => ir.last_op(block),
        _ => None,
    }
}

pub(super) fn terminators(ir: &Ir, thing: Val) -> Option<Val> {
    Some(Val::list(
        blocks(ir, thing)?
            .into_iter()
            .filter_map(|block| ir.last_op(block)),
    ))
}

pub(super) fn defining_op(ir: &Ir, value: Value) -> Option<Op> {
    ir.defining_op(value)
}

pub(super) fn users(ir: &Ir, used: Val) -> Option<Val> {
    Some(match used {
        Val::Block(block) => Val::list(ir.branches_to(block)),
        _ => Val::list(ir.uses(used.to_value()?).map(|each| each.op)),
    })
}

/// `from` is the op being checked, which the caller does not name.
pub(super) fn lookup(ir: &Ir, from: Op, symbol: Val) -> Option<Op> {
    match (symbol.to_name(ir), symbol) {
        (Some(name), _) => ir.resolve_symbol(from, Attr::symbol(name)),
        (None, Val::Attr(path)) => ir.resolve_symbol(from, path),
        _ => None,
    }
}

/// For `x in nested_ops(...) if x is a | b`: a source that leaves out the other ops, so that no
/// list of all of them is made.
pub(in crate::eval) fn nested_ops_of_kinds(
    context: &Context,
    sources: &'static [Expr],
    filter: Option<&Expr>,
) -> Option<Code> {
    let [Expr::Builtin(Builtin::NestedOps, [root])] = sources else {
        return None;
    };
    let &Expr::Is(&Expr::Local(tested), pattern) = filter? else {
        return None;
    };
    let choices = match pattern {
        Pattern::AnyOf(choices) => choices,
        one => std::slice::from_ref(one),
    };
    let kind = |choice: &Pattern| match choice {
        Pattern::Op(name) => context.op_kind(name),
        _ => None,
    };
    let kinds = choices.iter().map(kind).collect::<Option<Vec<_>>>()?;
    let root = Code::new(context, root);
    Some(Code::of(move |env| {
        let ir = env.ir;
        let tests_other_local = usize::from(tested) != env.scratch.locals.len() - env.base;
        let root = root.run(env);
        env.see_argument(&root);
        let may_exist = |&kind: &OpKind| ir.context().op_info(kind).may_have_ops();
        if !tests_other_local && !kinds.iter().any(may_exist) {
            return Val::List(Default::default());
        }
        let keep = |&op: &Op| {
            tests_other_local || ir.op_kind(op).is_some_and(|kind| kinds.contains(&kind))
        };
        nested_ops_where(ir, root, keep).into()
    }))
}

fn nested_ops_where(ir: &Ir, thing: Val, keep: impl Fn(&Op) -> bool) -> Option<Val> {
    let inside = |root| Val::list(ir.walk(root).skip(1).filter(&keep));
    Some(match thing {
        Val::Op(op) => inside(op),
        Val::Region(region) if ir.region_count(ir.region_op(region)) == 1 => {
            inside(ir.region_op(region))
        }
        _ => {
            let outermost = blocks(ir, thing)?
                .into_iter()
                .flat_map(|block| ir.ops(block));
            Val::list(outermost.flat_map(|op| ir.walk(op)).filter(&keep))
        }
    })
}
