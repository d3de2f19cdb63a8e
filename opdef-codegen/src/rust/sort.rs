//! The Rust types that stand for a sort, and the expressions that convert between them and
//! attributes.

use std::collections::{HashMap, HashSet};

use opdef_dsl::model::{self, AttrField, Sort, Text};
use opdef_dsl::naming;
use opdef_tables::{RustType, Scalar};
use proc_macro2::TokenStream;
use quote::quote;

use super::ident;

/// The generated types that a dialect's code may name.
pub(super) struct Scope {
    enums: HashMap<Text, TokenStream>,
    /// Each attribute, with the enum that it wraps.
    attributes: HashMap<Text, (TokenStream, Option<Text>)>,
    /// The attributes that hold a Rust value, which setters take in place of the handle.
    rust_values: HashSet<Text>,
}

/// A sort in Rust.
pub(super) struct RustSort {
    /// The type that implements the runtime's `Sort`.
    pub(super) marker: TokenStream,
    pub(super) value: TokenStream,
    /// Whether other types than `value` are taken, some of which need a context to become
    /// attributes.
    converts: bool,
    /// Whether every value is of the sort. If not, a setter has to check.
    pub(super) is_exact: bool,
}

/// An attribute, a parameter or an annotation in Rust.
pub(super) struct RustField {
    pub(super) sort: RustSort,
    pub(super) presence: Presence,
}

/// How a field's Rust type shows that it may be absent.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Always,
    Option,
    /// A unit, which is a `bool`.
    Bool,
}

