//! Writes expressions and syntax back as source text, for messages and documentation.

use std::fmt::{self, Display, Formatter};

use super::{
    Argument, BinaryOp, DefinitionKind, Dimension, Element, ElementKind, Expr, ExprKind, Name,
    Rewrite, Sigil, UnaryOp,
};

/// How tightly a form binds, from loosest to tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each is named after its operators")]
pub enum Precedence {
    Where,
    Conditional,
    Implies,
    Or,
    And,
    Not,
    Comparison,
    AnyOf,
    Xor,
    AllOf,
    OrElse,
    Shift,
    Sum,
    Product,
    Operand,
}

/// Each binary operator, with its text and precedence.
pub(crate) const OPERATORS: [(BinaryOp, &str, Precedence); 21] = [
    (BinaryOp::Implies, "implies", Precedence::Implies),
    (BinaryOp::Or, "or", Precedence::Or),
    (BinaryOp::And, "and", Precedence::And),
    (BinaryOp::Equal, "==", Precedence::Comparison),
    (BinaryOp::NotEqual, "!=", Precedence::Comparison),
    (BinaryOp::Less, "<", Precedence::Comparison),
    (BinaryOp::LessOrEqual, "<=", Precedence::Comparison),
    (BinaryOp::Greater, ">", Precedence::Comparison),
    (BinaryOp::GreaterOrEqual, ">=", Precedence::Comparison),
    (BinaryOp::In, "in", Precedence::Comparison),
    (BinaryOp::BitOr, "|", Precedence::AnyOf),
    (BinaryOp::BitXor, "^", Precedence::Xor),
    (BinaryOp::BitAnd, "&", Precedence::AllOf),
    (BinaryOp::ShiftLeft, "<<", Precedence::Shift),
    (BinaryOp::ShiftRight, ">>", Precedence::Shift),
    (BinaryOp::OrElse, "??", Precedence::OrElse),
    (BinaryOp::Add, "+", Precedence::Sum),
    (BinaryOp::Subtract, "-", Precedence::Sum),
    (BinaryOp::Multiply, "*", Precedence::Product),
    (BinaryOp::Divide, "/", Precedence::Product),
    (BinaryOp::Remainder, "%", Precedence::Product),
];

impl Precedence {
    pub(crate) fn of(op: BinaryOp) -> Self {
        operator(op).1
    }
}

/// Things with a separator between them.
pub(crate) struct Joined<'a, T>(pub &'a [T], pub &'static str);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { self.1 })?;
        }
        Ok(())
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.escaped {
            write!(f, "`{}`", self.text)
        } else {
            f.write_str(&self.text)
        }
    }
}

impl Display for Sigil {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Sigil::None => "",
            Sigil::Type => "!",
            Sigil::Attribute => "#",
        })
    }
}

impl Display for Dimension {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.size {
            None => f.write_str("?"),
            Some(size) if self.scalable => write!(f, "[{size}]"),
            Some(size) => size.fmt(f),
        }
    }
}

