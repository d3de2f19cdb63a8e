//! Writing the text out, with each reference replaced by its piece or its alias.

use std::io;

use rustc_hash::{FxHashMap, FxHashSet};

use super::aliases::{Alias, Aliases};
use super::pieces::{
    PieceId, Pieces, REFERENCE_LENGTH, Reference, Style, Subject, references, split_at_reference,
};
use crate::limits::{MAX_EXPANSION, MAX_PRINTED_BYTES, MAX_RECURSIVE_TEXTS};
use crate::text::Printer;
use crate::text::printer::push_decimal;
use crate::{Context, Error, Name, Result, stack};

/// The sink is given about this many bytes at a time.
const CHUNK: usize = 1 << 16;

struct Writer<'a> {
    context: &'a Context,
    pieces: &'a Pieces,
    aliases: &'a Aliases,
    sink: &'a mut dyn io::Write,
    buffer: Vec<u8>,
    distinct_numbers: FxHashMap<u64, u64>,
    resources: Vec<Name>,
}

impl Printer<'_> {
    /// Writes what was printed, with the definitions of its aliases around it and its resources after it.
    ///
    /// Nothing is written if the text would pass a limit.
    pub(crate) fn finish(self, sink: &mut dyn io::Write) -> io::Result<()> {
        self.finish_within(MAX_PRINTED_BYTES, sink)
    }

    pub(crate) fn finish_to_string(self) -> Result<String> {
        self.finish_to_string_within(MAX_PRINTED_BYTES)
    }

    /// `allowance` takes the place of [`MAX_PRINTED_BYTES`].
    pub(in crate::text) fn finish_to_string_within(self, allowance: u64) -> Result<String> {
        let mut bytes = Vec::new();
        self.finish_within(allowance, &mut bytes)
            .map_err(Error::new)?;
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into()))
    }

    fn finish_within(self, allowance: u64, sink: &mut dyn io::Write) -> io::Result<()> {
        let context = self.context();
        let pieces = &self.pieces;
        if pieces.overflowed {
            return Err(io::Error::other(format!(
                "the recursive types have more than {MAX_RECURSIVE_TEXTS} spellings"
            )));
        }
        let aliases = &Aliases::new(context, pieces, &self.notes);
        let limit = allowance.max((self.output.len() + pieces.text.len()) as u64 * MAX_EXPANSION);
        if expands_beyond(limit, pieces, aliases, &self.output) {
            return Err(io::Error::other(format!(
                "the types and attributes expand to more than {limit} bytes of text"
            )));
        }
        let (buffer, distinct_numbers, resources) = Default::default();
        Writer {
            context,
            pieces,
            aliases,
            sink,
            buffer,
            distinct_numbers,
            resources,
        }
        .write_file(&self)
    }
}

impl Writer<'_> {
    fn write_file(&mut self, printer: &Printer<'_>) -> io::Result<()> {
        self.write_definitions(false)?;
        self.write_text(&printer.output)?;
        self.write_definitions(true)?;
        self.sink.write_all(&self.buffer)?;
        if !printer.options.local_scope {
            let mut seen = FxHashSet::default();
            self.resources.retain(|&key| seen.insert(key));
            self.sink
                .write_all(&printer.ir.resources.section(self.context, &self.resources))?;
        }
        Ok(())
    }

    fn write_definitions(&mut self, after_ops: bool) -> io::Result<()> {
        for &(id, _) in self
            .aliases
            .order
            .iter()
            .filter(|&&(_, deferred)| deferred == after_ops)
        {
            self.write_piece(id, Style::Whole)?;
            self.buffer.extend_from_slice(b" = ");
            self.write_piece(id, Style::Definition)?;
            self.buffer.push(b'\n');
        }
        Ok(())
    }

    fn write_text(&mut self, mut text: &[u8]) -> io::Result<()> {
        while let Some((plain, (id, style), rest)) = split_at_reference(text) {
            self.write_plain(plain)?;
            self.write_piece(id, style)?;
            text = rest;
        }
        self.write_plain(text)
    }

    fn write_piece(&mut self, id: PieceId, style: Style) -> io::Result<()> {
        let piece = &self.pieces.list[id as usize];
        if let Some(Alias { stem, number }) =
            self.aliases.names[id as usize].filter(|_| style != Style::Definition)
        {
            self.buffer
                .push(if matches!(piece.subject, Subject::Type(_)) {
                    b'!'
                } else {
                    b'#'
                });
            self.buffer.extend_from_slice(self.context.bytes(stem));
            if number > 0 {
                push_decimal(&mut self.buffer, number.into());
            }
            return Ok(());
        }
        match piece.subject {
            Subject::DistinctNumber(id) => {
                let unused = self.distinct_numbers.len() as u64;
                push_decimal(
                    &mut self.buffer,
                    *self.distinct_numbers.entry(id).or_insert(unused),
                );
            }
            Subject::ResourceKey(key) => self.resources.push(key),
            _ => {}
        }
        let text = &self.pieces.text[piece.range(style)];
        if piece.has_references() {
            stack::recurse(|| self.write_text(text))
        } else {
            self.write_plain(text)
        }
    }

    #[inline]
    fn write_plain(&mut self, text: &[u8]) -> io::Result<()> {
        if self.buffer.len() + text.len() > CHUNK {
            self.sink.write_all(&self.buffer)?;
            self.buffer.clear();
            if text.len() > CHUNK {
                return self.sink.write_all(text);
            }
        }
        self.buffer.extend_from_slice(text);
        Ok(())
    }
}

/// Whether `output` and the definitions of its aliases would take more than about `limit` bytes.
fn expands_beyond(limit: u64, pieces: &Pieces, aliases: &Aliases, output: &[u8]) -> bool {
    let mut sizes = Vec::with_capacity(pieces.list.len());
    let add = |sizes: &[u64], size: u64, (id, style): Reference| match aliases.names[id as usize] {
        Some(_) if style != Style::Definition => size,
        _ => size.saturating_add(sizes[id as usize]),
    };
    for piece in &pieces.list {
        let own = piece.range(Style::Whole).len() as u64;
        sizes.push(
            pieces
                .children(piece)
                .fold(own, |size, child| add(&sizes, size, child)),
        );
    }
    let definitions = aliases.order.iter().map(|&(id, _)| (id, Style::Definition));
    let known = definitions.fold(output.len() as u64, |size, child| add(&sizes, size, child));
    // Mostly the references need not be counted, since not even a text of nothing else would be too long.
    let most = sizes.iter().max().map_or(0, |size| {
        size.saturating_mul((output.len() / REFERENCE_LENGTH) as u64)
    });
    known.saturating_add(most) > limit
        && references(output).fold(known, |size, child| add(&sizes, size, child)) > limit
}
