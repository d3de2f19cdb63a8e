//! The subcommands that generate code or docs from definitions.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use opdef_dsl::model::Dialect;
use opdef_opt::__private::{Failure, SearchArguments};
use opdef_opt::Tool;

#[derive(Args)]
pub(crate) struct Generate {
    /// The dialect's main file
    #[arg(value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    file: PathBuf,

    #[command(flatten)]
    search: SearchArguments,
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
