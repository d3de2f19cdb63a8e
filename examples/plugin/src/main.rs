//! Attaches and reads the plugin's directives, in FIR on standard input.
//!
//! ```text
//! plugin attach PROCEDURE REVERSE    prints the module, with REVERSE as the reverse rule of PROCEDURE
//! plugin list                        prints each rule in the module
//! ```

use std::error::Error;

use opdef_fir::directives::get_or_declare_procedure;
use opdef_ir::{Context, Ir, PrintOptions};
use opdef_standard::func;
use plugin::enzyme::{self, CustomRuleEntry};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match &arguments[..] {
        [command, procedure, reverse] if command == "attach" => {
            attach(&mut read()?, procedure, reverse)?
        }
        [command] if command == "list" => list(&read()?),
        _ => return Err("usage: plugin attach PROCEDURE REVERSE, or plugin list".into()),
    }
    Ok(())
}

fn read() -> Result<Ir, Box<dyn Error>> {
    let context = Context::builder()
        .dialect(enzyme::DIALECT)
        .dialects(opdef_fir::FLANG_DIALECTS)
        .build()?;
    Ok(Ir::parse(
        &context,
        &std::io::read_to_string(std::io::stdin())?,
    )?)
}

fn attach(ir: &mut Ir, procedure: &str, reverse: &str) -> Result<(), Box<dyn Error>> {
    let found = ir.lookup_symbol_in(ir.root(), ir.context().name(procedure));
    let procedure: func::FuncOp = found
        .and_then(|op| ir.dyn_cast(op))
        .ok_or("there is no such procedure")?;

    let reverse = get_or_declare_procedure(ir, procedure, reverse, procedure.function_type(ir))?;
    let rule = CustomRuleEntry::builder(reverse).width(4).build(ir)?;
    for warning in rule.attach(ir, procedure)? {
        eprintln!("{warning}");
    }
    println!("{}", ir.print(ir.root(), PrintOptions::default())?);
    Ok(())
}

fn list(ir: &Ir) {
    let text = |name| ir.context().text(name);
    for procedure in ir.walk_as::<func::FuncOp>(ir.root()) {
        for rule in CustomRuleEntry::all(ir, procedure) {
            println!(
                "{}: reverse {}, width {}",
                text(procedure.sym_name(ir)),
                text(rule.reverse(ir)),
                rule.width(ir)
            );
        }
    }
}
