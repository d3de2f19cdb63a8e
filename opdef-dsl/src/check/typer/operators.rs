//! Types operators: logic, comparison, `is`, arithmetic and bits.

use opdef_ir::number::Int;
use opdef_tables::{BinaryOp, Kinds, Scalar, UnaryOp};

use super::Typer;
use super::expr::hint;
use super::mismatch::Cause;
use crate::Diagnostic;
use crate::model::{Expr, ExprKind, ExprType};
use crate::syntax::ast::{self, ExprKind as Written, operator};

/// Whether a `not` stands directly before a test. A negated test that is known to fail states a
/// truth, and is no mistake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Polarity {
    Positive,
    Negated,
}

/// What takes part in integer arithmetic.
const INTEGRAL: Kinds = Kinds::INTEGER.or(Kinds::BOOL);

/// The two sides of a binary operator, as written.
type Sides<'e> = [&'e ast::Expr; 2];

impl Typer<'_, '_> {
    pub(super) fn unary(
        &mut self,
        expr: &ast::Expr,
        op: UnaryOp,
        operand: &ast::Expr,
        expected: &ExprType,
    ) -> Expr {
        let typed = self.expr(operand, expected);
        let ty = match op {
            UnaryOp::Negate if self.check_kinds(operand, &typed.ty, Kinds::NUMBER, "`-`") => {
                arithmetic_type(&typed.ty, &ExprType::INTEGER)
            }
            UnaryOp::Complement if self.check_integer(operand, &typed.ty, "`~`") => ExprType {
                enumeration: typed.ty.enumeration.clone(),
                ..ExprType::INTEGER
            },
            _ => ExprType::ANY,
        };
        Expr::new(ExprKind::Unary(op, typed.into()), ty, expr.span)
    }

    pub(super) fn binary(
        &mut self,
        expr: &ast::Expr,
        op: BinaryOp,
        sides: Sides<'_>,
        expected: &ExprType,
        polarity: Polarity,
    ) -> Expr {
        use BinaryOp::*;
        let [left, right] = sides;
        let (typed, ty) = match op {
            And => (
                [
                    self.condition(left),
                    self.guarded(|this| this.condition(right)),
                ],
                ExprType::BOOL,
            ),
            Or | Implies => (
                self.guarded(|this| sides.map(|side| this.condition(side))),
                ExprType::BOOL,
            ),
            Equal | NotEqual | In => (self.equality(expr, op, sides, polarity), ExprType::BOOL),
            Less | LessOrEqual | Greater | GreaterOrEqual => {
                let typed = self.compared_sides(op, sides);
                self.check_sides(op, sides, &typed, Kinds::NUMBER);
                (typed, ExprType::BOOL)
            }
            OrElse => {
                let first = self.with_fallback(|this| this.expr(left, expected));
                let second = self.guarded(|this| this.expr(right, hint(&first.ty, expected)));
                let ty = first.ty.union(&second.ty);
                ([first, second], ty)
            }
            Add | Subtract | Multiply | Divide | Remainder => {
                let expected = if op == Add {
                    expected.clone()
                } else {
                    ExprType::ANY
                };
                let typed = self.sides(sides, &expected);
                let ty = self.arithmetic(expr, op, sides, &typed);
                (typed, ty)
            }
            BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight => {
                let typed = self.sides(sides, expected);
                for (side, typed) in sides.iter().zip(&typed) {
                    self.check_integer(side, &typed.ty, &format!("`{}`", operator(op).0));
                }
                let enumeration = typed[0].ty.enumeration.clone().filter(|_| op == BitXor);
                (
                    typed,
                    ExprType {
                        enumeration,
                        ..ExprType::INTEGER
                    },
                )
            }
        };
        let [left, right] = typed;
        Expr::new(
            ExprKind::Binary(op, left.into(), right.into()),
            ty,
            expr.span,
        )
    }

