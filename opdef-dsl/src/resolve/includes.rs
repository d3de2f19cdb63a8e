//! Gathers the items of a dialect from its main file and those that it includes.

use std::collections::HashMap;

use super::{Declarations, Files, Location};
use crate::syntax::ast::{self, Item};
use crate::{Diagnostic, FileId, Span};

/// How deep `include` may nest, and `use` too.
pub(crate) const MAX_NESTED_FILES: usize = 64;

/// The declarations of the dialect whose main file is `file`, at `location`.
pub(crate) fn gather(
    files: &mut Files,
    location: &Location,
    file: FileId,
    main: ast::File,
    diagnostics: &mut Vec<Diagnostic>,
) -> Declarations {
    let mut gatherer = Gatherer {
        files,
        diagnostics,
        items: Vec::new(),
        file_ids: Vec::new(),
        included: HashMap::from([(location.identity(), Span::start_of(file))]),
        is_incomplete: false,
    };
    gatherer.add_file(location, file, main, 0);
    let Gatherer {
        items,
        file_ids,
        is_incomplete,
        ..
    } = gatherer;
    Declarations::new(items, file_ids, is_incomplete, diagnostics)
}

struct Gatherer<'a> {
    files: &'a mut Files,
    diagnostics: &'a mut Vec<Diagnostic>,
    /// With those of each included file in place of its `include`.
    items: Vec<Item>,
    file_ids: Vec<FileId>,
    /// Where each file is included.
    included: HashMap<Location, Span>,
    /// Whether a file could not be read.
    is_incomplete: bool,
}

impl Gatherer<'_> {
    fn add_file(&mut self, location: &Location, file: FileId, content: ast::File, depth: usize) {
        self.file_ids.push(file);
        for item in content.items {
            let Item::Include(path, span) = item else {
                self.items.push(item);
                continue;
            };
            let included = location.sibling(&path);
            if let Some(first) = self.included.get(&included.identity()) {
                let message = format!("`{path}` is part of this dialect already");
                self.diagnostics
                    .push(Diagnostic::new(span, message).related(*first, "from here"));
            } else if let Err(diagnostic) = self.include(&included, span, depth) {
                self.diagnostics.push(diagnostic);
                self.is_incomplete = true;
            }
        }
    }

    fn include(&mut self, location: &Location, span: Span, depth: usize) -> Result<(), Diagnostic> {
        if depth == MAX_NESTED_FILES {
            let message = format!("`include` is nested more than {MAX_NESTED_FILES} deep");
            return Err(Diagnostic::new(span, message));
        }
        self.included.insert(location.identity(), span);
        let (file, content) = self.files.read(location, Some(span), self.diagnostics)?;
        self.add_file(location, file, content, depth + 1);
        Ok(())
    }
}
