//! The `opdef` command, run as a user runs it.

mod arguments;
mod definitions;
mod diagnostics;
mod input_output;
mod passes;
mod run;
mod translate;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use expect_test::Expect;

const DEMO: &str = r#"
dialect demo;
op one { attr size: i64?; dictionary attr note: string?; result value: i32; effects none; syntax attrs; }
op keep { operand values: any*; expect len(values) < 3 else "that is a lot to keep"; }
annotation weight: i64 on demo.one;
annotation hints: entries(owner, word, with) on any;
entry unroll in demo.hints on demo.one { param count: i64?; }
"#;

const DOUBLE: &str =
    "func.func @f(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32  return %0 : i32 }";

/// A folder of one test's own, which holds `demo.opdef` and is the working directory.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
            .join("command")
            .join(name);
        _ = fs::remove_dir_all(&path);
        Self(path).with("demo.opdef", DEMO)
    }

    fn with(self, name: &str, text: &str) -> Self {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opdef"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// The standard output, the standard error and the exit status.
    fn run(&self, arguments: &str, input: &str) -> String {
        let mut child = self.command(arguments).spawn().unwrap();
        // The command may end without reading.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        format!("{out}{errors}status {}\n", output.status.code().unwrap())
    }

    #[track_caller]
    fn check(&self, arguments: &str, input: &str, expected: Expect) {
        expected.assert_eq(&self.run(arguments, input));
    }
}
