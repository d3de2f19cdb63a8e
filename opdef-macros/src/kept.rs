//! Items that declare something to the dialect, and stay Rust: a trait, and the type of a `value`.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Attribute, Item, Visibility};

use crate::attributes;
use crate::kinds::{self, Kind, MARKERS};

/// Whether a marked item stays in the module.
pub(crate) fn stays(item: &Item) -> bool {
    matches!(
        (Kind::of(item), item),
        (Some(Kind::Value), _) | (Some(Kind::Interface), Item::Trait(_))
    )
}

/// Whether an attribute of such an item is for `#[dialect]`, and not for rustc.
pub(crate) fn is_for_dialect(attribute: &Attribute) -> bool {
    let name = attributes::name(attribute);
    name == "text" || MARKERS.iter().any(|(marker, _)| *marker == name)
}

/// What is left of `item` in the module. One that generated code shows in its signatures is public.
pub(crate) fn rust(item: &Item) -> Option<TokenStream> {
    if !kinds::is_definition(item) {
        return Some(item.to_token_stream());
    }
    let mut item = stays(item).then(|| item.clone())?;
    let (attributes, visibility) = match &mut item {
        Item::Struct(item) => (&mut item.attrs, &mut item.vis),
        Item::Enum(item) => (&mut item.attrs, &mut item.vis),
        Item::Type(item) => (&mut item.attrs, &mut item.vis),
        Item::Trait(item) => (&mut item.attrs, &mut item.vis),
        Item::Use(item) => (&mut item.attrs, &mut item.vis),
        _ => return None,
    };
    attributes.retain(|attribute| !is_for_dialect(attribute));
    *visibility = Visibility::Public(Default::default());
    Some(item.into_token_stream())
}
