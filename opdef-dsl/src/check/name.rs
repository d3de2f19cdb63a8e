//! Lowers a name in an expression.

use opdef_tables::{Builtin, Class, Expr, FLOAT_NAMES, Scalar, Text};

use super::Checker;
use super::expr::SPOILT;
use super::kind::Kind;
use crate::Diagnostic;
use crate::ast::{self, DefinitionKind, Name};
use crate::leak::leak_slice;
use crate::unit::Named;

pub(super) const CLASSES: [(&str, Class); 12] = [
    ("integer", Class::Integer),
    ("signless", Class::Signless),
    ("signed", Class::Signed),
    ("unsigned", Class::Unsigned),
    ("float", Class::Float),
    ("complex", Class::Complex),
    ("vector", Class::Vector),
    ("tensor", Class::Tensor),
    ("memref", Class::MemRef),
    ("shaped", Class::Shaped),
    ("tuple", Class::Tuple),
    ("function", Class::Function),
];

const KEYWORDS: [&str; 10] = [
    "true", "false", "absent", "dynamic", "self", "parent", "operands", "results", "index", "none",
];

/// MLIR's widest integer type.
const MAX_WIDTH: u32 = (1 << 24) - 1;

pub(super) fn class(name: &Name) -> Option<Class> {
    CLASSES
        .iter()
        .find(|class| Some(class.0) == name.keyword())
        .map(|class| class.1)
}

pub(super) fn scalar(name: &Name) -> Option<Scalar> {
    let text = name.keyword()?;
    let width = |prefix| {
        let digits = text
            .strip_prefix(prefix)
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()))?;
        digits.parse().ok().filter(|width| *width <= MAX_WIDTH)
    };
    match text {
        "index" => Some(Scalar::Index),
        "none" => Some(Scalar::None),
        _ => (width("i").map(Scalar::Signless))
            .or_else(|| width("si").map(Scalar::Signed))
            .or_else(|| width("ui").map(Scalar::Unsigned))
            .or_else(|| {
                FLOAT_NAMES
                    .into_iter()
                    .find(|float| *float == text)
                    .map(Scalar::Float)
            }),
    }
}

