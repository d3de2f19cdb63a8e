//! Builds an expression from a flat chain of operands and operators, by precedence climbing.

use crate::syntax::ast::{
    BinaryOp, Expr, ExprKind, MAX_DEPTH, Name, OPERATORS, Precedence, UnaryOp, too_deep,
};
use crate::{Diagnostic, Span};

/// The grammar gives them in turn: any prefixes and an operand, then an infix operator, and so on.
pub(super) enum Token {
    Operand(Expr),
    Infix(Infix, Span),
    Minus(Span),
    Complement(Span),
    Not(Span),
    If(Span),
    /// `let name =`
    Let(Name, Span),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Infix {
    Binary(BinaryOp),
    NotIn,
    Is,
    AnyOf,
    AllOf,
    Where,
    Then,
    Else,
}

pub(super) fn assemble(mut tokens: Vec<Token>) -> Result<Expr, Diagnostic> {
    tokens.reverse();
    let mut assembler = Assembler {
        tokens,
        depth: 0,
        in_ends: false,
    };
    let mut expr = assembler.above(Precedence::Where)?;
    while assembler.eat(Infix::Where) {
        expr = assembler.narrow(expr)?;
    }
    match assembler.tokens.pop() {
        Some(Token::Infix(_, span)) => Err(Diagnostic::new(
            span,
            "there is no `if` for this to belong to",
        )),
        _ => Ok(expr),
    }
}

/// How tightly an infix operator binds.
pub fn infix_precedence(operator: &str) -> Precedence {
    Infix::new(operator).precedence()
}

impl Infix {
    pub(super) fn new(text: &str) -> Self {
        match text {
            "is" => Self::Is,
            "|" => Self::AnyOf,
            "&" => Self::AllOf,
            "where" => Self::Where,
            "then" => Self::Then,
            "else" => Self::Else,
            _ => OPERATORS
                .iter()
                .find(|entry| entry.1 == text)
                .map_or(Self::NotIn, |entry| Self::Binary(entry.0)),
        }
    }

    fn precedence(self) -> Precedence {
        match self {
            Self::Binary(op) => Precedence::of(op),
            Self::NotIn | Self::Is => Precedence::Comparison,
            Self::AnyOf => Precedence::AnyOf,
            Self::AllOf => Precedence::AllOf,
            Self::Where | Self::Then | Self::Else => Precedence::Where,
        }
    }
}

struct Assembler {
    /// The next one is last.
    tokens: Vec<Token>,
    depth: usize,
    /// Whether this is the value of a `let`, which `in` ends.
    in_ends: bool,
}

impl Assembler {
    /// An expression whose operators bind more tightly than `floor`.
    fn above(&mut self, floor: Precedence) -> Result<Expr, Diagnostic> {
        let depth = self.depth;
        let first = self.operand(floor)?;
        let expr = self.extend(first, floor);
        self.depth = depth;
        expr
    }

    fn extend(&mut self, mut left: Expr, floor: Precedence) -> Result<Expr, Diagnostic> {
        let mut after_comparison = false;
        while let Some(&Token::Infix(infix, span)) = self.tokens.last() {
            let precedence = infix.precedence();
            if precedence <= floor || (self.in_ends && infix == Infix::Binary(BinaryOp::In)) {
                break;
            }
            if after_comparison && precedence == Precedence::Comparison {
                return Err(Diagnostic::new(span, "comparisons do not chain")
                    .help("use `and`, or parentheses"));
            }
            after_comparison = precedence == Precedence::Comparison;
            self.tokens.pop();
            self.deepen(span)?;
            left = match infix {
                Infix::Is => self.test(left)?,
                Infix::AnyOf | Infix::AllOf => self.combination(left, infix)?,
                Infix::Binary(op @ BinaryOp::Implies) => {
                    binary(op, left, self.above(Precedence::Conditional)?)
                }
                Infix::Binary(op) => binary(op, left, self.above(precedence)?),
                _ => negate(
                    left.span,
                    binary(BinaryOp::In, left, self.above(precedence)?),
                ),
            };
        }
        Ok(left)
    }

