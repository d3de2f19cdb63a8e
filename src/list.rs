//! `opdef list`: the registered ops or annotations, as lines of text or of JSON.

use clap::Args;
use opdef_opt::__private::{Failure, LoadArguments};
use opdef_opt::Tool;
use opdef_tables::{Annotation, AttrField, Entry, Meaning, Op};

#[derive(Args)]
pub(crate) struct List {
    /// Print one JSON object a line, with the names of the fields
    #[arg(long)]
    json: bool,

    /// List the annotations, each with its value and subject
    #[arg(long)]
    annotations: bool,

    #[command(flatten)]
    load: LoadArguments,
}

impl List {
    pub(crate) fn run(&self, tool: &Tool) -> Result<String, Failure> {
        let context = tool.context_builder(&self.load)?.build()?;
        let mut lines = Vec::new();
        for dialect in context.dialects().map(|dialect| dialect.tables()) {
            match (self.annotations, self.json) {
                (false, false) => lines.extend(dialect.ops.iter().map(|op| op.name.to_owned())),
                (false, true) => lines.extend(dialect.ops.iter().map(op_object)),
                (true, false) => {
                    lines.extend(dialect.annotations.iter().map(annotation_line));
                    lines.extend(dialect.entries.iter().map(entry_line));
                }
                (true, true) => {
                    lines.extend(dialect.annotations.iter().map(annotation_object));
                    lines.extend(dialect.entries.iter().map(entry_object));
                }
            }
        }
        lines.sort();
        Ok(lines.into_iter().map(|line| line + "\n").collect())
    }
}

fn op_object(op: &Op) -> String {
    let attribute_names = |in_dictionary| {
        let attrs = op
            .attrs
            .iter()
            .filter(|it| it.in_dictionary == in_dictionary);
        json::array(attrs.map(|it| json::string(it.name)))
    };
    json::object(&[
        ("name", json::string(op.name)),
        ("operands", names(op.operands, |it| it.name)),
        ("attributes", attribute_names(false)),
        ("dictionary_attributes", attribute_names(true)),
        ("results", names(op.results, |it| it.name)),
        ("regions", names(op.regions, |it| it.name)),
        ("successors", names(op.successors, |it| it.name)),
        ("meaning", meaning(op).to_owned()),
    ])
}

/// How the op's meaning is given, as JSON.
fn meaning(op: &Op) -> &'static str {
    match op.meaning {
        Some(Meaning::Formula(_)) => r#""formula""#,
        Some(Meaning::Hook(_)) => r#""hook""#,
        None => "null",
    }
}

/// A JSON array with the name of each field.
fn names<T>(fields: &[T], name: fn(&T) -> &str) -> String {
    json::array(fields.iter().map(name).map(json::string))
}

fn annotation_line(annotation: &Annotation) -> String {
    let field = &annotation.field;
    format!("{}: {} on {}", field.name, field.text, subject(annotation))
}

fn annotation_object(annotation: &Annotation) -> String {
    json::object(&[
        ("name", json::string(annotation.field.name)),
        ("value", json::string(annotation.field.text)),
        ("subject", json::string(&subject(annotation))),
        ("lenient", annotation.lenient.to_string()),
    ])
}

/// What the annotation may be put on, as its definition says it.
fn subject(annotation: &Annotation) -> String {
    format!("{}{}", annotation.place.words(), annotation.subject_text)
}

fn entry_line(entry: &Entry) -> String {
    let parameters: Vec<_> = entry.params.iter().map(parameter_text).collect();
    format!(
        "{} entry {}({}) on {}",
        entry.annotation,
        entry.name,
        parameters.join(", "),
        entry.subject_text
    )
}

fn entry_object(entry: &Entry) -> String {
    let parameters = entry.params.iter().map(parameter_object);
    json::object(&[
        ("name", json::string(entry.annotation)),
        ("entry", json::string(entry.name)),
        ("parameters", json::array(parameters)),
        ("subject", json::string(entry.subject_text)),
    ])
}

fn parameter_text(parameter: &AttrField) -> String {
    let suffix = if may_be_omitted(parameter) { "?" } else { "" };
    format!("{}: {}{suffix}", parameter.name, parameter.text)
}

fn parameter_object(parameter: &AttrField) -> String {
    json::object(&[
        ("name", json::string(parameter.name)),
        ("value", json::string(parameter.text)),
        ("optional", may_be_omitted(parameter).to_string()),
    ])
}

fn may_be_omitted(parameter: &AttrField) -> bool {
    parameter.optional || parameter.default.is_some()
}

/// JSON on one line, with keys in the given order and a space after each `:` and `,`. Values are
/// JSON text.
mod json {
    pub(super) fn object(entries: &[(&str, String)]) -> String {
        let entries: Vec<_> = entries
            .iter()
            .map(|(key, value)| format!("{}: {value}", string(key)))
            .collect();
        format!("{{{}}}", entries.join(", "))
    }

    pub(super) fn array(values: impl Iterator<Item = String>) -> String {
        let values: Vec<_> = values.collect();
        format!("[{}]", values.join(", "))
    }

    pub(super) fn string(text: &str) -> String {
        serde_json::Value::from(text).to_string()
    }
}
