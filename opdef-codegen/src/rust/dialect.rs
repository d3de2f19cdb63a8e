//! `DIALECT`, with its hooks and dependencies, and `DEFINITIONS`.

use std::path::{self, Path};

use opdef_dsl::{model, naming};
use opdef_tables::{Hook, HookKind};
use proc_macro2::TokenStream;
use quote::quote;

use super::{Output, ident};

pub(super) fn write(output: &mut Output, dialect: &model::Dialect) {
    let docs = format!(" The `{}` dialect, to register in a context.", dialect.tables.name);
    output.item(quote! {
        #[doc = #docs]
        #[allow(dead_code, unreachable_pub)]
        pub static DIALECT: &__opdef::Dialect = &__DIALECT;
    });
    let used = dialect.uses.iter().map(|used| ident(naming::module_name(used.tables.name)));
    output.item(quote! {
        static __DIALECT: __opdef::Dialect =
            __opdef::Dialect::from_tables(&__tables::TABLES, &[#(__uses::#used::DIALECT),*], __HOOKS);
    });
    output.line("#[allow(clippy::all, clippy::pedantic)] static __HOOKS: &[__opdef::Hook] = &[");
    for hook in dialect.tables.hooks {
        output.line(format_args!("{},", hook_entry(hook)));
    }
    output.line("];");
    output.item(definitions(dialect));
}

/// As text, since this is what rustc shows for a hook that is missing or mistyped.
fn hook_entry(hook: &Hook) -> String {
    let kind = hook.kind;
    match (kind, &naming::hook_functions(hook)[..]) {
        (HookKind::OpSyntax | HookKind::ParamSyntax, [parse, print]) => {
            format!("__opdef::Hook::{kind:?}(__opdef::SyntaxHook {{ parse: hooks::{parse}, print: hooks::{print} }})")
        }
        (_, functions) => format!("__opdef::Hook::{kind:?}(hooks::{})", functions[0]),
    }
}

fn definitions(dialect: &model::Dialect) -> TokenStream {
    let is_own = |file: &&path::PathBuf| dialect.uses.iter().all(|used| !used.files.contains(file));
    let folder = dialect.files.first().and_then(|main| main.parent()).unwrap_or(Path::new(""));
    let entries = dialect.files.iter().filter(is_own).map(|file| {
        let name = file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
        let file = path::absolute(file).unwrap_or_else(|_| file.clone()).display().to_string();
        quote!((#name, ::core::include_str!(#file)))
    });
    quote! {
        #[doc = " The files that define the dialect, each as its relative path and its text. The main one is first."]
        #[allow(dead_code, unreachable_pub)]
        pub const DEFINITIONS: &[(&str, &str)] = &[#(#entries),*];
    }
}
