//! The text of each type and attribute, made once.
//!
//! The printer's output holds short references to these pieces, and so do the pieces. That keeps the output small
//! when long types repeat, and it needs only one pass over the IR: which pieces get aliases, and which numbers, is
//! worked out at the end from the references.

use std::cell::Cell;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::aliases::Families;
use crate::limits::MAX_RECURSIVE_TEXTS;
use crate::text::Printer;
use crate::text::printer::push_identifier_or_quoted;
use crate::{Attr, Location, Name, Type, stack};

#[derive(Default)]
pub(in crate::text) struct Pieces {
    /// Each comes after those that it refers to.
    pub(super) list: Vec<Piece>,
    pub(super) text: Vec<u8>,
    /// Whether a limit was passed, so that some text is missing.
    pub(super) overflowed: bool,
    /// Whether the body of a dialect's type or attribute is being printed.
    pub(super) in_body: bool,
    pub(super) families: Families,
    /// The location of the last op, which the next often shares.
    pub(super) last_location: Option<(Location, PieceId)>,
    /// The references in all of `text`.
    references: Vec<Reference>,
    /// By [`Subject::key`], outside all identified types and inside some.
    known: FxHashMap<u64, PieceId>,
    known_inside: FxHashMap<(u64, Nest), PieceId>,
    /// The identified types whose bodies are being printed, each with the number of those around it.
    open_types: FxHashMap<Type, u32>,
    nest: Nest,
    nests: FxHashMap<(Nest, Type), Nest>,
    recursive_texts: usize,
    reliance: Cell<Reliance>,
}

pub(super) struct Piece {
    pub(super) subject: Subject,
    pub(super) alias: Option<Name>,
    /// In [`Pieces::references`].
    references: Range<u32>,
    start: usize,
    length: usize,
    parts: Parts,
    reliance: Reliance,
}

pub(super) type PieceId = u32;

pub(super) type Reference = (PieceId, Style);

/// What a piece is the text of.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Type(Type),
    Attr(Attr),
    /// The number of a distinct attribute, which is given as the text is written out.
    DistinctNumber(u64),
    /// The key of a resource, whose data is printed if this is.
    ResourceKey(Name),
    /// Bytes that could be taken for a reference.
    Verbatim(Name),
    /// A long name, in quotes if it needs them.
    Word(Name),
}

/// Places in the text of a piece. In `#a<b c> : i32` the name is `b` and the body ` c`. The body of a location is
/// what `loc(...)` holds.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts {
    pub(super) name: usize,
    pub(super) body: usize,
    pub(super) body_end: usize,
    pub(super) body_starts_with_space: bool,
    /// Where ` : type` starts, if it is there.
    pub(super) type_start: Option<usize>,
}

/// Which part of a piece a reference stands for, if the piece has no alias.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Whole,
    WithoutType,
    NameAndBody,
    /// All of it if the body is empty.
    Body,
    /// The same, without a space at the start.
    TrimmedBody,
    /// All of it, even if it has an alias.
    Definition,
}

/// A use of a piece by an op.
#[derive(Clone, Copy)]
pub(in crate::text) struct Note {
    pub(super) piece: PieceId,
    /// Whether the aliases that it needs may be defined after it.
    pub(super) deferrable: bool,
}

/// Stands for a list of open types. The default is the empty one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Nest(u32);

/// How a text depends on the open types. A lower one depends on more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Reliance {
    /// It was cut short at the open type that has this many around it.
    Found(u32),
    /// It would be cut short inside some type.
    Asked,
    #[default]
    None,
}

/// Starts a reference, and is in no UTF-8 text. A style and a piece's number follow, in bytes that are not ASCII.
pub(super) const MARKER: u8 = 0xFF;
pub(super) const REFERENCE_LENGTH: usize = 7;
const STYLES: [Style; 6] = [
    Style::Whole,
    Style::WithoutType,
    Style::NameAndBody,
    Style::Body,
    Style::TrimmedBody,
    Style::Definition,
];
/// Plain text up to this long is copied and not referred to.
const LONGEST_COPY: usize = 64;

