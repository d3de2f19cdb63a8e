//! A custom syntax as a grammar for people. It is made from the elements that the engine runs, so
//! it shows what is really read.

use opdef_dsl::model::{self, AttrField, Branch, Element, Fields, Form, Item, Sort};
use opdef_tables::{BuiltinSort, Field};

pub(super) const LEGEND: &str = "In a grammar, quoted text stands for itself, `%x` for a value, `^x` for a block and \
    `{x}` for a region. `[a]` is optional, `a | b` is either, `a, ...` is a list between commas and `(a)*` repeats.";

/// `None` for an op that has only the generic form.
pub(super) fn of_op(dialect: &model::Dialect, op: &model::Op) -> Option<String> {
    let grammar = Grammar {
        dialect,
        fields: &op.fields,
    };
    Some(grammar.lines(&op.header.name, &op.syntax.as_ref()?.elements))
}

pub(super) fn of_parametric(
    dialect: &model::Dialect,
    item: &model::Parametric,
    name: &str,
) -> String {
    let fields = &Fields {
        attrs: item.params.clone(),
        ..Fields::default()
    };
    Grammar { dialect, fields }.lines(name, &item.syntax.elements)
}

const WIDTH: usize = 100;

struct Grammar<'a> {
    dialect: &'a model::Dialect,
    fields: &'a Fields,
}

