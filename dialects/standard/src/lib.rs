//! The dialects of MLIR that most others build on: functions, arithmetic, control flow and data layout.

/// Arithmetic on integers and floats.
pub mod arith {
    opdef_ir::include_dialect!("arith");
}

/// Branches between blocks.
pub mod cf {
    opdef_ir::include_dialect!("cf");
    mod hooks;
}

/// Arithmetic on complex numbers.
pub mod complex {
    opdef_ir::include_dialect!("complex");
    mod hooks;
}

/// Data layout and other facts about the target.
pub mod dlti {
    opdef_ir::include_dialect!("dlti");
    mod hooks;
}

/// Functions and calls.
pub mod func {
    opdef_ir::include_dialect!("func");
}

/// Mathematical functions.
pub mod math {
    opdef_ir::include_dialect!("math");
}

/// Conditionals and loops whose bodies are regions.
pub mod scf {
    opdef_ir::include_dialect!("scf");
    mod hooks;
}
