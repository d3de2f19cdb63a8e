//! Lowers meanings and rewrite rules.

use indexmap::IndexSet;
use opdef_tables::{self as tables, Field};

use super::expr::Lowering;
use super::intern::{intern, intern_slice, intern_text};
use super::lower_all;
use crate::model::{self, Match, Reads, Replacement, Step};

impl Lowering {
    pub(super) fn meaning(self, op: &model::Op) -> Option<tables::Meaning> {
        let formula = match op.meaning.as_ref()? {
            model::Meaning::Formula(formula) => formula,
            model::Meaning::Hook(index) => return Some(tables::Meaning::Hook(*index)),
        };
        let inner = self.under(op.fields.operands.len() + op.fields.results.len());
        let hazard = |hazard: &model::Hazard| tables::Hazard {
            condition: inner.expr(&hazard.condition),
            reads_results: hazard.reads_results,
            text: intern_text(&hazard.text),
        };
        Some(tables::Meaning::Formula(intern(tables::Formula {
            results: lower_all(&formula.results, |(value, _)| inner.expr(value)),
            poison: lower_all(&formula.poison, hazard),
            undefined: lower_all(&formula.undefined, hazard),
            tolerates_poison: intern_slice(formula.tolerates_poison.clone().into()),
            attrs: intern_slice(attrs_read(formula, &op.fields).into()),
        })))
    }

    pub(super) fn rewrite(self, rule: &model::Rewrite) -> tables::Rewrite {
        let mut locals = rule.matched;
        let steps = lower_all(&rule.steps, |step| {
            locals += 1;
            self.under(locals - 1).step(step)
        });
        let last = self.under(locals);
        tables::Rewrite {
            set: rule.set.as_deref().map(intern_text),
            text: intern_text(&rule.text),
            root: self.op_match(&rule.root),
            conditions: self.under(rule.matched).exprs(&rule.conditions),
            steps,
            replacement: match &rule.replacement {
                Replacement::LastOp => tables::Replacement::LastOp,
                Replacement::Values(values) => tables::Replacement::Values(last.expr(values)),
                Replacement::Erase => tables::Replacement::Erase,
                Replacement::Inline { region, arguments } => tables::Replacement::Inline {
                    region: last.expr(region),
                    arguments: last.expr(arguments),
                },
                Replacement::Hook(index) => tables::Replacement::Hook(*index),
            },
        }
    }

    pub(super) fn conversion(self, conversion: &model::Conversion) -> tables::Conversion {
        let op_set = |ops: &model::OpSet| match ops {
            model::OpSet::Dialect(name) => tables::OpSet::Dialect(intern_text(name)),
            model::OpSet::Op(name) => tables::OpSet::Op(intern_text(name)),
        };
        tables::Conversion {
            name: intern_text(&conversion.header.name),
            flag: conversion.flag.as_deref().map(intern_text),
            summary: intern_text(conversion.header.docs.lines().next().unwrap_or_default()),
            includes: lower_all(&conversion.includes, |name| intern_text(name)),
            types: lower_all(&conversion.types, |rule| tables::TypeRule {
                applies: self.under(1).expr(&rule.applies),
                converted: self.under(1).expr(&rule.converted),
            }),
            treatments: lower_all(&conversion.treatments, |(ops, treatment)| {
                (op_set(ops), *treatment)
            }),
            rules: lower_all(&conversion.rules, |rule| self.rewrite(rule)),
            fallbacks: intern_slice(conversion.fallbacks.clone().into()),
            keeps_signatures: conversion.keeps_signatures,
        }
    }

    fn op_match(self, op: &model::OpMatch) -> tables::OpMatch {
        tables::OpMatch {
            name: intern_text(&op.name),
            fields: lower_all(&op.fields, |(field, held)| (*field, self.field_match(held))),
        }
    }

    fn field_match(self, held: &Match) -> tables::Match {
        match held {
            Match::Any => tables::Match::Any,
            Match::Bind(name) => tables::Match::Bind(intern_text(name)),
            Match::Same(local) => tables::Match::Same(*local),
            Match::Constant { name, is_read } => tables::Match::Constant {
                name: intern_text(name),
                is_read: *is_read,
            },
            Match::Literal(value) => tables::Match::Literal(self.expr_ref(value)),
            Match::Op(op, result) => tables::Match::Op(intern(self.op_match(op)), *result),
            Match::List(entries) => {
                tables::Match::List(lower_all(entries, |entry| self.field_match(entry)))
            }
        }
    }

    fn step(self, step: &Step) -> tables::Step {
        match step {
            Step::Let(value) => tables::Step::Let(self.expr(value)),
            Step::Constant { value, ty, dialect } => tables::Step::Constant {
                value: self.expr(value),
                ty: self.expr(ty),
                dialect: intern_text(dialect),
            },
            Step::Op { name, fields } => tables::Step::Op {
                name: intern_text(name),
                fields: lower_all(fields, |(field, value)| (*field, self.expr(value))),
            },
        }
    }
}

/// The attributes that the tester of rules must vary.
fn attrs_read(formula: &model::Formula, fields: &model::Fields) -> Vec<u16> {
    let hazards = formula.poison.iter().chain(&formula.undefined);
    let results = formula.results.iter().map(|(value, _)| value);
    let mut slots = IndexSet::new();
    for expr in results.chain(hazards.map(|hazard| &hazard.condition)) {
        let reads = Reads::of(expr);
        for field in reads.mentioned_fields() {
            match field {
                Field::Attr(slot) if !reads.owner => _ = slots.insert(slot),
                Field::Derived(_) => slots.extend(0..fields.attrs.len() as u16),
                _ => {}
            }
        }
        if reads.owner {
            slots.extend(0..fields.attrs.len() as u16);
        }
    }
    Vec::from_iter(slots)
}
