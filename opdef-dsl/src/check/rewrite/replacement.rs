//! Checks the right side of a rule, and turns it into steps.

use std::collections::HashMap;

use opdef_tables::{Arity, Builtin, Field, HookKind, Kinds, Traits};

use super::{OpCall, Ops, namesakes, report_not_an_op, same_types};
use crate::check::Typer;
use crate::check::outline::FieldOutline;
use crate::check::typer::builtin_expr;
use crate::model::{self, DefinitionKind, Expr, ExprKind, ExprType, Replacement, Step, Text};
use crate::syntax::ast::{self, ExprKind as Written, Name};
use crate::{Diagnostic, Span};

/// The position of a local. Unlike an expression, it stays right as more are bound.
type Local = usize;

/// The matched root is bound first.
const ROOT: Local = 0;

pub(super) fn check(
    typer: &mut Typer<'_, '_>,
    ops: &Ops<'_>,
    root: &model::Op,
    converts: bool,
    written: &ast::Expr,
) -> Option<(Vec<Step>, Replacement)> {
    let mut checker = ReplacementChecker {
        typer,
        ops,
        root,
        converts,
        steps: Vec::new(),
    };
    let replacement = checker.replacement(written)?;
    Some((checker.steps, replacement))
}

/// Where a value is wanted.
#[derive(Clone, Copy)]
struct Place<'r> {
    /// The local that holds its type, if that is known.
    ty: Option<Local>,
    /// The op that is to use the value, whose dialect gives a constant.
    user: &'r model::Op,
}

struct ReplacementChecker<'c, 't, 'a, 'r> {
    typer: &'c mut Typer<'t, 'a>,
    ops: &'r Ops<'r>,
    root: &'r model::Op,
    /// Whether the rule is in a conversion, where one result may become any number of values.
    converts: bool,
    steps: Vec<Step>,
}

