//! Dialects that are read from their definitions at run time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use opdef_dsl::{Loader, model};
use opdef_ir::{Context, ContextBuilder, Diagnostic, Dialect};
use opdef_tables::HookKind;

use crate::failure::Failure;
use crate::{Tool, report};

/// Where `use` looks for a dialect.
#[derive(Args, Debug, Default)]
#[command(about = None)]
pub struct SearchArguments {
    /// Look in this folder for the dialects that definitions `use`
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub directories: Vec<PathBuf>,
}

/// Which dialects to load.
#[derive(Args, Debug, Default)]
#[command(about = None)]
pub struct LoadArguments {
    /// Register the dialect that this file defines
    #[arg(long, value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    load: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchArguments,
}

/// The dialects of one run.
pub(crate) struct Dialects {
    compiled: Vec<&'static Dialect>,
    pub loaded: Vec<&'static Dialect>,
}

impl Dialects {
    pub(crate) fn context_builder(&self) -> ContextBuilder {
        let dialects = self.compiled.iter().chain(&self.loaded);
        Context::builder().dialects(dialects.copied())
    }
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

    /// The tool's own dialects and the loaded ones. A loaded dialect replaces the tool's of the
    /// same name.
    #[doc(hidden)]
    pub fn context_builder(&self, arguments: &LoadArguments) -> Result<ContextBuilder, Failure> {
        Ok(self.all_dialects(arguments)?.context_builder())
    }

    pub(crate) fn all_dialects(&self, arguments: &LoadArguments) -> Result<Dialects, Failure> {
        let mut dialects = Dialects {
            compiled: self.dialects.clone(),
            loaded: Vec::new(),
        };
        if arguments.load.is_empty() {
            return Ok(dialects);
        }
        // A context also has the dialects that the tool's own use.
        dialects.compiled = Vec::from_iter(dialects.context_builder().build()?.dialects());
        dialects
            .compiled
            .retain(|dialect| dialect.name() != BUILTIN);
        dialects.loaded = self.load_dialects(arguments, &mut dialects.compiled)?;
        for warning in dialects
            .loaded
            .iter()
            .filter_map(|it| missing_hooks_warning(it))
        {
            report::print_without_source(&warning);
        }
        Ok(dialects)
    }

    /// The dialects of the `--load` files and those that they use, but for those that `compiled`
    /// serves. Those that they replace are taken out of `compiled`.
    fn load_dialects(
        &self,
        arguments: &LoadArguments,
        compiled: &mut Vec<&'static Dialect>,
    ) -> Result<Vec<&'static Dialect>, Failure> {
        let mut loader = self.loader(&arguments.search);
        let mut models = Vec::new();
        for path in &arguments.load {
            let model = loader.load(path)?;
            if &*model.name == BUILTIN {
                return Err(cannot_load(path, BUILTIN, "is built in"));
            }
            remove_with_users(compiled, &model.name);
            for used in model.with_dependencies() {
                if is_users_own(used, compiled) {
                    remove_with_users(compiled, &used.name);
                }
            }
            models.push((path, model));
        }

        let mut loaded: Vec<&'static Dialect> = Vec::new();
        for (path, model) in &models {
            for needed in model.with_dependencies() {
                let name = &*needed.name;
                if name == BUILTIN || compiled.iter().any(|dialect| dialect.name() == name) {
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

/// The dialect that every context has.
const BUILTIN: &str = "builtin";

/// Whether `used` has the name of a compiled dialect, but is another.
///
/// A copy of the compiled one's definitions, even from another version, names its hooks and needs
/// them. A dialect that other compiled ones use is replaced only by `--load`, since they would go
/// with it. One without ops has only rules for the dialect that is replaced, so nothing is lost
/// with it.
fn is_users_own(used: &model::Dialect, compiled: &[&'static Dialect]) -> bool {
    let name = &*used.name;
    let Some(namesake) = compiled.iter().find(|dialect| dialect.name() == name) else {
        return false;
    };
    let mut with_ops = compiled
        .iter()
        .map(|it| it.tables())
        .filter(|it| !it.ops.is_empty());
    if with_ops.any(|it| it.uses.contains(&name)) {
        return false;
    }
    let ours = namesake.tables();
    let theirs = opdef_dsl::lower(used);
    ours != theirs && !theirs.hooks.iter().any(|hook| ours.hooks.contains(hook))
}

/// Removes the dialect `name`, and those that were compiled against it. Each of `compiled` is after
/// those that it uses.
fn remove_with_users(compiled: &mut Vec<&'static Dialect>, name: &str) {
    let mut removed = vec![name];
    compiled.retain(|dialect| {
        let uses = dialect.tables().uses;
        let stays = dialect.name() != name && !uses.iter().any(|used| removed.contains(used));
        if !stays {
            removed.push(dialect.name());
        }
        stays
    });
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
        HookKind::Meaning => "ops whose meaning is one of these cannot be run",
        HookKind::Rewrite | HookKind::Conversion => "rules that end in one of these never fire",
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
