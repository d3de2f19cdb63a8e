//! Where an op came from.

use super::{Attr, AttrKind, Name};
use crate::context::Context;
use crate::error::Position;

/// An attribute that says where something came from. [`Context::location_kind`] shows what it is.
///
/// It belongs to the context that made it. [Using it with
/// another](Context#handles-of-another-context) panics.
///
/// Its order depends on when it was interned, and not on its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location(pub(crate) Attr);

/// What a [`Location`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text shows its fields")]
pub enum LocationKind<'a> {
    /// `unknown`
    Unknown,
    /// `"file":1:2`
    File { file: Name, line: u32, column: u32 },
    /// `"file":1:2 to 3:4`
    Range {
        file: Name,
        line: u32,
        column: u32,
        end_line: u32,
        end_column: u32,
    },
    /// `"name"(child)`
    Named { name: Name, child: Location },
    /// `callsite(callee at caller)`
    CallSite { callee: Location, caller: Location },
    /// `fused<metadata>[a, b]`
    Fused {
        locations: &'a [Location],
        metadata: Option<Attr>,
    },
}

impl Location {
    /// No known place, in every context.
    pub const UNKNOWN: Self = Self(Attr::UNKNOWN_LOCATION);
}

impl Context {
    /// The location made of `kind`. An empty range is a place, and [`Self::fused_location`] makes a
    /// fused one.
    #[inline]
    pub fn make_location(&self, kind: LocationKind<'_>) -> Location {
        let kind = match kind {
            LocationKind::Fused {
                locations,
                metadata,
            } => return self.fused_location(locations, metadata),
            LocationKind::Range {
                file,
                line,
                column,
                end_line,
                end_column,
            } if (line, column) == (end_line, end_column) => {
                LocationKind::File { file, line, column }
            }
            _ => kind,
        };
        Location(self.intern_attr(AttrKind::Location(kind)))
    }

    /// `"file":line:column`, both counted from 1.
    pub fn file_location(&self, file: &str, line: u32, column: u32) -> Location {
        self.make_location(LocationKind::File {
            file: self.name(file),
            line,
            column,
        })
    }

    /// What `location` is made of.
    #[inline]
    pub fn location_kind(&self, location: Location) -> LocationKind<'_> {
        match self.attr_kind(location.0) {
            AttrKind::Location(kind) => kind,
            _ => unreachable!("a `Location` is made only of a location"),
        }
    }

    /// The first place in a file that `location` names.
    pub fn position(&self, location: Location) -> Option<Position> {
        let mut pending = vec![location];
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(location) = pending.pop() {
            match self.location_kind(location) {
                _ if !seen.insert(location) => {}
                LocationKind::Unknown => {}
                LocationKind::File { file, line, column }
                | LocationKind::Range {
                    file, line, column, ..
                } => {
                    return Some(Position::new(self.text(file), line, column));
                }
                LocationKind::Named { child, .. } => pending.push(child),
                LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationKind::Fused { locations, .. } => pending.extend(locations.iter().rev()),
            }
        }
        None
    }
}
