//! The model to a reference in Markdown.

mod grammar;
mod ops;

use std::fmt::Display;

use opdef_dsl::model::{self, Arity, DefinitionKind, MemberSort};
use opdef_tables::{AttrField, Place, Rule, Target};

use crate::prose::{block, code, paragraphs};

/// The reference of `dialect`.
pub fn to_markdown(dialect: &model::Dialect) -> String {
    let mut page = Page(String::new());
    page.add(format_args!("# The {} dialect", code(dialect.tables.name)));
    page.add(paragraphs(&dialect.docs));
    page.list_in_line("Uses", dialect.tables.uses.iter().map(|name| code(name)));
    if !dialect.ops.is_empty() || !dialect.types.is_empty() || !dialect.attributes.is_empty() {
        page.add(grammar::LEGEND);
    }
    let ops = Vec::from_iter(dialect.ops.iter().zip(crate::rust::builder_calls(dialect)));
    page.section("Ops", &ops, |page, (op, builder)| {
        ops::write(page, dialect, op, builder)
    });
    page.section("Types", &dialect.types, |page, item| {
        parametric(page, dialect, item, '!')
    });
    page.section("Attributes", &dialect.attributes, |page, item| {
        parametric(page, dialect, item, '#')
    });
    page.section("Enums and flags", &dialect.enums, enumeration);
    page.section("Annotations", &dialect.annotations, annotation);
    page.section("Entries", &dialect.entries, entry);
    page.section("Interfaces", &dialect.interfaces, |page, item| {
        interface(page, dialect, item)
    });
    abbreviations(&mut page, dialect);
    page.0
}

struct Page(String);

impl Page {
    /// Adds a paragraph, unless it is empty.
    fn add(&mut self, paragraph: impl Display) {
        let paragraph = paragraph.to_string();
        if !paragraph.is_empty() {
            self.0
                .extend([if self.0.is_empty() { "" } else { "\n" }, &paragraph, "\n"]);
        }
    }

    fn section<T>(&mut self, title: &str, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        if !items.is_empty() {
            self.add(format_args!("## {title}"));
            items.iter().for_each(|item| write(self, item));
        }
    }

    fn heading(&mut self, name: &str, docs: &str) {
        self.add(format_args!("### {}", code(name)));
        self.add(paragraphs(docs));
    }

    fn list_in_line(&mut self, label: &str, items: impl Iterator<Item = String>) {
        let items = Vec::from_iter(items);
        if !items.is_empty() {
            self.add(format_args!("{label}: {}.", items.join(", ")));
        }
    }

    /// Cells are Markdown. A column with nothing in it is left out.
    fn table<const N: usize>(
        &mut self,
        titles: [&str; N],
        rows: impl Iterator<Item = [String; N]>,
    ) {
        let rows = Vec::from_iter(rows);
        let columns =
            Vec::from_iter((0..N).filter(|&column| rows.iter().any(|row| !row[column].is_empty())));
        let line = |cell: &dyn Fn(usize) -> String| {
            format!(
                "| {} |",
                Vec::from_iter(columns.iter().map(|&column| cell(column))).join(" | ")
            )
        };
        let head = [
            line(&|column| titles[column].to_owned()),
            line(&|_| "---".to_owned()),
        ];
        let body = rows
            .iter()
            .map(|row| line(&|column| row[column].replace('|', "\\|")));
        if !rows.is_empty() {
            self.add(Vec::from_iter(head.into_iter().chain(body)).join("\n"));
        }
    }

    fn fields<'a>(
        &mut self,
        title: &str,
        fields: impl Iterator<Item = (&'a AttrField, &'a model::Field)>,
    ) {
        let rows = fields.map(|(it, field)| {
            [
                code(it.name),
                holds(it, field),
                crate::prose::cell(&field.docs),
            ]
        });
        self.table([title, "Holds", "Description"], rows);
    }

    fn rules(&mut self, rules: &[Rule], sources: &[String]) {
        let lines = rules.iter().zip(sources).map(|(rule, source)| match rule {
            Rule::Require { warning: false, .. } => format!("- Requires {}", code(source)),
            Rule::Require { warning: true, .. } => format!("- Warns unless {}", code(source)),
            Rule::Hook(_) => format!("- Is checked in Rust, by {}", code(source)),
        });
        self.add(Vec::from_iter(lines).join("\n"));
    }

    fn interfaces(&mut self, dialect: &model::Dialect, target: Target) {
        let implementations = dialect
            .tables
            .implementations
            .iter()
            .filter(|it| it.target == target);
        self.list_in_line("Implements", implementations.map(|it| code(it.interface)));
    }
}

fn parametric(page: &mut Page, dialect: &model::Dialect, item: &model::Parametric, sigil: char) {
    let tables = item.tables;
    let name = format!("{sigil}{}", item.tables.name);
    page.heading(&name, &item.docs);
    page.add(block(&grammar::of_parametric(
        dialect.tables,
        tables,
        &name,
    )));
    page.fields("Parameter", tables.params.iter().zip(&item.params));
    page.add(format_args!("In Rust: {}.", code(&item.rust_name)));
    page.interfaces(
        dialect,
        if sigil == '!' {
            Target::Type(tables.name)
        } else {
            Target::Attribute(tables.name)
        },
    );
    page.rules(tables.rules, &item.rules);
}

