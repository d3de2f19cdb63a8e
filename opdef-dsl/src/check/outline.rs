//! The outline of an item: its members with mixins written out, and the type of each field.

use std::sync::Arc;

use opdef_tables::{Field, Kinds};

use super::{Environment, Session, Typer};
use crate::Span;
use crate::model::{DefinitionKind, ExprType, Sort, Text};
use crate::resolve::{self, Members, Owner, Report};
use crate::syntax::ast::{self, Arity, FieldKind};

pub(crate) struct Outline {
    /// `None` unless it is an op, a type or an attribute.
    pub kind: Option<DefinitionKind>,
    pub name: Text,
    pub members: Members,
    /// One for each of `members.fields`.
    types: Vec<FieldType>,
}

#[derive(Clone)]
pub(crate) struct FieldType {
    /// What the field's name gives in an expression.
    pub ty: ExprType,
    /// That of an attribute, a parameter or a derived attribute.
    pub sort: Sort,
    /// The sort in which a literal is made. For an `f16`, `sort` is any float and this is `f16`.
    pub literal_sort: Sort,
}

/// One field of an [`Outline`].
#[derive(Clone, Copy)]
pub(crate) struct FieldOutline<'o> {
    pub field: Field,
    pub declaration: &'o ast::Field,
    pub holds: &'o FieldType,
}

/// Enters the dialect's definitions of one kind in the environment.
pub(super) fn outline_all(session: &mut Session<'_>, env: &mut Environment, kind: DefinitionKind) {
    for declared in session.names.own.definitions(kind).values() {
        check_text_name(&mut session.report, kind, &declared.item.header.name);
        let name = declared.full_name.clone();
        let owner = Owner::Definition(kind);
        let members = &declared.item.members;
        let outline = Outline::new(session, env, owner, &name, declared.span, members);
        for field in outline.fields() {
            env.add_member(&field.name().text, field.holds.ty.clone());
        }
        env.outlines.insert((kind, name), Arc::new(outline));
    }
}

/// The name of a definition must be one that IR text can spell. That of an op may be in quotes.
fn check_text_name(report: &mut Report, kind: DefinitionKind, name: &ast::Name) {
    let (extra, others) = match kind {
        DefinitionKind::Op => (Some(b'-'), "`_`, `$`, `-`"),
        _ => (None, "`_`, `$`"),
    };
    let is_allowed = |byte| opdef_ir::__private::is_in_word(byte) || Some(byte) == extra;
    if !name.text.bytes().all(is_allowed) {
        report.error(
            name.span,
            format!("this name may hold only letters, digits, {others} and dots"),
        );
    }
}

impl Outline {
    pub(super) fn new(
        session: &mut Session<'_>,
        env: &Environment,
        owner: Owner,
        name: &Text,
        span: Span,
        written: &[ast::Member],
    ) -> Self {
        let members =
            resolve::expand_members(session.names, &mut session.report, owner, span, written);
        session.used_mixins.extend(members.mixins.iter().cloned());
        let types = members.fields.values().map(|(field, declaration)| {
            FieldType::unconstrained(*field).repeated(declaration.arity)
        });
        let mut outline = Self {
            kind: match owner {
                Owner::Definition(kind) => Some(kind),
                _ => None,
            },
            name: name.clone(),
            types: types.collect(),
            members,
        };
        outline.members.is_incomplete |= owner == Owner::Mixin;

        // The constraints are checked again later, when all that they may name has an outline.
        let report = std::mem::replace(&mut session.report, Report::silent());
        for position in 0..outline.types.len() {
            let field = outline.field_at(position);
            let names = session.names;
            let holds = names
                .without_suggestions(|| Typer::outlining(session, env, &outline).field_type(field));
            outline.types[position] = holds;
        }
        session.report = report;
        outline
    }

    /// Where its name is declared.
    pub fn span(&self) -> Span {
        self.members.span
    }

    /// In order of declaration.
    pub fn fields(&self) -> impl DoubleEndedIterator<Item = FieldOutline<'_>> {
        (0..self.types.len()).map(|position| self.field_at(position))
    }

    pub fn field(&self, name: &str) -> Option<FieldOutline<'_>> {
        Some(self.field_at(self.members.fields.get_index_of(name)?))
    }

    pub fn field_at(&self, position: usize) -> FieldOutline<'_> {
        let (field, declaration) = &self.members.fields[position];
        FieldOutline {
            field: *field,
            declaration,
            holds: &self.types[position],
        }
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.members.fields.keys().map(String::as_str)
    }

    /// What `self` is in it.
    pub(super) fn self_type(&self) -> ExprType {
        match self.kind {
            Some(kind) => ExprType::of_definition(kind, Some(self.name.clone())),
            None => ExprType::ANY,
        }
    }

    /// The enum, if it is an attribute that holds nothing else.
    pub(super) fn wrapped_enum(&self) -> Option<&Text> {
        let [
            FieldType {
                sort: Sort::Enum(name),
                ..
            },
        ] = self.types.as_slice()
        else {
            return None;
        };
        let is_required = self.field_at(0).declaration.arity == Arity::One;
        (is_required && self.kind == Some(DefinitionKind::Attribute)).then_some(name)
    }
}

impl Typer<'_, '_> {
    fn field_type(&mut self, field: FieldOutline<'_>) -> FieldType {
        let constraint = &field.declaration.constraint;
        let one = match field.field {
            Field::Attr(_) | Field::Derived(_) => {
                let typed = self.sort(constraint);
                FieldType {
                    literal_sort: typed.literal_sort(),
                    ty: typed.ty,
                    sort: typed.sort,
                }
            }
            Field::Operand(_) | Field::Result(_) | Field::Argument(_) => {
                FieldType::without_sort(self.type_pattern(constraint).admits.value())
            }
            Field::Region(_) | Field::Successor(_) => FieldType::unconstrained(field.field),
        };
        one.repeated(field.declaration.arity)
    }
}

impl FieldType {
    fn without_sort(ty: ExprType) -> Self {
        Self {
            ty,
            sort: Sort::ANY,
            literal_sort: Sort::ANY,
        }
    }

    fn unconstrained(field: Field) -> Self {
        Self::without_sort(ExprType::of(match field {
            Field::Operand(_) | Field::Result(_) | Field::Argument(_) => Kinds::VALUE,
            Field::Attr(_) | Field::Derived(_) => Kinds::STORED,
            Field::Region(_) => Kinds::REGION,
            Field::Successor(_) => Kinds::BLOCK,
        }))
    }

    fn repeated(self, arity: Arity) -> Self {
        Self {
            ty: repeated(self.ty, arity),
            ..self
        }
    }
}

/// The type of a field with this suffix, of which one entry has the type `one`.
pub(super) fn repeated(one: ExprType, arity: Arity) -> ExprType {
    match arity {
        Arity::One | Arity::Optional => one,
        Arity::List => one.list(),
        Arity::Nested => one.list().list(),
    }
}

impl<'o> FieldOutline<'o> {
    pub fn name(self) -> &'o ast::Name {
        &self.declaration.header.name
    }

    /// Whether it must be given.
    pub fn is_required(self) -> bool {
        self.declaration.arity == Arity::One
            && self.holds.sort != Sort::UNIT
            && self.default().is_none()
    }

    pub fn default(self) -> Option<&'o ast::Expr> {
        match &self.declaration.kind {
            FieldKind::Attr { default, .. } | FieldKind::Param(default) => default.as_ref(),
            _ => None,
        }
    }
}
