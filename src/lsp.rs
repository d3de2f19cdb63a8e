//! `opdef lsp`.

use std::process::Command;
use std::{env, io};

use clap::Args;
use opdef_lsp::Host;
use opdef_opt::__private::{Failure, SearchArguments};

use crate::{check, shipped};

#[derive(Args)]
pub(crate) struct Lsp {
    #[command(flatten)]
    search: SearchArguments,

    /// Some clients add this, and it changes nothing
    #[arg(long, hide = true)]
    stdio: bool,

    /// Do one job for a server
    #[arg(long, hide = true)]
    worker: bool,
}

impl Lsp {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let host = Host {
            dialects: shipped::dialects().collect(),
            definitions: shipped::definitions().collect(),
            search_directories: self.search.directories,
            worker,
            runnable: check::runnable,
            wrong_rules: |model| {
                let report = check::test_rules(model)?;
                Ok(report.map_or_else(Vec::new, |report| check::faults(model, &report)))
            },
        };
        let run = if self.worker {
            opdef_lsp::work
        } else {
            opdef_lsp::serve
        };
        run(&host).map_err(|error| Failure::Message(error.to_string()))
    }
}

fn worker() -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["lsp", "--worker"]);
    Ok(command)
}
