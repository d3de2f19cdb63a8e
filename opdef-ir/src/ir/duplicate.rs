//! Cloning a whole `Ir`, array by array.

use std::sync::atomic::{AtomicBool, AtomicU32};

use super::handles::Stamps;
use super::{BlockData, Ir, OpData};

/// A clone shares the context, and has no listeners. Each handle that is valid when it is made
/// stands for the same thing in both. A handle that is made later belongs to one of them.
impl Clone for Ir {
    fn clone(&self) -> Self {
        Self {
            store: self.store.clone(),
            bodies: self.bodies.clone(),
            resources: self.resources.clone(),
            root: self.root,
            ..Self::without_root(&self.context)
        }
    }
}

/// The clone takes a batch of its own, so that it never hands out a stamp that the original does.
impl Clone for Stamps {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The order is left out, since a reader on another thread may be in the middle of renumbering the
/// block.
impl Clone for OpData {
    fn clone(&self) -> Self {
        Self {
            order: AtomicU32::new(0),
            ..*self
        }
    }
}

/// The clone's ops have no order yet, and its `Ir` has no index of symbols.
impl Clone for BlockData {
    fn clone(&self) -> Self {
        Self {
            incoming: self.incoming.clone(),
            arguments: self.arguments.clone(),
            ordered: AtomicBool::new(false),
            keeps_order: AtomicBool::new(false),
            indexed: AtomicBool::new(false),
            ..*self
        }
    }
}
