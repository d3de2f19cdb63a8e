//! Pipelines on functions.

use std::num::NonZeroUsize;
use std::sync::{Arc, Barrier};

use expect_test::expect;
use opdef_ir::{At, Attr, Ir, OpState, PrintOptions};
use opdef_pipeline::{Dumps, Pass, PassManager, Selection};

use crate::{check, context, demo, name_of, pipeline, run, set_text};

const TWO_FUNCTIONS: &str = "
t.func @f() { %0 = t.input  %1 = t.neg %0  %2 = t.neg %1  t.use %2  t.call @g  t.return }
t.func @g() { t.return }";

#[test]
fn a_nested_pipeline_runs_on_the_ops_directly_inside() {
    let marks = [demo(|ir, op| set_text(ir, op, "t.seen", &name_of(ir, op)))];
    let input = "t.func private @f()  module @m { t.func private @g() }";
    check(
        &marks,
        "builtin.module(t.func(demo))",
        input,
        expect![[r#"
            module {
              t.func private @f() attributes {t.seen = "f"}
              module @m {
                t.func private @g()
              }
            }
        "#]],
    );
    check(
        &marks,
        "any(any(demo))",
        input,
        expect![[r#"
        module {
          t.func private @f() attributes {t.seen = "f"}
          module @m attributes {t.seen = "m"} {
            t.func private @g()
          }
        }
    "#]],
    );
    check(
        &marks,
        "any(builtin.module(t.func(demo)))",
        input,
        expect![[r#"
            module {
              t.func private @f()
              module @m {
                t.func private @g() attributes {t.seen = "g"}
              }
            }
        "#]],
    );
}

/// Each pass waits for the other, so this ends only if they run at the same time.
#[test]
fn functions_run_side_by_side_and_keep_their_handles() {
    let barrier = Arc::new(Barrier::new(2));
    let wait = demo(move |ir, op| {
        barrier.wait();
        set_text(ir, op, "t.seen", "")
    });
    let context = context();
    let ir = &mut Ir::parse(&context, TWO_FUNCTIONS).unwrap();
    let functions = Vec::from_iter(ir.ops(ir.body()));
    let manager = PassManager::new(pipeline(&context, &[wait], "any(t.func(demo))"));
    let report = manager.threads(NonZeroUsize::new(2).unwrap()).run(ir);
    report.check().unwrap();
    assert_eq!(report.steps[0].nested[0].runs, 2);
    assert!(
        functions
            .iter()
            .all(|&op| ir.attr_by_text(op, "t.seen").is_some())
    );
}

#[test]
fn many_functions_give_what_the_whole_module_gives_with_diagnostics_in_order() {
    let function = |index: usize| {
        let negations = (0..index % 7).map(|it| format!("%{} = t.neg %{it}\n", it + 1));
        let body = String::from_iter(negations);
        let last = index % 7;
        let callee = (index + 1) % 60;
        format!(
            "t.func @f{index}() {{ %0 = t.input {body} t.use %{last} t.call @f{callee} t.return }}\n"
        )
    };
    let input = String::from_iter((0..60).map(function));
    let warn = Pass::on_op("warn", "", |ir, op, run| {
        run.warnings()
            .push(opdef_ir::Diagnostic::warning(name_of(ir, op)));
        Ok(())
    });
    let whole = run(&[], "any(drop-negations,cse)", |it| it, &input);
    let nested = run(
        &[warn],
        "any(t.func(drop-negations,warn,cse))",
        |it| it,
        &input,
    );
    let warnings = String::from_iter((0..60).map(|index| format!("warning: f{index}\n")));
    assert_eq!(nested, warnings + &whole);
    assert_eq!(whole.matches("t.neg").count(), 26);
}

#[test]
fn a_pass_sees_the_module_and_any_symbol_that_it_asks_for() {
    let describe = demo(|ir, op| {
        let module = ir.parent_op(op).unwrap();
        let has_target = ir.attr_by_text(module, "t.target").is_some();
        let has = |name| {
            ir.lookup_symbol_in(module, ir.context().name(name))
                .is_some()
        };
        let text = format!("{has_target} {} {}", has("helper"), has("missing"));
        set_text(ir, op, "t.seen", &text)
    });
    let input =
        "module attributes {t.target} { t.func @f() { t.return }  t.func private @helper() }";
    check(
        &[describe],
        "any(t.func(demo))",
        input,
        expect![[r#"
        module attributes {t.target} {
          t.func @f() attributes {t.seen = "true true false"} {
            t.return
          }
          t.func private @helper() attributes {t.seen = "true true false"}
        }
    "#]],
    );
}

#[test]
fn a_pass_sees_all_users_of_a_symbol() {
    let count_users = demo(|ir, op| {
        let count = ir.symbol_users(op, ir.root()).len();
        set_text(ir, op, "t.users", &count.to_string())
    });
    let output = run(&[count_users], "any(t.func(demo))", |it| it, TWO_FUNCTIONS);
    assert!(
        output.contains(r#"@g() attributes {t.users = "1"}"#),
        "{output}"
    );
}

#[test]
fn an_edit_outside_the_function_is_not_lost() {
    let call_helper = demo(|ir, op| {
        let context = ir.context().clone();
        let helper = context.name("helper");
        if ir.lookup_symbol_in(ir.root(), helper).is_none() {
            let function_type = context.function_type(&[], &[]);
            OpState::named(&context, "t.func")?
                .attr(context.name("sym_name"), Attr::string(helper))
                .attr(context.name("function_type"), function_type)
                .empty_regions(1)
                .insert(ir, At::End(ir.body()))?;
        }
        let entry = ir.entry_block(ir.region(op, 0)).unwrap();
        OpState::named(&context, "t.call")?
            .attr(context.name("callee"), Attr::symbol(helper))
            .insert(ir, At::Start(entry))?;
        Ok(())
    });
    let input = "t.func @f() { t.return }  t.func @g() { t.return }";
    check(
        &[call_helper],
        "any(t.func(demo))",
        input,
        expect![[r#"
        module {
          t.func @f() {
            t.call @helper
            t.return
          }
          t.func @g() {
            t.call @helper
            t.return
          }
          t.func @helper()
        }
    "#]],
    );

    let mark_module = demo(|ir, op| set_text(ir, ir.root(), "t.last", &name_of(ir, op)));
    check(
        &[mark_module],
        "any(t.func(demo))",
        input,
        expect![[r#"
        module attributes {t.last = "g"} {
          t.func @f() {
            t.return
          }
          t.func @g() {
            t.return
          }
        }
    "#]],
    );
}

#[test]
fn a_new_resource_is_not_lost() {
    let attach = demo(|ir, op| {
        let name = name_of(ir, op);
        ir.set_resource(ir.context().name(&name), 1, name.as_bytes())?;
        let attr = ir.parse_attr(&format!("dense_resource<{name}> : tensor<1xi8>"))?;
        ir.set_attr(op, ir.context().name("t.data"), attr)
    });
    let input = "t.func private @f()  t.func private @g()";
    check(
        &[attach],
        "any(t.func(demo))",
        input,
        expect![[r#"
        module {
          t.func private @f() attributes {t.data = dense_resource<f> : tensor<1xi8>}
          t.func private @g() attributes {t.data = dense_resource<g> : tensor<1xi8>}
        }

        {-#
          dialect_resources: {
            builtin: {
              f: "0x0100000066",
              g: "0x0100000067"
            }
          }
        #-}
    "#]],
    );
}

#[test]
fn dumps_and_traces_come_in_the_order_of_the_functions() {
    let dumps = Dumps::new(PrintOptions::new())
        .before(Selection::Named(vec!["cse".into()]))
        .after(Selection::All)
        .only_after_change(true);
    let configure = |manager: PassManager| manager.dumps(dumps.clone()).trace(true);
    let output = run(
        &[],
        "any(t.func(drop-negations,cse))",
        configure,
        TWO_FUNCTIONS,
    );
    expect![[r#"
        <input>:2:49: note: the rule `t.neg(t.neg(x)) => x` fired on `t.neg`
        // -----// IR Dump After DropNegations (drop-negations) //----- //
        t.func @f() {
          %0 = t.input
          t.use %0
          t.call @g
          t.return
        }

        // -----// IR Dump Before CSE (cse) //----- //
        t.func @f() {
          %0 = t.input
          t.use %0
          t.call @g
          t.return
        }

        // -----// IR Dump Before CSE (cse) //----- //
        t.func @g() {
          t.return
        }

    "#]]
    .assert_eq(output.split("module {").next().unwrap());
}

#[test]
fn a_rule_of_another_op_that_looks_into_the_function_is_kept() {
    let function = |name| format!("t.func @{name}() {{ %0 = t.input  %1 = t.neg %0  t.return }}");
    let input = ["f", "g", "h"].map(function).concat()
        + "t.func @user() { t.peek @f  t.peek @h  t.return }";
    for pass in ["cse", "canonicalize"] {
        for verify_each in [true, false] {
            let configure = |manager: PassManager| manager.verify_each(verify_each);
            let output = run(&[], &format!("any(t.func({pass}))"), configure, &input);
            assert!(!output.contains("error"), "{output}");
            assert_eq!(output.matches("= t.neg").count(), 2, "{output}");
        }
    }
}

#[test]
fn a_rule_of_an_op_around_the_functions_is_kept() {
    let function = |name| format!("t.func @{name}() {{ %0 = t.input  %1 = t.neg %0  t.return }}");
    let input = format!("t.group {{ {} }}", ["f", "g", "h"].map(function).concat());
    for pass in ["cse", "canonicalize"] {
        let text = format!("any(t.group(t.func({pass})))");
        let output = run(&[], &text, |manager| manager, &input);
        assert!(!output.contains("error"), "{output}");
        assert_eq!(output.matches("= t.neg").count(), 2, "{output}");
    }
}
