//! A builder of an op, a type or an attribute: required fields are arguments, and the others are
//! methods.

use opdef_dsl::model::{AttrField, FieldHeader};
use opdef_dsl::naming;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::ident;
use super::sort::Scope;

/// Collects the fields. Each is added with the type in the runtime's module `kept` that holds it,
/// and adding one gives its name.
pub(super) struct Builder<'a> {
    built: &'a str,
    argument_names: Vec<String>,
    required: Vec<TokenStream>,
    optional: Vec<TokenStream>,
}

impl<'a> Builder<'a> {
    /// A builder of the Rust type `built`.
    pub(super) fn new(built: &'a str) -> Self {
        Self {
            built,
            argument_names: Vec::new(),
            required: Vec::new(),
            optional: Vec::new(),
        }
    }

    /// Adds an argument.
    pub(super) fn required(&mut self, field: &FieldHeader, kept: &TokenStream) -> Ident {
        let name = ident(field.rust_name.getter());
        self.argument_names.push(name.to_string());
        self.required.push(quote!(#name: #kept));
        name
    }

    /// Adds a method. Its docs say that it sets the field, and then `note`.
    pub(super) fn optional(
        &mut self,
        field: &FieldHeader,
        kept: &TokenStream,
        note: Option<&str>,
    ) -> Ident {
        let name = ident(field.rust_name.getter());
        let note = note.into_iter();
        self.optional.push(quote!(#(#note)* #name: #kept));
        name
    }

    /// The names of the arguments of the function `builder`.
    pub(super) fn argument_names(&self) -> &[String] {
        &self.argument_names
    }

    /// Adds an attribute or a parameter.
    pub(super) fn attribute(&mut self, scope: &Scope, field: &AttrField) -> Ident {
        let kept = scope.field(field).kept();
        match field.is_required() {
            true => self.required(&field.header, &kept),
            false => self.optional(&field.header, &kept, None),
        }
    }

    /// Adds a parameter, and gives it as an `Option<Attr>`.
    pub(super) fn parameter(&mut self, scope: &Scope, field: &AttrField) -> TokenStream {
        let name = self.attribute(scope, field);
        quote!(self.#name.attr(ir))
    }

    pub(super) fn name(&self) -> Ident {
        ident(naming::builder_name(self.built))
    }

    /// The builder, with one more method that makes a type, an attribute or an entry.
    pub(super) fn finish(&self, build: &TokenStream) -> TokenStream {
        let name = self.name();
        let declaration = self.declaration(&quote!());
        quote!(#declaration impl #name { #build })
    }

    /// The builder and the function that starts one. `further` goes to the runtime's `__builder!`.
    pub(super) fn declaration(&self, further: &TokenStream) -> TokenStream {
        let name = self.name();
        let built = ident(self.built);
        let docs = format!("Builds a [`{built}`].");
        let required = section("required", &self.required);
        let optional = section("optional", &self.optional);
        quote!(__opdef::__builder!(#docs, #name -> #built, #required #optional #further);)
    }
}

/// A labelled list in a call of one of the runtime's macros. An empty one is left out.
pub(super) fn section(label: &str, entries: &[impl quote::ToTokens]) -> Option<TokenStream> {
    let label = ident(label);
    (!entries.is_empty()).then(|| quote!(#label: [#(#entries),*],))
}
