//! Constant addresses: of the parts of globals, of blocks, and to and from integers.

use opdef_ir::number::Int;
use opdef_ir::{Error, Name, Op, Result, Type};
use opdef_llvm::llvm::{self, GepIndex, NoWrapFlags};
use rustc_hash::FxHashMap;

use super::{Cast, Compound, Constant, Folder, Place, Typed};
use crate::function::{Label, gep_indices};
use crate::text::symbol;
use crate::types::Shape;

/// For each function that has been asked about, the block that has each tag.
pub(super) type BlockTags = FxHashMap<Name, FxHashMap<llvm::BlockTagAttr, Label>>;

impl<'a> Folder<'a> {
    pub(super) fn block_address(
        &mut self,
        address: llvm::BlockAddressAttr,
    ) -> Result<Constant<'a>> {
        let ir = self.ir;
        let name = address.function(ir);
        let function = self
            .lookup(name)
            .and_then(|it| ir.dyn_cast::<llvm::FuncOp>(it));
        let tags = self.block_tags.entry(name).or_insert_with(|| {
            let mut tags = FxHashMap::default();
            for (index, block) in function
                .iter()
                .flat_map(|it| ir.blocks(it.body(ir)))
                .enumerate()
            {
                let marks = ir
                    .ops(block)
                    .filter_map(|op| ir.dyn_cast::<llvm::BlockTagOp>(op));
                tags.extend(marks.map(|mark| (mark.tag(ir), Label(index))));
            }
            tags
        });
        let label = tags
            .get(&address.tag(ir))
            .ok_or_else(|| Error::new("no block has this tag"))?;
        let text = format!("blockaddress({}, %{label})", symbol(ir, name));
        Ok(self.constants.add(Compound::Spelt(text)))
    }

    fn lookup(&self, name: Name) -> Option<Op> {
        self.ir.lookup_symbol_in(self.module, name)
    }

    pub(super) fn element_address(
        &mut self,
        op: llvm::GetElementPtrOp,
        operands: &[Typed<'a>],
        place: Place,
    ) -> Option<Constant<'a>> {
        let ir = self.ir;
        let mut dynamic = operands.iter();
        let base = *dynamic.next()?;
        let mut operands = vec![base];
        for index in gep_indices(ir, op) {
            operands.push(match index {
                GepIndex::Dynamic(_) => *dynamic.next()?,
                GepIndex::Constant(index) => Typed {
                    ty: Type::I32,
                    value: self.constants.integer(&index.into(), 32),
                },
            });
        }
        let element = op.elem_type(ir);
        let flags = op.no_wrap_flags(ir);
        if let Some(bytes) = self.offset_of(element, &operands[1..])
            && let Some(address) = self.offset_address(base, &bytes, flags)
        {
            return Some(address);
        }
        (place == Place::Initializer).then(|| {
            self.constants.add(Compound::ElementAddress {
                element,
                operands,
                flags,
            })
        })
    }

    /// The bytes that `indices` lead into a row of `element`s, if that is known.
    fn offset_of(&mut self, element: Type, indices: &[Typed<'a>]) -> Option<Int> {
        let ir = self.ir;
        let mut shape = Shape::Array { length: 0, element };
        let mut offset = Int::from(0);
        let mut whole = element;
        for index in indices {
            let Shape::Integer { .. } = Shape::of(ir, index.ty) else {
                return None;
            };
            let index = self.constants.as_integer(index.value)?;
            let part = shape.part(ir, index.to_u64().unwrap_or(0))?;
            let step = match shape {
                _ if index.is_zero() => index,
                Shape::Struct(_) => Int::from(
                    *self
                        .layout
                        .known_extent(whole)?
                        .offsets
                        .get(index.to_usize()?)?,
                ),
                _ => index.checked_mul(&Int::from(self.layout.known_extent(part)?.stride))?,
            };
            offset = offset.checked_add(&step)?;
            whole = part;
            shape = Shape::of(ir, part);
        }
        Some(offset)
    }

    /// The address that is `bytes` after `base`, in LLVM's canonical form.
    fn offset_address(
        &mut self,
        base: Typed<'a>,
        bytes: &Int,
        flags: NoWrapFlags,
    ) -> Option<Constant<'a>> {
        let Shape::Pointer { space } = Shape::of(self.ir, base.ty) else {
            return None;
        };
        if bytes.is_zero() || matches!(base.value, Constant::Undef | Constant::Poison) {
            return Some(base.value);
        }
        let index_bits = self.layout.pointer(space).index_bits;
        let (root, bytes, mut flags) = match self.constants.compound(base.value) {
            Some(&Compound::Offset {
                base,
                bytes: earlier,
                flags: earlier_flags,
                ..
            }) => {
                let mut shared = flags & earlier_flags;
                // Two steps that do not wrap can still add up to one that does.
                if !shared.contains(NoWrapFlags::INBOUNDS) {
                    shared -= NoWrapFlags::NUSW;
                }
                (base, bytes.checked_add(&earlier.into())?, shared)
            }
            _ => (base.value, bytes.clone(), flags),
        };
        let bytes = bytes.wrap_signed(index_bits).to_i64()?;
        if bytes == 0 {
            return Some(root);
        }

        if let Some(number) = self.address_number(root, space) {
            let sum = number.checked_add(&bytes.into())?;
            let pointer = self.layout.pointer(space);
            if pointer.bits == index_bits && self.is_same_at_each_width(&sum) {
                let ty = opdef_ir::builtin::IntegerType::new(self.ir, pointer.bits)
                    .ok()?
                    .into();
                let value = self.constants.integer(&sum, pointer.bits);
                return self.integer_as_address(Typed { ty, value }, base.ty);
            }
        }
        if let Constant::Symbol(name) = root
            && let Some(global) = self
                .lookup(name)
                .and_then(|it| self.ir.dyn_cast::<llvm::GlobalOp>(it))
            && global.linkage(self.ir) != llvm::Linkage::ExternWeak
            && let Ok(bytes) = u64::try_from(bytes)
        {
            match self.layout.known_extent(global.global_type(self.ir)) {
                Some(extent) if bytes <= extent.size => flags |= NoWrapFlags::INBOUNDS,
                None if !self.layout.is_stated() => return None,
                _ => {}
            }
        }
        if flags.contains(NoWrapFlags::NUSW) && bytes > 0 {
            flags |= NoWrapFlags::NUW;
        }
        Some(self.constants.add(Compound::Offset {
            base: root,
            bytes,
            index_bits,
            flags,
        }))
    }

    /// Whether an address with this number does not depend on a width that the target may change.
    fn is_same_at_each_width(&self, number: &Int) -> bool {
        self.layout.is_stated()
            || number
                .to_u64()
                .is_some_and(|number| number <= u32::MAX.into())
    }

    /// The number of an address that is null or made from a number.
    fn address_number(&self, address: Constant<'a>, space: u32) -> Option<Int> {
        let number = match (address, self.constants.compound(address)) {
            (Constant::Zero, _) => Int::from(0),
            (_, Some(&Compound::Cast(Cast::IntToPtr, number))) => {
                let Shape::Integer { width } = Shape::of(self.ir, number.ty) else {
                    return None;
                };
                self.constants
                    .as_integer(number.value)?
                    .wrap_unsigned(width)
            }
            _ => return None,
        };
        let is_known = self.layout.is_integral(space) && self.is_same_at_each_width(&number);
        is_known.then(|| number.wrap_unsigned(self.layout.pointer(space).bits))
    }

    pub(super) fn address_as_integer(
        &mut self,
        address: Typed<'a>,
        ty: Type,
    ) -> Option<Constant<'a>> {
        let (Shape::Pointer { space }, Shape::Integer { width }) =
            (Shape::of(self.ir, address.ty), Shape::of(self.ir, ty))
        else {
            return None;
        };
        if matches!(
            address.value,
            Constant::Zero | Constant::Undef | Constant::Poison
        ) {
            return Some(address.value);
        }
        if let Some(number) = self.address_number(address.value, space) {
            return Some(self.constants.integer(&number, width));
        }
        Some(self.constants.add(Compound::Cast(Cast::PtrToInt, address)))
    }

    pub(super) fn integer_as_address(
        &mut self,
        number: Typed<'a>,
        ty: Type,
    ) -> Option<Constant<'a>> {
        let (Shape::Integer { width }, Shape::Pointer { space }) =
            (Shape::of(self.ir, number.ty), Shape::of(self.ir, ty))
        else {
            return None;
        };
        Some(
            match (number.value, self.constants.compound(number.value)) {
                (Constant::Zero | Constant::Undef | Constant::Poison, _) => number.value,
                (_, Some(&Compound::Cast(Cast::PtrToInt, address)))
                    if address.ty == ty && width >= self.layout.pointer(space).bits =>
                {
                    address.value
                }
                _ => self.constants.add(Compound::Cast(Cast::IntToPtr, number)),
            },
        )
    }

    /// `lhs - rhs`, if both are addresses in one global, as integers of `width` bits.
    pub(super) fn distance(&self, lhs: Constant<'a>, rhs: Constant<'a>, width: u32) -> Option<Int> {
        let place = |number: Constant<'a>| {
            let &Compound::Cast(Cast::PtrToInt, address) = self.constants.compound(number)? else {
                return None;
            };
            match (address.value, self.constants.compound(address.value)) {
                (Constant::Symbol(name), _) => Some((name, 0)),
                (
                    _,
                    Some(&Compound::Offset {
                        base: Constant::Symbol(name),
                        bytes,
                        index_bits,
                        ..
                    }),
                ) if width <= index_bits => Some((name, bytes)),
                _ => None,
            }
        };
        let (lhs_name, lhs_bytes) = place(lhs)?;
        let (rhs_name, rhs_bytes) = place(rhs)?;
        Int::from(lhs_bytes)
            .checked_sub(&rhs_bytes.into())
            .filter(|_| lhs_name == rhs_name)
    }
}
