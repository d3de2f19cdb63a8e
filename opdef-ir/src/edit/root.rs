//! Making and replacing the root module.

use super::OpState;
use crate::context::Context;
use crate::error::Result;
use crate::ir::{Ir, Op};

impl Ir {
    /// An empty module.
    pub fn new(context: &Context) -> Self {
        let mut ir = Self::without_root(context);
        let module = context
            .op_kind("builtin.module")
            .expect("every context has the builtin dialect");
        ir.root = ir
            .create(OpState::new(module).empty_regions(1))
            .expect("a module needs only its region");
        ir.add_block(ir.region(ir.root, 0), &[]);
        ir
    }

    /// Makes `module`, which must be in no block, the root, and erases the old one.
    pub(crate) fn replace_root(&mut self, module: Op) -> Result<()> {
        debug_assert!(self.parent_block(module).is_none());
        let old = std::mem::replace(&mut self.root, module);
        self.erase(old)
    }
}
