//! The names and keywords that can stand at the cursor.
//!
//! The statement that is being typed seldom parses, so its text decides what is offered, and the
//! tree only says which item it is in.

use std::collections::BTreeMap;
use std::rc::Rc;

use lsp_types::{
    CompletionItem, CompletionItemKind as ItemKind, CompletionTextEdit, Documentation, TextEdit,
};
use opdef_dsl::model::ExprType;
use opdef_dsl::syntax::{Node, Rule};
use opdef_dsl::words;
use opdef_tables::{Builtin, BuiltinMember, Kinds};

use super::outline::{Kind, NamePath, Role, TokenKind, Word, is_letter};
use super::resolve::builtin_constraints;
use super::{Analysis, Cursor, Symbol, hover};
use crate::workspace::Workspace;

const COMMON_TYPES: [&str; 8] = ["i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64"];

/// The text around the cursor.
struct Site<'c> {
    /// From the start of the statement to the dotted name that is being typed, without comments.
    before: String,
    /// The part of that name up to its last dot, with the dot.
    qualifier: &'c str,
    /// Where the word that is being typed starts.
    word_start: usize,
    /// The item that it is in.
    item: Option<Symbol>,
    is_in_braces: bool,
}

/// By label, since the first meaning of a name hides the later ones.
#[derive(Default)]
struct Candidates(BTreeMap<String, CompletionItem>);

pub(crate) fn complete(workspace: &mut Workspace, cursor: &Cursor) -> Vec<CompletionItem> {
    let Some(site) = Site::at(cursor) else {
        return Vec::new();
    };
    let mut found = Candidates::default();
    let keyword = site
        .before
        .split(|it| !is_letter(it))
        .next()
        .unwrap_or_default();
    let is_outside_brackets = unclosed(&site.before).is_empty();
    let only = match site.before.chars().next_back() {
        Some('!') => Some(Kind::Type),
        Some('#') => Some(Kind::Attribute),
        _ if !is_outside_brackets => None,
        _ if keyword == "with" => Some(Kind::Mixin),
        _ if matches!(keyword, "op" | "type" | "attribute" | "mixin") && !site.is_in_braces => {
            Some(Kind::Mixin)
        }
        _ if keyword == "implements" || site.before.trim_end() == "implement" => {
            Some(Kind::Interface)
        }
        _ => None,
    };
    match (keyword, only) {
        _ if !site.qualifier.is_empty() => found.after_dot(workspace, cursor, &site, only),
        ("", None) => found.statement_starts(cursor, &site),
        (_, Some(kind)) => found.items(cursor, |it| it == kind),
        ("use", _) => found.words(
            workspace.usable_dialects(&cursor.analysis),
            ItemKind::MODULE,
        ),
        ("traits", _) if is_outside_brackets => found.words(words::traits(), ItemKind::KEYWORD),
        ("region", _) if is_outside_brackets => {
            found.words(words::region_options(), ItemKind::KEYWORD)
        }
        ("effects", _) if is_outside_brackets && !site.before.contains(" if ") => {
            found.words(words::effects(), ItemKind::KEYWORD);
        }
        ("syntax" | "clause", _) => {
            found.bound_names(cursor, &site);
            found.items(cursor, |kind| kind == Kind::Fragment);
            found.words(
                words::directives().chain(["given", "hook"]),
                ItemKind::KEYWORD,
            );
        }
        _ => found.expression(cursor, &site),
    }
    let range = cursor.file.text.range(&(site.word_start..cursor.offset));
    let items = found.0.into_values().map(|item| CompletionItem {
        text_edit: Some(CompletionTextEdit::Edit(TextEdit::new(
            range,
            item.label.clone(),
        ))),
        ..item
    });
    items.collect()
}

