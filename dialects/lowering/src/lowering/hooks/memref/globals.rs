//! Global buffers.

use opdef_ir::{Attr, Converter, Ir, Result, Type};
use opdef_llvm::llvm::{self, Linkage};
use opdef_standard::memref;

use crate::lowering::hooks::descriptor::{Fields, Layout, mixed};
use crate::lowering::hooks::emitter::Emitter;

pub fn lower_global(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::GlobalOp,
) -> Result<bool> {
    let mut e = Emitter::new(ir, converter, op)?;
    let context = e.b.context().clone();
    let layout = Layout::of(&e, op.type_(&e.b))?;
    let mut ty = layout.element;
    for &size in layout.shape.iter().rev() {
        ty = llvm::ArrayType::new(&e.b, size as u64, ty)?.into();
    }
    let initial = op.initial_value(&e.b);
    let is_public = op
        .sym_visibility(&e.b)
        .is_none_or(|visibility| context.text(visibility) == "public");
    let linkage = if is_public || initial.is_none() {
        Linkage::External
    } else {
        Linkage::Private
    };
    let pointer: llvm::PtrType =
        e.b.dyn_cast(layout.pointer)
            .expect("a descriptor starts with a pointer");
    let value = match initial.filter(|&initial| initial != Attr::UNIT) {
        Some(elements) if layout.shape.is_empty() => {
            context.element_at(elements, 0).or(Some(elements))
        }
        elements => elements,
    };
    let new = llvm::GlobalOp::builder(op.sym_name(&e.b), linkage, ty)
        .constant(op.constant(&e.b))
        .alignment(op.alignment(&e.b))
        .addr_space(pointer.address_space(&e.b) as i32)
        .value(value);
    let new = e.b.op(new)?;
    if initial == Some(Attr::UNIT) {
        leave_uninitialized(&mut e, new, ty)?;
    }
    e.finish_with(new)
}

/// A global with neither a value nor an initializer would be only a declaration.
fn leave_uninitialized(e: &mut Emitter<'_>, global: llvm::GlobalOp, ty: Type) -> Result<()> {
    let initializer = global.initializer(&e.b);
    e.b.fill(initializer, |b, _| {
        let contents = b.value(llvm::UndefOp::builder(ty))?;
        b.op(llvm::ReturnOp::builder().value(contents)).map(drop)
    })
}

pub fn lower_get_global(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::GetGlobalOp,
) -> Result<bool> {
    let name = op.name(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let layout = Layout::of_result(&e)?;
    let address =
        e.b.value(llvm::AddressOfOp::builder(name, layout.pointer))?;
    let sizes = mixed(&mut e, &layout.shape, &[])?;
    let fields = Fields::contiguous(&mut e, address, address, sizes)?;
    let descriptor = layout.pack(&mut e, &fields)?;
    e.finish(&[descriptor])
}
