//! Printing locations.

use super::pieces::{Parts, PieceId, Style, Subject};
use crate::text::Printer;
use crate::{Location, LocationKind};

impl Printer<'_> {
    /// Prints a location as an attribute: `loc(...)`, or its alias.
    pub fn print_location(&mut self, location: Location) {
        self.print_attr(location.into());
    }

    /// With debug info, lets an op's location bear on the aliases. MLIR does that before it looks at the rest of the op.
    #[inline]
    pub(crate) fn note_op_location(&mut self, location: Location) {
        if self.options.debug_info && self.noting {
            let piece = self.op_location_piece(location);
            self.note(piece, true);
        }
    }

    /// With debug info, prints ` loc(#loc3)`.
    #[inline]
    pub(crate) fn print_op_location(&mut self, location: Location) {
        if self.options.debug_info {
            self.write(" loc(");
            let piece = self.op_location_piece(location);
            self.refer_to(piece, Style::Body);
            self.write(")");
        }
    }

    /// With debug info, prints ` loc("file":1:2)`. MLIR gives such a location an alias, but does not use it here.
    #[inline]
    pub(crate) fn print_argument_location(&mut self, location: Location) {
        if self.options.debug_info {
            self.write(" ");
            self.print_piece(Subject::Attr(location.into()), Style::Definition);
        }
    }

    pub(super) fn render_location(&mut self, kind: LocationKind<'_>) -> Parts {
        let start = self.output.len();
        self.write("loc(");
        let body = self.output.len() - start;
        match kind {
            LocationKind::Unknown => self.write("unknown"),
            LocationKind::File { file, line, column }
            | LocationKind::Range {
                file, line, column, ..
            } => {
                self.print_string(file);
                for number in [line, column] {
                    self.write(":");
                    self.print_integer(number.into());
                }
                match kind {
                    LocationKind::Range {
                        end_line,
                        end_column,
                        ..
                    } if end_line != line => {
                        write!(self, " to {end_line}:{end_column}");
                    }
                    LocationKind::Range { end_column, .. } => write!(self, " to :{end_column}"),
                    _ => {}
                }
            }
            LocationKind::Named { name, child } => {
                self.print_string(name);
                if child != Location::UNKNOWN {
                    self.write("(");
                    self.print_inner_location(child);
                    self.write(")");
                }
            }
            LocationKind::CallSite { callee, caller } => {
                self.write("callsite(");
                self.print_inner_location(callee);
                self.write(" at ");
                self.print_inner_location(caller);
                self.write(")");
            }
            LocationKind::Fused {
                locations,
                metadata,
            } => {
                self.write("fused");
                if let Some(metadata) = metadata {
                    self.write("<");
                    self.print_attr(metadata);
                    self.write(">");
                }
                self.write("[");
                self.print_separated(locations.iter().copied(), Self::print_inner_location);
                self.write("]");
            }
        }
        let body_end = self.output.len() - start;
        self.write(")");
        Parts {
            body,
            body_end,
            ..Parts::default()
        }
    }

    #[inline]
    fn op_location_piece(&mut self, location: Location) -> PieceId {
        match self.pieces.last_location {
            Some((last, piece)) if last == location => piece,
            _ => {
                let piece = self.piece(Subject::Attr(location.into()));
                if self.context().uses_caches() {
                    self.pieces.last_location = Some((location, piece));
                }
                piece
            }
        }
    }

    fn print_inner_location(&mut self, location: Location) {
        self.print_piece(Subject::Attr(location.into()), Style::Body);
    }
}
