//! Functions, and the wrappers through which C calls them or is called.

use opdef_ir::builtin::{FunctionType, MemRefType};
use opdef_ir::{
    At, Attr, AttrKind, Block, Converter, Error, Ir, List, NamedAttr, Op, Result, Type,
};
use opdef_llvm::llvm::{self, MemoryAccess};
use opdef_standard::func;

use super::convention::Convention;
use super::emitter::Emitter;

/// What MLIR puts before the name of a function that has C's interface.
const C_PREFIX: &str = "_mlir_ciface_";

pub fn lower_function(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: func::FuncOp,
) -> Result<bool> {
    let convention = Convention::of(ir, Some(op.into()));
    let signature: FunctionType = ir
        .dyn_cast(op.function_type(ir))
        .expect("the definition asks for a function type");
    let inputs = signature.inputs(ir).to_vec();
    let results = signature.results(ir).to_vec();
    let mut e = Emitter::new(ir, converter, op)?;

    let mut parameters = Vec::new();
    for &ty in &inputs {
        parameters.extend(convention.parameters(&e, ty)?);
    }
    let ty = e.function_type(
        &parameters,
        convention.return_type(&e, &results)?,
        is_variadic(&e.b, e.op),
    )?;
    let new = llvm::FuncOp::builder(op.sym_name(&e.b), ty)
        .sym_visibility(op.sym_visibility(&e.b))
        .no_inline(op.no_inline(&e.b));
    let new = e.b.op(new)?;
    translate_attrs(&mut e, new)?;
    let for_parameters = parameter_attrs(&e, convention, &inputs)?;
    let for_result = result_attrs(&e, &results)?;
    new.set_arg_attrs_attr(&mut e.b, for_parameters)?;
    new.set_res_attrs_attr(&mut e.b, for_result)?;

    let body = new.body(&e.b);
    let old_body = op.body(&e.b);
    e.b.move_blocks(old_body, body)?;
    for block in List::from_iter(e.b.blocks(body)) {
        e.converter.convert_arguments(&mut e.b, block)?;
    }
    if let Some(entry) = e.b.entry_block(body) {
        receive_memrefs(&mut e, convention, entry, &inputs)?;
    }
    if e.b.attr_by_text(op, "llvm.emit_c_interface").is_some()
        && convention == Convention::Descriptors
    {
        add_c_interface(&mut e, new, &inputs, &results)?;
    }
    e.finish(&[])
}

/// `function` may have been converted already.
pub(super) fn is_variadic(ir: &Ir, function: Op) -> bool {
    match ir.dyn_cast::<llvm::FuncOp>(function) {
        Some(new) => ir
            .dyn_cast::<llvm::FuncType>(new.function_type(ir))
            .is_some_and(|ty| ty.variadic(ir)),
        None => {
            ir.attr_by_text(function, "func.varargs")
                .and_then(Attr::as_bool)
                == Some(true)
        }
    }
}

/// A discardable attribute that is named like a field of `llvm.func`, such as `target_cpu`, fills
/// that field.
fn translate_attrs(e: &mut Emitter<'_>, new: llvm::FuncOp) -> Result<()> {
    let context = e.b.context().clone();
    for attr in e.b.discardable_attrs(e.op) {
        match context.text(attr.name) {
            "func.varargs" => {}
            "llvm.linkage" => new.set_linkage_attr(&mut e.b, attr.value)?,
            "llvm.readnone" => {
                let none = MemoryAccess::None;
                let effects =
                    llvm::MemoryEffectsAttr::new(&e.b, none, none, none, none, none, none)?;
                new.set_memory_effects(&mut e.b, effects);
            }
            _ => e.b.set_attr(new, attr.name, attr.value)?,
        }
    }
    Ok(())
}

/// The `arg_attrs` of the op, for the parameters that arguments of these types become. What is said
/// of a memref is not said of the fields of its descriptor.
pub(super) fn parameter_attrs(
    e: &Emitter<'_>,
    convention: Convention,
    types: &[Type],
) -> Result<Option<Attr>> {
    let context = e.b.context();
    let Some(AttrKind::Array(entries)) =
        e.b.attr_by_text(e.op, "arg_attrs")
            .map(|list| context.attr_kind(list))
    else {
        return Ok(None);
    };
    let mut converted = Vec::new();
    for (&entry, &ty) in entries.iter().zip(types) {
        match convention.parameters(e, ty)?.len() {
            1 => converted.push(with_converted_types(e, entry)?),
            count => converted.extend(std::iter::repeat_n(context.dictionary_attr(&[])?, count)),
        }
    }
    Ok(Some(context.array_attr(&converted)))
}

/// The `res_attrs` of the op, unless its results come back in a struct.
pub(super) fn result_attrs(e: &Emitter<'_>, types: &[Type]) -> Result<Option<Attr>> {
    let is_single = matches!(types, &[only] if e.converter.types(&e.b, only)?.len() == 1);
    Ok(e.b.attr_by_text(e.op, "res_attrs").filter(|_| is_single))
}

