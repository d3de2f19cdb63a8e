//! A struct or an enum of the module as an item of the definition language.

use heck::ToSnakeCase;
use opdef_dsl::naming;
use opdef_dsl::syntax::ast::{self, Arity, DefinitionKind, Header, Member};
use proc_macro2::{Ident, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Fields, GenericParam, Item, ItemEnum, ItemStruct, ItemTrait};

use crate::attributes::{Attributes, Marker};
use crate::derives;
use crate::fields::{self, Owner};
use crate::kept;
use crate::kinds::{self, Kind, MARKERS};
use crate::mistake::{Mistake, Result};
use crate::snippet::TypeWords;
use crate::tokens::is_word;
use crate::translator::Translator;

/// `#[word(rest)]` on a struct is the member `word rest;`.
const MEMBERS: &[&str] = &[
    "traits",
    "effects",
    "require",
    "expect",
    "verify",
    "means",
    "poison",
    "undefined",
    "let",
    "name",
    "alias",
    "implements",
    "syntax",
    "clause",
];

/// Those that an annotation may have.
const RULES: &[&str] = &["require", "expect", "verify", "let"];

/// The items that a definition stands for. One with a mistake becomes an error item.
pub(crate) fn translate(translator: &mut Translator<'_>, item: &Item) -> Vec<ast::Item> {
    if let Item::Macro(call) = item {
        translator.type_words = TypeWords::None;
        let tokens = Vec::from_iter(call.mac.tokens.clone());
        let end = call.mac.delimiter.span().close();
        return translator.snippet(&tokens, end, |snippet| snippet.items());
    }
    translator.type_words = TypeWords::Except(Vec::new());
    let translated = marked_item(translator, item).unwrap_or_else(|mistake| {
        translator.report(mistake);
        // The checker knows a name with dots by its words.
        let name = kinds::declared_name(item).unwrap_or_default();
        let words = name.split('.').chain([name.as_str()]);
        ast::Item::Error(words.map(str::to_owned).collect())
    });
    vec![translated]
}

fn marked_item(translator: &mut Translator<'_>, item: &Item) -> Result<ast::Item> {
    let kind = Kind::of(item).expect("a definition has a marker");
    let mut written = kinds::attributes_of(item).to_vec();
    if kept::stays(item) {
        written.retain(|it| kept::is_for_dialect(it) || it.path().is_ident("doc"));
    }
    let mut attributes = Attributes::new(&written)?;
    let marker = attributes.take(&MARKERS.map(|(marker, _)| marker))?;
    let marker = marker.expect("the kind came from a marker");
    for derive in attributes.take_all(&["derive"]) {
        let name = kinds::ident_of(item).map(Ident::to_string);
        derives::check(&derive, kind, &name.unwrap_or_default())?;
    }
    attributes.forget_accepted();
    let is_enum = matches!(kind, Kind::Enum | Kind::Flags | Kind::Variants);
    let mut declaration = Declaration {
        kind,
        marker,
        attributes,
    };
    let translated = match item {
        _ if kind == Kind::Value => rust_value(translator, &mut declaration, item)?,
        Item::Trait(item) if kind == Kind::Interface => {
            rust_trait(translator, &mut declaration, item)?
        }
        Item::Enum(item) if kind == Kind::Variants => variants(translator, &mut declaration, item)?,
        Item::Enum(item) if is_enum => enumeration(translator, &mut declaration, item)?,
        Item::Struct(item) if !is_enum => structure(translator, &mut declaration, item)?,
        _ => {
            let marker = &declaration.marker;
            let wanted = if is_enum { "an enum" } else { "a struct" };
            return Err(marker.mistake(format!("`#[{}]` belongs on {wanted}", marker.name)));
        }
    };
    declaration.attributes.finish()?;
    Ok(translated)
}

/// An item's marker, and its other attributes.
struct Declaration {
    kind: Kind,
    marker: Marker,
    attributes: Attributes,
}

impl Declaration {
    fn header(&mut self, translator: &mut Translator<'_>, ident: &Ident) -> Result<Header> {
        let written = ident.to_string();
        let suffix = self.kind.suffix();
        let stem = written.strip_suffix(suffix);
        let Some(stem) = stem.filter(|stem| stem.starts_with(char::is_uppercase)) else {
            let wanted = naming::variant_name(written.trim_end_matches(suffix)) + suffix;
            let message = format!(
                "this is also the name of the generated type\nhelp: name it like `{wanted}`"
            );
            return Err(Mistake::new(ident, message));
        };
        let text_name = self.kind.text_name(ident);
        self.attributes
            .take_header(translator, &text_name, stem, ident.span())
    }

    fn has_word(&mut self, word: &'static str) -> Result<bool> {
        Ok(self.attributes.take_word(word)?.is_some())
    }

