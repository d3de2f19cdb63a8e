//! Sparse, conditional, forward dataflow analysis: a fact for each value.
//!
//! An [`Analysis`] says what its facts are and how one op computes them. [`solve`] carries them
//! along branches, through regions and across calls, and follows only the paths that the facts
//! allow.
//!
//! ```
//! use opdef_ir::{Context, Ir, Op, Value};
//! use opdef_passes::dataflow::{Analysis, solve};
//!
//! /// Whether a value may be computed from a secret.
//! struct Taint;
//!
//! impl Analysis for Taint {
//!     type Fact = bool;
//!
//!     fn unknown(&mut self, _: &Ir, _: Value) -> bool {
//!         true
//!     }
//!
//!     fn join(&mut self, old: &bool, new: &bool) -> bool {
//!         *old || *new
//!     }
//!
//!     fn transfer(&mut self, ir: &Ir, op: Op, operands: &[bool]) -> Option<Vec<bool>> {
//!         let is_tainted = ir.op_name(op) == "x.secret" || operands.contains(&true);
//!         Some(vec![is_tainted; ir.result_count(op)])
//!     }
//! }
//!
//! let context = Context::builder().allow_unregistered(true).build()?;
//! let ir = &Ir::parse(&context, r#"
//!     %0 = "x.secret"() : () -> i32
//!     %1 = "x.one"() : () -> i32
//!     %2 = "x.add"(%0, %1) : (i32, i32) -> i32"#)?;
//! let solution = solve(ir, ir.root(), &mut Taint);
//! let facts = ir.ops(ir.body()).map(|op| solution.fact(ir.result(op, 0)));
//! assert!(facts.eq([Some(&true), Some(&false), Some(&true)]));
//! # Ok::<(), opdef_ir::Error>(())
//! ```

mod solver;

use opdef_ir::{Block, Datum, Ir, Op, Value};
use rustc_hash::FxHashSet;

/// What is to be found out about each value.
pub trait Analysis {
    /// What is known of one value.
    type Fact: Clone + PartialEq;

    /// What holds of a value whose origin cannot be seen, such as an argument of a public function.
    fn unknown(&mut self, ir: &Ir, value: Value) -> Self::Fact;

    /// What holds of a value of which either holds. It must be `old` if that covers `new`, and for
    /// [`solve`] to end, a fact must stop changing after finitely many joins.
    fn join(&mut self, old: &Self::Fact, new: &Self::Fact) -> Self::Fact;

    /// A fact for each result of `op`, or `None` if they are [unknown](Self::unknown). It is not
    /// asked about a call or a region op whose results the solver can trace itself.
    fn transfer(&mut self, ir: &Ir, op: Op, operands: &[Self::Fact]) -> Option<Vec<Self::Fact>>;

    /// The constant that a fact stands for. A branch on it is followed only where it leads.
    fn constant(&self, _fact: &Self::Fact) -> Option<Datum> {
        None
    }
}

/// What an [`Analysis`] has found.
#[derive(Clone, Debug)]
pub struct Solution<Fact> {
    /// By the index of the value.
    facts: Vec<Option<(Value, Fact)>>,
    reachable: FxHashSet<Block>,
}

impl<Fact> Solution<Fact> {
    /// What holds of `value` whenever it is computed. `None` if it never is.
    pub fn fact(&self, value: Value) -> Option<&Fact> {
        let (known, fact) = self.facts.get(value.table_index())?.as_ref()?;
        (*known == value).then_some(fact)
    }

    fn set_fact(&mut self, value: Value, fact: Fact) {
        let index = value.table_index();
        if index >= self.facts.len() {
            self.facts.resize_with(index + 1, || None);
        }
        self.facts[index] = Some((value, fact));
    }

    /// Whether `block` may run.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.reachable.contains(&block)
    }
}

/// Runs `analysis` on all that is inside `root`, until no fact changes.
///
/// Its tables have room for the whole `Ir`, so one run on a module is faster than one on each of its
/// functions.
pub fn solve<A: Analysis>(ir: &Ir, root: impl Into<Op>, analysis: &mut A) -> Solution<A::Fact> {
    let root = root.into();
    solver::Solver::new(ir, root, analysis).run()
}
