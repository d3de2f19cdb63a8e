//! Taking an overlay's file apart into items and members.

use std::collections::HashSet;
use std::path::Path;

use opdef_dsl::Loader;
use opdef_dsl::syntax::ast::DefinitionKind;
use opdef_dsl::syntax::{Node, NodeKind, Rule};

use super::{Excerpt, ItemKind, MemberKind, Overlay, WrittenItem, WrittenMember, WrittenName};

impl Overlay {
    /// Reads the `text` of the file at `path`. The import must be given the same `loader`.
    pub fn read(path: &Path, text: &str, loader: &mut Loader) -> Result<Self, opdef_dsl::Error> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (file, tree) = loader.parse_text(path, &text)?;
        let mut overlay = Self {
            file: Some(file),
            items: Vec::new(),
        };
        let reader = Reader { text: tree.text() };
        let mut mistakes = Vec::new();
        let mut seen = HashSet::new();
        for node in children(tree.root(), Rule::item).filter_map(|item| item.children().next()) {
            let item = reader.item(node);
            let name = &item.name;
            if node.kind() == NodeKind::Rule(Rule::include) {
                mistakes.push(overlay.diagnostic(
                    node.range(),
                    "an overlay is one file, and includes no other",
                ));
            } else if item.kind.amends() && !seen.insert((item.kind, name.text.clone())) {
                let message = format!("`{}` is declared twice", name.text);
                mistakes.push(overlay.diagnostic(name.range.clone(), message));
            }
            overlay.items.push(item);
        }
        if !mistakes.is_empty() {
            return Err(loader.error(mistakes));
        }

        let declared =
            HashSet::<_>::from_iter(overlay.items.iter().map(|item| item.name.range.clone()));
        let is_name =
            |leaf: &Node<'_>| matches!(leaf.kind(), NodeKind::Rule(Rule::name | Rule::path));
        let mentions = tree
            .leaves()
            .filter(is_name)
            .filter(|leaf| !declared.contains(&leaf.range()));
        let mentions = HashSet::<_>::from_iter(mentions.map(unescaped));
        for item in &mut overlay.items {
            item.is_mentioned = mentions.contains(&item.name.text);
        }
        Ok(overlay)
    }
}

impl ItemKind {
    /// Whether such an item may never reach the checker, which finds the other duplicates.
    fn amends(self) -> bool {
        matches!(
            self,
            Self::Definition(_) | Self::Mixin { .. } | Self::Fragment { .. }
        )
    }
}

struct Reader<'t> {
    text: &'t str,
}

