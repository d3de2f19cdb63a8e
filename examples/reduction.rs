//! Builds a program whose threads add up the numbers from 1 to 1000, and prints it in the LLVM and OpenMP dialects.
//!
//! ```sh
//! cargo run --example reduction | mlir-translate --mlir-to-llvmir > sum.ll
//! clang -fopenmp sum.ll -o sum && ./sum
//! ```

use opdef_ir::{At, Block, Context, Ir, Result, Type, Value};
use opdef_llvm::llvm;
use opdef_openmp::omp;

fn main() -> Result<()> {
    let context = Context::builder().dialect(omp::DIALECT).build()?;
    let ir = &mut Ir::new(&context);
    declare_addition(ir)?;

    let signature = llvm::FuncType::new(ir, Type::I32)?;
    let main = llvm::FuncOp::builder("main", signature).insert(ir, At::End(ir.body()))?;
    let entry = ir.add_block(main.body(ir), &[]);
    let zero = constant(ir, entry, 0)?;
    let one = constant(ir, entry, 1)?;
    let total = llvm::AllocaOp::builder(one, Type::I32)
        .insert(ir, At::End(entry))?
        .result(ir);
    llvm::StoreOp::builder(zero, total).insert(ir, At::End(entry))?;
    sum_in_parallel(ir, entry, total)?;
    let sum = llvm::LoadOp::builder(total, Type::I32)
        .insert(ir, At::End(entry))?
        .result(ir);
    print_number(ir, entry, sum)?;
    llvm::ReturnOp::builder()
        .value(zero)
        .insert(ir, At::End(entry))?;

    ir.verify(ir.root())?;
    print!("{ir}");
    Ok(())
}

/// Declares `@add`, a reduction that starts each thread at 0 and adds their results.
fn declare_addition(ir: &mut Ir) -> Result<()> {
    let addition =
        omp::DeclareReductionOp::builder("add", Type::I32).insert(ir, At::End(ir.body()))?;

    let start = ir.add_block(addition.initializer_region(ir), &[Type::I32]);
    let zero = constant(ir, start, 0)?;
    omp::YieldOp::builder()
        .results([zero])
        .insert(ir, At::End(start))?;

    let combine = ir.add_block(addition.reduction_region(ir), &[Type::I32; 2]);
    let sum = llvm::AddOp::builder(ir.argument(combine, 0), ir.argument(combine, 1))
        .insert(ir, At::End(combine))?;
    omp::YieldOp::builder()
        .results([sum.result(ir)])
        .insert(ir, At::End(combine))?;
    Ok(())
}

/// Appends what `parallel for reduction(+: total)` makes of a loop from 1 to 1000.
fn sum_in_parallel(ir: &mut Ir, block: Block, total: Value) -> Result<()> {
    let one = constant(ir, block, 1)?;
    let last = constant(ir, block, 1000)?;
    let parallel = omp::ParallelOp::builder().insert(ir, At::End(block))?;
    let team = ir.add_entry_block(parallel.region(ir))?;
    let wsloop = omp::WsloopOp::builder()
        .reduction_vars([total])
        .reduction_syms(["add"])
        .insert(ir, At::End(team))?;
    omp::TerminatorOp::builder().insert(ir, At::End(team))?;

    // Each entry block gets the arguments that its op's definition declares.
    let wrapper = ir.add_entry_block(wsloop.region(ir))?;
    let nest = omp::LoopNestOp::builder()
        .loop_lower_bounds([one])
        .loop_upper_bounds([last])
        .loop_steps([one])
        .loop_inclusive(true)
        .insert(ir, At::End(wrapper))?;
    let body = At::End(ir.add_entry_block(nest.region(ir))?);

    let subtotal = wsloop.reduction_args(ir)[0];
    let number = nest.induction_vars(ir)[0];
    let old = llvm::LoadOp::builder(subtotal, Type::I32)
        .insert(ir, body)?
        .result(ir);
    let new = llvm::AddOp::builder(old, number)
        .insert(ir, body)?
        .result(ir);
    llvm::StoreOp::builder(new, subtotal).insert(ir, body)?;
    omp::YieldOp::builder().insert(ir, body)?;
    Ok(())
}

/// Appends `printf("%d\n", number)`, and declares what that needs.
fn print_number(ir: &mut Ir, block: Block, number: Value) -> Result<()> {
    const FORMAT: &str = "%d\n\0";
    let pointer = llvm::PtrType::new(ir)?;
    let characters = llvm::ArrayType::new(ir, FORMAT.len() as u64, Type::I8)?;
    llvm::GlobalOp::builder("format", llvm::Linkage::Private, characters)
        .constant(true)
        .value(ir.context().string_attr(FORMAT))
        .insert(ir, At::Start(ir.body()))?;
    let signature = llvm::FuncType::builder(Type::I32)
        .parameters([pointer])
        .variadic(true)
        .build(ir)?;
    llvm::FuncOp::builder("printf", signature).insert(ir, At::Start(ir.body()))?;

    let format = llvm::AddressOfOp::builder("format", pointer)
        .insert(ir, At::End(block))?
        .result(ir);
    llvm::CallOp::builder()
        .callee("printf")
        .var_callee_type(signature)
        .callee_operands([format, number])
        .result(Type::I32)
        .insert(ir, At::End(block))?;
    Ok(())
}

fn constant(ir: &mut Ir, block: Block, value: i64) -> Result<Value> {
    let value = ir.context().integer_attr(Type::I32, value)?;
    Ok(llvm::ConstantOp::builder(value, Type::I32)
        .insert(ir, At::End(block))?
        .result(ir))
}
