//! A type or an attribute: its handle, the ways to make one, and the getters of its parameters.

use opdef_dsl::{model, naming};
use opdef_tables::{AttrField, Sort};
use proc_macro2::TokenStream;
use quote::quote;

use super::attributes::describe;
use super::builder::{Builder, is_required};
use super::handle::{self, Base};
use super::sort::{RustField, Scope};
use super::{docs, ident, method, number};
use crate::prose::{block, code, with_errors};

pub(super) fn generate(
    scope: &Scope,
    item: &model::Parametric,
    base: Base,
    definition: &TokenStream,
) -> TokenStream {
    let name = ident(&item.rust_name);
    let (noun, test, def, make) = match base {
        Base::Type => (
            "type `!",
            quote!(is_type),
            quote!(type_def),
            quote!(dialect_type),
        ),
        _ => (
            "attribute `#",
            quote!(is_attr),
            quote!(attr_def),
            quote!(dialect_attr),
        ),
    };
    let syntax = item
        .syntax
        .as_ref()
        .map(|syntax| format!(" Its syntax:\n\n{}", block(syntax)));
    let docs = docs(
        &item.docs,
        format_args!(
            "The {noun}{}`.{}",
            item.tables.name,
            syntax.unwrap_or_default()
        ),
    );
    let handle = handle::generate(
        &docs,
        &name,
        base,
        &quote!(__opdef::#test(ir, base, #definition)),
    );
    let sort = (base == Base::Attr).then(|| sort(scope, item, definition));
    let def = quote!(__opdef::#def(ir.context(), #definition)?);
    let make = |params: &[TokenStream]| quote!(ir.#make(#def, &[#(#params),*]).map(#name));

    let identified = item
        .tables
        .identified
        .then(|| identified(scope, item, &def));
    let is_always_named = item.tables.identified && !item.tables.params[0].optional;
    let new = (!is_always_named).then(|| new(scope, item, make));
    let has_choices = naming::has_builder(item.tables.params);
    let (start, builder) = (has_choices && !is_always_named)
        .then(|| builder(scope, item, make))
        .unzip();
    let getters = (0..item.params.len()).map(|index| getter(scope, item, base, index));
    quote! {
        #handle
        #sort
        impl #name { #new #start #identified #(#getters)* }
        #builder
    }
}

/// An attribute that wraps an enum is read and written as that enum.
fn sort(scope: &Scope, item: &model::Parametric, definition: &TokenStream) -> TokenStream {
    let (read, make) = match item.tables.wrapped_enum() {
        Some(_) => (
            quote!(__opdef::read_wrapped_enum(context, attr)),
            quote!(__opdef::make_wrapped_enum(context, #definition, self)),
        ),
        None => (quote!(Self(attr)), quote!(self.0)),
    };
    handle::sort(
        &ident(&item.rust_name),
        &scope.sort(Sort::Attribute(item.tables.name)).value,
        &read,
        &make,
    )
}

fn new(
    scope: &Scope,
    item: &model::Parametric,
    make: impl Fn(&[TokenStream]) -> TokenStream,
) -> TokenStream {
    let mut arguments = Vec::new();
    let values = params(item).map(|(tables, field)| match is_required(tables) {
        true => argument(&mut arguments, &scope.field(tables), field),
        false => quote!(__opdef::None),
    });
    let made = make(&Vec::from_iter(values));
    method(
        docs(
            "",
            with_errors(
                "Makes one from its required parameters.",
                "they break its rules",
            ),
        ),
        "new",
        quote!((ir: &__opdef::Ir, #(#arguments),*) -> __opdef::Result<Self> { #made }),
    )
}

fn builder(
    scope: &Scope,
    item: &model::Parametric,
    make: impl Fn(&[TokenStream]) -> TokenStream,
) -> (TokenStream, TokenStream) {
    let name = ident(&item.rust_name);
    let mut builder = Builder::new(&item.rust_name);
    let values = params(item).enumerate().map(|(index, (tables, field))| {
        match item.tables.identified && index == 0 {
            true => quote!(__opdef::None),
            false => builder.attribute(scope, tables, field),
        }
    });
    let made = make(&Vec::from_iter(values));
    builder.finish(&method(
        docs(
            "",
            with_errors("Makes it.", "the parameters break its rules"),
        ),
        "build",
        quote!((self, ir: &__opdef::Ir) -> __opdef::Result<#name> { #made }),
    ))
}

/// `declare` and `define`.
fn identified(scope: &Scope, item: &model::Parametric, def: &TokenStream) -> TokenStream {
    let mut arguments = Vec::new();
    let body = params(item).skip(1).map(|(tables, field)| {
        argument(
            &mut arguments,
            &scope.field_of(tables.sort, !is_required(tables)),
            field,
        )
    });
    let body = Vec::from_iter(body);
    let methods = [
        method(
            docs("", "The type with this name, which may have no body yet."),
            "declare",
            quote!((ir: &__opdef::Ir, name: impl __opdef::IntoAttr<__opdef::Name>) -> __opdef::Result<Self> {
                ir.dialect_type(#def, &[__opdef::make::<__opdef::Name>(ir, name)]).map(Self)
            }),
        ),
        method(
            docs(
                "",
                with_errors(
                    "Gives a declared type its body.",
                    "it has another in this `Ir`",
                ),
            ),
            "define",
            quote!((self, ir: &mut __opdef::Ir, #(#arguments),*) -> __opdef::Result<()> {
                ir.define_type(self.0, &[#(#body),*])
            }),
        ),
    ];
    quote!(#(#methods)*)
}

fn getter(scope: &Scope, item: &model::Parametric, base: Base, index: usize) -> TokenStream {
    let tables = &item.tables.params[index];
    let field = &item.params[index];
    let at = number(index);
    let in_body = item.tables.identified && index > 0;
    let rust = if in_body {
        scope.field_of(tables.sort, true)
    } else {
        scope.field(tables)
    };
    let value = match base {
        Base::Type => rust.read(&quote!(__opdef::type_param(ir, self.0, #at))),
        _ if item.tables.wrapped_enum().is_some() => {
            quote!(__opdef::read_wrapped_enum(ir.context(), self.0))
        }
        _ => rust.read(&quote!(__opdef::attr_param(ir, self.0, #at))),
    };
    let note = if in_body {
        format!(" A type that has no body has no {}.", code(tables.name))
    } else {
        String::new()
    };
    let output = rust.output();
    method(
        docs(&field.docs, describe("parameter", tables, field) + &note),
        field.rust_name.getter(),
        quote!((self, ir: &__opdef::Ir) -> #output { #value }),
    )
}

/// Adds an argument of a function that also takes `ir`, and gives it as an `Option<Attr>`.
pub(super) fn argument(
    arguments: &mut Vec<TokenStream>,
    rust: &RustField,
    field: &model::Field,
) -> TokenStream {
    let name = field.rust_name.getter();
    let name = ident(if name == "ir" { "ir_" } else { &name });
    let input = rust.input();
    arguments.push(quote!(#name: #input));
    rust.make(&quote!(#name))
}

fn params(item: &model::Parametric) -> impl Iterator<Item = (&AttrField, &model::Field)> {
    item.tables.params.iter().zip(&item.params)
}
