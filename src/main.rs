//! The `opdef` command.

#[cfg(target_os = "linux")]
mod allocator;
mod definitions;
mod import;
mod list;
mod passes;
mod shipped;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, FromArgMatches, Subcommand};
use opdef_opt::__private::{Failure, exit_status, with_two_dashes};
use opdef_opt::Tool;

/// The subcommands other than `opt`.
#[derive(Subcommand)]
enum Job {
    /// Report every error in definitions
    Check(definitions::Check),
    /// Print the Rust that is generated for a dialect
    Gen(definitions::Generate),
    /// Print a dialect's reference in Markdown
    Doc(definitions::Generate),
    /// Print a dialect from MLIR's TableGen as definitions
    Import(import::Import),
    /// List the registered ops or annotations
    List(list::List),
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
    let command = command(tool);
    let mut arguments = Vec::from_iter(std::env::args_os());
    if let Some(subcommand) = arguments
        .get(1)
        .and_then(|name| command.find_subcommand(name))
    {
        let flags: Vec<OsString> = with_two_dashes(subcommand, arguments.split_off(2));
        arguments.extend(flags);
    }
    let matches = command.try_get_matches_from(arguments)?;
    if let Some(matches) = matches.subcommand_matches("opt") {
        return tool.execute(matches);
    }
    let output = match Job::from_arg_matches(&matches)? {
        Job::Check(check) => return check.run(tool),
        Job::Gen(generate) => generate
            .run(tool, opdef_codegen::__private::to_rust)?
            .into_bytes(),
        Job::Doc(generate) => generate
            .run(tool, opdef_codegen::__private::to_markdown)?
            .into_bytes(),
        Job::Import(import) => import.run(tool)?.into_bytes(),
        Job::List(list) => list.run(tool)?.into_bytes(),
        Job::Completions { shell } => completions(tool, shell),
    };
    Ok(io::stdout().write_all(&output)?)
}

fn command(tool: &Tool) -> Command {
    Job::augment_subcommands(Command::new("opdef").subcommand(tool.command()))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn completions(tool: &Tool, shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(tool), "opdef", &mut script);
    script
}
