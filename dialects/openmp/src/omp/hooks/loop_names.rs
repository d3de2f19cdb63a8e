//! The names of a canonical loop's counter and handle, which say where the loop is.
//!
//! A name ends in the steps that lead to the loop from the isolated op around it. Only ops with
//! regions count.
//!
//! | Step | Leads |
//! |---|---|
//! | `_s1` | To the second of several ops in a region |
//! | `_r1` | Into the second of an op's regions |
//! | `_d2` | Two levels down a nest, in which each op is alone in the only region of the one before |

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use opdef_ir::{Ir, Op, Region};

use crate::omp::{CanonicalLoopOp, NewCliOp, TileOp};

/// The position that MLIR shows for an op in an unreachable block.
const UNREACHABLE: u64 = u64::MAX;

/// The suffixes of the loops in the scopes that have been walked.
#[derive(Default)]
struct Suffixes(Mutex<HashMap<Op, String>>);

pub fn counter_name(ir: &Ir, named: CanonicalLoopOp) -> Option<String> {
    Some(format!("iv{}", loop_suffix(ir, named)?))
}

/// A handle is named after the loop that it stands for.
pub fn handle_name(ir: &Ir, new: NewCliOp) -> Option<String> {
    let handle = new.result(ir);
    for user in ir.uses(handle).map(|found| found.op) {
        if let Some(named) = ir.dyn_cast::<CanonicalLoopOp>(user) {
            return Some(format!("canonloop{}", loop_suffix(ir, named)?));
        }
        if let Some(tile) = ir.dyn_cast::<TileOp>(user)
            && let Some(position) = tile.generatees(ir).iter().position(|&it| it == handle)
        {
            return Some(match position.checked_sub(tile.applyees(ir).len()) {
                None => format!("grid{}", position + 1),
                Some(inner) => format!("intratile{}", inner + 1),
            });
        }
    }
    Some("cli".to_owned())
}

/// The steps that lead to `named`. The first call for a scope works out those of all its loops.
fn loop_suffix(ir: &Ir, named: CanonicalLoopOp) -> Option<String> {
    let named = Op::from(named);
    // The key is the root, since finding the scope of each loop would take quadratic time in a
    // nest.
    let cache = ir.cached_summary(ir.root(), Suffixes::default);
    let mut suffixes = cache.0.lock().unwrap_or_else(PoisonError::into_inner);
    if !suffixes.contains_key(&named) {
        add_suffixes(ir, scope_of(ir, named), &mut suffixes);
    }
    suffixes.get(&named).cloned()
}

/// The nearest isolated op around `op`, or else the outermost op.
fn scope_of(ir: &Ir, mut op: Op) -> Op {
    while !ir.is_isolated(op)
        && let Some(parent) = ir.parent_op(op)
    {
        op = parent;
    }
    op
}

/// Where an op with regions is in the region that holds it.
#[derive(Clone, Copy)]
enum Place {
    /// It is the op that paths start from.
    Scope,
    /// It is one of several.
    Sibling { position: u64 },
    /// It is alone, in a region of an isolated op or in one of an op's several regions.
    Alone,
    /// It continues a nest that has `depth` loops around it.
    Nested { depth: usize },
}

impl Place {
    /// The step to an op here. In a nest, only the last loop has one.
    fn step(self, is_last_loop: bool) -> String {
        match self {
            Self::Sibling { position } => format!("_s{position}"),
            Self::Nested { depth: 0 } if is_last_loop => "_s0".to_owned(),
            Self::Nested { depth } if is_last_loop => format!("_d{depth}"),
            _ => String::new(),
        }
    }
}

/// An op that is yet to be visited.
struct Visit {
    op: Op,
    place: Place,
    /// The length of the path to the region that holds the op's parent.
    outer_length: usize,
    /// The steps from there to the region that holds the op.
    steps: String,
}

/// Walks depth first, so that all ops share one path and only loops copy it.
fn add_suffixes(ir: &Ir, scope: Op, suffixes: &mut HashMap<Op, String>) {
    let mut path = String::new();
    let mut pending = vec![Visit {
        op: scope,
        place: Place::Scope,
        outer_length: 0,
        steps: String::new(),
    }];
    while let Some(visit) = pending.pop() {
        path.truncate(visit.outer_length);
        path.push_str(&visit.steps);
        let is_loop = ir.isa::<CanonicalLoopOp>(visit.op);
        if is_loop {
            suffixes.insert(visit.op, format!("{path}{}", visit.place.step(true)));
        }
        let is_isolated = ir.is_isolated(visit.op);
        if is_isolated && visit.op != scope {
            continue;
        }

        let regions = ir.regions(visit.op);
        let has_one_region = regions.len() == 1;
        let depth = match visit.place {
            Place::Nested { depth } => depth + usize::from(is_loop),
            _ => usize::from(is_loop),
        };
        let lone_place = if has_one_region && !is_isolated {
            Place::Nested { depth }
        } else {
            Place::Alone
        };
        for (index, region) in regions.into_iter().enumerate() {
            for (op, place) in places(ir, region, lone_place) {
                let continues_nest = matches!(place, Place::Nested { .. });
                let mut steps = visit.place.step(is_loop && !continues_nest);
                if !has_one_region && !is_isolated {
                    steps += &format!("_r{index}");
                }
                pending.push(Visit {
                    op,
                    place,
                    outer_length: path.len(),
                    steps,
                });
            }
        }
    }
}

/// The ops with regions in `region`, each with its place: `lone_place`, unless several can run.
fn places(ir: &Ir, region: Region, lone_place: Place) -> Vec<(Op, Place)> {
    let ops_with_regions = |block| ir.ops(block).filter(|&op| ir.region_count(op) > 0);
    let reachable = ir.reachable_blocks(region).into_iter();
    let positions: HashMap<Op, u64> = reachable.flat_map(ops_with_regions).zip(0..).collect();
    let place = |op| match positions.len() {
        0 | 1 => lone_place,
        _ => Place::Sibling {
            position: positions.get(&op).copied().unwrap_or(UNREACHABLE),
        },
    };
    let ops = ir.blocks(region).flat_map(ops_with_regions);
    ops.map(|op| (op, place(op))).collect()
}
