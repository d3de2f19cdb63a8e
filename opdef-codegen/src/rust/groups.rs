//! The accessors of an op's operands, results, regions, arguments and successors.

use opdef_dsl::model::{self, Group};
use opdef_tables::{Arity, Traits};
use proc_macro2::TokenStream;
use quote::quote;

use super::{docs, method, number};
use crate::prose::{code, with_errors};

/// `x` and `set_x`, with `remove_x` for an optional operand and `push_x` for a list.
pub(super) fn operand(op: &model::Op, index: usize) -> TokenStream {
    let groups = &op.fields.operands;
    let group = &groups[index];
    let at = number(index);
    let arity = group.arity;
    let text = code(&group.header.name);
    let stem = &group.header.rust_name;
    let found = match is_fixed(groups, index) {
        true => quote!(ir.operand(self.0, #at)),
        false => group_values(arity, &quote!(Operands), index),
    };
    let getter = getter("operand", group, arity, &found);
    // One of several lists that are equally long cannot change its length alone.
    let lists = groups
        .iter()
        .filter(|group| group.arity != Arity::One)
        .count();
    let can_fail = arity != Arity::One && lists > 1 && !op.traits.has(Traits::OPERAND_SEGMENTS);
    let edit =
        |summary: String, name: String, argument: TokenStream, call: TokenStream| match can_fail {
            true => method(
                docs(
                    "",
                    with_errors(&summary, "the op's lists would then differ in length"),
                ),
                name,
                quote!((self, ir: &mut __opdef::Ir #argument) -> __opdef::Result<()> { #call }),
            ),
            false => method(
                docs("", summary),
                name,
                quote!((self, ir: &mut __opdef::Ir #argument) { __opdef::infallible(#call) }),
            ),
        };
    let input = values_input(arity);
    let values = collect_values(arity, &quote!(value));
    let set = |call| {
        edit(
            format!("Sets {text}."),
            stem.setter(),
            quote!(, value: #input),
            call,
        )
    };
    let push = |input, call| {
        edit(
            format!("Appends to {text}."),
            stem.pusher(),
            quote!(, value: #input),
            call,
        )
    };
    let edits = match arity {
        Arity::One if is_fixed(groups, index) => vec![method(
            docs("", format_args!("Sets {text}.")),
            stem.setter(),
            quote!((self, ir: &mut __opdef::Ir, value: #input) { ir.set_operand(self.0, #at, value) }),
        )],
        Arity::One => vec![set(quote!(__opdef::set_values(ir, self.0, #at, &[value])))],
        Arity::Optional => vec![
            set(quote!(__opdef::set_values(ir, self.0, #at, #values.as_slice()))),
            edit(
                format!("Removes {text}."),
                stem.remover(),
                quote!(),
                quote!(__opdef::set_values(ir, self.0, #at, &[])),
            ),
        ],
        Arity::List => vec![
            set(quote!(__opdef::set_values(ir, self.0, #at, &#values))),
            push(
                values_input(Arity::One),
                quote!(__opdef::push_value(ir, self.0, #at, value)),
            ),
        ],
        Arity::Nested(_) => vec![
            set(quote!(__opdef::set_nested_values(ir, self.0, #at, &#values))),
            push(
                values_input(Arity::List),
                quote!(__opdef::push_nested_values(ir, self.0, #at, __opdef::list(value))),
            ),
        ],
    };
    quote!(#getter #(#edits)*)
}

pub(super) fn result(op: &model::Op, index: usize) -> TokenStream {
    let group = &op.fields.results[index];
    let at = number(index);
    let values = match is_fixed(&op.fields.results, index) {
        true => quote!(ir.result(self.0, #at)),
        false => group_values(group.arity, &quote!(Results), index),
    };
    getter("result", group, group.arity, &values)
}

/// Even a single argument is optional, since its region may be empty.
pub(super) fn argument(op: &model::Op, index: usize) -> TokenStream {
    let group = &op.fields.arguments[index].group;
    let at = number(index);
    let values = quote!(__opdef::arguments(ir, self.0, #at));
    let (arity, values) = match group.arity {
        Arity::One | Arity::Optional => (Arity::Optional, quote!(#values.first().copied())),
        Arity::List | Arity::Nested(_) => (Arity::List, values),
    };
    getter("block argument", group, arity, &values)
}

pub(super) fn region(op: &model::Op, index: usize) -> TokenStream {
    let region = &op.fields.regions[index];
    let field = &region.header;
    let at = number(index);
    let (noun, rest) = match region.list {
        true => (
            "regions",
            quote!(__opdef::List<__opdef::Region> { __opdef::regions_from(ir, self.0, #at) }),
        ),
        false => ("region", quote!(__opdef::Region { ir.region(self.0, #at) })),
    };
    let docs = docs(
        &field.docs,
        format_args!("The {noun} {}.", code(&field.name)),
    );
    method(
        docs,
        field.rust_name.getter(),
        quote!((self, ir: &__opdef::Ir) -> #rest),
    )
}

/// `x` and `set_x`.
pub(super) fn successor(op: &model::Op, index: usize) -> TokenStream {
    let successor = &op.fields.successors[index];
    let field = &successor.header;
    let at = number(index);
    let (noun, get, input, set) = match successor.list {
        true => (
            "successors",
            quote!(__opdef::List<__opdef::Block> { __opdef::successors_from(ir, self.0, #at) }),
            quote!(impl __opdef::IntoIterator<Item = __opdef::Block>),
            quote!(__opdef::infallible(__opdef::set_successors_from(ir, self.0, #at, __opdef::list(value)))),
        ),
        false => (
            "successor",
            quote!(__opdef::Block { ir.successors(self.0)[#at] }),
            quote!(__opdef::Block),
            quote!(ir.set_successor(self.0, #at, value)),
        ),
    };
    let text = code(&field.name);
    let stem = &field.rust_name;
    let methods = [
        method(
            docs(&field.docs, format_args!("The {noun} {text}.")),
            stem.getter(),
            quote!((self, ir: &__opdef::Ir) -> #get),
        ),
        method(
            docs("", format_args!("Sets {text}.")),
            stem.setter(),
            quote!((self, ir: &mut __opdef::Ir, value: #input) { #set }),
        ),
    ];
    quote!(#(#methods)*)
}

/// What the getter of a group returns.
pub(super) fn values_output(arity: Arity) -> TokenStream {
    match arity {
        Arity::One => quote!(__opdef::Value),
        Arity::Optional => quote!(__opdef::Option<__opdef::Value>),
        Arity::List => quote!(__opdef::List<__opdef::Value>),
        Arity::Nested(_) => quote!(__opdef::Vec<__opdef::List<__opdef::Value>>),
    }
}

/// What its setter takes.
pub(super) fn values_input(arity: Arity) -> TokenStream {
    match arity {
        Arity::One => quote!(__opdef::Value),
        Arity::Optional => quote!(impl __opdef::Into<__opdef::Option<__opdef::Value>>),
        Arity::List => quote!(impl __opdef::IntoIterator<Item = __opdef::Value>),
        Arity::Nested(_) => {
            quote!(
                impl __opdef::IntoIterator<Item = impl __opdef::IntoIterator<Item = __opdef::Value>>
            )
        }
    }
}

/// From the second to the first.
pub(super) fn collect_values(arity: Arity, input: &TokenStream) -> TokenStream {
    match arity {
        Arity::One => input.clone(),
        Arity::Optional => quote!(#input.into()),
        Arity::List => quote!(__opdef::list(#input)),
        Arity::Nested(_) => quote!(__opdef::lists(#input)),
    }
}

/// Whether a group is one value, whose position is its index.
fn is_fixed(groups: &[Group], index: usize) -> bool {
    groups[..=index]
        .iter()
        .all(|group| group.arity == Arity::One)
}

fn group_values(arity: Arity, side: &TokenStream, index: usize) -> TokenStream {
    let index = number(index);
    match arity {
        Arity::One => {
            quote!(__opdef::required(__opdef::optional_value(ir, self.0, __opdef::Side::#side, #index)))
        }
        Arity::Optional => {
            quote!(__opdef::optional_value(ir, self.0, __opdef::Side::#side, #index))
        }
        Arity::List => quote!(__opdef::values(ir, self.0, __opdef::Side::#side, #index)),
        Arity::Nested(_) => quote!(__opdef::nested_values(ir, self.0, #index)),
    }
}

fn getter(noun: &str, group: &Group, arity: Arity, values: &TokenStream) -> TokenStream {
    let field = &group.header;
    let docs = docs(
        &field.docs,
        format_args!("The {noun} {}: {}.", code(&field.name), code(&group.text)),
    );
    let output = values_output(arity);
    method(
        docs,
        field.rust_name.getter(),
        quote!((self, ir: &__opdef::Ir) -> #output { #values }),
    )
}
