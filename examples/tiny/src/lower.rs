//! The `tiny` dialect to the LLVM dialect, in place, with one function for each kind of op.
//!
//! A new op takes the location of the op that it is put beside, so source positions come along.

use opdef_ir::{At, Block, Ir, Name, Op, Region, Result, Type, Value};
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
    add_main(ir)
}

fn lower_number(ir: &mut Ir, number: tiny::NumberOp) -> Result<()> {
    let value = constant(ir, At::before(number), number.value(ir))?;
    ir.replace_op(number, &[value])
}

fn lower_binary(ir: &mut Ir, binary: tiny::BinaryOp) -> Result<()> {
    let operator = binary.operator(ir);
    let lhs = binary.lhs(ir);
    let rhs = binary.rhs(ir);
    let at = At::before(binary);
    let mut compare = |predicate| {
        let bit = llvm::ICmpOp::builder(lhs, rhs, predicate).insert(ir, at)?;
        llvm::ZExtOp::builder(bit.result(ir), Type::I64).insert(ir, at)
    };
    let new: Op = match operator {
        Operator::Add => llvm::AddOp::builder(lhs, rhs).insert(ir, at)?.into(),
        Operator::Subtract => llvm::SubOp::builder(lhs, rhs).insert(ir, at)?.into(),
        Operator::Multiply => llvm::MulOp::builder(lhs, rhs).insert(ir, at)?.into(),
        Operator::Divide => llvm::SDivOp::builder(lhs, rhs).insert(ir, at)?.into(),
        Operator::Remainder => llvm::SRemOp::builder(lhs, rhs).insert(ir, at)?.into(),
        Operator::Equal => compare(ICmpPredicate::Eq)?.into(),
        Operator::Unequal => compare(ICmpPredicate::Ne)?.into(),
        Operator::Less => compare(ICmpPredicate::Slt)?.into(),
        Operator::AtMost => compare(ICmpPredicate::Sle)?.into(),
        Operator::Greater => compare(ICmpPredicate::Sgt)?.into(),
        Operator::AtLeast => compare(ICmpPredicate::Sge)?.into(),
    };
    ir.replace_op_with(binary, new)
}

/// The room is taken at the start of the function, or a loop would take more each time round.
fn lower_variable(ir: &mut Ir, variable: tiny::VariableOp) -> Result<()> {
    let function: tiny::FunctionOp = ir
        .ancestor_as(variable)
        .expect("a variable is in a function");
    let start = At::before(
        ir.first_op(entry(ir, function.body(ir)))
            .expect("a function has a terminator"),
    );
    let slot = llvm::AllocaOp::builder(constant(ir, start, 1)?, Type::I64).insert(ir, start)?;
    ir.replace_op_with(variable, slot)
}

fn lower_read(ir: &mut Ir, read: tiny::ReadOp) -> Result<()> {
    let load = llvm::LoadOp::builder(read.address(ir), Type::I64).insert(ir, At::before(read))?;
    ir.replace_op_with(read, load)
}

fn lower_write(ir: &mut Ir, write: tiny::WriteOp) -> Result<()> {
    let store =
        llvm::StoreOp::builder(write.value(ir), write.address(ir)).insert(ir, At::before(write))?;
    ir.replace_op_with(write, store)
}

fn lower_call(ir: &mut Ir, call: tiny::CallOp) -> Result<()> {
    let new = llvm::CallOp::builder()
        .callee(link_name(ir, call.callee(ir)))
        .callee_operands(call.arguments(ir))
        .result(Type::I64)
        .insert(ir, At::before(call))?;
    ir.replace_op_with(call, new)
}

/// Calls `printf`, with a format in a new global called `name`.
fn lower_print(
    ir: &mut Ir,
    print: tiny::PrintOp,
    printf: llvm::FuncType,
    name: &str,
) -> Result<()> {
    let format = ir
        .context()
        .text(print.text(ir))
        .replace('%', "%%")
        .replace("{}", "%lld")
        + "\n\0";
    let bytes = llvm::ArrayType::new(ir, format.len() as u64, Type::I8)?;
    llvm::GlobalOp::builder(name, Linkage::Private, bytes)
        .constant(true)
        .value(format)
        .insert(ir, At::Start(ir.body()))?;

    let address =
        llvm::AddressOfOp::builder(name, llvm::PtrType::new(ir)?).insert(ir, At::before(print))?;
    llvm::CallOp::builder()
        .callee("printf")
        .var_callee_type(printf)
        .callee_operands([address.result(ir)].into_iter().chain(print.values(ir)))
        .result(Type::I32)
        .insert(ir, At::before(print))?;
    ir.erase(print)
}

