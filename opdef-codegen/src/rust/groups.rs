//! The accessors of an op's operands, results, regions, arguments and successors.

use opdef_dsl::model::{self, Group};
use opdef_tables::{Arity, Traits};
use proc_macro2::TokenStream;
use quote::quote;

use super::{Edit, doc_text, getter, number, setter};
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
    let get = group_getter("operand", group, arity, &found);
    // One of several lists that are equally long cannot change its length alone.
    let lists = groups
        .iter()
        .filter(|group| group.arity != Arity::One)
        .count();
    let can_fail = arity != Arity::One && lists > 1 && !op.traits.has(Traits::OPERAND_SEGMENTS);
    let edit = |summary: String, name: String, input: Option<&TokenStream>, call: TokenStream| {
        if can_fail {
            let docs = with_errors(&summary, "the op's lists would then differ in length");
            setter(doc_text("", docs), name, input, Edit::Fallible(call))
        } else {
            let edit = Edit::Infallible(quote!(__opdef::infallible(#call)));
            setter(doc_text("", summary), name, input, edit)
        }
    };
    let input = values_input(arity);
    let values = collect_values(arity, &quote!(value));
    let set = |call| edit(format!("Sets {text}."), stem.setter(), Some(&input), call);
    let push = |input, call| {
        edit(
            format!("Appends to {text}."),
            stem.pusher(),
            Some(&input),
            call,
        )
    };
    let edits = match arity {
        Arity::One if is_fixed(groups, index) => vec![setter(
            doc_text("", format_args!("Sets {text}.")),
            stem.setter(),
            Some(&input),
            Edit::Infallible(quote!(ir.set_operand(self.0, #at, value))),
        )],
        Arity::One => vec![set(quote!(__opdef::set_values(ir, self.0, #at, &[value])))],
        Arity::Optional => vec![
            set(quote!(__opdef::set_values(ir, self.0, #at, #values.as_slice()))),
            edit(
                format!("Removes {text}."),
                stem.remover(),
                None,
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
    quote!(#get #(#edits)*)
}

pub(super) fn result(op: &model::Op, index: usize) -> TokenStream {
    let group = &op.fields.results[index];
    let at = number(index);
    let values = match is_fixed(&op.fields.results, index) {
        true => quote!(ir.result(self.0, #at)),
        false => group_values(group.arity, &quote!(Results), index),
    };
    group_getter("result", group, group.arity, &values)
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
    group_getter("block argument", group, arity, &values)
}

pub(super) fn region(op: &model::Op, index: usize) -> TokenStream {
    let region = &op.fields.regions[index];
    let field = &region.header;
    let at = number(index);
    let (noun, output, found) = match region.list {
        true => (
            "regions",
            quote!(__opdef::List<__opdef::Region>),
            quote!(__opdef::regions_from(ir, self.0, #at)),
        ),
        false => (
            "region",
            quote!(__opdef::Region),
            quote!(ir.region(self.0, #at)),
        ),
    };
    let docs = doc_text(
        &field.docs,
        format_args!("The {noun} {}.", code(&field.name)),
    );
    getter(docs, field.rust_name.getter(), &output, &found)
}

/// `x` and `set_x`.
pub(super) fn successor(op: &model::Op, index: usize) -> TokenStream {
    let successor = &op.fields.successors[index];
    let field = &successor.header;
    let at = number(index);
    let (noun, output, found, input, edit) = match successor.list {
        true => (
            "successors",
            quote!(__opdef::List<__opdef::Block>),
            quote!(__opdef::successors_from(ir, self.0, #at)),
            quote!(impl __opdef::IntoIterator<Item = __opdef::Block>),
            quote!(__opdef::infallible(__opdef::set_successors_from(ir, self.0, #at, __opdef::list(value)))),
        ),
        false => (
            "successor",
            quote!(__opdef::Block),
            quote!(ir.successors(self.0)[#at]),
            quote!(__opdef::Block),
            quote!(ir.set_successor(self.0, #at, value)),
        ),
    };
    let text = code(&field.name);
    let stem = &field.rust_name;
    let docs = doc_text(&field.docs, format_args!("The {noun} {text}."));
    let get = getter(docs, stem.getter(), &output, &found);
    let docs = doc_text("", format_args!("Sets {text}."));
    let set = setter(docs, stem.setter(), Some(&input), Edit::Infallible(edit));
    quote!(#get #set)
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

fn group_getter(noun: &str, group: &Group, arity: Arity, values: &TokenStream) -> TokenStream {
    let field = &group.header;
    let summary = format!("The {noun} {}: {}.", code(&field.name), code(&group.text));
    let docs = doc_text(&field.docs, summary);
    getter(
        docs,
        field.rust_name.getter(),
        &values_output(arity),
        values,
    )
}
