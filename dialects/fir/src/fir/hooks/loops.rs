//! The result types of `fir.iterate_while`.

use opdef_ir::{Attr, List, Printed, Result, SyntaxParser, SyntaxPrinter, Type};

/// What precedes the carried values when the loop gives its final index.
const INDEX_AND_FLAG: [Type; 2] = [Type::INDEX, Type::I1];

/// ` -> (index, i1, f32)` with the final index, and ` -> (f32)` without: only the count tells the
/// two apart.
pub fn parse_while_results(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [inits, final_value] = parser.fields();
    let start = parser.mark();
    let mut types = List::new();
    if parser.eat("->") {
        parser.parse_result_types(&mut types)?;
    }
    let (leading, carried) = types.split_at(types.len().saturating_sub(parser.count(inits)));
    if leading == INDEX_AND_FLAG {
        parser.set_attr(final_value, Attr::UNIT)?;
    } else if !leading.is_empty() {
        return Err(parser.error_at(
            start,
            "only `index, i1` may precede the types of the carried values",
        ));
    }
    for &ty in carried.iter() {
        parser.push_type(inits, ty);
    }
    Ok(())
}

pub fn print_while_results(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [inits, final_value] = printer.fields();
    let leading: &[Type] = if printer.attr(final_value).is_some() {
        &INDEX_AND_FLAG
    } else {
        &[]
    };
    let carried = printer.types(inits);
    if !(leading.is_empty() && carried.is_empty()) {
        printer.write(" -> (");
        printer.print_separated(leading.iter().chain(carried.iter()), |printer, &ty| {
            printer.print_type(ty)
        });
        printer.write(")");
    }
    Ok(())
}
