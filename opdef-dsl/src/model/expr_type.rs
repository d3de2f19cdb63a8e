//! The static type of an expression: a set that holds everything the expression may give.
//!
//! Evaluation never fails, since what makes no sense is `absent`. So the checker does not ask
//! whether an expression always suits its use, but whether it ever can. Any expression may also be
//! absent, and one whose set is empty always is.

use std::fmt;
use std::sync::Arc;

use opdef_tables::{Class, Kinds, Scalar};

use super::{DefinitionKind, Sort, Text};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExprType {
    pub kinds: Kinds,
    /// If it is a type: what that may be. If it is a value: what its type may be.
    pub classes: Classes,
    /// The one type of a number, where that is known.
    pub number_type: Option<Scalar>,
    /// The one definition of the op, the attribute, the type or the value's type, if it is known.
    pub definition: Option<(DefinitionKind, Text)>,
    /// The enum in which the name of a case beside it is looked up.
    pub enumeration: Option<Text>,
    /// If it is known to be a list, on some path at least: what the entries may be.
    pub entry: Option<Arc<ExprType>>,
}

/// A set of families of types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classes(u16);

impl Classes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 13) - 1);
    /// The types of all dialects but the builtin one.
    pub const DIALECT: Self = Self(1 << 12);

    pub const fn of(class: Class) -> Self {
        Self(match class {
            Class::Signless => 1,
            Class::Signed => 1 << 1,
            Class::Unsigned => 1 << 2,
            Class::Integer => 0b111,
            Class::Vector => 1 << 3,
            Class::Tensor => 1 << 4,
            Class::MemRef => 1 << 5,
            Class::Shaped => 0b111 << 3,
            Class::Float => 1 << 6,
            Class::Complex => 1 << 7,
            Class::Tuple => 1 << 8,
            Class::Function => 1 << 9,
        })
    }

    pub const fn of_scalar(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Signless(_) => Self::of(Class::Signless),
            Scalar::Signed(_) => Self::of(Class::Signed),
            Scalar::Unsigned(_) => Self::of(Class::Unsigned),
            Scalar::Float(_) => Self::of(Class::Float),
            Scalar::Index => Self(1 << 10),
            Scalar::None => Self(1 << 11),
        }
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The kinds whose `classes` mean something.
const WITH_CLASSES: Kinds = Kinds::TYPE.or(Kinds::VALUE);

impl ExprType {
    /// What is not known before the expression runs.
    pub const ANY: Self = Self::of(Kinds::ANY);
    pub const ABSENT: Self = Self::of(Kinds::NONE);
    pub const BOOL: Self = Self::of(Kinds::BOOL);
    pub const INTEGER: Self = Self::of(Kinds::INTEGER);
    pub const STRING: Self = Self::of(Kinds::STRING);
    pub const TYPE: Self = Self::of(Kinds::TYPE);
    pub const OP: Self = Self::of(Kinds::OP);

    /// Anything of these kinds.
    pub const fn of(kinds: Kinds) -> Self {
        let classes = if kinds.intersects(WITH_CLASSES) {
            Classes::ALL
        } else {
            Classes::NONE
        };
        Self {
            kinds,
            classes,
            number_type: None,
            definition: None,
            enumeration: None,
            entry: None,
        }
    }

    /// A type of these classes.
    pub fn of_classes(classes: Classes) -> Self {
        Self {
            classes,
            ..Self::TYPE
        }
    }

    pub fn of_enum(name: Text) -> Self {
        Self {
            enumeration: Some(name),
            ..Self::INTEGER
        }
    }

    /// An op, a type or an attribute, of the definition `name` if that is given.
    pub fn of_definition(kind: DefinitionKind, name: Option<Text>) -> Self {
        let any = match kind {
            DefinitionKind::Op => Self::OP,
            DefinitionKind::Type if name.is_some() => Self::of_classes(Classes::DIALECT),
            DefinitionKind::Type => Self::TYPE,
            // One that wraps an enum acts as its number.
            DefinitionKind::Attribute => Self::of(Kinds::ATTRIBUTE.or(Kinds::INTEGER)),
        };
        Self {
            definition: name.map(|name| (kind, name)),
            ..any
        }
    }

