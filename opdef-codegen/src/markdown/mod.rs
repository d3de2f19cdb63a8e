//! The model to a reference in Markdown.

mod grammar;
mod ops;
mod rewrites;

use std::fmt::Display;

use opdef_dsl::model::{self, AttrField, DefinitionKind, Header, MemberSort, Rule, Sort, Target};
use opdef_dsl::syntax::ast::Arity;
use opdef_tables::Place;

use crate::prose::{block, cell, code, paragraphs};

/// The reference of `dialect`.
pub fn to_markdown(dialect: &model::Dialect) -> String {
    let mut page = Page(String::new());
    page.add(format_args!("# The {} dialect", code(&dialect.name)));
    page.add(paragraphs(&dialect.docs));
    page.list_in_line("Uses", dialect.uses.iter().map(|used| code(&used.name)));
    if !dialect.ops.is_empty() || !dialect.types.is_empty() || !dialect.attributes.is_empty() {
        page.add(grammar::LEGEND);
    }
    let ops = Vec::from_iter(dialect.ops.iter().zip(crate::rust::builder_calls(dialect)));
    page.section("Ops", &ops, |page, (op, builder)| {
        ops::write(page, dialect, op, builder)
    });
    page.section("Types", &dialect.types, |page, item| {
        parametric(page, dialect, item, DefinitionKind::Type)
    });
    page.section("Attributes", &dialect.attributes, |page, item| {
        parametric(page, dialect, item, DefinitionKind::Attribute)
    });
    page.section("Enums and flags", &dialect.enums, |page, item| {
        enumeration(page, item)
    });
    page.section("Annotations", &dialect.annotations, |page, item| {
        annotation(page, dialect, item)
    });
    page.section("Entries", &dialect.entries, |page, item| {
        entry(page, dialect, item)
    });
    page.section("Interfaces", &dialect.interfaces, |page, item| {
        interface(page, dialect, item)
    });
    rewrites::write_sections(&mut page, dialect);
    abbreviations(&mut page, dialect);
    page.0
}

/// The entry of an op in the reference of `dialect`, which may have mistakes.
pub fn op_to_markdown(dialect: &model::Dialect, op: &model::Op) -> String {
    let mut page = Page(String::new());
    ops::write(&mut page, dialect, op, &op.header.rust_name);
    page.0
}

/// The entry of a type or an attribute in the reference of `dialect`, which may have mistakes.
pub fn parametric_to_markdown(
    dialect: &model::Dialect,
    item: &model::Parametric,
    kind: DefinitionKind,
) -> String {
    let mut page = Page(String::new());
    parametric(&mut page, dialect, item, kind);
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

    fn fields<'a>(&mut self, title: &str, fields: impl IntoIterator<Item = &'a AttrField>) {
        let row = |field: &AttrField| {
            [
                code(&field.header.name),
                holds(field),
                cell(&field.header.docs),
            ]
        };
        self.table([title, "Holds", "Description"], fields.into_iter().map(row));
    }

    fn rules(&mut self, dialect: &model::Dialect, rules: &[Rule]) {
        let lines = rules.iter().map(|rule| match rule {
            Rule::Require {
                warning: false,
                text,
                ..
            } => format!("- Requires {}", code(text)),
            Rule::Require {
                warning: true,
                text,
                ..
            } => format!("- Warns unless {}", code(text)),
            Rule::Hook(index) => {
                let hook = &dialect.hooks[usize::from(*index)];
                format!("- Is checked in Rust, by {}", code(&hook.name))
            }
        });
        self.add(Vec::from_iter(lines).join("\n"));
    }

    fn interfaces(&mut self, dialect: &model::Dialect, kind: DefinitionKind, header: &Header) {
        let target = Target::Definition(kind, header.name.clone());
        let own = dialect
            .implementations
            .iter()
            .filter(|each| each.target == target);
        self.list_in_line("Implements", own.map(|each| code(&each.interface)));
    }
}

/// The name of a definition as IR text has it.
fn with_sigil(kind: DefinitionKind, name: &str) -> String {
    match kind {
        DefinitionKind::Op => name.to_owned(),
        DefinitionKind::Type => format!("!{name}"),
        DefinitionKind::Attribute => format!("#{name}"),
    }
}

