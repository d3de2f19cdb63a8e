//! Lays out expressions. A long one breaks before the operators that bind most loosely.

use opdef_dsl::syntax::ast::Precedence;
use opdef_dsl::syntax::{Node, Rule, infix_precedence};

use crate::document::{Doc, Indent, When, group};
use crate::layout::{Layout, starts_with_clause};

/// A piece of the flat chain that the grammar reads an expression as.
#[derive(Clone, Copy)]
enum Link<'t> {
    Prefix(Node<'t>),
    /// Without its prefixes.
    Operand(Node<'t>),
    Infix(Node<'t>),
}

impl<'t> Layout<'t> {
    pub fn expression(&self, chain: Node<'t>) -> Vec<Doc<'t>> {
        self.links(&links(chain), 1)
    }

    /// `require a else "b";` breaks before its message first.
    pub fn requirement(&self, parts: &[Node<'t>]) -> Vec<Doc<'t>> {
        let mut docs = self.node(parts[0]);
        docs.push(Doc::Space);
        match &links(parts[1])[..] {
            [condition @ .., word, message @ Link::Operand(text)]
                if word.is_infix("else") && text.has(Rule::string) =>
            {
                docs.extend(self.links(condition, 1));
                docs.push(self.tokens.break_before(word.node(), When::NextIsLong));
                docs.extend(self.link(*word));
                docs.push(Doc::Space);
                docs.extend(self.link(*message));
            }
            all => docs.extend(self.links(all, 1)),
        }
        docs.extend(self.joined(&parts[2..]));
        group(Indent::Levels(1), docs)
    }

    /// A long comprehension has a line for its item, its `for` and its `if`.
    pub fn comprehension(&self, item: Vec<Doc<'t>>, clauses: Node<'t>) -> Vec<Doc<'t>> {
        let mut docs = item;
        for part in self.parts(clauses) {
            if part.is(Rule::kw_for) || part.is(Rule::kw_if) {
                docs.push(Doc::Break(When::GroupIsLong));
            } else if !part.is(Rule::comma) {
                docs.push(Doc::Space);
            }
            docs.extend(self.node(part));
        }
        group(Indent::Hanging(1), docs)
    }

    /// `levels` is how far its later lines are indented.
    fn links(&self, links: &[Link<'t>], levels: usize) -> Vec<Doc<'t>> {
        // An `if` or a `let` takes all that follows it.
        let clause = links.iter().position(|link| link.starts_clause());
        let outside = &links[..clause.unwrap_or(links.len())];
        let loosest = outside.iter().filter_map(|link| link.precedence()).min();
        match (links, loosest) {
            ([], _) => Vec::new(),
            ([first, ..], _) if first.has_prefix(Rule::kw_if) => self.conditional(links),
            ([first, ..], _) if first.has_prefix(Rule::kw_let) => self.bindings(links),
            (_, Some(loosest)) => {
                let is_loosest = |&index: &usize| outside[index].precedence() == Some(loosest);
                let operators = Vec::from_iter((0..outside.len()).filter(is_loosest));
                self.operation(links, &operators, levels)
            }
            (_, None) => {
                let mut docs = Vec::from_iter(outside.iter().flat_map(|&link| self.link(link)));
                docs.extend(self.links(&links[outside.len()..], 1));
                docs
            }
        }
    }

    /// `operators` are the positions at which it may break.
    fn operation(&self, links: &[Link<'t>], operators: &[usize], levels: usize) -> Vec<Doc<'t>> {
        // The first operand starts on the same line, so its own operators must go further in.
        let mut docs = self.links(&links[..operators[0]], levels + 1);
        let ends = operators[1..].iter().copied().chain([links.len()]);
        for (&operator, end) in operators.iter().zip(ends) {
            let when = match links[operator].precedence() {
                Some(Precedence::Comparison) => When::NextFitsBelow,
                _ => When::NextIsLong,
            };
            let operand = &links[operator + 1..end];
            docs.push(match self.tokens.break_before(links[operator].node(), when) {
                // In `x in [...]` it is the brackets that break.
                Doc::Break(When::NextFitsBelow) if matches!(operand, [Link::Operand(it)] if it.has(Rule::list)) => Doc::Space,
                line_break => line_break,
            });
            docs.extend(self.link(links[operator]));
            docs.push(Doc::Space);
            docs.extend(self.links(operand, 1));
        }
        group(Indent::Hanging(levels), docs)
    }

    /// A long `if` has a line for each branch.
    fn conditional(&self, mut links: &[Link<'t>]) -> Vec<Doc<'t>> {
        let mut docs = Vec::new();
        let mut branch = Vec::new();
        while let [first, rest @ ..] = links
            && first.has_prefix(Rule::kw_if)
        {
            let (condition, then, rest) = split_at_word(rest, Rule::kw_if, "then");
            let (value, otherwise, rest) = split_at_word(rest, Rule::kw_if, "else");
            branch.extend(self.link(*first));
            let before_then = then.map(|it| self.tokens.break_before(it.node(), When::NextIsLong));
            if let Some(written @ Doc::Break(When::GroupIsLong)) = before_then {
                branch.extend(self.links(condition, 1));
                branch.push(written);
                branch.extend(then.into_iter().flat_map(|word| self.link(word)));
                branch.push(Doc::Space);
            } else {
                branch.extend(self.links(condition, 2));
                branch.extend(self.word(then));
                branch.push(Doc::Break(match value {
                    [Link::Operand(operand)] if is_enclosed_clause(*operand) => When::NextFitsBelow,
                    _ => When::NextIsLong,
                }));
            }
            branch.extend(self.links(value, 1));
            docs.extend(group(Indent::Levels(1), branch));
            let Some(otherwise) = otherwise else {
                return group(Indent::Hanging(1), docs);
            };
            docs.push(Doc::Break(When::GroupIsLong));
            branch = self.link(otherwise);
            branch.push(match rest {
                [next, ..] if next.has_prefix(Rule::kw_if) => Doc::Space,
                _ => Doc::Break(When::NextFitsBelow),
            });
            links = rest;
        }
        branch.extend(self.links(links, 1));
        docs.extend(group(Indent::Levels(1), branch));
        group(Indent::Hanging(1), docs)
    }

    /// A long run of `let`s has a line for each, and one for the body.
    fn bindings(&self, mut links: &[Link<'t>]) -> Vec<Doc<'t>> {
        let mut docs = Vec::new();
        while let [first, rest @ ..] = links
            && first.has_prefix(Rule::kw_let)
        {
            let (value, word, body) = split_at_word(rest, Rule::kw_let, "in");
            docs.extend(self.link(*first));
            docs.extend(self.links(value, 1));
            docs.extend(self.word(word));
            docs.push(Doc::Break(When::GroupIsLong));
            links = body;
        }
        docs.extend(self.links(links, 1));
        group(Indent::Hanging(1), docs)
    }

    fn word(&self, word: Option<Link<'t>>) -> impl Iterator<Item = Doc<'t>> {
        let with_space = |word| [Doc::Space].into_iter().chain(self.link(word));
        word.into_iter().flat_map(with_space)
    }

    fn link(&self, link: Link<'t>) -> Vec<Doc<'t>> {
        match link {
            Link::Infix(operator) => self.node(operator),
            Link::Prefix(sign) if sign.is_leaf() => self.node(sign),
            Link::Prefix(words) => {
                let with_space = |word| self.node(word).into_iter().chain([Doc::Space]);
                self.parts(words).into_iter().flat_map(with_space).collect()
            }
            Link::Operand(operand) if is_enclosed_clause(operand) => {
                self.brackets(&self.parts(operand), false)
            }
            Link::Operand(operand) => {
                let mut docs = Vec::new();
                for part in self.parts(operand) {
                    docs.extend(part.is(Rule::alias_suffix).then_some(Doc::Space));
                    if !part.is(Rule::prefix) {
                        docs.extend(self.node(part));
                    }
                }
                docs
            }
        }
    }
}

impl<'t> Link<'t> {
    fn node(self) -> Node<'t> {
        let (Self::Prefix(node) | Self::Operand(node) | Self::Infix(node)) = self;
        node
    }

    fn has_prefix(self, keyword: Rule) -> bool {
        matches!(self, Self::Prefix(prefix) if prefix.has(keyword))
    }

    fn starts_clause(self) -> bool {
        self.has_prefix(Rule::kw_if) || self.has_prefix(Rule::kw_let)
    }

    fn is_infix(self, word: &str) -> bool {
        matches!(self, Self::Infix(operator) if operator.text() == word)
    }

    fn precedence(self) -> Option<Precedence> {
        match self {
            Self::Infix(operator) => Some(infix_precedence(operator.text())),
            _ => None,
        }
    }
}

/// Whether it is an `if` or a `let` in parentheses, and nothing more. Other parentheses never
/// have lines of their own.
fn is_enclosed_clause(operand: Node<'_>) -> bool {
    match Vec::from_iter(operand.parts())[..] {
        [open, inner, _] => open.is(Rule::open_paren) && starts_with_clause(inner),
        _ => false,
    }
}

fn links(chain: Node<'_>) -> Vec<Link<'_>> {
    let mut links = Vec::new();
    for part in chain.parts() {
        if part.is(Rule::infix) {
            links.push(Link::Infix(part));
        } else {
            links.extend(part.all(Rule::prefix).map(Link::Prefix));
            links.push(Link::Operand(part));
        }
    }
    links
}

/// Splits at the first `word` that belongs to no `opener` among the links.
fn split_at_word<'l, 't>(
    links: &'l [Link<'t>],
    opener: Rule,
    word: &str,
) -> (&'l [Link<'t>], Option<Link<'t>>, &'l [Link<'t>]) {
    let mut open = 0;
    for (index, &link) in links.iter().enumerate() {
        if link.has_prefix(opener) {
            open += 1;
        } else if link.is_infix(word) && open > 0 {
            open -= 1;
        } else if link.is_infix(word) {
            return (&links[..index], Some(link), &links[index + 1..]);
        }
    }
    (links, None, &[])
}
