//! How values cross a call, as in MLIR.
//!
//! A memref is passed as the fields of its descriptor, one by one, and several results come back as
//! one struct. The ranked descriptor of a result without a rank is on the heap, and the caller
//! frees it.

use opdef_ir::builtin::MemRefType;
use opdef_ir::{DYNAMIC, Error, Ir, List, Op, Result, Type, Value};
use opdef_llvm::llvm;

use super::descriptor::{ADDRESS, ALIGNED, Fields, Layout, Unranked, field_types, mixed};
use super::emitter::Emitter;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Convention {
    Descriptors,
    /// A memref is only its aligned pointer, so its type must state all else.
    BarePointers,
}

impl Convention {
    pub(super) fn of(ir: &Ir, function: Option<Op>) -> Self {
        match function.and_then(|function| ir.attr_by_text(function, "llvm.bareptr")) {
            Some(_) => Self::BarePointers,
            None => Self::Descriptors,
        }
    }

    /// The parameters for an argument whose original type is `ty`.
    pub(super) fn parameters(self, e: &Emitter<'_>, ty: Type) -> Result<List<Type>> {
        if !e.b.isa::<MemRefType>(ty) {
            return e.converter.types(&e.b, ty);
        }
        Ok(match self {
            Self::BarePointers => List::from_iter([bare_layout(e, ty)?.pointer]),
            Self::Descriptors => leaves(&e.b, e.converted_type(ty)?)
                .into_iter()
                .map(|(_, ty)| ty)
                .collect(),
        })
    }

    /// What a function with these original results returns.
    pub(super) fn return_type(self, e: &Emitter<'_>, results: &[Type]) -> Result<Option<Type>> {
        let mut members = Vec::new();
        for &ty in results {
            match self {
                Self::BarePointers => members.extend(self.parameters(e, ty)?),
                Self::Descriptors => members.extend(e.converter.types(&e.b, ty)?),
            }
        }
        match members[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => e.struct_type(&members).map(Some),
        }
    }

    /// What is passed for the converted value of a memref.
    pub(super) fn unpack(self, e: &mut Emitter<'_>, descriptor: Value) -> Result<Vec<Value>> {
        if self == Self::BarePointers {
            return Ok(vec![e.extract(descriptor, &[ALIGNED])?]);
        }
        let leaves = leaves(&e.b, e.b.type_of(descriptor));
        leaves
            .iter()
            .map(|(position, _)| e.extract(descriptor, position))
            .collect()
    }

    /// The descriptor for a memref of type `ty`, from what was passed for it.
    pub(super) fn pack(self, e: &mut Emitter<'_>, ty: Type, passed: &[Value]) -> Result<Value> {
        if self == Self::BarePointers {
            let layout = bare_layout(e, ty)?;
            let fields = Fields {
                allocated: passed[0],
                aligned: passed[0],
                offset: e.number(layout.offset)?,
                sizes: mixed(e, &layout.shape, &[])?,
                strides: mixed(e, &layout.strides, &[])?,
            };
            return layout.pack(e, &fields);
        }
        let converted = e.converted_type(ty)?;
        let mut descriptor = e.aggregate(converted, &[])?;
        for ((position, _), &value) in leaves(&e.b, converted).iter().zip(passed) {
            descriptor = e.insert(descriptor, position, value)?;
        }
        Ok(descriptor)
    }

    /// What a call passes for these original values.
    pub(super) fn arguments(self, e: &mut Emitter<'_>, values: &[Value]) -> Result<Vec<Value>> {
        let mut passed = Vec::new();
        for &value in values {
            let converted = e.all_converted(&[value])?;
            if e.b.isa::<MemRefType>(e.b.type_of(value)) {
                passed.extend(self.unpack(e, converted[0])?);
            } else {
                passed.extend(converted);
            }
        }
        Ok(passed)
    }

    /// What a function returns for these original values.
    pub(super) fn returned(self, e: &mut Emitter<'_>, values: &[Value]) -> Result<Option<Value>> {
        let mut members = Vec::new();
        for &value in values {
            let ty = e.b.type_of(value);
            match self {
                Self::BarePointers => members.extend(self.arguments(e, &[value])?),
                Self::Descriptors if lacks_rank(&e.b, ty) => members.push(copy_to_heap(e, value)?),
                Self::Descriptors => members.extend(e.all_converted(&[value])?),
            }
        }
        match members[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => {
                let ty = e.struct_type(&e.b.types_of(&members))?;
                e.aggregate(ty, &members).map(Some)
            }
        }
    }

    /// The converted values for results of these original types, from what a call returned.
    pub(super) fn received(
        self,
        e: &mut Emitter<'_>,
        types: &[Type],
        returned: Value,
    ) -> Result<Vec<Value>> {
        let mut counts = Vec::new();
        for &ty in types {
            counts.push(e.converter.types(&e.b, ty)?.len());
        }
        let is_struct = counts.iter().sum::<usize>() > 1;
        let mut values = Vec::new();
        for (&ty, count) in types.iter().zip(counts) {
            for _ in 0..count {
                let member = if is_struct {
                    e.extract(returned, &[values.len() as i64])?
                } else {
                    returned
                };
                values.push(match self {
                    Self::BarePointers if e.b.isa::<MemRefType>(ty) => {
                        self.pack(e, ty, &[member])?
                    }
                    Self::Descriptors if lacks_rank(&e.b, ty) => move_to_stack(e, ty, member)?,
                    _ => member,
                });
            }
        }
        Ok(values)
    }
}

fn lacks_rank(ir: &Ir, ty: Type) -> bool {
    ir.dyn_cast::<MemRefType>(ty)
        .is_some_and(|ty| ty.rank(ir).is_none())
}

fn copy_to_heap(e: &mut Emitter<'_>, memref: Value) -> Result<Value> {
    let descriptor = e.converted(memref)?;
    let source = Unranked::of(e, memref)?;
    let bytes = source.byte_count(e)?;
    let copy = e.malloc(bytes)?;
    e.copy_bytes(copy, source.address, bytes)?;
    e.insert(descriptor, &[ADDRESS], copy)
}

fn move_to_stack(e: &mut Emitter<'_>, ty: Type, descriptor: Value) -> Result<Value> {
    let source = Unranked::read(e, ty, descriptor)?;
    let copy = Unranked::on_stack(e, ty, source.rank)?;
    let bytes = source.byte_count(e)?;
    e.copy_bytes(copy.address, source.address, bytes)?;
    e.free(source.address)?;
    copy.pack(e)
}

fn bare_layout(e: &Emitter<'_>, ty: Type) -> Result<Layout> {
    let is_static = |layout: &Layout| {
        layout.offset != DYNAMIC
            && !layout
                .shape
                .iter()
                .chain(&layout.strides)
                .any(|&n| n == DYNAMIC)
    };
    let layout = Layout::of(e, ty).ok().filter(is_static);
    layout.ok_or_else(|| {
        Error::new(format_args!(
            "`llvm.bareptr` needs a static shape and layout, which `{}` lacks",
            e.b.display(ty)
        ))
    })
}

/// The position and the type of each number and pointer in a descriptor.
fn leaves(ir: &Ir, descriptor: Type) -> Vec<(Vec<i64>, Type)> {
    let mut leaves = Vec::new();
    for (ty, field) in field_types(ir, descriptor).into_iter().zip(0..) {
        match ir.dyn_cast::<llvm::ArrayType>(ty) {
            Some(list) => leaves.extend(
                (0..list.size(ir) as i64).map(|entry| (vec![field, entry], list.element(ir))),
            ),
            None => leaves.push((vec![field], ty)),
        }
    }
    leaves
}
