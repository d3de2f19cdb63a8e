//! `fir.call`, whose first operand is the procedure if it names none.

use opdef_ir::{Inexpressible, Printed, Result, Signature, SyntaxParser, SyntaxPrinter, TypeKind};

/// `@f(%a, %b)`, or `%procedure(%a, %b)`
pub fn parse_callee(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, args] = parser.fields();
    parser.parse_callee(callee, args)
}

pub fn print_callee(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, args] = printer.fields();
    printer.print_callee(callee, args)
}

/// `(i32 {llvm.signext}) -> f32`, which is also the type of the procedure in an indirect call.
pub fn parse_call_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, args, outs, arg_attrs, res_attrs] = parser.fields();
    let start = parser.mark();
    let signature = parser.parse_call_signature()?;
    let is_indirect = parser.attr(callee).is_none();
    let values = parser.count(args) - usize::from(is_indirect);
    let types = signature.inputs.len();
    if values != types {
        return Err(parser.error_at(
            start,
            format_args!("the call has {values} arguments, but its type has {types}"),
        ));
    }
    if is_indirect {
        let procedure = parser
            .context()
            .function_type(&signature.inputs, &signature.results);
        parser.push_type(args, procedure);
    }
    for &ty in signature.inputs.iter() {
        parser.push_type(args, ty);
    }
    for &ty in signature.results.iter() {
        parser.push_type(outs, ty);
    }
    parser.set_signature_attrs(&signature, arg_attrs, res_attrs)
}

pub fn print_call_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, args, outs, arg_attrs, res_attrs] = printer.fields();
    let ir = printer.ir();
    let mut inputs = printer.types(args);
    let results = printer.types(outs);
    if printer.attr(callee).is_none() {
        let (&procedure, passed) = inputs.split_first().ok_or(Inexpressible)?;
        let implied = TypeKind::Function {
            inputs: passed,
            results: &results,
        };
        if ir.context().type_kind(procedure) != implied {
            return Err(Inexpressible);
        }
        inputs = passed.iter().copied().collect();
    }
    let signature = Signature::new(inputs, results)
        .with_attrs(printer.attr(arg_attrs), printer.attr(res_attrs));
    printer.print_call_signature(&signature)
}
