//! Lines and columns. A line ends in LF, CR LF or CR alone, and one text may mix them.
//!
//! There is no table of line starts. The parser asks about offsets in nearly ascending order, so a
//! cursor moves from the last line asked about. The price is that a jump takes time in proportion
//! to its distance.

/// One line of a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineCursor {
    start: usize,
    /// The offset of the last byte of its line end, or the length of the text if it has none.
    end: usize,
    number: u32,
}

impl LineCursor {
    pub(super) fn new(source: &[u8], first_line: u32) -> Self {
        Self {
            start: 0,
            end: line_end(source, 0),
            number: first_line,
        }
    }

    /// Moves to the line that holds `offset`, and gives the line and column.
    #[inline]
    pub(super) fn move_to(&mut self, source: &[u8], offset: usize) -> (u32, u32) {
        while offset > self.end && self.end < source.len() {
            self.start = self.end + 1;
            self.end = line_end(source, self.start);
            self.number = self.number.wrapping_add(1);
        }
        while offset < self.start {
            let previous = strip_line_end(&source[..self.start]);
            self.end = self.start - 1;
            self.start = memchr::memrchr2(b'\n', b'\r', previous).map_or(0, |end| end + 1);
            self.number = self.number.wrapping_sub(1);
        }
        let column = u32::try_from(offset - self.start + 1).unwrap_or(u32::MAX);
        (self.number, column)
    }

    /// Where the current line ends.
    #[inline]
    pub(super) fn end(self) -> usize {
        self.end
    }
}

/// The lines of `text` as the parser counts them, each with its offset and without its line end.
///
/// What follows the last line end is a line too, even if it is empty.
pub fn split_lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next_start = Some(0);
    std::iter::from_fn(move || {
        let start = next_start?;
        let end = line_end(text, start);
        next_start = (end < text.len()).then_some(end + 1);
        let line = &text[start..next_start.unwrap_or(end)];
        Some((start, strip_line_end(line)))
    })
}

/// See [`LineCursor::end`].
#[inline]
fn line_end(source: &[u8], start: usize) -> usize {
    let Some(length) = memchr::memchr2(b'\n', b'\r', &source[start..]) else {
        return source.len();
    };
    let end = start + length;
    end + usize::from(source[end..].starts_with(b"\r\n"))
}

fn strip_line_end(text: &[u8]) -> &[u8] {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    text.strip_suffix(b"\r").unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn with_line_feeds(text: &str) -> String {
        text.replace("\r\n", "\n").replace('\r', "\n")
    }

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn every_line_end_splits(text in "[a\r\n]{0,12}") {
            let clean = with_line_feeds(&text);
            let expected: Vec<_> = clean.split('\n').map(str::as_bytes).collect();
            let found: Vec<_> = split_lines(text.as_bytes()).map(|(_, line)| line).collect();
            prop_assert_eq!(found, expected);
        }

        #[test]
        fn the_cursor_finds_offsets_in_any_order(
            text in "[a\r\n]{0,12}",
            offsets in prop::collection::vec(0..13usize, 1..6),
        ) {
            let source = text.as_bytes();
            let mut cursor = LineCursor::new(source, 1);
            for offset in offsets {
                let offset = offset.min(source.len());
                let lines = split_lines(source).take_while(|&(start, _)| start <= offset);
                let (line, (start, _)) = (1..).zip(lines).last().unwrap();
                let column = (offset - start + 1) as u32;
                prop_assert_eq!(cursor.move_to(source, offset), (line, column));
            }
        }
    }
}