/// The sort of an attribute or a parameter, and what its absence means.
fn holds(tables: &AttrField, field: &model::Field) -> String {
    match &field.value {
        Some(default) => format!("{}, by default {}", code(tables.text), code(default)),
        None if tables.optional && tables.sort != opdef_tables::Sort::Unit => {
            format!("{}, optional", code(tables.text))
        }
        None => code(tables.text),
    }
}

fn enumeration(page: &mut Page, item: &model::Enum) {
    page.heading(item.tables.name, &item.docs);
    let kind = item.tables.separator.map_or("One case".to_owned(), |it| {
        format!("Flags, joined by {}", code(it.trim()))
    });
    page.add(format_args!("{kind}, stored as `i{}`.", item.tables.width));
    page.fields(
        "Column",
        item.columns
            .iter()
            .map(|column| (&column.tables, &column.field)),
    );
    let rows = item.tables.cases.iter().zip(&item.cases).enumerate().map(
        |(row, ((name, value), case))| {
            let stated = item.columns.iter().filter_map(|it| {
                Some(format!("{}: {}", it.tables.name, it.written[row].as_ref()?))
            });
            let constants = Vec::from_iter(stated.map(|constant| code(&constant))).join(", ");
            [
                code(name),
                value.to_string(),
                constants,
                crate::prose::cell(&case.docs),
            ]
        },
    );
    page.table(["Case", "Value", "Constants", "Description"], rows);
}

fn entry(page: &mut Page, item: &model::Entry) {
    let tables = item.tables;
    page.heading(tables.name, &item.docs);
    page.add(format_args!(
        "An entry of {}, on {}.",
        code(tables.annotation),
        code(tables.subject_text)
    ));
    page.fields("Argument", tables.params.iter().zip(&item.params));
    page.rules(tables.rules, &item.rules);
}

fn annotation(page: &mut Page, item: &model::Annotation) {
    let tables = item.tables;
    page.heading(tables.field.name, &item.docs);
    let sort = code(tables.field.text);
    let subject = code(tables.subject_text);
    let lenient = if tables.lenient {
        " Anything else is a warning."
    } else {
        ""
    };
    page.add(format_args!(
        "Holds {sort}, on {}{subject}.{lenient}",
        place(tables.place)
    ));
    page.rules(tables.rules, &item.rules);
}

/// What comes before an annotation's subject.
pub(crate) fn place(place: Place) -> &'static str {
    match place {
        Place::Op => "",
        Place::Argument => "an argument of ",
        Place::Result => "a result of ",
        Place::ArgumentOrResult => "an argument or a result of ",
        Place::OpOrArgument => "an op or an argument of ",
    }
}

fn interface(page: &mut Page, dialect: &model::Dialect, item: &model::Interface) {
    page.heading(item.tables.name, &item.docs);
    page.add(match item.target {
        DefinitionKind::Op => "An interface for ops.",
        DefinitionKind::Type => "An interface for types.",
        DefinitionKind::Attribute => "An interface for attributes.",
    });
    let rows = item
        .tables
        .members
        .iter()
        .zip(&item.members)
        .map(|(name, member)| {
            let noun = match member.sort {
                MemberSort::Attribute(_) => "attribute",
                MemberSort::Value => "value",
                MemberSort::Region => "region",
                MemberSort::Block => "block",
                MemberSort::Op => "op",
            };
            let gives = match member.arity {
                Arity::One => noun.to_owned(),
                Arity::Optional => format!("{noun}, optional"),
                Arity::List | Arity::Nested => format!("{noun}s"),
            };
            [code(name), gives, crate::prose::cell(&member.field.docs)]
        });
    page.table(["Member", "Gives", "Description"], rows);
    let implementations = dialect
        .tables
        .implementations
        .iter()
        .filter(|it| it.interface == item.tables.name);
    let targets = implementations.map(|it| match it.target {
        Target::Op(name) => code(name),
        Target::Type(name) => code(&format!("!{name}")),
        Target::Attribute(name) => code(&format!("#{name}")),
        Target::Class(class) => code(&format!("{class:?}").to_lowercase()),
    });
    page.list_in_line("Implemented by", targets);
}

/// The names that the constraints and rules above use.
fn abbreviations(page: &mut Page, dialect: &model::Dialect) {
    let constraints = dialect
        .tables
        .constraints
        .iter()
        .map(|it| it.name)
        .zip(&dialect.constraints);
    let functions = dialect
        .tables
        .functions
        .iter()
        .map(|it| it.name)
        .zip(&dialect.functions);
    let rows = Vec::from_iter(constraints.chain(functions).map(|(name, item)| {
        let name = name.split_once('.').map_or(name, |(_, name)| name);
        let parameters = if item.parameters.is_empty() {
            String::new()
        } else {
            format!("({})", item.parameters.join(", "))
        };
        [
            code(&format!("{name}{parameters}")),
            code(&item.body),
            crate::prose::cell(&item.docs),
        ]
    }));
    if !rows.is_empty() {
        page.add("## Constraints and functions");
        page.table(["Name", "Stands for", "Description"], rows.into_iter());
    }
}
