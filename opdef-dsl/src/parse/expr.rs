//! Reads the operands and operators of an expression.

use super::precedence::{Infix, Token, assemble};
use super::{Pair, Parts, Reader, Rule, first_child};
use crate::Span;
use crate::ast::{Expr, ExprKind, MAX_DEPTH, Name, Sigil, too_deep};

impl Reader<'_> {
    pub(super) fn chain(&mut self, pair: Pair<'_>) -> Expr {
        let tokens = self.tokens(pair);
        self.expression(tokens)
    }

    pub(super) fn chains(&mut self, parts: &Parts<'_>) -> Vec<Expr> {
        parts
            .all(Rule::chain)
            .map(|chain| self.chain(chain))
            .collect()
    }

    pub(super) fn condition(&mut self, parts: &Parts<'_>) -> Option<Expr> {
        parts
            .get(Rule::condition)
            .map(|condition| self.chain(first_child(condition)))
    }

    pub(super) fn expression(&mut self, tokens: Vec<Token>) -> Expr {
        let shallow = |expr: Expr| match expr.span.end - expr.span.start > MAX_DEPTH as u32
            && expr.depth() > MAX_DEPTH
        {
            true => Err(too_deep(expr.span)),
            false => Ok(expr),
        };
        assemble(tokens)
            .and_then(shallow)
            .unwrap_or_else(|diagnostic| {
                let span = diagnostic.span;
                self.diagnostics.push(diagnostic);
                Expr {
                    kind: ExprKind::Error,
                    span,
                }
            })
    }

    pub(super) fn tokens(&mut self, chain: Pair<'_>) -> Vec<Token> {
        let mut tokens = Vec::new();
        for pair in chain.into_inner() {
            match pair.as_rule() {
                Rule::infix => {
                    tokens.push(Token::Infix(Infix::new(pair.as_str()), self.span(&pair)))
                }
                Rule::operand => self.operand(pair, &mut tokens),
                _ => {}
            }
        }
        tokens
    }

    /// The arguments of a call. A comprehension is one.
    pub(super) fn entries(&mut self, pair: Pair<'_>) -> Vec<Expr> {
        let parts = Parts::of(pair);
        let mut entries = self.chains(&parts);
        let Some(comprehension) = parts.get(Rule::comprehension) else {
            return entries;
        };
        let item = Box::new(entries.remove(0));
        let span = item.span.to(self.span(&comprehension));
        let parts = Parts::of(comprehension);
        let names = parts.all(Rule::name).map(|name| self.name(&name)).collect();
        let sources = self.chains(&parts);
        let filter = self.condition(&parts).map(Box::new);
        vec![Expr {
            kind: ExprKind::Comprehension {
                item,
                names,
                sources,
                filter,
            },
            span,
        }]
    }

    fn operand(&mut self, pair: Pair<'_>, tokens: &mut Vec<Token>) {
        let mut operand: Option<Expr> = None;
        let mut suffixes = 0;
        for pair in pair.into_inner() {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::prefix => tokens.push(self.prefix(pair)),
                Rule::open_paren | Rule::close_paren => {}
                Rule::selection | Rule::call | Rule::subscript => {
                    let base = operand.take().expect("a suffix follows an operand");
                    suffixes += 1;
                    if suffixes > MAX_DEPTH {
                        self.diagnostics.push(too_deep(span));
                        return tokens.push(Token::Operand(Expr {
                            kind: ExprKind::Error,
                            span,
                        }));
                    }
                    operand = Some(Expr {
                        span: base.span.to(span),
                        kind: self.suffix(base, pair),
                    });
                }
                Rule::chain => operand = Some(self.chain(pair)),
                _ => {
                    operand = Some(Expr {
                        kind: self.primary(pair, span),
                        span,
                    })
                }
            }
        }
        tokens.extend(operand.map(Token::Operand));
    }

    fn prefix(&self, pair: Pair<'_>) -> Token {
        let span = self.span(&pair);
        let parts = Parts::of(pair);
        match parts.pairs.first().map(Pair::as_rule) {
            None => Token::Minus(span),
            Some(Rule::kw_not) => Token::Not(span),
            Some(Rule::kw_if) => Token::If(span),
            Some(_) => Token::Let(self.name(&parts.one(Rule::name)), span),
        }
    }

    fn primary(&mut self, pair: Pair<'_>, span: Span) -> ExprKind {
        match pair.as_rule() {
            Rule::name => ExprKind::Name(self.name(&pair)),
            Rule::integer => self.integer(pair.as_str(), span),
            Rule::float => match pair.as_str().replace('_', "").parse::<f64>() {
                Ok(value) if value.is_finite() => ExprKind::Float(value),
                _ => self.mistake(
                    span,
                    &format!("`{}` is not a number that an `f64` holds", pair.as_str()),
                ),
            },
            Rule::string => self.string(pair),
            Rule::instance => self.instance(&Parts::of(pair)),
            _ => {
                let is_comprehension = Parts::of(pair.clone()).has(Rule::comprehension);
                let mut entries = self.entries(pair);
                if is_comprehension {
                    entries.remove(0).kind
                } else {
                    ExprKind::List(entries)
                }
            }
        }
    }

    fn suffix(&mut self, base: Expr, pair: Pair<'_>) -> ExprKind {
        let span = self.span(&pair);
        match pair.as_rule() {
            Rule::selection => ExprKind::Member(Box::new(base), self.name(&first_child(pair))),
            Rule::call => match base.path() {
                Some(name) => ExprKind::Call(name, self.entries(pair)),
                None => self.mistake(base.span, "only a name can be called"),
            },
            _ => {
                let mut from = None;
                let mut to = None;
                let mut is_slice = false;
                for pair in pair.into_inner() {
                    match pair.as_rule() {
                        Rule::colon => is_slice = true,
                        Rule::chain if is_slice => to = Some(Box::new(self.chain(pair))),
                        Rule::chain => from = Some(Box::new(self.chain(pair))),
                        _ => {}
                    }
                }
                match (from, is_slice) {
                    (from, true) => ExprKind::Slice(Box::new(base), from, to),
                    (Some(index), false) => ExprKind::Index(Box::new(base), index),
                    (None, false) => self.mistake(span, "expected an index between the brackets"),
                }
            }
        }
    }

    fn integer(&mut self, text: &str, span: Span) -> ExprKind {
        let digits = text.replace('_', "");
        let value = match digits.split_at_checked(2) {
            Some(("0x", digits)) => u64::from_str_radix(digits, 16),
            Some(("0b", digits)) => u64::from_str_radix(digits, 2),
            _ => digits.parse(),
        };
        match value {
            Ok(value) => ExprKind::Integer(value.into()),
            Err(_) => self.mistake(
                span,
                &format!("`{text}` is not an integer of at most 64 bits"),
            ),
        }
    }

    fn string(&mut self, pair: Pair<'_>) -> ExprKind {
        let mut parts = Vec::new();
        let mut is_format = false;
        for pair in pair.into_inner() {
            let span = self.span(&pair);
            match pair.as_rule() {
                Rule::characters => {
                    let text =
                        self.unescape(&pair.as_str().replace("{{", "{").replace("}}", "}"), span);
                    parts.push(Expr {
                        kind: ExprKind::String(text),
                        span,
                    });
                }
                Rule::interpolation => {
                    is_format = true;
                    parts.push(self.chain(first_child(pair)));
                }
                _ => {}
            }
        }
        if is_format {
            ExprKind::Format(parts)
        } else {
            parts
                .pop()
                .map_or(ExprKind::String(String::new()), |text| text.kind)
        }
    }

    fn instance(&mut self, parts: &Parts<'_>) -> ExprKind {
        let sigil = match parts.get(Rule::sigil).map(|sigil| sigil.as_str()) {
            None => Sigil::None,
            Some("!") => Sigil::Type,
            Some(_) => Sigil::Attribute,
        };
        let name = self.name(
            &parts
                .get(Rule::path)
                .unwrap_or_else(|| parts.one(Rule::generic_name)),
        );
        let arguments = parts
            .get(Rule::generics)
            .map(|generics| self.labelled(&Parts::of(generics)));
        ExprKind::Instance {
            sigil,
            name,
            arguments: arguments.unwrap_or_default(),
        }
    }

    /// Arguments that are given by position or by name.
    pub(super) fn labelled(&mut self, parts: &Parts<'_>) -> Vec<(Option<Name>, Expr)> {
        let argument = |argument: Parts<'_>| {
            let label = argument
                .get(Rule::label)
                .map(|label| self.name(&first_child(label)));
            (label, self.chain(argument.one(Rule::chain)))
        };
        parts
            .all(Rule::generic)
            .map(Parts::of)
            .map(argument)
            .collect()
    }

    fn mistake(&mut self, span: Span, message: &str) -> ExprKind {
        self.report(span, message);
        ExprKind::Error
    }
}
