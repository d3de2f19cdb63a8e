//! What is made through the API equals what is read from text.

use opdef_ir::AffineNode::{Add, Constant, Dimension};
use opdef_ir::{Attr, AttrKind, FloatKind, Type, TypeKind};

use crate::new_ir;

#[test]
fn attributes_are_made_in_their_one_form() {
    let ir = &mut new_ir();
    let ty = ir.parse_type("vector<2xi4>").unwrap();
    let results = &[Constant(1), Dimension(0), Add, Constant(2), Add];
    for (kind, text) in [
        (
            AttrKind::WideInteger {
                ty: Type::I128,
                words: &[5, 0],
            },
            "5 : i128",
        ),
        (
            AttrKind::WideInteger {
                ty: Type::I128,
                words: &[0, u64::MAX],
            },
            "-18446744073709551616 : i128",
        ),
        (
            AttrKind::DenseElements {
                ty,
                splat: false,
                bytes: &[0xFF, 0x0F],
            },
            "dense<-1> : vector<2xi4>",
        ),
        (
            AttrKind::AffineMap {
                dimensions: 1,
                symbols: 0,
                results,
            },
            "affine_map<(i) -> (i + 3)>",
        ),
    ] {
        assert_eq!(
            ir.context().make_attr(kind).unwrap(),
            ir.parse_attr(text).unwrap(),
            "{text}"
        );
    }
}

#[test]
fn what_text_cannot_spell_is_refused() {
    let context = new_ir().context().clone();
    for kind in [
        AttrKind::Float {
            ty: Type::F16,
            bits: 1 << 16,
        },
        AttrKind::Float {
            ty: Type::I32,
            bits: 0,
        },
        AttrKind::NestedSymbol(&[]),
        AttrKind::DenseArray {
            element: Type::I32,
            bytes: &[0; 5],
        },
        AttrKind::AffineMap {
            dimensions: 1,
            symbols: 0,
            results: &[Dimension(0), Add],
        },
        AttrKind::AffineMap {
            dimensions: 1,
            symbols: 0,
            results: &[Dimension(1)],
        },
    ] {
        assert!(context.make_attr(kind).is_err(), "{kind:?}");
    }
    for kind in [
        TypeKind::Vector {
            shape: &[2],
            scalable: &[],
            element: Type::I1,
        },
        TypeKind::Tensor {
            shape: Some(&[-1]),
            element: Type::I1,
            encoding: None,
        },
        TypeKind::Opaque {
            dialect: context.name("a"),
            text: context.name("b<"),
        },
    ] {
        assert!(context.make_type(kind).is_err(), "{kind:?}");
    }
}

#[test]
fn floats_round_as_the_processor_does() {
    let context = new_ir().context().clone();
    // Every exponent that `f32` has and some beyond, with fractions at and around ties.
    for exponent in 860..1160u64 {
        for fraction in [
            0,
            1,
            1 << 28,
            (1 << 28) + 1,
            3 << 28,
            1 << 51,
            (1 << 52) - 1,
        ] {
            let value = f64::from_bits(exponent << 52 | fraction);
            let narrow = value as f32;
            assert_eq!(
                FloatKind::F32.convert(FloatKind::F64, value.to_bits().into()),
                narrow.to_bits().into()
            );
            assert_eq!(
                context.float_value(context.float_attr(Type::F32, -value).unwrap()),
                Some((-narrow).into())
            );
            assert_eq!(
                context.float_value(context.float_attr(Type::F80, value).unwrap()),
                Some(value)
            );
        }
    }
}

#[test]
fn elements_are_read_one_at_a_time() {
    let ir = &mut new_ir();
    for (text, count, last) in [
        ("array<i16: 1, -2>", 2, "-2 : i16"),
        ("dense<1.5> : tensor<2x3xf16>", 6, "1.5 : f16"),
        (
            "dense<[(1, 2), (3, 255)]> : tensor<2xcomplex<ui8>>",
            2,
            "[3 : ui8, 255 : ui8]",
        ),
        (r#"dense<["a", "b"]> : tensor<2x!a.b>"#, 2, r#""b""#),
    ] {
        let attr = ir.parse_attr(text).unwrap();
        let last = ir.parse_attr(last).unwrap();
        assert_eq!(ir.context().element_count(attr), Some(count));
        assert_eq!(ir.context().element_at(attr, count - 1), Some(last));
        assert_eq!(ir.context().element_at(attr, count), None);
    }
}

#[test]
fn elements_are_made_from_their_values() {
    let ir = &mut new_ir();
    for text in [
        "dense<[-1, 1208925819614629174706176]> : vector<2xi96>",
        "dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f80>>",
        r#"dense<["a", "b"]> : tensor<2x!a.b>"#,
    ] {
        let attr = ir.parse_attr(text).unwrap();
        let context = ir.context();
        let ty = context.attr_type(attr).unwrap();
        let elements = [0, 1].map(|index| context.element_at(attr, index).unwrap());
        assert_eq!(context.dense_elements_attr(ty, &elements).unwrap(), attr);
        assert!(
            context
                .dense_elements_attr(ty, &[Attr::bool(true)])
                .is_err()
        );
    }
}
