//! The text of constants.

use std::fmt::{self, Display};

use opdef_ir::number::Float;
use opdef_ir::{Error, FloatKind, Result, Type};
use opdef_llvm::llvm;

use super::{Cast, Compound, Constant, Constants, Typed};
use crate::attributes::{no_wrap, overflow};
use crate::recurse;
use crate::text::{Quoted, check_size, emit, flag, symbol};
use crate::types::{Shape, Types};

impl<'a> Constants<'a> {
    /// Writes the type and then the value.
    pub(crate) fn write_typed(
        &mut self,
        out: &mut String,
        types: &mut Types<'_>,
        constant: Typed<'a>,
    ) -> Result<()> {
        out.push_str(&types.text(constant.ty)?);
        out.push(' ');
        self.write(out, types, constant)
    }

    pub(crate) fn write(
        &mut self,
        out: &mut String,
        types: &mut Types<'_>,
        constant: Typed<'a>,
    ) -> Result<()> {
        let ir = self.ir;
        let ty = constant.ty;
        check_size(out.len())?;
        match constant.value {
            Constant::Zero => out.push_str(match Shape::of(ir, ty) {
                Shape::Integer { width: 1 } => "false",
                Shape::Integer { .. } => "0",
                Shape::Float(FloatKind::F32 | FloatKind::F64) => "0.0",
                Shape::Pointer { .. } => "null",
                _ if ir.isa::<llvm::TokenType>(ty) => "none",
                _ => "zeroinitializer",
            }),
            Constant::Undef => out.push_str("undef"),
            Constant::Poison => out.push_str("poison"),
            Constant::Integer(_) if ty == Type::I1 => out.push_str("true"),
            Constant::Integer(value) => emit!(out, "{value}"),
            Constant::Float(value) => emit!(out, "{}", float_text(value)),
            Constant::Symbol(name) => emit!(out, "{}", symbol(ir, name)),
            Constant::Data { bytes, number } => match Shape::of(ir, ty) {
                Shape::Array {
                    length,
                    element: Type::I8,
                } if number == Type::I8 && length == bytes.len() as u64 => {
                    emit!(out, "c{}", Quoted(bytes));
                }
                _ => recurse(|| self.write_parts(out, types, constant))?,
            },
            Constant::Compound(index) => {
                recurse(|| self.write_compound(out, types, constant, index))?
            }
        }
        Ok(())
    }

    fn write_compound(
        &mut self,
        out: &mut String,
        types: &mut Types<'_>,
        constant: Typed<'a>,
        index: usize,
    ) -> Result<()> {
        let ty = constant.ty;
        match &*self.compounds[index].clone() {
            Compound::WideInteger(value) => emit!(out, "{value}"),
            Compound::Spelt(text) => out.push_str(text),
            &Compound::Repeated(value) => self.write_repeated(out, types, ty, value)?,
            Compound::Parts { .. } | Compound::Inserted { .. } => {
                self.write_parts(out, types, constant)?
            }
            &Compound::Offset {
                base,
                bytes,
                index_bits,
                flags,
            } => {
                emit!(out, "getelementptr{} (i8, ", no_wrap(flags));
                self.write_typed(out, types, Typed { ty, value: base })?;
                emit!(out, ", i{index_bits} {bytes})");
            }
            Compound::ElementAddress {
                element,
                operands,
                flags,
            } => {
                emit!(
                    out,
                    "getelementptr{} ({}",
                    no_wrap(*flags),
                    types.text(*element)?
                );
                for &operand in operands {
                    out.push_str(", ");
                    self.write_typed(out, types, operand)?;
                }
                out.push(')');
            }
            &Compound::Cast(cast, operand) => {
                out.push_str(match cast {
                    Cast::Trunc => "trunc (",
                    Cast::PtrToInt => "ptrtoint (",
                    Cast::IntToPtr => "inttoptr (",
                    Cast::Bitcast => "bitcast (",
                    Cast::AddressSpace => "addrspacecast (",
                });
                self.write_typed(out, types, operand)?;
                emit!(out, " to {})", types.text(ty)?);
            }
            &Compound::Arithmetic {
                opcode,
                flags,
                operands: [lhs, rhs],
            } => {
                emit!(out, "{opcode}{} (", overflow(flags));
                self.write_typed(out, types, Typed { ty, value: lhs })?;
                out.push_str(", ");
                self.write_typed(out, types, Typed { ty, value: rhs })?;
                out.push(')');
            }
        }
        Ok(())
    }

