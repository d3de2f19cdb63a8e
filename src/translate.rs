//! `opdef translate`

use clap::Args;
use opdef_opt::__private::{Failure, TranslationArguments};
use opdef_opt::Tool;

#[derive(Args)]
pub(crate) struct Translate {
    /// Print the LLVM dialect as LLVM IR
    #[arg(long, required = true)]
    mlir_to_llvmir: bool,

    #[command(flatten)]
    arguments: TranslationArguments,
}

impl Translate {
    pub(crate) fn run(&self, tool: &Tool) -> Result<(), Failure> {
        tool.translate(&self.arguments, |ir| {
            opdef_llvm_ir::translate_verified(ir, ir.root())
        })
    }
}
