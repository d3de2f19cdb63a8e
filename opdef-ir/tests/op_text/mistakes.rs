//! Ops that are refused.

use expect_test::expect;

use super::check_refused;

#[test]
fn mistakes_in_names_are_refused() {
    check_refused(
        r#"
        "u.a"(%missing, %other#2) : (i1, i1) -> ()
        %a = t.constant 1  t.scope { %a = constant 2 }
        t.scope { %a = constant 2 }  "u.a"(%a) : (i32) -> ()
        %a = t.constant 1  "u.a"(%a) : (i64) -> ()
        "u.a"(%a) : (i64) -> ()  %a = t.constant 1
        "u.a"(%a, %a) : (i64, i1) -> ()
        %a = t.constant 1  "u.a"(%a#1) : (i32) -> ()
        "u.a"(%a#99999999999) : (i32) -> ()
        %a:2 = t.constant 1
        %a:0 = "u.a"() : () -> ()
        %a:4294967295, %b:2 = t.constant 1
        "u.a"() ({ "u.b"()[^x] : () -> () }) : () -> ()
        "u.a"() ({ ^x: "u.a"() ({ "u.b"()[^x] : () -> () }) : () -> () }) : () -> ()
        "u.a"() ({ ^x: ^x: }) : () -> ()
        "u.b"()[^x] : () -> ()
        t.loop %i { ^x: }
        "#,
        expect![[r#"
            7: error: `%missing` is not defined here
            17: error: `%other#2` is not defined here
            30: error: `%a` is already defined
            1: note: it is first defined here
            36: error: `%a` is not defined here
            26: error: `%a` is used here as `i64`, but is defined as `i32`
            1: note: it is defined here
            7: error: `%a` is used here as `i64`, but is defined as `i32`
            26: note: it is defined here
            11: error: `%a` is used here as `i1`, but is first used as `i64`
            7: note: it is first used here
            26: error: there is no `%a#1`: `%a` names 1 value
            1: note: it is defined here
            9: error: this result number is out of range
            1: error: `t.constant` has 1 result, but there are names for 2
            1: error: a name must stand for at least one result
            1: error: `t.constant` has 1 result, but there are names for 4294967297
            20: error: this region has no block `^x`
            35: error: this region has no block `^x`
            16: error: `^x` is already defined
            12: note: it is first defined here
            9: error: an op outside every region has no block to branch to
            13: error: this region's arguments are given before it, so its entry block takes no label
        "#]],
    );
}

#[test]
fn mistakes_in_ops_are_refused() {
    check_refused(
        r#"
        constant 1
        t.nothing
        u.a
        t.plain
        ""() : () -> ()
        "t.nothing"() : () -> ()
        "u.a"() : (i1) -> ()
        "u.a"() : i1
        "u.a"() : () -> !t.box <i1>
        "u.a"() ({
        }
        "t.plain"() <{sise = 1}> : () -> ()
        "t.plain"() <{note = "n"}> : () -> ()
        "t.plain"() <1> : () -> ()
        "t.three"() <{}> : () -> (i32, i32, i32)
        "t.plain"() <{size = 1}> {size = 2} : () -> ()
        %a = t.constant 1  "t.lists"(%a) : (i32) -> ()
        %a = t.constant 1  "t.lists"(%a) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> ()
        module attributes {plain} {}
        module { ^bb0(%a: i1): }
        "builtin.unrealized_conversion_cast"() : () -> ()
        "#,
        expect![[r#"
            1: error: there is no op `constant`; here its name needs a dialect, as in `t.constant`
            1: error: dialect `t` has no op `t.nothing`
            1: error: dialect `u` is not registered, so the custom form of `u.a` is unknown
            1: error: `t.plain` has only the generic form, with its name in quotes
            1: error: an op's name cannot be empty
            1: error: `t.nothing`: dialect `t` has no such op
            11: error: the op has 0 operands, but its type has 1 input
            11: error: expected the op's type, such as `(i32) -> i32`
            24: error: `<` must follow `t.box` without a space
            11: error: expected an op, or the `}` that ends the region, found the end of the text
            1: error: expected an op, found `}`
            14: error: `t.plain`: it has no property `sise`
            14: error: `t.plain`: `note` is no property, and belongs in the dictionary
            14: error: the properties of a registered op must be a dictionary
            14: error: `t.three`: it has no properties
            26: error: `size` has one value as a property and another in the dictionary
            20: error: `t.lists`: `operandSegmentSizes` is required
            20: error: `t.lists`: operand `first` takes one value, not 0
            1: error: `builtin.module`: the name of the attribute `plain` must start with a dialect's
            1: error: `builtin.module`: its block takes no arguments
            1: error: `builtin.unrealized_conversion_cast`: it needs at least one result
        "#]],
    );
}
