//! Which types and attributes get aliases, what they are called, and in which order they are defined.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use opdef_tables::Expr;
use rustc_hash::{FxHashMap, FxHashSet};

use super::pieces::{Note, PieceId, Pieces, Subject};
use crate::text::Printer;
use crate::{Attr, AttrDef, AttrKind, Context, Name, TypeKind};

/// A tuple with more elements than this gets an alias.
const LONGEST_PLAIN_TUPLE: usize = 16;

/// The aliases of one printed text.
pub(super) struct Aliases {
    /// In the order of their definitions, each with whether that comes after the ops.
    pub(super) order: Vec<(PieceId, bool)>,
    /// By piece.
    pub(super) names: Vec<Option<Alias>>,
}

/// `#name` or `!name`, with a number after it unless that is 0.
#[derive(Clone, Copy)]
pub(super) struct Alias {
    pub(super) stem: Name,
    pub(super) number: u32,
}

/// The families of aliases that have been looked up, and are the same for all attributes of a kind.
#[derive(Default)]
pub(super) struct Families {
    location: Option<Name>,
    fixed: FxHashMap<AttrDef, Option<Name>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Never,
    AfterOps,
    BeforeOps,
}

impl Printer<'_> {
    /// The family of aliases that `subject` belongs to.
    pub(super) fn alias_of(&mut self, subject: Subject) -> Option<Name> {
        let ir = self.ir;
        let context = self.context();
        let families = &mut self.pieces.families;
        let builtin = match subject {
            Subject::Type(ty) => match context.type_kind(ty) {
                TypeKind::Tuple(elements) if elements.len() > LONGEST_PLAIN_TUPLE => "tuple",
                TypeKind::Dialect { .. } => return sanitize(context, &ir.type_alias(ty)?),
                _ => return None,
            },
            Subject::Attr(attr) if attr.is_location() => {
                return Some(*families.location.get_or_insert_with(|| context.name("loc")));
            }
            Subject::Attr(attr) if let Some(def) = attr.def() => {
                let family = || sanitize(context, &ir.attr_alias(attr)?);
                let is_fixed = matches!(context.attr_info(def).tables.alias?, Expr::String(_));
                return if is_fixed {
                    *families.fixed.entry(def).or_insert_with(family)
                } else {
                    family()
                };
            }
            Subject::Attr(attr) => match context.attr_kind(attr) {
                AttrKind::AffineMap { .. } => "map",
                AttrKind::IntegerSet { .. } => "set",
                AttrKind::Distinct { referenced, .. } if referenced != Attr::UNIT => "distinct",
                _ => return None,
            },
            _ => return None,
        };
        Some(context.name(builtin))
    }
}

impl Aliases {
    /// MLIR defines the shallowest aliases first, then types before attributes, then goes by family and by first use.
    pub(super) fn new(context: &Context, pieces: &Pieces, notes: &[Note]) -> Self {
        let (used, needs) = first_uses(pieces, notes);
        let mut depths = Vec::with_capacity(pieces.list.len());
        for piece in &pieces.list {
            let deepest = pieces
                .children(piece)
                .map(|(child, _)| depths[child as usize])
                .max()
                .unwrap_or(0u32);
            depths.push(if deepest > 0 {
                deepest + 1
            } else {
                piece.alias.is_some().into()
            });
        }
        let mut families = FxHashSet::default();
        used.iter()
            .for_each(|&(_, family)| _ = families.insert(family));
        let mut families = Vec::from_iter(families);
        families.sort_by_key(|&family| context.bytes(family));
        let ranks = FxHashMap::from_iter(families.iter().copied().zip(0..));
        let is_attr = |id: PieceId| matches!(pieces.list[id as usize].subject, Subject::Attr(_));
        let mut groups = BTreeMap::<_, Vec<PieceId>>::new();
        for (id, family) in used {
            groups
                .entry((depths[id as usize], is_attr(id), ranks[&family]))
                .or_default()
                .push(id);
        }

        let mut namer = Namer::new(context, &families);
        let mut order = Vec::new();
        let mut names = vec![None; pieces.list.len()];
        for ((.., rank), ids) in groups {
            for id in ids {
                names[id as usize] = Some(namer.next(rank));
                order.push((id, needs[id as usize] == Need::AfterOps));
            }
        }
        Self { order, names }
    }
}

/// The pieces that can be aliases, in the order in which a walk from `notes` meets them, and the need for each piece.
fn first_uses(pieces: &Pieces, notes: &[Note]) -> (Vec<(PieceId, Name)>, Vec<Need>) {
    let mut used = Vec::new();
    let mut needs = vec![Need::Never; pieces.list.len()];
    let mut pending = Vec::new();
    for note in notes {
        let need = if note.deferrable {
            Need::AfterOps
        } else {
            Need::BeforeOps
        };
        pending.push(note.piece);
        while let Some(id) = pending.pop() {
            let piece = &pieces.list[id as usize];
            let earlier = needs[id as usize];
            if earlier < need {
                needs[id as usize] = need;
                used.extend(
                    piece
                        .alias
                        .filter(|_| earlier == Need::Never)
                        .map(|family| (id, family)),
                );
                pending.extend(pieces.children(piece).rev().map(|(child, _)| child));
            }
        }
    }
    (used, needs)
}

/// Numbers the aliases of each family, and keeps `a1`, the second `a`, apart from the first `a1`.
struct Namer<'a> {
    context: &'a Context,
    families: &'a [Name],
    counts: Vec<u32>,
    /// The names given so far. They are kept only if two families could clash.
    taken: Option<FxHashSet<String>>,
}

impl<'a> Namer<'a> {
    fn new(context: &'a Context, families: &'a [Name]) -> Self {
        let can_clash = families
            .iter()
            .any(|&family| ends_in_digit(context.text(family)));
        Self {
            context,
            families,
            counts: vec![0; families.len()],
            taken: can_clash.then(FxHashSet::default),
        }
    }

    fn next(&mut self, rank: usize) -> Alias {
        loop {
            let mut stem = self.families[rank];
            let number = self.counts[rank];
            self.counts[rank] += 1;
            let Some(taken) = &mut self.taken else {
                return Alias { stem, number };
            };
            if number > 0 && ends_in_digit(self.context.text(stem)) {
                stem = self.context.name(format!("{}_", self.context.text(stem)));
            }
            let text = self.context.text(stem);
            if taken.insert(if number > 0 {
                format!("{text}{number}")
            } else {
                text.into()
            }) {
                return Alias { stem, number };
            }
        }
    }
}

fn ends_in_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// Makes a name that can be read back out of any text.
fn sanitize(context: &Context, text: &str) -> Option<Name> {
    let mut name = String::with_capacity(text.len());
    for byte in text.bytes() {
        match byte {
            b' ' => name.push('_'),
            _ if byte.is_ascii_alphanumeric() || b"$_-".contains(&byte) => name.push(byte.into()),
            _ => _ = write!(name, "{byte:X}"),
        }
    }
    if name.as_bytes().first()?.is_ascii_digit() {
        name.insert(0, '_');
    }
    Some(context.name(name))
}
