//! Going to a declaration, finding its uses in the whole workspace, and renaming it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::rc::Rc;

use lsp_types::{Location, TextEdit};

use super::outline::{Kind, is_letter};
use super::{Analysis, Cursor, Symbol};
use crate::text::touches;
use crate::workspace::Workspace;

/// The places where one name is written, in the dialects that could mean the same by it.
struct Occurrences {
    analyses: Vec<Rc<Analysis>>,
    /// What each stands for, in all of `analyses` together.
    targets: BTreeMap<Symbol, BTreeSet<Symbol>>,
    /// Those that may also be a member of a builtin type or interface.
    builtin: BTreeSet<Symbol>,
}

pub(crate) fn declarations(workspace: &Workspace, cursor: &Cursor) -> Vec<Location> {
    let mut includes = cursor.file.outline.includes.iter();
    if let Some(include) = includes.find(|include| touches(&include.range, cursor.offset)) {
        let included = workspace.uri(&cursor.file.sibling(&include.text));
        return vec![Location::new(included, Default::default())];
    }
    let targets = cursor
        .reference()
        .into_iter()
        .flat_map(|reference| reference.targets);
    targets.map(|symbol| symbol.location(workspace)).collect()
}

pub(crate) fn references(
    workspace: &mut Workspace,
    cursor: &Cursor,
    with_declaration: bool,
) -> Vec<Location> {
    let Some(reference) = cursor.reference() else {
        return Vec::new();
    };
    let wanted = BTreeSet::from_iter(reference.targets);
    let mut uses = Occurrences::find(workspace, cursor, &wanted).uses(&wanted);
    uses.retain(|name| with_declaration || !wanted.contains(name));
    uses.iter().map(|name| name.location(workspace)).collect()
}

/// The edits, or why there are none. They are tried first: they must cause no error, and leave the
/// same names standing for the declaration.
pub(crate) fn rename(
    workspace: &mut Workspace,
    cursor: &Cursor,
    new_name: &str,
) -> Result<Vec<(PathBuf, TextEdit)>, String> {
    let (names, occurrences) = names_to_change(workspace, cursor)?;
    let reference = cursor.reference().ok_or(NOTHING_HERE)?;
    let spelling = spelling(new_name, reference.targets[0].kind())?;

    let mut trial = workspace.clone();
    let in_same_file = |first: &Symbol, second: &Symbol| first.file.path == second.file.path;
    for in_file in names.chunk_by(in_same_file) {
        let mut content = in_file[0].file.content().to_owned();
        for name in in_file.iter().rev() {
            content.replace_range(name.range.clone(), &spelling);
        }
        trial.files.pretend(&in_file[0].file.path, &content);
    }
    for before in &occurrences.analyses {
        let after = trial.analysis(&before.main);
        let is_new = |message: &String| before.problems.iter().all(|it| it.message != *message);
        if after.problems.len() > before.problems.len() {
            let mut messages = after.problems.iter().map(|problem| &problem.message);
            let message = messages
                .find(|it| is_new(it))
                .unwrap_or(&after.problems[0].message);
            return Err(format!("the new name would cause an error: {message}"));
        }
    }
    let earlier = names.iter().filter(|name| {
        name.file.path == cursor.file.path && name.range.start < reference.range.start
    });
    let offset = earlier.fold(reference.range.start, |offset, name| {
        offset + spelling.len() - name.range.len()
    });
    let analysis = trial.analysis(&cursor.analysis.main);
    let file = analysis
        .files()
        .find(|file| file.path == cursor.file.path)
        .cloned();
    let moved = Cursor {
        analysis,
        file: file.ok_or(NOTHING_HERE)?,
        offset,
    };
    if names_to_change(&mut trial, &moved).map(|(after, _)| after.len()) != Ok(names.len()) {
        return Err(format!(
            "`{new_name}` already means something else where this is used"
        ));
    }

    let edit = |name: &Symbol| TextEdit::new(name.file.text.range(&name.range), spelling.clone());
    Ok(names
        .iter()
        .map(|name| (name.file.path.clone(), edit(name)))
        .collect())
}

const NOTHING_HERE: &str = "this is not the name of something that definitions declare";

