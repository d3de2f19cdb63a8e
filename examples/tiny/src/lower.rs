//! The `tiny` dialect to the LLVM dialect. Most rules are in `to_llvm.opdef`, and these are its
//! hooks.
//!
//! A new op takes the location of the op that it is put beside, so source positions come along.

use opdef_ir::{At, Block, Builder, Converter, Ir, Op, Region, Result, Type, Value};
use opdef_llvm::llvm::{self, ICmpPredicate, Linkage};
use opdef_rewrite::Conversion;

use crate::tiny;

/// Lowers every op, and adds the `main` that C's runtime calls.
pub fn lower(ir: &mut Ir) -> Result<()> {
    let conversion = Conversion::named(ir.context(), "to_llvm").expect("the dialect declares it");
    conversion.run(ir, ir.root())?;
    add_main(&mut ir.builder(At::End(ir.body())))
}

/// The room is taken at the start of the function, or a loop would take more each time round.
pub fn lower_variable(ir: &mut Ir, _: &mut dyn Converter, op: tiny::VariableOp) -> Result<bool> {
    let function: llvm::FuncOp = ir
        .ancestor_as(op)
        .expect("a function is lowered before its body");
    let b = &mut ir.builder(At::Start(entry(ir, function.body(ir))));
    let one = llvm::constant(b, Type::I64, 1)?;
    b.replace(op, llvm::AllocaOp::builder(one, Type::I64))?;
    Ok(true)
}

/// Calls `printf`, with a format in a global that is named after it.
pub fn lower_print(ir: &mut Ir, _: &mut dyn Converter, op: tiny::PrintOp) -> Result<bool> {
    let context = ir.context().clone();
    let text = context.text(op.text(ir));
    let name = context.name(format!("text.{}", text.escape_default()));
    let format = text.replace('%', "%%").replace("{}", "%lld") + "\n\0";
    let bytes = llvm::ArrayType::new(ir, format.len() as u64, Type::I8)?;
    let global = llvm::GlobalOp::builder(name, Linkage::Private, bytes)
        .constant(true)
        .value(format);
    ir.get_or_declare_symbol(op, name, |ir, at| global.insert(ir, at))?;

    let pointer = llvm::PtrType::new(ir)?;
    let signature = llvm::FuncType::builder(Type::I32)
        .parameters([pointer])
        .variadic(true)
        .build(ir)?;
    let printf = context.name("printf");
    ir.get_or_declare_symbol(op, printf, |ir, at| {
        llvm::FuncOp::builder(printf, signature).insert(ir, at)
    })?;

    let b = &mut ir.builder(At::before(op));
    let address = b.value(llvm::AddressOfOp::builder(name, pointer))?;
    b.op(llvm::CallOp::builder()
        .callee(printf)
        .var_callee_type(signature)
        .callee_operands([address].into_iter().chain(op.values(b)))
        .result(Type::I32))?;
    ir.erase(op)?;
    Ok(true)
}

pub fn lower_if(ir: &mut Ir, _: &mut dyn Converter, op: tiny::IfOp) -> Result<bool> {
    let next = ir.split_block_after(op);
    let otherwise = inline(ir, op.otherwise(ir), next)?;
    let then = inline(ir, op.then(ir), next)?;
    replace_with_branch(ir, op.into(), op.condition(ir), [then, otherwise])?;
    Ok(true)
}

pub fn lower_while(ir: &mut Ir, _: &mut dyn Converter, op: tiny::WhileOp) -> Result<bool> {
    let next = ir.split_block_after(op);
    let body = inline(ir, op.body(ir), entry(ir, op.test(ir)))?;
    let test = inline(ir, op.test(ir), next)?;
    let condition = ir.terminator(test).and_then(|last| ir.dyn_cast(last));
    let condition: tiny::ConditionOp = condition.expect("a test has one");
    replace_with_branch(ir, condition.into(), condition.value(ir), [body, next])?;
    ir.replace_with_new(op, llvm::BrOp::builder(test))?;
    Ok(true)
}

/// What the program's `main` returns is the exit status.
fn add_main(b: &mut Builder) -> Result<()> {
    let signature = llvm::FuncType::new(b, Type::I32)?;
    let main = b.op(llvm::FuncOp::builder("main", signature))?;
    b.fill(main.body(b), |b, _| {
        let call = llvm::CallOp::builder().callee("tiny.main");
        let returned = b.value(call.result(Type::I64))?;
        let status = b.value(llvm::TruncOp::builder(returned, Type::I32))?;
        b.op(llvm::ReturnOp::builder().value(status)).map(drop)
    })
}

/// Moves the blocks of `region` out to just after its op, makes its `tiny.end` go to `next`, and
/// gives its first block.
fn inline(ir: &mut Ir, region: Region, next: Block) -> Result<Block> {
    let first = entry(ir, region);
    let last = ir.last_block(region).expect("it has a first block");
    if let Some(end) = ir.terminator(last).filter(|&op| ir.isa::<tiny::EndOp>(op)) {
        ir.replace_with_new(end, llvm::BrOp::builder(next))?;
    }
    let outer = ir.parent_block(ir.region_op(region));
    ir.inline_region(region, outer.expect("a statement is in a block"))?;
    Ok(first)
}

/// The branch goes to the first of `targets` unless `condition` is 0.
fn replace_with_branch(ir: &mut Ir, op: Op, condition: Value, targets: [Block; 2]) -> Result<()> {
    let b = &mut ir.builder(At::before(op));
    let zero = llvm::constant(b, Type::I64, 0)?;
    let bit = b.value(llvm::ICmpOp::builder(condition, zero, ICmpPredicate::Ne))?;
    b.replace(op, llvm::CondBrOp::builder(bit, targets[0], targets[1]))
}

fn entry(ir: &Ir, region: Region) -> Block {
    ir.entry_block(region)
        .expect("no region of this dialect is empty")
}