impl Printer<'_> {
    /// Runs `body`, which prints the body of the identified type `ty`.
    pub(crate) fn with_open_type(&mut self, ty: Type, body: impl FnOnce(&mut Self)) {
        let pieces = &mut self.pieces;
        if pieces.open_types.contains_key(&ty) {
            return body(self);
        }
        let outer = pieces.nest;
        let unused = Nest(pieces.nests.len() as u32 + 1);
        pieces.open_types.insert(ty, pieces.open_types.len() as u32);
        pieces.nest = *pieces.nests.entry((outer, ty)).or_insert(unused);
        body(self);
        self.pieces.open_types.remove(&ty);
        self.pieces.nest = outer;
    }

    /// Whether this is inside the body of the identified type `ty`, so that only its name should be printed.
    pub(crate) fn is_open_type(&self, ty: Type) -> bool {
        let found = self.pieces.open_types.get(&ty).copied();
        self.pieces
            .rely(found.map_or(Reliance::Asked, Reliance::Found));
        found.is_some()
    }

    #[cold]
    pub(in crate::text) fn refer_to_string(&mut self, text: Name) {
        self.print_piece(Subject::Attr(Attr::string(text)), Style::Whole);
    }

    #[cold]
    pub(in crate::text) fn refer_to_identifier_or_string(&mut self, text: Name) {
        self.print_piece(Subject::Word(text), Style::Whole);
    }

    /// Runs `print`, and does not let what it prints bear on the aliases.
    pub(crate) fn unnoted<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> T {
        let noting = std::mem::replace(&mut self.noting, false);
        let result = print(self);
        self.noting = noting;
        result
    }

    /// Lets `attr` bear on the aliases as if it were printed here.
    pub(crate) fn note_attr(&mut self, attr: Attr) {
        if self.noting && !self.is_plain(attr) {
            let piece = self.piece(Subject::Attr(attr));
            self.note(piece, false);
        }
    }

    #[inline]
    pub(super) fn print_piece(&mut self, subject: Subject, style: Style) {
        let id = self.piece(subject);
        self.note(id, false);
        self.refer_to(id, style);
    }

    #[inline]
    pub(super) fn note(&mut self, id: PieceId, deferrable: bool) {
        let piece = &self.pieces.list[id as usize];
        if self.noting && (piece.has_references() || piece.alias.is_some()) {
            self.notes.push(Note {
                piece: id,
                deferrable,
            });
        }
    }

    #[inline]
    pub(super) fn refer_to(&mut self, id: PieceId, style: Style) {
        let piece = &self.pieces.list[id as usize];
        let is_plain =
            matches!(piece.subject, Subject::Type(_) | Subject::Attr(_)) && !piece.has_references();
        if is_plain && piece.alias.is_none() && piece.length <= LONGEST_COPY {
            self.output
                .extend_from_slice(&self.pieces.text[piece.range(style)]);
        } else {
            self.output.extend_from_slice(&reference_bytes(id, style));
        }
    }

    #[inline]
    pub(super) fn piece(&mut self, subject: Subject) -> PieceId {
        let pieces = &self.pieces;
        let outermost = pieces.known.get(&subject.key()).copied();
        let reliance = |id: PieceId| pieces.list[id as usize].reliance;
        let found = match outermost {
            Some(id) if pieces.open_types.is_empty() || reliance(id) == Reliance::None => Some(id),
            _ if pieces.open_types.is_empty() => None,
            _ => pieces
                .known_inside
                .get(&(subject.key(), pieces.nest))
                .copied(),
        };
        match found {
            Some(id) => {
                pieces.rely(reliance(id));
                id
            }
            None => stack::recurse(|| self.make_piece(subject, outermost)),
        }
    }

    fn make_piece(&mut self, subject: Subject, outermost: Option<PieceId>) -> PieceId {
        let start = self.output.len();
        let outer_reliance = self.pieces.reliance.take();
        let parts = if self.pieces.overflowed {
            Parts::default()
        } else {
            self.unnoted(|printer| printer.render(subject))
        };
        let reliance = match self.pieces.reliance.replace(outer_reliance) {
            Reliance::Found(level) if level as usize >= self.pieces.open_types.len() => {
                Reliance::Asked
            }
            reliance => reliance,
        };
        // Text that no open type has cut short is the same outside them all, and so it can be an alias.
        let is_whole = reliance >= Reliance::Asked;
        let id = outermost.filter(|_| is_whole).unwrap_or_else(|| {
            let alias = if is_whole && !self.options.local_scope {
                self.alias_of(subject)
            } else {
                None
            };
            let pieces = &mut self.pieces;
            let text = &self.output[start..];
            let references =
                pieces.add_references(references(if let Subject::Verbatim(_) = subject {
                    &[]
                } else {
                    text
                }));
            let start = pieces.text.len();
            let length = text.len();
            pieces.text.extend_from_slice(text);
            pieces.list.push(Piece {
                subject,
                alias,
                references,
                start,
                length,
                parts,
                reliance,
            });
            (pieces.list.len() - 1) as PieceId
        });
        self.output.truncate(start);
        let pieces = &mut self.pieces;
        if is_whole {
            pieces.known.insert(subject.key(), id);
        }
        if reliance != Reliance::None && !pieces.open_types.is_empty() {
            pieces.known_inside.insert((subject.key(), pieces.nest), id);
            pieces.recursive_texts += 1;
            pieces.overflowed |= pieces.recursive_texts > MAX_RECURSIVE_TEXTS;
        }
        pieces.rely(reliance);
        id
    }

    fn render(&mut self, subject: Subject) -> Parts {
        match subject {
            Subject::Type(ty) => return self.render_type(ty),
            Subject::Attr(attr) => return self.render_attr(attr),
            Subject::DistinctNumber(_) => {}
            Subject::ResourceKey(text) | Subject::Word(text) => {
                push_identifier_or_quoted(&mut self.output, self.ir.context().bytes(text));
            }
            Subject::Verbatim(text) => self.write_bytes(self.context().bytes(text)),
        }
        Parts::default()
    }
}