    fn operand(&mut self, floor: Precedence) -> Result<Expr, Diagnostic> {
        match self.tokens.pop() {
            Some(Token::Operand(operand)) => Ok(operand),
            Some(Token::Minus(span)) => {
                self.deepen(span)?;
                let inner = self.above(Precedence::Operand)?;
                Ok(match inner.kind {
                    ExprKind::Integer(value) => Expr {
                        kind: ExprKind::Integer(value.neg()),
                        span: span.to(inner.span),
                    },
                    ExprKind::Float(digits) if !digits.starts_with('-') => Expr {
                        kind: ExprKind::Float(format!("-{digits}")),
                        span: span.to(inner.span),
                    },
                    _ => unary(UnaryOp::Negate, span, inner),
                })
            }
            Some(Token::Complement(span)) => {
                self.deepen(span)?;
                Ok(unary(
                    UnaryOp::Complement,
                    span,
                    self.above(Precedence::Operand)?,
                ))
            }
            Some(Token::Not(span)) => {
                self.deepen(span)?;
                // Among constraints `not` binds more tightly than `|`, and among conditions more
                // loosely than `==`.
                let inner = self.above(floor.max(Precedence::AllOf))?;
                let in_constraint = matches!(
                    self.tokens.last(),
                    Some(Token::Infix(Infix::AnyOf | Infix::AllOf, _))
                );
                Ok(negate(
                    span,
                    if in_constraint {
                        inner
                    } else {
                        self.extend(inner, floor.max(Precedence::Not))?
                    },
                ))
            }
            Some(Token::If(span)) => self.conditional(span),
            Some(Token::Let(name, span)) => {
                self.deepen(span)?;
                let in_ends = std::mem::replace(&mut self.in_ends, true);
                let value = self.above(Precedence::Where)?;
                self.in_ends = in_ends;
                if !self.eat(Infix::Binary(BinaryOp::In)) {
                    return Err(Diagnostic::new(span, "this `let` has no `in`"));
                }
                let body = self.above(Precedence::Where)?;
                Ok(Expr {
                    span: span.to(body.span),
                    kind: ExprKind::Let(name, Box::new(value), Box::new(body)),
                })
            }
            Some(Token::Infix(..)) | None => {
                unreachable!("the grammar puts an operand after each operator")
            }
        }
    }

    fn conditional(&mut self, span: Span) -> Result<Expr, Diagnostic> {
        self.deepen(span)?;
        let in_ends = std::mem::replace(&mut self.in_ends, false);
        let condition = self.above(Precedence::Where)?;
        self.in_ends = in_ends;
        if !self.eat(Infix::Then) {
            return Err(Diagnostic::new(span, "this `if` has no `then`"));
        }
        let then = self.above(Precedence::Where)?;
        let otherwise = self
            .eat(Infix::Else)
            .then(|| self.above(Precedence::Where))
            .transpose()?;
        let span = span.to(otherwise.as_ref().unwrap_or(&then).span);
        Ok(Expr {
            kind: ExprKind::If(Box::new(condition), Box::new(then), otherwise.map(Box::new)),
            span,
        })
    }

    /// What follows `is`.
    fn test(&mut self, value: Expr) -> Result<Expr, Diagnostic> {
        let negated = self
            .tokens
            .pop_if(|token| matches!(token, Token::Not(_)))
            .is_some();
        let mut constraint = self.above(Precedence::Comparison)?;
        if self.eat(Infix::Where) {
            constraint = self.narrow(constraint)?;
        }
        let span = value.span.to(constraint.span);
        let test = Expr {
            kind: ExprKind::Is(Box::new(value), Box::new(constraint)),
            span,
        };
        Ok(if negated { negate(span, test) } else { test })
    }

    /// What follows `where`.
    fn narrow(&mut self, base: Expr) -> Result<Expr, Diagnostic> {
        self.deepen(base.span)?;
        let condition = self.above(Precedence::Where)?;
        Ok(Expr {
            span: base.span.to(condition.span),
            kind: ExprKind::Where(Box::new(base), Box::new(condition)),
        })
    }

    /// What follows the first `|` or `&` of a run.
    fn combination(&mut self, first: Expr, infix: Infix) -> Result<Expr, Diagnostic> {
        let mut parts = vec![first, self.above(infix.precedence())?];
        while self.eat(infix) {
            parts.push(self.above(infix.precedence())?);
        }
        let span = parts[0].span.to(parts[parts.len() - 1].span);
        Ok(Expr {
            kind: if infix == Infix::AnyOf {
                ExprKind::AnyOf(parts)
            } else {
                ExprKind::AllOf(parts)
            },
            span,
        })
    }

    fn eat(&mut self, infix: Infix) -> bool {
        self.tokens
            .pop_if(|token| matches!(token, Token::Infix(next, _) if *next == infix))
            .is_some()
    }

    fn deepen(&mut self, span: Span) -> Result<(), Diagnostic> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(too_deep(span));
        }
        Ok(())
    }
}

fn binary(op: BinaryOp, left: Expr, right: Expr) -> Expr {
    Expr {
        span: left.span.to(right.span),
        kind: ExprKind::Binary(op, Box::new(left), Box::new(right)),
    }
}

fn unary(op: UnaryOp, start: Span, inner: Expr) -> Expr {
    Expr {
        span: start.to(inner.span),
        kind: ExprKind::Unary(op, Box::new(inner)),
    }
}

fn negate(start: Span, inner: Expr) -> Expr {
    Expr {
        span: start.to(inner.span),
        kind: ExprKind::Not(Box::new(inner)),
    }
}
