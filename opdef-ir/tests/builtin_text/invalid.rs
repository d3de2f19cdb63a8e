//! Text that MLIR 22 refuses, and what we say of it.

use expect_test::{Expect, expect};

use crate::new_ir;

/// Takes one input a line.
#[track_caller]
fn check(inputs: &str, expected: Expect) {
    let describe = |input: &str| {
        format!(
            "{input}\n    {}\n",
            new_ir().parse_attr(input).expect_err(input)
        )
    };
    expected.assert_eq(&String::from_iter(
        inputs.trim().lines().map(str::trim).map(describe),
    ));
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
    check(
        inputs,
        expect![[r#"
        i16777216
            <text>:1:1: error: an integer type may be at most 16777215 bits wide
        complex<index>
            <text>:1:1: error: the parts of a complex number must be integers or floats
        vector<0xf32>
            <text>:1:1: error: each size of a vector must be a number above 0
        vector<2x?xf32>
            <text>:1:1: error: each size of a vector must be a number above 0
        tensor<2f32>
            <text>:1:9: error: expected `x` after a size, found `f32`
        tensor<*xf32, 1>
            <text>:1:1: error: a tensor without a rank cannot have an encoding
        tensor<2xtensor<f32>>
            <text>:1:1: error: the elements of a tensor must be numbers, vectors or of a dialect's type
        tensor<9223372036854775808xi1>
            <text>:1:8: error: a size must fit in 63 bits
        memref<2xnone>
            <text>:1:1: error: the elements of a memref must be numbers, vectors, memrefs or a `MemRefElement`
        memref<2xf32, strided<[1, 1]>>
            <text>:1:1: error: the memref has rank 1, but its layout has rank 2
        memref<2xf32, 1, 2>
            <text>:1:18: error: a memref takes at most one layout and then at most one memory space
        memref<2xf32, [1]>
            <text>:1:1: error: a memory space must be an integer, a string, a dictionary or of a registered dialect
        !nowhere
            <text>:1:1: error: the alias `!nowhere` is not defined before this
        !a.b<(c>
            <text>:1:8: error: expected `)`, found `>`
        !a.b<c
            <text>:1:5: error: this `<` is never closed
        !builtin.int
            <text>:1:1: error: dialect `builtin` has no type called `int`
    "#]],
    );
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
    check(
        inputs,
        expect![[r#"
        256 : i8
            <text>:1:1: error: 256 does not fit an integer of width 8
        128 : si8
            <text>:1:1: error: 128 does not fit a signed integer of width 8
        -1 : ui8
            <text>:1:1: error: -1 does not fit an unsigned integer of width 8
        -0
            <text>:1:1: error: an integer cannot be `-0`
        1.5 : i32
            <text>:1:1: error: an integer cannot have a decimal point
        1 : f32
            <text>:1:1: error: a value of type `f32` needs a decimal point
        0x10000 : f16
            <text>:1:1: error: a value of type `f16` does not have this many bits
        1 : none
            <text>:1:1: error: a number cannot have the type `none`
        "a
            <text>:1:1: error: this string does not end on its line
        "\q"
            <text>:1:2: error: `"`, `\`, `n`, `t` or two hexadecimal digits must follow `\` in a string
        @1
            <text>:1:1: error: a letter, `_` or a string must follow `@`
        [1 2]
            <text>:1:4: error: expected `,` or `]`, found `2`
        {a, b, a}
            <text>:1:8: error: the name `a` is given twice
        {"" = 1}
            <text>:1:2: error: the name of an attribute cannot be empty
        [distinct[0]<1>, distinct[0]<2>]
            <text>:1:27: error: `distinct[0]` already refers to `1 : i64`
    "#]],
    );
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
    check(
        inputs,
        expect![[r#"
        array<i4: 1>
            <text>:1:7: error: a dense array holds booleans, or integers or floats of whole bytes
        array<i1: 1>
            <text>:1:11: error: expected `true` or `false`, found `1`
        dense<[1, [2]]> : tensor<2xi8>
            <text>:1:11: error: this differs in shape from what comes before it in the list
        dense<[1, 2]> : tensor<3xi8>
            <text>:1:7: error: these elements have the shape [2], not [3]
        dense<1> : tensor<?xi8>
            <text>:1:1: error: the type of elements must have no unknown size
        dense<> : tensor<1xi8>
            <text>:1:1: error: no elements are given, but the type holds 1
        dense<"0x010"> : tensor<2xi8>
            <text>:1:1: error: this string must hold `0x` and then pairs of hexadecimal digits
        dense<"0x010203"> : tensor<2xi8>
            <text>:1:1: error: data of size 3 is neither one element of size 1 nor all 2
        dense<[1, 2]> : tensor<2xcomplex<i8>>
            <text>:1:8: error: a complex number is written `(real, imaginary)`
        sparse<[[2]], [1]> : tensor<2xi8>
            <text>:1:1: error: the index 2 is outside a dimension of size 2
    "#]],
    );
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
    check(
        inputs,
        expect![[r#"
        affine_map<(i, i) -> (i)>
            <text>:1:16: error: the name `i` is given twice
        affine_map<(i) -> (j)>
            <text>:1:20: error: `j` is neither a dimension nor a symbol
        affine_map<(i) -> (i * i)>
            <text>:1:1: error: a product is affine only if one factor uses no dimension
        affine_map<(i) -> (2 mod i)>
            <text>:1:1: error: a division or remainder is affine only if its divisor uses no dimension
        affine_set<(i) : (i)>
            <text>:1:20: error: expected `==`, `>=` or `<=`, found `)`
        loc("a":-1:2)
            <text>:1:9: error: expected an integer without a sign, found `-`
        loc(callsite("a" "b"))
            <text>:1:18: error: expected `at`, found a string
        é
            <text>:1:1: error: expected an attribute, found the character U+00E9
    "#]],
    );
}
