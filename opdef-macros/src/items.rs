//! A struct or an enum of the module as an item of the definition language.

use heck::ToSnakeCase;
use proc_macro2::Ident;
use quote::ToTokens;
use syn::{Attribute, Fields, Item, ItemEnum, ItemStruct};

use crate::attributes::{self, Attributes, Marker};
use crate::fields::{self, Names, Owner};
use crate::mistake::{Mistake, Result};
use crate::text::Text;

/// Whether the item is a definition, and not Rust to be kept.
pub(crate) fn is_definition(item: &Item) -> bool {
    matches!(item, Item::Macro(call) if call.mac.path.is_ident("definitions"))
        || kind(item).is_some()
}

/// The Rust type that stands for the item, with its text name.
pub(crate) fn declared_name(item: &Item) -> Option<(&Ident, String)> {
    let (ident, attributes) = parts(item)?;
    let stated = Attributes::new(attributes).and_then(|mut attributes| attributes.take_text_name());
    let kind = kind(item)?;
    Some((
        ident?,
        stated
            .ok()
            .flatten()
            .map_or_else(|| kind.text_name(ident), |name| name.0),
    ))
}

pub(crate) fn write(text: &mut Text, names: &Names, item: &Item) -> Result {
    let (Some(kind), Some((ident, attributes))) = (kind(item), parts(item)) else {
        if let Item::Macro(call) = item {
            text.tokens(call.mac.tokens.clone());
        }
        return Ok(());
    };
    let mut attributes = Attributes::new(attributes)?;
    let marker = attributes
        .take(&KINDS.map(|kind| kind.marker))?
        .expect("the kind came from a marker");
    attributes.forget_accepted();
    let is_enum = matches!(kind.marker, "enumeration" | "flags");
    let (Some(ident), true) = (ident, is_enum == matches!(item, Item::Enum(_))) else {
        let wanted = if is_enum { "an enum" } else { "a struct" };
        return Err(marker.mistake(format!("`#[{}]` belongs on {wanted}", marker.name)));
    };
    text.docs(&attributes.docs, marker.span);
    for &modifier in kind.modifiers {
        if let Some(word) = attributes.take_word(modifier)? {
            text.push(modifier, word.span);
        }
    }
    header(
        text.push(kind.keyword, marker.span),
        kind,
        ident,
        &mut attributes,
    )?;
    match item {
        Item::Enum(item) => enumeration(text, item, &marker, &mut attributes)?,
        Item::Struct(item) => structure(text, names, item, &marker, &mut attributes)?,
        _ => {}
    }
    attributes.finish()
}

/// What a marker on an item stands for.
#[derive(Clone, Copy)]
struct Kind {
    marker: &'static str,
    keyword: &'static str,
    /// What ends the name of its Rust type.
    suffix: &'static str,
    /// The words that may come before the keyword, in order.
    modifiers: &'static [&'static str],
}

const KINDS: [Kind; 8] = [
    Kind {
        marker: "op",
        keyword: "op",
        suffix: "Op",
        modifiers: &[],
    },
    Kind {
        marker: "ty",
        keyword: "type",
        suffix: "Type",
        modifiers: &[],
    },
    Kind {
        marker: "attribute",
        keyword: "attribute",
        suffix: "Attr",
        modifiers: &[],
    },
    Kind {
        marker: "annotation",
        keyword: "annotation",
        suffix: "Annotation",
        modifiers: &["lenient", "unprefixed"],
    },
    Kind {
        marker: "mixin",
        keyword: "mixin",
        suffix: "",
        modifiers: &[],
    },
    Kind {
        marker: "interface",
        keyword: "interface",
        suffix: "",
        modifiers: &[],
    },
    Kind {
        marker: "enumeration",
        keyword: "enum",
        suffix: "",
        modifiers: &["closed"],
    },
    Kind {
        marker: "flags",
        keyword: "flags",
        suffix: "",
        modifiers: &[],
    },
];

/// `#[word(rest)]` on a struct is the member `word rest;`.
const MEMBERS: [&str; 10] = [
    "traits",
    "effects",
    "require",
    "expect",
    "verify",
    "let",
    "name",
    "alias",
    "implements",
    "syntax",
];

impl Kind {
    fn text_name(self, ident: Option<&Ident>) -> String {
        let name = ident.map(Ident::to_string).unwrap_or_default();
        if self.suffix.is_empty() {
            name
        } else {
            name.strip_suffix(self.suffix)
                .unwrap_or(&name)
                .to_snake_case()
        }
    }
}

fn kind(item: &Item) -> Option<Kind> {
    let mut names = parts(item)?.1.iter().map(attributes::name);
    names.find_map(|name| KINDS.into_iter().find(|kind| kind.marker == name))
}

/// The item's attributes, and its name if it is of a kind that may be a definition.
fn parts(item: &Item) -> Option<(Option<&Ident>, &[Attribute])> {
    Some(match item {
        Item::Struct(item) => (Some(&item.ident), &item.attrs),
        Item::Enum(item) => (Some(&item.ident), &item.attrs),
        Item::Fn(item) => (None, &item.attrs),
        Item::Type(item) => (None, &item.attrs),
        Item::Trait(item) => (None, &item.attrs),
        _ => return None,
    })
}

