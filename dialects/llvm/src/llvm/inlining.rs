//! What inlining an `llvm.func` takes beyond copying its body.

use opdef_ir::builtin::InlineHooks;
use opdef_ir::{
    At, Attr, AttrKind, Block, DistinctAttr, Ir, Location, LocationKind, Op, Replacer, Result,
    Type, Value,
};

use super::{
    AliasScopeAttr, AliasScopeDomainAttr, AlignAnnotation, AllocaOp, ByvalAnnotation, CallOp,
    DiSubprogramAttr, FuncOp, InallocaAnnotation, InlineAsmOp, IntrLifetimeEndOp,
    IntrLifetimeStartOp, IntrMemcpyOp, IntrStackrestoreOp, IntrStacksaveOp, LoopAnnotationAttr,
    PreallocatedAnnotation, PtrToIntOp, ReturnOp, TailCallKind, ZeroOp, constant, gep,
};

/// The attributes that decide how all code in a function is compiled.
const SETTINGS: [&str; 15] = [
    "arm_in_za",
    "arm_inout_za",
    "arm_locally_streaming",
    "arm_new_za",
    "arm_out_za",
    "arm_streaming",
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "garbageCollector",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "target_cpu",
    "target_features",
];

/// The entries of `passthrough` that apply to a function's own frame or code.
const PER_FUNCTION: [&str; 5] = [
    "noduplicate",
    "null_pointer_is_valid",
    "presplitcoroutine",
    "returns_twice",
    "strictfp",
];

impl InlineHooks for FuncOp {
    fn accepts(&self, ir: &Ir, _: Op, caller: Op) -> bool {
        let callee = *self;
        let Some(caller) = ir.dyn_cast::<FuncOp>(caller) else {
            return false;
        };
        let is_built_by_caller = |position| {
            InallocaAnnotation::get_on_argument(ir, callee, position).is_some()
                || PreallocatedAnnotation::get_on_argument(ir, callee, position).is_some()
        };
        let returns_twice = |call: CallOp| {
            let target = call
                .callee(ir)
                .and_then(|name| ir.lookup_symbol(call, name));
            let target = target.and_then(|target| ir.dyn_cast(target));
            target.is_some_and(|target| passes_through(ir, target, &["returns_twice"]))
        };
        let personality = callee.personality(ir);
        SETTINGS
            .iter()
            .all(|name| ir.attr_by_text(callee, name) == ir.attr_by_text(caller, name))
            && (personality.is_none() || personality == caller.personality(ir))
            && !caller.optimize_none(ir)
            && !passes_through(ir, caller, &["strictfp"])
            && !passes_through(ir, callee, &PER_FUNCTION)
            && !(0..callee.arguments(ir).len()).any(is_built_by_caller)
            && !ir.walk_as(callee).any(returns_twice)
    }

    fn adapt(&self, ir: &mut Ir, call: Op, caller: Op) -> Result<()> {
        let copy = *self;
        let entry = ir.entry_block(copy.body(ir)).expect("it has a body");
        state_scope(ir, copy.into(), Vec::from_iter(ir.walk(copy).skip(1)));
        state_scope(ir, caller, [call]);
        copy_byval_arguments(ir, copy, entry)?;
        end_allocations(ir, copy, entry)?;
        clear_tail_calls(ir, copy);
        renew_metadata(ir, copy, call, caller)
    }

    fn frees_stack(&self) -> bool {
        true
    }
}

fn passes_through(ir: &Ir, function: FuncOp, names: &[&str]) -> bool {
    let context = ir.context();
    let Some(AttrKind::Array(entries)) = function
        .passthrough_attr(ir)
        .map(|list| context.attr_kind(list))
    else {
        return false;
    };
    names
        .iter()
        .any(|name| entries.contains(&context.string_attr(name)))
}

/// The debug info of a function.
fn subprogram(ir: &Ir, function: Op) -> Option<Attr> {
    match ir.context().location_kind(ir.location(function)) {
        LocationKind::Fused { metadata, .. } => {
            metadata.filter(|&it| ir.isa::<DiSubprogramAttr>(it))
        }
        _ => None,
    }
}

/// A location without a scope has that of its function, which must be stated before the op moves.
fn state_scope(ir: &mut Ir, function: Op, ops: impl IntoIterator<Item = Op>) {
    let Some(scope) = subprogram(ir, function) else {
        return;
    };
    for op in ops {
        let location = ir.location(op);
        let has_scope = match ir.context().location_kind(location) {
            LocationKind::Fused { metadata, .. } => metadata.is_some(),
            LocationKind::CallSite { .. } | LocationKind::Unknown => true,
            _ => false,
        };
        if !has_scope {
            ir.set_location(op, ir.context().fused_location(&[location], Some(scope)));
        }
    }
}

/// Makes the copy that the call would have made of each `byval` argument.
fn copy_byval_arguments(ir: &mut Ir, function: FuncOp, entry: Block) -> Result<()> {
    for (position, original) in ir.arguments(entry).into_iter().enumerate() {
        let Some(element) = ByvalAnnotation::get_on_argument(ir, function, position) else {
            continue;
        };
        let alignment = AlignAnnotation::get_on_argument(ir, function, position);
        let alignment = alignment.and_then(|alignment| alignment.value(ir));
        let pointer = ir.type_of(original);
        let b = &mut ir.builder(At::Start(entry));
        let one = constant(b, Type::I64, 1)?;
        let copy = b.value(
            AllocaOp::builder(one, element)
                .alignment(alignment)
                .result(pointer),
        )?;
        b.replace_all_uses(original, copy);

        // Bytes are copied, since the padding of a type may hold another member of a union. Their
        // number is the address of the second element from null, whatever the data layout.
        let null = b.value(ZeroOp::builder(pointer))?;
        let end = b.value(gep(null, element, [1]))?;
        let size = b.value(PtrToIntOp::builder(end, Type::I64))?;
        b.op(IntrMemcpyOp::builder(copy, original, size, false))?;
    }
    Ok(())
}

