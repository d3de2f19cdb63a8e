//! The features for `.mlir` and `.fir` files.
//!
//! The runtime's parser stops at the first error, and needs tables. So names are found from the
//! tokens alone, which works in any state of the text, and only [`verify`] uses the parser.

mod lexer;
mod names;
mod scanner;
mod verify;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use lsp_types::{Hover, HoverContents, Location, Position, Uri};
pub(crate) use verify::{not_verified, verify};

use self::names::{Meaning, Names};
use crate::definitions::{Analysis, Kind, Symbol, describe, markdown};
use crate::text::{Text, touches};
use crate::workspace::Workspace;

/// A line of real IR may be megabytes long.
const MAX_SHOWN: usize = 400;

/// A place in an open file of IR.
pub(crate) struct Cursor {
    uri: Uri,
    text: Text,
    offset: usize,
    names: Names,
    /// Those that the text names.
    dialects: BTreeMap<String, Rc<Analysis>>,
}

impl Cursor {
    pub(crate) fn new(workspace: &mut Workspace, path: &Path, position: Position) -> Self {
        let document = workspace.files.open[path].clone();
        let text = Text::of_document(&document.content);
        let own = workspace.own_dialects(path);
        let mut dialects = BTreeMap::new();
        for name in dialect_prefixes(text.content()) {
            if let Some(main) = own
                .get(name)
                .cloned()
                .or_else(|| workspace.shipped_dialect(name))
            {
                dialects.insert(name.to_owned(), workspace.analysis(&main));
            }
        }
        // A dialect of another crate is known only through those that use it.
        for analysis in Vec::from_iter(dialects.values().cloned()) {
            for used in analysis.dialects() {
                dialects
                    .entry(used.name.to_string())
                    .or_insert_with(|| analysis.clone());
            }
        }
        let models = dialects.iter().flat_map(|(name, analysis)| {
            analysis
                .dialects()
                .into_iter()
                .filter(move |dialect| *dialect.name == **name)
        });
        let ops = models.flat_map(|dialect| &dialect.ops);
        let ops = HashMap::from_iter(ops.map(|op| (&*op.header.name, op)));
        Self {
            uri: document.uri,
            offset: text.offset(position),
            names: scanner::scan(text.content(), &ops),
            text,
            dialects,
        }
    }

    pub(crate) fn hover(&self) -> Option<Hover> {
        let (range, meaning) = self.name()?;
        let description = match meaning {
            Meaning::Item(kind, name) => {
                let (analysis, symbol) = self.item(*kind, name)?;
                describe(analysis, symbol)
            }
            Meaning::Local(entity) => {
                let line = self
                    .text
                    .position(self.names.definition(*entity)?.start)
                    .line;
                let line = self.text.content()[self.text.line(line as usize)].trim();
                format!(
                    "````mlir\n{}\n````",
                    &line[..line.floor_char_boundary(MAX_SHOWN)]
                )
            }
        };
        Some(Hover {
            contents: HoverContents::Markup(markdown(description)),
            range: Some(self.text.range(range)),
        })
    }

    pub(crate) fn definition(&self, workspace: &Workspace) -> Option<Location> {
        match &self.name()?.1 {
            Meaning::Item(kind, name) => Some(self.item(*kind, name)?.1.location(workspace)),
            Meaning::Local(entity) => Some(self.location(self.names.definition(*entity)?)),
        }
    }

    pub(crate) fn references(&self, with_definition: bool) -> Vec<Location> {
        let Some((_, wanted)) = self.name() else {
            return Vec::new();
        };
        let definition = match wanted {
            Meaning::Local(entity) if !with_definition => self.names.definition(*entity),
            _ => None,
        };
        let mentions = self.names.mentions.iter();
        let same = mentions
            .filter(|(range, it)| self.names.are_same(it, wanted) && Some(range) != definition);
        same.map(|(range, _)| self.location(range)).collect()
    }

    fn name(&self) -> Option<&(Range<usize>, Meaning)> {
        self.names
            .mentions
            .iter()
            .rfind(|(range, _)| touches(range, self.offset))
    }

    fn item(&self, kind: Kind, full_name: &str) -> Option<(&Analysis, &Symbol)> {
        let (dialect, name) = full_name.split_once('.')?;
        let analysis = self.dialects.get(dialect)?;
        let mut items = analysis.items_named(dialect, name).iter();
        Some((analysis, items.find(|item| item.kind() == kind)?))
    }

    fn location(&self, range: &Range<usize>) -> Location {
        Location::new(self.uri.clone(), self.text.range(range))
    }
}

/// The words of a text that may name a dialect: those before a dot, and those in `!word<...>`.
pub(crate) fn dialect_prefixes(content: &str) -> HashSet<&str> {
    let ends = content
        .match_indices(['.', '<'])
        .map(|(end, _)| &content[..end]);
    let is_letter = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let words = ends.map(|before| &before[before.trim_end_matches(is_letter).len()..]);
    words
        .filter(|word| word.starts_with(|first: char| !first.is_ascii_digit()))
        .collect()
}

/// The parts of a text between `// -----` lines, each with its offset and the number of its first
/// line, from 0. Tests have them, and each is read as a file of its own.
fn sections(content: &str) -> Vec<(usize, usize, &str)> {
    let lines = opdef_ir::split_lines(content.as_bytes()).enumerate();
    let markers = lines.filter(|(_, (_, line))| {
        let dashes = line.trim_ascii().strip_prefix(b"// -----");
        dashes.is_some_and(|rest| rest.iter().all(|&byte| byte == b'-'))
    });
    let starts = Vec::from_iter(
        [(0, 0)]
            .into_iter()
            .chain(markers.map(|(number, (offset, _))| (offset, number))),
    );
    let ends = starts
        .iter()
        .skip(1)
        .map(|&(offset, _)| offset)
        .chain([content.len()]);
    starts
        .iter()
        .zip(ends)
        .map(|(&(start, line), end)| (start, line, &content[start..end]))
        .collect()
}
