//! Enums and bit flags.

use crate::cpp;
use crate::dialect::Importer;
use crate::draft::{Item, Piece};
use crate::records::Record;
use crate::words;

impl<'a> Importer<'a> {
    /// The name here of an `EnumInfo` record.
    pub(crate) fn enumeration(&mut self, record: Record<'a>) -> String {
        self.shared(record, record.text("className"), |name| {
            let width = record.int("bitwidth").unwrap_or(32);
            let is_flags = record.is("BitEnumBase");
            let separator = record.raw_text("separator");
            let head = match is_flags {
                true if separator == ", " => format!("flags {name}: i{width}"),
                true => format!("flags {name}: i{width} separator {separator:?}"),
                false => format!("enum {name}: i{width}"),
            };
            // The second wording is for cases whose texts would give the same Rust name.
            let wording = |numbered: bool| {
                let cases = record
                    .records("enumerants")
                    .enumerate()
                    .map(|(index, case)| {
                        let rust = if numbered {
                            format!(" as Case{index}")
                        } else {
                            String::new()
                        };
                        format!(
                            "    {}{rust} = {},\n",
                            case_name(case),
                            case.int("value").unwrap_or(0)
                        )
                    });
                format!("{head} {{\n{}}}", String::from_iter(cases))
            };
            let unspelt = record
                .records("enumerants")
                .filter(|case| case.text("str").is_empty());
            let mut cpp = Vec::from_iter(
                unspelt.map(|case| format!("`{}` is written as no text", case_name(case))),
            );
            let has_groups = record
                .records("enumerants")
                .any(|case| case.int("value").unwrap_or(0).count_ones() > 1);
            if is_flags && has_groups && !record.flag("printBitEnumPrimaryGroups") {
                cpp.push("a case of several bits is printed as its parts".into());
            }
            Item {
                docs: words::docs(record),
                head: Piece::new([false, true].map(wording)),
                body: None,
                cpp,
            }
        })
    }

    /// The enum whose C++ type is `class`.
    pub(crate) fn enum_of_class(&self, class: &str) -> Option<Record<'a>> {
        let named = self
            .all_enums
            .iter()
            .copied()
            .filter(|it| it.text("className") == cpp::class_name(class));
        named.max_by_key(|it| cpp::normal(it.text("cppType")).ends_with(&cpp::normal(class)))
    }
}

/// The case that C++ such as `Order::Relaxed` names.
pub(crate) fn case(enumeration: Record<'_>, code: &str) -> Option<String> {
    let case = enumeration
        .records("enumerants")
        .find(|case| case.text("symbol") == cpp::class_name(code))?;
    Some(case_name(case))
}

fn case_name(case: Record<'_>) -> String {
    words::name(case.text(if case.text("str").is_empty() {
        "symbol"
    } else {
        "str"
    }))
}
