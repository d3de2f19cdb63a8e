//! The parser: its state, its errors, and what it can be asked to read. `tokens.rs` has the single
//! tokens.

use std::cell::Cell;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::LineCursor;
use super::read::{Aliases, CachedType, DictionaryCache, KeptTexts, TextCache};
use crate::limits::{MAX_DENSE_BYTES, MAX_DENSE_EXPANSION, MAX_NESTING};
use crate::{
    Attr, Context, Error, Ir, Location, LocationKind, Name, Position, Result, Type, stack,
};

/// Reads MLIR text. The hooks of a dialect are given one.
///
/// The cursor is always at the start of a token. Methods called `at_*` only look, `eat*` read
/// something if it is there, and `expect*` and `parse_*` fail if it is not. After a failure the
/// cursor is anywhere.
pub struct Parser<'a> {
    pub(crate) ir: &'a mut Ir,
    /// What is known of the ops and regions around the cursor.
    pub(super) ops: super::ops::ParserState,
    /// The text, cut short while the body of a dialect's type or attribute is read.
    pub(super) source: &'a [u8],
    /// The text, never cut short.
    pub(super) whole_source: &'a [u8],
    pub(super) cursor: usize,
    pub(super) aliases: Aliases<'a>,
    pub(super) type_cache: TextCache<'a, CachedType>,
    pub(super) dictionary_cache: DictionaryCache<'a>,
    pub(super) kept_texts: KeptTexts<'a>,
    /// What each `distinct[n]` in the text stands for.
    pub(super) distinct: FxHashMap<u64, Attr>,
    /// The identified types whose bodies are being read.
    pub(super) open_types: FxHashSet<Type>,
    /// See [`Self::self_type`].
    pub(super) self_type: Option<Type>,
    /// How many types, attributes and locations the cursor is inside.
    pub(super) depth: usize,
    /// How many more bytes the numbers of dense attributes may take.
    pub(super) dense_bytes_left: usize,
    file: Name,
    lines: Cell<LineCursor>,
}

/// A place in the text, to go back to or to report an error at. Later places are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceMark(pub(crate) usize);

impl<'a> Parser<'a> {
    /// The IR that is being filled.
    #[inline]
    pub fn ir(&self) -> &Ir {
        self.ir
    }

    /// The IR that is being filled, to make types and attributes in.
    #[inline]
    pub(crate) fn ir_mut(&mut self) -> &mut Ir {
        self.ir
    }

    /// The context of the IR.
    #[inline]
    pub fn context(&self) -> &Context {
        self.ir.context()
    }

    /// The place of the next token.
    #[inline]
    pub fn mark(&self) -> SourceMark {
        SourceMark(self.cursor)
    }

    /// Goes back to `mark`.
    #[inline]
    pub fn reset(&mut self, mark: SourceMark) {
        self.cursor = mark.0;
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl fmt::Display) -> Error {
        self.error_at(self.mark(), message)
    }

    /// An error at `mark`.
    #[cold]
    pub fn error_at(&self, mark: SourceMark, message: impl fmt::Display) -> Error {
        Error::new(message).at(self.position(mark))
    }

    /// The error "expected `what`, found ...", at the next token.
    #[cold]
    pub fn expected(&self, what: impl fmt::Display) -> Error {
        self.error(format_args!(
            "expected {what}, found {}",
            self.describe_next()
        ))
    }

    /// Gives the position of `mark` to an error that has none.
    #[inline]
    pub fn locate<T>(&self, mark: SourceMark, result: Result<T>) -> Result<T> {
        result.map_err(|error| {
            // Finding a position may take long, and an error passes through many calls of this.
            let mut diagnostics = error.diagnostics().iter();
            if diagnostics.all(|diagnostic| diagnostic.position.is_some()) {
                error
            } else {
                error.at(self.position(mark))
            }
        })
    }

    /// The file, line and column of `mark`.
    pub fn position(&self, mark: SourceMark) -> Position {
        let (line, column) = self.line_and_column(mark);
        Position::new(self.context().text(self.file), line, column)
    }

    /// The location of `mark`. This takes time in proportion to the distance from the last mark
    /// asked for.
    #[inline]
    pub(crate) fn location_at(&self, mark: SourceMark) -> Location {
        let (line, column) = self.line_and_column(mark);
        self.context().make_location(LocationKind::File {
            file: self.file,
            line,
            column,
        })
    }

    /// Reads one `item` or more, between commas.
    #[inline]
    pub fn parse_separated(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        item(self)?;
        while self.eat(",") {
            item(self)?;
        }
        Ok(())
    }

    /// Reads `open`, any number of `item`s between commas, and `close`.
    #[inline]
    pub fn parse_list(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.expect(open)?;
        if self.eat(close) {
            return Ok(());
        }
        self.parse_separated(item)?;
        if self.eat(close) {
            Ok(())
        } else {
            Err(self.expected(format_args!("`,` or `{close}`")))
        }
    }

    /// Runs `body`, which reads the body of the identified type `ty`.
    pub(crate) fn with_open_type<T>(&mut self, ty: Type, body: impl FnOnce(&mut Self) -> T) -> T {
        let opened = self.open_types.insert(ty);
        let result = body(self);
        if opened {
            self.open_types.remove(&ty);
        }
        result
    }

    /// Whether the cursor is inside the body of the identified type `ty`.
    pub(crate) fn is_open_type(&self, ty: Type) -> bool {
        self.open_types.contains(&ty)
    }

    /// Inside a dialect's attribute, the type that follows it after a colon, or that its place
    /// gives it.
    pub fn self_type(&self) -> Option<Type> {
        self.self_type
    }

    /// Starts at the first token of `source`, whose first line has the number `first_line`.
    pub(crate) fn new(ir: &'a mut Ir, source: &'a [u8], file: &str, first_line: u32) -> Self {
        let mut parser = Self {
            file: ir.context().name(file),
            ir,
            ops: Default::default(),
            source,
            whole_source: source,
            cursor: 0,
            aliases: Aliases::default(),
            type_cache: TextCache::default(),
            dictionary_cache: DictionaryCache::default(),
            kept_texts: KeptTexts::default(),
            distinct: FxHashMap::default(),
            open_types: FxHashSet::default(),
            self_type: None,
            depth: 0,
            dense_bytes_left: MAX_DENSE_BYTES.max(source.len().saturating_mul(MAX_DENSE_EXPANSION)),
            lines: Cell::new(LineCursor::new(source, first_line)),
        };
        parser.advance(0);
        parser
    }

    /// Runs `step` one level deeper in a type, an attribute or a location.
    #[inline]
    pub(crate) fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(self.error(format_args!(
                "types and attributes may nest at most {MAX_NESTING} deep"
            )));
        }
        self.depth += 1;
        let result = stack::recurse(|| step(self));
        self.depth -= 1;
        result
    }

    /// Where the line of the cursor ends.
    #[inline]
    pub(super) fn line_end(&self) -> usize {
        self.line_and_column(self.mark());
        self.lines.get().end()
    }

    #[inline]
    fn line_and_column(&self, mark: SourceMark) -> (u32, u32) {
        let mut lines = self.lines.get();
        let position = lines.move_to(self.whole_source, mark.0);
        self.lines.set(lines);
        position
    }
}

impl fmt::Debug for Parser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser")
            .field("position", &self.position(self.mark()))
            .finish_non_exhaustive()
    }
}
