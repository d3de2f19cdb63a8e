//! Tests the default of a field for the checker of definitions, which has no evaluator of its own.

use opdef_tables::{AttrField, Builtin, Expr};

use super::limits::with_step_budget;
use super::{Code, Env, Scratch, Test, This};
use crate::context::LinkedSort;
use crate::ir::{Checks, Ir};
use crate::values::{AttrKind, TypeKind};

/// The most steps that one default takes of the budget.
const STEPS_FOR_ONE: usize = 20_000;

/// Why a default is refused.
#[derive(Debug)]
#[doc(hidden)]
pub enum DefaultFault {
    CannotBeMade(String),
    BreaksConstraint,
}

impl Ir {
    /// Makes the default of `field`, and holds it against the field's pattern, which must read no
    /// other field. A default that is not decided within the `budget` of steps passes.
    #[doc(hidden)]
    pub fn test_default(
        &self,
        field: &'static AttrField,
        budget: &mut usize,
    ) -> Result<(), DefaultFault> {
        let Some(default) = field.default else {
            return Ok(());
        };
        let granted = STEPS_FOR_ONE.min(*budget);
        let mut left = granted;
        let verdict = with_step_budget(&mut left, || self.judge_default(field, default));
        *budget -= granted - left;
        verdict.unwrap_or(Ok(()))
    }

    fn judge_default(
        &self,
        field: &'static AttrField,
        default: &'static Expr,
    ) -> Result<(), DefaultFault> {
        let context = self.context();
        self.check_parts(default)
            .map_err(DefaultFault::CannotBeMade)?;
        let mut scratch = Scratch::default();
        let env = &mut Env::new(self, This::Nothing, &mut scratch);
        let value = Code::new(context, default).run(env);
        let stored = value.to_attr(self, &LinkedSort::new(context, field.sort));
        let stored = stored
            .ok_or_else(|| DefaultFault::CannotBeMade("it does not suit its sort".to_owned()))?;
        match Test::new(context, field.pattern).run(env, &stored.into()) {
            true => Ok(()),
            false => Err(DefaultFault::BreaksConstraint),
        }
    }

    /// Says why the innermost part of a constant that cannot be made is not valid.
    fn check_parts(&self, constant: &'static Expr) -> Result<(), String> {
        let context = self.context();
        match *constant {
            Expr::List(parts) | Expr::Builtin(_, parts) => {
                parts.iter().try_for_each(|part| self.check_parts(part))?
            }
            Expr::Type(_, params) | Expr::Attribute(_, params) => {
                params
                    .iter()
                    .try_for_each(|(_, param)| self.check_parts(param))?;
            }
            _ => return Ok(()),
        }

        let mut scratch = Scratch {
            checks: Checks::SortsOnly,
            ..Scratch::default()
        };
        let unchecked =
            Code::new(context, constant).run(&mut Env::new(self, This::Nothing, &mut scratch));
        let verdict = match (
            unchecked.to_type(self).map(|ty| context.type_kind(ty)),
            unchecked.attr_kind(self),
        ) {
            (Some(TypeKind::Dialect { def, params }), _)
                if !context.type_info(def).tables.identified =>
            {
                self.make_dialect_type(def, params, Checks::All).map(drop)
            }
            (_, Some(AttrKind::Dialect { def, params })) => {
                self.make_dialect_attr(def, params, Checks::All).map(drop)
            }
            (_, Some(AttrKind::Enum { def, .. })) => {
                let param = This::from(&unchecked).attr(self, 0);
                self.make_dialect_attr(def, &[param], Checks::All).map(drop)
            }
            _ if !unchecked.is_absent() => Ok(()),
            _ if matches!(constant, Expr::Builtin(Builtin::ComplexOf, _)) => {
                return Err("the parts of a complex number are integers or floats".to_owned());
            }
            _ => return Err("there is no such type or attribute".to_owned()),
        };
        verdict.map_err(|error| error.diagnostics()[0].message.clone())
    }
}
