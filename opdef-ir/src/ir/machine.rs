//! What the hook of `means hook name;` sees of the interpreter.

use super::{Block, Ir, List, Op, Region, Value};
use crate::error::Result;
use crate::values::Datum;

/// A running program. An error from a hook stops it, and stands for undefined behaviour.
pub trait Machine {
    /// What a value holds now.
    fn get(&self, value: Value) -> Datum;

    /// Runs a region of the current op from its entry block, until a terminator leaves it.
    ///
    /// # Errors
    ///
    /// If the program stops inside it.
    fn run_region(&mut self, ir: &Ir, region: Region, arguments: &[Datum]) -> Result<Exit>;

    /// Runs the body of `function` with values of its own, and gives its results.
    ///
    /// # Errors
    ///
    /// If it has no body, or the program stops inside it.
    fn call(&mut self, ir: &Ir, function: Op, arguments: &[Datum]) -> Result<List<Datum>>;
}

/// What follows an op that has run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flow {
    /// The next op. These are the results.
    Next(List<Datum>),
    /// This block, with these arguments.
    Branch(Block, List<Datum>),
    /// The op around this one, which is given these.
    Leave(List<Datum>),
}

/// How a region was left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exit {
    /// `None` if the region is empty, or its block has no terminator.
    pub terminator: Option<Op>,
    /// What the terminator gave in its [`Flow::Leave`].
    pub values: List<Datum>,
}

impl Exit {
    /// For an interpreter to make.
    pub fn new(terminator: Option<Op>, values: List<Datum>) -> Self {
        Self { terminator, values }
    }
}
