//! Choosing the processor that functions are compiled for.
//!
//! An `llvm.func` has fields for it. A `func.func` gets annotations of the same names, which
//! lowering turns into those fields.

use opdef_ir::{Attr, Error, Ir, Name, Op, Result};
use opdef_standard::func;

use crate::llvm::{FuncOp, TargetCpuAnnotation, TargetFeaturesAnnotation, TargetFeaturesAttr};
use crate::passthrough;

/// Gives `cpu` to each function definition in `root` that has no processor of its own.
pub fn set_target_cpu(ir: &mut Ir, root: impl Into<Op>, cpu: &str) -> Result<()> {
    if cpu.is_empty() {
        return Err(Error::new("the name of the target processor is empty"));
    }
    let name = TargetCpuAnnotation::name(ir.context())?;
    let value = ir.context().string_attr(cpu);
    set_on_definitions(ir, root.into(), name, "target-cpu", value)
}

/// Gives `features`, such as `+avx2,-fma`, to each function definition in `root` that has none of
/// its own.
///
/// # Errors
///
/// If a feature starts with neither `+` nor `-`. Then nothing changes.
pub fn set_target_features(ir: &mut Ir, root: impl Into<Op>, features: &str) -> Result<()> {
    let features = Vec::from_iter(
        features
            .split(',')
            .map(str::trim)
            .filter(|feature| !feature.is_empty()),
    );
    let value = TargetFeaturesAttr::builder().features(features).build(ir)?;
    let name = TargetFeaturesAnnotation::name(ir.context())?;
    set_on_definitions(ir, root.into(), name, "target-features", value.into())
}

/// `name` is that of both the field and the annotation. A function may also have its own as `key`
/// in `passthrough`.
fn set_on_definitions(ir: &mut Ir, root: Op, name: Name, key: &str, value: Attr) -> Result<()> {
    ir.try_walk_mut(root, |ir, function: func::Function| {
        let may_carry = ir.isa::<FuncOp>(function) || ir.isa::<func::FuncOp>(function);
        let has_own =
            ir.attr(function, name).is_some() || passthrough::has_entry(ir, function, key);
        if may_carry && !has_own && ir.entry_block(ir.region(function, 0)).is_some() {
            ir.set_attr(function, name, value)?;
        }
        Ok(())
    })
}
