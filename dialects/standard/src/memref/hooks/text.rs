//! The contents of a global, and the permutation of a transposition.

use opdef_ir::{
    Attr, AttrKind, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter, TypeKind,
};

/// Reads `memref<2xi8>`, and then `= uninitialized`, `= dense<[1, 2]>` or nothing.
pub fn parse_contents(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [type_field, value_field] = parser.fields();
    let start = parser.mark();
    let ty = parser.parse_type()?;
    parser.set_attr(type_field, ty)?;
    if !parser.eat("=") {
        return Ok(());
    }
    if parser.eat("uninitialized") {
        return parser.set_attr(value_field, Attr::UNIT);
    }
    let context = parser.context();
    let TypeKind::MemRef { shape, element, .. } = context.type_kind(ty) else {
        return Err(parser.error_at(start, "the type of a global must be a memref"));
    };
    let tensor = context.make_type(TypeKind::Tensor {
        shape,
        element,
        encoding: None,
    });
    let tensor = parser.locate(start, tensor)?;
    let value = parser.parse_attr_of_type(tensor)?;
    parser.set_attr(value_field, value)
}

pub fn print_contents(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [type_field, value_field] = printer.fields();
    printer.print_field(type_field)?;
    let Some(value) = printer.attr(value_field) else {
        return Ok(());
    };
    let context = printer.context();
    if matches!(context.attr_kind(value), AttrKind::Unit) {
        printer.write(" = uninitialized");
        return Ok(());
    }
    // The text implies a plain tensor.
    let ty = context.attr_type(value).ok_or(Inexpressible)?;
    let TypeKind::Tensor { encoding: None, .. } = context.type_kind(ty) else {
        return Err(Inexpressible);
    };
    printer.write(" = ");
    printer.print_attr_without_type(value);
    Ok(())
}

/// Reads `(i, j) -> (j, i)`.
pub fn parse_bare_map(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [map] = parser.fields();
    let value = parser.parse_affine_map()?;
    parser.set_attr(map, value)
}

pub fn print_bare_map(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [map] = printer.fields();
    let value = printer.attr(map).ok_or(Inexpressible)?;
    let value = printer.ir().dyn_cast(value).ok_or(Inexpressible)?;
    printer.print_affine_map(value);
    Ok(())
}
