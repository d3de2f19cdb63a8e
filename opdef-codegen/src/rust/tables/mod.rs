//! The module `__tables`: a dialect's tables as one static.
//!
//! Mixins make many ops alike, so a reference or an entry of a list that occurs twice is written
//! once, as a constant. That saves most of the time that rustc would spend here.

mod to_rust;
mod types;

use std::collections::HashMap;
use std::mem;

use proc_macro2::TokenStream;

use self::to_rust::ToRust;
use super::Output;

/// A longer piece gets a constant even if it occurs once, which bounds the nesting of
/// expressions.
const MAX_INLINE_BYTES: usize = 1000;

/// A longer piece gets a constant if it occurs more than once.
const MAX_REPEATED_BYTES: usize = 40;

pub(super) fn write(output: &mut Output, tables: &opdef_tables::Dialect) {
    let (root, pieces) = Writer::run(tables);
    let mut use_counts = vec![0; pieces.len()];
    let expressions = pieces.iter().map(|piece| &piece.expression);
    for expression in expressions.chain([&root]) {
        for hole in &expression.holes {
            use_counts[hole.piece] += 1;
        }
    }

    output.open("mod __tables {");
    output.line("use super::__opdef::tables::*;");
    let mut spellings = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let text = piece.expression.fill(&spellings);
        let is_repeated = use_counts[index] > 1 && text.len() > MAX_REPEATED_BYTES;
        if is_repeated || text.len() > MAX_INLINE_BYTES {
            let rust_type = &piece.rust_type;
            output.item_from_text(&format!("const T{index}: {rust_type} = {text};"));
            spellings.push(format!("T{index}"));
        } else {
            spellings.push(text);
        }
    }
    let root = root.fill(&spellings);
    output.item_from_text(&format!("pub(super) static TABLES: Dialect = {root};"));
    output.close("}");
}

/// A small piece of the tables as one expression, for where `tables::*` is in scope.
pub(super) fn inline(value: &impl ToRust) -> TokenStream {
    let (root, pieces) = Writer::run(value);
    let mut spellings = Vec::new();
    for piece in &pieces {
        spellings.push(piece.expression.fill(&spellings));
    }
    let text = root.fill(&spellings);
    text.parse().expect("tables are written as Rust")
}

/// Rust text with a hole for each piece in it, which is later filled with the piece or a
/// constant's name.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Expression {
    text: String,
    holes: Vec<Hole>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Hole {
    offset: usize,
    piece: usize,
}

impl Expression {
    /// The whole text, given how each piece is spelled.
    fn fill(&self, spellings: &[String]) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for hole in &self.holes {
            text.push_str(&self.text[copied..hole.offset]);
            text.push_str(&spellings[hole.piece]);
            copied = hole.offset;
        }
        text + &self.text[copied..]
    }
}

/// An expression that may become a constant.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Piece {
    rust_type: String,
    expression: Expression,
}

type NamedField<'a> = (&'static str, &'a dyn ToRust);

/// Writes an expression, and interns the pieces in it.
#[derive(Default)]
pub(super) struct Writer {
    expression: Expression,
    pieces: Vec<Piece>,
    indices: HashMap<Piece, usize>,
}

impl Writer {
    /// The expression for `value`, and its distinct pieces. Each of those comes after the ones
    /// inside it.
    fn run(value: &dyn ToRust) -> (Expression, Vec<Piece>) {
        let mut writer = Self::default();
        value.write(&mut writer);
        (writer.expression, writer.pieces)
    }

    fn text(&mut self, text: &str) {
        self.expression.text.push_str(text);
    }

    fn tuple(&mut self, items: &[&dyn ToRust]) {
        self.text("(");
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            item.write(self);
        }
        self.text(")");
    }

    fn array(&mut self, items: &[impl ToRust]) {
        self.text("[");
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            self.entry(item);
        }
        self.text("]");
    }

    /// Writes the braces of a struct expression. The remaining fields come from `base`.
    fn fields(&mut self, fields: &[NamedField<'_>], base: Option<&str>) {
        self.text(" { ");
        for (index, (name, value)) in fields.iter().enumerate() {
            self.text(name);
            self.text(": ");
            value.write(self);
            if index + 1 < fields.len() || base.is_some() {
                self.text(", ");
            }
        }
        if let Some(base) = base {
            self.text("..");
            self.text(base);
        }
        self.text(" }");
    }

    fn reference(&mut self, rust_type: String, write_target: impl FnOnce(&mut Self)) {
        let outer = mem::take(&mut self.expression);
        self.text("&");
        write_target(self);
        let expression = mem::replace(&mut self.expression, outer);
        self.add_piece(rust_type, expression);
    }

    /// Writes an entry of a list, as a piece unless it is too short ever to get a constant.
    fn entry<T: ToRust>(&mut self, value: &T) {
        let outer = mem::take(&mut self.expression);
        value.write(self);
        let expression = mem::replace(&mut self.expression, outer);
        if expression.holes.is_empty() && expression.text.len() <= MAX_REPEATED_BYTES {
            self.text(&expression.text);
        } else {
            self.add_piece(T::rust_type(), expression);
        }
    }

    fn add_piece(&mut self, rust_type: String, expression: Expression) {
        let entry = self.indices.entry(Piece {
            rust_type,
            expression,
        });
        let piece = *entry.or_insert_with_key(|piece| {
            self.pieces.push(piece.clone());
            self.pieces.len() - 1
        });
        let offset = self.expression.text.len();
        self.expression.holes.push(Hole { offset, piece });
    }
}

#[cfg(test)]
mod tests {
    use opdef_tables::{Expr, Op};

    use super::*;

    fn check(value: &impl ToRust, expected: &str) {
        let expected: TokenStream = expected.parse().unwrap();
        assert_eq!(inline(value).to_string(), expected.to_string());
    }

    #[test]
    fn values_are_written_as_constant_expressions() {
        check(
            &Expr::Type("a\0\"", &[(1, Expr::Not(&Expr::Int(-2)))]),
            r#"Expr::Type("a\0\"", &[(1, Expr::Not(&Expr::Int(-2)))])"#,
        );
    }

    #[test]
    fn empty_fields_are_left_out() {
        let op = Op {
            name: "a.b",
            effects: Some(&[]),
            ..Op::EMPTY
        };
        check(
            &op,
            r#"Op { name: "a.b", effects: Some(&[]), ..Op::EMPTY }"#,
        );
    }
}