fn lower_if(ir: &mut Ir, choice: tiny::IfOp) -> Result<()> {
    let next = ir.split_block_after(choice);
    let otherwise = inline(ir, choice.otherwise(ir), next)?;
    let then = inline(ir, choice.then(ir), next)?;
    replace_with_branch(ir, choice.into(), choice.condition(ir), then, otherwise)
}

fn lower_while(ir: &mut Ir, repeat: tiny::WhileOp) -> Result<()> {
    let next = ir.split_block_after(repeat);
    let body = inline(ir, repeat.body(ir), entry(ir, repeat.test(ir)))?;
    let test = inline(ir, repeat.test(ir), next)?;
    let condition: tiny::ConditionOp = ir
        .terminator(test)
        .and_then(|op| ir.dyn_cast(op))
        .expect("a test has one");
    replace_with_branch(ir, condition.into(), condition.value(ir), body, next)?;
    replace_with_jump(ir, repeat.into(), test)
}

fn lower_return(ir: &mut Ir, leave: tiny::ReturnOp) -> Result<()> {
    let new = llvm::ReturnOp::builder()
        .value(leave.value(ir))
        .insert(ir, At::before(leave))?;
    ir.replace_op_with(leave, new)
}

fn lower_function(ir: &mut Ir, function: tiny::FunctionOp) -> Result<()> {
    let signature = llvm::FuncType::builder(Type::I64)
        .parameters(ir.types_of(&function.parameters(ir)))
        .build(ir)?;
    let new = llvm::FuncOp::builder(link_name(ir, function.sym_name(ir)), signature)
        .insert(ir, At::before(function))?;
    ir.move_blocks(function.body(ir), new.body(ir))?;
    ir.erase(function)
}

/// What the program's `main` returns is the exit status.
fn add_main(ir: &mut Ir) -> Result<()> {
    let main = llvm::FuncOp::builder("main", llvm::FuncType::new(ir, Type::I32)?)
        .insert(ir, At::End(ir.body()))?;
    let end = At::End(ir.add_entry_block(main.body(ir))?);
    let call = llvm::CallOp::builder()
        .callee("tiny.main")
        .result(Type::I64)
        .insert(ir, end)?;
    let status = llvm::TruncOp::builder(ir.result(call, 0), Type::I32).insert(ir, end)?;
    llvm::ReturnOp::builder()
        .value(status.result(ir))
        .insert(ir, end)?;
    Ok(())
}

/// Moves the blocks of `region` out to just after its op, makes its `tiny.end` go to `next`, and gives its first block.
fn inline(ir: &mut Ir, region: Region, next: Block) -> Result<Block> {
    let (first, last) = (
        entry(ir, region),
        ir.last_block(region).expect("it has a first block"),
    );
    if let Some(end) = ir.terminator(last).filter(|&op| ir.isa::<tiny::EndOp>(op)) {
        replace_with_jump(ir, end, next)?;
    }
    ir.inline_region(
        region,
        ir.parent_block(ir.region_op(region))
            .expect("a statement is in a block"),
    )?;
    Ok(first)
}

fn replace_with_jump(ir: &mut Ir, op: Op, target: Block) -> Result<()> {
    llvm::BrOp::builder(target).insert(ir, At::before(op))?;
    ir.erase(op)
}

fn replace_with_branch(
    ir: &mut Ir,
    op: Op,
    condition: Value,
    unless_zero: Block,
    if_zero: Block,
) -> Result<()> {
    let at = At::before(op);
    let bit =
        llvm::ICmpOp::builder(condition, constant(ir, at, 0)?, ICmpPredicate::Ne).insert(ir, at)?;
    llvm::CondBrOp::builder(bit.result(ir), unless_zero, if_zero).insert(ir, at)?;
    ir.erase(op)
}

fn constant(ir: &mut Ir, at: At, value: i64) -> Result<Value> {
    Ok(llvm::ConstantOp::builder(value, Type::I64)
        .insert(ir, at)?
        .result(ir))
}

fn entry(ir: &Ir, region: Region) -> Block {
    ir.entry_block(region)
        .expect("no region of this dialect is empty")
}

/// The prefix keeps a program's functions apart from those of C's library.
fn link_name(ir: &Ir, function: Name) -> String {
    format!("tiny.{}", ir.context().text(function))
}
