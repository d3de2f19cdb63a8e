//! Lines and columns, worked out from the last place that was asked about.

#[derive(Clone, Copy, Debug)]
pub(super) struct LineCursor {
    offset: usize,
    line_start: usize,
    line: u32,
}

impl LineCursor {
    pub(super) fn new(first_line: u32) -> Self {
        Self { offset: 0, line_start: 0, line: first_line }
    }

    /// The line and column of `offset`.
    #[inline]
    pub(super) fn move_to(&mut self, source: &[u8], offset: usize) -> (u32, u32) {
        if offset > self.offset {
            for newline in memchr::memchr_iter(b'\n', &source[self.offset..offset]) {
                self.line = self.line.wrapping_add(1);
                self.line_start = self.offset + newline + 1;
            }
        } else if offset < self.line_start {
            self.line =
                self.line.wrapping_sub(memchr::memchr_iter(b'\n', &source[offset..self.line_start]).count() as u32);
            self.line_start = memchr::memrchr(b'\n', &source[..offset]).map_or(0, |newline| newline + 1);
        }
        self.offset = offset;
        (self.line, u32::try_from(offset - self.line_start + 1).unwrap_or(u32::MAX))
    }
}