impl<'c> Site<'c> {
    /// `None` in a comment or a string.
    fn at(cursor: &'c Cursor) -> Option<Self> {
        let Cursor { file, offset, .. } = cursor;
        let outline = &file.outline;
        let is_in_prose = outline.tokens.iter().any(|(range, kind)| match kind {
            TokenKind::Comment => range.start < *offset && *offset <= range.end,
            TokenKind::String => range.start < *offset && *offset < range.end,
            TokenKind::Keyword | TokenKind::Number => false,
        });
        if is_in_prose {
            return None;
        }
        let text = &file.content()[..*offset];
        let word_start = text.trim_end_matches(is_letter).len();
        let name_start = text.trim_end_matches(|it| is_letter(it) || it == '.').len();

        let item_node = file
            .tree
            .root()
            .parts()
            .take_while(|it| it.range().start < *offset)
            .last();
        let item_node = item_node.filter(|it| *offset < it.range().end || !is_finished(*it));
        let item_start = item_node.map_or(name_start, |it| it.range().start.min(name_start));
        let mut code = text[item_start..name_start].to_owned();
        for (range, kind) in &outline.tokens {
            let is_prose = matches!(kind, TokenKind::Comment | TokenKind::String);
            if is_prose && item_start <= range.start && range.end <= name_start {
                code.replace_range(
                    range.start - item_start..range.end - item_start,
                    &" ".repeat(range.len()),
                );
            }
        }
        let is_around = |it: &&super::outline::Declaration| {
            item_node.is_some_and(|node| node.range().contains(&it.range.start))
        };
        Some(Self {
            before: code
                .rsplit([';', '{', '}'])
                .next()
                .unwrap_or_default()
                .trim_start()
                .to_owned(),
            qualifier: &text[name_start..word_start],
            word_start,
            item: outline
                .items()
                .find(is_around)
                .map(|item| Symbol::of(file, item)),
            is_in_braces: code.matches('{').count() > code.matches('}').count(),
        })
    }
}

impl Candidates {
    fn statement_starts(&mut self, cursor: &Cursor, site: &Site<'_>) {
        match site.item.as_ref().map(Symbol::kind) {
            _ if !site.is_in_braces => self.words(words::item_keywords(), ItemKind::KEYWORD),
            Some(Kind::Enum) => self.words(["column", "row"], ItemKind::KEYWORD),
            Some(Kind::Interface) => {}
            _ => {
                self.words(
                    words::member_keywords().chain(["rewrite"]),
                    ItemKind::KEYWORD,
                );
                // In a string, the braces hold an expression.
                if cursor.file.content()[..site.word_start].ends_with('{') {
                    self.bound_names(cursor, site);
                }
            }
        }
    }

    fn expression(&mut self, cursor: &Cursor, site: &Site<'_>) {
        self.bound_names(cursor, site);
        self.labels(cursor, site);
        self.items(cursor, |kind| {
            !matches!(kind, Kind::Mixin | Kind::Fragment | Kind::Other)
        });
        for &builtin in Builtin::ALL {
            self.add(
                builtin.row().name.to_owned(),
                ItemKind::FUNCTION,
                Some(hover::signature(builtin)),
            );
        }
        self.words(
            builtin_constraints().chain(COMMON_TYPES),
            ItemKind::TYPE_PARAMETER,
        );
        self.words(words::expression_keywords(), ItemKind::KEYWORD);
        // A case needs no qualifier. Those of the enums that the statement or the item names are
        // likely.
        let around = site
            .item
            .as_ref()
            .and_then(Symbol::declaration)
            .map(|it| it.range.clone());
        let paths = cursor.file.outline.paths.iter();
        let near = paths.filter(|it| {
            around
                .as_ref()
                .is_some_and(|range| range.contains(&it.range().start))
        });
        let named = near
            .flat_map(|path| cursor.analysis.resolve(&cursor.file, path))
            .flat_map(|it| it.targets);
        for enumeration in named.filter(|symbol| symbol.kind() == Kind::Enum) {
            self.symbols(enumeration.members().filter(|it| it.kind() == Kind::Case));
        }
    }

    /// Parameters, variables and fields.
    fn bound_names(&mut self, cursor: &Cursor, site: &Site<'_>) {
        let locals = cursor.file.outline.locals_at(cursor.offset);
        self.symbols(locals.map(|local| Symbol::of(&cursor.file, local)));
        self.symbols(
            site.item
                .iter()
                .flat_map(|item| cursor.analysis.members_with_mixins(item)),
        );
        // The tree has no declarations for a rule or a function that is unfinished.
        if site.item.is_none() {
            let typed = site.before.split(|it| !is_letter(it) && it != '.').skip(1);
            let names = typed.filter(|it| it.starts_with(char::is_lowercase) && !it.contains('.'));
            self.words(names, ItemKind::VARIABLE);
        }
    }

