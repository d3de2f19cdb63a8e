//! The directives, which are the elements that are written as calls, and their arguments.

use super::resolve::Resolved;
use crate::syntax::ast::{Argument, Element, ElementKind, Name};
use crate::{Diagnostic, Span};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Directive {
    Type,
    CommonType,
    FunctionType,
    ResultTypes,
    Typed,
    Branch,
    Region,
    Attrs,
    Signature,
    Form(FormDirective),
    AnyOrder,
    OneOf,
    Each,
    Indent,
    Definition,
    Struct,
}

/// A directive that says how one attribute is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FormDirective {
    Bare,
    Keyword,
    Quoted,
    Qualified,
    Terse,
    Dimensions,
    Verbatim,
    Unprefixed,
}

pub(super) struct Row {
    pub name: &'static str,
    directive: Directive,
    /// How many arguments it takes without a label, if that is fixed.
    arguments: Option<usize>,
    /// The labels that it takes.
    options: &'static [&'static str],
    /// Whether it may stand inside `each`.
    pub may_repeat: bool,
}

pub(super) const ROWS: &[Row] = &[
    Row::new("type", Directive::Type, 1),
    Row::new("common_type", Directive::CommonType, 1).once(),
    Row::new("function_type", Directive::FunctionType, 2).once(),
    Row::new("result_types", Directive::ResultTypes, 1).once(),
    Row::new("typed", Directive::Typed, 1),
    Row::new("branch", Directive::Branch, 1),
    Row::new("region", Directive::Region, 1).options(&["terminator", "empty_block"]),
    Row::new("attrs", Directive::Attrs, 0)
        .options(&["keyword", "keep", "without"])
        .once(),
    Row::new("signature", Directive::Signature, 4).once(),
    Row::form("bare", FormDirective::Bare),
    Row::form("keyword", FormDirective::Keyword),
    Row::form("quoted", FormDirective::Quoted),
    Row::form("qualified", FormDirective::Qualified),
    Row::form("terse", FormDirective::Terse),
    Row::form("dimensions", FormDirective::Dimensions),
    Row::form("verbatim", FormDirective::Verbatim).once(),
    Row::form("unprefixed", FormDirective::Unprefixed).options(&["when"]),
    Row::variadic("any_order", Directive::AnyOrder),
    Row::variadic("one_of", Directive::OneOf),
    Row::new("each", Directive::Each, 1)
        .options(&["separator", "pad"])
        .once(),
    Row::new("indent", Directive::Indent, 1),
    Row::new("definition", Directive::Definition, 1).once(),
    Row::variadic("struct", Directive::Struct).once(),
];

impl Row {
    const fn variadic(name: &'static str, directive: Directive) -> Self {
        Self {
            name,
            directive,
            arguments: None,
            options: &[],
            may_repeat: true,
        }
    }

    const fn new(name: &'static str, directive: Directive, arguments: usize) -> Self {
        Self {
            arguments: Some(arguments),
            ..Self::variadic(name, directive)
        }
    }

    const fn form(name: &'static str, directive: FormDirective) -> Self {
        Self::new(name, Directive::Form(directive), 1)
    }

    const fn options(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    const fn once(self) -> Self {
        Self {
            may_repeat: false,
            ..self
        }
    }
}

impl Directive {
    pub fn row(self) -> &'static Row {
        ROWS.iter()
            .find(|row| row.directive == self)
            .expect("a directive is only made from its row")
    }
}

/// A directive whose arguments are right in number and in their labels.
pub(super) struct Call<'c> {
    pub directive: Directive,
    /// The arguments without a label.
    pub plain: Vec<&'c Argument>,
    all: &'c [Argument],
    pub span: Span,
}

impl<'c> Call<'c> {
    pub fn new(name: &Name, all: &'c [Argument], span: Span) -> Resolved<Self> {
        let word = name.text.as_str();
        let Some(row) = ROWS.iter().find(|row| row.name == word) else {
            let message = format!("there is no directive or syntax fragment called `{word}`");
            return Err(
                Diagnostic::new(name.span, message).suggest(word, ROWS.iter().map(|row| row.name))
            );
        };
        let labels = Vec::from_iter(all.iter().filter_map(|argument| argument.label.as_ref()));
        for (index, label) in labels.iter().enumerate() {
            // The labels of a `struct` are fields.
            if row.directive != Directive::Struct && !row.options.contains(&label.text.as_str()) {
                let message = format!("`{word}` has no option `{}`", label.text);
                return Err(Diagnostic::new(label.span, message).suggest(&label.text, row.options));
            }
            if labels[..index]
                .iter()
                .any(|earlier| earlier.text == label.text)
            {
                return Err(Diagnostic::new(
                    label.span,
                    format!("`{}` is given twice", label.text),
                ));
            }
        }
        let plain = Vec::from_iter(all.iter().filter(|argument| argument.label.is_none()));
        if let Some(count) = row.arguments.filter(|count| *count != plain.len()) {
            let plural = if count == 1 { "" } else { "s" };
            return Err(Diagnostic::new(
                span,
                format!(
                    "`{word}` takes {count} argument{plural}, not {}",
                    plain.len()
                ),
            ));
        }
        Ok(Self {
            directive: row.directive,
            plain,
            all,
            span,
        })
    }

    /// The one element of a plain argument.
    pub fn element(&self, index: usize) -> Resolved<&'c Element> {
        single(self.plain[index])
    }

    pub fn option(&self, name: &str) -> Resolved<Option<&'c Element>> {
        let has_label = |argument: &&Argument| {
            argument
                .label
                .as_ref()
                .is_some_and(|label| label.text == name)
        };
        self.all.iter().find(has_label).map(single).transpose()
    }

    /// The names in an option such as `pad: [a, b]`.
    pub fn names(&self, option: &str) -> Resolved<Vec<&'c Name>> {
        self.option(option)?
            .map_or(&[][..], listed)
            .iter()
            .map(name_in)
            .collect()
    }

    /// Whether `option: always` is given.
    pub fn is_always(&self, option: &str) -> Resolved<bool> {
        match self.option(option)? {
            Some(value) if name_in(value)?.text != "always" => {
                Err(Diagnostic::new(value.span, "expected `always`"))
            }
            value => Ok(value.is_some()),
        }
    }
}

pub(super) fn single(argument: &Argument) -> Resolved<&Element> {
    match argument.elements.as_slice() {
        [element] => Ok(element),
        _ => Err(Diagnostic::new(argument.span, "expected one element here")),
    }
}

pub(super) fn name_in(element: &Element) -> Resolved<&Name> {
    match &element.kind {
        ElementKind::Name(name) => Ok(name),
        _ => Err(Diagnostic::new(element.span, "expected a name")),
    }
}

/// The entries of `[a, b]`, or else the element itself.
pub(super) fn listed(element: &Element) -> &[Element] {
    match &element.kind {
        ElementKind::List(elements)
        | ElementKind::Group {
            elements,
            otherwise: None,
        } => elements,
        _ => std::slice::from_ref(element),
    }
}
