//! `opdef import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use clap::{Args, ValueHint};
use opdef_dsl::{Diagnostic, Loader, model};
use opdef_import::{Choice, Error, Options, Overlay};
use opdef_ir::{FileHint, file_hint};
use opdef_opt::__private::{Failure, SearchArguments};
use opdef_opt::Tool;
use opdef_pipeline::Registry;

use crate::check;

#[derive(Args)]
pub(crate) struct Import {
    /// The TableGen file, or what `llvm-tblgen --dump-json` printed for it, in a file that ends in
    /// `.json`
    #[arg(value_name = "FILE.td", value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// The dialect to import, if the file includes several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,

    /// Hand-written definitions to lay over the imported ones, in place of what is C++
    #[arg(long, value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    overlay: Option<PathBuf>,

    /// Put the rules of DRR patterns in a set of this name, a pass of its own, and not in
    /// `--canonicalize`
    #[arg(long, value_name = "NAME", value_parser = set_name)]
    rule_set: Option<String>,

    /// A macro to define for TableGen's `#ifdef`
    #[arg(short = 'D', value_name = "NAME")]
    macros: Vec<String>,

    /// The `llvm-tblgen` to run. The default is the one on PATH
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    tblgen: Option<PathBuf>,

    #[command(flatten)]
    search: SearchArguments,
}

impl Import {
    /// The definitions. A summary goes to standard error.
    pub(crate) fn run(&self, tool: &Tool) -> Result<String, Failure> {
        let fail = |cause: &dyn std::fmt::Display| {
            Failure::Message(format!("{}: {cause}", self.file.display()))
        };
        let saved = fs::read(&self.file).map_err(|error| fail(&error))?;
        let hint = file_hint(&saved, Some(&self.file)).filter(|&hint| hint != FileHint::TableGen);
        let with_hint = |failure| match (failure, hint) {
            (Failure::Message(message), Some(hint)) => {
                Failure::Message(format!("{message}\nnote: {hint}"))
            }
            (failure, _) => failure,
        };
        let is_json = self.file.extension().is_some_and(|it| it == "json");
        if is_json && !self.macros.is_empty() {
            return Err(fail(
                &"`-D` is for a `.td` file, and these records are already expanded",
            ));
        }
        let mut loader = tool.loader(&self.search);
        let overlay = self.read_overlay(&mut loader)?;
        let json = if is_json {
            saved
        } else {
            self.dump_records(&saved).map_err(with_hint)?
        };
        let source = self.file.with_extension("td");
        let source = source.file_name().unwrap_or_default().to_string_lossy();
        let choice = self
            .dialect
            .as_deref()
            .map_or(Choice::InFile(&source), Choice::Named);
        let options = Options {
            choice,
            overlay,
            rule_set: self.rule_set.as_deref(),
            test_rules: wrong_rules,
        };
        let import = opdef_import::import(&String::from_utf8_lossy(&json), &options, &mut loader);
        let import = import.map_err(|error| match error {
            Error::Records(message) => with_hint(fail(&message)),
            Error::Overlay(mistakes) => mistakes.into(),
        })?;
        let formatted = crate::format::format(&self.file, import.text.as_bytes())?;
        _ = writeln!(io::stderr(), "{}", import.summary);
        Ok(formatted)
    }

    fn read_overlay(&self, loader: &mut Loader) -> Result<Overlay, Failure> {
        let Some(path) = &self.overlay else {
            return Ok(Overlay::default());
        };
        let fail = |cause: &dyn std::fmt::Display| {
            Failure::Message(format!("{}: {cause}", path.display()))
        };
        let saved = fs::read(path).map_err(|error| fail(&error))?;
        let text = str::from_utf8(&saved).map_err(|error| match file_hint(&saved, Some(path)) {
            Some(hint) => fail(&hint),
            None => fail(&error),
        })?;
        Ok(Overlay::read(path, text, loader)?)
    }

    fn dump_records(&self, saved: &[u8]) -> Result<Vec<u8>, Failure> {
        let Some(program) = self.tblgen.clone().or_else(find_tblgen) else {
            return Err(Failure::Message(
                "`llvm-tblgen` is not on PATH; name it with `--tblgen`, or import its JSON".into(),
            ));
        };
        // MLIR's own `.td` files are installed beside the program.
        let installed = program
            .canonicalize()
            .ok()
            .and_then(|program| Some(program.parent()?.parent()?.join("include")));
        let own_folder = self
            .file
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let mut command = Command::new(&program);
        for directory in self
            .search
            .directories
            .iter()
            .map(PathBuf::as_path)
            .chain([own_folder])
            .chain(installed.as_deref())
        {
            command.arg("-I").arg(directory);
        }
        command.args(self.macros.iter().map(|name| format!("-D{name}")));
        let mut dump = |file: &Path| command.args(["--dump-json", "--"]).arg(file).output();
        // TableGen refuses a byte-order mark, and a pipe can be read only once.
        let plain = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved);
        let output = if plain == saved && self.file.is_file() {
            dump(&self.file)
        } else {
            with_copy(&self.file, plain, dump)
        };
        let output = output.map_err(|error| {
            Failure::Message(format!("cannot run `{}`: {error}", program.display()))
        })?;
        let messages = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            let program = program.display();
            let file = self.file.display();
            return Err(Failure::Message(format!(
                "`{program}` cannot read {file}:\n{}",
                messages.trim_end()
            )));
        }
        _ = write!(io::stderr(), "{messages}");
        Ok(output.stdout)
    }
}

/// A set would take the place of a built-in pass of its name.
fn set_name(text: &str) -> Result<String, &'static str> {
    let is_in_word = |it: char| it.is_ascii_alphanumeric() || matches!(it, '_' | '-');
    if !text.starts_with(char::is_alphabetic) || !text.chars().all(is_in_word) {
        return Err("it must be a word");
    }
    match Registry::builtin([]).find(&text.replace('_', "-")) {
        Ok(_) => Err("that is the name of a built-in pass"),
        Err(_) => Ok(text.replace('-', "_")),
    }
}

/// What `opdef check` would say of the rules. Registering can fail only for a dialect that it would
/// not load either, which is no fault of a rule.
fn wrong_rules(dialect: &model::Dialect) -> Vec<Diagnostic> {
    let report = check::test_rules(dialect).ok().flatten();
    report.map_or_else(Vec::new, |report| check::faults(dialect, &report))
}

/// Runs `work` on a temporary file that holds `text` and has the name of `file`, which the records
/// mention.
fn with_copy<T>(
    file: &Path,
    text: &[u8],
    work: impl FnOnce(&Path) -> io::Result<T>,
) -> io::Result<T> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join(file.file_name().unwrap_or_default());
    fs::write(&copy, text)?;
    work(&copy)
}

/// Debian adds the version to the name.
fn find_tblgen() -> Option<PathBuf> {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH")?));
    let names =
        ["llvm-tblgen-22", "llvm-tblgen"].map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    names
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
        .find(|path| path.is_file())
}
