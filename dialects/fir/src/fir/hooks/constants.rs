//! Real constants, string literals and ranges of indices.

use opdef_ir::{
    Attr, AttrKind, FieldId, FloatKind, Inexpressible, Printed, Result, SyntaxParser,
    SyntaxPrinter, Type, TypeKind,
};

use crate::fir::CharType;

/// `i x3FC00000`. A decimal number such as `1.5` is read too.
pub fn parse_real_value(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [kind, value] = parser.fields();
    let format = format_of_kind(earlier_integer(parser, kind));
    let bits = if parser.eat("i") {
        parse_hexadecimal_bits(parser, format)?
    } else {
        parser.parse_float(format)?
    };
    let ty = parser.context().make_type(TypeKind::Float(format))?;
    let attr = parser.context().make_attr(AttrKind::Float { ty, bits })?;
    parser.set_attr(value, attr)
}

pub fn print_real_value(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [_, value] = printer.fields();
    let Some(AttrKind::Float { bits, .. }) = printer
        .attr(value)
        .map(|attr| printer.context().attr_kind(attr))
    else {
        return Err(Inexpressible);
    };
    write!(printer, "i x{bits:X}");
    Ok(())
}

/// `!fir.char<1,3>`, whose length is replaced by the size that was read before it.
pub fn parse_literal_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [size, result] = parser.fields();
    let mut ty = parser.parse_type()?;
    if let Some(written) = parser.ir().dyn_cast::<CharType>(ty) {
        let kind = written.kind(parser.ir());
        let length = earlier_integer(parser, size);
        ty = CharType::builder(kind)
            .length(length)
            .build(parser.ir())?
            .into();
    }
    parser.push_type(result, ty);
    Ok(())
}

pub fn print_literal_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [size, result] = printer.fields();
    let ir = printer.ir();
    let ty = printer.types(result)[0];
    let length = ir.dyn_cast::<CharType>(ty).map(|ty| ty.length(ir));
    let size = printer
        .attr(size)
        .and_then(|size| ir.context().integer_value(size));
    if length != size {
        return Err(Inexpressible);
    }
    printer.print_field_types(result)
}

/// `from (0, 1) to (2, 3)`, which is stored dimension by dimension: `[0, 2, 1, 3]`.
pub fn parse_index_range(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [coor] = parser.fields();
    let start = parser.mark();
    let first = parse_indices(parser, "from")?;
    let last = parse_indices(parser, "to")?;
    if first.len() != last.len() {
        return Err(parser.error_at(
            start,
            "both ends of a range need the same number of indices",
        ));
    }
    let bounds: Vec<Attr> = first
        .into_iter()
        .zip(last)
        .flat_map(<[Attr; 2]>::from)
        .collect();
    let shape = [bounds.len() as i64];
    let ty = parser.context().make_type(TypeKind::Tensor {
        shape: Some(&shape),
        element: Type::INDEX,
        encoding: None,
    })?;
    let attr = parser.context().dense_elements_attr(ty, &bounds)?;
    parser.set_attr(coor, attr)
}

pub fn print_index_range(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [coor] = printer.fields();
    let context = printer.context();
    let coor = printer.attr(coor).ok_or(Inexpressible)?;
    let count = match context.attr_type(coor).map(|ty| context.type_kind(ty)) {
        Some(TypeKind::Tensor {
            shape: Some(&[count]),
            element: Type::INDEX,
            encoding: None,
        }) if count % 2 == 0 => count,
        _ => return Err(Inexpressible),
    };
    let bounds = (0..count as usize)
        .map(|position| context.integer_value(context.element_at(coor, position)?));
    let bounds: Vec<i64> = bounds.collect::<Option<_>>().ok_or(Inexpressible)?;
    for (end, opening) in ["from (", " to ("].into_iter().enumerate() {
        printer.write(opening);
        printer.print_separated(bounds.chunks(2), |printer, pair| {
            printer.print_integer(pair[end])
        });
        printer.write(")");
    }
    Ok(())
}

/// `x3FC00000`
fn parse_hexadecimal_bits(parser: &mut SyntaxParser<'_, '_>, format: FloatKind) -> Result<u128> {
    let start = parser.mark();
    if let Some(digits) = parser.parse_identifier()?.strip_prefix('x')
        && let Ok(bits) = u128::from_str_radix(digits, 16)
        && u128::BITS - bits.leading_zeros() <= format.width()
    {
        return Ok(bits);
    }
    let name = format.name();
    Err(parser.error_at(
        start,
        format_args!("expected `x` and the hexadecimal bits of an `{name}`"),
    ))
}

fn parse_indices(parser: &mut SyntaxParser<'_, '_>, keyword: &str) -> Result<Vec<Attr>> {
    let mut indices = Vec::new();
    parser.expect(keyword)?;
    parser.parse_list("(", ")", |parser| {
        parser
            .parse_attr_of_type(Type::INDEX)
            .map(|index| indices.push(index))
    })?;
    Ok(indices)
}

/// The format of a REAL kind. Kinds that Flang does not know are single precision.
fn format_of_kind(kind: i64) -> FloatKind {
    match kind {
        2 => FloatKind::F16,
        3 => FloatKind::BF16,
        8 => FloatKind::F64,
        10 => FloatKind::F80,
        16 => FloatKind::F128,
        _ => FloatKind::F32,
    }
}

/// An integer field that stands earlier in the syntax.
fn earlier_integer(parser: &SyntaxParser<'_, '_>, field: FieldId) -> i64 {
    parser
        .attr(field)
        .and_then(|attr| parser.context().integer_value(attr))
        .unwrap_or_default()
}
