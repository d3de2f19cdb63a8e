//! Maps with their operands, in the several ways in which the ops write them.

use opdef_ir::{
    AffineMapAttr, AffineNode, ArrayAttr, Attr, AttrKind, FieldId, Inexpressible, Printed, Printer,
    Result, SyntaxParser, SyntaxPrinter, Type, TypeKind, Value,
};

use crate::affine::parts::{Applied, Transfer, parallel_bounds};
use crate::affine_map::Map;
use crate::mixed_list::{MixedList, PARENTHESES};

/// Reads `#map(%i, %j)[%n]`.
pub fn parse_application(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [map_field, operands] = parser.fields();
    let map = parse_applied(parser, operands)?;
    parser.set_attr(map_field, map)
}

pub fn print_application(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let applied = applied_fields(printer)?;
    print_applied(printer, &applied)
}

/// The arguments of a hook that has a map and its operands.
fn applied_fields(printer: &SyntaxPrinter<'_, '_>) -> Result<Applied, Inexpressible> {
    let [map, operands] = printer.fields();
    let map = printer.attr(map).ok_or(Inexpressible)?;
    Ok(Applied::new(map, printer.values(operands)))
}

fn parse_applied(parser: &mut SyntaxParser<'_, '_>, operands: FieldId) -> Result<Attr> {
    let start = parser.mark();
    let attr = parser.parse_attr()?;
    let Some(map) = Map::try_of(parser.context(), attr) else {
        return Err(parser.error_at(start, "expected an affine map or an integer set"));
    };
    let needed = [map.dimensions, map.symbols];
    let dimensions = parse_operands(parser, operands, "(", ")")?;
    let symbols = match parser.at("[") {
        true => parse_operands(parser, operands, "[", "]")?,
        false => 0,
    };
    if [dimensions, symbols] != needed {
        let message = format!(
            "this takes {} dimensions and {} symbols",
            needed[0], needed[1]
        );
        return Err(parser.error_at(start, message));
    }
    Ok(attr)
}

/// Reads indices between brackets, and gives their number.
fn parse_operands(
    parser: &mut SyntaxParser<'_, '_>,
    field: FieldId,
    open: &str,
    close: &str,
) -> Result<usize> {
    let mut count = 0;
    parser.expect(open)?;
    while !parser.eat(close) {
        if count > 0 {
            parser.expect(",")?;
        }
        parser.parse_one(field)?;
        count += 1;
    }
    Ok(count)
}

/// The map, if it has its operands.
fn checked_map<'a>(printer: &Printer<'a>, applied: &Applied) -> Result<Map<'a>, Inexpressible> {
    let map = Map::try_of(printer.context(), applied.map);
    map.filter(|map| map.input_count() == applied.operands.len())
        .ok_or(Inexpressible)
}

fn print_applied(printer: &mut Printer<'_>, applied: &Applied) -> Printed {
    let map = checked_map(printer, applied)?;
    let (dimensions, symbols) = applied.operands.split_at(map.dimensions);
    printer.print_attr(applied.map);
    printer.write("(");
    printer.print_values(dimensions.iter().copied());
    printer.write(")");
    if !symbols.is_empty() {
        printer.write("[");
        printer.print_values(symbols.iter().copied());
        printer.write("]");
    }
    Ok(())
}

/// Reads `[%i + 1, symbol(%n)]`.
pub fn parse_subscripts(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [map, operands] = parser.fields();
    parse_subscripts_into(parser, map, operands)
}

pub fn print_subscripts(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let applied = applied_fields(printer)?;
    print_subscripts_of(printer, &applied)
}

fn parse_subscripts_into(
    parser: &mut SyntaxParser<'_, '_>,
    map_field: FieldId,
    operands: FieldId,
) -> Result<()> {
    let map = parser.parse_inline_map(operands, |parser, result| {
        parser.parse_list("[", "]", result)
    })?;
    parser.set_attr(map_field, map)
}

