//! The fields of `llvm.func` that stand for function attributes of LLVM IR.

use opdef_ir::{Attr, Context, Enumeration, IntegerAttr, Ir, Name, Type};

use crate::llvm::{
    FramePointerKindAttr, FuncOp, MemoryAccess, MemoryEffectsAttr, TargetFeaturesAttr,
    UnwindTableKind, UnwindTableKindAttr, VscaleRangeAttr,
};

pub(super) struct Field {
    /// Its name in LLVM IR.
    pub key: &'static str,
    pub index: usize,
    convert: fn(&Ir, &str) -> Option<Attr>,
    translated_on: TranslatedOn,
}

/// On which functions MLIR 22 translates a field to LLVM IR.
#[derive(Clone, Copy, PartialEq)]
enum TranslatedOn {
    All,
    Definitions,
    /// On definitions, where only one of the fields for Arm's streaming mode is translated.
    StreamingMode,
}

/// One row for each field: its key, its index, the function that converts a value, and where it is
/// translated.
macro_rules! fields {
    ($($key:literal $index:ident $convert:ident $on:ident,)*) => {
        &[$(Field { key: $key, index: FuncOp::$index, convert: $convert, translated_on: TranslatedOn::$on }),*]
    };
}

pub(super) const FIELDS: &[Field] = fields![
    "alwaysinline" ALWAYS_INLINE_INDEX unit All,
    "convergent" CONVERGENT_INDEX unit All,
    "frame-pointer" FRAME_POINTER_INDEX frame_pointer All,
    "inlinehint" INLINE_HINT_INDEX unit All,
    "memory" MEMORY_EFFECTS_INDEX memory_effects All,
    "noinline" NO_INLINE_INDEX unit All,
    "nounwind" NO_UNWIND_INDEX unit All,
    "optnone" OPTIMIZE_NONE_INDEX unit All,
    "target-features" TARGET_FEATURES_INDEX target_features All,
    "uwtable" UWTABLE_KIND_INDEX unwind_table All,
    "willreturn" WILL_RETURN_INDEX unit All,

    "aarch64_in_za" ARM_IN_ZA_INDEX unit Definitions,
    "aarch64_inout_za" ARM_INOUT_ZA_INDEX unit Definitions,
    "aarch64_new_za" ARM_NEW_ZA_INDEX unit Definitions,
    "aarch64_out_za" ARM_OUT_ZA_INDEX unit Definitions,
    "aarch64_preserves_za" ARM_PRESERVES_ZA_INDEX unit Definitions,
    "denormal-fp-math" DENORMAL_FP_MATH_INDEX string Definitions,
    "denormal-fp-math-f32" DENORMAL_FP_MATH_F32_INDEX string Definitions,
    "fp-contract" FP_CONTRACT_INDEX string Definitions,
    "instrument-function-entry" INSTRUMENT_FUNCTION_ENTRY_INDEX string Definitions,
    "instrument-function-exit" INSTRUMENT_FUNCTION_EXIT_INDEX string Definitions,
    "no-infs-fp-math" NO_INFS_FP_MATH_INDEX boolean Definitions,
    "no-nans-fp-math" NO_NANS_FP_MATH_INDEX boolean Definitions,
    "no-signed-zeros-fp-math" NO_SIGNED_ZEROS_FP_MATH_INDEX boolean Definitions,
    "prefer-vector-width" PREFER_VECTOR_WIDTH_INDEX string Definitions,
    "reciprocal-estimates" RECIPROCAL_ESTIMATES_INDEX string Definitions,
    "target-cpu" TARGET_CPU_INDEX string Definitions,
    "tune-cpu" TUNE_CPU_INDEX string Definitions,
    "vscale_range" VSCALE_RANGE_INDEX vscale_range Definitions,

    "aarch64_pstate_sm_body" ARM_LOCALLY_STREAMING_INDEX unit StreamingMode,
    "aarch64_pstate_sm_compatible" ARM_STREAMING_COMPATIBLE_INDEX unit StreamingMode,
    "aarch64_pstate_sm_enabled" ARM_STREAMING_INDEX unit StreamingMode,
];

impl Field {
    pub(super) fn name(&self, context: &Context) -> Name {
        FuncOp::attr_names(context)[self.index]
    }

    /// What the field holds for an entry's value, if it can say the same.
    pub(super) fn convert(&self, ir: &Ir, value: &str) -> Option<Attr> {
        (self.convert)(ir, value)
    }

    /// Whether the field, once set on `function`, is translated, and hides no other.
    pub(super) fn is_translated(&self, ir: &Ir, function: FuncOp) -> bool {
        let is_definition = ir.entry_block(function.body(ir)).is_some();
        let mut other_modes = FIELDS
            .iter()
            .filter(|other| other.translated_on == self.translated_on && other.index != self.index);
        match self.translated_on {
            TranslatedOn::All => true,
            TranslatedOn::Definitions => is_definition,
            TranslatedOn::StreamingMode => {
                is_definition
                    && other_modes
                        .all(|other| ir.attr(function, other.name(ir.context())).is_none())
            }
        }
    }
}

fn unit(_: &Ir, value: &str) -> Option<Attr> {
    value.is_empty().then_some(Attr::UNIT)
}

fn string(ir: &Ir, value: &str) -> Option<Attr> {
    Some(ir.context().string_attr(value))
}

fn boolean(_: &Ir, value: &str) -> Option<Attr> {
    value.parse().ok().map(Attr::bool)
}

fn frame_pointer(ir: &Ir, value: &str) -> Option<Attr> {
    FramePointerKindAttr::new(ir, value.parse().ok()?)
        .ok()
        .map(Attr::from)
}

fn target_features(ir: &Ir, value: &str) -> Option<Attr> {
    let features = if value.is_empty() {
        Vec::new()
    } else {
        value.split(',').collect()
    };
    TargetFeaturesAttr::builder()
        .features(features)
        .build(ir)
        .ok()
        .map(Attr::from)
}

fn unwind_table(ir: &Ir, value: &str) -> Option<Attr> {
    let kind = UnwindTableKind::from_value(number(value)?.try_into().ok()?);
    UnwindTableKindAttr::new(ir, kind.filter(|&kind| kind != UnwindTableKind::None)?)
        .ok()
        .map(Attr::from)
}

/// The number has two bits for each kind of memory.
fn memory_effects(ir: &Ir, value: &str) -> Option<Attr> {
    let bits = i64::try_from(number(value)?)
        .ok()
        .filter(|bits| bits >> 12 == 0)?;
    let [arguments, inaccessible, errno, other, first, second] =
        [0, 2, 4, 6, 8, 10].map(|shift| MemoryAccess::from_value(bits >> shift & 3));
    MemoryEffectsAttr::new(
        ir,
        other?,
        arguments?,
        inaccessible?,
        errno?,
        first?,
        second?,
    )
    .ok()
    .map(Attr::from)
}

/// The number has the least value in its upper half, and the greatest in its lower.
fn vscale_range(ir: &Ir, value: &str) -> Option<Attr> {
    let bits = number(value)?;
    let bound =
        |bound: u64| IntegerAttr::new(ir, Type::I32, i32::try_from(bound).ok()?.into()).ok();
    VscaleRangeAttr::new(ir, bound(bits >> 32)?, bound(bits & u64::from(u32::MAX))?)
        .ok()
        .map(Attr::from)
}

/// Only plain decimal, so that no other notation is misread.
fn number(value: &str) -> Option<u64> {
    value
        .parse()
        .ok()
        .filter(|number: &u64| number.to_string() == value)
}
