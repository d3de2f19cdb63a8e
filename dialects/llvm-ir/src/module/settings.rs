//! What a module tells the linker and the code generator.

use opdef_ir::number::Float;
use opdef_ir::{ArrayAttr, Attr, Enumeration, Ir, Name};
use opdef_llvm::llvm::{self, FlagBehavior, LlvmOp};

use super::Module;
use crate::constants::{float_text, integer_value};
use crate::metadata::{Node, string};
use crate::text::{Quoted, commas, emit, quoted, symbol};

const FLAGS: &str = "llvm.module.flags";

/// The data layout, the target triple, and the assembly outside any function.
pub(super) fn target_text(module: &Module<'_>) -> String {
    let ir = module.ir;
    let layout = &module.folder.layout;
    let mut out = String::new();
    if layout.is_stated() {
        emit!(
            out,
            "target datalayout = {}\n",
            Quoted(layout.text.as_bytes())
        );
    }
    if let Some(triple) = llvm::TargetTripleAnnotation::get(ir, module.op) {
        emit!(out, "target triple = {}\n", quoted(ir, triple));
    }
    for line in llvm::ModuleAsmAnnotation::get(ir, module.op)
        .iter()
        .flat_map(|it| it.iter(ir))
    {
        emit!(out, "module asm {}\n", quoted(ir, line));
    }
    out
}

/// Adds the named metadata that the module's annotations and ops ask for.
pub(super) fn add_metadata(module: &mut Module<'_>, members: &[LlvmOp]) {
    let ir = module.ir;
    let op = module.op;
    if let Some(ident) = llvm::IdentAnnotation::get(ir, op) {
        module.add_strings("llvm.ident", &[ident]);
    }
    if let Some(command) = llvm::CommandlineAnnotation::get(ir, op) {
        module.add_strings("llvm.commandline", &[command]);
    }
    for library in llvm::DependentLibrariesAnnotation::get(ir, op)
        .iter()
        .flat_map(|it| it.iter(ir))
    {
        module.add_strings("llvm.dependent-libraries", &[library]);
    }
    for &member in members {
        match member {
            LlvmOp::LinkerOptionsOp(op) => {
                module.add_strings("llvm.linker.options", &op.options(ir).to_list(ir))
            }
            LlvmOp::ModuleFlagsOp(op) => {
                for flag in op.flags(ir).iter(ir) {
                    let value = module.flag_value(flag.value(ir));
                    module.add_flag(flag.behavior(ir), ir.context().bytes(flag.key(ir)), &value);
                }
            }
            _ => {}
        }
    }
}

/// Adds the flags without which LLVM would drop the debug info, or write it in the wrong format.
pub(super) fn add_usual_flags(module: &mut Module<'_>, members: &[LlvmOp]) {
    let ir = module.ir;
    let is_stated = |key: &str| {
        members.iter().any(|member| match member {
            LlvmOp::ModuleFlagsOp(op) => op
                .flags(ir)
                .iter(ir)
                .any(|flag| ir.context().text(flag.key(ir)) == key),
            _ => false,
        })
    };
    let triple = llvm::TargetTripleAnnotation::get(ir, module.op);
    let wanted = [
        ("Debug Info Version", "i32 3", true),
        (
            "CodeView",
            "i32 1",
            triple.is_some_and(|triple| is_for_msvc(ir, triple)),
        ),
    ];
    for (key, value, is_wanted) in wanted {
        if is_wanted && !is_stated(key) {
            module.add_flag(FlagBehavior::Warning, key.as_bytes(), value);
        }
    }
}

fn is_for_msvc(ir: &Ir, triple: Name) -> bool {
    match Vec::from_iter(ir.context().text(triple).split('-'))[..] {
        [_, _, system, environment, ..] => {
            (system.starts_with("windows") || system.starts_with("win32"))
                && environment.starts_with("msvc")
        }
        _ => false,
    }
}

