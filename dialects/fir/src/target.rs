//! Choosing the processor for Flang's output.
//!
//! Flang's code generator lets a module's `fir.target_cpu` and `fir.target_features` override those
//! of every function. So these do what [`opdef_llvm::target`] does, and remove the module's setting
//! that they replace.

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{Ir, Op, Result};

use crate::fir::{TargetCpuAnnotation, TargetFeaturesAnnotation};

/// Gives `cpu` to each function definition in `root` that has no processor of its own.
pub fn set_target_cpu(ir: &mut Ir, root: impl Into<Op>, cpu: &str) -> Result<()> {
    let root = root.into();
    opdef_llvm::target::set_target_cpu(ir, root, cpu)?;
    ir.try_walk_mut(root, |ir, module: ModuleOp| {
        TargetCpuAnnotation::remove(ir, module)
    })
}

/// Gives `features`, such as `+avx2,-fma`, to each function definition in `root` that has none of
/// its own.
pub fn set_target_features(ir: &mut Ir, root: impl Into<Op>, features: &str) -> Result<()> {
    let root = root.into();
    opdef_llvm::target::set_target_features(ir, root, features)?;
    ir.try_walk_mut(root, |ir, module: ModuleOp| {
        TargetFeaturesAnnotation::remove(ir, module)
    })
}
