//! An entry of an annotation: a handle to its arguments, the ways to make one, and to find it on an
//! op or put it there.

use opdef_dsl::model;
use proc_macro2::TokenStream;
use quote::quote;

use super::attributes::describe;
use super::builder::Builder;
use super::parametric::argument;
use super::sort::Scope;
use super::{docs, ident, method, number};
use crate::prose::{code, with_errors};

pub(super) fn generate(
    scope: &Scope,
    entry: &model::Entry,
    definition: &TokenStream,
) -> TokenStream {
    let name = ident(&entry.header.rust_name);

    let make = |values: Vec<TokenStream>| quote!(__opdef::make_entry(ir, #definition, &[#(#values),*]).map(#name));

    let mut arguments = Vec::new();
    let values = entry.params.iter().map(|param| match param.is_required() {
        true => argument(&mut arguments, &scope.field(param), param),
        false => quote!(__opdef::None),
    });
    let made = make(values.collect());
    let new = method(
        docs("", "Makes one from its required arguments."),
        "new",
        quote!((ir: &__opdef::Ir, #(#arguments),*) -> __opdef::Result<Self> { #made }),
    );

    let builder = entry
        .params
        .iter()
        .any(|param| !param.is_required())
        .then(|| {
            let mut builder = Builder::new(&entry.header.rust_name);
            let made = make(
                entry
                    .params
                    .iter()
                    .map(|param| builder.parameter(scope, param))
                    .collect(),
            );
            let build = quote!((self, ir: &__opdef::Ir) -> __opdef::Result<#name> { #made });
            builder.finish(&method(docs("", "Makes it."), "build", build))
        });

    let getters = entry.params.iter().enumerate().map(|(index, param)| {
        let rust = scope.field(param);
        let index = number(index);
        let output = rust.output();
        let value = rust.read(&quote!(__opdef::entry_argument(ir, self.0, #definition, #index)));
        let getter = quote!((self, ir: &__opdef::Ir) -> #output { #value });
        method(
            docs(&param.header.docs, describe("argument", param)),
            param.header.rust_name.getter(),
            getter,
        )
    });
    let on_ops = on_ops(definition);
    let text = code(&entry.header.name);
    let list = code(&entry.annotation);
    let subject = code(&entry.subject.text);
    let docs = docs(
        &entry.header.docs,
        format_args!("The entry {text} in {list}, on {subject}."),
    );
    quote! {
        #docs
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #name(__opdef::Attr);
        impl #name { #new #(#on_ops)* #(#getters)* }
        #builder
    }
}

fn on_ops(definition: &TokenStream) -> [TokenStream; 3] {
    let op = quote!(op: impl __opdef::Into<__opdef::Op>);
    [
        method(
            docs(
                "",
                "Those on `op`, in order. One whose arguments have other names or sorts is left out.",
            ),
            "all",
            quote!((ir: &__opdef::Ir, #op) -> __opdef::List<Self> {
                __opdef::entries(ir, op.into(), #definition).into_iter().map(Self).collect()
            }),
        ),
        method(
            docs(
                "",
                with_errors(
                    "Adds it to `op` unless it is there, and gives the warnings.",
                    "it breaks a rule",
                ),
            ),
            "attach",
            quote!((self, ir: &mut __opdef::Ir, #op) -> __opdef::Result<__opdef::Vec<__opdef::Diagnostic>> {
                __opdef::attach_entry(ir, op.into(), #definition, self.0)
            }),
        ),
        method(
            docs("", "Removes it from `op`, and gives whether it was there."),
            "detach",
            quote!((self, ir: &mut __opdef::Ir, #op) -> __opdef::Result<bool> {
                __opdef::detach_entry(ir, op.into(), #definition, self.0)
            }),
        ),
    ]
}
