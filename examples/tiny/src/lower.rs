//! The `tiny` dialect to the LLVM dialect, in place, with one function for each kind of op.
//!
//! A new op takes the location of the op that it is put beside, so source positions come along.

use opdef_ir::{At, Block, Builder, Ir, Name, Op, Region, Result, Type, Value};
use opdef_llvm::llvm::{self, ICmpPredicate, Linkage};

use crate::tiny::{self, Operator};

/// Lowers every op, and adds the `main` that C's runtime calls.
pub fn lower(ir: &mut Ir) -> Result<()> {
    let root = ir.root();
    let mut texts = 0;
    let printf = llvm::FuncType::builder(Type::I32)
        .parameters([llvm::PtrType::new(ir)?])
        .variadic(true)
        .build(ir)?;
    llvm::FuncOp::builder("printf", printf).insert(ir, At::Start(ir.body()))?;

    ir.try_walk_mut(root, lower_number)?;
    ir.try_walk_mut(root, lower_binary)?;
    ir.try_walk_mut(root, lower_variable)?;
    ir.try_walk_mut(root, lower_read)?;
    ir.try_walk_mut(root, lower_write)?;
    ir.try_walk_mut(root, lower_call)?;
    ir.try_walk_mut(root, |ir, print| {
        texts += 1;
        lower_print(ir, print, printf, &format!("text.{texts}"))
    })?;
    ir.try_walk_mut(root, lower_if)?;
    ir.try_walk_mut(root, lower_while)?;
    ir.try_walk_mut(root, lower_return)?;
    ir.try_walk_mut(root, lower_function)?;
    add_main(&mut ir.builder(At::End(ir.body())))
}

fn lower_number(ir: &mut Ir, op: tiny::NumberOp) -> Result<()> {
    ir.replace_with_new(op, llvm::ConstantOp::builder(op.value(ir), Type::I64))
}

fn lower_binary(ir: &mut Ir, op: tiny::BinaryOp) -> Result<()> {
    let lhs = op.lhs(ir);
    let rhs = op.rhs(ir);
    let b = &mut ir.builder(At::before(op));
    let predicate = match op.operator(b) {
        Operator::Add => return b.replace(op, llvm::AddOp::builder(lhs, rhs)),
        Operator::Subtract => return b.replace(op, llvm::SubOp::builder(lhs, rhs)),
        Operator::Multiply => return b.replace(op, llvm::MulOp::builder(lhs, rhs)),
        Operator::Divide => return b.replace(op, llvm::SDivOp::builder(lhs, rhs)),
        Operator::Remainder => return b.replace(op, llvm::SRemOp::builder(lhs, rhs)),
        Operator::Equal => ICmpPredicate::Eq,
        Operator::Unequal => ICmpPredicate::Ne,
        Operator::Less => ICmpPredicate::Slt,
        Operator::AtMost => ICmpPredicate::Sle,
        Operator::Greater => ICmpPredicate::Sgt,
        Operator::AtLeast => ICmpPredicate::Sge,
    };
    let bit = b.value(llvm::ICmpOp::builder(lhs, rhs, predicate))?;
    b.replace(op, llvm::ZExtOp::builder(bit, Type::I64))
}

/// The room is taken at the start of the function, or a loop would take more each time round.
fn lower_variable(ir: &mut Ir, op: tiny::VariableOp) -> Result<()> {
    let function: tiny::FunctionOp = ir.ancestor_as(op).expect("a variable is in a function");
    let b = &mut ir.builder(At::Start(entry(ir, function.body(ir))));
    let one = llvm::constant(b, Type::I64, 1)?;
    b.replace(op, llvm::AllocaOp::builder(one, Type::I64))
}

fn lower_read(ir: &mut Ir, op: tiny::ReadOp) -> Result<()> {
    ir.replace_with_new(op, llvm::LoadOp::builder(op.address(ir), Type::I64))
}

fn lower_write(ir: &mut Ir, op: tiny::WriteOp) -> Result<()> {
    ir.replace_with_new(op, llvm::StoreOp::builder(op.value(ir), op.address(ir)))
}

fn lower_call(ir: &mut Ir, op: tiny::CallOp) -> Result<()> {
    let call = llvm::CallOp::builder()
        .callee(link_name(ir, op.callee(ir)))
        .callee_operands(op.arguments(ir));
    ir.replace_with_new(op, call.result(Type::I64))
}

/// Calls `printf`, with a format in a new global called `name`.
fn lower_print(ir: &mut Ir, op: tiny::PrintOp, printf: llvm::FuncType, name: &str) -> Result<()> {
    let text = ir.context().text(op.text(ir));
    let format = text.replace('%', "%%").replace("{}", "%lld") + "\n\0";
    let bytes = llvm::ArrayType::new(ir, format.len() as u64, Type::I8)?;
    llvm::GlobalOp::builder(name, Linkage::Private, bytes)
        .constant(true)
        .value(format)
        .insert(ir, At::Start(ir.body()))?;

    let b = &mut ir.builder(At::before(op));
    let address = b.value(llvm::AddressOfOp::builder(name, llvm::PtrType::new(b)?))?;
    b.op(llvm::CallOp::builder()
        .callee("printf")
        .var_callee_type(printf)
        .callee_operands([address].into_iter().chain(op.values(b)))
        .result(Type::I32))?;
    ir.erase(op)
}

fn lower_if(ir: &mut Ir, op: tiny::IfOp) -> Result<()> {
    let next = ir.split_block_after(op);
    let otherwise = inline(ir, op.otherwise(ir), next)?;
    let then = inline(ir, op.then(ir), next)?;
    replace_with_branch(ir, op.into(), op.condition(ir), [then, otherwise])
}

fn lower_while(ir: &mut Ir, op: tiny::WhileOp) -> Result<()> {
    let next = ir.split_block_after(op);
    let body = inline(ir, op.body(ir), entry(ir, op.test(ir)))?;
    let test = inline(ir, op.test(ir), next)?;
    let condition = ir.terminator(test).and_then(|last| ir.dyn_cast(last));
    let condition: tiny::ConditionOp = condition.expect("a test has one");
    replace_with_branch(ir, condition.into(), condition.value(ir), [body, next])?;
    ir.replace_with_new(op, llvm::BrOp::builder(test))
}

fn lower_return(ir: &mut Ir, op: tiny::ReturnOp) -> Result<()> {
    ir.replace_with_new(op, llvm::ReturnOp::builder().value(op.value(ir)))
}

fn lower_function(ir: &mut Ir, op: tiny::FunctionOp) -> Result<()> {
    let signature = llvm::FuncType::builder(Type::I64)
        .parameters(ir.types_of(&op.parameters(ir)))
        .build(ir)?;
    let name = link_name(ir, op.sym_name(ir));
    let new = llvm::FuncOp::builder(name, signature).insert(ir, At::before(op))?;
    ir.move_blocks(op.body(ir), new.body(ir))?;
    ir.erase(op)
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

/// Moves the blocks of `region` out to just after its op, makes its `tiny.end` go to `next`, and gives its first block.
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

/// The prefix keeps a program's functions apart from those of C's library.
fn link_name(ir: &Ir, function: Name) -> String {
    format!("tiny.{}", ir.context().text(function))
}