impl Display for DefinitionKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            DefinitionKind::Op => "op",
            DefinitionKind::Type => "type",
            DefinitionKind::Attribute => "attribute",
        })
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Precedence as P;
        match &self.kind {
            ExprKind::Error => f.write_str("..."),
            ExprKind::Name(name) => name.fmt(f),
            ExprKind::Integer(value) => value.fmt(f),
            ExprKind::Float(digits) => f.write_str(digits),
            ExprKind::Shaped {
                name,
                shape: None,
                element,
            } => write!(f, "{name}<*x{element}>"),
            ExprKind::Shaped {
                name,
                shape: Some(shape),
                element,
            } => {
                write!(f, "{name}<{}x{element}>", Joined(shape, "x"))
            }
            ExprKind::Hook(name, None) => write!(f, "hook {name}"),
            ExprKind::Hook(name, Some(arguments)) => {
                write!(f, "hook {name}({})", Joined(arguments, ", "))
            }
            ExprKind::Unary(UnaryOp::Negate, inner) => write!(f, "-{}", Tighter(inner, P::Product)),
            ExprKind::Unary(UnaryOp::Complement, inner) => {
                write!(f, "~{}", Tighter(inner, P::Product))
            }
            ExprKind::String(text) => write!(f, "\"{}\"", escape(text)),
            ExprKind::Format(parts) => {
                f.write_str("\"")?;
                for part in parts {
                    match &part.kind {
                        ExprKind::String(text) => f.write_str(&escape(text))?,
                        _ => write!(f, "{{{part}}}")?,
                    }
                }
                f.write_str("\"")
            }
            ExprKind::Instance {
                sigil,
                name,
                arguments,
            } if arguments.is_empty() => write!(f, "{sigil}{name}"),
            ExprKind::Instance {
                sigil,
                name,
                arguments,
            } => {
                let arguments = arguments.iter().map(|(label, value)| match label {
                    Some(label) => format!("{label}: {value}"),
                    None => value.to_string(),
                });
                write!(
                    f,
                    "{sigil}{name}<{}>",
                    Joined(&arguments.collect::<Vec<_>>(), ", ")
                )
            }
            ExprKind::Member(base, member) => write!(f, "{}.{member}", Tighter(base, P::Product)),
            ExprKind::Call(name, arguments) => write!(f, "{name}({})", Joined(arguments, ", ")),
            ExprKind::Index(list, index) => write!(f, "{}[{index}]", Tighter(list, P::Product)),
            ExprKind::Slice(list, from, to) => {
                let [from, to] = [from, to]
                    .map(|bound| bound.as_ref().map(ToString::to_string).unwrap_or_default());
                write!(f, "{}[{from}:{to}]", Tighter(list, P::Product))
            }
            ExprKind::List(items) => write!(f, "[{}]", Joined(items, ", ")),
            ExprKind::Comprehension {
                item,
                names,
                sources,
                filter,
            } => {
                write!(
                    f,
                    "[{item} for {} in {}",
                    Joined(names, ", "),
                    Joined(sources, ", ")
                )?;
                filter
                    .iter()
                    .try_for_each(|filter| write!(f, " if {filter}"))?;
                f.write_str("]")
            }
            ExprKind::If(condition, then, otherwise) => {
                write!(f, "if {condition} then {}", Tighter(then, P::Conditional))?;
                otherwise
                    .iter()
                    .try_for_each(|otherwise| write!(f, " else {otherwise}"))
            }
            ExprKind::Let(name, value, body) => write!(
                f,
                "let {name} = {} in {body}",
                Tighter(value, P::Comparison)
            ),
            ExprKind::Not(inner) => write!(f, "not {}", Tighter(inner, P::Product)),
            ExprKind::Binary(op, left, right) => {
                let (text, precedence) = operator(*op);
                let chains = !matches!(precedence, P::Implies | P::Comparison);
                if chains && left.precedence() == precedence {
                    left.fmt(f)
                } else {
                    Tighter(left, precedence).fmt(f)
                }?;
                write!(f, " {text} {}", Tighter(right, precedence))
            }
            ExprKind::Is(value, constraint) => {
                let value = Tighter(value, P::Comparison);
                let constraint = Tighter(constraint, P::Conditional).to_string();
                // `is not` would negate all that follows.
                if constraint.starts_with("not ") {
                    write!(f, "{value} is ({constraint})")
                } else {
                    write!(f, "{value} is {constraint}")
                }
            }
            ExprKind::AnyOf(parts) => Joined(&alternatives(parts, P::AnyOf), " | ").fmt(f),
            ExprKind::AllOf(parts) => Joined(&alternatives(parts, P::AllOf), " & ").fmt(f),
            ExprKind::Where(base, condition) => write!(f, "{base} where {condition}"),
            ExprKind::Labelled(label, value) => write!(f, "{label}: {value}"),
            ExprKind::Const(name) => write!(f, "const {name}"),
            ExprKind::As(op, name) => write!(f, "{} as {name}", Tighter(op, P::Product)),
        }
    }
}

