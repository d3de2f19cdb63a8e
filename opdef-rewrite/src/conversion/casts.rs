//! The casts between values of the original types and those of the converted types.

use std::fmt;
use std::rc::Rc;

use opdef_ir::__private::{Evaluator, Val};
use opdef_ir::builtin::UnrealizedConversionCastOp as Cast;
use opdef_ir::{At, Block, Converter, Error, IndexWidth, Ir, List, Op, Result, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::reconcile;
use super::types::TypeMap;

/// The state of one run of a conversion.
pub(crate) struct Casts {
    types: Rc<TypeMap>,
    /// For each value that is not converted yet, the cast that its converted users read.
    forward: FxHashMap<Value, Cast>,
    /// Every cast that this run has made. Some have been erased.
    made: Vec<Op>,
    converted_blocks: FxHashSet<Block>,
    /// Those whose arguments have changed, in order.
    changed_blocks: Vec<Block>,
}

impl Casts {
    pub(super) fn new(types: Rc<TypeMap>) -> Self {
        Self {
            types,
            forward: FxHashMap::default(),
            made: Vec::new(),
            converted_blocks: FxHashSet::default(),
            changed_blocks: Vec::new(),
        }
    }

    pub(crate) fn evaluator(&self) -> Evaluator {
        self.types.evaluator()
    }

    /// What the types of `values` become.
    pub(crate) fn types_of(&self, ir: &Ir, values: &[Value]) -> Result<List<Type>> {
        let mut all = List::new();
        for &value in values {
            all.extend(self.types(ir, ir.type_of(value))?);
        }
        Ok(all)
    }

    pub(super) fn keeps(&self, ir: &Ir, ty: Type) -> bool {
        self.types
            .convert(ir, ty)
            .is_some_and(|types| types[..] == [ty])
    }

    /// What a name in the pattern of a rule stands for. The results of the rule's root stay as they
    /// are.
    pub(crate) fn convert_local(&mut self, ir: &mut Ir, root: Op, local: &Val) -> Result<Val> {
        if let Val::List(entries) = local {
            let mut converted = Vec::new();
            for entry in entries.iter() {
                match self.convert_local(ir, root, entry)? {
                    Val::List(parts) if entry.to_value().is_some() => {
                        converted.extend_from_slice(&parts)
                    }
                    other => converted.push(other),
                }
            }
            return Ok(Val::list(converted));
        }
        let Some(value) = local
            .to_value()
            .filter(|&value| !is_defined_by(ir, value, root))
        else {
            return Ok(local.clone());
        };
        Ok(match (local, &self.values(ir, &[value])?[..]) {
            (Val::Held(held), &[only]) => Val::held(ir, only, held.datum.clone(), IndexWidth::Wide),
            (_, &[only]) => Val::Value(only),
            (_, values) => Val::list(values.iter().copied()),
        })
    }

    /// Erases the casts of the results of `op` that no rule has come to use.
    pub(super) fn erase_unused(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        for result in ir.results(op) {
            let cast = self.forward.get(&result).copied();
            if let Some(cast) = cast.filter(|&cast| ir.contains(cast) && ir.is_dead(cast)) {
                self.forward.remove(&result);
                ir.erase(cast)?;
            }
        }
        Ok(())
    }

    /// Makes the branches to converted blocks pass converted values, and then removes the casts
    /// that cancel.
    pub(crate) fn finish(mut self, ir: &mut Ir) -> Result<()> {
        let mut visited = FxHashSet::default();
        for block in std::mem::take(&mut self.changed_blocks) {
            if !ir.contains_block(block) {
                continue;
            }
            for branch in ir.block_uses(block) {
                if visited.insert(branch.op) {
                    self.convert_branch(ir, branch.op)?;
                }
            }
        }
        self.made.retain(|&cast| ir.contains(cast));
        reconcile::reconcile(ir, &self.made)
    }

    fn convert_branch(&mut self, ir: &mut Ir, branch: Op) -> Result<()> {
        let mut lists = Vec::new();
        for (block, passed) in ir
            .successors(branch)
            .into_iter()
            .zip(ir.all_successor_operands(branch))
        {
            let wanted = ir.types_of(&ir.arguments(block));
            lists.push(match passed {
                Some(passed) if ir.types_of(&passed) != wanted => Some(self.values(ir, &passed)?),
                _ => None,
            });
        }
        if lists.iter().all(Option::is_none) {
            return Ok(());
        }
        ir.update_successor_operands(branch, |index, passed| {
            if let Some(converted) = &lists[index] {
                *passed = converted.to_vec();
            }
        })
    }

    fn convert_value(&mut self, ir: &mut Ir, value: Value) -> Result<List<Value>> {
        let ty = ir.type_of(value);
        let types = self.types(ir, ty)?;
        if types[..] == [ty] {
            return Ok(List::from_iter([value]));
        }
        if let Some(cast) = ir.defining_op_as::<Cast>(value)
            && ir.result_count(cast) == 1
            && ir.types_of(&cast.inputs(ir)) == types
        {
            return Ok(cast.inputs(ir));
        }
        if let Some(&cast) = self.forward.get(&value).filter(|&&cast| ir.contains(cast)) {
            return Ok(cast.outputs(ir));
        }
        let cast = self.cast(ir, &[value], &types, value)?;
        self.forward.insert(value, cast);
        Ok(cast.outputs(ir))
    }

    /// A cast that stands just after the definition of `original`, and so is available wherever
    /// that is.
    fn cast(
        &mut self,
        ir: &mut Ir,
        inputs: &[Value],
        types: &[Type],
        original: Value,
    ) -> Result<Cast> {
        let at = match (ir.defining_op(original), ir.defining_block(original)) {
            (Some(op), _) if ir.is_terminator(op) => {
                return Err(ir
                    .error(
                        op,
                        "no cast can follow a terminator, so its results cannot change their types",
                    )
                    .into());
            }
            (Some(op), _) => At::after(op),
            (None, block) => At::Start(block.expect("an argument is in a block")),
        };
        let cast = Cast::builder()
            .inputs(inputs.iter().copied())
            .outputs(types.iter().copied())
            .location(ir.value_location(original))
            .insert(ir, at)?;
        self.made.push(cast.into());
        Ok(cast)
    }

    /// Gives the converted users of `old` the values that they were waiting for.
    fn resolve_forward_cast(&mut self, ir: &mut Ir, old: Value, values: &[Value]) -> Result<()> {
        match self.forward.remove(&old) {
            Some(cast)
                if ir.contains(cast)
                    && !values
                        .iter()
                        .any(|&value| is_defined_by(ir, value, cast.into())) =>
            {
                ir.replace_op(cast, values)
            }
            _ => Ok(()),
        }
    }
}

impl Converter for Casts {
    fn types(&self, ir: &Ir, ty: Type) -> Result<List<Type>> {
        let refusal = || {
            Error::new(format_args!(
                "the type `{}` cannot be converted",
                ir.display(ty)
            ))
        };
        self.types.convert(ir, ty).ok_or_else(refusal)
    }

    fn values(&mut self, ir: &mut Ir, values: &[Value]) -> Result<List<Value>> {
        let mut all = List::new();
        for &value in values {
            all.extend(self.convert_value(ir, value)?);
        }
        Ok(all)
    }

    fn original(&mut self, ir: &mut Ir, value: Value, ty: Type) -> Result<Value> {
        if ir.type_of(value) == ty {
            return Ok(value);
        }
        let cast = self.cast(ir, &[value], &[ty], value)?;
        Ok(ir.result(cast, 0))
    }

    fn replace(&mut self, ir: &mut Ir, op: Op, values: &[Value]) -> Result<()> {
        let results = ir.results(op);
        check_types(ir, &self.types_of(ir, &results)?, values)?;
        let mut rest = values;
        for result in results {
            let (own, later) = rest.split_at(self.types(ir, ir.type_of(result))?.len());
            self.replace_value(ir, result, own)?;
            rest = later;
        }
        ir.erase(op)
    }

    fn replace_value(&mut self, ir: &mut Ir, old: Value, values: &[Value]) -> Result<()> {
        let ty = ir.type_of(old);
        check_types(ir, &self.types(ir, ty)?, values)?;
        self.resolve_forward_cast(ir, old, values)?;
        if !ir.is_used(old) {
            return Ok(());
        }
        let new = match *values {
            [only] if ir.type_of(only) == ty => only,
            _ => {
                let cast = self.cast(ir, values, &[ty], old)?;
                // What stands for an argument may be computed at the start of its block.
                let in_block = |&op: &Op| ir.parent_block(op) == ir.parent_block(cast);
                let producers = values
                    .iter()
                    .filter_map(|&value| ir.defining_op(value))
                    .filter(in_block);
                let last = producers.fold(Op::from(cast), |last, op| {
                    if ir.is_before(last, op) { op } else { last }
                });
                if last != cast.into() {
                    ir.insert(cast, At::after(last))?;
                }
                ir.result(cast, 0)
            }
        };
        ir.replace_all_uses(old, new);
        Ok(())
    }

    fn convert_arguments(&mut self, ir: &mut Ir, block: Block) -> Result<()> {
        let arguments = ir.arguments(block);
        if arguments
            .iter()
            .all(|&argument| self.keeps(ir, ir.type_of(argument)))
            || !self.converted_blocks.insert(block)
        {
            return Ok(());
        }
        self.changed_blocks.push(block);
        // From the last, so that the positions of the others hold.
        for (index, &old) in arguments.iter().enumerate().rev() {
            let ty = ir.type_of(old);
            let location = ir.value_location(old);
            match self.types(ir, ty)?[..] {
                [same] if same == ty => {}
                [only] => {
                    ir.set_type(old, only);
                    let cast = self.cast(ir, &[old], &[ty], old)?;
                    let original = ir.result(cast, 0);
                    ir.replace_uses_if(old, original, |_, user| user.op != cast.into());
                    self.resolve_forward_cast(ir, old, &[old])?;
                }
                ref types => {
                    let added = types.iter().zip(index + 1..);
                    let new = List::from_iter(
                        added.map(|(&ty, index)| ir.insert_argument(block, index, ty, location)),
                    );
                    self.replace_value(ir, old, &new)?;
                    ir.erase_argument(old)?;
                }
            }
        }
        Ok(())
    }
}

fn is_defined_by(ir: &Ir, value: Value, op: Op) -> bool {
    ir.defining_op(value) == Some(op)
}

fn check_types(ir: &Ir, wanted: &[Type], values: &[Value]) -> Result<()> {
    let given = ir.types_of(values);
    if given[..] == *wanted {
        return Ok(());
    }
    let show = |types: &[Type]| {
        Vec::from_iter(types.iter().map(|&ty| ir.display(ty).to_string())).join(", ")
    };
    Err(Error::new(format_args!(
        "the replacement must have the converted types, `{}`, and has `{}`",
        show(wanted),
        show(&given)
    )))
}

impl fmt::Debug for Casts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Casts").finish_non_exhaustive()
    }
}
