//! The subscripts of `hlfir.designate`, each of which takes one operand or three.

use opdef_ir::{AttrKind, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter, Type};

/// `(%i, %start:%end:%step)`, or nothing.
pub(super) fn parse_subscripts(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [indices, is_triplet] = parser.fields();
    let mut triplets = Vec::new();
    if parser.eat("(") {
        loop {
            parser.read_one(indices)?;
            let triplet = parser.eat(":");
            if triplet {
                parser.read_one(indices)?;
                parser.expect(":")?;
                parser.read_one(indices)?;
            }
            triplets.push(u8::from(triplet));
            if !parser.eat(",") {
                break;
            }
        }
        parser.expect(")")?;
    }
    let attr = parser.context().make_attr(AttrKind::DenseArray { element: Type::I1, bytes: &triplets })?;
    parser.set_attr(is_triplet, attr)
}

pub(super) fn print_subscripts(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [indices, is_triplet] = printer.fields();
    let Some(AttrKind::DenseArray { bytes: triplets, .. }) =
        printer.attr(is_triplet).map(|it| printer.context().attr_kind(it))
    else {
        return Err(Inexpressible);
    };
    let mut printed = 0;
    for (position, &triplet) in triplets.iter().enumerate() {
        let opening = if position == 0 { "(" } else { ", " };
        for separator in [opening, ":", ":"].into_iter().take(if triplet == 0 { 1 } else { 3 }) {
            printer.write(separator);
            printer.print_one(indices, printed)?;
            printed += 1;
        }
    }
    if printed > 0 {
        printer.write(")");
    }
    if printed == printer.values(indices).len() { Ok(()) } else { Err(Inexpressible) }
}
