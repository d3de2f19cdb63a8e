//! Valid ops, and the names that they are printed with.

use expect_test::expect;

use super::*;

#[test]
fn sibling_regions_reuse_names_in_custom_form() {
    check(
        custom(),
        NESTED,
        expect![[r#"
        module {
          %0:2 = "u.a"() ({
            %2 = "u.b"() ({
              %c1_1 = t.constant 1
            }) : () -> i32
            %c1_0 = t.constant 1
          }, {
          ^bb0(%arg0: i32):
            %c1_0 = t.constant 1
          }, {
          }, {
          ^bb0:
          }) : () -> (i32, i64)
          %c1 = t.constant 1
          %1 = "u.c"(%0#1, %0#0) : (i64, i32) -> (() -> ())
        }
    "#]],
    );
}

#[test]
fn generic_form_numbers_the_last_region_first() {
    check(
        generic(),
        NESTED,
        expect![[r#"
        "builtin.module"() ({
          %0:2 = "u.a"() ({
            %4 = "u.b"() ({
              %6 = "t.constant"() <{value = 1 : i64}> : () -> i32
            }) : () -> i32
            %5 = "t.constant"() <{value = 1 : i64}> : () -> i32
          }, {
          ^bb0(%arg0: i32):
            %3 = "t.constant"() <{value = 1 : i64}> : () -> i32
          }, {
          }, {
          ^bb0:
          }) : () -> (i32, i64)
          %1 = "t.constant"() <{value = 1 : i64}> : () -> i32
          %2 = "u.c"(%0#1, %0#0) : (i64, i32) -> (() -> ())
        }) : () -> ()
    "#]],
    );
}

#[test]
fn declared_names_are_made_legal_and_unique() {
    let text = r#"
        t.label "a b/c"  t.label "7"  t.label "/"  t.label ""  t.label "x_0"  t.label "x"  t.label "x"  t.label "arg0"
        %p, %q:2 = t.three
        "u.use"(%p, %q, %q#1) ({ ^bb0(%a: i1): }) : (i32, i32, i32) -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          %a_b2Fc = t.label "a b/c"
          %_7 = t.label "7"
          %_2F = t.label "/"
          %0 = t.label ""
          %x_0 = t.label "x_0"
          %x = t.label "x"
          %x_1 = t.label "x"
          %arg0 = t.label "arg0"
          %1, %middle:2 = t.three
          "u.use"(%1, %middle#0, %middle#1) ({
          ^bb0(%arg0_2: i1):
          }) : (i32, i32, i32) -> ()
        }
    "#]],
    );
}

#[test]
fn uses_and_branches_may_come_before_definitions() {
    let text = r#"
        "u.graph"(%01, %later#1, %4000000000) : (i8, i16, i32) -> ()
        %1, %01, %later:2, %4000000000 = "u.make"() : () -> (i1, i8, i64, i16, i32)
        "u.blocks"() ({
          "u.jump"()[^join, ^join, ^side] : () -> ()
        ^dead:
          "u.inner"() ({ "u.jump"()[^side] : () -> () ^side: "u.stop"() : () -> () }) : () -> ()
        ^side(%a: i1, %b: i8):
          "u.jump"()[^join] : () -> ()
        ^join():
          "u.stop"() : () -> ()
        }) : () -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          "u.graph"(%0#1, %0#3, %0#4) : (i8, i16, i32) -> ()
          %0:5 = "u.make"() : () -> (i1, i8, i64, i16, i32)
          "u.blocks"() ({
            "u.jump"()[^bb3, ^bb3, ^bb2] : () -> ()
          ^bb1:  // no predecessors
            "u.inner"() ({
              "u.jump"()[^bb1] : () -> ()
            ^bb1:  // pred: ^bb0
              "u.stop"() : () -> ()
            }) : () -> ()
          ^bb2(%1: i1, %2: i8):  // pred: ^bb0
            "u.jump"()[^bb3] : () -> ()
          ^bb3:  // 3 preds: ^bb0, ^bb0, ^bb2
            "u.stop"() : () -> ()
          }) : () -> ()
        }
    "#]],
    );
}

#[test]
fn a_default_dialect_holds_only_directly_inside_its_op() {
    let text = r#"
        module @outer attributes {u.flag} {
          %0 = builtin.unrealized_conversion_cast to i1
          t.scope {
            builtin.module {}
            loop %i { t.constant 2 }
            "u.a"() ({ constant 3 }) : () -> ()
          }
        }
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module @outer attributes {u.flag} {
          %0 = unrealized_conversion_cast to i1
          t.scope {
            builtin.module {
            }
            loop %arg0 {
              %c2 = t.constant 2
            }
            "u.a"() ({
              %c3 = t.constant 3
            }) : () -> ()
          }
        }
    "#]],
    );
}

#[test]
fn an_op_that_falls_back_to_generic_form_keeps_its_names_and_reads_back() {
    let text = r#"
        "t.scope"() ({ %0 = "t.label"() <{text = "kept"}> {u.extra} : () -> i32  t.constant 1 }) {u.extra} : () -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          "t.scope"() ({
            %kept = "t.label"() <{text = "kept"}> {u.extra} : () -> i32
            %c1 = t.constant 1
          }) {u.extra} : () -> ()
        }
    "#]],
    );
}

#[test]
fn an_implicit_terminator_gets_its_regions() {
    check(
        generic(),
        "t.fork {}",
        expect![[r#"
        "builtin.module"() ({
          "t.fork"() ({
            "t.join"() ({
            ^bb0:
            }) : () -> ()
          }) : () -> ()
        }) : () -> ()
    "#]],
    );
}

#[test]
fn an_entry_block_may_have_a_name() {
    let expected = expect![[r#"
        module {
          t.titled {
          ^start(%arg0: i1):
            t.jump ^bb1, ^bb1
          ^bb1:  // 2 preds: ^start, ^start
            t.end
          }
        }
    "#]];
    check(
        custom(),
        "t.titled { ^a(%x: i1): t.jump ^b, ^b  ^b: t.end }",
        expected,
    );
}

#[test]
fn attributes_are_sorted_into_properties_and_dictionary() {
    let text = r#"
        !type = () -> i1
        %0 = "u.a"() <{z, a = 1}> {y, b} : !type
        "u.a"() <[1]> : () -> ()
        "no dialect\FF"() <{}> : () -> ()
        "t.plain"() {z, size = 1, note = "n"} : () -> ()
        "t.lists"(%0, %0) {operand_segment_sizes = array<i32: 1, 0, 1>} : (i1, i1) -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          %0 = "u.a"() <{a = 1 : i64, z}> {b, y} : () -> i1
          "u.a"() <[1]> : () -> ()
          "no dialect\FF"() <{}> : () -> ()
          "t.plain"() <{size = 1 : i64}> {note = "n", z} : () -> ()
          "t.lists"(%0, %0) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i1) -> ()
        }
    "#]],
    );
}

#[test]
fn locations_may_be_defined_after_their_use() {
    let text = "t.loop %i {\n  \"u.a\"() ({ ^bb0(%a: i1 loc(#late), %b: i1): }) : () -> () loc(#late)\n}\n#late = loc(\"late\")";
    check(
        custom().debug_info(true),
        text,
        expect![[r##"
        #loc2 = loc("late")
        #loc3 = loc("<input>":2:38)
        module {
          t.loop %arg0 {
            "u.a"() ({
            ^bb0(%arg1: i1 loc("late"), %arg2: i1 loc("<input>":2:38)):
            }) : () -> () loc(#loc2)
          } loc(#loc1)
        } loc(#loc)
        #loc = loc("<input>":0:0)
        #loc1 = loc("<input>":1:1)
    "##]],
    );
}
