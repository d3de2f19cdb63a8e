//! The body of a function.
//!
//! Blocks are translated with each definition before its uses, since a value may turn out to be a
//! constant. They are then put back in the order of the source, each after its `phi`s.

mod calls;
mod control_flow;
mod instructions;
mod intrinsics;
mod memory;

use std::fmt::{self, Display};
use std::ops::Range;
use std::rc::Rc;

use opdef_ir::{Block, Ir, Op, Result, Type, Value};
use opdef_llvm::llvm::{self, LlvmOp};
use rustc_hash::FxHashMap;

use self::control_flow::Edges;
pub(crate) use self::intrinsics::Declarations;
pub(crate) use self::memory::gep_indices;
use crate::constants::{Constant, Place, Typed};
use crate::metadata::{Node, SourcePlace};
use crate::module::{Module, at, llvm_op};
use crate::text::{check_size, emit};

/// The name of a block: its position in the function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Label(pub usize);

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("bb")?;
        self.0.fmt(f)
    }
}

/// The name of a parameter or of an instruction's result. Parameters come first.
#[derive(Clone, Copy)]
pub(crate) struct Local(pub usize);

impl Display for Local {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("%v")?;
        self.0.fmt(f)
    }
}

/// What a value of the dialect has become.
#[derive(Clone, Copy)]
enum Translated<'a> {
    Local(Local),
    Constant(Constant<'a>),
}

/// The text of a value, without its type.
enum Spelling {
    Local(Local),
    Text(String),
}

impl Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Local(local) => local.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// The text of a type and a value, as in `i32 %v0` or `ptr nonnull %v1`.
struct Operand {
    ty: Rc<str>,
    /// Only an argument of a call has any.
    attributes: Option<Rc<str>>,
    value: Spelling,
}

impl Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.ty)?;
        f.write_str(self.attributes.as_deref().unwrap_or_default())?;
        f.write_str(" ")?;
        self.value.fmt(f)
    }
}

struct Function<'m, 'a> {
    ir: &'a Ir,
    module: &'m mut Module<'a>,
    subprogram: Option<Node>,
    values: FxHashMap<Value, Translated<'a>>,
    local_count: usize,
    edges: Edges,
    /// The instructions so far, in the order of their translation.
    out: String,
}

/// Writes the blocks of `function`, which has some.
pub(crate) fn write_body(
    out: &mut String,
    module: &mut Module<'_>,
    function: llvm::FuncOp,
    subprogram: Option<Node>,
) -> Result<()> {
    let ir = module.ir;
    let blocks = Vec::from_iter(ir.blocks(function.body(ir)));
    let mut body = Function {
        ir,
        module,
        subprogram,
        values: FxHashMap::default(),
        local_count: 0,
        edges: Edges::new(ir, &blocks),
        out: String::new(),
    };

    let mut texts: Vec<Option<Range<usize>>> = vec![None; blocks.len()];
    for block in ir
        .reachable_blocks(function.body(ir))
        .into_iter()
        .chain(blocks.iter().copied())
    {
        let Label(index) = body.edges.label(block);
        if texts[index].is_none() {
            let start = body.out.len();
            body.block(block)?;
            texts[index] = Some(start..body.out.len());
        }
    }

    for (index, (&block, text)) in blocks.iter().zip(texts.into_iter().flatten()).enumerate() {
        emit!(out, "{}:\n", Label(index));
        if index > 0 {
            at(ir, function, body.write_phis(out, block))?;
        }
        out.push_str(&body.out[text]);
    }
    at(ir, function, body.write_detours(out))
}