    /// What a field of this sort holds.
    pub fn of_sort(sort: &Sort) -> Self {
        match sort {
            Sort::Builtin(builtin) => Self::of(builtin.row().kinds),
            Sort::Number(scalar) => {
                let kinds = match scalar {
                    Scalar::Float(_) => Kinds::FLOAT,
                    Scalar::Signless(1) => Kinds::BOOL.or(Kinds::INTEGER),
                    _ => Kinds::INTEGER,
                };
                Self {
                    number_type: Some(*scalar),
                    ..Self::of(kinds)
                }
            }
            Sort::List(entry) => Self::of_sort(entry).list(),
            Sort::Array(scalar) => Self::of_sort(&Sort::Number(*scalar)).list(),
            Sort::Enum(name) => Self::of_enum(name.clone()),
            Sort::Attribute(name) => {
                Self::of_definition(DefinitionKind::Attribute, Some(name.clone()))
            }
        }
    }

    /// A list of these.
    #[must_use]
    pub fn list(self) -> Self {
        Self {
            entry: Some(self.into()),
            ..Self::of(Kinds::LIST)
        }
    }

    /// A value that has this type.
    #[must_use]
    pub fn value(&self) -> Self {
        Self {
            kinds: Kinds::VALUE,
            ..self.restricted_to(Kinds::TYPE)
        }
    }

    pub fn is_absent(&self) -> bool {
        self.kinds == Kinds::NONE
    }

    /// Whether it is sure to be of one of `kinds`, unless it is absent.
    pub fn is_only(&self, kinds: Kinds) -> bool {
        !self.is_absent() && self.kinds.without(kinds) == Kinds::NONE
    }

    pub fn may_be(&self, kinds: Kinds) -> bool {
        self.kinds.intersects(kinds)
    }

    /// Whether the definitions say that it is a list, and do not merely leave that open.
    pub fn is_known_list(&self) -> bool {
        self.entry.is_some()
    }

    /// What an index into it gives.
    pub fn list_entry(&self) -> Self {
        match &self.entry {
            Some(entry) => (**entry).clone(),
            None if self.may_be(Kinds::LIST) => Self::ANY,
            None => Self::ABSENT,
        }
    }

    /// What it holds where a list is wanted: anything but a list is its own only entry.
    pub fn entries(&self) -> Self {
        // An elements attribute is only ever a list.
        let not_entries = match self.kinds == Kinds::LIST.or(Kinds::ATTRIBUTE) {
            true => self.kinds,
            false => Kinds::LIST,
        };
        let itself = self.restricted_to(Kinds::ANY.without(not_entries));
        self.list_entry().union(&itself)
    }

    /// What is left inside all the lists that it is known to be.
    pub fn innermost(&self) -> Self {
        let mut inner = self.clone();
        while inner.is_known_list() {
            inner = inner.entries();
        }
        inner
    }

    /// The same, with each value replaced by its type, as a constraint sees it.
    #[must_use]
    pub fn values_as_types(&self) -> Self {
        let mut seen = self.clone();
        if self.may_be(Kinds::VALUE) {
            seen.kinds = self.kinds.without(Kinds::VALUE).or(Kinds::TYPE);
        }
        seen
    }

    /// The part of it that has one of `kinds`.
    #[must_use]
    pub fn restricted_to(&self, kinds: Kinds) -> Self {
        self.intersection(&Self::of(kinds))
    }

    /// What is either.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        if self.is_absent() {
            return other.clone();
        }
        if other.is_absent() {
            return self.clone();
        }
        let is_known_list = self.is_known_list() || other.is_known_list();
        let enumeration = match (&self.enumeration, &other.enumeration) {
            (Some(own), Some(others)) if own != others => None,
            (own, others) => own.clone().or(others.clone()),
        };
        Self {
            kinds: self.kinds.or(other.kinds),
            classes: Classes(self.classes.0 | other.classes.0),
            number_type: self
                .number_type
                .filter(|_| self.number_type == other.number_type),
            definition: self
                .definition
                .clone()
                .filter(|_| self.definition == other.definition),
            enumeration,
            entry: is_known_list.then(|| self.list_entry().union(&other.list_entry()).into()),
        }
    }

    /// What is both.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        if let (Some(own), Some(others)) = (&self.definition, &other.definition)
            && own != others
        {
            return Self::ABSENT;
        }
        let mut kinds = self.kinds.and(other.kinds);
        let mut classes = Classes(self.classes.0 & other.classes.0);
        if classes == Classes::NONE || !kinds.intersects(WITH_CLASSES) {
            kinds = kinds.without(WITH_CLASSES);
            classes = Classes::NONE;
        }
        if kinds == Kinds::NONE {
            return Self::ABSENT;
        }
        let is_known_list =
            kinds.intersects(Kinds::LIST) && (self.is_known_list() || other.is_known_list());
        Self {
            kinds,
            classes,
            number_type: self.number_type.or(other.number_type),
            definition: self.definition.clone().or(other.definition.clone()),
            enumeration: self.enumeration.clone().or(other.enumeration.clone()),
            entry: is_known_list
                .then(|| self.list_entry().intersection(&other.list_entry()).into()),
        }
    }

    /// Its kinds, and those of what it may be equal to: all numbers compare, and so do a string and
    /// a symbol.
    pub fn comparable_kinds(&self) -> Kinds {
        let groups = [
            Kinds::NUMBER.or(Kinds::BOOL),
            Kinds::STRING.or(Kinds::SYMBOL),
        ];
        let met = groups.into_iter().filter(|group| self.may_be(*group));
        met.fold(self.kinds, Kinds::or)
    }
}

