//! The constraints on operands, results, arguments and attributes, and the rules of an op.

use opdef_tables::Arity;

use super::Verifier;
use super::passed::SettledRules;
use crate::context::{LinkedGroup, LinkedOp, LinkedRule, OpInfo};
use crate::error::Result;
use crate::eval::{Env, Seen, This, Val};
use crate::ir::{
    Ir, Op, OpData, Side, check_attr, check_rules, computed_types, mismatch, type_list,
};
use crate::values::Type;

impl Verifier<'_> {
    #[inline]
    pub(super) fn check_rule(&mut self, op: Op, rule: &LinkedRule) -> Result<()> {
        let ir = self.ir;
        let env = &mut Env::new(ir, This::Op(op), &mut self.scratch);
        check_rules(
            env,
            std::slice::from_ref(rule),
            &Val::Op(op),
            &mut self.diagnostics,
            &|message| ir.error(op, message),
        )
    }

    /// The nonlocal rules that other ops with the signature of `op` need not be checked against.
    pub(super) fn settled_rules(&mut self, op: Op, linked: &LinkedOp) -> SettledRules {
        let mut settled = SettledRules::default();
        for (position, &index) in linked.nonlocal_rules.iter().enumerate() {
            if let LinkedRule::Require {
                local_guard: Some(guard),
                ..
            } = &linked.rules[index]
            {
                self.scratch.saw = Seen::Signature;
                let applies = guard.holds(&mut Env::new(self.ir, This::Op(op), &mut self.scratch));
                if !applies && self.scratch.saw == Seen::Signature {
                    settled.insert(position);
                }
            }
        }
        settled
    }

    #[inline]
    pub(super) fn check_fields(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        let ir = self.ir;
        let store = &self.ir.store;
        let linked = info.linked(ir);
        let env = &mut Env::new(ir, This::Op(op), &mut self.scratch);
        let refuse = |fault: String| ir.error(op, fault);
        for (side, groups) in [
            (Side::Operands, &linked.operands),
            (Side::Results, &linked.results),
        ] {
            for (index, group) in groups.iter().enumerate() {
                let range = store.group_range(op.index, info, side, index);
                check_group(
                    env,
                    group,
                    range.map(|at| store.values[store.value_index(data, side, at)].ty),
                )
                .map_err(refuse)?;
            }
        }
        for (field, value) in linked.attrs.iter().zip(store.stored_slots(op)) {
            check_attr(env, field, value).map_err(refuse)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn check_arguments(
        &mut self,
        op: Op,
        info: &OpInfo,
        linked: &LinkedOp,
    ) -> Result<()> {
        if linked.arguments.is_empty() {
            return Ok(());
        }
        let env = &mut Env::new(self.ir, This::Op(op), &mut self.scratch);
        check_entry_arguments(env, op, info).or_else(|fault| self.ir.refuse(op, fault))
    }
}

fn check_entry_arguments(env: &mut Env<'_>, op: Op, info: &OpInfo) -> Result<(), String> {
    let ir = env.ir;
    for (position, region) in ir.regions(op).into_iter().enumerate() {
        let Some(entry) = ir.entry_block(region) else {
            continue;
        };
        let field = position.min(info.tables.regions.len() - 1);
        let types = ir.types_of(&ir.arguments(entry));
        let ranges = env.argument_ranges(op, field, types.len());
        if let Some((_, last)) = ranges.last().filter(|(_, last)| last.end != types.len()) {
            let name = info.tables.regions[field].name;
            return Err(format!(
                "region `{name}` must have {} arguments, not {}",
                last.end,
                types.len()
            ));
        }
        for (index, range) in ranges {
            let group = &info.linked(ir).arguments[index];
            if group.tables.arity == Arity::Optional && range.len() > 1 {
                return Err(format!(
                    "`{}` is at most one argument, not {}",
                    group.tables.name,
                    range.len()
                ));
            }
            check_group(env, group, types[range].iter().copied())?;
        }
    }
    Ok(())
}

#[inline]
fn check_group(
    env: &mut Env<'_>,
    group: &LinkedGroup,
    types: impl ExactSizeIterator<Item = Type> + Clone,
) -> Result<(), String> {
    let ir = env.ir;
    let tables = group.tables;
    if let Some(test) = &group.test
        && let Some(wrong) = types
            .clone()
            .find(|&ty| !env.passes(|env| test.run(env, &Val::Type(ty))))
    {
        return Err(env.reason(tables.name).unwrap_or_else(|| {
            mismatch(ir, tables.name, tables.text, wrong) + &computed_types(env, tables.pattern)
        }));
    }
    for code in &group.equals {
        let mut wanted = Val::Absent;
        let is_met = env.passes(|env| {
            wanted = code.run(env);
            match wanted {
                Val::Type(wanted) => types.clone().all(|ty| ty == wanted),
                _ => wanted
                    .to_types(ir)
                    .is_some_and(|wanted| types.clone().eq(wanted)),
            }
        });
        if wanted.is_absent()
            && let Some(reason) = env.reason(tables.name)
        {
            return Err(reason);
        }
        if !is_met {
            return Err(type_mismatch(ir, group, &wanted, &Vec::from_iter(types)));
        }
    }
    Ok(())
}

#[cold]
fn type_mismatch(ir: &Ir, group: &LinkedGroup, wanted: &Val, found: &[Type]) -> String {
    let wanted = type_list(ir, &wanted.to_types(ir).unwrap_or_default());
    format!(
        "`{}` must be `{}`, here {wanted}, but is {}",
        group.tables.name,
        group.tables.text,
        type_list(ir, found)
    )
}
