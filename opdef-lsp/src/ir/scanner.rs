//! Finds where the values, blocks, symbols and aliases of IR are defined and used, from its tokens.
//!
//! Results and labels look the same in every op. A custom syntax may put the arguments of its
//! regions anywhere before them, so a name that is not in scope there is taken for one.

use std::collections::HashMap;

use opdef_dsl::model::Op;
use opdef_tables::Traits;

use super::lexer::{Token, TokenKind, tokens};
use super::names::{Entity, Meaning, Names};
use crate::definitions::Kind;

/// The known ops, by their full names.
pub(super) type Ops<'m> = HashMap<&'m str, &'m Op>;

struct Scanner<'s, 't> {
    names: &'s mut Names,
    ops: &'s Ops<'s>,
    tokens: &'s [Token<'t>],
    /// The innermost open braces.
    scope: Scope<'t>,
    outer_scopes: Vec<Scope<'t>>,
    /// What each name of a value stands for, innermost last.
    values: HashMap<&'t str, Vec<Entity>>,
    /// Uses of values whose definition has not come, each with its offset, in order.
    forward: HashMap<&'t str, Vec<(usize, Entity)>>,
    aliases: HashMap<&'t str, Entity>,
    tables: Vec<SymbolTable<'t>>,
    /// Each use of a symbol, with the table that it is in unless it follows `::`.
    symbol_uses: Vec<(Token<'t>, Entity, Option<TableId>)>,
    /// Whether the next word may be the name of an op that has no prefix.
    expects_op: bool,
}

/// The inside of a pair of braces: a region, or something that has no ops.
#[derive(Default)]
struct Scope<'t> {
    start: usize,
    /// How many round and square brackets are open.
    depth: usize,
    values: Vec<&'t str>,
    blocks: HashMap<&'t str, Entity>,
    table: TableId,
    default_dialect: Option<String>,
    op: CurrentOp<'t>,
}

/// The op that is being read in a scope.
#[derive(Default)]
struct CurrentOp<'t> {
    is_generic: bool,
    /// Whether the next `@name` is the symbol that it defines.
    wants_symbol: bool,
    table: Option<TableId>,
    default_dialect: Option<String>,
    has_braces: bool,
    /// The names that were not in scope, each with whether it is written as an argument would be.
    unknown: Vec<(Token<'t>, Entity, bool)>,
}

/// A position in [`Scanner::tables`].
type TableId = usize;

#[derive(Default)]
struct SymbolTable<'t> {
    outer: Option<TableId>,
    /// Each symbol's name in its definition, and its own table if it has one.
    symbols: HashMap<&'t str, (Token<'t>, Option<TableId>)>,
}

pub(super) fn scan(content: &str, ops: &Ops<'_>) -> Names {
    let mut names = Names::default();
    for (start, _, section) in super::sections(content) {
        let mut scanner = Scanner {
            names: &mut names,
            ops,
            tokens: &Vec::from_iter(tokens(section, start)),
            scope: Scope::default(),
            outer_scopes: Vec::new(),
            values: HashMap::new(),
            forward: HashMap::new(),
            aliases: HashMap::new(),
            tables: vec![SymbolTable::default()],
            symbol_uses: Vec::new(),
            expects_op: true,
        };
        let mut index = 0;
        while index < scanner.tokens.len() {
            index = scanner.step(index);
        }
        scanner.finish();
    }
    names
}

