//! Runs ops, blocks and regions, and serves the hooks.

use std::fmt::Display;

use opdef_ir::__private::{Hook, dialect_hook, op_dialect, op_tables};
use opdef_ir::builtin::{AllocationScope, DirectCall, Return};
use opdef_ir::{
    Allocation, Block, Datum, Error, Exit, Flow, IndexWidth, Ir, Lifetime, List, Machine, Op,
    Region, Result, Value,
};
use opdef_rewrite::{Evaluation, Meanings};
use opdef_tables::Meaning;
use rustc_hash::FxHashMap;

use crate::frames::Frames;
use crate::lists::Lists;
use crate::memory::Memory;
use crate::{Cause, Limits, RunError};

/// How many of the calls in progress an error shows.
const MAX_CALLS_SHOWN: usize = 8;

/// Copying a value is about this many times cheaper than running an op.
const VALUES_PER_STEP: usize = 8;

/// A running program.
pub(crate) struct State {
    pub(crate) limits: Limits,
    pub(crate) steps: u64,
    depth: usize,
    meanings: Meanings,
    /// What the constant ops that have run gave. A large one is costly to decode.
    constants: FxHashMap<Op, List<Datum>>,
    frames: Frames,
    lists: Lists,
    memory: Memory,
    statics: FxHashMap<Op, Option<Datum>>,
    /// The innermost op that is running.
    current: Op,
    /// The op that made each call in progress. The first is the function that the user called.
    callers: Vec<Op>,
    /// What has stopped the program.
    cause: Cause,
    /// Whether the error on its way out already names its op.
    is_error_placed: bool,
}

impl State {
    pub(crate) fn new(root: Op) -> Self {
        Self {
            limits: Limits::default(),
            steps: 0,
            depth: 0,
            meanings: Meanings::default(),
            constants: FxHashMap::default(),
            frames: Frames::default(),
            lists: Lists::default(),
            memory: Memory::default(),
            statics: FxHashMap::default(),
            current: root,
            callers: Vec::new(),
            cause: Cause::Other,
            is_error_placed: false,
        }
    }

    pub(crate) fn start(&mut self, function: Op) {
        self.steps = 0;
        self.current = function;
        self.cause = Cause::Other;
        self.is_error_placed = false;
        self.lists.sweep();
    }

    pub(crate) fn stop(&mut self, ir: &Ir, function: Op, error: Error) -> RunError {
        RunError {
            cause: self.cause,
            error: self.place(ir, function, error),
        }
    }

    fn run_blocks(&mut self, ir: &Ir, entry: Block, arguments: &[Datum]) -> Result<Exit> {
        self.bind(&ir.arguments(entry), arguments.iter().cloned())?;
        let mut next = ir.first_op(entry);
        while let Some(op) = next {
            self.current = op;
            let outcome = self.step(ir, op);
            next = match outcome.map_err(|error| self.place(ir, op, error))? {
                Flow::Branch(block, _) => ir.first_op(block),
                Flow::Leave(values) => return Ok(Exit::new(Some(op), values)),
                _ => ir.next_op(op),
            };
        }
        // Without this, a loop around an empty block would take no steps.
        self.spend(1)?;
        Ok(Exit::new(None, List::new()))
    }

    /// Runs `op`, and gives its results or the next block's arguments their contents.
    fn step(&mut self, ir: &Ir, op: Op) -> Result<Flow> {
        self.spend(1)?;
        let mut flow = match op_tables(ir, op).meaning {
            Some(Meaning::Hook(index)) => match dialect_hook(op_dialect(ir, op), index) {
                Some(Hook::Meaning(hook)) => hook(ir, self, op)?,
                _ => {
                    let message = "cannot be run, since its dialect is loaded without its hooks";
                    return Err(Error::new(message));
                }
            },
            None if !ir.is_constant(op) => self.run_by_interface(ir, op)?,
            _ => Flow::Next(self.evaluate(ir, op)?),
        };
        let (receivers, data) = match &mut flow {
            Flow::Next(results) => (ir.results(op), results),
            Flow::Branch(block, arguments) => (ir.arguments(*block), arguments),
            _ => return Ok(flow),
        };
        self.bind(&receivers, std::mem::take(data).into_iter())?;
        Ok(flow)
    }

