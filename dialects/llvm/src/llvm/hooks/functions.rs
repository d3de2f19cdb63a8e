//! The signature and the body of an `llvm.func`.

use opdef_ir::{
    Attr, Inexpressible, IntegerAttr, Printed, Result, Signature, SyntaxParser, SyntaxPrinter, Type,
};

use crate::llvm::{FuncOp, FuncType, VoidType, VscaleRangeAttr};

/// `(%a: i32 {llvm.noundef}, ...) -> f32`, where no result stands for `void`.
pub fn parse_function_signature(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [function_type, argument_attrs, result_attrs, body] = parser.fields();
    let start = parser.mark();
    let signature = parser.parse_signature(body, true)?;
    let ir = parser.ir();
    let result = match *signature.results {
        [] => VoidType::new(ir)?.into(),
        [result] => result,
        _ => return Err(parser.error_at(start, "a function has at most one result")),
    };
    let ty = FuncType::builder(result)
        .parameters(&*signature.inputs)
        .variadic(signature.variadic)
        .build(ir);
    let ty = parser.locate(start, ty)?;
    parser.set_attr(function_type, Type::from(ty))?;
    parser.set_signature_attrs(&signature, argument_attrs, result_attrs)
}

pub fn print_function_signature(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [function_type, argument_attrs, result_attrs, body] = printer.fields();
    let ir = printer.ir();
    let ty = printer
        .attr(function_type)
        .and_then(Attr::as_type)
        .and_then(|ty| ir.dyn_cast::<FuncType>(ty))
        .ok_or(Inexpressible)?;
    let result = Some(ty.result(ir)).filter(|&result| !ir.isa::<VoidType>(result));
    let mut signature = Signature::new(ty.parameters(ir).iter(ir), result);
    signature.variadic = ty.variadic(ir);
    printer.print_signature(
        body,
        &signature.with_attrs(printer.attr(argument_attrs), printer.attr(result_attrs)),
    )
}

/// ` { ... }`, or nothing for a declaration. A declaration without parameters may also end in `{}`.
pub fn parse_function_body(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [body] = parser.fields();
    let start = parser.mark();
    if !parser.eat("{") {
        return Ok(());
    }
    if parser.eat("}") && !has_parameters(parser) {
        return Ok(());
    }
    parser.reset(start);
    parser.parse_field(body)
}

pub fn print_function_body(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [body] = printer.fields();
    let ir = printer.ir();
    let function: FuncOp = ir.dyn_cast(printer.op()).ok_or(Inexpressible)?;
    if ir.entry_block(function.body(ir)).is_none() {
        return Ok(());
    }
    printer.write(" ");
    printer.print_field(body)
}

/// Whether the signature that has been read has parameters.
fn has_parameters(parser: &SyntaxParser<'_, '_>) -> bool {
    let ir = parser.ir();
    parser
        .attr(parser.field("function_type"))
        .and_then(Attr::as_type)
        .and_then(|ty| ir.dyn_cast::<FuncType>(ty))
        .is_some_and(|ty| ty.parameters(ir).iter(ir).next().is_some())
}

/// `1, 16`
pub fn parse_vscale_bounds(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [range] = parser.fields();
    let least = parse_bound(parser)?;
    parser.expect(",")?;
    let greatest = parse_bound(parser)?;
    let value = VscaleRangeAttr::new(parser.ir(), least, greatest)?;
    parser.set_attr(range, value)
}

pub fn print_vscale_bounds(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [range] = printer.fields();
    let ir = printer.ir();
    let range = printer
        .attr(range)
        .and_then(|range| ir.dyn_cast::<VscaleRangeAttr>(range))
        .ok_or(Inexpressible)?;
    let bounds = [range.min_range(ir), range.max_range(ir)];
    if bounds.iter().any(|&bound| bound.ty(ir) != Type::I32) {
        return Err(Inexpressible);
    }
    printer.print_separated(bounds, |printer, bound| {
        printer.print_attr_without_type(bound.into())
    });
    Ok(())
}

fn parse_bound(parser: &mut SyntaxParser<'_, '_>) -> Result<IntegerAttr> {
    let start = parser.mark();
    let value = parser.parse_integer()?;
    parser.locate(start, IntegerAttr::new(parser.ir(), Type::I32, value))
}
