//! The passes of the shipped dialects.

use opdef_fir::target::{set_target_cpu, set_target_features};
use opdef_llvm::passthrough::upgrade_passthrough;
use opdef_openmp::runtime::add_runtime_attributes;
use opdef_opt::Pass;
use opdef_standard::affine;

pub(crate) fn all() -> [Pass; 5] {
    [
        Pass::on_op(
            "lower-affine",
            "Replace the ops of affine with those of arith, scf and memref",
            |ir, op, _| affine::lower(ir, op),
        ),
        Pass::with_value(
            "target-cpu",
            "CPU",
            "Give this processor to each function definition that names none",
            |ir, cpu, _| set_target_cpu(ir, ir.root(), cpu),
        ),
        Pass::with_value(
            "target-features",
            "LIST",
            "Give these features, such as +avx2,-fma, to each function definition that names none",
            |ir, features, _| set_target_features(ir, ir.root(), features),
        ),
        Pass::new(
            "upgrade-passthrough",
            "Turn the strings in `passthrough` into checked attributes",
            |ir, warnings| {
                warnings.extend(upgrade_passthrough(ir, ir.root())?);
                Ok(())
            },
        ),
        Pass::new(
            "omp-runtime-attrs",
            "Add their attributes to declarations of the OpenMP runtime",
            |ir, warnings| {
                warnings.extend(add_runtime_attributes(ir, ir.root())?);
                Ok(())
            },
        ),
    ]
}
