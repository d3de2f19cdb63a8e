//! Finds the declarations that names stand for.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use opdef_dsl::model::{DefinitionKind, ExprType};
use opdef_tables::{BuiltinMember, BuiltinSort, Class, Kinds};

use super::Analysis;
use super::outline::{Declaration, DeclarationId, Kind, NamePath, Role, Word};
use crate::files::File;

/// The name in a declaration.
#[derive(Clone)]
pub(crate) struct Symbol {
    pub file: Rc<File>,
    pub range: Range<usize>,
}

/// A name in the text, and what it stands for.
pub(crate) struct Reference {
    pub range: Range<usize>,
    /// Never empty. A name in a mixin may be a different field in each user, and a member of
    /// something unknown may be any member of that name.
    pub targets: Vec<Symbol>,
    /// Whether it may also be a member of a builtin type.
    pub may_be_builtin: bool,
}

impl Analysis {
    /// The parts of `path` that stand for something which is declared.
    pub(super) fn resolve(&self, file: &Rc<File>, path: &NamePath) -> Vec<Reference> {
        let mut references = self.resolve_start(file, path);
        let resolved = references.last().map(|last| last.range.end);
        let members = path
            .words
            .iter()
            .skip(usize::from(path.role != Role::Members));
        for word in members.filter(|word| Some(word.range.start) > resolved) {
            let before = references.last().and_then(|last| last.targets.first());
            let enumeration = before.filter(|symbol| symbol.kind() == Kind::Enum);
            references.extend(match enumeration {
                Some(enumeration) => reference(
                    word,
                    enumeration.members().filter(|it| it.name() == word.text),
                ),
                None => self.member(file, word),
            });
        }
        references
    }

    /// The fields, `let`s, fragments or cases of an item, with those of its mixins.
    pub(super) fn members_with_mixins(&self, item: &Symbol) -> Vec<Symbol> {
        let mut owners = vec![item.clone()];
        let mut next = 0;
        while let Some(owner) = owners.get(next).cloned() {
            for &path in owner.declaration().iter().flat_map(|it| &it.mixins) {
                let path = &owner.file.outline.paths[path];
                let mixin = self.find_item(&owner.file, path).pop();
                let mixins = mixin.into_iter().flat_map(|it| it.targets);
                let new = Vec::from_iter(
                    mixins.filter(|it| it.kind() == Kind::Mixin && !owners.contains(it)),
                );
                owners.extend(new);
            }
            next += 1;
        }
        owners.iter().flat_map(Symbol::members).collect()
    }

    /// The fields and members of interfaces that something of type `owner` may have.
    pub(super) fn possible_members(&self, owner: &ExprType) -> Vec<(&str, opdef_dsl::Span)> {
        let may_be = |kind: DefinitionKind, name: Option<&str>| match &owner.definition {
            Some((known, known_name)) => {
                *known == kind && name.is_none_or(|name| name == &**known_name)
            }
            None => owner.may_be(match kind {
                DefinitionKind::Op => Kinds::OP,
                DefinitionKind::Type => Kinds::TYPE.or(Kinds::VALUE),
                DefinitionKind::Attribute => Kinds::ATTRIBUTE,
            }),
        };
        let mut headers = Vec::new();
        for dialect in self.dialects() {
            for op in dialect
                .ops
                .iter()
                .filter(|op| may_be(DefinitionKind::Op, Some(&op.header.name)))
            {
                headers.extend(op.fields.order.iter().map(|&field| op.fields.header(field)));
            }
            for (kind, items) in [
                (DefinitionKind::Type, &dialect.types),
                (DefinitionKind::Attribute, &dialect.attributes),
            ] {
                let items = items
                    .iter()
                    .filter(|item| may_be(kind, Some(&item.header.name)));
                headers.extend(
                    items
                        .flat_map(|item| &item.params)
                        .map(|param| &param.header),
                );
            }
            let interfaces = dialect
                .interfaces
                .iter()
                .filter(|it| may_be(it.target, None));
            headers.extend(
                interfaces
                    .flat_map(|it| &it.members)
                    .map(|member| &member.header),
            );
        }
        headers
            .into_iter()
            .map(|header| (&*header.name, header.span))
            .collect()
    }

