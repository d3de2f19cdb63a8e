//! `cf.assert`, which prints its message and aborts.

use opdef_ir::{Converter, Ir, Result, Type};
use opdef_llvm::llvm;
use opdef_standard::cf;

use super::emitter::Emitter;
use super::helpers::Helper;

pub fn lower_assert(ir: &mut Ir, converter: &mut dyn Converter, op: cf::AssertOp) -> Result<bool> {
    let context = ir.context().clone();
    let message = context.bytes(op.msg(ir));
    let text = [message, b"\0"].concat();
    let ty = llvm::ArrayType::new(ir, text.len() as u64, Type::I8)?;
    // Named after its text, a message needs no search for a free name, and equal messages share one
    // global.
    let name = context.name(format!("__opdef_message {}", message.escape_ascii()));
    let global = llvm::GlobalOp::builder(name, llvm::Linkage::Private, ty)
        .constant(true)
        .value(context.string_attr(&text));
    ir.get_or_declare_symbol(op, name, |ir, at| global.insert(ir, at))?;

    let condition = op.arg(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let condition = e.converted(condition)?;
    let address = e.b.value(llvm::AddressOfOp::builder(name, e.pointer))?;
    Helper::ASSERT.call(&mut e, Type::I1, &[condition, address], None)?;
    e.finish(&[])
}
