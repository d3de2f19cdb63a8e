//! Text that MLIR 22 refuses, and what we say of it.

use expect_test::{Expect, expect};

use crate::new_ir;

/// Takes one input a line.
#[track_caller]
fn check(inputs: &str, expected: Expect) {
    let describe = |input: &str| format!("{input}\n    {}\n", new_ir().parse_attr(input).expect_err(input));
    expected.assert_eq(&String::from_iter(inputs.trim().lines().map(str::trim).map(describe)));
}

#[test]
fn types() {
    let inputs = "
        i16777216
        complex<index>
        vector<0xf32>
        vector<2x?xf32>
        tensor<2f32>
        tensor<*xf32, 1>
        tensor<2xtensor<f32>>
        tensor<9223372036854775808xi1>
        memref<2xnone>
        memref<2xf32, strided<[1, 1]>>
        memref<2xf32, 1, 2>
        memref<2xf32, [1]>
        !nowhere
        !a.b<(c>
        !a.b<c
        !builtin.int
    ";
    check(inputs, expect![[""]]);
}

#[test]
fn attributes() {
    let inputs = r#"
        256 : i8
        128 : si8
        -1 : ui8
        -0
        1.5 : i32
        1 : f32
        0x10000 : f16
        1 : none
        "a
        "\q"
        @1
        [1 2]
        {a, b, a}
        {"" = 1}
        [distinct[0]<1>, distinct[0]<2>]
    "#;
    check(inputs, expect![[""]]);
}

#[test]
fn elements() {
    let inputs = r#"
        array<i4: 1>
        array<i1: 1>
        dense<[1, [2]]> : tensor<2xi8>
        dense<[1, 2]> : tensor<3xi8>
        dense<1> : tensor<?xi8>
        dense<> : tensor<1xi8>
        dense<"0x010"> : tensor<2xi8>
        dense<"0x010203"> : tensor<2xi8>
        dense<[1, 2]> : tensor<2xcomplex<i8>>
        sparse<[[2]], [1]> : tensor<2xi8>
    "#;
    check(inputs, expect![[""]]);
}

#[test]
fn affine_expressions_and_locations() {
    let inputs = r#"
        affine_map<(i, i) -> (i)>
        affine_map<(i) -> (j)>
        affine_map<(i) -> (i * i)>
        affine_map<(i) -> (2 mod i)>
        affine_set<(i) : (i)>
        loc("a":-1:2)
        loc(callsite("a" "b"))
        é
    "#;
    check(inputs, expect![[""]]);
}
