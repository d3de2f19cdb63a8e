//! Carries out the right side of a rule.
//!
//! New ops are made and checked before the root is touched. If one cannot be, they are erased
//! again, so a rule fires whole or not at all.

use opdef_ir::__private::{
    BuilderFields, CompiledExpr, Hook, Val, build_kind, dialect_hook, lengths, tables_of_kind,
    verify_definition,
};
use opdef_ir::{
    At, Block, Context, Converter, Dialect, Error, IndexWidth, Ir, List, Op, OpKind, Region,
    Result, Value,
};
use opdef_tables::{self as tables, Arity, Field};

use super::{Attempt, Workspace, kind_named};
use crate::materialize::{ConstantOps, Site};

/// The compiled form of a rule's steps and of its [`tables::Replacement`].
pub(super) struct Replacement {
    steps: Vec<Step>,
    action: Action,
}

enum Step {
    Let(CompiledExpr),
    Constant {
        value: CompiledExpr,
        ty: CompiledExpr,
        ops: ConstantOps,
    },
    Op(OpKind, Vec<(Field, CompiledExpr)>),
}

enum Action {
    LastOp,
    Values(CompiledExpr),
    Erase,
    Inline {
        region: CompiledExpr,
        arguments: CompiledExpr,
    },
    /// `None` if the dialect was loaded without its hooks.
    Hook(Option<Hook>),
}

/// A replacement that is under way.
struct Trial<'t> {
    ir: &'t mut Ir,
    workspace: &'t mut Workspace,
    root: Op,
    made: List<Op>,
    /// Regions of the root whose blocks have gone to a region of a new op.
    moved: Vec<(Region, Region)>,
}

/// Why a trial ends early.
enum Stop {
    /// Something that the rule needs is absent, or no constant op can hold it.
    Unavailable,
    Invalid(Error),
}

/// What is left to do once nothing can go wrong.
enum Commit {
    Replace(List<Value>),
    Inline {
        region: Region,
        arguments: List<Value>,
    },
    /// Joins a successor to the block that the root ends.
    Merge {
        successor: Block,
        arguments: List<Value>,
    },
    Erase,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Invalid(error)
    }
}

impl Replacement {
    pub(super) fn new(
        context: &Context,
        dialect: &'static Dialect,
        rule: &'static tables::Rewrite,
    ) -> Self {
        let compile = |expr| CompiledExpr::new(context, expr);
        let step = |step: &'static tables::Step| match step {
            tables::Step::Let(value) => Step::Let(compile(value)),
            tables::Step::Constant {
                value,
                ty,
                dialect: preferred,
            } => Step::Constant {
                value: compile(value),
                ty: compile(ty),
                ops: ConstantOps::new(context, &[preferred, dialect.name()]),
            },
            tables::Step::Op { name, fields } => {
                let fields = fields.iter().map(|(field, value)| (*field, compile(value)));
                Step::Op(kind_named(context, name), fields.collect())
            }
        };
        let action = match &rule.replacement {
            tables::Replacement::LastOp => Action::LastOp,
            tables::Replacement::Values(values) => Action::Values(compile(values)),
            tables::Replacement::Erase => Action::Erase,
            tables::Replacement::Inline { region, arguments } => Action::Inline {
                region: compile(region),
                arguments: compile(arguments),
            },
            tables::Replacement::Hook(index) => Action::Hook(dialect_hook(dialect, *index)),
        };
        Self {
            steps: rule.steps.iter().map(step).collect(),
            action,
        }
    }

    /// The workspace holds the locals of the match.
    pub(super) fn apply(
        &self,
        ir: &mut Ir,
        workspace: &mut Workspace,
        root: Op,
    ) -> Result<Attempt> {
        if let Action::Hook(hook) = self.action {
            let has_fired = match (hook, &mut workspace.casts) {
                (Some(Hook::Rewrite(hook)), _) => hook(ir, root)?,
                (Some(Hook::Conversion(hook)), Some(casts)) => hook(ir, casts, root)?,
                _ => false,
            };
            return Ok(if has_fired {
                Attempt::Fired
            } else {
                Attempt::Declined
            });
        }
        let mut trial = Trial {
            ir,
            workspace,
            root,
            made: List::new(),
            moved: Vec::new(),
        };
        let prepared = self
            .steps
            .iter()
            .try_for_each(|step| trial.step(step))
            .and_then(|()| trial.prepare(&self.action));
        match prepared {
            Ok(commit) => trial.commit(commit).map(|()| Attempt::Fired),
            Err(Stop::Unavailable) => trial.undo().map(|()| Attempt::Declined),
            Err(Stop::Invalid(error)) => trial.undo().map(|()| Attempt::Invalid(error)),
        }
    }
}

