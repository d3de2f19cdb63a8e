//! Reads the items at the top level of a file.

use opdef_tables::{Place, Treatment};

use super::{Node, Reader, Rule, docs_before};
use crate::syntax::ast::{
    Annotation, Conversion, Definition, DefinitionKind, Entry, Enum, Field, FieldKind, Interface,
    Item, Mixin, NamedExpr, Rewrite, Row, Table, Variants,
};

impl Reader<'_> {
    pub(super) fn item(&mut self, node: Node<'_>, items: &mut Vec<Item>) {
        let rule = node.rule();
        let item = match rule {
            Rule::dialect => Item::Dialect(self.header(node)),
            Rule::use_item => Item::Use(self.name(node.one(Rule::name))),
            Rule::include => {
                let path = node.one(Rule::literal);
                Item::Include(self.literal(path), self.span(path))
            }
            Rule::traits => Item::Traits(self.chains(node)),
            Rule::definition => Item::Definition(Definition {
                kind: definition_kind(node),
                header: self.header(node),
                members: self.members(node),
            }),
            Rule::mixin => Item::Mixin(Mixin {
                header: self.header(node),
                parameters: self.parameters(node),
                members: self.members(node),
            }),
            Rule::constraint => Item::Constraint(self.named_expr(node)),
            Rule::function => Item::Function(self.named_expr(node)),
            Rule::enumeration => Item::Enum(self.enumeration(node)),
            Rule::fragment => Item::Fragment(self.fragment(node)),
            Rule::interface => Item::Interface(self.interface(node)),
            Rule::rust_trait => Item::Trait(self.interface(node)),
            Rule::rust_value => Item::Value(self.header(node)),
            Rule::resource => Item::Resource(self.header(node)),
            Rule::variants => Item::Variants(Variants {
                header: self.header(node),
                closed: node.has(Rule::kw_closed),
                kind: definition_kind(node),
                dialect: node.get(Rule::name).map(|name| self.name(name)),
            }),
            Rule::annotation => Item::Annotation(Box::new(self.annotation(node))),
            Rule::entry => Item::Entry(Box::new(Entry {
                header: self.header(node),
                annotation: self.name(node.one(Rule::path)),
                subject: self.chain(node.one(Rule::chain)),
                members: self.members(node),
            })),
            Rule::table => Item::Table(self.table(node)),
            Rule::rewrite => Item::Rewrite(self.rewrite(node)),
            Rule::rewrites => {
                for skipped in node.all(Rule::bad_member) {
                    self.explain(skipped, Rule::rewrite);
                }
                let rules = node
                    .all(Rule::rewrite)
                    .map(|rule| self.rewrite(rule))
                    .collect();
                Item::RewriteSet(self.header(node), rules)
            }
            Rule::conversion => Item::Conversion(self.conversion(node)),
            Rule::implement => {
                let implementation = self.implementation(node.one(Rule::path), node);
                let targets = self.chains(node).into_iter();
                return items
                    .extend(targets.map(|target| Item::Implement(target, implementation.clone())));
            }
            _ => unreachable!("{rule:?} is no item"),
        };
        items.push(item);
    }

    fn rewrite(&mut self, node: Node<'_>) -> Rewrite {
        let [pattern, replacement] = self.chains(node).try_into().expect("a rule has two sides");
        Rewrite {
            docs: docs_before(node),
            pattern,
            replacement,
        }
    }

    fn conversion(&mut self, node: Node<'_>) -> Conversion {
        for skipped in node.all(Rule::bad_member) {
            self.explain(skipped, Rule::conversion_member);
        }
        let mut conversion = Conversion {
            header: self.header(node),
            includes: Vec::new(),
            traits: Vec::new(),
            types: Vec::new(),
            treatments: Vec::new(),
            rules: Vec::new(),
        };
        for member in node.all(Rule::conversion_member).map(Node::first_part) {
            let names = Vec::from_iter(member.all(Rule::path).map(|name| self.name(name)));
            match member.rule() {
                Rule::rewrite => conversion.rules.push(self.rewrite(member)),
                Rule::type_rule => conversion.types.push(self.rewrite(member)),
                Rule::traits => conversion.traits.extend(self.chains(member)),
                Rule::inclusion => conversion.includes.extend(names),
                _ => {
                    let treatment = match member.first_part().rule() {
                        Rule::kw_legal => Treatment::Legal,
                        Rule::kw_illegal => Treatment::Illegal,
                        _ => Treatment::Retype,
                    };
                    conversion
                        .treatments
                        .extend(names.into_iter().map(|name| (name, treatment)));
                }
            }
        }
        conversion
    }

    fn named_expr(&mut self, node: Node<'_>) -> NamedExpr {
        let body = self.chain(node.one(Rule::chain));
        NamedExpr {
            header: self.header(node),
            parameters: self.parameters(node),
            body,
        }
    }

    fn enumeration(&mut self, node: Node<'_>) -> Enum {
        let cases = node.all(Rule::case);
        Enum {
            header: self.header(node),
            flags: node.has(Rule::kw_flags),
            closed: node.has(Rule::kw_closed),
            storage: self.name(node.one(Rule::name)),
            separator: node
                .get(Rule::literal)
                .map(|literal| (self.literal(literal), self.span(literal))),
            cases: cases
                .map(|case| (self.header(case), self.chains(case).pop()))
                .collect(),
        }
    }

    fn table(&mut self, node: Node<'_>) -> Table {
        let column = |column: Node<'_>| {
            let mut chains = self.chains(column).into_iter();
            let constraint = chains.next().expect("a column has a sort");
            let kind = FieldKind::Param(chains.next());
            Field {
                header: self.header(column),
                kind,
                constraint,
                arity: column.arity(),
            }
        };
        let columns = node.all(Rule::column).map(column).collect();
        let row = |row: Node<'_>| Row {
            header: self.header(row),
            values: self.labelled(row),
        };
        let rows = node.all(Rule::row).map(row).collect();
        Table {
            header: self.header(node),
            closed: node.has(Rule::kw_closed),
            columns,
            rows,
        }
    }

    fn interface(&mut self, node: Node<'_>) -> Interface {
        let header = self.header(node);
        let members = node.all(Rule::interface_member);
        let members = members.map(|member| {
            (
                self.header(member),
                self.chain(member.one(Rule::chain)),
                member.arity(),
            )
        });
        Interface {
            header,
            target: definition_kind(node),
            members: members.collect(),
        }
    }

    fn annotation(&mut self, node: Node<'_>) -> Annotation {
        let [sort, subject] = self
            .chains(node)
            .try_into()
            .expect("an annotation has a sort and a subject");
        Annotation {
            header: self.header(node),
            lenient: node.has(Rule::kw_lenient),
            unprefixed: node.has(Rule::kw_unprefixed),
            sort,
            place: place(node),
            subject,
            members: self.members(node),
        }
    }
}

fn definition_kind(node: Node<'_>) -> DefinitionKind {
    if node.has(Rule::kw_op) {
        DefinitionKind::Op
    } else if node.has(Rule::kw_type) {
        DefinitionKind::Type
    } else {
        DefinitionKind::Attribute
    }
}

/// What the words after `on` say.
pub(super) fn place(node: Node<'_>) -> Place {
    match (node.has(Rule::kw_argument), node.has(Rule::kw_result)) {
        (false, false) => Place::Op,
        (true, false) if node.has(Rule::kw_op) => Place::OpOrArgument,
        (true, false) => Place::Argument,
        (false, true) => Place::Result,
        (true, true) => Place::ArgumentOrResult,
    }
}
