//! An enum, or a set of flags.

use opdef_dsl::model;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::{docs, ident, number};
use crate::prose::code;

pub(super) fn generate(item: &model::Enum, index: usize) -> TokenStream {
    let name = ident(&item.header.rust_name);
    let index = number(index);
    let width = number(item.width as usize);
    let cases = Vec::from_iter(item.cases.iter().map(|case| ident(&case.header.rust_name)));
    let arguments = quote!(#name, __tables::TABLES.enums[#index], #width);
    if item.separator.is_some() {
        let declaration = flags(item, &name, &cases);
        return quote!(#declaration __opdef::__enumeration!(flags #arguments, [#(#cases),*]););
    }
    let declaration = plain(item, &name, &cases);
    let values = item
        .cases
        .iter()
        .map(|case| Literal::i64_unsuffixed(case.value));
    quote!(#declaration __opdef::__enumeration!(enum #arguments, [#(#cases = #values),*]);)
}

fn plain(item: &model::Enum, name: &Ident, cases: &[Ident]) -> TokenStream {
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
    quote! {
        #docs
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #representation
        #open
        pub enum #name { #(#case_docs #cases = #values),* }
    }
}

fn flags(item: &model::Enum, name: &Ident, cases: &[Ident]) -> TokenStream {
    let docs = docs(
        &item.header.docs,
        format_args!("A set of the flags `{}`.", item.header.name),
    );
    let bits = item.cases.iter().map(|case| item.bits(case.value));
    let case_docs = case_docs(item);
    let all = bits.clone().fold(0, |all, bits| all | bits);
    quote! {
        #docs
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct #name(u64);
        impl #name { #(#case_docs pub const #cases: Self = Self(#bits);)* }
        __opdef::__flag_operations!(#name, #all);
    }
}

fn case_docs(item: &model::Enum) -> impl Iterator<Item = TokenStream> {
    item.cases
        .iter()
        .map(|case| docs(&case.header.docs, code(&case.header.name)))
}
