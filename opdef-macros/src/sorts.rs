//! The sort of attribute that a field's Rust type stands for.

use heck::ToSnakeCase;
use opdef_dsl::syntax::ast::{Arity, Expr, ExprKind, Sigil};
use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{GenericArgument, PathArguments, Type};

use crate::mistake::{Mistake, Result};
use crate::names::Named;
use crate::translator::Translator;

const BUILTIN_SORTS: [(&str, &str); 12] = [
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

pub(crate) fn sort_of(translator: &mut Translator<'_>, ty: &Type) -> Result<Expr> {
    let token = ty.span();
    if let Some(entry) = argument_of(ty, "Vec").or_else(|| argument_of(ty, "ArrayAttr")) {
        let kind = ExprKind::List(vec![sort_of(translator, entry)?]);
        let span = translator.span(token);
        return Ok(Expr { kind, span });
    }
    if let Some(entry) = argument_of(ty, "DenseArrayAttr") {
        let entry = match is_named(entry, "bool") {
            true => translator.name("i1", entry.span()).into(),
            false => sort_of(translator, entry)?,
        };
        return Ok(instance(
            translator,
            Sigil::None,
            "array",
            Some(entry),
            token,
        ));
    }
    let Some(Named { sigil, path }) = named_by(translator, ty) else {
        let message =
            "no sort of attribute has this Rust type\nhelp: state one, as in `#[attr(index)]`";
        return Err(Mistake::new(ty, message));
    };
    let token = last_name(ty).map_or(token, Ident::span);
    Ok(match sigil {
        Sigil::Attribute => instance(translator, sigil, &path.join("."), None, token),
        Sigil::Type => {
            let ty = instance(translator, sigil, &path.join("."), None, token);
            instance(translator, Sigil::None, "type", Some(ty), token)
        }
        Sigil::None => {
            let mut sort = Expr::from(translator.name(&path[0], token));
            for word in &path[1..] {
                let member = translator.name(word, token);
                sort = Expr {
                    span: sort.span.to(member.span),
                    kind: ExprKind::Member(Box::new(sort), member),
                };
            }
            sort
        }
    })
}

/// What a plain path stands for. The checker refuses a name that turns out not to exist.
fn named_by(translator: &Translator<'_>, ty: &Type) -> Option<Named> {
    let Type::Path(syn::TypePath { path, .. }) = ty else {
        return None;
    };
    if !path.segments.last()?.arguments.is_none() || handle_name(ty).is_some() {
        return None;
    }
    let segments = path.segments.iter();
    let segments = Vec::from_iter(segments.map(|segment| segment.ident.unraw().to_string()));
    if let Some(named) = translator.names.find(&segments) {
        return Some(named.clone());
    }

    let (name, modules) = segments.split_last()?;
    let module = modules.last();
    let word = |word: String| Named {
        sigil: Sigil::None,
        path: vec![word],
    };
    if module.is_none_or(|module| module == "opdef_ir")
        && let Some((_, sort)) = BUILTIN_SORTS.iter().find(|(rust, _)| rust == name)
    {
        return Some(word((*sort).to_owned()));
    }
    for (suffix, sigil) in [("Attr", Sigil::Attribute), ("Type", Sigil::Type)] {
        if let Some(stem) = name.strip_suffix(suffix) {
            let dialect = module.unwrap_or(&translator.names.dialect);
            let path = vec![dialect.clone(), stem.to_snake_case()];
            return Some(Named { sigil, path });
        }
    }
    match name.as_str() {
        "u8" | "u16" | "u32" | "u64" | "u128" => Some(word(name.replace('u', "ui"))),
        "usize" | "isize" | "char" | "str" => None,
        _ => Some(Named {
            sigil: Sigil::None,
            path: module.into_iter().chain([name]).cloned().collect(),
        }),
    }
}

fn instance(
    translator: &mut Translator<'_>,
    sigil: Sigil,
    name: &str,
    argument: Option<Expr>,
    token: Span,
) -> Expr {
    let name = translator.name(name, token);
    Expr {
        span: name.span,
        kind: ExprKind::Instance {
            sigil,
            name,
            arguments: Vec::from_iter(argument.map(|argument| (None, argument))),
        },
    }
}

/// `Vec<Value>` gives a list, and `Value`.
pub(crate) fn split_arity(ty: &Type) -> (Arity, &Type) {
    let Some(entry) = argument_of(ty, "Vec") else {
        return split_option(ty);
    };
    match argument_of(entry, "Vec") {
        Some(inner) => (Arity::Nested, inner),
        None => (Arity::List, entry),
    }
}

pub(crate) fn split_option(ty: &Type) -> (Arity, &Type) {
    argument_of(ty, "Option").map_or((Arity::One, ty), |inner| (Arity::Optional, inner))
}

pub(crate) fn handle_name(ty: &Type) -> Option<&'static str> {
    let handles = ["Value", "Region", "Block", "Op"];
    handles.into_iter().find(|handle| is_named(ty, handle))
}

pub(crate) fn is_named(ty: &Type, name: &str) -> bool {
    last_name(ty).is_some_and(|last| last == name)
}

fn last_name(ty: &Type) -> Option<&Ident> {
    last_segment(ty).map(|segment| &segment.ident)
}

/// The `T` of `wrapper<T>`.
fn argument_of<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let segment = last_segment(ty).filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else {
        return None;
    };
    match arguments.args.first()? {
        GenericArgument::Type(argument) => Some(argument),
        _ => None,
    }
}

fn last_segment(ty: &Type) -> Option<&syn::PathSegment> {
    match ty {
        Type::Path(path) => path.path.segments.last(),
        _ => None,
    }
}
