//! The printer: its state, and the plain text that it can write. `write/` has types, attributes and
//! locations.

use std::fmt;
use std::io::Write as _;

use super::PrintOptions;
use super::literals::{push_decimal, push_identifier_or_quoted, push_quoted};
use super::write::{FragmentTable, FragmentUse};
use crate::{Context, Ir, Name};

/// An alias lets a short input use one text many times, so copies of a longer one could fill the
/// memory.
const LONGEST_COPIED_TEXT: usize = 512;

/// Writes MLIR text. The hooks of a dialect are given one.
///
/// `write!(printer, ...)` works, and gives no result.
pub struct Printer<'a> {
    pub(crate) ir: &'a Ir,
    /// What is known of the ops and regions being printed.
    pub(super) ops: super::ops::PrinterState,
    pub(crate) options: PrintOptions,
    /// The text so far, with references to `fragments` in place of long types and attributes and of
    /// aliases.
    pub(super) output: Vec<u8>,
    pub(super) fragments: FragmentTable,
    /// The uses of fragments by ops, in the order that decides the numbers of aliases.
    pub(super) uses: Vec<FragmentUse>,
    /// Whether what is printed now is added to `uses`.
    pub(super) records_uses: bool,
    pub(super) indentation: usize,
    /// Keeps what constraints say of types, which each level of a nested type would otherwise work
    /// out again.
    pub(crate) type_answers: crate::eval::Scratch,
}

/// A place in the printed text, to go back to. Two are equal if nothing was printed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputMark {
    pub(super) output: usize,
    pub(super) uses: usize,
    indentation: usize,
}

impl<'a> Printer<'a> {
    /// The IR that is being printed.
    #[inline]
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// The context of the IR.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.ir.context()
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn write(&mut self, text: &str) {
        match *text.as_bytes() {
            // Most literals of a syntax are punctuation, which is not worth a call of `memcpy`.
            [byte] => self.output.push(byte),
            ref bytes => self.output.extend_from_slice(bytes),
        }
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        // Only a faulty `Display` fails on a vector, and what it wrote stays.
        _ = self.output.write_fmt(arguments);
    }

    /// Starts a new line at the current indentation.
    #[inline]
    pub fn newline(&mut self) {
        self.output.push(b'\n');
        self.output
            .resize(self.output.len() + self.indentation, b' ');
    }

    /// Makes the lines that start from now on one level deeper.
    #[inline]
    pub fn indent(&mut self) {
        self.indentation += 2;
    }

    /// Undoes [`Self::indent`].
    #[inline]
    pub fn dedent(&mut self) {
        self.indentation = self.indentation.saturating_sub(2);
    }

    /// The place that printing has reached.
    #[inline]
    pub fn mark(&self) -> OutputMark {
        OutputMark {
            output: self.output.len(),
            uses: self.uses.len(),
            indentation: self.indentation,
        }
    }

    /// Takes back all that was printed since `mark`.
    pub fn truncate(&mut self, mark: OutputMark) {
        // A template would keep a hole for each name that is taken back.
        self.forbid_caching();
        self.output.truncate(mark.output);
        self.uses.truncate(mark.uses);
        self.indentation = mark.indentation;
    }

    /// Prints each of `items`, between commas.
    #[inline]
    pub fn print_separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.write(", ");
            }
            print(self, item);
        }
    }

    /// Prints an integer in decimal.
    #[inline]
    pub fn print_integer(&mut self, value: i64) {
        if value < 0 {
            self.output.push(b'-');
        }
        push_decimal(&mut self.output, value.unsigned_abs());
    }

    /// Prints `"text"`, with escapes.
    pub fn print_string(&mut self, text: Name) {
        match self.context().bytes(text) {
            bytes if bytes.len() > LONGEST_COPIED_TEXT => self.refer_to_string(text),
            bytes => self.print_string_bytes(bytes),
        }
    }

    /// Prints `"text"`, with escapes, for bytes that are not interned.
    pub fn print_string_bytes(&mut self, text: &[u8]) {
        push_quoted(&mut self.output, text);
    }

    /// Prints `text` as a bare word if it is one, and otherwise as a string.
    pub fn print_identifier_or_string(&mut self, text: Name) {
        match self.context().bytes(text) {
            bytes if bytes.len() > LONGEST_COPIED_TEXT => self.refer_to_identifier_or_string(text),
            bytes => push_identifier_or_quoted(&mut self.output, bytes),
        }
    }

    /// Prints `@name` or `@"any text"`.
    pub fn print_symbol_name(&mut self, name: Name) {
        self.output.push(b'@');
        self.print_identifier_or_string(name);
    }

    pub(crate) fn new(ir: &'a Ir, options: PrintOptions) -> Self {
        Self {
            ir,
            ops: Default::default(),
            options,
            output: Vec::new(),
            fragments: FragmentTable::default(),
            uses: Vec::new(),
            records_uses: !options.local_scope,
            indentation: 0,
            type_answers: Default::default(),
        }
    }

    /// Writes bytes that are known to be UTF-8.
    #[inline]
    pub(crate) fn write_bytes(&mut self, text: &[u8]) {
        self.output.extend_from_slice(text);
    }
}

impl fmt::Debug for Printer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
