//! Comdats, variables, aliases, indirect functions, and the lists of constructors and destructors.

use std::fmt::{self, Display};

use indexmap::IndexMap;
use opdef_ir::{ArrayAttr, Attr, Block, Error, Ir, Name, Result, SymbolPathAttr, sort};
use opdef_llvm::llvm::{self, Linkage, LlvmOp, UnnamedAddr, Visibility};
use rustc_hash::FxHashMap;

use super::{Module, at, llvm_op};
use crate::attributes::AttributeList;
use crate::constants::{Constant, Place, Typed};
use crate::text::{
    Identifier, address_space, alignment, check_size, commas, emit, flag, optional, quoted, symbol,
};

/// The entries of `llvm.global_ctors` and `llvm.global_dtors`. Several ops may add to one.
type Structors = IndexMap<&'static str, Vec<String>>;

pub(super) fn text(module: &mut Module<'_>, members: &[LlvmOp]) -> Result<String> {
    let ir = module.ir;
    let mut out = String::new();
    let mut comdats = FxHashMap::default();
    let mut structors = Structors::new();
    for &member in members {
        let result = match member {
            LlvmOp::ComdatOp(op) => write_comdats(&mut out, ir, op, &mut comdats),
            LlvmOp::GlobalOp(op) => {
                let value = ir
                    .entry_block(op.initializer(ir))
                    .map(|block| module.evaluate(block))
                    .transpose()?;
                module.write_global(&mut out, op, value)
            }
            LlvmOp::AliasOp(op) => match ir.entry_block(op.initializer(ir)) {
                Some(block) => {
                    let address = module.evaluate(block)?;
                    module.write_alias(&mut out, op, address)
                }
                None => Err(Error::new("an alias needs an initializer")),
            },
            LlvmOp::IFuncOp(op) => module.write_indirect_function(&mut out, op),
            LlvmOp::GlobalCtorsOp(op) => module.add_structors(
                &mut structors,
                "llvm.global_ctors",
                op.ctors(ir),
                op.priorities(ir),
                op.data(ir),
            ),
            LlvmOp::GlobalDtorsOp(op) => module.add_structors(
                &mut structors,
                "llvm.global_dtors",
                op.dtors(ir),
                op.priorities(ir),
                op.data(ir),
            ),
            _ => Ok(()),
        };
        at(ir, member, result.and_then(|()| check_size(out.len())))?;
    }
    for (name, entries) in structors {
        emit!(
            out,
            "@{name} = appending global [{} x {{ i32, ptr, ptr }}] ",
            entries.len()
        );
        match entries[..] {
            [] => out.push_str("zeroinitializer\n"),
            _ => emit!(out, "[{}]\n", commas(&entries)),
        }
    }
    Ok(out)
}

fn write_comdats(
    out: &mut String,
    ir: &Ir,
    op: llvm::ComdatOp,
    kinds: &mut FxHashMap<Name, llvm::ComdatKind>,
) -> Result<()> {
    for selector in ir.walk_as::<llvm::ComdatSelectorOp>(op) {
        let name = comdat_name(ir, selector.sym_name(ir)).checked()?;
        let kind = selector.comdat(ir);
        if kinds.insert(selector.sym_name(ir), kind).is_some() {
            return Err(Error::new(format_args!(
                "another `llvm.comdat` already has the key {name}"
            )));
        }
        emit!(out, "{name} = comdat {kind}\n");
    }
    Ok(())
}

