use opdef_fir::fir;
use opdef_ir::{At, Ir, Result, Signedness, TypeKind};
use opdef_standard::arith;

/// Sets each local integer or real scalar to zero where it is allocated.
pub fn zero_locals(ir: &mut Ir) -> Result<()> {
    ir.try_walk_mut(ir.root(), |ir, variable: fir::AllocaOp| {
        let ty = variable.in_type(ir);
        let is_number = match ir.context().type_kind(ty) {
            TypeKind::Integer { signedness, .. } => signedness == Signedness::Signless,
            kind => matches!(kind, TypeKind::Float(_)),
        };
        let is_scalar = variable.shape(ir).is_empty();
        // Flang's own temporaries have no unique name.
        if is_number && is_scalar && variable.uniq_name(ir).is_some() {
            let b = &mut ir.builder(At::after(variable));
            let zero = arith::constant(b, ty, 0)?;
            b.op(fir::StoreOp::builder(zero, variable.address(b)))?;
        }
        Ok(())
    })
}
