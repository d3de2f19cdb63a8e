//! Generates the dialects from their definitions.

fn main() -> Result<(), opdef_codegen::Error> {
    let names = [
        "affine", "arith", "cf", "complex", "dlti", "func", "index", "math", "memref", "scf",
        "tensor", "ub",
    ];
    opdef_codegen::Config::new().compile_all(names.map(|name| format!("definitions/{name}.opdef")))
}