impl Pieces {
    #[inline]
    fn rely(&self, reliance: Reliance) {
        self.reliance.set(self.reliance.get().min(reliance));
    }

    /// Takes in the pieces of another printer, and gives the number that each has here.
    pub(super) fn absorb(&mut self, other: Self) -> Vec<PieceId> {
        self.overflowed |= other.overflowed;
        let mut numbers = Vec::with_capacity(other.list.len());
        for (piece, id) in other.list.iter().zip(0..) {
            // A piece that is known only inside some open type has no alias, so a second copy of it does no harm.
            let key = piece.subject.key();
            let unused = self.list.len() as PieceId;
            let is_whole = other.known.get(&key) == Some(&id);
            let number = if is_whole {
                *self.known.entry(key).or_insert(unused)
            } else {
                unused
            };
            if number == unused {
                let start = self.text.len();
                self.text
                    .extend_from_slice(&other.text[piece.range(Style::Whole)]);
                if piece.has_references() {
                    renumber(&mut self.text[start..], &numbers);
                }
                let children = other
                    .children(piece)
                    .map(|(child, style)| (numbers[child as usize], style));
                let references = self.add_references(children);
                self.list.push(Piece {
                    start,
                    references,
                    ..*piece
                });
            }
            numbers.push(number);
        }
        numbers
    }

    /// The references in the text of `piece`.
    pub(super) fn children(
        &self,
        piece: &Piece,
    ) -> impl DoubleEndedIterator<Item = Reference> + use<'_> {
        self.references[piece.references.start as usize..piece.references.end as usize]
            .iter()
            .copied()
    }

    fn add_references(&mut self, references: impl Iterator<Item = Reference>) -> Range<u32> {
        let first = self.references.len() as u32;
        self.references.extend(references);
        first..self.references.len() as u32
    }
}

impl Subject {
    /// One word that tells it from all others. No attribute has a low byte as high as these.
    #[inline]
    fn key(self) -> u64 {
        let (number, class) = match self {
            Self::Attr(attr) => return attr.bits(),
            Self::Type(ty) => (ty.id().into(), 0xFF),
            Self::DistinctNumber(number) => (number, 0xFE),
            Self::ResourceKey(name) => (name.id().into(), 0xFD),
            Self::Verbatim(name) => (name.id().into(), 0xFC),
            Self::Word(name) => (name.id().into(), 0xFB),
        };
        number << 8 | class
    }
}

impl Piece {
    #[inline]
    pub(super) fn has_references(&self) -> bool {
        !self.references.is_empty()
    }

    /// Where in [`Pieces::text`] the part is that `style` asks for.
    #[inline]
    pub(super) fn range(&self, style: Style) -> Range<usize> {
        let Parts {
            name,
            body,
            body_end,
            body_starts_with_space,
            type_start,
        } = self.parts;
        let (start, end) = match style {
            Style::WithoutType => (0, type_start.unwrap_or(self.length)),
            Style::NameAndBody => (name, body_end),
            Style::Body if body < body_end => (body, body_end),
            Style::TrimmedBody if body < body_end => {
                (body + usize::from(body_starts_with_space), body_end)
            }
            _ => (0, self.length),
        };
        self.start + start..self.start + end
    }
}

/// The plain text before the first reference in `text`, that reference, and what follows it.
#[inline]
pub(super) fn split_at_reference(text: &[u8]) -> Option<(&[u8], Reference, &[u8])> {
    let (plain, rest) = text.split_at(memchr::memchr(MARKER, text)?);
    let ([_, style, digits @ ..], rest) = rest.split_first_chunk::<REFERENCE_LENGTH>()?;
    let id = digits
        .iter()
        .rev()
        .fold(0, |id, digit| id << 7 | PieceId::from(digit & 0x7F));
    Some((plain, (id, STYLES[usize::from(style & 0x7F)]), rest))
}

pub(super) fn references(mut text: &[u8]) -> impl Iterator<Item = Reference> {
    std::iter::from_fn(move || {
        let (_, reference, rest) = split_at_reference(text)?;
        text = rest;
        Some(reference)
    })
}

/// Makes each reference in `text` refer to the piece that `numbers` has in the place of its own.
pub(super) fn renumber(mut text: &mut [u8], numbers: &[PieceId]) {
    while let Some((plain, (id, style), _)) = split_at_reference(text) {
        let start = plain.len();
        let (reference, rest) = text[start..].split_at_mut(REFERENCE_LENGTH);
        reference.copy_from_slice(&reference_bytes(numbers[id as usize], style));
        text = rest;
    }
}

#[inline]
fn reference_bytes(id: PieceId, style: Style) -> [u8; REFERENCE_LENGTH] {
    let [a, b, c, d, e] = [0, 7, 14, 21, 28].map(|shift| (id >> shift) as u8 | 0x80);
    [MARKER, style as u8 | 0x80, a, b, c, d, e]
}
