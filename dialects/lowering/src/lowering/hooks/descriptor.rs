//! Reads and makes the descriptors that stand for memrefs.

use opdef_ir::builtin::MemRefType;
use opdef_ir::{DYNAMIC, Ir, List, Result, Type, Value};
use opdef_llvm::llvm::{self, GepIndex};
use opdef_standard::memref::offset_and_strides;

use super::emitter::Emitter;

/// The position of each field in a descriptor with a rank.
pub(super) const ALLOCATED: i64 = 0;
pub(super) const ALIGNED: i64 = 1;
pub(super) const OFFSET: i64 = 2;
pub(super) const SIZES: i64 = 3;
pub(super) const STRIDES: i64 = 4;

/// The same for one without a rank.
pub(super) const RANK: i64 = 0;
pub(super) const ADDRESS: i64 = 1;

/// What the type of a ranked memref says. Any of the numbers may be dynamic.
pub(super) struct Layout {
    pub(super) shape: Vec<i64>,
    pub(super) offset: i64,
    pub(super) strides: Vec<i64>,
    /// These three are converted.
    pub(super) element: Type,
    pub(super) pointer: Type,
    pub(super) descriptor: Type,
}

/// A ranked memref, with its descriptor.
pub(super) struct Ranked {
    pub(super) layout: Layout,
    pub(super) descriptor: Value,
}

/// The fields of a descriptor that is being made.
pub(super) struct Fields {
    /// What `free` takes.
    pub(super) allocated: Value,
    /// What the offset counts from.
    pub(super) aligned: Value,
    pub(super) offset: Value,
    pub(super) sizes: Vec<Value>,
    pub(super) strides: Vec<Value>,
}

/// A memref without a rank.
pub(super) struct Unranked {
    pub(super) rank: Value,
    /// That of a ranked descriptor in memory.
    pub(super) address: Value,
    pub(super) pointer: Type,
    /// The type of that descriptor, whose last field is the sizes and then the strides.
    stored: Type,
}

pub(super) fn memref_type(ir: &Ir, ty: Type) -> MemRefType {
    ir.dyn_cast(ty)
        .expect("the definition of the op asks for a memref")
}

pub(super) fn is_ranked(ir: &Ir, memref: Value) -> bool {
    memref_type(ir, ir.type_of(memref)).rank(ir).is_some()
}

/// The types of the members of a struct.
pub(super) fn field_types(ir: &Ir, ty: Type) -> List<Type> {
    let fields = ir
        .dyn_cast::<llvm::StructType>(ty)
        .and_then(|ty| ty.fields(ir));
    fields.map(|fields| fields.to_list(ir)).unwrap_or_default()
}

/// The type of the pointers in the descriptor of a memref.
fn pointer_type(e: &Emitter<'_>, ty: Type) -> Result<Type> {
    let scalar = MemRefType::new(&e.b, &[], Type::I8)?
        .with_memory_space(&e.b, memref_type(&e.b, ty).memory_space(&e.b))?;
    Ok(field_types(&e.b, e.converted_type(scalar.into())?)[0])
}

impl Layout {
    pub(super) fn of(e: &Emitter<'_>, ty: Type) -> Result<Self> {
        let memref = memref_type(&e.b, ty);
        let (offset, strides) = offset_and_strides(&e.b, memref)?;
        Ok(Self {
            shape: memref.shape(&e.b).unwrap_or_default().to_vec(),
            offset,
            strides,
            element: e.converted_type(memref.element(&e.b))?,
            pointer: pointer_type(e, ty)?,
            descriptor: e.converted_type(ty)?,
        })
    }

    /// That of the one result of the op that is being converted.
    pub(super) fn of_result(e: &Emitter<'_>) -> Result<Self> {
        Self::of(e, e.b.type_of(e.b.result(e.op, 0)))
    }

