//! The declarations of one dialect, by name.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::syntax::ast::{self, DefinitionKind, Item};
use crate::{Diagnostic, FileId, Span};

#[derive(Default)]
pub(crate) struct Declarations {
    pub name: Arc<str>,
    pub header: Option<ast::Header>,
    pub files: Vec<FileId>,
    pub uses: IndexMap<String, ast::Name>,
    pub traits: Vec<ast::Expr>,
    pub ops: Table<ast::Definition>,
    pub types: Table<ast::Definition>,
    pub attributes: Table<ast::Definition>,
    pub items: Table<Named>,
    pub mixins: Table<ast::Mixin>,
    pub fragments: Table<ast::Fragment>,
    pub annotations: Table<ast::Annotation>,
    pub entries: Table<ast::Entry>,
    /// Each is also an enum in `items`.
    pub tables: Vec<ast::Table>,
    pub implementations: Vec<(ast::Expr, ast::Implementation)>,
    /// The interfaces in `items` that are Rust traits.
    pub rust_traits: HashSet<String>,
    /// The `attributes` that hold a Rust value, each with the `value` that declares it.
    pub rust_values: IndexMap<String, ast::Header>,
    pub resources: Table<ast::Header>,
    pub variants: Table<ast::Variants>,
    /// Each with the name of its set.
    pub rewrites: Vec<(Option<Arc<str>>, ast::Rewrite)>,
    pub rewrite_sets: Table<ast::Header>,
    pub conversions: Table<ast::Conversion>,
    /// The fragments that its mixins append to.
    pub appended: HashSet<String>,
    /// Words of items that could not be read, any of which may be a declaration.
    unreadable: HashSet<String>,
    /// Whether a whole file could not be read.
    is_incomplete: bool,
    /// The name of each item, in order of position.
    starts: BTreeSet<Span>,
}

/// Declarations by their names without the dialect.
pub(crate) type Table<T> = IndexMap<String, Declared<T>>;

pub(crate) struct Declared<T> {
    pub full_name: Arc<str>,
    pub span: Span,
    pub item: T,
}

/// What a name in an expression or a constraint may stand for.
pub(crate) enum Named {
    Enum(ast::Enum),
    Constraint(ast::NamedExpr),
    Function(ast::NamedExpr),
    Interface(ast::Interface),
}

impl Declarations {
    pub(super) fn new(
        items: Vec<Item>,
        files: Vec<FileId>,
        is_incomplete: bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut declarations = Self {
            files,
            is_incomplete,
            ..Self::default()
        };
        for item in &items {
            match (item, &declarations.header) {
                (Item::Dialect(header), None) => declarations.header = Some(header.clone()),
                (Item::Dialect(header), Some(first)) => diagnostics.push(
                    Diagnostic::new(
                        header.name.span,
                        "a dialect is declared once, and not in the files that it includes",
                    )
                    .related(first.name.span, "first declared here"),
                ),
                (Item::Error(words), _) => declarations.unreadable.extend(words.iter().cloned()),
                _ => {}
            }
        }
        let Some(header) = &declarations.header else {
            // Without its name, none of the dialect's own types and ops would be found.
            if !items
                .first()
                .is_some_and(|item| matches!(item, Item::Error(_)))
            {
                let start = Span::start_of(declarations.files[0]);
                let diagnostic = Diagnostic::new(start, "this file declares no dialect");
                diagnostics.push(
                    diagnostic
                        .help("start it with `dialect name;`, or give the file that includes it"),
                );
            }
            return declarations;
        };
        let name = &header.name;
        if !crate::naming::is_identifier(&name.text)
            || !starts_bare(&name.text)
            || header.rust_name.is_some()
        {
            diagnostics.push(Diagnostic::new(
                name.span,
                "a dialect's name is one word, without `as`",
            ));
        }
        if name.text == "builtin" {
            diagnostics.push(Diagnostic::new(
                name.span,
                "`builtin` is the runtime's own dialect",
            ));
        }
        declarations.name = name.text.as_str().into();
        for item in items {
            declarations.declare(item, diagnostics);
        }
        declarations
    }

    pub fn definitions(&self, kind: DefinitionKind) -> &Table<ast::Definition> {
        match kind {
            DefinitionKind::Op => &self.ops,
            DefinitionKind::Type => &self.types,
            DefinitionKind::Attribute => &self.attributes,
        }
    }

    /// Whether text that could not be read may have declared this name.
    pub fn may_declare(&self, name: &str) -> bool {
        self.is_incomplete || name.split('.').any(|word| self.unreadable.contains(word))
    }

    /// The name of the item that `span` is in.
    pub fn item_at(&self, span: Span) -> Option<Span> {
        self.starts
            .range(..=span)
            .next_back()
            .copied()
            .filter(|start| start.file == span.file)
    }

    fn add_rewrite(&mut self, set: Option<Arc<str>>, rule: ast::Rewrite) {
        self.starts.insert(rule.start());
        self.rewrites.push((set, rule));
    }

