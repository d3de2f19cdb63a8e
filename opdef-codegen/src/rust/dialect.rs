//! `DIALECT`, with its hooks and dependencies.

use opdef_dsl::model::{self, Hook, Rule};
use opdef_dsl::naming;
use opdef_tables::{HookIndex, HookKind};
use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::quote;

use super::{Output, Paths, docs, ident, parse};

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
}

/// Where the function of a hook is, when a macro's user names it by a path.
#[derive(Clone, Debug)]
pub struct HookPath {
    /// The module or type that has the function, as seen from the dialect's module.
    pub parent: String,
    /// What stands for the hook's name in the name of the function.
    pub name: String,
}

pub(super) fn write_hook_table(output: &mut Output, dialect: &model::Dialect) {
    output.open("static __HOOKS: &[__opdef::Hook] = &[");
    for (hook, index) in dialect.hooks.iter().zip(0..) {
        let entry = hook_entry(hook, HOOKS_MODULE, only_user(dialect, index));
        output.line(format_args!("{entry},"));
    }
    output.close("];");
}

/// The table with each entry at the token that names its hook, where rustc then reports it.
pub(super) fn hook_table(
    dialect: &model::Dialect,
    paths: &Paths,
    locate: impl Fn(&Hook) -> Span,
) -> TokenStream {
    let stated_paths = paths.module.as_ref().map(|module| &module.hook_paths);
    let entries = dialect.hooks.iter().zip(0..).map(|(hook, index)| {
        let handle = only_user(dialect, index);
        let entry = match stated_paths.and_then(|stated| stated.get(&*hook.name)) {
            None => hook_entry(hook, HOOKS_MODULE, handle),
            Some(HookPath { parent, name }) => {
                let mut renamed = hook.clone();
                renamed.name = name.as_str().into();
                let entry = hook_entry(&renamed, &from_child_module(parent), handle);
                // The path may start with anything that the dialect's module has in scope.
                format!("{{ use super::*; {entry} }}")
            }
        };
        with_span(parse(&entry), locate(hook))
    });
    quote!(static __HOOKS: &[__opdef::Hook] = &[#(#entries),*];)
}

const HOOKS_MODULE: &str = "super::hooks";

fn from_child_module(path: &str) -> String {
    match path.split("::").next() {
        Some("super") => format!("super::{path}"),
        Some("self") => path.replacen("self", "super", 1),
        _ => path.to_owned(),
    }
}

fn with_span(tokens: TokenStream, span: Span) -> TokenStream {
    let moved = tokens.into_iter().map(|mut token| {
        if let TokenTree::Group(group) = &mut token {
            *group = Group::new(group.delimiter(), with_span(group.stream(), span));
        }
        token.set_span(span);
        token
    });
    moved.collect()
}

/// As text, since this is what rustc shows for a hook that is missing or mistyped.
fn hook_entry(hook: &Hook, parent: &str, handle: Option<&str>) -> String {
    let kind = hook.kind;
    match (kind, &naming::hook_functions(hook)[..]) {
        (HookKind::OpSyntax | HookKind::ParamSyntax, [parse, print]) => {
            format!(
                "__opdef::Hook::{kind:?}(__opdef::SyntaxHook {{ parse: {parent}::{parse}, print: {parent}::{print} }})"
            )
        }
        (HookKind::Function(count), [name]) => {
            format!(
                "__opdef::Hook::Function(|ir, arguments| __opdef::call_hook::<{count}, _, _>({parent}::{name}, ir, arguments))"
            )
        }
        (HookKind::Meaning, [name]) => {
            format!(
                "__opdef::Hook::Meaning(|ir, machine, op| {parent}::{name}(ir, machine, __opdef::op_for_hook(ir, op)?))"
            )
        }
        (HookKind::Rewrite, [name]) => {
            format!(
                "__opdef::Hook::Rewrite(|ir, op| __opdef::op_for_hook(ir, op).and_then(|op| {parent}::{name}(ir, op)))"
            )
        }
        (HookKind::Conversion, [name]) => {
            format!(
                "__opdef::Hook::Conversion(|ir, converter, op| __opdef::op_for_hook(ir, op).and_then(|op| {parent}::{name}(ir, converter, op)))"
            )
        }
        (_, functions) => match (&functions[0], handle) {
            (name, Some(handle)) => {
                format!(
                    "__opdef::Hook::{kind:?}(|ir, it| {parent}::{name}(ir, __opdef::Into::into({handle}(it))))"
                )
            }
            (name, None) => format!("__opdef::Hook::{kind:?}({parent}::{name})"),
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
