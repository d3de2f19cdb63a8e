//! An interface: a handle to whatever implements it, with a getter for each member.

use opdef_dsl::model::{self, DefinitionKind, MemberSort, Sort};
use opdef_dsl::syntax::ast::Arity;
use proc_macro2::TokenStream;
use quote::quote;

use super::handle::{self, Base};
use super::sort::Scope;
use super::{docs, ident, method, number, tables};
use crate::prose::code;

pub(super) fn generate(
    scope: &Scope,
    interface: &model::Interface,
    definition: &TokenStream,
) -> TokenStream {
    if let Some(rust_trait) = &interface.rust_trait {
        return super::bindings::trait_handle(interface, rust_trait, definition);
    }
    let name = ident(&interface.header.rust_name);
    let (base, noun) = match interface.target {
        DefinitionKind::Op => (Base::Op, "An op"),
        DefinitionKind::Type => (Base::Type, "A type"),
        DefinitionKind::Attribute => (Base::Attr, "An attribute"),
    };
    let handle = handle::generate(
        &docs(
            &interface.header.docs,
            format_args!("{noun} that implements {}.", code(&interface.header.name)),
        ),
        &name,
        base,
        &quote!(__opdef::implements(ir, base.into(), #definition)),
    );
    let getters = interface.members.iter().enumerate().map(|(index, member)| {
        let index = number(index);
        let (output, value) = read(
            scope,
            member,
            &quote!(__opdef::member(ir, self.0.into(), #definition, #index)),
        );
        method(
            docs(
                &member.header.docs,
                format_args!("The member {}.", code(&member.header.name)),
            ),
            member.header.rust_name.getter(),
            quote!((self, ir: &__opdef::Ir) -> #output { #value }),
        )
    });
    quote!(#handle impl #name { #(#getters)* })
}

/// The type of a member, and its value. A single one is optional, since its expression may find
/// nothing.
fn read(scope: &Scope, member: &model::Member, found: &TokenStream) -> (TokenStream, TokenStream) {
    let is_list = member.arity == Arity::List;
    let (entry, list) = match &member.sort {
        MemberSort::Attribute(sort) => return read_attribute(scope, sort, is_list, found),
        MemberSort::Value => (quote!(__opdef::Value), quote!(#found.values())),
        MemberSort::Region => (quote!(__opdef::Region), quote!(#found.regions())),
        MemberSort::Block => (quote!(__opdef::Block), quote!(#found.blocks())),
        MemberSort::Op => (quote!(__opdef::Op), quote!(#found.ops())),
    };
    match is_list {
        true => (quote!(__opdef::List<#entry>), list),
        false => (
            quote!(__opdef::Option<#entry>),
            quote!(#list.first().copied()),
        ),
    }
}

fn read_attribute(
    scope: &Scope,
    sort: &Sort,
    is_list: bool,
    found: &TokenStream,
) -> (TokenStream, TokenStream) {
    let rust = scope.field_of(sort, true);
    let sort = tables::inline(&opdef_dsl::lower_sort(sort));
    let sort = quote!({ use __opdef::tables::*; #sort });
    let marker = &rust.sort.marker;
    let value = &rust.sort.value;
    match is_list {
        true => (
            quote!(__opdef::List<#value>),
            quote!(#found.attrs::<#marker>(#sort)),
        ),
        false => (rust.output(), rust.read(&quote!(#found.attr(#sort)))),
    }
}
