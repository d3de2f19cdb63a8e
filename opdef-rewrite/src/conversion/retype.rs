//! Converts the types of an op that stays, such as a function, a call or a return.

use opdef_ir::__private::{
    BuilderFields, Side, build_kind, lengths, nested_values, op_tables, slot, values,
};
use opdef_ir::builtin::FunctionType;
use opdef_ir::{At, Attr, AttrKind, Converter, Ir, List, Op, Result, Type};
use opdef_tables::{Arity, Traits};

use super::Casts;

/// The function whose signature `op` must agree with: itself, the one that it returns from, or the
/// one that it names.
pub(super) fn related_function(ir: &Ir, op: Op) -> Option<Op> {
    let returned_from = ir
        .parent_op(op)
        .filter(|_| ir.is_terminator(op) && ir.successors(op).is_empty());
    let named = slots(ir, op)
        .flatten()
        .filter_map(|attr| match ir.context().attr_kind(attr) {
            AttrKind::Symbol(name) => ir.lookup_symbol(op, name),
            _ => None,
        });
    let mut candidates = [op].into_iter().chain(returned_from).chain(named);
    candidates.find(|&function| signature(ir, function).is_some())
}

/// Whether the first operand of `op` is a function that takes its other operands and gives its
/// results.
pub(super) fn is_indirect_call(ir: &Ir, op: Op) -> bool {
    let operands = ir.types_of(&ir.operands(op));
    let Some((&callee, arguments)) = operands.split_first() else {
        return false;
    };
    ir.dyn_cast::<FunctionType>(callee).is_some_and(|ty| {
        ty.inputs(ir) == arguments && *ty.results(ir) == ir.types_of(&ir.results(op))[..]
    })
}

/// Replaces `op` by one of its kind whose operands, results, block arguments and type attributes
/// are converted.
pub(super) fn retype(ir: &mut Ir, casts: &mut Casts, op: Op) -> Result<()> {
    for region in ir.regions(op) {
        for block in List::from_iter(ir.blocks(region)) {
            casts.convert_arguments(ir, block)?;
        }
    }
    for block in ir.successors(op) {
        casts.convert_arguments(ir, block)?;
    }
    let Some(kind) = ir
        .op_kind(op)
        .filter(|_| has_type_to_convert(ir, casts, op))
    else {
        return Ok(());
    };

    let tables = op_tables(ir, op);
    let mut attrs = converted_attrs(ir, casts, op)?;
    let mut operands = Vec::new();
    for (index, group) in tables.operands.iter().enumerate() {
        operands.push(casts.values(ir, &values(ir, op, Side::Operands, index))?);
        if let Arity::Nested(sizes) = group.arity {
            let lists = nested_values(ir, op, index)
                .into_iter()
                .map(|list| casts.values(ir, &list));
            let lists = lists.collect::<Result<Vec<_>>>()?;
            let sizes = usize::from(sizes);
            attrs[sizes] = lengths(ir.context(), &lists, tables.attrs[sizes].optional);
        }
    }
    let results = (0..tables.results.len())
        .map(|index| casts.types_of(ir, &values(ir, op, Side::Results, index)));
    let results = results.collect::<Result<Vec<_>>>()?;

    let groups = tables
        .operands
        .iter()
        .zip(operands.iter().map(|values| values.len()));
    let mut groups = groups.chain(
        tables
            .results
            .iter()
            .zip(results.iter().map(|types| types.len())),
    );
    let is_misfit =
        |arity, count| arity == Arity::One && count != 1 || arity == Arity::Optional && count > 1;
    if let Some((group, count)) = groups.find(|&(group, count)| is_misfit(group.arity, count)) {
        let message = format_args!(
            "its `{}` becomes {count} values, so it needs a rule",
            group.name
        );
        return Err(ir.error(op, message).into());
    }

    let fields = BuilderFields {
        operands: &Vec::from_iter(operands.iter().map(|values| &values[..])),
        results: &Vec::from_iter(results.iter().map(|types| Some(&types[..]))),
        attrs: &attrs,
        successors: &ir.successors(op),
        regions: ir.region_count(op),
        location: Some(ir.location(op)),
    };
    let new = build_kind(ir, kind, &fields, At::before(op))?;
    for attr in ir.discardable_attrs(op) {
        ir.set_attr(new, attr.name, attr.value)?;
    }
    for (from, to) in ir.regions(op).into_iter().zip(ir.regions(new)) {
        ir.move_blocks(from, to)?;
    }
    casts.replace(ir, op, &ir.results(new))
}

pub(super) fn has_type_to_convert(ir: &Ir, casts: &Casts, op: Op) -> bool {
    let values = ir.operands(op).into_iter().chain(ir.results(op));
    let in_attrs = slots(ir, op).flatten().filter_map(|attr| attr.as_type());
    values
        .map(|value| ir.type_of(value))
        .chain(in_attrs)
        .any(|ty| !casts.keeps(ir, ty))
}

fn converted_attrs(ir: &Ir, casts: &Casts, op: Op) -> Result<Vec<Option<Attr>>> {
    let (arguments, results) = match signature(ir, op) {
        Some(ty) => (
            List::from_iter(ty.inputs(ir).iter().copied()),
            List::from_iter(ty.results(ir).iter().copied()),
        ),
        None => (ir.types_of(&ir.operands(op)), ir.types_of(&ir.results(op))),
    };
    let mut attrs = Vec::new();
    for (field, attr) in op_tables(ir, op).attrs.iter().zip(slots(ir, op)) {
        attrs.push(match (attr, field.name) {
            (Some(attr), "arg_attrs") => Some(repeat_entries(ir, casts, attr, &arguments)?),
            (Some(attr), "res_attrs") => Some(repeat_entries(ir, casts, attr, &results)?),
            (Some(attr), _) if let Some(ty) = attr.as_type() => {
                Some(casts.single_type(ir, ty)?.into())
            }
            _ => attr,
        });
    }
    Ok(attrs)
}

/// `list` has an entry for each of the last of `types`. This gives it to each type that one
/// becomes.
fn repeat_entries(ir: &Ir, casts: &Casts, list: Attr, types: &[Type]) -> Result<Attr> {
    let AttrKind::Array(entries) = ir.context().attr_kind(list) else {
        return Ok(list);
    };
    let mut repeated = Vec::new();
    for (&entry, &ty) in entries
        .iter()
        .zip(&types[types.len().saturating_sub(entries.len())..])
    {
        repeated.extend(std::iter::repeat_n(entry, casts.types(ir, ty)?.len()));
    }
    Ok(ir.context().array_attr(&repeated))
}

/// That of a function, if it is stored as a builtin type.
fn signature(ir: &Ir, op: Op) -> Option<FunctionType> {
    if !op_tables(ir, op).traits.has(Traits::FUNCTION) {
        return None;
    }
    slots(ir, op)
        .flatten()
        .find_map(|attr| ir.dyn_cast(attr.as_type()?))
}

fn slots(ir: &Ir, op: Op) -> impl Iterator<Item = Option<Attr>> {
    (0..op_tables(ir, op).attrs.len()).map(move |index| slot(ir, op, index))
}
