//! Finds the types that a rule or its ops name, so that the tester tries those too.

use opdef_ir::__private::tables_of_kind;
use opdef_ir::{Context, Ir, Type, TypeKind};
use opdef_tables::{self as tables, Builtin, Expr, Pattern, Scalar};

use super::template::Template;
use super::typing::TYPES;

/// Each one more multiplies the signatures to search.
const MAX_NAMED: usize = 4;

const MAX_WIDTH: u32 = 256;

const MAX_ELEMENTS: i64 = 64;

/// Their texts, without those that are always tried.
pub(super) fn named_types(
    context: &Context,
    rule: &tables::Rewrite,
    template: &Template,
) -> Vec<String> {
    let mut texts = in_text(rule.text);
    for op in &template.ops {
        let tables = tables_of_kind(context, op.kind);
        for group in tables.operands.iter().chain(tables.results) {
            texts.extend(in_pattern(group.pattern));
        }
    }
    let mut ir = Ir::new(context);
    let mut named = Vec::new();
    for text in texts {
        let is_new = !TYPES.contains(&text.as_str()) && !named.contains(&text);
        if is_new
            && ir
                .parse_type(&text)
                .is_ok_and(|ty| has_samples(context, ty))
        {
            named.push(text);
        }
    }
    named.truncate(MAX_NAMED);
    named
}

/// The words that may be types, each with what it has in angle brackets.
fn in_text(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && !"<>".contains(it));
    let has_digit = |word: &&str| word.contains(|it: char| it.is_ascii_digit());
    words.filter(has_digit).map(str::to_owned).collect()
}

fn in_pattern(pattern: &Pattern) -> Vec<String> {
    match *pattern {
        Pattern::Scalar(scalar) => Vec::from_iter(scalar_text(scalar)),
        Pattern::Equals(expr) => Vec::from_iter(type_text(expr)),
        Pattern::AnyOf(parts) | Pattern::AllOf(parts) => {
            parts.iter().flat_map(in_pattern).collect()
        }
        _ => Vec::new(),
    }
}

fn type_text(expr: &Expr) -> Option<String> {
    let (class, sizes, element) = match *expr {
        Expr::Scalar(scalar) => return scalar_text(scalar),
        Expr::Builtin(Builtin::VectorOf, [Expr::List(sizes), element, ..]) => {
            ("vector", sizes, element)
        }
        Expr::Builtin(Builtin::TensorOf, [Expr::List(sizes), element]) => {
            ("tensor", sizes, element)
        }
        _ => return None,
    };
    let sizes = sizes.iter().map(|size| match size {
        Expr::Int(size) => Some(format!("{size}x")),
        _ => None,
    });
    let sizes = sizes.collect::<Option<String>>()?;
    Some(format!("{class}<{sizes}{}>", type_text(element)?))
}

fn scalar_text(scalar: Scalar) -> Option<String> {
    match scalar {
        Scalar::Signless(width) => Some(format!("i{width}")),
        Scalar::Signed(width) => Some(format!("si{width}")),
        Scalar::Unsigned(width) => Some(format!("ui{width}")),
        Scalar::Index => Some("index".to_owned()),
        Scalar::Float(name) => Some(name.to_owned()),
        Scalar::None => None,
    }
}

fn has_samples(context: &Context, ty: Type) -> bool {
    match context.type_kind(ty) {
        TypeKind::Integer { width, .. } => (1..=MAX_WIDTH).contains(&width),
        TypeKind::Index => true,
        TypeKind::Float(kind) => [16, 32, 64].contains(&kind.width()),
        TypeKind::Complex(part) => has_samples(context, part),
        TypeKind::Vector { shape, element, .. }
        | TypeKind::Tensor {
            shape: Some(shape),
            element,
            ..
        } => {
            let count = shape
                .iter()
                .try_fold(1, |count: i64, &size| count.checked_mul(size));
            count.is_some_and(|count| (1..=MAX_ELEMENTS).contains(&count))
                && has_samples(context, element)
        }
        _ => false,
    }
}
