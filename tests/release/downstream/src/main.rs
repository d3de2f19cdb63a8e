//! Uses a shipped dialect from a build script and from a macro, and compiles a program with the passes.

use opdef_ir::{At, Context, Ir};
use opdef_llvm::llvm;
use opdef_pipeline::{PassManager, Pipeline, Registry};

mod meter {
    opdef_ir::include_dialect!("meter");
}

#[opdef_macros::dialect(uses(opdef_llvm::llvm))]
mod gauge {
    #[op]
    struct WatchOp {
        #[operand(!llvm.ptr)]
        address: Value,
    }
}

fn main() -> opdef_ir::Result<()> {
    let context = Context::builder().dialects([meter::DIALECT, gauge::DIALECT, llvm::DIALECT]).build()?;
    let ir = &mut Ir::parse(&context, include_str!("../expected.mlir"))?;
    print!("{ir}");
    let counter = ir.first_op(ir.body()).expect("the module has ops");
    let address = ir.result(counter, 0);
    let end = At::End(ir.body());
    gauge::WatchOp::builder(address).insert(ir, end)?;
    ir.verify(ir.root())?;
    compile()
}

fn compile() -> opdef_ir::Result<()> {
    let context = Context::builder().dialect(opdef_lowering::lowering::DIALECT).build()?;
    let ir = &mut Ir::parse(&context, include_str!("../answer.mlir"))?;
    let main = ir.lookup_symbol(ir.root(), "main").expect("the program has a `main`");
    let results = opdef_run::Interpreter::new(ir).call(main, &[])?;
    assert_eq!(results[0].signed(), Some(42.into()));

    let pipeline = Pipeline::parse("builtin.module(inline, canonicalize)", &Registry::builtin([]))?;
    PassManager::new(pipeline).run(ir).check()?;
    opdef_passes::symbol_dce(ir, ir.root())?;
    let to_llvm = opdef_rewrite::Conversion::named(&context, "to_llvm").expect("it is registered");
    to_llvm.run(ir, ir.root())?;
    let llvm_ir = opdef_llvm_ir::translate(ir, ir.root())?;
    assert!(llvm_ir.contains("ret i32 42") && !llvm_ir.contains("twice"));
    Ok(())
}
