//! A builder of an op, a type or an attribute: required fields are arguments, and the others are
//! methods.

use opdef_dsl::model::{AttrField, FieldHeader};
use opdef_dsl::naming;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::sort::Scope;
use super::{doc_text, docs, ident, method};
use crate::prose::code;

/// Collects the fields. Adding one gives the place where `self` keeps it.
pub(super) struct Builder<'a> {
    built: &'a str,
    arguments: Vec<(Ident, TokenStream)>,
    fields: Vec<TokenStream>,
    initial_values: Vec<TokenStream>,
    methods: Vec<TokenStream>,
}

impl<'a> Builder<'a> {
    /// A builder of the Rust type `built`.
    pub(super) fn new(built: &'a str) -> Self {
        Self {
            built,
            arguments: Vec::new(),
            fields: Vec::new(),
            initial_values: Vec::new(),
            methods: Vec::new(),
        }
    }

    /// Adds an argument. `keep` converts it from the type `input` to the type `kept`.
    pub(super) fn required(
        &mut self,
        field: &FieldHeader,
        input: &TokenStream,
        kept: &TokenStream,
        keep: impl FnOnce(&TokenStream) -> TokenStream,
    ) -> TokenStream {
        let name = ident(field.rust_name.getter());
        self.arguments.push((name.clone(), input.clone()));
        self.field(&name, kept, &keep(&quote!(#name)))
    }

    /// Adds a method. Until it is called the field has the default of the type `kept`.
    pub(super) fn optional(
        &mut self,
        field: &FieldHeader,
        summary: &str,
        input: &TokenStream,
        kept: &TokenStream,
        keep: impl FnOnce(&TokenStream) -> TokenStream,
    ) -> TokenStream {
        let name = field.rust_name.getter();
        let value = keep(&quote!(value));
        let place = self.hidden(&name, kept);
        let docs = doc_text("", summary);
        let name = ident(name);
        self.methods
            .push(quote!(__opdef::__option!(#docs, #name(value: #input) = #value);));
        place
    }

    /// Adds a field that is neither an argument nor a method.
    pub(super) fn hidden(&mut self, name: &str, kept: &TokenStream) -> TokenStream {
        self.field(&ident(name), kept, &quote!(__opdef::default()))
    }

    /// The names of the arguments of the function `builder`.
    pub(super) fn argument_names(&self) -> Vec<String> {
        Vec::from_iter(self.arguments.iter().map(|(name, _)| name.to_string()))
    }

    /// Adds an attribute or a parameter, and gives it as an `Option<Attr>`.
    pub(super) fn attribute(&mut self, scope: &Scope, field: &AttrField) -> TokenStream {
        let rust = scope.field(field);
        let input = rust.input();
        let kept = rust.kept();
        let keep = |it: &_| rust.keep(it);
        rust.finish(&match field.is_required() {
            true => self.required(&field.header, &input, &kept, keep),
            false => self.optional(
                &field.header,
                &format!("Sets {}.", code(&field.header.name)),
                &input,
                &kept,
                keep,
            ),
        })
    }

    /// The function `builder`, and the builder with these further methods.
    pub(super) fn finish(self, further: &TokenStream) -> (TokenStream, TokenStream) {
        let Self {
            built,
            arguments,
            fields,
            initial_values,
            methods,
        } = self;
        let name = ident(naming::builder_name(built));
        let arguments = arguments.iter().map(|(name, input)| quote!(#name: #input));
        let start = method(
            docs("", "Starts to build one, from its required fields."),
            "builder",
            quote!((#(#arguments),*) -> #name { #name { #(#initial_values),* } }),
        );
        let docs = docs("", format_args!("Builds a [`{built}`]."));
        let builder = quote! {
            #docs
            #[must_use]
            pub struct #name { #(#fields),* }
            impl #name { #(#methods)* #further }
            __opdef::__debug_as_name!(#name);
        };
        (start, builder)
    }

    fn field(&mut self, name: &Ident, kept: &TokenStream, initial: &TokenStream) -> TokenStream {
        self.fields.push(quote!(#name: #kept));
        self.initial_values.push(quote!(#name: #initial));
        quote!(self.#name)
    }
}
