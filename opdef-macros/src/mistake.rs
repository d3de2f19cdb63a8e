//! A mistake, as a call of `compile_error!` that underlines its tokens.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote_spanned};

/// A message, with the first and the last token that it underlines.
pub(crate) struct Mistake(pub(crate) (Span, Span), pub(crate) String);

pub(crate) type Result<T = ()> = std::result::Result<T, Mistake>;

impl Mistake {
    pub(crate) fn new(tokens: impl ToTokens, message: impl Into<String>) -> Self {
        let spans = Vec::from_iter(
            tokens
                .into_token_stream()
                .into_iter()
                .map(|token| token.span()),
        );
        let [first, last] =
            [spans.first(), spans.last()].map(|span| span.copied().unwrap_or_else(Span::call_site));
        Self((first, last), message.into())
    }
}

impl From<syn::Error> for Mistake {
    fn from(error: syn::Error) -> Self {
        Self((error.span(), error.span()), error.to_string())
    }
}

impl ToTokens for Mistake {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self((first, last), message) = self;
        tokens.extend(quote_spanned!(*first=> ::core::compile_error!));
        tokens.extend(quote_spanned!(*last=> { #message }));
    }
}
