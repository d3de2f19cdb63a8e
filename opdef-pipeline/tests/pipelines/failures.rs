//! What is said when a pass fails, or leaves invalid IR.

use expect_test::expect;
use opdef_ir::{At, Error, Ir, Op, PrintOptions, Result};
use opdef_pipeline::{Dumps, Pass, PassManager, Selection};

use crate::{check, demo, run, set_text};

const MODULES: &str = "module {\n  module {}\n}";

const FUNCTIONS: &str = "t.func @f() {\n  %0 = t.input\n  t.use %0\n  t.return\n}
t.func @g() {\n  t.call @f\n  t.return\n}";

fn inner_module(ir: &Ir) -> Op {
    ir.first_op(ir.body()).unwrap()
}

/// Puts each `t.use` before its operand.
fn break_dominance(ir: &mut Ir, root: Op) -> Result<()> {
    for op in Vec::from_iter(ir.walk(root).filter(|&op| ir.op_name(op) == "t.use")) {
        ir.insert(op, At::Start(ir.parent_block(op).unwrap()))?;
    }
    Ok(())
}

#[test]
fn an_error_names_the_pass() {
    let refuse = demo(|ir, _| Err(ir.error(inner_module(ir), "it is too small").into()));
    check(
        &[refuse],
        "any(demo)",
        MODULES,
        expect![[r#"
        <input>:2:3: error: `builtin.module`: it is too small
        note: reported by the pass `--demo`
    "#]],
    );
}

#[test]
fn an_error_without_a_position_names_each_op_that_the_pass_ran_on() {
    let passes = [demo(|_, _| Err(Error::new("it cannot be done")))];
    check(
        &passes,
        "any(demo)",
        MODULES,
        expect![[r#"
        error: it cannot be done
        <input>:1:1: note: reported by the pass `--demo`, which ran on `builtin.module`
    "#]],
    );
    check(
        &passes,
        "any(t.func(demo), demo)",
        FUNCTIONS,
        expect![[r#"
        error: it cannot be done
        <input>:1:1: note: reported by the pass `--demo`, which ran on `t.func`
        error: it cannot be done
        <input>:6:1: note: reported by the pass `--demo`, which ran on `t.func`
    "#]],
    );
}

#[test]
fn a_failure_with_only_a_warning_is_an_error() {
    let warn = demo(|ir, _| Err(ir.warning(inner_module(ir), "take care").into()));
    check(
        &[warn],
        "any(demo)",
        MODULES,
        expect![[r#"
        <input>:2:3: warning: `builtin.module`: take care
        error: the pass failed
        <input>:1:1: note: reported by the pass `--demo`, which ran on `builtin.module`
    "#]],
    );
}

#[test]
fn invalid_ir_names_the_pass_and_shows_the_op() {
    let add_bad_attribute = demo(|ir, _| set_text(ir, inner_module(ir), "unprefixed", ""));
    check(
        &[add_bad_attribute],
        "any(demo)",
        MODULES,
        expect![[r#"
        <input>:2:3: error: `builtin.module`: the name of the attribute `unprefixed` must start with a dialect's
        note: found after the pass `--demo`
        note: the op is now:
          "builtin.module"() ({
          ^bb0:
          }) {unprefixed = ""} : () -> ()
    "#]],
    );

    let passes = [demo(break_dominance)];
    let nested = run(&passes, "any(t.func(demo, cse))", |it| it, FUNCTIONS);
    assert_eq!(nested, run(&passes, "any(demo, cse)", |it| it, FUNCTIONS));
    expect![[r#"
        <input>:3:3: error: `t.use`: operand 0 is used where its definition may not have run
        <input>:2:8: note: it is defined here
        note: found after the pass `--demo`
        note: the op is now:
          "t.use"(%0) : (i32) -> ()
    "#]]
    .assert_eq(&nested);
}

#[test]
fn a_function_that_no_longer_suits_its_callers_is_found() {
    let rename = demo(|ir, op| {
        let name = crate::name_of(ir, op).replace('f', "h");
        set_text(ir, op, "sym_name", &name)
    });
    check(
        &[rename],
        "any(t.func(demo))",
        FUNCTIONS,
        expect![[r#"
        <input>:7:3: error: `t.call`: there is no such function
        note: found after the pipeline on `t.func`
        note: the op is now:
          "t.call"() <{callee = @f}> : () -> ()
    "#]],
    );
}

#[test]
fn without_verifying_each_pass_the_result_is_still_verified() {
    let configure = |manager: PassManager| manager.verify_each(false);
    let passes = [demo(break_dominance)];
    expect![[r#"
        <input>:3:3: error: `t.use`: operand 0 is used where its definition may not have run
        <input>:2:8: note: it is defined here
        note: found after the last pass; `--verify-each` would name the one at fault
        note: the op is now:
          "t.use"(%0) : (i32) -> ()
    "#]]
    .assert_eq(&run(&passes, "any(t.func(demo))", configure, FUNCTIONS));
}

#[test]
fn the_ir_can_be_printed_only_after_a_failure() {
    let dumps = Dumps::new(PrintOptions::new())
        .after(Selection::All)
        .only_after_failure(true);
    let configure = |manager: PassManager| manager.dumps(dumps.clone());
    let output = run(
        &[demo(break_dominance)],
        "any(t.func(cse, demo))",
        configure,
        FUNCTIONS,
    );
    expect![[r#"
        // -----// IR Dump After Demo Failed (demo) //----- //
        "t.func"() <{function_type = () -> (), sym_name = "f"}> ({
          "t.use"(%0) : (i32) -> ()
          %0 = "t.input"() : () -> i32
          "t.return"() : () -> ()
        }) : () -> ()

    "#]]
    .assert_eq(output.split("<input>").next().unwrap());
}

#[test]
fn a_pass_may_replace_the_whole_ir() {
    let replace = Pass::new("replace", "", |ir, _| {
        *ir = Ir::parse(&ir.context().clone(), "%0 = t.input  %1 = t.neg %0")?;
        Ok(())
    });
    check(
        &[replace],
        "any(replace, cse)",
        MODULES,
        expect![[r#"
        module {
          %0 = t.input
        }
    "#]],
    );
}

#[test]
fn a_pipeline_that_does_not_fit_is_refused() {
    let whole = [Pass::new("whole", "", |_, _| Ok(()))];
    check(
        &whole,
        "any(t.func(whole))",
        FUNCTIONS,
        expect![[r#"
        error: the pass `whole` runs only on the outermost module, and not on `t.func`
    "#]],
    );
    check(
        &whole,
        "t.func(cse)",
        FUNCTIONS,
        expect![[r#"
        error: the pipeline is for `t.func`, but the outermost op is `builtin.module`; to run it on the ops inside, write `builtin.module(t.func(...))`
    "#]],
    );
}
