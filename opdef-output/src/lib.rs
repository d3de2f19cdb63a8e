//! Writes a file so that a failure leaves its old content in place.
//!
//! The `opt` tool and the build API share this crate, which is not a stable API. It knows nothing
//! of definitions or IR.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file that is being written. A regular file changes only in [`OutputFile::commit`], and then
/// all at once.
#[derive(Debug)]
pub struct OutputFile(Destination);

#[derive(Debug)]
enum Destination {
    /// A device, a pipe or an open descriptor, which cannot be replaced. It is appended to.
    Stream(File),
    /// A temporary file in the folder of `target`, which is removed unless it takes that file's
    /// place.
    Replacement {
        temporary: NamedTempFile,
        target: PathBuf,
    },
}

impl OutputFile {
    /// Starts to write `path`. A symbolic link stays, and the file behind it is replaced or made.
    ///
    /// # Errors
    ///
    /// If the file may not be written, or its folder takes no new file. Writing in place would lose
    /// the old content if it failed halfway.
    pub fn create(path: &Path) -> io::Result<Self> {
        // Opening changes nothing. It refuses a read-only file, a folder and a cycle of links.
        let existing = match File::options().append(true).open(path) {
            Ok(file) => Some(file),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let metadata = existing.as_ref().map(File::metadata).transpose()?;
        let target = follow_links(path);
        let is_stream = metadata.as_ref().is_some_and(|it| !it.is_file()) || is_descriptor(&target);
        if is_stream && let Some(file) = existing {
            return Ok(Self(Destination::Stream(file)));
        }
        let temporary = create_temporary(folder_of(&target), metadata.as_ref())?;
        Ok(Self(Destination::Replacement { temporary, target }))
    }

    /// Puts what was written in the place of the old file.
    ///
    /// # Errors
    ///
    /// If the file cannot be replaced. It is then as it was.
    pub fn commit(self) -> io::Result<()> {
        if let Destination::Replacement { temporary, target } = self.0 {
            if target.exists() {
                // Some file systems report a full disk only here.
                temporary.as_file().sync_data()?;
            }
            temporary.persist(target)?;
        }
        Ok(())
    }

    fn file(&self) -> &File {
        match &self.0 {
            Destination::Stream(file) => file,
            Destination::Replacement { temporary, .. } => temporary.as_file(),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

/// A temporary file with the permissions of the `old` file, or else with those of any new file.
fn create_temporary(folder: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    let Some(old) = old else {
        // `tempfile` would make a file that only its owner can read.
        return builder.make_in(folder, |path| File::create_new(path));
    };
    let temporary = builder
        .prefix(".opdef")
        .tempfile_in(folder)
        .map_err(|error| {
            let kind = error.kind();
            io::Error::new(
                kind,
                format!("replacing it safely needs a new file in its folder: {kind}"),
            )
        })?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Any member may set the group, but only root the owner. What cannot be kept is as for a
        // new file.
        _ = fchown(temporary.as_file(), None, Some(old.gid()));
        _ = fchown(temporary.as_file(), Some(old.uid()), None);
    }
    temporary.as_file().set_permissions(old.permissions())?;
    Ok(temporary)
}

/// The end of the chain of symbolic links from `path`, which need not exist. The chain must have no
/// cycle.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while !is_descriptor(&path)
        && let Ok(next) = fs::read_link(&path)
    {
        path.set_file_name(next);
    }
    path
}

/// Whether `path` names a file descriptor. Whoever opened that would not see a file that replaced
/// the one behind it.
fn is_descriptor(path: &Path) -> bool {
    folder_of(path).canonicalize().is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    })
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::Permissions;
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn start(path: &Path, text: &str) -> OutputFile {
        let mut output = OutputFile::create(path).unwrap();
        output.write_all(text.as_bytes()).unwrap();
        output
    }

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o7777
    }

    #[test]
    fn a_file_changes_only_on_commit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(&path, "old").unwrap();
        drop(start(&path, "abandoned"));
        let output = start(&path, "new");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        output.commit().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn permissions_are_those_of_the_old_file_or_of_any_new_one() {
        let folder = tempfile::tempdir().unwrap();
        let ordinary = folder.path().join("ordinary");
        let path = folder.path().join("a");
        fs::write(&ordinary, "").unwrap();
        start(&path, "first").commit().unwrap();
        assert_eq!(mode(&path), mode(&ordinary));
        fs::set_permissions(&path, Permissions::from_mode(0o762)).unwrap();
        start(&path, "second").commit().unwrap();
        assert_eq!(mode(&path), 0o762);
    }

    #[test]
    fn symbolic_links_stay() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("inner")).unwrap();
        symlink("inner/second", path("first")).unwrap();
        symlink("../target", path("inner/second")).unwrap();
        for text in ["made", "replaced"] {
            start(&path("first"), text).commit().unwrap();
            assert_eq!(fs::read_to_string(path("target")).unwrap(), text);
            assert!(path("first").is_symlink() && path("inner/second").is_symlink());
        }
        symlink("cycle", path("cycle")).unwrap();
        OutputFile::create(&path("cycle")).unwrap_err();
    }

    #[test]
    fn an_open_descriptor_is_appended_to_even_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        let link = folder.path().join("link");
        let mut file = File::create(&log).unwrap();
        file.write_all(b"before, ").unwrap();
        symlink(format!("/dev/fd/{}", file.as_raw_fd()), &link).unwrap();
        start(&link, "after").commit().unwrap();
        assert_eq!(fs::read_to_string(&log).unwrap(), "before, after");
    }
}
