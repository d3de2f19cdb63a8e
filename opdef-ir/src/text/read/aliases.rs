//! Reading the definitions of aliases, and locations that are used before they are defined.
//!
//! A file defines most of its locations after its ops. A forward reference gets a placeholder
//! location, and one pass over the IR replaces those at the end.

use super::alias_table::{AliasName, AliasTable};
use crate::text::scan::prefixed_name;
use crate::text::{Parser, SourceMark, ascii};
use crate::{Attr, Context, Error, Location, LocationKind, Name, Result, Type};

#[derive(Default)]
pub(in crate::text) struct Aliases<'a> {
    pub(super) types: AliasTable<'a, Type>,
    pub(super) attrs: AliasTable<'a, Attr>,
    /// The last `loc(...)` after an op or an argument. The next op often has the same.
    pub(super) last_trailing: Option<(&'a [u8], Location)>,
    /// The uses of location aliases before their definitions.
    forward: Vec<(AliasName, SourceMark)>,
    placeholder_file: Option<Name>,
}

/// The locations that placeholders stand for.
pub(crate) struct ForwardLocations {
    placeholder_file: Name,
    locations: Vec<Location>,
}

/// A placeholder is a position in a file of this name, so that it fits in a word and is not
/// interned. Its line and column together give its index in [`Aliases::forward`].
const PLACEHOLDER_FILE: &[u8] = b"\xFF(a location that is defined later)";
const COLUMNS: usize = 1 << 10;

impl Parser<'_> {
    /// Reads `#name = ...`, `!name = ...` or `{-# ... #-}`, if one is next.
    pub(crate) fn parse_top_level_definition(&mut self) -> Result<bool> {
        let start = self.mark();
        let sigil = self.peek();
        if self.at("{-#") {
            return self.parse_file_metadata().map(|()| true);
        } else if !matches!(sigil, b'#' | b'!') {
            return Ok(false);
        }
        let name = self.parse_prefixed_name(sigil)?;
        if name.contains(&b'.') {
            return Err(self.error_at(
                start,
                "the name of an alias cannot hold `.`, which marks a dialect's own names",
            ));
        }
        self.expect("=")?;
        let is_new = match sigil {
            b'#' => self
                .parse_attr()
                .map(|attr| self.aliases.attrs.define(name, attr))?,
            _ => self
                .parse_type()
                .map(|ty| self.aliases.types.define(name, ty))?,
        };
        if !is_new {
            let sigil = char::from(sigil);
            return Err(self.error_at(
                start,
                format_args!("`{sigil}{}` is defined twice", ascii(name)),
            ));
        }
        Ok(true)
    }

    /// At the end of the text, the means to replace the placeholders among the locations, if there
    /// are any.
    pub(crate) fn finish_locations(&mut self) -> Result<Option<ForwardLocations>> {
        let Some(placeholder_file) = self.aliases.placeholder_file else {
            return Ok(None);
        };
        let mut locations = Vec::with_capacity(self.aliases.forward.len());
        for &(name, start) in &self.aliases.forward {
            let Some(attr) = self.aliases.attrs.get(name) else {
                let name = ascii(prefixed_name(&self.source[start.0 + 1..]));
                return Err(self.error_at(
                    start,
                    format_args!("the location `#{name}` is never defined"),
                ));
            };
            locations.push(self.require_location(start, attr)?);
        }
        Ok(Some(ForwardLocations {
            placeholder_file,
            locations,
        }))
    }

    pub(super) fn parse_location_alias(&mut self) -> Result<Location> {
        let start = self.mark();
        let name = self.parse_prefixed_name(b'#')?;
        let name = self.aliases.attrs.name(name);
        if let Some(attr) = self.aliases.attrs.get(name) {
            return self.require_location(start, attr);
        }
        self.aliases.forward.push((name, start));
        let context = self.ir.context();
        let number = self.aliases.forward.len() - 1;
        let file = *self
            .aliases
            .placeholder_file
            .get_or_insert_with(|| context.name(PLACEHOLDER_FILE));
        Ok(context.make_location(LocationKind::File {
            file,
            line: (number / COLUMNS) as u32,
            column: (number % COLUMNS) as u32,
        }))
    }

    #[cold]
    pub(super) fn undefined_alias(&self, sigil: char, name: &[u8]) -> Error {
        self.error(format_args!(
            "the alias `{sigil}{}` is not defined before this",
            ascii(name)
        ))
    }
}

impl ForwardLocations {
    /// What `location` stands for, or itself if it is no placeholder.
    #[inline]
    pub(crate) fn resolve(&self, context: &Context, location: Location) -> Location {
        match context.location_kind(location) {
            LocationKind::File { file, line, column } if file == self.placeholder_file => {
                let index = line as usize * COLUMNS + column as usize;
                self.locations.get(index).copied().unwrap_or(location)
            }
            _ => location,
        }
    }
}
