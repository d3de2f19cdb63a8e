//! Calls of intrinsics, their declarations, and the records of debug info that once were such
//! calls.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use opdef_ir::{Attr, Error, Op, Result, Type, Value};
use opdef_llvm::llvm::{self, LlvmOp};
use rustc_hash::FxHashMap;

use super::calls::{Call, ParameterAttributes};
use super::{Function, Operand, Spelling};
use crate::constants::{Constant, Typed};
use crate::metadata::{self, Aliasing, SourcePlace, aliasing};
use crate::text::{Identifier, alignment, check_size, commas, emit, flag};
use crate::types::Shape;

/// LLVM's variadic intrinsics, by how their names start, with the number of their fixed parameters.
const VARIADIC: [(&str, usize); 15] = [
    ("llvm.coro.end.async", 2),
    ("llvm.coro.end.results", 0),
    ("llvm.coro.suspend.async", 3),
    ("llvm.coro.suspend.retcon", 0),
    ("llvm.experimental.deoptimize", 0),
    ("llvm.experimental.gc.statepoint", 5),
    ("llvm.experimental.guard", 1),
    ("llvm.experimental.patchpoint", 4),
    ("llvm.experimental.stackmap", 2),
    ("llvm.fake.use", 0),
    ("llvm.icall.branch.funnel", 0),
    ("llvm.localescape", 0),
    ("llvm.objc.clang.arc.noop.use", 0),
    ("llvm.objc.clang.arc.use", 0),
    ("llvm.amdgcn.cs.chain", 5),
];

/// These have no ops, and Flang calls them without their overloads: the result and the argument.
const SATURATING_CASTS: [&[u8]; 2] = [b"llvm.fptosi.sat", b"llvm.fptoui.sat"];

/// The intrinsics that a module calls. LLVM gives each its attributes as it reads the declaration.
#[derive(Default)]
pub(crate) struct Declarations {
    /// The spelling of each name, for each signature that it is called with.
    spellings: FxHashMap<(Vec<u8>, String), Rc<str>>,
    signature_counts: FxHashMap<Vec<u8>, usize>,
    pub text: String,
}

