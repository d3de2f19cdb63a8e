//! Questions about a run of Rust tokens.

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};

pub(crate) fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

pub(crate) fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

/// Whether `tokens` start with an operator of two characters, such as `::`.
pub(crate) fn starts_with_pair(tokens: &[TokenTree], [first, second]: [char; 2]) -> bool {
    matches!(tokens, [TokenTree::Punct(punct), next, ..]
        if punct.as_char() == first && punct.spacing() == Spacing::Joint && is_punct(next, second))
}

/// A Rust path without generic arguments.
pub(crate) struct RustPath<'a> {
    /// Whether it starts with `::`.
    pub(crate) is_global: bool,
    /// At least one.
    pub(crate) segments: Vec<&'a Ident>,
    /// The number of its tokens.
    pub(crate) length: usize,
}

impl<'a> RustPath<'a> {
    pub(crate) fn at_start_of(tokens: &'a [TokenTree]) -> Option<Self> {
        let is_global = starts_with_pair(tokens, [':', ':']);
        let mut next = if is_global { 2 } else { 0 };
        let mut segments = Vec::new();
        let mut length = 0;
        while let Some(TokenTree::Ident(segment)) = tokens.get(next) {
            segments.push(segment);
            length = next + 1;
            if !starts_with_pair(&tokens[length..], [':', ':']) {
                break;
            }
            next = length + 2;
        }
        (length > 0).then_some(Self {
            is_global,
            segments,
            length,
        })
    }
}

/// The value of a string literal.
pub(crate) fn string(tokens: TokenStream) -> Option<String> {
    let literal = syn::parse2::<syn::LitStr>(tokens).ok()?;
    Some(literal.value())
}
