//! `#fir.loc_kind_array`, in which Flang puts one space more than usual before each entry.

use opdef_ir::{AttrKind, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter};

/// ` base,  inclusion`, or nothing.
pub fn parse_spaced_kinds(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [kinds] = parser.fields();
    let entry = parser
        .context()
        .attr_def("fir.loc_kind")
        .expect("it is registered with the array that holds it");
    let mut entries = Vec::new();
    if !parser.at("]") {
        parser.parse_separated(|parser| {
            parser.parse_bare_attr(entry).map(|kind| entries.push(kind))
        })?;
    }
    let array = parser.context().array_attr(&entries);
    parser.set_attr(kinds, array)
}

pub fn print_spaced_kinds(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [kinds] = printer.fields();
    let Some(AttrKind::Array(entries)) = printer
        .attr(kinds)
        .map(|array| printer.context().attr_kind(array))
    else {
        return Err(Inexpressible);
    };
    printer.print_separated(entries, |printer, &kind| {
        printer.write(" ");
        printer.print_bare_attr(kind);
    });
    Ok(())
}
