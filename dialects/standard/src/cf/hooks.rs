//! The cases of a `cf.switch`, which follow its default.

mod meanings;
mod rewrites;

use opdef_ir::{Attr, Printed, Printer, Result, Signedness, SyntaxParser, SyntaxPrinter, TypeKind};

pub(super) use self::meanings::*;
pub(super) use self::rewrites::*;
use crate::__switch;

/// Reads `, 1: ^bb1, 2: ^bb2(%a : i32)`, or nothing.
pub(super) fn parse_cases(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    if parser.eat(",") {
        __switch::parse_cases(parser)
    } else {
        Ok(())
    }
}

pub(super) fn print_cases(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [_, values, _, _, _] = printer.fields();
    if printer.attr(values).is_some() {
        printer.write(",");
        __switch::print_cases(printer, print_case_value)?;
        printer.newline();
    }
    Ok(())
}

/// MLIR shows a signless value of up to 64 bits as unsigned.
fn print_case_value(printer: &mut Printer<'_>, value: Attr) {
    let context = printer.context();
    if let Some(ty) = context.attr_type(value)
        && let TypeKind::Integer {
            width: width @ 1..=64,
            signedness: Signedness::Signless,
        } = context.type_kind(ty)
        && let Some(number) = context.integer_value(value)
    {
        let mask = u64::MAX >> (64 - width);
        write!(printer, "{}", number.cast_unsigned() & mask);
    } else {
        printer.print_attr_without_type(value);
    }
}