fn print_subscripts_of(printer: &mut Printer<'_>, applied: &Applied) -> Printed {
    let count = checked_map(printer, applied)?.result_count();
    let map: AffineMapAttr = printer.ir().dyn_cast(applied.map).ok_or(Inexpressible)?;
    printer.print_inline_map(map.into(), &applied.operands, |printer, result| {
        printer.write("[");
        printer.print_separated(0..count, result);
        printer.write("]");
    });
    Ok(())
}

/// Reads `%i`, with its location if that follows.
pub fn parse_counter(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [counter] = parser.fields();
    parser.parse_located_argument(counter)
}

pub fn print_counter(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [counter] = printer.fields();
    printer.print_located_argument(counter, 0)
}

pub fn parse_lower_bound(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    parse_bound(parser, "max")
}

pub fn print_lower_bound(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    print_bound(printer, "max ")
}

pub fn parse_upper_bound(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    parse_bound(parser, "min")
}

pub fn print_upper_bound(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    print_bound(printer, "min ")
}

/// Reads `8`, `%n` or `#map(%i)`. A map with several results comes after `word`.
fn parse_bound(parser: &mut SyntaxParser<'_, '_>, word: &str) -> Result<()> {
    let [map_field, operands] = parser.fields();
    let start = parser.mark();
    let has_word = parser.eat(word);
    let (symbols, result) = if parser.at_operand() {
        parser.parse_one(operands)?;
        (1, AffineNode::Symbol(0))
    } else if parser.at_number() {
        (0, AffineNode::Constant(parser.parse_integer()?))
    } else {
        let map = parse_applied(parser, operands)?;
        if !has_word && Map::of(parser.context(), map).result_count() > 1 {
            let message = format!("a bound with several results needs `{word}` before it");
            return Err(parser.error_at(start, message));
        }
        return parser.set_attr(map_field, map);
    };
    let map = parser.context().make_attr(AttrKind::AffineMap {
        dimensions: 0,
        symbols,
        results: &[result],
    })?;
    parser.set_attr(map_field, map)
}

fn print_bound(printer: &mut SyntaxPrinter<'_, '_>, word: &str) -> Printed {
    let applied = applied_fields(printer)?;
    let map = checked_map(printer, &applied)?;
    match (map.nodes, &applied.operands[..]) {
        (&[AffineNode::Constant(number)], []) => printer.print_integer(number),
        ([AffineNode::Symbol(_)], &[value]) => printer.print_value(value),
        _ => {
            printer.write(if map.result_count() == 1 { "" } else { word });
            print_applied(printer, &applied)?;
        }
    }
    Ok(())
}

/// Reads `(0, max(%i, 2)) to (8, %i + 4) step (1, 2)`, where steps of 1 may be left out.
pub fn parse_grid(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [
        lower,
        lower_groups,
        upper,
        upper_groups,
        steps_field,
        operands,
    ] = parser.fields();
    let count = parse_bounds(parser, "max", [lower, lower_groups, operands])?;
    parser.expect("to")?;
    parse_bounds(parser, "min", [upper, upper_groups, operands])?;
    let mut steps = vec![1; count];
    if parser.eat("step") {
        let start = parser.mark();
        let map = parser.parse_inline_map(operands, |parser, result| {
            parser.parse_list("(", ")", result)
        })?;
        let map = Map::of(parser.context(), map);
        let numbers = map.evaluate(&[]).filter(|_| map.input_count() == 0);
        steps = numbers
            .ok_or_else(|| parser.error_at(start, "each step must be a number"))?
            .into();
    }
    let steps = ArrayAttr::<i64>::new(parser.ir(), steps);
    parser.set_attr(steps_field, steps)
}

/// Reads the bounds on one side, and gives their number.
fn parse_bounds(
    parser: &mut SyntaxParser<'_, '_>,
    word: &str,
    [map_field, groups_field, operands]: [FieldId; 3],
) -> Result<usize> {
    let mut lengths = Vec::new();
    let map = parser.parse_inline_map(operands, |parser, result| {
        parser.parse_list("(", ")", |parser| {
            let mut length = 0;
            let mut counted = |parser: &mut _| {
                length += 1;
                result(parser)
            };
            match parser.eat(word) {
                true => parser.parse_list("(", ")", counted)?,
                false => counted(parser)?,
            }
            lengths.push(parser.context().integer_attr(Type::I32, length)?);
            Ok(())
        })
    })?;
    let ty = parser.context().make_type(TypeKind::Tensor {
        shape: Some(&[lengths.len() as i64]),
        element: Type::I32,
        encoding: None,
    })?;
    let groups = parser.context().dense_elements_attr(ty, &lengths)?;
    parser.set_attr(map_field, map)?;
    parser.set_attr(groups_field, groups)?;
    Ok(lengths.len())
}

