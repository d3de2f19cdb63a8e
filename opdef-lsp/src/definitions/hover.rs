//! What to show for the text under the mouse.

use std::ops::Range;

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind};
use opdef_codegen::__private::{op_to_markdown, parametric_to_markdown};
use opdef_dsl::Span;
use opdef_dsl::model::{self, DefinitionKind, ExprType};
use opdef_tables::{Builtin, Field, Kinds, Parameter};

use super::outline::{Kind, Role};
use super::{Analysis, Cursor, Symbol};
use crate::text::touches;

/// An enum may have hundreds of cases.
const MAX_SOURCE_LINES: usize = 24;
/// A name may stand for the fields of many definitions.
const MAX_TARGETS: usize = 3;

pub(crate) fn hover(cursor: &Cursor) -> Option<Hover> {
    let reference = cursor.reference();
    let mut paragraphs = Vec::new();
    for target in reference
        .iter()
        .flat_map(|it| &it.targets)
        .take(MAX_TARGETS)
    {
        paragraphs.push(describe(&cursor.analysis, target));
    }
    if reference.is_none() {
        paragraphs.extend(builtin_at(cursor).map(signature));
    }
    let is_item = reference.as_ref().is_some_and(|it| {
        !matches!(
            it.targets[0].kind(),
            Kind::Field | Kind::Function | Kind::Parameter | Kind::Variable | Kind::PatternVariable
        )
    });
    let typed = expression_type(cursor).filter(|_| !is_item);
    let range = reference
        .map(|it| it.range)
        .or(typed.as_ref().map(|(range, _)| range.clone()));
    paragraphs.extend(typed.map(|(_, sentence)| sentence));
    (!paragraphs.is_empty()).then(|| Hover {
        contents: HoverContents::Markup(markdown(paragraphs.join("\n\n---\n\n"))),
        range: range.map(|range| cursor.file.text.range(&range)),
    })
}

pub(crate) fn markdown(value: String) -> MarkupContent {
    MarkupContent {
        kind: MarkupKind::Markdown,
        value,
    }
}

/// An op, a type or an attribute as the reference has it, and anything else as it is written.
pub(crate) fn describe(analysis: &Analysis, symbol: &Symbol) -> String {
    let is_here = |span: Span| analysis.symbol(span).as_ref() == Some(symbol);
    let home = analysis.home(&symbol.file);
    if let Some(home) = home {
        if let Some(op) = home.ops.iter().find(|op| is_here(op.header.span)) {
            let getters = op.fields.order.iter().map(|&field| op.fields.header(field));
            return op_to_markdown(home, op)
                + &methods("Getters", getters.map(|it| it.rust_name.getter()));
        }
        for (kind, items) in [
            (DefinitionKind::Type, &home.types),
            (DefinitionKind::Attribute, &home.attributes),
        ] {
            if let Some(item) = items.iter().find(|item| is_here(item.header.span)) {
                let getters = item
                    .params
                    .iter()
                    .map(|param| param.header.rust_name.getter());
                return parametric_to_markdown(home, item, kind) + &methods("Getters", getters);
            }
        }
    }
    let docs = symbol
        .declaration()
        .map_or("", |declaration| &declaration.docs);
    let rust_names = analysis
        .dialects()
        .into_iter()
        .find_map(|dialect| rust_names(dialect, &is_here));
    let rust_names = methods("In Rust", rust_names.into_iter().flatten());
    format!("{}\n\n{docs}\n{rust_names}", source(symbol))
        .trim_end()
        .to_owned()
}

/// The declaration as a block of code.
fn source(symbol: &Symbol) -> String {
    let range = symbol
        .declaration()
        .map_or(&symbol.range, |declaration| &declaration.range);
    let mut lines = symbol.file.content()[range.clone()].lines();
    let mut shown = Vec::from_iter(lines.by_ref().take(MAX_SOURCE_LINES));
    shown.extend(lines.next().map(|_| "    ..."));
    let code = shown.join("\n");
    let longest_run = code.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}opdef\n{code}\n{fence}")
}