    /// What the first words of `path` stand for.
    fn resolve_start(&self, file: &Rc<File>, path: &NamePath) -> Vec<Reference> {
        let first = &path.words[0];
        let checked = || reference(first, self.checked_symbols(file, first));
        let local = || {
            let mut locals = file.outline.locals_at(first.range.start);
            let local = locals.find(|local| local.name.text == first.text)?;
            reference(first, [Symbol::of(file, local)])
        };
        let found = match path.role {
            Role::Members => None,
            Role::Declares(id) => {
                let declaration = &file.outline.declarations[id];
                let case = (declaration.kind == Kind::PatternVariable)
                    .then(checked)
                    .flatten();
                case.or_else(|| reference(first, [Symbol::of(file, declaration)]))
            }
            Role::Fixed => local(),
            Role::Label(owner) => checked().or_else(|| self.label(file, first, owner?)),
            Role::Only(Kind::Dialect) => local().or_else(|| self.dialect(file, first)),
            Role::Only(_) | Role::Callee | Role::Value | Role::Plain | Role::Element => {
                let item = self.find_item(file, path);
                // As in the checker, `dialect.item` wins over a member of a field of that name.
                let bound = (item.len() < 2).then(|| match path.role {
                    Role::Only(Kind::Type | Kind::Attribute) => None,
                    Role::Only(_) | Role::Callee => {
                        local().filter(|it| it.targets[0].kind() == Kind::Parameter)
                    }
                    _ => checked()
                        .or_else(local)
                        .or_else(|| self.unchecked_field(file, path)),
                });
                return bound.flatten().map_or(item, |bound| vec![bound]);
            }
        };
        Vec::from_iter(found)
    }

    /// An item of the file's own dialect, or a dialect and the item after it.
    fn find_item(&self, file: &File, path: &NamePath) -> Vec<Reference> {
        let [first, rest @ ..] = &path.words[..] else {
            return Vec::new();
        };
        let find = |dialect: &str, word: &Word, is_qualified: bool| {
            let items = self.items_named(dialect, &word.text);
            let mut kinds = item_kinds(path.role, &word.text, is_qualified).into_iter();
            let kind = kinds.find(|&kind| items.iter().any(|item| item.kind() == kind))?;
            reference(
                word,
                items.iter().filter(|item| item.kind() == kind).cloned(),
            )
        };
        let dialect = self
            .dialect(file, first)
            .filter(|_| !rest.is_empty() || path.role == Role::Plain);
        // The name of an op may have dots of its own.
        let mut names = (1..=rest.len().min(MAX_DOTS))
            .rev()
            .map(|count| Word::joined(&rest[..count]));
        let item = dialect
            .as_ref()
            .and_then(|_| names.find_map(|name| find(&first.text, &name, true)));
        match item {
            Some(item) => dialect.into_iter().chain([item]).collect(),
            None => Vec::from_iter(
                self.home(file)
                    .and_then(|home| find(&home.name, first, false))
                    .or(dialect),
            ),
        }
    }

    fn dialect(&self, file: &File, word: &Word) -> Option<Reference> {
        self.visible(file)
            .iter()
            .find(|name| ***name == word.text)?;
        let items = self.items_named(&word.text, &word.text).iter();
        reference(
            word,
            items.filter(|item| item.kind() == Kind::Dialect).cloned(),
        )
    }

    /// The checker makes up names, with the span of other text, so each is compared with the text.
    fn checked_symbols(&self, file: &File, word: &Word) -> Vec<Symbol> {
        let targets = self.checked_targets(file, word.range.end);
        targets
            .filter(|symbol| symbol.name() == word.text)
            .collect()
    }

    /// A field by its name alone, where the checker has not been or has stopped early.
    fn unchecked_field(&self, file: &Rc<File>, path: &NamePath) -> Option<Reference> {
        let word = &path.words[0];
        let item = Symbol::of(file, &file.outline.declarations[path.item?]);
        let may_be_type = path.role != Role::Element && is_builtin_constraint(&word.text);
        let is_checked = self.is_checked(file, &path.statement) && item.kind() != Kind::Enum;
        if is_checked || may_be_type || item.kind() == Kind::Interface {
            return None;
        }
        let is_table = item.kind() == Kind::Enum
            && item
                .members()
                .next()
                .is_some_and(|first| first.kind() == Kind::Field);
        if is_table {
            return None;
        }
        let members = self.members_with_mixins(&item).into_iter();
        reference(word, members.filter(|member| member.name() == word.text))
    }

