//! The outline of a definition: its members after expansion, and what each field holds.

use std::sync::Arc;

use indexmap::IndexMap;
use opdef_tables::{Field, Sort, Text};

use super::frame::Frame;
use super::kind::Kind;
use super::mixin::Expansion;
use super::{Checker, index};
use crate::ast::{self, Arity, DefinitionKind, FieldKind, Member};
use crate::{Diagnostic, Span};

pub(super) struct Shape {
    /// An annotation has none.
    pub kind: Option<DefinitionKind>,
    pub name: Text,
    /// Where its name is declared.
    pub span: Span,
    /// In order of declaration.
    pub fields: IndexMap<String, Slot>,
    pub lets: IndexMap<String, (ast::Name, ast::Expr)>,
    /// All others.
    pub members: Vec<Member>,
    /// Whether it lacks something because of a mistake.
    pub spoilt: bool,
    /// Words of members that could not be read, any of which may be a declaration.
    unreadable: Vec<String>,
    incomplete: bool,
}

pub(super) struct Slot {
    pub field: Field,
    pub declaration: ast::Field,
    pub kind: Kind,
    /// That of an attribute, a parameter or a derived attribute.
    pub sort: Sort,
}

impl Shape {
    pub fn kind_of_self(&self) -> Kind {
        self.kind.map_or(Kind::Unknown, |kind| {
            Kind::of_definition(kind, Some(self.name))
        })
    }

    /// Whether text that could not be read or expanded may have declared this name.
    pub fn may_declare(&self, name: &str) -> bool {
        let may_be_field = !name.starts_with(char::is_uppercase) && !name.contains('.');
        (self.incomplete && may_be_field) || self.unreadable.iter().any(|word| word == name)
    }

    pub fn traits(&self) -> impl Iterator<Item = &ast::Expr> {
        self.members.iter().flat_map(|member| {
            if let Member::Traits(traits) = member {
                &traits[..]
            } else {
                &[]
            }
        })
    }

    pub fn slot(&self, field: Field) -> Option<&Slot> {
        self.fields.values().find(|slot| slot.field == field)
    }
}

impl Slot {
    pub fn name(&self) -> &ast::Name {
        &self.declaration.header.name
    }

    /// Whether a parameter must be given.
    pub fn is_required(&self) -> bool {
        self.declaration.arity == Arity::One && self.sort != Sort::Unit && self.default().is_none()
    }

    pub fn default(&self) -> Option<&ast::Expr> {
        match &self.declaration.kind {
            FieldKind::Attr { default, .. } | FieldKind::Param(default) => default.as_ref(),
            _ => None,
        }
    }
}

impl Checker<'_> {
    pub(super) fn outline_definitions(&mut self) {
        self.outline(|this| this.constraints());
        for kind in [
            DefinitionKind::Type,
            DefinitionKind::Attribute,
            DefinitionKind::Op,
        ] {
            for declared in self.unit.definitions(kind).values() {
                self.check_text_name(&declared.item.header.name);
                let mistakes = self.mistakes;
                let expansion =
                    self.in_frame(Frame::default(), |this| this.expand(&declared.item.members));
                let mut shape =
                    self.shape(Some(kind), declared.full_name, declared.span, expansion);
                shape.spoilt |= self.mistakes != mistakes;
                self.outline_fields(&mut shape);
                for (name, slot) in &shape.fields {
                    self.known.add_member(name, &slot.kind);
                }
                self.known
                    .shapes
                    .insert((kind, declared.full_name), Arc::new(shape));
            }
        }
    }

    pub(super) fn shape(
        &mut self,
        kind: Option<DefinitionKind>,
        name: Text,
        span: Span,
        expansion: Expansion,
    ) -> Shape {
        let Expansion {
            members,
            incomplete,
            ..
        } = expansion;
        let (fields, lets, unreadable) = Default::default();
        let mut shape = Shape {
            kind,
            name,
            span,
            fields,
            lets,
            members: Vec::new(),
            spoilt: incomplete,
            unreadable,
            incomplete,
        };
        let mut counts = [0; 7];
        for member in members {
            if let Some((span, what)) = misplaced(&member, kind) {
                let owner = kind.map_or("annotation".to_owned(), |kind| kind.to_string());
                self.error(span, format!("`{what}` cannot be part of this {owner}"));
                shape
                    .unreadable
                    .extend(declared_name(&member).map(|name| name.text.clone()));
                continue;
            }
            if let Some(name) = declared_name(&member) {
                if name.text.is_empty() {
                    shape.incomplete = true;
                    continue;
                }
                let field = shape.fields.get(&name.text).map(Slot::name);
                if let Some(first) = field.or(shape.lets.get(&name.text).map(|(name, _)| name)) {
                    let mut duplicate = Diagnostic::duplicate("field", name, first.span);
                    if self.unit_of(name.span).item_at(name.span) != Some(span) {
                        duplicate = duplicate.related(span, "as part of this");
                    }
                    self.report(duplicate);
                    continue;
                }
            }
            match member {
                Member::Error(words) => {
                    shape.spoilt = true;
                    shape.incomplete |= words.first().is_some_and(|word| word == "with");
                    shape.unreadable.extend(words);
                }
                Member::Let(name, value) => _ = shape.lets.insert(name.text.clone(), (name, value)),
                Member::Field(declaration) => {
                    let field = next_field(&declaration.kind, &mut counts);
                    let slot = Slot {
                        field,
                        declaration: *declaration,
                        kind: Kind::Unknown,
                        sort: Sort::Any,
                    };
                    shape.fields.insert(slot.name().text.clone(), slot);
                }
                _ => shape.members.push(member),
            }
        }
        self.limit_entries(shape.fields.len(), "fields", span);
        shape
    }

    pub(super) fn outline_fields(&mut self, shape: &mut Shape) {
        self.budget.start_item();
        for slot in shape.fields.values_mut() {
            let constraint = &slot.declaration.constraint;
            let one = match slot.field {
                Field::Attr(_) | Field::Derived(_) => {
                    let (sort, pattern) = self.outline(|this| this.sort(constraint));
                    slot.sort = sort;
                    self.kind_of_sort(sort, &pattern)
                }
                Field::Operand(_) | Field::Result(_) | Field::Argument(_) => {
                    let pattern = self.outline(|this| this.type_pattern(constraint));
                    Kind::Value(Box::new(self.kind_of_pattern(&pattern).as_type()))
                }
                Field::Region(_) | Field::Successor(_) => Kind::Unknown,
            };
            slot.kind = one.repeated(slot.declaration.arity);
        }
    }

    /// The name of an op, a type, an attribute or an annotation must be one that IR text can spell.
    pub(super) fn check_text_name(&mut self, name: &ast::Name) {
        if !name
            .text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c))
        {
            self.error(
                name.span,
                "this name may hold only letters, digits, `_`, `$` and dots",
            );
        }
    }

    fn outline<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mistakes = self.mistakes;
        self.outlining = true;
        let result = work(self);
        self.outlining = false;
        self.mistakes = mistakes;
        result
    }
}