    /// The members that the attributes with these names stand for, in order.
    fn members(&mut self, translator: &mut Translator<'_>, names: &[&'static str]) -> Vec<Member> {
        let mut members = Vec::new();
        for marker in self.attributes.take_all(names) {
            let mut tokens = vec![TokenTree::from(Ident::new(&marker.name, marker.span))];
            tokens.extend(marker.arguments.iter().cloned());
            members.extend(translator.in_attribute(&tokens, &marker, |snippet| snippet.member()));
        }
        members
    }
}

fn structure(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    item: &ItemStruct,
) -> Result<ast::Item> {
    let header = declaration.header(translator, &item.ident)?;
    if declaration.kind != Kind::Mixin && !item.generics.params.is_empty() {
        return Err(Mistake::new(&item.generics, "only a mixin has parameters"));
    }
    let (kind, owner) = match declaration.kind {
        Kind::Interface => return interface(translator, declaration, header, item),
        Kind::Annotation => return annotation(translator, declaration, header, item),
        Kind::Mixin => return mixin(translator, declaration, header, item),
        Kind::Op => (DefinitionKind::Op, Owner::Op),
        Kind::Type => (DefinitionKind::Type, Owner::Parametric),
        Kind::Attribute => (DefinitionKind::Attribute, Owner::Parametric),
        Kind::Enum | Kind::Flags | Kind::Variants => unreachable!("a struct is no enum"),
        Kind::Value => unreachable!("the struct of a value is plain Rust"),
    };
    Ok(ast::Item::Definition(ast::Definition {
        kind,
        header,
        members: body(translator, declaration, owner, item)?,
    }))
}

fn mixin(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    header: Header,
    item: &ItemStruct,
) -> Result<ast::Item> {
    let mut parameters = Vec::new();
    for parameter in &item.generics.params {
        let name = match parameter {
            GenericParam::Type(name) if name.bounds.is_empty() && name.default.is_none() => {
                &name.ident
            }
            _ => {
                return Err(Mistake::new(
                    parameter,
                    "a mixin's parameter is only a name",
                ));
            }
        };
        parameters.push(translator.name(&name.unraw().to_string(), name.span()));
    }
    let names = parameters.iter().map(|name| name.text.clone());
    translator.type_words = TypeWords::Except(names.collect());
    Ok(ast::Item::Mixin(ast::Mixin {
        header,
        parameters,
        members: body(translator, declaration, Owner::Mixin, item)?,
    }))
}

/// The mixins, then the fields, then the other members.
fn body(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    owner: Owner,
    item: &ItemStruct,
) -> Result<Vec<Member>> {
    let marker = &declaration.marker;
    if !marker.arguments.is_empty() {
        return Err(marker.mistake_in_arguments(format!(
            "`#[{}]` takes no arguments\nhelp: `#[text(\"name\")]` states the name",
            marker.name
        )));
    }
    let mut members = declaration.members(translator, &["with"]);
    for field in &item.fields {
        let field = fields::field(translator, owner, field)?;
        members.push(Member::Field(Box::new(field)));
    }
    members.extend(declaration.members(translator, MEMBERS));
    Ok(members)
}

fn interface(
    translator: &mut Translator<'_>,
    declaration: &Declaration,
    header: Header,
    item: &ItemStruct,
) -> Result<ast::Item> {
    let target = definition_kind(&declaration.marker, &declaration.marker.arguments)?;
    let members = item.fields.iter();
    let members = members.map(|field| fields::interface_member(translator, field));
    Ok(ast::Item::Interface(ast::Interface {
        header,
        target,
        members: members.collect::<Result<_>>()?,
    }))
}

fn rust_trait(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    item: &ItemTrait,
) -> Result<ast::Item> {
    if !item.generics.params.is_empty() {
        return Err(Mistake::new(
            &item.generics,
            "an interface has no parameters",
        ));
    }
    Ok(ast::Item::Trait(ast::Interface {
        header: declaration.header(translator, &item.ident)?,
        target: definition_kind(&declaration.marker, &declaration.marker.arguments)?,
        members: Vec::new(),
    }))
}

fn rust_value(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    item: &Item,
) -> Result<ast::Item> {
    let marker = &declaration.marker;
    let is_type = matches!(
        item,
        Item::Struct(_) | Item::Enum(_) | Item::Type(_) | Item::Use(_)
    );
    let Some(ident) = kinds::ident_of(item).filter(|_| is_type) else {
        let message =
            "`#[value]` belongs on a struct, an enum, a type alias or the `use` of one type";
        return Err(marker.mistake(message));
    };
    if !marker.arguments.is_empty() {
        return Err(marker.mistake_in_arguments("`#[value]` takes no arguments"));
    }
    Ok(ast::Item::Value(declaration.header(translator, ident)?))
}

