//! The subcommands that work on definitions.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use opdef_dsl::model::Dialect;
use opdef_opt::__private::{Failure, SearchArguments};
use opdef_opt::Tool;

#[derive(Args)]
pub(crate) struct Check {
    /// The main file of each dialect
    #[arg(required = true, value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchArguments,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// The dialect's main file
    #[arg(value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    file: PathBuf,

    #[command(flatten)]
    search: SearchArguments,
}

impl Check {
    pub(crate) fn run(&self, tool: &Tool) -> Result<(), Failure> {
        let mut result = Ok(());
        for file in &self.files {
            // Each file has a loader of its own, since two may define the same dialect.
            if let Err(error) = tool.loader(&self.search).load(file) {
                Failure::Definitions(error).report();
                result = Err(Failure::Reported);
            }
        }
        result
    }
}

impl Generate {
    pub(crate) fn run(
        &self,
        tool: &Tool,
        generate: fn(&Dialect) -> String,
    ) -> Result<String, Failure> {
        let dialect = tool.loader(&self.search).load(&self.file)?;
        Ok(generate(&dialect))
    }
}