    /// `a | b` or `a & b`, where a value is expected. Named flags are joined here, so that the
    /// result is a constant.
    pub(super) fn bitwise(
        &mut self,
        expr: &ast::Expr,
        parts: &[ast::Expr],
        expected: &ExprType,
    ) -> Expr {
        let (op, apply): (_, fn(&Int, &Int) -> Int) = match expr.kind {
            Written::AnyOf(_) => (BinaryOp::BitOr, Int::or),
            _ => (BinaryOp::BitAnd, Int::and),
        };
        let checkpoint = self.checkpoint();
        let mut typed_parts: Vec<Expr> = Vec::new();
        for part in parts {
            let sibling = typed_parts.last().map_or(expected, |last| &last.ty);
            let typed = self.expr(part, hint(expected, sibling));
            if !self.is_clean_since(checkpoint) {
                return Expr::error(expr.span);
            }
            let is_plain_case = self
                .env
                .enum_of(&typed.ty)
                .is_some_and(|found| found.separator.is_none());
            if is_plain_case || !(typed.ty.is_absent() || typed.ty.may_be(Kinds::INTEGER)) {
                return self.misplaced_constraint(expr);
            }
            typed_parts.push(typed);
        }

        let enumeration = typed_parts
            .iter()
            .find_map(|part| part.ty.enumeration.clone());
        let ty = ExprType {
            enumeration,
            ..ExprType::INTEGER
        };
        let join = |left: Expr, right: Expr| {
            let kind = match (&left.kind, &right.kind) {
                (ExprKind::Int(left), ExprKind::Int(right)) => ExprKind::Int(apply(left, right)),
                _ => ExprKind::Binary(op, left.into(), right.into()),
            };
            Expr::new(kind, ty.clone(), expr.span)
        };
        join_balanced(typed_parts, &join)
    }

    /// `value is constraint`
    pub(super) fn test(
        &mut self,
        expr: &ast::Expr,
        value: &ast::Expr,
        constraint: &ast::Expr,
        polarity: Polarity,
    ) -> Expr {
        let typed = self.any_expr(value);
        let subject = typed.ty.values_as_types();
        let checkpoint = self.checkpoint();
        let pattern = self.pattern(constraint, &subject);
        let cause =
            why_never_equal(&subject, &pattern.admits).filter(|_| self.is_clean_since(checkpoint));
        match cause {
            Some(Cause::Kind)
                if subject.is_only(Kinds::NUMBER) && pattern.admits.is_only(Kinds::TYPE) =>
            {
                let message = format!("`{constraint}` tests a type, not a number");
                self.mismatch(
                    expr.span,
                    Cause::Kind,
                    Diagnostic::new(constraint.span, message).offer(format!("attr<{constraint}>")),
                );
            }
            Some(Cause::Kind) => {
                let message = format!(
                    "`{constraint}` tests {}, but `{value}` is {}",
                    pattern.admits, typed.ty
                );
                let help = match () {
                    _ if typed.ty.is_only(Kinds::LIST) => {
                        format!("test each entry: `{value} is [{constraint}]`")
                    }
                    _ if pattern.admits.is_only(Kinds::OP) && typed.ty.is_only(Kinds::VALUE) => {
                        format!("did you mean `defining_op({value})`?")
                    }
                    _ => "remove the test, or test something else".to_owned(),
                };
                self.mismatch(
                    expr.span,
                    Cause::FailingTest,
                    Diagnostic::new(expr.span, message).help(help),
                );
            }
            Some(cause) if polarity == Polarity::Positive => {
                self.mismatch(expr.span, cause, never_holds(expr))
            }
            _ => {}
        }
        Expr::new(
            ExprKind::Is(typed.into(), pattern.pattern),
            ExprType::BOOL,
            expr.span,
        )
    }

    /// Whether `written`, whose type is `ty`, may be an integer. Reports it if not.
    pub(super) fn check_integer(&mut self, written: &ast::Expr, ty: &ExprType, user: &str) -> bool {
        if !ty.is_only(Kinds::FLOAT) {
            return self.check_kinds(written, ty, Kinds::INTEGER, user);
        }
        let message = format!("{user} needs an integer, but `{written}` is a float");
        self.mismatch(
            written.span,
            Cause::Kind,
            Diagnostic::new(written.span, message),
        );
        false
    }

    fn sides(&mut self, [left, right]: Sides<'_>, expected: &ExprType) -> [Expr; 2] {
        let left = self.expr(left, expected);
        let right = self.expr(right, hint(&left.ty, expected));
        [left, right]
    }

