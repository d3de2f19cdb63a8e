//! The names that values and blocks are printed with, which are those that MLIR gives them.
//!
//! A region is numbered as a whole before the regions inside it. In custom form each of those goes
//! on from where its parent ended, so that siblings reuse numbers and names. In generic form
//! nothing is reused, and the last region comes first. All is worked out before printing starts,
//! and only read after that.

use rustc_hash::FxHashMap;

use super::unique_names::{NameId, UniqueNames};
use crate::eval::Scratch;
use crate::ir::Side;
use crate::text::literals::push_decimal;
use crate::{Block, Ir, Op, Owner, Region, Value};

#[derive(Default)]
pub(super) struct Numbering {
    /// By the index of the value.
    values: Vec<PrintedName>,
    /// By the index of the block: one more than its position in its region, or 0.
    blocks: Vec<u32>,
    /// The entry blocks that have a name in place of their number.
    pub(super) block_names: FxHashMap<Block, NameId>,
    pub(super) names: UniqueNames,
}

/// How a value is written: `%name`, or `%name#position`.
#[derive(Clone, Copy, Default)]
pub(super) struct PrintedName {
    /// `None` for a value that is defined outside what was numbered.
    pub(super) name: Option<BaseName>,
    /// Its position among several results that share the name.
    pub(super) position: Option<u16>,
}

/// What follows the `%`.
#[derive(Clone, Copy)]
pub(super) enum BaseName {
    Number(u32),
    Text(NameId),
}

/// The next number for `%0`, for `%arg0`, and for the suffix in `%cst_0`.
#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    suffix: u32,
}

struct NumberingPass<'a> {
    ir: &'a Ir,
    generic: bool,
    numbering: Numbering,
    next: Counters,
    scratch: Scratch,
    /// A buffer, reused for each entry argument.
    argument_name: Vec<u8>,
}

impl Numbering {
    /// Numbers `root` and all that it holds.
    pub(super) fn new(ir: &Ir, root: Op, generic: bool) -> Self {
        let numbering = Self {
            values: vec![PrintedName::default(); ir.store.values.bound()],
            blocks: vec![0; ir.store.blocks.bound()],
            ..Self::default()
        };

        let mut pass = NumberingPass {
            ir,
            generic,
            numbering,
            next: Counters::default(),
            scratch: Scratch::default(),
            argument_name: Vec::new(),
        };
        pass.number_all(root);
        pass.numbering
    }

    #[inline]
    pub(super) fn name_of(&self, value: Value) -> PrintedName {
        self.values
            .get(value.index as usize)
            .copied()
            .unwrap_or_default()
    }

    #[inline]
    pub(super) fn block_number(&self, block: Block) -> Option<u32> {
        self.blocks.get(block.index as usize)?.checked_sub(1)
    }
}

impl NumberingPass<'_> {
    fn number_all(&mut self, root: Op) {
        self.number_results(root);
        let mut inner = Vec::from_iter(self.ir.regions(root));
        // A stack of regions, each with the counters and the number of taken names at the end of
        // the region around it.
        let mut pending = Vec::new();
        loop {
            let taken = self.numbering.names.taken_count();
            pending.extend(inner.drain(..).map(|region| (region, self.next, taken)));
            let Some((region, counters, taken)) = pending.pop() else {
                return;
            };
            self.numbering.names.release(taken);
            if !self.generic {
                self.next = counters;
            }
            self.number_region(region, &mut inner);
        }
    }

    /// Numbers what is directly in `region`, and adds the regions of its ops to `inner`.
    fn number_region(&mut self, region: Region, inner: &mut Vec<Region>) {
        let ir = self.ir;
        let Some(entry) = ir.entry_block(region) else {
            return;
        };
        self.give_declared_names(
            ir.region_op(region),
            |owner| matches!(owner, Owner::Argument(block, _) if block == entry),
        );
        let name = if self.generic {
            None
        } else {
            ir.entry_block_name(region, &mut self.scratch)
        };
        // Any other block of the region is `bb` and a number.
        if let Some(name) = name.filter(|name| !name.is_empty() && !name.starts_with("bb")) {
            self.numbering
                .block_names
                .insert(entry, self.numbering.names.find(name.as_bytes()));
        }
        for (block, number) in ir.blocks(region).zip(1..) {
            self.numbering.blocks[block.index as usize] = number;
            for argument in ir.arguments(block) {
                if self.numbering.name_of(argument).name.is_none() {
                    let name = if block == entry {
                        self.next_argument_name()
                    } else {
                        self.next.number()
                    };
                    self.numbering.values[argument.index as usize].name = Some(name);
                }
            }
            for op in ir.ops(block) {
                self.number_results(op);
                if ir.region_count(op) > 0 {
                    inner.extend(ir.regions(op));
                }
            }
        }
    }

    /// A result without a name of its own joins the group of the one before it.
    fn number_results(&mut self, op: Op) {
        let mut results = self.ir.values(op, Side::Results);
        let Some(first) = results.next() else { return };
        self.give_declared_names(op, |owner| matches!(owner, Owner::Result(..)));
        let names = &mut self.numbering.values;
        let mut name = *names[first.index as usize]
            .name
            .get_or_insert_with(|| self.next.number());
        let mut leader = first;
        let mut position = 0;
        for result in results {
            match names[result.index as usize].name {
                Some(own) => {
                    name = own;
                    leader = result;
                    position = 0;
                }
                None => {
                    position += 1;
                    names[leader.index as usize].position = Some(0);
                    names[result.index as usize] = PrintedName {
                        name: Some(name),
                        position: Some(position),
                    };
                }
            }
        }
    }

    /// Gives the names that the definition of `op` states, to those of its values that are `wanted`
    /// now.
    #[inline]
    fn give_declared_names(&mut self, op: Op, wanted: impl Fn(Owner) -> bool) {
        if self.generic {
            return;
        }
        let Self {
            ir,
            numbering,
            next,
            scratch,
            ..
        } = self;
        ir.value_names(op, scratch, |value, text| {
            if wanted(ir.owner(value))
                && !text.is_empty()
                && numbering.name_of(value).name.is_none()
            {
                let name = numbering.names.take(text.as_bytes(), &mut next.suffix);
                numbering.values[value.index as usize].name = Some(BaseName::Text(name));
            }
        });
    }

    fn next_argument_name(&mut self) -> BaseName {
        self.argument_name.clear();
        self.argument_name.extend_from_slice(b"arg");
        push_decimal(&mut self.argument_name, self.next.argument.into());
        self.next.argument += 1;
        let names = &mut self.numbering.names;
        BaseName::Text(names.take(&self.argument_name, &mut self.next.suffix))
    }
}

impl Counters {
    fn number(&mut self) -> BaseName {
        self.value += 1;
        BaseName::Number(self.value - 1)
    }
}
