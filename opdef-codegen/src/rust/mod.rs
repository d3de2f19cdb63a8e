//! The model to Rust: static tables, and one-line typed wrappers over the runtime.
//!
//! The code is the body of a module. It reaches the runtime and `core` through one import, `__opdef`, and other
//! dialects through the module `__uses`, so that it means the same whatever else is in scope.

mod dialect;
mod tables;
mod uses;

use std::collections::BTreeMap;
use std::fmt::Write;

use opdef_dsl::model;
use proc_macro2::{Ident, Span, TokenStream};

pub(crate) use uses::path_through;

/// Where the things are that generated code refers to.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    /// The path of `opdef_ir`, unless whatever includes the code imports `__opdef`.
    pub runtime: Option<String>,
    /// The module of each used dialect that is not a sibling.
    pub dialects: BTreeMap<String, String>,
}

/// The Rust for `dialect`, with an item to a line.
pub fn generate(dialect: &model::Dialect, paths: &Paths) -> String {
    let mut output = Output::default();
    if let Some(runtime) = &paths.runtime {
        output.line(format_args!("use {runtime}::__private as __opdef;"));
    }
    dialect::write(&mut output, dialect);
    uses::write(&mut output, dialect, paths);
    tables::write(&mut output, dialect.tables);
    output.0
}

/// The Rust for `dialect`, laid out for people to read.
pub fn to_rust(dialect: &model::Dialect) -> String {
    let code = generate(dialect, &Paths { runtime: Some(RUNTIME.to_owned()), ..Paths::default() });
    syn::parse_file(&code).map_or(code, |file| prettyplease::unparse(&file))
}

pub(crate) const RUNTIME: &str = "::opdef_ir";

/// Rust text. Lines are kept short, since rustc quotes whole lines when a hook is wrong.
#[derive(Default)]
struct Output(String);

impl Output {
    fn line(&mut self, text: impl std::fmt::Display) {
        writeln!(self.0, "{text}").expect("a string takes any text");
    }

    fn item(&mut self, tokens: TokenStream) {
        self.line(tokens);
    }
}

fn ident(name: impl AsRef<str>) -> Ident {
    Ident::new(name.as_ref(), Span::call_site())
}
