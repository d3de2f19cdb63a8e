//! Where the IR goes: standard output, or a file that is replaced only on success.

use std::io::{self, StdoutLock, Write};
use std::path::Path;

use opdef_output::OutputFile;

use crate::failure::Failure;

pub(crate) enum Output<'a> {
    Standard(StdoutLock<'static>),
    File(OutputFile, &'a Path),
}

impl<'a> Output<'a> {
    pub(crate) fn open(path: Option<&'a Path>) -> Result<Self, Failure> {
        // `/dev/stdout` cannot be opened if it is a socket, and not every system has it.
        match path.filter(|&path| path != "-" && path != "/dev/stdout") {
            None => Ok(Self::Standard(io::stdout().lock())),
            Some(path) => match OutputFile::create(path) {
                Ok(file) => Ok(Self::File(file, path)),
                Err(error) => Err(Failure::from_write(&error, path.display())),
            },
        }
    }

    /// Lets `write` add to the output.
    pub(crate) fn write_with(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match self {
            Self::Standard(stream) => Ok(write(stream)?),
            Self::File(file, path) => {
                write(file).map_err(|error| Failure::from_write(&error, path.display()))
            }
        }
    }

    /// Completes the output. Without this call, a file stays as it was.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Standard(mut stream) => Ok(stream.flush()?),
            Self::File(file, path) => file
                .commit()
                .map_err(|error| Failure::from_write(&error, path.display())),
        }
    }
}
