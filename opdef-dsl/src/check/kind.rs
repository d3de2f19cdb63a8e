//! What is known, before it runs, of what an expression gives. It resolves enum cases and catches wrong members.

use opdef_tables::{Expr, Pattern, Scalar, Sort, Text};

use super::Checker;
use crate::ast::{Arity, DefinitionKind};

/// Anything may also be absent. A definition's full name is there if it is known.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Unknown,
    Bool,
    Integer,
    Float,
    String,
    Enum(Text),
    Type(Option<Text>),
    Attribute(Option<Text>),
    Op(Option<Text>),
    /// With the kind of its type.
    Value(Box<Kind>),
    List(Box<Kind>),
}

impl Kind {
    pub const TYPE: Self = Self::Type(None);

    pub fn of_definition(kind: DefinitionKind, name: Option<Text>) -> Self {
        match kind {
            DefinitionKind::Op => Self::Op(name),
            DefinitionKind::Type => Self::Type(name),
            DefinitionKind::Attribute => Self::Attribute(name),
        }
    }

    pub fn definition(&self) -> Option<(DefinitionKind, Text)> {
        match self {
            Self::Op(name) => Some((DefinitionKind::Op, (*name)?)),
            Self::Type(name) => Some((DefinitionKind::Type, (*name)?)),
            Self::Attribute(name) => Some((DefinitionKind::Attribute, (*name)?)),
            _ => None,
        }
    }

    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    pub fn repeated(self, arity: Arity) -> Self {
        match arity {
            Arity::One | Arity::Optional => self,
            Arity::List => self.list(),
            Arity::Nested => self.list().list(),
        }
    }

    pub fn entry(&self) -> Self {
        if let Self::List(entry) = self {
            (**entry).clone()
        } else {
            Self::Unknown
        }
    }

    /// What is left inside all lists.
    pub fn innermost(&self) -> &Self {
        if let Self::List(entry) = self {
            entry.innermost()
        } else {
            self
        }
    }

    pub fn as_type(&self) -> Self {
        if let Self::Type(_) = self {
            self.clone()
        } else {
            Self::TYPE
        }
    }

    /// What `type(x)` gives.
    pub fn type_of(&self) -> Self {
        match self {
            Self::Value(kind) => (**kind).clone(),
            Self::List(entry) => entry.type_of().list(),
            Self::Type(_) => self.clone(),
            Self::Unknown => Self::Unknown,
            _ => Self::TYPE,
        }
    }

    /// What is known of something that is either.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (this, other) if this == other => this,
            (Self::Type(_), Self::Type(_)) => Self::TYPE,
            (Self::Op(_), Self::Op(_)) => Self::Op(None),
            (Self::List(this), Self::List(other)) => this.or(*other).list(),
            _ => Self::Unknown,
        }
    }

    /// `self`, unless `other` says more.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::List(this), Self::List(other)) => this.and(*other).list(),
            (Self::Unknown, other) => other,
            (Self::Type(None) | Self::Op(None) | Self::Attribute(None), other)
                if other.definition().is_some() =>
            {
                other
            }
            (this, _) => this,
        }
    }

    /// What it is, with its article.
    pub fn description(&self) -> &'static str {
        match self {
            Self::Unknown => "something",
            Self::Bool => "a boolean",
            Self::Integer => "an integer",
            Self::Float => "a float",
            Self::String => "a string",
            Self::Enum(_) => "an enum's case",
            Self::Type(_) => "a type",
            Self::Attribute(_) => "an attribute",
            Self::Op(_) => "an op",
            Self::Value(_) => "a value",
            Self::List(_) => "a list",
        }
    }
}

impl Checker<'_> {
    pub(super) fn kind_of_sort(&self, sort: Sort, pattern: &Pattern) -> Kind {
        of_sort(sort).and(self.kind_of_pattern(pattern))
    }

    pub(super) fn kind_of_pattern(&self, pattern: &Pattern) -> Kind {
        self.kind_within(pattern, &mut 256)
    }

    /// The enum whose cases something of this kind is, or holds.
    pub(super) fn enum_of(&self, kind: &Kind) -> Option<Text> {
        match kind {
            Kind::Enum(name) => Some(name),
            Kind::Attribute(Some(name)) => {
                let fields = &self
                    .known
                    .shapes
                    .get(&(DefinitionKind::Attribute, *name))?
                    .fields;
                let (_, only) = fields.first().filter(|_| fields.len() == 1)?;
                let Sort::Enum(name) = only.sort else {
                    return None;
                };
                (only.declaration.arity == Arity::One).then_some(name)
            }
            _ => None,
        }
    }

    /// Named constraints may be recursive, so only so many `steps` are taken into them.
    fn kind_within(&self, pattern: &Pattern, steps: &mut usize) -> Kind {
        match pattern {
            Pattern::Scalar(_) | Pattern::Class(_) | Pattern::Container(..) => Kind::TYPE,
            Pattern::Equals(Expr::TypeOf(_)) => Kind::TYPE,
            Pattern::Type(name, _) => Kind::Type(Some(name)),
            Pattern::Attribute(name, _) => Kind::Attribute(Some(name)),
            Pattern::Op(name) => Kind::Op(Some(name)),
            Pattern::Sort(sort) => of_sort(*sort),
            Pattern::Each(entry) => self.kind_within(entry, steps).list(),
            Pattern::Named(name) if *steps > 0 => {
                *steps -= 1;
                self.known
                    .constraints
                    .get(name)
                    .map_or(Kind::Unknown, |named| self.kind_within(named, steps))
            }
            Pattern::AnyOf(parts) => parts
                .iter()
                .map(|part| self.kind_within(part, steps))
                .reduce(Kind::or)
                .unwrap_or(Kind::Unknown),
            Pattern::AllOf(parts) => parts
                .iter()
                .map(|part| self.kind_within(part, steps))
                .fold(Kind::Unknown, Kind::and),
            _ => Kind::Unknown,
        }
    }
}

pub(super) fn of_sort(sort: Sort) -> Kind {
    match sort {
        Sort::Unit | Sort::Bool => Kind::Bool,
        Sort::Number(Scalar::Signless(1)) => Kind::Unknown,
        Sort::Number(Scalar::Float(_)) | Sort::Float => Kind::Float,
        Sort::Number(_) | Sort::Integer => Kind::Integer,
        Sort::String | Sort::SymbolName => Kind::String,
        Sort::Type => Kind::TYPE,
        Sort::List(entry) => of_sort(*entry).list(),
        Sort::Array(scalar) => of_sort(Sort::Number(scalar)).list(),
        Sort::Enum(name) => Kind::Enum(name),
        Sort::Attribute(name) => Kind::Attribute(Some(name)),
        _ => Kind::Unknown,
    }
}
