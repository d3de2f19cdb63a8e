//! Builds a kernel in the llvm dialect, applies each sub-group size that is given, and prints it.
//!
//! ```text
//! cargo run --example kernel -- spir_kernelcc 8
//! ```

use std::error::Error;

use opdef_ir::{At, Context, Ir, PrintOptions};
use opdef_llvm::kernel::KernelAttribute;
use opdef_llvm::llvm::{self, CallingConvention, FuncOp, FuncType, ReturnOp, VoidType};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let convention: CallingConvention = arguments
        .next()
        .ok_or("usage: kernel CONVENTION SIZE...")?
        .parse()?;

    let ir = &mut Ir::new(&Context::builder().dialect(llvm::DIALECT).build()?);
    let signature = FuncType::new(ir, VoidType::new(ir)?)?;
    let b = &mut ir.builder(At::End(ir.body()));
    let kernel = b.op(FuncOp::builder("kernel", signature).calling_convention(convention))?;
    b.fill(kernel.body(b), |b, _| b.op(ReturnOp::builder()))?;

    for size in arguments {
        for warning in KernelAttribute::RequiredSubGroupSize(size.parse()?).apply(ir, kernel) {
            eprintln!("{warning}");
        }
    }
    println!("{}", ir.print(ir.root(), PrintOptions::default())?);
    Ok(())
}
