//! Generates the dialects from their definitions.

fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::Config::new()
        .compile_all(["fir", "hlfir", "fircg"].map(|name| format!("definitions/{name}.opdef")))
}
