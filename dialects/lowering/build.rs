//! Generates the conversions from their definitions.

fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::compile("definitions/lowering.opdef")
}
