//! Which types and attributes get aliases, what they are called, and in which order they are
//! defined.
//!
//! A "family" is the aliases that share a name but for its number: `#loc`, `#loc1`, `#loc2`.

use std::fmt::Write as _;
use std::num::NonZeroU32;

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
    /// What stands before the number of an alias, sigil and all.
    stems: Vec<Vec<u8>>,
}

/// It is small, since the uses of aliases read these in no order.
#[derive(Clone, Copy)]
pub(super) struct Alias {
    /// One more than the position in [`Aliases::stems`].
    stem: NonZeroU32,
    /// It is not written if it is 0.
    number: u32,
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
        let mut groups = FxHashMap::<_, Vec<FragmentId>>::default();
        for FirstUse {
            id,
            family,
            is_attr,
        } in used
        {
            let group = (depths[id as usize], is_attr, family);
            groups.entry(group).or_default().push(id);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_unstable_by_key(|&((depth, is_attr, family), _)| {
            (depth, is_attr, context.bytes(family))
        });

        let mut namer = Namer::new(context, groups.iter().map(|&((.., family), _)| family));
        let mut order = Vec::new();
        let mut names = vec![None; fragments.list.len()];
        let mut stems = Vec::new();
        let mut last_stem = None;
        for ((_, is_attr, family), ids) in groups {
            let sigil: &[u8] = if is_attr { b"#" } else { b"!" };
            for id in ids {
                let (stem, number) = namer.next(family);
                if last_stem.replace((is_attr, stem)) != Some((is_attr, stem)) {
                    stems.push([sigil, context.bytes(stem)].concat());
                }
                names[id as usize] =
                    NonZeroU32::new(stems.len() as u32).map(|stem| Alias { stem, number });
                order.push((id, needs[id as usize]));
            }
        }
        Self {
            order,
            names,
            stems,
        }
    }

    /// Appends `#name` or `!name`.
    #[inline]
    pub(super) fn write(&self, alias: Alias, output: &mut Vec<u8>) {
        output.extend_from_slice(&self.stems[alias.stem.get() as usize - 1]);
        if alias.number > 0 {
            push_decimal(output, alias.number.into());
        }
    }
}

/// A fragment that can be an alias.
struct FirstUse {
    id: FragmentId,
    family: Name,
    is_attr: bool,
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
fn first_uses(fragments: &FragmentTable, uses: &[FragmentUse]) -> (Vec<FirstUse>, Vec<Need>) {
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
            let earlier = needs[id as usize];
            if earlier < need {
                let fragment = &fragments[id];
                needs[id as usize] = need;
                if let Some(family) = fragment.alias
                    && earlier == Need::Never
                {
                    let is_attr = matches!(fragment.subject, Subject::Attr(_));
                    used.push(FirstUse {
                        id,
                        family,
                        is_attr,
                    });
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
    /// By family, how many numbers are used up.
    counts: FxHashMap<Name, u32>,
    /// The names given so far. They are kept only if two families could clash.
    taken: Option<FxHashSet<String>>,
}

impl<'a> Namer<'a> {
    fn new(context: &'a Context, mut families: impl Iterator<Item = Name>) -> Self {
        let can_clash = families.any(|family| ends_in_digit(context.text(family)));
        Self {
            context,
            counts: FxHashMap::default(),
            taken: can_clash.then(FxHashSet::default),
        }
    }

    /// A stem, and the number to put after it unless that is 0.
    fn next(&mut self, family: Name) -> (Name, u32) {
        let count = self.counts.entry(family).or_default();
        loop {
            let mut stem = family;
            let number = *count;
            *count += 1;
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
