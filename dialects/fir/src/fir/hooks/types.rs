//! The body of a derived type, and the layout of an array.

use opdef_ir::{
    Attr, AttrKind, FieldId, Inexpressible, Parser, Printed, Result, SyntaxParser, SyntaxPrinter,
};

/// `name(length:i32){a:f32,b:i8}`, with `<{...}>` if packed. Either list may be left out, and
/// inside itself both are.
pub fn parse_record(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [
        name,
        length_names,
        length_types,
        field_names,
        field_types,
        packed,
    ] = parser.fields();
    let word = parse_word(parser)?;
    parser.set_attr(name, word)?;
    if parser.at(">") {
        return Ok(());
    }
    parser.parse_definition(|parser| {
        if parser.at("(") {
            parse_members(parser, ["(", ")"], length_names, length_types)?;
            if parser.at(">") {
                return Ok(());
            }
        }
        let is_packed = parser.eat("<");
        parse_members(parser, ["{", "}"], field_names, field_types)?;
        if is_packed {
            parser.expect(">")?;
            parser.set_attr(packed, Attr::UNIT)?;
        }
        Ok(())
    })
}

pub fn print_record(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [
        name,
        length_names,
        length_types,
        field_names,
        field_types,
        packed,
    ] = printer.fields();
    print_word(printer, printer.attr(name).ok_or(Inexpressible)?)?;
    printer.print_definition(|printer| {
        print_members(printer, ["(", ")"], length_names, length_types)?;
        let braces = if printer.attr(packed).is_some() {
            ["<{", "}>"]
        } else {
            ["{", "}"]
        };
        print_members(printer, braces, field_names, field_types)
    })
}

/// An affine map, which is never printed under an alias.
pub fn parse_layout(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [layout] = parser.fields();
    parser.parse_field(layout)
}

pub fn print_layout(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [layout] = printer.fields();
    let map = printer
        .ir()
        .display(printer.attr(layout).ok_or(Inexpressible)?);
    write!(printer, "{map}");
    Ok(())
}

fn parse_members(
    parser: &mut SyntaxParser<'_, '_>,
    [open, close]: [&str; 2],
    names: FieldId,
    types: FieldId,
) -> Result<()> {
    let mut member_names = Vec::new();
    let mut member_types = Vec::new();
    parser.expect(open)?;
    parser.parse_separated(|parser| {
        member_names.push(parse_word(parser)?);
        parser.expect(":")?;
        member_types.push(parser.parse_type()?.into());
        Ok(())
    })?;
    parser.expect(close)?;
    let member_names = parser.context().array_attr(&member_names);
    let member_types = parser.context().array_attr(&member_types);
    parser.set_attr(names, member_names)?;
    parser.set_attr(types, member_types)
}

fn print_members(
    printer: &mut SyntaxPrinter<'_, '_>,
    [open, close]: [&str; 2],
    names: FieldId,
    types: FieldId,
) -> Printed {
    let context = printer.context();
    let entries = |field| match printer.attr(field).map(|list| context.attr_kind(list)) {
        Some(AttrKind::Array(entries)) => entries,
        _ => &[],
    };
    let names = entries(names);
    let types = entries(types);
    if names.is_empty() {
        return Ok(());
    }
    for (position, (&name, ty)) in names.iter().zip(types).enumerate() {
        printer.write(if position == 0 { open } else { "," });
        print_word(printer, name)?;
        printer.write(":");
        printer.print_type(ty.as_type().ok_or(Inexpressible)?);
    }
    printer.write(close);
    Ok(())
}

/// Flang reads no quotes here. They are accepted so that any name that the API can make reads back.
fn parse_word(parser: &mut Parser<'_>) -> Result<Attr> {
    parser.parse_identifier_or_string().map(Attr::string)
}

fn print_word(printer: &mut SyntaxPrinter<'_, '_>, word: Attr) -> Printed {
    printer.print_identifier_or_string(word.as_string().ok_or(Inexpressible)?);
    Ok(())
}
