//! What ops do to memory.

use opdef_tables as tables;

use crate::eval::{Env, Scratch, This, Val};
use crate::ir::Side;
use crate::{Ir, List, Op, Value};

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The value that it does it to, if that is known.
    pub value: Option<Value>,
}

/// What an [`Effect`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Ir {
    /// The effects of `op`, with those of nested ops where it declares them `recursive`. `None` if it may do anything.
    #[track_caller]
    pub fn effects(&self, op: impl Into<Op>) -> Option<List<Effect>> {
        let mut effects = List::new();
        self.all_effects(op.into(), |_, effect| {
            effects.push(effect);
            true
        })
        .then_some(effects)
    }

    /// Whether erasing `op` would change nothing: its results are unused, and it only reads or allocates them.
    #[track_caller]
    pub fn is_dead(&self, op: impl Into<Op>) -> bool {
        let op = op.into();
        let is_harmless = |own: &[Effect], effect: Effect| {
            let is_own = |value| own.iter().any(|it| it.kind == EffectKind::Allocate && it.value == Some(value));
            effect.kind == EffectKind::Read
                || effect.value.is_some_and(|value| is_own(value) && self.defining_op(value).is_some())
        };
        !self.values(op, Side::Results).any(|result| self.is_used(result))
            && !self.is_terminator(op)
            && !self.has_trait(op, tables::Traits::SYMBOL)
            && self.all_effects(op, is_harmless)
    }

    /// Whether the effects of `root` are known and `accept` is true of each. It also gets all effects of the same op.
    pub(super) fn all_effects(&self, root: Op, mut accept: impl FnMut(&[Effect], Effect) -> bool) -> bool {
        let (mut pending, mut scratch) = (List::from_iter([root]), Scratch::default());
        while let Some(op) = pending.0.pop() {
            let info = self.info(op);
            let Some(declared) = info.tables.effects else { return false };
            let (mut own, env) = (List::new(), &mut Env::new(self, This::Op(op), &mut scratch));
            for (effect, condition) in declared.iter().zip(&info.linked(self).effect_conditions) {
                let kind = match effect.kind {
                    _ if condition.as_ref().is_some_and(|condition| !condition.holds(env)) => continue,
                    tables::EffectKind::Read => EffectKind::Read,
                    tables::EffectKind::Write => EffectKind::Write,
                    tables::EffectKind::Allocate => EffectKind::Allocate,
                    tables::EffectKind::Free => EffectKind::Free,
                    tables::EffectKind::Recursive => {
                        pending.extend(
                            self.regions(op).into_iter().flat_map(|it| self.blocks(it)).flat_map(|it| self.ops(it)),
                        );
                        continue;
                    }
                    tables::EffectKind::Unknown => return false,
                };
                match effect.on {
                    None => own.push(Effect { kind, value: None }),
                    Some(field) => own.extend(env.field(field).items(self).iter().map(|item| match *item {
                        Val::Value(value) => Effect { kind, value: Some(value) },
                        _ => Effect { kind, value: None },
                    })),
                }
            }
            if !own.iter().all(|&effect| accept(&own, effect)) {
                return false;
            }
        }
        true
    }
}
