//! Builds a program whose threads add up the numbers from 1 to 1000, and prints it in the LLVM and
//! OpenMP dialects.
//!
//! ```sh
//! cargo run --example reduction | mlir-translate --mlir-to-llvmir > sum.ll
//! clang -fopenmp sum.ll -o sum && ./sum
//! ```

use opdef_ir::{At, Builder, Context, Ir, Result, Type, Value};
use opdef_llvm::llvm;
use opdef_openmp::omp;

fn main() -> Result<()> {
    let context = Context::builder().dialect(omp::DIALECT).build()?;
    let ir = &mut Ir::new(&context);
    let b = &mut ir.builder(At::End(ir.body()));
    declare_addition(b)?;

    let signature = llvm::FuncType::new(b, Type::I32)?;
    let main = b.op(llvm::FuncOp::builder("main", signature))?;
    b.fill(main.body(b), |b, _| {
        let zero = llvm::constant(b, Type::I32, 0)?;
        let one = llvm::constant(b, Type::I32, 1)?;
        let total = b.value(llvm::AllocaOp::builder(one, Type::I32))?;
        b.op(llvm::StoreOp::builder(zero, total))?;
        sum_in_parallel(b, total)?;
        let sum = b.value(llvm::LoadOp::builder(total, Type::I32))?;
        print_number(b, sum)?;
        b.op(llvm::ReturnOp::builder().value(zero))
    })?;

    ir.verify(ir.root())?;
    print!("{ir}");
    Ok(())
}

/// Declares `@add`, a reduction that starts each thread at 0 and adds their results.
fn declare_addition(b: &mut Builder) -> Result<()> {
    let addition = b.op(omp::DeclareReductionOp::builder("add", Type::I32))?;
    b.fill_with(addition.initializer_region(b), &[Type::I32], |b, _| {
        let zero = llvm::constant(b, Type::I32, 0)?;
        b.op(omp::YieldOp::builder().results([zero]))
    })?;
    b.fill_with(addition.reduction_region(b), &[Type::I32; 2], |b, parts| {
        let sum = b.value(llvm::AddOp::builder(parts[0], parts[1]))?;
        b.op(omp::YieldOp::builder().results([sum]))
    })?;
    Ok(())
}

/// Appends what `parallel for reduction(+: total)` makes of a loop from 1 to 1000.
fn sum_in_parallel(b: &mut Builder, total: Value) -> Result<()> {
    let one = llvm::constant(b, Type::I32, 1)?;
    let last = llvm::constant(b, Type::I32, 1000)?;
    let parallel = b.op(omp::ParallelOp::builder())?;
    // Each block gets the arguments that its op's definition declares.
    b.fill(parallel.region(b), |b, _| {
        let wsloop = b.op(omp::WsloopOp::builder()
            .reduction_vars([total])
            .reduction_syms(["add"]))?;
        b.fill(wsloop.region(b), |b, subtotals| {
            let nest = b.op(omp::LoopNestOp::builder()
                .loop_lower_bounds([one])
                .loop_upper_bounds([last])
                .loop_steps([one])
                .loop_inclusive(true))?;
            b.fill(nest.region(b), |b, numbers| {
                let old = b.value(llvm::LoadOp::builder(subtotals[0], Type::I32))?;
                let new = b.value(llvm::AddOp::builder(old, numbers[0]))?;
                b.op(llvm::StoreOp::builder(new, subtotals[0]))?;
                b.op(omp::YieldOp::builder())
            })
        })?;
        b.op(omp::TerminatorOp::builder())
    })?;
    Ok(())
}

/// Appends `printf("%d\n", number)`, and declares what that needs.
fn print_number(b: &mut Builder, number: Value) -> Result<()> {
    const FORMAT: &str = "%d\n\0";
    let pointer = llvm::PtrType::new(b)?;
    let characters = llvm::ArrayType::new(b, FORMAT.len() as u64, Type::I8)?;
    let signature = llvm::FuncType::builder(Type::I32)
        .parameters([pointer])
        .variadic(true)
        .build(b)?;
    b.within(At::Start(b.body()), |b| {
        b.op(llvm::FuncOp::builder("printf", signature))?;
        let global = llvm::GlobalOp::builder("format", llvm::Linkage::Private, characters);
        b.op(global.constant(true).value(FORMAT))
    })?;

    let format = b.value(llvm::AddressOfOp::builder("format", pointer))?;
    b.op(llvm::CallOp::builder()
        .callee("printf")
        .var_callee_type(signature)
        .callee_operands([format, number])
        .result(Type::I32))?;
    Ok(())
}
