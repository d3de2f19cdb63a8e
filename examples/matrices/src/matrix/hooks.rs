//! The rules that make loops. A buffer is on the heap, so that a function can return it, and lasts
//! until the program ends.

use opdef_ir::builtin::MemRefType;
use opdef_ir::{At, Builder, Converter, Ir, Op, Result, Type, Value};
use opdef_standard::{arith, memref, scf};

use super::{ConstantOp, MultiplyOp, TransposeOp};

pub fn lower_constant(ir: &mut Ir, converter: &mut dyn Converter, op: ConstantOp) -> Result<bool> {
    let ty = converter.single_type(ir, ir.type_of(op.result(ir)))?;
    let mut names = (0..).map(|number| ir.context().name(format!("matrix.{number}")));
    let name = names
        .find(|&name| ir.lookup_symbol(op, name).is_none())
        .expect("some name is free");
    let global = memref::GlobalOp::builder(name, ty)
        .sym_visibility("private")
        .constant(true)
        .initial_value(opdef_ir::Attr::from(op.value(ir)));
    ir.get_or_declare_symbol(op, name, |ir, at| global.insert(ir, at))?;
    let buffer = ir
        .builder(At::before(op))
        .value(memref::GetGlobalOp::builder(name, ty))?;
    converter.replace(ir, op.into(), &[buffer])?;
    Ok(true)
}

pub fn lower_transpose(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: TransposeOp,
) -> Result<bool> {
    let input = converter.value(ir, op.input(ir))?;
    fill_result(ir, converter, op.into(), |b, row, column| {
        b.value(memref::LoadOp::builder(input).indices([column, row]))
    })
}

pub fn lower_multiply(ir: &mut Ir, converter: &mut dyn Converter, op: MultiplyOp) -> Result<bool> {
    let lhs = converter.value(ir, op.lhs(ir))?;
    let rhs = converter.value(ir, op.rhs(ir))?;
    fill_result(ir, converter, op.into(), |b, row, column| {
        let zero = arith::constant(b, Type::I32, 0)?;
        let terms = count_up(b, lhs, 1)?.init_args([zero]);
        let terms = b.op(terms)?;
        b.fill(terms.region(b), |b, arguments| {
            let left = b.value(memref::LoadOp::builder(lhs).indices([row, arguments[0]]))?;
            let right = b.value(memref::LoadOp::builder(rhs).indices([arguments[0], column]))?;
            let product = b.value(arith::MulIOp::builder(left, right))?;
            let sum = b.value(arith::AddIOp::builder(arguments[1], product))?;
            b.op(scf::YieldOp::builder().results([sum]))
        })?;
        Ok(b.result(terms, 0))
    })
}

/// Replaces `op` by a new buffer, in which `element` gives what each row and column holds.
fn fill_result(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: Op,
    element: impl FnOnce(&mut Builder<'_>, Value, Value) -> Result<Value>,
) -> Result<bool> {
    let ty = converter.single_type(ir, ir.type_of(ir.result(op, 0)))?;
    let b = &mut ir.builder(At::before(op));
    let buffer = b.value(memref::AllocOp::builder(ty))?;
    let rows = count_up(b, buffer, 0)?;
    let rows = b.op(rows)?;
    b.fill(rows.region(b), |b, row| {
        let columns = count_up(b, buffer, 1)?;
        let columns = b.op(columns)?;
        b.fill(columns.region(b), |b, column| {
            let value = element(b, row[0], column[0])?;
            b.op(memref::StoreOp::builder(value, buffer).indices([row[0], column[0]]))
        })
    })?;
    converter.replace(ir, op, &[buffer])?;
    Ok(true)
}

/// A loop over one dimension of `buffer`.
fn count_up(b: &mut Builder<'_>, buffer: Value, dimension: usize) -> Result<scf::ForOpBuilder> {
    let ty: MemRefType = b
        .dyn_cast(b.type_of(buffer))
        .expect("a matrix becomes a memref");
    let size = ty.shape(b).expect("a matrix has a rank")[dimension];
    let [start, end, step] = [0, size, 1].map(|number| arith::constant(b, Type::INDEX, number));
    Ok(scf::ForOp::builder(start?, end?, step?))
}
