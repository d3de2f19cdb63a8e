//! How a run ends.

use std::io;
use std::process::ExitCode;

use opdef_ir::Diagnostic;

use crate::report;

/// Why a command stops early.
#[derive(Debug)]
pub enum Failure {
    /// The input is bad, and the user has been told why.
    Reported,
    /// Something failed, for this reason.
    Message(String),
    /// Definitions have mistakes.
    Definitions(opdef_dsl::Error),
    /// The call is bad, or asks for help.
    Call(clap::Error),
    /// Nobody reads the output any more.
    ClosedPipe,
}

/// Reports a failure, and gives the status to exit with.
pub fn exit_status(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Call(error)) => {
            _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
        Err(Failure::Reported) => {}
        Err(Failure::Message(message)) => report::show_alone(&Diagnostic::error(message)),
        Err(Failure::Definitions(error)) => report::write_styled(&(error.render(true) + "\n")),
    }
    ExitCode::FAILURE
}

/// An error in writing the output. Other errors of input and output need the name of their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write the output: {error}")),
        }
    }
}

impl From<opdef_ir::Error> for Failure {
    fn from(error: opdef_ir::Error) -> Self {
        let messages = Vec::from_iter(
            error
                .diagnostics()
                .iter()
                .map(|diagnostic| diagnostic.message.as_str()),
        );
        Self::Message(messages.join("; "))
    }
}

impl From<opdef_dsl::Error> for Failure {
    fn from(error: opdef_dsl::Error) -> Self {
        Self::Definitions(error)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Call(error)
    }
}
