//! `DIALECT`, with its hooks and dependencies.

use opdef_dsl::{model, naming};
use opdef_tables::{Hook, HookIndex, HookKind, Rule};
use quote::quote;

use super::{Output, docs, ident};

pub(super) fn write(output: &mut Output, dialect: &model::Dialect) {
    let docs = docs(
        &dialect.docs,
        format_args!(
            "The `{}` dialect, to register in a context.",
            dialect.tables.name
        ),
    );
    output.item(quote!(#docs pub static DIALECT: &__opdef::Dialect = &__DIALECT;));
    let used = dialect
        .uses
        .iter()
        .map(|used| ident(naming::module_name(used.tables.name)));
    output.item(quote! {
        static __DIALECT: __opdef::Dialect =
            __opdef::Dialect::from_tables(&__tables::TABLES, &[#(__uses::#used::DIALECT),*], __HOOKS);
    });
    output.open("static __HOOKS: &[__opdef::Hook] = &[");
    for (hook, index) in dialect.tables.hooks.iter().zip(0..) {
        output.line(format_args!(
            "{},",
            hook_entry(hook, only_user(dialect, index))
        ));
    }
    output.close("];");
}

/// As text, since this is what rustc shows for a hook that is missing or mistyped.
fn hook_entry(hook: &Hook, handle: Option<&str>) -> String {
    let kind = hook.kind;
    match (kind, &naming::hook_functions(hook)[..]) {
        (HookKind::OpSyntax | HookKind::ParamSyntax, [parse, print]) => {
            format!(
                "__opdef::Hook::{kind:?}(__opdef::SyntaxHook {{ parse: super::hooks::{parse}, print: super::hooks::{print} }})"
            )
        }
        (_, functions) => match (&functions[0], handle) {
            (name, Some(handle)) => {
                format!(
                    "__opdef::Hook::{kind:?}(|ir, it| super::hooks::{name}(ir, __opdef::Into::into({handle}(it))))"
                )
            }
            (name, None) => format!("__opdef::Hook::{kind:?}(super::hooks::{name})"),
        },
    }
}

/// The Rust name of the definition that a hook verifies, unless it serves several.
fn only_user(dialect: &model::Dialect, hook: HookIndex) -> Option<&str> {
    let ops = dialect
        .ops
        .iter()
        .map(|op| (Some(&*op.rust_name), op.tables.rules));
    let others = dialect
        .types
        .iter()
        .chain(&dialect.attributes)
        .map(|it| (Some(&*it.rust_name), it.tables.rules));
    let annotations = dialect
        .annotations
        .iter()
        .map(|annotation| (None, annotation.tables.rules));
    let annotations = annotations.chain(
        dialect
            .entries
            .iter()
            .map(|entry| (None, entry.tables.rules)),
    );
    let mut users = ops
        .chain(others)
        .chain(annotations)
        .filter(|(_, rules)| rules.contains(&Rule::Hook(hook)));
    users.next().filter(|_| users.next().is_none())?.0
}
