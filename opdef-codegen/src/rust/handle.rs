//! A typed handle: a plain one that is known to be of some definition, or to implement some
//! interface.

use opdef_dsl::model::DefinitionKind;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

/// The plain handle inside a typed one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Base {
    Op,
    Type,
    Attr,
}

/// The struct and its conversions. `test` says whether `base` is one, and may use `ir`.
pub(super) fn generate(
    docs: &TokenStream,
    name: &Ident,
    base: Base,
    test: &TokenStream,
) -> TokenStream {
    let as_attribute = (base == Base::Type).then(|| {
        quote! {
            impl __opdef::From<#name> for __opdef::Attr {
                #[inline]
                fn from(handle: #name) -> Self { handle.0.into() }
            }
        }
    });
    quote! {
        #docs
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #name(__opdef::#base);
        __opdef::__subtype!(#name: #base, |ir, base| #test);
        #as_attribute
    }
}

/// Makes `marker` a sort. `read` goes from `attr` to a `value`, and `make` from `self` back; both
/// may use `context`.
pub(super) fn sort(
    marker: &Ident,
    value: &TokenStream,
    read: &TokenStream,
    make: &TokenStream,
) -> TokenStream {
    quote!(__opdef::__sort!(#marker -> #value, |context, attr| #read, |self| #make);)
}

impl From<DefinitionKind> for Base {
    fn from(kind: DefinitionKind) -> Self {
        match kind {
            DefinitionKind::Op => Self::Op,
            DefinitionKind::Type => Self::Type,
            DefinitionKind::Attribute => Self::Attr,
        }
    }
}

impl ToTokens for Base {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::Op => quote!(Op),
            Self::Type => quote!(Type),
            Self::Attr => quote!(Attr),
        });
    }
}
