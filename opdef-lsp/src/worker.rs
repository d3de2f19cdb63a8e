//! The process that does one job which needs tables, and ends.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use opdef_dsl::Loader;
use opdef_ir::{Context, Dialect};
use serde::{Deserialize, Serialize};

use crate::definitions::problems;
use crate::files::Files;
use crate::problem::Problem;
use crate::workspace::Search;
use crate::{Host, ir};

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    /// The file of IR, or the dialect's main file.
    pub path: PathBuf,
    pub task: Task,
    pub search: Search,
    /// The content of each open file of definitions that the job reads.
    pub open: Vec<(PathBuf, String)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    TestDefaults,
    TestDefaultsAndRules,
    VerifyIr {
        content: String,
        /// The main files of the workspace's dialects that it names.
        dialects: Vec<PathBuf>,
    },
}

pub(crate) fn run(host: &Host) -> io::Result<()> {
    let job: Job = serde_json::from_reader(io::stdin().lock())?;
    let mut files = Files::default();
    for (path, content) in &job.open {
        files.pretend(path, content);
    }
    let mut loader = Loader::new();
    job.search.configure(&mut loader);
    for &(path, text) in &host.definitions {
        loader.memory_file(path, text);
    }
    for file in files.current() {
        loader.parsed_file(&file.path, file.tree.clone());
    }

    let found = match &job.task {
        Task::VerifyIr { content, dialects } => match context(host, &mut loader, dialects, content)
        {
            Ok(context) => ir::verify(&context, &job.path, content),
            Err(reason) => vec![ir::not_verified(&job.path, &reason)],
        },
        task => test(host, &mut loader, &job.path, task, &mut files),
    };
    io::stdout().write_all(&serde_json::to_vec(&found)?)
}

fn test(
    host: &Host,
    loader: &mut Loader,
    main: &Path,
    task: &Task,
    files: &mut Files,
) -> Vec<Problem> {
    let error = match loader.load(main) {
        Ok(model) if matches!(task, Task::TestDefaultsAndRules) => match (host.wrong_rules)(&model)
        {
            Ok(diagnostics) => loader.error(diagnostics),
            Err(error) => return vec![Problem::error(main, Default::default(), error.to_string())],
        },
        Ok(_) => return Vec::new(),
        Err(error) => error,
    };
    problems(&error, main, files)
}

/// The workspace's dialects in `mains`, and the shipped ones that those do not replace.
fn context(
    host: &Host,
    loader: &mut Loader,
    mains: &[PathBuf],
    content: &str,
) -> Result<Context, String> {
    let first_mistake = |error: opdef_dsl::Error| {
        let first = &error.diagnostics()[0];
        format!(
            "{} has an error: {}",
            error.path(first.span).display(),
            first.message
        )
    };
    let mut dialects: Vec<&'static Dialect> = Vec::new();
    for main in mains {
        let model = loader.load(main).map_err(first_mistake)?;
        add_new(
            &mut dialects,
            model.with_dependencies().into_iter().map(host.runnable),
        );
    }
    let named = ir::dialect_prefixes(content);
    for &shipped in &host.dialects {
        let is_replaced = |needed: &Dialect| {
            let mut known = dialects.iter();
            known.any(|it| it.name() == needed.name() && !std::ptr::eq(*it, needed))
        };
        if !needs_any(host, shipped, &is_replaced) {
            add_new(&mut dialects, [shipped]);
        } else if named.contains(shipped.name()) && !is_replaced(shipped) {
            // It was compiled against a dialect that is replaced.
            let model = loader.load_dialect(shipped.name()).map_err(first_mistake)?;
            add_new(
                &mut dialects,
                model.with_dependencies().into_iter().map(host.runnable),
            );
        }
    }
    let builder = Context::builder()
        .dialects(dialects)
        .allow_unregistered(true);
    builder.build().map_err(|error| error.to_string())
}

/// Whether `is_wanted` picks a shipped dialect or one that it uses, directly or not.
fn needs_any(host: &Host, dialect: &Dialect, is_wanted: &dyn Fn(&Dialect) -> bool) -> bool {
    let uses = dialect.tables().uses;
    let mut used = host.dialects.iter().filter(|it| uses.contains(&it.name()));
    is_wanted(dialect) || used.any(|used| needs_any(host, used, is_wanted))
}

fn add_new(dialects: &mut Vec<&'static Dialect>, more: impl IntoIterator<Item = &'static Dialect>) {
    for dialect in more {
        if dialects.iter().all(|known| known.name() != dialect.name()) {
            dialects.push(dialect);
        }
    }
}
