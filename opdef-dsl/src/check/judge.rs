//! Evaluates what literals alone decide.
//!
//! Whatever needs more, such as another field or a hook, is left to the verifier. So every `Option` here is `None` for
//! "cannot tell".

use std::cmp::Ordering;

use opdef_tables::{
    BinaryOp, Builtin, Class, Expr, Field, Parametric, Pattern, Rule, Scalar, Sort, Text,
};

use super::Known;
use super::value::holds;
use crate::ast::DefinitionKind;

/// How much is evaluated for one default. Functions, constraints and defaults may be recursive.
const STEPS: usize = 1000;

#[derive(Clone)]
pub(super) enum Constant {
    Absent,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Text),
    Scalar(Scalar),
    List(Vec<Constant>),
    /// A dialect's type or attribute, with all its parameters.
    Made(DefinitionKind, Parametric, Vec<Constant>),
}

pub(super) struct Judge<'a> {
    known: &'a Known,
    locals: Vec<Constant>,
    /// Those of the type or attribute whose rules are being tried.
    params: Vec<Constant>,
    steps: usize,
}

impl<'a> Judge<'a> {
    pub(super) fn new(known: &'a Known) -> Self {
        Self {
            known,
            locals: Vec::new(),
            params: Vec::new(),
            steps: STEPS,
        }
    }

    /// What an attribute of `sort` that is made from `value` reads as.
    pub(super) fn stored(&mut self, value: &Expr, sort: Sort) -> Option<Constant> {
        self.steps = self.steps.checked_sub(1)?;
        match (*value, sort) {
            (Expr::List(entries), Sort::List(&entry)) => {
                self.each(entries, |this, it| this.stored(it, entry))
            }
            (Expr::List(entries), Sort::Array(scalar)) => {
                self.each(entries, |this, it| this.stored(it, Sort::Number(scalar)))
            }
            (Expr::Int(value), Sort::Number(Scalar::Float(_)) | Sort::Float) => {
                Some(Constant::Float(value as f64))
            }
            // With its top bit set, this reads as another number.
            (Expr::Int(value), Sort::Number(Scalar::Signless(width)))
                if !holds(Scalar::Signed(width), value) =>
            {
                None
            }
            (Expr::String(_), Sort::Symbol | Sort::SymbolPath)
            | (Expr::Bool(false), Sort::Unit) => None,
            _ => self.evaluate(value),
        }
    }

    /// The definition of a type or an attribute in `value` that breaks its rules.
    pub(super) fn broken_definition(&mut self, value: &Constant) -> Option<Text> {
        let (definition, params) = match value {
            Constant::List(entries) => {
                return entries
                    .iter()
                    .find_map(|entry| self.broken_definition(entry));
            }
            Constant::Made(_, definition, params) => (definition, params),
            _ => return None,
        };
        self.params.clone_from(params);
        let mut given = definition
            .params
            .iter()
            .zip(params)
            .filter(|(_, value)| !matches!(value, Constant::Absent));
        let is_broken = given.any(|(field, value)| self.meets(value, field.pattern) == Some(false))
            || definition.rules.iter().any(|rule| match rule {
                Rule::Require {
                    condition,
                    warning: false,
                    ..
                } => self.truth(condition) == Some(false),
                _ => false,
            });
        if is_broken {
            Some(definition.name)
        } else {
            params
                .iter()
                .find_map(|param| self.broken_definition(param))
        }
    }