    /// A name that is not bound may be an enum's case, so the other side is typed first.
    fn compared_sides(&mut self, op: BinaryOp, [left, right]: Sides<'_>) -> [Expr; 2] {
        let is_membership = op == BinaryOp::In;
        if matches!(&left.kind, Written::Name(name) if !self.binds(&name.text)) {
            let right = self.any_expr(right);
            let expected = if is_membership {
                right.ty.list_entry()
            } else {
                right.ty.clone()
            };
            return [self.expr(left, &expected), right];
        }
        let left = self.any_expr(left);
        let expected = if is_membership {
            left.ty.clone().list()
        } else {
            left.ty.clone()
        };
        let right = self.expr(right, &expected);
        [left, right]
    }

    fn equality(
        &mut self,
        expr: &ast::Expr,
        op: BinaryOp,
        sides: Sides<'_>,
        polarity: Polarity,
    ) -> [Expr; 2] {
        let [left, right] = self.compared_sides(op, sides);
        let other = if op == BinaryOp::In {
            right.ty.entries()
        } else {
            right.ty.clone()
        };
        // Anything that is absent equals `false`.
        let is_false = |side: &Expr| side.kind == ExprKind::Bool(false);
        match why_never_equal(&left.ty, &other) {
            _ if is_false(&left) || is_false(&right) => {}
            Some(Cause::Kind) => {
                let diagnostic = never_equal(expr, sides, [&left.ty, &other]);
                self.mismatch(expr.span, Cause::Kind, diagnostic);
            }
            Some(cause) if (op == BinaryOp::NotEqual) == (polarity == Polarity::Negated) => {
                self.mismatch(expr.span, cause, never_holds(expr));
            }
            _ => {}
        }
        [
            literal_as_bits(&left, &right.ty),
            literal_as_bits(&right, &left.ty),
        ]
    }

    fn check_sides(
        &mut self,
        op: BinaryOp,
        sides: Sides<'_>,
        typed: &[Expr; 2],
        kinds: Kinds,
    ) -> bool {
        let user = format!("`{}`", operator(op).0);
        std::iter::zip(sides, typed)
            .all(|(side, typed)| self.check_kinds(side, &typed.ty, kinds, &user))
    }

    fn arithmetic(
        &mut self,
        expr: &ast::Expr,
        op: BinaryOp,
        sides: Sides<'_>,
        typed: &[Expr; 2],
    ) -> ExprType {
        let [left, right] = [&typed[0].ty, &typed[1].ty];
        let number = arithmetic_type(left, right);
        if op == BinaryOp::Add && (left.may_be(Kinds::LIST) || right.may_be(Kinds::LIST)) {
            let joined = match left.is_known_list() || right.is_known_list() {
                true => left.entries().union(&right.entries()).list(),
                false => ExprType::of(Kinds::LIST),
            };
            return joined.union(&number);
        }
        if op == BinaryOp::Add && left.is_only(Kinds::STRING) && right.is_only(Kinds::STRING) {
            let help = "join them in one string, as in `\"{a}{b}\"`";
            let diagnostic = Diagnostic::new(expr.span, "`+` does not join strings").help(help);
            self.mismatch(expr.span, Cause::Kind, diagnostic);
            return ExprType::ANY;
        }
        if !self.check_sides(op, sides, typed, Kinds::NUMBER) {
            return ExprType::ANY;
        }
        if let (Some(Scalar::Float(first)), Some(Scalar::Float(second))) =
            (left.number_type, right.number_type)
            && first != second
        {
            let message = format!("`{expr}` mixes an `{first}` and an `{second}`");
            let help = "floats of different types can be compared, but have no arithmetic together";
            self.mismatch(
                expr.span,
                Cause::Kind,
                Diagnostic::new(expr.span, message).help(help),
            );
        }
        number
    }
}

