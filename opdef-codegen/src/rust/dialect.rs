//! `DIALECT`, with its hooks and dependencies.

use opdef_dsl::model::{self, Hook, Rule};
use opdef_dsl::naming;
use opdef_tables::{HookIndex, HookKind};
use quote::quote;

use super::{Output, docs, ident};

pub(super) fn write(output: &mut Output, dialect: &model::Dialect) {
    let docs = docs(
        &dialect.docs,
        format_args!("The `{}` dialect, to register in a context.", dialect.name),
    );
    output.item(quote!(#docs pub static DIALECT: &__opdef::Dialect = &__DIALECT;));
    let used = dialect
        .uses
        .iter()
        .map(|used| ident(naming::module_name(&used.name)));
    output.item(quote! {
        static __DIALECT: __opdef::Dialect =
            __opdef::Dialect::from_tables(&__tables::TABLES, &[#(__uses::#used::DIALECT),*], __HOOKS)
                .with_bindings(__BINDINGS);
    });
    super::bindings::write(output, dialect);
    output.open("static __HOOKS: &[__opdef::Hook] = &[");
    for (hook, index) in dialect.hooks.iter().zip(0..) {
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
        (HookKind::Function(count), [name]) => {
            format!(
                "__opdef::Hook::Function(|ir, arguments| __opdef::call_hook::<{count}, _, _>(super::hooks::{name}, ir, arguments))"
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
    let ops = dialect.ops.iter().map(|op| (Some(&op.header), &op.rules));
    let definitions = dialect.types.iter().chain(&dialect.attributes);
    let definitions = definitions.map(|definition| (Some(&definition.header), &definition.rules));
    let annotations = dialect
        .annotations
        .iter()
        .map(|annotation| (None, &annotation.rules));
    let entries = dialect.entries.iter().map(|entry| (None, &entry.rules));
    let is_this_hook = |rule: &Rule| matches!(rule, Rule::Hook(index) if *index == hook);
    let all = ops.chain(definitions).chain(annotations).chain(entries);
    let mut users = all.filter(|(_, rules)| rules.iter().any(is_this_hook));
    match (users.next(), users.next()) {
        (Some((Some(header), _)), None) => Some(&header.rust_name),
        _ => None,
    }
}
