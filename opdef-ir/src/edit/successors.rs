//! Changing the successors of an op.

use std::ops::Range;

use super::Edit;
use super::create::check_successor_count;
use crate::error::Result;
use crate::ir::{Block, Ir, NONE, Op, Storage};

impl Ir {
    /// Replaces the successor at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[track_caller]
    pub fn set_successor(&mut self, op: impl Into<Op>, index: usize, block: Block) {
        let op = op.into();
        let data = self.store.op(op);
        assert!(
            index < self.store.successor_indices(data).len(),
            "the op has no successor {index}"
        );
        let at = data.links + 2 + index as u32;
        self.store.block(block);
        self.store.unlink_successor(at);
        self.store.link_successor(at, op.index, block.index);
        self.report(|_| Edit::SuccessorsChanged { op });
    }

    /// Replaces all successors.
    ///
    /// # Errors
    ///
    /// If the op's definition does not allow that many.
    #[track_caller]
    pub fn set_successors(&mut self, op: impl Into<Op>, blocks: &[Block]) -> Result<()> {
        let op = op.into();
        check_successor_count(self.info(op).tables, blocks.len())
            .map_err(|error| error.at(self.position(op)))?;
        for &block in blocks {
            self.store.block(block);
        }
        let regions = self.store.region_indices(self.store.op(op));
        let links = self.store.make_links(op.index, regions, blocks);
        let old = std::mem::replace(&mut self.store.op_mut(op).links, links);
        self.store.release_links(old);
        self.report(|_| Edit::SuccessorsChanged { op });
        Ok(())
    }
}

impl Storage {
    /// Stores the regions and successors of `op`, and gives the value for its `links`.
    pub(super) fn make_links(&mut self, op: u32, regions: Range<u32>, successors: &[Block]) -> u32 {
        let links = self.words.allocate(2 + successors.len());
        self.words[links] = u64::from(regions.start) | (regions.len() as u64) << 32;
        self.words[links + 1] = successors.len() as u64;
        for (block, word) in successors.iter().zip(links + 2..) {
            self.link_successor(word, op, block.index);
        }
        links
    }

    /// Frees the words, and not the regions that they name.
    pub(super) fn release_links(&mut self, links: u32) {
        if links != NONE {
            let successors = self.words[links + 1] as u32;
            for word in links + 2..links + 2 + successors {
                self.unlink_successor(word);
            }
            self.words.release(links, 2 + successors as usize);
        }
    }
}