impl<'t: 'r, 'r> ReplacementChecker<'_, 't, '_, 'r> {
    fn replacement(&mut self, written: &'r ast::Expr) -> Option<Replacement> {
        let span = written.span;
        if let Some(call) = self.op_call(written).filter(|call| call.selected.is_none()) {
            self.new_root(&call)?;
            return Some(Replacement::LastOp);
        }
        match &written.kind {
            Written::Let(name, value, body) => {
                self.binding(name, value)?;
                return self.replacement(body);
            }
            Written::Hook(name, None) => {
                let kind = if self.converts {
                    HookKind::Conversion
                } else {
                    HookKind::Rewrite
                };
                return Some(Replacement::Hook(self.typer.session.hook(name, kind)));
            }
            Written::Call(name, arguments) if self.is_form(name, "inline") => {
                return self.inline(name, arguments);
            }
            _ => {}
        }
        if self.root.traits.has(Traits::TERMINATOR) {
            self.typer.error(
                span,
                "only another terminator can take the place of a terminator",
            );
            return None;
        }
        match &written.kind {
            Written::Name(name)
                if name.keyword() == Some("erase") && !self.typer.binds("erase") =>
            {
                Some(Replacement::Erase)
            }
            _ => self.values(written).map(Replacement::Values),
        }
    }

    /// `inline(region)` or `inline(region, arguments)`. A branch inlines a successor in the same
    /// way.
    fn inline(&mut self, name: &Name, arguments: &'r [ast::Expr]) -> Option<Replacement> {
        if !self
            .typer
            .session
            .report
            .check_arity(name, 1..=2, arguments.len())
        {
            return None;
        }
        let given = match arguments.get(1) {
            Some(values) => Some(self.value(
                values,
                Place {
                    ty: None,
                    user: self.root,
                },
            )?),
            None => None,
        };
        let kinds = match self.root.traits.has(Traits::TERMINATOR) {
            true => Kinds::BLOCK,
            false => Kinds::REGION,
        };
        Some(Replacement::Inline {
            region: self.of_kind(&arguments[0], kinds, "`inline`"),
            arguments: given.map_or(Expr::absent(name.span), |local| {
                self.typer.local_at(local, name.span)
            }),
        })
    }

    /// What replaces the results of the root.
    fn values(&mut self, written: &'r ast::Expr) -> Option<Expr> {
        let span = written.span;
        let entries = match &written.kind {
            Written::List(entries) if self.converts || fixed_result_count(self.root) != Some(1) => {
                entries.as_slice()
            }
            _ => std::slice::from_ref(written),
        };
        let mut locals = Vec::new();
        for (position, entry) in entries.iter().enumerate() {
            let ty = (!self.has_own_type(entry)).then(|| self.root_result_type(position, span));
            locals.push(self.value(
                entry,
                Place {
                    ty,
                    user: self.root,
                },
            )?);
        }
        let is_list = |local: &Local| self.typer.local_at(*local, span).ty.is_known_list();
        if !locals.iter().any(is_list) {
            self.check_result_count(Some(entries.len()), span);
        }
        Some(self.list_of(&locals, span))
    }

    fn new_root(&mut self, call: &OpCall<'r>) -> Option<Local> {
        let span = call.name.span;
        if call.op.traits.has(Traits::TERMINATOR) != self.root.traits.has(Traits::TERMINATOR) {
            let root = &self.root.header.name;
            let message = format!(
                "`{}` cannot take the place of `{root}`, since only one of them is a terminator",
                call.name
            );
            self.typer.error(span, message);
        }
        let count = fixed_result_count(call.op);
        self.check_result_count(count, span);
        let mut types = HashMap::new();
        if let Some(count) = count {
            for position in 0..count {
                types.insert(
                    Field::Result(position as u16),
                    self.root_result_type(position, span),
                );
            }
        } else if call.op.fields.results.len() == 1 {
            let all = self.root_result_types(span);
            types.insert(Field::Result(0), self.step_let(all));
        }
        self.new_op(call, types, true)
    }

    fn check_result_count(&mut self, given: Option<usize>, span: Span) {
        if let Some(given) = given
            && let Some(wanted) = fixed_result_count(self.root)
            && given != wanted
            && !self.converts
        {
            let root = &self.root.header.name;
            let plural = if wanted == 1 { "" } else { "s" };
            let diagnostic = Diagnostic::new(
                span,
                format!("`{root}` has {wanted} result{plural}, and this gives {given}"),
            );
            self.typer.report(match wanted {
                0 => diagnostic.help("to remove the op, write `erase`"),
                1 => diagnostic,
                _ => diagnostic.help("give a list, as in `[a, b]`"),
            });
        }
    }

    /// `let name = value in`, where the value may be a new op that is then used several times.
    fn binding(&mut self, name: &Name, written: &'r ast::Expr) -> Option<()> {
        let local = match self.op_call(written) {
            Some(call) if call.selected.is_none() && call.op.fields.results.len() != 1 => {
                self.new_op(&call, HashMap::new(), false)?
            }
            _ if self.makes_value(written) => self.value(
                written,
                Place {
                    ty: None,
                    user: self.root,
                },
            )?,
            _ => {
                let value = self.typer.any_expr(written);
                self.step_let(value)
            }
        };
        let value = self.typer.local_at(local, name.span);
        self.typer.bind(name.text.clone(), value.ty.clone());
        self.steps.push(Step::Let(value));
        Some(())
    }

    /// A value, or a list of values.
    fn value(&mut self, written: &'r ast::Expr, place: Place<'r>) -> Option<Local> {
        let span = written.span;
        if let Some(call) = self.op_call(written) {
            let result = call.result(self.typer)?;
            let types = HashMap::from_iter(place.ty.map(|ty| (result.field, ty)));
            let op = self.new_op(&call, types, false)?;
            let name = result.name().text.as_str().into();
            let kind = ExprKind::Member(self.typer.local_at(op, span).into(), name);
            return Some(self.step_let(Expr::new(kind, result.holds.ty.clone(), span)));
        }
        match &written.kind {
            Written::Call(name, arguments) if self.is_form(name, "constant") => {
                if !self.typer.check_arity(name, 2, arguments.len()) {
                    return None;
                }
                let ty = self.typer.type_expr(&arguments[1]);
                let ty = self.step_let(ty);
                let value = self.typer.any_expr(&arguments[0]);
                return Some(self.constant(value, ty, place.user));
            }
            Written::Call(name, _)
                if name.text.contains('.') && self.typer.names().find_item(name).is_none() =>
            {
                report_not_an_op(self.typer, written, "an op");
                return None;
            }
            Written::List(entries) if place.ty.is_none() => {
                let locals = entries.iter().map(|entry| self.value(entry, place));
                let locals = locals.collect::<Option<Vec<_>>>()?;
                let list = self.list_of(&locals, span);
                return Some(self.step_let(list));
            }
            _ => {}
        }

        let value = self.typer.any_expr(written);
        let one = value.ty.innermost();
        let is_named_value = one.may_be(Kinds::VALUE) && matches!(value.kind, ExprKind::Local(_));
        match place.ty {
            _ if is_named_value || one.is_absent() || one.is_only(Kinds::VALUE) => {
                Some(self.step_let(value))
            }
            _ if !one.may_be(Kinds::STORED.or(Kinds::VALUE)) => {
                self.typer.error(
                    span,
                    format!("`{written}` is {}, where a value is wanted", value.ty),
                );
                None
            }
            Some(ty) => Some(self.constant(value, ty, place.user)),
            None if one.may_be(Kinds::VALUE) => Some(self.step_let(value)),
            None => {
                let diagnostic =
                    Diagnostic::new(span, format!("nothing here gives the type of `{written}`"));
                self.typer
                    .report(diagnostic.help(format!("write `constant({written}, TYPE)`")));
                None
            }
        }
    }

    /// `types` has the types that the surroundings want of the results. They are `imposed`, or else
    /// serve only where nothing can be inferred.
    fn new_op(
        &mut self,
        call: &OpCall<'r>,
        mut types: HashMap<Field, Local>,
        imposed: bool,
    ) -> Option<Local> {
        let fields = &call.op.fields;
        let given = call.fields(self.typer);
        let mut locals: Vec<(Field, Local)> = Vec::new();
        for (field, written) in given
            .iter()
            .filter(|(field, _)| matches!(field.field, Field::Result(_)))
        {
            let ty = self.typer.type_expr(written);
            let ty = self.step_let(ty);
            types.insert(field.field, ty);
            locals.push((field.field, ty));
        }
        let mut by_class = HashMap::new();
        for (group, index) in fields.results.iter().zip(0..) {
            let field = Field::Result(index);
            let is_stated = locals.iter().any(|(stated, _)| *stated == field);
            match types.get(&field) {
                Some(&ty) => {
                    by_class.insert(same_types::representative(fields, field), ty);
                    if !is_stated && (imposed || group.inferred.is_none()) {
                        locals.push((field, ty));
                    }
                }
                None if group.inferred.is_some() || group.arity != Arity::One => {}
                None => {
                    let name = &group.header.name;
                    let message = format!(
                        "nothing here gives the type of the `{name}` of `{}`",
                        call.name
                    );
                    self.typer.report(
                        Diagnostic::new(call.name.span, message)
                            .help(format!("add `{name}: TYPE`")),
                    );
                }
            }
        }
        locals.extend(self.operands(call, &given, by_class)?);

        // These are typed last, since no more locals may be bound before the op's step.
        let span = call.name.span;
        let mut values = Vec::from_iter(
            locals
                .into_iter()
                .map(|(field, local)| (field, self.typer.local_at(local, span))),
        );
        for (field, written) in &given {
            let value = match field.field {
                Field::Operand(_) | Field::Result(_) => continue,
                Field::Attr(_) => namesakes::translate(self.typer, written, field.holds)
                    .unwrap_or_else(|| self.typer.field_value(written, field.holds)),
                Field::Region(_) => self.of_kind(written, Kinds::REGION, "a region field"),
                Field::Successor(_) => self.of_kind(written, Kinds::BLOCK, "a successor"),
                Field::Argument(_) | Field::Derived(_) => {
                    self.typer.error(
                        written.span,
                        format!("`{}` follows from the other fields", field.name()),
                    );
                    continue;
                }
            };
            values.push((field.field, value));
        }
        self.require_fields(call, &given);
        let name = call.op.header.name.clone();
        self.steps.push(Step::Op {
            name: name.clone(),
            fields: values,
        });
        Some(self.typer.bind(
            String::new(),
            ExprType::of_definition(DefinitionKind::Op, Some(name)),
        ))
    }

    /// Those with a type of their own come first, since the others may need it. `types` is by the
    /// representative of the fields that have one type.
    fn operands(
        &mut self,
        call: &OpCall<'r>,
        given: &[(FieldOutline<'r>, &'r ast::Expr)],
        mut types: HashMap<Field, Local>,
    ) -> Option<Vec<(Field, Local)>> {
        let fields = &call.op.fields;
        let operands = given
            .iter()
            .filter(|(field, _)| matches!(field.field, Field::Operand(_)));
        let (typed, untyped): (Vec<_>, Vec<_>) =
            operands.partition(|(_, written)| self.has_own_type(written));
        let mut locals = Vec::new();
        let mut examples = HashMap::new();
        for (position, (field, written)) in typed.iter().chain(&untyped).enumerate() {
            let class = same_types::representative(fields, field.field);
            let is_list = field.holds.ty.is_known_list();
            let span = written.span;
            if position >= typed.len() && !types.contains_key(&class) {
                let of_example = |&local| {
                    builtin_expr(Builtin::Type, vec![self.typer.local_at(local, span)], span)
                };
                let fixed = same_types::fixed_type(fields, class)
                    .map(|scalar| Expr::new(ExprKind::Scalar(scalar), ExprType::TYPE, span));
                if let Some(ty) = fixed.or_else(|| examples.get(&class).map(of_example)) {
                    types.insert(class, self.step_let(ty));
                }
            }
            let ty = types.get(&class).copied().filter(|_| !is_list);
            let local = self.value(written, Place { ty, user: call.op })?;
            if !is_list && self.typer.local_at(local, span).ty.is_known_list() {
                self.typer.error(
                    span,
                    format!("`{}` is one value, and `{written}` is a list", field.name()),
                );
            }
            examples.entry(class).or_insert(local);
            locals.push((field.field, local));
        }
        Some(locals)
    }

    fn require_fields(&mut self, call: &OpCall<'r>, given: &[(FieldOutline<'r>, &ast::Expr)]) {
        let is_needed = |field: &FieldOutline<'_>| {
            matches!(
                field.field,
                Field::Operand(_) | Field::Attr(_) | Field::Successor(_)
            ) && field.is_required()
        };
        // The lengths of a list of lists follow from it.
        let is_lengths = |field: Field| {
            let mut groups = call.op.fields.operands.iter();
            groups.any(
                |group| matches!(group.arity, Arity::Nested(slot) if Field::Attr(slot) == field),
            )
        };
        let is_given = |field: &FieldOutline<'_>| {
            is_lengths(field.field) || given.iter().any(|(other, _)| other.field == field.field)
        };
        if let Some(missing) = call
            .outline
            .fields()
            .filter(is_needed)
            .find(|field| !is_given(field))
        {
            self.typer.error(
                call.name.span,
                format!(
                    "`{}` cannot be made without its `{}`",
                    call.name,
                    missing.name()
                ),
            );
        }
    }

    /// Whether the type of a value is known without looking at its place.
    fn has_own_type(&self, written: &'r ast::Expr) -> bool {
        if let Some(call) = self.op_call(written) {
            let is_result = |label: &Name| {
                call.outline
                    .field(&label.text)
                    .is_some_and(|field| matches!(field.field, Field::Result(_)))
            };
            let states_type = |argument: &ast::Expr| matches!(&argument.kind, Written::Labelled(label, _) if is_result(label));
            let fields = &call.op.fields;
            let class = same_types::representative(fields, Field::Result(0));
            let mut in_class = call
                .arguments
                .iter()
                .zip(0..)
                .filter(|(_, index)| {
                    same_types::representative(fields, Field::Operand(*index)) == class
                })
                .peekable();
            let is_inferred = fields
                .results
                .iter()
                .all(|result| result.inferred.is_some());
            return call.arguments.iter().any(states_type)
                || is_inferred
                    && (in_class.peek().is_none()
                        || in_class.any(|(argument, _)| self.has_own_type(argument)));
        }
        match &written.kind {
            Written::Name(name) => self.typer.local_position(&name.text).is_some_and(|local| {
                self.typer
                    .local_at(local, name.span)
                    .ty
                    .innermost()
                    .may_be(Kinds::VALUE)
            }),
            Written::Call(name, _) => self.is_form(name, "constant"),
            _ => false,
        }
    }

    fn makes_value(&self, written: &'r ast::Expr) -> bool {
        self.op_call(written).is_some()
            || matches!(&written.kind, Written::Call(name, _) if self.is_form(name, "constant"))
    }

    /// Whether `name` is this word of the rule language, which a dialect's function would hide.
    fn is_form(&self, name: &Name, word: &str) -> bool {
        name.keyword() == Some(word) && self.typer.names().find_item(name).is_none()
    }

    fn op_call(&self, written: &'r ast::Expr) -> Option<OpCall<'r>> {
        let is_form = matches!(&written.kind, Written::Call(name, _) if self.is_form(name, "constant") || self.is_form(name, "inline"));
        OpCall::of(self.typer, self.ops, written).filter(|_| !is_form)
    }

    fn of_kind(&mut self, written: &ast::Expr, kinds: Kinds, user: &str) -> Expr {
        let value = self.typer.any_expr(written);
        self.typer
            .check_kinds(written, &value.ty.innermost(), kinds, user);
        value
    }

    fn constant(&mut self, value: Expr, ty: Local, user: &model::Op) -> Local {
        let ty = self.typer.local_at(ty, value.span);
        let (dialect, _) = user
            .header
            .name
            .split_once('.')
            .expect("an op's full name has its dialect");
        self.steps.push(Step::Constant {
            value,
            ty,
            dialect: Text::from(dialect),
        });
        self.typer.bind(String::new(), ExprType::of(Kinds::VALUE))
    }

    fn step_let(&mut self, value: Expr) -> Local {
        let ty = value.ty.clone();
        self.steps.push(Step::Let(value));
        self.typer.bind(String::new(), ty)
    }

    fn list_of(&self, locals: &[Local], span: Span) -> Expr {
        let entries = locals.iter().map(|&local| self.typer.local_at(local, span));
        Expr::new(
            ExprKind::List(entries.collect()),
            ExprType::of(Kinds::VALUE).list(),
            span,
        )
    }

    /// The types of what replaces the root.
    fn root_result_types(&self, span: Span) -> Expr {
        let results = builtin_expr(
            Builtin::Results,
            vec![self.typer.local_at(ROOT, span)],
            span,
        );
        let function = if self.converts {
            Builtin::Converted
        } else {
            Builtin::Type
        };
        builtin_expr(function, vec![results], span)
    }

    fn root_result_type(&mut self, position: usize, span: Span) -> Local {
        let position = Expr::new(ExprKind::Int(position.into()), ExprType::INTEGER, span);
        let kind = ExprKind::Index(self.root_result_types(span).into(), position.into());
        self.step_let(Expr::new(kind, ExprType::TYPE, span))
    }
}

fn fixed_result_count(op: &model::Op) -> Option<usize> {
    let results = &op.fields.results;
    results
        .iter()
        .all(|group| group.arity == Arity::One)
        .then_some(results.len())
}