impl<'t> Scanner<'_, 't> {
    /// Reads from the token at `index`, and gives the index to go on from.
    fn step(&mut self, index: usize) -> usize {
        let token = self.tokens[index];
        let expects_op = std::mem::take(&mut self.expects_op) || token.starts_line;
        // A bracket that is never closed must not hide the rest of the region.
        if token.starts_line && self.end_of_results(index).is_some() {
            self.scope.depth = 0;
        }
        let is_outermost = self.scope.depth == 0;
        match token.kind {
            TokenKind::Value if is_outermost && let Some(end) = self.end_of_results(index) => {
                return self.definitions(index, end);
            }
            TokenKind::Value => self.use_value(index),
            TokenKind::Block => {
                let entity = *self
                    .scope
                    .blocks
                    .entry(token.text)
                    .or_insert_with(|| self.names.new_entity());
                self.mention(token, entity);
                if is_outermost
                    && expects_op
                    && let Some(end) = self.end_of_label(index)
                {
                    self.names.define(entity, token.range());
                    return self.definitions(index + 1, end);
                }
            }
            TokenKind::Symbol => self.symbol(index),
            TokenKind::Type | TokenKind::Attribute => self.type_or_attribute(index),
            TokenKind::String if self.text(index.wrapping_sub(2)) == "sym_name" => {
                self.named_symbol(token)
            }
            TokenKind::String if is_outermost && self.is_generic_op(index) => {
                self.start_op(token, token.name().to_owned());
            }
            TokenKind::Word if is_outermost && self.text(index + 1) != "=" => {
                self.word(token, expects_op)
            }
            TokenKind::Word | TokenKind::String => {}
            TokenKind::Punctuation => match token.text {
                "(" | "[" => self.scope.depth += 1,
                ")" | "]" => self.scope.depth = self.scope.depth.saturating_sub(1),
                "{" => self.open_scope(token),
                "}" => self.close_scope(),
                _ => {}
            },
        }
        index + 1
    }

    /// If `%a, %b:2 =` and an op start at `start`, the index of the op's name.
    fn end_of_results(&self, start: usize) -> Option<usize> {
        if self.tokens[start].kind != TokenKind::Value || self.text(start.wrapping_sub(1)) == "," {
            return None;
        }
        let mut index = start;
        while self.tokens.get(index)?.kind == TokenKind::Value {
            index += if self.text(index + 1) == ":" { 3 } else { 1 };
            match self.text(index) {
                "," => index += 1,
                "=" => {
                    let name = self.tokens.get(index + 1)?;
                    let is_word = name.kind == TokenKind::Word
                        && !name.text.starts_with(|it: char| it.is_ascii_digit());
                    let is_first = self.tokens[start].starts_line || self.text(start - 1) == "{";
                    let is_op = self.is_generic_op(index + 1)
                        || (is_word && (is_first || name.text.contains('.')));
                    return is_op.then_some(index + 1);
                }
                _ => return None,
            }
        }
        None
    }

    /// If `^name(%a: i32):` starts at `start`, the index after it.
    fn end_of_label(&self, start: usize) -> Option<usize> {
        let mut index = start + 1;
        let mut depth = 0;
        while depth > 0 || (index == start + 1 && self.text(index) == "(") {
            match self.tokens.get(index)? {
                token if token.kind == TokenKind::Block => return None,
                token if token.text == "(" => depth += 1,
                token if token.text == ")" => depth -= 1,
                _ => {}
            }
            index += 1;
        }
        (self.text(index) == ":").then_some(index + 1)
    }

    fn is_generic_op(&self, index: usize) -> bool {
        let name = self.tokens[index];
        name.kind == TokenKind::String
            && name.text.contains('.')
            && self.text(index + 1) == "("
            && (name.starts_line
                || self.ops.contains_key(name.name())
                || matches!(self.text(index - 1), "=" | "{"))
    }

    /// Defines the values among the tokens from `start` to `end`, which an op follows.
    fn definitions(&mut self, start: usize, end: usize) -> usize {
        self.end_op();
        for index in start..end {
            let token = self.tokens[index];
            match token.kind {
                TokenKind::Value => self.define_value(token),
                TokenKind::Type | TokenKind::Attribute => self.type_or_attribute(index),
                _ => {}
            }
        }
        self.expects_op = true;
        end
    }

    fn define_value(&mut self, name: Token<'t>) {
        let entity = self.names.new_entity();
        self.names.define(entity, name.range());
        self.mention(name, entity);
        self.values.entry(name.text).or_default().push(entity);
        self.scope.values.push(name.text);
        if let Some(uses) = self.forward.get_mut(name.text) {
            while let Some((_, early)) = uses.pop_if(|(offset, _)| *offset >= self.scope.start) {
                self.names.define(early, name.range());
            }
        }
    }

    fn use_value(&mut self, index: usize) {
        let name = self.tokens[index];
        if let Some(&entity) = self.values.get(name.text).and_then(|all| all.last()) {
            return self.mention(name, entity);
        }
        let entity = self.names.new_entity();
        self.mention(name, entity);
        self.values.entry(name.text).or_default().push(entity);
        let is_placed_as_argument = self.scope.depth > 0
            || self.text(index + 1) == "="
            || self.text(index.wrapping_sub(1)) == ">";
        self.scope
            .op
            .unknown
            .push((name, entity, is_placed_as_argument));
    }

    fn word(&mut self, word: Token<'t>, expects_op: bool) {
        let full_name = match &self.scope.default_dialect {
            _ if word.text.contains('.') => word.text.to_owned(),
            _ if !expects_op => return,
            _ if word.text == "module" => MODULE.to_owned(),
            Some(dialect) => format!("{dialect}.{}", word.text),
            None => return,
        };
        let is_unknown_op =
            expects_op && word.text.contains('.') && word.text.starts_with(char::is_alphabetic);
        if is_unknown_op || full_name == MODULE || self.ops.contains_key(&*full_name) {
            self.start_op(word, full_name);
        }
    }

    fn start_op(&mut self, name: Token<'t>, full_name: String) {
        self.end_op();
        let definition = self.ops.get(&*full_name);
        let has =
            |traits| full_name == MODULE || definition.is_some_and(|op| op.traits.has(traits));
        let is_generic = name.kind == TokenKind::String;
        let table = has(Traits::SYMBOL_TABLE).then(|| {
            self.tables.push(SymbolTable {
                outer: Some(self.scope.table),
                ..Default::default()
            });
            self.tables.len() - 1
        });
        self.scope.op = CurrentOp {
            is_generic,
            wants_symbol: has(Traits::SYMBOL) && !is_generic,
            table,
            default_dialect: definition
                .and_then(|op| op.default_dialect.as_deref())
                .map(str::to_owned),
            ..Default::default()
        };
        self.names
            .mentions
            .push((name.range(), Meaning::Item(Kind::Op, full_name)));
    }

    /// Decides which of the op's unknown names are arguments of its regions.
    fn end_op(&mut self) {
        let op = std::mem::take(&mut self.scope.op);
        for (name, entity, is_placed_as_argument) in op.unknown {
            self.values.entry(name.text).or_default().pop();
            if is_placed_as_argument && op.has_braces && !op.is_generic {
                self.names.define(entity, name.range());
            } else {
                self.forward
                    .entry(name.text)
                    .or_default()
                    .push((name.start, entity));
            }
        }
    }

    fn open_scope(&mut self, brace: Token<'t>) {
        let op = &self.scope.op;
        let inner = Scope {
            start: brace.start,
            table: op.table.unwrap_or(self.scope.table),
            default_dialect: match op.is_generic {
                true => self.scope.default_dialect.clone(),
                false => op.default_dialect.clone(),
            },
            ..Scope::default()
        };
        self.scope.op.wants_symbol = false;
        self.outer_scopes
            .push(std::mem::replace(&mut self.scope, inner));
        self.expects_op = true;
    }

    fn close_scope(&mut self) {
        self.end_op();
        let Some(outer) = self.outer_scopes.pop() else {
            return;
        };
        let inner = std::mem::replace(&mut self.scope, outer);
        for name in inner.values {
            self.values.entry(name).or_default().pop();
        }
        self.scope.op.has_braces = true;
    }

    fn symbol(&mut self, index: usize) {
        let name = self.tokens[index];
        if std::mem::take(&mut self.scope.op.wants_symbol) {
            return self.define_symbol(name, self.scope.table, self.scope.op.table);
        }
        let entity = self.names.new_entity();
        self.mention(name, entity);
        let is_nested = index >= 2 && self.text(index - 1) == ":" && self.text(index - 2) == ":";
        self.symbol_uses
            .push((name, entity, (!is_nested).then_some(self.scope.table)));
    }

    /// `sym_name = "name"`, in a dictionary of the op that defines it.
    fn named_symbol(&mut self, name: Token<'t>) {
        if let Some(around) = self.outer_scopes.last() {
            self.define_symbol(name, around.table, around.op.table);
        }
    }

    fn define_symbol(&mut self, name: Token<'t>, table: TableId, own_table: Option<TableId>) {
        let entity = self.names.new_entity();
        self.names.define(entity, name.range());
        self.mention(name, entity);
        self.tables[table]
            .symbols
            .entry(name.name())
            .or_insert((name, own_table));
    }

    fn type_or_attribute(&mut self, index: usize) {
        let token = self.tokens[index];
        let name = &token.text[1..];
        if name.contains('.') {
            let kind = if token.kind == TokenKind::Type {
                Kind::Type
            } else {
                Kind::Attribute
            };
            self.names
                .mentions
                .push((token.range(), Meaning::Item(kind, name.to_owned())));
        } else if name.starts_with(|first: char| !first.is_ascii_digit()) {
            let entity = *self
                .aliases
                .entry(token.text)
                .or_insert_with(|| self.names.new_entity());
            self.mention(token, entity);
            if self.outer_scopes.is_empty() && self.text(index + 1) == "=" {
                self.end_op();
                self.names.define(entity, token.range());
            }
        }
    }

    /// Looks up the uses of symbols, which may come before their definitions.
    fn finish(mut self) {
        while !self.outer_scopes.is_empty() {
            self.close_scope();
        }
        self.end_op();
        let mut inner_table = None;
        for (name, entity, table) in self.symbol_uses {
            let find_in = |table: TableId| self.tables[table].symbols.get(name.name());
            let found = match table {
                Some(table) => std::iter::successors(Some(table), |&it| self.tables[it].outer)
                    .find_map(find_in),
                None => inner_table.and_then(find_in),
            };
            inner_table = found.and_then(|&(_, table)| table);
            if let Some((definition, _)) = found {
                self.names.define(entity, definition.range());
            }
        }
    }

    fn mention(&mut self, name: Token<'t>, entity: Entity) {
        self.names
            .mentions
            .push((name.range(), Meaning::Local(entity)));
    }

    /// Empty if there is no such token.
    fn text(&self, index: usize) -> &'t str {
        self.tokens.get(index).map_or("", |token| token.text)
    }
}

const MODULE: &str = "builtin.module";
