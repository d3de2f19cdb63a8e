//! The dialect that every context has.

use opdef_tables::{self as tables, Arity, AttrField, BlockCount, Ending, Group, Pattern, Sort, Traits};

use crate::Dialect;

/// The builtin dialect. Its first op is `builtin.module`.
pub static DIALECT: &Dialect = &BUILTIN;

static BUILTIN: Dialect = Dialect::from_tables(&TABLES, &[], &[]);

static TABLES: tables::Dialect = tables::Dialect { name: "builtin", ops: &[MODULE, CAST], ..tables::Dialect::EMPTY };

const MODULE: tables::Op = tables::Op {
    name: "builtin.module",
    attrs: &[string("sym_name"), string("sym_visibility")],
    regions: &[tables::Region {
        name: "body",
        list: false,
        blocks: BlockCount::One,
        ending: Ending::NoTerminator,
        graph: true,
    }],
    traits: Traits::ISOLATED.with(Traits::SYMBOL).with(Traits::SYMBOL_TABLE),
    default_dialect: Some("builtin"),
    ..tables::Op::EMPTY
};

const CAST: tables::Op = tables::Op {
    name: "builtin.unrealized_conversion_cast",
    operands: &[list("inputs")],
    results: &[list("outputs")],
    effects: Some(&[]),
    ..tables::Op::EMPTY
};

const fn string(name: &'static str) -> AttrField {
    AttrField {
        name,
        sort: Sort::String,
        pattern: &Pattern::Any,
        text: "string",
        optional: true,
        default: None,
        in_dictionary: false,
    }
}

const fn list(name: &'static str) -> Group {
    Group { name, arity: Arity::List, pattern: &Pattern::Any, text: "any", inferred: None }
}