/// What is generated for the field, the enum, the case or the interface that `is_here` picks.
fn rust_names(dialect: &model::Dialect, is_here: &dyn Fn(Span) -> bool) -> Option<Vec<String>> {
    for op in &dialect.ops {
        if let Some(&field) = op
            .fields
            .order
            .iter()
            .find(|&&it| is_here(op.fields.header(it).span))
        {
            let stem = &op.fields.header(field).rust_name;
            let setter = matches!(field, Field::Operand(_) | Field::Attr(_)).then(|| stem.setter());
            return Some([stem.getter()].into_iter().chain(setter).collect());
        }
    }
    let params = dialect
        .types
        .iter()
        .chain(&dialect.attributes)
        .flat_map(|it| &it.params);
    let members = dialect.interfaces.iter().flat_map(|it| &it.members);
    let fields = params
        .map(|it| &it.header)
        .chain(members.map(|it| &it.header));
    let cases = dialect
        .enums
        .iter()
        .flat_map(|it| &it.cases)
        .map(|it| &it.header);
    let items = dialect
        .enums
        .iter()
        .map(|it| &it.header)
        .chain(dialect.interfaces.iter().map(|it| &it.header))
        .chain(dialect.annotations.iter().map(|it| &it.header));
    let getters = fields
        .filter(|it| is_here(it.span))
        .map(|it| it.rust_name.getter());
    let others = items
        .chain(cases)
        .filter(|it| is_here(it.span))
        .map(|it| it.rust_name.clone());
    Some(vec![getters.chain(others).next()?])
}

fn methods(label: &str, names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(names.map(|name| format!("`{name}`")));
    match names.is_empty() {
        true => String::new(),
        false => format!("\n{label}: {}.", names.join(", ")),
    }
}

/// The smallest expression around the cursor, and a sentence that gives its type.
fn expression_type(cursor: &Cursor) -> Option<(Range<usize>, String)> {
    let mut expressions = cursor.analysis.typed_expressions(&cursor.file);
    expressions.retain(|(range, _)| range.contains(&cursor.offset));
    let range = expressions
        .iter()
        .map(|(range, _)| range)
        .min_by_key(|range| range.len())?
        .clone();
    let types = expressions
        .iter()
        .filter(|(other, _)| *other == range)
        .flat_map(|(_, types)| *types);
    // The body of a function is checked for any arguments, and then for those of each call.
    let mut known = Vec::from_iter(types.filter(|ty| ty.kinds != Kinds::ANY).map(in_words));
    known.sort();
    known.dedup();
    let ty = if known.is_empty() {
        "anything".to_owned()
    } else {
        known.join(", or ")
    };
    let text = cursor.file.content().get(range.clone())?;
    let is_quotable = text.len() <= 60 && !text.contains(['`', '\n', '\r']);
    let subject = if is_quotable {
        format!("`{text}`")
    } else {
        "This".to_owned()
    };
    Some((range, format!("{subject} is {ty}.")))
}

fn in_words(ty: &ExprType) -> String {
    match (&ty.definition, &ty.enumeration) {
        (Some((DefinitionKind::Op, name)), _) => format!("{ty}, a `{name}`"),
        (Some((DefinitionKind::Type, name)), _) if ty.is_only(Kinds::VALUE) => {
            format!("{ty} of type `!{name}`")
        }
        (Some((DefinitionKind::Type, name)), _) => format!("{ty}, a `!{name}`"),
        (None, Some(name)) if ty.is_only(Kinds::INTEGER) => format!("a `{name}`"),
        _ => ty.to_string(),
    }
}

fn builtin_at(cursor: &Cursor) -> Option<Builtin> {
    let mut paths = cursor.file.outline.paths.iter();
    let path =
        paths.find(|path| path.role == Role::Callee && touches(&path.range(), cursor.offset))?;
    let name = &cursor.file.content()[path.range()];
    Builtin::ALL
        .iter()
        .copied()
        .find(|builtin| builtin.row().name == name)
}

/// What a built-in function takes.
pub(super) fn signature(builtin: Builtin) -> String {
    let row = builtin.row();
    let parameters = row.parameters.iter().map(|parameter| match *parameter {
        Parameter::One(kinds) => ExprType::of(kinds).to_string(),
        Parameter::List(kinds) => format!("{} (or a list of them)", ExprType::of(kinds)),
        Parameter::Optional(kinds) => format!("perhaps {}", ExprType::of(kinds)),
        Parameter::OptionalList(kinds) => format!("perhaps {}", ExprType::of(kinds).list()),
    });
    format!(
        "`{}` is built in. It takes {}.",
        row.name,
        Vec::from_iter(parameters).join("; ")
    )
}
