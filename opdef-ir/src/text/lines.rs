//! Lines and columns, worked out from the last line that was asked about.

#[derive(Clone, Copy, Debug)]
pub(super) struct LineCursor {
    start: usize,
    /// The place of its line feed, or the end of the text.
    end: usize,
    line: u32,
}

impl LineCursor {
    pub(super) fn new(source: &[u8], first_line: u32) -> Self {
        Self {
            start: 0,
            end: line_end(source, 0),
            line: first_line,
        }
    }

    /// The line and column of `offset`.
    #[inline]
    pub(super) fn move_to(&mut self, source: &[u8], offset: usize) -> (u32, u32) {
        while offset > self.end && self.end < source.len() {
            *self = Self {
                start: self.end + 1,
                end: line_end(source, self.end + 1),
                line: self.line.wrapping_add(1),
            };
        }
        while offset < self.start {
            let start =
                memchr::memrchr(b'\n', &source[..self.start - 1]).map_or(0, |newline| newline + 1);
            *self = Self {
                start,
                end: self.start - 1,
                line: self.line.wrapping_sub(1),
            };
        }
        (
            self.line,
            u32::try_from(offset - self.start + 1).unwrap_or(u32::MAX),
        )
    }

    /// Where the line that was last asked about ends.
    #[inline]
    pub(super) fn end(self) -> usize {
        self.end
    }
}

#[inline]
fn line_end(source: &[u8], start: usize) -> usize {
    memchr::memchr(b'\n', &source[start..]).map_or(source.len(), |length| start + length)
}
