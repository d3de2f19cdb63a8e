//! The members of one item after its mixins are written out, with its fields numbered.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use opdef_tables::Field;

use super::{Names, Report};
use crate::syntax::ast::{self, DefinitionKind, FieldKind, Member};
use crate::{Diagnostic, Span};

/// What the members belong to, which decides what they may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Definition(DefinitionKind),
    Annotation,
    Entry,
    Table,
    /// A mixin alone, which may hold what any of the others does.
    Mixin,
}

pub(crate) struct Members {
    /// Where the owner's name is declared.
    pub span: Span,
    /// In order of declaration.
    pub fields: IndexMap<String, (Field, ast::Field)>,
    pub lets: IndexMap<String, (ast::Name, ast::Expr)>,
    /// Those that declare no name, in order.
    pub others: Vec<Member>,
    /// The full names of the mixins that it uses, directly or not.
    pub mixins: HashSet<Arc<str>>,
    /// Whether something is missing because of a mistake.
    pub has_errors: bool,
    /// Whether any field may be missing.
    pub is_incomplete: bool,
    /// Words of members that could not be read, any of which may be a declaration.
    unreadable: Vec<String>,
    /// How many fields there are of each kind.
    counts: IndexMap<Field, usize>,
}

impl Members {
    pub(super) fn new(span: Span, is_incomplete: bool) -> Self {
        Self {
            span,
            fields: IndexMap::new(),
            lets: IndexMap::new(),
            others: Vec::new(),
            mixins: HashSet::new(),
            has_errors: is_incomplete,
            is_incomplete,
            unreadable: Vec::new(),
            counts: IndexMap::new(),
        }
    }

    /// Whether text that could not be read or expanded may have declared this name.
    pub fn may_declare(&self, name: &str) -> bool {
        let may_be_field = !name.starts_with(char::is_uppercase) && !name.contains('.');
        (self.is_incomplete && may_be_field) || self.unreadable.iter().any(|word| word == name)
    }

    pub fn traits(&self) -> impl Iterator<Item = &ast::Expr> {
        self.others.iter().flat_map(|member| match member {
            Member::Traits(traits) => traits.as_slice(),
            _ => &[],
        })
    }

    pub(super) fn add(&mut self, member: Member, owner: Owner, names: &Names, report: &mut Report) {
        if let Some((span, keyword)) = misplaced(&member, owner) {
            report.error(span, format!("`{keyword}` cannot be part of this {owner}"));
            let name = declared_name(&member).map(|name| name.text.clone());
            return self.unreadable.extend(name);
        }
        if let Some(name) = declared_name(&member) {
            // Substitution leaves a name empty after a mistake.
            if name.text.is_empty() {
                self.is_incomplete = true;
                return;
            }
            if let Some(first) = self.declaration_span(&name.text) {
                let mut duplicate = Diagnostic::duplicate("field", &name.text, name.span, first);
                if !names.is_inside(name.span, self.span) {
                    duplicate = duplicate.related(self.span, "as part of this");
                }
                return report.add(duplicate);
            }
        }
        match member {
            Member::Error(words) => {
                self.has_errors = true;
                self.is_incomplete |= words.first().is_some_and(|word| word == "with");
                self.unreadable.extend(words);
            }
            Member::Let(name, value) => {
                self.lets.insert(name.text.clone(), (name, value));
            }
            Member::Field(declaration) => {
                let field = self.next_field(&declaration.kind);
                let name = declaration.header.name.text.clone();
                self.fields.insert(name, (field, *declaration));
            }
            _ => self.others.push(member),
        }
    }

    /// Where the field or the `let` of this name is declared.
    pub fn declaration_span(&self, name: &str) -> Option<Span> {
        let field = self.fields.get(name).map(|(_, field)| &field.header.name);
        let binding = self.lets.get(name).map(|(name, _)| name);
        Some(field.or(binding)?.span)
    }

    fn next_field(&mut self, kind: &FieldKind) -> Field {
        let field: fn(u16) -> Field = match kind {
            FieldKind::Operand(_) => Field::Operand,
            FieldKind::Result { .. } => Field::Result,
            FieldKind::Attr { .. } | FieldKind::Param(_) => Field::Attr,
            FieldKind::Derived(_) => Field::Derived,
            FieldKind::Region(_) => Field::Region,
            FieldKind::Argument { .. } => Field::Argument,
            FieldKind::Successor(_) => Field::Successor,
        };
        let count = self.counts.entry(field(0)).or_default();
        // The limit on fields refuses a definition long before this saturates.
        let index = u16::try_from(*count).unwrap_or(u16::MAX);
        *count += 1;
        field(index)
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Definition(kind) => kind.fmt(f),
            Self::Annotation => f.write_str("annotation"),
            Self::Entry => f.write_str("entry"),
            Self::Table => f.write_str("table"),
            Self::Mixin => f.write_str("mixin"),
        }
    }
}

fn declared_name(member: &Member) -> Option<&ast::Name> {
    match member {
        Member::Field(field) => Some(&field.header.name),
        Member::Let(name, _) => Some(name),
        _ => None,
    }
}

/// The place and the keyword of a member that its owner cannot have.
fn misplaced(member: &Member, owner: Owner) -> Option<(Span, &'static str)> {
    let in_definition = matches!(owner, Owner::Definition(_));
    let in_op = owner == Owner::Definition(DefinitionKind::Op);
    let in_parametric = in_definition && !in_op;
    let (is_allowed, span, keyword) = match member {
        Member::Error(_)
        | Member::Rule { .. }
        | Member::Verify(_)
        | Member::Let(..)
        | Member::With(..) => return None,
        Member::Field(field) => {
            let has_params = in_parametric || matches!(owner, Owner::Entry | Owner::Table);
            let (is_allowed, keyword) = match field.kind {
                FieldKind::Operand(_) => (in_op, "operand"),
                FieldKind::Result { .. } => (in_op, "result"),
                FieldKind::Attr { .. } => (in_op, "attr"),
                FieldKind::Param(_) => (has_params, "param"),
                FieldKind::Derived(_) => (in_op, "derived"),
                FieldKind::Region(_) => (in_op, "region"),
                FieldKind::Argument { .. } => (in_op, "argument"),
                FieldKind::Successor(_) => (in_op, "successor"),
            };
            (is_allowed, field.header.name.span, keyword)
        }
        Member::Effects(effects, ..) => (in_op, effects.first()?.span, "effects"),
        Member::Meaning(part @ ast::Meaning::Poison(_)) => (in_op, part.span(), "poison if"),
        Member::Meaning(part @ ast::Meaning::Undefined(_)) => (in_op, part.span(), "undefined if"),
        Member::Meaning(part) => (in_op, part.span(), "means"),
        Member::Name(name, _) => (in_op, name.span, "name"),
        Member::Alias(value) => (in_parametric, value.span, "alias"),
        Member::Traits(traits) => (in_definition, traits.first()?.span, "traits"),
        Member::Implements(stated) => (in_definition, stated.interface.span, "implements"),
        Member::Syntax(_, span) => (in_definition, *span, "syntax"),
        Member::Fragment(fragment) => (in_definition, fragment.name.span, "syntax"),
    };
    (!is_allowed && owner != Owner::Mixin).then_some((span, keyword))
}
