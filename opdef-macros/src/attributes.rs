//! The Rust attributes on an item, a field or a variant. Each is taken once, and those left over are refused.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Meta};

use crate::mistake::{Mistake, Result};
use crate::text::string;

pub(crate) struct Attributes {
    pub(crate) docs: Vec<String>,
    left: Vec<Marker>,
    /// What would have been accepted.
    asked_for: Vec<&'static str>,
}

/// `#[name]` or `#[name(arguments)]`
pub(crate) struct Marker {
    pub(crate) name: String,
    pub(crate) span: Span,
    pub(crate) arguments: TokenStream,
}

impl Attributes {
    pub(crate) fn new(attributes: &[Attribute]) -> Result<Self> {
        let mut docs = Vec::new();
        let mut left = Vec::new();
        for attribute in attributes {
            let name = name(attribute);
            let span = attribute.path().span();
            match &attribute.meta {
                Meta::Path(_) => left.push(Marker {
                    name,
                    span,
                    arguments: TokenStream::new(),
                }),
                Meta::List(list) => left.push(Marker {
                    name,
                    span,
                    arguments: list.tokens.clone(),
                }),
                Meta::NameValue(pair) if name == "doc" => {
                    docs.push(string(pair.value.to_token_stream()).ok_or_else(|| {
                        Mistake::new(&pair.value, "the docs of a definition must be literal text")
                    })?)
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
            docs,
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
            Some(marker) if !marker.arguments.is_empty() => Err(Mistake::new(
                marker.arguments,
                format!("`#[{name}]` takes no arguments"),
            )),
            marker => Ok(marker),
        }
    }

    /// The name in `#[text("name")]`.
    pub(crate) fn take_text_name(&mut self) -> Result<Option<(String, Span)>> {
        let Some(marker) = self.take(&["text"])? else {
            return Ok(None);
        };
        let name = string(marker.arguments.clone())
            .filter(|name| !name.is_empty() && !name.contains(['`', '\n']));
        let name = name.ok_or_else(|| {
            marker.mistake("this takes a name in quotes, as in `#[text(\"intr.fabs\")]`")
        })?;
        Ok(Some((name, marker.arguments.span())))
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
