//! Branches, and the `phi`s that stand for the arguments of blocks.

use std::fmt::{self, Display};

use opdef_ir::{Block, DenseArrayAttr, Error, Ir, List, Op, Result, Value};
use opdef_llvm::llvm;
use rustc_hash::FxHashMap;

use super::{Function, Label, Local, Spelling};
use crate::constants::Typed;
use crate::text::{check_size, commas, emit, flag};
use crate::types::Shape;

/// A branch to a block that has arguments.
struct Edge {
    from: Label,
    values: List<Value>,
}

/// A block of our own, which only passes values on. A `phi` takes one value from each predecessor,
/// so a terminator's second edge to a block with arguments goes through one of these.
struct Detour {
    edge: Edge,
    terminator: Op,
    destination: Block,
    /// Its own `phi`s.
    locals: Vec<Local>,
}

/// The control flow of a function.
pub(super) struct Edges {
    labels: FxHashMap<Block, Label>,
    /// For each block, the edges that lead straight to it, in the order of the source.
    incoming: Vec<Vec<Edge>>,
    /// Their labels come after those of the function's blocks.
    detours: Vec<Detour>,
    detours_to: FxHashMap<Block, Vec<usize>>,
    /// The detour of a terminator's successor, by the successor's index.
    detour_of: FxHashMap<(Op, usize), usize>,
}

impl Edges {
    pub(super) fn new(ir: &Ir, blocks: &[Block]) -> Self {
        let mut edges = Self {
            labels: blocks.iter().copied().zip((0..).map(Label)).collect(),
            incoming: blocks.iter().map(|_| Vec::new()).collect(),
            detours: Vec::new(),
            detours_to: FxHashMap::default(),
            detour_of: FxHashMap::default(),
        };
        for (index, &block) in blocks.iter().enumerate() {
            if let Some(terminator) = ir.last_op(block) {
                edges.add_successors(ir, Label(index), terminator);
            }
        }
        edges
    }

    fn add_successors(&mut self, ir: &Ir, from: Label, terminator: Op) {
        let successors = ir.successors(terminator);
        if successors
            .iter()
            .all(|&block| ir.arguments(block).is_empty())
        {
            return;
        }
        let mut first_index = FxHashMap::default();
        let mut repeats = Vec::new();
        for (index, values) in ir
            .all_successor_operands(terminator)
            .into_iter()
            .enumerate()
        {
            let Some(values) = values.filter(|values| !values.is_empty()) else {
                continue;
            };
            let Label(destination) = self.label(successors[index]);
            let first = *first_index.entry(destination).or_insert(index);
            if first == index {
                self.incoming[destination].push(Edge { from, values });
            } else {
                repeats.push((first, index, Edge { from, values }));
            }
        }
        repeats.sort_by_key(|&(first, ..)| first);
        for (_, index, edge) in repeats {
            let destination = successors[index];
            self.detour_of
                .insert((terminator, index), self.detours.len());
            self.detours_to
                .entry(destination)
                .or_default()
                .push(self.detours.len());
            self.detours.push(Detour {
                edge,
                terminator,
                destination,
                locals: Vec::new(),
            });
        }
    }

    pub(super) fn label(&self, block: Block) -> Label {
        self.labels[&block]
    }

    fn detour_label(&self, detour: usize) -> Label {
        Label(self.incoming.len() + detour)
    }

    /// Where each successor of `terminator` is reached.
    pub(super) fn targets(&self, ir: &Ir, terminator: impl Into<Op>) -> List<Target> {
        let terminator = terminator.into();
        let target = |(index, block)| match self.detour_of.get(&(terminator, index)) {
            Some(&detour) => Target(self.detour_label(detour)),
            None => Target(self.label(block)),
        };
        ir.successors(terminator)
            .into_iter()
            .enumerate()
            .map(target)
            .collect()
    }
}

/// `label %bb1`
pub(super) struct Target(Label);

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "label %{}", self.0)
    }
}

impl Function<'_, '_> {
    /// Writes a `phi` for each argument of `block`. All blocks must have been translated.
    pub(super) fn write_phis(&mut self, out: &mut String, block: Block) -> Result<()> {
        let ir = self.ir;
        let Label(index) = self.edges.label(block);
        let edges = std::mem::take(&mut self.edges.incoming[index]);
        let detours = self.edges.detours_to.remove(&block).unwrap_or_default();
        for (position, argument) in ir.arguments(block).into_iter().enumerate() {
            let phi = self.operand(argument)?;
            emit!(out, "  {} = phi {}", phi.value, phi.ty);
            // The latest edge comes first, as in the output of `mlir-translate`.
            let mut separator = "";
            for &detour in detours.iter().rev() {
                let local = self.new_local();
                self.edges.detours[detour].locals.push(local);
                emit!(
                    out,
                    "{separator} [ {local}, %{} ]",
                    self.edges.detour_label(detour)
                );
                separator = ",";
            }
            for edge in edges.iter().rev() {
                emit!(
                    out,
                    "{separator} [ {}, %{} ]",
                    self.operand(edge.values[position])?.value,
                    edge.from
                );
                separator = ",";
                check_size(out.len())?;
            }
            let place = self.source_place(ir.value_location(argument))?;
            emit!(out, "{}", self.line_end(place));
        }
        Ok(())
    }

