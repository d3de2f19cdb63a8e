//! Dialects that are read from their definitions at run time.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use opdef_dsl::Loader;
use opdef_ir::{Context, ContextBuilder, Diagnostic, Dialect};

use crate::failure::Failure;
use crate::{Tool, report};

/// Where `use` looks for a dialect.
#[derive(Args, Debug)]
#[command(about = None)]
pub struct SearchArguments {
    /// Look in this folder for the dialects that definitions `use`
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub directories: Vec<PathBuf>,
}

/// Which dialects to load.
#[derive(Args, Debug)]
#[command(about = None)]
pub struct LoadArguments {
    /// Register the dialect that this file defines
    #[arg(long, value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    load: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchArguments,
}

impl Tool {
    /// A loader that finds the tool's own definitions.
    #[doc(hidden)]
    pub fn loader(&self, search: &SearchArguments) -> Loader {
        let mut loader = Loader::new();
        for directory in &search.directories {
            loader.search_directory(directory);
        }
        for &(path, text) in &self.definitions {
            loader.memory_file(path, text);
        }
        loader
    }

    /// The tool's own dialects and the loaded ones. A used dialect that is compiled in is not loaded, so it keeps
    /// its hooks.
    #[doc(hidden)]
    pub fn context_builder(&self, arguments: &LoadArguments) -> Result<ContextBuilder, Failure> {
        let compiled = || Context::builder().dialects(self.dialects.iter().copied());
        if arguments.load.is_empty() {
            return Ok(compiled());
        }
        let compiled_names = Vec::from_iter(compiled().build()?.dialects().map(Dialect::name));
        let mut loader = self.loader(&arguments.search);
        let mut loaded = Vec::<&'static Dialect>::new();
        for path in &arguments.load {
            let model = loader.load(path)?;
            if compiled_names.contains(&model.tables.name) {
                return Err(cannot_load(path, model.tables.name, "is built in"));
            }
            for tables in model
                .with_dependencies()
                .iter()
                .map(|dialect| dialect.tables)
            {
                match loaded.iter().find(|dialect| dialect.name() == tables.name) {
                    Some(earlier) if earlier.tables() == tables => {}
                    Some(_) => {
                        return Err(cannot_load(
                            path,
                            tables.name,
                            "is already loaded from another file",
                        ));
                    }
                    None if compiled_names.contains(&tables.name) => {}
                    None => {
                        loaded.push(Box::leak(Box::new(Dialect::from_tables(tables, &[], &[]))))
                    }
                }
            }
        }
        loaded
            .iter()
            .filter_map(|dialect| missing_hooks(dialect))
            .for_each(|warning| report::show_alone(&warning));
        Ok(compiled().dialects(loaded))
    }
}

fn cannot_load(path: &Path, dialect: &str, reason: &str) -> Failure {
    Failure::Message(format!(
        "cannot load {}: a dialect called `{dialect}` {reason}",
        path.display()
    ))
}

/// Says what a dialect cannot do without its Rust code.
fn missing_hooks(dialect: &Dialect) -> Option<Diagnostic> {
    use opdef_tables::HookKind::{OpSyntax, ParamSyntax, VerifyAttribute, VerifyOp, VerifyType};

    let message = format!(
        "dialect `{}` is loaded without its hooks, which are Rust code",
        dialect.name()
    );
    let mut warning = Diagnostic::warning(message);
    for (kinds, consequence) in [
        (
            &[VerifyOp, VerifyType, VerifyAttribute][..],
            "these rules are left unchecked",
        ),
        (
            &[OpSyntax],
            "ops whose syntax needs one of these have only the generic form",
        ),
        (
            &[ParamSyntax],
            "types and attributes whose syntax needs one of these cannot be read in it",
        ),
    ] {
        let hooks = dialect
            .tables()
            .hooks
            .iter()
            .filter(|hook| kinds.contains(&hook.kind));
        let names = Vec::from_iter(hooks.map(|hook| format!("`{}`", hook.name)));
        if !names.is_empty() {
            warning = warning.with_note(format_args!("{consequence}: {}", names.join(", ")), None);
        }
    }
    (!warning.notes.is_empty()).then_some(warning)
}
