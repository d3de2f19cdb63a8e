//! Puts a row's attributes on a declaration. Those that it already has take precedence.

use opdef_ir::{Attr, Ir, Result};
use opdef_llvm::llvm::{self, FuncOp, MemoryAccess, MemoryEffectsAttr};
use opdef_llvm::passthrough::has_entry;

use super::target::Target;
use crate::omp::{FunctionAttributes, RuntimeBehavior, RuntimeFunction, ValueAttributes};

/// `allocsize(0)` as LLVM encodes it: parameter 0 is the size, and no parameter is a count.
const ALLOCSIZE_OF_FIRST_PARAMETER: &str = "4294967295";

pub(super) fn add(
    ir: &mut Ir,
    function: FuncOp,
    row: RuntimeFunction,
    target: Target,
) -> Result<()> {
    let mut behavior = row.behavior();
    if behavior.initializes_outside_linux() && !target.is_linux_or_gpu {
        behavior = RuntimeBehavior::Reader;
    }
    add_function_attributes(ir, function, behavior.attributes());
    add_memory_effects(ir, function, behavior)?;
    for (position, &parameter) in row.parameters().iter().enumerate() {
        let attributes = target.parameter_attributes(parameter);
        add_to_argument(ir, function, position, attributes)?;
    }
    add_to_result(ir, function, 0, target.result_attributes(row.result()))
}

fn add_function_attributes(ir: &mut Ir, function: FuncOp, attributes: FunctionAttributes) {
    if attributes.contains(FunctionAttributes::NOUNWIND) {
        function.set_no_unwind(ir, true);
    }
    if attributes.contains(FunctionAttributes::WILLRETURN) {
        function.set_will_return(ir, true);
    }
    if attributes.contains(FunctionAttributes::CONVERGENT) {
        function.set_convergent(ir, true);
    }
    let may_inline = !function.no_inline(ir) && !has_entry(ir, function, "noinline");
    if attributes.contains(FunctionAttributes::ALWAYSINLINE) && may_inline {
        function.set_always_inline(ir, true);
    }
    if attributes.contains(FunctionAttributes::NOFREE) {
        add_passthrough(ir, function, "nofree", None);
    }
    if attributes.contains(FunctionAttributes::NOSYNC) {
        add_passthrough(ir, function, "nosync", None);
    }
    if attributes.contains(FunctionAttributes::ALLOCSIZE) {
        add_passthrough(
            ir,
            function,
            "allocsize",
            Some(ALLOCSIZE_OF_FIRST_PARAMETER),
        );
    }
}

fn add_memory_effects(ir: &mut Ir, function: FuncOp, behavior: RuntimeBehavior) -> Result<()> {
    let state = behavior.state();
    let arguments = behavior.arguments();
    let others = behavior.others();
    let is_unrestricted = [state, arguments, others] == [MemoryAccess::Readwrite; 3];
    let is_stated = function.memory_effects(ir).is_some() || has_entry(ir, function, "memory");
    if is_unrestricted || is_stated {
        return Ok(());
    }
    // The last three are `errno` and two kinds of target memory.
    let effects = MemoryEffectsAttr::new(ir, others, arguments, state, others, others, others)?;
    function.set_memory_effects(ir, effects);
    Ok(())
}

/// Adds an attribute that `llvm.func` has no field for.
fn add_passthrough(ir: &mut Ir, function: FuncOp, key: &str, value: Option<&str>) {
    if has_entry(ir, function, key) {
        return;
    }
    let context = ir.context();
    let key = context.string_attr(key);
    let entry = match value {
        Some(value) => context.array_attr(&[key, context.string_attr(value)]),
        None => key,
    };
    let entries: Vec<Attr> = function
        .passthrough(ir)
        .iter()
        .flat_map(|old| old.iter(ir))
        .chain([entry])
        .collect();
    function.set_passthrough(ir, entries);
}

/// Defines a function that sets the annotation of each flag, unless the declaration has one of the
/// conflicting annotations that follow `unless`.
macro_rules! define_add_function {
    (
        $name:ident, $get:ident, $set:ident,
        $($flag:ident => $annotation:ident $(unless $($conflicting:ident)|+)?,)*
    ) => {
        fn $name(
            ir: &mut Ir,
            function: FuncOp,
            position: usize,
            attributes: ValueAttributes,
        ) -> Result<()> {
            $(
                let conflicts = [$($(llvm::$conflicting::$get(ir, function, position)),+)?];
                if attributes.contains(ValueAttributes::$flag) && !conflicts.contains(&true) {
                    llvm::$annotation::$set(ir, function, position, true)?;
                }
            )*
            Ok(())
        }
    };
}

define_add_function! {
    add_to_argument, get_on_argument, set_on_argument,
    SIGNEXT => SignextAnnotation unless ZeroextAnnotation,
    ZEROEXT => ZeroextAnnotation unless SignextAnnotation,
    NOALIAS => NoaliasAnnotation,
    NOCAPTURE => NocaptureAnnotation,
    NOFREE => NofreeAnnotation,
    READONLY => ReadonlyAnnotation unless WriteonlyAnnotation | ReadnoneAnnotation,
    WRITEONLY => WriteonlyAnnotation unless ReadonlyAnnotation | ReadnoneAnnotation,
    ALLOCPTR => AllocptrAnnotation,
}

define_add_function! {
    add_to_result, get_on_result, set_on_result,
    SIGNEXT => SignextAnnotation unless ZeroextAnnotation,
    ZEROEXT => ZeroextAnnotation unless SignextAnnotation,
    NOALIAS => NoaliasAnnotation,
}
