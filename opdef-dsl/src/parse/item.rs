//! Reads the items at the top level of a file.

use opdef_tables::Place;

use super::{Pair, Parts, Reader, Rule};
use crate::ast::{
    Abbreviation, Annotation, Definition, DefinitionKind, Entry, Enum, Field, FieldKind, Interface,
    Item, Mixin, Row, Table,
};

impl Reader<'_> {
    pub(super) fn item(&mut self, pair: Pair<'_>, items: &mut Vec<Item>) {
        let rule = pair.as_rule();
        let parts = &Parts::of(pair);
        let item = match rule {
            Rule::dialect => Item::Dialect(self.header(parts)),
            Rule::use_item => Item::Use(self.name(&parts.one(Rule::name))),
            Rule::include => {
                let path = parts.one(Rule::literal);
                Item::Include(self.literal(&path), self.span(&path))
            }
            Rule::traits => Item::Traits(self.chains(parts)),
            Rule::definition => Item::Definition(Definition {
                kind: definition_kind(parts),
                header: self.header(parts),
                members: self.members(parts),
            }),
            Rule::mixin => Item::Mixin(Mixin {
                header: self.header(parts),
                parameters: self.parameters(parts),
                members: self.members(parts),
            }),
            Rule::constraint => Item::Constraint(self.abbreviation(parts)),
            Rule::function => Item::Function(self.abbreviation(parts)),
            Rule::enumeration => Item::Enum(self.enumeration(parts)),
            Rule::fragment => Item::Fragment(self.fragment(parts)),
            Rule::interface => Item::Interface(self.interface(parts)),
            Rule::annotation => Item::Annotation(Box::new(self.annotation(parts))),
            Rule::entry => Item::Entry(Box::new(Entry {
                header: self.header(parts),
                annotation: self.name(&parts.one(Rule::path)),
                subject: self.chain(parts.one(Rule::chain)),
                members: self.members(parts),
            })),
            Rule::table => Item::Table(self.table(parts)),
            Rule::implement => {
                let implementation = self.implementation(&parts.one(Rule::path), parts);
                let targets = self.chains(parts).into_iter();
                return items
                    .extend(targets.map(|target| Item::Implement(target, implementation.clone())));
            }
            _ => unreachable!("{rule:?} is no item"),
        };
        items.push(item);
    }

    fn abbreviation(&mut self, parts: &Parts<'_>) -> Abbreviation {
        let body = self.chain(parts.one(Rule::chain));
        Abbreviation {
            header: self.header(parts),
            parameters: self.parameters(parts),
            body,
        }
    }

    fn enumeration(&mut self, parts: &Parts<'_>) -> Enum {
        let cases = parts.all(Rule::case).map(Parts::of);
        Enum {
            header: self.header(parts),
            flags: parts.has(Rule::kw_flags),
            closed: parts.has(Rule::kw_closed),
            storage: self.name(&parts.one(Rule::name)),
            separator: parts
                .get(Rule::literal)
                .map(|literal| (self.literal(&literal), self.span(&literal))),
            cases: cases
                .map(|case| (self.header(&case), self.chains(&case).pop()))
                .collect(),
        }
    }

    fn table(&mut self, parts: &Parts<'_>) -> Table {
        let column = |column: Parts<'_>| {
            let mut chains = self.chains(&column).into_iter();
            let constraint = chains.next().expect("a column has a sort");
            let kind = FieldKind::Param(chains.next());
            Field {
                header: self.header(&column),
                kind,
                constraint,
                arity: column.arity(),
            }
        };
        let columns = parts.all(Rule::column).map(Parts::of).map(column).collect();
        let row = |row: Parts<'_>| Row {
            header: self.header(&row),
            values: self.labelled(&row),
        };
        let rows = parts.all(Rule::row).map(Parts::of).map(row).collect();
        Table {
            header: self.header(parts),
            closed: parts.has(Rule::kw_closed),
            columns,
            rows,
        }
    }

    fn interface(&mut self, parts: &Parts<'_>) -> Interface {
        let header = self.header(parts);
        let members = parts.all(Rule::interface_member).map(Parts::of);
        let members = members.map(|member| {
            (
                self.header(&member),
                self.chain(member.one(Rule::chain)),
                member.arity(),
            )
        });
        Interface {
            header,
            target: definition_kind(parts),
            members: members.collect(),
        }
    }

    fn annotation(&mut self, parts: &Parts<'_>) -> Annotation {
        let [sort, subject] = self
            .chains(parts)
            .try_into()
            .expect("an annotation has a sort and a subject");
        Annotation {
            header: self.header(parts),
            lenient: parts.has(Rule::kw_lenient),
            unprefixed: parts.has(Rule::kw_unprefixed),
            sort,
            place: match (parts.has(Rule::kw_argument), parts.has(Rule::kw_result)) {
                (false, false) => Place::Op,
                (true, false) if parts.has(Rule::kw_op) => Place::OpOrArgument,
                (true, false) => Place::Argument,
                (false, true) => Place::Result,
                (true, true) => Place::ArgumentOrResult,
            },
            subject,
            members: self.members(parts),
        }
    }
}

fn definition_kind(parts: &Parts<'_>) -> DefinitionKind {
    if parts.has(Rule::kw_op) {
        DefinitionKind::Op
    } else if parts.has(Rule::kw_type) {
        DefinitionKind::Type
    } else {
        DefinitionKind::Attribute
    }
}
