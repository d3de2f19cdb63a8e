pub mod base {
    opdef_ir::include_dialect!("base");
}
