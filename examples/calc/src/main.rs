mod calc {
    opdef_ir::include_dialect!("calc");
}
mod fold;

use opdef_opt::{Pass, Tool};

fn main() -> std::process::ExitCode {
    let fold = Pass::new("fold", "Add the numbers that are known", |ir, _| {
        fold::fold(ir)
    });
    Tool::new("calc-opt")
        .dialect(calc::DIALECT)
        .pass(fold)
        .main()
}