    fn declare(&mut self, item: Item, diagnostics: &mut Vec<Diagnostic>) {
        let mut declarer = Declarer {
            dialect: self.name.clone(),
            starts: &mut self.starts,
            diagnostics,
        };
        match item {
            Item::Error(_) | Item::Dialect(_) | Item::Include(..) => {}
            Item::Use(name) if name.text == "builtin" => {}
            Item::Use(name) if name.text == *self.name => {
                diagnostics.push(Diagnostic::new(name.span, "a dialect cannot use itself"));
            }
            Item::Use(name) => {
                self.uses.entry(name.text.clone()).or_insert(name);
            }
            Item::Traits(traits) => self.traits.extend(traits),
            Item::Definition(item) => {
                let name = &item.header.name;
                if item.kind != DefinitionKind::Op && !starts_bare(&name.text) {
                    let message =
                        "the name of a type or an attribute must start with a letter or `_`";
                    declarer
                        .diagnostics
                        .push(Diagnostic::new(name.span, message));
                }
                let table = match item.kind {
                    DefinitionKind::Op => &mut self.ops,
                    DefinitionKind::Type => &mut self.types,
                    DefinitionKind::Attribute => &mut self.attributes,
                };
                declarer.add(
                    table,
                    &item.kind.to_string(),
                    item.header.name.clone(),
                    item,
                );
            }
            Item::Mixin(item) => {
                self.appended
                    .extend(item.members.iter().filter_map(|member| match member {
                        ast::Member::Fragment(fragment) if fragment.appends => {
                            Some(fragment.name.text.clone())
                        }
                        _ => None,
                    }));
                declarer.add(&mut self.mixins, "mixin", item.header.name.clone(), item);
            }
            Item::Fragment(item) => match self.fragments.get_mut(&item.name.text) {
                Some(first) if item.appends => first.item.elements.extend(item.elements),
                _ => declarer.add(&mut self.fragments, "fragment", item.name.clone(), item),
            },
            Item::Annotation(item) => declarer.add(
                &mut self.annotations,
                "annotation",
                item.header.name.clone(),
                *item,
            ),
            Item::Entry(item) => {
                declarer.add(&mut self.entries, "entry", item.header.name.clone(), *item)
            }
            Item::Table(item) => {
                let is_new = !self.items.contains_key(&item.header.name.text);
                declarer.named(
                    &mut self.items,
                    item.header.name.clone(),
                    Named::Enum(item.to_enum()),
                );
                if is_new {
                    self.tables.push(item);
                }
            }
            Item::Enum(item) => {
                declarer.named(&mut self.items, item.header.name.clone(), Named::Enum(item))
            }
            Item::Constraint(item) => declarer.named(
                &mut self.items,
                item.header.name.clone(),
                Named::Constraint(item),
            ),
            Item::Function(item) => declarer.named(
                &mut self.items,
                item.header.name.clone(),
                Named::Function(item),
            ),
            Item::Interface(item) => declarer.named(
                &mut self.items,
                item.header.name.clone(),
                Named::Interface(item),
            ),
            Item::Trait(item) => {
                self.rust_traits.insert(item.header.name.text.clone());
                self.declare(Item::Interface(item), diagnostics);
            }
            Item::Value(header) => {
                let (attribute, sort) = super::values::expand(&self.name, &header);
                let before = diagnostics.len();
                self.declare(Item::Constraint(sort), diagnostics);
                // A name that is taken gives one message.
                if diagnostics.len() == before {
                    let name = attribute.header.name.text.clone();
                    self.rust_values.insert(name, header);
                    self.declare(Item::Definition(attribute), diagnostics);
                }
            }
            Item::Resource(header) => {
                declarer.add(&mut self.resources, "resource", header.name.clone(), header)
            }
            Item::Variants(item) => {
                declarer.add(&mut self.variants, "enum", item.header.name.clone(), item)
            }
            Item::Rewrite(rule) => self.add_rewrite(None, rule),
            Item::RewriteSet(header, rules) => {
                let set: Arc<str> = header.name.text.as_str().into();
                declarer.add(
                    &mut self.rewrite_sets,
                    "set of rules",
                    header.name.clone(),
                    header,
                );
                for rule in rules {
                    self.add_rewrite(Some(set.clone()), rule);
                }
            }
            Item::Conversion(item) => {
                let rules = item.types.iter().chain(&item.rules);
                declarer.starts.extend(rules.map(ast::Rewrite::start));
                declarer.add(
                    &mut self.conversions,
                    "conversion",
                    item.header.name.clone(),
                    item,
                )
            }
            Item::Implement(target, implementation) => {
                self.starts.insert(implementation.interface.span);
                self.implementations.push((target, implementation));
            }
        }
    }
}

impl Named {
    /// What it is, with its article.
    pub fn description(&self) -> &'static str {
        match self {
            Named::Enum(_) => "an enum",
            Named::Constraint(_) => "a constraint",
            Named::Function(_) => "a function",
            Named::Interface(_) => "an interface",
        }
    }
}

struct Declarer<'a> {
    dialect: Arc<str>,
    starts: &'a mut BTreeSet<Span>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Declarer<'_> {
    fn named(&mut self, table: &mut Table<Named>, name: ast::Name, item: Named) {
        if name.text.contains('.') {
            self.diagnostics.push(Diagnostic::new(
                name.span,
                format!("the name of {} has no dots", item.description()),
            ));
        }
        self.add(table, "name", name, item);
    }

    fn add<T>(&mut self, table: &mut Table<T>, what: &str, name: ast::Name, item: T) {
        self.starts.insert(name.span);
        if let Some(first) = table.get(&name.text) {
            return self.diagnostics.push(Diagnostic::duplicate(
                what, &name.text, name.span, first.span,
            ));
        }
        let full_name = format!("{}.{}", self.dialect, name.text).into();
        table.insert(
            name.text,
            Declared {
                full_name,
                span: name.span,
                item,
            },
        );
    }
}

/// Whether a name starts as IR text needs. Only that of an op may start otherwise, since it follows
/// a dot or is quoted.
fn starts_bare(name: &str) -> bool {
    name.bytes()
        .next()
        .is_none_or(opdef_ir::__private::starts_word)
}
