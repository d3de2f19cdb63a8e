//! Reads the elements of a custom syntax.

use super::{Pair, Parts, Reader, Rule, first_child};
use crate::Span;
use crate::ast::{Argument, Element, ElementKind};

const MAX_ALTERNATIVES: usize = 32;

impl Reader<'_> {
    pub(super) fn elements(&mut self, pair: Pair<'_>) -> Vec<Element> {
        Parts::of(pair)
            .all(Rule::element)
            .map(|element| self.element(element))
            .collect()
    }

    fn element(&mut self, pair: Pair<'_>) -> Element {
        let parts = Parts::of(pair);
        let first = parts.pairs[0].clone();
        let span = self
            .span(&first)
            .to(self.span(&parts.get(Rule::arguments).unwrap_or_else(|| first.clone())));
        let kind = match first.as_rule() {
            Rule::literal => ElementKind::Literal(self.literal(&first)),
            Rule::group => self.group(&Parts::of(first), span),
            Rule::given => {
                let parts = Parts::of(first);
                let target = parts
                    .get(Rule::target)
                    .map(|target| Box::new(self.target(target)));
                ElementKind::Given {
                    target,
                    value: self.chain(parts.one(Rule::chain)),
                }
            }
            Rule::hook => {
                let parts = Parts::of(first);
                ElementKind::Hook(self.name(&parts.one(Rule::name)), self.arguments(&parts))
            }
            _ => match self.arguments(&parts) {
                Some(arguments) => ElementKind::Call(self.name(&first), arguments),
                None => ElementKind::Name(self.name(&first)),
            },
        };
        Element {
            kind,
            anchor: parts.has(Rule::caret),
            span,
        }
    }

    fn group(&mut self, parts: &Parts<'_>, span: Span) -> ElementKind {
        let mut brackets: Vec<_> = parts.all(Rule::bracket).collect();
        if brackets.len() > MAX_ALTERNATIVES {
            self.report(
                span,
                format!("`else` joins at most {MAX_ALTERNATIVES} groups"),
            );
            brackets.truncate(MAX_ALTERNATIVES);
        }
        let mut groups = Vec::new();
        for bracket in &brackets {
            let runs = Parts::of(bracket.clone());
            let elements: Vec<_> = runs
                .all(Rule::elements)
                .flat_map(|run| self.elements(run))
                .collect();
            if let Some(comma) = runs.get(Rule::comma) {
                if brackets.len() == 1 && elements.len() <= runs.all(Rule::elements).count() {
                    return ElementKind::List(elements);
                }
                self.report(self.span(&comma), "a comma in the text is written `\",\"`");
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
    fn target(&self, pair: Pair<'_>) -> Element {
        let mut names = pair.into_inner().map(|name| self.name(&name));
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

    fn arguments(&mut self, parts: &Parts<'_>) -> Option<Vec<Argument>> {
        let mut arguments = Vec::new();
        for pair in Parts::of(parts.get(Rule::arguments)?).all(Rule::argument) {
            let span = self.span(&pair);
            let parts = Parts::of(pair);
            let label = parts
                .get(Rule::label)
                .map(|label| self.name(&first_child(label)));
            let elements = match self.chains(&parts).pop() {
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
                None => self.elements(parts.one(Rule::elements)),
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
