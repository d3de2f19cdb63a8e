//! Allocation, addressing, and plain and atomic accesses.

use std::fmt::{self, Display};

use opdef_ir::{Ir, Name, Result};
use opdef_llvm::llvm::{self, AtomicBinOp, AtomicOrdering, GepIndex};

use super::Function;
use crate::attributes::no_wrap;
use crate::metadata::aliasing;
use crate::text::{address_space, alignment, emit, flag, quoted};
use crate::types::Shape;

/// The indices of `op` in order, whether constant or not.
pub(crate) fn gep_indices(ir: &Ir, op: llvm::GetElementPtrOp) -> impl Iterator<Item = GepIndex> {
    let mut operands = op.dynamic_indices(ir).into_iter();
    op.raw_constant_indices(ir)
        .iter(ir)
        .filter_map(move |index| match index {
            i32::MIN => operands.next().map(GepIndex::Dynamic),
            _ => Some(GepIndex::Constant(index)),
        })
}

impl Function<'_, '_> {
    pub(super) fn alloca(&mut self, op: llvm::AllocaOp) -> Result<()> {
        let ir = self.ir;
        let ty = self.ty(op.elem_type(ir))?;
        let count = self.operand(op.count(ir))?;
        let inalloca = flag(op.inalloca(ir), " inalloca");
        emit!(
            self.out,
            "alloca{inalloca} {ty}, {count}{}",
            alignment(", ", op.alignment(ir))?
        );
        if let Shape::Pointer { space } = Shape::of(ir, ir.type_of(op.result(ir))) {
            emit!(self.out, "{}", address_space(", ", space));
        }
        Ok(())
    }

    pub(super) fn element_address(&mut self, op: llvm::GetElementPtrOp) -> Result<()> {
        let ir = self.ir;
        let ty = self.ty(op.elem_type(ir))?;
        let base = self.operand(op.base(ir))?;
        emit!(
            self.out,
            "getelementptr{} {ty}, {base}",
            no_wrap(op.no_wrap_flags(ir))
        );
        for index in gep_indices(ir, op) {
            match index {
                GepIndex::Constant(index) => emit!(self.out, ", i32 {index}"),
                GepIndex::Dynamic(index) => {
                    let index = self.operand(index)?;
                    emit!(self.out, ", {index}");
                }
            }
        }
        Ok(())
    }

    pub(super) fn load(&mut self, op: llvm::LoadOp) -> Result<()> {
        let ir = self.ir;
        let ty = self.result_type(op)?;
        let address = self.operand(op.address(ir))?;
        emit!(
            self.out,
            "load{} {ty}, {address}{}{}",
            access_kind(op.ordering(ir), op.volatile(ir)),
            ordering(ir, op.syncscope(ir), op.ordering(ir)),
            alignment(", ", op.alignment(ir))?
        );
        self.attach_if(op.nontemporal(ir), "nontemporal", "i32 1");
        self.attach_if(op.invariant(ir), "invariant.load", "");
        self.attach_if(op.invariant_group(ir), "invariant.group", "");
        self.attach_dereferenceable(op.dereferenceable(ir));
        self.module
            .metadata
            .attach_aliasing(&mut self.out, &aliasing!(ir, op))
    }

    pub(super) fn store(&mut self, op: llvm::StoreOp) -> Result<()> {
        let ir = self.ir;
        let value = self.operand(op.value(ir))?;
        let address = self.operand(op.address(ir))?;
        emit!(
            self.out,
            "store{} {value}, {address}{}{}",
            access_kind(op.ordering(ir), op.volatile(ir)),
            ordering(ir, op.syncscope(ir), op.ordering(ir)),
            alignment(", ", op.alignment(ir))?
        );
        self.attach_if(op.nontemporal(ir), "nontemporal", "i32 1");
        self.attach_if(op.invariant_group(ir), "invariant.group", "");
        self.module
            .metadata
            .attach_aliasing(&mut self.out, &aliasing!(ir, op))
    }

    pub(super) fn read_modify_write(&mut self, op: llvm::AtomicRmwOp) -> Result<()> {
        let ir = self.ir;
        let address = self.operand(op.address(ir))?;
        let value = self.operand(op.value(ir))?;
        let operation: &dyn Display = match op.bin_op(ir) {
            AtomicBinOp::And => &"and",
            AtomicBinOp::Or => &"or",
            AtomicBinOp::Xor => &"xor",
            _ => &op.bin_op(ir),
        };
        emit!(
            self.out,
            "atomicrmw{} {operation} {address}, {value}{}{}",
            flag(op.volatile(ir), " volatile"),
            ordering(ir, op.syncscope(ir), op.ordering(ir)),
            alignment(", ", op.alignment(ir))?
        );
        self.module
            .metadata
            .attach_aliasing(&mut self.out, &aliasing!(ir, op))
    }

    pub(super) fn compare_exchange(&mut self, op: llvm::CmpXchgOp) -> Result<()> {
        let ir = self.ir;
        let address = self.operand(op.address(ir))?;
        let expected = self.operand(op.expected(ir))?;
        let replacement = self.operand(op.replacement(ir))?;
        emit!(
            self.out,
            "cmpxchg{}{} {address}, {expected}, {replacement}{} {}{}",
            flag(op.weak(ir), " weak"),
            flag(op.volatile(ir), " volatile"),
            ordering(ir, op.syncscope(ir), op.success_ordering(ir)),
            op.failure_ordering(ir),
            alignment(", ", op.alignment(ir))?
        );
        self.module
            .metadata
            .attach_aliasing(&mut self.out, &aliasing!(ir, op))
    }

    pub(super) fn fence(&mut self, op: llvm::FenceOp) -> Result<()> {
        let ir = self.ir;
        emit!(
            self.out,
            "fence{}",
            ordering(ir, op.syncscope(ir), op.ordering(ir))
        );
        Ok(())
    }

    /// Attaches a node with these operands, as metadata of this `kind`.
    pub(super) fn attach_if(&mut self, is_set: bool, kind: &str, operands: impl Display) {
        if is_set {
            emit!(
                self.out,
                ", !{kind} {}",
                self.module.metadata.tuple(operands)
            );
        }
    }

    pub(super) fn attach_dereferenceable(&mut self, readable: Option<llvm::DereferenceableAttr>) {
        if let Some(it) = readable {
            let kind = if it.may_be_null(self.ir) {
                "dereferenceable_or_null"
            } else {
                "dereferenceable"
            };
            self.attach_if(true, kind, format_args!("i64 {}", it.bytes(self.ir)));
        }
    }
}

fn access_kind(ordering: AtomicOrdering, is_volatile: bool) -> &'static str {
    match (ordering, is_volatile) {
        (AtomicOrdering::NotAtomic, false) => "",
        (AtomicOrdering::NotAtomic, true) => " volatile",
        (_, false) => " atomic",
        (_, true) => " atomic volatile",
    }
}

fn ordering(ir: &Ir, scope: Option<Name>, ordering: AtomicOrdering) -> impl Display {
    fmt::from_fn(move |f| {
        if let Some(scope) = scope {
            write!(f, " syncscope({})", quoted(ir, scope))?;
        }
        match ordering {
            AtomicOrdering::NotAtomic => Ok(()),
            _ => write!(f, " {ordering}"),
        }
    })
}
