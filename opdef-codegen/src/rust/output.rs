//! The generated text. It takes an item at a time, so that only one item is ever held as tokens.

use std::fmt::Display;

use proc_macro2::TokenStream;

use super::layout;

pub(super) struct Output {
    text: String,
    depth: usize,
    /// False for a macro's output, whose text nobody sees.
    formatted: bool,
}

impl Output {
    pub(super) fn new(formatted: bool) -> Self {
        Self {
            text: String::new(),
            depth: 0,
            formatted,
        }
    }

    /// Adds a line as it is.
    pub(super) fn line(&mut self, line: impl Display) {
        layout::write_line(&mut self.text, &line.to_string(), self.depth);
    }

    /// Adds a line that opens a module or a list, and indents what follows.
    pub(super) fn open(&mut self, line: &str) {
        self.line(line);
        self.depth += 1;
    }

    /// Adds the line that closes what was last opened.
    pub(super) fn close(&mut self, line: &str) {
        self.depth -= 1;
        self.line(line);
    }

    pub(super) fn item(&mut self, tokens: TokenStream) {
        if self.formatted {
            layout::write(&mut self.text, tokens, self.depth);
        } else {
            self.line(tokens);
        }
    }

    pub(super) fn item_from_text(&mut self, text: &str) {
        if self.formatted {
            self.item(super::parse(text));
        } else {
            self.line(text);
        }
    }

    pub(super) fn finish(self) -> String {
        debug_assert_eq!(self.depth, 0);
        self.text
    }
}
