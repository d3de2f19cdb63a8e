//! Printing locations.

use super::fragments::{FragmentId, Layout, Portion, Subject};
use crate::text::Printer;
use crate::{Location, LocationKind, Name};

impl Printer<'_> {
    /// Prints a location as an attribute: `loc(...)`, or its alias.
    pub fn print_location(&mut self, location: Location) {
        self.print_attr(location.into());
    }

    /// With debug info, records the use of an op's location. MLIR does that before it looks at the
    /// rest of the op.
    #[inline]
    pub(crate) fn record_op_location_use(&mut self, location: Location) {
        if self.options.debug_info && self.records_uses {
            let fragment = self.op_location_fragment(location);
            self.record_use(fragment, true);
        }
    }

    /// With debug info, prints ` loc(#loc3)`.
    #[inline]
    pub(crate) fn print_op_location(&mut self, location: Location) {
        if self.options.debug_info {
            self.write(" loc(");
            let fragment = self.op_location_fragment(location);
            self.refer_to(fragment, Portion::Body);
            self.write(")");
        }
    }

    /// With debug info, prints ` loc("file":1:2)`. MLIR gives such a location an alias, but does
    /// not use it here.
    #[inline]
    pub(crate) fn print_argument_location(&mut self, location: Location) {
        if self.options.debug_info {
            self.write(" ");
            self.print_fragment(Subject::Attr(location.into()), Portion::Definition);
        }
    }

    pub(super) fn render_location(&mut self, kind: LocationKind<'_>) -> Layout {
        let start = self.output.len();
        self.write("loc(");
        let body = self.output.len() - start;
        match kind {
            LocationKind::Unknown => self.write("unknown"),
            LocationKind::File { file, line, column } => {
                self.print_file_position(file, line, column)
            }
            LocationKind::Range {
                file,
                line,
                column,
                end_line,
                end_column,
            } => {
                self.print_file_position(file, line, column);
                if end_line == line {
                    write!(self, " to :{end_column}");
                } else {
                    write!(self, " to {end_line}:{end_column}");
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
        Layout {
            body,
            body_end,
            ..Layout::default()
        }
    }

    #[inline]
    fn op_location_fragment(&mut self, location: Location) -> FragmentId {
        match self.fragments.last_location {
            Some((last, fragment)) if last == location => fragment,
            _ => {
                let fragment = self.fragment(Subject::Attr(location.into()));
                if self.context().uses_caches() {
                    self.fragments.last_location = Some((location, fragment));
                }
                fragment
            }
        }
    }

    /// Prints `"file":1:2`.
    fn print_file_position(&mut self, file: Name, line: u32, column: u32) {
        self.print_string(file);
        for number in [line, column] {
            self.write(":");
            self.print_integer(number.into());
        }
    }

    /// Prints a location inside another, without `loc(...)`.
    fn print_inner_location(&mut self, location: Location) {
        self.print_fragment(Subject::Attr(location.into()), Portion::Body);
    }
}