/// Converts the type in `llvm.byval` and its kin.
fn with_converted_types(e: &Emitter<'_>, dictionary: Attr) -> Result<Attr> {
    let context = e.b.context();
    let AttrKind::Dictionary(entries) = context.attr_kind(dictionary) else {
        return Ok(dictionary);
    };
    let mut converted: Vec<NamedAttr> = entries.to_vec();
    for entry in &mut converted {
        if let Some(ty) = entry
            .value
            .as_type()
            .filter(|_| context.text(entry.name).starts_with("llvm."))
        {
            entry.value = e.converted_type(ty)?.into();
        }
    }
    context.dictionary_attr(&converted)
}

/// Replaces each descriptor among the arguments of `entry` by the parameters that are passed for
/// it.
fn receive_memrefs(
    e: &mut Emitter<'_>,
    convention: Convention,
    entry: Block,
    inputs: &[Type],
) -> Result<()> {
    e.b.move_to(At::Start(entry));
    let mut position = 0;
    for &ty in inputs {
        let parameters = convention.parameters(e, ty)?;
        if e.b.isa::<MemRefType>(ty) {
            let old = e.b.argument(entry, position);
            let location = e.b.value_location(old);
            let added = parameters.iter().zip(position..);
            let passed = Vec::from_iter(
                added.map(|(&ty, index)| e.b.insert_argument(entry, index, ty, location)),
            );
            let descriptor = convention.pack(e, ty, &passed)?;
            e.b.replace_all_uses(old, descriptor);
            e.b.erase_argument(old)?;
        }
        position += parameters.len();
    }
    e.b.move_to(At::before(e.op));
    Ok(())
}

/// In C's interface a descriptor is passed by its address, and a struct is returned through a first
/// parameter. A definition gets a wrapper with that interface, and a declaration gets a body that
/// calls one.
fn add_c_interface(
    e: &mut Emitter<'_>,
    function: llvm::FuncOp,
    inputs: &[Type],
    results: &[Type],
) -> Result<()> {
    if is_variadic(&e.b, e.op) {
        return Err(Error::new(
            "a variadic function cannot have `llvm.emit_c_interface`",
        ));
    }
    let convention = Convention::Descriptors;
    let return_type = convention.return_type(e, results)?;
    let returned_struct = return_type.filter(|&ty| e.b.isa::<llvm::StructType>(ty));
    let c_return_type = return_type.filter(|_| returned_struct.is_none());
    let mut c_parameters = Vec::from_iter(returned_struct.map(|_| e.pointer));
    for &ty in inputs {
        match e.b.isa::<MemRefType>(ty) {
            true => c_parameters.push(e.pointer),
            false => c_parameters.extend(convention.parameters(e, ty)?),
        }
    }
    let context = e.b.context().clone();
    let name = function.sym_name(&e.b);
    let c_name = context.name(format!("{C_PREFIX}{}", context.text(name)));
    let c_type = e.function_type(&c_parameters, c_return_type, false)?;
    let c_function = e.b.op(llvm::FuncOp::builder(c_name, c_type))?;

    let calls_c = e.b.entry_block(function.body(&e.b)).is_none();
    let wrapper = if calls_c { function } else { c_function };
    let body = wrapper.body(&e.b);
    let entry = e.b.add_entry_block(body)?;
    e.b.move_to(At::End(entry));
    let mut received = e.b.arguments(entry).into_iter();
    let result_slot = match returned_struct {
        Some(ty) if calls_c => Some(e.stack_slot(ty)?),
        Some(_) => received.next(),
        None => None,
    };
    let mut passed = Vec::from_iter(result_slot.filter(|_| calls_c));
    for &ty in inputs {
        let count = convention.parameters(e, ty)?.len();
        if !e.b.isa::<MemRefType>(ty) {
            passed.extend(received.by_ref().take(count));
        } else if calls_c {
            let descriptor =
                convention.pack(e, ty, &Vec::from_iter(received.by_ref().take(count)))?;
            passed.push(e.spill(descriptor)?);
        } else {
            let address = received
                .next()
                .expect("the wrapper has a parameter for each memref");
            let descriptor = e.load(address, e.converted_type(ty)?)?;
            passed.extend(convention.unpack(e, descriptor)?);
        }
    }

    let call = match calls_c {
        true => e.call(c_name, &passed, c_return_type)?,
        false => e.call(name, &passed, return_type)?,
    };
    let mut returned = e.b.results(call).first().copied();
    if let Some((slot, ty)) = result_slot.zip(returned_struct) {
        returned = match returned {
            Some(value) => e.store(value, slot).map(|()| None)?,
            None => Some(e.load(slot, ty)?),
        };
    }
    let end = llvm::ReturnOp::builder();
    e.b.op(returned.into_iter().fold(end, llvm::ReturnOpBuilder::value))?;
    if calls_c {
        // Each module that declares the function has such a body.
        function.set_linkage(&mut e.b, llvm::Linkage::Private);
    }
    Ok(())
}