impl Scope {
    pub(super) fn new(dialect: &model::Dialect) -> Self {
        let mut scope = Self {
            enums: HashMap::new(),
            attributes: HashMap::new(),
            rust_values: HashSet::new(),
        };
        for owner in dialect.with_dependencies() {
            let module = ident(naming::module_name(&owner.name));
            let prefix = (owner.name != dialect.name).then(|| quote!(__uses::#module::));
            let path = |name: &str| {
                let name = ident(name);
                quote!(#prefix #name)
            };
            for enumeration in &owner.enums {
                let header = &enumeration.header;
                scope
                    .enums
                    .insert(header.name.clone(), path(&header.rust_name));
            }
            for attribute in &owner.attributes {
                let header = &attribute.header;
                let found = (path(&header.rust_name), attribute.wrapped_enum().cloned());
                scope.attributes.insert(header.name.clone(), found);
                if attribute.rust_value.is_some() {
                    scope.rust_values.insert(header.name.clone());
                }
            }
        }
        scope
    }

    /// A field that reads as its default when it is absent.
    pub(super) fn field(&self, field: &AttrField) -> RustField {
        self.field_of(&field.sort, field.optional && field.default.is_none())
    }

    pub(super) fn field_of(&self, sort: &Sort, optional: bool) -> RustField {
        let presence = match *sort {
            Sort::UNIT => Presence::Bool,
            _ if optional => Presence::Option,
            _ => Presence::Always,
        };
        RustField {
            sort: self.sort(sort),
            presence,
        }
    }

    pub(super) fn sort(&self, sort: &Sort) -> RustSort {
        let plain = |value| RustSort::new(value, false);
        let converting = |value| RustSort::new(value, true);
        match sort {
            Sort::Builtin(builtin) => RustSort::of_builtin(builtin.row().rust),
            Sort::Number(scalar) => number(*scalar).unwrap_or_else(RustSort::inexact),
            Sort::List(entry) => {
                let RustSort {
                    marker, is_exact, ..
                } = self.sort(entry);
                RustSort {
                    is_exact,
                    ..converting(quote!(__opdef::ArrayAttr<#marker>))
                }
            }
            Sort::Array(
                scalar @ (Scalar::Signless(1 | 8 | 16 | 32 | 64) | Scalar::Float("f32" | "f64")),
            ) => {
                let entry = self.sort(&Sort::Number(*scalar)).value;
                converting(quote!(__opdef::DenseArrayAttr<#entry>))
            }
            Sort::Array(_) => RustSort::inexact(),
            Sort::Enum(name) => plain(self.enums[name].clone()),
            Sort::Attribute(name) => match &self.attributes[name] {
                (handle, Some(wrapped)) => RustSort {
                    marker: handle.clone(),
                    ..plain(self.enums[wrapped].clone())
                },
                (handle, None) => RustSort::new(handle.clone(), self.rust_values.contains(name)),
            },
        }
    }
}

impl RustSort {
    fn new(value: TokenStream, converts: bool) -> Self {
        Self {
            marker: value.clone(),
            value,
            converts,
            is_exact: true,
        }
    }

    /// The marker, unless it is the type of the values.
    fn distinct_marker(&self) -> Option<&TokenStream> {
        (self.marker.to_string() != self.value.to_string()).then_some(&self.marker)
    }

    fn of_builtin(rust: RustType) -> Self {
        let runtime_item = |name| {
            let name = ident(name);
            quote!(__opdef::#name)
        };
        match rust {
            RustType::Unit => Self {
                marker: quote!(__opdef::sort::Unit),
                ..Self::new(quote!(()), false)
            },
            RustType::Bool => Self::new(quote!(bool), false),
            RustType::Exact(name) => Self::new(runtime_item(name), false),
            RustType::Converting(name) => Self::new(runtime_item(name), true),
            RustType::SymbolName => Self {
                marker: quote!(__opdef::sort::Symbol),
                ..Self::new(quote!(__opdef::Name), true)
            },
        }
    }

    /// A sort that Rust has no type for, such as `i7`.
    fn inexact() -> Self {
        Self {
            is_exact: false,
            ..Self::new(quote!(__opdef::Attr), true)
        }
    }
}

impl RustField {
    /// What a getter returns.
    pub(super) fn output(&self) -> TokenStream {
        let value = &self.sort.value;
        match self.presence {
            Presence::Always => value.clone(),
            Presence::Option => quote!(__opdef::Option<#value>),
            Presence::Bool => quote!(bool),
        }
    }

    /// What a setter takes.
    pub(super) fn input(&self) -> TokenStream {
        let RustSort {
            marker,
            value,
            converts,
            ..
        } = &self.sort;
        match (self.presence, converts) {
            (Presence::Bool, _) | (Presence::Always, false) => self.output(),
            (Presence::Always, true) => quote!(impl __opdef::IntoAttr<#marker>),
            (Presence::Option, false) => quote!(impl __opdef::Into<__opdef::Option<#value>>),
            (Presence::Option, true) => quote!(impl __opdef::IntoOptionalAttr<#marker>),
        }
    }

    /// How the runtime's `__attr!` is told of the field's types. `may_be_absent` is also true of a
    /// field that then reads as its default.
    pub(super) fn macro_form(&self, may_be_absent: bool) -> TokenStream {
        let presence = match self.presence {
            Presence::Bool => return quote!(flag),
            Presence::Option => quote!(optional),
            Presence::Always if may_be_absent => quote!(defaulted),
            Presence::Always => quote!(required),
        };
        let taken = match self.sort.converts {
            true => quote!(from),
            false => quote!(exactly),
        };
        let value = &self.sort.value;
        let marker = self.sort.distinct_marker().into_iter();
        quote!(#presence #taken #value #(as #marker)*)
    }

    /// From an `Option<Attr>` to [`Self::output`].
    pub(super) fn read(&self, attr: &TokenStream) -> TokenStream {
        let marker = &self.sort.marker;
        match self.presence {
            Presence::Always => quote!(__opdef::read::<#marker>(ir, #attr)),
            Presence::Option => quote!(__opdef::read_optional::<#marker>(ir, #attr)),
            Presence::Bool => quote!(#attr.is_some()),
        }
    }

    /// From [`Self::input`] to an `Option<Attr>`.
    pub(super) fn make(&self, input: &TokenStream) -> TokenStream {
        let marker = &self.sort.marker;
        match (self.presence, self.sort.converts) {
            (Presence::Always, _) => quote!(__opdef::make::<#marker>(ir, #input)),
            (Presence::Option, false) => {
                quote!(__opdef::make_optional::<#marker>(ir, #input.into()))
            }
            (Presence::Option, true) => quote!(__opdef::make_optional::<#marker>(ir, #input)),
            (Presence::Bool, _) => quote!(__opdef::unit(#input)),
        }
    }

    /// The type in the runtime's module `kept` in which a builder keeps the field.
    pub(super) fn kept(&self) -> TokenStream {
        let RustSort { marker, value, .. } = &self.sort;
        let distinct = self.sort.distinct_marker().into_iter();
        match (self.presence, self.sort.converts) {
            (Presence::Bool, _) => quote!(Flag),
            (Presence::Always, false) => quote!(Exact<#value #(, #distinct)*>),
            (Presence::Option, false) => quote!(OptionalExact<#value #(, #distinct)*>),
            (Presence::Always, true) => quote!(Converted<#marker>),
            (Presence::Option, true) => quote!(OptionalConverted<#marker>),
        }
    }
}

fn number(scalar: Scalar) -> Option<RustSort> {
    let name = match scalar {
        Scalar::Signless(1) => "bool".to_owned(),
        Scalar::Signless(width @ (8 | 16 | 32 | 64 | 128))
        | Scalar::Signed(width @ (8 | 16 | 32 | 64 | 128)) => {
            format!("i{width}")
        }
        Scalar::Unsigned(width @ (8 | 16 | 32 | 64 | 128)) => format!("u{width}"),
        Scalar::Index => "i64".to_owned(),
        Scalar::Float(name @ ("f32" | "f64")) => name.to_owned(),
        _ => return None,
    };
    let value = ident(name);
    let marker = match scalar {
        Scalar::Signed(_) => quote!(__opdef::sort::Signed<#value>),
        Scalar::Index => quote!(__opdef::sort::Index),
        _ => quote!(#value),
    };
    Some(RustSort {
        marker,
        ..RustSort::new(quote!(#value), false)
    })
}
