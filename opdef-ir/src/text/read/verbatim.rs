//! Reading the body of a type or an attribute whose syntax is not known, as text.
//!
//! The text must mean the same wherever it is printed, so aliases in it are written out. Texts
//! that differ only in their spaces stand for the same thing, so they all get the first spelling
//! that the file has.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::limits::{MAX_ALIAS_BYTES, MAX_EXPANSION};
use crate::text::scan::{continues_word, end_of_brackets, prefix_while, prefixed_name, string_at};
use crate::text::{Parser, PrintOptions, Printer, SourceMark, is_balanced, is_bracketed};
use crate::{Attr, Error, Name, Result};

/// Starts an attribute whose number changes when it is printed, which it would not in a kept text.
const DISTINCT: &[u8] = b"distinct[";

/// The texts that one parser has kept.
#[derive(Default)]
pub(in crate::text) struct KeptTexts<'a> {
    by_source: FxHashMap<&'a [u8], Name>,
    by_tokens: FxHashMap<Vec<u8>, Name>,
    /// How much text the aliases in them have stood for.
    alias_bytes: u64,
    /// Where the last body starts that is not simply `<...>` or nothing.
    pub(super) unusual_body: Option<(SourceMark, BodyForm)>,
}

#[derive(Clone, Copy)]
pub(super) enum BodyForm {
    /// In `!dialect<name ...>`, whose `<` is at this offset.
    Verbose(usize),
    /// Without the name, in brackets of any kind.
    Bare,
}

impl<'a> Parser<'a> {
    /// Reads all that follows the name of a type or an attribute. The text is empty, or is
    /// `<...>`, or starts with a space.
    pub(crate) fn parse_verbatim(&mut self) -> Result<Name> {
        let end_of = |start| end_of_brackets(self.source, start).map_err(|it| self.scan_error(it));
        let unusual = self
            .kept_texts
            .unusual_body
            .filter(|&(start, _)| start == self.mark());
        let end = match unusual {
            // The cursor has skipped comments, which may hold the closing bracket.
            Some((_, BodyForm::Verbose(bracket))) => self.cursor.max(end_of(bracket)? - 1),
            Some((_, BodyForm::Bare)) => end_of(self.cursor)?,
            None if self.peek() == b'<' => end_of(self.cursor)?,
            None => self.cursor,
        };
        let text = self.keep_text(self.cursor..end)?;
        self.advance(end - self.cursor);
        let bytes = self.context().bytes(text);
        if bytes.is_empty() || is_bracketed(bytes) {
            Ok(text)
        } else {
            Ok(self.context().name([b" ", bytes].concat()))
        }
    }

    /// The text to keep for a range of the source, in which brackets and quotes pair up.
    pub(super) fn keep_text(&mut self, range: Range<usize>) -> Result<Name> {
        let source = &self.source[range.clone()];
        if let Some(&known) = self.kept_texts.by_source.get(source) {
            return Ok(known);
        }
        let text = on_one_line(&self.without_aliases(range)?);
        let spelling = self.context().name(&text);
        let by_tokens = &mut self.kept_texts.by_tokens;
        let first = *by_tokens.entry(without_spaces(&text)).or_insert(spelling);
        self.kept_texts.by_source.insert(source, first);
        Ok(first)
    }

    /// The source, with each alias replaced by its text.
    fn without_aliases(&mut self, range: Range<usize>) -> Result<Vec<u8>> {
        let source = &self.source[..range.end];
        let mut text = Vec::new();
        let mut offset = range.start;
        while offset < range.end {
            let rest = &source[offset..];
            if rest.starts_with(DISTINCT) {
                return Err(self.cannot_keep(SourceMark(offset), "a `distinct` attribute"));
            } else if let Some((alias, length)) = self.alias_at(rest) {
                text.extend(self.text_of_alias(alias, SourceMark(offset))?);
                offset += length;
            } else {
                let length = space_length(rest).max(token_length(rest));
                text.extend_from_slice(&rest[..length]);
                offset += length;
            }
        }
        Ok(text)
    }

