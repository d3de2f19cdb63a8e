//! That each map fits its operands, and that those are dimensions and symbols.

use opdef_ir::{AttrKind, Error, Ir, Op, Result, Type, TypeKind, Value};

use super::roles::{Role, may_play};
use crate::affine::parts::{Applied, Transfer, for_bounds, parallel_bounds};
use crate::affine::{
    ApplyOp, DmaStartOp, DmaWaitOp, ForOp, IfOp, MapAccess, MaxOp, MinOp, ParallelOp, PrefetchOp,
};
use crate::affine_map::Map;
use crate::grid::shape_of;

/// Its operands may be any index, but a symbol cannot be one that is known to change.
pub fn check_apply(ir: &Ir, apply: ApplyOp) -> Result<()> {
    let applied = Applied::new(apply.map(ir), apply.map_operands(ir));
    let map = check_operand_count(ir, &applied)?;
    if map.result_count() != 1 {
        return Err(Error::new("the map must have one result"));
    }
    let plays = |value, role| may_play(ir, apply.into(), value, role);
    let mut symbols = applied.operands[map.dimensions..].iter();
    match symbols.position(|&value| !plays(value, Role::Symbol) && plays(value, Role::Dimension)) {
        Some(position) => Err(not_a_symbol(position)),
        None => Ok(()),
    }
}

pub fn check_extremum(ir: &Ir, op: Op) -> Result<()> {
    let of_min = ir.dyn_cast::<MinOp>(op).map(|min| min.map(ir));
    let map = of_min.or_else(|| ir.dyn_cast::<MaxOp>(op).map(|max| max.map(ir)));
    let applied = Applied::new(map.expect("only these have the rule"), ir.operands(op));
    check_has_results(check_operand_count(ir, &applied)?)
}

pub fn check_for(ir: &Ir, op: ForOp) -> Result<()> {
    for bound in for_bounds(ir, op) {
        check_has_results(check_roles(ir, op.into(), &bound, Role::Symbol)?)?;
    }
    Ok(())
}

pub fn check_parallel(ir: &Ir, op: ParallelOp) -> Result<()> {
    for (bounds, lengths) in parallel_bounds(ir, op) {
        let map = check_roles(ir, op.into(), &bounds, Role::Symbol)?;
        if lengths.contains(&0) || lengths.iter().sum::<usize>() != map.result_count() {
            return Err(Error::new(
                "each bound needs at least one result of its map, and each result a bound",
            ));
        }
    }
    Ok(())
}

pub fn check_if(ir: &Ir, op: IfOp) -> Result<()> {
    let condition = op.condition(ir);
    if !matches!(
        ir.context().attr_kind(condition),
        AttrKind::IntegerSet { .. }
    ) {
        return Err(Error::new("the condition must be an integer set"));
    }
    let applied = Applied::new(condition, op.set_operands(ir));
    check_roles(ir, op.into(), &applied, Role::Symbol).map(drop)
}

pub fn check_access(ir: &Ir, op: Op) -> Result<()> {
    let access = ir.dyn_cast::<MapAccess>(op);
    let parts = access.and_then(|access| Some((access.memref(ir)?, access.map(ir)?, access)));
    let (memref, map, access) = parts.expect("each op with the rule has the interface");
    // MLIR lets any dimension be a symbol of a prefetch or of a DMA.
    let symbols = match ir.isa::<PrefetchOp>(op) {
        true => Role::Dimension,
        false => Role::Symbol,
    };
    let indices = Applied::new(map, access.indices(ir));
    let count = check_roles(ir, op, &indices, symbols)?.result_count();
    if shape_of(ir, memref).is_some_and(|shape| shape.len() == count) {
        return Ok(());
    }
    Err(Error::new(format_args!(
        "the map must give one index for each dimension of `{}`",
        ir.display(ir.type_of(memref))
    )))
}

pub fn check_dma_start(ir: &Ir, op: DmaStartOp) -> Result<()> {
    let is_memref = |value: Value| {
        let kind = ir.context().type_kind(ir.type_of(value));
        matches!(kind, TypeKind::MemRef { shape: Some(_), .. })
    };
    let transfer = Transfer::of(ir, op).filter(|transfer| {
        transfer
            .accesses
            .iter()
            .all(|(memref, _)| is_memref(*memref))
            && transfer
                .counts
                .iter()
                .all(|&count| ir.type_of(count) == Type::INDEX)
    });
    let Some(transfer) = transfer else {
        return Err(Error::new(
            "takes three ranked memrefs, each with the operands of its map, then a number of \
             elements, and then two indices for a stride or none",
        ));
    };
    for (_, indices) in &transfer.accesses {
        check_roles(ir, op.into(), indices, Role::Dimension)?;
    }
    Ok(())
}

pub fn check_dma_wait(ir: &Ir, op: DmaWaitOp) -> Result<()> {
    let indices = Applied::new(op.tag_map(ir), op.indices(ir));
    check_roles(ir, op.into(), &indices, Role::Dimension).map(drop)
}

fn check_operand_count<'a>(ir: &'a Ir, applied: &Applied) -> Result<Map<'a>> {
    let map = Map::of(ir.context(), applied.map);
    if applied.operands.len() == map.input_count() {
        return Ok(map);
    }
    Err(Error::new(format_args!(
        "`{}` takes {} operands, but is given {}",
        ir.display(applied.map),
        map.input_count(),
        applied.operands.len()
    )))
}

fn check_has_results(map: Map<'_>) -> Result<()> {
    match map.result_count() {
        0 => Err(Error::new("the map needs at least one result")),
        _ => Ok(()),
    }
}

/// Checks the number of operands, and that those for the map's symbols may play `symbol_role`.
fn check_roles<'a>(ir: &'a Ir, op: Op, applied: &Applied, symbol_role: Role) -> Result<Map<'a>> {
    let map = check_operand_count(ir, applied)?;
    let (dimensions, symbols) = applied.operands.split_at(map.dimensions);
    let first_unfit = |values: &[Value], role| {
        values
            .iter()
            .position(|&value| !may_play(ir, op, value, role))
    };
    if let Some(position) = first_unfit(dimensions, Role::Dimension) {
        return Err(Error::new(format_args!(
            "the operand for `d{position}` is not an affine function of symbols and of the \
             counters of affine loops"
        )));
    }
    match first_unfit(symbols, symbol_role) {
        Some(position) => Err(not_a_symbol(position)),
        None => Ok(map),
    }
}

fn not_a_symbol(position: usize) -> Error {
    Error::new(format_args!(
        "the operand for `s{position}` is no symbol, since it may change within its scope"
    ))
}
