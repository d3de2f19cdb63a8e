//! Generates the dialects from their definitions.

fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::compile("definitions/fir.opdef")?;
    opdef_codegen::compile("definitions/hlfir.opdef")?;
    opdef_codegen::compile("definitions/fircg.opdef")
}
