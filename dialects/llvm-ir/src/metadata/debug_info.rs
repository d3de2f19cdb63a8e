//! The nodes that describe the source program.
//!
//! Attributes cannot form a cycle, so a type that contains itself has a `recId`, and the inner
//! mention has only that. Such a node gets its number before its fields are translated.

use indexmap::IndexMap;
use opdef_ir::{ArrayAttr, Attr, DistinctAttr, Error, Result};
use opdef_llvm::llvm::{self, LlvmAttr};
use rustc_hash::FxHashMap;

use super::fields::{Fields, or_null};
use super::{Metadata, Node, expression, string};
use crate::recurse;
use crate::text::{commas, emit, flag};

#[derive(Default)]
pub(super) struct DebugInfo {
    /// The nodes whose fields are being translated, by `recId`.
    open: FxHashMap<DistinctAttr, Node>,
    /// The latest node that had each `recId`.
    closed: FxHashMap<DistinctAttr, Node>,
    /// Subprograms by `id`. One can have several attributes, which unroll its cycles differently.
    subprograms: FxHashMap<DistinctAttr, Subprogram>,
    /// The globals of each compile unit. A unit is defined last, when all are known.
    units: IndexMap<llvm::DiCompileUnitAttr, (Node, Vec<Node>)>,
    pub scopes: FxHashMap<Node, LocalScope>,
}

#[derive(Clone, Copy)]
struct Subprogram {
    node: Node,
    is_defined: bool,
}

/// A subprogram, or a block inside one.
#[derive(Clone, Copy)]
pub(super) struct LocalScope {
    pub parent: Option<Node>,
    pub file: Option<llvm::DiFileAttr>,
}

impl<'a> Metadata<'a> {
    /// The node for an attribute of debug info. An absent one and `#llvm.di_null_type` have none.
    pub(crate) fn debug_node(&mut self, attr: Option<impl Into<Attr>>) -> Result<Option<Node>> {
        let Some(attr) = attr.map(Into::into) else {
            return Ok(None);
        };
        if let Some(&node) = self.by_attr.get(&attr) {
            return Ok(Some(node));
        }
        let ir = self.ir;
        let (id, is_mention) = match ir.dyn_cast(attr) {
            Some(LlvmAttr::DiNullTypeAttr(_)) => return Ok(None),
            Some(LlvmAttr::DiCompositeTypeAttr(it)) => (it.rec_id(ir), it.is_rec_self(ir)),
            Some(LlvmAttr::DiSubprogramAttr(it)) => (it.rec_id(ir), it.is_rec_self(ir)),
            _ => (None, false),
        };
        if let Some(id) = id {
            if let Some(&node) = self.debug.open.get(&id) {
                return Ok(Some(node));
            }
            if is_mention {
                let unbound = || {
                    Error::new(
                        "its debug info has an `isRecSelf` outside any node with that `recId`",
                    )
                };
                return self
                    .debug
                    .closed
                    .get(&id)
                    .map(|&node| Some(node))
                    .ok_or_else(unbound);
            }
        }
        let node = recurse(|| self.new_debug_node(attr))?;
        self.by_attr.insert(attr, node);
        Ok(Some(node))
    }

