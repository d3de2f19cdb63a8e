//! The body of a derived type, and the layout of an array.

use opdef_ir::{
    Attr, AttrKind, FieldId, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter,
};

/// `name(length:i32){a:f32,b:i8}`, with `<{...}>` if packed. Either list may be left out, and inside itself both are.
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
    let mut lists = [Vec::new(), Vec::new()];
    parser.expect(open)?;
    loop {
        lists[0].push(parse_word(parser)?);
        parser.expect(":")?;
        lists[1].push(parser.parse_type()?.into());
        if !parser.eat(",") {
            break;
        }
    }
    parser.expect(close)?;
    for (field, list) in [names, types].into_iter().zip(lists) {
        let array = parser.context().array_attr(&list);
        parser.set_attr(field, array)?;
    }
    Ok(())
}

fn print_members(
    printer: &mut SyntaxPrinter<'_, '_>,
    [open, close]: [&str; 2],
    names: FieldId,
    types: FieldId,
) -> Printed {
    let lists = [names, types].map(|field| {
        printer
            .attr(field)
            .map(|list| printer.context().attr_kind(list))
    });
    let [
        Some(AttrKind::Array(names @ [_, ..])),
        Some(AttrKind::Array(types)),
    ] = lists
    else {
        return Ok(());
    };
    for (position, (&name, ty)) in names.iter().zip(types).enumerate() {
        printer.write(if position == 0 { open } else { "," });
        print_word(printer, name)?;
        printer.write(":");
        printer.print_type(ty.as_type().ok_or(Inexpressible)?);
    }
    printer.write(close);
    Ok(())
}

/// Quotes, which Flang does not read, bring back a name that was made through the API and is no bare word.
fn parse_word(parser: &mut SyntaxParser<'_, '_>) -> Result<Attr> {
    parser.parse_identifier_or_string().map(Attr::string)
}

fn print_word(printer: &mut SyntaxPrinter<'_, '_>, word: Attr) -> Printed {
    printer.print_identifier_or_string(word.as_string().ok_or(Inexpressible)?);
    Ok(())
}
