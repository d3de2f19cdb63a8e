//! A struct's field as a field of a definition. Its Rust type gives its kind, its suffix and its sort.

use std::collections::HashMap;

use heck::ToSnakeCase;
use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{GenericArgument, PathArguments, Type};

use crate::attributes::{Attributes, Marker};
use crate::mistake::{Mistake, Result};
use crate::text::Text;

/// The names that Rust types stand for.
pub(crate) struct Names {
    pub(crate) dialect: String,
    /// The text name of each definition in the module, by its Rust name.
    pub(crate) own: HashMap<String, String>,
}

/// What the struct defines.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Op,
    Parametric,
    Mixin,
}

pub(crate) fn field(text: &mut Text, names: &Names, owner: Owner, field: &syn::Field) -> Result {
    let mut attributes = Attributes::new(&field.attrs)?;
    let (suffix, entry) = split_suffix(&field.ty);
    let marker = attributes.take(match owner {
        Owner::Op => &KINDS[1..],
        Owner::Parametric => &KINDS[..1],
        Owner::Mixin => &KINDS,
    })?;
    let Marker {
        name: kind,
        span,
        arguments,
    } = marker.unwrap_or_else(|| {
        let name = match handle_name(entry).filter(|_| owner != Owner::Parametric) {
            Some(handle) => HANDLES
                .iter()
                .find(|it| it.1 == handle)
                .map_or("attr", |it| it.0),
            None if owner == Owner::Parametric => "param",
            None => "attr",
        };
        Marker {
            name: name.to_owned(),
            span: field.ident.span(),
            arguments: TokenStream::new(),
        }
    });
    let handle = HANDLES.iter().find(|it| it.0 == kind).map(|it| it.1);
    if let Some(handle) = handle.filter(|&handle| handle_name(entry) != Some(handle)) {
        let message = format!(
            "a field marked `#[{kind}]` is a `{handle}`, or an `Option` or a `Vec` of that"
        );
        return Err(Mistake::new(&field.ty, message));
    }
    let dictionary = if kind == "attr" {
        attributes.take_word("dictionary")?
    } else {
        None
    };
    let has_default = matches!(&*kind, "attr" | "param" | "result");
    let default = if has_default {
        attributes.take(&["default"])?
    } else {
        None
    };
    text.docs(&attributes.docs, span);
    if let Some(marker) = dictionary {
        text.push("dictionary", marker.span);
    }
    header(text.push(&kind, span), &mut attributes, field)?;
    attributes.finish()?;

    let type_span = field.ty.span();
    match &*kind {
        "region" | "successor" => {
            text.push(suffix, type_span);
            if !arguments.is_empty() {
                let (open, close) = if kind == "region" {
                    (": ", "")
                } else {
                    ("(", ")")
                };
                text.push(open, span).tokens(arguments).push(close, span);
            }
        }
        "derived" => {
            sort(
                text.push(": ", span),
                names,
                &field.ty,
                TokenStream::new(),
                true,
            )?;
            text.push(" = ", span).tokens(arguments);
        }
        "attr" | "param" => sort(
            text.push(": ", span),
            names,
            &field.ty,
            arguments,
            default.is_some(),
        )?,
        _ => {
            let (constraint, rest) = split_constraint(arguments);
            text.push(
                if constraint.is_empty() { ": any" } else { ": " },
                type_span,
            );
            text.tokens(constraint)
                .push(suffix, type_span)
                .push(" ", span)
                .tokens(rest);
        }
    }
    if let Some(default) = default {
        text.push(" = ", default.span).tokens(default.arguments);
    }
    text.push(";\n", span);
    Ok(())
}

/// A member of an interface.
pub(crate) fn member(text: &mut Text, names: &Names, field: &syn::Field) -> Result {
    let mut attributes = Attributes::new(&field.attrs)?;
    let span = field.ty.span();
    let stated = attributes
        .take(&["attr"])?
        .map(|marker| marker.arguments)
        .unwrap_or_default();
    header(text.docs(&attributes.docs, span), &mut attributes, field)?;
    attributes.finish()?;
    let (suffix, entry) = split_suffix(&field.ty);
    match handle_name(entry) {
        Some(handle) => _ = text.push(format!(": {}{suffix}", handle.to_lowercase()), span),
        None => sort(text.push(": ", span), names, &field.ty, stated, false)?,
    }
    text.push(";\n", span);
    Ok(())
}

/// The sort of the Rust type, unless one is `stated`. A lone `bool` is a unit, unless it always `has_value`.
pub(crate) fn sort(
    text: &mut Text,
    names: &Names,
    ty: &Type,
    stated: TokenStream,
    has_value: bool,
) -> Result {
    let (stated, rest) = split_constraint(stated);
    let optional = argument_of(ty, "Option");
    match stated.is_empty() {
        true if !has_value && last_name(ty).is_some_and(|name| name == "bool") => {
            text.push("unit", ty.span())
        }
        true => text.push(
            sort_of(names, optional.unwrap_or(ty))?,
            optional.unwrap_or(ty).span(),
        ),
        false => text.tokens(stated),
    };
    text.push(if optional.is_some() { "? " } else { " " }, ty.span())
        .tokens(rest);
    Ok(())
}

const KINDS: [&str; 8] = [
    "param",
    "attr",
    "derived",
    "operand",
    "result",
    "argument",
    "region",
    "successor",
];