impl Trial<'_> {
    fn step(&mut self, step: &Step) -> Result<(), Stop> {
        let local = match step {
            Step::Let(value) => self.run(value),
            Step::Constant { value, ty, ops } => self
                .constant(value, ty, ops)
                .ok_or(Stop::Unavailable)?
                .into(),
            Step::Op(kind, fields) => self.new_op(*kind, fields)?.into(),
        };
        self.workspace.evaluator.locals().push(local);
        Ok(())
    }

    fn constant(
        &mut self,
        value: &CompiledExpr,
        ty: &CompiledExpr,
        ops: &ConstantOps,
    ) -> Option<Value> {
        let value = self.run(value);
        let ty = self.run(ty).to_type(self.ir)?;
        match value {
            Val::Value(existing) => return Some(existing),
            Val::Held(ref held) if self.ir.type_of(held.value) == ty && self.is_whole(held) => {
                return Some(held.value);
            }
            _ => {}
        }
        let datum = value.to_datum(self.ir, ty, IndexWidth::Wide)?;
        let site = Site {
            at: At::before(self.root),
            location: self.ir.location(self.root),
        };
        let made = ops.materialize(self.ir, &mut self.workspace.meanings, &datum, ty, site)?;
        self.made.push(self.ir.defining_op(made)?);
        Some(made)
    }

    /// Whether it is all that its constant holds, and not one part of a complex number.
    fn is_whole(&mut self, held: &opdef_ir::__private::Held) -> bool {
        super::pattern::scalar_constant(self.ir, &mut self.workspace.meanings, held.value).as_ref()
            == Some(&held.datum)
    }

    fn new_op(&mut self, kind: OpKind, fields: &[(Field, CompiledExpr)]) -> Result<Op, Stop> {
        let tables = tables_of_kind(self.ir.context(), kind);
        let mut operands = vec![List::new(); tables.operands.len()];
        let mut results = vec![None; tables.results.len()];
        let mut attrs = vec![None; tables.attrs.len()];
        let mut successors = vec![Val::Absent; tables.successors.len()];
        let mut regions = vec![Val::Absent; tables.regions.len()];
        for (field, value) in fields {
            let value = self.run(value);
            let index = usize::from(field.index());
            match field {
                Field::Operand(_) => {
                    operands[index] = to_values(self.ir, &value)?;
                    if let Arity::Nested(slot) = tables.operands[index].arity {
                        let lists: Result<Vec<_>, _> = value
                            .items(self.ir)
                            .iter()
                            .map(|list| to_values(self.ir, list))
                            .collect();
                        let slot = usize::from(slot);
                        attrs[slot] =
                            lengths(self.ir.context(), &lists?, tables.attrs[slot].optional);
                    }
                }
                Field::Result(_) => {
                    results[index] = Some(value.to_types(self.ir).ok_or(Stop::Unavailable)?)
                }
                Field::Attr(_) => {
                    attrs[index] = value.to_slot(self.ir, kind, index);
                    let is_required =
                        !tables.attrs[index].optional && tables.attrs[index].default.is_none();
                    if attrs[index].is_none() && (is_required || value.is_true(self.ir)) {
                        return Err(Stop::Unavailable);
                    }
                }
                Field::Successor(_) => successors[index] = value,
                Field::Region(_) => regions[index] = value,
                Field::Argument(_) | Field::Derived(_) => unreachable!("the checker refuses these"),
            }
        }
        let mut pairs = tables.operands.iter().zip(&operands);
        if pairs.any(|(group, values)| group.arity == Arity::One && values.len() != 1) {
            return Err(Stop::Unavailable);
        }

        let blocks = List::from_iter(
            successors
                .iter()
                .flat_map(|held| held.items(self.ir).to_vec())
                .filter_map(|held| match held {
                    Val::Block(block) => Some(block),
                    _ => None,
                }),
        );
        let fields = successors.iter().zip(tables.successors);
        let wanted: usize = fields
            .map(|(held, field)| {
                if field.list {
                    held.items(self.ir).len()
                } else {
                    1
                }
            })
            .sum();
        if blocks.len() != wanted {
            return Err(Stop::Unavailable);
        }
        let sources = self.region_sources(tables, &regions)?;
        let parts = BuilderFields {
            operands: &Vec::from_iter(operands.iter().map(|values| &values[..])),
            results: &Vec::from_iter(results.iter().map(Option::as_deref)),
            attrs: &attrs,
            successors: &blocks,
            regions: sources.len(),
            location: Some(self.ir.location(self.root)),
        };
        // A terminator is valid only at the end of its block.
        let at = match tables.traits.has(tables::Traits::TERMINATOR) {
            true => At::after(self.root),
            false => At::before(self.root),
        };
        let op = build_kind(self.ir, kind, &parts, at)?;
        self.made.push(op);
        for (source, target) in sources.into_iter().zip(self.ir.regions(op)) {
            if let Some(source) = source {
                self.ir.move_blocks(source, target)?;
                self.moved.push((source, target));
            }
        }
        self.verify(op)?;
        Ok(op)
    }

    /// In a conversion, the blocks and symbols that an op must agree with may not be converted yet.
    fn verify(&self, op: Op) -> Result<()> {
        let ir = &*self.ir;
        let is_symbol =
            |value| matches!(ir.context().attr_kind(value), opdef_ir::AttrKind::Symbol(_));
        let looks_around = || {
            ir.is_terminator(op)
                || ir.region_count(op) > 0
                || ir.attrs(op).iter().any(|attr| is_symbol(attr.value))
        };
        if self.workspace.casts.is_some() && looks_around() {
            return Ok(());
        }
        verify_definition(ir, op)
    }

    /// For each region of a new op, the region of the root whose blocks it takes.
    fn region_sources(
        &self,
        tables: &tables::Op,
        given: &[Val],
    ) -> Result<Vec<Option<Region>>, Stop> {
        let mut sources = Vec::new();
        for (declared, held) in tables.regions.iter().zip(given) {
            if held.is_absent() && !declared.list {
                sources.push(None);
            }
            for entry in held.items(self.ir).iter() {
                let region = self.region_of_root(entry)?;
                if sources.contains(&Some(region))
                    || self.moved.iter().any(|(source, _)| *source == region)
                {
                    return Err(Error::new("a rule can use a region only once").into());
                }
                sources.push(Some(region));
            }
        }
        Ok(sources)
    }

    fn region_of_root(&self, held: &Val) -> Result<Region, Stop> {
        match *held {
            Val::Region(region) if self.ir.region_op(region) == self.root => Ok(region),
            Val::Region(_) => Err(Error::new(
                "a rule can take only the regions of the op that it replaces",
            )
            .into()),
            _ => Err(Stop::Unavailable),
        }
    }

    fn prepare(&mut self, action: &Action) -> Result<Commit, Stop> {
        match action {
            Action::LastOp => {
                let new_root = *self.made.last().expect("the last step makes an op");
                self.carry_discardable_attrs(new_root)?;
                self.check_replaces_results(&self.ir.results(new_root))?;
                Ok(Commit::Replace(self.ir.results(new_root)))
            }
            Action::Values(values) => {
                let values = self.run(values);
                if values.items(self.ir).iter().any(Val::is_absent) {
                    return Err(Stop::Unavailable);
                }
                let values = to_values(self.ir, &values)?;
                self.check_replaces_results(&values)?;
                if values.iter().any(|&value| self.is_inside_root(value)) {
                    return Err(Stop::Unavailable);
                }
                Ok(Commit::Replace(values))
            }
            Action::Erase => self.erasure(),
            Action::Inline { region, arguments } => {
                let region = self.run(region);
                let arguments = self.run(arguments);
                let arguments = to_values(self.ir, &arguments)?;
                match region {
                    Val::Block(successor) => self.prepare_merge(successor, arguments),
                    _ => self.prepare_inline(self.region_of_root(&region)?, arguments),
                }
            }
            Action::Hook(_) => unreachable!("a hook needs no trial"),
        }
    }

    fn erasure(&self) -> Result<Commit, Stop> {
        match self
            .ir
            .results(self.root)
            .iter()
            .any(|&result| self.ir.is_used(result))
        {
            true => Err(Stop::Unavailable),
            false => Ok(Commit::Erase),
        }
    }

    fn prepare_inline(&self, region: Region, arguments: List<Value>) -> Result<Commit, Stop> {
        let ir = &*self.ir;
        let Some(block) = ir.entry_block(region) else {
            return self.erasure();
        };
        let terminator = ir.terminator(block);
        if ir.last_block(region) != Some(block)
            || terminator.is_some_and(|op| !ir.successors(op).is_empty())
        {
            return Err(Stop::Unavailable);
        }
        self.check_arguments(block, &arguments)?;
        self.check_replaces_results(&terminator.map(|op| ir.operands(op)).unwrap_or_default())?;
        Ok(Commit::Inline { region, arguments })
    }

    /// No op would be left to take the root's discardable attributes, such as a loop's annotation.
    fn prepare_merge(&self, successor: Block, arguments: List<Value>) -> Result<Commit, Stop> {
        let ir = &*self.ir;
        if !ir.branches_to(successor).eq([self.root])
            || ir.parent_block(self.root) == Some(successor)
            || !ir.discardable_attrs(self.root).is_empty()
        {
            return Err(Stop::Unavailable);
        }
        self.erasure()?;
        self.check_arguments(successor, &arguments)?;
        Ok(Commit::Merge {
            successor,
            arguments,
        })
    }

    fn check_arguments(&self, block: Block, given: &[Value]) -> Result<(), Stop> {
        if self.ir.types_of(&self.ir.arguments(block)) == self.ir.types_of(given) {
            return Ok(());
        }
        let message = "the values given to `inline` do not suit the arguments of the block";
        Err(Error::new(message).into())
    }

    fn carry_discardable_attrs(&mut self, new_root: Op) -> Result<(), Stop> {
        let attrs = self.ir.discardable_attrs(self.root);
        for attr in &attrs {
            // The new op may have a field of this name, which the rule has decided.
            let is_field = self
                .ir
                .op_kind(new_root)
                .is_some_and(|kind| self.ir.context().attr_names(kind).contains(&attr.name));
            // A conversion is how a hint such as `loop_annotation` comes to its field.
            let fills_field =
                self.workspace.casts.is_some() && self.ir.attr(new_root, attr.name).is_none();
            if is_field && !fills_field
                || self.ir.set_attr(new_root, attr.name, attr.value).is_err()
            {
                return Err(Stop::Unavailable);
            }
        }
        match attrs.is_empty() || self.verify(new_root).is_ok() {
            true => Ok(()),
            false => Err(Stop::Unavailable),
        }
    }

    fn check_replaces_results(&self, values: &[Value]) -> Result<(), Stop> {
        let ir = &*self.ir;
        let old = match &self.workspace.casts {
            Some(casts) => casts.types_of(ir, &ir.results(self.root))?,
            None => ir.types_of(&ir.results(self.root)),
        };
        let new = ir.types_of(values);
        if old == new {
            return Ok(());
        }
        let show = |types: &[opdef_ir::Type]| {
            Vec::from_iter(types.iter().map(|&ty| ir.display(ty).to_string())).join(", ")
        };
        Err(Error::new(format!(
            "the left side gives `{}`, and the right side `{}`",
            show(&old),
            show(&new)
        ))
        .into())
    }

    /// In a graph region an op may use its own result.
    fn is_inside_root(&self, value: Value) -> bool {
        let ir = &*self.ir;
        let outer = ir
            .defining_block(value)
            .map(|block| ir.region_op(ir.block_region(block)));
        ir.defining_op(value) == Some(self.root)
            || ir.region_count(self.root) > 0
                && outer
                    .is_some_and(|op| op == self.root || ir.ancestors(op).any(|op| op == self.root))
    }

    fn commit(self, commit: Commit) -> Result<()> {
        let Self {
            ir,
            root,
            workspace,
            ..
        } = self;
        match commit {
            Commit::Replace(values) => match &mut workspace.casts {
                Some(casts) => casts.replace(ir, root, &values),
                None => ir.replace_op(root, &values),
            },
            Commit::Erase => ir.erase(root),
            Commit::Merge {
                successor,
                arguments,
            } => {
                let block = ir.parent_block(root).expect("a branch is in a block");
                ir.erase(root)?;
                ir.inline_block(successor, At::End(block), &arguments)
            }
            Commit::Inline { region, arguments } => {
                let block = ir.entry_block(region).expect("an empty region is erased");
                let terminator = ir.terminator(block);
                ir.inline_block(block, At::before(root), &arguments)?;
                let values = terminator.map(|op| ir.operands(op)).unwrap_or_default();
                terminator.map(|op| ir.erase(op)).transpose()?;
                ir.replace_op(root, &values)
            }
        }
    }

    fn undo(self) -> Result<()> {
        for (source, target) in self.moved {
            self.ir.move_blocks(target, source)?;
        }
        self.made.iter().rev().try_for_each(|&op| self.ir.erase(op))
    }

    fn run(&mut self, expr: &CompiledExpr) -> Val {
        self.workspace.evaluator.run(self.ir, self.root, expr)
    }
}

/// The values in a list, at any depth. Something absent has none.
fn to_values(ir: &Ir, held: &Val) -> Result<List<Value>, Stop> {
    let mut values = List::new();
    match held {
        Val::Absent => {}
        Val::List(entries) => {
            for entry in entries.iter() {
                values.extend(to_values(ir, entry)?);
            }
        }
        _ => {
            let describe = || {
                Error::new(format!(
                    "`{}` stands where a value is wanted",
                    held.to_text(ir).unwrap_or_default()
                ))
            };
            values.push(held.to_value().ok_or_else(describe)?);
        }
    }
    Ok(values)
}
