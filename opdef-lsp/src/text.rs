//! Converts between offsets in bytes and the protocol's lines and UTF-16 columns.

use std::ops::Range;
use std::sync::Arc;

use lsp_types::Position;

pub(crate) struct Text {
    content: Arc<str>,
    line_starts: Vec<usize>,
    /// After each character outside ASCII: how many more bytes than UTF-16 units there have been.
    surpluses: Vec<(usize, usize)>,
    /// Whether the client has a byte-order mark before `content`.
    follows_mark: bool,
}

impl Text {
    pub(crate) fn new(content: Arc<str>) -> Self {
        let lines = opdef_ir::split_lines(content.as_bytes());
        let mut surplus = 0;
        let wide = content
            .char_indices()
            .filter(|(_, character)| !character.is_ascii());
        let surpluses = wide.map(|(offset, character)| {
            surplus += character.len_utf8() - character.len_utf16();
            (offset + character.len_utf8(), surplus)
        });
        Self {
            line_starts: lines.map(|(start, _)| start).collect(),
            surpluses: surpluses.collect(),
            follows_mark: false,
            content,
        }
    }

    /// The text of an open document without its byte-order mark, as the parsers count offsets.
    pub(crate) fn of_document(document: &str) -> Self {
        let content = document.strip_prefix('\u{feff}');
        Self {
            follows_mark: content.is_some(),
            ..Self::new(content.unwrap_or(document).into())
        }
    }

    pub(crate) fn content(&self) -> &Arc<str> {
        &self.content
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let offset = self.content.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let column = self.units_before(offset) - self.units_before(self.line_starts[line]);
        Position::new(line as u32, (column + self.first_column(line)) as u32)
    }

    pub(crate) fn range(&self, range: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(range.start), self.position(range.end))
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub(crate) fn offset(&self, position: Position) -> usize {
        let number = position.line as usize;
        let line = self.line(number);
        let mut column = self.first_column(number);
        for (offset, character) in self.content[line.clone()].char_indices() {
            column += character.len_utf16();
            if column > position.character as usize {
                return line.start + offset;
            }
        }
        line.end
    }

    /// The bytes of a line, counted from 0, without its line end.
    pub(crate) fn line(&self, number: usize) -> Range<usize> {
        let start_of = |number| {
            self.line_starts
                .get(number)
                .copied()
                .unwrap_or(self.content.len())
        };
        let start = start_of(number);
        let line = &self.content[start..start_of(number.saturating_add(1))];
        start..start + line.trim_end_matches(['\n', '\r']).len()
    }

    /// The characters that end the first line.
    pub(crate) fn line_end(&self) -> &str {
        match self.line_starts.get(1) {
            Some(&second) => &self.content[self.line(0).end..second],
            None => "\n",
        }
    }

    fn first_column(&self, line: usize) -> usize {
        usize::from(self.follows_mark && line == 0)
    }

    fn units_before(&self, offset: usize) -> usize {
        let count = self.surpluses.partition_point(|&(end, _)| end <= offset);
        offset
            - self.surpluses[..count]
                .last()
                .map_or(0, |&(_, surplus)| surplus)
    }
}

/// Whether the cursor at `offset` is in `range` or directly after it.
pub(crate) fn touches(range: &Range<usize>, offset: usize) -> bool {
    (range.start..=range.end).contains(&offset)
}