    pub(super) fn pack(&self, e: &mut Emitter<'_>, fields: &Fields) -> Result<Value> {
        let mut descriptor = e.aggregate(
            self.descriptor,
            &[fields.allocated, fields.aligned, fields.offset],
        )?;
        for (list, values) in [(SIZES, &fields.sizes), (STRIDES, &fields.strides)] {
            for (&value, dimension) in values.iter().zip(0..) {
                descriptor = e.insert(descriptor, &[list, dimension], value)?;
            }
        }
        Ok(descriptor)
    }
}

impl Fields {
    /// For elements that lie in row-major order, with no gaps.
    pub(super) fn contiguous(
        e: &mut Emitter<'_>,
        allocated: Value,
        aligned: Value,
        sizes: Vec<Value>,
    ) -> Result<Self> {
        let one = e.number(1)?;
        Ok(Self {
            allocated,
            aligned,
            offset: e.number(0)?,
            strides: row_major_strides(e, &sizes, one)?,
            sizes,
        })
    }
}

pub(super) fn row_major_strides(
    e: &mut Emitter<'_>,
    sizes: &[Value],
    innermost: Value,
) -> Result<Vec<Value>> {
    let mut strides = vec![innermost; sizes.len()];
    for dimension in (1..sizes.len()).rev() {
        strides[dimension - 1] = e.multiply(strides[dimension], sizes[dimension])?;
    }
    Ok(strides)
}

/// A value for each of `numbers`. Those that are dynamic are the `operands` of the op, in order.
pub(super) fn mixed(
    e: &mut Emitter<'_>,
    numbers: &[i64],
    operands: &[Value],
) -> Result<Vec<Value>> {
    let mut operands = e.all_converted(operands)?.into_iter();
    let value = |&number: &i64| match number {
        DYNAMIC => Ok(operands
            .next()
            .expect("the op has an operand for each dynamic number")),
        _ => e.number(number),
    };
    numbers.iter().map(value).collect()
}

impl Ranked {
    pub(super) fn of(e: &mut Emitter<'_>, memref: Value) -> Result<Self> {
        Ok(Self {
            layout: Layout::of(e, e.b.type_of(memref))?,
            descriptor: e.converted(memref)?,
        })
    }

    pub(super) fn size(&self, e: &mut Emitter<'_>, dimension: usize) -> Result<Value> {
        self.number(e, self.layout.shape[dimension], &[SIZES, dimension as i64])
    }

    pub(super) fn fields(&self, e: &mut Emitter<'_>) -> Result<Fields> {
        let dimensions = 0..self.layout.shape.len();
        Ok(Fields {
            allocated: e.extract(self.descriptor, &[ALLOCATED])?,
            aligned: e.extract(self.descriptor, &[ALIGNED])?,
            offset: self.number(e, self.layout.offset, &[OFFSET])?,
            sizes: dimensions
                .clone()
                .map(|dimension| self.size(e, dimension))
                .collect::<Result<_>>()?,
            strides: dimensions
                .map(|dimension| self.stride(e, dimension))
                .collect::<Result<_>>()?,
        })
    }

    /// That of the element at `indices`, which are not converted yet. With none, that of the first
    /// element.
    pub(super) fn address(&self, e: &mut Emitter<'_>, indices: &[Value]) -> Result<Value> {
        let mut position = match self.layout.offset {
            0 => None,
            offset => Some(self.number(e, offset, &[OFFSET])?),
        };
        for (dimension, mut term) in e.all_converted(indices)?.into_iter().enumerate() {
            if self.layout.strides[dimension] != 1 {
                let stride = self.stride(e, dimension)?;
                term = e.multiply(term, stride)?;
            }
            position = Some(position.map_or(Ok(term), |sum| e.add(sum, term))?);
        }
        let aligned = e.extract(self.descriptor, &[ALIGNED])?;
        position.map_or(Ok(aligned), |position| {
            e.advance(aligned, self.layout.element, position)
        })
    }

    pub(super) fn stride(&self, e: &mut Emitter<'_>, dimension: usize) -> Result<Value> {
        self.number(
            e,
            self.layout.strides[dimension],
            &[STRIDES, dimension as i64],
        )
    }

