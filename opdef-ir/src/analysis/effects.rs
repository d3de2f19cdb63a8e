//! What ops do to memory.

use std::hash::BuildHasher;

use opdef_tables::{self as tables, Arity, Field};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::context::EffectCondition;
use crate::eval::{Env, Scratch, This, Val};
use crate::ir::{Ir, List, Op, Side, Value};

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The value that it does it to, if that is known.
    pub value: Option<Value>,
    /// The full name of the `resource` that it touches in place of memory.
    pub resource: Option<&'static str>,
}

/// What an [`Effect`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EffectKind {
    /// Reads memory.
    Read,
    /// Writes memory.
    Write,
    /// Allocates memory.
    Allocate,
    /// Frees memory.
    Free,
}

/// The properties that passes need of all the effects of an op.
#[derive(Clone, Copy)]
pub(crate) struct EffectSummary {
    pub(crate) is_pure: bool,
    pub(crate) only_reads: bool,
    pub(crate) reads: Resources,
    pub(crate) writes: Resources,
    /// Whether it only reads, or touches what it allocates.
    is_removable: bool,
}

/// A set of resources, with memory as one of them. Two named ones may share a bit, which only makes
/// a pass more cautious.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Resources(u64);

impl Resources {
    const ALL: Self = Self(u64::MAX);

