//! The subscripts of `hlfir.designate`, each of which takes one operand or three.

use opdef_ir::{DenseArrayAttr, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter};

use super::DesignateOp;

mod rewrites;

pub(super) use rewrites::*;

/// `(%i, %start:%end:%step)`, or nothing.
pub(super) fn parse_subscripts(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [indices, is_triplet] = parser.fields();
    let mut triplets = Vec::new();
    if parser.eat("(") {
        loop {
            parser.parse_one(indices)?;
            let triplet = parser.eat(":");
            if triplet {
                parser.parse_one(indices)?;
                parser.expect(":")?;
                parser.parse_one(indices)?;
            }
            triplets.push(triplet);
            if !parser.eat(",") {
                break;
            }
        }
        parser.expect(")")?;
    }
    let attr = DenseArrayAttr::new(parser.ir(), triplets);
    parser.set_attr(is_triplet, attr)
}

pub(super) fn print_subscripts(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [indices, _] = printer.fields();
    let ir = printer.ir();
    let op = ir
        .dyn_cast::<DesignateOp>(printer.op())
        .ok_or(Inexpressible)?;
    let mut printed = 0;
    for (position, triplet) in op.is_triplet(ir).iter(ir).enumerate() {
        printer.write(if position == 0 { "(" } else { ", " });
        let operand_count = if triplet { 3 } else { 1 };
        for part in 0..operand_count {
            if part > 0 {
                printer.write(":");
            }
            printer.print_one(indices, printed)?;
            printed += 1;
        }
    }
    if printed > 0 {
        printer.write(")");
    }
    if printed == printer.count(indices) {
        Ok(())
    } else {
        Err(Inexpressible)
    }
}
