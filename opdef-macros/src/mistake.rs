//! Reporting mistakes, so that one mistake gives one message.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

/// A message, with the first and the last token that it underlines.
pub(crate) struct Mistake(pub(crate) (Span, Span), pub(crate) String);

pub(crate) type Result<T = ()> = std::result::Result<T, Mistake>;

impl Mistake {
    pub(crate) fn new(tokens: impl ToTokens, message: impl Into<String>) -> Self {
        let spans = Vec::from_iter(tokens.into_token_stream().into_iter().map(|token| token.span()));
        let [first, last] = [spans.first(), spans.last()].map(|span| span.copied().unwrap_or_else(Span::call_site));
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

/// The messages, and a stand-in for `DIALECT` and each of `types`.
///
/// A stand-in has the type of a failed macro call, about whose uses rustc says nothing more.
pub(crate) fn report(mistakes: &[Mistake], types: &[Ident]) -> TokenStream {
    let Some((first, others)) = mistakes.split_first() else { return TokenStream::new() };
    quote! {
        #[doc(hidden)]
        pub type __Mistake = #first;
        #(#others)*
        pub const DIALECT: __Mistake = ::core::unreachable!();
        #(pub type #types = __Mistake;)*
    }
}
