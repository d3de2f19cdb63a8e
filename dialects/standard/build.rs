fn main() -> Result<(), opdef_codegen::Error> {
    ["arith", "cf", "complex", "dlti", "func", "math", "scf"]
        .into_iter()
        .try_for_each(|dialect| opdef_codegen::compile(format!("definitions/{dialect}.opdef")))
}
