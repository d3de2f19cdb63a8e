//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, ArgMatches, Args, ValueEnum, ValueHint};
use opdef_ir::{Context, Error, PrintOptions, Result};
use opdef_pipeline::{Dumps, PassManager, Pipeline, Registry, Selection};

use crate::dialects::LoadArguments;
use crate::flags;
use crate::input::SECTION_MARKER;

/// Read, verify, transform and print IR in MLIR's text form
#[derive(Args)]
#[command(args_override_self = true, after_help = AFTER_HELP)]
pub(crate) struct Arguments {
    /// The IR to read; standard input if it is `-` or left out
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,

    /// Write to this file, which is replaced only on success
    #[arg(short = 'o', long, alias = "o", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,

    #[command(flatten)]
    _context: ContextArguments,

    /// Treat warnings as errors
    #[arg(long)]
    strict: bool,

    /// Treat each part between `// -----` lines, or lines that are this marker, as a file of its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = SECTION_MARKER)]
    pub split_input_file: Option<String>,

    /// Write this line between the parts
    #[arg(long, value_name = "MARKER", default_value = SECTION_MARKER, allow_hyphen_values = true)]
    pub output_split_marker: String,

    /// Check the diagnostics against `// expected-error {{...}}` comments
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true)]
    #[arg(
        default_missing_value = "all",
        default_value = "false",
        hide_default_value = true
    )]
    pub verify_diagnostics: DiagnosticCheck,

    /// Check that the result reads back from its custom and generic forms
    #[arg(long)]
    pub verify_roundtrip: bool,

    /// Read exactly one op of any kind, and put no module around it
    #[arg(long)]
    pub no_implicit_module: bool,

    /// Say on standard error which rewrite rule fired where
    #[arg(long)]
    opdef_trace_rewrites: bool,

    /// Use one thread
    #[arg(long)]
    mlir_disable_threading: bool,

    /// Print every op in generic form
    #[arg(long, help_heading = "Printing")]
    mlir_print_op_generic: bool,

    /// Print locations
    #[arg(long, help_heading = "Printing")]
    mlir_print_debuginfo: bool,

    /// Print types, attributes and locations in place, without aliases
    #[arg(long, help_heading = "Printing")]
    mlir_print_local_scope: bool,

    /// Leave out the data of attributes with more elements than this
    #[arg(long, value_name = "COUNT", help_heading = "Printing")]
    mlir_elide_elementsattrs_if_larger: Option<usize>,

    /// Run this pipeline, such as `builtin.module(func.func(cse,canonicalize))`
    #[arg(long, value_name = "PIPELINE", help_heading = "Pipelines")]
    pass_pipeline: Option<String>,

    /// Verify the IR after each pass, and not only after the last
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, help_heading = "Pipelines")]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    #[arg(default_value = "true", default_missing_value = "true")]
    verify_each: bool,

    /// Print the IR on standard error before these passes
    #[arg(
        long,
        value_name = "PASS,...",
        value_delimiter = ',',
        help_heading = "Pipelines"
    )]
    mlir_print_ir_before: Vec<String>,

    /// Print the IR before each pass
    #[arg(long, help_heading = "Pipelines")]
    mlir_print_ir_before_all: bool,

    /// Print the IR after these passes
    #[arg(
        long,
        value_name = "PASS,...",
        value_delimiter = ',',
        help_heading = "Pipelines"
    )]
    mlir_print_ir_after: Vec<String>,

    /// Print the IR after each pass
    #[arg(long, help_heading = "Pipelines")]
    mlir_print_ir_after_all: bool,

    /// Print the IR after a pass only if it has changed
    #[arg(long, help_heading = "Pipelines")]
    mlir_print_ir_after_change: bool,

    /// Print the IR after a pass only if the pass fails
    #[arg(long, help_heading = "Pipelines")]
    mlir_print_ir_after_failure: bool,

    /// Say on standard error where the time went
    #[arg(long, help_heading = "Pipelines")]
    pub mlir_timing: bool,

    /// Say on standard error what each pass counted
    #[arg(long, help_heading = "Pipelines")]
    pub mlir_pass_statistics: bool,
}

/// The arguments that the context is made from, before the others are read.
#[derive(Args, Default)]
#[command(about = None)]
pub(crate) struct ContextArguments {
    /// Accept ops, types and attributes of unknown dialects, and keep them whole
    #[arg(long)]
    pub allow_unregistered_dialect: bool,

    #[command(flatten)]
    pub load: LoadArguments,
}

// Which diagnostics must have a comment that expects them. Doc comments would make `--help` take
// its long form.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum DiagnosticCheck {
    #[value(name = "false", alias = "0", hide = true)]
    Off,
    #[value(aliases = ["true", "1"])]
    All,
    OnlyExpected,
}

const AFTER_HELP: &str = "\
Every flag may be written with one dash or two. Passes run in the order given.
The exit status is 0, 1 for bad input, or 2 for a bad command line.";

impl Arguments {
    pub(crate) fn pass_manager(
        &self,
        context: &Context,
        registry: &Registry,
        matches: &ArgMatches,
    ) -> Result<PassManager> {
        let pipeline = self.pipeline(registry, matches)?;
        pipeline.check(context)?;
        Ok(PassManager::new(pipeline)
            .verify_each(self.verify_each)
            .strict(self.strict)
            .trace(self.opdef_trace_rewrites)
            .dumps(self.dumps(registry)?)
            .threads(self.threads()))
    }

    fn pipeline(&self, registry: &Registry, matches: &ArgMatches) -> Result<Pipeline> {
        let given = flags::given_passes(registry, matches);
        match (&self.pass_pipeline, given.first()) {
            (Some(_), Some((pass, _))) => Err(Error::new(format_args!(
                "`--{}` cannot be given beside `--pass-pipeline`; put it in the pipeline",
                pass.name()
            ))),
            (Some(text), None) => Pipeline::parse(text, registry),
            (None, _) => given
                .into_iter()
                .try_fold(Pipeline::new(), |pipeline, (pass, argument)| {
                    pipeline.pass_with(pass, argument)
                }),
        }
    }

    fn dumps(&self, registry: &Registry) -> Result<Dumps> {
        let select = |names: &[String], all: bool| -> Result<Selection> {
            for name in names {
                _ = registry.find(name)?;
            }
            Ok(if all {
                Selection::All
            } else {
                Selection::Named(names.to_vec())
            })
        };
        let is_filtered = self.mlir_print_ir_after_change || self.mlir_print_ir_after_failure;
        let after_all =
            self.mlir_print_ir_after_all || is_filtered && self.mlir_print_ir_after.is_empty();
        Ok(Dumps::new(self.print_options())
            .before(select(
                &self.mlir_print_ir_before,
                self.mlir_print_ir_before_all,
            )?)
            .after(select(&self.mlir_print_ir_after, after_all)?)
            .only_after_change(self.mlir_print_ir_after_change)
            .only_after_failure(self.mlir_print_ir_after_failure))
    }

    pub(crate) fn threads(&self) -> NonZeroUsize {
        if self.mlir_disable_threading {
            return NonZeroUsize::MIN;
        }
        std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    pub(crate) fn print_options(&self) -> PrintOptions {
        let options = PrintOptions::default()
            .generic(self.mlir_print_op_generic)
            .debug_info(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope);
        match self.mlir_elide_elementsattrs_if_larger {
            Some(count) => options.elide_elements_above(count),
            None => options,
        }
    }
}
