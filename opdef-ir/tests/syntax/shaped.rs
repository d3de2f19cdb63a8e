//! Shaped types that definitions write and compute.

use super::Outcome::{Fails, Same};
use super::{check, generic, load, parse};

#[test]
fn written_and_computed_types_are_inferred() {
    for (constraint, expected) in [
        ("tensor<2x3xf64>", "tensor<2x3xf64>"),
        ("tensor<*xf64>", "tensor<*xf64>"),
        ("tensor<0x4xi1>", "tensor<0x4xi1>"),
        ("tensor<?xindex>", "tensor<?xindex>"),
        ("memref<?x4xf32>", "memref<?x4xf32>"),
        ("memref<*xcomplex<f32>>", "memref<*xcomplex<f32>>"),
        ("memref<2xvector<4xf32>>", "memref<2xvector<4xf32>>"),
        ("vector<2x[4]xi8>", "vector<2x[4]xi8>"),
        ("tensor<2x!t.token>", "tensor<2x!t.token>"),
        ("tensor<2xtype(x)>", "tensor<2xi32>"),
        ("tensor_of([], f64)", "tensor<f64>"),
        ("tensor_of(absent, f64)", "tensor<*xf64>"),
        ("tensor_of([1, dynamic], type(x))", "tensor<1x?xi32>"),
        ("tensor_of([2], i8, \"e\")", "tensor<2xi8, \"e\">"),
        ("memref_of([2], i8, 3)", "memref<2xi8, 3>"),
        ("memref_of([2], i8, 0)", "memref<2xi8>"),
        ("tuple_of([type(x), f32])", "tuple<i32, f32>"),
        ("tuple_of([])", "tuple<>"),
    ] {
        let definitions =
            format!("type token; op a {{ operand x: i32; result y: {constraint}; syntax x; }}");
        let context = load(&definitions, &[]).unwrap_or_else(|error| panic!("{error}"));
        let ir = parse(&context, "%0 = t.a %arg0")
            .unwrap_or_else(|error| panic!("{constraint}: {error}"));
        let text = generic(&ir);
        assert!(
            text.contains(&format!("-> {expected}\n")),
            "{constraint}: {text}"
        );
    }
}

#[test]
fn a_written_shape_is_exact_and_its_elements_are_a_constraint() {
    check(
        r#"op a { result y: tensor<2x?xfloat>; syntax ":" type(y); }
        op b { result y: memref<*xi8 | i16>; syntax ":" type(y); }"#,
        &[
            Same("%0 = t.a : tensor<2x?xf16>\n%1 = t.b : memref<*xi16>"),
            Fails("t.a : tensor<2x3xf16>", "`y` must be"),
            Fails("t.a : tensor<2x?xi8>", "`y` must be"),
            Fails("t.a : tensor<2x?xf16, 1>", "`y` must be"),
            Fails("t.a : memref<2x?xf16>", "`y` must be"),
            Fails("t.b : memref<2xi8>", "`y` must be"),
        ],
    );
}

#[test]
fn a_type_that_cannot_be_computed_is_an_error() {
    check(
        r#"op swap { attr from: type<tensor>; syntax from;
            result y: tensor_of([from.shape[1], from.shape[0]], from.element); }
        op twice { attr size: i64; result y: tensor_of([2 * size], i8); syntax size; }"#,
        &[
            Same("%0 = t.swap tensor<2x?xf32>"),
            Fails("t.swap tensor<2xf32>", "where `from` is `tensor<2xf32>`"),
            Fails("t.swap tensor<*xf32>", "does not follow"),
            Fails("t.twice -1", "does not follow"),
            Fails("t.twice 0x4000000000000000", "does not follow"),
        ],
    );
}
