//! An op: its handle, the accessors of its fields, and its builder.

use opdef_dsl::model;
use opdef_tables::{Arity, Field};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::builder::{Builder, section};
use super::sort::Scope;
use super::{attributes, docs, groups, ident, number};
use crate::prose::{block, code};

pub(super) fn generate(scope: &Scope, op: &model::Op, index: usize) -> TokenStream {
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
    let index = number(index);
    let attr_names = attributes::names(op);
    let segment_sizes = attributes::segment_sizes(op);
    let accessors = op.fields.order.iter().map(|&field| match field {
        Field::Attr(index) => attributes::stored(scope, op, index.into()),
        Field::Derived(index) => attributes::derived(scope, op, index.into()),
        Field::Operand(index) => groups::operand(op, index.into()),
        Field::Result(index) => groups::result(op, index.into()),
        Field::Region(index) => groups::region(op, index.into()),
        Field::Argument(index) => groups::argument(op, index.into()),
        Field::Successor(index) => groups::successor(op, index.into()),
    });
    let (builder, parts) = builder(scope, op);
    let builder_name = builder.name();
    let builder = builder.declaration(&quote!(hidden: location: __opdef::Location,));
    quote! {
        #docs
        pub struct #name(__opdef::Op);
        #builder
        __opdef::__finish_op!(#builder_name -> #name, #parts);
        __opdef::__op!(#name, #text_name, __DIALECT[#index]);
        impl #name {
            __opdef::__attr_names!(#(#attr_names),*);
            #(#accessors)*
            #segment_sizes
        }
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

/// The builder, and its fields as the runtime's `__finish_op!` takes them. Fields are added in the
/// order of its arguments.
fn builder<'a>(scope: &Scope, op: &'a model::Op) -> (Builder<'a>, TokenStream) {
    let mut builder = Builder::new(&op.header.rust_name);
    let operands = operands(&mut builder, op);
    let attrs = Vec::from_iter(op.fields.attrs.iter().zip(0..).map(|(field, slot)| {
        // A list of lists gives the attribute that holds its lengths.
        let mut groups = op.fields.operands.iter();
        match groups.position(|group| group.arity == Arity::Nested(slot)) {
            Some(group) => operands[group].clone(),
            None => builder.attribute(scope, field),
        }
    }));
    let successors = successors(&mut builder, op);
    let results = section("results", &results(&mut builder, op));
    let regions = regions(&mut builder, op);
    let operands = section("operands", &operands);
    let attrs = section("attrs", &attrs);
    (
        builder,
        quote!(#operands #results #attrs #successors #regions),
    )
}

fn operands(builder: &mut Builder, op: &model::Op) -> Vec<Ident> {
    let names = op.fields.operands.iter().map(|group| {
        let kept = match group.arity {
            Arity::One => return builder.required(&group.header, &quote!(Operand)),
            Arity::Optional => quote!(OptionalOperand),
            Arity::List => quote!(Operands),
            Arity::Nested(lengths) if op.fields.attrs[usize::from(lengths)].optional => {
                quote!(OptionalLists)
            }
            Arity::Nested(_) => quote!(OperandLists),
        };
        builder.optional(&group.header, &kept, None)
    });
    names.collect()
}

fn results(builder: &mut Builder, op: &model::Op) -> Vec<Ident> {
    let names = op.fields.results.iter().map(|group| {
        let is_inferred = group.inferred.is_some();
        let (kept, taken) = match group.arity {
            Arity::One if !is_inferred => {
                return builder.required(&group.header, &quote!(ResultType));
            }
            Arity::One => (quote!(ResultType), "the result's type"),
            Arity::Optional => (quote!(OptionalType), "the result's type"),
            Arity::List | Arity::Nested(_) => (quote!(ResultTypes), "the results' types"),
        };
        let note = match is_inferred {
            true => format!("Takes {taken}, in place of what is inferred."),
            false => format!("Takes {taken}."),
        };
        builder.optional(&group.header, &kept, Some(&note))
    });
    names.collect()
}

fn successors(builder: &mut Builder, op: &model::Op) -> Option<TokenStream> {
    let mut singles = Vec::new();
    for successor in &op.fields.successors {
        if successor.list {
            let list = builder.optional(&successor.header, &quote!(Successors), None);
            return Some(quote!(successors: [#(#singles),*] + #list,));
        }
        singles.push(builder.required(&successor.header, &quote!(Successor)));
    }
    section("successors", &singles)
}

fn regions(builder: &mut Builder, op: &model::Op) -> Option<TokenStream> {
    let regions = &op.fields.regions;
    let singles = number(regions.iter().filter(|region| !region.list).count());
    let list = regions.iter().find(|region| region.list).map(|region| {
        let note = "Takes the number of regions, which start empty.";
        let count = builder.optional(&region.header, &quote!(RegionCount), Some(note));
        quote!(+ #count)
    });
    (!regions.is_empty()).then(|| quote!(regions: #singles #list,))
}
