//! Traversals of the control-flow graph of a region.

use rustc_hash::FxHashSet;

use super::Dominance;
use crate::ir::{Block, Ir, List, Region};

impl Ir {
    /// The blocks that the entry of `region` leads to, in reverse post-order: outside loops, each
    /// is before its successors.
    #[track_caller]
    pub fn reachable_blocks(&self, region: Region) -> Vec<Block> {
        let mut blocks = self.post_order(self.entry_block(region).into_iter().collect());
        blocks.reverse();
        blocks
    }

    /// Whether `block` is in no cycle, and on every path out of its region.
    pub(crate) fn runs_once(&self, block: Block) -> bool {
        let mut dominance = Dominance::new();
        let mut exits = self
            .blocks(self.block_region(block))
            .filter(|&exit| self.block_successors(exit).is_empty());
        !self
            .post_order(self.block_successors(block))
            .contains(&block)
            && exits.all(|exit| dominance.block_dominates(self, block, exit))
    }

    fn post_order(&self, starts: List<Block>) -> Vec<Block> {
        let mut order = Vec::new();
        let mut seen = FxHashSet::default();
        let mut path = vec![(None, starts.into_iter())];
        while let Some((block, successors)) = path.last_mut() {
            match successors.find(|&next| seen.insert(next)) {
                Some(next) => path.push((Some(next), self.block_successors(next).into_iter())),
                None => {
                    order.extend(*block);
                    path.pop();
                }
            }
        }
        order
    }
}
