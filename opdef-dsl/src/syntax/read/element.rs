//! Reads the elements of a custom syntax.

use super::{Node, Reader, Rule};
use crate::Span;
use crate::syntax::ast::{Argument, Element, ElementKind};

const MAX_ALTERNATIVES: usize = 32;

impl Reader<'_> {
    pub(super) fn elements(&mut self, node: Node<'_>) -> Vec<Element> {
        node.all(Rule::element)
            .map(|element| self.element(element))
            .collect()
    }

    fn element(&mut self, node: Node<'_>) -> Element {
        let first = node.first_part();
        let span = self
            .span(first)
            .to(self.span(node.get(Rule::arguments).unwrap_or(first)));
        let kind = match first.rule() {
            Rule::literal => ElementKind::Literal(self.literal(first)),
            Rule::group => self.group(first, span),
            Rule::given => {
                let target = first
                    .get(Rule::target)
                    .map(|target| Box::new(self.target(target)));
                ElementKind::Given {
                    target,
                    value: self.chain(first.one(Rule::chain)),
                }
            }
            Rule::hook => {
                ElementKind::Hook(self.name(first.one(Rule::name)), self.arguments(first))
            }
            _ => match self.arguments(node) {
                Some(arguments) => ElementKind::Call(self.name(first), arguments),
                None => ElementKind::Name(self.name(first)),
            },
        };
        Element {
            kind,
            anchor: node.has(Rule::caret),
            span,
        }
    }

    fn group(&mut self, node: Node<'_>, span: Span) -> ElementKind {
        let mut brackets: Vec<_> = node.all(Rule::bracket).collect();
        if brackets.len() > MAX_ALTERNATIVES {
            self.report(
                span,
                format!("`else` joins at most {MAX_ALTERNATIVES} groups"),
            );
            brackets.truncate(MAX_ALTERNATIVES);
        }
        let mut groups = Vec::new();
        for &bracket in &brackets {
            let elements: Vec<_> = bracket
                .all(Rule::elements)
                .flat_map(|run| self.elements(run))
                .collect();
            if let Some(comma) = bracket.get(Rule::comma) {
                if brackets.len() == 1 && elements.len() <= bracket.all(Rule::elements).count() {
                    return ElementKind::List(elements);
                }
                self.report(self.span(comma), "a comma in the text is written `\",\"`");
            }
            groups.push((elements, self.span(bracket).to(span)));
        }
        let mut otherwise = None;
        loop {
            let (elements, span) = groups.pop().expect("a group has a first bracket");
            otherwise = match (groups.is_empty(), otherwise) {
                (true, otherwise) => {
                    return ElementKind::Group {
                        elements,
                        otherwise,
                    };
                }
                (false, None) => Some(elements),
                (false, otherwise) => Some(vec![plain(
                    ElementKind::Group {
                        elements,
                        otherwise,
                    },
                    span,
                )]),
            };
        }
    }

    /// `x` or `type(x)`, before the `=` of a `given`.
    fn target(&self, node: Node<'_>) -> Element {
        let mut names = node.parts().map(|name| self.name(name));
        let first = names.next().expect("a target has a name");
        let mut span = first.span;
        let Some(inner) = names.next() else {
            return plain(ElementKind::Name(first), span);
        };
        span = span.to(inner.span);
        let argument = Argument {
            label: None,
            span: inner.span,
            elements: vec![inner.into()],
        };
        plain(ElementKind::Call(first, vec![argument]), span)
    }

    fn arguments(&mut self, node: Node<'_>) -> Option<Vec<Argument>> {
        let mut arguments = Vec::new();
        for node in node.get(Rule::arguments)?.all(Rule::argument) {
            let span = self.span(node);
            let label = node
                .get(Rule::label)
                .map(|label| self.name(label.first_part()));
            let elements = match self.chains(node).pop() {
                Some(value) => {
                    vec![Element {
                        span: value.span,
                        kind: ElementKind::Given {
                            target: None,
                            value,
                        },
                        anchor: false,
                    }]
                }
                None => self.elements(node.one(Rule::elements)),
            };
            if label.is_some() || !elements.is_empty() {
                arguments.push(Argument {
                    label,
                    elements,
                    span,
                });
            }
        }
        Some(arguments)
    }
}

fn plain(kind: ElementKind, span: Span) -> Element {
    Element {
        kind,
        anchor: false,
        span,
    }
}
