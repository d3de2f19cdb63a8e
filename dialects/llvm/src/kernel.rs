//! The attributes that say how a kernel is to be launched.

use opdef_ir::{Diagnostic, Ir, Severity};

use crate::llvm::{FuncOp, VecTypeHintAttr};

/// An attribute that applies only to a function with a kernel calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KernelAttribute {
    /// `intel_reqd_sub_group_size`: the number of work items that a sub-group must have.
    RequiredSubGroupSize(i32),
    /// `reqd_work_group_size`: the size that a work group must have, in each dimension.
    RequiredWorkGroupSize([i32; 3]),
    /// `work_group_size_hint`: the size that a work group is likely to have, in each dimension.
    WorkGroupSizeHint([i32; 3]),
    /// `vec_type_hint`: the type that the kernel mostly computes with.
    VectorTypeHint(VecTypeHintAttr),
}

impl KernelAttribute {
    /// Sets the attribute on `function`, and gives the warnings: one if that replaces another
    /// value, and those of the definition's rules for this attribute.
    #[must_use = "the warnings should be shown"]
    pub fn apply(self, ir: &mut Ir, function: FuncOp) -> Vec<Diagnostic> {
        let name = match self {
            Self::RequiredSubGroupSize(_) => function.intel_reqd_sub_group_size_attr_name(ir),
            Self::RequiredWorkGroupSize(_) => function.reqd_work_group_size_attr_name(ir),
            Self::WorkGroupSizeHint(_) => function.work_group_size_hint_attr_name(ir),
            Self::VectorTypeHint(_) => function.vec_type_hint_attr_name(ir),
        };
        let old = ir.attr(function, name);
        match self {
            Self::RequiredSubGroupSize(size) => function.set_intel_reqd_sub_group_size(ir, size),
            Self::RequiredWorkGroupSize(sizes) => function.set_reqd_work_group_size(ir, sizes),
            Self::WorkGroupSizeHint(sizes) => function.set_work_group_size_hint(ir, sizes),
            Self::VectorTypeHint(hint) => function.set_vec_type_hint(ir, hint),
        }

        let label = format!("`{}`", ir.context().text(name));
        let mut warnings = Vec::new();
        if let Some(old) = old
            && Some(old) != ir.attr(function, name)
        {
            let old = ir.display(old);
            warnings.push(ir.warning(
                function,
                format_args!("{label} was already set, to `{old}`"),
            ));
        }
        // Each of the definition's rules for an attribute names it.
        let is_related = |found: &Diagnostic| {
            found.severity == Severity::Warning && found.message.contains(&label)
        };
        warnings.extend(ir.diagnose(function).into_iter().filter(is_related));
        warnings
    }
}
