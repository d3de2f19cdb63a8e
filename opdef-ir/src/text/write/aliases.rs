//! Which types and attributes get aliases, what they are called, and in which order they are
//! defined.
//!
//! A "family" is the aliases that share a name but for its number: `#loc`, `#loc1`, `#loc2`.

use std::fmt::Write as _;
use std::num::NonZeroUsize;

use opdef_tables::Expr;
use rustc_hash::{FxHashMap, FxHashSet};

use super::fragments::{FragmentId, FragmentTable, FragmentUse, Subject};
use crate::text::Printer;
use crate::text::literals::push_decimal;
use crate::{Attr, AttrDef, AttrKind, Context, Name, TypeKind};

/// A tuple with more elements than this gets an alias.
const LONGEST_PLAIN_TUPLE: usize = 16;

/// The aliases of one printed text.
pub(super) struct Aliases {
    /// In the order of their definitions, each with where that goes.
    pub(super) order: Vec<(FragmentId, Need)>,
    /// By fragment.
    pub(super) names: Vec<Option<Alias>>,
    /// The text of each, sigil and all, end to end.
    pub(super) text: Vec<u8>,
}

/// Where `#name` or `!name` is in [`Aliases::text`].
#[derive(Clone, Copy)]
pub(super) struct Alias {
    pub(super) start: usize,
    pub(super) end: NonZeroUsize,
}

/// The families of aliases that have been looked up, and are the same for all attributes of a kind.
#[derive(Default)]
pub(super) struct Families {
    location: Option<Name>,
    fixed: FxHashMap<AttrDef, Option<Name>>,
}

/// Where the definition of an alias must stand. The greater of two wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    Never,
    AfterOps,
    BeforeOps,
}

impl Printer<'_> {
    /// The family of aliases that `subject` belongs to.
    pub(super) fn alias_of(&mut self, subject: Subject) -> Option<Name> {
        let ir = self.ir;
        let context = self.context();
        let families = &mut self.fragments.families;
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
    /// MLIR defines the shallowest aliases first, then types before attributes, then goes by family
    /// and by first use.
    pub(super) fn new(context: &Context, fragments: &FragmentTable, uses: &[FragmentUse]) -> Self {
        let (used, needs) = first_uses(fragments, uses);
        let depths = alias_depths(fragments);
        let families: FxHashSet<Name> = used.iter().map(|&(_, family)| family).collect();
        let mut families = Vec::from_iter(families);
        families.sort_by_key(|&family| context.bytes(family));
        let ranks = FxHashMap::from_iter(families.iter().copied().zip(0..));
        let is_attr = |id: FragmentId| matches!(fragments[id].subject, Subject::Attr(_));
        let mut groups = FxHashMap::<_, Vec<FragmentId>>::default();
        for (id, family) in used {
            let sort_key = (depths[id as usize], is_attr(id), ranks[&family]);
            groups.entry(sort_key).or_default().push(id);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_unstable_by_key(|&(sort_key, _)| sort_key);

        let mut namer = Namer::new(context, &families);
        let mut order = Vec::new();
        let mut names = vec![None; fragments.list.len()];
        let mut text = Vec::new();
        for ((_, is_attr, rank), ids) in groups {
            for id in ids {
                let start = text.len();
                let (stem, number) = namer.next(rank);
                text.push(if is_attr { b'#' } else { b'!' });
                text.extend_from_slice(context.bytes(stem));
                if number > 0 {
                    push_decimal(&mut text, number.into());
                }
                names[id as usize] = NonZeroUsize::new(text.len()).map(|end| Alias { start, end });
                order.push((id, needs[id as usize]));
            }
        }
        Self { order, names, text }
    }
}

/// For each fragment, the length of the longest path from it down to an alias, counting both ends,
/// or 0 without one.
fn alias_depths(fragments: &FragmentTable) -> Vec<u32> {
    let mut depths = Vec::with_capacity(fragments.list.len());
    for fragment in &fragments.list {
        let children = fragments.children(fragment);
        let deepest = children.map(|(child, _)| depths[child as usize]).max();
        depths.push(match deepest {
            Some(depth @ 1..) => depth + 1,
            _ => u32::from(fragment.alias.is_some()),
        });
    }
    depths
}

/// The fragments that can be aliases, in the order in which a walk from `uses` meets them, and the
/// need for each fragment.
fn first_uses(
    fragments: &FragmentTable,
    uses: &[FragmentUse],
) -> (Vec<(FragmentId, Name)>, Vec<Need>) {
    let mut used = Vec::new();
    let mut needs = vec![Need::Never; fragments.list.len()];
    let mut pending = Vec::new();
    for root in uses {
        let need = if root.deferrable {
            Need::AfterOps
        } else {
            Need::BeforeOps
        };
        pending.push(root.fragment);
        while let Some(id) = pending.pop() {
            let fragment = &fragments[id];
            let earlier = needs[id as usize];
            if earlier < need {
                needs[id as usize] = need;
                if let Some(family) = fragment.alias
                    && earlier == Need::Never
                {
                    used.push((id, family));
                }
                pending.extend(fragments.children(fragment).rev().map(|(child, _)| child));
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

    /// A stem, and the number to put after it unless that is 0.
    fn next(&mut self, rank: usize) -> (Name, u32) {
        loop {
            let mut stem = self.families[rank];
            let number = self.counts[rank];
            self.counts[rank] += 1;
            let Some(taken) = &mut self.taken else {
                return (stem, number);
            };
            if number > 0 && ends_in_digit(self.context.text(stem)) {
                stem = self.context.name(format!("{}_", self.context.text(stem)));
            }
            let text = self.context.text(stem);
            let name = if number > 0 {
                format!("{text}{number}")
            } else {
                text.into()
            };
            if taken.insert(name) {
                return (stem, number);
            }
        }
    }
}

fn ends_in_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// Turns any text into a valid name for an alias. `None` if it is empty.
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
