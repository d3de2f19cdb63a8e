//! `opdef list`

use clap::Args;
use opdef_opt::__private::{Failure, LoadArguments};
use opdef_opt::Tool;
use opdef_tables::{Annotation, AttrField, Entry, Op};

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
    let attributes = |in_dictionary| {
        op.attrs
            .iter()
            .filter(move |attr| attr.in_dictionary == in_dictionary)
    };
    object([
        ("name", string(op.name)),
        (
            "operands",
            strings(op.operands.iter().map(|group| group.name)),
        ),
        (
            "attributes",
            strings(attributes(false).map(|attr| attr.name)),
        ),
        (
            "dictionary_attributes",
            strings(attributes(true).map(|attr| attr.name)),
        ),
        (
            "results",
            strings(op.results.iter().map(|group| group.name)),
        ),
        (
            "regions",
            strings(op.regions.iter().map(|region| region.name)),
        ),
        (
            "successors",
            strings(op.successors.iter().map(|successor| successor.name)),
        ),
    ])
}

fn annotation_line(annotation: &Annotation) -> String {
    format!(
        "{}: {} on {}",
        annotation.field.name,
        annotation.field.text,
        subject(annotation)
    )
}

fn entry_line(entry: &Entry) -> String {
    let param = |param: &AttrField| {
        let may_be_left_out = param.optional || param.default.is_some();
        format!(
            "{}: {}{}",
            param.name,
            param.text,
            if may_be_left_out { "?" } else { "" }
        )
    };
    let params = Vec::from_iter(entry.params.iter().map(param)).join(", ");
    format!(
        "{} entry {}({params}) on {}",
        entry.annotation, entry.name, entry.subject_text
    )
}

fn annotation_object(annotation: &Annotation) -> String {
    object([
        ("name", string(annotation.field.name)),
        ("value", string(annotation.field.text)),
        ("subject", string(&subject(annotation))),
        ("lenient", annotation.lenient.to_string()),
    ])
}

fn entry_object(entry: &Entry) -> String {
    let param = |param: &AttrField| {
        let optional = (param.optional || param.default.is_some()).to_string();
        object([
            ("name", string(param.name)),
            ("value", string(param.text)),
            ("optional", optional),
        ])
    };
    object([
        ("name", string(entry.annotation)),
        ("entry", string(entry.name)),
        (
            "parameters",
            format!(
                "[{}]",
                Vec::from_iter(entry.params.iter().map(param)).join(", ")
            ),
        ),
        ("subject", string(entry.subject_text)),
    ])
}

fn subject(annotation: &Annotation) -> String {
    format!("{}{}", annotation.place.words(), annotation.subject_text)
}

fn object<const N: usize>(entries: [(&str, String); N]) -> String {
    format!(
        "{{{}}}",
        entries
            .map(|(key, value)| format!("\"{key}\": {value}"))
            .join(", ")
    )
}

fn strings<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    format!("[{}]", Vec::from_iter(texts.map(string)).join(", "))
}

fn string(text: &str) -> String {
    let escape = |character| match character {
        '"' | '\\' => format!("\\{character}"),
        ..' ' => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escape)))
}