    /// The fields of the op whose arguments are being typed.
    fn labels(&mut self, cursor: &Cursor, site: &Site<'_>) {
        let Some(&(open, _)) = unclosed(&site.before).last() else {
            return;
        };
        let callee = site.before[..open]
            .rsplit(|it| !is_letter(it) && it != '.')
            .next();
        let op = callee
            .and_then(|callee| qualified(cursor, callee))
            .filter(|it| it.kind() == Kind::Op);
        let members = op
            .iter()
            .flat_map(|op| cursor.analysis.members_with_mixins(op));
        for field in members.filter(|member| member.kind() == Kind::Field) {
            self.add(format!("{}:", field.name()), ItemKind::FIELD, docs(&field));
        }
    }

    /// The visible items of the kinds that `is_wanted` picks, as they must be written.
    fn items(&mut self, cursor: &Cursor, is_wanted: impl Fn(Kind) -> bool) {
        let has_sigil = cursor.file.content()[..cursor.offset]
            .trim_end_matches(is_letter)
            .ends_with(['!', '#']);
        for (position, dialect) in cursor.analysis.visible(&cursor.file).iter().enumerate() {
            for item in dialect_items(&cursor.analysis, dialect).filter(|it| is_wanted(it.kind())) {
                let name = spelled(item);
                let label = match item.kind() {
                    Kind::Dialect => name,
                    Kind::Type if !has_sigil => format!("!{dialect}.{name}"),
                    Kind::Attribute if !has_sigil => format!("#{dialect}.{name}"),
                    Kind::Op | Kind::Type | Kind::Attribute => format!("{dialect}.{name}"),
                    _ if position == 0 => name,
                    _ => format!("{dialect}.{name}"),
                };
                self.add(label, item_kind(item.kind()), docs(item));
            }
        }
    }

    fn after_dot(
        &mut self,
        workspace: &Workspace,
        cursor: &Cursor,
        site: &Site<'_>,
        only: Option<Kind>,
    ) {
        let analysis = &cursor.analysis;
        let (first, rest) = site.qualifier.split_once('.').unwrap_or_default();
        if analysis
            .visible(&cursor.file)
            .iter()
            .any(|dialect| **dialect == *first)
        {
            let is_wanted = |kind| {
                only.map_or(
                    !matches!(
                        kind,
                        Kind::Dialect | Kind::Type | Kind::Attribute | Kind::Mixin
                    ),
                    |it| it == kind,
                )
            };
            for item in dialect_items(analysis, first).filter(|item| is_wanted(item.kind())) {
                if let Some(label) = spelled(item).strip_prefix(rest) {
                    self.add(label.to_owned(), item_kind(item.kind()), docs(item));
                }
            }
        }
        let owner = qualified(cursor, site.qualifier.trim_end_matches('.'));
        if let Some(enumeration) = owner.filter(|it| it.kind() == Kind::Enum) {
            self.symbols(enumeration.members().filter(|it| it.kind() == Kind::Case));
        }
        if self.0.is_empty() && only.is_none() {
            let (analysis, ty) = type_before_dot(workspace, cursor, site);
            let members = analysis.possible_members(&ty).into_iter();
            self.symbols(members.filter_map(|(_, span)| analysis.symbol(span)));
            if ty.definition.is_none() && ty.may_be(Kinds::TYPE) {
                self.words(
                    BuiltinMember::ALL.iter().map(|it| it.row().name),
                    ItemKind::FIELD,
                );
            }
        }
    }

    fn symbols(&mut self, symbols: impl IntoIterator<Item = Symbol>) {
        for symbol in symbols {
            self.add(spelled(&symbol), item_kind(symbol.kind()), docs(&symbol));
        }
    }

    fn words(&mut self, words: impl IntoIterator<Item: Into<String>>, kind: ItemKind) {
        for word in words {
            self.add(word.into(), kind, None);
        }
    }

    /// What is added first is shown first.
    fn add(&mut self, label: String, kind: ItemKind, docs: Option<String>) {
        let sort_text = format!("{:05}", self.0.len());
        self.0
            .entry(label.clone())
            .or_insert_with(|| CompletionItem {
                label,
                kind: Some(kind),
                sort_text: Some(sort_text),
                documentation: docs.map(|docs| Documentation::MarkupContent(hover::markdown(docs))),
                ..Default::default()
            });
    }
}

