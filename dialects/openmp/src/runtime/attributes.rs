//! Puts a row's attributes on a declaration. What the declaration says already wins.

use opdef_ir::{Attr, Ir, Result};
use opdef_llvm::llvm::{self, FuncOp, MemoryAccess, MemoryEffectsAttr};
use opdef_llvm::passthrough::has_entry;

use super::machine::Machine;
use crate::omp::{FunctionAttributes, RuntimeBehavior, RuntimeFunction, ValueAttributes};

/// LLVM's number for "the first parameter is the size, and no other is a count".
const SIZED_BY_FIRST_PARAMETER: &str = "4294967295";

pub(super) fn add(
    ir: &mut Ir,
    function: FuncOp,
    row: RuntimeFunction,
    machine: Machine,
) -> Result<()> {
    add_behavior(ir, function, row.behavior())?;
    for (position, &parameter) in row.parameters().iter().enumerate() {
        add_to_argument(
            ir,
            function,
            position,
            machine.parameter_attributes(parameter),
        )?;
    }
    add_to_result(ir, function, 0, machine.result_attributes(row.result()))
}

fn add_behavior(ir: &mut Ir, function: FuncOp, behavior: RuntimeBehavior) -> Result<()> {
    let has = |attribute| behavior.attributes().contains(attribute);
    let may_inline = !function.no_inline(ir) && !has_entry(ir, function, "noinline");
    function.set_no_unwind(
        ir,
        function.no_unwind(ir) || has(FunctionAttributes::NOUNWIND),
    );
    function.set_will_return(
        ir,
        function.will_return(ir) || has(FunctionAttributes::WILLRETURN),
    );
    function.set_convergent(
        ir,
        function.convergent(ir) || has(FunctionAttributes::CONVERGENT),
    );
    function.set_always_inline(
        ir,
        function.always_inline(ir) || has(FunctionAttributes::ALWAYSINLINE) && may_inline,
    );

    for (attribute, value) in [
        (FunctionAttributes::NOFREE, None),
        (FunctionAttributes::NOSYNC, None),
        (
            FunctionAttributes::ALLOCSIZE,
            Some(SIZED_BY_FIRST_PARAMETER),
        ),
    ] {
        if has(attribute) {
            pass_through(ir, function, &attribute.to_string(), value);
        }
    }

    let state = behavior.state();
    let arguments = behavior.arguments();
    let others = behavior.others();
    let is_limited = [state, arguments, others] != [MemoryAccess::Readwrite; 3];
    if is_limited && function.memory_effects(ir).is_none() && !has_entry(ir, function, "memory") {
        function.set_memory_effects(
            ir,
            MemoryEffectsAttr::new(ir, others, arguments, state, others, others, others)?,
        );
    }
    Ok(())
}

/// For the attributes that `llvm.func` has no field for.
fn pass_through(ir: &mut Ir, function: FuncOp, key: &str, value: Option<&str>) {
    if !has_entry(ir, function, key) {
        let context = ir.context();
        let key = ir.context().string_attr(key);
        let entry = value.map_or(key, |value| {
            context.array_attr(&[key, context.string_attr(value)])
        });
        let entries: Vec<Attr> = function
            .passthrough(ir)
            .iter()
            .flat_map(|old| old.iter(ir))
            .chain([entry])
            .collect();
        function.set_passthrough(ir, entries);
    }
}

/// Defines a function that sets the annotation for each flag, unless one of those after `unless` is there.
macro_rules! adder {
    ($name:ident, $get:ident, $set:ident, $($flag:ident $annotation:ident $(unless $($rival:ident)+)?,)*) => {
        fn $name(ir: &mut Ir, function: FuncOp, position: usize, attributes: ValueAttributes) -> Result<()> {
            $(if attributes.contains(ValueAttributes::$flag) $($(&& !llvm::$rival::$get(ir, function, position))+)? {
                llvm::$annotation::$set(ir, function, position, true)?;
            })*
            Ok(())
        }
    };
}

adder! {
    add_to_argument, get_on_argument, set_on_argument,
    SIGNEXT SignextAnnotation unless ZeroextAnnotation,
    ZEROEXT ZeroextAnnotation unless SignextAnnotation,
    NOALIAS NoaliasAnnotation,
    NOCAPTURE NocaptureAnnotation,
    NOFREE NofreeAnnotation,
    READONLY ReadonlyAnnotation unless WriteonlyAnnotation ReadnoneAnnotation,
    WRITEONLY WriteonlyAnnotation unless ReadonlyAnnotation ReadnoneAnnotation,
    ALLOCPTR AllocptrAnnotation,
}

adder! {
    add_to_result, get_on_result, set_on_result,
    SIGNEXT SignextAnnotation unless ZeroextAnnotation,
    ZEROEXT ZeroextAnnotation unless SignextAnnotation,
    NOALIAS NoaliasAnnotation,
}
