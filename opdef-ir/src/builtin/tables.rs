//! The tables of the builtin ops.

use opdef_tables::{
    self as tables, Arity, AttrField, BlockCount, Branch, Dictionary, Element, Ending, Field, Form,
    Group, Item, Lookahead, Pattern, RegionStyle, Rule, Sort, Syntax, Token, Traits,
};

use super::{ModuleOp, UnrealizedConversionCastOp};
use crate::support::TypedOp;

pub(super) static TABLES: tables::Dialect = tables::Dialect {
    name: "builtin",
    ops: &[MODULE, CAST],
    interfaces: super::interfaces::TABLES,
    ..tables::Dialect::EMPTY
};

const MODULE: tables::Op = tables::Op {
    name: ModuleOp::NAME,
    attrs: &[
        AttrField {
            sort: Sort::SYMBOL_NAME,
            ..string(ModuleOp::ATTR_NAMES[0])
        },
        string(ModuleOp::ATTR_NAMES[1]),
    ],
    regions: &[tables::Region {
        name: "body",
        list: false,
        blocks: BlockCount::One,
        ending: Ending::NoTerminator,
        any_terminator: false,
        graph: true,
    }],
    traits: Traits::ISOLATED
        .with(Traits::SYMBOL)
        .with(Traits::SYMBOL_TABLE),
    default_dialect: Some("builtin"),
    rules: &[Rule::Hook(0)],
    syntax: Some(Syntax {
        elements: &[
            Element::Choice(&[
                Branch {
                    anchors: &[Field::Attr(0)],
                    start: Some(&lookahead(&[&[Token::Symbol]], false)),
                    elements: &[Element::Space, Element::Attr(0, Form::Short)],
                },
                NOTHING,
            ]),
            Element::Dictionary(&dictionary(
                Some("attributes"),
                lookahead(&[&[Token::Literal("attributes")]], false),
            )),
            Element::Space,
            Element::One(Item::Region(
                0,
                RegionStyle {
                    terminator: false,
                    empty_block: false,
                },
            )),
        ],
        ..Syntax::EMPTY
    }),
    ..tables::Op::EMPTY
};

const CAST: tables::Op = tables::Op {
    name: UnrealizedConversionCastOp::NAME,
    operands: &[list("inputs")],
    results: &[list("outputs")],
    effects: Some(&[]),
    rules: &[Rule::Hook(1)],
    syntax: Some(Syntax {
        elements: &[
            Element::Choice(&[
                Branch {
                    anchors: &[Field::Operand(0)],
                    start: Some(&lookahead(&[&[Token::Value]], false)),
                    elements: &[
                        Element::Space,
                        one_or_more(Item::Operand(0)),
                        Element::Space,
                        Element::Literal(":"),
                        Element::Space,
                        one_or_more(Item::Type(&[Field::Operand(0)], Form::Qualified)),
                    ],
                },
                NOTHING,
            ]),
            Element::Space,
            Element::Literal("to"),
            Element::Space,
            one_or_more(Item::Type(&[Field::Result(0)], Form::Qualified)),
            Element::Dictionary(&dictionary(
                None,
                lookahead(&[&[Token::Literal("{")]], true),
            )),
        ],
        ..Syntax::EMPTY
    }),
    ..tables::Op::EMPTY
};

const fn string(name: &'static str) -> AttrField {
    AttrField {
        name,
        sort: Sort::STRING,
        pattern: &Pattern::Any,
        text: "string",
        optional: true,
        default: None,
        in_dictionary: false,
    }
}

const fn list(name: &'static str) -> Group {
    Group {
        name,
        arity: Arity::List,
        pattern: &Pattern::Any,
        text: "any",
        inferred: None,
    }
}

const NOTHING: Branch = Branch {
    anchors: &[],
    start: None,
    elements: &[],
};

const fn lookahead(runs: &'static [&'static [Token]], at_end: bool) -> Lookahead {
    Lookahead {
        runs,
        at_end,
        fallible: false,
    }
}

const fn dictionary(keyword: Option<&'static str>, start: Lookahead) -> Dictionary {
    Dictionary {
        keyword,
        properties: false,
        later: &[],
        keep: &[],
        without: &[],
        start,
    }
}

const fn one_or_more(item: Item) -> Element {
    const COMMA: &Lookahead = &lookahead(&[&[Token::Literal(",")]], false);
    Element::Many {
        item,
        start: None,
        more: Some(COMMA),
    }
}
