//! The built-in functions that give types. One that would not be valid is absent.

use crate::eval::Val;
use crate::eval::evaluator::TypeMapping;
use crate::ir::{Ir, List};
use crate::values::{Attr, Signedness, Type, TypeKind};

pub(super) fn r#type(ir: &Ir, thing: Val) -> Option<Val> {
    let own = match thing {
        Val::Attr(attr) => ir.context().attr_type(attr),
        _ => thing.to_type(ir),
    };
    if let Some(own) = own {
        return Some(own.into());
    }
    thing.list_len(ir)?;
    let items = thing.items(ir);
    Some(Val::list(items.iter().map(|item| {
        crate::stack::recurse(|| r#type(ir, item.clone()))
    })))
}

pub(super) fn with_element(ir: &Ir, ty: Type, new: Type) -> Option<Type> {
    ir.context().with_element(ty, new).ok()
}

pub(super) fn integer_of(ir: &Ir, width: i64) -> Option<Type> {
    make(
        ir,
        TypeKind::Integer {
            width: width.try_into().ok()?,
            signedness: Signedness::Signless,
        },
    )
}

pub(super) fn complex_of(ir: &Ir, element: Type) -> Option<Type> {
    make(ir, TypeKind::Complex(element))
}

pub(super) fn vector_of(
    ir: &Ir,
    shape: List<i64>,
    element: Type,
    flags: List<bool>,
) -> Option<Type> {
    let scalable: List<bool> = (0..shape.len())
        .map(|index| flags.get(index) == Some(&true))
        .collect();
    make(
        ir,
        TypeKind::Vector {
            shape: &shape,
            scalable: &scalable,
            element,
        },
    )
}

pub(super) fn tensor_of(
    ir: &Ir,
    shape: Option<List<i64>>,
    element: Type,
    encoding: Option<Attr>,
) -> Option<Type> {
    make(
        ir,
        TypeKind::Tensor {
            shape: shape.as_deref(),
            element,
            encoding,
        },
    )
}

pub(super) fn memref_of(
    ir: &Ir,
    shape: Option<List<i64>>,
    element: Type,
    memory_space: Option<Attr>,
) -> Option<Type> {
    make(
        ir,
        TypeKind::MemRef {
            shape: shape.as_deref(),
            element,
            layout: None,
            memory_space,
        },
    )
}

pub(super) fn tuple_of(ir: &Ir, elements: Val) -> Option<Type> {
    make(ir, TypeKind::Tuple(&elements.to_types(ir)?))
}

pub(super) fn function_of(ir: &Ir, inputs: Val, results: Val) -> Option<Type> {
    Some(
        ir.context()
            .function_type(&inputs.to_types(ir)?, &results.to_types(ir)?),
    )
}

fn make(ir: &Ir, kind: TypeKind<'_>) -> Option<Type> {
    ir.context().make_type(kind).ok()
}

/// Outside a conversion, each type stays as it is.
pub(super) fn converted(ir: &Ir, thing: Val) -> Option<Val> {
    r#type(ir, thing)
}

/// What a type or a list of types becomes. One type that becomes one is no list.
pub(super) fn apply_mapping(ir: &Ir, mapping: &TypeMapping, types: &Val) -> Option<Val> {
    let mut all = Vec::new();
    for ty in types.to_types(ir)? {
        all.extend(crate::stack::recurse(|| mapping(ir, ty))?);
    }
    Some(match (types, &all[..]) {
        (Val::Type(_), &[only]) => Val::Type(only),
        _ => Val::list(all),
    })
}
