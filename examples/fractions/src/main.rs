//! Reads fractions in IR from standard input, runs it, and prints it with the steps of the run.

mod explain;
mod interpret;
mod rational;

use std::error::Error;
use std::io;
use std::process::ExitCode;

use opdef_ir::{Context, Ir};

/// Exact arithmetic on fractions.
#[opdef_macros::dialect(uses(opdef_standard::arith))]
mod frac {
    use opdef_ir::{Ir, Result};

    #[value]
    pub use crate::rational::Rational;

    /// An op that can be run.
    #[interface(op)]
    pub trait Interpret {
        /// The op's result, given those of the ops that it uses.
        fn interpret(&self, ir: &Ir, operands: &[Rational]) -> Result<Rational>;
    }

    definitions! {
        implement Interpret for arith.constant;
    }

    #[variants(op)]
    enum FracOp {}

    #[ty]
    struct NumberType;

    /// A fraction that is written out.
    #[op]
    #[implements(Interpret)]
    #[name(result = hook constant_name(value))]
    #[syntax(value attrs)]
    struct ConstantOp {
        value: Rational,
        #[result(!frac.number)]
        result: Value,
    }

    /// An integer as a fraction.
    #[op]
    #[implements(Interpret)]
    #[syntax(input attrs)]
    struct WholeOp {
        #[operand(i64)]
        input: Value,
        #[result(!frac.number)]
        result: Value,
    }

    #[mixin]
    #[implements(Interpret)]
    #[syntax(lhs "," rhs attrs)]
    struct Binary {
        #[operand(!frac.number)]
        lhs: Value,
        #[operand(!frac.number)]
        rhs: Value,
        #[result(!frac.number)]
        result: Value,
    }

    /// The sum.
    #[op]
    #[with(Binary)]
    struct AddOp;

    /// The quotient.
    #[op]
    #[with(Binary)]
    struct DivOp;

    mod hooks {
        pub fn constant_name(ir: &opdef_ir::Ir, value: super::RationalAttr) -> String {
            let (numerator, denominator) = value.value(ir).parts();
            format!("c{numerator}_over_{denominator}")
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let context = Context::builder().dialect(frac::DIALECT).build()?;
    let ir = &Ir::parse(&context, io::read_to_string(io::stdin())?)?;
    ir.verify(ir.root())?;
    let results = interpret::run(ir, ir.body())?;
    print!("{ir}");
    for op in ir.ops(ir.body()) {
        if let Some(equation) = explain::equation(ir, op, &results) {
            println!("// {equation}");
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}
