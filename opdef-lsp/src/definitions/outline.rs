//! What a file declares and which names it uses, as far as its tree tells.

use std::collections::HashMap;
use std::ops::Range;

use opdef_dsl::syntax::Tree;

use super::outliner::Outliner;

#[derive(Default)]
pub(crate) struct Outline {
    /// Each comes after the one that holds it.
    pub declarations: Vec<Declaration>,
    /// Every name in the file, those of the declarations too.
    pub paths: Vec<NamePath>,
    /// The text of each is the path in its quotes.
    pub includes: Vec<Word>,
    /// The tokens that are not names.
    pub tokens: Vec<(Range<usize>, TokenKind)>,
    /// Each declaration by the offset of its name.
    pub by_offset: HashMap<usize, DeclarationId>,
    /// Where each item and each rule starts, with the first declaration from there on.
    pub item_starts: Vec<(usize, DeclarationId)>,
}

/// A position in [`Outline::declarations`].
pub(crate) type DeclarationId = usize;

#[derive(Clone)]
pub(crate) struct Word {
    /// Without backticks.
    pub text: String,
    pub range: Range<usize>,
}

pub(crate) struct Declaration {
    /// That of an op may hold dots.
    pub name: Word,
    pub kind: Kind,
    /// All of its text.
    pub range: Range<usize>,
    pub docs: String,
    pub owner: Option<DeclarationId>,
    /// For a parameter or a variable: where it is visible.
    pub scope: Vec<Range<usize>>,
    /// For an item: the paths that name its mixins.
    pub mixins: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Dialect,
    Op,
    Type,
    Attribute,
    Mixin,
    Enum,
    Case,
    Constraint,
    Function,
    Interface,
    Fragment,
    /// Also a column, a member of an interface, and a `let` of a definition.
    Field,
    Parameter,
    /// Bound in an expression.
    Variable,
    /// Bound by the pattern of a rule, unless the checker finds it to be a case.
    PatternVariable,
    /// Any other item, such as an annotation.
    Other,
}

/// Names joined by dots: `x`, `arith.addi`, `target.function_type.inputs`.
pub(crate) struct NamePath {
    /// Never empty.
    pub words: Vec<Word>,
    pub role: Role,
    /// The innermost item or member around it.
    pub statement: Range<usize>,
    /// The item that it is in.
    pub item: Option<DeclarationId>,
}

/// What the place of a [`NamePath`] says that it can be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Declares(DeclarationId),
    /// Only a thing of this kind, as after `use`, `!` or `with`.
    Only(Kind),
    /// A part of an expression.
    Value,
    /// A name outside expressions, which may be that of any item or of a dialect.
    Plain,
    /// What an expression calls.
    Callee,
    /// An element of a custom syntax.
    Element,
    /// Members of what is before it, which is not a name: `type(x).element`.
    Members,
    /// Before a colon or an `=`, it names a part of what this earlier path stands for.
    Label(Option<usize>),
    /// A trait, an effect or the name of a hook. Only a parameter can stand for it.
    Fixed,
}

#[derive(Clone, Copy)]
pub(crate) enum TokenKind {
    Keyword,
    Comment,
    String,
    Number,
}

impl Outline {
    pub(crate) fn new(tree: &Tree) -> Self {
        Outliner::outline(tree.root())
    }

    pub(crate) fn dialect(&self) -> Option<&Declaration> {
        self.items().find(|item| item.kind == Kind::Dialect)
    }

    /// The declarations that other files can name.
    pub(crate) fn items(&self) -> impl Iterator<Item = &Declaration> {
        self.declarations
            .iter()
            .filter(|it| it.owner.is_none() && it.scope.is_empty())
    }

    /// Its fields, cases and fragments.
    pub(crate) fn members(
        &self,
        owner: DeclarationId,
    ) -> impl Iterator<Item = (DeclarationId, &Declaration)> {
        let end = self.declarations[owner].range.end;
        let later = (owner + 1..).zip(&self.declarations[owner + 1..]);
        let inside = later.take_while(move |(_, it)| it.range.start < end);
        inside.filter(move |(_, it)| it.owner == Some(owner) && it.scope.is_empty())
    }

    /// The parameters and variables that are visible at `offset`, innermost first.
    pub(crate) fn locals_at(&self, offset: usize) -> impl Iterator<Item = &Declaration> {
        let is_visible = move |it: &&Declaration| {
            it.scope
                .iter()
                .any(|scope| crate::text::touches(scope, offset))
        };
        let next = self
            .item_starts
            .partition_point(|&(start, _)| start <= offset);
        let first = self.item_starts[..next]
            .last()
            .map_or(0, |&(_, first)| first);
        let end = self
            .item_starts
            .get(next)
            .map_or(self.declarations.len(), |&(_, end)| end);
        self.declarations[first..end]
            .iter()
            .rev()
            .filter(is_visible)
    }
}

impl NamePath {
    pub(crate) fn range(&self) -> Range<usize> {
        self.words[0].range.start..self.words[self.words.len() - 1].range.end
    }
}

impl Word {
    /// The words with dots between them. There is at least one.
    pub(crate) fn joined(words: &[Self]) -> Self {
        Self {
            text: Vec::from_iter(words.iter().map(|word| word.text.as_str())).join("."),
            range: words[0].range.start..words[words.len() - 1].range.end,
        }
    }

    /// The words of a dotted name that is written at `start`. A dot in backticks does not count.
    pub(crate) fn split(text: &str, start: usize) -> Vec<Self> {
        let mut is_escaped = false;
        let mut start = start;
        let pieces = text.split(|character| {
            is_escaped ^= character == '`';
            character == '.' && !is_escaped
        });
        let words = pieces.map(|piece| {
            let range = start..start + piece.len();
            start = range.end + 1;
            Self {
                text: piece.replace('`', ""),
                range,
            }
        });
        words.collect()
    }
}

pub(crate) fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
