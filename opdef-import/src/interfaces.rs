//! From MLIR's traits and interfaces to the builtin interfaces that the general passes read.
//!
//! Only those without members are translated. The members of the others are C++ methods.

use crate::dialect::Importer;
use crate::records::Record;
use crate::traits::{core_name, with_inherited};

const SPECULATABLE: [&str; 2] = [
    "AlwaysSpeculatableImplTrait",
    "RecursivelySpeculatableImplTrait",
];

impl<'a> Importer<'a> {
    /// The builtin interface that the trait `name` of `op` stands for.
    pub(crate) fn builtin_interface(&self, op: Record<'a>, name: &str) -> Option<&'static str> {
        match name {
            _ if SPECULATABLE.contains(&name) => Some("Speculatable"),
            // By itself, this leaves the answer to C++.
            "ConditionallySpeculatable" if SPECULATABLE.iter().any(|it| has(op, it)) => {
                Some("Speculatable")
            }
            "AutomaticAllocationScope" => Some("AllocationScope"),
            "LoopLikeOpInterface" if has_one_open_region(op) => Some("Loop"),
            "ReturnLike" if self.is_only_in_functions(op) => Some("Return"),
            _ => None,
        }
    }

    fn is_only_in_functions(&self, op: Record<'a>) -> bool {
        let is_function = |class: &str| {
            let parent = self.scope.find(class, "Op");
            parent.is_some_and(|parent| has(parent, "FunctionOpInterface"))
        };
        with_inherited(op)
            .into_iter()
            .filter(|&found| core_name(found) == Some("HasParent"))
            .filter_map(|found| self.template_arguments(found))
            .any(|classes| classes.split(',').all(is_function))
    }
}

/// Of several regions, only C++ says which repeat. Nothing can be hoisted out of an isolated op.
fn has_one_open_region(op: Record<'_>) -> bool {
    let regions = Vec::from_iter(op.dag("regions"));
    let is_single =
        matches!(&regions[..], [only] if !only.record.is_some_and(|it| it.is("VariadicRegion")));
    is_single && !has(op, "IsIsolatedFromAbove")
}

fn has(op: Record<'_>, name: &str) -> bool {
    let mut traits = with_inherited(op).into_iter();
    traits.any(|found| core_name(found) == Some(name))
}
