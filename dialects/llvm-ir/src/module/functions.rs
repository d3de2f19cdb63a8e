//! The first line of a function: its signature, its attributes and its metadata.

use opdef_ir::{DenseArrayAttr, Error, Ir, Name, Result};
use opdef_llvm::llvm::{self, FuncOp};

use super::Module;
use super::globals::{comdat, linkage, unnamed_address};
use crate::attributes::{AttributeList, behavior, convention};
use crate::function::Local;
use crate::metadata::Node;
use crate::text::{alignment, check_size, commas, emit, flag, optional, quoted, symbol};

pub(super) struct Header {
    pub function: FuncOp,
    pub has_body: bool,
    pub subprogram: Option<Node>,
    pub text: String,
}

pub(super) fn header(module: &mut Module<'_>, function: FuncOp) -> Result<Header> {
    let ir = module.ir;
    let has_body = ir.entry_block(function.body(ir)).is_some();
    let signature = ir.dyn_cast::<llvm::FuncType>(function.function_type(ir));
    let signature =
        signature.ok_or_else(|| Error::new("the function's type is not an `!llvm.func`"))?;
    let subprogram = module.metadata.subprogram_of(ir.location(function))?;
    let attachments = attachments(module, function, subprogram, has_body)?;

    let mut text = if has_body {
        "define".to_owned()
    } else {
        format!("declare{attachments}")
    };
    emit!(
        text,
        "{}{}{} {} {}(",
        linkage(
            function.linkage(ir),
            function.dso_local(ir),
            function.visibility(ir)
        ),
        convention(function.calling_convention(ir)),
        optional("", module.parameter_attributes(function.res_attrs(ir), 0)?),
        module.types.text(signature.result(ir))?,
        symbol(ir, function.sym_name(ir)).checked()?
    );
    let parameters = signature.parameters(ir);
    for (index, ty) in parameters.iter(ir).enumerate() {
        emit!(
            text,
            "{}{}{}{}",
            flag(index > 0, ", "),
            module.types.text(ty)?,
            optional(
                "",
                module.parameter_attributes(function.arg_attrs(ir), index)?
            ),
            optional(" ", has_body.then_some(Local(index)))
        );
        check_size(text.len())?;
    }
    if signature.variadic(ir) {
        emit!(text, "{}...", flag(!parameters.is_empty(ir), ", "));
    }
    emit!(
        text,
        "){}{}{}{}{}{}",
        unnamed_address(function.unnamed_addr(ir)),
        optional(
            " ",
            module.attributes.group(attributes(ir, function, has_body)?)
        ),
        optional(" section ", function.section(ir).map(|it| quoted(ir, it))),
        comdat(ir, " ", function.comdat(ir)),
        alignment(" ", function.alignment(ir))?,
        optional(
            " gc ",
            function.garbage_collector(ir).map(|it| quoted(ir, it))
        )
    );
    if has_body {
        if let Some(personality) = function.personality(ir) {
            emit!(
                text,
                " personality ptr {}",
                module.defined_symbol(personality)?
            );
        }
        text.push_str(&attachments);
    }
    Ok(Header {
        function,
        has_body,
        subprogram,
        text,
    })
}