impl<'a> Module<'a> {
    /// A symbol that the verifier has not looked up.
    pub(super) fn defined_symbol(&self, name: Name) -> Result<Identifier<'a>> {
        let spelling = symbol(self.ir, name);
        match self.ir.lookup_symbol_in(self.op, name) {
            Some(_) => Ok(spelling),
            None => Err(Error::new(format_args!(
                "the module has no symbol {spelling}"
            ))),
        }
    }

    /// The constant that an initializer returns.
    fn evaluate(&mut self, initializer: Block) -> Result<Typed<'a>> {
        let ir = self.ir;
        let mut values = FxHashMap::default();
        for plain in ir.ops(initializer) {
            let op = at(ir, plain, llvm_op(ir, plain))?;
            let operands: Option<Vec<Typed<'a>>> = ir
                .operands(plain)
                .iter()
                .map(|it| values.get(it).copied())
                .collect();
            let value = match (op, operands.as_deref(), &ir.results(plain)[..]) {
                (LlvmOp::ReturnOp(_), Some(&[value]), _) => return Ok(value),
                (_, Some(operands), &[result]) => {
                    let value = at(
                        ir,
                        plain,
                        self.folder.fold(op, operands, Place::Initializer),
                    )?;
                    value.map(|value| {
                        (
                            result,
                            Typed {
                                ty: ir.type_of(result),
                                value,
                            },
                        )
                    })
                }
                _ => None,
            };
            let refusal = || {
                ir.error(
                    plain,
                    "an initializer must be a constant, and LLVM IR has none for this",
                )
            };
            values.extend([value.ok_or_else(refusal)?]);
        }
        Err(Error::new("an initializer must end with `llvm.return`"))
    }

    fn write_global(
        &mut self,
        out: &mut String,
        op: llvm::GlobalOp,
        computed: Option<Typed<'a>>,
    ) -> Result<()> {
        let ir = self.ir;
        let ty = op.global_type(ir);
        let value = match (op.linkage(ir), computed, op.value(ir)) {
            (Linkage::ExternWeak, ..) | (Linkage::External, None, None) => None,
            (_, Some(computed), _) => Some(computed.value),
            (_, _, Some(attr)) => Some(self.folder.constants.read(attr, ty)?),
            (Linkage::Common, ..) => Some(Constant::Zero),
            _ => Some(Constant::Undef),
        };
        emit!(
            out,
            "{} ={}{}{}{}{}{} {} {}",
            symbol(ir, op.sym_name(ir)).checked()?,
            flag(
                op.linkage(ir) == Linkage::External && value.is_none(),
                " external"
            ),
            linkage(op.linkage(ir), op.dso_local(ir), op.visibility(ir)),
            flag(op.thread_local(ir), " thread_local"),
            unnamed_address(op.unnamed_addr(ir)),
            address_space(" ", op.addr_space(ir).unsigned_abs()),
            flag(op.externally_initialized(ir), " externally_initialized"),
            if op.constant(ir) {
                "constant"
            } else {
                "global"
            },
            self.types.text(ty)?
        );
        if let Some(value) = value {
            if let Constant::Symbol(name) = value {
                self.defined_symbol(name)?;
            }
            out.push(' ');
            self.folder
                .constants
                .write(out, &mut self.types, Typed { ty, value })?;
        }
        emit!(
            out,
            "{}{}{}",
            optional(", section ", op.section(ir).map(|it| quoted(ir, it))),
            comdat(ir, ", ", op.comdat(ir)),
            alignment(", ", op.alignment(ir))?
        );
        for variable in op.dbg_exprs(ir).iter().flat_map(|it| it.iter(ir)) {
            emit!(
                out,
                "{}",
                optional(", !dbg ", self.metadata.global_variable(variable)?)
            );
        }
        let mut attributes = AttributeList::default();
        attributes.passthrough(ir, op.target_specific_attrs(ir))?;
        emit!(
            out,
            "{}\n",
            optional(" ", self.attributes.group(attributes))
        );
        Ok(())
    }

    fn write_alias(
        &mut self,
        out: &mut String,
        op: llvm::AliasOp,
        address: Typed<'a>,
    ) -> Result<()> {
        let ir = self.ir;
        emit!(
            out,
            "{} ={}{}{} alias {}, ",
            symbol(ir, op.sym_name(ir)).checked()?,
            // As in `mlir-translate`, an alias makes no promise to resolve locally.
            linkage(op.linkage(ir), false, op.visibility(ir)),
            flag(op.thread_local(ir), " thread_local"),
            unnamed_address(op.unnamed_addr(ir)),
            self.types.text(op.alias_type(ir))?
        );
        self.folder
            .constants
            .write_typed(out, &mut self.types, address)?;
        out.push('\n');
        Ok(())
    }

    fn write_indirect_function(&mut self, out: &mut String, op: llvm::IFuncOp) -> Result<()> {
        let ir = self.ir;
        emit!(
            out,
            "{} ={}{} ifunc {}, {} {}\n",
            symbol(ir, op.sym_name(ir)).checked()?,
            linkage(op.linkage(ir), op.dso_local(ir), op.visibility(ir)),
            unnamed_address(op.unnamed_addr(ir)),
            self.types.text(op.function_type(ir))?,
            self.types.text(op.resolver_type(ir))?,
            symbol(ir, op.resolver(ir))
        );
        Ok(())
    }

    fn add_structors(
        &self,
        structors: &mut Structors,
        name: &'static str,
        functions: ArrayAttr<sort::Symbol>,
        priorities: ArrayAttr<i32>,
        data: ArrayAttr<Attr>,
    ) -> Result<()> {
        let ir = self.ir;
        let entries = structors.entry(name).or_default();
        for ((function, priority), data) in functions
            .iter(ir)
            .zip(priorities.iter(ir))
            .zip(data.iter(ir))
        {
            let data = match data.as_symbol() {
                Some(name) => self.defined_symbol(name)?.to_string(),
                None => "null".to_owned(),
            };
            entries.push(format!(
                "{{ i32, ptr, ptr }} {{ i32 {priority}, ptr {}, ptr {data} }}",
                symbol(ir, function)
            ));
        }
        Ok(())
    }
}

/// What the linker is told of a symbol. `external` is implied for a definition, and is left out.
pub(super) fn linkage(
    linkage: Linkage,
    is_dso_local: bool,
    visibility: Visibility,
) -> impl Display {
    // A symbol that stays in its module has no visibility.
    let is_visible = !matches!(linkage, Linkage::Internal | Linkage::Private);
    fmt::from_fn(move |f| {
        write!(
            f,
            "{}{}{}",
            optional(" ", (linkage != Linkage::External).then_some(linkage)),
            flag(is_dso_local, " dso_local"),
            optional(
                " ",
                (is_visible && visibility != Visibility::Default).then_some(visibility)
            )
        )
    })
}

pub(super) fn unnamed_address(kind: UnnamedAddr) -> impl Display {
    optional(" ", (kind != UnnamedAddr::None).then_some(kind))
}

pub(super) fn comdat(ir: &Ir, before: &str, selector: Option<SymbolPathAttr>) -> impl Display {
    fmt::from_fn(move |f| match selector {
        Some(selector) => write!(f, "{before}comdat({})", comdat_name(ir, selector.leaf(ir))),
        None => Ok(()),
    })
}

fn comdat_name(ir: &Ir, name: Name) -> Identifier<'_> {
    Identifier {
        sigil: '$',
        name: ir.context().bytes(name),
    }
}