impl Checker<'_> {
    /// The name that `a.b` is, if `a` is a dialect or an enum and not something with members.
    pub(super) fn qualified_name(&self, expr: &ast::Expr) -> Option<Name> {
        let name = expr.path()?;
        let (first, _) = name.text.split_once('.')?;
        let is_item = self.find_definition(DefinitionKind::Op, &name).is_some()
            || self.find_item(&name).is_some();
        let is_value = self.frame.binds(first) || KEYWORDS.contains(&first);
        let may_be_field = self
            .frame
            .shape
            .as_ref()
            .is_some_and(|shape| shape.may_declare(first));
        (is_item || !(is_value || may_be_field)).then_some(name)
    }

    pub(super) fn name(&mut self, name: &Name, expected: &Kind) -> (Expr, Kind) {
        self.known_name(name, expected).unwrap_or_else(|| {
            self.unknown_name(name, expected, "name", Vec::new());
            SPOILT
        })
    }

    /// `None` if nothing has been reported, and the name stands for nothing.
    pub(super) fn known_name(&mut self, name: &Name, expected: &Kind) -> Option<(Expr, Kind)> {
        let text = name.text.as_str();
        if let Some(local) = self
            .frame
            .local(text)
            .filter(|_| !(name.escaped && text == "self"))
        {
            return Some(local);
        }
        let field = self
            .frame
            .field(text)
            .map(|slot| (Expr::Field(slot.field), slot.kind.clone()));
        let field = field.filter(|_| name.keyword() != Some("self"));
        // What is expected decides between a field and a case or a type of the same name.
        if let Some(wanted) = self.enum_of(expected)
            && field
                .as_ref()
                .is_none_or(|(_, kind)| self.enum_of(kind) != Some(wanted))
            && let Some(case) = self.case(wanted, text)
        {
            return Some(case);
        }
        let scalar = scalar(name).map(|scalar| (Expr::Scalar(scalar), Kind::TYPE));
        if matches!(expected, Kind::Type(_)) && scalar.is_some() {
            return scalar;
        }
        field
            .or_else(|| self.named_expression(name, expected))
            .or_else(|| self.keyword(name))
            .or(scalar)
            .or_else(|| {
                self.function_alone(name)
                    .or_else(|| self.any_case(name, expected))
            })
    }

    pub(super) fn unknown_name(
        &mut self,
        name: &Name,
        expected: &Kind,
        what: &str,
        mut candidates: Vec<String>,
    ) {
        let text = name.text.as_str();
        let item = self.find_item(name).map(|declared| &declared.item);
        if self.find_definition(DefinitionKind::Op, name).is_some()
            || class(name).is_some()
            || item.is_some_and(|item| !matches!(item, Named::Function(_)))
        {
            self.misplaced_constraint(&name.clone().into());
            return;
        }
        if self.frame.constant
            && self
                .frame
                .shape
                .as_ref()
                .is_some_and(|shape| shape.fields.contains_key(text))
        {
            return self.error(
                name.span,
                format!("this cannot depend on the field `{text}`"),
            );
        }
        if item.is_some() {
            return self.error(
                name.span,
                format!("the function `{text}` needs its arguments"),
            );
        }
        let (owner, case) = text.rsplit_once('.').unwrap_or_default();
        let written = self
            .find_item(&Name::new(owner, name.span))
            .map(|declared| declared.full_name);
        let (wanted, case) = if text.contains('.') {
            (written, case)
        } else {
            (self.enum_of(expected), text)
        };
        if let Some(definition) = wanted.and_then(|wanted| self.known.enums.get(wanted))
            && !self
                .frame
                .visible_shape()
                .is_some_and(|shape| shape.may_declare(text))
        {
            let cases = definition
                .cases
                .iter()
                .map(|case| case.0.to_owned())
                .chain(self.frame.names());
            let diagnostic = Diagnostic::new(
                name.span,
                format!("`{}` has no case `{case}`", definition.name),
            );
            return self.report(diagnostic.suggest(case, cases));
        }
        candidates.extend(self.frame.names());
        candidates.extend(KEYWORDS.map(str::to_owned));
        candidates.extend(self.names_in(name.span, |unit| &unit.items));
        candidates.extend(self.definition_names(DefinitionKind::Op, name.span));
        candidates.extend(Builtin::ALL.iter().map(|builtin| builtin.1.to_owned()));
        // In `a.b`, `a` is more likely a misspelt field than a dialect.
        let first = text.split('.').next().unwrap_or(text);
        let close = Diagnostic::new(name.span, "")
            .suggest(first, self.frame.names())
            .help
            .is_some();
        let is_dialect = self.units.iter().any(|unit| unit.name == first);
        self.unknown(
            what,
            &if close && !is_dialect {
                Name::new(first, name.span)
            } else {
                name.clone()
            },
            candidates,
        );
    }

    fn keyword(&self, name: &Name) -> Option<(Expr, Kind)> {
        let this = self.frame.this.clone().filter(|_| !self.frame.constant);
        let of_op = |builtin, kind| {
            let in_op = matches!(this, Some(Kind::Op(_) | Kind::Unknown));
            in_op.then_some((Expr::Builtin(builtin, &[Expr::This]), kind))
        };
        let values = Kind::Value(Box::new(Kind::TYPE)).list();
        match name.keyword()? {
            "true" => Some((Expr::Bool(true), Kind::Bool)),
            "false" => Some((Expr::Bool(false), Kind::Bool)),
            "absent" => Some((Expr::Absent, Kind::Unknown)),
            "dynamic" => Some((Expr::Int(i64::MIN), Kind::Integer)),
            "self" => Some((Expr::This, this?)),
            "parent" => of_op(Builtin::Parent, Kind::Op(None)),
            "operands" => of_op(Builtin::Operands, values),
            "results" => of_op(Builtin::Results, values),
            _ => None,
        }
    }

    /// A `let` of the definition, written out.
    fn named_expression(&mut self, name: &Name, expected: &Kind) -> Option<(Expr, Kind)> {
        let shape = self.frame.visible_shape()?.clone();
        let (_, value) = shape.lets.get(&name.text)?;
        if let Some(start) = self.frame.open.iter().position(|open| *open == name.text) {
            // The same place for a cycle, wherever it is entered.
            let cycle = self.frame.open[start..]
                .iter()
                .filter_map(|open| shape.lets.get(open));
            let first = cycle
                .map(|(name, _)| name)
                .min_by_key(|name| name.span)
                .unwrap_or(name);
            self.error(first.span, format!("`{}` is defined by itself", first.text));
            return Some(SPOILT);
        }
        Some(self.in_place_of(&name.text, |this| this.expr(value, expected)))
    }

    /// A function's name alone is called with `self`, if it takes an argument.
    fn function_alone(&mut self, name: &Name) -> Option<(Expr, Kind)> {
        let this = self.frame.local("self").map(|(this, _)| leak_slice([this]));
        let call = match self
            .find_item(name)
            .map(|declared| (declared.full_name, &declared.item))
        {
            Some((full_name, Named::Function(function))) => match function.parameters.len() {
                0 => Expr::Call(full_name, &[]),
                1 => Expr::Call(full_name, this?),
                _ => return None,
            },
            Some(_) => return None,
            None => {
                let tests = Builtin::ALL.iter().filter(|builtin| builtin.2.contains(&1));
                Expr::Builtin(
                    tests
                        .into_iter()
                        .find(|builtin| Some(builtin.1) == name.keyword())?
                        .0,
                    this?,
                )
            }
        };
        Some((call, Kind::Unknown))
    }

    fn case(&self, enumeration: Text, case: &str) -> Option<(Expr, Kind)> {
        let (_, value) = self
            .known
            .enums
            .get(enumeration)?
            .cases
            .iter()
            .find(|(name, _)| *name == case)?;
        Some((Expr::Int(*value), Kind::Enum(enumeration)))
    }

    /// `Ordering.acquire`, or a case that only one enum has.
    fn any_case(&mut self, name: &Name, expected: &Kind) -> Option<(Expr, Kind)> {
        if let Some((owner, case)) = name.text.rsplit_once('.') {
            return self.case(
                self.find_item(&Name::new(owner, name.span))?.full_name,
                case,
            );
        }
        let is_field = self
            .frame
            .shape
            .as_ref()
            .is_some_and(|shape| shape.fields.contains_key(&name.text));
        if is_field || self.enum_of(expected).is_some() || matches!(expected, Kind::Type(_)) {
            return None;
        }
        let enums = self
            .visible_units(name.span)
            .flat_map(|unit| unit.items.values());
        let mut cases = enums
            .filter_map(|declared| Some((declared, self.case(declared.full_name, &name.text)?)));
        let (first, case) = cases.next()?;
        if let Some((second, _)) = cases.find(|(_, other)| other.0 != case.0) {
            let message = format!(
                "`{}` is a case of both `{}` and `{}`",
                name.text, first.full_name, second.full_name
            );
            let diagnostic = Diagnostic::new(name.span, message)
                .help(format!("write `{}.{name}`", first.full_name));
            drop(cases);
            self.report(diagnostic);
        }
        Some(case)
    }
}