fn parametric(
    page: &mut Page,
    dialect: &model::Dialect,
    item: &model::Parametric,
    kind: DefinitionKind,
) {
    let name = with_sigil(kind, &item.header.name);
    page.heading(&name, &item.header.docs);
    page.add(block(&grammar::of_parametric(dialect, item, &name)));
    page.fields("Parameter", &item.params);
    page.add(format_args!("In Rust: {}.", code(&item.header.rust_name)));
    page.interfaces(dialect, kind, &item.header);
    page.rules(dialect, &item.rules);
}

/// The sort of an attribute or a parameter, and what its absence means.
fn holds(field: &AttrField) -> String {
    let sort = code(&field.text);
    match &field.default {
        Some(default) => format!("{sort}, by default {}", code(&default.text)),
        None if field.optional && field.sort != Sort::UNIT => format!("{sort}, optional"),
        None => sort,
    }
}

fn enumeration(page: &mut Page, item: &model::Enum) {
    page.heading(&item.header.name, &item.header.docs);
    let kind = match &item.separator {
        Some(separator) => format!("Flags, joined by {}", code(separator.trim())),
        None => "One case".to_owned(),
    };
    page.add(format_args!("{kind}, stored as `i{}`.", item.width));
    page.fields("Column", item.columns.iter().map(|column| &column.field));
    let rows = item.cases.iter().enumerate().map(|(row, case)| {
        let stated = item.columns.iter().filter_map(|column| {
            let text = column.cells[row].text.as_ref()?;
            Some(code(&format!("{}: {text}", column.field.header.name)))
        });
        let constants = Vec::from_iter(stated).join(", ");
        [
            code(&case.header.name),
            case.value.to_string(),
            constants,
            cell(&case.header.docs),
        ]
    });
    page.table(["Case", "Value", "Constants", "Description"], rows);
}

fn entry(page: &mut Page, dialect: &model::Dialect, item: &model::Entry) {
    page.heading(&item.header.name, &item.header.docs);
    let annotation = code(&item.annotation);
    let subject = code(&item.subject.text);
    page.add(format_args!("An entry of {annotation}, on {subject}."));
    page.fields("Argument", &item.params);
    page.rules(dialect, &item.rules);
}

fn annotation(page: &mut Page, dialect: &model::Dialect, item: &model::Annotation) {
    page.heading(&item.header.name, &item.header.docs);
    let sort = code(&item.field.text);
    let place = place(item.place);
    let subject = code(&item.subject.text);
    let lenient = if item.lenient {
        " Anything else is a warning."
    } else {
        ""
    };
    page.add(format_args!("Holds {sort}, on {place}{subject}.{lenient}"));
    page.rules(dialect, &item.rules);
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
    page.heading(&item.header.name, &item.header.docs);
    page.add(match item.target {
        DefinitionKind::Op => "An interface for ops.",
        DefinitionKind::Type => "An interface for types.",
        DefinitionKind::Attribute => "An interface for attributes.",
    });
    if let Some(rust_trait) = &item.rust_trait {
        page.add(format!("It is the Rust trait {}.", code(rust_trait)));
    }
    let rows = item.members.iter().map(|member| {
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
        [code(&member.header.name), gives, cell(&member.header.docs)]
    });
    page.table(["Member", "Gives", "Description"], rows);
    let implementations = dialect.implementations.iter();
    let own = implementations.filter(|each| each.interface == item.header.name);
    let targets = own.map(|each| match &each.target {
        Target::Definition(kind, name) => code(&with_sigil(*kind, name)),
        Target::Class(class) => code(class.name()),
    });
    page.list_in_line("Implemented by", targets);
}

/// The names that the constraints and rules above use.
fn abbreviations(page: &mut Page, dialect: &model::Dialect) {
    let row = |header: &Header<()>, parameters: &[String], body: &str| {
        let name = header
            .name
            .split_once('.')
            .map_or(&*header.name, |(_, name)| name);
        let call = match parameters {
            [] => name.to_owned(),
            _ => format!("{name}({})", parameters.join(", ")),
        };
        [code(&call), code(body), cell(&header.docs)]
    };
    let constraints = dialect
        .constraints
        .iter()
        .map(|each| row(&each.header, &[], &each.text));
    let functions = dialect
        .functions
        .iter()
        .map(|each| row(&each.header, &each.parameters, &each.text));
    let rows = Vec::from_iter(constraints.chain(functions));
    if !rows.is_empty() {
        page.add("## Constraints and functions");
        page.table(["Name", "Stands for", "Description"], rows.into_iter());
    }
}
