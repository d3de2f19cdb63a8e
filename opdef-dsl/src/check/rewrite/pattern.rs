//! Checks the left side of a rule, and binds its names.

use opdef_tables::{Arity, BinaryOp, Builtin, Field};

use super::{OpCall, Ops, report_not_an_op};
use crate::Diagnostic;
use crate::check::meaning::with_content;
use crate::check::outline::FieldOutline;
use crate::check::typer::{op_alias, scalar};
use crate::check::{Typer, table_index};
use crate::model::{DefinitionKind, Expr, ExprKind, ExprType, Match, OpMatch, Replacement, Step};
use crate::syntax::ast::{self, ExprKind as Written, Name};

/// Each commutative op doubles the ways in which a pattern matches.
const MAX_OPS: usize = 10;

/// The root, and the conditions that must hold once it has matched.
pub(super) fn check(
    typer: &mut Typer<'_, '_>,
    ops: &Ops<'_>,
    rule: &ast::Rewrite,
) -> Option<(OpMatch, Vec<Expr>)> {
    let mut written_conditions = Vec::new();
    let mut pattern = &rule.pattern;
    while let Written::Where(base, condition) = &pattern.kind {
        written_conditions.insert(0, &**condition);
        pattern = base;
    }
    let mut checker = PatternChecker {
        typer,
        ops,
        rule,
        op_count: 0,
        compared: Vec::new(),
    };
    let (call, alias) = checker.op_call(pattern, "an op, such as `arith.addi(x, 0)`")?;
    if let Some(result) = call.selected {
        checker.typer.error(
            result.span,
            "a rule replaces a whole op, and not one of its results",
        );
    }
    let root = checker.op(&call, alias);
    let PatternChecker {
        op_count, compared, ..
    } = checker;
    if op_count > MAX_OPS {
        typer.error(pattern.span, format!("a pattern has at most {MAX_OPS} ops"));
    }

    let mut conditions = Vec::new();
    for (local, field, written) in compared {
        let wanted = typer.field_value(written, field.holds);
        let found = typer.local_at(local, written.span);
        let kind = ExprKind::Binary(BinaryOp::Equal, found.into(), wanted.into());
        conditions.push(Expr::new(kind, ExprType::BOOL, written.span));
    }
    conditions.extend(
        written_conditions
            .into_iter()
            .map(|condition| typer.condition(condition)),
    );
    Some((root, conditions))
}

/// Notes which constants the rule computes with. The others may hold anything.
pub(super) fn mark_read_constants(
    root: &mut OpMatch,
    matched: usize,
    conditions: &[Expr],
    steps: &[Step],
    replacement: &Replacement,
) {
    let mut is_read = vec![false; matched];
    let mut note = |expr: &Expr, local_count: usize| {
        // A local by itself is only passed on.
        if matches!(expr.kind, ExprKind::Local(_)) {
            return;
        }
        expr.visit_free_locals(&mut |index, user| {
            if let Some(flag) = is_read.get_mut(local_count - 1 - index) {
                *flag |= !matches!(
                    user,
                    Some(Builtin::Type | Builtin::BitWidth | Builtin::HasOneUse)
                );
            }
        });
    };
    for condition in conditions {
        // As a condition, even a local by itself is read.
        note(
            &Expr::new(
                ExprKind::Not(condition.clone().into()),
                ExprType::BOOL,
                condition.span,
            ),
            matched,
        );
    }
    for (step, local_count) in steps.iter().zip(matched..) {
        match step {
            Step::Let(value) | Step::Constant { value, .. } => note(value, local_count),
            Step::Op { fields, .. } => fields
                .iter()
                .for_each(|(_, value)| note(value, local_count)),
        }
    }
    if let Replacement::Inline { region, .. } = replacement {
        note(region, matched + steps.len());
    }
    mark_in_op(root, &mut is_read.into_iter());
}

/// `flags` has one for each local, in order.
fn mark_in_op(op: &mut OpMatch, flags: &mut impl Iterator<Item = bool>) {
    flags.next();
    for (_, held) in &mut op.fields {
        mark_in_field(held, flags);
    }
}

