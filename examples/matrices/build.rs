//! Generates the dialect from its definitions.

fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::compile("matrix.opdef")
}
