//! Constants, which LLVM IR spells inside the instructions and globals that use them.
//!
//! The dialect builds a compound constant with a row of ops, so those are folded first. A constant
//! does not hold its type: that is passed beside it. None is written out before it is printed, so a
//! vast array of zeros and a long row of `llvm.insertvalue` both stay cheap.

mod addresses;
mod arithmetic;
mod attribute;
mod bitcast;
mod fold;
mod print;

use std::collections::BTreeMap;
use std::rc::Rc;

use opdef_ir::number::{Float, Int};
use opdef_ir::{Error, FloatKind, Ir, Name, Result, Type};
use opdef_llvm::llvm::{IntegerOverflowFlags, NoWrapFlags};

pub(crate) use self::attribute::integer_value;
pub(crate) use self::fold::{Folder, Place};
pub(crate) use self::print::float_text;
use crate::types::Shape;

#[derive(Clone, Copy)]
pub(crate) enum Constant<'a> {
    /// All bits zero, in any type.
    Zero,
    Undef,
    Poison,
    /// Read as signed.
    Integer(i64),
    Float(Float),
    /// The address of a global or a function.
    Symbol(Name),
    /// A row of `number`s as a dense attribute stores them, which fills an aggregate.
    Data {
        bytes: &'a [u8],
        number: Type,
    },
    /// An index into [`Constants`].
    Compound(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct Typed<'a> {
    pub ty: Type,
    pub value: Constant<'a>,
}

enum Compound<'a> {
    /// An integer that does not fit an `i64`, read as signed.
    WideInteger(Int),
    /// An array or a vector whose elements are all this one.
    Repeated(Constant<'a>),
    /// An aggregate that is like `base` but for `parts`.
    Parts {
        base: Constant<'a>,
        parts: BTreeMap<u64, Constant<'a>>,
    },
    /// An insertion that has not been carried out. A row of them becomes `Parts` when it is read.
    Inserted {
        container: Constant<'a>,
        path: Vec<u64>,
        value: Constant<'a>,
    },
    /// An address, some bytes away from another.
    Offset {
        base: Constant<'a>,
        bytes: i64,
        index_bits: u32,
        flags: NoWrapFlags,
    },
    /// An address whose offset only the target knows. The first operand is the base.
    ElementAddress {
        element: Type,
        operands: Vec<Typed<'a>>,
        flags: NoWrapFlags,
    },
    /// A cast that the linker must work out.
    Cast(Cast, Typed<'a>),
    /// Arithmetic that the linker must work out.
    Arithmetic {
        opcode: &'static str,
        flags: IntegerOverflowFlags,
        operands: [Constant<'a>; 2],
    },
    /// An address that has a spelling of its own, such as that of a block.
    Spelt(String),
}

/// The casts that a constant of LLVM IR may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cast {
    Trunc,
    PtrToInt,
    IntToPtr,
    Bitcast,
    AddressSpace,
}

/// The compound constants of a module. They name one another by index, so dropping a deep one does
/// not recurse.
pub(crate) struct Constants<'a> {
    ir: &'a Ir,
    compounds: Vec<Rc<Compound<'a>>>,
}