impl Module<'_> {
    fn add_strings(&mut self, list: &'static str, strings: &[Name]) {
        let ir = self.ir;
        let node = self
            .metadata
            .tuple(commas(strings.iter().map(|&text| string(ir, text))));
        self.metadata.append_to(list, node);
    }

    fn add_flag(&mut self, behavior: FlagBehavior, key: &[u8], value: &str) {
        let node = self.metadata.tuple(format_args!(
            "i32 {}, !{}, {value}",
            behavior.value(),
            Quoted(key)
        ));
        self.metadata.append_to(FLAGS, node);
    }

    fn flag_value(&mut self, value: Attr) -> String {
        let ir = self.ir;
        if let Some(text) = value.as_string() {
            string(ir, text).to_string()
        } else if let Some(number) = integer_value(ir, value) {
            // LLVM's own flags have 32 bits, and the linker compares the types too.
            let width = number.bit_length().max(1).next_multiple_of(32);
            format!("i{width} {number}")
        } else if let Some(summary) = ir.dyn_cast(value) {
            self.profile_summary(summary).to_string()
        } else {
            let entries = ir
                .dyn_cast::<ArrayAttr<Attr>>(value)
                .into_iter()
                .flat_map(|it| it.iter(ir));
            let edges = Vec::from_iter(
                entries.filter_map(|it| Some(self.call_graph_edge(ir.dyn_cast(it)?))),
            );
            self.metadata
                .add(format_args!("distinct !{{{}}}", commas(&edges)))
                .to_string()
        }
    }

    fn call_graph_edge(&mut self, edge: llvm::CallGraphProfileEntryAttr) -> Node {
        let ir = self.ir;
        // A function may have been erased since the profile was taken.
        let end = |name: Option<Name>| match name.filter(|&name| self.defined_symbol(name).is_ok())
        {
            Some(name) => format!("ptr {}", symbol(ir, name)),
            None => "null".to_owned(),
        };
        let operands = format!(
            "{}, {}, i64 {}",
            end(edge.from(ir)),
            end(edge.to(ir)),
            edge.count(ir)
        );
        self.metadata.tuple(operands)
    }

    fn profile_summary(&mut self, summary: llvm::ProfileSummaryAttr) -> Node {
        let ir = self.ir;
        let details = Vec::from_iter(summary.detailed_summary(ir).iter(ir).map(|it| {
            let operands = format!(
                "i64 {}, i64 {}, i64 {}",
                it.cut_off(ir),
                it.min_count(ir),
                it.num_counts(ir)
            );
            self.metadata.tuple(operands)
        }));
        let count = |count: u64| Some(format!("i64 {count}"));
        let ratio = summary
            .partial_profile_ratio(ir)
            .map(|it| Float::from(it.value(ir)));
        let entries = [
            (
                "ProfileFormat",
                Some(format!("!\"{}\"", summary.format(ir))),
            ),
            ("TotalCount", count(summary.total_count(ir))),
            ("MaxCount", count(summary.max_count(ir))),
            ("MaxInternalCount", count(summary.max_internal_count(ir))),
            ("MaxFunctionCount", count(summary.max_function_count(ir))),
            ("NumCounts", count(summary.num_counts(ir))),
            ("NumFunctions", count(summary.num_functions(ir))),
            (
                "IsPartialProfile",
                summary.is_partial_profile(ir).and_then(count),
            ),
            (
                "PartialProfileRatio",
                ratio.map(|ratio| format!("double {}", float_text(ratio))),
            ),
            (
                "DetailedSummary",
                Some(self.metadata.tuple(commas(&details)).to_string()),
            ),
        ];
        let entries = Vec::from_iter(entries.into_iter().filter_map(|(key, value)| {
            Some(self.metadata.tuple(format_args!("!\"{key}\", {}", value?)))
        }));
        self.metadata.tuple(commas(&entries))
    }
}
