//! The command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, ValueHint};
use opdef_ir::{Ir, PrintOptions};

use crate::Pass;
use crate::dialects::LoadArguments;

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

    /// Succeed if the diagnostics are those that `// expected-error {{...}}` comments announce
    #[arg(long)]
    pub verify_diagnostics: bool,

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
The exit status is 0, 1 for bad input, or 2 for a bad call.";

/// Gives a second dash to each long flag of `command` that has one.
pub fn with_two_dashes(
    command: &Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Vec<OsString> {
    let mut is_value = false;
    let mut flags_ended = false;
    let rewrite = |argument: OsString| {
        let text = argument.to_string_lossy();
        if std::mem::take(&mut is_value) || flags_ended || !text.starts_with('-') {
            return argument;
        }
        flags_ended = text == "--";
        let name = text
            .trim_start_matches('-')
            .split('=')
            .next()
            .unwrap_or_default();
        let flag = command
            .get_arguments()
            .find(|flag| flag.get_long() == Some(name));
        is_value = flag.is_some_and(Arg::is_allow_hyphen_values_set) && !text.contains('=');
        if text.starts_with("--")
            || (flag.is_none() && !matches!(name, "help" | "version") && !is_misspelt(&text))
        {
            return argument;
        }
        OsString::from_iter(["-".into(), argument])
    };
    arguments.into_iter().map(rewrite).collect()
}

/// Whether a word with one dash is meant as a long flag, and so should be refused as one, with a suggestion.
fn is_misspelt(text: &str) -> bool {
    text.len() > 2 && !text.starts_with("-I") && !text.starts_with("-o=")
}

pub(crate) fn of_pass(pass: &Pass) -> Arg {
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

/// The passes whose flags were given, with their values, in the order of the flags.
pub(crate) fn chosen_passes<'a>(
    passes: &'a [Pass],
    matches: &'a ArgMatches,
) -> Vec<(&'a Pass, &'a str)> {
    let mut chosen = Vec::new();
    for pass in passes {
        let values = matches.get_many::<String>(pass.flag).into_iter().flatten();
        let positions = matches.indices_of(pass.flag).into_iter().flatten();
        chosen.extend(
            positions
                .zip(values)
                .map(|(position, value)| (position, pass, value.as_str())),
        );
    }
    chosen.sort_by_key(|&(position, ..)| position);
    chosen
        .into_iter()
        .map(|(_, pass, value)| (pass, value))
        .collect()
}

impl Arguments {
    pub(crate) fn threads(&self) -> NonZeroUsize {
        let allowed = if self.mlir_disable_threading {
            None
        } else {
            std::thread::available_parallelism().ok()
        };
        allowed.unwrap_or(NonZeroUsize::MIN)
    }

    /// Prints IR that has been verified.
    pub(crate) fn print(
        &self,
        ir: &Ir,
        threads: NonZeroUsize,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let options = PrintOptions::default()
            .generic(self.mlir_print_op_generic)
            .debug_info(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope)
            .assume_verified(true)
            .threads(threads);
        ir.write(ir.root(), options, &mut *output)?;
        writeln!(output)
    }
}
