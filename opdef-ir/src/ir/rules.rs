//! Running the constraints of attributes, and `require`, `expect` and `verify`.
//!
//! This is below the verifier because types and attributes are checked as they are made, by
//! expressions too.

use opdef_tables::Pattern;

use super::{Ir, brief, mismatch, refuse, wrong_sort};
use crate::context::{Hook, LinkedField, LinkedRule, ParametricInfo};
use crate::error::{Diagnostic, Error, Result, Severity};
use crate::eval::{Code, Env, Scratch, This, Val};
use crate::values::Attr;

impl Ir {
    /// Checks that attributes or parameters are of their sorts, and that the required ones are
    /// there.
    #[track_caller]
    pub(crate) fn check_fields(
        &self,
        owner: &str,
        fields: &[LinkedField],
        values: &[Option<Attr>],
    ) -> Result<()> {
        for (index, field) in fields.iter().enumerate() {
            let value = values.get(index).copied().flatten();
            if let Some(value) = value {
                self.context.interners().check_attr(value);
            }
            match value {
                Some(value) if !field.sort.admits(&self.context, value) => {
                    return Err(wrong_sort(self, owner, field, value));
                }
                None if field.default.is_none() && !field.tables.optional => {
                    return refuse(owner, format_args!("`{}` is required", field.tables.name));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Checks the constraints and rules of a dialect's type or attribute.
    pub(crate) fn verify_params(
        &self,
        info: &ParametricInfo,
        this: Val,
        params: &[Option<Attr>],
    ) -> Result<()> {
        let linked = info.linked(self);
        let mut scratch = Scratch::default();
        let env = &mut Env::new(self, This::from(&this), &mut scratch);
        let sigil = if matches!(this, Val::Type(_)) {
            '!'
        } else {
            '#'
        };
        let report = |message: &str| {
            Diagnostic::error(format_args!("`{sigil}{}`: {message}", info.tables.name))
        };
        for (field, &value) in linked.params.iter().zip(params) {
            check_attr(env, field, value).map_err(|fault| report(&fault))?;
        }
        check_rules(env, &linked.rules, &this, &mut Vec::new(), &report)
    }
}

/// Runs `rules` up to the first error. Hooks are given `this`, and `report` says whose rule it is,
/// and where.
#[inline]
pub(crate) fn check_rules(
    env: &mut Env<'_>,
    rules: &[LinkedRule],
    this: &Val,
    warnings: &mut Vec<Diagnostic>,
    report: &dyn Fn(&str) -> Diagnostic,
) -> Result<()> {
    for rule in rules {
        match rule {
            LinkedRule::Require { condition, .. } if env.passes(|env| condition.holds(env)) => {}
            LinkedRule::Require {
                message,
                warning: false,
                ..
            } => return Err(report(&env.message(message)).into()),
            LinkedRule::Require { message, .. } => {
                warnings.push(as_warning(report(&env.message(message))))
            }
            LinkedRule::Hook(hook) => {
                if let Err(error) = run_hook(env.ir, hook, this) {
                    take_hook_error(&error, warnings, report)?;
                }
            }
        }
    }
    Ok(())
}

pub(crate) fn as_warning(diagnostic: Diagnostic) -> Diagnostic {
    Diagnostic {
        severity: Severity::Warning,
        ..diagnostic
    }
}

fn run_hook(ir: &Ir, hook: &Hook, this: &Val) -> Result<()> {
    match (hook, this) {
        (Hook::VerifyOp(verify), &Val::Op(op)) => verify(ir, op),
        (Hook::VerifyType(verify), &Val::Type(ty)) => verify(ir, ty),
        (Hook::VerifyAttribute(verify), &Val::Attr(attr)) => verify(ir, attr),
        (Hook::VerifyAttribute(verify), &Val::Type(ty)) => verify(ir, ty.into()),
        _ => unreachable!("the generator gives each rule a hook of its kind"),
    }
}

/// A hook may fail with only a warning. A diagnostic without a position is about the thing being
/// checked.
#[cold]
fn take_hook_error(
    error: &Error,
    warnings: &mut Vec<Diagnostic>,
    report: &dyn Fn(&str) -> Diagnostic,
) -> Result<()> {
    let placed = |found: &Diagnostic| match found.position.is_some()
        || found.message.starts_with(&report("").message)
    {
        true => found.clone(),
        false => Diagnostic {
            severity: found.severity,
            notes: found.notes.clone(),
            ..report(&found.message)
        },
    };
    let diagnostics = Vec::from_iter(error.diagnostics().iter().map(placed));
    Error::check(diagnostics.clone())?;
    warnings.extend(diagnostics);
    Ok(())
}

/// Checks the constraint of an attribute whose sort is known to be right.
#[inline]
pub(crate) fn check_attr(
    env: &mut Env<'_>,
    field: &LinkedField,
    value: Option<Attr>,
) -> Result<(), String> {
    match (&field.test, value) {
        (Some(test), Some(value)) if !env.passes(|env| test.run(env, &value.into())) => {
            Err(env.reason(field.tables.name).unwrap_or_else(|| {
                mismatch(env.ir, field.tables.name, field.tables.text, value)
                    + &computed_types(env, field.tables.pattern)
            }))
        }
        _ => Ok(()),
    }
}

/// The end of a message: the values of the types that `pattern` computes, which its text does not
/// show.
#[cold]
pub(crate) fn computed_types(env: &mut Env<'_>, pattern: &'static Pattern) -> String {
    let ir = env.ir;
    let mut shown = Vec::new();
    let mut pending = vec![pattern];
    while let Some(pattern) = pending.pop() {
        match pattern {
            Pattern::Equals(expr) => {
                if let Some(ty) = Code::new(ir.context(), expr).run(env).to_type(ir) {
                    shown.push(format!("`{}`", brief(ir, ty)));
                    shown.dedup();
                }
            }
            Pattern::Container(_, inner) | Pattern::Each(inner) | Pattern::Not(inner) => {
                pending.push(inner)
            }
            Pattern::AnyOf(parts) | Pattern::AllOf(parts) => pending.extend(parts.iter().rev()),
            Pattern::Type(_, params) | Pattern::Attribute(_, params) => {
                pending.extend(params.iter().rev().map(|(_, param)| param))
            }
            _ => {}
        }
    }
    match &shown[..] {
        [] => String::new(),
        [only] => format!("; the computed type is {only}"),
        _ => format!("; the computed types are {}", shown.join(", ")),
    }
}