pub fn print_grid(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let ir = printer.ir();
    let op = ir.dyn_cast(printer.op()).ok_or(Inexpressible)?;
    let [lower, upper] = parallel_bounds(ir, op);
    print_bounds(printer, "max(", &lower)?;
    printer.write(" to ");
    print_bounds(printer, "min(", &upper)?;
    let steps = op.steps(ir);
    if steps.iter(ir).any(|step| step != 1) {
        printer.write(" step (");
        printer.print_separated(steps.iter(ir), |printer, step| printer.print_integer(step));
        printer.write(")");
    }
    Ok(())
}

fn print_bounds(
    printer: &mut Printer<'_>,
    opening: &str,
    (bounds, lengths): &(Applied, Vec<usize>),
) -> Printed {
    if checked_map(printer, bounds)?.result_count() != lengths.iter().sum() {
        return Err(Inexpressible);
    }
    let map: AffineMapAttr = printer.ir().dyn_cast(bounds.map).ok_or(Inexpressible)?;
    printer.print_inline_map(map.into(), &bounds.operands, |printer, result| {
        let mut start = 0;
        printer.write("(");
        printer.print_separated(lengths, |printer, &length| {
            printer.write(if length == 1 { "" } else { opening });
            printer.print_separated(start..start + length, result);
            printer.write(if length == 1 { "" } else { ")" });
            start += length;
        });
        printer.write(")");
    });
    Ok(())
}

/// Reads `(%n, 8)`.
pub fn parse_basis(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [operands, numbers] = parser.fields();
    MixedList { operands, numbers }
        .parse(parser, PARENTHESES)
        .map(drop)
}

pub fn print_basis(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [operands, numbers] = printer.fields();
    MixedList { operands, numbers }.print(printer, PARENTHESES)
}

/// Reads `disjoint`, or nothing.
pub fn parse_disjoint(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [promise] = parser.fields();
    match parser.eat("disjoint") {
        true => parser.set_attr(promise, Attr::UNIT),
        false => Ok(()),
    }
}

pub fn print_disjoint(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [promise] = printer.fields();
    let stored = printer.attr(promise);
    if stored.is_some_and(|attr| attr.as_bool() != Some(false)) {
        printer.write(" disjoint");
    }
    Ok(())
}

/// Reads `%from[%i], %to[%j], %tag[0], %count, %stride, %run : type, type, type`.
pub fn parse_dma(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [operands, _, source, destination, tag] = parser.fields();
    let mut memref_positions = Vec::new();
    for map in [source, destination, tag] {
        memref_positions.push(parser.count(operands));
        parser.parse_one(operands)?;
        parse_subscripts_into(parser, map, operands)?;
        parser.expect(",")?;
    }
    parser.parse_field(operands)?;

    let mut types = vec![Type::INDEX; parser.count(operands)];
    for (separator, position) in [":", ",", ","].into_iter().zip(memref_positions) {
        parser.expect(separator)?;
        types[position] = parser.parse_type()?;
    }
    for ty in types {
        parser.push_type(operands, ty);
    }
    Ok(())
}

pub fn print_dma(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let ir = printer.ir();
    let op = ir.dyn_cast(printer.op()).ok_or(Inexpressible)?;
    let transfer = Transfer::of(ir, op).ok_or(Inexpressible)?;
    for (memref, indices) in &transfer.accesses {
        printer.print_value(*memref);
        print_subscripts_of(printer, indices)?;
        printer.write(", ");
    }
    printer.print_values(transfer.counts);
    printer.write(" : ");
    let memrefs: [Value; 3] = transfer.accesses.map(|(memref, _)| memref);
    printer.print_types(ir.types_of(&memrefs));
    Ok(())
}
