mod calc {
    opdef_ir::include_dialect!("calc");
}
mod label;

use opdef_opt::{Pass, Tool};

fn main() -> std::process::ExitCode {
    let label = Pass::new("label", "Give each print a label", |ir, _| label::label(ir));
    Tool::new("calc-opt")
        .dialect(calc::DIALECT)
        .pass(label)
        .main()
}
