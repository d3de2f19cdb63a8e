//! The driver, on a small dialect with Rust rules.

mod cleanup;
mod random;
mod rules;
mod validity;

use expect_test::Expect;
use opdef_ir::{At, Block, Context, Ir, Op, OpState, Result, Type, Value};
use opdef_rewrite::{Rewriter, Rule};

fn context() -> Context {
    let model = opdef_dsl::Loader::new()
        .load_text("t.opdef", include_str!("t.opdef"))
        .unwrap_or_else(|error| panic!("{error}"));
    Context::builder()
        .dialect(opdef_dsl::runtime_dialect(&model))
        .allow_unregistered(true)
        .build()
        .unwrap()
}

/// Rewrites `ir`, and checks that it is valid and at a fixed point. Gives the warnings and the IR.
#[track_caller]
fn rewrite(rewriter: &Rewriter, ir: &mut Ir) -> String {
    let before = ir.to_string();
    let outcome = rewriter.run(ir, ir.root()).unwrap();
    let after = ir.to_string();
    assert_eq!(ir.diagnose(ir.root()), [], "{before}\n{after}");
    assert!(outcome.changed || before == after);
    let changed_again = rewriter.run(ir, ir.root()).unwrap().changed;
    assert!(!changed_again, "{before}\n{after}\n{ir}");
    let warnings = outcome.warnings.iter().map(|it| format!("{it}\n"));
    warnings.chain([after]).collect()
}

#[track_caller]
fn check(rules: impl IntoIterator<Item = Rule>, input: &str, expected: Expect) {
    let context = context();
    let ir = &mut Ir::parse(&context, input).unwrap();
    expected.assert_eq(&rewrite(&Rewriter::new(&context).rules(rules), ir));
}

/// A rule for the ops called `op_name`. A dialect that is loaded at run time has no typed ops.
fn rule_for(
    op_name: &'static str,
    name: &str,
    function: impl Fn(&mut Ir, Op) -> Result<bool> + Send + Sync + 'static,
) -> Rule {
    Rule::new(name, move |ir: &mut Ir, op: Op| {
        Ok(ir.op_name(op) == op_name && function(ir, op)?)
    })
}

fn constant_of(ir: &Ir, value: Value) -> Option<i64> {
    let op = ir.defining_op(value).filter(|&op| ir.is_constant(op))?;
    ir.context().integer_value(ir.attr_by_text(op, "value")?)
}

fn make_constant(ir: &mut Ir, value: i64, at: At) -> Result<Op> {
    let context = ir.context().clone();
    OpState::named(&context, "t.const")?
        .attr(
            context.name("value"),
            context.integer_attr(Type::I64, value)?,
        )
        .result_types([Type::I32])
        .insert(ir, at)
}

fn replace_by_branch(ir: &mut Ir, op: Op, target: Block, values: &[Value]) -> Result<()> {
    OpState::named(ir.context(), "t.br")?
        .operands(values.iter().copied())
        .successors([target])
        .insert(ir, At::Before(op))?;
    ir.erase(op)
}

/// Rules of each sort that a real dialect has: for values, branches, blocks and regions.
fn simplifications() -> [Rule; 5] {
    let fold_add = rule_for("t.add", "fold-add", |ir, op| {
        let lhs = constant_of(ir, ir.operand(op, 0));
        let rhs = constant_of(ir, ir.operand(op, 1));
        let Some((lhs, rhs)) = lhs.zip(rhs) else {
            return Ok(false);
        };
        let sum = make_constant(ir, lhs.wrapping_add(rhs), At::Before(op))?;
        ir.replace_op_with(op, sum).map(|()| true)
    });
    let add_zero = rule_for("t.add", "add-zero", |ir, op| {
        if constant_of(ir, ir.operand(op, 1)) != Some(0) {
            return Ok(false);
        }
        ir.replace_op(op, &[ir.operand(op, 0)]).map(|()| true)
    });
    let fold_cond = rule_for("t.cond", "fold-cond", |ir, op| {
        let Some(condition) = constant_of(ir, ir.operand(op, 0)) else {
            return Ok(false);
        };
        let taken = usize::from(condition == 0);
        let values = ir.successor_operands(op, taken).unwrap();
        replace_by_branch(ir, op, ir.successors(op)[taken], &values).map(|()| true)
    });
    let merge_blocks = rule_for("t.br", "merge-blocks", |ir, op| {
        let target = ir.successors(op)[0];
        let block = ir.parent_block(op).unwrap();
        if target == block || ir.predecessors(target).len() != 1 {
            return Ok(false);
        }
        let values = ir.operands(op);
        ir.erase(op)?;
        ir.inline_block(target, At::End(block), &values)
            .map(|()| true)
    });
    let inline_scope = rule_for("t.scope", "inline-scope", |ir, op| {
        let Some(body) = ir.entry_block(ir.region(op, 0)) else {
            return Ok(false);
        };
        ir.inline_block(body, At::Before(op), &[])?;
        ir.erase(op).map(|()| true)
    });
    [fold_add, add_zero, fold_cond, merge_blocks, inline_scope]
}
