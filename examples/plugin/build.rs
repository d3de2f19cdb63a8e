//! Compiles the definitions.

fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::compile("enzyme.opdef")
}
