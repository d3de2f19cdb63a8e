//! The text of a list of entries, each of which is printed as `key = value` and may be read in full
//! too.

use opdef_ir::{Attr, AttrKind, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter};

use super::DataLayoutEntryAttr;

/// Reads `"name" = 1, i32 = 2, #dlti.dl_entry<f32, 3>`, or nothing.
pub(super) fn parse_entries(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [field] = parser.fields();
    let mut entries = Vec::new();
    while !parser.at(">") {
        if !entries.is_empty() {
            parser.expect(",")?;
        }
        entries.push(parse_entry(parser)?);
    }
    let entries = parser.context().array_attr(&entries);
    parser.set_attr(field, entries)
}

pub(super) fn print_entries(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [field] = printer.fields();
    let context = printer.context();
    let Some(AttrKind::Array(entries)) = printer
        .attr(field)
        .map(|entries| context.attr_kind(entries))
    else {
        return Err(Inexpressible);
    };
    printer.print_separated(entries, |printer, &entry| match context.attr_kind(entry) {
        AttrKind::Dialect {
            params: &[Some(key), Some(value)],
            ..
        } => {
            printer.print_attr(key);
            printer.write(" = ");
            printer.print_attr(value);
        }
        _ => printer.print_attr(entry),
    });
    Ok(())
}

fn parse_entry(parser: &mut SyntaxParser<'_, '_>) -> Result<Attr> {
    let start = parser.mark();
    let key = if parser.at_string() {
        Attr::string(parser.parse_string()?)
    } else if parser.at_type() {
        parser.parse_type()?.into()
    } else {
        return parser.parse_attr();
    };
    parser.expect("=")?;
    let value = parser.parse_attr()?;
    parser
        .locate(start, DataLayoutEntryAttr::new(parser.ir(), key, value))
        .map(Attr::from)
}
