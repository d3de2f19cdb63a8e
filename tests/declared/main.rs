//! Declared attributes: the passes and the API that stand in for unchecked strings.

mod directives;
mod functions;
mod runtime;

use std::io::Write;
use std::process::{Command, Stdio};

use expect_test::Expect;

/// Compares what `opdef opt` prints, the first line of each diagnostic, and whether it fails.
#[track_caller]
fn check(arguments: &str, input: &str, expected: Expect) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_opdef"));
    command
        .arg("opt")
        .args(arguments.split_whitespace())
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    command
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();

    let printed = String::from_utf8(output.stdout).unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    let printed = printed
        .lines()
        .filter(|line| !line.is_empty() && *line != "// -----");
    let headlines = errors
        .lines()
        .filter_map(|line| Some(&line[line.find("error: ").or(line.find("warning: "))?..]));
    let failure = (!output.status.success()).then_some("failed");
    expected.assert_eq(&String::from_iter(
        printed
            .chain(headlines)
            .chain(failure)
            .flat_map(|line| [line, "\n"]),
    ));
}
