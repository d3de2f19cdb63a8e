//! Keeps the client's diagnostics up to date with the open files and all that they depend on.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use lsp_types::notification::PublishDiagnostics;
use lsp_types::{PublishDiagnosticsParams, Uri};

use crate::definitions::Analysis;
use crate::files::{File, Language};
use crate::ir;
use crate::jobs::Jobs;
use crate::problem::Problem;
use crate::server::notify;
use crate::worker::{Job, Task};
use crate::workspace::{Search, Workspace};

/// A job would only be cancelled by the next keystroke, so it waits for a pause.
const PAUSE_FOR_IR: Duration = Duration::from_millis(30);
const PAUSE_FOR_DEFAULTS: Duration = Duration::from_millis(500);

pub(crate) struct Diagnostics {
    pub jobs: Jobs,
    /// By the path of an open file of IR, or of the main file of an open dialect.
    checks: BTreeMap<PathBuf, Check>,
    /// The files that have been saved since the last refresh.
    saved: BTreeSet<PathBuf>,
    published: BTreeMap<PathBuf, Published>,
}

struct Check {
    /// The definitions that it depends on.
    inputs: Vec<Rc<File>>,
    /// That of the document, for IR.
    version: Option<i32>,
    /// `None` until the job for IR has ended. The client then keeps what it has.
    problems: Option<Vec<Problem>>,
}

#[derive(PartialEq)]
struct Published {
    uri: Uri,
    version: Option<i32>,
    problems: Vec<Problem>,
}

impl Diagnostics {
    pub(crate) fn new(jobs: Jobs) -> Self {
        Self {
            jobs,
            checks: BTreeMap::new(),
            saved: BTreeSet::new(),
            published: BTreeMap::new(),
        }
    }

    pub(crate) fn note_saved(&mut self, path: PathBuf) {
        self.saved.insert(path);
    }

    /// Versions start anew when a document is opened.
    pub(crate) fn note_opened(&mut self, path: &Path) {
        self.forget(path);
        if let Some(published) = self.published.get_mut(path) {
            published.version = None;
        }
    }

    fn forget(&mut self, path: &Path) {
        self.checks.remove(path);
        self.jobs.cancel(path);
    }

    /// Checks again whatever has changed.
    pub(crate) fn refresh(&mut self, workspace: &mut Workspace) -> io::Result<()> {
        let definitions = workspace.files.open_in(Language::Definitions);
        let mains = BTreeSet::from_iter(definitions.iter().map(|path| workspace.main_file(path)));
        let modules = workspace.files.open_in(Language::Ir);
        for path in Vec::from_iter(self.checks.keys().cloned()) {
            if !mains.contains(&path) && !modules.contains(&path) {
                self.forget(&path);
            }
        }
        let saved = BTreeSet::from_iter(self.saved.iter().map(|path| workspace.main_file(path)));
        self.saved.clear();
        for main in &mains {
            self.check_dialect(workspace, main, saved.contains(main));
        }
        self.publish(workspace)?;
        for path in &modules {
            self.check_ir(workspace, path);
        }
        Ok(())
    }

    /// Takes the outcome of the job for `path`.
    pub(crate) fn job_ended(
        &mut self,
        workspace: &Workspace,
        path: &Path,
        outcome: io::Result<Vec<Problem>>,
    ) -> io::Result<()> {
        if let Some(check) = self.checks.get_mut(path) {
            let problems =
                outcome.unwrap_or_else(|error| vec![ir::not_verified(path, &error.to_string())]);
            check.problems = Some(problems);
        }
        self.publish(workspace)
    }

