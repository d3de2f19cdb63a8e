//! A struct's field as a field of a definition. Its Rust type gives its kind, arity and sort.

use opdef_dsl::syntax::ast::{Arity, Expr, ExprKind, Field, FieldKind, Header, Name};
use proc_macro2::TokenTree;
use syn::Type;
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use crate::attributes::{Attributes, Marker};
use crate::mistake::{Mistake, Result};
use crate::sorts::{handle_name, is_named, sort_of, split_arity, split_option};
use crate::tokens::{is_punct, is_word};
use crate::translator::Translator;

/// What the struct defines.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Op,
    Parametric,
    Mixin,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Param,
    Attr,
    Derived,
    Operand,
    Result,
    Argument,
    Region,
    Successor,
}

/// Each kind with its marker, and the handle that it holds. A field without a marker is of the
/// first kind that its owner may have and that holds its type.
const KINDS: [(Kind, &str, Option<&str>); 8] = [
    (Kind::Attr, "attr", None),
    (Kind::Param, "param", None),
    (Kind::Derived, "derived", None),
    (Kind::Operand, "operand", Some("Value")),
    (Kind::Result, "result", Some("Value")),
    (Kind::Argument, "argument", Some("Value")),
    (Kind::Region, "region", Some("Region")),
    (Kind::Successor, "successor", Some("Block")),
];

pub(crate) fn field(
    translator: &mut Translator<'_>,
    owner: Owner,
    field: &syn::Field,
) -> Result<Field> {
    let mut attributes = Attributes::new(&field.attrs)?;
    let (kind, marker) = take_kind(&mut attributes, owner, field)?;
    let in_dictionary = kind == Kind::Attr && attributes.take_word("dictionary")?.is_some();
    let default = match kind {
        Kind::Attr | Kind::Param | Kind::Result => attributes.take(&["default"])?,
        _ => None,
    };
    let header = header(translator, &mut attributes, field)?;
    attributes.finish()?;

    let ty = &field.ty;
    let has_default = default.is_some();
    let default = default.map(|default| translator.expression(&default.arguments, &default));
    let mut arguments = marker.arguments.clone();
    let kind = match kind {
        Kind::Param => FieldKind::Param(default),
        Kind::Attr => FieldKind::Attr {
            default,
            in_dictionary,
        },
        Kind::Derived => FieldKind::Derived(translator.expression(&arguments, &marker)),
        Kind::Operand => FieldKind::Operand(take_name_after(translator, "by", &mut arguments)),
        Kind::Result => FieldKind::Result {
            sizes: take_name_after(translator, "by", &mut arguments),
            usual: default,
        },
        Kind::Argument => argument(translator, &mut arguments, &marker)?,
        Kind::Region if arguments.is_empty() => FieldKind::Region(Vec::new()),
        Kind::Region => {
            FieldKind::Region(
                translator.in_attribute(&arguments, &marker, |snippet| snippet.expressions()),
            )
        }
        Kind::Successor if arguments.is_empty() => FieldKind::Successor(None),
        Kind::Successor => FieldKind::Successor(Some(marker.name_argument(translator, "values")?)),
    };
    let (constraint, arity) = match kind {
        FieldKind::Param(_) | FieldKind::Attr { .. } => {
            sort(translator, ty, Some(&marker), has_default)?
        }
        FieldKind::Derived(_) => sort(translator, ty, None, true)?,
        FieldKind::Region(_) | FieldKind::Successor(_) => {
            let any = translator.name("any", marker.span);
            (any.into(), split_arity(ty).0)
        }
        _ => {
            let any =
                |translator: &mut Translator<'_>| Ok(translator.name("any", ty.span()).into());
            let constraint = stated_or(translator, &arguments, &marker, any)?;
            (constraint, split_arity(ty).0)
        }
    };
    Ok(Field {
        header,
        kind,
        constraint,
        arity,
    })
}

pub(crate) fn interface_member(
    translator: &mut Translator<'_>,
    field: &syn::Field,
) -> Result<(Header, Expr, Arity)> {
    let mut attributes = Attributes::new(&field.attrs)?;
    let marker = attributes.take(&["attr"])?;
    let header = header(translator, &mut attributes, field)?;
    attributes.finish()?;
    let (arity, entry) = split_arity(&field.ty);
    let (sort, arity) = match handle_name(entry) {
        Some(handle) => {
            let name = translator.name(&handle.to_lowercase(), entry.span());
            (name.into(), arity)
        }
        None => sort(translator, &field.ty, marker.as_ref(), false)?,
    };
    Ok((header, sort, arity))
}

