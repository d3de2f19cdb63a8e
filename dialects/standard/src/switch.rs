//! The cases of a switch, whose values are stored as one dense vector. `cf.switch` and
//! `llvm.switch` both have them.
//!
//! The hook's fields are the selector, the values, the destinations, their operands and the lengths
//! of those.

use opdef_ir::{
    Attr, Datum, ElementsAttr, Error, Flow, Inexpressible, Ir, Machine, Op, Printed, Printer,
    Result, SyntaxParser, SyntaxPrinter, Type, TypeKind,
};

/// Reads `1: ^bb1, 2: ^bb2(%a : i32)`.
pub fn parse_cases(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [selector, stored, destinations, _, _] = parser.fields();
    let start = parser.mark();
    let element = parser.types(selector)[0];
    let mut values = Vec::new();
    while values.is_empty() || parser.eat(",") {
        values.push(parse_number(parser, element)?);
        parser.expect(":")?;
        parser.parse_branch(destinations)?;
    }
    let context = parser.context();
    let ty = context.make_type(vector(&[values.len() as i64], element));
    let values = parser.locate(
        start,
        ty.and_then(|ty| context.dense_elements_attr(ty, &values)),
    )?;
    parser.set_attr(stored, values)
}

/// Prints each case on a line of its own.
pub fn print_cases(
    printer: &mut SyntaxPrinter<'_, '_>,
    print_value: fn(&mut Printer<'_>, Attr),
) -> Printed {
    let [selector, stored, destinations, _, _] = printer.fields();
    let Some(values) = printer.attr(stored) else {
        return Ok(());
    };
    let context = printer.context();
    let element = printer.types(selector)[0];
    let count = context.element_count(values).ok_or(Inexpressible)?;
    if context.attr_type(values).map(|ty| context.type_kind(ty))
        != Some(vector(&[count as i64], element))
    {
        return Err(Inexpressible);
    }
    for index in 0..count {
        printer.write(if index > 0 { "," } else { "" });
        printer.newline();
        printer.write("  ");
        print_value(
            printer,
            context.element_at(values, index).ok_or(Inexpressible)?,
        );
        printer.write(": ");
        printer.print_branch(destinations, index)?;
    }
    Ok(())
}

/// Reads an integer of the type `ty`, which is not spelt.
pub fn parse_number(parser: &mut SyntaxParser<'_, '_>, ty: Type) -> Result<Attr> {
    if parser.at_number() {
        parser.parse_attr_of_type(ty)
    } else {
        Err(parser.expected("an integer"))
    }
}

fn vector(shape: &[i64; 1], element: Type) -> TypeKind<'_> {
    TypeKind::Vector {
        shape,
        scalable: &[false],
        element,
    }
}

/// Runs a switch whose first operand is the selector, and whose first successor is the default.
pub fn run(
    ir: &Ir,
    machine: &mut dyn Machine,
    switch: Op,
    cases: Option<ElementsAttr>,
) -> Result<Flow> {
    let selector = ir.operand(switch, 0);
    let Datum::Integer { signed, width } = machine.get(selector) else {
        return Err(machine.undefined("the value to switch on is poison"));
    };
    let context = ir.context();
    let count = ir.successors(switch).len() - 1;
    machine.charge(count)?;
    for position in 0..count {
        let case = cases.and_then(|cases| context.element_at(cases.into(), position));
        let Some(number) = case.and_then(|case| context.exact_integer(case)) else {
            return Err(Error::new("cannot be run, since its cases are not dense"));
        };
        if number.wrap_signed(width) == signed {
            return Ok(machine.branch(ir, switch, position + 1));
        }
    }
    Ok(machine.branch(ir, switch, 0))
}
