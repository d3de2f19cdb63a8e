//! Analyses, and the cache that follows the edits of an `Ir`.
//!
//! A pass need not say what it preserves, and so cannot be wrong about it: the cache reads the
//! edits themselves.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::rc::Rc;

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

/// How much an `Ir` has been edited.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EditCounts {
    pub(crate) all: usize,
    pub(crate) created_ops: usize,
    pub(crate) erased_ops: usize,
}

/// Follows the edits of one `Ir`, and keeps the analyses that still hold.
#[derive(Debug)]
pub(crate) struct Tracker {
    listener: Listener,
    counts: EditCounts,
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
            listener: ir.listen(),
            counts: EditCounts::default(),
            analyses: FxHashMap::default(),
        }
    }

    /// Takes in the latest edits, and gives the counts of all so far.
    pub(crate) fn catch_up(&mut self, ir: &mut Ir) -> EditCounts {
        // A pass may have assigned a whole new `Ir`.
        if !ir.has_listener(&self.listener) {
            self.listener = ir.listen();
            self.analyses.clear();
            self.counts.all += 1;
        }
        let edits = ir.take_edits(&self.listener);
        self.analyses
            .retain(|_, cached| edits.iter().all(cached.survives));
        self.counts.all += edits.len();
        for edit in edits {
            match edit {
                Edit::OpCreated { .. } => self.counts.created_ops += 1,
                Edit::OpErased { .. } => self.counts.erased_ops += 1,
                _ => {}
            }
        }
        self.counts
    }

    pub(crate) fn analysis<A: Analysis>(&mut self, ir: &mut Ir, subject: A::Subject) -> Rc<A> {
        self.catch_up(ir);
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