impl Grammar<'_> {
    /// Lines are broken between elements, and those of a set in any order get a line each.
    fn lines(&self, name: &str, elements: &[Element]) -> String {
        let mut text = format!("{name:?}");
        for piece in self.pieces(elements) {
            let column = text.rsplit('\n').next().map_or(0, str::len);
            text.extend([
                if column + piece.len() < WIDTH {
                    " "
                } else {
                    "\n    "
                },
                &piece,
            ]);
        }
        Vec::from_iter(text.lines().map(wrap)).join("\n")
    }

    fn sequence(&self, elements: &[Element]) -> String {
        self.pieces(elements).join(" ")
    }

    fn pieces(&self, elements: &[Element]) -> Vec<String> {
        elements
            .iter()
            .map(|element| self.element(element))
            .filter(|piece| !piece.is_empty())
            .collect()
    }

    fn element(&self, element: &Element) -> String {
        match element {
            Element::Literal(text) => format!("{text:?}"),
            Element::Space | Element::Newline | Element::Given(_) | Element::Holds { .. } => {
                String::new()
            }
            Element::Indent(elements) => self.sequence(elements),
            Element::One(item) => self.item(item),
            Element::Many { item, start, more } => optional_if(
                start.is_some(),
                self.item(item) + if more.is_some() { ", ..." } else { "" },
            ),
            Element::Attr(index, form) => attribute(&self.fields.attrs[usize::from(*index)], form),
            Element::FunctionType(inputs, results) => {
                format!(
                    r#""(" {} ")" "->" {}"#,
                    self.types(inputs),
                    self.types(results)
                )
            }
            Element::ResultTypes(fields) => self.types(fields),
            Element::Dictionary(dictionary) => match (&dictionary.keyword, dictionary.properties) {
                (_, true) => "[properties]".to_owned(),
                (Some(keyword), _) => format!("[{keyword:?} attributes]"),
                (None, _) => "[attributes]".to_owned(),
            },
            Element::Signature { .. } => {
                r#""(" [argument, ...] ")" ["->" result types]"#.to_owned()
            }
            Element::Choice(branches) | Element::Longest(branches) => self.choice(branches),
            Element::AnyOrder { branches, commas } => self.any_order(branches, *commas),
            Element::Each(each) => {
                let first = self.sequence(&each.first);
                let later = self.sequence(&each.later);
                let has_commas = later.strip_prefix(r#""," "#) == Some(&first);
                let text = if has_commas {
                    format!("({first}), ...")
                } else {
                    format!("{first} ({later})*")
                };
                optional_if(each.start.is_some(), text)
            }
            Element::Definition { elements, .. } => optional_if(true, self.sequence(elements)),
            Element::Hook(index, _) => {
                format!("<{}>", self.dialect.hooks[usize::from(*index)].name)
            }
        }
    }

    /// What all branches end with is written once.
    fn choice(&self, branches: &[Branch]) -> String {
        let mut branches =
            Vec::from_iter(branches.iter().map(|branch| self.pieces(&branch.elements)));
        let mut ending = Vec::new();
        while let Some(last) = branches.first().and_then(|first| first.last().cloned())
            && branches.iter().all(|branch| branch.last() == Some(&last))
        {
            branches.iter_mut().for_each(|branch| _ = branch.pop());
            ending.insert(0, last);
        }
        let mut texts = Vec::new();
        for text in branches.iter().map(|branch| branch.join(" ")) {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        let is_optional = texts.iter().any(String::is_empty);
        texts.retain(|text| !text.is_empty());
        let start = match (is_optional, texts.len()) {
            (false, 2..) => format!("({})", texts.join(" | ")),
            _ => optional_if(is_optional, texts.join(" | ")),
        };
        Vec::from_iter(
            [start]
                .into_iter()
                .filter(|start| !start.is_empty())
                .chain(ending),
        )
        .join(" ")
    }

    fn any_order(&self, branches: &[Branch], commas: bool) -> String {
        let texts = Vec::from_iter(branches.iter().map(|branch| {
            optional_if(!branch.anchors.is_empty(), self.sequence(&branch.elements))
        }));
        let label = if commas {
            "any_order_with_commas"
        } else {
            "any_order"
        };
        match texts.iter().map(String::len).sum::<usize>() < WIDTH - 30 {
            true => format!("{label}({})", texts.join(" ")),
            false => format!("{label}(\n        {}\n    )", texts.join("\n        ")),
        }
    }

    fn item(&self, item: &Item) -> String {
        let name = |field| self.fields.name(field);
        match *item {
            Item::Operand(index) => format!("%{}", name(Field::Operand(index))),
            Item::AnyOperand => "%operand".to_owned(),
            Item::Argument(index) => format!("%{}", name(Field::Argument(index))),
            Item::TypedArgument(index) => {
                format!(r#"%{0} ":" type({0})"#, name(Field::Argument(index)))
            }
            Item::Successor(index) => format!("^{}", name(Field::Successor(index))),
            Item::Region(index, _) => format!("{{{}}}", name(Field::Region(index))),
            Item::Type(ref fields, _) => self.types(fields),
            Item::CommonType(field) => self.types(&[field]),
        }
    }

    fn types(&self, fields: &[Field]) -> String {
        format!(
            "type({})",
            Vec::from_iter(fields.iter().map(|&field| self.fields.name(field))).join(", ")
        )
    }
}

fn attribute(field: &AttrField, form: &Form) -> String {
    let name = &field.header.name;
    match (&field.sort, form) {
        (_, Form::Flag) | (&Sort::UNIT, Form::Short) => String::new(),
        (
            Sort::Builtin(BuiltinSort::Symbol | BuiltinSort::SymbolName | BuiltinSort::SymbolPath),
            _,
        ) => format!("@{name}"),
        _ => name.to_string(),
    }
}

/// Breaks a line that one long element fills.
fn wrap(line: &str) -> String {
    let indent = line.len() - line.trim_start().len();
    let mut text = " ".repeat(indent);
    let mut column = indent;
    for word in line.trim_start().split_inclusive(' ') {
        if column + word.len() > WIDTH + 1 && column > indent + 4 {
            column = indent + 4;
            text = format!("{}\n{:column$}", text.trim_end(), "");
        }
        text.push_str(word);
        column += word.len();
    }
    text
}

fn optional_if(is_optional: bool, text: String) -> String {
    if is_optional && !text.is_empty() {
        format!("[{text}]")
    } else {
        text
    }
}
