//! `require`, `expect` and `verify`.

use super::Verifier;
use super::fields::check_attr;
use crate::context::{Hook, LinkedRule, ParametricInfo};
use crate::eval::{Env, Scratch, This, Val};
use crate::{Attr, Diagnostic, Error, Ir, Op, Result, Severity};

impl Verifier<'_> {
    #[inline]
    pub(super) fn rule(&mut self, op: Op, rule: &LinkedRule) -> Result<()> {
        let ir = self.ir;
        let env = &mut Env::new(ir, This::Op(op), &mut self.scratch);
        check_rules(
            env,
            std::slice::from_ref(rule),
            &Val::Op(op),
            &mut self.found,
            &|message| ir.error(op, message),
        )
    }
}

impl Ir {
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

/// Runs `rules` up to the first error. Hooks are given `this`, and `report` says whose rule it is, and where.
#[inline]
pub(super) fn check_rules(
    env: &mut Env<'_>,
    rules: &[LinkedRule],
    this: &Val,
    warnings: &mut Vec<Diagnostic>,
    report: &dyn Fn(&str) -> Diagnostic,
) -> Result<()> {
    for rule in rules {
        match rule {
            LinkedRule::Require { condition, .. } if condition.holds(env) => {}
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

pub(super) fn as_warning(diagnostic: Diagnostic) -> Diagnostic {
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

/// A hook may fail with only a warning. A diagnostic without a position is about the thing being checked.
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
