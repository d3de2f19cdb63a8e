//! The `opdef` command, run as a user runs it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use expect_test::{Expect, expect};

const DEMO: &str = r#"
dialect demo;
op one { attr size: i64?; dictionary attr note: string?; result value: i32; effects none; syntax attrs; }
op keep { operand values: any*; expect len(values) < 3 else "that is a lot to keep"; }
annotation weight: i64 on demo.one;
annotation hints: entries(owner, word, with) on any;
entry unroll in demo.hints on demo.one { param count: i64?; }
"#;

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

#[test]
fn flags_take_one_dash_or_two() {
    let folder = Folder::new("dashes");
    let input = "%a = demo.one\n%b = demo.one\n\"demo.keep\"(%a, %b) : (i32, i32) -> ()";
    folder.check(
        "opt --load demo.opdef --cse --mlir-print-op-generic -",
        input,
        expect![[r#"
        "builtin.module"() ({
          %0 = "demo.one"() : () -> i32
          "demo.keep"(%0, %0) : (i32, i32) -> ()
        }) : () -> ()

        status 0
    "#]],
    );
    assert_eq!(
        folder.run(
            "opt -load=demo.opdef -cse -mlir-print-op-generic -cse -mlir-disable-threading",
            input
        ),
        folder.run("opt --load demo.opdef --cse --mlir-print-op-generic", input),
    );
}

#[test]
fn run_prints_each_result_or_the_op_at_which_the_program_stops() {
    let definitions = "dialect half;
        op of {
            operand whole: i8;
            result part: i8;
            effects none;
            undefined if whole < 0;
            means part = whole / 2;
            poison if whole % 2 != 0;
            syntax whole attrs;
        }";
    let folder = Folder::new("run").with("half.opdef", definitions);
    let program = "
func.func @half(%n: i8) -> i8 {
  %r = half.of %n
  return %r : i8
}
func.func @main() -> (i8, i8) {
  %six = arith.constant 6 : i8
  %a = call @half(%six) : (i8) -> i8
  %b = call @half(%a) : (i8) -> i8
  return %a, %b : i8, i8
}";
    let run = "run --load half.opdef -";
    folder.check(
        run,
        program,
        expect![[r#"
        3 : i8
        poison
        status 0
    "#]],
    );
    folder.check(
        run,
        &program.replace('6', "-6"),
        expect![[r#"
        <stdin>:3:8: error: `half.of`: undefined behaviour: `whole < 0` holds
          %r = half.of %n
               ^
        <stdin>:8:8: note: called from here
          %a = call @half(%six) : (i8) -> i8
               ^
        status 1
    "#]],
    );
    folder.check(
        &format!("{run} --max-steps 3"),
        program,
        expect![[r#"
        <stdin>:4:3: error: `func.return`: the program takes more than 3 steps
          return %r : i8
          ^
        <stdin>:8:8: note: called from here
          %a = call @half(%six) : (i8) -> i8
               ^
        status 1
    "#]],
    );
    folder.check(
        &format!("{run} --entry half"),
        program,
        expect![[r#"
        <stdin>:2:1: error: `func.func`: `@half` is given 0 arguments, but takes 1
        func.func @half(%n: i8) -> i8 {
        ^
        status 1
    "#]],
    );
    folder.check(
        "run -",
        "",
        expect![[r#"
        <stdin>: error: there is no function `@main` to run
        status 1
    "#]],
    );
}

#[test]
fn a_bad_command_line_has_status_2_and_a_missing_file_status_1() {
    let folder = Folder::new("statuses");
    let misspelt = folder.run("opt -split-input-fil", "");
    assert!(
        misspelt.contains("'--split-input-file'") && misspelt.ends_with("status 2\n"),
        "{misspelt}"
    );
    for call in ["", "check", "opt a b", "frobnicate"] {
        assert!(folder.run(call, "").ends_with("status 2\n"), "{call}");
    }
    for call in [
        "opt absent",
        "opt --load absent",
        "check absent",
        "gen absent",
        "opt -o absent/out",
    ] {
        let output = folder.run(call, "");
        assert!(
            output.contains("absent") && output.ends_with("status 1\n"),
            "{output}"
        );
    }
}

#[test]
fn help_version_and_completions_are_printed() {
    let folder = Folder::new("help");
    assert_eq!(
        folder.run("--version", ""),
        format!("opdef {}\nstatus 0\n", env!("CARGO_PKG_VERSION"))
    );
    for call in ["opt -help", "completions bash", "completions zsh"] {
        let output = folder.run(call, "");
        assert!(
            output.contains("--verify-diagnostics") && output.ends_with("status 0\n"),
            "{output}"
        );
    }
}

#[test]
fn a_diagnostic_shows_its_line() {
    let folder = Folder::new("diagnostic");
    folder.check(
        "opt --load demo.opdef",
        "\u{feff}%a = demo.one\r\n\t%a = demo.one",
        expect![[r#"
        <stdin>:2:2: error: `%a` is already defined
        	%a = demo.one
        	^
        <stdin>:1:1: note: it is first defined here
        %a = demo.one
        ^
        status 1
    "#]],
    );
    let long = format!(
        "module attributes {{a.b = \"{0}\", a.c = ?, a.d = \"{0}\"}} {{}}",
        "x".repeat(1 << 20)
    );
    assert!(folder.run("opt", &long).len() < 500);
}

#[test]
fn strict_makes_a_warning_an_error() {
    let folder = Folder::new("strict");
    let input = "%a = demo.one\n\"demo.keep\"(%a, %a, %a) : (i32, i32, i32) -> ()";
    folder.check(
        "opt --load demo.opdef --cse",
        input,
        expect![[r#"
        module {
          %0 = demo.one
          "demo.keep"(%0, %0, %0) : (i32, i32, i32) -> ()
        }

        <stdin>:2:1: warning: `demo.keep`: that is a lot to keep
        "demo.keep"(%a, %a, %a) : (i32, i32, i32) -> ()
        ^
        status 0
    "#]],
    );
    folder.check(
        "opt --load demo.opdef --strict",
        input,
        expect![[r#"
        <stdin>:2:1: error: `demo.keep`: that is a lot to keep
        "demo.keep"(%a, %a, %a) : (i32, i32, i32) -> ()
        ^
        status 1
    "#]],
    );
}

#[test]
fn sections_and_expected_diagnostics_take_any_line_end() {
    let input =
        "module {}\r// -----\r\n// expected-error @+1 {{no op `one`}}\rone\n// -----\rtwo\r";
    Folder::new("line_ends").check(
        "opt --split-input-file --verify-diagnostics",
        input,
        expect![[r#"
            module {
            }

            // -----
            // -----
            <stdin>:6:1: error: unexpected error: there is no op `two`
            two
            ^
            status 1
        "#]],
    );
}

#[test]
fn sections_are_independent_and_keep_their_line_numbers() {
    let input = "module @a {}\n// -----\nnothing\n// -----\r\n\n// -----\nmodule @b {}";
    Folder::new("split").check(
        "opt --split-input-file --mlir-print-debuginfo --mlir-print-local-scope",
        input,
        expect![[r#"
            module @a {
            } loc("<stdin>":1:1)
            // -----
            // -----
            module {
            } loc("<stdin>":4:9)
            // -----
            module @b {
            } loc("<stdin>":7:1)
            <stdin>:3:1: error: there is no op `nothing`
            nothing
            ^
            status 1
        "#]],
    );
}

#[test]
fn expected_diagnostics_succeed() {
    let input = "\
        nothing // expected-error {{no op}}\n// -----\n\
        // expected-note @+1 {{first defined}}\n%a = demo.one\n\
        %a = demo.one // expected-error {{`%a`}}\n// -----\n\
        // expected-error-re@below {{`{{%[a-z]}}` is}}\n// expected-error @below {{`%y`}}\n\
        \"demo.keep\"(%x, %y) : (i1, i1) -> ()\n// -----\n\
        %a = demo.one\n%a = demo.one\n// expected-error @above {{already}}\n// -----\n\
        module attributes {a} {} loc(unknown) // expected-error @unknown {{`a`}}\n";
    let arguments = "opt --load demo.opdef --split-input-file --verify-diagnostics";
    Folder::new("expected").check(
        arguments,
        input,
        expect![[r#"
        // -----
        // -----
        // -----
        // -----
        status 0
    "#]],
    );
}

#[test]
fn other_diagnostics_than_those_expected_fail() {
    let input = "nothing // expected-warning {{no op}}\n// expected-error @+9 {{a}}\n// expected-error-re {{{{(}}}}";
    Folder::new("unexpected").check(
        "opt --verify-diagnostics",
        input,
        expect![[r#"
        <stdin>:2:4: error: there is no line at `@+9`
        // expected-error @+9 {{a}}
           ^
        <stdin>:3:4: error: bad regular expression: found open group without closing ')'
        // expected-error-re {{{{(}}}}
           ^
        <stdin>:1:1: error: unexpected error: there is no op `nothing`
        nothing // expected-warning {{no op}}
        ^
        <stdin>:1:12: error: this warning was expected and not given: no op
        nothing // expected-warning {{no op}}
                   ^
        status 1
    "#]],
    );
}

#[test]
fn the_output_file_is_replaced_only_on_success() {
    let folder = Folder::new("output")
        .with("good.mlir", "module{}")
        .with("bad.mlir", "module{} \n// -----\n?");
    assert!(
        folder
            .run("opt --split-input-file bad.mlir -o good.mlir", "")
            .ends_with("status 1\n")
    );
    assert_eq!(folder.read("good.mlir"), "module{}");
    assert_eq!(folder.run("opt good.mlir -o good.mlir", ""), "status 0\n");
    assert_eq!(folder.read("good.mlir"), "module {\n}\n\n");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_input_whole() {
    let text = "module {}\n".repeat(1000);
    let folder = Folder::new("failed write").with("a.mlir", &text);
    // With its signal ignored, a limit on the size of files fails a write as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 1; "$0" opt a.mlir -o a.mlir"#;
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_opdef")])
        .current_dir(&folder.0)
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        errors.starts_with("error: cannot write a.mlir:"),
        "{errors}"
    );
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(folder.read("a.mlir"), text);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = Folder::new("pipe").command("opt").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_loaded_dialect_replaces_a_shipped_one() {
    let folder = Folder::new("replace")
        .with("index.opdef", "dialect index; op mine { syntax attrs; }")
        .with("toy.opdef", "dialect toy; use index; use cf;")
        .with(
            "own/arith.opdef",
            "dialect arith; op mine { syntax attrs; }",
        );
    let printed = folder.run("opt --load index.opdef", "index.mine");
    assert!(printed.contains("  index.mine\n"), "{printed}");
    assert_eq!(folder.run("opt --load toy.opdef", "index.mine"), printed);

    let listed = folder.run("list --load own/arith.opdef", "");
    let ops = ["arith.mine", "func.func", "arith.addi", "scf.for"];
    let are_listed = ops.map(|op| listed.lines().any(|line| line == op));
    assert_eq!(are_listed, [true, true, false, false]);
}

#[test]
fn loading_follows_uses_and_names_the_missing_hooks() {
    let folder = Folder::new("load")
        .with(
            "top.opdef",
            "dialect top; use base; op a { operand x: !base.t?; verify check_a; }",
        )
        .with("lib/base.opdef", "dialect base; type t;")
        .with("other.opdef", "dialect demo;");
    folder.check(
        "opt --load top.opdef -I lib --load lib/base.opdef",
        "\"top.a\"() : () -> ()",
        expect![[r#"
        module {
          "top.a"() : () -> ()
        }

        warning: dialect `top` is loaded without its hooks, which are Rust code
        note: these rules are left unchecked: `check_a`
        status 0
    "#]],
    );
    folder.check(
        "opt --load demo.opdef --load other.opdef",
        "",
        expect![[r#"
        error: cannot load other.opdef: a dialect called `demo` is already loaded from another file
        status 1
    "#]],
    );
}

#[test]
fn list_shows_ops_and_annotations() {
    let folder = Folder::new("list");
    let outputs = ["", "--json", "--annotations", "--annotations --json"]
        .map(|flags| folder.run(&format!("list --load demo.opdef {flags}"), ""))
        .concat();
    expect![[r#"
        demo.keep
        demo.one
        {"name": "demo.keep", "operands": ["values"], "attributes": [], "dictionary_attributes": [], "results": [], "regions": [], "successors": [], "meaning": null}
        {"name": "demo.one", "operands": [], "attributes": ["size"], "dictionary_attributes": ["note"], "results": ["value"], "regions": [], "successors": [], "meaning": null}
        demo.hints entry demo.unroll(count: i64?) on demo.one
        demo.hints: entries(owner, word, with) on any
        demo.weight: i64 on demo.one
        {"name": "demo.hints", "entry": "demo.unroll", "parameters": [{"name": "count", "value": "i64", "optional": true}], "subject": "demo.one"}
        {"name": "demo.hints", "value": "entries(owner, word, with)", "subject": "any", "lenient": false}
        {"name": "demo.weight", "value": "i64", "subject": "demo.one", "lenient": false}
    "#]].assert_eq(&String::from_iter(outputs.split_inclusive('\n').filter(|line| line.contains("demo."))));
}

#[test]
fn check_reports_the_errors_of_every_file() {
    let folder = Folder::new("check")
        .with("a.opdef", "dialect a; op x: Missing;")
        .with("b.opdef", "dialect b; op ;");
    assert_eq!(folder.run("check demo.opdef", ""), "status 0\n");
    let output = folder.run("check a.opdef demo.opdef b.opdef", "");
    assert!(
        output.contains("a.opdef:1:")
            && output.contains("b.opdef:1:")
            && output.ends_with("status 1\n"),
        "{output}"
    );
}

#[test]
fn check_tests_rules_with_the_hooks_of_shipped_dialects() {
    let folder = Folder::new("rules")
        .with(
            "right.opdef",
            "dialect right; use math; rewrite math.powf(_, 0.0) => 1.0;",
        )
        .with(
            "wrong.opdef",
            "dialect wrong;\nuse arith;\nrewrite arith.divsi(x, 2) => arith.shrsi(x, 1);",
        );
    folder.check(
        "check right.opdef wrong.opdef",
        "",
        expect![[r#"
        right.opdef: 1 of 1 rules passed their tests
        error: this rule changes what a program does
         --> wrong.opdef:3:9
          |
        3 | rewrite arith.divsi(x, 2) => arith.shrsi(x, 1);
          |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          |
          = note: counterexample: x = -1 : i8
                   the left side gives 0 : i8
                  the right side gives -1 : i8
        status 1
    "#]],
    );
}

#[test]
fn doc_shows_meanings_and_rules() {
    let text = "dialect d; use arith;
        op half {
            operand input: i8;
            result output: i8;
            effects none;
            means output = input >> 1;
            poison if input & 1 == 1;
        }
        /// Undoes a doubling.
        rewrite d.half(arith.addi(x, x, overflowFlags: nsw)) => x;
        rewrite arith.addi(d.half(x), d.half(x)) => x;
        /// Leaves only arith.
        rewrites expand { rewrite d.half(x) => arith.shrsi(x, 1); }";
    let output = Folder::new("doc_rules")
        .with("d.opdef", text)
        .run("doc d.opdef", "");
    expect![[r#"
        Means:

        ```text
        output = input >> 1
        poison if input & 1 == 1
        ```

        Is rewritten by:

        ```text
        // Undoes a doubling.
        d.half(arith.addi(x, x, overflowFlags: nsw)) => x
        ```

        ## Rewrite rules for other dialects

        ```text
        arith.addi(d.half(x), d.half(x)) => x
        ```

        ## Sets of rewrite rules

        ### `expand`

        Leaves only arith.

        ```text
        d.half(x) => arith.shrsi(x, 1)
        ```
        status 0
    "#]]
    .assert_eq(&output[output.find("Means:").unwrap()..]);
}

#[test]
fn gen_prints_rust() {
    let output = Folder::new("gen").run("gen demo.opdef", "");
    assert!(
        output.contains("pub static DIALECT")
            && output.contains("\"demo.one\"")
            && output.ends_with("status 0\n"),
        "{output}"
    );
}

#[test]
fn doc_prints_markdown() {
    let output = Folder::new("doc").run("doc demo.opdef", "");
    assert!(
        output.starts_with("# ") && output.contains("demo.one") && output.ends_with("status 0\n"),
        "{output}"
    );
}

#[test]
fn a_default_that_breaks_a_rule_is_refused_when_it_is_loaded() {
    let definitions = "dialect odd; attribute size { param n: i64; require sum([n]) > 0; } op x { attr size: #odd.size = #odd.size<0>; }";
    let output = Folder::new("odd default")
        .with("odd.opdef", definitions)
        .run("opt --load odd.opdef", r#""odd.x"() : () -> ()"#);
    assert!(
        output.contains("the default `#odd.size<0>` cannot be made")
            && output.ends_with("status 1\n"),
        "{output}"
    );
}

const SETS: &str = "dialect sets;
use arith;
/// Turns doubling into a product.
rewrites add_to_mul { rewrite arith.addi(x, x) => arith.muli(x, 2); }
rewrites cse { rewrite arith.addi(x, x) => arith.shli(x, 1); }
rewrites strict { rewrite arith.addi(x, x) => arith.muli(x, 2); }
";

const DOUBLE: &str =
    "func.func @f(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32  return %0 : i32 }";

#[test]
fn a_loaded_set_of_rules_is_a_pass() {
    let folder = Folder::new("sets").with("sets.opdef", SETS);
    for (flags, op) in [
        ("-add-to-mul --load sets.opdef", "arith.muli"),
        ("-load=sets.opdef --add-to-mul=max-steps=9", "arith.muli"),
        (
            "--load sets.opdef --pass-pipeline=any(func.func(add-to-mul))",
            "arith.muli",
        ),
        ("--load sets.opdef --cse", "arith.shli"),
        ("--load sets.opdef --strict", "arith.addi"),
        (
            "--load sets.opdef --pass-pipeline=any(strict)",
            "arith.muli",
        ),
    ] {
        let output = folder.run(&format!("opt {flags}"), DOUBLE);
        assert!(
            output.contains(op) && output.ends_with("status 0\n"),
            "{flags}: {output}"
        );
    }
    let help = folder.run("opt --help --load sets.opdef", "");
    assert!(help.contains("Turns doubling into a product"), "{help}");
    assert!(
        folder
            .run("opt --add-to-mul", DOUBLE)
            .ends_with("status 2\n")
    );
    let misspelt = folder.run("opt --add-to-mull --load sets.opdef", DOUBLE);
    assert!(misspelt.contains("'--add-to-mul'"), "{misspelt}");
}

#[test]
fn passes_can_be_watched() {
    let folder = Folder::new("watch").with("sets.opdef", SETS);
    let passes = "opt --load sets.opdef -o out.mlir --symbol-dce --add-to-mul";
    let headings = |flags: &str| {
        let output = folder.run(&format!("{passes} {flags}"), DOUBLE);
        let lines = output
            .lines()
            .filter_map(|it| it.strip_prefix("// -----// IR Dump "));
        Vec::from_iter(lines.map(|it| it.trim_end_matches(" //----- //"))).join("; ")
    };
    let both = "After SymbolDCE (symbol-dce); After AddToMul (add-to-mul)";
    assert_eq!(headings("--mlir-print-ir-after-all"), both);
    assert_eq!(
        headings("--mlir-print-ir-after=add-to-mul,symbol-dce"),
        both
    );
    assert_eq!(
        headings("--mlir-print-ir-before-all"),
        both.replace("After", "Before")
    );
    assert_eq!(
        headings("--mlir-print-ir-before=symbol-dce"),
        "Before SymbolDCE (symbol-dce)"
    );
    assert_eq!(
        headings("--mlir-print-ir-after-change"),
        "After AddToMul (add-to-mul)"
    );
    assert_eq!(headings("--mlir-print-ir-after-failure"), "");
    assert_eq!(
        headings(
            "--strip-debuginfo --mlir-print-ir-after=strip-debuginfo --mlir-print-ir-after-change"
        ),
        "After StripDebugInfo (strip-debuginfo)"
    );
    assert!(
        folder
            .run("opt --mlir-print-ir-after=nothing", "")
            .ends_with("status 2\n")
    );

    folder.check(
        &format!("{passes} --mlir-pass-statistics"),
        DOUBLE,
        expect![[r#"
            Pass statistics report
              symbol-dce, on 1 op
                ops-created: 0
                ops-erased: 0
                symbols-erased: 0
              add-to-mul, on 1 op
                ops-created: 2
                ops-erased: 1
                rules-fired: 1
            status 0
        "#]],
    );
    let timing = folder.run(&format!("{passes} --mlir-timing"), DOUBLE);
    let names = timing
        .lines()
        .filter_map(|line| Some(line.split_once("%  ")?.1));
    assert_eq!(
        Vec::from_iter(names),
        [
            "Parser",
            "Verifier",
            "symbol-dce",
            "add-to-mul",
            "Output",
            "Rest",
            "Total"
        ]
    );
}

#[test]
fn the_outermost_op_need_not_be_a_module() {
    let folder = Folder::new("implicit");
    let flags = "opt --no-implicit-module --verify-roundtrip --pass-pipeline=func.func(cse)";
    folder.check(
        flags,
        DOUBLE,
        expect![[r#"
        func.func @f(%arg0: i32) -> i32 {
          %0 = arith.addi %arg0, %arg0 : i32
          return %0 : i32
        }

        status 0
    "#]],
    );
    folder.check(
        flags,
        "module {}\nmodule {}",
        expect![[r#"
        <stdin>:2:1: error: without an implicit module the text must hold one op, but it has 2
        module {}
        ^
        status 1
    "#]],
    );
    folder.check(
        "opt --no-implicit-module --target-cpu x",
        DOUBLE,
        expect![[r#"
            error: the pass `target-cpu` runs only on the outermost module, and not on `func.func`
            status 1
        "#]],
    );
}

#[test]
fn large_attributes_can_be_elided() {
    Folder::new("elide").check(
        "opt --mlir-elide-elementsattrs-if-larger=2",
        "module attributes {t.a = dense<[1, 2, 3]> : tensor<3xi8>, t.b = dense<1> : tensor<9xi8>,
            t.c = dense<[1, 2]> : tensor<2xi8>, t.d = sparse<[[0], [1], [2]], [1, 2, 3]> : tensor<9xi8>} {}",
        expect![[r#"
            module attributes {t.a = dense_resource<__elided__> : tensor<3xi8>, t.b = dense<1> : tensor<9xi8>, t.c = dense<[1, 2]> : tensor<2xi8>, t.d = dense_resource<__elided__> : tensor<9xi8>} {
            }

            status 0
        "#]],
    );
}

#[test]
fn the_marker_and_the_strictness_of_a_test_file_can_be_chosen() {
    let folder = Folder::new("marker");
    let input = "module @a {}\r\n====\r\n// -----\r\nwrong // expected-error {{wrong}}\r\n====\r\nunexpected";
    let flags = "opt --split-input-file===== --output-split-marker //next";
    folder.check(
        &format!("{flags} --verify-diagnostics=only-expected"),
        input,
        expect![[r#"
            module @a {
            }

            //next
            //next
            status 0
        "#]],
    );
    let strict = folder.run(&format!("{flags} --verify-diagnostics=all"), input);
    assert!(
        strict.contains("<stdin>:6:1: error: unexpected error"),
        "{strict}"
    );
    let unmet = folder.run(
        "opt --verify-diagnostics=only-expected",
        "// expected-error {{x}}",
    );
    assert!(unmet.ends_with("status 1\n"), "{unmet}");
}

#[test]
fn translate_calls_the_intrinsic_of_a_loaded_op() {
    let definitions = r#"
        dialect bits;
        use llvm;
        op count {
            operand value: signless;
            result count: type(value);
            implements llvm.Intrinsic { base_name = "llvm.ctpop"; overloads = [type(value)]; }
        }
    "#;
    let folder = Folder::new("translate_loaded").with("bits.opdef", definitions);
    folder.check(
        "translate -mlir-to-llvmir --load bits.opdef",
        r#"llvm.func @f(%x: i8) -> i8 { %0 = "bits.count"(%x) : (i8) -> i8  llvm.return %0 : i8 }"#,
        expect![[r#"
            define i8 @f(i8 %v0) {
            bb0:
              %v1 = call i8 @llvm.ctpop.i8(i8 %v0)
              ret i8 %v1
            }

            declare i8 @llvm.ctpop.i8(i8)

            !llvm.module.flags = !{!0}

            !0 = !{i32 2, !"Debug Info Version", i32 3}
            status 0
        "#]],
    );
}

#[test]
fn translate_points_to_mlir_translate_for_openmp_and_keeps_the_output() {
    let folder = Folder::new("translate_openmp").with("out.ll", "earlier");
    folder.check(
        "translate --mlir-to-llvmir -o out.ll",
        "llvm.func @f() {\n  omp.barrier\n  llvm.return\n}",
        expect![[r#"
            <stdin>:2:3: error: `omp.barrier`: opdef does not translate OpenMP; use `mlir-translate --mlir-to-llvmir`
              omp.barrier
              ^
            status 1
        "#]],
    );
    assert_eq!(folder.read("out.ll"), "earlier");
}

#[test]
fn a_meaning_that_uses_a_vector_as_a_list_sees_all_of_it() {
    let run = |operand: &str, result: &str, meaning: &str, constant: &str| {
        let definitions = format!(
            "dialect t;
             fn total(v) = sum(v);
             op f {{ operand x: {operand}; result r: {result}; effects none; means r = {meaning}; }}"
        );
        let program = format!(
            r#"func.func @main() -> {result} {{
                %x = arith.constant dense<{constant}> : {operand}
                %r = "t.f"(%x) : ({operand}) -> {result}
                return %r : {result}
            }}"#
        );
        let folder = Folder::new("lists").with("t.opdef", &definitions);
        folder.run("run --load t.opdef -", &program)
    };
    let four = "vector<4xi32>";
    for (result, meaning, expected) in [
        (four, "x * 2", "[2, 4, 6, 8]"),
        (four, "max([x, 2])", "[2, 2, 3, 4]"),
        (four, "sum(x)", "10"),
        (four, "total(x)", "10"),
        (four, "[x[3], x[2], x[1], x[0]]", "[4, 3, 2, 1]"),
        (four, "[e * len(x) for e in x]", "[4, 8, 12, 16]"),
        ("vector<2xi32>", "x[2:]", "[3, 4]"),
        ("vector<2xi32>", "[7, 8]", "[7, 8]"),
        ("tensor<2x2xi32>", "x", "[[1, 2], [3, 4]]"),
    ] {
        assert_eq!(
            run(four, result, meaning, "[1, 2, 3, 4]"),
            format!("dense<{expected}> : {result}\nstatus 0\n")
        );
    }
    assert!(run(four, four, "sum(x)", "3").starts_with("dense<12>"));
    assert!(run(four, four, "x[1:]", "3").contains("its meaning gives no value"));
    let complex = "tensor<2xcomplex<i8>>";
    let real_parts = run(complex, "tensor<2xi8>", "x[0]", "[(1, 2), (3, 4)]");
    assert!(real_parts.starts_with("dense<[1, 3]>"), "{real_parts}");
}

#[test]
fn calls_and_returns_run_by_their_interfaces() {
    let definitions = "dialect t;
        op call { attr callee: symbol; operand arguments: any*; result outs: any*; implements builtin.DirectCall; }
        op return { operand values: any*; traits terminator; implements builtin.Return; }";
    let program = r#"
        func.func @same(%n: i8) -> i8 { "t.return"(%n) : (i8) -> () }
        func.func @main() -> i8 {
            %n = arith.constant 6 : i8
            %r = "t.call"(%n) <{callee = @same}> : (i8) -> i8
            return %r : i8
        }"#;
    let folder = Folder::new("interfaces").with("t.opdef", definitions);
    assert_eq!(
        folder.run("run --load t.opdef -", program),
        "6 : i8\nstatus 0\n"
    );
}

#[test]
fn a_conversion_with_types_and_retype_is_a_pass() {
    let definitions = "dialect t; use func; conversion wide { type i32 => i64; retype func; }";
    let folder = Folder::new("retype").with("t.opdef", definitions);
    let output = folder.run(
        "opt --load t.opdef --convert-wide",
        "func.func private @f(i32)",
    );
    assert!(output.contains("@f(i64)"), "{output}");
}

#[test]
fn a_lowering_that_cannot_be_done_says_why() {
    let folder = Folder::new("lowering");
    let nested = "func.func @f(%c: i1) { memref.alloca_scope { scf.if %c {} } return }";
    let output = folder.run("opt --convert-scf-to-cf", nested);
    assert!(
        output.contains("only one block; lower `memref.alloca_scope` first"),
        "{output}"
    );
    let narrow = "func.func @f(%n: i7, %m: memref<i7>) {
        %old = memref.atomic_rmw addi %n, %m[] : (i7, memref<i7>) -> i7
        return
    }";
    let output = folder.run("opt --convert-to-llvm", narrow);
    assert!(output.contains("cannot be lowered for `i7`"), "{output}");
}

#[test]
fn a_list_of_the_wrong_length_in_a_conversion_is_named() {
    let definitions = "dialect t; use func; type pair;
        op first { operand p: !t.pair; result r: i32; effects none; syntax p attrs; }
        conversion flat { type !t.pair => [i32, i32]; illegal t; rewrite t.first([a, b, c]) => a; }";
    let program = "func.func @f(%p: !t.pair) -> i32 { %r = t.first %p return %r : i32 }";
    let folder = Folder::new("length").with("t.opdef", definitions);
    let output = folder.run("opt --load t.opdef --convert-flat", program);
    assert!(
        output.contains("a list in it has another length"),
        "{output}"
    );
}