/// The type of what is before the last dot, and the analysis that found it. If the statement does
/// not parse as it is, the dialect is checked again with an ending put on that expression.
fn type_before_dot(
    workspace: &Workspace,
    cursor: &Cursor,
    site: &Site<'_>,
) -> (Rc<Analysis>, ExprType) {
    let dot = site.word_start - 1;
    let find = |analysis: &Rc<Analysis>| {
        let expressions = analysis.typed_expressions(&cursor.file).into_iter();
        let ending_here = expressions.filter(|(range, _)| range.end == dot);
        let (_, types) = ending_here.min_by_key(|(range, _)| range.len())?;
        let known = types
            .iter()
            .find(|ty| ty.kinds != Kinds::ANY)
            .or(types.first())?;
        Some((analysis.clone(), known.clone()))
    };
    let repaired = || {
        let content = cursor.file.content();
        let closers = String::from_iter(
            unclosed(&site.before)
                .into_iter()
                .rev()
                .map(|(_, closer)| closer),
        );
        let rest = &content[cursor.offset..];
        let rest = &rest[rest.find([';', '}', '\n', '\r']).unwrap_or(rest.len())..];
        let mut trial = workspace.clone();
        trial.files.pretend(
            &cursor.file.path,
            &format!("{}{closers};{rest}", &content[..dot]),
        );
        find(&trial.analysis(&cursor.analysis.main))
    };
    let found = find(&cursor.analysis).or_else(repaired);
    found.unwrap_or_else(|| (cursor.analysis.clone(), ExprType::ANY))
}

/// The item that a dotted name stands for.
fn qualified(cursor: &Cursor, name: &str) -> Option<Symbol> {
    // No name of the file is at this offset, so the checker's index has no say.
    let start = cursor.file.content().len() + 1;
    let path = NamePath {
        words: Word::split(name, start),
        role: Role::Value,
        statement: start..start,
        item: None,
    };
    let mut last = cursor.analysis.resolve(&cursor.file, &path).pop()?;
    last.targets
        .pop()
        .filter(|_| last.range.end == path.range().end)
}

fn dialect_items<'a>(
    analysis: &'a Analysis,
    dialect: &str,
) -> impl Iterator<Item = &'a Symbol> + use<'a> {
    let by_name = analysis.lookup().items.get(dialect);
    let mut items = Vec::from_iter(by_name.into_iter().flat_map(|it| it.values().flatten()));
    items.sort();
    items.into_iter()
}

/// The offset of each bracket that is still open, with the one that would close it.
fn unclosed(code: &str) -> Vec<(usize, char)> {
    let mut open = Vec::new();
    for (offset, character) in code.char_indices() {
        match character {
            '(' => open.push((offset, ')')),
            '[' => open.push((offset, ']')),
            ')' | ']' => _ = open.pop(),
            _ => {}
        }
    }
    open
}

/// Whether nothing that is typed after an item can be part of it.
fn is_finished(item: Node<'_>) -> bool {
    let body = item.parts().find_map(|it| it.get(Rule::body));
    body.map_or(item.text().ends_with([';', '}']), |body| {
        body.has(Rule::close_brace)
    })
}

/// With any backticks.
fn spelled(symbol: &Symbol) -> String {
    symbol.file.content()[symbol.range.clone()].to_owned()
}

fn docs(symbol: &Symbol) -> Option<String> {
    Some(symbol.declaration()?.docs.clone()).filter(|docs| !docs.is_empty())
}

fn item_kind(kind: Kind) -> ItemKind {
    match kind {
        Kind::Dialect => ItemKind::MODULE,
        Kind::Op | Kind::Mixin | Kind::Other => ItemKind::CLASS,
        Kind::Type | Kind::Attribute => ItemKind::STRUCT,
        Kind::Enum => ItemKind::ENUM,
        Kind::Case => ItemKind::ENUM_MEMBER,
        Kind::Constraint => ItemKind::TYPE_PARAMETER,
        Kind::Function | Kind::Fragment => ItemKind::FUNCTION,
        Kind::Interface => ItemKind::INTERFACE,
        Kind::Field => ItemKind::FIELD,
        Kind::Parameter | Kind::Variable | Kind::PatternVariable => ItemKind::VARIABLE,
    }
}
