//! The model to Rust: static tables, and one-line typed wrappers over the runtime.
//!
//! The code is the body of a module. It reaches the runtime and `core` through one import,
//! `__opdef`, and other dialects through the module `__uses`, so that it means the same whatever
//! else is in scope.

mod annotation;
mod attributes;
mod bindings;
mod builder;
mod columns;
mod dialect;
mod entry;
mod enums;
mod groups;
mod handle;
mod interface;
mod layout;
mod op;
mod output;
mod parametric;
mod sort;
mod sources;
mod tables;
mod uses;

use std::collections::BTreeMap;

use opdef_dsl::model;
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use output::Output;

pub use dialect::HookPath;
pub(crate) use op::builder_calls;
pub use sources::{MacroModule, Source};
pub(crate) use uses::path_through;

/// Where the things are that generated code refers to.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The path of `opdef_ir`, unless whatever includes the code imports `__opdef`.
    pub runtime: Option<String>,
    /// The module of each used dialect that is not a sibling.
    pub dialects: BTreeMap<String, String>,
    /// For a dialect that a macro defines.
    pub module: Option<MacroModule>,
}

/// The Rust for `dialect`, formatted.
pub(crate) fn generate(dialect: &model::Dialect, paths: &Paths) -> String {
    let mut output = Output::new(true);
    write_preamble(&mut output, dialect, paths);
    output.open("mod __generated {");
    write_items(&mut output, dialect, paths);
    dialect::write_hook_table(&mut output, dialect);
    output.close("}");
    output.finish()
}

/// The Rust for a macro's `dialect`. `locate` gives the token at which a hook is named.
pub fn generate_tokens(
    dialect: &model::Dialect,
    paths: &Paths,
    locate: impl Fn(&model::Hook) -> Span,
) -> TokenStream {
    let [preamble, items] = [write_preamble, write_items].map(|write| {
        let mut output = Output::new(false);
        write(&mut output, dialect, paths);
        parse(&output.finish())
    });
    let hook_table = dialect::hook_table(dialect, paths, locate);
    quote!(#preamble mod __generated { #items #hook_table })
}

/// What comes before the module `__generated`, up to the attributes of that.
fn write_preamble(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    if let Some(runtime) = &paths.runtime {
        output.line(format_args!("use {runtime}::__private as __opdef;"));
    }
    output.line("#[allow(unused_imports, unreachable_pub)]");
    output.line("pub use self::__generated::*;");
    output.line(format_args!(
        "__opdef::__require_version!({:?});",
        env!("CARGO_PKG_VERSION")
    ));
    uses::write(output, dialect, paths);
    sources::write_macro(output, dialect, paths);
    output.item_from_text(ALLOW);
}

/// What is in the module `__generated`, but for the table of hooks.
fn write_items(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    output.line("use super::{__opdef, __uses};");
    dialect::write(output, dialect);
    sources::write_constant(output, dialect, paths);
    let scope = sort::Scope::new(dialect);
    for (index, item) in dialect.enums.iter().enumerate() {
        output.item(enums::generate(item, index));
        output.item(columns::generate(&scope, dialect, item));
    }
    for (index, item) in dialect.types.iter().enumerate() {
        output.item(parametric::generate(
            &scope,
            item,
            handle::Base::Type,
            &definition(index),
        ));
    }
    for (index, item) in dialect.attributes.iter().enumerate() {
        output.item(parametric::generate(
            &scope,
            item,
            handle::Base::Attr,
            &definition(index),
        ));
    }
    for (index, item) in dialect.interfaces.iter().enumerate() {
        output.item(interface::generate(&scope, item, &definition(index)));
    }
    for item in &dialect.variants {
        output.item(bindings::variants(dialect, item));
    }
    for (index, item) in dialect.annotations.iter().enumerate() {
        output.item(annotation::generate(&scope, item, &definition(index)));
    }
    for (index, item) in dialect.entries.iter().enumerate() {
        output.item(entry::generate(&scope, item, &definition(index)));
    }
    for (index, item) in dialect.ops.iter().enumerate() {
        output.item(op::generate(&scope, item, index));
    }
    tables::write(output, opdef_dsl::lower(dialect));
}

/// The Rust for `dialect`, as a file that stands alone.
pub fn to_rust(dialect: &model::Dialect) -> String {
    let paths = Paths {
        runtime: Some(RUNTIME.to_owned()),
        ..Paths::default()
    };
    generate(dialect, &paths)
}

pub(crate) const RUNTIME: &str = "::opdef_ir";

/// A program uses a small part of what is generated, and names come from the user.
const ALLOW: &str = "#[allow(unused, unreachable_pub, unnameable_types, nonstandard_style, unused_qualifications, clippy::all, clippy::pedantic, clippy::nursery)]";

fn ident(name: impl AsRef<str>) -> Ident {
    Ident::new(name.as_ref(), Span::call_site())
}

fn parse(text: &str) -> TokenStream {
    text.parse().expect("the generator writes Rust")
}

fn number(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}

/// The item at `index` among those of its kind.
fn definition(index: usize) -> TokenStream {
    let index = number(index);
    quote!(__opdef::Definition { dialect: &__DIALECT, index: #index })
}

/// A doc comment: what the user wrote, then what the generator says.
fn docs(written: &str, generated: impl std::fmt::Display) -> TokenStream {
    let text = doc_text(written, generated);
    let lines = text.split('\n').map(|line| format!(" {line}"));
    quote!(#(#[doc = #lines])*)
}

/// The same as one string.
fn doc_text(written: &str, generated: impl std::fmt::Display) -> String {
    let text = match written.trim().is_empty() {
        true => generated.to_string(),
        false => format!("{}\n\n{generated}", crate::prose::rustdoc(written)),
    };
    // rustc refuses a comment with a lone carriage return, or with a mark that changes the
    // direction of text.
    text.replace(
        |c| matches!(c, '\r' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        "\u{fffd}",
    )
}

/// A method that takes `self` and `ir`, and gives `body`.
fn getter(docs: String, name: String, output: &TokenStream, body: &TokenStream) -> TokenStream {
    let name = ident(name);
    quote!(__opdef::__getter!(#docs, #name -> #output, |self, ir| #body);)
}

/// A method that edits `ir`, and takes a `value` if there is an `input`.
fn setter(docs: String, name: String, input: Option<&TokenStream>, edit: Edit) -> TokenStream {
    let name = ident(name);
    let argument = input.map(|input| quote!(value: #input));
    let (output, body) = match edit {
        Edit::Infallible(body) => (None, body),
        Edit::Fallible(body) => (Some(quote!(-> __opdef::Result<()>)), body),
    };
    quote!(__opdef::__setter!(#docs, #name(#argument) #output, |self, ir| #body);)
}

/// The body of a setter.
enum Edit {
    Infallible(TokenStream),
    Fallible(TokenStream),
}

/// A public method, from its name on. Being inline, it costs no code generation until it is used.
fn method(docs: TokenStream, name: impl AsRef<str>, rest: TokenStream) -> TokenStream {
    let name = ident(name);
    quote!(#docs #[inline] #[track_caller] pub fn #name #rest)
}
