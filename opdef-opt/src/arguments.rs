//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, ValueHint};
use opdef_ir::PrintOptions;

use crate::Pass;
use crate::dialects::LoadArguments;
use crate::pass::PassCall;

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

    /// Accept ops, types and attributes of unknown dialects, and keep them whole
    #[arg(long)]
    pub allow_unregistered_dialect: bool,

    /// Treat warnings as errors
    #[arg(long)]
    pub strict: bool,

    /// Treat each part between `// -----` lines as a file of its own
    #[arg(long)]
    pub split_input_file: bool,

    /// Check the diagnostics against `// expected-error {{...}}` comments
    #[arg(long)]
    pub verify_diagnostics: bool,

    /// Say on standard error which rewrite rule fired where
    #[arg(long)]
    pub opdef_trace_rewrites: bool,

    /// Use one thread
    #[arg(long)]
    mlir_disable_threading: bool,

    #[command(flatten)]
    pub load: LoadArguments,

    /// Print every op in generic form
    #[arg(long, help_heading = "Printing")]
    mlir_print_op_generic: bool,

    /// Print locations
    #[arg(long, help_heading = "Printing")]
    mlir_print_debuginfo: bool,

    /// Print types, attributes and locations in place, without aliases
    #[arg(long, help_heading = "Printing")]
    mlir_print_local_scope: bool,
}

const AFTER_HELP: &str = "\
Every flag may be written with one dash or two. Passes run in the order given.
The exit status is 0, 1 for bad input, or 2 for a bad command line.";

/// Rewrites each long flag that has one dash, as LLVM's tools allow, to have the two that clap needs.
pub fn with_two_dashes(
    command: &Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Vec<OsString> {
    let mut rewritten = Vec::new();
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy().into_owned();
        if text == "--" {
            rewritten.push(argument);
            break;
        }
        let flag = find_long_flag(command, &text);
        if has_one_dash(&text) && (flag.is_some() || !is_short_flag(&text)) {
            rewritten.push(OsString::from_iter(["-".into(), argument]));
        } else {
            rewritten.push(argument);
        }
        // The value of a pass may start with a dash, as in `-target-features -fma`.
        if flag.is_some_and(Arg::is_allow_hyphen_values_set) && !text.contains('=') {
            rewritten.extend(arguments.next());
        }
    }
    rewritten.extend(arguments);
    rewritten
}

/// The flag that `argument` names in its long form, with any number of dashes and perhaps a value.
fn find_long_flag<'a>(command: &'a Command, argument: &str) -> Option<&'a Arg> {
    let name_and_value = argument.strip_prefix('-')?.trim_start_matches('-');
    let name = name_and_value.split('=').next();
    command.get_arguments().find(|flag| flag.get_long() == name)
}

fn has_one_dash(argument: &str) -> bool {
    argument.starts_with('-') && !argument.starts_with("--")
}

/// Whether an argument with one dash is `-` or a short flag. Any other is taken for a long flag even if there is no
/// such flag, so that clap's error suggests a similar one.
fn is_short_flag(argument: &str) -> bool {
    argument.len() <= 2 || argument.starts_with("-I") || argument.starts_with("-o=")
}

/// Whether `command` has the flag `name`, or uses the word for another argument.
pub(crate) fn is_taken(command: &Command, name: &str) -> bool {
    let is_same = |other: &Arg| other.get_id() == name || other.get_long() == Some(name);
    matches!(name, "help" | "version") || command.get_arguments().any(is_same)
}

pub(crate) fn pass_flag(pass: &Pass) -> Arg {
    let flag = Arg::new(pass.flag)
        .long(pass.flag)
        .help(pass.help)
        .help_heading("Passes")
        .action(ArgAction::Append);
    match pass.value_name {
        Some(name) => flag.value_name(name).allow_hyphen_values(true),
        None => flag.num_args(0).default_missing_value(""),
    }
}

/// The passes whose flags were given, in the order of the flags.
pub(crate) fn pass_calls<'a>(
    passes: impl IntoIterator<Item = &'a Pass>,
    matches: &'a ArgMatches,
) -> Vec<PassCall<'a>> {
    let mut calls = Vec::new();
    for pass in passes {
        let values = matches.get_many::<String>(pass.flag).into_iter().flatten();
        let positions = matches.indices_of(pass.flag).into_iter().flatten();
        for (position, value) in positions.zip(values) {
            calls.push((position, PassCall { pass, value }));
        }
    }
    calls.sort_by_key(|&(position, _)| position);
    calls.into_iter().map(|(_, call)| call).collect()
}

impl Arguments {
    pub(crate) fn threads(&self) -> NonZeroUsize {
        if self.mlir_disable_threading {
            return NonZeroUsize::MIN;
        }
        std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    pub(crate) fn print_options(&self) -> PrintOptions {
        PrintOptions::default()
            .generic(self.mlir_print_op_generic)
            .debug_info(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope)
    }
}
