//! [`Tool`]: its dialects and passes, and a run from the command line to the output.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Args, Command, FromArgMatches};
use opdef_ir::{Context, Dialect};
use opdef_pipeline::Registry;

use crate::arguments::{Arguments, ContextArguments};
use crate::failure::{Failure, exit_status};
use crate::flags::{self, is_taken};
use crate::session::Session;
use crate::{Pass, Rule};

/// A command that reads, verifies, transforms and prints IR.
#[derive(Debug)]
#[must_use]
pub struct Tool {
    name: &'static str,
    version: Option<&'static str>,
    pub(crate) dialects: Vec<&'static Dialect>,
    pub(crate) definitions: Vec<(&'static str, &'static str)>,
    passes: Vec<Pass>,
    rules: Vec<Rule>,
}

impl Tool {
    /// A tool that knows the builtin dialect and the [built-in passes](Registry::builtin). `name`
    /// appears in its help.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            version: None,
            dialects: Vec::new(),
            definitions: Vec::new(),
            passes: Vec::new(),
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

    /// Registers `dialect` and those that it uses. Each named set of their rules becomes a pass.
    pub fn dialect(mut self, dialect: &'static Dialect) -> Self {
        self.dialects.push(dialect);
        self
    }

    /// Registers each of `dialects`.
    pub fn dialects(self, dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        dialects.into_iter().fold(self, Self::dialect)
    }

    /// Lets files given to `--load` `use` a dialect without `-I`. `files` is its generated
    /// `DEFINITIONS`.
    pub fn definitions(mut self, files: &[(&'static str, &'static str)]) -> Self {
        self.definitions.extend(files);
        self
    }

    /// Adds a rule to `--canonicalize`.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Adds a pass and its flag. It takes the place of a built-in pass of that name.
    ///
    /// # Panics
    ///
    /// If another pass of that name has been added, or the tool has that flag for something else.
    /// Of the flags that a later release adds, only those that start with `mlir-` or `opdef-` will
    /// be refused, so avoid those.
    #[track_caller]
    pub fn pass(mut self, pass: Pass) -> Self {
        let name = pass.name();
        let is_repeated = self.passes.iter().any(|other| other.name() == name);
        assert!(
            !is_repeated && !is_taken(&self.command_without_passes(), name),
            "a pass cannot have the flag --{name}, which is taken"
        );
        self.passes.push(pass);
        self
    }

    /// Runs with the arguments of this process. The status is 0, 1 for bad input, or 2 for a bad
    /// command line.
    pub fn main(&self) -> ExitCode {
        let outcome = self.execute(self.name, std::env::args_os().skip(1).collect());
        exit_status(outcome.map(std::mem::forget))
    }

    /// Runs with `arguments`, which do not include the program's name.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let arguments = arguments.into_iter().map(Into::into).collect();
        exit_status(self.execute(self.name, arguments).map(drop))
    }

    /// The command line of the tool, for its help and its completions.
    #[doc(hidden)]
    pub fn command(&self) -> Command {
        self.command_with(&self.registry(self.dialects.iter().copied(), &[]))
    }

    /// Runs with `arguments`. `program` is what the usage line starts with.
    ///
    /// Gives the context, which a process that is about to exit need not take the time to free.
    #[doc(hidden)]
    pub fn execute(&self, program: &str, arguments: Vec<OsString>) -> Result<Context, Failure> {
        let early = self.context_arguments(&arguments);
        let dialects = self.all_dialects(&early.load)?;
        let context = dialects
            .context_builder()
            .allow_unregistered(early.allow_unregistered_dialect)
            .build()?;
        let registry = self.registry(context.dialects(), &dialects.loaded);

        let command = self.command_with(&registry);
        let mut command = command
            .no_binary_name(true)
            .bin_name(program.to_owned())
            .display_name(program.replace(' ', "-"));
        let arguments = flags::normalize_flags(&command, arguments);
        let matches = command.try_get_matches_from_mut(arguments)?;
        let arguments = Arguments::from_arg_matches(&matches)?;
        let manager = arguments
            .pass_manager(&context, &registry, &matches)
            .map_err(|error| {
                command.error(ErrorKind::InvalidValue, &error.diagnostics()[0].message)
            })?;
        Session::new(context.clone(), manager, arguments).run()?;
        Ok(context)
    }

    /// A first look at the arguments, for the dialects: their sets of rules are flags too. A
    /// mistake in the arguments is left to the second look.
    fn context_arguments(&self, arguments: &[OsString]) -> ContextArguments {
        let command = self.command().no_binary_name(true).ignore_errors(true);
        let known = flags::known_flags_only(&command, arguments);
        let matches = command.try_get_matches_from(known);
        let arguments = matches.and_then(|matches| ContextArguments::from_arg_matches(&matches));
        arguments.unwrap_or_default()
    }

    /// Of passes with one name, the one that was written nearest to the user wins.
    fn registry(
        &self,
        dialects: impl Iterator<Item = &'static Dialect>,
        loaded: &[&'static Dialect],
    ) -> Registry {
        let registry = Registry::builtin(self.rules.clone()).sets_of(dialects);
        let registry = self.passes.iter().cloned().fold(registry, Registry::pass);
        registry.sets_of(loaded.iter().copied())
    }

    fn command_with(&self, registry: &Registry) -> Command {
        flags::add_pass_flags(self.command_without_passes(), registry)
    }

    fn command_without_passes(&self) -> Command {
        let command = Arguments::augment_args(Command::new(self.name));
        match self.version {
            Some(version) => command.version(version),
            None => command,
        }
    }
}
