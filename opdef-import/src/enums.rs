//! Enums and bit flags.

use crate::dialect::Importer;
use crate::output::{Declaration, Item};
use crate::records::Record;
use crate::{cpp, scope, text};

impl<'a> Importer<'a> {
    /// The name in the output of an `EnumInfo` record.
    pub(crate) fn enumeration(&mut self, record: Record<'a>) -> String {
        self.named_item(record, record.text("className"), |name| {
            // The fallback is for cases whose texts would give the same Rust name.
            let versions = [false, true].map(|numbered| definition(record, name, numbered));
            Item {
                docs: text::docs(record),
                head: Declaration::with_fallbacks(versions),
                untranslated: differences_in_printing(record),
                ..Item::default()
            }
        })
    }
}

/// Translates C++ such as `Order::Relaxed`, or `Mode::Read|Mode::Write` for flags.
pub(crate) fn value(enumeration: Record<'_>, code: &str) -> Option<String> {
    let prefix = format!("{}::", scope::class_name(enumeration));
    let case = |code| {
        let symbol = cpp::strip_parentheses(code).strip_prefix(&prefix)?;
        let mut cases = enumeration.records("enumerants");
        cases
            .find(|case| case.text("symbol") == symbol)
            .map(case_name)
    };
    let cases: Vec<String> = code.split('|').map(case).collect::<Option<_>>()?;
    (cases.len() == 1 || enumeration.is("BitEnumBase")).then(|| cases.join(" | "))
}

fn definition(record: Record<'_>, name: &str, with_numbered_rust_names: bool) -> String {
    let width = record.int("bitwidth").unwrap_or(32);
    let mut lines = match (record.is("BitEnumBase"), record.raw_text("separator")) {
        (false, _) => format!("enum {name}: i{width} {{\n"),
        (true, ", ") => format!("flags {name}: i{width} {{\n"),
        (true, separator) => format!("flags {name}: i{width} separator {separator:?} {{\n"),
    };
    for (index, case) in record.records("enumerants").enumerate() {
        lines += &format!("    {}", case_name(case));
        if with_numbered_rust_names {
            lines += &format!(" as Case{index}");
        }
        lines += &format!(" = {},\n", case.int("value").unwrap_or(0));
    }
    lines + "}"
}

fn differences_in_printing(record: Record<'_>) -> Vec<String> {
    let mut differences: Vec<String> = record
        .records("enumerants")
        .filter(|case| case.text("str").is_empty())
        .map(|case| format!("`{}` is written as no text", case_name(case)))
        .collect();
    let has_groups = record
        .records("enumerants")
        .any(|case| case.int("value").unwrap_or(0).count_ones() > 1);
    if record.is("BitEnumBase") && has_groups && !record.flag("printBitEnumPrimaryGroups") {
        differences.push("a case of several bits is printed as its parts".into());
    }
    differences
}

pub(crate) fn case_name(case: Record<'_>) -> String {
    match case.text("str") {
        "" => text::name(case.text("symbol")),
        spelling => text::name(spelling),
    }
}
