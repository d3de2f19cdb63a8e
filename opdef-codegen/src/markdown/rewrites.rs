//! The rewrite rules in the reference. Those of `--canonicalize` stand with the op that they
//! replace.

use opdef_dsl::model::{Conversion, Dialect, OpSet, Rewrite};
use opdef_tables::Treatment;

use super::Page;
use crate::prose::{block, code};

/// The rules that stand with no op of the dialect.
pub(super) fn write_sections(page: &mut Page, dialect: &Dialect) {
    let is_own = |rule: &Rewrite| {
        dialect
            .ops
            .iter()
            .any(|op| op.header.name == rule.root.name)
    };
    let foreign = dialect.rewrites.iter();
    let foreign = foreign.filter(|rule| rule.set.is_none() && !is_own(rule));
    write_labelled(page, "## Rewrite rules for other dialects", foreign);
    page.section(
        "Sets of rewrite rules",
        &dialect.rewrite_sets,
        |page, set| {
            page.heading(&set.name, &set.docs);
            let members = dialect.rewrites.iter();
            let members = members.filter(|rule| rule.set.as_ref() == Some(&set.name));
            write_labelled(page, "", members);
        },
    );
    page.section("Conversions", &dialect.conversions, write_conversion);
}

fn write_conversion(page: &mut Page, conversion: &Conversion) {
    page.heading(&conversion.header.name, &conversion.header.docs);
    page.list_in_line(
        "Includes",
        conversion.includes.iter().map(|name| code(name)),
    );
    for (label, wanted) in [
        ("Illegal", Treatment::Illegal),
        ("Legal", Treatment::Legal),
        ("Retyped", Treatment::Retype),
    ] {
        let stated = conversion
            .treatments
            .iter()
            .filter(|(_, treatment)| *treatment == wanted);
        page.list_in_line(
            label,
            stated.map(|(OpSet::Dialect(name) | OpSet::Op(name), _)| code(name)),
        );
    }
    if !conversion.types.is_empty() {
        let lines = Vec::from_iter(conversion.types.iter().map(|rule| rule.text.as_str()));
        page.add("Types:");
        page.add(block(&lines.join("\n")));
    }
    write_labelled(page, "Rules:", conversion.rules.iter());
}

/// Writes nothing if there are no rules.
pub(super) fn write_labelled<'r>(
    page: &mut Page,
    label: &str,
    rules: impl Iterator<Item = &'r Rewrite>,
) {
    let mut lines = Vec::new();
    for rule in rules {
        lines.extend(rule.docs.lines().map(|line| format!("// {line}")));
        lines.push(rule.text.clone());
    }
    if !lines.is_empty() {
        page.add(label);
        page.add(block(&lines.join("\n")));
    }
}