impl Function<'_, '_> {
    /// Writes a call of the intrinsic `name`, and declares it if that is still needed.
    fn write_intrinsic_call(&mut self, mut call: Call, name: Vec<u8>) -> Result<()> {
        let variadic = VARIADIC
            .iter()
            .find(|(start, _)| name.starts_with(start.as_bytes()));
        let fixed = call
            .arguments
            .iter()
            .take(variadic.map_or(usize::MAX, |&(_, count)| count));
        let parameters = fixed
            .map(|argument| &*argument.ty)
            .chain(variadic.map(|_| "..."));
        let parameters = commas(parameters).to_string();
        let signature = format!("{} ({parameters})", call.ty);
        let result = call.ty.clone();
        if variadic.is_some() {
            call.ty = signature.as_str().into();
        }

        let ir = self.ir;
        let declarations = &mut self.module.declarations;
        let spelling = match declarations.spellings.entry((name, signature)) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => {
                let mut name = entry.key().0.clone();
                // `llvm.call_intrinsic` may leave out the overloads. LLVM puts the right ones in
                // the place of whatever follows the name.
                let earlier = declarations
                    .signature_counts
                    .entry(name.clone())
                    .or_default();
                if *earlier > 0 {
                    name.extend(format!(".{earlier}").bytes());
                }
                *earlier += 1;
                let spelling = Identifier {
                    sigil: '@',
                    name: &name,
                }
                .checked()?;
                let own = ir
                    .context()
                    .existing_name(&name)
                    .and_then(|it| ir.lookup_symbol_in(self.module.op, it));
                if own.is_none() {
                    emit!(
                        declarations.text,
                        "declare {result} {spelling}({parameters})\n"
                    );
                }
                entry.insert(spelling.to_string().into()).clone()
            }
        };
        self.write_call(call, spelling)
    }

    pub(super) fn intrinsic_by_name(&mut self, op: llvm::CallIntrinsicOp) -> Result<()> {
        let ir = self.ir;
        let call = Call {
            flags: self.allowed_fast_math(op.into(), op.fastmath_flags(ir)),
            result_attributes: op.res_attrs(ir),
            ..self.new_call(op.into(), &op.arguments(ir), op.arg_attrs(ir))?
        };
        let mut name = ir.context().bytes(op.intrinsic(ir)).to_vec();
        if SATURATING_CASTS.contains(&&name[..]) {
            for value in op.result(ir).into_iter().chain(op.arguments(ir)) {
                self.module
                    .types
                    .append_overload(&mut name, ir.type_of(value))?;
            }
        }
        self.write_intrinsic_call(call, name)?;
        self.write_bundles(op.op_bundle_tags(ir), || op.op_bundle_operands(ir))
    }

    /// Writes the call that the op's definition states, with the interface `Intrinsic`.
    pub(super) fn intrinsic(&mut self, plain: Op) -> Result<()> {
        let ir = self.ir;
        let op = ir.dyn_cast::<LlvmOp>(plain);
        let Some(intrinsic) = ir.dyn_cast::<llvm::Intrinsic>(plain) else {
            return Err(Error::new(
                "LLVM IR has no place for this op inside a function",
            ));
        };
        let mut name = match intrinsic.base_name(ir) {
            Some(name) => ir.context().bytes(name).to_vec(),
            None => ir.op_name(plain).replacen("intr.", "", 1).into_bytes(),
        };
        if !name.starts_with(b"llvm.")
            || ir.result_count(plain) > 1
            || ir.is_terminator(plain)
            || ir.region_count(plain) > 0
        {
            return Err(Error::new(
                "an `llvm.Intrinsic` needs a `base_name` that starts with `llvm.`, and cannot have several results, have regions or end a block",
            ));
        }
        for ty in intrinsic.overloads(ir) {
            self.module.types.append_overload(&mut name, ty)?;
        }

        let (attributes, aliasing) = op.map(|op| self.memory_fields(op)).unwrap_or_default();
        let operands = match op {
            Some(LlvmOp::IntrAssumeOp(op)) => [op.condition(ir)].into(),
            _ => ir.operands(plain),
        };
        let mut call = self.new_call(plain, &operands, attributes)?;
        call.flags =
            self.allowed_fast_math(plain, intrinsic.fastmath_flags(ir).unwrap_or_default());
        call.attributes
            .keyword("strictfp", intrinsic.is_strict_fp(ir));
        let immediates = intrinsic
            .immediates(ir)
            .into_iter()
            .map(|it| self.immediate(it));
        let immediates = immediates.collect::<Result<Vec<_>>>()?;
        if !immediates.is_empty() {
            let at = intrinsic
                .immediates_at(ir)
                .map_or(operands.len(), |at| operands.len().min(at as usize));
            call.arguments.splice(at..at, immediates);
            for (index, argument) in call.arguments.iter_mut().enumerate() {
                argument.attributes = self.module.parameter_attributes(attributes, index)?;
            }
        }
        if let Some(op) = op {
            self.complete_call(op, &mut call)?;
        }
        self.write_intrinsic_call(call, name)?;

        match op {
            Some(LlvmOp::IntrAssumeOp(op)) => {
                self.write_bundles(op.op_bundle_tags(ir), || op.op_bundle_operands(ir))?
            }
            Some(LlvmOp::IntrMaskedLoadOp(op)) => {
                self.attach_if(op.nontemporal(ir), "nontemporal", "i32 1")
            }
            _ => {}
        }
        aliasing.map_or(Ok(()), |it| {
            self.module.metadata.attach_aliasing(&mut self.out, &it)
        })
    }

    /// What the few intrinsics that have them say of their arguments and their accesses.
    fn memory_fields(&self, op: LlvmOp) -> (ParameterAttributes, Option<Aliasing>) {
        let ir = self.ir;
        match op {
            LlvmOp::IntrMemcpyOp(op) => (op.arg_attrs(ir), Some(aliasing!(ir, op))),
            LlvmOp::IntrMemcpyInlineOp(op) => (op.arg_attrs(ir), Some(aliasing!(ir, op))),
            LlvmOp::IntrMemmoveOp(op) => (op.arg_attrs(ir), Some(aliasing!(ir, op))),
            LlvmOp::IntrMemsetOp(op) => (op.arg_attrs(ir), Some(aliasing!(ir, op))),
            LlvmOp::IntrMemsetInlineOp(op) => (op.arg_attrs(ir), Some(aliasing!(ir, op))),
            LlvmOp::IntrMaskedExpandloadOp(op) => (op.arg_attrs(ir), None),
            LlvmOp::IntrMaskedCompressstoreOp(op) => (op.arg_attrs(ir), None),
            _ => (None, None),
        }
    }

    /// Adds what is neither an operand nor an immediate: the alignment of an address, and the lanes
    /// that a masked read passes through.
    fn complete_call(&mut self, op: LlvmOp, call: &mut Call) -> Result<()> {
        let ir = self.ir;
        let (address, bytes) = match op {
            LlvmOp::IntrMaskedLoadOp(op) => (0, op.alignment(ir).into()),
            LlvmOp::IntrMaskedGatherOp(op) => (0, op.alignment(ir).into()),
            LlvmOp::IntrMaskedStoreOp(op) => (1, op.alignment(ir).into()),
            LlvmOp::IntrMaskedScatterOp(op) => (1, op.alignment(ir).into()),
            LlvmOp::IntrMatrixColumnMajorLoadOp(op) => (0, self.lane_alignment(op.result(ir))),
            LlvmOp::IntrMatrixColumnMajorStoreOp(op) => (1, self.lane_alignment(op.matrix(ir))),
            LlvmOp::IntrCoroEndOp(_) => {
                call.ty = self.module.void.clone();
                return Ok(());
            }
            _ => return Ok(()),
        };
        call.arguments[address].attributes = Some(alignment(" ", Some(bytes))?.to_string().into());
        if matches!(
            op,
            LlvmOp::IntrMaskedLoadOp(_) | LlvmOp::IntrMaskedGatherOp(_)
        ) && call.arguments.len() == 2
        {
            let ty = ir.type_of(ir.result(op, 0));
            call.arguments.push(self.constant(Typed {
                ty,
                value: Constant::Poison,
            })?);
        }
        Ok(())
    }

    fn lane_alignment(&mut self, vector: Value) -> i64 {
        let lane = Shape::of(self.ir, self.ir.type_of(vector)).part(self.ir, 0);
        let extent = lane.and_then(|lane| self.module.folder.layout.extent(lane));
        extent.map_or(1, |extent| extent.alignment as i64)
    }

    fn immediate(&mut self, attr: Attr) -> Result<Operand> {
        let ir = self.ir;
        let node = if let Some(text) = attr.as_string() {
            metadata::string(ir, text).to_string()
        } else if let Some(scope) = ir.dyn_cast(attr) {
            self.module.metadata.alias_scopes(&[scope])?.to_string()
        } else {
            let ty = match ir.context().attr_type(attr) {
                Some(Type::INDEX) | None => Type::I64,
                Some(ty) => ty,
            };
            let value = self.module.folder.constants.read(attr, ty)?;
            return self.constant(Typed { ty, value });
        };
        Ok(Operand {
            ty: "metadata".into(),
            attributes: None,
            value: Spelling::Text(node),
        })
    }

    /// LLVM refuses a record without a location, so that one is left out.
    pub(super) fn debug_record(&mut self, op: LlvmOp, place: Option<SourcePlace>) -> Result<()> {
        let ir = self.ir;
        let Some(place) = place else {
            return Ok(());
        };
        let (kind, subject, expression) = match op {
            LlvmOp::IntrDbgValueOp(op) => (
                "value",
                Attr::from(op.variable(ir)),
                Some(op.expression(ir)),
            ),
            LlvmOp::IntrDbgDeclareOp(op) => {
                ("declare", op.variable(ir).into(), Some(op.expression(ir)))
            }
            LlvmOp::IntrDbgLabelOp(op) => ("label", op.label(ir).into(), None),
            _ => return Ok(()),
        };
        let value = self.operands(&ir.operands(op))?;
        let subject = self.module.metadata.debug_node(Some(subject))?;
        emit!(
            self.out,
            "    #dbg_{kind}({}{}{}",
            commas(&value),
            flag(!value.is_empty(), ", "),
            commas(subject)
        );
        if expression.is_some() {
            emit!(self.out, ", {}", metadata::expression(ir, expression));
        }
        emit!(self.out, ", {})\n", self.module.metadata.location(place));
        check_size(self.out.len())
    }
}
