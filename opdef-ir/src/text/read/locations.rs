//! Reading locations.

use smallvec::SmallVec;

use crate::limits::MAX_FUSED_GROWTH;
use crate::text::{Parser, SourceMark};
use crate::{Attr, Location, LocationKind, Name, Result};

impl Parser<'_> {
    /// Reads `loc(...)`.
    pub fn parse_location(&mut self) -> Result<Location> {
        self.expect("loc")?;
        self.parse_parenthesized_location()
    }

    /// Reads the `loc(...)` after an op or an argument, if there is one.
    ///
    /// It may name an alias that is defined later. It is then a placeholder: see
    /// [`Self::finish_locations`].
    #[inline]
    pub(crate) fn parse_trailing_location(&mut self) -> Result<Option<Location>> {
        match self.aliases.last_trailing {
            _ if self.peek() != b'l' => Ok(None),
            Some((text, location)) if self.rest().starts_with(text) => {
                self.advance(text.len());
                Ok(Some(location))
            }
            _ => self.parse_new_trailing_location(),
        }
    }

    fn parse_new_trailing_location(&mut self) -> Result<Option<Location>> {
        let start = self.cursor;
        if !self.eat("loc") {
            return Ok(None);
        }
        self.expect("(")?;
        let location = if self.peek() == b'#' {
            self.parse_location_alias()?
        } else {
            self.parse_bare_location()?
        };
        let last = self.cursor;
        self.expect(")")?;
        if self.context().uses_caches() {
            self.aliases.last_trailing = Some((&self.source[start..=last], location));
        }
        Ok(Some(location))
    }

    pub(super) fn parse_parenthesized_location(&mut self) -> Result<Location> {
        self.expect("(")?;
        let location = self.parse_bare_location()?;
        self.expect(")")?;
        Ok(location)
    }

    /// `attr`, which was read at `start`, as a location.
    pub(super) fn require_location(&self, start: SourceMark, attr: Attr) -> Result<Location> {
        if !attr.is_location() {
            let found = self.ir.display(attr);
            return Err(self.error_at(start, format_args!("expected a location, found `{found}`")));
        }
        Ok(Location(attr))
    }

    /// Reads what `loc(...)` holds.
    fn parse_bare_location(&mut self) -> Result<Location> {
        let start = self.mark();
        let kind = if self.peek() == b'#' {
            let attr = self.parse_dialect_attr(None)?;
            return self.require_location(start, attr);
        } else if self.at_string() {
            let name = self.parse_string()?;
            if self.eat(":") {
                self.parse_file_position(name)?
            } else if self.at("(") {
                LocationKind::Named {
                    name,
                    child: self.nested(Self::parse_parenthesized_location)?,
                }
            } else {
                LocationKind::Named {
                    name,
                    child: Location::UNKNOWN,
                }
            }
        } else if self.eat("callsite") {
            self.nested(Self::parse_call_site)?
        } else if self.eat("fused") {
            return self.nested(|parser| parser.parse_fused(start));
        } else if self.eat("unknown") {
            LocationKind::Unknown
        } else {
            return Err(self.expected("a location"));
        };
        Ok(self.context().make_location(kind))
    }

    /// Reads `1`, `1:2`, `1:2 to :4` or `1:2 to 3:4`.
    fn parse_file_position(&mut self, file: Name) -> Result<LocationKind<'static>> {
        let line = self.parse_unsigned()?;
        if !self.eat(":") {
            return Ok(LocationKind::File {
                file,
                line,
                column: 0,
            });
        }
        let column = self.parse_unsigned()?;
        if !self.eat("to") {
            return Ok(LocationKind::File { file, line, column });
        }
        let end_line = if self.at(":") {
            line
        } else {
            self.parse_unsigned()?
        };
        self.expect(":")?;
        Ok(LocationKind::Range {
            file,
            line,
            column,
            end_line,
            end_column: self.parse_unsigned()?,
        })
    }

    fn parse_call_site(&mut self) -> Result<LocationKind<'static>> {
        self.expect("(")?;
        let callee = self.parse_bare_location()?;
        self.expect("at")?;
        let caller = self.parse_bare_location()?;
        self.expect(")")?;
        Ok(LocationKind::CallSite { callee, caller })
    }

    fn parse_fused(&mut self, start: SourceMark) -> Result<Location> {
        let mut metadata = None;
        let mut parts = SmallVec::<[Location; 4]>::new();
        if self.eat("<") {
            metadata = Some(self.parse_attr()?);
            self.expect(">")?;
        }
        self.parse_list("[", "]", |parser| {
            parts.push(parser.parse_bare_location()?);
            Ok(())
        })?;
        let fused = self.context().fused_location(&parts, metadata);
        match self.context().location_kind(fused) {
            LocationKind::Fused { locations, .. }
                if locations.len() > parts.len() + MAX_FUSED_GROWTH =>
            {
                Err(self.error_at(
                    start,
                    format_args!("a fused location may take in at most {MAX_FUSED_GROWTH} others"),
                ))
            }
            _ => Ok(fused),
        }
    }
}
