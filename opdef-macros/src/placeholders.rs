//! The body of a module that has mistakes: the messages, and a placeholder for each of its names.
//!
//! rustc does not report an import that fails in a module with a `compile_error!`, nor any use of
//! the name that it would have bound. So a failed import stands for an item of any kind, and is
//! also found through `use toy::*`.

use std::collections::BTreeSet;

use opdef_dsl::{model, naming};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Item, UseTree, Visibility};

use crate::kinds;
use crate::mistake::Mistake;

/// The user's other items are left out, since they would only fail for want of the generated ones.
pub(crate) fn failed_body(
    mistakes: &[Mistake],
    items: &[Item],
    model: Option<&model::Dialect>,
) -> TokenStream {
    let mut types = model.map(type_names).unwrap_or_default();
    let mut names = BTreeSet::from(naming::RESERVED_IN_DIALECT.map(str::to_owned));
    names.insert("__definitions".to_owned());
    for item in items {
        let name = kinds::ident_of(item).map(Ident::to_string);
        match item {
            Item::Use(import) if !matches!(import.vis, Visibility::Inherited) => {
                add_imported(&import.tree, &mut names);
            }
            _ if kinds::is_definition(item) => types.extend(name),
            _ => names.extend(name),
        }
    }
    names.extend(types.iter().map(|name| naming::builder_name(name)));
    names.extend(types);
    // The name of a definition with a mistake may be no identifier.
    let names = names.iter().flat_map(|name| syn::parse_str::<Ident>(name));
    quote! {
        #(#mistakes)*
        #[allow(unused_imports, unreachable_pub)]
        pub use self::{#(__missing as #names),*};
    }
}

fn type_names(dialect: &model::Dialect) -> Vec<String> {
    let parametrics = dialect.types.iter().chain(&dialect.attributes);
    let mut headers = Vec::from_iter(parametrics.map(|it| &it.header));
    headers.extend(dialect.ops.iter().map(|it| &it.header));
    headers.extend(dialect.enums.iter().map(|it| &it.header));
    headers.extend(dialect.interfaces.iter().map(|it| &it.header));
    headers.extend(dialect.variants.iter().map(|it| &it.header));
    headers.extend(dialect.annotations.iter().map(|it| &it.header));
    headers.extend(dialect.variants.iter().map(|it| &it.header));
    headers.extend(dialect.entries.iter().map(|it| &it.header));
    headers.iter().map(|it| it.rust_name.clone()).collect()
}

fn add_imported(tree: &UseTree, names: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => add_imported(&path.tree, names),
        UseTree::Name(name) => _ = names.insert(name.ident.to_string()),
        UseTree::Rename(rename) => _ = names.insert(rename.rename.to_string()),
        UseTree::Group(group) => {
            for tree in &group.items {
                add_imported(tree, names);
            }
        }
        UseTree::Glob(_) => {}
    }
}
