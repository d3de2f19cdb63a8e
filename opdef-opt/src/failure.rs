//! Why a command fails, and its exit status.

use std::process::ExitCode;
use std::{fmt, io};

use opdef_ir::Diagnostic;

use crate::report;

/// Why a command stops early.
#[derive(Debug)]
pub enum Failure {
    /// The input is bad, and its errors have been printed.
    Reported,
    /// An error that has no position in the input.
    Message(String),
    /// Definitions have errors.
    Definitions(opdef_dsl::Error),
    /// The command line is wrong, or asks for help or the version.
    Usage(clap::Error),
    /// The reader of the output has closed the pipe, which is no error.
    ClosedPipe,
}

impl Failure {
    /// Prints the failure, unless there is nothing to say.
    pub fn report(&self) {
        match self {
            Self::Reported | Self::ClosedPipe => {}
            Self::Message(message) => report::print_without_source(&Diagnostic::error(message)),
            Self::Definitions(error) => report::print_styled(&(error.render(true) + "\n")),
            Self::Usage(error) => _ = error.print(),
        }
    }

    pub(crate) fn from_write(error: &io::Error, destination: impl fmt::Display) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write {destination}: {error}")),
        }
    }
}

/// Reports a failure, and gives the status to exit with.
pub fn exit_status(result: Result<(), Failure>) -> ExitCode {
    let Err(failure) = result else {
        return ExitCode::SUCCESS;
    };
    failure.report();
    match failure {
        Failure::Usage(error) if error.use_stderr() => ExitCode::from(2),
        Failure::Usage(_) | Failure::ClosedPipe => ExitCode::SUCCESS,
        Failure::Reported | Failure::Message(_) | Failure::Definitions(_) => ExitCode::FAILURE,
    }
}

/// For errors in writing to standard output. Any other I/O error needs the name of its file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::from_write(&error, "the output")
    }
}

impl From<opdef_ir::Error> for Failure {
    fn from(error: opdef_ir::Error) -> Self {
        let diagnostics = error.diagnostics().iter();
        let messages: Vec<_> = diagnostics.map(|it| it.message.as_str()).collect();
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
        Self::Usage(error)
    }
}
