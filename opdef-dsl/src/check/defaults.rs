//! Refuses a default that cannot be made, or that breaks its own constraint or a rule of what it makes.

use opdef_tables::{Builtin, Expr, Pattern, Scalar, Sort};

use super::Checker;
use super::cycles::cycles;
use super::judge::Judge;
use crate::ast::{self, DefinitionKind};

/// A default that suits its sort.
pub(super) struct WrittenDefault {
    pub value: Expr,
    pub sort: Sort,
    pub pattern: Pattern,
    pub constraint: String,
    pub written: ast::Expr,
}

impl Checker<'_> {
    /// Comes last, when every definition that a default may name has been lowered.
    pub(super) fn check_defaults(&mut self) {
        self.refuse_recursive_defaults();
        for WrittenDefault {
            value,
            sort,
            pattern,
            constraint,
            written,
        } in std::mem::take(&mut self.defaults)
        {
            if let Some(reason) = parts(&value)
                .into_iter()
                .find_map(|part| self.why_not_made(part))
            {
                self.error(
                    written.span,
                    format!("the default `{written}` cannot be made: {reason}"),
                );
                continue;
            }
            let mut judge = Judge::new(&self.known);
            let Some(value) = judge.stored(&value, sort) else {
                continue;
            };
            if judge.meets(&value, &pattern) == Some(false) {
                self.error(
                    written.span,
                    format!("the default `{written}` is not `{constraint}`"),
                );
            } else if let Some(name) = judge.broken_definition(&value) {
                self.error(
                    written.span,
                    format!("the default `{written}` breaks a rule of `{name}`"),
                );
            }
        }
    }

    fn why_not_made(&self, part: &Expr) -> Option<&'static str> {
        match *part {
            Expr::Builtin(Builtin::ComplexOf, [Expr::Scalar(Scalar::Index | Scalar::None)]) => {
                Some("the parts of a complex number are integers or floats")
            }
            Expr::Type(name, given @ [_, _, ..])
                if given.iter().any(|(position, _)| *position == 0) =>
            {
                let definition = self.known.parametrics.get(&(DefinitionKind::Type, name))?;
                definition
                    .identified
                    .then_some("the body of a named type belongs to one `Ir`")
            }
            _ => None,
        }
    }

    /// Nothing of a definition can be made before all its defaults are.
    fn refuse_recursive_defaults(&mut self) {
        let definitions = &self.known.parametrics;
        let position = |part: &Expr| match *part {
            Expr::Type(name, _) => definitions.get_index_of(&(DefinitionKind::Type, name)),
            Expr::Attribute(name, _) => {
                definitions.get_index_of(&(DefinitionKind::Attribute, name))
            }
            _ => None,
        };
        let needs = definitions.values().map(|definition| {
            definition
                .params
                .iter()
                .filter_map(|param| param.default)
                .flat_map(parts)
                .filter_map(position)
                .collect()
        });
        let found = cycles(&Vec::from_iter(needs))
            .into_iter()
            .filter_map(|at| definitions.get_index(at));
        for (span, name) in
            Vec::from_iter(found.map(|(key, _)| (self.known.shapes[key].span, key.1)))
        {
            self.error(
                span,
                format!("a default in `{name}` is made of a `{name}` in turn"),
            );
        }
    }
}

/// A constant, and all those inside it.
fn parts(value: &Expr) -> Vec<&Expr> {
    let inner = match value {
        Expr::List(entries) => Vec::from_iter(*entries),
        Expr::Type(_, given) | Expr::Attribute(_, given) => {
            given.iter().map(|(_, value)| value).collect()
        }
        _ => Vec::new(),
    };
    std::iter::once(value)
        .chain(inner.into_iter().flat_map(parts))
        .collect()
}