fn declared_name(member: &Member) -> Option<&ast::Name> {
    match member {
        Member::Field(field) => Some(&field.header.name),
        Member::Let(name, _) => Some(name),
        _ => None,
    }
}

fn next_field(kind: &FieldKind, counts: &mut [usize; 7]) -> Field {
    let (counter, field): (usize, fn(u16) -> Field) = match kind {
        FieldKind::Operand(_) => (0, Field::Operand),
        FieldKind::Result { .. } => (1, Field::Result),
        FieldKind::Attr { .. } | FieldKind::Param(_) => (2, Field::Attr),
        FieldKind::Derived(_) => (3, Field::Derived),
        FieldKind::Region(_) => (4, Field::Region),
        FieldKind::Argument { .. } => (5, Field::Argument),
        FieldKind::Successor(_) => (6, Field::Successor),
    };
    counts[counter] += 1;
    field(index(counts[counter] - 1))
}

/// The place and keyword of a member that its owner cannot have.
pub(super) fn misplaced(
    member: &Member,
    owner: Option<DefinitionKind>,
) -> Option<(Span, &'static str)> {
    let in_op = owner == Some(DefinitionKind::Op);
    let in_parametric = owner.is_some() && !in_op;
    let (allowed, span, keyword) = match member {
        Member::Error(_)
        | Member::Rule { .. }
        | Member::Verify(_)
        | Member::Let(..)
        | Member::With(..) => return None,
        Member::Field(field) => {
            let keyword = match field.kind {
                FieldKind::Operand(_) => "operand",
                FieldKind::Result { .. } => "result",
                FieldKind::Attr { .. } => "attr",
                FieldKind::Param(_) => "param",
                FieldKind::Derived(_) => "derived",
                FieldKind::Region(_) => "region",
                FieldKind::Argument { .. } => "argument",
                FieldKind::Successor(_) => "successor",
            };
            (
                if keyword == "param" {
                    in_parametric
                } else {
                    in_op
                },
                field.header.name.span,
                keyword,
            )
        }
        Member::Effects(effects, _) => (in_op, effects.first()?.span, "effects"),
        Member::Name(name, _) => (in_op, name.span, "name"),
        Member::Alias(value) => (in_parametric, value.span, "alias"),
        Member::Traits(traits) => (owner.is_some(), traits.first()?.span, "traits"),

        Member::Implements(implementation) => {
            (owner.is_some(), implementation.interface.span, "implements")
        }
        Member::Syntax(_, span) => (owner.is_some(), *span, "syntax"),
        Member::Fragment(fragment) => (owner.is_some(), fragment.name.span, "syntax"),
    };
    (!allowed).then_some((span, keyword))
}
