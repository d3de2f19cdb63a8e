//! Errors in definitions, their fixes, and where used dialects are found.

use expect_test::expect;
use serde_json::json;

use crate::client::Client;
use crate::{MEMORY, TOY, toy};

#[test]
fn errors_follow_unsaved_changes_across_files() {
    let mut client = toy();
    assert_eq!(client.diagnostics("parts/memory.opdef"), "");
    client.edit("toy.opdef", "fn is_small", "fn is_smal");
    expect![[r#"
        4 `is_small`: unknown function `is_small`
        did you mean `is_smal`?
    "#]]
    .assert_eq(&client.problems("parts/memory.opdef"));
    // Closing drops the unsaved change.
    client.close("toy.opdef");
    assert_eq!(client.diagnostics("parts/memory.opdef"), "");
}

#[test]
fn an_included_file_is_checked_as_part_of_its_dialect_before_it_is_saved() {
    let mut client = Client::start(&[("toy.opdef", TOY)]);
    client.open("toy.opdef");
    assert!(client.diagnostics("toy.opdef").contains("cannot read"));
    client.open_with("parts/memory.opdef", MEMORY);
    assert_eq!(client.diagnostics("toy.opdef"), "");
    assert_eq!(client.diagnostics("parts/memory.opdef"), "");
}

#[test]
fn a_change_outside_the_editor_is_seen() {
    let mut client = Client::start(&[("toy.opdef", TOY), ("parts/memory.opdef", "op;")]);
    client.open("toy.opdef");
    assert_ne!(client.diagnostics("parts/memory.opdef"), "");
    client.write("parts/memory.opdef", MEMORY);
    client.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(client.diagnostics("parts/memory.opdef"), "");
}

#[test]
fn each_quick_fix_repairs_its_mistake() {
    let mut client = toy();
    for (right, wrong, title) in [
        ("mode: Rounding", "mode: Roundin", "Change to `Rounding`"),
        ("= up;", "= Rounding.upp;", "Change to `up`"),
        ("effects none;", "effects none", "Insert `;`"),
        ("effects none;", "effects none // \"quoted", "Insert `;`"),
        ("operand lhs", "operend lhs", "Change to `operand`"),
        ("rewrite toy.add", "rewrite add", "Change to `toy.add`"),
        ("use arith;", "// nothing", "Add `use arith;`"),
    ] {
        client.open_with("toy.opdef", &TOY.replacen(right, wrong, 1));
        let mut parameters = client.document("toy.opdef");
        parameters["range"] = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 99, "character": 0 } });
        parameters["context"] = json!({ "diagnostics": [] });
        let actions = client.request("textDocument/codeAction", parameters);
        assert_eq!(actions[0]["title"], title);
        let fixed = client.edited(
            "toy.opdef",
            &actions[0]["edit"]["changes"][client.uri("toy.opdef")],
        );
        client.edit("toy.opdef", &client.text("toy.opdef"), &fixed);
        assert_eq!(client.diagnostics("toy.opdef"), "", "{fixed}");
        client.close("toy.opdef");
    }
}

#[test]
fn saving_shows_a_counterexample_until_the_next_change() {
    let mut client = toy();
    client.edit("toy.opdef", "(x, 0,", "(x, 1,");
    assert_eq!(client.diagnostics("toy.opdef"), "");
    client.save("toy.opdef");
    let found = client.problems("toy.opdef");
    assert!(
        found.starts_with("35 `toy.add(x, 1, mode: down) => x`")
            && found.contains("counterexample"),
        "{found}"
    );
    client.edit("toy.opdef", "(x, 1,", "(x, 0,");
    assert_eq!(client.diagnostics("toy.opdef"), "");
}

#[test]
fn a_default_is_tested_without_saving() {
    let mut client = Client::start(&[]);
    client.open_with(
        "a.opdef",
        "dialect a; op b { attr n: i64 = 3 where power_of_two; }",
    );
    assert!(
        client
            .problems("a.opdef")
            .starts_with("1 `3`: the default `3` is not")
    );
}

#[test]
fn a_dialect_of_another_crate_is_found_and_no_code_of_the_project_runs() {
    let package = |name: &str, rest: &str| {
        format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n{rest}")
    };
    let script = r#"fn main() { std::fs::write("../ran", "").unwrap(); }"#;
    let mut client = Client::start(&[
        (
            "user/Cargo.toml",
            &package(
                "user",
                "[dependencies]\nbase.path = \"../base\"\n[workspace]",
            ),
        ),
        (
            "user/build.rs",
            r#"fn main() { Config::new().search_directory("extra"); }"#,
        ),
        ("user/.cargo/config.toml", "build.rustc = \"./tool\""),
        ("user/tool", "#!/bin/sh\ntouch ../ran"),
        ("user/src/lib.rs", ""),
        (
            "user/user.opdef",
            "dialect user; use base; use more; op wait { operand on: !base.token; }",
        ),
        ("user/extra/more.opdef", "dialect more;"),
        (
            "base/Cargo.toml",
            &package("base", "links = \"base\"\n[workspace]"),
        ),
        ("base/build.rs", script),
        ("base/src/lib.rs", ""),
        ("base/definitions/main.opdef", "dialect base; type token;"),
        (
            "stranger/Cargo.toml",
            &package("stranger", "links = \"stranger\"\n[workspace]"),
        ),
        ("stranger/stranger.opdef", "dialect stranger;"),
    ]);
    #[cfg(unix)]
    std::fs::set_permissions(
        client.path("user/tool"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    client.open("user/user.opdef");
    assert_eq!(client.diagnostics("user/user.opdef"), "");
    assert_eq!(
        client.definition("user/user.opdef", "!base.‸token"),
        "base/definitions/main.opdef:1 `token`"
    );
    client.edit("user/user.opdef", "use more;", "use stranger;");
    assert!(
        client
            .diagnostics("user/user.opdef")
            .contains("cannot find the dialect `stranger`")
    );
    for made in ["ran", "user/Cargo.lock", "user/target"] {
        assert!(!client.path(made).exists(), "{made}");
    }
}
