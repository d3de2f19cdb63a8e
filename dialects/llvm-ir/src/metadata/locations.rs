//! From MLIR's locations, which are trees, to LLVM's: a line and a column in a scope, and the call
//! at which that scope was inlined.

use std::iter::successors;

use indexmap::IndexMap;
use opdef_ir::{Location, LocationKind, Result};
use opdef_llvm::llvm::{self, LlvmAttr};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::debug_info::column;
use super::{Metadata, Node};
use crate::recurse;
use crate::text::optional;

/// A location of LLVM IR. It gets a node only if an instruction has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SourcePlace(usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frame {
    line: u32,
    column: u16,
    scope: Node,
    inlined_at: Option<SourcePlace>,
}

/// A location, the scope that it is in unless it names one, and the call that it was inlined at.
type Query = (Location, Option<Node>, Option<SourcePlace>);

#[derive(Default)]
pub(super) struct Locations {
    /// A `SourcePlace` is an index into this.
    frames: IndexMap<Frame, Option<Node>, FxBuildHasher>,
    answers: FxHashMap<Query, Option<SourcePlace>>,
}

impl Locations {
    fn intern(&mut self, frame: Frame) -> SourcePlace {
        let entry = self.frames.entry(frame);
        let place = SourcePlace(entry.index());
        entry.or_default();
        place
    }

    fn frame(&self, place: SourcePlace) -> Frame {
        *self
            .frames
            .get_index(place.0)
            .expect("a place is made by `intern`")
            .0
    }

    /// The frame of `place`, and then that of each call around it.
    fn stack(&self, place: SourcePlace) -> Vec<Frame> {
        successors(Some(self.frame(place)), |frame| {
            Some(self.frame(frame.inlined_at?))
        })
        .collect()
    }
}

impl Metadata<'_> {
    /// The subprogram that the location of a function names.
    pub(crate) fn subprogram_of(&mut self, location: Location) -> Result<Option<Node>> {
        let ir = self.ir;
        let mut pending = vec![location];
        let mut seen = FxHashSet::default();
        while let Some(location) = pending.pop() {
            match ir.context().location_kind(location) {
                _ if !seen.insert(location) => {}
                LocationKind::Fused {
                    metadata: Some(scope),
                    ..
                } if ir.isa::<llvm::DiSubprogramAttr>(scope) => {
                    return self.debug_node(Some(scope));
                }
                LocationKind::Fused { locations, .. } => pending.extend(locations.iter().rev()),
                LocationKind::Named { child, .. } => pending.push(child),
                LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Where `location` is, in a function with this subprogram. Without a line or a scope it is
    /// nowhere.
    pub(crate) fn source_place(
        &mut self,
        location: Location,
        subprogram: Option<Node>,
    ) -> Result<Option<SourcePlace>> {
        self.resolve(location, subprogram, None)
    }

    pub(crate) fn location(&mut self, place: SourcePlace) -> Node {
        if let Some(node) = self.locations.frames[place.0] {
            return node;
        }
        let Frame {
            line,
            column,
            scope,
            inlined_at,
        } = self.locations.frame(place);
        let call = inlined_at.map(|call| recurse(|| self.location(call)));
        let call = optional(", inlinedAt: ", call);
        let node = self.add(format_args!(
            "!DILocation(line: {line}, column: {column}, scope: {scope}{call})"
        ));
        self.locations.frames[place.0] = Some(node);
        node
    }

    fn resolve(
        &mut self,
        location: Location,
        scope: Option<Node>,
        inlined_at: Option<SourcePlace>,
    ) -> Result<Option<SourcePlace>> {
        let kind = self.ir.context().location_kind(location);
        match kind {
            LocationKind::Unknown => Ok(None),
            LocationKind::File {
                line, column: at, ..
            }
            | LocationKind::Range {
                line, column: at, ..
            } => Ok(scope.map(|scope| {
                self.locations.intern(Frame {
                    line,
                    column: column(at),
                    scope,
                    inlined_at,
                })
            })),
            _ => {
                let query = (location, scope, inlined_at);
                if let Some(&place) = self.locations.answers.get(&query) {
                    return Ok(place);
                }
                let place = recurse(|| self.resolve_compound(kind, scope, inlined_at))?;
                self.locations.answers.insert(query, place);
                Ok(place)
            }
        }
    }

    fn resolve_compound(
        &mut self,
        kind: LocationKind<'_>,
        mut scope: Option<Node>,
        inlined_at: Option<SourcePlace>,
    ) -> Result<Option<SourcePlace>> {
        match kind {
            LocationKind::Named { child, .. } => self.resolve(child, scope, inlined_at),
            LocationKind::CallSite { callee, caller } => {
                let Some(call) = self.resolve(caller, scope, inlined_at)?.or(inlined_at) else {
                    return Ok(None);
                };
                // The callee is in another function, so it must name its own scope.
                Ok(self.resolve(callee, None, Some(call))?.or(Some(call)))
            }
            LocationKind::Fused {
                locations: [first, rest @ ..],
                metadata,
            } => {
                if let Some(
                    LlvmAttr::DiSubprogramAttr(_)
                    | LlvmAttr::DiLexicalBlockAttr(_)
                    | LlvmAttr::DiLexicalBlockFileAttr(_),
                ) = metadata.and_then(|it| self.ir.dyn_cast(it))
                {
                    scope = self.debug_node(metadata)?;
                }
                let mut merged = self.resolve(*first, scope, inlined_at)?;
                for &other in rest {
                    let other = self.resolve(other, scope, inlined_at)?;
                    merged = merged
                        .zip(other)
                        .map(|(first, second)| self.merge(first, second));
                }
                Ok(merged)
            }
            _ => Ok(None),
        }
    }

    /// The place of an instruction that stands for code at two: whatever they have in common.
    fn merge(&mut self, first: SourcePlace, second: SourcePlace) -> SourcePlace {
        if first == second {
            return first;
        }
        let firsts = self.locations.stack(first);
        let seconds = self.locations.stack(second);
        // Go inwards from the outermost function, for as long as both are in the same one.
        let mut merged = None;
        for (&a, &b) in firsts.iter().rev().zip(seconds.iter().rev()) {
            let Some(scope) = self.common_scope(a.scope, b.scope) else {
                break;
            };
            let file = |scope| self.debug.scopes.get(&scope).map(|it| it.file);
            let is_same_line =
                a.line == b.line && file(a.scope) == file(scope) && file(b.scope) == file(scope);
            merged = Some(self.locations.intern(Frame {
                line: if is_same_line { a.line } else { 0 },
                column: if is_same_line && a.column == b.column {
                    a.column
                } else {
                    0
                },
                scope,
                inlined_at: merged,
            }));
        }
        merged.unwrap_or_else(|| {
            self.locations.intern(Frame {
                line: 0,
                column: 0,
                scope: firsts[0].scope,
                inlined_at: None,
            })
        })
    }

    /// The innermost scope around both, if they are in one subprogram.
    fn common_scope(&self, first: Node, second: Node) -> Option<Node> {
        let outwards =
            |scope| successors(Some(scope), |scope| self.debug.scopes.get(scope)?.parent);
        let around_first = FxHashSet::from_iter(outwards(first));
        outwards(second).find(|scope| around_first.contains(scope))
    }
}
