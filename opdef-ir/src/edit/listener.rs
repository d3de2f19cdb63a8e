//! Recording edits for those who need to follow them, such as a rewrite driver or a cached
//! analysis.
//!
//! A listener is a queue that its owner drains, and not a callback. So it needs no access to the
//! `Ir` in the middle of an edit, and no shared mutable state. The price is that it learns of an
//! edit afterwards, when the handles in it may be stale. While nothing observes the `Ir`, an edit
//! costs one test of a flag.

use std::sync::{Arc, Weak};

use crate::ir::{Block, Ir, Op, Region, Value};
use crate::values::{Name, Type};

/// One change to an [`Ir`], as [`Ir::take_edits`] gives it.
///
/// A later edit may have erased what an earlier one names, so test with [`Ir::contains`],
/// [`Ir::contains_value`] or [`Ir::contains_block`] before using a handle. An edit that stores what
/// was there already may be reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Edit {
    /// `op` was made, with its operands and results, in no block. Each op inside a copy has its
    /// own.
    OpCreated { op: Op },
    /// `op`, which was in no block, was put in `block`. The ops inside it are not reported.
    OpInserted { op: Op, block: Block },
    /// `op` was moved from one block to another, or within one.
    OpMoved { op: Op, from: Block, to: Block },
    /// `op` was taken out of the block `from`, and still exists.
    OpDetached { op: Op, from: Block },
    /// `op` was erased, with its results. Each op inside it has its own, before this one.
    OpErased { op: Op, from: Option<Block> },
    /// All uses of `old` became uses of `new`, as for each result in [`Ir::replace_op`]. The edits
    /// of the users follow.
    ValueReplaced { old: Value, new: Value },
    /// One operand of `op` or more was replaced, added or removed. So the lengths of its groups may
    /// have changed.
    OperandsChanged { op: Op },
    /// `value` lost one use, because that operand of `user` was replaced or removed, or `user` was
    /// erased.
    UseRemoved { value: Value, user: Op },
    /// One successor of `op` or more was replaced, added or removed.
    SuccessorsChanged { op: Op },
    /// The attribute `name` of `op` was set or removed. The name is empty for the properties of an
    /// unregistered op.
    AttrChanged { op: Op, name: Name },
    /// The type of `value`, which was `old`, was changed.
    TypeChanged { value: Value, old: Type },
    /// The identified type `ty` got its body.
    TypeDefined { ty: Type },
    /// The location of `op` was changed.
    LocationChanged { op: Op },
    /// The location of the argument `value` was changed.
    ArgumentLocationChanged { value: Value },
    /// `block` was made, empty and without arguments, in `region`.
    BlockInserted { block: Block, region: Region },
    /// `block` was moved from one region to another, or within one.
    BlockMoved {
        block: Block,
        from: Region,
        to: Region,
    },
    /// `block` was erased. Its ops and its arguments have their own edits, before this one.
    BlockErased { block: Block, from: Region },
    /// `block` got the argument `value`.
    ArgumentInserted { value: Value, block: Block },
    /// The argument `value` of `block` was erased.
    ArgumentErased { value: Value, block: Block },
}

/// A subscription to the edits of one [`Ir`], from [`Ir::listen`]. Dropping it ends the recording.
#[derive(Debug)]
#[must_use = "dropping a listener ends the recording"]
pub struct Listener(Arc<()>);

/// The edits that one listener has yet to take.
pub(crate) struct EditQueue {
    pub(super) listener: Weak<()>,
    pub(super) edits: Vec<Edit>,
    /// If not, its listener only needs the `Ir` to be observed.
    keeps_edits: bool,
}

/// How many edits an [`Ir`] has had while it was observed.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct EditCounts {
    pub all: usize,
    pub created_ops: usize,
    pub erased_ops: usize,
}

impl Ir {
    /// Starts to record edits. Any number of listeners may do so at once, and each gets them all.
    ///
    /// ```
    /// use opdef_ir::{Context, Edit, Ir};
    ///
    /// let context = Context::builder().allow_unregistered(true).build()?;
    /// let ir = &mut Ir::parse(&context, r#"%0 = "x.make"() : () -> i32  "x.use"(%0) : (i32) -> ()"#)?;
    /// let user = ir.last_op(ir.body()).unwrap();
    /// let value = ir.operand(user, 0);
    ///
    /// let listener = ir.listen();
    /// ir.erase(user)?;
    /// let from = Some(ir.body());
    /// assert_eq!(ir.take_edits(&listener), [Edit::UseRemoved { value, user }, Edit::OpErased { op: user, from }]);
    /// # Ok::<(), opdef_ir::Error>(())
    /// ```
    pub fn listen(&mut self) -> Listener {
        self.add_listener(true)
    }

