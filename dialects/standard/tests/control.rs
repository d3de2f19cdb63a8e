//! The rules of cf, func, memref and scf. Few can be run alone, so `tests/canonicalize` shows what
//! they do.

use opdef_rewrite::test_rules_briefly;
use opdef_standard::{cf, func, memref, scf};

#[test]
fn no_rule_is_refuted() -> opdef_ir::Result<()> {
    let dialects = [cf::DIALECT, func::DIALECT, memref::DIALECT, scf::DIALECT];
    dialects
        .into_iter()
        .try_for_each(|dialect| test_rules_briefly(dialect).map(drop))
}
