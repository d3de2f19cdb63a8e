//! Analyses, and the cache that follows the edits of an `Ir`.
//!
//! A pass need not say what it preserves, and so cannot be wrong about it: the cache reads the
//! edits themselves.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::rc::Rc;

use opdef_ir::__passes::EditCounts;
use opdef_ir::{DominatorTree, Edit, Ir, Listener, Region};
use rustc_hash::FxHashMap;

/// Facts about the IR that passes share through [`PassRun::analysis`](crate::PassRun::analysis).
pub trait Analysis: 'static {
    /// What one result is about, such as an op or a region.
    type Subject: Copy + Eq + Hash + 'static;

    /// Works the facts out.
    fn compute(ir: &Ir, subject: Self::Subject) -> Self;

    /// Whether all results still hold after `edit`. By default any edit invalidates them.
    fn survives(_edit: &Edit) -> bool {
        false
    }
}

impl Analysis for DominatorTree {
    type Subject = Region;

    fn compute(ir: &Ir, region: Region) -> Self {
        Self::new(ir, region)
    }

    /// An op that comes or goes may be a branch.
    fn survives(edit: &Edit) -> bool {
        matches!(
            edit,
            Edit::ValueReplaced { .. }
                | Edit::OperandsChanged { .. }
                | Edit::UseRemoved { .. }
                | Edit::AttrChanged { .. }
                | Edit::TypeChanged { .. }
                | Edit::LocationChanged { .. }
                | Edit::ArgumentLocationChanged { .. }
                | Edit::ArgumentInserted { .. }
                | Edit::ArgumentErased { .. }
        )
    }
}

/// Follows the edits of one `Ir`, and keeps the analyses that still hold.
#[derive(Debug)]
pub(crate) struct Tracker {
    /// It only counts edits until there is an analysis, so that a pass does not pile them up.
    listener: Listener,
    counts: EditCounts,
    /// What the `Ir` had counted when `counts` was last brought up to date.
    seen: EditCounts,
    analyses: FxHashMap<TypeId, CachedAnalysis>,
}

#[derive(Debug)]
struct CachedAnalysis {
    survives: fn(&Edit) -> bool,
    /// A [`Results`] of the analysis.
    results: Box<dyn Any>,
}

type Results<A> = FxHashMap<<A as Analysis>::Subject, Rc<A>>;

impl Tracker {
    pub(crate) fn new(ir: &mut Ir) -> Self {
        Self {
            listener: ir.count_edits(),
            counts: EditCounts::default(),
            seen: ir.edit_counts(),
            analyses: FxHashMap::default(),
        }
    }

    /// Takes in the latest edits, and gives the counts of all so far.
    pub(crate) fn catch_up(&mut self, ir: &mut Ir) -> EditCounts {
        // A pass may have assigned a whole new `Ir`.
        if !ir.has_listener(&self.listener) {
            self.listener = ir.count_edits();
            self.seen = ir.edit_counts();
            self.analyses.clear();
            self.counts.all += 1;
        }
        let edits = ir.take_edits(&self.listener);
        self.analyses
            .retain(|_, cached| edits.iter().all(cached.survives));
        // After a rollback the `Ir` may have counted fewer than were seen.
        let now = ir.edit_counts();
        let seen = std::mem::replace(&mut self.seen, now);
        self.counts.all += now.all.saturating_sub(seen.all);
        self.counts.created_ops += now.created_ops.saturating_sub(seen.created_ops);
        self.counts.erased_ops += now.erased_ops.saturating_sub(seen.erased_ops);
        self.counts
    }

    pub(crate) fn analysis<A: Analysis>(&mut self, ir: &mut Ir, subject: A::Subject) -> Rc<A> {
        self.catch_up(ir);
        if self.analyses.is_empty() {
            self.listener = ir.listen();
        }
        let cached = self
            .analyses
            .entry(TypeId::of::<A>())
            .or_insert_with(|| CachedAnalysis {
                survives: A::survives,
                results: Box::new(Results::<A>::default()),
            });
        let results = cached.results.downcast_mut::<Results<A>>();
        let results = results.expect("the key is the type of the analysis");
        let compute = || Rc::new(A::compute(ir, subject));
        results.entry(subject).or_insert_with(compute).clone()
    }
}
