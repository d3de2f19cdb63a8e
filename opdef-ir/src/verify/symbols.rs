//! The `symbol` and `symbol_table` traits.

use opdef_tables::Traits;
use rustc_hash::FxHashMap;

use super::Verifier;
use crate::context::OpInfo;
use crate::error::Result;
use crate::ir::{Op, mismatch};
use crate::values::Name;

impl Verifier<'_> {
    #[inline(always)]
    pub(super) fn check_symbol(&self, op: Op, info: &OpInfo) -> Result<()> {
        if info.traits.has(Traits::SYMBOL) {
            self.check_symbol_definition(op)
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn check_symbol_definition(&self, op: Op) -> Result<()> {
        let ir = self.ir;
        if ir.attr(op, Name::SYM_NAME).is_none() {
            return Ok(());
        }
        if let Some(visibility) = ir.attr(op, Name::SYM_VISIBILITY)
            && !visibility.as_string().is_some_and(|text| {
                matches!(ir.context.text(text), "public" | "private" | "nested")
            })
        {
            return ir.refuse(
                op,
                mismatch(
                    ir,
                    "sym_visibility",
                    r#""public" | "private" | "nested""#,
                    visibility,
                ),
            );
        }
        match ir.parent_op(op).filter(|&parent| {
            ir.op_kind(parent).is_some() && !ir.has_trait(parent, Traits::SYMBOL_TABLE)
        }) {
            Some(parent) => ir.refuse(
                op,
                format_args!(
                    "a symbol must be in a symbol table, which `{}` is not",
                    ir.op_name(parent)
                ),
            ),
            None => Ok(()),
        }
    }

    pub(super) fn check_symbol_table(&self, op: Op) -> Result<()> {
        let ir = self.ir;
        if !ir.has_trait(op, Traits::SYMBOL_TABLE) {
            return Ok(());
        }
        let blocks = Vec::from_iter(
            ir.regions(op)
                .into_iter()
                .flat_map(|region| ir.blocks(region))
                .take(2),
        );
        let ([block], 1) = (&blocks[..], ir.region_count(op)) else {
            return ir.refuse(op, "a symbol table must have one region with one block");
        };
        let mut seen = FxHashMap::default();
        for (name, symbol) in ir
            .ops(*block)
            .filter_map(|op| Some((ir.symbol_name(op)?, op)))
        {
            if let Some(first) = seen.insert(name, symbol) {
                let error = ir.error(
                    symbol,
                    format_args!("the symbol `{}` is defined twice", ir.context.text(name)),
                );
                return Err(error
                    .with_note("it is first defined here", ir.position(first))
                    .into());
            }
        }
        Ok(())
    }
}
