//! Which operands and results of an op must have one type. That gives a number its type where a
//! rule puts it in the place of a value.

use opdef_tables::{Arity, Field, Scalar};

use crate::model::{ExprKind, Fields, Pattern};

/// The field that stands for all those whose type must be that of `field`.
pub(super) fn representative(fields: &Fields, field: Field) -> Field {
    let mut current = field;
    let mut seen = vec![current];
    while let Some(next) = fields
        .group(current)
        .and_then(|group| copied_field(&group.pattern))
    {
        if fields
            .group(next)
            .is_none_or(|group| group.arity != Arity::One)
        {
            break;
        }
        if let Some(start) = seen.iter().position(|earlier| *earlier == next) {
            // The fields of a cycle all name one another.
            let in_cycle = |field: &&Field| seen[start..].contains(field);
            return *fields
                .order
                .iter()
                .find(in_cycle)
                .expect("every field is in the order");
        }
        seen.push(next);
        current = next;
    }
    current
}

/// The one type that `field` may have, if that is a scalar.
pub(super) fn fixed_type(fields: &Fields, field: Field) -> Option<Scalar> {
    parts(&fields.group(field)?.pattern)
        .iter()
        .find_map(|part| match part {
            Pattern::Scalar(scalar) => Some(*scalar),
            _ => None,
        })
}

/// `x` in the constraint `type(x)`.
fn copied_field(pattern: &Pattern) -> Option<Field> {
    parts(pattern).iter().find_map(|part| match part {
        Pattern::Equals(value) if let ExprKind::TypeOf(field) = value.kind => Some(field),
        _ => None,
    })
}

fn parts(pattern: &Pattern) -> &[Pattern] {
    match pattern {
        Pattern::AllOf(parts) => parts,
        _ => std::slice::from_ref(pattern),
    }
}