    /// A constant if the type states the number, which LLVM can then use.
    fn number(&self, e: &mut Emitter<'_>, stated: i64, position: &[i64]) -> Result<Value> {
        match stated {
            DYNAMIC => e.extract(self.descriptor, position),
            _ => e.number(stated),
        }
    }
}

impl Unranked {
    pub(super) fn of(e: &mut Emitter<'_>, memref: Value) -> Result<Self> {
        let descriptor = e.converted(memref)?;
        Self::read(e, e.b.type_of(memref), descriptor)
    }

    /// `ty` is the memref type for which `descriptor` stands.
    pub(super) fn read(e: &mut Emitter<'_>, ty: Type, descriptor: Value) -> Result<Self> {
        let rank = e.extract(descriptor, &[RANK])?;
        let address = e.extract(descriptor, &[ADDRESS])?;
        Self::new(e, ty, rank, address)
    }

    /// The same for a memref that may have a rank, whose descriptor then goes on the stack.
    pub(super) fn of_any(e: &mut Emitter<'_>, memref: Value) -> Result<Self> {
        let ty = e.b.type_of(memref);
        let Some(rank) = memref_type(&e.b, ty).rank(&e.b) else {
            return Self::of(e, memref);
        };
        let descriptor = e.converted(memref)?;
        let rank = e.number(rank as i64)?;
        let address = e.spill(descriptor)?;
        Self::new(e, ty, rank, address)
    }

    /// One of type `ty`, whose ranked descriptor is on the stack and not filled in yet.
    pub(super) fn on_stack(e: &mut Emitter<'_>, ty: Type, rank: Value) -> Result<Self> {
        // Its size does not depend on its address.
        let mut new = Self::new(e, ty, rank, rank)?;
        let bytes = new.byte_count(e)?;
        new.address =
            e.b.value(llvm::AllocaOp::builder(bytes, Type::I8).alignment(8))?;
        Ok(new)
    }

    fn new(e: &Emitter<'_>, ty: Type, rank: Value, address: Value) -> Result<Self> {
        let pointer = pointer_type(e, ty)?;
        let numbers = llvm::ArrayType::new(&e.b, 0, e.index)?;
        let stored = e.struct_type(&[pointer, pointer, e.index, numbers.into()])?;
        Ok(Self {
            rank,
            address,
            pointer,
            stored,
        })
    }

    pub(super) fn pack(&self, e: &mut Emitter<'_>) -> Result<Value> {
        let ty = e.struct_type(&[e.index, e.pointer])?;
        e.aggregate(ty, &[self.rank, self.address])
    }

    /// That of the ranked descriptor.
    pub(super) fn byte_count(&self, e: &mut Emitter<'_>) -> Result<Value> {
        let numbers = e.add(self.rank, self.rank)?;
        e.byte_offset(
            self.stored,
            &[0.into(), (SIZES as i32).into(), GepIndex::Dynamic(numbers)],
        )
    }

    pub(super) fn field_address(&self, e: &mut Emitter<'_>, field: i64) -> Result<Value> {
        if field == STRIDES {
            let sizes = self.field_address(e, SIZES)?;
            return e.advance(sizes, e.index, self.rank);
        }
        e.b.value(llvm::gep(self.address, self.stored, [0, field as i32]))
    }

    /// One of the two pointers, or the offset.
    pub(super) fn load(&self, e: &mut Emitter<'_>, field: i64) -> Result<Value> {
        let address = self.field_address(e, field)?;
        e.load(
            address,
            if field == OFFSET {
                e.index
            } else {
                self.pointer
            },
        )
    }

    pub(super) fn store(&self, e: &mut Emitter<'_>, field: i64, value: Value) -> Result<()> {
        let address = self.field_address(e, field)?;
        e.store(value, address)
    }
}

/// `ALLOCATED` or `ALIGNED`, of a memref with or without a rank.
pub(super) fn base_pointer(e: &mut Emitter<'_>, memref: Value, field: i64) -> Result<Value> {
    if is_ranked(&e.b, memref) {
        let descriptor = e.converted(memref)?;
        return e.extract(descriptor, &[field]);
    }
    Unranked::of(e, memref)?.load(e, field)
}