    /// Runs `translate` while a mention of `id` stands for `node`.
    fn within(
        &mut self,
        id: Option<DistinctAttr>,
        node: Node,
        translate: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Node> {
        self.debug.open.extend(id.map(|id| (id, node)));
        translate(self)?;
        if let Some(id) = id {
            self.debug.open.remove(&id);
            self.debug.closed.insert(id, node);
        }
        Ok(node)
    }

    fn new_debug_node(&mut self, attr: Attr) -> Result<Node> {
        let ir = self.ir;
        let fields = match ir.dyn_cast(attr) {
            Some(LlvmAttr::DiCompileUnitAttr(it)) => {
                let node = self.reserve();
                self.debug.units.insert(it, (node, Vec::new()));
                self.append_to("llvm.dbg.cu", node);
                return Ok(node);
            }
            Some(LlvmAttr::DiSubprogramAttr(it)) => return self.subprogram(it),
            Some(LlvmAttr::DiCompositeTypeAttr(it)) => {
                let node = self.reserve();
                return self.within(it.rec_id(ir), node, |this| {
                    let fields = this.composite_type(it)?;
                    this.define(node, fields);
                    Ok(())
                });
            }
            Some(LlvmAttr::DiLexicalBlockAttr(it)) => {
                let fields = Fields::new(ir, "DILexicalBlock")
                    .unless_zero("line", it.line(ir))
                    .unless_zero("column", column(it.column(ir)));
                return self.block(fields, it.scope(ir), it.file(ir));
            }
            Some(LlvmAttr::DiLexicalBlockFileAttr(it)) => {
                let fields = Fields::new(ir, "DILexicalBlockFile")
                    .field("discriminator", it.discriminator(ir));
                return self.block(fields, it.scope(ir), it.file(ir));
            }
            Some(LlvmAttr::DiAnnotationAttr(it)) => {
                return Ok(self.tuple(commas(&[string(ir, it.name(ir)), string(ir, it.value(ir))])));
            }
            Some(LlvmAttr::DiFileAttr(it)) => Fields::new(ir, "DIFile")
                .required_string("filename", it.name(ir))
                .required_string("directory", it.directory(ir)),
            Some(LlvmAttr::DiNamespaceAttr(it)) => Fields::new(ir, "DINamespace")
                .string("name", it.name(ir))
                .nullable("scope", self.debug_node(it.scope(ir))?)
                .unless_zero("exportSymbols", it.export_symbols(ir)),
            Some(LlvmAttr::DiModuleAttr(it)) => Fields::new(ir, "DIModule")
                .optional("file", self.debug_node(it.file(ir))?)
                .nullable("scope", self.debug_node(it.scope(ir))?)
                .required_string("name", it.name(ir))
                .string("configMacros", it.config_macros(ir))
                .string("includePath", it.include_path(ir))
                .string("apinotes", it.apinotes(ir))
                .unless_zero("line", it.line(ir))
                .unless_zero("isDecl", it.is_decl(ir)),
            Some(LlvmAttr::DiCommonBlockAttr(it)) => Fields::new(ir, "DICommonBlock")
                .nullable("scope", self.debug_node(Some(it.scope(ir)))?)
                .optional("declaration", self.debug_node(it.decl(ir))?)
                .string("name", it.name(ir))
                .optional("file", self.debug_node(it.file(ir))?)
                .unless_zero("line", it.line(ir)),
            Some(LlvmAttr::DiLocalVariableAttr(it)) => Fields::new(ir, "DILocalVariable")
                .string("name", it.name(ir))
                .unless_zero("arg", it.arg(ir))
                .nullable("scope", self.debug_node(Some(it.scope(ir)))?)
                .optional("file", self.debug_node(it.file(ir))?)
                .unless_zero("line", it.line(ir))
                .optional("type", self.debug_node(it.type_(ir))?)
                .unless_zero("flags", it.flags(ir).bits())
                .unless_zero("align", it.align_in_bits(ir)),
            Some(LlvmAttr::DiGlobalVariableAttr(it)) => Fields::new(ir, "DIGlobalVariable")
                .distinct(true)
                .string("name", it.name(ir))
                .string("linkageName", it.linkage_name(ir))
                .optional("scope", self.debug_node(it.scope(ir))?)
                .optional("file", self.debug_node(Some(it.file(ir)))?)
                .unless_zero("line", it.line(ir))
                .optional("type", self.debug_node(Some(it.type_(ir)))?)
                .field("isLocal", it.is_local_to_unit(ir))
                .field("isDefinition", it.is_defined(ir))
                .unless_zero("align", it.align_in_bits(ir)),
            Some(LlvmAttr::DiGlobalVariableExpressionAttr(it)) => {
                Fields::new(ir, "DIGlobalVariableExpression")
                    .nullable("var", self.debug_node(Some(it.var(ir)))?)
                    .field("expr", expression(ir, it.expr(ir)))
            }
            Some(LlvmAttr::DiLabelAttr(it)) => Fields::new(ir, "DILabel")
                .nullable("scope", self.debug_node(Some(it.scope(ir)))?)
                .required_string("name", it.name(ir))
                .nullable("file", self.debug_node(it.file(ir))?)
                .field("line", it.line(ir)),
            Some(LlvmAttr::DiImportedEntityAttr(it)) => Fields::new(ir, "DIImportedEntity")
                .field("tag", it.tag(ir))
                .string("name", it.name(ir))
                .nullable("scope", self.debug_node(Some(it.scope(ir)))?)
                .optional("entity", self.debug_node(Some(it.entity(ir)))?)
                .optional("file", self.debug_node(it.file(ir))?)
                .unless_zero("line", it.line(ir))
                .optional("elements", self.debug_list(it.elements(ir))?),
            _ => self.simple_type(attr)?,
        };
        Ok(self.add(fields))
    }

    /// A list that is written in place, unless it is empty.
    pub(super) fn debug_list(&mut self, entries: ArrayAttr<Attr>) -> Result<Option<String>> {
        let mut text = String::new();
        for entry in entries.iter(self.ir) {
            let separator = flag(!text.is_empty(), ", ");
            emit!(
                text,
                "{separator}{}",
                or_null(self.debug_node(Some(entry))?)
            );
        }
        Ok((!text.is_empty()).then(|| format!("!{{{text}}}")))
    }

    fn subprogram(&mut self, it: llvm::DiSubprogramAttr) -> Result<Node> {
        let ir = self.ir;
        let id = it.id(ir);
        let known = |this: &Self| id.and_then(|id| this.debug.subprograms.get(&id).copied());
        let node = match known(self) {
            Some(Subprogram {
                node,
                is_defined: true,
            }) => return Ok(node),
            Some(Subprogram { node, .. }) => node,
            None => self.reserve(),
        };
        let record = |this: &mut Self, is_defined| {
            this.debug
                .subprograms
                .extend(id.map(|id| (id, Subprogram { node, is_defined })));
        };
        record(self, false);
        self.debug.scopes.insert(
            node,
            LocalScope {
                parent: None,
                file: it.file(ir),
            },
        );

        self.within(it.rec_id(ir), node, |this| {
            let flags = it.subprogram_flags(ir).unwrap_or_default();
            let fields = Fields::new(ir, "DISubprogram")
                .distinct(flags.contains(llvm::DiSubprogramFlags::DEFINITION))
                .string("name", it.name(ir))
                .string("linkageName", it.linkage_name(ir))
                .optional("scope", this.debug_node(it.scope(ir))?)
                .optional("file", this.debug_node(it.file(ir))?)
                .unless_zero("line", it.line(ir))
                .optional("type", this.debug_node(it.type_(ir))?)
                .unless_zero("scopeLine", it.scope_line(ir))
                .field("spFlags", flags.bits())
                .optional("unit", this.debug_node(it.compile_unit(ir))?);
            // The class of a method lists that method, and so may have defined it by now.
            if !known(this).is_some_and(|it| it.is_defined) {
                record(this, true);
                let fields = fields
                    .optional("retainedNodes", this.debug_list(it.retained_nodes(ir))?)
                    .optional("annotations", this.debug_list(it.annotations(ir))?);
                this.define(node, fields);
            }
            Ok(())
        })
    }

    fn block(
        &mut self,
        fields: Fields<'a>,
        scope: Attr,
        file: Option<llvm::DiFileAttr>,
    ) -> Result<Node> {
        let parent = self.debug_node(Some(scope))?;
        let fields = fields
            .distinct(true)
            .nullable("scope", parent)
            .optional("file", self.debug_node(file)?);
        let node = self.add(fields);
        self.debug.scopes.insert(node, LocalScope { parent, file });
        Ok(node)
    }

    /// The node that describes a global. It is also listed in its compile unit.
    pub(crate) fn global_variable(
        &mut self,
        global: llvm::DiGlobalVariableExpressionAttr,
    ) -> Result<Option<Node>> {
        let ir = self.ir;
        let node = self.debug_node(Some(global))?;
        let mut scope = global.var(ir).scope(ir);
        while let Some(inner) = scope.and_then(|it| ir.dyn_cast(it)) {
            scope = match inner {
                LlvmAttr::DiModuleAttr(it) => it.scope(ir),
                LlvmAttr::DiCommonBlockAttr(it) => Some(it.scope(ir)),
                LlvmAttr::DiSubprogramAttr(it) => it.compile_unit(ir).map(Attr::from),
                LlvmAttr::DiCompileUnitAttr(unit) => {
                    self.debug
                        .units
                        .entry(unit)
                        .and_modify(|(_, globals)| globals.extend(node));
                    None
                }
                _ => None,
            };
        }
        Ok(node)
    }

    pub(super) fn define_compile_units(&mut self) -> Result<()> {
        let ir = self.ir;
        for (it, (node, globals)) in std::mem::take(&mut self.debug.units) {
            let fields = Fields::new(ir, "DICompileUnit")
                .distinct(true)
                .field("language", it.source_language(ir))
                .nullable("file", self.debug_node(Some(it.file(ir)))?)
                .string("producer", it.producer(ir))
                .field("isOptimized", it.is_optimized(ir))
                .string("splitDebugFilename", it.split_debug_filename(ir))
                .field(
                    "emissionKind",
                    match it.emission_kind(ir) {
                        llvm::DiEmissionKind::None => "NoDebug".to_owned(),
                        llvm::DiEmissionKind::Full => "FullDebug".to_owned(),
                        kind => kind.to_string(),
                    },
                )
                .field("nameTableKind", it.name_table_kind(ir))
                .optional(
                    "globals",
                    (!globals.is_empty()).then(|| self.tuple(commas(&globals))),
                );
            self.define(node, fields);
        }
        Ok(())
    }
}

/// LLVM has 16 bits for a column, and takes 0 as unknown.
pub(super) fn column(column: u32) -> u16 {
    column.try_into().unwrap_or(0)
}
