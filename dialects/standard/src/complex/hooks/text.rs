//! The text of a `#complex.number`, whose parts take their format from a type that comes before
//! them.

use opdef_ir::{AttrKind, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter, TypeKind};

/// Reads `<:f32 1.0, 2.0>`.
pub(crate) fn parse_number(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [real, imag, complex] = ["real", "imag", "type"].map(|name| parser.field(name));
    parser.expect("<")?;
    parser.expect(":")?;
    let start = parser.mark();
    let ty = parser.parse_type()?;
    let TypeKind::Float(format) = parser.context().type_kind(ty) else {
        return Err(parser.error_at(start, "the parts of a complex number must be floats"));
    };
    for (part, end) in [(real, ","), (imag, ">")] {
        let bits = parser.parse_float(format)?;
        let value = parser.context().make_attr(AttrKind::Float { ty, bits })?;
        parser.set_attr(part, value)?;
        parser.expect(end)?;
    }
    let complex_type = match parser.self_type() {
        Some(written) => written,
        None => parser.context().make_type(TypeKind::Complex(ty))?,
    };
    parser.set_attr(complex, complex_type)
}

pub(crate) fn print_number(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let fields = ["real", "imag", "type"].map(|name| printer.field(name));
    let [Some(real), Some(imag), _] = fields.map(|field| printer.attr(field)) else {
        return Err(Inexpressible);
    };
    let ty = printer.context().attr_type(real).ok_or(Inexpressible)?;
    printer.write("<:");
    printer.print_type(ty);
    printer.write(" ");
    printer.print_separated([real, imag], |printer, part| {
        printer.print_attr_without_type(part)
    });
    printer.write(">");
    for field in fields {
        printer.mark_spelt(field);
    }
    Ok(())
}
