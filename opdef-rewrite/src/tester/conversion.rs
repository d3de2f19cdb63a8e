//! What the test of a conversion's rule needs besides that of any other.

use opdef_ir::__private::scalar_type;
use opdef_ir::{Datum, IndexWidth, Ir, List, Op, Type, TypeKind};

use super::instance::Instance;
use crate::conversion::Conversion;
use crate::declared::{Attempt, Rule, Workspace};

/// Gives whether the rule fired. One whose right side does not suit these types is for other types,
/// and so is a hook that fails.
pub(super) fn apply(conversion: &Conversion, rule: &Rule, instance: &mut Instance) -> bool {
    let workspace = &mut Workspace::converting(conversion.casts());
    let attempt = rule.attempt_as_written(&mut instance.ir, workspace, instance.root);
    matches!(attempt, Ok(Attempt::Fired))
}

/// What the results of a cast hold. A value and its converted form hold the same datum, and several
/// values hold the parts of one. `None` if the types do not allow that.
pub(super) fn run_cast(
    ir: &Ir,
    cast: Op,
    inputs: &[Datum],
    index: IndexWidth,
) -> Option<List<Datum>> {
    let types = ir.types_of(&ir.results(cast));
    let results: List<Datum> = match (inputs, types.len()) {
        ([only], 1) => List::from_iter([only.clone()]),
        ([Datum::Poison], count) => std::iter::repeat_n(Datum::Poison, count).collect(),
        ([Datum::List(parts)], count) if parts.len() == count => parts.iter().cloned().collect(),
        ([_, _, ..], 1) => List::from_iter([Datum::List(inputs.into())]),
        _ => return None,
    };
    let all_fit = results
        .iter()
        .zip(&types)
        .all(|(datum, &ty)| fits(ir, datum, ty, index));
    all_fit.then_some(results)
}

fn fits(ir: &Ir, datum: &Datum, ty: Type, index: IndexWidth) -> bool {
    let element = scalar_type(ir, ty);
    match (datum, ir.context().type_kind(ty)) {
        (Datum::Poison, _) => true,
        (Datum::Integer { width, .. }, TypeKind::Integer { width: wanted, .. }) => *width == wanted,
        (Datum::Integer { width, .. }, TypeKind::Index) => *width == index.bits(),
        (Datum::Float(number), TypeKind::Float(kind)) => number.kind() == kind,
        (Datum::Splat(each), _) => element != ty && fits(ir, each, element, index),
        (Datum::List(parts), _) if element != ty => {
            parts.iter().all(|part| fits(ir, part, element, index))
        }
        (Datum::List(_), TypeKind::Complex(_) | TypeKind::Dialect { .. }) => true,
        _ => false,
    }
}