fn header(text: &mut Text, kind: Kind, ident: &Ident, attributes: &mut Attributes) -> Result {
    let written = ident.to_string();
    let suffix = kind.suffix;
    let Some(stem) = written
        .strip_suffix(suffix)
        .filter(|stem| stem.starts_with(char::is_uppercase))
    else {
        let wanted = opdef_dsl::naming::variant_name(written.trim_end_matches(suffix)) + suffix;
        let message =
            format!("this is also the name of the generated type\nhelp: name it like `{wanted}`");
        return Err(Mistake::new(ident, message));
    };
    let (name, span) = attributes
        .take_text_name()?
        .unwrap_or_else(|| (kind.text_name(Some(ident)), ident.span()));
    text.name(&name, span);
    if name != stem {
        text.push("as", span).name(stem, ident.span());
    }
    Ok(())
}

fn structure(
    text: &mut Text,
    names: &Names,
    item: &ItemStruct,
    marker: &Marker,
    attributes: &mut Attributes,
) -> Result {
    let span = marker.span;
    if !item.generics.params.is_empty() {
        if marker.name != "mixin" {
            return Err(Mistake::new(&item.generics, "only a mixin has parameters"));
        }
        text.push("(", span)
            .tokens(item.generics.params.to_token_stream())
            .push(")", span);
    }
    let owner = match &*marker.name {
        "interface" => {
            text.push("for", span)
                .tokens(required_arguments(marker, "op")?)
                .push("{\n", span);
            item.fields
                .iter()
                .try_for_each(|field| fields::member(text, names, field))?;
            text.push("}\n", span);
            return Ok(());
        }
        "annotation" => return annotation(text, names, item, marker, attributes),
        "op" => Owner::Op,
        "mixin" => Owner::Mixin,
        _ => Owner::Parametric,
    };
    if !marker.arguments.is_empty() {
        let message = format!(
            "`#[{}]` takes no arguments\nhelp: `#[text(\"name\")]` states the name",
            marker.name
        );
        return Err(Mistake::new(&marker.arguments, message));
    }
    text.push("{\n", span);
    members(text, attributes.take_all(&["with"]));
    item.fields
        .iter()
        .try_for_each(|field| fields::field(text, names, owner, field))?;
    members(
        text,
        attributes.take_all(&[&MEMBERS[..], &["clause"]].concat()),
    );
    text.push("}\n", span);
    Ok(())
}

fn annotation(
    text: &mut Text,
    names: &Names,
    item: &ItemStruct,
    marker: &Marker,
    attributes: &mut Attributes,
) -> Result {
    let span = marker.span;
    text.push(": ", span);
    match (&item.fields, &Vec::from_iter(&item.fields)[..]) {
        (Fields::Unit, _) => _ = text.push("unit", span),
        (Fields::Unnamed(_), [field]) => {
            let mut attributes = Attributes::new(&field.attrs)?;
            let stated = attributes
                .take(&["attr"])?
                .map(|marker| marker.arguments)
                .unwrap_or_default();
            attributes.finish()?;
            fields::sort(text, names, &field.ty, stated, true)?;
        }
        _ => {
            return Err(Mistake::new(
                &item.fields,
                "an annotation has one field without a name, or none",
            ));
        }
    }
    text.push(" ", span)
        .tokens(required_arguments(marker, "on builtin.module")?)
        .push("{\n", span);
    members(
        text,
        attributes.take_all(&["require", "expect", "verify", "let"]),
    );
    text.push("}\n", span);
    Ok(())
}

fn members(text: &mut Text, markers: Vec<Marker>) {
    for Marker {
        name,
        span,
        arguments,
    } in markers
    {
        let last = arguments.clone().into_iter().last();
        let is_closed = last
            .as_ref()
            .is_some_and(|last| last.to_string().starts_with('{'));
        text.push(name + " ", span).tokens(arguments);
        text.push(
            if is_closed { "\n" } else { ";\n" },
            last.map_or(span, |last| last.span()),
        );
    }
}

fn enumeration(
    text: &mut Text,
    item: &ItemEnum,
    marker: &Marker,
    attributes: &mut Attributes,
) -> Result {
    let span = marker.span;
    text.push(": ", span)
        .tokens(required_arguments(marker, "i32")?);
    if marker.name == "flags"
        && let Some(separator) = attributes.take(&["separator"])?
    {
        text.push("separator", separator.span)
            .tokens(separator.arguments);
    }
    text.push("{\n", span);
    for variant in &item.variants {
        if !variant.fields.is_empty() {
            return Err(Mistake::new(
                &variant.fields,
                "a case has no fields\nhelp: for data, use an `#[attribute]` struct",
            ));
        }
        let mut attributes = Attributes::new(&variant.attrs)?;
        let written = variant.ident.to_string();
        let span = variant.ident.span();
        let (name, name_span) = attributes
            .take_text_name()?
            .unwrap_or_else(|| (written.to_snake_case(), span));
        text.docs(&attributes.docs, span)
            .name(&name, name_span)
            .push("as", span)
            .name(&written, span);
        attributes.finish()?;
        if let Some((_, value)) = &variant.discriminant {
            text.push(" = ", span).tokens(value.to_token_stream());
        }
        text.push(",\n", span);
    }
    text.push("}\n", span);
    Ok(())
}

fn required_arguments(marker: &Marker, example: &str) -> Result<proc_macro2::TokenStream> {
    match marker.arguments.is_empty() {
        true => Err(marker.mistake(format!(
            "this needs an argument, as in `#[{}({example})]`",
            marker.name
        ))),
        false => Ok(marker.arguments.clone()),
    }
}
