//! The head of an `llvm.func`.

use opdef_ir::{Attr, Inexpressible, List, Printed, Result, Signature, SyntaxParser, SyntaxPrinter, Type};

pub(super) fn is_void(ir: &opdef_ir::Ir, ty: Type) -> bool {
    matches!(ir.context().type_kind(ty), opdef_ir::TypeKind::Dialect { def, .. } if ir.context().type_def_name(def) == "llvm.void")
}

fn make_type(ir: &opdef_ir::Ir, name: &str, params: &[Option<Attr>]) -> Result<Type> {
    ir.dialect_type(ir.context().type_def(name).expect("the dialect is registered"), params)
}

/// `(%a: i32 {llvm.noundef}, ...) -> f32`, where no result stands for `void`.
pub fn parse_function_signature(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [function_type, argument_attrs, result_attrs, body] = parser.fields();
    let start = parser.mark();
    let signature = parser.read_signature(body, true)?;
    let ir = parser.ir();
    let result = match *signature.results {
        [] => make_type(ir, "llvm.void", &[])?,
        [result] => result,
        _ => return Err(parser.error_at(start, "a function has at most one result")),
    };
    let ty = make_type(
        ir,
        "llvm.func",
        &[
            Some(result.into()),
            Some(ir.context().array_attr(&Vec::from_iter(signature.inputs.iter().map(|&ty| Attr::from(ty))))),
            signature.variadic.then_some(Attr::UNIT),
        ],
    );
    let ty = parser.locate(start, ty)?;
    parser.set_attr(function_type, ty)?;
    for (field, attrs) in [(argument_attrs, signature.argument_attrs), (result_attrs, signature.result_attrs)] {
        attrs.map_or(Ok(()), |attrs| parser.set_attr(field, attrs))?;
    }
    Ok(())
}

pub fn print_function_signature(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [function_type, argument_attrs, result_attrs, body] = printer.fields();
    let ir = printer.ir();
    let ty = printer.attr(function_type).and_then(Attr::as_type).ok_or(Inexpressible)?;
    let &[Some(result), Some(parameters), variadic] = ir.type_params(ty) else { return Err(Inexpressible) };
    let opdef_ir::AttrKind::Array(parameters) = ir.context().attr_kind(parameters) else { return Err(Inexpressible) };
    let signature = Signature {
        inputs: parameters.iter().filter_map(|it| it.as_type()).collect(),
        results: List::from_iter(result.as_type().filter(|&result| !is_void(ir, result))),
        variadic: variadic.is_some(),
        argument_attrs: printer.attr(argument_attrs),
        result_attrs: printer.attr(result_attrs),
    };
    printer.print_signature(body, &signature)
}

/// `1, 16`
pub fn parse_vscale_bounds(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [range] = parser.fields();
    let least = parser.parse_attr_of_type(Type::I32)?;
    parser.expect(",")?;
    let greatest = parser.parse_attr_of_type(Type::I32)?;
    let value = parser.ir().dialect_attr(
        parser.context().attr_def("llvm.vscale_range").expect("the dialect is registered"),
        &[Some(least), Some(greatest)],
    )?;
    parser.set_attr(range, value)
}

pub fn print_vscale_bounds(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [range] = printer.fields();
    let ir = printer.ir();
    let range = printer.attr(range).ok_or(Inexpressible)?;
    let bounds = [ir.attr_param(range, 0).ok_or(Inexpressible)?, ir.attr_param(range, 1).ok_or(Inexpressible)?];
    if bounds.iter().any(|&bound| ir.context().attr_type(bound) != Some(Type::I32)) {
        return Err(Inexpressible);
    }
    printer.print_separated(bounds, |printer, bound| printer.print_attr_without_type(bound));
    Ok(())
}
