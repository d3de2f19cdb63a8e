//! Reading the entries of a dictionary.
//!
//! Functions, arguments and accesses to memory mostly have the dictionary of an earlier one, in a
//! line that is new. So the entries are cached by their text.

use rustc_hash::FxHashSet;

use super::TextCache;
use crate::text::Parser;
use crate::{Attr, Name, NamedAttr, Result};

/// Up to this many entries, a dictionary is searched for a repeated name without a set.
const FEW_ENTRIES: usize = 32;

/// A cache with this many entries starts afresh, which bounds its memory.
const MAX_CACHED_ENTRIES: usize = 1 << 14;

#[derive(Default)]
pub(in crate::text) struct DictionaryCache<'a> {
    by_text: TextCache<'a, CachedDictionary>,
    /// The entries of all of them, end to end.
    entries: Vec<NamedAttr>,
}

#[derive(Clone, Copy)]
struct CachedDictionary {
    start: usize,
    end: usize,
    /// How many identified types had a body. The rules of an attribute may read those.
    defined_types: usize,
}

impl Parser<'_> {
    /// Reads `{a = 1, b}`, and appends its entries in the order of the text.
    ///
    /// # Errors
    ///
    /// If a name comes twice in it.
    pub fn parse_dictionary_entries(&mut self, entries: &mut Vec<NamedAttr>) -> Result<()> {
        let uses_cache = self.is_cacheable_here() && self.context().uses_caches();
        let defined_types = self.ir.defined_type_count();
        let cache = &self.dictionary_cache;
        if uses_cache
            && let Some((cached, length)) = cache.by_text.find(self.rest())
            && cached.defined_types == defined_types
        {
            entries.extend_from_slice(&cache.entries[cached.start..cached.end]);
            self.advance(length);
            return Ok(());
        }

        let first = entries.len();
        let opening = self.cursor;
        if let Some(closing) = self.parse_new_dictionary(entries)?
            && uses_cache
        {
            let text = &self.source[opening..=closing];
            self.dictionary_cache
                .insert(text, &entries[first..], defined_types);
        }
        Ok(())
    }

    /// Gives the offset of the closing brace, unless there is no entry.
    fn parse_new_dictionary(&mut self, entries: &mut Vec<NamedAttr>) -> Result<Option<usize>> {
        let first = entries.len();
        let mut later_names = FxHashSet::default();
        let mut closing = None;
        self.parse_list("{", "}", |parser| {
            let start = parser.mark();
            let name = parser.parse_identifier_or_string()?;
            if name == Name::EMPTY {
                return Err(parser.error_at(start, "the name of an attribute cannot be empty"));
            }
            let earlier = &entries[first..];
            let mut first_few = earlier.iter().take(FEW_ENTRIES);
            let is_duplicate = first_few.any(|entry| entry.name == name)
                || (earlier.len() >= FEW_ENTRIES && !later_names.insert(name));
            if is_duplicate {
                let name = parser.context().text(name);
                return Err(
                    parser.error_at(start, format_args!("the name `{name}` is given twice"))
                );
            }
            let value = if parser.eat("=") {
                parser.parse_attr()?
            } else {
                Attr::UNIT
            };
            entries.push(NamedAttr::new(name, value));
            // After the last entry the cursor is at the brace.
            closing = Some(parser.cursor);
            Ok(())
        })?;
        Ok(closing)
    }
}

impl<'a> DictionaryCache<'a> {
    fn insert(&mut self, text: &'a [u8], entries: &[NamedAttr], defined_types: usize) {
        if self.entries.len() >= MAX_CACHED_ENTRIES {
            *self = Self::default();
        }
        let start = self.entries.len();
        self.entries.extend_from_slice(entries);
        let cached = CachedDictionary {
            start,
            end: self.entries.len(),
            defined_types,
        };
        self.by_text.insert(text, cached);
    }
}
