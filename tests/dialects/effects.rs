//! `tests/effects`: ops whose line ends in a comment with the memory effects that they must have.

use opdef_ir::LocationKind;

use super::describe_effects::describe_effects;
use super::{context, files, parse, read};

const MARKER: &str = " // effects: ";

#[test]
fn ops_have_the_effects_that_they_announce() {
    let context = context();
    for path in files("effects") {
        let text = read(&path);
        let lines: Vec<&str> = text.lines().collect();
        let ir = parse(&context, &path, &text);
        let mut checked = 0;
        for op in ir.walk(ir.root()) {
            if let LocationKind::File { line, .. } = context.location_kind(ir.location(op))
                && let Some(index) = (line as usize).checked_sub(1)
                && let Some((_, wanted)) = lines[index].split_once(MARKER)
            {
                let found = describe_effects(&ir, op);
                assert_eq!(found, wanted, "{}:{line}", path.display());
                checked += 1;
            }
        }
        assert_eq!(checked, text.matches(MARKER).count(), "{}", path.display());
    }
}