    fn label(&self, file: &Rc<File>, word: &Word, owner: usize) -> Option<Reference> {
        let path = &file.outline.paths[owner];
        let owner = self.resolve_start(file, path).pop()?.targets.pop()?;
        let members = self.members_with_mixins(&owner).into_iter();
        reference(
            word,
            members.filter(|it| it.name() == word.text && it.kind() == Kind::Field),
        )
    }

    fn member(&self, file: &File, word: &Word) -> Option<Reference> {
        let mut targets = self.checked_symbols(file, word);
        let owners = self.open_owners(file, word.range.end);
        for owner in owners {
            let namesakes = self
                .possible_members(owner)
                .into_iter()
                .filter(|(name, _)| *name == word.text);
            targets.extend(namesakes.filter_map(|(_, span)| self.symbol(span)));
        }
        let is_builtin = BuiltinMember::ALL
            .iter()
            .any(|it| it.row().name == word.text);
        Some(Reference {
            may_be_builtin: is_builtin
                && owners
                    .iter()
                    .any(|it| it.may_be(Kinds::TYPE.or(Kinds::VALUE))),
            ..reference(word, targets)?
        })
    }
}

/// More than the name of any op has.
const MAX_DOTS: usize = 16;

fn reference(word: &Word, targets: impl IntoIterator<Item = Symbol>) -> Option<Reference> {
    let mut targets = Vec::from_iter(targets);
    targets.sort();
    targets.dedup();
    (!targets.is_empty()).then(|| Reference {
        range: word.range.clone(),
        targets,
        may_be_builtin: false,
    })
}

/// The kinds of item that a name can be, the likeliest first.
fn item_kinds(role: Role, name: &str, is_qualified: bool) -> Vec<Kind> {
    let mut kinds = match role {
        Role::Only(kind) => return vec![kind],
        Role::Element if opdef_dsl::words::directives().any(|it| it == name) => {
            return vec![Kind::Fragment];
        }
        Role::Element => vec![Kind::Fragment],
        _ => Vec::new(),
    };
    kinds.extend(is_qualified.then_some(Kind::Op));
    kinds.extend([
        Kind::Constraint,
        Kind::Function,
        Kind::Enum,
        Kind::Interface,
    ]);
    if role == Role::Value && !is_builtin_constraint(name) {
        // Any of these may be the argument of a mixin.
        kinds.extend([Kind::Fragment, Kind::Mixin]);
    }
    kinds.extend((is_qualified || role == Role::Plain).then_some(Kind::Other));
    kinds
}

/// The words for classes of builtin types and for sorts.
pub(super) fn builtin_constraints() -> impl Iterator<Item = &'static str> {
    let classes = Class::ALL.iter().map(|class| class.name());
    classes
        .chain(BuiltinSort::ALL.iter().map(|sort| sort.row().name))
        .chain(["index", "none"])
}

fn is_builtin_constraint(name: &str) -> bool {
    builtin_constraints().any(|word| word == name)
}

impl Symbol {
    pub(super) fn of(file: &Rc<File>, declaration: &Declaration) -> Self {
        Self {
            file: file.clone(),
            range: declaration.name.range.clone(),
        }
    }

    /// Without backticks.
    pub(super) fn name(&self) -> Cow<'_, str> {
        match self.declaration() {
            Some(declaration) => declaration.name.text.as_str().into(),
            None => self
                .file
                .content()
                .get(self.range.clone())
                .unwrap_or_default()
                .replace('`', "")
                .into(),
        }
    }

    /// `None` for a field whose name is an argument of a mixin.
    pub(super) fn declaration(&self) -> Option<&Declaration> {
        Some(&self.file.outline.declarations[self.id()?])
    }

    pub(crate) fn kind(&self) -> Kind {
        self.declaration()
            .map_or(Kind::Field, |declaration| declaration.kind)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = Self> {
        let members = self
            .id()
            .into_iter()
            .flat_map(|id| self.file.outline.members(id));
        members.map(|(_, member)| Self::of(&self.file, member))
    }

    fn id(&self) -> Option<DeclarationId> {
        self.file.outline.by_offset.get(&self.range.start).copied()
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Symbol {}

impl PartialOrd for Symbol {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Symbol {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.file.path, self.range.start).cmp(&(&other.file.path, other.range.start))
    }
}
