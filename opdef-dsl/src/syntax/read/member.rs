//! Reads what stands between the braces of a definition.

use super::precedence::{Infix, Token};
use super::{Node, Reader, Rule};
use crate::Span;
use crate::syntax::ast::{
    Arity, BinaryOp, Element, ElementKind, Expr, ExprKind, Field, FieldKind, Fragment,
    Implementation, Meaning, Member, Name,
};

impl Reader<'_> {
    /// The mixins after a declaration's `:`, then the members in its body.
    pub(super) fn members(&mut self, node: Node<'_>) -> Vec<Member> {
        let mut members = self.applications(node);
        let Some(body) = node.get(Rule::body) else {
            return members;
        };
        for node in body.parts() {
            match node.rule() {
                Rule::member => self.member(node.first_part(), &mut members),
                Rule::bad_member => members.push(Member::Error(self.explain(node, Rule::member))),
                _ => {}
            }
        }
        if !body.has(Rule::close_brace) {
            self.report(
                self.span(body.one(Rule::open_brace)),
                "this `{` is never closed",
            );
        }
        members
    }

    pub(super) fn fragment(&mut self, node: Node<'_>) -> Fragment {
        Fragment {
            name: self.name(node.one(Rule::name)),
            parameters: self.parameters(node),
            appends: node.has(Rule::plus_equals),
            elements: self.elements(node.one(Rule::elements)),
        }
    }

    pub(super) fn implementation(&mut self, interface: Node<'_>, node: Node<'_>) -> Implementation {
        let interface = self.name(interface);
        let members = node.all(Rule::assignment);
        let members = members.map(|member| {
            (
                self.name(member.one(Rule::name)),
                self.chain(member.one(Rule::chain)),
            )
        });
        Implementation {
            interface,
            members: members.collect(),
        }
    }

    pub(super) fn member(&mut self, node: Node<'_>, members: &mut Vec<Member>) {
        let rule = node.rule();
        let keyword = self.span(node.first_part());
        let member = match rule {
            Rule::field => self.field(node),
            Rule::region | Rule::successor => {
                let kind = match rule {
                    Rule::region => FieldKind::Region(self.chains(node)),
                    _ => FieldKind::Successor(node.get(Rule::name).map(|name| self.name(name))),
                };
                let constraint = Name::new("any", keyword).into();
                Member::Field(Box::new(Field {
                    header: self.header(node),
                    kind,
                    constraint,
                    arity: node.arity(),
                }))
            }
            Rule::traits => Member::Traits(self.chains(node)),
            Rule::effects => {
                let resource = node.get(Rule::path).map(|name| self.name(name));
                Member::Effects(self.chains(node), resource, self.condition(node))
            }
            Rule::requirement => self.rule(node),
            Rule::verify => Member::Verify(self.name(node.one(Rule::name))),
            Rule::binding => {
                let name = self.name(node.one(Rule::name));
                let value = self.chain(node.one(Rule::chain));
                if node.has(Rule::kw_let) {
                    Member::Let(name, value)
                } else {
                    Member::Name(name, value)
                }
            }
            Rule::means => {
                let name = self.name(node.one(Rule::name));
                Member::Meaning(match self.chains(node).pop() {
                    Some(value) => Meaning::Result(name, value),
                    None => Meaning::Hook(name),
                })
            }
            Rule::hazard => {
                let condition = self.chain(node.one(Rule::chain));
                Member::Meaning(match node.has(Rule::kw_poison) {
                    true => Meaning::Poison(condition),
                    false => Meaning::Undefined(condition),
                })
            }
            Rule::alias => Member::Alias(self.chain(node.one(Rule::chain))),
            Rule::with => return members.extend(self.applications(node)),
            Rule::implements => {
                let interfaces = node.all(Rule::path);
                return members.extend(
                    interfaces.map(|name| Member::Implements(self.implementation(name, node))),
                );
            }
            Rule::fragment => Member::Fragment(self.fragment(node)),
            Rule::syntax => Member::Syntax(self.elements(node.one(Rule::elements)), keyword),
            Rule::clause => {
                let elements = self.elements(node.one(Rule::elements));
                let span = elements
                    .last()
                    .map_or(keyword, |last| keyword.to(last.span));
                let group = Element {
                    kind: ElementKind::Group {
                        elements,
                        otherwise: None,
                    },
                    anchor: false,
                    span,
                };
                let name = Name::new("clauses", keyword);
                Member::Fragment(Fragment {
                    name,
                    parameters: Vec::new(),
                    appends: true,
                    elements: vec![group],
                })
            }
            _ => unreachable!("{rule:?} is no member"),
        };
        members.push(member);
    }

    fn applications(&mut self, node: Node<'_>) -> Vec<Member> {
        let application = |node: Node<'_>| {
            let arguments = node.get(Rule::call).map(|call| self.entries(call));
            Member::With(
                self.name(node.one(Rule::path)),
                arguments.unwrap_or_default(),
            )
        };
        node.all(Rule::application).map(application).collect()
    }

    /// The message is what follows a last `else`, even where an `if` without one comes before it.
    fn rule(&mut self, node: Node<'_>) -> Member {
        let mut tokens = self.tokens(node.one(Rule::chain));
        let is_else = |token: &Token| matches!(token, Token::Infix(Infix::Else, _));
        let message = tokens.iter().rposition(is_else).filter(|&position| {
            let conditions = tokens
                .iter()
                .filter(|token| matches!(token, Token::If(_)))
                .count();
            let is_text =
                |expr: &Expr| matches!(expr.kind, ExprKind::String(_) | ExprKind::Format(_));
            matches!(&tokens[position + 1..], [Token::Operand(last)] if is_text(last))
                || tokens.iter().filter(|token| is_else(token)).count() > conditions
        });
        let message = message.map(|position| tokens.drain(position..).skip(1).collect());
        let message = message.map(|tokens| self.expression(tokens));
        Member::Rule {
            condition: self.expression(tokens),
            message,
            warning: node.has(Rule::kw_expect),
        }
    }

    fn field(&mut self, node: Node<'_>) -> Member {
        let header = self.header(node);
        let keyword = node.first_part().rule();
        let (mut constraint, mut clauses) = self.constraint_and_clauses(node);
        let mut take = |rule| {
            clauses
                .iter()
                .position(|clause| clause.0 == rule)
                .map(|index| clauses.remove(index).2)
        };
        while let Some(condition) = take(Rule::kw_where) {
            let span = constraint.span.to(condition.span);
            constraint = Expr {
                kind: ExprKind::Where(Box::new(constraint), Box::new(condition)),
                span,
            };
        }
        let kind = match keyword {
            Rule::kw_operand => Ok(FieldKind::Operand(
                take(Rule::kw_by).and_then(|name| name.path()),
            )),
            Rule::kw_result => Ok(FieldKind::Result {
                sizes: take(Rule::kw_by).and_then(|name| name.path()),
                usual: take(Rule::equals),
            }),
            Rule::kw_param => Ok(FieldKind::Param(take(Rule::equals))),
            Rule::kw_derived => take(Rule::equals)
                .map(FieldKind::Derived)
                .ok_or("`=` and its value"),
            Rule::kw_argument => (take(Rule::kw_in).and_then(|name| name.path()))
                .map(|region| FieldKind::Argument {
                    region,
                    count: take(Rule::kw_per),
                })
                .ok_or("`in` and the name of its region"),
            _ => Ok(FieldKind::Attr {
                default: take(Rule::equals),
                in_dictionary: keyword == Rule::kw_dictionary,
            }),
        };
        match kind {
            Ok(kind) => {
                for (_, span, _) in clauses {
                    let word = self.text_at(span);
                    self.report(span, format!("`{word}` has no meaning here"));
                }
                Member::Field(Box::new(Field {
                    header,
                    kind,
                    constraint,
                    arity: node.arity(),
                }))
            }
            Err(missing) => {
                self.report(
                    header.name.span,
                    format!("`{}` needs {missing}", header.name.text),
                );
                Member::Error(vec![header.name.text])
            }
        }
    }

    /// What follows a field's `:`, and each later clause with the rule and span of its keyword.
    ///
    /// `in` and `where` are operators too, so a chain may have swallowed the clause after it.
    fn constraint_and_clauses(&mut self, node: Node<'_>) -> (Expr, Vec<(Rule, Span, Expr)>) {
        let mut wants_region = node.has(Rule::kw_argument) && !node.has(Rule::kw_in);
        let mut clauses = Vec::new();
        for (before, part) in node.parts().zip(node.parts().skip(1)) {
            let keyword = before.rule();
            let span = self.span(before);
            let mut value = match part.rule() {
                Rule::name => self.name(part).into(),
                Rule::chain => {
                    let mut tokens = self.tokens(part);
                    if wants_region && let Some(region) = take_region(&mut tokens) {
                        clauses.push((Rule::kw_in, region.span, region));
                        wants_region = false;
                    }
                    self.expression(tokens)
                }
                _ => continue,
            };
            if matches!(keyword, Rule::equals | Rule::kw_per)
                && let ExprKind::Where(base, condition) = value.kind
            {
                clauses.push((Rule::kw_where, condition.span, *condition));
                value = *base;
            }
            clauses.push((keyword, span, value));
        }
        if let Some((_, span, _)) = clauses.get(MAX_CLAUSES) {
            self.report(*span, format!("a field has at most {MAX_CLAUSES} clauses"));
            clauses.truncate(MAX_CLAUSES);
        }
        let first = clauses
            .iter()
            .position(|clause| clause.0 == Rule::colon)
            .expect("a field has a constraint");
        (clauses.remove(first).2, clauses)
    }
}

const MAX_CLAUSES: usize = 16;

/// Takes the last `in name` that ends the chain or comes before a `where`.
fn take_region(tokens: &mut Vec<Token>) -> Option<Expr> {
    let position = (0..tokens.len()).rfind(|&position| {
        matches!(&tokens[position..], [Token::Infix(Infix::Binary(BinaryOp::In), _), Token::Operand(region), rest @ ..]
            if matches!(region.kind, ExprKind::Name(_)) && matches!(rest, [] | [Token::Infix(Infix::Where, _), ..]))
    })?;
    tokens
        .drain(position..position + 2)
        .find_map(|token| match token {
            Token::Operand(region) => Some(region),
            _ => None,
        })
}

impl Node<'_> {
    pub(super) fn arity(self) -> Arity {
        match self.get(Rule::suffix).map(|suffix| suffix.text()) {
            None => Arity::One,
            Some("?") => Arity::Optional,
            Some("*") => Arity::List,
            Some(_) => Arity::Nested,
        }
    }
}