/// Why nothing of one type is equal to anything of the other, if that is so.
pub(super) fn why_never_equal(left: &ExprType, right: &ExprType) -> Option<Cause> {
    if left.is_absent() || right.is_absent() {
        return None;
    }
    let common = ExprType::of(left.comparable_kinds().and(right.kinds));
    let compared_by_identity = Kinds::TYPE
        .or(Kinds::VALUE)
        .or(Kinds::OP)
        .or(Kinds::ATTRIBUTE);
    if common.is_absent() {
        Some(Cause::Kind)
    } else if common.is_only(Kinds::LIST) {
        // Two empty lists are equal, but nobody means to ask that in this way.
        why_never_equal(&left.list_entry(), &right.list_entry())
            .filter(|cause| *cause == Cause::Kind)
    } else if common.is_only(compared_by_identity) && left.intersection(right).is_absent() {
        Some(Cause::FailingTest)
    } else {
        None
    }
}

/// A literal with its top bit set names the bits of an `i64` or an `index`, which read as negative.
pub(super) fn literal_as_bits(literal: &Expr, other: &ExprType) -> Expr {
    let is_64_bits = matches!(
        other.innermost().number_type,
        Some(Scalar::Signless(64) | Scalar::Index)
    );
    match &literal.kind {
        ExprKind::Int(value) if is_64_bits && value.to_u64().is_some() => Expr {
            kind: ExprKind::Int(value.wrap_signed(64)),
            ..literal.clone()
        },
        ExprKind::List(_) if is_64_bits => {
            literal.map_children(&mut |entry| literal_as_bits(entry, other))
        }
        _ => literal.clone(),
    }
}

/// What arithmetic on two numbers gives.
pub(super) fn arithmetic_type(left: &ExprType, right: &ExprType) -> ExprType {
    let is_number = |ty: &ExprType| ty.may_be(INTEGRAL.or(Kinds::FLOAT));
    let mut ty = ExprType::ABSENT;
    if left.may_be(INTEGRAL) && right.may_be(INTEGRAL) {
        ty = ExprType::INTEGER;
    }
    if is_number(left)
        && is_number(right)
        && (left.may_be(Kinds::FLOAT) || right.may_be(Kinds::FLOAT))
    {
        let mut formats = [left.number_type, right.number_type].into_iter().flatten();
        let number_type = formats.rfind(|scalar| matches!(scalar, Scalar::Float(_)));
        ty = ty.union(&ExprType {
            number_type,
            ..ExprType::of(Kinds::FLOAT)
        });
    }
    ty
}

/// Joins halves, so that a long run of operands makes a shallow tree.
fn join_balanced(mut parts: Vec<Expr>, join: &impl Fn(Expr, Expr) -> Expr) -> Expr {
    if parts.len() == 1 {
        return parts.remove(0);
    }
    let right = parts.split_off(parts.len() / 2);
    join(join_balanced(parts, join), join_balanced(right, join))
}

fn never_holds(test: &ast::Expr) -> Diagnostic {
    Diagnostic::new(
        test.span,
        format!("`{test}` has the same answer for every valid op"),
    )
    .help("the declarations rule this out; remove the test, or widen what is declared")
}

fn never_equal(expr: &ast::Expr, sides: Sides<'_>, types: [&ExprType; 2]) -> Diagnostic {
    let [left, right] = sides;
    let [left_type, right_type] = types;
    let inner = types.map(ExprType::innermost);
    let is_pair = |first: Kinds, second: Kinds| {
        let [a, b] = &inner;
        (a.is_only(first) && b.is_only(second)) || (b.is_only(first) && a.is_only(second))
    };
    let has_string = inner.iter().any(|ty| ty.is_only(Kinds::STRING));
    let help = if is_pair(Kinds::VALUE, Kinds::TYPE) {
        "compare the value's `type(...)`"
    } else if has_string && inner.iter().any(|ty| ty.enumeration.is_some()) {
        "write the case without quotes"
    } else if is_pair(Kinds::NUMBER, Kinds::STRING) {
        "write a number without quotes, or make text of it, as in `\"{n}\"`"
    } else if is_pair(Kinds::OP, Kinds::STRING) {
        "test an op with `is`, or compare its `name(...)`"
    } else if left_type.is_only(Kinds::LIST) != right_type.is_only(Kinds::LIST) {
        "compare one entry, or all of them with `all(... for x in list)`"
    } else {
        "compare things of one kind"
    };
    let message = format!(
        "{left_type} is never equal to {right_type}, so `{left}` and `{right}` cannot be compared"
    );
    Diagnostic::new(expr.span, message).help(help)
}
