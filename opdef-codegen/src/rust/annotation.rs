//! An annotation: a type without values, whose functions read and write it on any op.

use opdef_dsl::model;
use opdef_tables::Place;
use proc_macro2::TokenStream;
use quote::quote;

use super::sort::{RustField, Scope};
use super::{docs, ident, method};
use crate::prose::{code, with_errors};

pub(super) fn generate(
    scope: &Scope,
    annotation: &model::Annotation,
    definition: &TokenStream,
) -> TokenStream {
    let name = ident(&annotation.header.rust_name);

    let text = &*annotation.header.name;
    let subject = code(&annotation.subject.text);
    let functions = Functions {
        read: scope.field_of(&annotation.field.sort, true),
        written: scope.field_of(&annotation.field.sort, false),
        definition,
    };
    let on_op = || TokenStream::from_iter([functions.at("", "", &quote!(Op)), functions.apply()]);
    let on_argument = || {
        functions.at(
            "_on_argument",
            "an argument of ",
            &quote!(Argument(position)),
        )
    };
    let on_result = || functions.at("_on_result", "a result of ", &quote!(Result(position)));
    let accessors = match annotation.place {
        Place::Op => [on_op(), quote!()],
        Place::Argument => [on_argument(), quote!()],
        Place::Result => [on_result(), quote!()],
        Place::ArgumentOrResult => [on_argument(), on_result()],
        Place::OpOrArgument => [on_op(), on_argument()],
    };
    let place = crate::markdown::place(annotation.place);
    let summary = format!(
        "The annotation {}: {}, on {place}{subject}.",
        code(text),
        code(&annotation.field.text)
    );
    let type_docs = docs(&annotation.header.docs, summary);
    let name_docs = docs("", "Its name in text.");
    let interned = method(
        docs(
            "",
            with_errors("Its interned name.", "the dialect is not registered"),
        ),
        "name",
        quote!((context: &__opdef::Context) -> __opdef::Result<__opdef::Name> {
            __opdef::annotation_name(context, #definition)
        }),
    );
    quote! {
        #type_docs
        #[derive(Debug)]
        pub enum #name {}
        impl #name {
            #name_docs
            pub const NAME: &'static str = #text;
            #interned
            #(#accessors)*
        }
    }
}

struct Functions<'a> {
    read: RustField,
    written: RustField,
    definition: &'a TokenStream,
}

impl Functions<'_> {
    /// `get`, `set` and `remove`, with a suffix, for one variant of the runtime's `Site`.
    fn at(&self, suffix: &str, place: &str, site: &TokenStream) -> TokenStream {
        let definition = self.definition;
        let position = (!suffix.is_empty()).then(|| quote!(, position: usize));
        let target = quote!(op: impl __opdef::Into<__opdef::Op> #position);
        let passed = quote!(op.into(), __opdef::Site::#site, #definition);
        let output = self.read.output();
        let value = self.read.read(&quote!(__opdef::annotation(ir, #passed)));
        let input = self.written.input();
        let made = self.written.make(&quote!(value));
        let methods = [
            method(
                docs(
                    "",
                    format_args!("Its value on {place}`op`. One of another sort reads as absent."),
                ),
                format!("get{suffix}"),
                quote!((ir: &__opdef::Ir, #target) -> #output { #value }),
            ),
            method(
                docs(
                    "",
                    format_args!(
                        "Sets it on {place}`op`. The verifier checks its subject and its rules."
                    ),
                ),
                format!("set{suffix}"),
                quote!((ir: &mut __opdef::Ir, #target, value: #input) -> __opdef::Result<()> {
                    __opdef::set_annotation(ir, #passed, |ir| #made)
                }),
            ),
            method(
                docs("", format_args!("Removes it from {place}`op`.")),
                format!("remove{suffix}"),
                quote!((ir: &mut __opdef::Ir, #target) -> __opdef::Result<()> {
                    __opdef::set_annotation(ir, #passed, |_| __opdef::None)
                }),
            ),
        ];
        quote!(#(#methods)*)
    }

    fn apply(&self) -> TokenStream {
        let definition = self.definition;
        let input = self.written.input();
        let made = self.written.make(&quote!(value));
        method(
            docs(
                "",
                "Sets it on `op`, and gives the warnings: one if it was there with another value.",
            ),
            "apply",
            quote!((ir: &mut __opdef::Ir, op: impl __opdef::Into<__opdef::Op>, value: #input)
                -> __opdef::Result<__opdef::Vec<__opdef::Diagnostic>> {
                __opdef::apply_annotation(ir, op.into(), #definition, |ir| #made)
            }),
        )
    }
}