    pub(super) fn meets(&mut self, value: &Constant, pattern: &Pattern) -> Option<bool> {
        self.steps = self.steps.checked_sub(1)?;
        match (*pattern, value) {
            (Pattern::Any, _) => Some(true),
            (Pattern::AllOf(parts), _) => {
                decided_by(false, parts.iter().map(|part| self.meets(value, part)))
            }
            (Pattern::AnyOf(parts), _) => {
                decided_by(true, parts.iter().map(|part| self.meets(value, part)))
            }
            (Pattern::Not(inner), _) => self.meets(value, inner).map(|meets| !meets),
            (Pattern::Each(entry), Constant::List(entries)) => {
                decided_by(false, entries.iter().map(|each| self.meets(each, entry)))
            }
            (Pattern::Named(name), _) => {
                let named = self.known.constraints.get(name)?;
                self.with_locals(Vec::new(), |this| this.meets(value, named))
            }
            (Pattern::Where(condition), _) => self.with_locals(
                [&self.locals[..], std::slice::from_ref(value)].concat(),
                |this| this.truth(condition),
            ),
            (Pattern::Equals(wanted), _) => equal(&self.evaluate(wanted)?, value),
            (Pattern::Scalar(wanted), &Constant::Scalar(scalar)) => Some(scalar == wanted),
            (Pattern::Class(class), &Constant::Scalar(scalar)) => Some(matches!(
                (class, scalar),
                (Class::Integer | Class::Signless, Scalar::Signless(_))
                    | (Class::Integer | Class::Signed, Scalar::Signed(_))
                    | (Class::Integer | Class::Unsigned, Scalar::Unsigned(_))
                    | (Class::Float, Scalar::Float(_))
            )),
            (
                Pattern::Type(name, parts),
                Constant::Made(DefinitionKind::Type, definition, params),
            )
            | (
                Pattern::Attribute(name, parts),
                Constant::Made(DefinitionKind::Attribute, definition, params),
            ) => {
                let parts = parts
                    .iter()
                    .map(|(index, part)| self.meets(params.get(usize::from(*index))?, part));
                if name == definition.name {
                    decided_by(false, parts)
                } else {
                    Some(false)
                }
            }
            (Pattern::Container(..) | Pattern::Type(..), Constant::Scalar(_))
            | (
                Pattern::Scalar(_) | Pattern::Class(_) | Pattern::Container(..),
                Constant::Made(..),
            ) => Some(false),
            _ => None,
        }
    }

    fn truth(&mut self, condition: &Expr) -> Option<bool> {
        Some(match self.evaluate(condition)? {
            Constant::Absent => false,
            Constant::Bool(value) => value,
            Constant::List(entries) => !entries.is_empty(),
            // This may be an `i1`.
            Constant::Int(0) => return None,
            _ => true,
        })
    }

    fn evaluate(&mut self, expr: &Expr) -> Option<Constant> {
        self.steps = self.steps.checked_sub(1)?;
        Some(match *expr {
            Expr::Absent => Constant::Absent,
            Expr::Bool(value) => Constant::Bool(value),
            Expr::Int(value) => Constant::Int(value),
            Expr::Float(value) => Constant::Float(value),
            Expr::String(text) => Constant::String(text),
            Expr::Scalar(scalar) => Constant::Scalar(scalar),
            Expr::List(entries) => self.each(entries, Self::evaluate)?,
            Expr::Type(name, given) => self.made(DefinitionKind::Type, name, given)?,
            Expr::Attribute(name, given) => self.made(DefinitionKind::Attribute, name, given)?,
            Expr::Local(index) => self.locals.get(usize::from(index))?.clone(),
            Expr::Field(Field::Attr(index)) => self.params.get(usize::from(index))?.clone(),
            Expr::Not(inner) => Constant::Bool(!self.truth(inner)?),
            Expr::Is(tested, pattern) => Constant::Bool(
                self.evaluate(tested)
                    .and_then(|it| self.meets(&it, pattern))?,
            ),
            Expr::If([condition, then, otherwise]) => {
                let taken = if self.truth(condition)? {
                    then
                } else {
                    otherwise
                };
                self.evaluate(taken)?
            }
            Expr::Binary(op, left, right) => self.binary(op, left, right)?,
            Expr::Call(name, arguments) => {
                let body = self.known.functions.get(name)?;
                let arguments = arguments.iter().map(|it| self.evaluate(it));
                let arguments = arguments.collect::<Option<_>>()?;
                self.with_locals(arguments, |this| this.evaluate(body))?
            }
            Expr::Builtin(builtin, [argument]) => match (builtin, self.evaluate(argument)?) {
                (Builtin::Present, value) => Constant::Bool(!matches!(value, Constant::Absent)),
                (Builtin::PowerOfTwo, Constant::Int(value)) => {
                    Constant::Bool(value > 0 && value.count_ones() == 1)
                }
                (Builtin::Len, Constant::List(entries)) => Constant::Int(entries.len() as i64),
                (Builtin::Len, Constant::String(text)) => Constant::Int(text.len() as i64),
                _ => return None,
            },
            _ => return None,
        })
    }

    fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Option<Constant> {
        let logic = match op {
            BinaryOp::And => decided_by(false, [self.truth(left), self.truth(right)]),
            BinaryOp::Or => decided_by(true, [self.truth(left), self.truth(right)]),
            BinaryOp::Implies => decided_by(
                true,
                [self.truth(left).map(|holds| !holds), self.truth(right)],
            ),
            _ => return apply(op, &self.evaluate(left)?, &self.evaluate(right)?),
        };
        logic.map(Constant::Bool)
    }

