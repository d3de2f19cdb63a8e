//! What the program prints, and that the manual shows this crate's code.

use std::io::Write;
use std::process::{Command, Stdio};

/// Standard output, or else standard error.
fn run(input: &str) -> Result<String, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_fractions"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn ops_of_two_dialects_are_interpreted() {
    let printed = run(r#"
        %half = frac.constant <"2/4">
        %n = arith.constant 3 : i64
        %three = frac.whole %n
        %sixth = frac.div %half, %three
        %sum = frac.add %sixth, %half"#)
    .unwrap();
    assert!(
        printed.contains(r#"%c1_over_2 = frac.constant #frac.rational<"1/2">"#),
        "{printed}"
    );
    let steps = "// 3 = 3/1\n// 1/2 : 3/1 = 1/6\n// 1/6 + 1/2 = 2/3\n";
    assert!(printed.ends_with(steps), "{printed}");
}

#[test]
fn what_cannot_be_computed_is_an_error() {
    for (input, reason) in [
        (r#"%0 = frac.constant <"1/0">"#, "expected a fraction"),
        (
            r#"%0 = frac.constant <"0/1"> %1 = frac.div %0, %0"#,
            "divides by zero",
        ),
        ("%0 = arith.constant 1.5 : f32", "is not an integer"),
        (
            "%0 = arith.constant 1 : i64 %1 = arith.addi %0, %0 : i64",
            "cannot be interpreted",
        ),
    ] {
        let message = run(input).unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn the_manual_shows_code_that_is_compiled() {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let compiled = words(concat!(
        include_str!("../src/main.rs"),
        include_str!("../src/interpret.rs"),
        include_str!("../src/explain.rs"),
        include_str!("../../../opdef-codegen/tests/definitions/shapes.opdef"),
        include_str!("../../../opdef-codegen/tests/behaviour/hooks.rs"),
    ));
    let manual = include_str!("../../../docs/behaviour.md").replace("\r\n", "\n");
    let blocks = Vec::from_iter(manual.split("```").skip(1).step_by(2));
    assert!(!blocks.is_empty());
    for block in blocks {
        let (_language, code) = block.split_once('\n').unwrap();
        for paragraph in code.split("\n\n") {
            assert!(
                compiled.contains(&words(paragraph)),
                "out of date:\n{paragraph}"
            );
        }
    }
}
