use opdef_ir::{Ir, Result};

use crate::calc::PrintOp;

/// Gives each `calc.print` that has no label a number.
pub fn label(ir: &mut Ir) -> Result<()> {
    let mut count = 0;
    ir.try_walk_mut(ir.root(), |ir, print: PrintOp| {
        if print.label(ir).is_none() {
            count += 1;
            print.set_label(ir, format!("value {count}").as_str());
        }
        Ok(())
    })
}
