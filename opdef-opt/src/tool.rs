//! [`Tool`]: its dialects and passes, and a run from the command line to the output.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use opdef_ir::Dialect;

use crate::arguments::{self, Arguments, is_taken};
use crate::expectations;
use crate::failure::{Failure, exit_status};
use crate::input::{Input, SECTION_MARKER};
use crate::output::Output;
use crate::pipeline::Pipeline;
use crate::{Pass, Rule, report};

/// A command that reads, verifies, transforms and prints IR.
#[derive(Debug)]
#[must_use]
pub struct Tool {
    name: &'static str,
    version: Option<&'static str>,
    pub(crate) dialects: Vec<&'static Dialect>,
    pub(crate) definitions: Vec<(&'static str, &'static str)>,
    passes: Vec<Pass>,
    pub(crate) rules: Vec<Rule>,
}

impl Tool {
    /// A tool that knows the builtin dialect and the passes `--cse` and `--canonicalize`. `name` appears in its help.
    pub fn new(name: &'static str) -> Self {
        let passes = vec![Pass::cse()];
        Self {
            name,
            version: None,
            dialects: Vec::new(),
            definitions: Vec::new(),
            passes,
            rules: Vec::new(),
        }
    }

    /// Adds the flag `--version`, which prints `version`.
    pub fn version(self, version: &'static str) -> Self {
        Self {
            version: Some(version),
            ..self
        }
    }

    /// Registers `dialect` and those that it uses.
    pub fn dialect(mut self, dialect: &'static Dialect) -> Self {
        self.dialects.push(dialect);
        self
    }

    /// Registers each of `dialects`.
    pub fn dialects(self, dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        dialects.into_iter().fold(self, Self::dialect)
    }

    /// Lets files given to `--load` `use` a dialect without `-I`. `files` is its generated `DEFINITIONS`.
    pub fn definitions(mut self, files: &[(&'static str, &'static str)]) -> Self {
        self.definitions.extend(files);
        self
    }

    /// Adds a rule to `--canonicalize`.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Adds a pass and its flag. It takes the place of `--canonicalize` if it has that name.
    ///
    /// # Panics
    ///
    /// If the tool has that flag already, or uses the word for an argument of its own. Flags that a later release
    /// adds will start with `mlir-` or `opdef-`, so avoid those.
    #[track_caller]
    pub fn pass(mut self, pass: Pass) -> Self {
        assert!(
            !is_taken(&self.command_without_rewriting(), pass.flag),
            "a pass cannot have the flag --{}, which is taken",
            pass.flag
        );
        self.passes.push(pass);
        self
    }

    /// Runs with the arguments of this process. The status is 0, 1 for bad input, or 2 for a bad command line.
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os().skip(1))
    }

    /// Runs with `arguments`, which do not include the program's name.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let command = self.command().no_binary_name(true).bin_name(self.name);
        let arguments = arguments::with_two_dashes(&command, arguments.into_iter().map(Into::into));
        let matches = command
            .try_get_matches_from(arguments)
            .map_err(Failure::Usage);
        exit_status(matches.and_then(|matches| self.execute(&matches)))
    }

    /// The command line of the tool.
    #[doc(hidden)]
    pub fn command(&self) -> Command {
        let passes = self.rewriting_passes(false);
        self.command_without_rewriting()
            .args(passes.iter().map(arguments::pass_flag))
    }

    pub(crate) fn command_without_rewriting(&self) -> Command {
        let command = Arguments::augment_args(Command::new(self.name))
            .args(self.passes.iter().map(arguments::pass_flag));
        match self.version {
            Some(version) => command.version(version),
            None => command,
        }
    }

    /// Runs with what [`Tool::command`] has parsed.
    #[doc(hidden)]
    pub fn execute(&self, matches: &ArgMatches) -> Result<(), Failure> {
        let arguments = Arguments::from_arg_matches(matches)?;
        let context = self
            .context_builder(&arguments.load)?
            .allow_unregistered(arguments.allow_unregistered_dialect)
            .build()?;
        let rewriting_passes = self.rewriting_passes(arguments.opdef_trace_rewrites);
        let pipeline = Pipeline {
            context,
            passes: arguments::pass_calls(self.passes.iter().chain(&rewriting_passes), matches),
            strict: arguments.strict,
            threads: arguments.threads(),
        };
        let input = Input::read(arguments.file.as_deref())?;
        let mut output = Output::open(arguments.output.as_deref())?;

        let mut succeeded = true;
        let sections = input.sections(arguments.split_input_file);
        for (index, section) in sections.iter().enumerate() {
            let mut diagnostics = Vec::new();
            let ir = pipeline.run(section, &mut diagnostics);
            if arguments.verify_diagnostics {
                diagnostics = expectations::mismatches(section, diagnostics);
                succeeded &= diagnostics.is_empty();
            } else {
                succeeded &= ir.is_some();
            }
            report::print(&diagnostics, section);

            let written = output.write_with(|stream| {
                if let Some(ir) = &ir {
                    let options = arguments
                        .print_options()
                        .assume_verified(true)
                        .threads(pipeline.threads);
                    ir.write(ir.root(), options, &mut *stream)?;
                    writeln!(stream)?;
                }
                if index + 1 < sections.len() {
                    writeln!(stream, "{SECTION_MARKER}")?;
                }
                Ok(())
            });
            match written {
                // A closed pipe must not turn a failed run into a success.
                Err(Failure::ClosedPipe) if !succeeded => break,
                result => result?,
            }
        }
        if succeeded {
            output.finish()
        } else {
            Err(Failure::Reported)
        }
    }
}