    /// What the alias at the start of `text` stands for, and its length.
    fn alias_at(&self, text: &[u8]) -> Option<(Attr, usize)> {
        let (sigil, rest) = text.split_first()?;
        let aliased = match sigil {
            b'!' => self.aliases.types.find(prefixed_name(rest))?.into(),
            b'#' => self.aliases.attrs.find(prefixed_name(rest))?,
            _ => return None,
        };
        let length = 1 + prefixed_name(rest).len();
        (text.get(length) != Some(&b'<')).then_some((aliased, length))
    }

    fn text_of_alias(&mut self, aliased: Attr, place: SourceMark) -> Result<Vec<u8>> {
        let limit = MAX_ALIAS_BYTES.max(self.whole_source.len() as u64 * MAX_EXPANSION);
        let mut printer = Printer::new(self.ir, PrintOptions::default().local_scope(true));
        printer.print_attr(aliased);
        let text = self.locate(place, printer.finish_to_string_within(limit))?;
        self.kept_texts.alias_bytes += text.len() as u64;
        if self.kept_texts.alias_bytes > limit {
            return Err(self.error_at(
                place,
                format_args!(
                    "the aliases in bodies that are kept as text stand for more than {limit} bytes"
                ),
            ));
        }
        let text = on_one_line(text.as_bytes());
        if tokens(&text).any(|rest| rest.starts_with(b"//")) {
            return Err(self.cannot_keep(place, "an alias with `//`, which would start a comment"));
        }
        if tokens(&text).any(|rest| rest.starts_with(DISTINCT)) {
            return Err(self.cannot_keep(place, "a `distinct` attribute"));
        }
        if !is_balanced(&text) {
            return Err(self.cannot_keep(place, "an alias whose brackets do not pair up"));
        }
        Ok(text)
    }

    fn cannot_keep(&self, place: SourceMark, what: &str) -> Error {
        let message = format_args!(
            "this body is kept as text, which cannot hold {what}; give its definition a `syntax`"
        );
        self.error_at(place, message)
    }
}

/// `text` without comments, and with a space in place of each line break and its indentation.
fn on_one_line(mut text: &[u8]) -> Vec<u8> {
    let mut line = Vec::with_capacity(text.len());
    loop {
        let (space, rest) = text.split_at(space_length(text));
        if rest.is_empty() {
            return line;
        }
        let breaks_line = space.iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        line.extend_from_slice(if breaks_line { b" " } else { space });
        let (token, after) = rest.split_at(token_length(rest));
        line.extend_from_slice(token);
        text = after;
    }
}

/// The length of the spaces and comments that start `text`. The bracket that closes a body is in no
/// comment, so neither is a `//` on its line.
fn space_length(text: &[u8]) -> usize {
    let mut rest = text.trim_ascii_start();
    while rest.starts_with(b"//")
        && let Some(line_end) = memchr::memchr2(b'\n', b'\r', rest)
    {
        rest = rest[line_end..].trim_ascii_start();
    }
    text.len() - rest.len()
}

/// The length of the token that starts `text`. Each punctuation mark is one.
fn token_length(text: &[u8]) -> usize {
    match text {
        [b'"', ..] => string_at(text, 0).map_or(1, |(_, end)| end),
        [b':', b'/', b'/', ..] => 3,
        // What would be a comment is on the last line, and is kept whole.
        [b'/', b'/', ..] => text.len(),
        _ => prefix_while(text, continues_word).len().max(1),
    }
}

/// What is left of `text` at the start of each token.
fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::successors(Some(text), |rest| rest.get(token_length(rest)..))
}

/// `text` with only the spaces that keep two tokens apart.
fn without_spaces(text: &[u8]) -> Vec<u8> {
    let mut tokens = Vec::with_capacity(text.len());
    let mut rest = text;
    while let trimmed @ [next, ..] = rest.trim_ascii_start() {
        let would_join = match tokens.last() {
            Some(b'-') => *next == b'>',
            Some(&last) => continues_word(last) && continues_word(*next),
            None => false,
        };
        if would_join && trimmed.len() < rest.len() {
            tokens.push(b' ');
        }
        let (token, after) = trimmed.split_at(token_length(trimmed));
        tokens.extend_from_slice(token);
        rest = after;
    }
    tokens
}
