//! An enum, or a set of flags.

use opdef_dsl::model;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::{docs, handle, ident, number};
use crate::prose::code;

pub(super) fn generate(item: &model::Enum, index: usize) -> TokenStream {
    let name = ident(&item.header.rust_name);
    let index = number(index);
    let width = item.width;
    let cases = Vec::from_iter(item.cases.iter().map(|case| ident(&case.header.rust_name)));
    let Shape {
        declaration,
        value,
        from_value,
    } = match item.separator {
        None => plain(item, &name, &cases),
        Some(_) => flags(item, &name, &cases),
    };
    let read = quote!(__opdef::read_enum(context, attr));
    let make = quote!(__opdef::make_enum(context, self));
    let sort = handle::sort(&name, &quote!(#name), &read, &make);
    quote! {
        #declaration
        #sort
        impl __opdef::Enumeration for #name {
            const CASES: &'static [Self] = &[#(#name::#cases),*];
            const WIDTH: u32 = #width;
            #[inline]
            fn value(self) -> i64 { #value }
            #[inline]
            fn from_value(value: i64) -> __opdef::Option<Self> { #from_value }
        }
        impl __opdef::fmt::Display for #name {
            #[inline]
            fn fmt(&self, f: &mut __opdef::fmt::Formatter<'_>) -> __opdef::fmt::Result {
                __opdef::show_enum(&__tables::TABLES.enums[#index], __opdef::Enumeration::value(*self), f)
            }
        }
        impl __opdef::FromStr for #name {
            type Err = __opdef::Error;
            #[inline]
            fn from_str(text: &str) -> __opdef::Result<Self> {
                __opdef::parse_enum(&__tables::TABLES.enums[#index], text)
            }
        }
    }
}

/// What differs between an enum and flags.
struct Shape {
    declaration: TokenStream,
    value: TokenStream,
    from_value: TokenStream,
}

fn plain(item: &model::Enum, name: &Ident, cases: &[Ident]) -> Shape {
    let docs = docs(
        &item.header.docs,
        format_args!("The enum `{}`.", item.header.name),
    );
    let case_docs = case_docs(item);
    let numbers = item.cases.iter().map(|case| case.value);
    let holds_all = |width: &u32| {
        numbers
            .clone()
            .all(|value| value << (64 - width) >> (64 - width) == value)
    };
    let storage = ident(format!(
        "i{}",
        [8, 16, 32].into_iter().find(holds_all).unwrap_or(64)
    ));
    let representation = (!cases.is_empty()).then(|| quote!(#[repr(#storage)]));
    let open = (!item.closed).then(|| quote!(#[non_exhaustive]));
    let values = Vec::from_iter(numbers.map(Literal::i64_unsuffixed));
    Shape {
        declaration: quote! {
            #docs
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #representation
            #open
            pub enum #name { #(#case_docs #cases = #values),* }
        },
        value: quote!(self as i64),
        from_value: quote!(__opdef::Some(match value { #(#values => #name::#cases,)* _ => return __opdef::None })),
    }
}

fn flags(item: &model::Enum, name: &Ident, cases: &[Ident]) -> Shape {
    let docs = docs(
        &item.header.docs,
        format_args!("A set of the flags `{}`.", item.header.name),
    );
    let bits = item.cases.iter().map(|case| item.bits(case.value));
    let case_docs = case_docs(item);
    let all = bits.clone().fold(0, |all, bits| all | bits);
    Shape {
        declaration: quote! {
            #docs
            #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
            pub struct #name(u64);
            impl #name { #(#case_docs pub const #cases: Self = Self(#bits);)* }
            __opdef::__flag_operations!(#name, #all);
        },
        value: quote!(self.0 as i64),
        from_value: quote!(Self::from_bits(value as u64)),
    }
}

fn case_docs(item: &model::Enum) -> impl Iterator<Item = TokenStream> {
    item.cases
        .iter()
        .map(|case| docs(&case.header.docs, code(&case.header.name)))
}
