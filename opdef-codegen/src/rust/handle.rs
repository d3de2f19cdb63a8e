//! A typed handle: a plain one that is known to be of some definition, or to implement some interface.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

/// The plain handle inside a typed one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Base {
    Op,
    Type,
    Attr,
}

/// `test` says whether `base` is one, and may use `ir`.
pub(super) fn generate(docs: &TokenStream, name: &Ident, base: Base, test: &TokenStream) -> TokenStream {
    let as_attribute = (base == Base::Type).then(|| conversion(name, Base::Attr, &quote!(handle.0.into())));
    let conversion = conversion(name, base, &quote!(handle.0));
    quote! {
        #docs
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #name(#base);
        #conversion
        #as_attribute
        impl __opdef::Subtype for #name {
            type Base = #base;
            #[inline]
            #[track_caller]
            fn cast(ir: &__opdef::Ir, base: #base) -> __opdef::Option<Self> { #test.then_some(Self(base)) }
        }
    }
}

/// Makes `marker` a sort. `read` goes from `attr` to a `value`, and `make` from `self` back; both may use `context`.
pub(super) fn sort(marker: &Ident, value: &TokenStream, read: &TokenStream, make: &TokenStream) -> TokenStream {
    quote! {
        impl __opdef::sort::Sort for #marker {
            type Value = #value;
            #[inline]
            fn read(context: &__opdef::Context, attr: __opdef::Attr) -> #value { #read }
        }
        impl __opdef::IntoAttr<#marker> for #value {
            #[inline]
            fn into_attr(self, context: &__opdef::Context) -> __opdef::Attr { #make }
            #[inline]
            fn defer(self) -> __opdef::Pending { __opdef::Pending::later::<#marker>(self) }
        }
    }
}

fn conversion(name: &Ident, to: Base, body: &TokenStream) -> TokenStream {
    quote! {
        impl __opdef::From<#name> for #to {
            #[inline]
            fn from(handle: #name) -> Self { #body }
        }
    }
}

impl ToTokens for Base {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::Op => quote!(__opdef::Op),
            Self::Type => quote!(__opdef::Type),
            Self::Attr => quote!(__opdef::Attr),
        });
    }
}
