fn main() -> Result<(), opdef_codegen::Error> {
    opdef_codegen::compile("user.opdef")
}
