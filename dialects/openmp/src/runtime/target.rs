//! What the runtime's declarations depend on: the width of a pointer, how small integers are
//! passed, and the operating system.

use opdef_ir::{AttrKind, Ir, Op, Result, Type};
use opdef_llvm::llvm::{DataLayoutAnnotation, PtrType, TargetTripleAnnotation, VoidType};
use opdef_standard::dlti::DlSpecAnnotation;

use crate::omp::{RuntimeType, RuntimeValue, ValueAttributes};

#[derive(Clone, Copy)]
pub(super) struct Target {
    size_type: Type,
    parameter_extension: Extension,
    result_extension: Extension,
    /// Whether the runtime is the one for Linux, or the one for GPUs.
    pub(super) is_linux_or_gpu: bool,
}

/// How the ABI extends an integer to the width of a register.
#[derive(Clone, Copy)]
enum Extension {
    Unspecified,
    /// As the signedness of its C type says.
    BySignedness,
    /// The same, except that a 32-bit integer is always sign-extended.
    SignExtend32,
}

impl Target {
    /// The target that the modules around `op` describe. The default is 64-bit Linux.
    pub(super) fn of(ir: &Ir, op: Op) -> Self {
        use Extension::{BySignedness, SignExtend32, Unspecified};

        let enclosing_ops = || [op].into_iter().chain(ir.ancestors(op));
        let triple = enclosing_ops()
            .find_map(|op| TargetTripleAnnotation::get(ir, op))
            .map_or("", |triple| ir.context().text(triple));
        let architecture = triple.split('-').next().unwrap_or_default();
        let (parameter_extension, result_extension) = match architecture {
            "powerpc64" | "powerpc64le" | "ppc64" | "ppc64le" | "s390x" | "sparc64" | "sparcv9" => {
                (BySignedness, BySignedness)
            }
            "loongarch32" | "loongarch64" | "riscv64" => (SignExtend32, SignExtend32),
            other if other.starts_with("mips") => (SignExtend32, Unspecified),
            _ => (Unspecified, Unspecified),
        };
        let pointer_width = enclosing_ops().find_map(|op| {
            pointer_width_in_layout(ir, op).or_else(|| pointer_width_in_spec(ir, op))
        });
        let size_type = match pointer_width {
            Some(16) => Type::I16,
            Some(32) => Type::I32,
            _ => Type::I64,
        };
        let is_linux = triple.is_empty() || triple.split('-').any(|part| part == "linux");
        let is_gpu = matches!(architecture, "amdgcn" | "nvptx" | "nvptx64");
        Self {
            size_type,
            parameter_extension,
            result_extension,
            is_linux_or_gpu: is_linux || is_gpu,
        }
    }

    pub(super) fn llvm_type(self, ir: &Ir, runtime_type: RuntimeType) -> Result<Type> {
        Ok(match runtime_type {
            RuntimeType::Void => VoidType::new(ir)?.into(),
            RuntimeType::I1 => Type::I1,
            RuntimeType::I8 => Type::I8,
            RuntimeType::I16 => Type::I16,
            RuntimeType::I32 => Type::I32,
            RuntimeType::I64 => Type::I64,
            RuntimeType::F64 => Type::F64,
            RuntimeType::Size => self.size_type,
            RuntimeType::Pointer => PtrType::new(ir)?.into(),
        })
    }

    pub(super) fn parameter_attributes(self, value: RuntimeValue) -> ValueAttributes {
        self.attributes(value, self.parameter_extension)
    }

    pub(super) fn result_attributes(self, value: RuntimeValue) -> ValueAttributes {
        self.attributes(value, self.result_extension)
    }

    /// The attributes of `value`, with the extension that the ABI asks for.
    fn attributes(self, value: RuntimeValue, extension: Extension) -> ValueAttributes {
        let declared = value.attributes();
        let unextended = declared & !(ValueAttributes::SIGNEXT | ValueAttributes::ZEROEXT);
        let is_size = value.value_type() == RuntimeType::Size;
        let is_64_bit_size = is_size && self.size_type == Type::I64;
        let is_32_bit =
            value.value_type() == RuntimeType::I32 || (is_size && self.size_type == Type::I32);
        match extension {
            Extension::Unspecified => unextended,
            _ if is_64_bit_size => unextended,
            Extension::SignExtend32 if is_32_bit => unextended | ValueAttributes::SIGNEXT,
            Extension::SignExtend32 | Extension::BySignedness => declared,
        }
    }
}

/// From `p:32:32` or `p0:32:32` in a layout of LLVM IR.
fn pointer_width_in_layout(ir: &Ir, op: Op) -> Option<u64> {
    let layout = ir.context().text(DataLayoutAnnotation::get(ir, op)?);
    let sizes = layout
        .split('-')
        .filter_map(|part| part.strip_prefix("p:").or(part.strip_prefix("p0:")))
        .next_back()?;
    sizes.split(':').next()?.parse().ok()
}

/// From `!llvm.ptr = dense<32>` in a `#dlti.dl_spec`.
fn pointer_width_in_spec(ir: &Ir, op: Op) -> Option<u64> {
    let pointer = PtrType::new(ir).ok()?.into();
    let entry = DlSpecAnnotation::get(ir, op)?
        .entries(ir)
        .iter(ir)
        .find(|entry| entry.key(ir) == pointer)?;
    let AttrKind::DenseElements { bytes, .. } = ir.context().attr_kind(entry.value(ir)) else {
        return None;
    };
    bytes.first_chunk().copied().map(u64::from_le_bytes)
}
