//! What is known of the items of a dialect and of its dependencies, by full name.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use opdef_tables::Kinds;

use super::Outline;
use crate::Span;
use crate::model::{self, DefinitionKind, ExprType, Pattern, Target, Text};

/// A [`Typer`](super::Typer) only reads this. It grows between items.
#[derive(Default)]
pub(crate) struct Environment {
    pub enums: HashMap<Text, Arc<model::Enum>>,
    /// The named constraints without parameters.
    pub constraints: HashMap<Text, Pattern>,
    /// Those that would expand without end.
    pub(super) recursive_constraints: HashSet<Text>,
    pub(super) interfaces: IndexMap<Text, Arc<model::Interface>>,
    pub(super) outlines: IndexMap<(DefinitionKind, Text), Arc<Outline>>,
    pub parametrics: IndexMap<(DefinitionKind, Text), Arc<model::Parametric>>,
    /// The types of all the fields and interface members of each name.
    pub(super) members: IndexMap<String, IndexSet<ExprType>>,
    /// Where each interface is implemented for each target.
    pub(super) implementations: HashMap<(Text, Target), Span>,
    /// Where each annotation is declared, by its name in IR text.
    pub(super) annotations: HashMap<Text, Span>,
}

impl Environment {
    pub fn merged<'e>(parts: impl Iterator<Item = &'e Self>) -> Self {
        let mut merged = Self::default();
        for part in parts {
            merged.enums.extend(part.enums.clone());
            merged.constraints.extend(part.constraints.clone());
            merged
                .recursive_constraints
                .extend(part.recursive_constraints.clone());
            merged.interfaces.extend(part.interfaces.clone());
            merged.outlines.extend(part.outlines.clone());
            merged.parametrics.extend(part.parametrics.clone());
            merged.implementations.extend(part.implementations.clone());
            merged.annotations.extend(part.annotations.clone());
            for (name, types) in &part.members {
                merged
                    .members
                    .entry(name.clone())
                    .or_default()
                    .extend(types.clone());
            }
        }
        merged
    }

    /// `None` for a builtin op, and for a definition that has not been outlined yet.
    pub fn outline(&self, kind: DefinitionKind, name: &Text) -> Option<&Arc<Outline>> {
        self.outlines.get(&(kind, name.clone()))
    }

    pub fn parametric(&self, kind: DefinitionKind, name: &Text) -> Option<&model::Parametric> {
        self.parametrics.get(&(kind, name.clone())).map(Arc::as_ref)
    }

    /// The outline of the one definition that something of this type has.
    pub(super) fn outline_of(&self, ty: &ExprType) -> Option<&Outline> {
        self.outlines.get(ty.definition.as_ref()?).map(Arc::as_ref)
    }

    /// The enum whose cases something of this type is, or wraps.
    pub(super) fn enum_of(&self, ty: &ExprType) -> Option<&model::Enum> {
        let name = match &ty.enumeration {
            Some(name) => name,
            None => self.outline_of(ty)?.wrapped_enum()?,
        };
        self.enums.get(name).map(Arc::as_ref)
    }

    /// Adds to the type of a dialect's attribute whether it wraps an enum, and so acts as a number.
    pub(super) fn refine(&self, ty: &mut ExprType) {
        if let Some(outline) = self.outline_of(ty)
            && outline.kind == Some(DefinitionKind::Attribute)
        {
            match outline.wrapped_enum() {
                Some(name) => ty.enumeration = Some(name.clone()),
                None => ty.kinds = Kinds::ATTRIBUTE,
            }
        }
    }

    pub(super) fn add_member(&mut self, name: &str, ty: ExprType) {
        self.members.entry(name.to_owned()).or_default().insert(ty);
    }
}
