//! Lists of integers whose text differs from the attribute that stores them.

use opdef_ir::{
    Attr, AttrKind, Context, DenseArrayAttr, Enumeration, Inexpressible, List, Parser, Printed,
    Printer, Result, Signedness, SyntaxParser, SyntaxPrinter, Type, TypeKind,
};
use opdef_standard::__switch::{self, parse_number};

use crate::llvm::builders::DYNAMIC_INDEX;
use crate::llvm::{DwarfEncoding, DwarfOperation};

/// `%i, 0, %j`
pub fn parse_indices(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [operands, constants] = parser.fields();
    let mut indices = List::new();
    while !parser.at("]") {
        if !indices.is_empty() {
            parser.expect(",")?;
        }
        if parser.at("%") {
            parser.parse_one(operands)?;
            indices.push(DYNAMIC_INDEX);
        } else {
            indices.push(parser.parse_integer()?);
        }
    }
    let array = DenseArrayAttr::new(parser.ir(), indices);
    parser.set_attr(constants, array)
}

pub fn print_indices(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [operands, constants] = printer.fields();
    let ir = printer.ir();
    let indices = printer
        .attr(constants)
        .and_then(|it| ir.dyn_cast::<DenseArrayAttr<i32>>(it))
        .ok_or(Inexpressible)?;
    let mut printed_operands = 0;
    for (position, index) in indices.iter(ir).enumerate() {
        if position > 0 {
            printer.write(", ");
        }
        if index == DYNAMIC_INDEX {
            printer.print_one(operands, printed_operands)?;
            printed_operands += 1;
        } else {
            printer.print_integer(index.into());
        }
    }
    if printed_operands == printer.count(operands) {
        Ok(())
    } else {
        Err(Inexpressible)
    }
}

/// Reads nothing, but drops an alignment of 0 from the dictionary of an `llvm.alloca`, as MLIR
/// does.
pub fn parse_zero_alignment(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [alignment] = parser.fields();
    if is_zero(parser.context(), parser.attr(alignment)) {
        parser.remove_attr(alignment);
    }
    Ok(())
}

pub fn print_zero_alignment(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [alignment] = printer.fields();
    if is_zero(printer.context(), printer.attr(alignment)) {
        Err(Inexpressible)
    } else {
        Ok(())
    }
}

/// `1: ^bb1, 2: ^bb2(%a : i32)`, each on a line of its own.
pub fn parse_cases(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    if parser.at("]") {
        Ok(())
    } else {
        __switch::parse_cases(parser)
    }
}

pub fn print_cases(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    __switch::print_cases(printer, print_signed)
}

/// `i32, 0, 12`
pub fn parse_range_bounds(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let start = parser.mark();
    let ty = parser.parse_type()?;
    if !matches!(
        parser.context().type_kind(ty),
        TypeKind::Integer {
            signedness: Signedness::Signless,
            ..
        }
    ) {
        return Err(parser.error_at(start, "a range needs a signless integer type"));
    }
    for bound in parser.fields::<2>() {
        parser.expect(",")?;
        let value = parse_number(parser, ty)?;
        parser.set_attr(bound, value)?;
    }
    Ok(())
}

pub fn print_range_bounds(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [Some(lower), Some(upper)] = printer.fields().map(|bound| printer.attr(bound)) else {
        return Err(Inexpressible);
    };
    let ty = printer.context().attr_type(lower).ok_or(Inexpressible)?;
    printer.print_type(ty);
    for bound in [lower, upper] {
        printer.write(", ");
        print_signed(printer, bound);
    }
    Ok(())
}

/// `16, DW_ATE_signed`. Only a conversion takes the name of an encoding.
pub fn parse_operation_arguments(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [opcode, arguments] = parser.fields();
    let is_conversion = is_conversion(parser.context(), parser.attr(opcode));
    let mut values = Vec::new();
    parser.parse_separated(|parser| {
        let may_be_encoding = is_conversion && !values.is_empty();
        let bits = parse_operation_argument(parser, may_be_encoding)?;
        values.push(parser.context().make_attr(AttrKind::WideInteger {
            ty: Type::UI64,
            words: &[bits, 0],
        })?);
        Ok(())
    })?;
    let array = parser.context().array_attr(&values);
    parser.set_attr(arguments, array)
}

fn parse_operation_argument(parser: &mut Parser<'_>, may_be_encoding: bool) -> Result<u64> {
    let start = parser.mark();
    if let Some(name) = parser.eat_identifier() {
        return match name.parse::<DwarfEncoding>() {
            Ok(encoding) if may_be_encoding => Ok(encoding.value().cast_unsigned()),
            _ => Err(parser.error_at(start, format_args!("expected a number, found `{name}`"))),
        };
    }
    parser.parse_integer::<u64>().or_else(|_| {
        // A negative number is stored in two's complement.
        parser.reset(start);
        parser.parse_integer::<i64>().map(i64::cast_unsigned)
    })
}

pub fn print_operation_arguments(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [opcode, arguments] = printer.fields();
    let context = printer.context();
    let is_conversion = is_conversion(context, printer.attr(opcode));
    let Some(AttrKind::Array(values)) = printer.attr(arguments).map(|it| context.attr_kind(it))
    else {
        return Err(Inexpressible);
    };
    printer.print_separated(values.iter().enumerate(), |printer, (position, &value)| {
        let encoding = context
            .integer_value(value)
            .filter(|_| is_conversion && position > 0);
        match encoding.and_then(DwarfEncoding::from_value) {
            Some(encoding) => write!(printer, "{encoding}"),
            None => printer.print_attr_without_type(value),
        }
    });
    Ok(())
}

fn is_zero(context: &Context, number: Option<Attr>) -> bool {
    number.and_then(|number| context.integer_value(number)) == Some(0)
}

fn is_conversion(context: &Context, opcode: Option<Attr>) -> bool {
    opcode.and_then(|opcode| context.integer_value(opcode))
        == Some(DwarfOperation::DwOpLlvmConvert.value())
}

/// An `i1` that is set is -1.
fn print_signed(printer: &mut Printer<'_>, value: Attr) {
    match value.as_bool() {
        Some(is_set) => printer.print_integer(-i64::from(is_set)),
        None => printer.print_attr_without_type(value),
    }
}
