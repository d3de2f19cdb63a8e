//! The accessors of an op's operands, results, regions, arguments and successors.

use opdef_dsl::model::{self, FieldHeader, Group};
use opdef_tables::{Arity, Traits};
use proc_macro2::TokenStream;
use quote::quote;

use super::{Edit, doc_text, getter, ident, number, setter};
use crate::prose::{code, with_errors};

/// `x` and `set_x`, with `remove_x` for an optional operand and `push_x` for a list.
pub(super) fn operand(op: &model::Op, index: usize) -> TokenStream {
    let groups = &op.fields.operands;
    let group = &groups[index];
    let stem = &group.header.rust_name;
    let shape = shape(groups, index);
    let at = number(index);
    let docs = group_docs("operand", group);
    let get = ident(stem.getter());
    let set = ident(stem.setter());
    let third = match group.arity {
        Arity::One => return quote!(__opdef::__operand!(#shape #at, #docs, #get, #set);),
        Arity::Optional => ident(stem.remover()),
        Arity::List | Arity::Nested(_) => ident(stem.pusher()),
    };
    // One of several lists that are equally long cannot change its length alone.
    let lists = groups.iter().filter(|group| group.arity != Arity::One);
    let can_fail = lists.count() > 1 && !op.traits.has(Traits::OPERAND_SEGMENTS);
    let failure = can_fail.then(|| {
        let errors = with_errors("", "the op's lists would then differ in length");
        quote!(, #errors -> __opdef::Result<()>)
    });
    quote!(__opdef::__operand!(#shape #at, #docs, #get, #set, #third #failure);)
}

pub(super) fn result(op: &model::Op, index: usize) -> TokenStream {
    let group = &op.fields.results[index];
    let shape = shape(&op.fields.results, index);
    let docs = group_docs("result", group);
    part(&quote!(#shape result), index, &docs, &group.header)
}

/// Even a single argument is optional, since its region may be empty.
pub(super) fn argument(op: &model::Op, index: usize) -> TokenStream {
    let group = &op.fields.arguments[index].group;
    let kind = match group.arity {
        Arity::One | Arity::Optional => quote!(optional argument),
        Arity::List | Arity::Nested(_) => quote!(list argument),
    };
    let docs = group_docs("block argument", group);
    part(&kind, index, &docs, &group.header)
}

pub(super) fn region(op: &model::Op, index: usize) -> TokenStream {
    let region = &op.fields.regions[index];
    let field = &region.header;
    let (noun, kind) = match region.list {
        true => ("regions", quote!(list region)),
        false => ("region", quote!(one region)),
    };
    let docs = doc_text(
        &field.docs,
        format_args!("The {noun} {}.", code(&field.name)),
    );
    part(&kind, index, &docs, field)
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

/// The getter of a field that has no setter.
fn part(kind: &TokenStream, index: usize, docs: &str, field: &FieldHeader) -> TokenStream {
    let index = number(index);
    let name = ident(field.rust_name.getter());
    quote!(__opdef::__part!(#kind #index, #docs, #name);)
}

/// The runtime's word for how a group is found. A `fixed` one is one value, whose position is its
/// index.
fn shape(groups: &[Group], index: usize) -> TokenStream {
    let is_single = |group: &Group| group.arity == Arity::One;
    match groups[index].arity {
        Arity::One if groups[..index].iter().all(is_single) => quote!(fixed),
        Arity::One => quote!(one),
        Arity::Optional => quote!(optional),
        Arity::List => quote!(list),
        Arity::Nested(_) => quote!(nested),
    }
}

fn group_docs(noun: &str, group: &Group) -> String {
    let field = &group.header;
    let summary = format!("The {noun} {}: {}.", code(&field.name), code(&group.text));
    doc_text(&field.docs, summary)
}
