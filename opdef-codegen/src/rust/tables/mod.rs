//! The module `__tables`: a dialect's tables as one static.
//!
//! Mixins make many ops alike, so whatever occurs twice behind a reference is written once, as a constant. That
//! saves most of the time that rustc would spend here.

mod serializer;

use std::collections::HashMap;

use super::Output;

pub(super) fn write(output: &mut Output, tables: &'static opdef_tables::Dialect) {
    let mut parts = Parts::default();
    let root = serializer::expression(tables, &mut parts);
    let mut uses = vec![0; parts.list.len()];
    for text in parts.list.iter().map(|part| &part.text).chain([&root]) {
        pieces(text)
            .filter_map(|(_, part)| part)
            .for_each(|part| uses[part] += 1);
    }
    output.line("mod __tables {");
    output.line("use super::__opdef::tables::*;");
    // A part comes after those that it refers to.
    let mut spellings: Vec<String> = Vec::new();
    for (index, Part { type_name, text }) in parts.list.iter().enumerate() {
        let mut spelling = spell(text, &spellings);
        if spelling.len() > LONGEST_INLINE || uses[index] > 1 && spelling.len() > LONGEST_REPEATED {
            output.line(format_args!(
                "const T{index}: {} = {spelling};",
                without_modules(type_name)
            ));
            spelling = format!("T{index}");
        }
        spellings.push(spelling);
    }
    output.line(format_args!(
        "pub(super) static TABLES: Dialect = {};\n}}",
        spell(&root, &spellings)
    ));
}

/// A small piece of the tables as one expression, for where `tables::*` is in scope.
pub(super) fn inline(value: &impl serde::Serialize) -> proc_macro2::TokenStream {
    let mut parts = Parts::default();
    let root = serializer::expression(value, &mut parts);
    let mut spellings = Vec::new();
    parts
        .list
        .iter()
        .for_each(|part| spellings.push(spell(&part.text, &spellings)));
    spell(&root, &spellings)
        .parse()
        .expect("the serializer writes Rust")
}

/// Longer expressions get a constant even if they occur once, which bounds their nesting.
const LONGEST_INLINE: usize = 1000;
const LONGEST_REPEATED: usize = 40;

/// Stands on both sides of a part's number in text. No literal holds it unescaped.
const MARK: char = '\0';

/// The distinct references in the tables.
#[derive(Default)]
struct Parts {
    list: Vec<Part>,
    numbers: HashMap<Part, usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Part {
    type_name: &'static str,
    text: String,
}

impl Parts {
    /// What stands for this reference in the text around it.
    fn add(&mut self, type_name: &'static str, text: String) -> String {
        let number = self
            .numbers
            .entry(Part { type_name, text })
            .or_insert_with_key(|part| {
                self.list.push(part.clone());
                self.list.len() - 1
            });
        format!("{MARK}{number}{MARK}")
    }
}

/// Runs of text, each with the part that follows it.
fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<usize>)> {
    let mut split = text.split(MARK);
    std::iter::from_fn(move || {
        Some((
            split.next()?,
            split.next().and_then(|number| number.parse().ok()),
        ))
    })
}

fn spell(text: &str, spellings: &[String]) -> String {
    pieces(text)
        .flat_map(|(text, part)| [text, part.map_or("", |part| &spellings[part])])
        .collect()
}

/// `&[opdef_tables::op::Group]` gives `&[Group]`.
fn without_modules(type_name: &str) -> String {
    let segments = type_name.split("::");
    let last = segments.clone().count() - 1;
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    segments
        .enumerate()
        .map(|(at, text)| {
            if at == last {
                text
            } else {
                text.trim_end_matches(is_word)
            }
        })
        .collect()
}
