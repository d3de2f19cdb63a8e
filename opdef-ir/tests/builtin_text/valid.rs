//! Valid types, attributes and locations, each with the text that MLIR 22 prints for it.

use crate::new_ir;

/// The printed text must also read back as itself.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let ir = &mut new_ir();
    for &(input, printed) in cases {
        for text in [input, printed] {
            let attr = ir.parse_attr(text).unwrap();
            assert_eq!(ir.display(attr).to_string(), printed, "for {text}");
        }
    }
}

#[test]
fn types() {
    check(&[
        ("i007", "i7"),
        ("si1", "si1"),
        ("ui16777215", "ui16777215"),
        ("complex<f16>", "complex<f16>"),
        ("tuple<>", "tuple<>"),
        ("tuple<i1, tuple<none>>", "tuple<i1, tuple<none>>"),
        ("() -> (i1)", "() -> i1"),
        ("(i1, index) -> (() -> ())", "(i1, index) -> (() -> ())"),
        ("vector<f32>", "vector<f32>"),
        ("vector<2 x [4] x index>", "vector<2x[4]xindex>"),
        ("tensor<0x1x?xf8E5M2>", "tensor<0x1x?xf8E5M2>"),
        ("tensor<*x!a.b>", "tensor<*x!a.b>"),
        ("tensor<2xf32, 1>", "tensor<2xf32, 1 : i64>"),
        ("memref<2xf32, 0>", "memref<2xf32>"),
        ("memref<2xf32, 1>", "memref<2xf32, 1>"),
        (r#"memref<*xf32, "shared">"#, r#"memref<*xf32, "shared">"#),
        (
            "memref<2x?xf32, affine_map<(i, j) -> (i, j)>>",
            "memref<2x?xf32>",
        ),
        (
            "memref<2x?xf32, strided<[?, -1], offset: 3>, 2 : i32>",
            "memref<2x?xf32, strided<[?, -1], offset: 3>, 2 : i32>",
        ),
        ("!a<b>", "!a.b"),
        ("!a<b c>", "!a<b c>"),
        (r#"!a.b<(x) -> ">">"#, r#"!a.b<(x) -> ">">"#),
        (
            "tuple<!a.b<c>, !a.b<cd>, !a.b<c>, !a.b>",
            "tuple<!a.b<c>, !a.b<cd>, !a.b<c>, !a.b>",
        ),
    ]);
}

#[test]
fn integers() {
    check(&[
        ("7", "7 : i64"),
        ("255 : i8", "-1 : i8"),
        ("255 : ui8", "255 : ui8"),
        ("-1 : i1", "true"),
        ("-1 : si1", "-1 : si1"),
        ("0 : i0", "0 : i0"),
        ("0xFFFFFFFFFFFFFFFF", "-1 : i64"),
        ("0xFFFFFFFFFFFFFFFF : ui64", "18446744073709551615 : ui64"),
        (
            "-9223372036854775808 : index",
            "-9223372036854775808 : index",
        ),
        (
            "0x80000000000000000000000000000000 : i128",
            "-170141183460469231731687303715884105728 : i128",
        ),
        ("0xFFFFFFFFFFFFFFFFFFFFFFFF : i96", "-1 : i96"),
        (
            "1208925819614629174706176 : i96",
            "1208925819614629174706176 : i96",
        ),
    ]);
}

#[test]
fn floats() {
    check(&[
        ("1.", "1.000000e+00 : f64"),
        ("-0.0 : f32", "-0.000000e+00 : f32"),
        ("0.1 : f32", "1.000000e-01 : f32"),
        ("0.1 : bf16", "1.000980e-01 : bf16"),
        ("1234567.5", "1234567.5 : f64"),
        ("123456789.0", "0x419D6F3454000000 : f64"),
        ("0.001234567", "0.001234567 : f64"),
        ("0.0001234567", "1.234567E-4 : f64"),
        ("12345678900000.0", "1.23456789E+13 : f64"),
        ("9.9999999e22", "9.9999999000000004E+22 : f64"),
        ("1.0e400", "0x7FF0000000000000 : f64"),
        ("4.9e-324", "4.940660e-324 : f64"),
        ("65520.0 : f16", "0x7C00 : f16"),
        ("0x7FC00001 : f32", "0x7FC00001 : f32"),
        ("0x7FFFF : tf32", "0x7FFFF : tf32"),
        ("0x1 : f80", "3.645200e-4951 : f80"),
        ("0x3FFF8CCCCCCCCCCCCCCD : f80", "1.100000e+00 : f80"),
        (
            "0x4000921FB54442D18469898CC51701B8 : f128",
            "3.1415926535897932384626433832795028 : f128",
        ),
        ("1.0e10 : f8E4M3FN", "0x7F : f8E4M3FN"),
        ("1.0e10 : f8E5M2FNUZ", "0x80 : f8E5M2FNUZ"),
        ("-0.0 : f8E4M3FNUZ", "0.000000e+00 : f8E4M3FNUZ"),
        ("1.0e10 : f4E2M1FN", "6.000000e+00 : f4E2M1FN"),
        ("0.3 : f6E2M3FN", "2.500000e-01 : f6E2M3FN"),
        ("0.0 : f8E8M0FNU", "5.877470e-39 : f8E8M0FNU"),
        ("6.0 : f8E8M0FNU", "8.000000e+00 : f8E8M0FNU"),
    ]);
}

#[test]
fn compound_attributes() {
    check(&[
        (r#""a\n\"\\\ff é""#, r#""a\0A\22\\\FF \C3\A9""#),
        (r#""a" : none"#, r#""a""#),
        (r#""a" : i32"#, r#""a" : i32"#),
        (r#"@"a" :: @"b c""#, r#"@a::@"b c""#),
        (
            "[1, 1.0, 0x7FF0000000000000 : f64, 1 : i32, unit, i64]",
            "[1, 1.000000e+00, 0x7FF0000000000000 : f64, 1 : i32, unit, i64]",
        ),
        (
            r#"{b = 1, "a b" = unit, i32}"#,
            r#"{"a b", b = 1 : i64, i32}"#,
        ),
        ("strided<[1, ?], offset: 0>", "strided<[1, ?]>"),
        (
            "[distinct[9]<>, distinct[4]<1>, distinct[9]<unit>]",
            "[distinct[0]<>, distinct[1]<1 : i64>, distinct[0]<>]",
        ),
        ("#a.b-c", "#a<b-c>"),
        ("#a<b<c>> : i32", "#a.b<c> : i32"),
    ]);
}

#[test]
fn elements() {
    check(&[
        ("array<i64>", "array<i64>"),
        ("array<i1: true, false>", "array<i1: true, false>"),
        ("array<i24: -1, 0xFFFFFF>", "array<i24: -1, -1>"),
        (
            "array<f32: 1.5, 0x7F800000>",
            "array<f32: 1.500000e+00, 0x7F800000>",
        ),
        (
            "dense<[[1, 1], [1, 1]]> : tensor<2x2xi8>",
            "dense<1> : tensor<2x2xi8>",
        ),
        (
            "dense<[[1, 2, 3], [4, 5, 255]]> : vector<2x3xi8>",
            "dense<[[1, 2, 3], [4, 5, -1]]> : vector<2x3xi8>",
        ),
        (
            "dense<[[], []]> : tensor<2x0xi32>",
            "dense<> : tensor<2x0xi32>",
        ),
        (
            "dense<[1, 0]> : tensor<2xui1>",
            "dense<[true, false]> : tensor<2xui1>",
        ),
        (
            r#"dense<"0x05"> : tensor<3xi1>"#,
            "dense<[true, false, true]> : tensor<3xi1>",
        ),
        (
            r#"dense<"0xFF"> : tensor<30xi1>"#,
            "dense<true> : tensor<30xi1>",
        ),
        (
            r#"dense<"0x0F01"> : tensor<2xi4>"#,
            "dense<[-1, 1]> : tensor<2xi4>",
        ),
        (
            r#"dense<"0x0000803F"> : tensor<9xf32>"#,
            "dense<1.000000e+00> : tensor<9xf32>",
        ),
        (
            "dense<[(1.0, 2.0), (3.0, -4.0)]> : tensor<2xcomplex<f16>>",
            "dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,-4.000000e+00)]> : tensor<2xcomplex<f16>>",
        ),
        (
            "dense<-1208925819614629174706176> : vector<1xi96>",
            "dense<-1208925819614629174706176> : vector<1xi96>",
        ),
        (
            r#"dense<["a", "b"]> : tensor<2x!a.b>"#,
            r#"dense<["a", "b"]> : tensor<2x!a.b>"#,
        ),
        (
            r#"dense<["a", "a"]> : tensor<2x!a.b>"#,
            r#"dense<"a"> : tensor<2x!a.b>"#,
        ),
        ("sparse<> : tensor<2xi32>", "sparse<> : tensor<2xi32>"),
        (
            "sparse<[[0], [0]], [1, 2]> : tensor<2xi32>",
            "sparse<[[0], [0]], [1, 2]> : tensor<2xi32>",
        ),
        (
            "sparse<[[1, 1]], [7]> : tensor<2x2xi32>",
            "sparse<1, 7> : tensor<2x2xi32>",
        ),
        (
            "sparse<[0, 1], [1.0, 2.0]> : tensor<2xf32>",
            "sparse<[0, 1], [1.000000e+00, 2.000000e+00]> : tensor<2xf32>",
        ),
        (
            r#"dense_resource<"a b"> : tensor<1xi8>"#,
            r#"dense_resource<"a b"> : tensor<1xi8>"#,
        ),
    ]);
}

#[test]
fn affine_expressions() {
    check(&[
        ("affine_map<() -> ()>", "affine_map<() -> ()>"),
        (
            "affine_map<(i, j)[n] -> (2 + j + n, j + i, n * i)>",
            "affine_map<(d0, d1)[s0] -> (d1 + s0 + 2, d0 + d1, d0 * s0)>",
        ),
        (
            "affine_map<(i) -> (i + i - 3 * i, i - 1 + 1, -(i + 1))>",
            "affine_map<(d0) -> (-d0, d0, -(d0 + 1))>",
        ),
        (
            "affine_map<(i, j) -> (i - (i + j), i - j * 2, i - j mod 2)>",
            "affine_map<(d0, d1) -> (d0 - (d0 + d1), d0 - d1 * 2, d0 - d1 mod 2)>",
        ),
        (
            "affine_map<(i, j) -> ((i * 4 + j) floordiv 2, (i * 4 + j) mod 2, i * 6 ceildiv 3)>",
            "affine_map<(d0, d1) -> (d0 * 2 + d1 floordiv 2, d1 mod 2, d0 * 2)>",
        ),
        (
            "affine_map<(i)[n] -> (i - i floordiv 4 * 4, i - i floordiv n * n, i mod 8 mod 4)>",
            "affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0, d0 mod 4)>",
        ),
        (
            "affine_map<(i) -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 2, i floordiv 0)>",
            "affine_map<(d0) -> (-4, -3, 1, d0 floordiv 0)>",
        ),
        (
            "affine_map<() -> (9223372036854775807 * 2)>",
            "affine_map<() -> (9223372036854775807 * 2)>",
        ),
        (
            "affine_map<(d0) -> (-9223372036854775807 - 1, d0 + -9223372036854775808)>",
            "affine_map<(d0) -> (-9223372036854775808, d0 + -9223372036854775808)>",
        ),
        ("affine_set<(i) : ()>", "affine_set<(d0) : (0 == 0)>"),
        (
            "affine_set<(i)[n] : (i <= 5, i == n, i >= i)>",
            "affine_set<(d0)[s0] : (-d0 + 5 >= 0, d0 - s0 == 0, 0 >= 0)>",
        ),
    ]);
}

#[test]
fn locations() {
    check(&[
        (r#"loc("a":1)"#, r#"loc("a":1:0)"#),
        (r#"loc("a":1:2 to 1:2)"#, r#"loc("a":1:2)"#),
        (r#"loc("a":1:2 to 1:5)"#, r#"loc("a":1:2 to :5)"#),
        (
            r#"loc("a":4294967295:70000 to 3:2)"#,
            r#"loc("a":4294967295:70000 to 3:2)"#,
        ),
        (r#"loc("a"(unknown))"#, r#"loc("a")"#),
        (
            r#"loc(callsite("a"("f":1:1) at unknown))"#,
            r#"loc(callsite("a"("f":1:1) at unknown))"#,
        ),
        ("loc(fused[])", "loc(unknown)"),
        (r#"loc(fused["a", "a", unknown])"#, r#"loc("a")"#),
        (
            r#"loc(fused[fused["a", "b"], fused<1>["c"], "a"])"#,
            r#"loc(fused["a", "b", fused<1 : i64>["c"]])"#,
        ),
        (r#"loc(fused<"m">[])"#, r#"loc(fused<"m">[unknown])"#),
    ]);
}

#[test]
fn more_than_a_hundred_numbers_are_hexadecimal() {
    let list = |count: usize, ty| {
        format!(
            "dense<[1{}]> : tensor<{count}x{ty}>",
            ", 0".repeat(count - 1)
        )
    };
    check(&[
        (&list(100, "i8"), &list(100, "i8")),
        (
            &list(101, "i8"),
            &format!(r#"dense<"0x01{}"> : tensor<101xi8>"#, "00".repeat(100)),
        ),
        (
            &list(101, "i1"),
            &format!(r#"dense<"0x01{}"> : tensor<101xi1>"#, "00".repeat(12)),
        ),
    ]);
}

/// MLIR 22 changes each of these, or prints what it cannot read.
#[test]
fn what_mlir_loses_is_kept() {
    let just_over_a_tie = format!("18446744073709551617.{}1 : f80", "0".repeat(20_000));
    check(&[
        ("0.1 : f128", "1.000000e-01 : f128"),
        ("1.0e400 : f80", "1.000000e+400 : f80"),
        ("1.0e99999999999 : f80", "0x7FFF8000000000000000 : f80"),
        (
            "18446744073709551617.0 : f80",
            "0x403F8000000000000000 : f80",
        ),
        (&just_over_a_tie, "0x403F8000000000000001 : f80"),
        (
            "0x3FFF0000000000000001 : f80",
            "0x3FFF0000000000000001 : f80",
        ),
        (
            "dense<(0, 1)> : tensor<2xcomplex<i1>>",
            "dense<(false,true)> : tensor<2xcomplex<i1>>",
        ),
        (r#"@"""#, r#"@"""#),
    ]);
}
