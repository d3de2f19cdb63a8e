//! Where the IR goes. A file is written under another name first, so that a failure leaves it as it was.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;

pub(crate) enum Output {
    /// Standard output, a device or a pipe.
    Stream(Box<dyn Write>),
    /// The file is dropped before its draft, since some systems cannot remove an open file.
    Beside(File, Draft),
    /// For a file in a folder that takes no new one.
    InMemory(Vec<u8>, PathBuf),
}

/// A file that is removed unless it takes the place of `target`.
pub(crate) struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Output {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-" && path != "/dev/stdout") else {
            return Ok(Self::Stream(Box::new(io::stdout().lock())));
        };
        Self::open_file(path)
            .map_err(|error| Failure::Message(format!("cannot write {}: {error}", path.display())))
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::Beside(file, draft) => {
                drop(file);
                fs::rename(&draft.path, &draft.target)
            }
            Self::InMemory(text, target) => fs::write(target, text),
        }
    }

    fn open_file(path: &Path) -> io::Result<Self> {
        // Opening changes nothing, and refuses a file that may not be written.
        let permissions = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || names_a_descriptor(path) => {
                return Ok(Self::Stream(Box::new(file)));
            }
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A symbolic link stays, and the file behind it is replaced or made. Opening has refused a cycle of links.
        let mut target = path.to_owned();
        while let Ok(next) = fs::read_link(&target) {
            target.set_file_name(next);
        }
        match Draft::create(target) {
            Ok((file, draft)) => {
                permissions
                    .map(|permissions| file.set_permissions(permissions))
                    .transpose()?;
                Ok(Self::Beside(file, draft))
            }
            Err(error) if error.kind() == ErrorKind::PermissionDenied && permissions.is_some() => {
                Ok(Self::InMemory(Vec::new(), path.to_owned()))
            }
            Err(error) => Err(error),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Beside(file, _) => file,
            Self::InMemory(text, _) => text,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl Draft {
    fn create(target: PathBuf) -> io::Result<(File, Self)> {
        let mut attempt = 0;
        loop {
            let path = target.with_file_name(format!(".opt-{}-{attempt}.tmp", std::process::id()));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                result => return result.map(|file| (file, Self { path, target })),
            }
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

/// Whether the caller has opened the file, and so would not see one that replaced it.
fn names_a_descriptor(path: &Path) -> bool {
    ["/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|start| path.starts_with(start))
}