/// The sort of the Rust type, unless `marker` states one. A lone `bool` is a unit, unless it always
/// `has_value`.
pub(crate) fn sort(
    translator: &mut Translator<'_>,
    ty: &Type,
    marker: Option<&Marker>,
    has_value: bool,
) -> Result<(Expr, Arity)> {
    let (arity, inner) = split_option(ty);
    let implied = |translator: &mut Translator<'_>| {
        if !has_value && is_named(ty, "bool") {
            return Ok(translator.name("unit", ty.span()).into());
        }
        sort_of(translator, inner)
    };
    let sort = match marker {
        Some(marker) => stated_or(translator, &marker.arguments, marker, implied)?,
        None => implied(translator)?,
    };
    Ok((sort, arity))
}

/// The constraint in `tokens`. If they are empty or start with `where`, `implied` supplies its
/// base.
fn stated_or(
    translator: &mut Translator<'_>,
    tokens: &[TokenTree],
    marker: &Marker,
    implied: impl FnOnce(&mut Translator<'_>) -> Result<Expr>,
) -> Result<Expr> {
    match tokens {
        [] => implied(translator),
        [keyword, condition @ ..] if is_word(keyword, "where") => {
            let base = implied(translator)?;
            let start = translator.span(keyword.span());
            let condition = translator.expression(condition, marker);
            Ok(Expr {
                span: start.to(condition.span),
                kind: ExprKind::Where(Box::new(base), Box::new(condition)),
            })
        }
        _ => Ok(translator.expression(tokens, marker)),
    }
}

/// The field's kind with its marker, which is made up if there is none.
fn take_kind(
    attributes: &mut Attributes,
    owner: Owner,
    field: &syn::Field,
) -> Result<(Kind, Marker)> {
    let kinds = Vec::from_iter(KINDS.into_iter().filter(|(kind, ..)| match owner {
        Owner::Op => *kind != Kind::Param,
        Owner::Parametric => *kind == Kind::Param,
        Owner::Mixin => true,
    }));
    let handle = handle_name(split_arity(&field.ty).1);
    let markers = Vec::from_iter(kinds.iter().map(|(_, marker, _)| *marker));
    let Some(marker) = attributes.take(&markers)? else {
        let holder = kinds.iter().find(|(.., held)| *held == handle);
        let (kind, name, _) = holder.unwrap_or(&kinds[0]);
        return Ok((*kind, Marker::word(name, field.ident.span())));
    };
    let marked = kinds.iter().find(|(_, name, _)| *name == marker.name);
    let (kind, name, held) = marked.expect("the marker is one of those asked for");
    if let Some(held) = held.filter(|held| handle != Some(held)) {
        let message =
            format!("a field marked `#[{name}]` is a `{held}`, or an `Option` or a `Vec` of that");
        return Err(Mistake::new(&field.ty, message));
    }
    Ok((*kind, marker))
}

/// Takes `in region` and `per count` out of the arguments.
fn argument(
    translator: &mut Translator<'_>,
    tokens: &mut Vec<TokenTree>,
    marker: &Marker,
) -> Result<FieldKind> {
    let region = take_name_after(translator, "in", tokens).ok_or_else(|| {
        marker.mistake("this needs the name of its region, as in `#[argument(index in body)]`")
    })?;
    let is_keyword = |index: usize, word| {
        is_word(&tokens[index], word) && (index == 0 || !is_punct(&tokens[index - 1], '.'))
    };
    let Some(start) = (0..tokens.len()).find(|&index| is_keyword(index, "per")) else {
        let count = None;
        return Ok(FieldKind::Argument { region, count });
    };
    let end = (start..tokens.len()).find(|&index| is_keyword(index, "where"));
    let end = end.unwrap_or(tokens.len());
    let clause = Vec::from_iter(tokens.drain(start..end));
    let count = Some(translator.expression(&clause[1..], marker));
    Ok(FieldKind::Argument { region, count })
}

/// Takes the last `keyword name` that ends the arguments or comes before another clause.
fn take_name_after(
    translator: &mut Translator<'_>,
    keyword: &str,
    tokens: &mut Vec<TokenTree>,
) -> Option<Name> {
    let starts_clause = |token: &TokenTree| is_word(token, "where") || is_word(token, "per");
    let (start, name) = (0..tokens.len())
        .rev()
        .find_map(|start| match &tokens[start..] {
            [word, TokenTree::Ident(name), rest @ ..]
                if is_word(word, keyword) && rest.first().is_none_or(starts_clause) =>
            {
                Some((start, name.clone()))
            }
            _ => None,
        })?;
    tokens.drain(start..start + 2);
    Some(translator.name(&name.unraw().to_string(), name.span()))
}

fn header(
    translator: &mut Translator<'_>,
    attributes: &mut Attributes,
    field: &syn::Field,
) -> Result<Header> {
    let Some(ident) = &field.ident else {
        return Err(Mistake::new(field, "a field of a definition needs a name"));
    };
    let rust_name = ident.unraw().to_string();
    attributes.take_header(translator, &rust_name, &rust_name, ident.span())
}