/// Without its keyword and its `;`.
impl Display for Rewrite {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} => {}", self.pattern, self.replacement)
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            // Without the parentheses, `a and b` would be three elements.
            ElementKind::Given { value, .. } if self.is_expression() => write!(f, "({value})"),
            ElementKind::Literal(text) => Quoted(text).fmt(f),
            ElementKind::Name(name) => name.fmt(f),
            ElementKind::Call(name, arguments) => write!(f, "{name}({})", Joined(arguments, ", ")),
            ElementKind::Given {
                target: Some(target),
                value,
            } => write!(f, "given({target} = {value})"),
            ElementKind::Given {
                target: None,
                value,
            } => write!(f, "given({value})"),
            ElementKind::Group {
                elements,
                otherwise,
            } => {
                write!(f, "[{}]", Joined(elements, " "))?;
                otherwise
                    .iter()
                    .try_for_each(|otherwise| write!(f, " else [{}]", Joined(otherwise, " ")))
            }
            ElementKind::List(elements) => write!(f, "[{}]", Joined(elements, ", ")),
            ElementKind::Hook(name, None) => write!(f, "hook {name}"),
            ElementKind::Hook(name, Some(arguments)) => {
                write!(f, "hook {name}({})", Joined(arguments, ", "))
            }
        }?;
        if self.anchor {
            f.write_str("^")
        } else {
            Ok(())
        }
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.label
            .iter()
            .try_for_each(|label| write!(f, "{label}: "))?;
        Joined(&self.elements, " ").fmt(f)
    }
}

impl Expr {
    fn precedence(&self) -> Precedence {
        match &self.kind {
            ExprKind::Where(..) => Precedence::Where,
            ExprKind::If(..) | ExprKind::Let(..) => Precedence::Conditional,
            ExprKind::Not(_) => Precedence::Not,
            ExprKind::Binary(op, ..) => Precedence::of(*op),
            ExprKind::Is(..) => Precedence::Comparison,
            ExprKind::AnyOf(_) => Precedence::AnyOf,
            ExprKind::AllOf(_) => Precedence::AllOf,
            ExprKind::Unary(..) => Precedence::Product,
            _ => Precedence::Operand,
        }
    }
}

/// An expression, in parentheses unless it binds more tightly than the precedence.
pub(super) struct Tighter<'a>(pub &'a Expr, pub Precedence);

impl Display for Tighter<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.precedence() > self.1 {
            self.0.fmt(f)
        } else {
            write!(f, "({})", self.0)
        }
    }
}

/// The sides of a `|` or a `&`, among which `not` binds tightly.
fn alternatives(parts: &[Expr], precedence: Precedence) -> Vec<Tighter<'_>> {
    let bare = |part: &Expr| [Precedence::Not, precedence].contains(&part.precedence());
    parts
        .iter()
        .map(|part| {
            Tighter(
                part,
                if bare(part) {
                    Precedence::Where
                } else {
                    precedence
                },
            )
        })
        .collect()
}

pub(crate) fn operator(op: BinaryOp) -> (&'static str, Precedence) {
    let (_, text, precedence) = OPERATORS
        .iter()
        .find(|entry| entry.0 == op)
        .expect("every operator is listed");
    (text, *precedence)
}

/// A string in which braces mean nothing, as in a `syntax` or an `include`.
pub(super) struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", with_backslashes(self.0))
    }
}

/// Text as it is written in the string of an expression.
fn escape(text: &str) -> String {
    with_backslashes(text).replace('{', "{{").replace('}', "}}")
}

fn with_backslashes(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('\n', "\\n")
        .replace('\t', "\\t")
}
