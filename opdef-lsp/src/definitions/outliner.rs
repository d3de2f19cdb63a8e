//! Walks a tree to make its [`Outline`].
//!
//! Whatever has a `header` is a declaration, and any other name is looked up as a part of an
//! expression would be. So a new kind of item needs no code here unless it binds names.

use std::ops::Range;

use opdef_dsl::syntax::{Node, NodeKind, Rule, docs_before};

use super::outline::{
    Declaration, DeclarationId, Kind, NamePath, Outline, Role, TokenKind, Word, is_letter,
};

#[derive(Default)]
pub(super) struct Outliner {
    outline: Outline,
}

/// What is known of the surroundings of a node.
#[derive(Clone)]
struct Context {
    statement: Range<usize>,
    item: Option<DeclarationId>,
    owner: Option<DeclarationId>,
    /// The role of the first name of an operand here, if it is not that of an expression.
    role: Option<Role>,
    /// The path of what the labels here belong to.
    labelled: Option<usize>,
    /// In a pattern: the whole rule.
    rule: Option<Range<usize>>,
}

impl Outliner {
    pub(super) fn outline(root: Node<'_>) -> Outline {
        let mut outliner = Self::default();
        let context = Context {
            statement: root.range(),
            item: None,
            owner: None,
            role: None,
            labelled: None,
            rule: None,
        };
        outliner.visit(root, &context);
        outliner.outline
    }

