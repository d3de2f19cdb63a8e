//! Calls of functions and of inline assembly.

use std::fmt::Display;
use std::rc::Rc;

use opdef_ir::{ArrayAttr, DictionaryAttr, List, Name, Op, Result, Type, Value};
use opdef_llvm::llvm::{self, CallingConvention, FastMathFlags, TailCallKind};

use super::{Function, Operand};
use crate::attributes::{AttributeList, behavior, convention, fast_math};
use crate::metadata::aliasing;
use crate::text::{address_space, commas, emit, flag, optional, quoted, symbol};
use crate::types::Shape;

/// The attributes of each argument, or of the result.
pub(super) type ParameterAttributes = Option<ArrayAttr<DictionaryAttr>>;

/// What a call has besides its callee.
pub(super) struct Call {
    pub opcode: &'static str,
    pub flags: FastMathFlags,
    pub convention: CallingConvention,
    pub result_attributes: ParameterAttributes,
    pub address_space: u32,
    /// The type of the result, or that of the whole function if it is variadic.
    pub ty: Rc<str>,
    pub arguments: Vec<Operand>,
    pub attributes: AttributeList,
}

impl Function<'_, '_> {
    /// A plain call that has the result of `op`.
    pub(super) fn new_call(
        &mut self,
        op: Op,
        arguments: &[Value],
        attributes: ParameterAttributes,
    ) -> Result<Call> {
        let mut arguments = self.operands(arguments)?;
        for (index, argument) in arguments.iter_mut().enumerate() {
            argument.attributes = self.module.parameter_attributes(attributes, index)?;
        }
        Ok(Call {
            opcode: "call",
            flags: FastMathFlags::empty(),
            convention: CallingConvention::Ccc,
            result_attributes: None,
            address_space: 0,
            ty: if self.ir.result_count(op) == 0 {
                self.module.void.clone()
            } else {
                self.result_type(op)?
            },
            arguments,
            attributes: AttributeList::default(),
        })
    }

    pub(super) fn write_call(&mut self, call: Call, callee: impl Display) -> Result<()> {
        let result_attributes = self
            .module
            .parameter_attributes(call.result_attributes, 0)?;
        emit!(
            self.out,
            "{}{}{}{}{} {} {callee}({}){}",
            call.opcode,
            fast_math(call.flags),
            convention(call.convention),
            optional("", result_attributes),
            address_space(" ", call.address_space),
            call.ty,
            commas(&call.arguments),
            optional(" ", self.module.attributes.group(call.attributes))
        );
        Ok(())
    }

    /// Writes a call of the function `name`, or else of the address that is the first of
    /// `operands`.
    fn write_function_call(
        &mut self,
        mut call: Call,
        name: Option<Name>,
        operands: &[Value],
        variadic: Option<Type>,
    ) -> Result<()> {
        let ir = self.ir;
        if let Some(signature) = variadic {
            call.ty = self.ty(signature)?;
        }
        if let Some(name) = name {
            return self.write_call(call, symbol(ir, name));
        }
        if let Shape::Pointer { space } = Shape::of(ir, ir.type_of(operands[0])) {
            call.address_space = space;
        }
        let address = self.operand(operands[0])?;
        self.write_call(call, address.value)
    }

    pub(super) fn write_bundles(
        &mut self,
        tags: Option<ArrayAttr<Name>>,
        operands: impl FnOnce() -> Vec<List<Value>>,
    ) -> Result<()> {
        let ir = self.ir;
        let Some(tags) = tags.filter(|tags| !tags.is_empty(ir)) else {
            return Ok(());
        };
        self.out.push_str(" [ ");
        for (index, (tag, values)) in tags.iter(ir).zip(operands()).enumerate() {
            let operands = self.operands(&values)?;
            emit!(
                self.out,
                "{}{}({})",
                flag(index > 0, ", "),
                quoted(ir, tag),
                commas(&operands)
            );
        }
        self.out.push_str(" ]");
        Ok(())
    }

    pub(super) fn call(&mut self, op: llvm::CallOp) -> Result<()> {
        let ir = self.ir;
        let name = op.callee(ir);
        let operands = op.callee_operands(ir);
        let call = Call {
            opcode: call_opcode(op.tail_call_kind(ir)),
            flags: self.allowed_fast_math(op.into(), op.fastmath_flags(ir)),
            convention: op.calling_convention(ir),
            result_attributes: op.res_attrs(ir),
            attributes: behavior!(ir, op),
            ..self.new_call(op.into(), passed(name, &operands), op.arg_attrs(ir))?
        };
        self.write_function_call(call, name, &operands, op.var_callee_type(ir))?;
        self.write_bundles(op.op_bundle_tags(ir), || op.op_bundle_operands(ir))?;
        self.module
            .metadata
            .attach_aliasing(&mut self.out, &aliasing!(ir, op))
    }

    pub(super) fn invoke(&mut self, op: llvm::InvokeOp) -> Result<()> {
        let ir = self.ir;
        let name = op.callee(ir);
        let operands = op.callee_operands(ir);
        let call = Call {
            opcode: "invoke",
            convention: op.calling_convention(ir),
            result_attributes: op.res_attrs(ir),
            ..self.new_call(op.into(), passed(name, &operands), op.arg_attrs(ir))?
        };
        self.write_function_call(call, name, &operands, op.var_callee_type(ir))?;
        self.write_bundles(op.op_bundle_tags(ir), || op.op_bundle_operands(ir))?;
        let targets = self.edges.targets(ir, op);
        emit!(self.out, " to {} unwind {}", targets[0], targets[1]);
        self.attach_weights(op.branch_weights(ir));
        Ok(())
    }

    pub(super) fn inline_assembly(&mut self, op: llvm::InlineAsmOp) -> Result<()> {
        let ir = self.ir;
        let mut call = self.new_call(op.into(), &op.arguments(ir), None)?;
        call.opcode = call_opcode(op.tail_call_kind(ir));
        let dictionaries = op.operand_attrs(ir).into_iter().flat_map(|it| it.iter(ir));
        for (argument, dictionary) in call.arguments.iter_mut().zip(dictionaries) {
            let entry = ir
                .context()
                .dictionary_entry(dictionary, ir.context().name("elementtype"));
            if let Some(ty) = entry.and_then(|it| it.as_type()) {
                argument.attributes = Some(format!(" elementtype({})", self.ty(ty)?).into());
            }
        }
        let assembly = format!(
            "asm{}{}{} {}, {}",
            flag(op.has_side_effects(ir), " sideeffect"),
            flag(op.is_align_stack(ir), " alignstack"),
            flag(
                op.asm_dialect(ir) == Some(llvm::AsmDialect::Intel),
                " inteldialect"
            ),
            quoted(ir, op.asm_string(ir)),
            quoted(ir, op.constraints(ir))
        );
        self.write_call(call, assembly)
    }
}

/// The operands that are arguments, and not the address of the callee.
fn passed(name: Option<Name>, operands: &[Value]) -> &[Value] {
    &operands[usize::from(name.is_none())..]
}

fn call_opcode(kind: TailCallKind) -> &'static str {
    match kind {
        TailCallKind::Tail => "tail call",
        TailCallKind::Musttail => "musttail call",
        TailCallKind::Notail => "notail call",
        _ => "call",
    }
}
