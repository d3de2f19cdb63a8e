//! Refuses definitions whose generated Rust names would collide.

use std::collections::HashMap;

use opdef_tables::{Arity, Field, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, Traits};

use super::Session;
use crate::model::{self, FieldHeader, Header, Text};
use crate::naming::{self, Stem, TypeKind};
use crate::resolve::Report;
use crate::syntax::ast;
use crate::{Diagnostic, Span};

/// What a declaration's Rust names are made from.
pub(super) fn stated_name(header: &ast::Header) -> &str {
    &header.rust_name.as_ref().unwrap_or(&header.name).text
}

pub(super) fn item_header(kind: TypeKind, name: Text, written: &ast::Header) -> Header {
    Header {
        name,
        docs: written.docs.clone(),
        rust_name: naming::type_name(kind, stated_name(written)),
        span: written.name.span,
    }
}

pub(super) fn field_header(written: &ast::Header) -> FieldHeader {
    Header {
        name: written.name.text.as_str().into(),
        docs: written.docs.clone(),
        rust_name: Stem::new(stated_name(written)),
        span: written.name.span,
    }
}

/// Checks the names in the dialect's module, in each generated type, and in `hooks`.
pub(crate) fn check_rust_names(session: &mut Session<'_>, dialect: &model::Dialect) {
    let report = &mut session.report;
    check_module(report, dialect);
    for op in &dialect.ops {
        check_op(report, op);
    }
    for definition in dialect.types.iter().chain(&dialect.attributes) {
        let mut reserved = naming::RESERVED_ON_PARAMETRIC.to_vec();
        if definition.identified {
            reserved.extend(naming::RESERVED_ON_IDENTIFIED);
        }
        if definition.has_builder() {
            reserved.extend(naming::RESERVED_WITH_BUILDER);
        }
        check_getters(
            report,
            &reserved,
            definition.params.iter().map(|param| &param.header),
        );
    }
    for enumeration in &dialect.enums {
        let mut cases = Namespace::default();
        for case in &enumeration.cases {
            cases.claim(report, &case.header, [case.header.rust_name.clone()]);
        }
        let columns = enumeration
            .columns
            .iter()
            .map(|column| &column.field.header);
        check_getters(report, &naming::RESERVED_ON_TABLE, columns);
    }
    for interface in &dialect.interfaces {
        check_getters(
            report,
            &[],
            interface.members.iter().map(|member| &member.header),
        );
    }
    for entry in &dialect.entries {
        check_getters(
            report,
            &naming::RESERVED_ON_ENTRY,
            entry.params.iter().map(|param| &param.header),
        );
    }
    check_hooks(report, &session.hooks);
}

fn check_module(report: &mut Report, dialect: &model::Dialect) {
    // Each type, with whether it has a builder.
    let mut types: Vec<(&Header, bool)> = Vec::new();
    types.extend(dialect.ops.iter().map(|op| (&op.header, true)));
    types.extend(dialect.entries.iter().map(|entry| (&entry.header, true)));
    let parametrics = dialect.types.iter().chain(&dialect.attributes);
    types.extend(parametrics.map(|definition| (&definition.header, definition.has_builder())));
    types.extend(
        dialect
            .annotations
            .iter()
            .map(|annotation| (&annotation.header, false)),
    );

    let enums = dialect.enums.iter().map(|enumeration| &enumeration.header);
    let enums = enums.chain(dialect.variants.iter().map(|variants| &variants.header));
    for header in enums.chain(dialect.interfaces.iter().map(|interface| &interface.header)) {
        // A field could get such a name too, and an argument cannot be called like a struct.
        if header.rust_name.starts_with('_') {
            let message = format!(
                "the Rust name of `{}` must start with a letter",
                short_name(dialect, header)
            );
            report.add(Diagnostic::new(header.span, message).help("state another with `as`"));
        }
        types.push((header, false));
    }

    types.sort_by_key(|(header, _)| header.span);
    let mut namespace = Namespace::reserving(naming::RESERVED_IN_DIALECT);
    for (header, has_builder) in types {
        let builder = has_builder.then(|| naming::builder_name(&header.rust_name));
        let names = std::iter::once(header.rust_name.clone()).chain(builder);
        namespace.claim_for(report, short_name(dialect, header), header.span, names);
    }

    // The user writes these, and each would hide a generated item of its name.
    let interfaces = dialect.interfaces.iter();
    let traits = interfaces.map(|each| (&each.header, &each.rust_trait));
    let attributes = dialect.attributes.iter();
    let values = attributes.map(|each| (&each.header, &each.rust_value));
    for (header, name) in traits.chain(values) {
        if !report.has_diagnostic_at(header.span) {
            namespace.claim_for(
                report,
                short_name(dialect, header),
                header.span,
                name.clone(),
            );
        }
    }
}

