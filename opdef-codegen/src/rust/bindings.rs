//! What ties definitions to the user's Rust traits and values, and the enums over definitions.

use opdef_dsl::model::{self, DefinitionKind, Target};
use opdef_dsl::naming::{self, TypeKind};
use proc_macro2::TokenStream;
use quote::quote;

use super::handle::Base;
use super::{Output, docs, ident, number, parse};
use crate::prose::code;

/// The handle to whatever implements a Rust trait.
pub(super) fn trait_handle(
    interface: &model::Interface,
    rust_trait: &str,
    definition: &TokenStream,
) -> TokenStream {
    let docs = docs(
        &interface.header.docs,
        format_args!(
            "Any {} that implements the trait {}.",
            interface.target,
            code(rust_trait)
        ),
    );
    let name = ident(&interface.header.rust_name);
    let base = Base::from(interface.target);
    let rust_trait = ident(rust_trait);
    quote!(__opdef::__trait_handle! { #docs #name: #base, dyn super::#rust_trait, #definition })
}

/// An enum with a variant for each op, type or attribute of a dialect.
pub(super) fn variants(dialect: &model::Dialect, item: &model::Variants) -> TokenStream {
    let mut dialects = dialect.with_dependencies().into_iter();
    let owner = dialects
        .find(|each| each.name == item.dialect)
        .expect("the checker has found the dialect");
    let module = parse(&module_prefix(dialect, owner));
    let docs = docs(
        &item.header.docs,
        format_args!("Any {} of {}, to `match` on.", item.kind, code(&owner.name)),
    );
    let open = (!item.closed).then(|| quote!(#[non_exhaustive]));
    let name = ident(&item.header.rust_name);
    let base = Base::from(item.kind);
    let headers = owner.headers(item.kind).into_iter().enumerate();
    let variants = headers.map(|(index, header)| {
        let index = number(index);
        let handle = ident(&header.rust_name);
        quote!(#index #handle #module #handle,)
    });
    quote!(__opdef::__variants! { #docs #open #name: #base, #module DIALECT, #(#variants)* })
}

/// `__BINDINGS`. Each entry is one line, since rustc shows that for a trait that is not
/// implemented.
pub(super) fn write(output: &mut Output, dialect: &model::Dialect) {
    output.open("static __BINDINGS: &[__opdef::Binding] = &[");
    for (index, implementation) in dialect.implementations.iter().enumerate() {
        if let Some(dispatch) = dispatch(dialect, implementation) {
            output.line(format_args!(
                "__opdef::Binding::Trait({index}, &{dispatch}),"
            ));
        }
    }
    for (index, attribute) in dialect.attributes.iter().enumerate() {
        if let Some(value) = &attribute.rust_value {
            output.line(format_args!(
                "__opdef::Binding::Value({index}, __opdef::canonical_text::<super::{value}>),"
            ));
        }
    }
    output.close("];");
}

/// `None` unless the interface is a Rust trait.
fn dispatch(dialect: &model::Dialect, implementation: &model::Implementation) -> Option<String> {
    let name = &implementation.interface;
    let (interface, module) = match model::builtin_interface(name) {
        Some(interface) => (interface, "__opdef::builtin::".to_owned()),
        None => {
            let owner = dialect.owner(name)?;
            let mut interfaces = owner.interfaces.iter();
            let interface = interfaces.find(|each| each.header.name == *name)?;
            (&**interface, module_prefix(dialect, owner))
        }
    };
    interface.rust_trait.as_ref()?;
    let trait_handle = &interface.header.rust_name;
    let object = format!("<{module}{trait_handle} as __opdef::TraitHandle>::Object");
    let base = Base::from(interface.target);
    let base = quote!(#base);
    let typed = match &implementation.target {
        Target::Definition(kind, name) => {
            let handle = handle_path(dialect, *kind, name);
            format!("<{handle} as __opdef::Wrap>::wrap(plain)")
        }
        Target::Class(_) => "plain".to_owned(),
    };
    Some(format!(
        "__opdef::Dispatch::<__opdef::{base}, {object}>(|plain, call| call(&{typed}))"
    ))
}

/// The typed handle of the definition with this full name.
fn handle_path(dialect: &model::Dialect, kind: DefinitionKind, name: &str) -> String {
    if let Some(op) = name.strip_prefix("builtin.") {
        return format!("__opdef::builtin::{}", naming::type_name(TypeKind::Op, op));
    }
    let found = dialect.owner(name).and_then(|owner| {
        let mut headers = owner.headers(kind).into_iter();
        let header = headers.find(|header| *header.name == *name)?;
        Some(module_prefix(dialect, owner) + &header.rust_name)
    });
    found.expect("the checker has found the definition")
}

/// What the code of `dialect` puts before an item of `owner`.
fn module_prefix(dialect: &model::Dialect, owner: &model::Dialect) -> String {
    if owner.name == dialect.name {
        return String::new();
    }
    format!("__uses::{}::", naming::module_name(&owner.name))
}
