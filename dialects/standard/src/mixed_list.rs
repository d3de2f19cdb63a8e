//! A list of indices, each of which is a number or an operand: its text, and what it holds.

use opdef_ir::{
    DYNAMIC, DenseArrayAttr, FieldId, Inexpressible, Ir, List, Machine, Printed, Result,
    SyntaxParser, SyntaxPrinter, Type, Value,
};

/// What opens and closes a list.
type Brackets = [&'static str; 2];

pub(crate) const PARENTHESES: Brackets = ["(", ")"];
const SQUARE_BRACKETS: Brackets = ["[", "]"];

/// An array of numbers, and the operands that stand for its dynamic entries.
#[derive(Clone, Copy)]
pub(crate) struct MixedList {
    pub(crate) operands: FieldId,
    pub(crate) numbers: FieldId,
}

impl MixedList {
    /// Reads `(%a, 8)`, and gives its length.
    pub(crate) fn parse(
        self,
        parser: &mut SyntaxParser<'_, '_>,
        [open, close]: Brackets,
    ) -> Result<usize> {
        let mut numbers = Vec::new();
        parser.expect(open)?;
        while !parser.eat(close) {
            if !numbers.is_empty() {
                parser.expect(",")?;
            }
            if parser.at_operand() {
                parser.parse_one(self.operands)?;
                parser.push_type(self.operands, Type::INDEX);
                numbers.push(DYNAMIC);
            } else {
                numbers.push(parser.parse_integer()?);
            }
        }
        self.store(parser, &numbers)?;
        Ok(numbers.len())
    }

    pub(crate) fn print(
        self,
        printer: &mut SyntaxPrinter<'_, '_>,
        [open, close]: Brackets,
    ) -> Printed {
        let mut operands = printer.values(self.operands).into_iter();
        printer.write(open);
        for (index, number) in self.load(printer)?.into_iter().enumerate() {
            if index > 0 {
                printer.write(", ");
            }
            match number {
                DYNAMIC => printer.print_value(operands.next().ok_or(Inexpressible)?),
                _ => printer.print_integer(number),
            }
        }
        printer.write(close);
        Ok(())
    }

    pub(crate) fn store(self, parser: &mut SyntaxParser<'_, '_>, numbers: &[i64]) -> Result<()> {
        let array = DenseArrayAttr::new(parser.ir(), numbers.iter().copied());
        parser.set_attr(self.numbers, array)
    }

    pub(crate) fn load(self, printer: &SyntaxPrinter<'_, '_>) -> Result<Vec<i64>, Inexpressible> {
        let ir = printer.ir();
        let attr = printer.attr(self.numbers).ok_or(Inexpressible)?;
        let array: DenseArrayAttr<i64> = ir.dyn_cast(attr).ok_or(Inexpressible)?;
        Ok(array.iter(ir).collect())
    }
}

/// `numbers`, with what the next of `operands` holds for each dynamic one. `None` if that is
/// poison.
pub(crate) fn numbers_at_run_time(
    ir: &Ir,
    machine: &dyn Machine,
    numbers: DenseArrayAttr<i64>,
    operands: &[Value],
) -> Option<List<i64>> {
    fill_dynamic(machine, numbers.iter(ir), operands)
}

/// The same as [`numbers_at_run_time`], for numbers such as those of a shape.
pub(crate) fn fill_dynamic(
    machine: &dyn Machine,
    numbers: impl IntoIterator<Item = i64>,
    operands: &[Value],
) -> Option<List<i64>> {
    let mut operands = operands.iter();
    let filled = numbers.into_iter().map(|number| match number {
        DYNAMIC => machine.get(*operands.next()?).to_index(),
        _ => Some(number),
    });
    filled.collect()
}

/// The [`Slice`](crate::grid::Slice) of an op with the usual six fields. `None` if one is poison.
macro_rules! slice_at_run_time {
    ($ir:ident, $machine:ident, $op:ident) => {{
        use $crate::mixed_list::numbers_at_run_time as read;
        let offsets = read($ir, $machine, $op.static_offsets($ir), &$op.offsets($ir));
        let sizes = read($ir, $machine, $op.static_sizes($ir), &$op.sizes($ir));
        let steps = read($ir, $machine, $op.static_strides($ir), &$op.strides($ir));
        let lists = offsets.zip(sizes).zip(steps);
        lists.map(|((offsets, sizes), steps)| $crate::grid::Slice {
            offsets,
            sizes,
            steps,
        })
    }};
}
pub(crate) use slice_at_run_time;

/// Reads `[%a, 8]`.
pub(crate) fn parse_mixed_list(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [operands, numbers] = parser.fields();
    MixedList { operands, numbers }.parse(parser, SQUARE_BRACKETS)?;
    Ok(())
}

pub(crate) fn print_mixed_list(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [operands, numbers] = printer.fields();
    MixedList { operands, numbers }.print(printer, SQUARE_BRACKETS)
}
