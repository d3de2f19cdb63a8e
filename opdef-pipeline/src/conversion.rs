//! The passes that run conversions.

use opdef_ir::Error;
use opdef_rewrite::{Conversion, ConversionPass, reconcile_casts};

use crate::Pass;
use crate::rewriting::Cache;

pub(crate) fn conversion_pass(declared: ConversionPass) -> Pass {
    let name = declared.name;
    let help = match declared.summary.trim_end_matches('.') {
        "" => format!("Run the conversion `{name}`"),
        summary => summary.to_owned(),
    };
    let conversions = Cache::default();
    Pass::on_op(&declared.flag, &help, move |ir, op, _| {
        let context = ir.context().clone();
        let conversion = conversions.get(&context, (), || {
            let missing = || {
                Error::new(format_args!(
                    "no registered dialect has the conversion `{name}`"
                ))
            };
            Conversion::named(&context, name).ok_or_else(missing)
        })?;
        conversion.run(ir, op)
    })
}

pub(crate) fn reconcile() -> Pass {
    let help = "Remove the casts between converted and unconverted ops that cancel one another";
    Pass::on_op("reconcile-unrealized-casts", help, |ir, op, _| {
        reconcile_casts(ir, op)
    })
}
