//! The built-in functions that move about the IR.

use opdef_tables::{Builtin, Expr, Pattern, Traits};

use super::builtins::Unary;
use super::reentry::Task;
use super::{Code, This, Val};
use crate::ir::Side;
use crate::{Attr, Block, Context, Ir, List, Op, Region};

pub(super) fn unary(builtin: Builtin) -> Unary {
    match builtin {
        Builtin::Parent => |ir, x| region(ir, x).map(|region| ir.region_op(region).into()),
        Builtin::Ancestors => |ir, x| Some(Val::list(ir.ancestors(op(x)?))),
        Builtin::Block => |ir, x| block(ir, x).map(Val::Block),
        Builtin::Region => |ir, x| region(ir, x).map(Val::Region),
        Builtin::Previous => |ir, x| ir.previous_op(op(x)?).map(Val::Op),
        Builtin::Next => |ir, x| ir.next_op(op(x)?).map(Val::Op),
        Builtin::Operands => |ir, x| Some(Val::list(ir.values(op(x)?, Side::Operands))),
        Builtin::Results => |ir, x| Some(Val::list(ir.values(op(x)?, Side::Results))),
        Builtin::Regions => |ir, x| Some(Val::list(ir.regions(op(x)?))),
        Builtin::Successors => |ir, x| Some(Val::list(ir.successors(op(x)?))),
        Builtin::Blocks => |ir, x| Some(Val::list(blocks(ir, x)?)),
        Builtin::ReachableBlocks => |ir, x| Some(Val::list(ir.reachable_blocks(region(ir, x)?))),
        Builtin::RunsOnce => |ir, x| Some(ir.runs_once(block(ir, x)?).into()),
        Builtin::Arguments => |ir, x| {
            Some(Val::list(
                blocks(ir, x)?
                    .first()
                    .map(|&block| ir.arguments(block))
                    .unwrap_or_default(),
            ))
        },
        Builtin::Ops => |ir, x| {
            Some(Val::list(
                blocks(ir, x)?.into_iter().flat_map(|block| ir.ops(block)),
            ))
        },
        Builtin::NestedOps => |ir, x| nested_ops(ir, x, |_| true),
        Builtin::Terminator => |ir, x| match *x {
            Val::Region(region) => ir.last_op(ir.last_block(region)?).map(Val::Op),
            Val::Block(block) => ir.last_op(block).map(Val::Op),
            _ => None,
        },
        Builtin::Terminators => |ir, x| {
            Some(Val::list(
                blocks(ir, x)?
                    .into_iter()
                    .filter_map(|block| ir.last_op(block)),
            ))
        },
        Builtin::IsTerminator => |ir, x| Some(ir.is_terminator(op(x)?).into()),
        Builtin::IsRegistered => |ir, x| Some(ir.op_kind(op(x)?).is_some().into()),
        Builtin::IsIsolated => |ir, x| Some(ir.is_isolated(op(x)?).into()),
        Builtin::IsSymbolTable => |ir, x| Some(ir.has_trait(op(x)?, Traits::SYMBOL_TABLE).into()),
        Builtin::HasEffects => |ir, x| {
            let op = op(x)?;
            let effects =
                Task::FindEffects(op).run(|is_repeated| (!is_repeated).then(|| ir.effects(op)))?;
            Some(effects.is_none_or(|effects| !effects.is_empty()).into())
        },
        Builtin::DefiningOp => |ir, x| {
            if let Val::Value(value) = *x {
                ir.defining_op(value).map(Val::Op)
            } else {
                None
            }
        },
        Builtin::Users => |ir, x| {
            if let Val::Value(value) = *x {
                Some(Val::list(ir.uses(value).map(|it| it.op)))
            } else {
                None
            }
        },
        _ => unreachable!("{builtin:?} takes more than one argument"),
    }
}

/// For `x in nested_ops(...) if x is a | b`, a source that leaves out other ops without evaluating the filter.
pub(super) fn nested_ops_of_kinds(
    context: &Context,
    sources: &'static [Expr],
    filter: Option<&Expr>,
) -> Option<Code> {
    let ([Expr::Builtin(Builtin::NestedOps, [root])], &Expr::Is(&Expr::Local(tested), pattern)) =
        (sources, filter?)
    else {
        return None;
    };
    let choices = if let Pattern::AnyOf(choices) = pattern {
        choices
    } else {
        std::slice::from_ref(pattern)
    };
    let kind = |choice: &Pattern| {
        if let Pattern::Op(name) = choice {
            context.op_kind(name)
        } else {
            None
        }
    };
    let kinds = choices.iter().map(kind).collect::<Option<Vec<_>>>()?;
    let root = Code::new(context, root);
    Some(Code::of(move |env| {
        let ir = env.ir;
        let tests_another = usize::from(tested) != env.scratch.locals.len() - env.base;
        nested_ops(ir, &root.run(env), |&op| {
            tests_another || ir.op_kind(op).is_some_and(|kind| kinds.contains(&kind))
        })
        .into()
    }))
}

fn nested_ops(ir: &Ir, x: &Val, keep: impl Fn(&Op) -> bool) -> Option<Val> {
    let inside = |root| Val::list(ir.walk(root).skip(1).filter(&keep));
    Some(match *x {
        Val::Op(op) => inside(op),
        Val::Region(region) if ir.region_count(ir.region_op(region)) == 1 => {
            inside(ir.region_op(region))
        }
        _ => Val::list(
            blocks(ir, x)?
                .into_iter()
                .flat_map(|block| ir.ops(block))
                .flat_map(|op| ir.walk(op))
                .filter(&keep),
        ),
    })
}

pub(super) fn lookup(ir: &Ir, this: This<'_>, symbol: &Val) -> Option<Op> {
    let This::Op(from) = this else { return None };
    match (symbol.to_name(ir), symbol) {
        (Some(name), _) => ir.resolve_symbol(from, Attr::symbol(name)),
        (None, &Val::Attr(path)) => ir.resolve_symbol(from, path),
        _ => None,
    }
}

fn op(x: &Val) -> Option<Op> {
    if let Val::Op(op) = *x { Some(op) } else { None }
}

fn block(ir: &Ir, x: &Val) -> Option<Block> {
    match *x {
        Val::Op(op) => ir.parent_block(op),
        Val::Value(value) => ir.defining_block(value),
        Val::Block(block) => Some(block),
        _ => None,
    }
}

fn region(ir: &Ir, x: &Val) -> Option<Region> {
    match *x {
        Val::Region(region) => Some(region),
        _ => block(ir, x).map(|block| ir.block_region(block)),
    }
}

/// The blocks of a region, or a block alone.
fn blocks(ir: &Ir, x: &Val) -> Option<List<Block>> {
    match *x {
        Val::Region(region) => Some(ir.blocks(region).collect()),
        Val::Block(block) => Some(List::from_iter([block])),
        _ => None,
    }
}
