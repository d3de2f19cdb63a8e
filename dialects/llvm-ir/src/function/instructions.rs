//! Which instruction each op is, and the text of those that only compute.

use std::fmt::Display;

use opdef_ir::{Op, Result};
use opdef_llvm::llvm::{self, FCmpPredicate, FastMathFlags, LlvmOp};

use super::Function;
use crate::attributes::{fast_math, overflow};
use crate::text::{commas, emit, flag, optional};
use crate::types::{Shape, takes_fast_math};

impl Function<'_, '_> {
    /// Writes the instruction, without the name of its result and without its location.
    pub(super) fn instruction(&mut self, op: LlvmOp) -> Result<()> {
        let ir = self.ir;
        let plain = Op::from(op);
        match op {
            LlvmOp::AddOp(op) => self.binary(plain, "add", overflow(op.overflow_flags(ir))),
            LlvmOp::SubOp(op) => self.binary(plain, "sub", overflow(op.overflow_flags(ir))),
            LlvmOp::MulOp(op) => self.binary(plain, "mul", overflow(op.overflow_flags(ir))),
            LlvmOp::ShlOp(op) => self.binary(plain, "shl", overflow(op.overflow_flags(ir))),
            LlvmOp::SDivOp(op) => self.binary(plain, "sdiv", flag(op.is_exact(ir), " exact")),
            LlvmOp::UDivOp(op) => self.binary(plain, "udiv", flag(op.is_exact(ir), " exact")),
            LlvmOp::LShrOp(op) => self.binary(plain, "lshr", flag(op.is_exact(ir), " exact")),
            LlvmOp::AShrOp(op) => self.binary(plain, "ashr", flag(op.is_exact(ir), " exact")),
            LlvmOp::SRemOp(_) => self.binary(plain, "srem", ""),
            LlvmOp::URemOp(_) => self.binary(plain, "urem", ""),
            LlvmOp::AndOp(_) => self.binary(plain, "and", ""),
            LlvmOp::XorOp(_) => self.binary(plain, "xor", ""),
            LlvmOp::OrOp(op) => self.binary(plain, "or", flag(op.is_disjoint(ir), " disjoint")),
            LlvmOp::ICmpOp(op) => self.binary(plain, "icmp ", op.predicate(ir)),

            LlvmOp::FAddOp(op) => self.binary(plain, "fadd", fast_math(op.fastmath_flags(ir))),
            LlvmOp::FSubOp(op) => self.binary(plain, "fsub", fast_math(op.fastmath_flags(ir))),
            LlvmOp::FMulOp(op) => self.binary(plain, "fmul", fast_math(op.fastmath_flags(ir))),
            LlvmOp::FDivOp(op) => self.binary(plain, "fdiv", fast_math(op.fastmath_flags(ir))),
            LlvmOp::FRemOp(op) => self.binary(plain, "frem", fast_math(op.fastmath_flags(ir))),
            LlvmOp::FNegOp(op) => self.listed(plain, "fneg", fast_math(op.fastmath_flags(ir))),
            LlvmOp::FCmpOp(op) => self.float_comparison(op),

            LlvmOp::SExtOp(_) => self.cast(plain, "sext", ""),
            LlvmOp::ZExtOp(op) => self.cast(plain, "zext", flag(op.non_neg(ir), " nneg")),
            LlvmOp::TruncOp(op) => self.cast(plain, "trunc", overflow(op.overflow_flags(ir))),
            LlvmOp::FPExtOp(_) => self.cast(plain, "fpext", ""),
            LlvmOp::FPTruncOp(_) => self.cast(plain, "fptrunc", ""),
            LlvmOp::FPToSIOp(_) => self.cast(plain, "fptosi", ""),
            LlvmOp::FPToUIOp(_) => self.cast(plain, "fptoui", ""),
            LlvmOp::SIToFPOp(_) => self.cast(plain, "sitofp", ""),
            LlvmOp::UIToFPOp(op) => self.cast(plain, "uitofp", flag(op.non_neg(ir), " nneg")),
            LlvmOp::PtrToIntOp(_) => self.cast(plain, "ptrtoint", ""),
            LlvmOp::IntToPtrOp(op) => {
                self.cast(plain, "inttoptr", "")?;
                self.attach_dereferenceable(op.dereferenceable(ir));
                Ok(())
            }
            LlvmOp::AddrSpaceCastOp(_) => self.cast(plain, "addrspacecast", ""),
            LlvmOp::BitcastOp(_) => self.cast(plain, "bitcast", ""),

            LlvmOp::SelectOp(op) => {
                let flags = self.allowed_fast_math(plain, op.fastmath_flags(ir));
                self.listed(plain, "select", fast_math(flags))
            }
            LlvmOp::FreezeOp(_) => self.listed(plain, "freeze", ""),
            LlvmOp::ExtractValueOp(op) => {
                self.indexed(plain, "extractvalue", op.position(ir).iter(ir))
            }
            LlvmOp::InsertValueOp(op) => {
                self.indexed(plain, "insertvalue", op.position(ir).iter(ir))
            }
            LlvmOp::ExtractElementOp(_) => self.listed(plain, "extractelement", ""),
            LlvmOp::InsertElementOp(_) => self.listed(plain, "insertelement", ""),
            LlvmOp::ShuffleVectorOp(op) => self.shuffle(op),

            LlvmOp::AllocaOp(op) => self.alloca(op),
            LlvmOp::GetElementPtrOp(op) => self.element_address(op),
            LlvmOp::LoadOp(op) => self.load(op),
            LlvmOp::StoreOp(op) => self.store(op),
            LlvmOp::AtomicRmwOp(op) => self.read_modify_write(op),
            LlvmOp::CmpXchgOp(op) => self.compare_exchange(op),
            LlvmOp::FenceOp(op) => self.fence(op),
            LlvmOp::VaArgOp(_) => {
                self.listed(plain, "va_arg", "")?;
                let ty = self.result_type(plain)?;
                emit!(self.out, ", {ty}");
                Ok(())
            }

            LlvmOp::BrOp(op) => self.branch(op),
            LlvmOp::CondBrOp(op) => self.conditional_branch(op),
            LlvmOp::SwitchOp(op) => self.switch(op),
            LlvmOp::IndirectBrOp(op) => self.indirect_branch(op),
            LlvmOp::LandingPadOp(op) => self.landing_pad(op),
            LlvmOp::ResumeOp(_) => self.listed(plain, "resume", ""),
            LlvmOp::UnreachableOp(_) => self.listed(plain, "unreachable", ""),
            LlvmOp::ReturnOp(op) => {
                self.listed(plain, "ret", flag(op.value(ir).is_none(), " void"))
            }

            LlvmOp::CallOp(op) => self.call(op),
            LlvmOp::InvokeOp(op) => self.invoke(op),
            LlvmOp::InlineAsmOp(op) => self.inline_assembly(op),
            LlvmOp::CallIntrinsicOp(op) => self.intrinsic_by_name(op),
            _ => self.intrinsic(plain),
        }
    }