impl Reader<'_> {
    fn item(&self, node: Node<'_>) -> WrittenItem {
        let header = child(node, Rule::header);
        let name = name_of(node);
        let parameters =
            child(node, Rule::parameters).map_or(0, |list| children(list, Rule::name).count());
        let has = |rule| child(node, rule).is_some();
        let kind = match rule_of(node) {
            Some(Rule::dialect) => ItemKind::Dialect,
            Some(Rule::use_item) => ItemKind::Use,
            Some(Rule::definition) if has(Rule::kw_op) => ItemKind::Definition(DefinitionKind::Op),
            Some(Rule::definition) if has(Rule::kw_type) => {
                ItemKind::Definition(DefinitionKind::Type)
            }
            Some(Rule::definition) => ItemKind::Definition(DefinitionKind::Attribute),
            Some(Rule::mixin) => ItemKind::Mixin { parameters },
            Some(Rule::fragment) => ItemKind::Fragment { parameters },
            _ if header.is_some() => ItemKind::Named,
            _ => ItemKind::Unnamed,
        };
        let mut members = Vec::from_iter(self.applications(node));
        for body in children(node, Rule::body) {
            let written =
                children(body, Rule::member).filter_map(|member| member.children().next());
            members.extend(written.map(|member| self.member(member)));
        }
        let doc_line = |comment: Node<'_>| {
            let line = &comment.text()["///".len()..];
            line.strip_prefix(' ').unwrap_or(line).to_owned()
        };
        WrittenItem {
            kind,
            name: WrittenName {
                text: name.map(unescaped).unwrap_or_default(),
                range: name.unwrap_or(node).range(),
            },
            whole: self.excerpt(node),
            docs: doc_comments(node).into_iter().map(doc_line).collect(),
            rust_name: header
                .and_then(|header| child(header, Rule::name))
                .map(unescaped),
            members,
            element_names: element_names(node),
            words: node.leaves().map(unescaped).collect(),
            is_mentioned: false,
        }
    }

    /// The mixins after the `:` of an item, as a `with`.
    fn applications(&self, item: Node<'_>) -> Option<WrittenMember> {
        const KEYWORD: &str = "with ";
        let start = child(item, Rule::application)?.range().start;
        let end = children(item, Rule::application).last()?.range().end;
        Some(WrittenMember {
            kind: MemberKind::With(applied_names(item)),
            excerpt: Excerpt {
                text: format!("{KEYWORD}{};", &self.text[start..end]),
                // The shortest head, `op a:`, is as long as the keyword.
                start: start - KEYWORD.len(),
            },
        })
    }

    fn member(&self, node: Node<'_>) -> WrittenMember {
        let trait_name = |chain: Node<'_>| {
            chain
                .text()
                .split('(')
                .next()
                .map(|name| name.trim().into())
        };
        let kind = match rule_of(node) {
            Some(Rule::field | Rule::region | Rule::successor) => {
                MemberKind::Field(name_of(node).map(unescaped).unwrap_or_default())
            }
            Some(Rule::syntax) => MemberKind::Syntax,
            Some(Rule::effects) => MemberKind::Effects,
            Some(Rule::traits) => {
                MemberKind::Traits(children(node, Rule::chain).filter_map(trait_name).collect())
            }
            Some(Rule::with) => MemberKind::With(applied_names(node)),
            _ => MemberKind::Other,
        };
        WrittenMember {
            kind,
            excerpt: self.excerpt(node),
        }
    }

    /// The text of a declaration, with its docs.
    fn excerpt(&self, node: Node<'_>) -> Excerpt {
        let start = doc_comments(node).first().unwrap_or(&node).range().start;
        Excerpt {
            text: self.text[start..node.range().end].into(),
            start,
        }
    }
}

fn doc_comments(node: Node<'_>) -> Vec<Node<'_>> {
    let mut comments = Vec::from_iter(
        node.trivia_before()
            .filter(|it| it.text().starts_with("///")),
    );
    comments.reverse();
    comments
}

fn applied_names(node: Node<'_>) -> Vec<String> {
    let paths = children(node, Rule::application).filter_map(|it| child(it, Rule::path));
    paths.map(unescaped).collect()
}

fn element_names(fragment: Node<'_>) -> Vec<String> {
    let elements = children(fragment, Rule::elements).flat_map(|it| children(it, Rule::element));
    let name = |element| {
        child(element, Rule::path)
            .map(unescaped)
            .unwrap_or_default()
    };
    elements.map(name).collect()
}

fn name_of(declaration: Node<'_>) -> Option<Node<'_>> {
    match child(declaration, Rule::header) {
        Some(header) => child(header, Rule::path),
        None => child(declaration, Rule::name),
    }
}

fn unescaped(name: Node<'_>) -> String {
    name.text().replace('`', "")
}

fn rule_of(node: Node<'_>) -> Option<Rule> {
    match node.kind() {
        NodeKind::Rule(rule) => Some(rule),
        _ => None,
    }
}

fn children(node: Node<'_>, rule: Rule) -> impl Iterator<Item = Node<'_>> {
    node.children()
        .filter(move |child| rule_of(*child) == Some(rule))
}

fn child(node: Node<'_>, rule: Rule) -> Option<Node<'_>> {
    children(node, rule).next()
}
