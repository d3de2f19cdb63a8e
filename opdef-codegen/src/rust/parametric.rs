//! A type or an attribute: its handle, the ways to make one, and the getters of its parameters.

use opdef_dsl::model::{self, AttrField, Sort};
use proc_macro2::TokenStream;
use quote::quote;

use super::attributes::describe;
use super::builder::Builder;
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
    let name = ident(&item.header.rust_name);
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
        .text
        .as_ref()
        .map(|syntax| format!(" Its syntax:\n\n{}", block(syntax)));
    let docs = docs(
        &item.header.docs,
        format_args!(
            "The {noun}{}`.{}",
            item.header.name,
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

    let identified = item.identified.then(|| identified(scope, item, &def));
    let is_always_named = item.identified && !item.params[0].optional;
    let rust_value = item.rust_value.as_ref().map(|value| {
        let value = ident(value);
        quote!(__opdef::__rust_value!(#name, super::#value, #definition);)
    });
    let new = (!is_always_named && rust_value.is_none()).then(|| new(scope, item, make));

    let builder = (item.has_builder() && !is_always_named).then(|| builder(scope, item, make));
    let getters = (0..item.params.len()).map(|index| getter(scope, item, base, index));
    quote! {
        #handle
        #sort
        #rust_value
        impl #name { #new #identified #(#getters)* }
        #builder
    }
}

/// An attribute that wraps an enum is read and written as that enum.
fn sort(scope: &Scope, item: &model::Parametric, definition: &TokenStream) -> TokenStream {
    let (read, make) = match item.wrapped_enum() {
        Some(_) => (
            quote!(__opdef::read_wrapped_enum(context, attr)),
            quote!(__opdef::make_wrapped_enum(context, #definition, self)),
        ),
        None => (quote!(Self(attr)), quote!(self.0)),
    };
    handle::sort(
        &ident(&item.header.rust_name),
        &scope.sort(&Sort::Attribute(item.header.name.clone())).value,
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
    let values = item.params.iter().map(|field| match field.is_required() {
        true => argument(&mut arguments, &scope.field(field), field),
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
) -> TokenStream {
    let name = ident(&item.header.rust_name);
    let mut builder = Builder::new(&item.header.rust_name);
    let values =
        item.params
            .iter()
            .enumerate()
            .map(|(index, field)| match item.identified && index == 0 {
                true => quote!(__opdef::None),
                false => builder.parameter(scope, field),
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
    let body = item.params.iter().skip(1).map(|field| {
        argument(
            &mut arguments,
            &scope.field_of(&field.sort, !field.is_required()),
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
    let field = &item.params[index];
    let at = number(index);
    let in_body = item.identified && index > 0;
    let rust = if in_body {
        scope.field_of(&field.sort, true)
    } else {
        scope.field(field)
    };
    let value = match base {
        Base::Type => rust.read(&quote!(__opdef::type_param(ir, self.0, #at))),
        _ if item.wrapped_enum().is_some() => {
            quote!(__opdef::read_wrapped_enum(ir.context(), self.0))
        }
        _ => rust.read(&quote!(__opdef::attr_param(ir, self.0, #at))),
    };
    let note = if in_body {
        format!(
            " A type that has no body has no {}.",
            code(&field.header.name)
        )
    } else {
        String::new()
    };
    let output = rust.output();
    let docs = super::doc_text(&field.header.docs, describe("parameter", field) + &note);
    super::getter(docs, field.header.rust_name.getter(), &output, &value)
}

/// Adds an argument of a function that also takes `ir`, and gives it as an `Option<Attr>`.
pub(super) fn argument(
    arguments: &mut Vec<TokenStream>,
    rust: &RustField,
    field: &AttrField,
) -> TokenStream {
    let name = field.header.rust_name.getter();
    let name = ident(if name == "ir" { "ir_" } else { &name });
    let input = rust.input();
    arguments.push(quote!(#name: #input));
    rust.make(&quote!(#name))
}
