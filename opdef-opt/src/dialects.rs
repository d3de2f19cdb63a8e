//! Dialects that are read from their definitions at run time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use opdef_dsl::Loader;
use opdef_ir::{Context, ContextBuilder, Diagnostic, Dialect};
use opdef_tables::HookKind;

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
        // A context also has the dialects that the tool's own use.
        let compiled_names: Vec<_> = compiled().build()?.dialects().map(Dialect::name).collect();
        let loaded = self.load_dialects(arguments, &compiled_names)?;
        for warning in loaded.iter().filter_map(|it| missing_hooks_warning(it)) {
            report::print_without_source(&warning);
        }
        Ok(compiled().dialects(loaded))
    }

    /// The dialects of the `--load` files and those that they use, but for those that are compiled in.
    fn load_dialects(
        &self,
        arguments: &LoadArguments,
        compiled_names: &[&str],
    ) -> Result<Vec<&'static Dialect>, Failure> {
        let mut loader = self.loader(&arguments.search);
        let mut loaded: Vec<&'static Dialect> = Vec::new();
        for path in &arguments.load {
            let model = loader.load(path)?;
            if compiled_names.contains(&&*model.name) {
                return Err(cannot_load(path, &model.name, "is built in"));
            }
            for needed in model.with_dependencies() {
                if compiled_names.contains(&&*needed.name) {
                    continue;
                }
                let tables = opdef_dsl::lower(needed);
                match loaded.iter().find(|dialect| dialect.name() == tables.name) {
                    Some(earlier) if earlier.tables() == tables => {}
                    Some(_) => {
                        let reason = "is already loaded from another file";
                        return Err(cannot_load(path, tables.name, reason));
                    }
                    None => loaded.push(opdef_dsl::runtime_dialect(needed)),
                }
            }
        }
        Ok(loaded)
    }
}

fn cannot_load(path: &Path, dialect: &str, reason: &str) -> Failure {
    Failure::Message(format!(
        "cannot load {}: a dialect called `{dialect}` {reason}",
        path.display()
    ))
}

/// What is lost without a hook of this kind.
fn consequence(kind: HookKind) -> &'static str {
    match kind {
        HookKind::VerifyOp | HookKind::VerifyType | HookKind::VerifyAttribute => {
            "these rules are left unchecked"
        }
        HookKind::OpSyntax => "ops whose syntax needs one of these have only the generic form",
        HookKind::ParamSyntax => {
            "types and attributes whose syntax needs one of these cannot be read in it"
        }
        HookKind::Function(_) => "these give `absent`, and what depends on them is left unchecked",
    }
}

/// Says what a loaded dialect cannot do without its Rust code, if it names any hooks.
fn missing_hooks_warning(dialect: &Dialect) -> Option<Diagnostic> {
    let hooks = dialect.tables().hooks;
    if hooks.is_empty() {
        return None;
    }
    let mut warning = Diagnostic::warning(format_args!(
        "dialect `{}` is loaded without its hooks, which are Rust code",
        dialect.name()
    ));
    let mut names_by_consequence: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for hook in hooks {
        let names = names_by_consequence
            .entry(consequence(hook.kind))
            .or_default();
        names.push(format!("`{}`", hook.name));
    }
    for (consequence, names) in names_by_consequence {
        warning = warning.with_note(format_args!("{consequence}: {}", names.join(", ")), None);
    }
    Some(warning)
}
