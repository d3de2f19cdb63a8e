//! The callee of a call, and its type, whose entries may carry attributes.

use opdef_ir::{
    FieldId, Inexpressible, Printed, Result, Signature, SyntaxParser, SyntaxPrinter, Type,
};

use crate::llvm::VoidType;

/// `@f(%a, %b)`, or `%address(%a, %b)`.
pub fn parse_target(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, operands] = parser.fields();
    parser.parse_callee(callee, operands)
}

pub fn print_target(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, operands] = printer.fields();
    printer.print_callee(callee, operands)
}

/// `(i32 {llvm.noundef}) -> f32`, after the type of the address if the call is indirect.
pub fn parse_call_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, operands, argument_attrs, result, result_attrs] = parser.fields();
    if parser.attr(callee).is_none() {
        let address = parser.parse_type()?;
        parser.push_type(operands, address);
        parser.expect(",")?;
    }
    parse_signature(parser, [operands, argument_attrs, result, result_attrs])
}

pub fn print_call_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, operands, argument_attrs, result, result_attrs] = printer.fields();
    let types = printer.types(operands);
    let mut arguments = &*types;
    if printer.attr(callee).is_none() {
        let (&address, passed) = arguments.split_first().ok_or(Inexpressible)?;
        printer.print_type(address);
        printer.write(", ");
        arguments = passed;
    }
    print_signature(printer, arguments, [argument_attrs, result, result_attrs])
}

/// `(i32 {llvm.noundef}) -> f32`
pub fn parse_intrinsic_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let fields = parser.fields();
    parse_signature(parser, fields)
}

pub fn print_intrinsic_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [operands, argument_attrs, result, result_attrs] = printer.fields();
    let arguments = printer.types(operands);
    print_signature(printer, &arguments, [argument_attrs, result, result_attrs])
}

fn parse_signature(
    parser: &mut SyntaxParser<'_, '_>,
    [operands, argument_attrs, result, result_attrs]: [FieldId; 4],
) -> Result<()> {
    let start = parser.mark();
    let signature = parser.parse_call_signature()?;
    match *signature.results {
        [] => {}
        [ty] if parser.ir().isa::<VoidType>(ty) => {
            return Err(parser.error_at(start, "write `()` for a call without a result"));
        }
        [ty] => parser.push_type(result, ty),
        _ => return Err(parser.error_at(start, "a call has at most one result")),
    }
    for &ty in signature.inputs.iter() {
        parser.push_type(operands, ty);
    }
    parser.set_signature_attrs(&signature, argument_attrs, result_attrs)
}

fn print_signature(
    printer: &mut SyntaxPrinter<'_, '_>,
    arguments: &[Type],
    [argument_attrs, result, result_attrs]: [FieldId; 3],
) -> Printed {
    let results = printer.types(result);
    if results.iter().any(|&ty| printer.ir().isa::<VoidType>(ty)) {
        return Err(Inexpressible);
    }
    let signature = Signature::new(arguments.iter().copied(), results);
    printer.print_call_signature(
        &signature.with_attrs(printer.attr(argument_attrs), printer.attr(result_attrs)),
    )
}