    fn visit(&mut self, node: Node<'_>, outer: &Context) {
        let NodeKind::Rule(rule) = node.kind() else {
            let comment = (node.kind() == NodeKind::Comment).then_some(TokenKind::Comment);
            return self
                .outline
                .tokens
                .extend(comment.map(|kind| (node.range(), kind)));
        };
        let mut context = outer.clone();
        match rule {
            Rule::bad_item | Rule::bad_member => return self.skipped_text(node, outer),
            Rule::name | Rule::path => {
                self.name(node, Role::Value, outer);
                return;
            }
            _ if node.is_leaf() => {
                return self
                    .outline
                    .tokens
                    .extend(token_kind(node).map(|kind| (node.range(), kind)));
            }
            Rule::operand => return self.operand(node, outer),
            Rule::chain => return self.chain(node, outer),
            Rule::item | Rule::rewrite => {
                self.outline
                    .item_starts
                    .push((node.range().start, self.outline.declarations.len()));
                context.rule = node.is(Rule::rewrite).then(|| node.range());
                context.statement = node.range();
            }
            Rule::member => context.statement = node.range(),
            Rule::traits | Rule::effects | Rule::region => context.role = Some(Role::Fixed),
            Rule::condition => context.role = None,
            Rule::include => {
                let literal = node.get(Rule::literal);
                self.outline.includes.extend(literal.map(|literal| Word {
                    text: literal.text().trim_matches('"').replace(r"\\", r"\"),
                    range: literal.range(),
                }));
            }
            _ => {}
        }
        let mut previous = None;
        for child in node.children() {
            self.visit_child(node, rule, previous, child, &mut context);
            previous = Some(child).filter(|it| !it.kind().is_trivia()).or(previous);
        }
    }

    fn visit_child(
        &mut self,
        node: Node<'_>,
        rule: Rule,
        previous: Option<Node<'_>>,
        child: Node<'_>,
        context: &mut Context,
    ) {
        let follows = |keyword| previous.is_some_and(|it| it.is(keyword));
        if child.is(Rule::header) {
            return self.header(node, child, context);
        } else if child.is(Rule::arrow) {
            context.rule = None;
        } else if child.is(Rule::parameters) {
            let scope = child.range().end..node.range().end;
            for name in child.all(Rule::name) {
                self.local(name, Kind::Parameter, std::slice::from_ref(&scope), context);
            }
            return;
        } else if child.is(Rule::comprehension) {
            return self.comprehension(node, child, context);
        }
        if !child.is(Rule::name) && !child.is(Rule::path) {
            return self.visit(child, context);
        }
        let role = match rule {
            Rule::fragment => return self.declare(node, child, Kind::Fragment, context),
            Rule::binding if follows(Rule::kw_let) => {
                return self.declare(node, child, Kind::Field, context);
            }
            Rule::const_name | Rule::alias_suffix => return self.pattern_variable(child, context),
            _ if follows(Rule::kw_hook) || follows(Rule::kw_verify) => Role::Fixed,
            Rule::use_item | Rule::variants => Role::Only(Kind::Dialect),
            Rule::application => Role::Only(Kind::Mixin),
            Rule::instance if node.text().starts_with('!') => Role::Only(Kind::Type),
            Rule::instance => Role::Only(Kind::Attribute),
            Rule::element | Rule::target => Role::Element,
            Rule::label | Rule::assignment => Role::Label(context.labelled),
            _ => Role::Plain,
        };
        let path = self.name(child, role, context);
        if let Some(item) = context.item.filter(|_| rule == Rule::application) {
            self.outline.declarations[item].mixins.push(path);
        }
        if !matches!(role, Role::Label(_)) {
            context.labelled = Some(path);
        }
    }

    fn header(&mut self, node: Node<'_>, header: Node<'_>, context: &mut Context) {
        let kind = kind_of(node, context.owner.is_some());
        for part in header.children() {
            if part.is(Rule::path) {
                self.declare(node, part, kind, context);
            } else if !part.is(Rule::name) {
                self.visit(part, context);
            }
        }
    }

    /// What follows in `context` belongs to the new declaration.
    fn declare(&mut self, node: Node<'_>, name: Node<'_>, kind: Kind, context: &mut Context) {
        // The users of a mixin may give it the name of a field to declare.
        let text = name.text().replace('`', "");
        if self
            .outline
            .locals_at(name.range().start)
            .any(|local| local.name.text == text)
        {
            self.name(name, Role::Value, context);
            return;
        }
        let id = self.add_declaration(name, kind, node.range(), context);
        self.outline.declarations[id].docs = docs_before(node);
        if context.owner.is_none() {
            context.item = Some(id);
            context.labelled = Some(self.outline.paths.len() - 1);
        }
        context.owner = Some(id);
    }

    fn local(&mut self, name: Node<'_>, kind: Kind, scope: &[Range<usize>], context: &Context) {
        let id = self.add_declaration(name, kind, name.range(), context);
        self.outline.declarations[id].scope = scope.to_vec();
    }

    fn add_declaration(
        &mut self,
        name: Node<'_>,
        kind: Kind,
        range: Range<usize>,
        context: &Context,
    ) -> DeclarationId {
        let id = self.outline.declarations.len();
        let name = Word::joined(&words(name));
        self.outline.by_offset.insert(name.range.start, id);
        self.add_path(vec![name.clone()], Role::Declares(id), context);
        self.outline.declarations.push(Declaration {
            name,
            kind,
            range,
            docs: String::new(),
            owner: context.owner,
            scope: Vec::new(),
            mixins: Vec::new(),
        });
        id
    }

    /// The first mention of a name in a pattern binds it.
    fn pattern_variable(&mut self, name: Node<'_>, context: &Context) {
        let is_literal = matches!(name.text(), "_" | "true" | "false" | "absent" | "dynamic");
        let is_bound = self
            .outline
            .locals_at(name.range().start)
            .any(|it| it.name.text == name.text());
        match &context.rule {
            Some(rule) if !is_literal && !is_bound => {
                self.local(
                    name,
                    Kind::PatternVariable,
                    std::slice::from_ref(rule),
                    context,
                );
            }
            _ => _ = self.name(name, Role::Value, context),
        }
    }

    /// `holder` is the list or the call, with the item before `clauses`.
    fn comprehension(&mut self, holder: Node<'_>, clauses: Node<'_>, context: &Context) {
        let item = holder.range().start..clauses.range().start;
        let filter = clauses.get(Rule::condition).map(Node::range);
        let scope = Vec::from_iter([item].into_iter().chain(filter));
        for child in clauses.children() {
            if child.is(Rule::name) {
                self.local(child, Kind::Variable, &scope, context);
            } else {
                self.visit(child, context);
            }
        }
    }

    fn chain(&mut self, chain: Node<'_>, outer: &Context) {
        let mut context = outer.clone();
        // The names of the `let`s whose `in` is still to come.
        let mut open = Vec::new();
        for child in chain.children() {
            let prefixes = child.all(Rule::prefix);
            open.extend(prefixes.filter_map(|prefix| prefix.get(Rule::name)));
            if child.is(Rule::infix) {
                // A pattern binds no name in a condition or in arithmetic.
                context.rule = None;
                if let Some(name) = open.pop_if(|_| child.text() == "in") {
                    let body = child.range().end..chain.range().end;
                    self.local(name, Kind::Variable, std::slice::from_ref(&body), &context);
                }
            }
            self.visit(child, &context);
        }
    }

    fn operand(&mut self, operand: Node<'_>, outer: &Context) {
        let mut context = Context {
            role: None,
            ..outer.clone()
        };
        let mut children = operand.children().peekable();
        while let Some(child) = children.next() {
            if child.is(Rule::prefix) {
                let keywords = child.children().filter(|part| !part.is(Rule::name));
                keywords.for_each(|keyword| self.visit(keyword, &context));
                continue;
            }
            let Some(first) = child
                .get(Rule::name)
                .filter(|_| child.is(Rule::selection))
                .or(child.is(Rule::name).then_some(child))
            else {
                self.visit(child, &context);
                continue;
            };
            let mut path = words(first);
            while let Some(next) =
                children.next_if(|it| it.is(Rule::selection) || it.kind() == NodeKind::Whitespace)
            {
                path.extend(next.all(Rule::name).flat_map(words));
            }
            let is_called = children.peek().is_some_and(|next| next.is(Rule::call));
            let role = match outer.role {
                _ if child.is(Rule::selection) => Role::Members,
                Some(role) => role,
                None if is_called => Role::Callee,
                None if context.rule.is_some() && child.range() == operand.range() => {
                    return self.pattern_variable(child, &context);
                }
                None => Role::Value,
            };
            if role == Role::Fixed && child.text() == "default_dialect" {
                context.role = Some(Role::Only(Kind::Dialect));
            }
            context.labelled = Some(self.add_path(path, role, &context));
        }
    }

    /// The names in text that the grammar could not read may still stand for something.
    fn skipped_text(&mut self, node: Node<'_>, outer: &Context) {
        let context = Context {
            statement: node.range(),
            ..outer.clone()
        };
        let text = node.text();
        let mut offset = 0;
        while let Some(first) = text[offset..].chars().next() {
            let rest = &text[offset..];
            let start = node.range().start + offset;
            let up_to = |is_end: &dyn Fn(char) -> bool| {
                rest[first.len_utf8()..]
                    .find(is_end)
                    .map_or(rest.len(), |end| end + first.len_utf8())
            };
            let (length, kind) = match first {
                '/' if rest.starts_with("//") => (
                    up_to(&|it| matches!(it, '\n' | '\r')),
                    Some(TokenKind::Comment),
                ),
                '"' => {
                    let inside = up_to(&|it| matches!(it, '"' | '\n' | '\r'));
                    (
                        inside + usize::from(rest[inside..].starts_with('"')),
                        Some(TokenKind::String),
                    )
                }
                '0'..='9' => (up_to(&|it| !is_letter(it)), Some(TokenKind::Number)),
                _ if is_letter(first) => {
                    let length = up_to(&|it| !is_letter(it) && it != '.');
                    let role = match text[..offset].chars().next_back() {
                        Some('!') => Role::Only(Kind::Type),
                        Some('#') => Role::Only(Kind::Attribute),
                        Some('.') => Role::Members,
                        _ => Role::Value,
                    };
                    let name = rest[..length].trim_end_matches('.');
                    (
                        length,
                        match offset {
                            0 => Some(TokenKind::Keyword),
                            _ => {
                                self.add_path(Word::split(name, start), role, &context);
                                None
                            }
                        },
                    )
                }
                _ => (first.len_utf8(), None),
            };
            self.outline
                .tokens
                .extend(kind.map(|kind| (start..start + length, kind)));
            offset += length;
        }
    }

    fn name(&mut self, name: Node<'_>, role: Role, context: &Context) -> usize {
        self.add_path(words(name), role, context)
    }

    fn add_path(&mut self, words: Vec<Word>, role: Role, context: &Context) -> usize {
        self.outline.paths.push(NamePath {
            words,
            role,
            statement: context.statement.clone(),
            item: context.item,
        });
        self.outline.paths.len() - 1
    }
}

fn words(name: Node<'_>) -> Vec<Word> {
    Word::split(name.text(), name.range().start)
}

fn kind_of(declaration: Node<'_>, is_member: bool) -> Kind {
    let NodeKind::Rule(rule) = declaration.kind() else {
        return Kind::Other;
    };
    match rule {
        Rule::dialect => Kind::Dialect,
        Rule::definition if declaration.has(Rule::kw_op) => Kind::Op,
        Rule::definition if declaration.has(Rule::kw_type) => Kind::Type,
        Rule::definition => Kind::Attribute,
        Rule::mixin => Kind::Mixin,
        Rule::enumeration | Rule::table | Rule::variants => Kind::Enum,
        Rule::case | Rule::row => Kind::Case,
        Rule::constraint | Rule::rust_value => Kind::Constraint,
        Rule::function => Kind::Function,
        Rule::interface | Rule::rust_trait => Kind::Interface,
        _ if is_member => Kind::Field,
        _ => Kind::Other,
    }
}

fn token_kind(token: Node<'_>) -> Option<TokenKind> {
    match token.kind() {
        NodeKind::Rule(Rule::literal | Rule::characters) => Some(TokenKind::String),
        NodeKind::Rule(Rule::integer | Rule::float) => Some(TokenKind::Number),
        NodeKind::Rule(Rule::infix) => token
            .text()
            .starts_with(is_letter)
            .then_some(TokenKind::Keyword),
        _ => token.is_keyword().then_some(TokenKind::Keyword),
    }
}
