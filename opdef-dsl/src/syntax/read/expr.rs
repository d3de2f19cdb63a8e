//! Reads the operands and operators of an expression.

use opdef_ir::FloatKind;
use opdef_ir::number::{Float, Int};

use super::precedence::{Infix, Token, assemble};
use super::{Node, Reader, Rule};
use crate::Span;
use crate::syntax::ast::{Dimension, Expr, ExprKind, MAX_DEPTH, Name, Sigil, too_deep};

/// Converting a number takes time that grows with the square of its length.
const MAX_DIGITS: usize = 4096;

impl Reader<'_> {
    pub(super) fn chain(&mut self, node: Node<'_>) -> Expr {
        let tokens = self.tokens(node);
        self.expression(tokens)
    }

    pub(super) fn chains(&mut self, node: Node<'_>) -> Vec<Expr> {
        node.all(Rule::chain)
            .map(|chain| self.chain(chain))
            .collect()
    }

    pub(super) fn condition(&mut self, node: Node<'_>) -> Option<Expr> {
        node.get(Rule::condition)
            .map(|condition| self.chain(condition.first_part()))
    }

    pub(super) fn expression(&mut self, tokens: Vec<Token>) -> Expr {
        let limit_depth = |expr: Expr| {
            // Each level takes a byte at least, so a short expression need not be measured.
            let length = expr.span.end - expr.span.start;
            if length > MAX_DEPTH as u32 && expr.depth() > MAX_DEPTH {
                return Err(too_deep(expr.span));
            }
            Ok(expr)
        };
        assemble(tokens)
            .and_then(limit_depth)
            .unwrap_or_else(|diagnostic| {
                let span = diagnostic.span;
                self.diagnostics.push(diagnostic);
                Expr {
                    kind: ExprKind::Error,
                    span,
                }
            })
    }

    pub(super) fn tokens(&mut self, chain: Node<'_>) -> Vec<Token> {
        let mut tokens = Vec::new();
        for node in chain.parts() {
            match node.rule() {
                Rule::infix => tokens.push(Token::Infix(Infix::new(node.text()), self.span(node))),
                Rule::operand => self.operand(node, &mut tokens),
                _ => {}
            }
        }
        tokens
    }

    /// The arguments of a call. A comprehension is one.
    pub(super) fn entries(&mut self, node: Node<'_>) -> Vec<Expr> {
        let mut entries = Vec::new();
        let mut label = None;
        for part in node.parts() {
            match part.rule() {
                Rule::label => label = Some(self.name(part.first_part())),
                Rule::chain => entries.push(with_label(label.take(), self.chain(part))),
                _ => {}
            }
        }
        let Some(comprehension) = node.get(Rule::comprehension) else {
            return entries;
        };
        let item = Box::new(entries.remove(0));
        let span = item.span.to(self.span(comprehension));
        let node = comprehension;
        let names = node.all(Rule::name).map(|name| self.name(name)).collect();
        let sources = self.chains(node);
        let filter = self.condition(node).map(Box::new);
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

    fn operand(&mut self, node: Node<'_>, tokens: &mut Vec<Token>) {
        let mut operand: Option<Expr> = None;
        let mut suffixes = 0;
        for node in node.parts() {
            let span = self.span(node);
            match node.rule() {
                Rule::prefix => tokens.push(self.prefix(node)),
                Rule::open_paren | Rule::close_paren => {}
                Rule::selection | Rule::call | Rule::subscript | Rule::alias_suffix => {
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
                        kind: self.suffix(base, node),
                    });
                }
                Rule::chain => operand = Some(self.chain(node)),
                _ => {
                    operand = Some(Expr {
                        kind: self.primary(node, span),
                        span,
                    })
                }
            }
        }
        tokens.extend(operand.map(Token::Operand));
    }

    fn prefix(&self, node: Node<'_>) -> Token {
        let span = self.span(node);
        match node.parts().next().map(Node::rule) {
            None if node.text() == "~" => Token::Complement(span),
            None => Token::Minus(span),
            Some(Rule::kw_not) => Token::Not(span),
            Some(Rule::kw_if) => Token::If(span),
            Some(_) => Token::Let(self.name(node.one(Rule::name)), span),
        }
    }

    fn primary(&mut self, node: Node<'_>, span: Span) -> ExprKind {
        match node.rule() {
            Rule::name => ExprKind::Name(self.name(node)),
            Rule::integer => self.integer(node.text(), span),
            Rule::float => self.float(node.text(), span),
            Rule::hook_call => ExprKind::Hook(
                self.name(node.one(Rule::name)),
                node.get(Rule::call).map(|call| self.entries(call)),
            ),
            Rule::const_name => ExprKind::Const(self.name(node.one(Rule::name))),
            Rule::shaped_type => self.shaped_type(node),
            Rule::string => self.string(node),
            Rule::instance => self.instance(node),
            _ => {
                let is_comprehension = node.has(Rule::comprehension);
                let mut entries = self.entries(node);
                if is_comprehension {
                    entries.remove(0).kind
                } else {
                    ExprKind::List(entries)
                }
            }
        }
    }

    fn suffix(&mut self, base: Expr, node: Node<'_>) -> ExprKind {
        let span = self.span(node);
        match node.rule() {
            Rule::selection => ExprKind::Member(Box::new(base), self.name(node.first_part())),
            Rule::alias_suffix => ExprKind::As(Box::new(base), self.name(node.one(Rule::name))),
            Rule::call => match base.path() {
                Some(name) => ExprKind::Call(name, self.entries(node)),
                None => self.mistake(base.span, "only a name can be called"),
            },
            _ => {
                let mut from = None;
                let mut to = None;
                let mut is_slice = false;
                for node in node.parts() {
                    match node.rule() {
                        Rule::colon => is_slice = true,
                        Rule::chain if is_slice => to = Some(Box::new(self.chain(node))),
                        Rule::chain => from = Some(Box::new(self.chain(node))),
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
        if digits.len() > MAX_DIGITS {
            return self.mistake(span, &format!("a number has at most {MAX_DIGITS} digits"));
        }
        let value = match digits.strip_prefix("0b") {
            Some(binary) => parse_binary(binary),
            None => Int::parse(&digits),
        };
        match value {
            Some(value) => ExprKind::Integer(value),
            None => self.mistake(span, &format!("`{text}` is not an integer")),
        }
    }

    /// A float keeps its text, so that it is rounded only once, to the type that it is used with.
    fn float(&mut self, text: &str, span: Span) -> ExprKind {
        let digits = text.replace('_', "");
        if digits.len() > MAX_DIGITS {
            return self.mistake(span, &format!("a number has at most {MAX_DIGITS} digits"));
        }
        if digits.parse::<f64>().is_err() {
            return self.mistake(span, &format!("`{text}` is not a number"));
        }
        if Float::parse(FloatKind::F128, &digits).is_err() {
            return self.mistake(span, &format!("no float type can hold `{text}`"));
        }
        ExprKind::Float(digits)
    }

    fn shaped_type(&mut self, node: Node<'_>) -> ExprKind {
        let mut shape = Vec::new();
        for dimension in node.all(Rule::dimension) {
            let text = dimension.text();
            let size = match text.trim_matches(['[', ']', ' ']) {
                "?" => None,
                digits => match digits.parse() {
                    Ok(size) => Some(size),
                    Err(_) => return self.mistake(self.span(dimension), "this size is too large"),
                },
            };
            let scalable = text.starts_with('[');
            shape.push(Dimension { size, scalable });
        }
        ExprKind::Shaped {
            name: self.name(node.one(Rule::shaped_name)),
            shape: (!node.has(Rule::unranked)).then_some(shape),
            element: Box::new(self.chain(node.one(Rule::chain))),
        }
    }

    fn string(&mut self, node: Node<'_>) -> ExprKind {
        let mut pieces = Vec::new();
        let mut is_format = false;
        for node in node.parts() {
            let span = self.span(node);
            match node.rule() {
                Rule::characters => {
                    let text =
                        self.unescape(&node.text().replace("{{", "{").replace("}}", "}"), span);
                    pieces.push(Expr {
                        kind: ExprKind::String(text),
                        span,
                    });
                }
                Rule::interpolation => {
                    is_format = true;
                    pieces.push(self.chain(node.first_part()));
                }
                _ => {}
            }
        }
        if is_format {
            ExprKind::Format(pieces)
        } else {
            pieces
                .pop()
                .map_or(ExprKind::String(String::new()), |text| text.kind)
        }
    }

    fn instance(&mut self, node: Node<'_>) -> ExprKind {
        let sigil = match node.get(Rule::sigil).map(|sigil| sigil.text()) {
            None => Sigil::None,
            Some("!") => Sigil::Type,
            Some(_) => Sigil::Attribute,
        };
        let name = self.name(
            node.get(Rule::path)
                .unwrap_or_else(|| node.one(Rule::generic_name)),
        );
        let arguments = node
            .get(Rule::generics)
            .map(|generics| self.labelled(generics));
        ExprKind::Instance {
            sigil,
            name,
            arguments: arguments.unwrap_or_default(),
        }
    }

    /// Arguments that are given by position or by name.
    pub(super) fn labelled(&mut self, node: Node<'_>) -> Vec<(Option<Name>, Expr)> {
        let argument = |argument: Node<'_>| {
            let label = argument
                .get(Rule::label)
                .map(|label| self.name(label.first_part()));
            (label, self.chain(argument.one(Rule::chain)))
        };
        node.all(Rule::generic).map(argument).collect()
    }

    fn mistake(&mut self, span: Span, message: &str) -> ExprKind {
        self.report(span, message);
        ExprKind::Error
    }
}

fn with_label(label: Option<Name>, value: Expr) -> Expr {
    match label {
        Some(label) => Expr {
            span: label.span.to(value.span),
            kind: ExprKind::Labelled(label, Box::new(value)),
        },
        None => value,
    }
}

fn parse_binary(digits: &str) -> Option<Int> {
    let mut value = Int::from(0);
    for digit in digits.chars() {
        let doubled = value.checked_add(&value)?;
        value = doubled.checked_add(&Int::from(digit.to_digit(2)?))?;
    }
    (!digits.is_empty()).then_some(value)
}
