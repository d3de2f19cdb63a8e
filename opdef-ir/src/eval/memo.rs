//! Caches what named constraints and functions give, and ends their recursion on recursive types.
//!
//! A query that meets itself is given an assumed answer: a constraint passes, and a call is absent.
//! A result that rests on an assumption is provisional. It is dropped if the assumption proves
//! wrong, and in any case when the outermost query ends, so no answer depends on the queries before
//! it. Until then it is reused, which keeps the work on a large cycle polynomial.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Env, Seen, Val};
use crate::values::Type;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Query {
    /// Whether a type meets the named constraint with this index.
    Constraint(u16, Type),
    /// What the function with this index gives.
    Call(u16, SmallVec<[Val; 2]>),
}

#[derive(Default)]
pub(super) struct Memo {
    entries: FxHashMap<Query, Entry>,
    /// The queries with a provisional result, oldest first.
    provisional: Vec<Query>,
    /// The results of outermost queries that met a cycle. Inside another query they may differ.
    outermost: FxHashMap<Query, Val>,
    /// How many queries are in progress.
    depth: usize,
    /// Whether the innermost of them has used an assumption, directly or not.
    rests_on_assumption: bool,
}

enum Entry {
    InProgress { was_assumed: bool },
    Provisional(Val),
    Final(Val),
}

impl Query {
    fn assumption(&self) -> Val {
        match self {
            Self::Constraint(..) => Val::Bool(true),
            Self::Call(..) => Val::Absent,
        }
    }

    /// Whether a condition would take `result` as it takes the assumption.
    fn agrees_with_assumption(&self, result: &Val) -> bool {
        let is_false = match result {
            Val::List(entries) => entries.is_empty(),
            _ => matches!(result, Val::Absent | Val::Bool(false)),
        };
        is_false == matches!(self, Self::Call(..))
    }

    /// A result about an op or a value may change with the IR, and is seldom asked for again. Each
    /// op may bring an attribute of its own, so of results about those only small ones are kept.
    fn is_worth_caching(&self, result: &Val) -> bool {
        let is_small = matches!(result, Val::Absent | Val::Bool(_) | Val::Type(_));
        let is_constant = |argument: &Val| match argument {
            Val::Type(_) | Val::Int(_) | Val::Bool(_) => true,
            Val::Attr(_) => is_small,
            _ => false,
        };
        match self {
            Self::Constraint(..) => true,
            Self::Call(_, arguments) => !arguments.is_empty() && arguments.iter().all(is_constant),
        }
    }
}

impl Memo {
    /// Notes that what is being computed has been cut short, and so holds only for this path.
    pub(super) fn mark_provisional(&mut self) {
        self.rests_on_assumption = true;
    }

    pub(super) fn forget_results(&mut self) {
        self.entries
            .retain(|_, entry| matches!(entry, Entry::InProgress { .. }));
        self.outermost.clear();
    }

    #[inline]
    fn lookup(&mut self, query: &Query) -> Option<Val> {
        match self.entries.get_mut(query) {
            Some(Entry::Final(result)) => Some(result.clone()),
            Some(Entry::Provisional(result)) => {
                self.rests_on_assumption = true;
                Some(result.clone())
            }
            Some(Entry::InProgress { was_assumed }) => {
                *was_assumed = true;
                self.rests_on_assumption = true;
                Some(query.assumption())
            }
            None if self.depth == 0 => self.outermost.get(query).cloned(),
            None => None,
        }
    }

    /// Ends a query. The provisional results from `first_inner` on were found on its way.
    fn finish(&mut self, query: Query, result: &Val, first_inner: usize, may_cache: bool) {
        let was_assumed = matches!(
            self.entries.remove(&query),
            Some(Entry::InProgress { was_assumed: true })
        );
        if was_assumed && !query.agrees_with_assumption(result) {
            self.retract(first_inner);
        }
        if self.depth == 0 {
            for inner in self.provisional.drain(..) {
                self.entries.remove(&inner);
            }
        }
        if !may_cache {
            return;
        }
        if !self.rests_on_assumption {
            self.entries.insert(query, Entry::Final(result.clone()));
        } else if self.depth == 0 {
            self.outermost.insert(query, result.clone());
        } else {
            self.provisional.push(query.clone());
            self.entries
                .insert(query, Entry::Provisional(result.clone()));
        }
    }

    /// Drops the provisional results from `first` on that may merely repeat a wrong assumption. One
    /// that came out against its assumption has found a reason of its own.
    fn retract(&mut self, first: usize) {
        for query in self.provisional.split_off(first) {
            match self.entries.get(&query) {
                Some(Entry::Provisional(result)) if query.agrees_with_assumption(result) => {
                    self.entries.remove(&query);
                }
                _ => self.provisional.push(query),
            }
        }
    }
}

impl Env<'_> {
    /// The answer to `query`, which `compute` finds unless it is known.
    #[inline]
    pub(super) fn memoized(
        &mut self,
        query: Query,
        compute: impl FnOnce(&mut Self, &Query) -> Val,
    ) -> Val {
        let memo = &mut self.scratch.memo;
        if let Some(known) = memo.lookup(&query) {
            return known;
        }
        memo.entries
            .insert(query.clone(), Entry::InProgress { was_assumed: false });
        memo.depth += 1;
        let first_inner = memo.provisional.len();
        let outer_rests = std::mem::take(&mut memo.rests_on_assumption);
        let outer_saw = std::mem::take(&mut self.scratch.saw);

        let result = compute(self, &query);

        let may_cache = self.scratch.saw == Seen::Signature && query.is_worth_caching(&result);
        self.see(outer_saw);
        let memo = &mut self.scratch.memo;
        memo.depth -= 1;
        memo.finish(query, &result, first_inner, may_cache);
        memo.rests_on_assumption = memo.depth > 0 && (memo.rests_on_assumption || outer_rests);
        result
    }
}
