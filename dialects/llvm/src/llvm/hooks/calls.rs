//! The callee of a call, and its type, whose entries may carry attributes.

use opdef_ir::{AttrKind, FieldId, Inexpressible, List, Printed, Result, SyntaxParser, SyntaxPrinter, Type};

use crate::llvm::VoidType;

/// `@f(%a, %b)`, or `%address(%a, %b)`.
pub fn parse_target(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, operands] = parser.fields();
    if parser.at_symbol() {
        parser.read_field(callee)?;
    } else {
        parser.read_one(operands)?;
    }
    parser.expect("(")?;
    parser.read_field(operands)?;
    parser.expect(")")
}

pub fn print_target(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, operands] = printer.fields();
    let is_indirect = printer.attr(callee).is_none();
    if is_indirect {
        printer.print_one(operands, 0)?;
    } else {
        printer.print_field(callee)?;
    }
    let values = printer.values(operands);
    printer.write("(");
    printer.print_values(values.iter().copied().skip(is_indirect.into()));
    printer.write(")");
    Ok(())
}

/// `(i32 {llvm.noundef}) -> f32`, after the type of the address if the call is indirect.
pub fn parse_call_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, operands, argument_attrs, result, result_attrs] = parser.fields();
    if parser.attr(callee).is_none() {
        let address = parser.parse_type()?;
        parser.push_type(operands, address);
        parser.expect(",")?;
    }
    parse_arrow(parser, [operands, argument_attrs, result, result_attrs])
}

pub fn print_call_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, operands, argument_attrs, result, result_attrs] = printer.fields();
    let types = types_of(printer, operands);
    let (address, arguments) = types.split_at_checked(printer.attr(callee).is_none().into()).ok_or(Inexpressible)?;
    if let &[address] = address {
        printer.print_type(address);
        printer.write(", ");
    }
    print_arrow(printer, arguments, [argument_attrs, result, result_attrs])
}

/// `(i32 {llvm.noundef}) -> f32`
pub fn parse_intrinsic_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let fields = parser.fields();
    parse_arrow(parser, fields)
}

pub fn print_intrinsic_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [operands, argument_attrs, result, result_attrs] = printer.fields();
    let arguments = types_of(printer, operands);
    print_arrow(printer, &arguments, [argument_attrs, result, result_attrs])
}

fn parse_arrow(
    parser: &mut SyntaxParser<'_, '_>,
    [operands, argument_attrs, result, result_attrs]: [FieldId; 4],
) -> Result<()> {
    parse_annotated_types(parser, operands, argument_attrs)?;
    parser.expect("->")?;
    let start = parser.mark();
    if parser.at("(") {
        parse_annotated_types(parser, result, result_attrs)?;
    } else {
        let ty = parser.parse_type()?;
        parser.push_type(result, ty);
    }
    match *parser.types(result) {
        [_, _, ..] => Err(parser.error_at(start, "a call has at most one result")),
        [ty] if parser.ir().isa::<VoidType>(ty) => {
            Err(parser.error_at(start, "write `()` for a call without a result"))
        }
        _ => Ok(()),
    }
}

fn print_arrow(
    printer: &mut SyntaxPrinter<'_, '_>,
    arguments: &[Type],
    [argument_attrs, result, result_attrs]: [FieldId; 3],
) -> Printed {
    print_annotated_types(printer, arguments, argument_attrs)?;
    printer.write(" -> ");
    let results = types_of(printer, result);
    match *results {
        [ty] if printer.ir().isa::<VoidType>(ty) => Err(Inexpressible),
        [_] if printer.attr(result_attrs).is_none() => {
            printer.print_result_types(&results);
            Ok(())
        }
        _ => print_annotated_types(printer, &results, result_attrs),
    }
}

/// Reads `(i32 {a.b}, f32)`, and sets `attrs` if any type has attributes.
fn parse_annotated_types(parser: &mut SyntaxParser<'_, '_>, values: FieldId, attrs: FieldId) -> Result<()> {
    let empty = parser.context().dictionary_attr(&[])?;
    let mut types = List::new();
    let mut dictionaries = List::new();
    parser.parse_list("(", ")", |parser| {
        types.push(parser.parse_type()?);
        dictionaries.push(if parser.at("{") { parser.parse_attr()? } else { empty });
        Ok(())
    })?;
    if dictionaries.iter().any(|&dictionary| dictionary != empty) {
        let array = parser.context().array_attr(&dictionaries);
        parser.set_attr(attrs, array)?;
    }
    types.iter().for_each(|&ty| parser.push_type(values, ty));
    Ok(())
}

fn print_annotated_types(printer: &mut SyntaxPrinter<'_, '_>, types: &[Type], attrs: FieldId) -> Printed {
    let dictionaries = match printer.attr(attrs).map(|array| printer.context().attr_kind(array)) {
        None => &[],
        Some(AttrKind::Array(dictionaries)) if dictionaries.len() == types.len() => dictionaries,
        Some(_) => return Err(Inexpressible),
    };
    printer.write("(");
    printer.print_separated(types.iter().enumerate(), |printer, (position, &ty)| {
        printer.print_type(ty);
        if let Some(&dictionary) =
            dictionaries.get(position).filter(|&&it| printer.context().attr_kind(it) != AttrKind::Dictionary(&[]))
        {
            printer.write(" ");
            printer.print_attr(dictionary);
        }
    });
    printer.write(")");
    Ok(())
}

fn types_of(printer: &SyntaxPrinter<'_, '_>, field: FieldId) -> List<Type> {
    printer.ir().types_of(&printer.values(field))
}
