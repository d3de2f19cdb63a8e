//! Uses a shipped dialect from a build script and from a macro.

use opdef_ir::{At, Context, Ir};
use opdef_llvm::llvm;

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
    ir.verify(ir.root())
}