/// In words with an article, for a message: "an integer", "a list of types".
impl fmt::Display for ExprType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.definition, &self.entry) {
            _ if self.is_absent() => return f.write_str("always absent"),
            (Some((DefinitionKind::Attribute, name)), _) => return write!(f, "a `#{name}`"),
            (_, Some(entry)) if self.is_only(Kinds::LIST) && entry.kinds != Kinds::ANY => {
                return write!(f, "a list of {}", nouns(entry.kinds, |noun| noun.plural));
            }
            _ => {}
        }
        match self.kinds {
            Kinds::ANY => f.write_str("anything"),
            Kinds::STORED => f.write_str("an attribute"),
            Kinds::INTEGER if self.enumeration.is_some() => f.write_str("an enum's case"),
            kinds => f.write_str(&nouns(kinds, |noun| noun.singular)),
        }
    }
}

struct Noun {
    singular: &'static str,
    plural: &'static str,
}

fn nouns(kinds: Kinds, form: fn(Noun) -> &'static str) -> String {
    const NOUNS: [(Kinds, &str, &str); 13] = [
        (Kinds::BOOL, "a boolean", "booleans"),
        (Kinds::INTEGER, "an integer", "integers"),
        (Kinds::FLOAT, "a float", "floats"),
        (Kinds::STRING, "a string", "strings"),
        (Kinds::SYMBOL, "a symbol", "symbols"),
        (Kinds::LIST, "a list", "lists"),
        (Kinds::DICTIONARY, "a dictionary", "dictionaries"),
        (Kinds::ATTRIBUTE, "an attribute", "attributes"),
        (Kinds::TYPE, "a type", "types"),
        (Kinds::VALUE, "a value", "values"),
        (Kinds::OP, "an op", "ops"),
        (Kinds::BLOCK, "a block", "blocks"),
        (Kinds::REGION, "a region", "regions"),
    ];
    let present = NOUNS
        .into_iter()
        .filter(|(kind, ..)| kinds.intersects(*kind));
    let words =
        Vec::from_iter(present.map(|(_, singular, plural)| form(Noun { singular, plural })));
    match words.as_slice() {
        [] => "nothing".to_owned(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(class: Class) -> ExprType {
        ExprType::of_classes(Classes::of(class))
    }

    #[test]
    fn types_of_different_classes_have_nothing_in_common() {
        assert!(
            class(Class::Float)
                .intersection(&class(Class::Shaped))
                .is_absent()
        );
        assert_eq!(
            class(Class::Shaped).intersection(&class(Class::Vector)),
            class(Class::Vector)
        );
    }

    #[test]
    fn a_union_keeps_only_what_holds_of_both_sides() {
        let pointer = ExprType::of_definition(DefinitionKind::Type, Some("t.ptr".into()));
        assert_eq!(pointer.union(&ExprType::ABSENT), pointer);
        assert_eq!(pointer.union(&class(Class::Float)).definition, None);
        let either = ExprType::INTEGER.list().union(&ExprType::ANY);
        assert_eq!(either.list_entry(), ExprType::ANY);
    }

    #[test]
    fn one_thing_stands_for_a_list_of_one() {
        assert_eq!(ExprType::STRING.entries(), ExprType::STRING);
        assert_eq!(ExprType::STRING.list().list().innermost(), ExprType::STRING);
        assert_eq!(ExprType::TYPE.list().to_string(), "a list of types");
    }
}
