//! The bounds and steps of a `scf.forall`, each of which is a number or an operand.

use opdef_ir::{
    DYNAMIC, DenseArrayAttr, FieldId, Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter,
    Type,
};

/// Reads `= (0, %a) to (%b, 8) step (1, 2)`, or `in (%b, 8)` for a grid that starts at 0 and steps by 1.
pub(super) fn parse_grid(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [lower, upper, step] = Sizes::of_grid(parser.fields());
    if parser.eat("in") {
        let rank = upper.parse(parser)?;
        lower.store(parser, &vec![0; rank])?;
        return step.store(parser, &vec![1; rank]);
    }
    for (word, sizes) in [("=", lower), ("to", upper), ("step", step)] {
        parser.expect(word)?;
        sizes.parse(parser)?;
    }
    Ok(())
}

pub(super) fn print_grid(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [lower, upper, step] = Sizes::of_grid(printer.fields());
    if lower.load(printer)?.iter().all(|&size| size == 0)
        && step.load(printer)?.iter().all(|&size| size == 1)
    {
        return upper.print(printer, "in");
    }
    lower.print(printer, "=")?;
    upper.print(printer, " to")?;
    step.print(printer, " step")
}

/// An array of numbers, and the operands that stand for its dynamic entries.
#[derive(Clone, Copy)]
struct Sizes {
    operands: FieldId,
    numbers: FieldId,
}

impl Sizes {
    /// The lower bounds, upper bounds and steps, from their operands followed by their arrays.
    fn of_grid(fields: [FieldId; 6]) -> [Self; 3] {
        std::array::from_fn(|index| Self {
            operands: fields[index],
            numbers: fields[index + 3],
        })
    }

    /// Reads `(%a, 8)`, and gives its length.
    fn parse(self, parser: &mut SyntaxParser<'_, '_>) -> Result<usize> {
        let mut numbers = Vec::new();
        parser.expect("(")?;
        while !parser.eat(")") {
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

    fn print(self, printer: &mut SyntaxPrinter<'_, '_>, word: &str) -> Printed {
        let mut operands = printer.values(self.operands).into_iter();
        write!(printer, "{word} (");
        for (index, number) in self.load(printer)?.into_iter().enumerate() {
            if index > 0 {
                printer.write(", ");
            }
            match number {
                DYNAMIC => printer.print_value(operands.next().ok_or(Inexpressible)?),
                _ => printer.print_integer(number),
            }
        }
        printer.write(")");
        Ok(())
    }

    fn store(self, parser: &mut SyntaxParser<'_, '_>, numbers: &[i64]) -> Result<()> {
        let array = DenseArrayAttr::new(parser.ir(), numbers.iter().copied());
        parser.set_attr(self.numbers, array)
    }

    fn load(self, printer: &SyntaxPrinter<'_, '_>) -> Result<Vec<i64>, Inexpressible> {
        let ir = printer.ir();
        let attr = printer.attr(self.numbers).ok_or(Inexpressible)?;
        let array: DenseArrayAttr<i64> = ir.dyn_cast(attr).ok_or(Inexpressible)?;
        Ok(array.iter(ir).collect())
    }
}
