//! Dropping locations.

use opdef_ir::{Ir, Location, Op, Result};

use crate::checked::run_checked;

/// What [`strip_debuginfo`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StripDebugInfoStatistics {
    /// The ops and block arguments that had a location.
    pub locations_dropped: usize,
}

/// Makes the location of `root`, and of each op and block argument inside it, unknown.
///
/// # Errors
///
/// If an edit fails. The IR is then as it was.
pub fn strip_debuginfo(ir: &mut Ir, root: impl Into<Op>) -> Result<StripDebugInfoStatistics> {
    let root = root.into();
    run_checked(ir, root, |ir, frozen| {
        let mut locations_dropped = 0;
        for op in Vec::from_iter(std::iter::once(root).chain(frozen.walk(ir, root))) {
            if ir.location(op) != Location::UNKNOWN {
                ir.set_location(op, Location::UNKNOWN);
                locations_dropped += 1;
            }
            let blocks = ir.regions(op).into_iter().flat_map(|it| ir.blocks(it));
            for argument in Vec::from_iter(blocks.flat_map(|block| ir.arguments(block))) {
                if ir.value_location(argument) != Location::UNKNOWN {
                    ir.set_value_location(argument, Location::UNKNOWN);
                    locations_dropped += 1;
                }
            }
        }
        Ok(StripDebugInfoStatistics { locations_dropped })
    })
}
