//! Lowers annotations.

use std::sync::Arc;

use opdef_tables::{Annotation, AttrField, Pattern, Sort};

use super::Checker;
use super::frame::Frame;
use super::kind::Kind;
use super::rust_names::rust_type_name;
use crate::leak::{leak, leak_text};
use crate::naming::TypeKind;
use crate::unit::Declared;
use crate::{Diagnostic, ast, model};

impl Checker<'_> {
    pub(super) fn annotations(&mut self) -> Vec<model::Annotation> {
        let declared = self.unit.annotations.values();
        declared
            .map(|declared| self.in_frame(Frame::default(), |this| this.annotation(declared)))
            .collect()
    }

    fn annotation(&mut self, declared: &Declared<ast::Annotation>) -> model::Annotation {
        let declaration = &declared.item;
        let header = &declaration.header;
        let name = text_name(declared);
        // An unprefixed name may be declared by several dialects, each for its own subjects.
        if name.contains('.')
            && let Some(first) = self.known.annotations.insert(name, declared.span)
        {
            self.report(Diagnostic::duplicate(
                "annotation",
                &ast::Name::new(name, declared.span),
                first,
            ));
        }

        let entry_keys = self.entry_keys(declaration);
        let (sort, pattern) = match entry_keys {
            Some(_) => (Sort::List(&Sort::Any), Pattern::Any),
            None => self.sort(&declaration.sort),
        };
        let (subject, subject_kind) = self.subject(&declaration.subject);

        let expansion = self.expand(&declaration.members);
        let shape = Arc::new(self.shape(None, name, declared.span, expansion));
        let locals = [
            ("self", self.kind_of_sort(sort, &pattern)),
            ("subject", subject_kind),
            ("position", Kind::Integer),
            ("on_result", Kind::Bool),
        ];
        let frame = Frame::with_locals(locals.map(|(name, kind)| (name.to_owned(), kind)).into());
        let (rules, rule_texts) = self.in_frame(
            Frame {
                shape: Some(shape.clone()),
                ..frame
            },
            |this| this.rules(&shape),
        );

        let field = AttrField {
            name,
            sort,
            pattern: leak(pattern),
            text: leak_text(declaration.sort.to_string()),
            optional: true,
            default: None,
            in_dictionary: true,
        };
        let tables = leak(Annotation {
            field,
            place: declaration.place,
            subject,
            subject_text: leak_text(declaration.subject.to_string()),
            lenient: declaration.lenient,
            rules,
            entry_keys,
        });
        let rust_name = rust_type_name(TypeKind::Annotation, header);
        model::Annotation {
            tables,
            docs: header.docs.clone(),
            rust_name,
            rules: rule_texts,
        }
    }

    /// A constraint on the op that carries something, and what it tells of that op.
    pub(super) fn subject(&mut self, written: &ast::Expr) -> (Pattern, Kind) {
        let subject = self.pattern(written, &Kind::Op(None));
        let kind = self.kind_of_pattern(&subject).and(Kind::Op(None));
        if !matches!(kind, Kind::Op(_)) {
            self.error(written.span, format!("no op meets `{written}`"));
        }
        (subject, kind)
    }
}

pub(super) fn text_name(declared: &Declared<ast::Annotation>) -> &'static str {
    if declared.item.unprefixed {
        leak_text(declared.item.header.name.text.as_str())
    } else {
        declared.full_name
    }
}