    /// A return or a direct call needs no meaning, since its interface says what it does.
    fn run_by_interface(&mut self, ir: &Ir, op: Op) -> Result<Flow> {
        let machine: &mut dyn Machine = self;
        if ir.isa::<Return>(op) {
            return Ok(Flow::Leave(machine.get_all(&ir.operands(op))));
        }
        let call = ir.dyn_cast::<DirectCall>(op);
        let Some((call, callee)) = call.zip(call.and_then(|call| call.callee(ir))) else {
            return Err(Error::new("cannot be run, since it has no meaning"));
        };
        let function = ir.lookup_symbol(op, callee);
        let function = function.ok_or_else(|| Error::new("names no function"))?;
        let arguments = machine.get_all(&call.arguments(ir));
        machine.call(ir, function, &arguments).map(Flow::Next)
    }

    /// Runs an op whose meaning is a formula, or a constant.
    fn evaluate(&mut self, ir: &Ir, op: Op) -> Result<List<Datum>> {
        let is_constant = ir.operand_count(op) == 0 && ir.is_constant(op);
        if is_constant && let Some(results) = self.constants.get(&op) {
            return Ok(results.clone());
        }
        let get = |value| self.frames.get(value);
        let results = match self.meanings.evaluate(ir, op, &get, IndexWidth::Wide) {
            Evaluation::Results(results) => results,
            Evaluation::Undefined("true") => return Err(self.undefined("it is reached")),
            Evaluation::Undefined(condition) => {
                return Err(self.undefined(&format!("`{condition}` holds")));
            }
            _ => {
                let message = "cannot be run, since its meaning gives no value here";
                return Err(Error::new(message));
            }
        };
        if is_constant {
            self.constants.insert(op, results.clone());
        } else {
            self.spend(self.extra_steps(ir, op, &results))?;
        }
        Ok(results)
    }

    /// A formula is evaluated for each element, and takes longer for a long integer.
    fn extra_steps(&self, ir: &Ir, op: Op, results: &[Datum]) -> u64 {
        let operands = (0..ir.operand_count(op)).map(|index| ir.operand(op, index));
        let of_operands = operands.map(|value| words(&self.frames.get(value)));
        let largest = of_operands.chain(results.iter().map(words)).max();
        largest.unwrap_or(0).saturating_sub(1)
    }

    fn bind(&mut self, values: &[Value], data: impl ExactSizeIterator<Item = Datum>) -> Result<()> {
        if values.len() != data.len() {
            return Err(Error::new(format_args!(
                "gives {} values where {} are needed",
                data.len(),
                values.len()
            )));
        }
        for (&value, datum) in values.iter().zip(data) {
            self.set(value, datum);
        }
        self.check_room(0)
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps <= self.limits.steps {
            return Ok(());
        }
        let limit = self.limits.steps;
        Err(self.past_limit(format_args!("the program takes more than {limit} steps")))
    }

    /// Fails unless the program may hold `more` values than it does.
    fn check_room(&mut self, more: usize) -> Result<()> {
        let limit = self.limits.values;
        let fits = |state: &Self| {
            let held = state.frames.held() + state.memory.held() + state.lists.held();
            held.saturating_add(more) <= limit
        };
        if !fits(self) {
            self.lists.sweep();
            if !fits(self) {
                return Err(self.past_limit(format_args!(
                    "the program needs to hold more than {limit} values at once"
                )));
            }
        }
        Ok(())
    }

    fn past_limit(&mut self, message: impl Display) -> Error {
        self.cause = Cause::Limit;
        Error::new(message)
    }

    /// Makes `error` one at `op`, unless it comes from an op inside that.
    fn place(&mut self, ir: &Ir, op: Op, error: Error) -> Error {
        if std::mem::replace(&mut self.is_error_placed, true) {
            return error;
        }
        let original = &error.diagnostics()[0];
        // A hook may have used `Ir::error` itself.
        let mut diagnostic = match original.position {
            Some(_) => original.clone(),
            None => ir.error(op, &original.message),
        };
        diagnostic.notes.clone_from(&original.notes);
        let callers = self.callers.get(1..).unwrap_or_default();
        for &caller in callers.iter().rev().take(MAX_CALLS_SHOWN) {
            diagnostic = diagnostic.with_note("called from here", ir.position(caller));
        }
        if callers.len() > MAX_CALLS_SHOWN {
            let note = format!("{} calls are in progress", callers.len());
            diagnostic = diagnostic.with_note(note, None);
        }
        diagnostic.into()
    }
}

