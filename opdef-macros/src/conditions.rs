//! `#[cfg]` and `#[cfg_attr]` on definitions, their fields and their cases.
//!
//! A macro cannot evaluate a predicate. So it expands to two calls of itself, one under the
//! predicate and one under its negation, until the compiler has decided them all.

use proc_macro2::TokenStream;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Attribute, Fields, Item, Meta, Token};

use crate::kinds;
use crate::tokens::is_punct;

/// What the compiler has said so far.
#[derive(Default)]
pub(crate) struct Conditions {
    /// The text of each predicate, and whether it holds.
    pub(crate) decided: Vec<(String, bool)>,
}

/// A predicate that must be decided before the module can be read.
pub(crate) struct Undecided(pub(crate) TokenStream);

type Result<T> = std::result::Result<T, Undecided>;

impl Conditions {
    /// Removes the definitions and parts that are configured out. Other items are left to the
    /// compiler.
    pub(crate) fn apply(&self, items: Vec<Item>) -> Result<Vec<Item>> {
        let mut kept = Vec::new();
        for mut item in items {
            if !kinds::is_definition(&item) || self.apply_to_item(&mut item)? {
                kept.push(item);
            }
        }
        Ok(kept)
    }

    /// Gives whether the item stays.
    fn apply_to_item(&self, item: &mut Item) -> Result<bool> {
        match item {
            Item::Struct(item) => {
                if !self.apply_to_attributes(&mut item.attrs)? {
                    return Ok(false);
                }
                match &mut item.fields {
                    Fields::Named(fields) => self.retain(&mut fields.named, |it| &mut it.attrs)?,
                    Fields::Unnamed(fields) => {
                        self.retain(&mut fields.unnamed, |it| &mut it.attrs)?
                    }
                    Fields::Unit => {}
                }
            }
            Item::Enum(item) => {
                if !self.apply_to_attributes(&mut item.attrs)? {
                    return Ok(false);
                }
                self.retain(&mut item.variants, |it| &mut it.attrs)?;
            }
            Item::Macro(item) => return self.apply_to_attributes(&mut item.attrs),
            _ => {}
        }
        Ok(true)
    }

    fn retain<T>(
        &self,
        parts: &mut Punctuated<T, Token![,]>,
        attributes: impl Fn(&mut T) -> &mut Vec<Attribute>,
    ) -> Result<()> {
        for mut part in std::mem::take(parts) {
            if self.apply_to_attributes(attributes(&mut part))? {
                parts.push(part);
            }
        }
        Ok(())
    }

    /// Gives whether what has these attributes stays. One that is malformed is left, to be refused.
    fn apply_to_attributes(&self, attributes: &mut Vec<Attribute>) -> Result<bool> {
        // The next one is last.
        let mut waiting = Vec::from_iter(attributes.drain(..).rev());
        while let Some(attribute) = waiting.pop() {
            if let Meta::List(list) = &attribute.meta
                && list.path.is_ident("cfg")
            {
                if !self.holds(list.tokens.clone())? {
                    return Ok(false);
                }
            } else if let Some((predicate, added)) = split_cfg_attr(&attribute) {
                if self.holds(predicate)? {
                    waiting.extend(added.into_iter().rev());
                }
            } else {
                attributes.push(attribute);
            }
        }
        Ok(true)
    }

    fn holds(&self, predicate: TokenStream) -> Result<bool> {
        let text = predicate.to_string();
        let decision = self.decided.iter().find(|(decided, _)| *decided == text);
        decision
            .map(|(_, holds)| *holds)
            .ok_or(Undecided(predicate))
    }
}

/// The predicate of a `#[cfg_attr]`, and the attributes that it adds.
fn split_cfg_attr(attribute: &Attribute) -> Option<(TokenStream, Vec<Attribute>)> {
    let list = attribute.meta.require_list().ok()?;
    if !list.path.is_ident("cfg_attr") {
        return None;
    }
    let mut tokens = list.tokens.clone().into_iter();
    let predicate = tokens.by_ref().take_while(|token| !is_punct(token, ','));
    let predicate = predicate.collect();
    let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
    let metas = parser.parse2(tokens.collect()).ok()?.into_iter();
    let added = metas.map(|meta| syn::parse_quote!(#[#meta]));
    Some((predicate, added.collect()))
}
