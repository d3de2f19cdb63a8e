//! Generates the `task` dialect.

fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::compile("task.opdef")
}
