//! Reading regions, blocks and successors.

use opdef_tables::BlockCount;

use super::RegionArgument;
use super::spellings::{Spelling, Spellings};
use crate::limits::MAX_REGION_DEPTH;
use crate::text::{Parser, SourceMark};
use crate::{Block, OpKind, OpState, Region, Result, stack};

/// `^name`, read but not yet looked up. [`Parser::resolve_successor`] gives the block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnresolvedSuccessor {
    spelling: Spelling,
    mark: SourceMark,
}

#[derive(Default)]
pub(super) struct BlockScopes {
    labels: Spellings<Option<Label>>,
    /// For each label of the open regions, what its name meant outside its region.
    hidden: Vec<(Spelling, Option<Label>)>,
    /// The number of open regions.
    depth: u32,
}

#[derive(Clone, Copy)]
struct Label {
    block: Block,
    /// That of its region, in which alone it is visible.
    depth: u32,
    defined: bool,
    /// Its definition, or else its first use.
    mark: SourceMark,
}

impl Parser<'_> {
    /// Whether a successor is next.
    #[inline]
    pub fn at_successor(&self) -> bool {
        self.peek() == b'^'
    }

    /// Reads `^name` and gives its block, whose label may still be to come.
    pub(crate) fn parse_successor(&mut self) -> Result<Block> {
        let successor = self.parse_successor_name()?;
        self.resolve_successor(successor)
    }

    /// Reads `^name` and does nothing else, so that the caller may still go back.
    pub(crate) fn parse_successor_name(&mut self) -> Result<UnresolvedSuccessor> {
        let mark = self.mark();
        if !self.at_successor() {
            return Err(self.expected("a block such as `^name`"));
        }
        let (spelling, end) = self
            .values
            .blocks
            .labels
            .read(self.source, mark.0 + 1)
            .ok_or_else(|| self.expected("`^` and a name"))?;
        self.advance(end - mark.0);
        Ok(UnresolvedSuccessor { spelling, mark })
    }

    /// The block that `successor` names in the region of the op being read.
    pub(crate) fn resolve_successor(&mut self, successor: UnresolvedSuccessor) -> Result<Block> {
        if self.values.blocks.depth == 0 {
            return Err(self.error_at(
                successor.mark,
                "an op outside every region has no block to branch to",
            ));
        }
        Ok(self.label(successor).block)
    }

    /// Reads `{ ... }` as a region that belongs to no op yet.
    ///
    /// With `arguments`, the entry block has those and no label. Without, `{}` has no block.
    pub(crate) fn parse_region(&mut self, arguments: &[RegionArgument]) -> Result<Region> {
        if self.values.blocks.depth == MAX_REGION_DEPTH {
            return Err(self.error(format_args!(
                "regions may nest at most {MAX_REGION_DEPTH} deep"
            )));
        }
        if !self.eat("{") {
            return Err(self.expected("a region, which starts with `{`"));
        }
        let region = self.ir.detached_region();
        let outer_labels = self.values.blocks.hidden.len();
        self.values.blocks.depth += 1;
        let result =
            self.in_value_scope(|parser| stack::recurse(|| parser.parse_blocks(region, arguments)));
        self.values.blocks.depth -= 1;
        result
            .and(self.forget_labels(outer_labels))
            .map(|()| region)
    }

    /// The last block of `region`, which is made if there is none.
    pub(crate) fn ensure_block(&mut self, region: Region) -> Block {
        self.ir
            .last_block(region)
            .unwrap_or_else(|| self.ir.add_block(region, &[]))
    }

    /// Ends `region` with a bare op of `kind`, unless a terminator ends it already.
    ///
    /// Each region of that op that needs a block gets an empty one.
    pub(crate) fn ensure_terminator(&mut self, region: Region, kind: OpKind) -> Result<()> {
        let block = self.ensure_block(region);
        if self
            .ir
            .last_op(block)
            .is_some_and(|op| self.ir.is_terminator(op))
        {
            return Ok(());
        }
        let location = self.op_location();
        let declared = self.context().op_info(kind).tables.regions;
        let regions = declared.iter().filter(|region| !region.list);
        let terminator = self.ir.create(
            OpState::new(kind)
                .location(location)
                .empty_regions(regions.clone().count()),
        )?;
        for (declared, region) in regions.zip(self.ir.regions(terminator)) {
            if matches!(declared.blocks, BlockCount::One | BlockCount::AtLeastOne) {
                self.ir.add_block(region, &[]);
            }
        }
        self.ir.append_new(block, terminator);
        Ok(())
    }

    fn parse_blocks(&mut self, region: Region, arguments: &[RegionArgument]) -> Result<()> {
        if !arguments.is_empty() && self.at_successor() {
            return Err(self.error(
                "this region's arguments are given before it, so its entry block takes no label",
            ));
        }
        if !arguments.is_empty() || !(self.at_successor() || self.at("}")) {
            let entry = self.ir.add_block(region, &[]);
            arguments
                .iter()
                .try_for_each(|argument| self.define_argument(entry, argument))?;
            self.parse_ops(entry)?;
        }
        while !self.eat("}") {
            let block = self.parse_label(region)?;
            self.parse_ops(block)?;
        }
        Ok(())
    }

    fn parse_ops(&mut self, block: Block) -> Result<()> {
        while !matches!(self.peek(), b'}' | b'^') {
            if self.at_end() {
                return Err(self.expected("an op, or the `}` that ends the region"));
            }
            self.parse_op_into(block)?;
        }
        Ok(())
    }

    /// Reads `^name(%a: i32):`.
    fn parse_label(&mut self, region: Region) -> Result<Block> {
        let name = self.parse_successor_name()?;
        let label = self.label(name);
        if label.defined {
            return Err(self.defined_twice(name.mark, label.mark));
        }
        self.values.blocks.labels[name.spelling] = Some(Label {
            defined: true,
            mark: name.mark,
            ..label
        });
        self.ir.attach_block(region, label.block);
        if self.at("(") {
            self.parse_list("(", ")", |parser| {
                let argument = parser.parse_typed_argument()?;
                parser.define_argument(label.block, &argument)
            })?;
        }
        self.expect(":")?;
        Ok(label.block)
    }

    fn define_argument(&mut self, block: Block, argument: &RegionArgument) -> Result<()> {
        let mark = argument.mark();
        let ty = argument.ty.ok_or_else(|| {
            self.error_at(mark, format_args!("`{}` has no type", self.name_at(mark)))
        })?;
        let value = self.ir.add_argument(block, ty, argument.location);
        self.define_values(argument.name, [value])
    }

    /// The label of this name in the innermost region, which is made at its first mention.
    fn label(&mut self, name: UnresolvedSuccessor) -> Label {
        let BlockScopes {
            labels,
            hidden,
            depth,
        } = &mut self.values.blocks;
        labels[name.spelling]
            .filter(|label| label.depth == *depth)
            .unwrap_or_else(|| {
                let label = Label {
                    block: self.ir.detached_block(),
                    depth: *depth,
                    defined: false,
                    mark: name.mark,
                };
                hidden.push((name.spelling, labels[name.spelling].replace(label)));
                label
            })
    }

    /// Forgets all labels but the first `kept`. Fails if one of them was used and never defined.
    fn forget_labels(&mut self, kept: usize) -> Result<()> {
        let BlockScopes { labels, hidden, .. } = &mut self.values.blocks;
        let forgotten = hidden
            .drain(kept..)
            .filter_map(|(name, outer)| std::mem::replace(&mut labels[name], outer));
        let missing = Vec::from_iter(
            forgotten
                .filter(|label| !label.defined)
                .map(|label| label.mark),
        );
        let message = |mark| {
            (
                mark,
                format!("this region has no block `{}`", self.name_at(mark)),
            )
        };
        self.errors_at(missing.into_iter().map(message))
    }
}
