//! `memref.dma_start`, whose one list of operands is divided by the ranks of the memrefs in it.

use std::ops::Range;

use opdef_ir::{
    Error, Inexpressible, Ir, Printed, Result, SyntaxParser, SyntaxPrinter, Type, Value,
};

use super::layout::Buffer;
use crate::memref::DmaStartOp;

/// The positions of a memref and its indices, for the source, the destination and the tag. The
/// number of elements is just before the tag, and the stride after it.
fn accesses(ir: &Ir, operands: &[Value]) -> Option<[Range<usize>; 3]> {
    let are_indices = |values: &[Value]| values.iter().all(|&it| ir.type_of(it) == Type::INDEX);
    let access = |start: usize| {
        let end = start + 1 + Buffer::of(ir, *operands.get(start)?)?.shape.len();
        are_indices(operands.get(start + 1..end)?).then_some(start..end)
    };
    let source = access(0)?;
    let destination = access(source.end)?;
    let tag = access(destination.end + 1)?;
    let stride = &operands[tag.end..];
    let is_valid = matches!(stride.len(), 0 | 2)
        && are_indices(stride)
        && are_indices(&operands[destination.end..tag.start]);
    is_valid.then_some([source, destination, tag])
}

pub fn check_dma_operands(ir: &Ir, dma: DmaStartOp) -> Result<()> {
    match accesses(ir, &dma.operands(ir)) {
        Some(_) => Ok(()),
        None => Err(Error::new(
            "takes a source, a destination, a number of elements, a tag, and then two indices for \
             a stride or none; each memref needs a rank, and an index for each dimension",
        )),
    }
}

/// Reads `%from[%i], %to[%j], %count, %tag[%k], %stride, %run {...} : type, type, type`.
pub fn parse_dma(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [operands, _] = parser.fields();
    let mut memref_positions = Vec::new();
    for is_access in [true, true, false, true] {
        if parser.count(operands) > 0 {
            parser.expect(",")?;
        }
        let position = parser.count(operands);
        parser.parse_one(operands)?;
        if is_access {
            memref_positions.push(position);
            parser.expect("[")?;
            while !parser.eat("]") {
                if parser.count(operands) > position + 1 {
                    parser.expect(",")?;
                }
                parser.parse_one(operands)?;
            }
        }
    }
    while parser.eat(",") {
        parser.parse_one(operands)?;
    }
    parser.parse_attrs(None)?;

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
    let [operands, _] = printer.fields();
    let values = printer.values(operands);
    let accesses = accesses(ir, &values).ok_or(Inexpressible)?;
    let mut position = 0;
    while position < values.len() {
        if position > 0 {
            printer.write(", ");
        }
        printer.print_value(values[position]);
        let access = accesses.iter().find(|access| access.start == position);
        position += 1;
        if let Some(access) = access {
            printer.write("[");
            printer.print_separated(&values[position..access.end], |printer, &index| {
                printer.print_value(index);
            });
            printer.write("]");
            position = access.end;
        }
    }
    printer.print_attrs(None);
    printer.write(" : ");
    printer.print_separated(accesses, |printer, access| {
        printer.print_type(ir.type_of(values[access.start]));
    });
    Ok(())
}