    fn write_repeated(
        &mut self,
        out: &mut String,
        types: &mut Types<'_>,
        ty: Type,
        value: Constant<'a>,
    ) -> Result<()> {
        let mut text = String::new();
        match Shape::of(self.ir, ty) {
            Shape::Vector { element, .. } => {
                self.write_typed(&mut text, types, Typed { ty: element, value })?;
                emit!(out, "splat ({text})");
            }
            Shape::Array {
                length: length @ 1..,
                element,
            } => {
                self.write_typed(&mut text, types, Typed { ty: element, value })?;
                check_room(out, length, text.len() + 2)?;
                out.push('[');
                for _ in 1..length {
                    out.push_str(&text);
                    out.push_str(", ");
                }
                emit!(out, "{text}]");
            }
            _ => out.push_str("zeroinitializer"),
        }
        Ok(())
    }

    fn write_parts(
        &mut self,
        out: &mut String,
        types: &mut Types<'_>,
        whole: Typed<'a>,
    ) -> Result<()> {
        let ir = self.ir;
        let shape = Shape::of(ir, whole.ty);
        let (open, close) = match shape {
            Shape::Vector {
                is_scalable: true, ..
            } => {
                return Err(Error::new("a constant scalable vector must be a splat"));
            }
            Shape::Vector { .. } => ("<", ">"),
            Shape::Struct(record) if record.packed(ir) => ("<{ ", " }>"),
            Shape::Struct(_) => ("{ ", " }"),
            _ => ("[", "]"),
        };
        let count = shape.part_count(ir).unwrap_or(0);
        check_room(out, count, "i8 0, ".len())?;
        out.push_str(open);
        for index in 0..count {
            out.push_str(flag(index > 0, ", "));
            let part = self.part(whole, index)?;
            self.write_typed(out, types, part)?;
        }
        out.push_str(close);
        Ok(())
    }
}

/// Refuses `count` more pieces of `size` bytes before any is written, if they are too many.
fn check_room(out: &str, count: u64, size: usize) -> Result<()> {
    let count = usize::try_from(count).unwrap_or(usize::MAX);
    check_size(count.saturating_mul(size).saturating_add(out.len()))
}

/// A float, in a form that keeps each bit.
pub(crate) fn float_text(value: Float) -> impl Display {
    let bits = value.bits();
    fmt::from_fn(move |f| {
        let double = match value.kind() {
            FloatKind::F16 => return write!(f, "0xH{bits:04X}"),
            FloatKind::BF16 => return write!(f, "0xR{bits:04X}"),
            FloatKind::F80 => return write!(f, "0xK{bits:020X}"),
            FloatKind::F128 => return write!(f, "0xL{:016X}{:016X}", bits as u64, bits >> 64),
            FloatKind::F64 => f64::from_bits(bits as u64),
            // LLVM spells a `float` as the equal `double`. Converting a NaN could change its bits.
            FloatKind::F32 if value.is_nan() => {
                let widened = (bits >> 31) << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29;
                return write!(f, "0x{widened:016X}");
            }
            _ => value.to_f64(),
        };
        // LLVM needs a decimal point, which Rust writes in this range.
        if (1e-4..1e15).contains(&double.abs()) {
            write!(f, "{double:?}")
        } else {
            write!(f, "0x{:016X}", double.to_bits())
        }
    })
}
