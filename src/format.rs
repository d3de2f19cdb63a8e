//! `opdef fmt`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use opdef_dsl::MAX_FILE_BYTES;
use opdef_opt::__private::Failure;
use opdef_output::OutputFile;

#[derive(Args)]
pub(crate) struct Format {
    /// The files to change in place. `-` formats standard input to standard output
    #[arg(required = true, value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Change nothing, and fail if a file is not formatted
    #[arg(long)]
    check: bool,
}

impl Format {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let mut result = Ok(());
        for file in &self.files {
            match self.format_file(file) {
                Ok(()) | Err(Failure::ClosedPipe) => {}
                Err(failure) => {
                    failure.report();
                    result = Err(Failure::Reported);
                }
            }
        }
        result
    }

    fn format_file(&self, file: &Path) -> Result<(), Failure> {
        let is_standard_input = file == "-";
        let (path, content) = match is_standard_input {
            true => (Path::new("<stdin>"), read(io::stdin())),
            false => (file, File::open(file).and_then(read)),
        };
        let name = path.display();
        let content =
            content.map_err(|error| Failure::Message(format!("cannot read {name}: {error}")))?;
        let formatted = format(path, &content)?;
        let is_changed = formatted.as_bytes() != content;
        if self.check && is_changed {
            let line = first_changed_line(&content, formatted.as_bytes());
            return Err(Failure::Message(format!(
                "{name}:{line}: `opdef fmt` would change this file"
            )));
        }
        if is_standard_input && !self.check {
            let mut stdout = io::stdout().lock();
            stdout.write_all(formatted.as_bytes())?;
            stdout.flush()?;
        } else if is_changed {
            replace(path, &formatted)
                .map_err(|error| Failure::Message(format!("cannot write {name}: {error}")))?;
        }
        Ok(())
    }
}

/// `path` is only for messages.
pub(crate) fn format(path: &Path, content: &[u8]) -> Result<String, Failure> {
    opdef_fmt::format(path, content).map_err(|error| match error {
        opdef_fmt::Error::Syntax(error) => Failure::Definitions(error),
        other => Failure::Message(format!("cannot format {}: {other}", path.display())),
    })
}

/// Reads no more than it takes to see that the input is too long.
fn read(input: impl Read) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    input
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut content)?;
    Ok(content)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn first_changed_line(old: &[u8], new: &[u8]) -> usize {
    let same = old.iter().zip(new).take_while(|(old, new)| old == new);
    opdef_ir::split_lines(&old[..same.count()]).count()
}