impl<'a> Constants<'a> {
    pub(crate) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            compounds: Vec::new(),
        }
    }

    fn add(&mut self, compound: Compound<'a>) -> Constant<'a> {
        self.compounds.push(Rc::new(compound));
        Constant::Compound(self.compounds.len() - 1)
    }

    fn compound(&self, constant: Constant<'a>) -> Option<&Compound<'a>> {
        match constant {
            Constant::Compound(index) => Some(&self.compounds[index]),
            _ => None,
        }
    }

    /// `value`, wrapped to `width` bits.
    fn integer(&mut self, value: &Int, width: u32) -> Constant<'a> {
        let value = value.wrap_signed(width);
        match value.to_i64() {
            Some(0) => Constant::Zero,
            Some(small) => Constant::Integer(small),
            None => self.add(Compound::WideInteger(value)),
        }
    }

    /// The number in a constant of an integer type, read as signed.
    fn as_integer(&self, constant: Constant<'a>) -> Option<Int> {
        match (constant, self.compound(constant)) {
            (Constant::Zero, _) => Some(Int::from(0)),
            (Constant::Integer(value), _) => Some(Int::from(value)),
            (_, Some(Compound::WideInteger(value))) => Some(value.clone()),
            _ => None,
        }
    }

    /// The aggregate that has these parts.
    fn aggregate(&mut self, parts: impl IntoIterator<Item = Constant<'a>>) -> Constant<'a> {
        self.add(Compound::Parts {
            base: Constant::Zero,
            parts: (0..).zip(parts).collect(),
        })
    }

    /// An element or a field of `whole`.
    fn part(&mut self, whole: Typed<'a>, index: u64) -> Result<Typed<'a>> {
        let ir = self.ir;
        let shape = Shape::of(ir, whole.ty);
        let no_part = || {
            Error::new(format_args!(
                "a constant of `{}` has no part {index} to take",
                ir.display(whole.ty)
            ))
        };
        let count = shape
            .part_count(ir)
            .filter(|&count| index < count)
            .ok_or_else(no_part)?;
        let ty = shape.part(ir, index).ok_or_else(no_part)?;
        self.carry_out_insertions(whole)?;
        let value = match (whole.value, self.compound(whole.value)) {
            (Constant::Zero | Constant::Undef | Constant::Poison, _) => whole.value,
            (Constant::Data { bytes, number }, _) => {
                let size = bytes.len() / count as usize;
                self.read_data(&bytes[index as usize * size..][..size], number, ty)?
            }
            (_, Some(&Compound::Repeated(element))) => element,
            (_, Some(Compound::Parts { base, parts })) => match parts.get(&index) {
                Some(&part) => part,
                None => {
                    return self.part(
                        Typed {
                            value: *base,
                            ..whole
                        },
                        index,
                    );
                }
            },
            _ => return Err(no_part()),
        };
        Ok(Typed { ty, value })
    }

    /// If `whole` is the end of a row of insertions, turns it into [`Compound::Parts`].
    fn carry_out_insertions(&mut self, whole: Typed<'a>) -> Result<()> {
        let mut insertions = Vec::new();
        let mut base = whole.value;
        while let Some(Compound::Inserted {
            container,
            path,
            value,
        }) = self.compound(base)
        {
            insertions.push((path.clone(), *value));
            base = *container;
        }
        let (Constant::Compound(end), false) = (whole.value, insertions.is_empty()) else {
            return Ok(());
        };
        let (base, mut parts) = match self.compound(base) {
            Some(Compound::Parts { base, parts }) => (*base, parts.clone()),
            _ => (base, BTreeMap::new()),
        };
        for (mut path, mut value) in insertions.into_iter().rev() {
            let index = path.remove(0);
            if !path.is_empty() {
                let container = match parts.get(&index) {
                    Some(&part) => part,
                    None => {
                        self.part(
                            Typed {
                                value: base,
                                ..whole
                            },
                            index,
                        )?
                        .value
                    }
                };
                value = self.add(Compound::Inserted {
                    container,
                    path,
                    value,
                });
            }
            parts.insert(index, value);
        }
        self.compounds[end] = Rc::new(Compound::Parts { base, parts });
        Ok(())
    }
}

impl Constant<'_> {
    fn float(value: Float) -> Self {
        if value.bits() == 0 {
            Self::Zero
        } else {
            Self::Float(value)
        }
    }

    fn bool(value: bool) -> Self {
        if value { Self::Integer(-1) } else { Self::Zero }
    }

    fn as_float(self, kind: FloatKind) -> Option<Float> {
        match self {
            Self::Zero => Some(Float::from_bits(kind, 0)),
            Self::Float(value) => Some(value),
            _ => None,
        }
    }
}
