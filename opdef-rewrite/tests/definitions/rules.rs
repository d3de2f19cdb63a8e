//! Matching and replacing.

use expect_test::expect;
use opdef_ir::{Ir, PrintOptions};
use opdef_rewrite::Rewriter;

use super::{check, context};

#[test]
fn a_name_is_one_value_and_a_commutative_op_matches_both_ways() {
    check(
        "rewrite n.sub(n.add(x, y), y) => x;",
        "
        %x = n.input : i8
        %y = n.input : i8
        %sum = n.add %x, %y : i8
        %a = n.sub %sum, %y : i8
        %b = n.sub %sum, %x : i8
        %c = n.sub %sum, %sum : i8
        n.keep %a, %b, %c : i8, i8, i8",
        expect![[r#"
            module {
              %0 = n.input : i8
              %1 = n.input : i8
              %2 = n.add %0, %1 : i8
              %3 = n.sub %2, %2 : i8
              n.keep %0, %1, %3 : i8, i8, i8
            }
        "#]],
    );
}

#[test]
fn a_literal_matches_its_bits_and_a_splat() {
    check(
        "rewrite n.mystery(x, 255) => x;
         rewrite n.addf(x, -0.0) => x;",
        "
        %byte = n.input : vector<2xi8>
        %word = n.input : i16
        %float = n.input : f32
        %splat = n.constant dense<-1> : vector<2xi8>
        %mixed = n.constant dense<[-1, 0]> : vector<2xi8>
        %ones = n.constant -1 : i16
        %zero = n.constant 0.0 : f32
        %minus_zero = n.constant -0.0 : f32
        %a = n.mystery %byte, %splat : vector<2xi8>
        %b = n.mystery %a, %mixed : vector<2xi8>
        %c = n.mystery %word, %ones : i16
        %d = n.addf %float, %minus_zero : f32
        %e = n.addf %d, %zero : f32
        n.keep %b, %c, %e : vector<2xi8>, i16, f32",
        expect![[r#"
            module {
              %0 = n.constant 0.000000e+00 : f32
              %1 = n.constant -1 : i16
              %2 = n.constant dense<[-1, 0]> : vector<2xi8>
              %3 = n.input : vector<2xi8>
              %4 = n.input : i16
              %5 = n.input : f32
              %6 = n.mystery %3, %2 : vector<2xi8>
              %7 = n.mystery %4, %1 : i16
              %8 = n.addf %5, %0 : f32
              n.keep %6, %7, %8 : vector<2xi8>, i16, f32
            }
        "#]],
    );
}

#[test]
fn a_literal_does_not_match_in_a_format_that_lacks_it() {
    check(
        "rewrite n.addf(x, 0.0) => x;",
        "
        %x = n.input : f8E8M0FNU
        %smallest = n.constant 0x00 : f8E8M0FNU
        %sum = n.addf %x, %smallest : f8E8M0FNU
        n.keep %sum : f8E8M0FNU",
        expect![[r#"
            module {
              %0 = n.constant 5.877470e-39 : f8E8M0FNU
              %1 = n.input : f8E8M0FNU
              %2 = n.addf %1, %0 : f8E8M0FNU
              n.keep %2 : f8E8M0FNU
            }
        "#]],
    );
}

#[test]
fn a_new_op_drops_flags_and_takes_discardable_attributes() {
    check(
        "rewrite n.add(n.add(x, const a), const b) => n.add(x, a + b);",
        "
        %x = n.input : i8
        %k = n.constant 100 : i8
        %a = n.add %x, %k {nsw} : i8
        %b = n.add %a, %k {nsw, tag = 1} : i8
        n.keep %b : i8",
        expect![[r#"
            module {
              %0 = n.constant -56 : i8
              %1 = n.input : i8
              %2 = n.add %1, %0 {tag = 1 : i64} : i8
              n.keep %2 : i8
            }
        "#]],
    );
}

#[test]
fn a_condition_may_count_uses() {
    check(
        "rewrite n.sub(x, n.sub(y, z) as inner) where has_one_use(inner) => n.add(n.sub(x, y), z);",
        "
        %x = n.input : i8
        %y = n.input : i8
        %once = n.sub %y, %x : i8
        %twice = n.sub %x, %y : i8
        %a = n.sub %x, %once : i8
        %b = n.sub %x, %twice : i8
        n.keep %a, %b, %twice : i8, i8, i8",
        expect![[r#"
            module {
              %0 = n.input : i8
              %1 = n.input : i8
              %2 = n.sub %0, %1 : i8
              %3 = n.sub %0, %1 : i8
              %4 = n.add %3, %0 : i8
              %5 = n.sub %0, %2 : i8
              n.keep %4, %5, %2 : i8, i8, i8
            }
        "#]],
    );
}

#[test]
fn results_and_operands_may_be_several() {
    check(
        "rewrite n.divmod(x, 1) => [x, 0];
         rewrite n.div(n.divmod(_, y).remainder, y) => 0;
         rewrite n.sum([x, y]) => n.add(x, y);
         rewrite n.keep([]) => erase;",
        "
        %x = n.input : i32
        %y = n.input : i32
        %one = n.constant 1 : i32
        %a:2 = n.divmod %x, %one : i32
        %b:2 = n.divmod %x, %y : i32
        %c = n.div %b#0, %y : i32
        %d = n.div %b#1, %y : i32
        %pair = n.sum %a#0, %c
        %triple = n.sum %pair, %a#1, %d
        n.keep
        n.keep %triple : i32",
        expect![[r#"
            module {
              %0 = n.constant 0 : i32
              %1 = n.input : i32
              %2 = n.input : i32
              %3:2 = n.divmod %1, %2 : i32
              %4 = n.div %3#0, %2 : i32
              %5 = n.add %1, %4 : i32
              %6 = n.sum %5, %0, %0
              n.keep %6 : i32
            }
        "#]],
    );
}

#[test]
fn a_let_makes_one_op_for_two_uses() {
    check(
        "rewrite n.mystery(x, y) => let wide = n.resize(x, output: i64) in n.resize(n.add(wide, wide));",
        "
        %x = n.input : i8
        %a = n.mystery %x, %x : i8
        n.keep %a : i8",
        expect![[r#"
            module {
              %0 = n.input : i8
              %1 = n.resize %0 : i8 to i64
              %2 = n.add %1, %1 : i64
              %3 = n.resize %2 : i64 to i8
              n.keep %3 : i8
            }
        "#]],
    );
}

#[test]
fn a_rule_that_cannot_finish_leaves_nothing_behind() {
    check(
        "rewrite n.sub(x, x) => n.add(n.mystery(x, x), 0);",
        "
        %x = n.input : tensor<?xi8>
        %a = n.sub %x, %x : tensor<?xi8>
        n.keep %a : tensor<?xi8>",
        expect![[r#"
            module {
              %0 = n.input : tensor<?xi8>
              %1 = n.sub %0, %0 : tensor<?xi8>
              n.keep %1 : tensor<?xi8>
            }
        "#]],
    );
}

#[test]
fn a_region_is_inlined_or_moved() {
    check(
        "rewrite n.scope([], body: body) => n.boxed(body: body);
         rewrite n.scope(inputs, body: body) => inline(body, inputs);",
        r#"
        %x = n.input : i8
        %a = "n.scope"(%x) ({
        ^entry(%y: i8):
          %z = n.add %y, %y : i8
          n.yield %z : i8
        }) : (i8) -> i8
        %b = "n.scope"() ({
          n.yield %a : i8
        }) : () -> i8
        n.keep %b : i8"#,
        expect![[r#"
            module {
              %0 = n.input : i8
              %1 = n.add %0, %0 : i8
              %2 = "n.boxed"() ({
                n.yield %1 : i8
              }) : () -> i8
              n.keep %2 : i8
            }
        "#]],
    );
}

#[test]
fn a_terminator_gets_its_successors() {
    check(
        "rewrite n.branch(true, yes: target) => n.jump([], target: target);",
        r#"
        "n.function"() ({
          %true = n.constant true
          "n.branch"(%true)[^yes, ^no] : (i1) -> ()
        ^yes:
          n.yield
        ^no:
          n.yield %true : i1
        }) : () -> ()"#,
        expect![[r#"
            module {
              "n.function"() ({
                "n.jump"()[^bb1] : () -> ()
              ^bb1:  // pred: ^bb0
                n.yield
              }) : () -> ()
            }
        "#]],
    );
}

#[test]
fn a_set_runs_alone_and_its_new_ops_get_the_location_of_the_root() {
    let context = context(
        "rewrite n.add(x, 0) => x;
         rewrites negate { rewrite n.sub(x, const c) => n.add(x, -c); }",
    );
    let text = r#"
        %x = n.input : i8 loc("input")
        %zero = n.constant 0 : i8 loc("zero")
        %one = n.constant 1 : i8 loc("one")
        %a = n.add %x, %zero : i8 loc("add")
        %b = n.sub %a, %one : i8 loc("sub")
        n.keep %b : i8 loc("keep")"#;
    let ir = &mut Ir::parse(&context, text).unwrap();
    assert!(Rewriter::for_set(&context, "missing").is_none());
    let rewriter = Rewriter::for_set(&context, "negate").unwrap();
    rewriter.run(ir, ir.root()).unwrap();
    let options = PrintOptions::default().debug_info(true).local_scope(true);
    let mut printed = Vec::new();
    ir.write(ir.root(), options, &mut printed).unwrap();
    expect![[r#"
        module {
          %0 = n.constant -1 : i8 loc("sub")
          %1 = n.constant 0 : i8 loc("zero")
          %2 = n.input : i8 loc("input")
          %3 = n.add %2, %1 : i8 loc("add")
          %4 = n.add %3, %0 : i8 loc("sub")
          n.keep %4 : i8 loc("keep")
        } loc("<input>":0:0)"#]]
    .assert_eq(&String::from_utf8(printed).unwrap());
}

#[test]
fn a_rule_does_not_go_round_a_cycle() {
    check(
        "rewrite n.add(n.add(x, const a), const b) => n.add(x, a + b);",
        "
        %one = n.constant 1 : i8
        %a = n.add %b, %one : i8
        %b = n.add %a, %one : i8
        %c = n.add %c, %one : i8
        %d = n.add %c, %one : i8
        n.keep %b, %d : i8, i8",
        expect![[r#"
            module {
              %0 = n.constant 1 : i8
              %1 = n.constant 2 : i8
              %2 = n.add %2, %1 : i8
              %3 = n.add %2, %0 : i8
              %4 = n.add %4, %0 : i8
              %5 = n.add %4, %0 : i8
              n.keep %3, %5 : i8, i8
            }
        "#]],
    );
}
