//! Finds keys that are close to, but not, the name of an attribute that LLVM 22 knows.
//!
//! LLVM takes any other string as an attribute for some target or tool, so only a near miss is
//! worth a warning.

use super::fields::FIELDS;

/// The function attributes that have no field.
const KEYWORDS: &str = "alignstack allockind allocsize builtin cold coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable jumptable minsize mustprogress naked \
    nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat \
    nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync \
    null_pointer_is_valid optdebug optforfuzzing optsize preallocated presplitcoroutine readnone readonly \
    returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag \
    sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type \
    shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp writeonly";

/// The string attributes that LLVM reads or that Clang writes, as far as they are common or
/// resemble another name.
const STRINGS: &str = "aarch64_in_zt0 aarch64_inout_zt0 aarch64_new_zt0 aarch64_out_zt0 aarch64_preserves_zt0 \
    aarch64_za_state_agnostic alloc-family alloc-variant-zeroed allow_direct_access_in_hot_patch_function \
    branch-target-enforcement disable-tail-calls dontcall-error dontcall-warn fentry-call \
    instrument-function-entry-inlined instrument-function-exit-inlined less-precise-fpmad loader-replaceable \
    marked_for_windows_hot_patching min-legal-vector-width no-builtins no-inline-line-tables no-jump-tables \
    no-realign-stack no-stack-arg-probe no-trapping-math patchable-function patchable-function-entry \
    patchable-function-prefix probe-stack profile-sample-accurate sign-return-address sign-return-address-key \
    split-stack stack-probe-size stack-protector-buffer-size stackrealign target-abi uniform-work-group-size \
    use-sample-profile use-soft-float warn-stack-size zero-call-used-regs";

/// The function attributes that are not strings.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    let with_fields = "alwaysinline convergent inlinehint memory noinline nounwind optnone uwtable vscale_range willreturn";
    with_fields.split(' ').chain(KEYWORDS.split(' '))
}

/// The known name that `key` seems to be a misspelling of.
pub(super) fn suggestion(key: &str) -> Option<&'static str> {
    let known = FIELDS
        .iter()
        .map(|field| field.key)
        .chain(KEYWORDS.split(' '))
        .chain(STRINGS.split(' '));
    if known.clone().any(|name| name == key) {
        return None;
    }
    let key = key.to_ascii_lowercase();
    let of_like_length = known.filter(|name| name.len().abs_diff(key.len()) <= tolerance(name));
    let close = of_like_length.map(|name| (strsim::osa_distance(&key, name), name));
    close
        .filter(|&(distance, name)| distance <= tolerance(name))
        .min()
        .map(|(_, name)| name)
}

/// The greatest edit distance at which a key counts as a misspelling of `name`.
fn tolerance(name: &str) -> usize {
    match name.len() {
        ..=4 => 0,
        5..=11 => 1,
        _ => 2,
    }
}
