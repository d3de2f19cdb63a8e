//! Lowers custom syntax.

use opdef_tables::{self as tables, Element, Form, Item, Lookahead, Token};

use super::expr::Lowering;
use super::intern::{Table, intern, intern_slice, intern_text};
use super::lower_all;
use crate::model::{self, Reads};

impl Lowering {
    pub(super) fn syntax(self, syntax: &model::Syntax) -> tables::Syntax {
        tables::Syntax {
            elements: elements(&syntax.elements),
            inferences: lower_all(&syntax.inferences, |inference| tables::Inference {
                target: inference.target,
                value: self.expr(&inference.value),
                reads: copy(&inference.reads),
                given: inference.given,
                certain: inference.certain,
            }),
            conditions: self.exprs(&syntax.conditions),
            patterns: lower_all(&syntax.patterns, |pattern| self.pattern(pattern)),
            is_local: syntax
                .inferences
                .iter()
                .all(|each| Reads::of(&each.value).is_local())
                && syntax
                    .conditions
                    .iter()
                    .all(|each| Reads::of_condition(each).is_local()),
        }
    }
}

fn copy<T: Copy + Table>(values: &[T]) -> &'static [T] {
    intern_slice(values.into())
}

fn elements(run: &[model::Element]) -> &'static [Element] {
    lower_all(run, element)
}

fn element(element: &model::Element) -> Element {
    use model::Element as Model;
    match element {
        Model::Literal(text) => Element::Literal(intern_text(text)),
        Model::Space => Element::Space,
        Model::Newline => Element::Newline,
        Model::Indent(inner) => Element::Indent(elements(inner)),
        Model::One(one) => Element::One(item(one)),
        Model::Many {
            item: each,
            start,
            more,
        } => Element::Many {
            item: item(each),
            start: optional_lookahead(start),
            more: optional_lookahead(more),
        },
        Model::Attr(index, written) => Element::Attr(*index, form(written)),
        Model::FunctionType(inputs, results) => Element::FunctionType(copy(inputs), copy(results)),
        Model::ResultTypes(fields) => Element::ResultTypes(copy(fields)),
        Model::Dictionary(dictionary) => Element::Dictionary(intern(tables::Dictionary {
            keyword: dictionary.keyword.as_deref().map(intern_text),
            properties: dictionary.properties,
            later: copy(&dictionary.later),
            keep: copy(&dictionary.keep),
            without: copy(&dictionary.without),
            start: lookahead(&dictionary.start),
        })),
        &Model::Signature {
            function_type,
            argument_attrs,
            result_attrs,
            region,
        } => Element::Signature {
            function_type,
            argument_attrs,
            result_attrs,
            region,
        },
        Model::Choice(branches) => Element::Choice(lower_all(branches, branch)),
        Model::Longest(branches) => Element::Longest(lower_all(branches, branch)),
        Model::AnyOrder { branches, commas } => Element::AnyOrder {
            branches: lower_all(branches, branch),
            commas: *commas,
        },
        Model::Each(each) => Element::Each(intern(tables::Each {
            lists: copy(&each.lists),
            padded: copy(&each.padded),
            start: optional_lookahead(&each.start),
            first: elements(&each.first),
            more: lookahead(&each.more),
            later: elements(&each.later),
        })),
        Model::Given(index) => Element::Given(*index),
        &Model::Holds {
            condition,
            per_entry,
        } => Element::Holds {
            condition,
            per_entry,
        },
        Model::Definition {
            elements: body,
            start,
        } => Element::Definition {
            elements: elements(body),
            start: intern(lookahead(start)),
        },
        Model::Hook(index, parts) => Element::Hook(*index, copy(parts)),
    }
}

fn item(item: &model::Item) -> Item {
    match item {
        model::Item::Operand(index) => Item::Operand(*index),
        model::Item::AnyOperand => Item::AnyOperand,
        model::Item::Argument(index) => Item::Argument(*index),
        model::Item::TypedArgument(index) => Item::TypedArgument(*index),
        model::Item::Successor(index) => Item::Successor(*index),
        model::Item::Region(index, style) => Item::Region(*index, *style),
        model::Item::Type(fields, written) => Item::Type(copy(fields), form(written)),
        model::Item::CommonType(field) => Item::CommonType(*field),
    }
}

fn form(form: &model::Form) -> Form {
    match form {
        model::Form::Qualified => Form::Qualified,
        model::Form::Short => Form::Short,
        model::Form::Terse => Form::Terse,
        model::Form::Bare(name) => Form::Bare(intern_text(name)),
        model::Form::Flag => Form::Flag,
        model::Form::Keyword => Form::Keyword,
        model::Form::Quoted => Form::Quoted,
        model::Form::Dimensions => Form::Dimensions,
        model::Form::Verbatim => Form::Verbatim,
        model::Form::Unprefixed(pattern) => Form::Unprefixed(*pattern),
    }
}

fn branch(branch: &model::Branch) -> tables::Branch {
    tables::Branch {
        anchors: copy(&branch.anchors),
        start: optional_lookahead(&branch.start),
        elements: elements(&branch.elements),
    }
}

fn optional_lookahead(start: &Option<model::Lookahead>) -> Option<&'static Lookahead> {
    start.as_ref().map(|start| intern(lookahead(start)))
}

fn lookahead(lookahead: &model::Lookahead) -> Lookahead {
    let token = |token: &model::Token| -> Token { token.map(|text| intern_text(text)) };
    Lookahead {
        runs: lower_all(&lookahead.runs, |run| lower_all(run, token)),
        at_end: lookahead.at_end,
        fallible: lookahead.fallible,
    }
}