impl<'a> Function<'_, 'a> {
    fn block(&mut self, block: Block) -> Result<()> {
        let ir = self.ir;
        for argument in ir.arguments(block) {
            self.local(argument);
            if self.edges.label(block) != Label(0) {
                self.source_place(ir.value_location(argument))?;
            }
        }
        ir.ops(block).try_for_each(|op| at(ir, op, self.op(op)))
    }

    fn op(&mut self, plain: Op) -> Result<()> {
        let ir = self.ir;
        let op = match llvm_op(ir, plain) {
            Ok(op) => Some(op),
            Err(_) if ir.isa::<llvm::Intrinsic>(plain) => None,
            Err(error) => return Err(error),
        };
        let place = self.source_place(ir.location(plain))?;
        match op {
            Some(LlvmOp::BlockTagOp(_)) => return Ok(()),
            Some(
                op @ (LlvmOp::IntrDbgValueOp(_)
                | LlvmOp::IntrDbgDeclareOp(_)
                | LlvmOp::IntrDbgLabelOp(_)),
            ) => {
                return self.debug_record(op, place);
            }
            _ => {}
        }

        let result = (ir.result_count(plain) > 0).then(|| ir.result(plain, 0));
        if let Some(op) = op
            && let Some(result) = result
            // In unreachable code a use may come first, and then the result has its name already.
            && !matches!(self.values.get(&result), Some(Translated::Local(_)))
            && let Some(known) = self.without_instruction(op)?
        {
            self.values.insert(result, known);
            return Ok(());
        }

        self.out.push_str("  ");
        if let Some(result) = result
            && self.is_named(plain, result)?
        {
            let local = self.local(result);
            emit!(self.out, "{local} = ");
        }
        match op {
            Some(op) => self.instruction(op)?,
            None => self.intrinsic(plain)?,
        }
        if let Some(tags) = llvm::MmraAnnotation::get(ir, plain) {
            emit!(
                self.out,
                ", !mmra {}",
                self.module.metadata.relaxation(tags)
            );
        }
        let end = self.line_end(place);
        emit!(self.out, "{end}");
        check_size(self.out.len())
    }

    /// Whether the instruction for `op` gives a value.
    fn is_named(&self, op: Op, result: Value) -> Result<bool> {
        let ir = self.ir;
        // `llvm.coro.end` has lost its result, but the op still has it.
        let is_void =
            ir.isa::<llvm::IntrCoroEndOp>(op) || ir.isa::<llvm::VoidType>(ir.type_of(result));
        if is_void && ir.is_used(result) {
            return Err(opdef_ir::Error::new(
                "the result is used, but in LLVM IR there is none",
            ));
        }
        Ok(!is_void)
    }

    /// The result of `op`, if it is a constant or equal to an operand.
    fn without_instruction(&mut self, op: LlvmOp) -> Result<Option<Translated<'a>>> {
        let ir = self.ir;
        let operands = ir.operands(op);
        let same = match op {
            LlvmOp::BitcastOp(_)
            | LlvmOp::AddrSpaceCastOp(_)
            | LlvmOp::TruncOp(_)
            | LlvmOp::FPExtOp(_)
            | LlvmOp::FPTruncOp(_)
            | LlvmOp::ExtractValueOp(_) => operands.first(),
            LlvmOp::InsertValueOp(_) => operands.last(),
            _ => None,
        };
        if let Some(&same) = same
            && ir.type_of(same) == ir.type_of(ir.result(op, 0))
        {
            return self.translated(same).map(Some);
        }

        let constant = |&operand: &Value| match self.values.get(&operand)? {
            &Translated::Constant(value) => Some(Typed {
                ty: ir.type_of(operand),
                value,
            }),
            Translated::Local(_) => None,
        };
        let Some(operands) = operands.iter().map(constant).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        Ok(self
            .module
            .folder
            .fold(op, &operands, Place::Function)?
            .map(Translated::Constant))
    }

    fn new_local(&mut self) -> Local {
        self.local_count += 1;
        Local(self.local_count - 1)
    }

    /// The name of `value`, which is not a constant.
    fn local(&mut self, value: Value) -> Local {
        if let Some(&Translated::Local(local)) = self.values.get(&value) {
            return local;
        }
        let local = self.new_local();
        self.values.insert(value, Translated::Local(local));
        local
    }

    fn translated(&mut self, value: Value) -> Result<Translated<'a>> {
        if let Some(&known) = self.values.get(&value) {
            return Ok(known);
        }
        // Only unreachable code gets here. A constant has no instruction that could take a name.
        if let Some(op) = self.ir.defining_op_as::<LlvmOp>(value)
            && self.ir.operand_count(op) == 0
            && let Some(constant) = self.module.folder.fold(op, &[], Place::Function)?
        {
            return Ok(Translated::Constant(constant));
        }
        Ok(Translated::Local(self.local(value)))
    }

    fn operand(&mut self, value: Value) -> Result<Operand> {
        let ty = self.ir.type_of(value);
        match self.translated(value)? {
            Translated::Local(local) => Ok(Operand {
                ty: self.ty(ty)?,
                attributes: None,
                value: Spelling::Local(local),
            }),
            Translated::Constant(value) => self.constant(Typed { ty, value }),
        }
    }

    fn constant(&mut self, constant: Typed<'a>) -> Result<Operand> {
        let ty = self.ty(constant.ty)?;
        let mut text = String::new();
        self.module
            .folder
            .constants
            .write(&mut text, &mut self.module.types, constant)?;
        Ok(Operand {
            ty,
            attributes: None,
            value: Spelling::Text(text),
        })
    }

    fn operands(&mut self, values: &[Value]) -> Result<Vec<Operand>> {
        // The operands of one instruction may all be one vast constant.
        let mut size = 0;
        let operand = |&value: &Value| {
            let operand = self.operand(value)?;
            size += operand.ty.len();
            if let Spelling::Text(text) = &operand.value {
                size += text.len();
            }
            check_size(size).map(|()| operand)
        };
        values.iter().map(operand).collect()
    }

    fn ty(&mut self, ty: Type) -> Result<Rc<str>> {
        self.module.types.text(ty)
    }

    fn result_type(&mut self, op: impl Into<Op>) -> Result<Rc<str>> {
        self.ty(self.ir.type_of(self.ir.result(op, 0)))
    }

    fn source_place(&mut self, location: opdef_ir::Location) -> Result<Option<SourcePlace>> {
        self.module.metadata.source_place(location, self.subprogram)
    }

    /// What ends an instruction that is at `place`.
    fn line_end(&mut self, place: Option<SourcePlace>) -> impl Display + use<> {
        let node = place.map(|place| self.module.metadata.location(place));
        fmt::from_fn(move |f| match node {
            Some(node) => writeln!(f, ", !dbg {node}"),
            None => f.write_str("\n"),
        })
    }
}