/// In order of file and position.
fn names_to_change(
    workspace: &mut Workspace,
    cursor: &Cursor,
) -> Result<(Vec<Symbol>, Occurrences), String> {
    let mut declarations = BTreeSet::from_iter(cursor.reference().ok_or(NOTHING_HERE)?.targets);
    let mut occurrences = Occurrences::find(workspace, cursor, &declarations);

    // One name that stands for several declarations ties them together.
    let mut ties = Vec::from_iter(occurrences.targets.values().cloned());
    for (declaration, namesake) in occurrences.analyses.iter().flat_map(|it| it.namesakes()) {
        match namesake {
            Some(namesake) => ties.push([declaration, namesake].into()),
            None => _ = occurrences.builtin.insert(declaration),
        }
    }
    while let Some(position) = ties
        .iter()
        .position(|tied| !tied.is_disjoint(&declarations))
    {
        declarations.append(&mut ties.swap_remove(position));
    }

    let mut names = occurrences.uses(&declarations);
    names.append(&mut declarations);
    for name in &names {
        let place = || {
            let file = name.file.path.file_name().unwrap_or_default().display();
            format!(
                "`{}` at {file}:{}",
                name.name(),
                name.file.text.position(name.range.start).line + 1
            )
        };
        if !workspace.is_editable(&name.file.path) {
            return Err(format!(
                "{} would have to change too, and is not part of the workspace",
                place()
            ));
        }
        if occurrences.builtin.contains(name) {
            return Err(format!(
                "{} may also be a member of a builtin type or interface",
                place()
            ));
        }
    }
    Ok((Vec::from_iter(names), occurrences))
}

/// The new name as it must be written.
fn spelling(name: &str, kind: Kind) -> Result<String, String> {
    let name = name
        .strip_prefix('`')
        .and_then(|it| it.strip_suffix('`'))
        .unwrap_or(name);
    let may_have_dots = matches!(kind, Kind::Op | Kind::Type | Kind::Attribute | Kind::Other);
    let is_word = |word: &str| {
        word.starts_with(|first: char| !first.is_ascii_digit()) && word.chars().all(is_letter)
    };
    match name {
        _ if is_word(name) || (may_have_dots && name.split('.').all(is_word)) => {
            Ok(name.to_owned())
        }
        _ if name.is_empty() || name.contains(['`', '\n', '\r', '.']) => {
            Err(format!("`{name}` cannot be a name here"))
        }
        _ => Ok(format!("`{name}`")),
    }
}

impl Occurrences {
    /// Those of the name that `declarations` have.
    fn find(workspace: &mut Workspace, cursor: &Cursor, declarations: &BTreeSet<Symbol>) -> Self {
        let mut occurrences = Self {
            analyses: vec![cursor.analysis.clone()],
            targets: BTreeMap::new(),
            builtin: BTreeSet::new(),
        };
        let Some(declaration) = declarations.first() else {
            return occurrences;
        };
        let name = declaration.name();
        let last_word = name.rsplit('.').next().unwrap_or_default();
        if declaration
            .declaration()
            .is_none_or(|it| it.scope.is_empty())
        {
            let mut paths = workspace.definition_files();
            paths.retain(|path| {
                workspace
                    .files
                    .get(path)
                    .is_some_and(|it| it.content().contains(last_word))
            });
            let mut mains = BTreeSet::from_iter(paths.iter().map(|path| workspace.main_file(path)));
            mains.remove(&cursor.analysis.main);
            let others = mains.iter().map(|main| workspace.analysis(main));
            let is_declaring = |path: &PathBuf| declarations.iter().any(|it| it.file.path == *path);
            occurrences
                .analyses
                .extend(others.filter(|it| it.files().any(|file| is_declaring(&file.path))));
        }
        for analysis in occurrences.analyses.clone() {
            occurrences.add(&analysis, &name, last_word);
        }
        occurrences
    }

    fn add(&mut self, analysis: &Analysis, name: &str, last_word: &str) {
        for file in analysis.files() {
            let paths = file.outline.paths.iter();
            let likely =
                paths.filter(|path| path.words.iter().any(|word| word.text.ends_with(last_word)));
            for reference in likely.flat_map(|path| analysis.resolve(file, path)) {
                let written = Symbol {
                    file: file.clone(),
                    range: reference.range,
                };
                if reference.targets[0].name() == name {
                    self.builtin
                        .extend(reference.may_be_builtin.then(|| written.clone()));
                    self.targets
                        .entry(written)
                        .or_default()
                        .extend(reference.targets);
                }
            }
        }
    }

    /// The names that may stand for one of `declarations`, with those themselves.
    fn uses(&self, declarations: &BTreeSet<Symbol>) -> BTreeSet<Symbol> {
        let uses = self
            .targets
            .iter()
            .filter(|(_, targets)| !targets.is_disjoint(declarations));
        uses.map(|(name, _)| name.clone()).collect()
    }
}

impl Symbol {
    pub(crate) fn location(&self, workspace: &Workspace) -> Location {
        Location::new(
            workspace.uri(&self.file.path),
            self.file.text.range(&self.range),
        )
    }
}
