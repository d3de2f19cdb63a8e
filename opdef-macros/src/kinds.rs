//! Which Rust items are definitions, and what they are called.

use heck::ToSnakeCase;
use opdef_dsl::naming;
use opdef_dsl::syntax::ast::Sigil;
use proc_macro2::Ident;
use syn::{Attribute, Item, UseTree};

use crate::attributes::{self, Attributes};
use crate::names::Names;

/// What a marker on an item stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Op,
    Type,
    Attribute,
    Annotation,
    Mixin,
    Interface,
    Enum,
    Flags,
    Value,
    Variants,
}

pub(crate) const MARKERS: [(&str, Kind); 10] = [
    ("op", Kind::Op),
    ("ty", Kind::Type),
    ("attribute", Kind::Attribute),
    ("annotation", Kind::Annotation),
    ("mixin", Kind::Mixin),
    ("interface", Kind::Interface),
    ("enumeration", Kind::Enum),
    ("flags", Kind::Flags),
    ("value", Kind::Value),
    ("variants", Kind::Variants),
];

impl Kind {
    pub(crate) fn of(item: &Item) -> Option<Self> {
        let mut names = attributes_of(item).iter().map(attributes::name);
        let (_, kind) = names.find_map(|name| MARKERS.iter().find(|(it, _)| *it == name))?;
        Some(*kind)
    }

    /// What ends the name of its Rust type.
    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Op => "Op",
            Self::Type => "Type",
            Self::Attribute => "Attr",
            Self::Annotation => "Annotation",
            Self::Mixin | Self::Interface | Self::Enum | Self::Flags => "",
            Self::Value | Self::Variants => "",
        }
    }

    /// The text name of an item that states none.
    pub(crate) fn text_name(self, ident: &Ident) -> String {
        let name = ident.to_string();
        match self.suffix() {
            "" => name,
            suffix => name.strip_suffix(suffix).unwrap_or(&name).to_snake_case(),
        }
    }
}

/// Whether the item is a definition, and not Rust to be kept.
pub(crate) fn is_definition(item: &Item) -> bool {
    matches!(item, Item::Macro(call) if call.mac.path.is_ident("definitions"))
        || Kind::of(item).is_some()
}

/// The attributes of an item on which a marker may have been put.
pub(crate) fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Struct(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// The name that an item declares in its module.
pub(crate) fn ident_of(item: &Item) -> Option<&Ident> {
    Some(match item {
        Item::Struct(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Type(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Const(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Mod(item) => &item.ident,
        Item::Union(item) => &item.ident,
        Item::Use(item) => return only_import(&item.tree),
        _ => return None,
    })
}

fn only_import(tree: &UseTree) -> Option<&Ident> {
    match tree {
        UseTree::Path(path) => only_import(&path.tree),
        UseTree::Name(name) => Some(&name.ident),
        UseTree::Rename(rename) => Some(&rename.rename),
        UseTree::Glob(_) | UseTree::Group(_) => None,
    }
}

/// The name that a definition has in the language.
pub(crate) fn declared_name(item: &Item) -> Option<String> {
    let implied = Kind::of(item)?.text_name(ident_of(item)?);
    Some(stated_name(attributes_of(item)).unwrap_or(implied))
}

/// Makes the Rust names of a definition and of its cases known.
pub(crate) fn declare(names: &mut Names, item: &Item) {
    let (Some(kind), Some(ident), Some(name)) =
        (Kind::of(item), ident_of(item), declared_name(item))
    else {
        return;
    };
    let full_name = vec![names.dialect.clone(), name.clone()];
    let (sigil, path) = match kind {
        Kind::Annotation | Kind::Variants => return,
        Kind::Op => (Sigil::None, full_name),
        Kind::Type => (Sigil::Type, full_name),
        Kind::Attribute => (Sigil::Attribute, full_name),
        Kind::Mixin | Kind::Interface | Kind::Enum | Kind::Flags | Kind::Value => {
            (Sigil::None, vec![name.clone()])
        }
    };
    names.add(ident.to_string(), sigil, path);
    let (Item::Enum(item), Kind::Enum | Kind::Flags) = (item, kind) else {
        return;
    };
    for variant in &item.variants {
        let written = variant.ident.to_string();
        let case = stated_name(&variant.attrs).unwrap_or_else(|| written.to_snake_case());
        // A flag is declared as a variant, and generated as a constant.
        for spelling in [naming::flag_name(&written), written] {
            let path = vec![name.clone(), case.clone()];
            names.add(format!("{ident}::{spelling}"), Sigil::None, path);
        }
    }
}

/// A mistake in the attributes is reported when the item is translated.
fn stated_name(attributes: &[Attribute]) -> Option<String> {
    let (name, _) = Attributes::new(attributes).ok()?.take_text_name().ok()??;
    Some(name)
}
