//! Refuses definitions whose generated Rust names would meet.

use std::collections::HashMap;

use opdef_tables::{Field, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, Traits};

use super::Checker;
use super::shape::{Shape, Slot};
use crate::ast::{Arity, DefinitionKind, Header};
use crate::naming::{self, Stem, TypeKind};
use crate::unit::Named;
use crate::{Diagnostic, Span, model};

/// Rust names that must differ, each with the text name and the place of what generates it.
#[derive(Default)]
pub(super) struct Namespace(HashMap<String, Option<(String, Span)>>);

impl Namespace {
    pub fn reserving(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(names.into_iter().map(|name| (name.into(), None)).collect())
    }
}

/// What a declaration's Rust names are made from.
pub(super) fn stated_name(header: &Header) -> &str {
    &header.rust_name.as_ref().unwrap_or(&header.name).text
}

pub(super) fn rust_type_name(kind: TypeKind, header: &Header) -> String {
    naming::type_name(kind, stated_name(header))
}

pub(super) fn field_model(header: &Header, value: Option<&crate::ast::Expr>) -> model::Field {
    let rust_name = Stem::new(stated_name(header));
    model::Field {
        docs: header.docs.clone(),
        rust_name,
        value: value.map(ToString::to_string),
    }
}

impl Checker<'_> {
    /// Checks the names in the dialect's module, and in its `hooks`.
    pub(super) fn check_rust_names(&mut self) {
        let unit = self.unit;
        let mut headers = Vec::new();
        for (table, kind) in [
            (&unit.ops, TypeKind::Op),
            (&unit.types, TypeKind::Type),
            (&unit.attributes, TypeKind::Attribute),
        ] {
            headers.extend(table.values().map(|declared| (&declared.item.header, kind)));
        }
        headers.extend(
            unit.annotations
                .values()
                .map(|declared| (&declared.item.header, TypeKind::Annotation)),
        );
        headers.extend(
            unit.entries
                .values()
                .map(|declared| (&declared.item.header, TypeKind::Entry)),
        );
        headers.extend(
            unit.items
                .values()
                .filter_map(|declared| match &declared.item {
                    Named::Enum(item) => Some((&item.header, TypeKind::Plain)),
                    Named::Interface(item) => Some((&item.header, TypeKind::Plain)),
                    _ => None,
                }),
        );
        headers.sort_by_key(|(header, _)| header.name.span);
        let mut namespace = Namespace::reserving(naming::RESERVED_IN_DIALECT);
        for (header, kind) in headers {
            let name = rust_type_name(kind, header);
            // Such a name is also what a field would get, and an argument cannot be called like a struct.
            if kind == TypeKind::Plain && name.starts_with('_') {
                let message = format!(
                    "the Rust name of `{}` must start with a letter",
                    header.name.text
                );
                self.report(
                    Diagnostic::new(header.name.span, message).help("state another with `as`"),
                );
            }
            let builder = self
                .has_builder(kind, header)
                .then(|| naming::builder_name(&name));
            self.claim(&mut namespace, header, [name].into_iter().chain(builder));
        }

        let mut functions = HashMap::new();
        for (hook, span) in self.hooks.clone() {
            for function in naming::hook_functions(&hook) {
                if let Some(first) = functions.insert(function.clone(), span) {
                    let message = format!("`hooks::{function}` would need two signatures");
                    self.report(
                        Diagnostic::new(span, message).related(first, "it is also called for this"),
                    );
                    break;
                }
            }
        }
    }

    fn has_builder(&self, kind: TypeKind, header: &Header) -> bool {
        let kind = match kind {
            TypeKind::Type => DefinitionKind::Type,
            TypeKind::Attribute => DefinitionKind::Attribute,
            _ => return matches!(kind, TypeKind::Op | TypeKind::Entry),
        };
        let full_name = self.unit.definitions(kind)[&header.name.text].full_name;
        naming::has_builder(self.known.parametrics[&(kind, full_name)].params)
    }

    pub(super) fn check_op_names(&mut self, shape: &Shape, traits: Traits) {
        let implicit = [
            (Traits::OPERAND_SEGMENTS, OPERAND_SEGMENT_SIZES),
            (Traits::RESULT_SEGMENTS, RESULT_SEGMENT_SIZES),
        ];
        let mut reserved = naming::RESERVED_ON_OP.map(str::to_owned).to_vec();
        for (stored, name) in implicit {
            if let Some(slot) = shape.fields.get(name) {
                self.error(
                    slot.name().span,
                    format!("`{name}` is worked out, and never declared"),
                );
            } else if traits.has(stored) {
                reserved.extend([
                    Stem::new(name).attr_name(),
                    Stem::new(name).index_constant(),
                ]);
            }
        }
        let mut on_op = Namespace::reserving(reserved);
        let mut on_builder = Namespace::reserving(naming::RESERVED_ON_BUILDER);
        for slot in shape.fields.values() {
            let header = &slot.declaration.header;
            let stem = Stem::new(stated_name(header));
            if self.claim(&mut on_op, header, accessors(slot, &stem))
                && !matches!(slot.field, Field::Derived(_))
            {
                self.claim(&mut on_builder, header, [stem.getter()]);
            }
        }
    }

    /// Checks the getters of parameters or of an interface's members.
    pub(super) fn check_getter_names<'h>(
        &mut self,
        mut namespace: Namespace,
        headers: impl Iterator<Item = &'h Header>,
    ) {
        headers.for_each(|header| {
            _ = self.claim(
                &mut namespace,
                header,
                [Stem::new(stated_name(header)).getter()],
            )
        });
    }

    /// Whether the declaration can have all of these names.
    pub(super) fn claim(
        &mut self,
        namespace: &mut Namespace,
        header: &Header,
        names: impl IntoIterator<Item = String>,
    ) -> bool {
        let text = &header.name.text;
        let span = header.rust_name.as_ref().unwrap_or(&header.name).span;
        for name in names {
            let diagnostic = match namespace.0.get(&name) {
                _ if !naming::is_identifier(&name) => {
                    Diagnostic::new(span, format!("no Rust name can be made of `{text}`"))
                }
                None => {
                    namespace.0.insert(name, Some((text.clone(), span)));
                    continue;
                }
                Some(None) => Diagnostic::new(
                    span,
                    format!("`{text}` would generate `{name}`, which is reserved"),
                ),
                Some(Some((first, first_span))) => {
                    if first == text
                        && self
                            .diagnostics
                            .keys()
                            .any(|(reported, _)| *reported == header.name.span)
                    {
                        return false;
                    }
                    Diagnostic::new(
                        span,
                        format!("`{first}` and `{text}` would both generate `{name}`"),
                    )
                    .related(*first_span, format!("this generates `{name}` too"))
                }
            };
            self.report(diagnostic.help("state another Rust name with `as`"));
            return false;
        }
        true
    }
}

fn accessors(slot: &Slot, stem: &Stem) -> Vec<String> {
    let others = match (slot.field, slot.declaration.arity) {
        (Field::Attr(_), _) => {
            vec![
                stem.attr_getter(),
                stem.setter(),
                stem.attr_setter(),
                stem.remover(),
                stem.attr_name(),
                stem.index_constant(),
            ]
        }
        (Field::Operand(_), Arity::One) | (Field::Successor(_), _) => vec![stem.setter()],
        (Field::Operand(_), Arity::Optional) => vec![stem.setter(), stem.remover()],
        (Field::Operand(_), _) => vec![stem.setter(), stem.pusher()],
        (Field::Derived(_), _) => vec![stem.attr_getter()],
        _ => Vec::new(),
    };
    [stem.getter()].into_iter().chain(others).collect()
}
