//! `opdef run`: interprets a function, and prints its results.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use opdef_ir::{Error, Ir, Op, Result, Type};
use opdef_opt::__private::{Failure, LoadArguments, with_valid_ir};
use opdef_opt::Tool;
use opdef_run::{Interpreter, Limits, display_datum};

#[derive(Args)]
pub(crate) struct Run {
    /// The IR to run, or `-` for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// The function to run, which takes no arguments
    #[arg(long, value_name = "NAME", default_value = "main")]
    entry: String,

    /// Stop after this many steps, of which most ops take one
    #[arg(long, value_name = "N", default_value_t = Limits::default().steps)]
    max_steps: u64,

    /// Stop if calls and regions nest deeper than this
    #[arg(long, value_name = "N", default_value_t = Limits::default().depth)]
    max_depth: usize,

    /// Stop if the program holds more values than this at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().values)]
    max_values: usize,

    /// Accept ops of unknown dialects, as long as the program does not reach them
    #[arg(long)]
    allow_unregistered_dialect: bool,

    #[command(flatten)]
    load: LoadArguments,
}

impl Run {
    pub(crate) fn run(&self, tool: &Tool) -> Result<String, Failure> {
        let context = tool
            .context_builder(&self.load)?
            .allow_unregistered(self.allow_unregistered_dialect)
            .build()?;
        with_valid_ir(&context, &self.file, |ir| self.interpret(ir))
    }

    fn interpret(&self, ir: &Ir) -> Result<String> {
        let name = self.entry.strip_prefix('@').unwrap_or(&self.entry);
        let Some(function) = ir.lookup_symbol(ir.root(), name) else {
            let error = Error::new(format_args!("there is no function `@{name}` to run"));
            return Err(error.at(ir.position(ir.root())));
        };
        let mut limits = Limits::default();
        limits.steps = self.max_steps;
        limits.depth = self.max_depth;
        limits.values = self.max_values;

        let results = Interpreter::new(ir).limits(limits).call(function, &[])?;
        let types = result_types(ir, function, results.len())?;
        let lines = results.iter().zip(types);
        Ok(lines
            .map(|(datum, ty)| display_datum(ir, datum, ty) + "\n")
            .collect())
    }
}

/// The types of the operands of an op that leaves `function` with `count` values.
fn result_types(ir: &Ir, function: Op, count: usize) -> Result<Vec<Type>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let blocks = ir.blocks(ir.region(function, 0));
    let mut terminators = blocks.filter_map(|block| ir.terminator(block));
    let exit =
        terminators.find(|&op| ir.successors(op).is_empty() && ir.operand_count(op) == count);
    match exit {
        Some(op) => Ok(ir.types_of(&ir.operands(op)).into()),
        None => Err(ir
            .error(function, "the types of its results are unknown")
            .into()),
    }
}
