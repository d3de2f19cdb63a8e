//! The verifier on the directives of a loaded plugin.

use expect_test::expect;

use super::check;

const LOAD: &str = "--load examples/plugin/enzyme.opdef --split-input-file";

fn modules(directives: &[&str]) -> String {
    let others = "func.func private @reverse()\nfir.global @weight : f32";
    let module = |directive| {
        format!("func.func private @f() attributes {{fir.directives = [{directive}]}}\n{others}")
    };
    Vec::from_iter(directives.iter().map(module)).join("\n// -----\n")
}

#[test]
fn sound_directives_and_those_of_other_prefixes_are_kept() {
    let directives = r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = @reverse, width = 2}},
        {prefix = "enzyme", keyword = "inactive"}, {prefix = "other", keyword = "any", args = {of = @nothing}}"#;
    check(
        &format!("{LOAD} --strict"),
        &modules(&[directives]),
        expect![[r#"
        module {
          func.func private @f() attributes {fir.directives = [{args = {reverse = @reverse, width = 2 : i64}, keyword = "custom_rule", prefix = "enzyme"}, {keyword = "inactive", prefix = "enzyme"}, {args = {of = @nothing}, keyword = "any", prefix = "other"}]}
          func.func private @reverse()
          fir.global @weight : f32
        }
    "#]],
    );
}

#[test]
fn each_mistake_in_a_directive_is_named() {
    let directives = [
        r#"{prefix = "enzyme", keyword = "custom_rul"}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {}}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = "reverse"}}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = @weight}}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = @nothing}}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = @reverse, width = 0}}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = @reverse, wide = 1}}"#,
        r#"{prefix = "enzyme", keyword = "custom_rule", args = {reverse = @f}}"#,
        r#"{prefix = "enzyme", keyword = "inactive", args = {reason = 1}}"#,
        r#"{prefix = "enzyme", keyword = "shadow", args = {variable = @weight}}"#,
    ];
    check(
        LOAD,
        &modules(&directives),
        expect![[r#"
        error: `func.func`: `fir.directives`: `enzyme` has no keyword `custom_rul`, only `custom_rule`, `shadow`, `inactive`
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: the argument `reverse` is missing
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: `reverse` must be `fir.Procedure`, but is `"reverse"`
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: `reverse` must be `fir.Procedure`, but is `@weight`
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: `reverse` names `@nothing`, which is not defined
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: `width` must be `i64 where self > 0`, but is `0 : i64`
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: there is no argument `wide`, only `reverse`, `forward`, `width`
        error: `func.func`: `enzyme.custom_rule` in `fir.directives`: a procedure cannot be its own reverse rule
        error: `func.func`: `enzyme.inactive` in `fir.directives`: `reason` must be `string`, but is `1 : i64`
        error: `func.func`: `enzyme.shadow` in `fir.directives`: belongs on `fir.global`
        failed
    "#]],
    );
}

#[test]
fn what_is_no_directive_is_an_error_only_if_strict() {
    let directives = [
        r#"{prefix = "a"}"#,
        r#"{prefix = "a", keyword = "b", args = []}"#,
        "1",
    ];
    check(
        "--split-input-file --strict",
        &modules(&directives),
        expect![[r#"
        error: `func.func`: an entry of `fir.directives` must be `{prefix = "...", keyword = "...", args = {...}}`, but is `{prefix = "a"}`
        error: `func.func`: an entry of `fir.directives` must be `{prefix = "...", keyword = "...", args = {...}}`, but is `{args = [], keyword = "b", prefix = "a"}`
        error: `func.func`: an entry of `fir.directives` must be `{prefix = "...", keyword = "...", args = {...}}`, but is `1 : i64`
        failed
    "#]],
    );
    check(
        "",
        &modules(&directives[..1]),
        expect![[r#"
        module {
          func.func private @f() attributes {fir.directives = [{prefix = "a"}]}
          func.func private @reverse()
          fir.global @weight : f32
        }
        warning: `func.func`: an entry of `fir.directives` must be `{prefix = "...", keyword = "...", args = {...}}`, but is `{prefix = "a"}`
    "#]],
    );
}