    /// Writes the detours, after the `phi`s of their destinations.
    pub(super) fn write_detours(&mut self, out: &mut String) -> Result<()> {
        let ir = self.ir;
        for (index, detour) in std::mem::take(&mut self.edges.detours)
            .into_iter()
            .enumerate()
        {
            emit!(out, "{}:\n", self.edges.detour_label(index));
            for (position, argument) in ir.arguments(detour.destination).into_iter().enumerate() {
                let passed = self.operand(detour.edge.values[position])?;
                let local = detour.locals[position];
                let place = self.source_place(ir.value_location(argument))?;
                emit!(
                    out,
                    "  {local} = phi {} [ {}, %{} ]{}",
                    passed.ty,
                    passed.value,
                    detour.edge.from,
                    self.line_end(place)
                );
                check_size(out.len())?;
            }
            let place = self.source_place(ir.location(detour.terminator))?;
            emit!(
                out,
                "  br {}{}",
                Target(self.edges.label(detour.destination)),
                self.line_end(place)
            );
        }
        Ok(())
    }

    pub(super) fn branch(&mut self, op: llvm::BrOp) -> Result<()> {
        emit!(self.out, "br {}", self.edges.targets(self.ir, op)[0]);
        self.attach_loop(op.loop_annotation(self.ir))
    }

    pub(super) fn conditional_branch(&mut self, op: llvm::CondBrOp) -> Result<()> {
        let ir = self.ir;
        let condition = self.operand(op.condition(ir))?;
        emit!(
            self.out,
            "br {condition}, {}",
            commas(&self.edges.targets(ir, op))
        );
        self.attach_weights(op.branch_weights(ir));
        self.attach_loop(op.loop_annotation(ir))
    }

    pub(super) fn switch(&mut self, op: llvm::SwitchOp) -> Result<()> {
        let ir = self.ir;
        let ty = ir.type_of(op.value(ir));
        let value = self.operand(op.value(ir))?;
        let targets = self.edges.targets(ir, op);
        emit!(self.out, "switch {value}, {} [\n", targets[0]);
        for (index, target) in targets[1..].iter().enumerate() {
            let case = op
                .case_values(ir)
                .and_then(|cases| ir.context().element_at(cases.into(), index));
            let case = case.ok_or_else(|| Error::new("the cases must be dense elements"))?;
            let value = self.module.folder.constants.read(case, ty)?;
            let case = self.constant(Typed { ty, value })?;
            emit!(self.out, "    {case}, {target}\n");
        }
        self.out.push_str("  ]");
        self.attach_weights(op.branch_weights(ir));
        Ok(())
    }

    pub(super) fn indirect_branch(&mut self, op: llvm::IndirectBrOp) -> Result<()> {
        let address = self.operand(op.address(self.ir))?;
        emit!(
            self.out,
            "indirectbr {address}, [{}]",
            commas(&self.edges.targets(self.ir, op))
        );
        Ok(())
    }

    pub(super) fn landing_pad(&mut self, op: llvm::LandingPadOp) -> Result<()> {
        let ir = self.ir;
        let ty = self.result_type(op)?;
        emit!(
            self.out,
            "landingpad {ty}{}",
            flag(op.cleanup(ir), " cleanup")
        );
        for selector in op.selectors(ir) {
            let kind = match Shape::of(ir, ir.type_of(selector)) {
                Shape::Array { .. } => "filter",
                _ => "catch",
            };
            let selector = self.operand(selector)?;
            if let Spelling::Local(_) = selector.value {
                return Err(Error::new(format_args!(
                    "a `{kind}` clause must be a constant"
                )));
            }
            emit!(self.out, " {kind} {selector}");
            check_size(self.out.len())?;
        }
        Ok(())
    }

    pub(super) fn attach_weights(&mut self, weights: Option<DenseArrayAttr<i32>>) {
        if let Some(weights) = weights {
            let weights = commas(weights.iter(self.ir).map(|weight| format!("i32 {weight}")));
            self.attach_if(true, "prof", format_args!("!\"branch_weights\", {weights}"));
        }
    }

    fn attach_loop(&mut self, annotation: Option<llvm::LoopAnnotationAttr>) -> Result<()> {
        if let Some(annotation) = annotation {
            emit!(
                self.out,
                ", !llvm.loop {}",
                self.module.metadata.loop_annotation(annotation)?
            );
        }
        Ok(())
    }
}