fn mark_in_field(held: &mut Match, flags: &mut impl Iterator<Item = bool>) {
    match held {
        Match::Any | Match::Same(_) | Match::Literal(_) => {}
        Match::Bind(_) => _ = flags.next(),
        Match::Constant { is_read, .. } => *is_read = flags.next() == Some(true),
        Match::Op(op, _) => mark_in_op(op, flags),
        Match::List(entries) => entries
            .iter_mut()
            .for_each(|entry| mark_in_field(entry, flags)),
    }
}

struct PatternChecker<'c, 't, 'a, 'r> {
    typer: &'c mut Typer<'t, 'a>,
    ops: &'r Ops<'r>,
    rule: &'r ast::Rewrite,
    op_count: usize,
    /// Attributes that must equal an expression, which may use any name of the pattern.
    compared: Vec<(usize, FieldOutline<'r>, &'r ast::Expr)>,
}

impl<'t: 'r, 'r> PatternChecker<'_, 't, '_, 'r> {
    /// The op that `expr` must be, and its name after `as`.
    fn op_call(
        &mut self,
        expr: &'r ast::Expr,
        expected: &str,
    ) -> Option<(OpCall<'r>, Option<&'r Name>)> {
        let (inner, alias) = match &expr.kind {
            Written::As(inner, alias) => (&**inner, Some(alias)),
            _ => (expr, None),
        };
        let call = OpCall::of(self.typer, self.ops, inner);
        if call.is_none() {
            report_not_an_op(self.typer, inner, expected);
        }
        Some((call?, alias))
    }

    fn op(&mut self, call: &OpCall<'r>, alias: Option<&Name>) -> OpMatch {
        self.op_count += 1;
        let name = call.op.header.name.clone();
        let ty = ExprType::of_definition(DefinitionKind::Op, Some(name.clone()));
        let mut fields = Vec::new();
        let is_single = |group: &crate::model::Group| group.arity == Arity::One;
        let has_one_result = matches!(call.op.fields.results.as_slice(), [only] if is_single(only));
        match alias {
            Some(alias) if has_one_result || call.selected.is_some() => {
                self.typer.bind(op_alias(&alias.text), ty);
                if let Some(result) = call.result(self.typer) {
                    fields.push((result.field, self.new_name(alias, result.holds.ty.clone())));
                }
            }
            Some(alias) => _ = self.new_name(alias, ty),
            None => _ = self.typer.bind(String::new(), ty),
        }
        for (field, written) in call.fields(self.typer) {
            match self.field(field, written) {
                Match::Any => {}
                held => fields.push((field.field, held)),
            }
        }
        OpMatch { name, fields }
    }

    fn field(&mut self, field: FieldOutline<'r>, written: &'r ast::Expr) -> Match {
        let ty = &field.holds.ty;
        match (field.field, &written.kind) {
            (Field::Operand(_), _) => self.value(written, ty),
            (Field::Attr(_) | Field::Derived(_), Written::Name(name))
                if !self.is_literal(name, ty) =>
            {
                self.require_use(name, ty);
                self.name(name, ty)
            }
            (Field::Attr(_) | Field::Derived(_), _) => {
                let local = self.typer.bind(String::new(), ty.clone());
                self.compared.push((local, field, written));
                Match::Bind(field.name().text.as_str().into())
            }
            (_, Written::Name(name)) => self.name(name, ty),
            _ => {
                self.typer.expected("a name", written);
                Match::Any
            }
        }
    }

    /// What an operand field holds, or one entry of it.
    fn value(&mut self, written: &'r ast::Expr, ty: &ExprType) -> Match {
        match &written.kind {
            Written::Name(name) if !matches!(name.keyword(), Some("true" | "false")) => {
                self.name(name, ty)
            }
            Written::List(entries) if ty.is_known_list() => Match::List(
                entries
                    .iter()
                    .map(|entry| self.value(entry, &ty.list_entry()))
                    .collect(),
            ),
            _ if ty.is_known_list() => {
                self.typer.expected(
                    "a name or a list, since this field is a list of values",
                    written,
                );
                Match::Any
            }
            Written::Const(name) => {
                self.new_name(name, with_content(ty));
                Match::Constant {
                    name: name.text.as_str().into(),
                    is_read: true,
                }
            }
            Written::Name(_) | Written::Integer(_) | Written::Float(_) | Written::List(_) => {
                self.literal(written, ty)
            }
            _ => {
                let Some((call, alias)) =
                    self.op_call(written, "a name, a number, `const name` or an op")
                else {
                    return Match::Any;
                };
                let op = self.op(&call, alias);
                let result = call.result(self.typer);
                Match::Op(op, result.map_or(0, |result| result.field.index()))
            }
        }
    }

    fn literal(&mut self, written: &ast::Expr, ty: &ExprType) -> Match {
        let checkpoint = self.typer.checkpoint();
        let value = self.typer.any_expr(written);
        let content = with_content(ty);
        let may_match = match value.kind {
            ExprKind::Float(_) => content.may_be(opdef_tables::Kinds::FLOAT),
            _ => content.comparable_kinds().intersects(value.ty.kinds),
        };
        if self.typer.is_clean_since(checkpoint) && !(value.is_constant() && may_match) {
            self.typer.error(
                written.span,
                format!("this operand never holds `{written}`"),
            );
        }
        Match::Literal(value)
    }

    /// A name that is used twice must match the same thing.
    fn name(&mut self, name: &Name, ty: &ExprType) -> Match {
        if name.keyword() == Some("_") {
            return Match::Any;
        }
        let Some(position) = self.typer.local_position(&name.text) else {
            return self.new_name(name, ty.clone());
        };
        let earlier = self.typer.local_at(position, name.span).ty;
        if !earlier.comparable_kinds().intersects(ty.kinds) {
            self.typer.error(
                name.span,
                format!("`{name}` is {earlier}, and this field holds {ty}"),
            );
        }
        Match::Same(table_index(position))
    }

    fn new_name(&mut self, name: &Name, ty: ExprType) -> Match {
        if self.typer.local_position(&name.text).is_some() {
            let diagnostic = Diagnostic::new(name.span, format!("`{name}` is already bound"));
            self.typer.report(diagnostic.help(format!(
                "to match the same thing again, write only `{name}`"
            )));
        }
        self.typer.bind(name.text.clone(), ty);
        Match::Bind(name.text.as_str().into())
    }

    /// Whether a name in the place of an attribute stands for a value, and so binds nothing.
    fn is_literal(&self, name: &Name, ty: &ExprType) -> bool {
        let cases = self.typer.env.enum_of(ty);
        cases.is_some_and(|cases| cases.case(&name.text).is_some())
            || matches!(
                name.keyword(),
                Some("true" | "false" | "absent" | "dynamic")
            )
            || scalar(name).is_some()
    }

    /// A misspelt case would otherwise match every attribute.
    fn require_use(&mut self, name: &Name, ty: &ExprType) {
        let uses = count_uses(&self.rule.pattern, name) + count_uses(&self.rule.replacement, name);
        if uses > 1 || name.keyword() == Some("_") {
            return;
        }
        let cases = self
            .typer
            .env
            .enum_of(ty)
            .into_iter()
            .flat_map(|found| &found.cases);
        let message = format!("`{name}` matches any attribute, and the rule does not use it");
        let diagnostic =
            Diagnostic::new(name.span, message).help("a field that is left out matches anything");
        self.typer
            .report(diagnostic.suggest(&name.text, cases.map(|case| &*case.header.name)));
    }
}

fn count_uses(expr: &ast::Expr, name: &Name) -> usize {
    let own = matches!(&expr.kind, Written::Name(found) if found.text == name.text);
    let inner: usize = expr
        .children()
        .into_iter()
        .map(|child| count_uses(child, name))
        .sum();
    usize::from(own) + inner
}
