//! `fir.call`, whose first operand is the procedure if it names none.

use opdef_ir::{Inexpressible, Printed, Result, Signature, SyntaxParser, SyntaxPrinter, TypeKind};

/// `@f(%a, %b)`, or `%procedure(%a, %b)`
pub fn parse_callee(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, args] = parser.fields();
    if parser.at_symbol() { parser.read_field(callee) } else { parser.read_one(args) }?;
    parser.expect("(")?;
    parser.read_field(args)?;
    parser.expect(")")
}

pub fn print_callee(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, args] = printer.fields();
    let is_indirect = printer.attr(callee).is_none();
    if is_indirect { printer.print_one(args, 0) } else { printer.print_field(callee) }?;
    let values = printer.values(args);
    printer.write("(");
    printer.print_values(values.iter().copied().skip(is_indirect.into()));
    printer.write(")");
    Ok(())
}

/// `(i32 {llvm.signext}) -> f32`, which is also the type of the procedure in an indirect call.
pub fn parse_call_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [callee, args, outs, arg_attrs, res_attrs] = parser.fields();
    let start = parser.mark();
    let signature = parser.read_call_signature()?;
    let is_indirect = parser.attr(callee).is_none();
    let (values, types) = (parser.count(args) - usize::from(is_indirect), signature.inputs.len());
    if values != types {
        return Err(parser.error_at(start, format_args!("the call has {values} arguments, but its type has {types}")));
    }
    if is_indirect {
        let procedure = parser.context().function_type(&signature.inputs, &signature.results);
        parser.push_type(args, procedure);
    }
    signature.inputs.iter().for_each(|&ty| parser.push_type(args, ty));
    signature.results.iter().for_each(|&ty| parser.push_type(outs, ty));
    for (field, attrs) in [(arg_attrs, signature.argument_attrs), (res_attrs, signature.result_attrs)] {
        if let Some(attrs) = attrs {
            parser.set_attr(field, attrs)?;
        }
    }
    Ok(())
}

pub fn print_call_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [callee, args, outs, arg_attrs, res_attrs] = printer.fields();
    let [mut inputs, results] = [args, outs].map(|field| printer.ir().types_of(&printer.values(field)));
    if printer.attr(callee).is_none() {
        let (&procedure, passed) = inputs.split_first().ok_or(Inexpressible)?;
        if printer.context().type_kind(procedure) != (TypeKind::Function { inputs: passed, results: &results }) {
            return Err(Inexpressible);
        }
        inputs = passed.iter().copied().collect();
    }
    let [argument_attrs, result_attrs] = [arg_attrs, res_attrs].map(|field| printer.attr(field));
    printer.print_call_signature(&Signature { inputs, results, variadic: false, argument_attrs, result_attrs })
}
