//! What the hook of `means hook name;` sees of the interpreter.

use super::{Block, Ir, List, Op, Region, Value};
use crate::error::{Error, Result};
use crate::values::Datum;

/// A running program. An error from a hook stops it, and is reported at the hook's op.
pub trait Machine {
    /// What a value holds now.
    fn get(&self, value: Value) -> Datum;

    /// Changes what a value holds. Results and the arguments of blocks are set from a [`Flow`], so
    /// this is for what that cannot say, such as the result of a branch.
    fn set(&mut self, value: Value, datum: Datum);

    /// Runs a region of the current op from its entry block, until a terminator leaves it.
    /// If the op is an [`AllocationScope`](crate::builtin::AllocationScope), that ends a scope.
    ///
    /// # Errors
    ///
    /// If the program stops inside it.
    fn run_region(&mut self, ir: &Ir, region: Region, arguments: &[Datum]) -> Result<Exit>;

    /// Runs the first region of `function` as a scope with values of its own, and gives its
    /// results.
    ///
    /// # Errors
    ///
    /// If it has no body, or the program stops inside it.
    fn call(&mut self, ir: &Ir, function: Op, arguments: &[Datum]) -> Result<List<Datum>>;

    /// The error to return for undefined behaviour.
    fn undefined(&mut self, reason: &str) -> Error;

    /// Counts work on this many values against the limits. A hook calls it before it makes a long
    /// list or goes through one.
    ///
    /// # Errors
    ///
    /// If there is no room for so many, or no time.
    fn charge(&mut self, values: usize) -> Result<()>;

    /// A place that belongs to `op` for as long as the program runs, such as for a global's memory.
    fn static_datum(&mut self, op: Op) -> &mut Option<Datum>;

    /// Makes memory with this many cells. Each holds one datum, which is poison at first.
    ///
    /// # Errors
    ///
    /// If there is no room.
    fn allocate(&mut self, cells: usize, lifetime: Lifetime) -> Result<Allocation>;

    /// Ends an allocation.
    ///
    /// # Errors
    ///
    /// If it has ended already, or its lifetime is not [`Lifetime::Heap`].
    fn free(&mut self, allocation: Allocation) -> Result<()>;

    /// Reads a cell.
    ///
    /// # Errors
    ///
    /// If the allocation has ended, or has no such cell.
    fn load(&mut self, allocation: Allocation, cell: i64) -> Result<Datum>;

    /// Writes a cell.
    ///
    /// # Errors
    ///
    /// If the allocation has ended, is constant or has no such cell.
    fn store(&mut self, allocation: Allocation, cell: i64, datum: Datum) -> Result<()>;

    /// Makes it undefined to write to an allocation from now on.
    fn make_constant(&mut self, allocation: Allocation);
}

impl dyn Machine + '_ {
    /// What each of `values` holds now.
    pub fn get_all(&self, values: &[Value]) -> List<Datum> {
        values.iter().map(|&value| self.get(value)).collect()
    }

    /// Whether an `i1` that decides where the program goes is true.
    ///
    /// # Errors
    ///
    /// If it is poison, which is undefined behaviour.
    pub fn condition(&mut self, value: Value) -> Result<bool> {
        match self.get(value).signed() {
            Some(bit) => Ok(!bit.is_zero()),
            None => Err(self.undefined("the condition is poison")),
        }
    }

    /// The number that an `index` holds. `role` names it in the error: "the step".
    ///
    /// # Errors
    ///
    /// If it is poison, which is undefined behaviour.
    pub fn index(&mut self, value: Value, role: &str) -> Result<i64> {
        let number = self.get(value).to_index();
        number.ok_or_else(|| self.undefined(&format!("{role} is poison")))
    }

    /// The same as `index`, for each of `values`.
    ///
    /// # Errors
    ///
    /// If one is poison.
    pub fn indices(&mut self, values: &[Value], role: &str) -> Result<List<i64>> {
        values
            .iter()
            .map(|&value| self.index(value, role))
            .collect()
    }

    /// The jump to a successor of `op`, with the operands that it passes there.
    ///
    /// # Panics
    ///
    /// If `op` has no such successor.
    pub fn branch(&self, ir: &Ir, op: impl Into<Op>, successor: usize) -> Flow {
        let op = op.into();
        let operands = ir.successor_operands(op, successor).unwrap_or_default();
        Flow::Branch(ir.successors(op)[successor], self.get_all(&operands))
    }
}

/// When an allocation ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lifetime {
    /// When it is freed.
    Heap,
    /// With the innermost call or region of an
    /// [`AllocationScope`](crate::builtin::AllocationScope).
    Scope,
    /// Never.
    Program,
}

/// Names memory that [`Machine::allocate`] has made. Its fields are the interpreter's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Allocation {
    #[doc(hidden)]
    pub slot: usize,
    #[doc(hidden)]
    pub serial: u64,
    #[doc(hidden)]
    pub lifetime: Lifetime,
}

impl Allocation {
    /// A number that can stand for its address: a multiple of 2³² that no other allocation has.
    pub fn address(self) -> i64 {
        (self.serial << 32).cast_signed()
    }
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

impl Flow {
    /// The next op follows, and this is the only result.
    pub fn result(datum: Datum) -> Self {
        Self::Next([datum].into())
    }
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
