//! The `opdef` command.

#![forbid(unsafe_code)]

mod check;
mod definitions;
mod format;
mod import;
mod list;
mod lsp;
mod passes;
mod run;
mod shipped;
mod translate;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, FromArgMatches, Subcommand};
use opdef_codegen::__private::{to_markdown, to_rust};
use opdef_opt::__private::{Failure, exit_status, normalize_flags};
use opdef_opt::Tool;

/// The subcommands other than `opt`.
#[derive(Subcommand)]
enum Subcommands {
    /// Report every error in definitions
    Check(check::Check),
    /// Format definitions
    Fmt(format::Format),
    /// Print the Rust that is generated for a dialect
    Gen(definitions::Generate),
    /// Print a dialect's reference in Markdown
    Doc(definitions::Generate),
    /// Print a dialect from MLIR's TableGen as definitions
    Import(import::Import),
    /// Print IR in another language
    Translate(translate::Translate),
    /// List the registered ops or annotations
    List(list::List),
    /// Interpret a function, and print its results
    Run(run::Run),
    /// Run the language server on standard input and output
    Lsp(lsp::Lsp),
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    exit_status(run(&shipped::tool()))
}

fn run(tool: &Tool) -> Result<(), Failure> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // `opt` parses its own arguments, since some of its flags come from the files that it loads.
    if arguments.get(1).is_some_and(|name| name == "opt") {
        let outcome = tool.execute("opdef opt", arguments.split_off(2));
        return outcome.map(std::mem::forget);
    }
    let command = command(tool);
    if let Some(name) = arguments.get(1)
        && let Some(subcommand) = command.find_subcommand(name)
    {
        let subcommand_arguments = arguments.split_off(2);
        arguments.extend(normalize_flags(subcommand, subcommand_arguments));
    }
    let matches = command.try_get_matches_from(arguments)?;
    let output = match Subcommands::from_arg_matches(&matches)? {
        Subcommands::Check(check) => return check.run(tool),
        Subcommands::Fmt(format) => return format.run(),
        Subcommands::Lsp(lsp) => return lsp.run(),
        Subcommands::Gen(generate) => generate.run(tool, to_rust)?,
        Subcommands::Doc(generate) => generate.run(tool, to_markdown)?,
        Subcommands::Import(import) => import.run(tool)?,
        Subcommands::Translate(translate) => return translate.run(tool),
        Subcommands::List(list) => list.run(tool)?,
        Subcommands::Run(run) => run.run(tool)?,
        Subcommands::Completions { shell } => completions(tool, shell),
    };
    let mut stdout = io::stdout().lock();
    stdout.write_all(output.as_bytes())?;
    Ok(stdout.flush()?)
}

fn command(tool: &Tool) -> Command {
    Subcommands::augment_subcommands(Command::new("opdef").subcommand(tool.command()))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn completions(tool: &Tool, shell: clap_complete::Shell) -> String {
    // `clap_complete` panics if a write fails, so it does not get standard output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(tool), "opdef", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
