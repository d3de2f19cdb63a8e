//! Lowers entries, and the keys of the annotations that list them.

use std::sync::Arc;

use opdef_tables::{Entry, Place, Text};

use super::Checker;
use super::annotation::text_name;
use super::frame::Frame;
use super::rust_names::{Namespace, field_model, rust_type_name};
use super::shape::{Shape, misplaced};
use crate::ast::{self, DefinitionKind, ExprKind, FieldKind, Member};
use crate::leak::{leak, leak_slice, leak_text};
use crate::naming::{self, TypeKind};
use crate::unit::Declared;
use crate::{Diagnostic, model};

impl Checker<'_> {
    pub(super) fn entries(&mut self) -> Vec<model::Entry> {
        let declared = self.unit.entries.values();
        declared
            .map(|declared| self.in_frame(Frame::default(), |this| this.entry(declared)))
            .collect()
    }

    /// The three names, if the annotation's sort is `entries(a, b, c)`.
    pub(super) fn entry_keys(
        &mut self,
        annotation: &ast::Annotation,
    ) -> Option<&'static [Text; 3]> {
        let (word, keys) = written_keys(annotation)?;
        if annotation.place != Place::Op {
            self.error(
                word.span,
                "a list of entries sits on an op, and not on its arguments or results",
            );
        }
        self.check_arity(word, 3..=3, keys.len());
        let keys = Vec::from_iter(
            keys.iter()
                .filter_map(|key| self.path(key, "the name of a key")),
        );
        self.check_distinct("key", &keys);
        Some(leak(std::array::from_fn(|index| {
            keys.get(index)
                .map_or("", |key| leak_text(key.text.as_str()))
        })))
    }

    fn entry(&mut self, declared: &Declared<ast::Entry>) -> model::Entry {
        let header = &declared.item.header;
        let annotation = self.list_of_entries(&declared.item.annotation);
        let (subject, subject_kind) = self.subject(&declared.item.subject);

        // The parameters are no fields of the op that the rules run on, so the rules get them as locals.
        let mut shape = self.entry_shape(declared);
        let slots = std::mem::take(&mut shape.fields);
        let params = leak_slice(slots.values().map(|slot| self.attr_field(slot)));
        if let Some(slot) = slots.get("subject") {
            self.error(
                slot.name().span,
                "`subject` is the op that carries the entry, and cannot be a parameter",
            );
        }
        let locals = slots
            .iter()
            .map(|(name, slot)| (name.clone(), slot.kind.clone()));
        let frame = Frame::with_locals(
            [("subject".to_owned(), subject_kind)]
                .into_iter()
                .chain(locals)
                .collect(),
        );
        let shape = Arc::new(shape);
        let (rules, rule_texts) = self.in_frame(
            Frame {
                shape: Some(shape.clone()),
                ..frame
            },
            |this| this.rules(&shape),
        );

        let headers = slots.values().map(|slot| &slot.declaration.header);
        self.check_getter_names(Namespace::reserving(naming::RESERVED_ON_ENTRY), headers);
        let subject_text = leak_text(declared.item.subject.to_string());
        model::Entry {
            tables: leak(Entry {
                name: declared.full_name,
                annotation,
                subject,
                subject_text,
                params,
                rules,
            }),
            docs: header.docs.clone(),
            rust_name: rust_type_name(TypeKind::Entry, header),
            params: slots
                .values()
                .map(|slot| field_model(&slot.declaration.header, slot.default()))
                .collect(),
            rules: rule_texts,
        }
    }

    /// An entry has what an annotation has, and parameters.
    fn entry_shape(&mut self, declared: &Declared<ast::Entry>) -> Shape {
        let mut expansion = self.expand(&declared.item.members);
        expansion.members.retain(|member| {
            let is_param =
                matches!(member, Member::Field(field) if matches!(field.kind, FieldKind::Param(_)));
            let Some((span, what)) = misplaced(member, None).filter(|_| !is_param) else {
                return true;
            };
            self.error(span, format!("`{what}` cannot be part of this entry"));
            false
        });
        let mut shape = self.shape(
            Some(DefinitionKind::Attribute),
            declared.full_name,
            declared.span,
            expansion,
        );
        self.outline_fields(&mut shape);
        shape
    }

    /// The text name of the annotation that an entry is added to.
    fn list_of_entries(&mut self, name: &ast::Name) -> Text {
        let Some(declared) = self.find(name, |unit| &unit.annotations) else {
            self.unknown(
                "annotation",
                name,
                self.names_in(name.span, |unit| &unit.annotations),
            );
            return "";
        };
        if written_keys(&declared.item).is_none() {
            let diagnostic = Diagnostic::new(
                name.span,
                format!("`{}` is not a list of entries", name.text),
            );
            self.report(
                diagnostic.related(declared.span, "its sort would have to be `entries(...)`"),
            );
        }
        text_name(declared)
    }
}

fn written_keys(annotation: &ast::Annotation) -> Option<(&ast::Name, &[ast::Expr])> {
    match &annotation.sort.kind {
        ExprKind::Call(word, keys) if word.keyword() == Some("entries") => Some((word, keys)),
        _ => None,
    }
}