    /// A listener that gets no edits, but has them [counted](Self::edit_counts).
    #[doc(hidden)]
    pub fn count_edits(&mut self) -> Listener {
        self.add_listener(false)
    }

    /// They go back with a rollback.
    #[doc(hidden)]
    pub fn edit_counts(&self) -> EditCounts {
        self.edit_counts
    }

    fn add_listener(&mut self, keeps_edits: bool) -> Listener {
        let listener = Listener(Arc::new(()));
        self.edit_queues.push(EditQueue {
            listener: Arc::downgrade(&listener.0),
            edits: Vec::new(),
            keeps_edits,
        });
        *self.observed.get_mut() = true;
        listener
    }

    /// The edits since `listener` was made or last asked, in order.
    ///
    /// # Panics
    ///
    /// If it listens to another `Ir`.
    #[track_caller]
    pub fn take_edits(&mut self, listener: &Listener) -> Vec<Edit> {
        let mut edits = Vec::new();
        self.take_edits_into(listener, &mut edits);
        edits
    }

    /// [`Self::take_edits`] for a loop: the memory of the old `edits` serves the next ones.
    #[doc(hidden)]
    #[inline]
    #[track_caller]
    pub fn take_edits_into(&mut self, listener: &Listener, edits: &mut Vec<Edit>) {
        let mut queues = self.edit_queues.iter_mut();
        let queue = queues.find(|queue| queue.listener.as_ptr() == Arc::as_ptr(&listener.0));
        let queue = queue.expect("the listener belongs to another `Ir`");
        edits.clear();
        std::mem::swap(&mut queue.edits, edits);
    }

    /// Whether `listener` came from this `Ir`. It did not if the whole `Ir` has been replaced
    /// since.
    pub fn has_listener(&self, listener: &Listener) -> bool {
        let mut queues = self.edit_queues.iter();
        queues.any(|queue| queue.listener.as_ptr() == Arc::as_ptr(&listener.0))
    }

    /// Whether edits must be reported, to a listener or to the index of symbol uses.
    #[inline(always)]
    pub(super) fn is_observed(&mut self) -> bool {
        *self.observed.get_mut()
    }

    /// Every editing method calls this. `edit` runs only if the `Ir` is observed.
    #[inline(always)]
    pub(super) fn report(&mut self, edit: impl FnOnce(&Self) -> Edit) {
        if self.is_observed() {
            std::hint::cold_path();
            self.record(edit(self));
        }
    }

    #[cold]
    #[inline(never)]
    fn record(&mut self, edit: Edit) {
        self.outdate_verdicts(edit);
        self.edit_counts.all += 1;
        self.edit_counts.created_ops += usize::from(matches!(edit, Edit::OpCreated { .. }));
        self.edit_counts.erased_ops += usize::from(matches!(edit, Edit::OpErased { .. }));

        let is_dropped = |queue: &EditQueue| queue.listener.strong_count() == 0;
        if self.edit_queues.iter().any(is_dropped) {
            self.edit_queues.retain(|queue| !is_dropped(queue));
        }
        for queue in self.edit_queues.iter_mut().filter(|it| it.keeps_edits) {
            queue.edits.push(edit);
        }
        match (self.symbol_uses.get_mut(), edit) {
            (Some(index), Edit::OpCreated { op } | Edit::AttrChanged { op, .. }) => {
                index.invalidate(op)
            }
            (Some(index), Edit::OpErased { op, .. }) => index.forget(op),
            (Some(_), _) => {}
            (None, _) if self.edit_queues.is_empty() => {
                *self.observed.get_mut() = false;
                self.verified.stop_observing();
            }
            (None, _) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::context::Context;

    fn empty() -> Ir {
        Ir::new(&Context::builder().build().unwrap())
    }

    #[test]
    fn each_listener_has_its_own_queue_until_it_is_dropped() {
        let ir = &mut empty();
        let op = ir.root();
        let edit = Edit::LocationChanged { op };
        let first = ir.listen();
        ir.report(|_| edit);
        let second = ir.listen();
        ir.report(|_| edit);
        assert_eq!(ir.take_edits(&first), [edit; 2]);
        assert_eq!(ir.take_edits(&first), []);
        assert_eq!(ir.take_edits(&second), [edit]);

        drop((first, second));
        ir.report(|_| edit);
        assert!(ir.edit_queues.is_empty() && !ir.is_observed());
    }

    #[test]
    #[should_panic(expected = "the listener belongs to another `Ir`")]
    fn a_listener_of_another_ir_is_caught() {
        let ir = &mut empty();
        let _own = ir.listen();
        ir.take_edits(&empty().listen());
    }
}
