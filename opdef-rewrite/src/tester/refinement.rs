//! Runs both sides of a rule on one input, and decides whether the right may stand for the left.

use opdef_ir::{Datum, IndexWidth, Ir, Type, Value};

use super::instance::Instance;
use crate::display::display_datum;
use crate::meaning::{Evaluation, Meanings};

pub(super) enum Comparison {
    Refines,
    /// The left side is undefined, so anything may stand for it.
    Unconstrained,
    /// This op could not be run.
    Unknown(String),
    Differs {
        left: String,
        right: String,
    },
}

/// Why a side gives no results.
enum Halt {
    Undefined(String),
    Unknown(String),
}

pub(super) fn compare(
    meanings: &mut Meanings,
    old: &Instance,
    new: &Instance,
    inputs: &[Datum],
    index: IndexWidth,
) -> Comparison {
    let left = match run(meanings, old, inputs, index) {
        Ok(results) => results,
        Err(Halt::Undefined(_)) => return Comparison::Unconstrained,
        Err(Halt::Unknown(name)) => return Comparison::Unknown(name),
    };
    let right = match run(meanings, new, inputs, index) {
        Ok(right)
            if left
                .iter()
                .zip(&right)
                .all(|(left, right)| refines(right, left)) =>
        {
            return Comparison::Refines;
        }
        Ok(right) => show(new, &right),
        Err(Halt::Undefined(name)) => format!("undefined behaviour, in `{name}`"),
        Err(Halt::Unknown(name)) => return Comparison::Unknown(name),
    };
    Comparison::Differs {
        left: show(old, &left),
        right,
    }
}

/// What the operands of the sink hold.
fn run(
    meanings: &mut Meanings,
    instance: &Instance,
    inputs: &[Datum],
    index: IndexWidth,
) -> Result<Vec<Datum>, Halt> {
    let ir = &instance.ir;
    let narrowed =
        |(&value, datum): (&Value, &Datum)| (value, at_width(datum, ir.type_of(value), index));
    let mut held = Vec::from_iter(instance.inputs.iter().zip(inputs).map(narrowed));
    let get = |held: &[(Value, Datum)], wanted| {
        let found = held.iter().find(|(value, _)| *value == wanted);
        found.map_or(Datum::Poison, |(_, datum)| datum.clone())
    };
    let source_count = usize::from(!inputs.is_empty());
    for op in ir
        .ops(ir.body())
        .skip(source_count)
        .filter(|&op| op != instance.sink)
    {
        match meanings.evaluate(ir, op, &|value| get(&held, value), index) {
            Evaluation::Results(results) => held.extend(ir.results(op).into_iter().zip(results)),
            Evaluation::Undefined(_) => return Err(Halt::Undefined(ir.op_name(op).to_owned())),
            Evaluation::Unknown => return Err(Halt::Unknown(ir.op_name(op).to_owned())),
        }
    }
    Ok(ir
        .operands(instance.sink)
        .iter()
        .map(|&value| get(&held, value))
        .collect())
}

fn at_width(datum: &Datum, ty: Type, index: IndexWidth) -> Datum {
    match datum {
        Datum::Integer { signed, .. } if ty == Type::INDEX => Datum::integer(signed, index.bits()),
        _ => datum.clone(),
    }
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

fn show(instance: &Instance, results: &[Datum]) -> String {
    let ir: &Ir = &instance.ir;
    let types = ir.types_of(&ir.operands(instance.sink));
    let shown = results
        .iter()
        .zip(types)
        .map(|(datum, ty)| display_datum(ir, datum, ty));
    match Vec::from_iter(shown).join(", ") {
        text if text.is_empty() => "no results".to_owned(),
        text => text,
    }
}
