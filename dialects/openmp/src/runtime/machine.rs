//! What the runtime's signatures depend on: the width of a pointer, and how small integers are passed.

use opdef_ir::{AttrKind, Ir, Op, Result, Type};
use opdef_llvm::llvm::{DataLayoutAnnotation, PtrType, TargetTripleAnnotation, VoidType};
use opdef_standard::dlti::DlSpecAnnotation;

use crate::omp::{RuntimeType, RuntimeValue, ValueAttributes};

#[derive(Clone, Copy)]
pub(super) struct Machine {
    size_type: Type,
    parameters: Extension,
    results: Extension,
}

/// How an integer fills a wider register.
#[derive(Clone, Copy)]
enum Extension {
    Unspecified,
    ByItsType,
    WithSign,
}

impl Machine {
    /// As the modules around `op` describe it. If they say nothing, a pointer has 64 bits.
    pub(super) fn around(ir: &Ir, op: Op) -> Self {
        use Extension::{ByItsType, Unspecified, WithSign};
        let around = || [op].into_iter().chain(ir.ancestors(op));
        let triple = around()
            .find_map(|op| TargetTripleAnnotation::get(ir, op))
            .map_or("", |it| ir.context().text(it));
        let (parameters, results) = match triple.split('-').next().unwrap_or_default() {
            "powerpc64" | "powerpc64le" | "ppc64" | "ppc64le" | "s390x" | "sparc64" | "sparcv9" => {
                (ByItsType, ByItsType)
            }
            "loongarch32" | "loongarch64" | "riscv64" => (WithSign, WithSign),
            other if other.starts_with("mips") => (WithSign, Unspecified),
            _ => (Unspecified, Unspecified),
        };
        let size_type = match around()
            .find_map(|op| width_in_layout(ir, op).or_else(|| width_in_spec(ir, op)))
        {
            Some(16) => Type::I16,
            Some(32) => Type::I32,
            _ => Type::I64,
        };
        Self {
            size_type,
            parameters,
            results,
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
        self.attributes(value, self.parameters)
    }

    pub(super) fn result_attributes(self, value: RuntimeValue) -> ValueAttributes {
        self.attributes(value, self.results)
    }

    fn attributes(self, value: RuntimeValue, extension: Extension) -> ValueAttributes {
        let all = value.attributes();
        let extensions = ValueAttributes::SIGNEXT | ValueAttributes::ZEROEXT;
        let fills_register = value.value_type() == RuntimeType::Size && self.size_type == Type::I64;
        match extension {
            Extension::ByItsType if !fills_register => all,
            Extension::WithSign if !fills_register && all.intersects(extensions) => {
                all & !extensions | ValueAttributes::SIGNEXT
            }
            _ => all & !extensions,
        }
    }
}

/// From `p:32:32` or `p0:32:32` in a layout of LLVM IR.
fn width_in_layout(ir: &Ir, op: Op) -> Option<u64> {
    let parts = ir
        .context()
        .text(DataLayoutAnnotation::get(ir, op)?)
        .split('-');
    let sizes = parts
        .filter_map(|part| part.strip_prefix("p:").or(part.strip_prefix("p0:")))
        .next_back()?;
    sizes.split(':').next()?.parse().ok()
}

/// From `!llvm.ptr = dense<32>` in a `#dlti.dl_spec`.
fn width_in_spec(ir: &Ir, op: Op) -> Option<u64> {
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