    /// The one that `effect` touches.
    fn of(effect: Effect) -> Self {
        Self(match effect.resource {
            None => 1,
            Some(name) => 2 << (FxBuildHasher.hash_one(name) % 63),
        })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Works out summaries, and keeps those of ops with regions, so that nested ops are looked at once.
#[doc(hidden)]
#[derive(Default)]
#[allow(missing_debug_implementations)]
pub struct EffectSummaries {
    scratch: Scratch,
    known: FxHashMap<Op, EffectSummary>,
    /// By the index of a kind whose effects [are uniform](has_uniform_effects): which of them
    /// applied to its last op, and that op's summary.
    last_of_kind: Vec<Option<(u64, EffectSummary)>>,
}

impl Ir {
    /// The effects of `op`, with those of nested ops where it declares them `recursive`. `None` if
    /// it may do anything.
    #[track_caller]
    pub fn effects(&self, op: impl Into<Op>) -> Option<List<Effect>> {
        let op = op.into();
        let mut effects = List::new();
        if self.info(op).tables.effects?.is_empty() {
            return Some(effects);
        }
        let mut pending = List::from_iter([op]);
        let mut scratch = Scratch::default();
        while let Some(op) = pending.0.pop() {
            let is_recursive = self.own_effects(op, &mut scratch, |it| effects.push(it))?;
            pending.extend(self.children(op).filter(|_| is_recursive));
        }
        Some(effects)
    }

    /// Whether erasing `op` would change nothing: its results are unused, and it only reads or
    /// allocates them.
    #[track_caller]
    pub fn is_dead(&self, op: impl Into<Op>) -> bool {
        let op = op.into();
        EffectSummaries::default().of(self, op).is_dead(self, op)
    }

    /// Calls `visit` with each thing that `op` itself does, and gives whether it also does what its
    /// children do. `None` if it may do anything.
    fn own_effects(
        &self,
        op: Op,
        scratch: &mut Scratch,
        mut visit: impl FnMut(Effect),
    ) -> Option<bool> {
        let info = self.info(op);
        let env = &mut Env::new(self, This::Op(op), scratch);
        let mut is_recursive = false;
        let mut applies = true;
        for (effect, condition) in info
            .tables
            .effects?
            .iter()
            .zip(&info.linked(self).effect_conditions)
        {
            applies = condition.holds(env, applies);
            if !applies {
                continue;
            }
            let kind = match effect.kind {
                tables::EffectKind::Read => EffectKind::Read,
                tables::EffectKind::Write => EffectKind::Write,
                tables::EffectKind::Allocate => EffectKind::Allocate,
                tables::EffectKind::Free => EffectKind::Free,
                tables::EffectKind::Unknown => return None,
                tables::EffectKind::Recursive => {
                    is_recursive = true;
                    continue;
                }
            };
            let on = |value| Effect {
                kind,
                value,
                resource: effect.resource,
            };
            match effect.on {
                None => visit(on(None)),
                Some(field) => match env.field(field) {
                    Val::Value(value) => visit(on(Some(value))),
                    held => {
                        for item in held.items(self).iter() {
                            visit(match *item {
                                Val::Value(value) => on(Some(value)),
                                _ => on(None),
                            });
                        }
                    }
                },
            }
        }
        Some(is_recursive)
    }
}

impl EffectSummaries {
    /// Whether `op` would be [dead](Ir::is_dead) if its results were unused.
    #[inline]
    pub fn is_dead_if_unused(&mut self, ir: &Ir, op: Op) -> bool {
        self.of(ir, op).is_dead_if_unused(ir, op)
    }

    #[inline]
    pub(crate) fn of(&mut self, ir: &Ir, op: Op) -> EffectSummary {
        match ir.info(op).tables.effects {
            None => EffectSummary::ANYTHING,
            Some([]) => EffectSummary::NOTHING,
            Some(_) => self.of_declared(ir, op),
        }
    }

    fn of_declared(&mut self, ir: &Ir, op: Op) -> EffectSummary {
        let kind = ir.op_kind_index(op);
        let last = self.last_of_kind.get(kind).copied().flatten();
        if last.is_none() && !has_uniform_effects(ir.info(op).tables) {
            return self.summarize(ir, op);
        }
        let env = &mut Env::new(ir, This::Op(op), &mut self.scratch);
        let mut applying = 0;
        let mut applies = true;
        for condition in &ir.info(op).linked(ir).effect_conditions {
            applies = condition.holds(env, applies);
            applying = applying << 1 | u64::from(applies);
        }
        if let Some((_, summary)) = last.filter(|&(known, _)| known == applying) {
            return summary;
        }
        let summary = self.summarize(ir, op);
        if self.last_of_kind.len() <= kind {
            self.last_of_kind.resize(kind + 1, None);
        }
        self.last_of_kind[kind] = Some((applying, summary));
        summary
    }

    fn summarize(&mut self, ir: &Ir, op: Op) -> EffectSummary {
        if ir.region_count(op) > 0
            && let Some(&known) = self.known.get(&op)
        {
            return known;
        }
        let mut summary = EffectSummary::NOTHING;
        let mut allocated = List::new();
        // What it writes, allocates or frees.
        let mut changed = List::new();
        let outcome = ir.own_effects(op, &mut self.scratch, |effect| {
            summary.is_pure = false;
            match effect.kind {
                EffectKind::Read => summary.reads.0 |= Resources::of(effect).0,
                EffectKind::Write => summary.writes.0 |= Resources::of(effect).0,
                EffectKind::Allocate => allocated.extend(effect.value),
                EffectKind::Free => {}
            }
            if effect.kind != EffectKind::Read {
                changed.push(effect.value);
            }
        });
        let Some(is_recursive) = outcome else {
            return EffectSummary::ANYTHING;
        };
        allocated.sort_unstable();
        let is_fresh = |value: Value| {
            allocated.binary_search(&value).is_ok() && ir.defining_op(value).is_some()
        };
        summary.only_reads = changed.is_empty();
        summary.is_removable = changed.iter().all(|value| value.is_some_and(is_fresh));
        if is_recursive {
            for child in ir.children(op) {
                let inner = crate::stack::recurse(|| self.of(ir, child));
                summary.is_pure &= inner.is_pure;
                summary.only_reads &= inner.only_reads;
                summary.reads.0 |= inner.reads.0;
                summary.writes.0 |= inner.writes.0;
                summary.is_removable &= inner.is_removable;
            }
            self.known.insert(op, summary);
        }
        summary
    }
}

/// Whether all ops of a kind have one summary as long as the same of its effects apply.
fn has_uniform_effects(op: &tables::Op) -> bool {
    let effects = op.effects.unwrap_or_default();
    let allocates = effects
        .iter()
        .any(|it| it.kind == tables::EffectKind::Allocate);
    let is_uniform = |effect: &tables::Effect| match effect.on {
        None => effect.kind != tables::EffectKind::Recursive,
        // In a graph region an operand may be what the op allocates.
        Some(Field::Operand(index)) => {
            !allocates && op.operands[usize::from(index)].arity == Arity::One
        }
        Some(Field::Result(index)) => op.results[usize::from(index)].arity == Arity::One,
        Some(_) => false,
    };
    effects.len() <= u64::BITS as usize && effects.iter().all(is_uniform)
}

impl EffectCondition {
    #[inline]
    fn holds(&self, env: &mut Env<'_>, previous: bool) -> bool {
        match self {
            Self::Always => true,
            Self::If(condition) => condition.holds(env),
            Self::LikePrevious => previous,
        }
    }
}

impl EffectSummary {
    const NOTHING: Self = Self {
        is_pure: true,
        only_reads: true,
        reads: Resources(0),
        writes: Resources(0),
        is_removable: true,
    };

    const ANYTHING: Self = Self {
        is_pure: false,
        only_reads: false,
        reads: Resources::ALL,
        writes: Resources::ALL,
        is_removable: false,
    };

    pub(crate) fn is_dead(self, ir: &Ir, op: Op) -> bool {
        self.is_dead_if_unused(ir, op)
            && !ir
                .values(op, Side::Results)
                .any(|result| ir.is_used(result))
    }

    #[inline]
    fn is_dead_if_unused(self, ir: &Ir, op: Op) -> bool {
        self.is_removable && !ir.is_terminator(op) && !ir.has_trait(op, tables::Traits::SYMBOL)
    }
}
