//! The rule of `cf.switch` that the language cannot state.

use std::collections::HashSet;

use opdef_ir::{At, Attr, ElementsAttr, Ir, Result, Type, TypeKind};

use crate::cf::SwitchOp;
use crate::rewriting::{copy_discardable_attrs, only_branch_to};

/// Drops each case that does what the default does, or that an earlier switch has ruled out.
pub(crate) fn drop_needless_cases(ir: &mut Ir, switch: SwitchOp) -> Result<bool> {
    let default = switch.default_destination(ir);
    let default_operands = switch.default_operands(ir);
    let values = case_values(ir, switch);
    let targets = switch.case_destinations(ir);
    let operands = switch.case_operands(ir);

    // The first case with a value is the one that is taken, so no later one may come to light.
    let mut seen = excluded_values(ir, switch);
    let kept = Vec::from_iter((0..values.len()).filter(|&case| {
        seen.insert(values[case])
            && (targets[case] != default || operands[case] != default_operands)
    }));
    if kept.len() == values.len() {
        return Ok(false);
    }

    let flag = switch.flag(ir);
    let mut builder = SwitchOp::builder(flag, default)
        .default_operands(default_operands)
        .case_destinations(kept.iter().map(|&case| targets[case]))
        .case_operands(kept.iter().map(|&case| operands[case].clone()));
    if !kept.is_empty() {
        let values = Vec::from_iter(kept.iter().map(|&case| values[case]));
        builder = builder.case_values(dense_vector(ir, ir.type_of(flag), &values)?);
    }
    let smaller = builder.insert(ir, At::before(switch))?;
    copy_discardable_attrs(ir, switch.into(), smaller.into())?;
    ir.erase(switch)?;
    Ok(true)
}

/// The cases of a switch on the same flag whose default is the only way to `switch`.
fn excluded_values(ir: &Ir, switch: SwitchOp) -> HashSet<Attr> {
    let earlier = ir.parent_block(switch).and_then(|block| {
        let earlier: SwitchOp = ir.dyn_cast(only_branch_to(ir, block)?)?;
        (earlier.flag(ir) == switch.flag(ir) && earlier.default_destination(ir) == block)
            .then_some(earlier)
    });
    HashSet::from_iter(earlier.into_iter().flat_map(|it| case_values(ir, it)))
}

fn case_values(ir: &Ir, switch: SwitchOp) -> Vec<Attr> {
    let Some(values) = switch.case_values_attr(ir) else {
        return Vec::new();
    };
    let cases = 0..switch.case_destinations(ir).len();
    // Values that cannot be read, such as those of a resource, leave no case to drop.
    let values = cases.map(|case| ir.context().element_at(values, case));
    values.collect::<Option<_>>().unwrap_or_default()
}

fn dense_vector(ir: &Ir, element: Type, values: &[Attr]) -> Result<ElementsAttr> {
    let ty = ir.context().make_type(TypeKind::Vector {
        shape: &[values.len() as i64],
        scalable: &[false],
        element,
    })?;
    let attr = ir.context().dense_elements_attr(ty, values)?;
    Ok(ir.dyn_cast(attr).expect("dense elements are elements"))
}
