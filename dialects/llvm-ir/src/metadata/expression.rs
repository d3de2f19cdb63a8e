//! Programs for the debugger's stack machine.

use std::fmt::{self, Display};

use opdef_ir::Ir;
use opdef_llvm::llvm::{self, DwarfOperation};

use crate::text::flag;

/// `!DIExpression(...)`, which is always written in place.
pub(crate) fn expression(ir: &Ir, program: Option<llvm::DiExpressionAttr>) -> impl Display {
    let mut steps: Vec<(DwarfOperation, Vec<u64>)> = Vec::new();
    for step in program.iter().flat_map(|it| it.operations(ir).iter(ir)) {
        let opcode = step.opcode(ir);
        let arguments = Vec::from_iter(step.arguments(ir).iter(ir));
        // LLVM allows one fragment, so a fragment of a fragment becomes one.
        if let Some((DwarfOperation::DwOpLlvmFragment, inner)) = steps.last_mut()
            && opcode == DwarfOperation::DwOpLlvmFragment
            && let ([offset, _], &[outer_offset, _]) = (&mut inner[..], &arguments[..])
        {
            *offset = offset.wrapping_add(outer_offset);
        } else {
            steps.push((opcode, arguments));
        }
    }
    fmt::from_fn(move |f| {
        f.write_str("!DIExpression(")?;
        for (index, (opcode, arguments)) in steps.iter().enumerate() {
            write!(f, "{}{opcode}", flag(index > 0, ", "))?;
            arguments
                .iter()
                .try_for_each(|argument| write!(f, ", {argument}"))?;
        }
        f.write_str(")")
    })
}
