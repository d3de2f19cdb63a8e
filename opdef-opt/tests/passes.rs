//! A downstream tool with passes of its own.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{Attr, Diagnostic, Error, Ir, Result};
use opdef_opt::{Pass, Rule, Tool};

/// Appends `text` to the root's attribute `name`.
fn append(ir: &mut Ir, name: &str, text: &str) -> Result<()> {
    let context = ir.context().clone();
    let root = ir.root();
    let old = ir
        .attr_by_text(root, name)
        .and_then(Attr::as_string)
        .map_or("", |old| context.text(old));
    ir.set_attr(
        root,
        context.name(name),
        context.string_attr(format!("{old}{text}")),
    )
}

fn tool() -> Tool {
    Tool::new("demo-opt")
        .pass(Pass::new("dot", "", |ir, _| append(ir, "demo.log", ".")))
        .pass(Pass::with_value("word", "TEXT", "", |ir, text, _| {
            append(ir, "demo.log", text)
        }))
        .pass(Pass::new("invalidate", "", |ir, _| {
            append(ir, "unprefixed", "")
        }))
        .pass(Pass::new("fail", "", |_, _| {
            Err(Error::new("it cannot be done"))
        }))
        .pass(Pass::new("warn", "", |_, warnings| {
            warnings.push(Diagnostic::warning("take care"));
            Ok(())
        }))
}

/// Runs the tool on an empty module. `expected` is the first line of its output, or its status if
/// it fails.
#[track_caller]
fn check(flags: &str, expected: Result<&str, u8>) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("passes {flags}.mlir"));
    fs::write(&file, "").unwrap();
    let path = file.to_str().unwrap();
    let status = tool().run([path, "-o", path].into_iter().chain(flags.split(' ')));
    assert_eq!(status, ExitCode::from(expected.err().unwrap_or(0)));
    assert_eq!(
        fs::read_to_string(&file).unwrap().lines().next(),
        expected.ok()
    );
}

#[test]
fn passes_run_in_the_order_of_their_flags() {
    check(
        "--word a -dot -word=b --cse --dot",
        Ok(r#"module attributes {demo.log = "a.b."} {"#),
    );
    check(
        "-word -dot --dot",
        Ok(r#"module attributes {demo.log = "-dot."} {"#),
    );
}

#[test]
fn a_pass_can_fail_the_run() {
    check("--fail", Err(1));
    check("--invalidate", Err(1));
    check("--warn", Ok("module {"));
    check("--warn --strict", Err(1));
    check("--word", Err(2));
}

#[test]
fn a_pass_cannot_take_a_flag_that_is_taken() {
    for flag in ["dot", "strict", "help", "load"] {
        let refusal =
            std::panic::catch_unwind(|| drop(tool().pass(Pass::new(flag, "", |_, _| Ok(())))))
                .unwrap_err();
        assert!(refusal.downcast_ref::<String>().unwrap().contains(flag));
    }
}

/// What `--canonicalize` makes of a module in a module, without white space.
fn canonicalize(tool: Tool, file_name: &str) -> String {
    let name_module = Rule::new("name", |ir: &mut Ir, module: ModuleOp| {
        let is_unnamed = ir.symbol_name(module).is_none();
        if is_unnamed {
            module.set_sym_name(ir, "inner");
        }
        Ok(is_unnamed)
    });
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file_name);
    fs::write(&file, "module { module {} }").unwrap();
    let path = file.to_str().unwrap();
    let status = tool
        .rule(name_module)
        .run([path, "-o", path, "-canonicalize"]);
    assert_eq!(status, ExitCode::SUCCESS);
    fs::read_to_string(&file)
        .unwrap()
        .split_whitespace()
        .collect()
}

#[test]
fn canonicalize_applies_the_rules_of_the_tool() {
    assert_eq!(canonicalize(tool(), "rules.mlir"), "module{module@inner{}}");
}

#[test]
fn a_pass_called_canonicalize_wins() {
    let own = Pass::new("canonicalize", "", |ir, _| append(ir, "demo.log", "own"));
    assert_eq!(
        canonicalize(tool().pass(own), "own.mlir"),
        r#"moduleattributes{demo.log="own"}{module{}}"#
    );
}

#[test]
fn a_pass_wins_over_a_built_in_pass_or_a_newer_flag() {
    let names = [
        "cse",
        "inline",
        "mem2reg",
        "symbol-dce",
        "verify-each",
        "pass-pipeline",
        "file",
    ];
    for name in names {
        let own = Pass::new(name, "", |ir, _| append(ir, "demo.log", "own"));
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wins.mlir");
        fs::write(&file, "").unwrap();
        let path = file.to_str().unwrap();
        let status = tool()
            .pass(own)
            .run([path, "-o", path, &format!("--{name}")]);
        assert_eq!(status, ExitCode::SUCCESS, "{name}");
        assert!(fs::read_to_string(&file).unwrap().contains("own"), "{name}");
    }
}

#[test]
fn the_passes_of_a_tool_run_in_a_pipeline() {
    check(
        "--pass-pipeline=builtin.module(word{value=a},dot,any(cse))",
        Ok(r#"module attributes {demo.log = "a."} {"#),
    );
    check("--pass-pipeline=any(any(dot))", Err(2));
    check("--pass-pipeline=any(dot) --dot", Err(2));
    check("--invalidate --verify-each=false", Err(1));
}

#[test]
fn a_flag_may_be_given_a_truth_value() {
    check("--warn -strict=true", Err(1));
    check("--warn --strict --strict=false", Ok("module {"));
    check("--warn --strict=0 --strict=1", Err(1));
    check("--strict=maybe", Err(2));
}
