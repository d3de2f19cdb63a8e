//! The printer: its state, and the plain text that it can write. `write/` has types, attributes and locations.

use std::fmt;
use std::io::Write as _;
use std::num::NonZeroUsize;

use super::tokens::{is_identifier, long_prefix_while};
use super::write::{Note, Pieces};
use crate::{Context, Ir, Name};

/// An alias lets a short input use one text many times, so copies of a longer one could fill the memory.
const LONGEST_COPIED_TEXT: usize = 512;

/// Writes MLIR text. The hooks of a dialect are given one.
///
/// `write!(printer, ...)` works, and gives no result.
pub struct Printer<'a> {
    pub(crate) ir: &'a Ir,
    /// What is known of the ops and regions being printed.
    pub(super) ops: super::ops::PrinterState,
    pub(crate) options: PrintOptions,
    /// The text so far, with references to `pieces` in place of long types and attributes and of aliases.
    pub(super) output: Vec<u8>,
    pub(super) pieces: Pieces,
    /// The pieces that ops have used, in the order that decides the numbers of aliases.
    pub(super) notes: Vec<Note>,
    pub(super) noting: bool,
    pub(super) indentation: usize,
    /// Keeps what constraints say of types, which each level of a nested type would otherwise work out again.
    pub(crate) type_answers: crate::eval::Scratch,
}

/// How to print IR. The default is what `mlir-opt` does without flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct PrintOptions {
    pub(crate) generic: bool,
    pub(crate) debug_info: bool,
    pub(crate) local_scope: bool,
    pub(crate) assume_verified: bool,
    pub(crate) threads: Option<NonZeroUsize>,
}

/// A place in the printed text, to go back to. Two are equal if nothing was printed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputMark {
    pub(super) output: usize,
    pub(super) notes: usize,
    indentation: usize,
}

impl PrintOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to print every op in generic form.
    pub fn generic(self, generic: bool) -> Self {
        Self { generic, ..self }
    }

    /// Whether to print locations.
    pub fn debug_info(self, debug_info: bool) -> Self {
        Self { debug_info, ..self }
    }

    /// Whether to print types and attributes in place, with no aliases.
    pub fn local_scope(self, local_scope: bool) -> Self {
        Self {
            local_scope,
            ..self
        }
    }

    /// Whether to skip the verification that sends invalid IR to the generic form.
    pub fn assume_verified(self, assume_verified: bool) -> Self {
        Self {
            assume_verified,
            ..self
        }
    }

    /// Among how many threads to share the ops directly inside the printed one. The text is the same for any number.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }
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
        self.output.extend_from_slice(text.as_bytes());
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
            notes: self.notes.len(),
            indentation: self.indentation,
        }
    }

    /// Takes back all that was printed since `mark`.
    pub fn truncate(&mut self, mark: OutputMark) {
        self.output.truncate(mark.output);
        self.notes.truncate(mark.notes);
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
            pieces: Pieces::default(),
            notes: Vec::new(),
            noting: !options.local_scope,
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

#[inline]
pub(super) fn push_decimal(output: &mut Vec<u8>, value: u64) {
    let Ok(mut rest @ ..100_000_000) = u32::try_from(value) else {
        return push_long_decimal(output, value);
    };
    let mut digits = 0u64;
    let mut end = output.len();
    loop {
        (digits, rest, end) = (
            digits << 8 | u64::from(b'0') | u64::from(rest % 10),
            rest / 10,
            end + 1,
        );
        if rest == 0 {
            // A copy of fixed length needs no call.
            output.extend_from_slice(&digits.to_le_bytes());
            return output.truncate(end);
        }
    }
}

#[cold]
fn push_long_decimal(output: &mut Vec<u8>, value: u64) {
    output.extend_from_slice(value.to_string().as_bytes());
}

/// Writes `"0x..."`.
pub(super) fn push_hexadecimal(output: &mut Vec<u8>, bytes: &[u8]) {
    output.extend(b"\"0x");
    output.extend(bytes.iter().copied().flat_map(hexadecimal_digits));
    output.push(b'"');
}

pub(super) fn push_identifier_or_quoted(output: &mut Vec<u8>, text: &[u8]) {
    if is_identifier(text) {
        output.extend_from_slice(text)
    } else {
        push_quoted(output, text)
    }
}

pub(super) fn push_quoted(output: &mut Vec<u8>, mut text: &[u8]) {
    output.push(b'"');
    loop {
        let plain = long_prefix_while(text, |byte| {
            (b' '..0x7F).contains(&byte) & (byte != b'"') & (byte != b'\\')
        });
        output.extend_from_slice(plain);
        let [byte, rest @ ..] = &text[plain.len()..] else {
            break;
        };
        output.push(b'\\');
        match byte {
            b'\\' => output.push(b'\\'),
            _ => output.extend(hexadecimal_digits(*byte)),
        }
        text = rest;
    }
    output.push(b'"');
}

#[inline]
fn hexadecimal_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 15].map(|nibble| b"0123456789ABCDEF"[usize::from(nibble)])
}
