//! A whole module: the order in which its parts are translated, and that in which they are printed.

mod functions;
mod globals;
mod settings;

use std::rc::Rc;

use opdef_ir::builtin::{ModuleOp, UnrealizedConversionCastOp};
use opdef_ir::{ArrayAttr, DictionaryAttr, Error, Ir, Op, Result};
use opdef_llvm::llvm::LlvmOp;

use crate::attributes::Attributes;
use crate::constants::Folder;
use crate::function::{self, Declarations};
use crate::metadata::Metadata;
use crate::text::{check_size, flag};
use crate::types::Types;

/// What the functions and globals of a module share.
pub(crate) struct Module<'a> {
    pub ir: &'a Ir,
    pub op: ModuleOp,
    pub void: Rc<str>,
    pub types: Types<'a>,
    pub folder: Folder<'a>,
    pub attributes: Attributes,
    pub metadata: Metadata<'a>,
    pub declarations: Declarations,
}

impl Module<'_> {
    pub(crate) fn parameter_attributes(
        &mut self,
        lists: Option<ArrayAttr<DictionaryAttr>>,
        index: usize,
    ) -> Result<Option<Rc<str>>> {
        self.attributes
            .parameter(self.ir, &mut self.types, lists, index)
    }
}

pub(crate) fn translate(ir: &Ir, op: ModuleOp) -> Result<String> {
    let members = members(ir, op)?;
    let mut module = Module {
        ir,
        op,
        void: "void".into(),
        types: Types::new(ir),
        folder: at(ir, op, Folder::new(ir, op))?,
        attributes: Attributes::default(),
        metadata: Metadata::new(ir),
        declarations: Declarations::default(),
    };

    // The order decides which mention of a recursive debug type the others share, and how named
    // metadata is listed. It is that of `mlir-translate`.
    let mut headers = Vec::new();
    let mut size = 0;
    for &member in &members {
        if let LlvmOp::FuncOp(function) = member {
            let header = at(ir, function, functions::header(&mut module, function))?;
            size += header.text.len();
            at(ir, function, check_size(size))?;
            headers.push(header);
        }
    }
    let globals = globals::text(&mut module, &members)?;
    settings::add_metadata(&mut module, &members);
    let mut code = String::new();
    for header in headers {
        code.push_str(flag(!code.is_empty(), "\n"));
        code.push_str(&header.text);
        if header.has_body {
            code.push_str(" {\n");
            function::write_body(&mut code, &mut module, header.function, header.subprogram)?;
            code.push('}');
        }
        code.push('\n');
        at(ir, header.function, check_size(globals.len() + code.len()))?;
    }
    settings::add_usual_flags(&mut module, &members);

    let sections = [
        settings::target_text(&module),
        at(ir, op, module.types.definitions())?,
        globals,
        code,
        module.declarations.text,
        module.attributes.definitions(),
    ];
    let mut out = String::new();
    for section in sections.into_iter().filter(|section| !section.is_empty()) {
        out.push_str(&section);
        out.push('\n');
    }
    at(ir, op, module.metadata.finish(&mut out))?;
    at(ir, op, check_size(out.len()))?;
    Ok(out)
}

/// The ops of the module that LLVM IR has a counterpart for. Any other that matters is an error.
fn members(ir: &Ir, module: ModuleOp) -> Result<Vec<LlvmOp>> {
    at(ir, module, check_annotations(ir, module.into()))?;
    let mut members = Vec::new();
    for op in ir.blocks(module.body(ir)).flat_map(|block| ir.ops(block)) {
        if ir.isa::<ModuleOp>(op) && ir.walk(op).all(|inner| ir.isa::<ModuleOp>(inner)) {
            continue;
        }
        at(ir, op, check_annotations(ir, op))?;
        match at(ir, op, llvm_op(ir, op))? {
            member @ (LlvmOp::FuncOp(_)
            | LlvmOp::GlobalOp(_)
            | LlvmOp::AliasOp(_)
            | LlvmOp::IFuncOp(_)
            | LlvmOp::ComdatOp(_)
            | LlvmOp::GlobalCtorsOp(_)
            | LlvmOp::GlobalDtorsOp(_)
            | LlvmOp::LinkerOptionsOp(_)
            | LlvmOp::ModuleFlagsOp(_)) => members.push(member),
            _ if ir.is_constant(op) => {}
            _ => {
                return Err(ir
                    .error(op, "LLVM IR has no place for this op outside a function")
                    .into());
            }
        }
    }
    Ok(members)
}

/// Refuses the annotations of other dialects that would change the code, since they would be lost.
fn check_annotations(ir: &Ir, op: Op) -> Result<()> {
    for annotation in ir.discardable_attrs(op) {
        let name = ir.context().text(annotation.name);
        let is_for_device =
            name == "omp.is_target_device" && annotation.value.as_bool() == Some(true);
        if is_for_device || name.starts_with("nvvm.") || name.starts_with("rocdl.") {
            return Err(Error::new(format_args!(
                "opdef does not translate `{name}`; use `mlir-translate --mlir-to-llvmir`"
            )));
        }
    }
    Ok(())
}

/// `op` as an op of the `llvm` dialect, or else an error that says what to do about it.
pub(crate) fn llvm_op(ir: &Ir, op: Op) -> Result<LlvmOp> {
    ir.dyn_cast(op).ok_or_else(|| {
        Error::new(if ir.op_name(op).starts_with("omp.") {
            "opdef does not translate OpenMP; use `mlir-translate --mlir-to-llvmir`"
        } else if ir.isa::<UnrealizedConversionCastOp>(op) {
            "a conversion has left this cast; run `--reconcile-unrealized-casts`, and lower any op that still needs it"
        } else if ir.isa::<ModuleOp>(op) {
            "LLVM IR has no nested modules; translate this one by itself"
        } else {
            "only the `llvm` dialect can become LLVM IR; lower this op first, as `--convert-to-llvm` does"
        })
    })
}

/// Puts the error of `result`, which has no position yet, at `op`.
pub(crate) fn at<T>(ir: &Ir, op: impl Into<Op>, result: Result<T>) -> Result<T> {
    result.map_err(|error| ir.error(op, &error.diagnostics()[0].message).into())
}
