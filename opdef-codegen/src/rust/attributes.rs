//! The accessors of an op's attributes. Each reaches its attribute by its index.

use opdef_dsl::model::{self, AttrField};
use opdef_dsl::naming::Stem;
use opdef_tables::{Arity, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, Traits};
use proc_macro2::TokenStream;
use quote::quote;

use super::sort::{Presence, Scope};
use super::{Edit, doc_text, getter, ident, number, setter};
use crate::prose::code;

/// The names of all its attributes, by slot.
pub(super) fn names(op: &model::Op) -> impl Iterator<Item = &str> {
    let declared = op.fields.attrs.iter().map(|field| &*field.header.name);
    declared.chain(segment_names(op))
}

fn segment_names<'a>(op: &model::Op) -> impl Iterator<Item = &'a str> {
    let sizes = [
        (Traits::OPERAND_SEGMENTS, OPERAND_SEGMENT_SIZES),
        (Traits::RESULT_SEGMENTS, RESULT_SEGMENT_SIZES),
    ];
    let sizes = sizes.into_iter();
    sizes.filter_map(|(stored, name)| op.traits.has(stored).then_some(name))
}

/// `X_INDEX` and `x_attr_name` for the segment sizes, which have no other accessors.
pub(super) fn segment_sizes(op: &model::Op) -> TokenStream {
    let slots = segment_names(op).zip(op.fields.attrs.len()..);
    let calls = slots.map(|(name, slot)| {
        let names = slot_names(slot, &Stem::new(name));
        quote!(__opdef::__attr_name!(#names);)
    });
    calls.collect()
}

/// A slot, with the names of its constant and of the getter of its interned name.
fn slot_names(slot: usize, stem: &Stem) -> TokenStream {
    let slot = number(slot);
    let constant = ident(stem.index_constant());
    let method = ident(stem.attr_name());
    quote!(#slot, #constant, #method)
}

/// `x`, `x_attr`, `set_x`, `set_x_attr`, `X_INDEX`, `x_attr_name`, and `remove_x` if it is optional.
pub(super) fn stored(scope: &Scope, op: &model::Op, index: usize) -> TokenStream {
    let field = &op.fields.attrs[index];
    let rust = scope.field(field);
    let stem = &field.header.rust_name;
    let names = slot_names(index, stem);
    let holds_lengths = op
        .fields
        .operands
        .iter()
        .any(|group| group.arity == Arity::Nested(index as u16));
    let docs = doc_text(&field.header.docs, describe("attribute", field));
    let get_plain = ident(stem.attr_getter());
    let set_plain = ident(stem.attr_setter());
    // The runtime must hear of a symbol's new name.
    let is_name = &*field.header.name == "sym_name";
    if rust.sort.is_exact && !is_name && !holds_lengths {
        let form = rust.macro_form(field.optional);
        let get = ident(stem.getter());
        let set = ident(stem.setter());
        let remove = field.optional.then(|| ident(stem.remover())).into_iter();
        return quote!(__opdef::__attr!(
            #form, #docs, #names, #get, #set, #get_plain, #set_plain #(, #remove)*
        ););
    }

    let text = doc_text("", code(&field.header.name));
    let slot = number(index);
    let output = rust.output();
    let input = rust.input();
    let made = rust.make(&quote!(value));
    let load = match field.optional && rust.presence == Presence::Always {
        true => quote!(slot_or_default),
        false => quote!(slot),
    };
    let presence = match field.optional {
        true => quote!(optional),
        false => quote!(required),
    };
    let value = rust.read(&quote!(__opdef::#load(ir, self.0, #slot)));
    let sure = if rust.sort.is_exact && !is_name {
        rust.sort.marker.clone()
    } else {
        quote!(__opdef::Attr)
    };
    let store = |made: &TokenStream, is_checked: bool| match is_checked {
        true => {
            Edit::Fallible(quote!(__opdef::set_checked_slot::<#sure>(ir, self.0, #slot, #made)))
        }
        false if is_name => {
            Edit::Infallible(quote!(__opdef::set_name_slot(ir, self.0, #slot, #made)))
        }
        false => Edit::Infallible(quote!(__opdef::set_slot(ir, self.0, #slot, #made))),
    };
    let get = getter(docs, stem.getter(), &output, &value);
    let edit = store(&made, holds_lengths || !rust.sort.is_exact);
    let set = setter(format!("Sets {text}."), stem.setter(), Some(&input), edit);
    let remove = field.optional.then(|| {
        let edit = store(&quote!(__opdef::None), holds_lengths);
        setter(format!("Removes {text}."), stem.remover(), None, edit)
    });
    quote! {
        #get #set #remove
        __opdef::__plain_attr!(#presence #slot, #sure, #get_plain, #set_plain);
        __opdef::__attr_name!(#names);
    }
}

/// `x` and `x_attr`. Both are optional, since the op need not be valid.
pub(super) fn derived(scope: &Scope, op: &model::Op, index: usize) -> TokenStream {
    let field = &op.fields.derived[index];
    let index = number(index);
    let rust = scope.field_of(&field.sort, true);
    let text = code(&field.header.name);
    let output = rust.output();
    let attr = quote!(__opdef::derived(ir, self.0, #index));
    let value = rust.read(&attr);
    let source = code(&field.text);
    let stem = &field.header.rust_name;
    let summary = format!("The derived attribute {text}, which is {source}.");
    let typed = getter(
        doc_text(&field.header.docs, summary),
        stem.getter(),
        &output,
        &value,
    );
    let docs = doc_text("", format_args!("{text} as an attribute."));
    let output = quote!(__opdef::Option<__opdef::Attr>);
    let plain = getter(docs, stem.attr_getter(), &output, &attr);
    quote!(#typed #plain)
}

/// What the docs of a getter say about an attribute or a parameter.
pub(super) fn describe(noun: &str, field: &AttrField) -> String {
    let default = field
        .default
        .as_ref()
        .map(|default| format!(" The default is {}.", code(&default.text)));
    format!(
        "The {noun} {}: {}.{}",
        code(&field.header.name),
        code(&field.text),
        default.unwrap_or_default()
    )
}
