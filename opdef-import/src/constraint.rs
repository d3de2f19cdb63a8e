//! A constraint on types, simplified as it is built, and its text.

use std::fmt;

/// The classes of builtin types that take a constraint on their elements, as in `vector<i8>`.
const CONTAINERS: [&str; 5] = ["complex", "vector", "tensor", "memref", "shaped"];

#[derive(Clone, PartialEq)]
pub(crate) enum Constraint {
    /// One that needs no parentheses, such as `i32` or `vector<i8>`.
    Atom(String),
    /// A condition on `self`.
    Where(String),
    /// A constraint on the named member of the type.
    Member(String, Box<Constraint>),
    Not(Box<Constraint>),
    All(Vec<Constraint>),
    Any(Vec<Constraint>),
}

impl Constraint {
    /// Admits every type.
    pub(crate) const TRUE: Self = Self::All(Vec::new());

    pub(crate) fn atom(text: impl Into<String>) -> Self {
        Self::Atom(text.into())
    }

    pub(crate) fn all(constraints: Vec<Self>) -> Self {
        let mut parts = Vec::new();
        for constraint in constraints {
            match constraint {
                Self::All(nested) => extend_without_repeats(&mut parts, nested),
                other => extend_without_repeats(&mut parts, [other]),
            }
        }
        merge_element_into_container(&mut parts);
        // `vector<i8>` implies `vector`.
        let implied: Vec<Self> = parts
            .iter()
            .filter_map(|part| match part {
                Self::Atom(atom) => Some(Self::atom(atom.split_once('<')?.0)),
                _ => None,
            })
            .collect();
        parts.retain(|part| !implied.contains(part));
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Self::All(parts)
        }
    }

    pub(crate) fn any(constraints: Vec<Self>) -> Self {
        debug_assert!(!constraints.is_empty(), "no text admits nothing");
        let mut parts = Vec::new();
        for constraint in constraints {
            match constraint {
                Self::Any(nested) => extend_without_repeats(&mut parts, nested),
                other => extend_without_repeats(&mut parts, [other]),
            }
        }
        if parts.contains(&Self::TRUE) {
            return Self::TRUE;
        }
        if parts.len() == 1 {
            return parts.remove(0);
        }
        match parts
            .iter()
            .map(Self::condition)
            .collect::<Option<Vec<_>>>()
        {
            Some(conditions) => Self::Where(format!("({})", conditions.join(" or "))),
            None => Self::Any(parts),
        }
    }

    /// Whether it may admit a type whose shape is not fully known.
    pub(crate) fn may_admit_dynamic_shapes(&self) -> bool {
        match self {
            Self::Atom(atom) => ["tensor", "memref", "shaped"]
                .iter()
                .any(|class| atom.starts_with(class)),
            Self::All(parts) => parts.iter().all(Self::may_admit_dynamic_shapes),
            Self::Any(parts) => parts.iter().any(Self::may_admit_dynamic_shapes),
            Self::Where(_) | Self::Member(..) | Self::Not(_) => true,
        }
    }

    /// Its text, if it is written after `where`.
    fn condition(&self) -> Option<String> {
        match self {
            Self::Where(condition) => Some(condition.clone()),
            Self::Member(name, inner) => Some(format!("self.{name} is {}", inner.parenthesized())),
            _ => None,
        }
    }

    /// Its text as the operand of an operator.
    fn parenthesized(&self) -> String {
        if matches!(self, Self::Atom(_)) || *self == Self::TRUE {
            self.to_string()
        } else {
            format!("({self})")
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let conjuncts = match self {
            Self::Atom(text) => return f.write_str(text),
            Self::Not(inner) => return write!(f, "not {}", inner.parenthesized()),
            Self::Any(parts) => {
                let parts = Vec::from_iter(parts.iter().map(Self::parenthesized));
                return f.write_str(&parts.join(" | "));
            }
            Self::Where(_) | Self::Member(..) => std::slice::from_ref(self),
            Self::All(parts) => parts,
        };
        let mut operands = Vec::new();
        let mut conditions = Vec::new();
        for conjunct in conjuncts {
            match conjunct.condition() {
                Some(condition) => conditions.push(condition),
                None => operands.push(conjunct.parenthesized()),
            }
        }
        if operands.is_empty() {
            operands.push("any".into());
        }
        f.write_str(&operands.join(" & "))?;
        if !conditions.is_empty() {
            write!(f, " where {}", conditions.join(" and "))?;
        }
        Ok(())
    }
}

/// Turns `vector where self.element is i8` into `vector<i8>`.
fn merge_element_into_container(parts: &mut Vec<Constraint>) {
    let Some(Constraint::Atom(class)) = parts.first() else {
        return;
    };
    let element = parts
        .iter()
        .enumerate()
        .find_map(|(position, part)| match part {
            Constraint::Member(name, element) if name == "element" => Some((position, element)),
            _ => None,
        });
    if let Some((position, element)) = element
        && CONTAINERS.contains(&class.as_str())
    {
        parts[0] = Constraint::Atom(format!("{class}<{element}>"));
        parts.remove(position);
    }
}

fn extend_without_repeats(parts: &mut Vec<Constraint>, more: impl IntoIterator<Item = Constraint>) {
    for part in more {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
}
