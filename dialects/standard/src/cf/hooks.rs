//! The cases of a `cf.switch`, whose values are stored as one dense vector.

use opdef_ir::{Attr, Inexpressible, Printed, Result, Signedness, SyntaxParser, SyntaxPrinter, Type, TypeKind};

/// Reads `, 1: ^bb1, 2: ^bb2(%a : i32)`, or nothing.
pub(super) fn parse_cases(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [flag, case_values, destinations, _, _] = parser.fields();
    let flag_type = parser.types(flag)[0];
    let (start, mut values) = (parser.mark(), Vec::new());
    while parser.eat(",") {
        if !parser.at_number() {
            return Err(parser.expected("an integer"));
        }
        values.push(parser.parse_attr_of_type(flag_type)?);
        parser.expect(":")?;
        parser.parse_branch(destinations)?;
    }
    if values.is_empty() {
        return Ok(());
    }
    let context = parser.context();
    let ty = context.make_type(vector(&[values.len() as i64], flag_type));
    let values = parser.locate(start, ty.and_then(|ty| context.dense_elements_attr(ty, &values)))?;
    parser.set_attr(case_values, values)
}

pub(super) fn print_cases(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [flag, case_values, destinations, _, _] = printer.fields();
    let Some(values) = printer.attr(case_values) else { return Ok(()) };
    let context = printer.context();
    let flag_type = printer.ir().types_of(&printer.values(flag))[0];
    let count = context.element_count(values).ok_or(Inexpressible)?;
    if context.attr_type(values).map(|ty| context.type_kind(ty)) != Some(vector(&[count as i64], flag_type)) {
        return Err(Inexpressible);
    }
    for index in 0..count {
        printer.write(",");
        printer.newline();
        printer.write("  ");
        print_case_value(printer, context.element_at(values, index).ok_or(Inexpressible)?, flag_type);
        printer.write(": ");
        printer.print_branch(destinations, index)?;
    }
    printer.newline();
    Ok(())
}

/// MLIR shows a signless value of up to 64 bits as unsigned.
fn print_case_value(printer: &mut SyntaxPrinter<'_, '_>, value: Attr, ty: Type) {
    let context = printer.context();
    match (context.type_kind(ty), context.integer_value(value)) {
        (TypeKind::Integer { width: width @ 1..=64, signedness: Signedness::Signless }, Some(number)) => {
            write!(printer, "{}", number.cast_unsigned() & (u64::MAX >> (64 - width)));
        }
        _ => printer.print_attr_without_type(value),
    }
}

fn vector(shape: &[i64; 1], element: Type) -> TypeKind<'_> {
    TypeKind::Vector { shape, scalable: &[false], element }
}
