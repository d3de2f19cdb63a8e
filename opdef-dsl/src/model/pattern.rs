//! Constraints and sorts.

use std::sync::Arc;

use opdef_tables::{BuiltinSort, Class, Scalar};

use super::{Expr, Text};

/// A test of a type, an attribute or an op. A value is tested by its type.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Any,
    Scalar(Scalar),
    Class(Class),
    /// A type of the class whose elements all match.
    Container(Class, Arc<Pattern>),
    /// A dialect's type, with patterns for some parameters, by index.
    Type(Text, Arc<[(u16, Pattern)]>),
    Attribute(Text, Arc<[(u16, Pattern)]>),
    Op(Text),
    Interface(Text),
    Sort(Sort),
    /// A list whose entries all match.
    Each(Arc<Pattern>),
    /// A [`Constraint`](super::Constraint), which starts with no locals.
    Named(Text),
    Equals(Arc<Expr>),
    /// The condition holds, with the thing tested as a new local.
    Where(Arc<Expr>),
    AnyOf(Arc<[Pattern]>),
    AllOf(Arc<[Pattern]>),
    Not(Arc<Pattern>),
}

impl Pattern {
    /// What meets all of `parts`, without needless nesting.
    pub fn all_of(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for part in parts {
            match part {
                Self::Any => {}
                Self::AllOf(inner) => flat.extend_from_slice(&inner),
                _ => flat.push(part),
            }
        }
        match flat.len() {
            0 => Self::Any,
            1 => flat.remove(0),
            _ => Self::AllOf(flat.into()),
        }
    }

    /// What meets any of `parts`, without needless nesting.
    pub fn any_of(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for part in parts {
            match part {
                Self::AnyOf(inner) => flat.extend_from_slice(&inner),
                _ => flat.push(part),
            }
        }
        if flat.contains(&Self::Any) {
            return Self::Any;
        }
        Self::AnyOf(flat.into())
    }

    /// The outermost expressions in it.
    pub fn exprs(&self) -> Vec<&Expr> {
        self.exprs_with_locals()
            .into_iter()
            .map(|(expr, _)| expr)
            .collect()
    }

    /// The same, each with the number of locals that the pattern binds around it.
    pub fn exprs_with_locals(&self) -> Vec<(&Expr, usize)> {
        match self {
            Self::Equals(expr) => vec![(expr, 0)],
            Self::Where(expr) => vec![(expr, 1)],
            Self::Container(_, inner) | Self::Each(inner) | Self::Not(inner) => {
                inner.exprs_with_locals()
            }
            Self::AnyOf(parts) | Self::AllOf(parts) => {
                parts.iter().flat_map(Self::exprs_with_locals).collect()
            }
            Self::Type(_, params) | Self::Attribute(_, params) => params
                .iter()
                .flat_map(|(_, param)| param.exprs_with_locals())
                .collect(),
            Self::Any
            | Self::Scalar(_)
            | Self::Class(_)
            | Self::Op(_)
            | Self::Interface(_)
            | Self::Sort(_)
            | Self::Named(_) => Vec::new(),
        }
    }

    /// A copy with `replace` applied to each of [`Self::exprs`].
    pub fn map_exprs(&self, replace: &mut dyn FnMut(&Expr) -> Expr) -> Self {
        let mut map_params = |params: &[(u16, Self)]| {
            let map = |(index, param): &(u16, Self)| (*index, param.map_exprs(replace));
            params.iter().map(map).collect()
        };
        match self {
            Self::Type(name, params) => Self::Type(name.clone(), map_params(params)),
            Self::Attribute(name, params) => Self::Attribute(name.clone(), map_params(params)),
            Self::Equals(expr) => Self::Equals(replace(expr).into()),
            Self::Where(expr) => Self::Where(replace(expr).into()),
            Self::Container(class, inner) => {
                Self::Container(*class, inner.map_exprs(replace).into())
            }
            Self::Each(inner) => Self::Each(inner.map_exprs(replace).into()),
            Self::Not(inner) => Self::Not(inner.map_exprs(replace).into()),
            Self::AnyOf(parts) => {
                Self::AnyOf(parts.iter().map(|part| part.map_exprs(replace)).collect())
            }
            Self::AllOf(parts) => {
                Self::AllOf(parts.iter().map(|part| part.map_exprs(replace)).collect())
            }
            Self::Any
            | Self::Scalar(_)
            | Self::Class(_)
            | Self::Op(_)
            | Self::Interface(_)
            | Self::Sort(_)
            | Self::Named(_) => self.clone(),
        }
    }
}

/// The kind of attribute that a field holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sort {
    Builtin(BuiltinSort),
    /// An integer or a float of this type.
    Number(Scalar),
    List(Arc<Sort>),
    Array(Scalar),
    /// An integer that is a case of the enum, or a set of its flags.
    Enum(Text),
    Attribute(Text),
}

impl Sort {
    pub const ANY: Self = Self::Builtin(BuiltinSort::Any);
    pub const UNIT: Self = Self::Builtin(BuiltinSort::Unit);
    pub const BOOL: Self = Self::Builtin(BuiltinSort::Bool);
    pub const TYPE: Self = Self::Builtin(BuiltinSort::Type);

    /// Whether it holds a string.
    pub fn is_string(&self) -> bool {
        matches!(
            self,
            Self::Builtin(BuiltinSort::String | BuiltinSort::SymbolName)
        )
    }

    /// The sort of the entries, if it holds a list.
    pub fn entry(&self) -> Option<Self> {
        match self {
            Self::List(entry) => Some((**entry).clone()),
            Self::Array(scalar) => Some(Self::Number(*scalar)),
            _ => None,
        }
    }
}
