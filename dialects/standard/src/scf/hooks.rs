//! The bounds and steps of a `scf.forall`, each of which is a number or an operand.

mod branches;
mod conditionals;
mod loops;
mod meanings;
mod parallel;
mod results;
mod to_cf;

use opdef_ir::{FieldId, Printed, Result, SyntaxParser, SyntaxPrinter};

pub(super) use self::branches::*;
pub(super) use self::conditionals::*;
pub(super) use self::loops::*;
pub(super) use self::meanings::*;
pub(super) use self::parallel::*;
pub(super) use self::results::*;
pub(super) use self::to_cf::*;
use crate::mixed_list::{MixedList, PARENTHESES};

/// Reads `= (0, %a) to (%b, 8) step (1, 2)`, or `in (%b, 8)` for a grid that starts at 0 and steps
/// by 1.
pub(super) fn parse_grid(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [lower, upper, step] = grid_lists(parser.fields());
    if parser.eat("in") {
        let rank = upper.parse(parser, PARENTHESES)?;
        lower.store(parser, &vec![0; rank])?;
        return step.store(parser, &vec![1; rank]);
    }
    for (word, sizes) in [("=", lower), ("to", upper), ("step", step)] {
        parser.expect(word)?;
        sizes.parse(parser, PARENTHESES)?;
    }
    Ok(())
}

pub(super) fn print_grid(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let [lower, upper, step] = grid_lists(printer.fields());
    if lower.load(printer)?.iter().all(|&size| size == 0)
        && step.load(printer)?.iter().all(|&size| size == 1)
    {
        printer.write("in ");
        return upper.print(printer, PARENTHESES);
    }
    for (word, sizes) in [("= ", lower), (" to ", upper), (" step ", step)] {
        printer.write(word);
        sizes.print(printer, PARENTHESES)?;
    }
    Ok(())
}

/// The lower bounds, upper bounds and steps, from their operands followed by their arrays.
fn grid_lists(fields: [FieldId; 6]) -> [MixedList; 3] {
    std::array::from_fn(|index| MixedList {
        operands: fields[index],
        numbers: fields[index + 3],
    })
}