/// How many words of 64 bits a computation on `datum` goes through.
fn words(datum: &Datum) -> u64 {
    match datum {
        Datum::Integer { width, .. } => width.div_ceil(64).into(),
        Datum::List(elements) => elements.len() as u64 * elements.first().map_or(1, words),
        Datum::Splat(element) => words(element),
        _ => 1,
    }
}

impl Machine for State {
    fn get(&self, value: Value) -> Datum {
        self.frames.get(value)
    }

    fn set(&mut self, value: Value, datum: Datum) {
        if let Datum::List(elements) = &datum {
            self.lists.watch(elements);
        }
        self.frames.set(value, datum);
    }

    fn run_region(&mut self, ir: &Ir, region: Region, arguments: &[Datum]) -> Result<Exit> {
        let Some(entry) = ir.entry_block(region) else {
            self.spend(1)?;
            return Ok(Exit::new(None, List::new()));
        };
        let limit = self.limits.depth;
        if self.depth >= limit {
            let message = format_args!("calls and regions nest more than {limit} deep");
            return Err(self.past_limit(message));
        }
        let owner = self.current;
        let is_scope = ir.isa::<AllocationScope>(ir.region_op(region));
        let scope = self.memory.begin_scope();
        self.depth += 1;
        let exit =
            stacker::maybe_grow(256 << 10, 4 << 20, || self.run_blocks(ir, entry, arguments));
        self.depth -= 1;
        if is_scope {
            self.memory.end_scope(scope);
        }
        self.current = owner;
        exit
    }

    fn call(&mut self, ir: &Ir, function: Op, arguments: &[Datum]) -> Result<List<Datum>> {
        let name = || match ir.symbol_name(function) {
            Some(name) => format!("`@{}`", ir.context().text(name)),
            None => "the function".to_owned(),
        };
        let body = ir.regions(function).first().copied();
        let Some((body, entry)) = body.zip(body.and_then(|body| ir.entry_block(body))) else {
            return Err(Error::new(format_args!("{} has no body to run", name())));
        };
        let needed = ir.arguments(entry).len();
        if needed != arguments.len() {
            return Err(Error::new(format_args!(
                "{} is given {} arguments, but takes {needed}",
                name(),
                arguments.len()
            )));
        }
        self.callers.push(self.current);
        self.frames.push();
        let scope = self.memory.begin_scope();
        let exit = self.run_region(ir, body, arguments);
        self.memory.end_scope(scope);
        self.frames.pop();
        self.callers.pop();
        Ok(exit?.values)
    }

    fn undefined(&mut self, reason: &str) -> Error {
        self.cause = Cause::Undefined;
        Error::new(format_args!("undefined behaviour: {reason}"))
    }

    fn charge(&mut self, values: usize) -> Result<()> {
        self.check_room(values)?;
        self.spend((values / VALUES_PER_STEP) as u64)
    }

    fn static_datum(&mut self, op: Op) -> &mut Option<Datum> {
        self.statics.entry(op).or_default()
    }

    fn allocate(&mut self, cells: usize, lifetime: Lifetime) -> Result<Allocation> {
        self.charge(cells)?;
        Ok(self.memory.allocate(cells, lifetime))
    }

    fn free(&mut self, allocation: Allocation) -> Result<()> {
        let outcome = self.memory.free(allocation);
        outcome.map_err(|fault| self.undefined(&fault))
    }

    fn load(&mut self, allocation: Allocation, cell: i64) -> Result<Datum> {
        let outcome = self.memory.load(allocation, cell);
        outcome.map_err(|fault| self.undefined(&fault))
    }

    fn store(&mut self, allocation: Allocation, cell: i64, datum: Datum) -> Result<()> {
        let outcome = self.memory.store(allocation, cell, datum);
        outcome.map_err(|fault| self.undefined(&fault))
    }

    fn make_constant(&mut self, allocation: Allocation) {
        self.memory.make_constant(allocation);
    }
}
