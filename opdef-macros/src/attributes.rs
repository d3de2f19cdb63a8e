//! The Rust attributes on an item, a field or a variant. Each is taken once, and those left over
//! are refused.

use opdef_dsl::syntax::ast::{Header, Name};
use proc_macro2::{Delimiter, Span, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Meta};

use crate::mistake::{Mistake, Result};
use crate::tokens::string;
use crate::translator::Translator;

/// Generated code gives no warnings, so these have nothing to do. `expect` is a rule of the
/// language.
const LINT_LEVELS: [&str; 4] = ["allow", "warn", "deny", "forbid"];

/// The tools whose attributes mean nothing to the compiler.
const TOOLS: [&str; 2] = ["rustfmt::", "clippy::"];

pub(crate) struct Attributes {
    docs: String,
    left: Vec<Marker>,
    /// What would have been accepted.
    asked_for: Vec<&'static str>,
}

/// `#[name]` or `#[name(arguments)]`
pub(crate) struct Marker {
    pub(crate) name: String,
    pub(crate) span: Span,
    pub(crate) arguments: Vec<TokenTree>,
    /// The closing parenthesis, or else the name.
    pub(crate) end: Span,
}

impl Attributes {
    pub(crate) fn new(attributes: &[Attribute]) -> Result<Self> {
        let mut left = Vec::new();
        for attribute in attributes {
            let name = name(attribute);
            if LINT_LEVELS.contains(&name.as_str()) || TOOLS.iter().any(|it| name.starts_with(it)) {
                continue;
            }
            let span = attribute.path().span();
            match &attribute.meta {
                Meta::Path(_) => left.push(Marker::word(&name, span)),
                Meta::List(list) => left.push(Marker {
                    name,
                    span,
                    arguments: Vec::from_iter(list.tokens.clone()),
                    end: list.delimiter.span().close(),
                }),
                Meta::NameValue(pair) if name == "doc" => {
                    if doc_text(attribute).is_none() {
                        let message = "the docs of a definition must be literal text";
                        return Err(Mistake::new(&pair.value, message));
                    }
                }
                Meta::NameValue(pair) => {
                    return Err(Mistake::new(
                        pair,
                        format!("write this as `#[{name}(...)]`"),
                    ));
                }
            }
        }
        Ok(Self {
            docs: docs(attributes),
            left,
            asked_for: Vec::new(),
        })
    }

    /// All that have one of these names, in order.
    pub(crate) fn take_all(&mut self, names: &[&'static str]) -> Vec<Marker> {
        self.asked_for.extend(names);
        self.left
            .extract_if(.., |marker| names.contains(&marker.name.as_str()))
            .collect()
    }

    /// The one that has one of these names.
    pub(crate) fn take(&mut self, names: &[&'static str]) -> Result<Option<Marker>> {
        let mut found = self.take_all(names).into_iter();
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Err(second.mistake(format!(
                "`#[{}]` cannot follow `#[{}]`",
                second.name, first.name
            ))),
            (first, _) => Ok(first),
        }
    }

    /// One that has no arguments.
    pub(crate) fn take_word(&mut self, name: &'static str) -> Result<Option<Marker>> {
        match self.take(&[name])? {
            Some(marker) if !marker.arguments.is_empty() => {
                Err(marker.mistake_in_arguments(format!("`#[{name}]` takes no arguments")))
            }
            marker => Ok(marker),
        }
    }

    /// The name in `#[text("name")]`.
    pub(crate) fn take_text_name(&mut self) -> Result<Option<(String, Span)>> {
        let Some(marker) = self.take(&["text"])? else {
            return Ok(None);
        };
        let name = marker
            .string_argument()
            .filter(|name| !name.is_empty() && !name.contains(['`', '\n', '\r']));
        let name = name.ok_or_else(|| {
            marker.mistake("this takes a name in quotes, as in `#[text(\"intr.fabs\")]`")
        })?;
        Ok(Some((name, marker.arguments[0].span())))
    }

    /// The start of a declaration whose Rust name is at `token`. `#[text]` overrides `text_name`.
    pub(crate) fn take_header(
        &mut self,
        translator: &mut Translator<'_>,
        text_name: &str,
        rust_name: &str,
        token: Span,
    ) -> Result<Header> {
        let name = match self.take_text_name()? {
            Some((stated, token)) => translator.name(&stated, token),
            None => translator.name(text_name, token),
        };
        let rust_name = (name.text != rust_name).then(|| translator.name(rust_name, token));
        Ok(Header {
            docs: self.docs.clone(),
            name,
            rust_name,
        })
    }

    /// Leaves what has been asked for so far out of the help that [`Self::finish`] gives.
    pub(crate) fn forget_accepted(&mut self) {
        self.asked_for.clear();
    }

    pub(crate) fn finish(self) -> Result {
        let Some(marker) = self.left.first() else {
            return Ok(());
        };
        let accepted =
            Vec::from_iter(self.asked_for.iter().map(|name| format!("`{name}`"))).join(", ");
        Err(marker.mistake(format!(
            "`#[{}]` has no meaning here\nhelp: expected one of {accepted}",
            marker.name
        )))
    }
}

impl Marker {
    /// One without arguments.
    pub(crate) fn word(name: &str, span: Span) -> Self {
        Self {
            name: name.to_owned(),
            span,
            arguments: Vec::new(),
            end: span,
        }
    }

    pub(crate) fn string_argument(&self) -> Option<String> {
        string(self.arguments.iter().cloned().collect())
    }

    /// The one name between the parentheses.
    pub(crate) fn name_argument(
        &self,
        translator: &mut Translator<'_>,
        example: &str,
    ) -> Result<Name> {
        match &Vec::from_iter(self.arguments.iter().flat_map(without_invisible_group))[..] {
            [TokenTree::Ident(name)] => Ok(translator.name(&name.unraw().to_string(), name.span())),
            _ => Err(self.needs_argument(example)),
        }
    }

    pub(crate) fn needs_argument(&self, example: &str) -> Mistake {
        let name = &self.name;
        if self.arguments.is_empty() {
            self.mistake(format!(
                "this needs an argument, as in `#[{name}({example})]`"
            ))
        } else {
            self.mistake_in_arguments(format!("expected an argument as in `#[{name}({example})]`"))
        }
    }

    pub(crate) fn mistake_in_arguments(&self, message: impl Into<String>) -> Mistake {
        let arguments = &self.arguments;
        Mistake::new(quote!(#(#arguments)*), message)
    }

    pub(crate) fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake((self.span, self.span), message.into())
    }
}

pub(crate) fn name(attribute: &Attribute) -> String {
    Vec::from_iter(
        attribute
            .path()
            .segments
            .iter()
            .map(|segment| segment.ident.unraw().to_string()),
    )
    .join("::")
}

/// The lines of the doc comments, without their markers.
pub(crate) fn docs(attributes: &[Attribute]) -> String {
    let comments = Vec::from_iter(attributes.iter().filter_map(doc_text));
    let lines = comments.iter().flat_map(|comment| comment.split('\n'));
    let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end());
    Vec::from_iter(lines).join("\n")
}

fn doc_text(attribute: &Attribute) -> Option<String> {
    match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => string(pair.value.to_token_stream()),
        _ => None,
    }
}

/// `macro_rules!` wraps what it substitutes for a `$ty` in a group without delimiters.
fn without_invisible_group(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            Vec::from_iter(group.stream())
        }
        _ => vec![token.clone()],
    }
}