    fn made(
        &mut self,
        kind: DefinitionKind,
        name: Text,
        given: &[(u16, Expr)],
    ) -> Option<Constant> {
        let definition = *self
            .known
            .parametrics
            .get(&(kind, name))
            .filter(|definition| !definition.identified)?;
        let params = definition.params.iter().zip(0..).map(|(field, position)| {
            let value = given
                .iter()
                .find(|(index, _)| *index == position)
                .map(|(_, value)| value)
                .or(field.default);
            self.stored(value.unwrap_or(&Expr::Absent), field.sort)
        });
        Some(Constant::Made(
            kind,
            definition,
            params.collect::<Option<_>>()?,
        ))
    }

    fn each(
        &mut self,
        entries: &[Expr],
        step: impl Fn(&mut Self, &Expr) -> Option<Constant>,
    ) -> Option<Constant> {
        entries
            .iter()
            .map(|entry| step(self, entry))
            .collect::<Option<_>>()
            .map(Constant::List)
    }

    fn with_locals<T>(&mut self, locals: Vec<Constant>, step: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.locals, locals);
        let result = step(self);
        self.locals = outer;
        result
    }
}

fn apply(op: BinaryOp, left: &Constant, right: &Constant) -> Option<Constant> {
    let arithmetic = |apply: fn(i64, i64) -> Option<i64>| match (left, right) {
        (&Constant::Int(left), &Constant::Int(right)) => apply(left, right).map(Constant::Int),
        _ => None,
    };
    let holds = match (op, right) {
        (BinaryOp::Add, _) => return arithmetic(i64::checked_add),
        (BinaryOp::Subtract, _) => return arithmetic(i64::checked_sub),
        (BinaryOp::Multiply, _) => return arithmetic(i64::checked_mul),
        (BinaryOp::Divide, _) => return arithmetic(i64::checked_div),
        (BinaryOp::Remainder, _) => return arithmetic(i64::checked_rem),
        (BinaryOp::Equal, _) => equal(left, right)?,
        (BinaryOp::NotEqual, _) => !equal(left, right)?,
        (BinaryOp::In, Constant::List(entries)) => {
            decided_by(true, entries.iter().map(|entry| equal(left, entry)))?
        }
        (BinaryOp::Less, _) => order(left, right)?.is_lt(),
        (BinaryOp::LessOrEqual, _) => order(left, right)?.is_le(),
        (BinaryOp::Greater, _) => order(left, right)?.is_gt(),
        (BinaryOp::GreaterOrEqual, _) => order(left, right)?.is_ge(),
        _ => return None,
    };
    Some(Constant::Bool(holds))
}

fn equal(left: &Constant, right: &Constant) -> Option<bool> {
    match (left, right) {
        (Constant::Bool(left), Constant::Bool(right)) => Some(left == right),
        (Constant::String(left), Constant::String(right)) => Some(left == right),
        (Constant::Scalar(left), Constant::Scalar(right)) => Some(left == right),
        _ => order(left, right).map(Ordering::is_eq),
    }
}

fn order(left: &Constant, right: &Constant) -> Option<Ordering> {
    let (left, right) = match (left, right) {
        (Constant::Made(DefinitionKind::Attribute, definition, params), _)
            if definition.wrapped_enum().is_some() =>
        {
            return order(params.first()?, right);
        }
        (Constant::Int(left), Constant::Int(right)) => return Some(left.cmp(right)),
        (&Constant::Float(left), &Constant::Float(right)) => (left, right),
        (&Constant::Float(left), &Constant::Int(right)) => (left, right as f64),
        (&Constant::Int(left), &Constant::Float(right)) => (left as f64, right),
        _ => return None,
    };
    // Only what is so both as `f64` and as `f32` is certain.
    left.partial_cmp(&right)
        .filter(|&order| Some(order) == (left as f32).partial_cmp(&(right as f32)))
}

/// `decisive` if one of `answers` is, and its opposite if all are that.
fn decided_by(decisive: bool, answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut outcome = Some(!decisive);
    for answer in answers {
        match answer {
            Some(answer) if answer == decisive => return Some(decisive),
            Some(_) => {}
            None => outcome = None,
        }
    }
    outcome
}
