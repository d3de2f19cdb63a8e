//! Edits that a definition forbids are undone, and the others are kept.

use expect_test::expect;
use opdef_ir::{At, OpState};

use crate::{check, make_constant, rule_for, simplifications};

#[test]
fn a_wrapper_keeps_its_dead_op() {
    check(
        [],
        "t.func {
          %x = t.input
          %dead = t.add %x, %x
          t.wrapper { t.scope { %inner = t.add %x, %x } }
          t.return
        }",
        expect![[r#"
            module {
              t.func {
                %0 = t.input
                t.wrapper {
                  t.scope {
                  }
                }
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn constants_stop_short_of_a_region_that_admits_none() {
    check(
        [],
        "t.sections { t.scope { t.tag  t.scope { %a = t.const 1  t.use %a  %b = t.const 1  t.use %b } } }",
        expect![[r#"
            module {
              t.sections {
                t.scope {
                  %0 = t.const 1
                  t.tag
                  t.scope {
                    t.use %0
                    t.use %0
                  }
                }
              }
            }
        "#]],
    );
}

#[test]
fn an_op_is_not_folded_to_a_constant_that_its_user_refuses() {
    check(
        simplifications(),
        "t.func {
          %one = t.const 1
          %minus = t.const -1
          %zero = t.add %one, %minus
          t.step %zero
          %two = t.add %one, %one
          t.step %two
          t.return
        }",
        expect![[r#"
            module {
              t.func {
                %0 = t.const 2
                %1 = t.const 1
                %2 = t.const -1
                %3 = t.add %1, %2
                t.step %3
                t.step %0
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn an_unreachable_block_stays_if_another_function_needs_it() {
    check(
        simplifications(),
        "t.func { t.address  t.return }
         t.func { %dead = t.const 1  t.return  ^tagged: t.tag  t.return }",
        expect![[r#"
            module {
              t.func {
                t.address
                t.return
              }
              t.func {
                t.return
              ^bb1:  // no predecessors
                t.tag
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn a_rule_that_makes_an_invalid_op_is_reported() {
    let to_step = rule_for("t.use", "to-step", |ir, op| {
        let zero = make_constant(ir, 0, At::Before(op))?;
        OpState::named(ir.context(), "t.step")?
            .operands(ir.results(zero))
            .insert(ir, At::Before(op))?;
        ir.erase(op).map(|()| true)
    });
    check(
        [to_step],
        "t.func { %x = t.input  %dead = t.const 1  t.use %x  t.return }",
        expect![[r#"
            <input>:1:43: warning: the rule `to-step` is not applied here, since it gives an invalid op
            note: `t.step`: cannot be zero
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