fn check_op(report: &mut Report, op: &model::Op) {
    let fields = &op.fields;
    let mut reserved = naming::RESERVED_ON_OP.map(str::to_owned).to_vec();
    let implicit = [
        (Traits::OPERAND_SEGMENTS, OPERAND_SEGMENT_SIZES),
        (Traits::RESULT_SEGMENTS, RESULT_SEGMENT_SIZES),
    ];
    for (stored, name) in implicit {
        let mut headers = fields.order.iter().map(|&field| fields.header(field));
        if let Some(declared) = headers.find(|header| *header.name == *name) {
            report.error(
                declared.span,
                format!("`{name}` is worked out, and never declared"),
            );
        } else if op.traits.has(stored) {
            let stem = Stem::new(name);
            reserved.extend([stem.attr_name(), stem.index_constant()]);
        }
    }

    let mut on_op = Namespace::reserving(reserved);
    let mut on_builder = Namespace::reserving(naming::RESERVED_ON_BUILDER);
    for &field in &fields.order {
        let header = fields.header(field);
        if on_op.claim(report, header, accessors(fields, field))
            && !matches!(field, Field::Derived(_))
        {
            on_builder.claim(report, header, [header.rust_name.getter()]);
        }
    }
}

fn accessors(fields: &model::Fields, field: Field) -> Vec<String> {
    let stem = &fields.header(field).rust_name;
    let arity = fields.group(field).map(|group| group.arity);
    let mut names = vec![stem.getter()];
    match (field, arity) {
        (Field::Attr(_), _) => names.extend([
            stem.attr_getter(),
            stem.setter(),
            stem.attr_setter(),
            stem.remover(),
            stem.attr_name(),
            stem.index_constant(),
        ]),
        (Field::Operand(_), Some(Arity::One)) | (Field::Successor(_), _) => {
            names.push(stem.setter())
        }
        (Field::Operand(_), Some(Arity::Optional)) => names.extend([stem.setter(), stem.remover()]),
        (Field::Operand(_), _) => names.extend([stem.setter(), stem.pusher()]),
        (Field::Derived(_), _) => names.push(stem.attr_getter()),
        (Field::Result(_) | Field::Region(_) | Field::Argument(_), _) => {}
    }
    names
}

fn check_getters<'h>(
    report: &mut Report,
    reserved: &[&str],
    headers: impl Iterator<Item = &'h FieldHeader>,
) {
    let mut namespace = Namespace::reserving(reserved.iter().copied());
    for header in headers {
        namespace.claim(report, header, [header.rust_name.getter()]);
    }
}

fn check_hooks(report: &mut Report, hooks: &[model::Hook]) {
    let mut functions = HashMap::new();
    for hook in hooks {
        for function in naming::hook_functions(hook) {
            if let Some(first) = functions.insert(function.clone(), hook.span) {
                let message = format!("`hooks::{function}` would need two signatures");
                report.add(
                    Diagnostic::new(hook.span, message)
                        .related(first, "it is also called for this"),
                );
                break;
            }
        }
    }
}

/// An item's name as it is declared, without its dialect.
fn short_name<'h>(dialect: &model::Dialect, header: &'h Header) -> &'h str {
    let after_dialect = header.name.strip_prefix(&*dialect.name);
    after_dialect
        .and_then(|rest| rest.strip_prefix('.'))
        .unwrap_or(&header.name)
}

/// Rust names that must differ.
#[derive(Default)]
struct Namespace(HashMap<String, Claimant>);

enum Claimant {
    /// The generator.
    Reserved,
    /// The declaration with this name, at this place.
    Declaration(String, Span),
}

impl Namespace {
    fn reserving(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(
            names
                .into_iter()
                .map(|name| (name.into(), Claimant::Reserved))
                .collect(),
        )
    }

    fn claim<R>(
        &mut self,
        report: &mut Report,
        header: &Header<R>,
        names: impl IntoIterator<Item = String>,
    ) -> bool {
        self.claim_for(report, &header.name, header.span, names)
    }

    /// Whether the declaration of `text` at `span` can have all of these names.
    fn claim_for(
        &mut self,
        report: &mut Report,
        text: &str,
        span: Span,
        names: impl IntoIterator<Item = String>,
    ) -> bool {
        for name in names {
            let diagnostic = match self.0.get(&name) {
                _ if !naming::is_identifier(&name) => {
                    Diagnostic::new(span, format!("no Rust name can be made of `{text}`"))
                }
                None => {
                    self.0
                        .insert(name, Claimant::Declaration(text.to_owned(), span));
                    continue;
                }
                Some(Claimant::Reserved) => Diagnostic::new(
                    span,
                    format!("`{text}` would generate `{name}`, which is reserved"),
                ),
                // It has been reported as declared twice.
                Some(Claimant::Declaration(first, _))
                    if first == text && report.has_diagnostic_at(span) =>
                {
                    return false;
                }
                Some(Claimant::Declaration(first, first_span)) => Diagnostic::new(
                    span,
                    format!("`{first}` and `{text}` would both generate `{name}`"),
                )
                .related(*first_span, format!("this generates `{name}` too")),
            };
            report.add(diagnostic.help("state another Rust name with `as`"));
            return false;
        }
        true
    }
}
