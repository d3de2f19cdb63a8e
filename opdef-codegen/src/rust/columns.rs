//! The columns of a table, as `const fn`s of its enum.

use opdef_dsl::model;
use opdef_tables::{Expr, Sort};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::attributes::describe;
use super::sort::Scope;
use super::{docs, ident};

pub(super) fn generate(
    scope: &Scope,
    dialect: &model::Dialect,
    table: &model::Enum,
) -> TokenStream {
    if table.columns.is_empty() {
        return quote!();
    }
    let constants = Constants { scope, dialect };
    let names = table.tables.cases.iter().map(|(name, _)| quote!(#name));
    let names = getter(
        docs("", "The name of the row, in text."),
        "name",
        &quote!(&'static str),
        names,
    );
    let getters = table.columns.iter().map(
        |model::Column {
             tables,
             field,
             values,
             ..
         }| {
            let is_option = tables.optional && tables.default.is_none();
            let output = constants.rust_type(tables.sort);
            let values = values.iter().map(|value| match (value, is_option) {
                (Expr::Absent, _) => quote!(__opdef::None),
                (_, false) => constants.value(value, tables.sort),
                (_, true) => {
                    let value = constants.value(value, tables.sort);
                    quote!(__opdef::Some(#value))
                }
            });
            let output = if is_option {
                quote!(__opdef::Option<#output>)
            } else {
                output
            };
            getter(
                docs(&field.docs, describe("column", tables, field)),
                &field.rust_name.getter(),
                &output,
                values,
            )
        },
    );
    let name = ident(&table.rust_name);
    quote!(impl #name { #names #(#getters)* })
}

/// Rows count from 0, so a case is its own index.
fn getter(
    docs: TokenStream,
    name: &str,
    output: &TokenStream,
    values: impl Iterator<Item = TokenStream>,
) -> TokenStream {
    let name = ident(name);
    quote! {
        #docs
        #[inline]
        pub const fn #name(self) -> #output {
            const __COLUMN: &[#output] = &[#(#values),*];
            __COLUMN[self as usize]
        }
    }
}

struct Constants<'a> {
    scope: &'a Scope,
    dialect: &'a model::Dialect,
}

impl Constants<'_> {
    fn rust_type(&self, sort: Sort) -> TokenStream {
        match sort {
            Sort::String => quote!(&'static str),
            Sort::List(entry) => {
                let entry = self.rust_type(*entry);
                quote!(&'static [#entry])
            }
            _ => self.scope.sort(sort).value,
        }
    }

    fn value(&self, value: &Expr, sort: Sort) -> TokenStream {
        match (*value, sort) {
            (Expr::Bool(value), _) => quote!(#value),
            (Expr::String(text), _) => quote!(#text),
            (Expr::List(entries), Sort::List(entry)) => {
                let entries = entries.iter().map(|each| self.value(each, *entry));
                quote!(&[#(#entries),*])
            }
            (Expr::Int(value), Sort::Enum(name)) => self.case(name, value),
            (Expr::Int(value), _) => {
                let rust_type = self.rust_type(sort);
                quote!(#value as #rust_type)
            }
            _ => unreachable!("the checker admits only literals of the column's sort"),
        }
    }

    fn case(&self, name: &'static str, value: i64) -> TokenStream {
        let enums = self
            .dialect
            .owner(name)
            .into_iter()
            .flat_map(|owner| &owner.enums);
        let found = enums
            .into_iter()
            .find(|each| each.tables.name == name)
            .expect("a sort names a declared enum");
        let path = self.rust_type(Sort::Enum(name));
        let bits = |value| found.tables.bits(value);
        match found
            .tables
            .cases
            .iter()
            .position(|case| bits(case.1) == bits(value))
        {
            Some(position) => {
                let case = ident(&found.cases[position].rust_name);
                quote!(#path::#case)
            }
            None => {
                let bits = Literal::u64_unsuffixed(bits(value));
                quote!(#path::from_bits(#bits).unwrap())
            }
        }
    }
}
