//! An op: its handle, the accessors of its fields, and its builder.

use opdef_dsl::{model, naming};
use opdef_tables::{Arity, Field};
use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Builder;
use super::handle::{self, Base};
use super::sort::Scope;
use super::{attributes, docs, groups, ident, number};
use crate::prose::{block, code};

pub(super) fn generate(scope: &Scope, op: &model::Op, definition: &TokenStream) -> TokenStream {
    let name = ident(&op.header.rust_name);
    let text_name = &*op.header.name;
    let syntax = op
        .syntax
        .as_ref()
        .and_then(|syntax| syntax.text.as_ref())
        .map(|syntax| format!(" Its syntax:\n\n{}", block(syntax)));
    let docs = docs(
        &op.header.docs,
        format_args!("The op {}.{}", code(text_name), syntax.unwrap_or_default()),
    );
    let handle = handle::declaration(&docs, &name, Base::Op);
    let names = attributes::names(op);
    let accessors = op.fields.order.iter().map(|&field| match field {
        Field::Attr(index) => attributes::stored(scope, op, index.into()),
        Field::Derived(index) => attributes::derived(scope, op, index.into()),
        Field::Operand(index) => groups::operand(op, index.into()),
        Field::Result(index) => groups::result(op, index.into()),
        Field::Region(index) => groups::region(op, index.into()),
        Field::Argument(index) => groups::argument(op, index.into()),
        Field::Successor(index) => groups::successor(op, index.into()),
    });
    let (builder, finish) = builder(scope, op);
    let (start, builder) = builder.finish(&finish);
    let builder_name = ident(naming::builder_name(&op.header.rust_name));
    quote! {
        #handle
        __opdef::__typed_op!(#name, #text_name, #definition);
        impl #name { #start #names #(#accessors)* }
        #builder
        __opdef::__build_op!(#builder_name, #name);
    }
}

/// How the builder of each op is started, such as `LoadOp::builder(address)`.
pub(crate) fn builder_calls(dialect: &model::Dialect) -> impl Iterator<Item = String> {
    let scope = Scope::new(dialect);
    dialect.ops.iter().map(move |op| {
        let names = builder(&scope, op).0.argument_names().join(", ");
        format!("{}::builder({names})", op.header.rust_name)
    })
}

/// The builder, and the methods that make the op. Fields are added in the order of its arguments.
fn builder<'a>(scope: &Scope, op: &'a model::Op) -> (Builder<'a>, TokenStream) {
    let name = ident(&op.header.rust_name);
    let mut builder = Builder::new(&op.header.rust_name);
    let (operands, nested) = operands(&mut builder, op);
    let attrs = Vec::from_iter(op.fields.attrs.iter().zip(0..).map(|(field, slot)| {
        match nested.iter().find(|(sizes, _)| *sizes == slot) {
            Some((_, lists)) => {
                let optional = field.optional;
                quote!(__opdef::lengths(ir.context(), &#lists, #optional))
            }
            None => builder.attribute(scope, field),
        }
    }));
    let successors = successors(&mut builder, op);
    let results = results(&mut builder, op);
    let regions = regions(&mut builder, op);
    builder.hidden("location", &quote!(__opdef::Option<__opdef::Location>));
    let finish = quote! {
        __opdef::__finish_op!(
            #name, |self, ir| &[#(#operands),*], &[#(#results),*], [#(#attrs),*], #successors, #regions
        );
    };
    (builder, finish)
}

/// A slice for each group, and for each list of lists the slot of its lengths and where the builder
/// keeps it.
fn operands(builder: &mut Builder, op: &model::Op) -> (Vec<TokenStream>, Vec<(u16, TokenStream)>) {
    let mut nested = Vec::new();
    let slices = op.fields.operands.iter().map(|group| {
        let field = &group.header;
        let input = groups::values_input(group.arity);
        let kept = groups::values_output(group.arity);
        if group.arity == Arity::One {
            let place = builder.required(field, &input, &kept, TokenStream::clone);
            return quote!(&[#place]);
        }
        let summary = format!("Sets the operand {}.", code(&field.name));
        let place = builder.optional(field, &summary, &input, &kept, |it| {
            groups::collect_values(group.arity, it)
        });
        if let Arity::Nested(sizes) = group.arity {
            nested.push((sizes, place.clone()));
            return quote!(&__opdef::flatten(&#place));
        }
        if group.arity == Arity::List {
            quote!(&#place)
        } else {
            quote!(#place.as_slice())
        }
    });
    (slices.collect(), nested)
}

fn results(builder: &mut Builder, op: &model::Op) -> Vec<TokenStream> {
    let one_type = quote!(impl __opdef::Into<__opdef::Type>);
    let types = op.fields.results.iter().map(|group| {
        let field = &group.header;
        let instead = if group.inferred.is_some() {
            ", in place of what is inferred"
        } else {
            ""
        };
        let summary = |noun| {
            format!(
                "Sets the {noun} of the result {}{instead}.",
                code(&field.name)
            )
        };
        let list = quote!(__opdef::Option<__opdef::List<__opdef::Type>>);
        match group.arity {
            Arity::One if group.inferred.is_none() => {
                let place = builder.required(
                    field,
                    &one_type,
                    &quote!(__opdef::Type),
                    |it| quote!(#it.into()),
                );
                quote!(__opdef::Some(&[#place]))
            }
            Arity::One => {
                let kept = quote!(__opdef::Option<[__opdef::Type; 1]>);
                let keep = |it: &_| quote!(__opdef::Some([#it.into()]));
                let place = builder.optional(field, &summary("type"), &one_type, &kept, keep);
                quote!(#place.as_ref().map(<[__opdef::Type; 1]>::as_slice))
            }
            Arity::Optional => {
                let input = quote!(impl __opdef::IntoOptionalAttr<__opdef::Type>);
                let keep = |it: &_| quote!(__opdef::optional_type(#it));
                let place = builder.optional(field, &summary("type"), &input, &list, keep);
                quote!(#place.as_deref())
            }
            Arity::List | Arity::Nested(_) => {
                let input = quote!(impl __opdef::IntoIterator<Item = __opdef::Type>);
                let keep = |it: &_| quote!(__opdef::type_list(#it));
                let place = builder.optional(field, &summary("types"), &input, &list, keep);
                quote!(#place.as_deref())
            }
        }
    });
    types.collect()
}

fn successors(builder: &mut Builder, op: &model::Op) -> TokenStream {
    let block = quote!(__opdef::Block);
    let mut singles = Vec::new();
    for successor in &op.fields.successors {
        let field = &successor.header;
        if successor.list {
            let summary = format!("Sets the successors {}.", code(&field.name));
            let input = quote!(impl __opdef::IntoIterator<Item = #block>);
            let kept = quote!(__opdef::List<#block>);
            let place = builder.optional(
                field,
                &summary,
                &input,
                &kept,
                |it| quote!(__opdef::list(#it)),
            );
            return quote!(&__opdef::list([#(#singles),*].into_iter().chain(#place)));
        }
        singles.push(builder.required(field, &block, &block, TokenStream::clone));
    }
    quote!(&[#(#singles),*])
}

fn regions(builder: &mut Builder, op: &model::Op) -> TokenStream {
    let singles = number(
        op.fields
            .regions
            .iter()
            .filter(|region| !region.list)
            .count(),
    );
    let list = op
        .fields
        .regions
        .iter()
        .find(|region| region.list)
        .map(|region| {
            let field = &region.header;
            let summary = format!(
                "Sets the number of the regions {}, which start empty.",
                code(&field.name)
            );
            builder.optional(
                field,
                &summary,
                &quote!(usize),
                &quote!(usize),
                TokenStream::clone,
            )
        });
    list.map_or_else(|| quote!(#singles), |count| quote!(#singles + #count))
}
