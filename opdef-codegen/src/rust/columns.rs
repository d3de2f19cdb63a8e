//! The columns of a table, as `const fn`s of its enum.

use opdef_dsl::model::{self, Expr, ExprKind, Sort};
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
    let names = table.cases.iter().map(|case| {
        let name = &*case.header.name;
        quote!(#name)
    });
    let names = getter(
        docs("", "The name of the row, in text."),
        "name",
        &quote!(&'static str),
        names,
    );
    let getters = table.columns.iter().map(|column| constants.column(column));
    let name = ident(&table.header.rust_name);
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
    fn column(&self, column: &model::Column) -> TokenStream {
        let field = &column.field;
        let is_option = field.optional && field.default.is_none();
        let values = column.cells.iter().map(|cell| {
            let value = cell
                .value
                .as_ref()
                .map(|value| self.value(value, &field.sort));
            match value {
                Some(value) if is_option => quote!(__opdef::Some(#value)),
                Some(value) => value,
                None => quote!(__opdef::None),
            }
        });
        let mut output = self.rust_type(&field.sort);
        if is_option {
            output = quote!(__opdef::Option<#output>);
        }
        let docs = docs(&field.header.docs, describe("column", field));
        getter(docs, &field.header.rust_name.getter(), &output, values)
    }

    fn rust_type(&self, sort: &Sort) -> TokenStream {
        match sort {
            _ if sort.is_string() => quote!(&'static str),
            Sort::List(entry) => {
                let entry = self.rust_type(entry);
                quote!(&'static [#entry])
            }
            _ => self.scope.sort(sort).value,
        }
    }

    fn value(&self, value: &Expr, sort: &Sort) -> TokenStream {
        match (&value.kind, sort) {
            (ExprKind::Bool(value), _) => quote!(#value),
            (ExprKind::String(text), _) => {
                let text = &**text;
                quote!(#text)
            }
            (ExprKind::List(entries), Sort::List(entry)) => {
                let entries = entries.iter().map(|each| self.value(each, entry));
                quote!(&[#(#entries),*])
            }
            (ExprKind::Int(value), Sort::Enum(name)) => {
                let value = value.wrap_signed(64).to_i64().expect("it has 64 bits");
                self.case(name, value)
            }
            (ExprKind::Int(value), _) => {
                // A signless column takes both `-1` and `255` for the same bits.
                let bits = value.wrap_signed(128).to_i128().expect("it has 128 bits");
                let rust_type = self.rust_type(sort);
                quote!(#bits as #rust_type)
            }
            _ => unreachable!("the checker admits only literals of the column's sort"),
        }
    }

    fn case(&self, name: &model::Text, value: i64) -> TokenStream {
        let owner = self
            .dialect
            .owner(name)
            .expect("a sort names a declared enum");
        let found = owner.enums.iter().find(|each| each.header.name == *name);
        let found = found.expect("a sort names a declared enum");
        let path = self.rust_type(&Sort::Enum(name.clone()));
        let bits = found.bits(value);
        match found
            .cases
            .iter()
            .find(|case| found.bits(case.value) == bits)
        {
            Some(case) => {
                let case = ident(&case.header.rust_name);
                quote!(#path::#case)
            }
            None => {
                let bits = Literal::u64_unsuffixed(bits);
                quote!(#path::from_bits(#bits).unwrap())
            }
        }
    }
}