/// Ends each allocation where the function returns. One of a fixed size in the entry block will be
/// moved to the start of the caller, and is marked so that others can share its place.
fn end_allocations(ir: &mut Ir, function: FuncOp, entry: Block) -> Result<()> {
    let is_fixed = |alloca: &AllocaOp| {
        let count = ir.defining_op(alloca.count(ir));
        ir.parent_block(*alloca) == Some(entry) && count.is_some_and(|op| ir.is_constant(op))
    };
    let (fixed, others): (Vec<_>, Vec<_>) = ir.walk_as::<AllocaOp>(function).partition(is_fixed);
    let returns = Vec::from_iter(ir.walk_as::<ReturnOp>(function));

    for alloca in fixed {
        let address = alloca.result(ir);
        if has_lifetime(ir, address) {
            continue;
        }
        ir.builder(At::after(alloca))
            .op(IntrLifetimeStartOp::builder(address))?;
        for &end in &returns {
            ir.builder(At::before(end))
                .op(IntrLifetimeEndOp::builder(address))?;
        }
    }
    if let Some(first) = others.first() {
        let pointer = ir.type_of(first.result(ir));
        let top = ir
            .builder(At::Start(entry))
            .value(IntrStacksaveOp::builder(pointer))?;
        for &end in &returns {
            ir.builder(At::before(end))
                .op(IntrStackrestoreOp::builder(top))?;
        }
    }
    Ok(())
}

fn has_lifetime(ir: &Ir, address: Value) -> bool {
    let mut users = ir.uses(address).map(|operand| operand.op);
    users.any(|user| ir.isa::<IntrLifetimeStartOp>(user))
}

/// `tail` promises that a call does not touch the frame that it is in, and that is now the
/// caller's.
fn clear_tail_calls(ir: &mut Ir, function: FuncOp) {
    ir.walk_mut(function, |ir, call: CallOp| {
        if call.tail_call_kind(ir) == TailCallKind::Tail {
            call.set_tail_call_kind(ir, TailCallKind::None);
        }
    });
    ir.walk_mut(function, |ir, assembly: InlineAsmOp| {
        if assembly.tail_call_kind(ir) == TailCallKind::Tail {
            assembly.set_tail_call_kind(ir, TailCallKind::None);
        }
    });
}

/// Gives the copy alias scopes of its own, since they hold only within one call, and makes the
/// source ranges of its loops lie in the caller.
fn renew_metadata(ir: &mut Ir, function: FuncOp, call: Op, caller: Op) -> Result<()> {
    let mut scopes = Replacer::of_attrs(|ir, attr| {
        let new_id = || Attr::from(DistinctAttr::new(ir, Attr::UNIT));
        if let Some(domain) = ir.dyn_cast::<AliasScopeDomainAttr>(attr) {
            let renewed = AliasScopeDomainAttr::builder(new_id());
            return Ok(renewed
                .description(domain.description(ir))
                .build(ir)?
                .into());
        }
        if let Some(scope) = ir.dyn_cast::<AliasScopeAttr>(attr) {
            let renewed = AliasScopeAttr::builder(new_id(), scope.domain(ir));
            return Ok(renewed.description(scope.description(ir)).build(ir)?.into());
        }
        Ok(attr)
    });
    for op in Vec::from_iter(ir.walk(function).skip(1)) {
        for attr in ir.attrs(op) {
            let renewed = if let Some(annotation) = ir.dyn_cast(attr.value) {
                relocate_loop(ir, annotation, call, caller)?
            } else if holds_alias_scopes(ir, attr.value) {
                scopes.replace_attr(ir, attr.value)?
            } else {
                continue;
            };
            ir.set_attr(op, attr.name, renewed)?;
        }
    }
    Ok(())
}

fn holds_alias_scopes(ir: &Ir, attr: Attr) -> bool {
    match ir.context().attr_kind(attr) {
        AttrKind::Array([first, ..]) => ir.isa::<AliasScopeAttr>(*first),
        _ => ir.isa::<AliasScopeAttr>(attr),
    }
}

fn relocate_loop(ir: &Ir, annotation: LoopAnnotationAttr, call: Op, caller: Op) -> Result<Attr> {
    let context = ir.context();
    let scope = subprogram(ir, caller);
    let relocate = |location: Option<Location>| {
        let inlined = context.make_location(LocationKind::CallSite {
            callee: location?,
            caller: ir.location(call),
        });
        Some(context.fused_location(&[inlined], Some(scope?)))
    };
    let relocated = LoopAnnotationAttr::builder()
        .disable_nonforced(annotation.disable_nonforced(ir))
        .vectorize(annotation.vectorize(ir))
        .interleave(annotation.interleave(ir))
        .unroll(annotation.unroll(ir))
        .unroll_and_jam(annotation.unroll_and_jam(ir))
        .licm(annotation.licm(ir))
        .distribute(annotation.distribute(ir))
        .pipeline(annotation.pipeline(ir))
        .peeled(annotation.peeled(ir))
        .unswitch(annotation.unswitch(ir))
        .must_progress(annotation.must_progress(ir))
        .is_vectorized(annotation.is_vectorized(ir))
        .start_loc(relocate(annotation.start_loc(ir)))
        .end_loc(relocate(annotation.end_loc(ir)))
        .parallel_accesses(annotation.parallel_accesses(ir));
    Ok(relocated.build(ir)?.into())
}
