//! Where the IR goes. A file is written under another name first, so that a failure leaves it as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;

pub(crate) struct Output {
    writer: Box<dyn Write>,
    /// Dropped after `writer`, since some systems cannot remove an open file.
    draft: Option<Draft>,
}

/// A file that is removed unless it takes the place of `target`.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Output {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self { writer: Box::new(io::stdout().lock()), draft: None });
        };
        Self::open_file(path).map_err(|error| Failure::Message(format!("cannot write {}: {error}", path.display())))
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.writer.flush()?;
        drop(self.writer);
        self.draft.map_or(Ok(()), |draft| fs::rename(&draft.path, &draft.target))
    }

    fn open_file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A device or a pipe must stay what it is.
            return Ok(Self { writer: Box::new(File::create(path)?), draft: None });
        }
        // A symbolic link stays too, and the file behind it is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let (file, draft) = Draft::create(target)?;
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self { writer: Box::new(file), draft: Some(draft) })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Draft {
    fn create(target: PathBuf) -> io::Result<(File, Self)> {
        let mut attempt = 0;
        loop {
            let path = target.with_file_name(format!(".opt-{}-{attempt}.tmp", std::process::id()));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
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