    /// `flags`, if LLVM allows any with the result of `op`.
    pub(super) fn allowed_fast_math(&self, op: Op, flags: FastMathFlags) -> FastMathFlags {
        let ir = self.ir;
        let is_allowed = || {
            ir.results(op)
                .iter()
                .any(|&it| takes_fast_math(ir, ir.type_of(it)))
        };
        if !flags.is_empty() && is_allowed() {
            flags
        } else {
            FastMathFlags::empty()
        }
    }

    /// `add nsw i32 %a, %b`
    fn binary(&mut self, op: Op, opcode: &str, flags: impl Display) -> Result<()> {
        let lhs = self.operand(self.ir.operand(op, 0))?;
        let rhs = self.operand(self.ir.operand(op, 1))?;
        emit!(self.out, "{opcode}{flags} {lhs}, {}", rhs.value);
        Ok(())
    }

    /// `zext i8 %a to i32`
    fn cast(&mut self, op: Op, opcode: &str, flags: &str) -> Result<()> {
        let value = self.operand(self.ir.operand(op, 0))?;
        let ty = self.result_type(op)?;
        emit!(self.out, "{opcode}{flags} {value} to {ty}");
        Ok(())
    }

    /// `select i1 %a, i32 %b, i32 %c`: each operand with its type.
    fn listed(&mut self, op: Op, opcode: &str, flags: impl Display) -> Result<()> {
        let operands = self.operands(&self.ir.operands(op))?;
        let operands = (!operands.is_empty()).then(|| commas(&operands));
        emit!(self.out, "{opcode}{flags}{}", optional(" ", operands));
        Ok(())
    }

    /// `extractvalue { i32, i1 } %a, 0`
    fn indexed(
        &mut self,
        op: Op,
        opcode: &str,
        path: impl Iterator<Item = i64> + Clone,
    ) -> Result<()> {
        self.listed(op, opcode, "")?;
        emit!(self.out, ", {}", commas(path));
        Ok(())
    }

    fn float_comparison(&mut self, op: llvm::FCmpOp) -> Result<()> {
        let flags = fast_math(op.fastmath_flags(self.ir));
        match op.predicate(self.ir) {
            FCmpPredicate::False => self.binary(op.into(), "fcmp", format_args!("{flags} false")),
            FCmpPredicate::True => self.binary(op.into(), "fcmp", format_args!("{flags} true")),
            predicate => self.binary(op.into(), "fcmp", format_args!("{flags} {predicate}")),
        }
    }

    fn shuffle(&mut self, op: llvm::ShuffleVectorOp) -> Result<()> {
        let ir = self.ir;
        let mask = op.mask(ir);
        let length = mask.len(ir);
        self.listed(op.into(), "shufflevector", "")?;
        if let Shape::Vector {
            is_scalable: true, ..
        } = Shape::of(ir, ir.type_of(op.first(ir)))
        {
            emit!(self.out, ", <vscale x {length} x i32> zeroinitializer");
        } else {
            let lanes = mask.iter(ir).map(|lane| match lane {
                0.. => format!("i32 {lane}"),
                _ => "i32 poison".to_owned(),
            });
            emit!(self.out, ", <{length} x i32> <{}>", commas(lanes));
        }
        Ok(())
    }
}
