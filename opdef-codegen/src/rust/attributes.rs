//! The accessors of an op's attributes. Each reaches its attribute by its index.

use opdef_dsl::model::{self, AttrField};
use opdef_dsl::naming::Stem;
use opdef_tables::{Arity, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, Traits};
use proc_macro2::TokenStream;
use quote::quote;

use super::sort::{Presence, Scope};
use super::{docs, ident, method, number};
use crate::prose::{code, with_errors};

/// `ATTR_NAMES` and `attr_names`, and for each name `X_INDEX` and `x_attr_name`.
pub(super) fn names(op: &model::Op, definition: &TokenStream) -> TokenStream {
    let declared = op
        .fields
        .attrs
        .iter()
        .map(|field| (&*field.header.name, field.header.rust_name.clone()));
    let sizes = [
        (Traits::OPERAND_SEGMENTS, OPERAND_SEGMENT_SIZES),
        (Traits::RESULT_SEGMENTS, RESULT_SEGMENT_SIZES),
    ];
    let stored = sizes
        .into_iter()
        .filter(|&(stored, _)| op.traits.has(stored));
    let all = Vec::from_iter(declared.chain(stored.map(|(_, name)| (name, Stem::new(name)))));
    let each = all.iter().enumerate().map(|(index, (text, stem))| {
        let constant = ident(stem.index_constant());
let index = number(index);
        let text = code(text);
        let constant_docs = docs("", format_args!("The position of {text} among the attribute names."));
        let name = method(
            docs("", format_args!("The interned name {text}.")),
            stem.attr_name(),
            quote!((self, ir: &__opdef::Ir) -> __opdef::Name { __opdef::attr_name(ir, self.0, #index) }),
        );
        quote!(#constant_docs pub const #constant: usize = #index; #name)
    });
    let interned = method(
        docs(
            "",
            "The interned attribute names.\n\n# Panics\n\nIf the dialect is not registered.",
        ),
        "attr_names",
        quote!((context: &__opdef::Context) -> &[__opdef::Name] { __opdef::attr_names(context, #definition) }),
    );
    let docs = docs("", "The names of its attributes, in order of declaration.");
    let texts = all.iter().map(|(text, _)| text);
    quote!(#docs pub const ATTR_NAMES: &'static [&'static str] = &[#(#texts),*]; #interned #(#each)*)
}

/// `x`, `x_attr`, `set_x`, `set_x_attr`, and `remove_x` if it is optional.
pub(super) fn stored(scope: &Scope, op: &model::Op, index: usize) -> TokenStream {
    let field = &op.fields.attrs[index];
    let rust = scope.field(field);
    let stem = &field.header.rust_name;
    let text = code(&field.header.name);
    let slot = number(index);
    let output = rust.output();
    let input = rust.input();
    let made = rust.make(&quote!(value));
    let holds_lengths = op
        .fields
        .operands
        .iter()
        .any(|group| group.arity == Arity::Nested(index as u16));
    let in_slot = quote!(__opdef::slot(ir, self.0, #slot));
    let value = match field.optional && rust.presence == Presence::Always {
        true => rust.read(&quote!(__opdef::slot_or_default(ir, self.0, #slot))),
        false => rust.read(&in_slot),
    };
    let (raw, raw_input, raw_value, raw_made) = match field.optional {
        true => (
            quote!(__opdef::Option<__opdef::Attr>),
            quote!(impl __opdef::IntoOptionalAttr<__opdef::Attr>),
            in_slot,
            quote!(__opdef::make_optional::<__opdef::Attr>(ir, value)),
        ),
        false => (
            quote!(__opdef::Attr),
            quote!(impl __opdef::Into<__opdef::Attr>),
            quote!(__opdef::required(#in_slot)),
            quote!(__opdef::Some(value.into())),
        ),
    };
    // The runtime must hear of a symbol's new name.
    let is_name = &*field.header.name == "sym_name";
    let sure = if rust.sort.is_exact && !is_name {
        rust.sort.marker.clone()
    } else {
        quote!(__opdef::Attr)
    };
    let store = |made: &TokenStream, checked: bool| match checked {
        true => {
            quote!(-> __opdef::Result<()> { __opdef::set_checked_slot::<#sure>(ir, self.0, #slot, #made) })
        }
        false if is_name => quote!({ __opdef::set_name_slot(ir, self.0, #slot, #made) }),
        false => quote!({ __opdef::set_slot(ir, self.0, #slot, #made) }),
    };
    let set = store(&made, holds_lengths || !rust.sort.is_exact);
    let set_raw = store(&raw_made, true);
    let remover = field.optional.then(|| {
        let remove = store(&quote!(__opdef::None), holds_lengths);
        method(
            docs("", format_args!("Removes {text}.")),
            stem.remover(),
            quote!((self, ir: &mut __opdef::Ir) #remove),
        )
    });
    let methods = [
        method(
            docs(&field.header.docs, describe("attribute", field)),
            stem.getter(),
            quote!((self, ir: &__opdef::Ir) -> #output { #value }),
        ),
        method(
            docs("", format_args!("{text} as it is stored.")),
            stem.attr_getter(),
            quote!((self, ir: &__opdef::Ir) -> #raw { #raw_value }),
        ),
        method(
            docs("", format_args!("Sets {text}.")),
            stem.setter(),
            quote!((self, ir: &mut __opdef::Ir, value: #input) #set),
        ),
        method(
            docs(
                "",
                with_errors(
                    &format!("Stores {text}."),
                    "the attribute is not of its sort",
                ),
            ),
            stem.attr_setter(),
            quote!((self, ir: &mut __opdef::Ir, value: #raw_input) #set_raw),
        ),
    ];
    quote!(#(#methods)* #remover)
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
    let methods = [
        method(
            docs(
                &field.header.docs,
                format_args!("The derived attribute {text}, which is {source}."),
            ),
            field.header.rust_name.getter(),
            quote!((self, ir: &__opdef::Ir) -> #output { #value }),
        ),
        method(
            docs("", format_args!("{text} as an attribute.")),
            field.header.rust_name.attr_getter(),
            quote!((self, ir: &__opdef::Ir) -> __opdef::Option<__opdef::Attr> { #attr }),
        ),
    ];
    quote!(#(#methods)*)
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
