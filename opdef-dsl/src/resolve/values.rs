//! Writes out `value Rational;` as the items that it stands for:
//!
//! ```text
//! attribute rational as Rational { param text: string; }
//! constraint Rational = #toy.rational;
//! ```

use heck::ToSnakeCase;

use crate::syntax::ast::{
    Arity, Definition, DefinitionKind, Expr, ExprKind, Field, FieldKind, Header, Member, Name,
    NamedExpr, Sigil,
};

/// The attribute that holds the value's text, and the constraint that names it as a sort.
pub(super) fn expand(dialect: &str, value: &Header) -> (Definition, NamedExpr) {
    let span = value.name.span;
    let name = value.name.text.to_snake_case();
    let text = Field {
        header: Header {
            docs: "The value as it prints.".to_owned(),
            name: Name::new("text", span),
            rust_name: None,
        },
        kind: FieldKind::Param(None),
        constraint: Name::new("string", span).into(),
        arity: Arity::One,
    };
    let instance = ExprKind::Instance {
        sigil: Sigil::Attribute,
        name: Name::new(format!("{dialect}.{name}"), span),
        arguments: Vec::new(),
    };
    let sort = NamedExpr {
        header: Header {
            rust_name: None,
            ..value.clone()
        },
        parameters: Vec::new(),
        body: Expr {
            kind: instance,
            span,
        },
    };
    let attribute = Definition {
        kind: DefinitionKind::Attribute,
        header: Header {
            docs: value.docs.clone(),
            name: Name::new(name, span),
            rust_name: Some(value.rust_name.as_ref().unwrap_or(&value.name).clone()),
        },
        members: vec![Member::Field(Box::new(text))],
    };
    (attribute, sort)
}
