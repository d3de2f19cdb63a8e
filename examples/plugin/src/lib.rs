//! A plugin: directives that Flang's IR may carry, declared in `enzyme.opdef`.

/// Directives for a tool that differentiates procedures.
pub mod enzyme {
    opdef_ir::include_dialect!("enzyme");
}
