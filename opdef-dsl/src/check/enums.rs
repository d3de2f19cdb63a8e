//! Lowers enums and flags.

use std::collections::HashMap;

use opdef_tables::{self as tables, Scalar, Text};

use super::Checker;
use super::name::scalar;
use super::rust_names::{Namespace, rust_type_name, stated_name};
use crate::ast::{self, ExprKind};
use crate::leak::{leak, leak_slice, leak_text};
use crate::naming::{self, TypeKind};
use crate::unit::Named;
use crate::{Diagnostic, model};

impl Checker<'_> {
    pub(super) fn enums(&mut self) -> Vec<model::Enum> {
        let declared = self
            .unit
            .items
            .values()
            .filter_map(|declared| match &declared.item {
                Named::Enum(declaration) => Some((declared.full_name, declaration)),
                _ => None,
            });
        declared
            .map(|(name, declaration)| self.enumeration(name, declaration))
            .collect()
    }

    fn enumeration(&mut self, name: Text, declaration: &ast::Enum) -> model::Enum {
        let width = match scalar(&declaration.storage) {
            Some(Scalar::Signless(width @ 1..=64)) => width,
            _ => {
                self.expected(
                    "a signless integer type of at most 64 bits",
                    &declaration.storage.clone().into(),
                );
                64
            }
        };
        if declaration.cases.is_empty() {
            self.error(declaration.header.name.span, "this needs at least one case");
        }
        self.check_distinct(
            "case",
            declaration.cases.iter().map(|(header, _)| &header.name),
        );
        let names = declaration
            .cases
            .iter()
            .map(|(header, _)| leak_text(header.name.text.as_str()));
        let cases = leak_slice(names.zip(self.case_values(declaration, width)));
        let tables = leak(tables::Enum {
            name,
            width,
            separator: self.separator(declaration),
            cases,
        });
        self.known.enums.insert(name, *tables);

        let mut namespace = Namespace::default();
        let mut cases = Vec::new();
        for (header, _) in &declaration.cases {
            let text = &header.name.text;
            if declaration.flags && (text.trim() != text || text.contains([',', '|'])) {
                self.error(
                    header.name.span,
                    "the name of a flag holds no `,` or `|`, and no space at either end",
                );
            }
            let rust_name = if declaration.flags {
                naming::flag_name
            } else {
                naming::variant_name
            }(stated_name(header));
            self.claim(&mut namespace, header, [rust_name.clone()]);
            cases.push(model::Case {
                docs: header.docs.clone(),
                rust_name,
            });
        }
        let rust_name = rust_type_name(TypeKind::Plain, &declaration.header);
        let docs = declaration.header.docs.clone();
        model::Enum {
            tables,
            docs,
            rust_name,
            closed: declaration.closed,
            cases,
            columns: Vec::new(),
        }
    }

    fn separator(&mut self, declaration: &ast::Enum) -> Option<Text> {
        let Some((separator, span)) = &declaration.separator else {
            return declaration.flags.then_some(", ");
        };
        if !declaration.flags {
            self.error(*span, "only `flags` have a separator");
        } else if ![",", "|"].contains(&separator.trim_matches(' ')) {
            self.error(*span, "a separator is `,` or `|`, with any spaces");
        }
        declaration.flags.then(|| leak_text(separator.as_str()))
    }

    /// A case without a value is one more than the last, and such a flag is the next bit.
    fn case_values(&mut self, declaration: &ast::Enum, width: u32) -> Vec<i64> {
        let mut values: Vec<i64> = Vec::new();
        let mut by_bits = HashMap::new();
        let mut next = i128::from(declaration.flags);
        for (header, written) in &declaration.cases {
            let mistakes = self.mistakes;
            let value = written.as_ref().map_or(next, |written| {
                self.case_value(written, declaration, &values)
            });
            let span = written
                .as_ref()
                .map_or(header.name.span, |written| written.span);
            if self.mistakes == mistakes {
                if !(-(1 << (width - 1))..1 << width).contains(&value) {
                    self.error(span, format!("{value} does not fit in `i{width}`"));
                } else if let Some(first) = by_bits.insert(value << (128 - width), &header.name)
                    && !declaration.flags
                    && first.text != header.name.text
                {
                    let message = format!(
                        "`{}` has the same value as `{}`",
                        header.name.text, first.text
                    );
                    self.report(
                        Diagnostic::new(header.name.span, message)
                            .related(first.span, "declared here"),
                    );
                }
            }
            next = if declaration.flags {
                next.max(1 << (64 - (value as u64).leading_zeros()))
            } else {
                value + 1
            };
            values.push(value as i64);
        }
        values
    }

    /// A number, or earlier flags joined by `|`.
    fn case_value(
        &mut self,
        written: &ast::Expr,
        declaration: &ast::Enum,
        earlier: &[i64],
    ) -> i128 {
        let mut earlier_cases = declaration.cases.iter().zip(earlier);
        match &written.kind {
            ExprKind::Integer(value) => *value,
            ExprKind::AnyOf(parts) => parts.iter().fold(0, |all, part| {
                all | self.case_value(part, declaration, earlier)
            }),
            ExprKind::Name(name)
                if let Some((_, value)) =
                    earlier_cases.find(|(case, _)| case.0.name.text == name.text) =>
            {
                (*value).into()
            }
            _ => {
                self.expected("a number or an earlier case", written);
                0
            }
        }
    }
}
