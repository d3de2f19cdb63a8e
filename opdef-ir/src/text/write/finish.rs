//! Writing the text out, with each reference replaced by its fragment or its alias.

use std::io;

use rustc_hash::{FxHashMap, FxHashSet};

use super::aliases::{Aliases, Need};
use super::fragments::{FragmentId, FragmentTable, Portion, Subject};
use super::references::{
    REFERENCE_LENGTH, Reference, encode_reference, references, split_at_reference,
};
use crate::limits::{MAX_EXPANSION, MAX_PRINTED_BYTES, MAX_RECURSIVE_TEXTS};
use crate::text::Printer;
use crate::text::literals::push_decimal;
use crate::{Context, Error, Name, Result, stack};

/// The sink is given about this many bytes at a time.
const CHUNK: usize = 1 << 16;

const DEFINITIONS_PER_BATCH: usize = 64;

struct Writer<'a> {
    context: &'a Context,
    fragments: &'a FragmentTable,
    aliases: &'a Aliases,
    sink: &'a mut dyn io::Write,
    buffer: Vec<u8>,
    /// For the id of each distinct attribute so far, its number in the text.
    distinct_numbers: FxHashMap<u64, u64>,
    /// The keys of the resources that have been named so far.
    resources: Vec<Name>,
}

impl Printer<'_> {
    /// Writes what was printed, with the definitions of its aliases around it and its resources
    /// after it.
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
        let fragments = &self.fragments;
        if fragments.overflowed {
            return Err(io::Error::other(format!(
                "the recursive types have more than {MAX_RECURSIVE_TEXTS} spellings"
            )));
        }
        let aliases = &Aliases::new(context, fragments, &self.uses);
        let limit =
            allowance.max((self.output.len() + fragments.text.len()) as u64 * MAX_EXPANSION);
        if expands_beyond(limit, fragments, aliases, &self.output) {
            return Err(io::Error::other(format!(
                "the types and attributes expand to more than {limit} bytes of text"
            )));
        }
        let mut writer = Writer {
            context,
            fragments,
            aliases,
            sink,
            buffer: Vec::new(),
            distinct_numbers: FxHashMap::default(),
            resources: Vec::new(),
        };
        writer.write_file(&self)
    }
}

impl Writer<'_> {
    fn write_file(&mut self, printer: &Printer<'_>) -> io::Result<()> {
        self.write_definitions(Need::BeforeOps)?;
        self.write_text(&printer.output)?;
        self.write_definitions(Need::AfterOps)?;
        self.sink.write_all(&self.buffer)?;
        if !printer.options.local_scope {
            if printer.ir.resources.has_blobs() {
                self.add_resources_in_texts();
            }
            let mut seen = FxHashSet::default();
            self.resources.retain(|&key| seen.insert(key));
            self.sink
                .write_all(&printer.ir.resources.section(self.context, &self.resources))?;
        }
        Ok(())
    }

    fn add_resources_in_texts(&mut self) {
        for fragment in &self.fragments.list {
            let attr = match fragment.subject {
                Subject::Type(ty) => ty.into(),
                Subject::Attr(attr) => attr,
                _ => continue,
            };
            self.resources.extend(self.context.resources_in_text(attr));
        }
    }

    /// Fragments are not stored in this order, so reading each misses the processor's cache. A
    /// batch is gathered first, in short loops whose misses overlap.
    fn write_definitions(&mut self, wanted: Need) -> io::Result<()> {
        let fragments = self.fragments;
        let mut ranges = Vec::new();
        let mut gathered = Vec::new();
        for batch in self.aliases.order.chunks(DEFINITIONS_PER_BATCH) {
            let ids = batch.iter().filter(|&&(_, need)| need == wanted);
            ranges.extend(ids.map(|&(id, _)| (id, fragments[id].range(Portion::Definition))));
            for (id, range) in ranges.drain(..) {
                gathered.extend_from_slice(&encode_reference(id, Portion::Whole));
                gathered.extend_from_slice(b" = ");
                if range.len() <= CHUNK {
                    gathered.extend_from_slice(&fragments.text[range]);
                } else {
                    gathered.extend_from_slice(&encode_reference(id, Portion::Definition));
                }
                gathered.push(b'\n');
            }
            self.write_text(&gathered)?;
            gathered.clear();
        }
        Ok(())
    }

    fn write_text(&mut self, mut text: &[u8]) -> io::Result<()> {
        while let Some((plain, (id, portion), rest)) = split_at_reference(text) {
            self.write_plain(plain)?;
            match self.aliases.names[id as usize] {
                Some(alias) if portion != Portion::Definition => {
                    self.aliases.write(alias, &mut self.buffer);
                }
                _ => self.write_fragment(id, portion)?,
            }
            text = rest;
        }
        self.write_plain(text)
    }

    fn write_fragment(&mut self, id: FragmentId, portion: Portion) -> io::Result<()> {
        let fragment = &self.fragments[id];
        match fragment.subject {
            Subject::DistinctNumber(id) => {
                let unused = self.distinct_numbers.len() as u64;
                let number = *self.distinct_numbers.entry(id).or_insert(unused);
                push_decimal(&mut self.buffer, number);
            }
            Subject::ResourceKey(key) => self.resources.push(key),
            _ => {}
        }
        let text = &self.fragments.text[fragment.range(portion)];
        if fragment.has_references() {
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
fn expands_beyond(limit: u64, fragments: &FragmentTable, aliases: &Aliases, output: &[u8]) -> bool {
    // By id, the length of each fragment with its references expanded.
    let mut sizes = Vec::with_capacity(fragments.list.len());
    for fragment in &fragments.list {
        let children = expanded_size(fragments.children(fragment), &sizes, aliases);
        sizes.push(children.saturating_add(fragment.length as u64));
    }
    let definitions = aliases
        .order
        .iter()
        .map(|&(id, _)| (id, Portion::Definition));
    let known = expanded_size(definitions, &sizes, aliases).saturating_add(output.len() as u64);

    // Mostly the output need not be scanned, since it would fit even if it only referred to the
    // largest fragment.
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let upper_bound = largest.saturating_mul((output.len() / REFERENCE_LENGTH) as u64);
    known.saturating_add(upper_bound) > limit
        && known.saturating_add(expanded_size(references(output), &sizes, aliases)) > limit
}

/// The sum of the `sizes` of what `references` expand to. An alias counts as nothing.
fn expanded_size(
    references: impl Iterator<Item = Reference>,
    sizes: &[u64],
    aliases: &Aliases,
) -> u64 {
    let is_expanded = |&(id, portion): &Reference| {
        portion == Portion::Definition || aliases.names[id as usize].is_none()
    };
    references
        .filter(is_expanded)
        .map(|(id, _)| sizes[id as usize])
        .fold(0, u64::saturating_add)
}
