//! Runs both sides of a rule on one input, and decides whether the right may stand for the left.

use opdef_ir::Datum;

use super::program::{Cause, DatumId, Halt, Program, Runner};
use crate::display::display_datum;

pub(super) enum Comparison {
    Refines,
    /// The left side gives only poison, and the right side is defined.
    RefinesPoison,
    /// The left side is undefined, so anything may stand for it.
    Unconstrained,
    /// This op could not be run.
    Unknown(String),
    Differs {
        left: String,
        right: String,
    },
}

pub(super) fn compare(
    runner: &mut Runner,
    old: &Program<'_>,
    new: &Program<'_>,
    inputs: &[DatumId],
) -> Comparison {
    let name = |program: &Program<'_>, halt: &Halt| program.instance.ir.op_name(halt.op).to_owned();
    let left = match runner.run(old, inputs) {
        Ok(results) => results,
        Err(halt) if halt.cause == Cause::Undefined => return Comparison::Unconstrained,
        Err(halt) => return Comparison::Unknown(name(old, &halt)),
    };
    let right = match runner.run(new, inputs) {
        Ok(right) if all_refine(runner, &right, &left) => {
            let is_poison = |&id: &DatumId| *runner.datum(id) == Datum::Poison;
            return match !left.is_empty() && left.iter().all(is_poison) {
                true => Comparison::RefinesPoison,
                false => Comparison::Refines,
            };
        }
        Ok(right) => show(runner, new, &right),
        Err(halt) if halt.cause == Cause::Undefined => {
            format!("undefined behaviour, in `{}`", name(new, &halt))
        }
        Err(halt) => return Comparison::Unknown(name(new, &halt)),
    };
    Comparison::Differs {
        left: show(runner, old, &left),
        right,
    }
}

fn all_refine(runner: &Runner, new: &[DatumId], old: &[DatumId]) -> bool {
    new == old
        || std::iter::zip(new, old)
            .all(|(&new, &old)| refines(runner.datum(new), runner.datum(old)))
}

/// Anything refines poison, and any NaN stands for any other.
fn refines(new: &Datum, old: &Datum) -> bool {
    match (new, old) {
        (_, Datum::Poison) => true,
        (Datum::Float(new), Datum::Float(old)) if new.is_nan() => old.is_nan(),
        (Datum::Splat(new), Datum::Splat(old)) => refines(new, old),
        (Datum::List(parts), _) | (_, Datum::List(parts)) => (0..parts.len()).all(|position| {
            let pair = new.element(position).zip(old.element(position));
            pair.is_some_and(|(new, old)| refines(new, old))
        }),
        _ => new == old,
    }
}

fn show(runner: &Runner, program: &Program<'_>, results: &[DatumId]) -> String {
    let ir = &program.instance.ir;
    let types = ir.types_of(&ir.operands(program.instance.sink));
    let shown = results
        .iter()
        .zip(types)
        .map(|(&id, ty)| display_datum(ir, runner.datum(id), ty));
    match Vec::from_iter(shown).join(", ") {
        text if text.is_empty() => "no results".to_owned(),
        text => text,
    }
}