/// The kinds of field that hold a handle. The first for a handle is what it means without a marker.
const HANDLES: [(&str, &str); 5] = [
    ("operand", "Value"),
    ("result", "Value"),
    ("argument", "Value"),
    ("region", "Region"),
    ("successor", "Block"),
];

const SORTS: [(&str, &str); 12] = [
    ("String", "string"),
    ("Name", "string"),
    ("Type", "type"),
    ("Attr", "any"),
    ("Location", "location"),
    ("IntegerAttr", "integer"),
    ("FloatAttr", "float"),
    ("SymbolPathAttr", "symbol_path"),
    ("DictionaryAttr", "dictionary"),
    ("ElementsAttr", "elements"),
    ("AffineMapAttr", "affine_map"),
    ("DistinctAttr", "distinct"),
];

fn header(text: &mut Text, attributes: &mut Attributes, field: &syn::Field) -> Result {
    let ident = field
        .ident
        .as_ref()
        .ok_or_else(|| Mistake::new(field, "a field of a definition needs a name"))?;
    if let Some((name, span)) = attributes.take_text_name()? {
        text.name(&name, span).push("as", span);
    }
    text.name(&ident.unraw().to_string(), ident.span());
    Ok(())
}

fn sort_of(names: &Names, ty: &Type) -> Result<String> {
    if let Some(entry) = argument_of(ty, "Vec").or_else(|| argument_of(ty, "ArrayAttr")) {
        return Ok(format!("[{}]", sort_of(names, entry)?));
    } else if let Some(entry) = argument_of(ty, "DenseArrayAttr") {
        return Ok(format!(
            "array<{}>",
            sort_of(names, entry)?.replace("bool", "i1")
        ));
    }
    let refusal = || {
        Mistake::new(
            ty,
            "no sort of attribute has this Rust type\nhelp: state one, as in `#[attr(index)]`",
        )
    };
    let Type::Path(path) = ty else {
        return Err(refusal());
    };
    let mut segments = path.path.segments.iter().rev();
    let last = segments
        .next()
        .filter(|last| last.arguments.is_none() && handle_name(ty).is_none())
        .ok_or_else(refusal)?;
    let name = last.ident.to_string();
    let module = segments
        .next()
        .map(|module| module.ident.unraw().to_string());
    let full_name = |suffix: &str| {
        let own = names.own.get(&name).filter(|_| module.is_none()).cloned();
        let stem = name.strip_suffix(suffix)?;
        Some(format!(
            "{}.{}",
            module.as_ref().unwrap_or(&names.dialect),
            own.unwrap_or_else(|| stem.to_snake_case())
        ))
    };
    let is_builtin =
        module.as_deref() == Some("opdef_ir") || module.is_none() && !names.own.contains_key(&name);
    Ok(
        match (
            &*name,
            SORTS.iter().find(|sort| is_builtin && sort.0 == name),
        ) {
            (_, Some((_, sort))) => (*sort).to_owned(),
            ("u8" | "u16" | "u32" | "u64" | "u128", _) => name.replace('u', "ui"),
            ("usize" | "isize" | "char" | "str", _) => return Err(refusal()),
            _ => (full_name("Attr").map(|name| format!("#{name}")))
                .or_else(|| full_name("Type").map(|name| format!("type<!{name}>")))
                .unwrap_or_else(|| match &module {
                    Some(module) => format!("{module}.{name}"),
                    None => names.own.get(&name).unwrap_or(&name).clone(),
                }),
        },
    )
}

/// `Vec<Value>` gives `*` and `Value`.
fn split_suffix(ty: &Type) -> (&'static str, &Type) {
    let list = argument_of(ty, "Vec");
    let nested = list
        .and_then(|list| argument_of(list, "Vec"))
        .map(|entry| ("**", entry));
    let optional = argument_of(ty, "Option").map(|entry| ("?", entry));
    nested
        .or(list.map(|entry| ("*", entry)))
        .or(optional)
        .unwrap_or(("", ty))
}

/// What comes before the suffix, and what starts with `where`, `by` or `in` and so comes after it.
fn split_constraint(tokens: TokenStream) -> (Vec<TokenTree>, Vec<TokenTree>) {
    let mut tokens = Vec::from_iter(tokens);
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        let token = token.to_string();
        depth += i32::from(token == "<") - i32::from(token == ">");
        depth <= 0 && matches!(&*token, "where" | "by" | "in")
    });
    let rest = tokens.split_off(end.unwrap_or(tokens.len()));
    (tokens, rest)
}

fn handle_name(ty: &Type) -> Option<&'static str> {
    let name = last_name(ty)?;
    ["Value", "Region", "Block", "Op"]
        .into_iter()
        .find(|handle| name == handle)
}

fn last_name(ty: &Type) -> Option<&proc_macro2::Ident> {
    last_segment(ty).map(|segment| &segment.ident)
}

/// The `T` of `wrapper<T>`.
fn argument_of<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let segment = last_segment(ty).filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else {
        return None;
    };
    if let GenericArgument::Type(argument) = arguments.args.first()? {
        Some(argument)
    } else {
        None
    }
}

fn last_segment(ty: &Type) -> Option<&syn::PathSegment> {
    if let Type::Path(path) = ty {
        path.path.segments.last()
    } else {
        None
    }
}
