//! The rewrite rules, against the meanings of their ops.

#[test]
fn rules_are_right() -> opdef_ir::Result<()> {
    opdef_rewrite::test_rules_briefly(opdef_fir::fir::DIALECT).map(drop)
}
