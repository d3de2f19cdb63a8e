//! The module `__tables`: a dialect's tables as one static.
//!
//! Mixins make many ops alike, so whatever occurs twice behind a reference is written once, as a
//! constant. That saves most of the time that rustc would spend here.

mod to_rust;
mod types;

use std::collections::HashMap;
use std::mem;

use proc_macro2::TokenStream;

use self::to_rust::ToRust;
use super::Output;

/// A longer reference gets a constant even if it occurs once, which bounds the nesting of
/// expressions.
const MAX_INLINE_BYTES: usize = 1000;

/// A longer reference gets a constant if it occurs more than once.
const MAX_REPEATED_BYTES: usize = 40;

pub(super) fn write(output: &mut Output, tables: &opdef_tables::Dialect) {
    let (root, references) = Writer::run(tables);
    let mut use_counts = vec![0; references.len()];
    let expressions = references.iter().map(|reference| &reference.expression);
    for expression in expressions.chain([&root]) {
        for hole in &expression.holes {
            use_counts[hole.reference] += 1;
        }
    }

    output.open("mod __tables {");
    output.line("use super::__opdef::tables::*;");
    let mut spellings = Vec::new();
    for (index, reference) in references.iter().enumerate() {
        let text = reference.expression.fill(&spellings);
        let is_repeated = use_counts[index] > 1 && text.len() > MAX_REPEATED_BYTES;
        if is_repeated || text.len() > MAX_INLINE_BYTES {
            let rust_type = &reference.rust_type;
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
    let (root, references) = Writer::run(value);
    let mut spellings = Vec::new();
    for reference in &references {
        spellings.push(reference.expression.fill(&spellings));
    }
    let text = root.fill(&spellings);
    text.parse().expect("tables are written as Rust")
}

/// Rust text with a hole for each reference in it, which is later filled with the reference or a
/// constant's name.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Expression {
    text: String,
    holes: Vec<Hole>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Hole {
    offset: usize,
    reference: usize,
}

impl Expression {
    /// The whole text, given how each reference is spelled.
    fn fill(&self, spellings: &[String]) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for hole in &self.holes {
            text.push_str(&self.text[copied..hole.offset]);
            text.push_str(&spellings[hole.reference]);
            copied = hole.offset;
        }
        text + &self.text[copied..]
    }
}

/// An expression that starts with `&`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reference {
    rust_type: String,
    expression: Expression,
}

type NamedField<'a> = (&'static str, &'a dyn ToRust);

/// Writes an expression, and interns the references in it.
#[derive(Default)]
pub(super) struct Writer {
    expression: Expression,
    references: Vec<Reference>,
    indices: HashMap<Reference, usize>,
}

impl Writer {
    /// The expression for `value`, and its distinct references. Each of those comes after the ones
    /// inside it.
    fn run(value: &dyn ToRust) -> (Expression, Vec<Reference>) {
        let mut writer = Self::default();
        value.write(&mut writer);
        (writer.expression, writer.references)
    }

    fn text(&mut self, text: &str) {
        self.expression.text.push_str(text);
    }

    fn tuple(&mut self, items: &[&dyn ToRust]) {
        self.text("(");
        self.list(items.iter().copied());
        self.text(")");
    }

    fn array(&mut self, items: &[impl ToRust]) {
        self.text("[");
        self.list(items.iter().map(|item| item as &dyn ToRust));
        self.text("]");
    }

    fn list<'a>(&mut self, items: impl Iterator<Item = &'a dyn ToRust>) {
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.text(", ");
            }
            item.write(self);
        }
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
        let entry = self.indices.entry(Reference {
            rust_type,
            expression,
        });
        let reference = *entry.or_insert_with_key(|reference| {
            self.references.push(reference.clone());
            self.references.len() - 1
        });
        let offset = self.expression.text.len();
        self.expression.holes.push(Hole { offset, reference });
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