    fn check_dialect(&mut self, workspace: &mut Workspace, main: &Path, is_saved: bool) {
        let analysis = workspace.analysis(main);
        let is_sound = analysis.problems.is_empty();
        let check = Check {
            inputs: analysis.files().cloned().collect(),
            version: None,
            problems: Some(analysis.problems.clone()),
        };
        let is_new = !is_sound || !self.is_known(main, &check);
        if is_new {
            self.checks.insert(main.to_owned(), check);
            self.jobs.cancel(main);
        }
        let (task, delay) = match is_saved {
            true => (Task::TestDefaultsAndRules, Duration::ZERO),
            false => (Task::TestDefaults, PAUSE_FOR_DEFAULTS),
        };
        if is_sound && (is_new || is_saved) {
            self.jobs
                .schedule(job(workspace, main, task, &[analysis]), delay);
        }
    }

    fn check_ir(&mut self, workspace: &mut Workspace, path: &Path) {
        let document = workspace.files.open[path].clone();
        let named = ir::dialect_prefixes(&document.content);
        let mut own = workspace.own_dialects(path);
        own.retain(|name, _| named.contains(name.as_str()));
        let analyses = Vec::from_iter(own.values().map(|main| workspace.analysis(main)));
        let check = Check {
            inputs: analyses.iter().flat_map(|it| it.files()).cloned().collect(),
            version: Some(document.version),
            problems: None,
        };
        if !self.is_known(path, &check) {
            let task = Task::VerifyIr {
                content: document.content.to_string(),
                dialects: own.into_values().collect(),
            };
            self.checks.insert(path.to_owned(), check);
            self.jobs
                .schedule(job(workspace, path, task, &analyses), PAUSE_FOR_IR);
        }
    }

    fn is_known(&self, path: &Path, new: &Check) -> bool {
        self.checks.get(path).is_some_and(|old| {
            let inputs = old.inputs.iter().map(Rc::as_ptr);
            old.version == new.version && inputs.eq(new.inputs.iter().map(Rc::as_ptr))
        })
    }

    /// Sends what has changed, and answers each new version of a document.
    fn publish(&mut self, workspace: &Workspace) -> io::Result<()> {
        let known = self.published.keys().chain(workspace.files.open.keys());
        let mut by_file = BTreeMap::from_iter(known.map(|path| (path.clone(), Vec::new())));
        for problem in self
            .checks
            .values()
            .flat_map(|check| check.problems.iter().flatten())
        {
            // Two open dialects may use the one that has the problem.
            let problems = by_file.entry(problem.path.clone()).or_default();
            if !problems.contains(problem) {
                problems.push(problem.clone());
            }
        }
        for (path, problems) in by_file {
            let document = workspace.files.open.get(&path);
            let version = document.map(|document| document.version);
            let check = self.checks.get(&path);
            let is_verified =
                check.is_some_and(|it| it.version == version && it.problems.is_some());
            if document.is_some_and(|it| it.language == Language::Ir) && !is_verified {
                continue;
            }
            let old = self.published.remove(&path);
            let uri = match &old {
                Some(old) if document.is_none() => old.uri.clone(),
                _ => workspace.uri(&path),
            };
            let new = Published {
                uri,
                version,
                problems,
            };
            if old.as_ref() != Some(&new) {
                let diagnostics = new
                    .problems
                    .iter()
                    .map(|it| it.to_protocol(workspace))
                    .collect();
                notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(
                    new.uri.clone(),
                    diagnostics,
                    version,
                ))?;
            }
            if document.is_some() || !new.problems.is_empty() {
                self.published.insert(path, new);
            }
        }
        Ok(())
    }
}

/// A job that sees the dialects as `analyses` do.
fn job(workspace: &Workspace, path: &Path, task: Task, analyses: &[Rc<Analysis>]) -> Job {
    let mut search = Search::default();
    let mut open = BTreeMap::new();
    for analysis in analyses {
        search
            .directories
            .extend_from_slice(&analysis.search.directories);
        search.stated.extend(analysis.search.stated.clone());
        for file in analysis
            .files()
            .filter(|file| workspace.is_editable(&file.path))
        {
            let document = workspace.files.open.get(&file.path);
            open.extend(document.map(|it| (file.path.clone(), it.content.to_string())));
        }
    }
    Job {
        path: path.to_owned(),
        task,
        search,
        open: Vec::from_iter(open),
    }
}