fn attributes(ir: &Ir, function: FuncOp, has_body: bool) -> Result<AttributeList> {
    let bytes = |text: Option<Name>| text.map(|text| ir.context().bytes(text));
    let word = |value: Option<bool>| value.map(|value| value.to_string());
    let unit = |is_set: bool| is_set.then_some("");

    let mut list = behavior!(ir, function);
    list.keyword("optnone", function.optimize_none(ir));
    if let Some(kind) = function.uwtable_kind(ir) {
        list.unwind_table(kind);
    }
    list.string(
        "frame-pointer",
        function.frame_pointer(ir).map(|it| it.to_string()),
    );
    let features = function.target_features(ir).map(|it| {
        Vec::from_iter(
            it.features(ir)
                .iter(ir)
                .map(|feature| ir.context().bytes(feature)),
        )
        .join(&b',')
    });
    list.string("target-features", features);
    // A caller must know these, so a declaration has them too.
    list.string(
        "aarch64_pstate_sm_enabled",
        unit(function.arm_streaming(ir)),
    );
    list.string(
        "aarch64_pstate_sm_compatible",
        unit(function.arm_streaming_compatible(ir)),
    );
    list.string("aarch64_in_za", unit(function.arm_in_za(ir)));
    list.string("aarch64_out_za", unit(function.arm_out_za(ir)));
    list.string("aarch64_inout_za", unit(function.arm_inout_za(ir)));
    list.string("aarch64_preserves_za", unit(function.arm_preserves_za(ir)));
    list.passthrough(ir, function.passthrough(ir))?;
    if !has_body {
        return Ok(list);
    }

    list.string(
        "aarch64_pstate_sm_body",
        unit(function.arm_locally_streaming(ir)),
    );
    list.string("aarch64_new_za", unit(function.arm_new_za(ir)));
    list.string("target-cpu", bytes(function.target_cpu(ir)));
    list.string("tune-cpu", bytes(function.tune_cpu(ir)));
    list.string(
        "prefer-vector-width",
        bytes(function.prefer_vector_width(ir)),
    );
    list.string(
        "instrument-function-entry",
        bytes(function.instrument_function_entry(ir)),
    );
    list.string(
        "instrument-function-exit",
        bytes(function.instrument_function_exit(ir)),
    );
    list.string("no-infs-fp-math", word(function.no_infs_fp_math(ir)));
    list.string("no-nans-fp-math", word(function.no_nans_fp_math(ir)));
    list.string(
        "no-signed-zeros-fp-math",
        word(function.no_signed_zeros_fp_math(ir)),
    );
    list.string("denormal-fp-math", bytes(function.denormal_fp_math(ir)));
    list.string(
        "denormal-fp-math-f32",
        bytes(function.denormal_fp_math_f32(ir)),
    );
    list.string("fp-contract", bytes(function.fp_contract(ir)));
    list.string(
        "reciprocal-estimates",
        bytes(function.reciprocal_estimates(ir)),
    );
    if let Some(range) = function.vscale_range(ir) {
        let bounds = [range.min_range(ir), range.max_range(ir)].map(|it| it.value(ir).unwrap_or(0));
        list.keyword(format_args!("vscale_range({})", commas(bounds)), true);
    }
    Ok(list)
}

/// The function's metadata: its debug info, its profile, and how to launch it as a kernel.
fn attachments(
    module: &mut Module<'_>,
    function: FuncOp,
    subprogram: Option<Node>,
    has_body: bool,
) -> Result<String> {
    let ir = module.ir;
    let sizes = |sizes: DenseArrayAttr<i32>| {
        commas(sizes.iter(ir).map(|size| format!("i32 {size}"))).to_string()
    };
    let count = function.function_entry_count(ir).filter(|_| has_body);
    let hint = match function.vec_type_hint(ir) {
        Some(it) => Some(format!(
            "{} undef, i32 {}",
            module.types.text(it.hint(ir))?,
            u8::from(it.is_signed(ir))
        )),
        None => None,
    };
    let nodes = [
        (
            "prof",
            count.map(|count| format!("!\"function_entry_count\", i64 {count}")),
        ),
        ("vec_type_hint", hint),
        (
            "work_group_size_hint",
            function.work_group_size_hint(ir).map(sizes),
        ),
        (
            "reqd_work_group_size",
            function.reqd_work_group_size(ir).map(sizes),
        ),
        (
            "intel_reqd_sub_group_size",
            function
                .intel_reqd_sub_group_size(ir)
                .map(|size| format!("i32 {size}")),
        ),
    ];
    let mut text = optional(" !dbg ", subprogram).to_string();
    for (kind, operands) in nodes {
        if let Some(operands) = operands {
            emit!(text, " !{kind} {}", module.metadata.tuple(operands));
        }
    }
    Ok(text)
}
