//! Typed handles for the builtin types and for dense elements.

use std::fmt::Debug;

use opdef_ir::builtin::{
    ComplexType, DenseElementsAttr, Element, FloatType, FunctionType, IndexType, IntegerType,
    MemRefType, OpaqueType, ShapedType, TensorType, TupleType, VectorType,
};
use opdef_ir::{Attr, DYNAMIC, FloatKind, Ir, Result, Signedness, Type};

fn new_ir() -> Ir {
    Ir::new(&super::open_context())
}

fn text(ir: &Ir, made: Result<impl Into<Attr>>) -> String {
    match made {
        Ok(made) => ir.display(made.into()).to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn types_without_a_shape() -> Result<()> {
    let ir = &mut new_ir();
    let byte = IntegerType::with_signedness(ir, 8, Signedness::Unsigned)?;
    assert_eq!(ir.dyn_cast(Type::UI8), Some(byte));
    assert_eq!(byte.width(ir), 8);
    assert_eq!(byte.signedness(ir), Signedness::Unsigned);
    assert!(IntegerType::new(ir, 1 << 24).is_err());
    assert!(ir.isa::<IndexType>(Type::INDEX) && !ir.isa::<IntegerType>(Type::INDEX));

    let half = FloatType::new(ir, FloatKind::BF16);
    assert_eq!(half.width(ir), 16);
    assert_eq!(ComplexType::new(ir, half)?.element(ir), Type::BF16);
    assert!(ComplexType::new(ir, Type::NONE).is_err());

    let tuple = TupleType::new(ir, &[Type::I1, Type::F32]);
    let function = FunctionType::new(ir, tuple.elements(ir), &[tuple.into()]);
    assert_eq!(text(ir, Ok(function)), "(i1, f32) -> tuple<i1, f32>");
    assert_eq!(function.inputs(ir), [Type::I1, Type::F32]);
    assert_eq!(function.results(ir), [tuple.into()]);

    let opaque = ir.parse_type("!other.thing<1>")?;
    let opaque: OpaqueType = ir.dyn_cast(opaque).unwrap();
    assert_eq!(ir.context().text(opaque.dialect(ir)), "other");
    assert_eq!(ir.context().text(opaque.text(ir)), "thing<1>");
    Ok(())
}

#[test]
fn shaped_types() -> Result<()> {
    let ir = &mut new_ir();
    let tensor = TensorType::new(ir, &[2, DYNAMIC], Type::F64)?;
    assert_eq!(tensor.rank(ir), Some(2));
    assert_eq!(tensor.size(ir), None);
    assert!(!tensor.has_static_shape(ir));
    assert_eq!(TensorType::unranked(ir, Type::F64)?.shape(ir), None);
    assert!(TensorType::new(ir, &[-1], Type::F64).is_err());
    let encoded = tensor.with_encoding(ir, Some(Attr::UNIT))?;
    let changed = ShapedType::from(encoded).with_shape(ir, &[2, 3])?;
    assert_eq!(changed.size(ir), Some(6));
    assert_eq!(
        text(ir, changed.with_element(ir, Type::I8)),
        "tensor<2x3xi8, unit>"
    );

    let vector = VectorType::new(ir, &[4], Type::I8)?;
    assert_eq!(text(ir, vector.with_shape(ir, &[2, 2])), "vector<2x2xi8>");
    let scalable = VectorType::new_scalable(ir, &[2, 4], &[false, true], Type::I8)?;
    assert_eq!(
        text(ir, scalable.with_shape(ir, &[1, 8])),
        "vector<1x[8]xi8>"
    );
    assert!(scalable.with_shape(ir, &[8]).is_err());

    let layout = ir.parse_attr("strided<[2]>")?;
    let space = ir.parse_attr("3")?;
    let memref = MemRefType::new(ir, &[4], vector)?
        .with_layout(ir, Some(layout))?
        .with_memory_space(ir, Some(space))?;
    assert_eq!(
        text(ir, Ok(memref)),
        "memref<4xvector<4xi8>, strided<[2]>, 3>"
    );
    assert!(memref.with_shape(ir, &[2, 2]).is_err());
    assert!(ir.isa::<ShapedType>(memref) && !ir.isa::<TensorType>(memref));
    Ok(())
}

/// `values` make the attribute that `source` is the text of, and are read back from it.
#[track_caller]
fn check_values<T: Element + PartialEq + Debug>(source: &str, values: &[T]) {
    let ir = &mut new_ir();
    let parsed = ir.parse_attr(source).unwrap();
    let parsed: DenseElementsAttr = ir.dyn_cast(parsed).unwrap();
    assert_eq!(Vec::from_iter(parsed.values::<T>(ir).unwrap()), values);
    assert_eq!(
        DenseElementsAttr::new(ir, parsed.ty(ir), values).unwrap(),
        parsed
    );
}

#[test]
fn dense_elements_agree_with_their_text() {
    check_values("dense<[true, false]> : vector<2xi1>", &[true, false]);
    check_values("dense<[true, false]> : vector<2xi1>", &[1i8, 0]);
    check_values("dense<[-4, 3]> : tensor<2xi3>", &[-4i64, 3]);
    check_values("dense<[-4, 3]> : tensor<2xi3>", &[4u8, 3]);
    check_values("dense<[255, 0]> : tensor<2xui8>", &[255i16, 0]);
    check_values("dense<[-1, 0]> : tensor<2xi128>", &[u128::MAX, 0]);
    check_values("dense<[-1, 0]> : tensor<2xsi100>", &[-1i128, 0]);
    check_values("dense<-7> : tensor<3xindex>", &[-7i64; 3]);
    check_values("dense<0> : tensor<2xi0>", &[0i8; 2]);
    check_values("dense<> : tensor<0xf32>", &[0f32; 0]);
    check_values("dense<[0.5, -2.0]> : tensor<2xbf16>", &[0.5f32, -2.0]);
    check_values("dense<[0.1, 1.0]> : tensor<2xf64>", &[0.1, 1.0]);
    check_values("dense<(1, -2)> : tensor<1xcomplex<i16>>", &[(1, -2)]);
}

#[test]
fn dense_elements_are_never_read_with_a_loss() -> Result<()> {
    let ir = &new_ir();
    let of = |element: Type| DenseElementsAttr::splat(ir, TensorType::new(ir, &[2], element)?, 1);
    assert!(of(Type::I64)?.values::<i32>(ir).is_none());
    assert!(of(Type::UI8)?.values::<i8>(ir).is_none());
    assert!(of(Type::SI8)?.values::<u64>(ir).is_none());
    assert!(of(Type::I8)?.values::<bool>(ir).is_none());
    assert!(of(Type::I8)?.values::<f64>(ir).is_none());
    assert!(of(Type::I8)?.values::<(i8, i8)>(ir).is_none());
    let doubles = DenseElementsAttr::splat(ir, TensorType::new(ir, &[2], Type::F64)?, 0.1)?;
    assert!(doubles.values::<f32>(ir).is_none());
    Ok(())
}

#[test]
fn values_that_do_not_suit_the_type_are_refused() -> Result<()> {
    let ir = &new_ir();
    let bytes = TensorType::new(ir, &[2], Type::SI8)?;
    for (made, message) in [
        (
            DenseElementsAttr::new(ir, bytes, &[1]),
            "needs 2 values, not 1",
        ),
        (
            DenseElementsAttr::new(ir, bytes, &[1, 128]),
            "128 does not fit",
        ),
        (DenseElementsAttr::splat(ir, bytes, 1.0), "floats need"),
        (DenseElementsAttr::splat(ir, bytes, true), "booleans need"),
        (DenseElementsAttr::splat(ir, bytes, (1, 1)), "pairs need"),
        (
            DenseElementsAttr::splat(ir, Type::I8, 1),
            "must be a vector",
        ),
    ] {
        let text = text(ir, made);
        assert!(text.contains(message), "{text}");
    }
    Ok(())
}

#[test]
fn reshaping_keeps_the_number_of_elements() -> Result<()> {
    let ir = &new_ir();
    let splat = DenseElementsAttr::splat(ir, TensorType::new(ir, &[1 << 40], Type::I8)?, 5)?;
    let square = splat.reshape(ir, &[1 << 20, 1 << 20])?;
    assert!(square.is_splat(ir));
    assert_eq!(square.values::<i8>(ir).unwrap().nth(1 << 39), Some(5));
    assert!(splat.reshape(ir, &[3]).is_err());
    assert!(splat.reshape(ir, &[DYNAMIC]).is_err());
    Ok(())
}