/// `#[variants(op)]` or `#[variants(op in arith)]`
fn variants(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    item: &ItemEnum,
) -> Result<ast::Item> {
    if !item.variants.is_empty() || !item.generics.params.is_empty() {
        let message = "the variants are generated, so write this enum as a name and `{}`";
        return Err(Mistake::new(&item.ident, message));
    }
    let (kind, dialect) = match &declaration.marker.arguments[..] {
        [kind @ .., word, TokenTree::Ident(dialect)] if is_word(word, "in") => {
            let dialect = translator.name(&dialect.unraw().to_string(), dialect.span());
            (kind, Some(dialect))
        }
        kind => (kind, None),
    };
    Ok(ast::Item::Variants(ast::Variants {
        kind: definition_kind(&declaration.marker, kind)?,
        dialect,
        header: declaration.header(translator, &item.ident)?,
        closed: declaration.has_word("closed")?,
    }))
}

/// `tokens` are from the arguments of `marker`.
fn definition_kind(marker: &Marker, tokens: &[TokenTree]) -> Result<DefinitionKind> {
    match tokens {
        [word] if is_word(word, "op") => Ok(DefinitionKind::Op),
        [word] if is_word(word, "type") => Ok(DefinitionKind::Type),
        [word] if is_word(word, "attribute") => Ok(DefinitionKind::Attribute),
        [] => Err(marker.needs_argument("op")),
        _ => Err(marker.mistake_in_arguments("expected `op`, `type` or `attribute`")),
    }
}

fn annotation(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    header: Header,
    item: &ItemStruct,
) -> Result<ast::Item> {
    let marker = &declaration.marker;
    let sort = match (&item.fields, &Vec::from_iter(&item.fields)[..]) {
        (Fields::Unit, _) => translator.name("unit", marker.span).into(),
        (Fields::Unnamed(_), [field]) => {
            let mut attributes = Attributes::new(&field.attrs)?;
            let stated = attributes.take(&["attr"])?;
            attributes.finish()?;
            let (sort, arity) = fields::sort(translator, &field.ty, stated.as_ref(), true)?;
            if arity != Arity::One {
                let message = "an annotation may always be absent, so its field is no `Option`";
                return Err(Mistake::new(&field.ty, message));
            }
            sort
        }
        _ => {
            let message = "an annotation has one field without a name, or none";
            return Err(Mistake::new(&item.fields, message));
        }
    };
    if marker.arguments.is_empty() {
        return Err(marker.needs_argument("on builtin.module"));
    }
    let (place, subject) =
        translator.in_attribute(&marker.arguments, marker, |snippet| snippet.subject());
    Ok(ast::Item::Annotation(Box::new(ast::Annotation {
        header,
        lenient: declaration.has_word("lenient")?,
        unprefixed: declaration.has_word("unprefixed")?,
        sort,
        place,
        subject,
        members: declaration.members(translator, RULES),
    })))
}

fn enumeration(
    translator: &mut Translator<'_>,
    declaration: &mut Declaration,
    item: &ItemEnum,
) -> Result<ast::Item> {
    let header = declaration.header(translator, &item.ident)?;
    let flags = declaration.kind == Kind::Flags;
    let closed = !flags && declaration.has_word("closed")?;
    let storage = declaration.marker.name_argument(translator, "i32")?;
    let mut separator = None;
    if flags && let Some(marker) = declaration.attributes.take(&["separator"])? {
        let text = marker.string_argument();
        let text = text.ok_or_else(|| marker.needs_argument("\",\""))?;
        separator = Some((text, translator.span(marker.arguments[0].span())));
    }
    let cases = item
        .variants
        .iter()
        .map(|variant| case(translator, variant));
    Ok(ast::Item::Enum(ast::Enum {
        header,
        flags,
        closed,
        storage,
        separator,
        cases: cases.collect::<Result<_>>()?,
    }))
}

fn case(
    translator: &mut Translator<'_>,
    variant: &syn::Variant,
) -> Result<(Header, Option<ast::Expr>)> {
    if !variant.fields.is_empty() {
        let message = "a case has no fields\nhelp: for data, use an `#[attribute]` struct";
        return Err(Mistake::new(&variant.fields, message));
    }
    let mut attributes = Attributes::new(&variant.attrs)?;
    let written = variant.ident.to_string();
    let token = variant.ident.span();
    let mut header =
        attributes.take_header(translator, &written.to_snake_case(), &written, token)?;
    // The variant keeps its spelling, even if that is also its text name.
    header.rust_name = Some(translator.name(&written, token));
    attributes.finish()?;
    let value = variant.discriminant.as_ref().map(|(_, value)| {
        let tokens = Vec::from_iter(value.to_token_stream());
        translator.snippet(&tokens, token, |snippet| snippet.expression())
    });
    Ok((header, value))
}
