//! What the driver does without any rule.

use expect_test::expect;
use opdef_ir::{At, Ir, OpState};
use opdef_rewrite::Rewriter;

use crate::{check, context, make_constant};

#[test]
fn dead_ops_go() {
    check(
        [],
        "t.func {
          %x = t.input
          %a = t.add %x, %x
          %b = t.add %a, %a
          t.scope { t.scope { %c = t.add %b, %b } }
          t.scope { t.use %x }
          t.return
        }",
        expect![[r#"
            module {
              t.func {
                %0 = t.input
                t.scope {
                  t.use %0
                }
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn a_dead_cycle_in_a_graph_region_goes() {
    check(
        [],
        "%a = t.add %b, %b  %b = t.add %a, %a",
        expect![[r#"
        module {
        }
    "#]],
    );
}

#[test]
fn constants_are_merged_and_hoisted_up_to_a_barrier() {
    check(
        [],
        r#"t.func {
          %x = t.input
          %a = t.const 1
          t.use %a
          t.scope { %b = t.const 1  t.use %b  %c = t.const 2  t.use %c }
          t.device { t.scope { %d = t.const 1  t.use %d } }
          "x.unknown"() ({ t.scope { %e = t.const 1  t.use %e } }) : () -> ()
          %noted = t.const 1 {x.note}
          t.return %noted : i32
        }"#,
        expect![[r#"
            module {
              t.func {
                %0 = t.const 1 {x.note}
                %1 = t.const 2
                %2 = t.const 1
                %3 = t.input
                t.use %2
                t.scope {
                  t.use %2
                  t.use %1
                }
                t.device {
                  %4 = t.const 1
                  t.scope {
                    t.use %4
                  }
                }
                "x.unknown"() ({
                  %4 = t.const 1
                  t.scope {
                    t.use %4
                  }
                }) : () -> ()
                t.return %0 : i32
              }
            }
        "#]],
    );
}

#[test]
fn unreachable_blocks_and_dead_arguments_go() {
    check(
        [],
        "t.func {
          %x = t.input
          t.br ^loop(%x, %x, %x : i32, i32, i32)
        ^loop(%dead: i32, %live: i32, %indirect: i32):
          %next = t.add %dead, %live
          t.cond %live, ^loop(%next, %indirect, %x : i32, i32, i32), ^exit(%live : i32)
        ^exit(%unused: i32):
          t.return
        ^one:
          t.use %x
          t.br ^two
        ^two:
          t.cond %x, ^one, ^exit(%x : i32)
        }",
        expect![[r#"
            module {
              t.func {
                %0 = t.input
                t.br ^bb1(%0, %0 : i32, i32)
              ^bb1(%1: i32, %2: i32):  // 2 preds: ^bb0, ^bb1
                t.cond %1, ^bb1(%2, %0 : i32, i32), ^bb2
              ^bb2:  // pred: ^bb1
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn arguments_stay_if_a_branch_does_not_say_what_it_passes() {
    check(
        [],
        r#"t.func {
          %x = t.input
          t.cond %x, ^other, ^exit(%x : i32)
        ^other:
          "x.jump"(%x)[^exit] : (i32) -> ()
        ^exit(%unused: i32):
          t.return
        }"#,
        expect![[r#"
            module {
              t.func {
                %0 = t.input
                t.cond %0, ^bb1, ^bb2(%0 : i32)
              ^bb1:  // pred: ^bb0
                "x.jump"(%0)[^bb2] : (i32) -> ()
              ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
                t.return
              }
            }
        "#]],
    );
}

#[test]
fn nothing_outside_the_root_changes() {
    let context = context();
    let input = "t.func {
      %outer = t.const 1
      t.scope { %a = t.add %outer, %outer  t.scope { %b = t.const 1  t.use %b } }
      t.return
    }";
    let ir = &mut Ir::parse(&context, input).unwrap();
    let scope = ir.walk(ir.root()).find(|&op| ir.op_name(op) == "t.scope");
    Rewriter::new(&context).run(ir, scope.unwrap()).unwrap();
    expect![[r#"
        module {
          t.func {
            %0 = t.const 1
            t.scope {
              %1 = t.const 1
              t.scope {
                t.use %1
              }
            }
            t.return
          }
        }
    "#]]
    .assert_eq(&ir.to_string());
}

#[test]
fn depth_takes_no_stack() {
    const DEPTH: usize = 3000;
    let context = context();
    let mut ir = Ir::new(&context);
    let mut block = ir.body();
    for _ in 0..DEPTH {
        let mut state = OpState::named(&context, "t.scope").unwrap();
        let scope = state
            .empty_regions(1)
            .insert(&mut ir, At::End(block))
            .unwrap();
        block = ir.add_block(ir.region(scope, 0), &[]);
        make_constant(&mut ir, 1, At::End(block)).unwrap();
    }
    let run = move || {
        let root = ir.root();
        Rewriter::new(&context).run(&mut ir, root).unwrap();
        ir.walk(root).count()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(run);
    assert_eq!(thread.unwrap().join().unwrap(), 1);
}
