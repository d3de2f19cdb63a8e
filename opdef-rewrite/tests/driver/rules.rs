//! Rust rules: when they are tried, and what a run says of them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use expect_test::expect;
use opdef_ir::builtin::ModuleOp;
use opdef_ir::{At, Error, Ir, Op};
use opdef_rewrite::{RewriteError, Rewriter, Rule};

use crate::{check, context, make_constant, rule_for, simplifications};

const SUM: &str = "t.func {
  %one = t.const 1
  %x = t.input
  %two = t.add %one, %one
  %sum = t.add %x, %two
  t.return %sum : i32
}";

/// A rule that never fires, and the number of times that it was tried.
fn counter() -> (Rule, Arc<AtomicUsize>) {
    let count = Arc::new(AtomicUsize::new(0));
    let shared = Arc::clone(&count);
    let rule = Rule::new("count", move |_: &mut Ir, _: Op| {
        shared.fetch_add(1, Ordering::Relaxed);
        Ok(false)
    });
    (rule, count)
}

#[test]
fn rules_enable_one_another() {
    check(
        simplifications(),
        "t.func {
          %x = t.input
          %one = t.const 1
          %minus = t.const -1
          t.br ^test(%one : i32)
        ^test(%a: i32):
          %zero = t.add %a, %minus
          t.cond %zero, ^loop(%x : i32), ^exit(%zero : i32)
        ^loop(%i: i32):
          %next = t.add %i, %zero
          t.cond %next, ^loop(%next : i32), ^exit(%next : i32)
        ^exit(%b: i32):
          t.scope { %same = t.add %x, %b  t.use %same }
          t.return
        }",
        expect![[r#"
            module {
              t.func {
                %0 = t.input
                t.use %0
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn a_typed_rule_gets_its_ops_but_not_the_root() {
    let name_module = Rule::new("name", |ir: &mut Ir, module: ModuleOp| {
        let is_unnamed = ir.symbol_name(module).is_none();
        if is_unnamed {
            module.set_sym_name(ir, "named");
        }
        Ok(is_unnamed)
    });
    check(
        [name_module],
        "module { module {} t.tag }",
        expect![[r#"
        module {
          module @named {
          }
          t.tag
        }
    "#]],
    );
}

#[test]
fn the_trace_says_which_rule_fired_where() {
    let context = context();
    let ir = &mut Ir::parse(&context, SUM).unwrap();
    let rewriter = Rewriter::new(&context).rules(simplifications());
    let mut trace = Vec::new();
    let outcome = rewriter.run_traced(ir, ir.root(), |firing| {
        let op_name = context.op_kind_name(firing.kind.unwrap());
        let line = context.position(firing.location).unwrap().line;
        trace.push((firing.rule, op_name, line));
    });
    assert!(outcome.unwrap().changed);
    assert_eq!(trace, [("fold-add", "t.add", 4)]);
}

#[test]
fn a_trial_op_requeues_nothing() {
    let context = context();
    let ir = &mut Ir::parse(&context, SUM).unwrap();
    let trial = rule_for("t.add", "trial", |ir, op| {
        let copy = ir.clone_op(op);
        ir.insert(copy, At::Before(op))?;
        ir.erase(copy).map(|()| false)
    });
    let (counter, count) = counter();
    let rewriter = Rewriter::new(&context).rules([trial, counter]);
    assert!(!rewriter.run(ir, ir.root()).unwrap().changed);
    assert_eq!(
        count.load(Ordering::Relaxed),
        ir.walk(ir.root()).count() - 1
    );
}

#[test]
fn rules_that_undo_one_another_are_named() {
    let context = context();
    let ir = &mut Ir::parse(&context, SUM).unwrap();
    let before = ir.to_string();
    let swap_if_constant = |name, index| {
        rule_for("t.add", name, move |ir, op| {
            if crate::constant_of(ir, ir.operand(op, index)).is_none() {
                return Ok(false);
            }
            ir.set_operands(op, &[ir.operand(op, 1), ir.operand(op, 0)])
                .map(|()| true)
        })
    };
    let rewriter = Rewriter::new(&context)
        .rules(simplifications())
        .rules([
            swap_if_constant("to-right", 0),
            swap_if_constant("to-left", 1),
        ])
        .max_steps(100);
    let error = rewriter.run(ir, ir.root()).unwrap_err();
    assert!(
        matches!(&error, RewriteError::NoFixedPoint { rules, .. } if *rules == ["to-left", "to-right"])
    );
    expect!["<input>:5:10: error: no fixed point after 100 steps: the rules `to-left`, `to-right` keep firing"].assert_eq(&error.to_string());
    assert_eq!(ir.to_string(), before);
}

#[test]
fn a_rule_that_doubles_the_ir_is_stopped() {
    let context = context();
    let ir = &mut Ir::parse(&context, "t.func { t.return }").unwrap();
    let double = rule_for("t.func", "double", |ir, op| {
        let copy = ir.clone_op(op);
        let body = ir.entry_block(ir.region(op, 0)).unwrap();
        ir.insert(copy, At::Start(body)).map(|()| true)
    });
    let error = Rewriter::new(&context).rule(double).run(ir, ir.root());
    expect!["<input>:1:1: error: no fixed point after 20060 steps: the rule `double` keeps firing"]
        .assert_eq(&error.unwrap_err().to_string());
}

#[test]
fn a_failed_run_leaves_no_trace() {
    let context = context();
    let ir = &mut Ir::parse(&context, SUM).unwrap();
    let ops = Vec::from_iter(ir.walk(ir.root()));
    let listener = ir.listen();
    let fail = rule_for("t.return", "fail", |ir, op| {
        make_constant(ir, 7, At::Before(op))?;
        Err(Error::new("it cannot be done"))
    });
    let rewriter = Rewriter::new(&context).rules(simplifications()).rule(fail);
    let error = rewriter.run(ir, ir.root()).unwrap_err();
    expect![[r#"
        <input>:6:3: error: it cannot be done
        note: reported by the rule `fail`"#]]
    .assert_eq(&error.to_string());
    assert_eq!(Vec::from_iter(ir.walk(ir.root())), ops);
    assert_eq!(ir.take_edits(&listener), []);
}

#[test]
fn a_rule_that_erases_its_op_must_say_so() {
    let context = context();
    let ir = &mut Ir::parse(&context, "t.tag").unwrap();
    let silent = rule_for("t.tag", "silent", |ir, op| ir.erase(op).map(|()| false));
    let error = Rewriter::new(&context).rule(silent).run(ir, ir.root());
    expect![[r#"
        <input>:1:1: error: the rule erased its op, but returned `false`
        note: reported by the rule `silent`"#]]
    .assert_eq(&error.unwrap_err().to_string());
}

/// Each branch is decided only when the loop before it is gone and the blocks are merged.
#[test]
fn a_chain_of_branches_takes_a_linear_number_of_visits() {
    let context = context();
    let visits = |length: usize| {
        let link = |n| {
            let next = n + 1;
            format!(
                "^b{n}(%a{n}: i32): t.cond %a{n}, ^b{next}(%a{n} : i32), ^loop{n}
                 ^loop{n}: t.cond %x, ^loop{n}, ^b{next}(%x : i32)\n"
            )
        };
        let links: String = (0..length).map(link).collect();
        let input = format!(
            "t.func {{ %x = t.input  %one = t.const 1  t.br ^b0(%one : i32)
             {links} ^b{length}(%last: i32): t.return %last : i32 }}"
        );
        let ir = &mut Ir::parse(&context, input).unwrap();
        let (counter, count) = counter();
        let rewriter = Rewriter::new(&context)
            .rule(counter)
            .rules(simplifications());
        rewriter.run(ir, ir.root()).unwrap();
        assert_eq!(ir.walk(ir.root()).count(), 5);
        count.load(Ordering::Relaxed)
    };
    assert!(visits(200) <= 11 * visits(20));
}
