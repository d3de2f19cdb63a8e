//! Lowers the definitions of types and attributes.

use opdef_tables::{Parametric, Sort, Syntax};

use super::Checker;
use super::frame::Frame;
use super::rust_names::{Namespace, field_model, rust_type_name};
use super::shape::Shape;
use crate::ast::{DefinitionKind, Header, Member};
use crate::leak::{leak, leak_slice};
use crate::model;
use crate::naming::{self, TypeKind};
use crate::scope::Owner;

impl Checker<'_> {
    /// The types and the attributes. The syntax of one asks about the parameters of others, so it comes last.
    pub(super) fn parametrics(&mut self) -> [Vec<model::Parametric>; 2] {
        let lowered = [DefinitionKind::Type, DefinitionKind::Attribute].map(|kind| {
            let definitions = self.unit.definitions(kind).values().map(|declared| {
                let shape = self.known.shapes[&(kind, declared.full_name)].clone();
                let (model, sound) = self.in_frame(Frame::of(&shape), |this| {
                    this.parametric(&shape, &declared.item.header)
                });
                self.known
                    .parametrics
                    .insert((kind, shape.name), *model.tables);
                (kind, shape, model, sound)
            });
            definitions.collect::<Vec<_>>()
        });
        lowered.map(|definitions| {
            let with_syntax = definitions.into_iter().map(|(kind, shape, model, sound)| {
                let owner = if kind == DefinitionKind::Type {
                    Owner::Type
                } else {
                    Owner::Attribute
                }(model.tables);
                let (syntax, text) = self.in_frame(Frame::of(&shape), |this| {
                    this.custom_syntax(&shape, owner, sound)
                });
                let tables = leak(Parametric {
                    syntax: syntax.unwrap_or(Syntax::EMPTY),
                    ..*model.tables
                });
                self.known.parametrics.insert((kind, shape.name), *tables);
                model::Parametric {
                    tables,
                    syntax: text,
                    ..model
                }
            });
            with_syntax.collect()
        })
    }

    /// Without its syntax, and with whether its parameters have no mistake.
    fn parametric(&mut self, shape: &Shape, header: &Header) -> (model::Parametric, bool) {
        let mistakes = self.mistakes;
        let is_type = shape.kind == Some(DefinitionKind::Type);
        let params = leak_slice(shape.fields.values().map(|slot| self.attr_field(slot)));
        let [identified] = self.plain_traits(shape.traits(), ["identified"]);
        if let Some(span) = identified {
            if !is_type {
                self.error(span, "only a type can be `identified`");
            } else if !shape.spoilt
                && params
                    .first()
                    .is_none_or(|name| name.sort != Sort::String || name.default.is_some())
            {
                self.error(
                    span,
                    "the first parameter of an `identified` type is its name: a `string` without a default",
                );
            }
        }
        let sound = self.mistakes == mistakes;

        let mut alias = None;
        let mut alias_span = None;
        for member in &shape.members {
            if let Member::Alias(name) = member {
                self.state_once(&mut alias_span, name.span, "the alias");
                alias = Some(leak(self.text(name)));
            }
        }
        let (rules, rule_texts) = self.rules(shape);
        let headers = shape.fields.values().map(|slot| &slot.declaration.header);
        let mut reserved = naming::RESERVED_ON_PARAMETRIC.to_vec();
        reserved.extend(
            naming::RESERVED_ON_IDENTIFIED
                .iter()
                .filter(|_| identified.is_some()),
        );
        reserved.extend(
            naming::RESERVED_WITH_BUILDER
                .iter()
                .filter(|_| naming::has_builder(params)),
        );
        self.check_getter_names(Namespace::reserving(reserved), headers);

        let identified = identified.is_some();
        let model = model::Parametric {
            tables: leak(Parametric {
                name: shape.name,
                params,
                identified,
                rules,
                alias,
                syntax: Syntax::EMPTY,
            }),
            docs: header.docs.clone(),
            rust_name: rust_type_name(
                if is_type {
                    TypeKind::Type
                } else {
                    TypeKind::Attribute
                },
                header,
            ),
            params: shape
                .fields
                .values()
                .map(|slot| field_model(&slot.declaration.header, slot.default()))
                .collect(),
            rules: rule_texts,
            syntax: None,
        };
        (model, sound)
    }
}
