//! Reading regions, blocks and successors.
//!
//! A label is visible throughout its own region and in no other. Its block is made at its first
//! mention, which may be a branch, and is attached to the region where the label is defined.

use super::RegionArgument;
use super::local_names::{LocalName, LocalNameMap};
use crate::limits::MAX_REGION_DEPTH;
use crate::text::{Parser, SourceMark};
use crate::{Block, OpKind, Region, Result, stack};

/// `^name`, read but not yet looked up. [`Parser::resolve_successor`] gives the block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnresolvedSuccessor {
    key: LocalName,
    mark: SourceMark,
}

#[derive(Default)]
pub(super) struct BlockScopes {
    labels: LocalNameMap<Option<Label>>,
    /// For each label of the open regions, what its name meant outside its region.
    shadowed: Vec<(LocalName, Option<Label>)>,
    /// The number of open regions.
    depth: u32,
}

/// What `^name` means in one region.
#[derive(Clone, Copy)]
struct Label {
    block: Block,
    /// The nesting depth of its region.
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
        let labels = &mut self.ops.blocks.labels;
        let Some((key, end)) = labels.read(self.source, mark.0 + 1) else {
            return Err(self.expected("`^` and a name"));
        };
        self.advance(end - mark.0);
        Ok(UnresolvedSuccessor { key, mark })
    }

    /// The block that `successor` names in the region of the op being read.
    pub(crate) fn resolve_successor(&mut self, successor: UnresolvedSuccessor) -> Result<Block> {
        if self.ops.blocks.depth == 0 {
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
        if self.ops.blocks.depth == MAX_REGION_DEPTH {
            return Err(self.error(format_args!(
                "regions may nest at most {MAX_REGION_DEPTH} deep"
            )));
        }
        if !self.eat("{") {
            return Err(self.expected("a region, which starts with `{`"));
        }
        let region = self.ir.detached_region();
        let outer_labels = self.ops.blocks.shadowed.len();
        self.ops.blocks.depth += 1;
        let result =
            self.in_value_scope(|parser| stack::recurse(|| parser.parse_blocks(region, arguments)));
        self.ops.blocks.depth -= 1;
        // The scope is closed after an error too, since another branch of a syntax may be tried.
        let labels_defined = self.forget_labels(outer_labels);
        result?;
        labels_defined?;
        Ok(region)
    }

    /// The last block of `region`, which is made if there is none.
    pub(crate) fn ensure_block(&mut self, region: Region) -> Block {
        self.ir
            .last_block(region)
            .unwrap_or_else(|| self.ir.add_block(region, &[]))
    }

    /// Ends `region` with a bare op of `kind`, unless a terminator ends it already.
    pub(crate) fn ensure_terminator(&mut self, region: Region, kind: OpKind) -> Result<()> {
        let block = self.ensure_block(region);
        let location = self.op_location();
        self.ir.terminate_with(block, kind, location)
    }

    fn parse_blocks(&mut self, region: Region, arguments: &[RegionArgument]) -> Result<()> {
        if !arguments.is_empty() && self.at_successor() {
            return Err(self.error(
                "this region's arguments are given before it, so its entry block takes no label",
            ));
        }
        if !arguments.is_empty() || !(self.at_successor() || self.at("}")) {
            let entry = self.ir.add_block(region, &[]);
            for argument in arguments {
                self.define_argument(entry, argument)?;
            }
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
        self.ops.blocks.labels[name.key] = Some(Label {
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
            shadowed,
            depth,
        } = &mut self.ops.blocks;
        if let Some(label) = labels[name.key]
            && label.depth == *depth
        {
            return label;
        }
        let label = Label {
            block: self.ir.detached_block(),
            depth: *depth,
            defined: false,
            mark: name.mark,
        };
        let outer = labels[name.key].replace(label);
        shadowed.push((name.key, outer));
        label
    }

    /// Forgets all labels but the first `kept`. Fails if one of them was used and never defined.
    fn forget_labels(&mut self, kept: usize) -> Result<()> {
        let BlockScopes {
            labels, shadowed, ..
        } = &mut self.ops.blocks;
        let mut undefined = Vec::new();
        for (key, outer) in shadowed.drain(kept..) {
            let inner = std::mem::replace(&mut labels[key], outer);
            if let Some(Label {
                defined: false,
                mark,
                ..
            }) = inner
            {
                undefined.push(mark);
            }
        }
        self.errors_at(undefined.into_iter().map(|mark| {
            let name = self.name_at(mark);
            (mark, format!("this region has no block `{name}`"))
        }))
    }
}
