//! The syntax of a type or an attribute that states none.

use super::owner::Owner;
use crate::Span;
use crate::model::AttrField;
use crate::syntax::ast::{Argument, Element, ElementKind, Name};

/// The parameters between `<` and `>`: by position up to the first optional one, and by name from
/// there on.
pub(super) fn elements(owner: Owner<'_>, span: Span) -> Vec<Element> {
    let builder = Builder { span };
    let inner = match owner.attrs {
        [] => return Vec::new(),
        [name, body @ ..] if owner.is_identified && !name.optional && !body.is_empty() => {
            vec![
                builder.field(name),
                builder.call("definition", [builder.params(body, true)]),
            ]
        }
        params => builder.params(params, false),
    };
    [
        vec![builder.literal("<")],
        inner,
        vec![builder.literal(">")],
    ]
    .concat()
}

struct Builder {
    span: Span,
}

impl Builder {
    fn params(&self, params: &[AttrField], mut after_comma: bool) -> Vec<Element> {
        let (positional, named) =
            params.split_at(params.iter().take_while(|param| !param.optional).count());
        let mut elements = Vec::new();
        for param in positional {
            elements.extend(after_comma.then(|| self.literal(",")));
            elements.push(self.field(param));
            after_comma = true;
        }
        if named.is_empty() {
            return elements;
        }
        let mut rest = Vec::from_iter(after_comma.then(|| self.literal(",")));
        rest.push(self.call("struct", named.iter().map(|param| vec![self.field(param)])));
        if named.iter().all(|param| !param.is_required()) {
            rest = vec![self.element(ElementKind::Group {
                elements: rest,
                otherwise: None,
            })];
        }
        [elements, rest].concat()
    }

    fn field(&self, param: &AttrField) -> Element {
        self.element(ElementKind::Name(Name {
            escaped: true,
            ..Name::new(&*param.header.name, self.span)
        }))
    }

    fn literal(&self, text: &str) -> Element {
        self.element(ElementKind::Literal(text.into()))
    }

    fn call(&self, name: &str, arguments: impl IntoIterator<Item = Vec<Element>>) -> Element {
        let arguments = arguments.into_iter().map(|elements| Argument {
            label: None,
            elements,
            span: self.span,
        });
        self.element(ElementKind::Call(
            Name::new(name, self.span),
            arguments.collect(),
        ))
    }

    fn element(&self, kind: ElementKind) -> Element {
        Element {
            kind,
            anchor: false,
            span: self.span,
        }
    }
}
