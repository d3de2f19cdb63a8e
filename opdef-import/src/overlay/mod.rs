//! Hand-written definitions that are laid over the imported ones.
//!
//! An overlay has the grammar of any definitions. Its items find their place by name: an op, a type
//! or an attribute amends the imported one, a mixin amends all that have a TableGen class, a trait
//! or a C++ parser of its name, and a syntax fragment stands for a `custom` directive. The text of
//! each part is copied into the output, which therefore needs no other file.

mod read;

use std::collections::HashSet;
use std::ops::Range;

use opdef_dsl::syntax::ast::DefinitionKind;
use opdef_dsl::{Diagnostic, FileId, Span};

use crate::output::{Declaration, Item, Source, Version};
use crate::records::Record;
use crate::traits;

/// A file of hand-written definitions, for [`Options`](crate::Options).
#[derive(Debug, Default)]
pub struct Overlay {
    /// `None` for the empty overlay.
    file: Option<FileId>,
    items: Vec<WrittenItem>,
}

#[derive(Debug)]
struct WrittenItem {
    kind: ItemKind,
    name: WrittenName,
    whole: Excerpt,
    docs: Vec<String>,
    /// What follows `as`.
    rust_name: Option<String>,
    members: Vec<WrittenMember>,
    /// Of a fragment, the name that each element starts with, which is empty if it has none.
    element_names: Vec<String>,
    /// Its tokens, without backquotes.
    words: HashSet<String>,
    /// Whether another part of the overlay has its name.
    is_mentioned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ItemKind {
    Dialect,
    Use,
    Definition(DefinitionKind),
    Mixin {
        parameters: usize,
    },
    Fragment {
        parameters: usize,
    },
    /// A constraint, an enum, a function and so on.
    Named,
    Unnamed,
}

/// The name of an item of the overlay, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenName {
    pub(crate) text: String,
    pub(crate) range: Range<usize>,
}

#[derive(Debug)]
struct WrittenMember {
    kind: MemberKind,
    excerpt: Excerpt,
}

#[derive(Debug, PartialEq, Eq)]
enum MemberKind {
    Field(String),
    Syntax,
    Effects,
    /// `traits`, with the name of each.
    Traits(Vec<String>),
    /// `with`, with the name of each mixin.
    With(Vec<String>),
    Other,
}

/// Text of the overlay, with the offset at which it starts.
#[derive(Clone, Debug)]
struct Excerpt {
    text: String,
    start: usize,
}

/// All that the overlay says of one op, type or attribute.
pub(crate) struct Amendment<'a> {
    overlay: &'a Overlay,
    /// From the most general to the most particular.
    mixins: Vec<&'a WrittenItem>,
    own: Option<&'a WrittenItem>,
}

/// What the records have that items of the overlay may be named after.
#[derive(Default)]
pub(crate) struct Targets<'a> {
    pub(crate) definitions: HashSet<(DefinitionKind, &'a str)>,
    pub(crate) groups: HashSet<String>,
    /// Each with its number of arguments.
    pub(crate) directives: HashSet<(String, usize)>,
    /// The kinds of which C++ may define more than the records do.
    pub(crate) open_kinds: Vec<DefinitionKind>,
}

/// The names by which a mixin may amend `record`, from the most general to the most particular.
pub(crate) fn groups_of(record: Record<'_>, parser: Option<&str>) -> Vec<String> {
    let traits = traits::with_inherited(record).into_iter();
    let trait_names = traits.flat_map(|it| [it.name(), it.text("cppInterfaceName")]);
    let names = record
        .texts("!superclasses")
        .chain(trait_names)
        .chain(parser);
    let names = indexmap::IndexSet::<_>::from_iter(names.filter(|name| !name.is_empty()));
    names.into_iter().map(String::from).collect()
}

impl Overlay {
    pub(crate) fn amendment(
        &self,
        kind: DefinitionKind,
        name: &str,
        groups: &[String],
    ) -> Amendment<'_> {
        let mixin = |group: &String| self.find(ItemKind::Mixin { parameters: 0 }, group);
        Amendment {
            overlay: self,
            mixins: groups.iter().filter_map(mixin).collect(),
            own: self.find(ItemKind::Definition(kind), name),
        }
    }

    /// The name and the text of the fragment that stands for `custom<name>`.
    pub(crate) fn directive(&self, name: &str, parameters: usize) -> Option<(&WrittenName, &str)> {
        let found = self.find(ItemKind::Fragment { parameters }, name)?;
        Some((&found.name, &found.whole.text))
    }

    /// Whether the fragment for `custom<name>` may stand for several elements, so that no `^` can
    /// follow it.
    pub(crate) fn may_be_several_elements(&self, name: &str, parameters: usize) -> bool {
        let is_fragment = |name: &str| {
            let mut items = self.items.iter();
            // A dotted name may be another dialect's fragment, whose elements are not known here.
            name.contains('.')
                || items
                    .any(|it| matches!(it.kind, ItemKind::Fragment { .. }) && it.name.text == name)
        };
        self.find(ItemKind::Fragment { parameters }, name)
            .is_some_and(|item| !matches!(&item.element_names[..], [only] if !is_fragment(only)))
    }

    /// Whether it has a constraint, an enum or the like that replaces the imported one.
    pub(crate) fn defines(&self, name: &str) -> bool {
        self.find(ItemKind::Named, name).is_some()
    }

    /// Whether it replaces the enum `name` with one that has no `case`.
    pub(crate) fn drops_case(&self, name: &str, case: &str) -> bool {
        let found = self.find(ItemKind::Named, name);
        found.is_some_and(|item| !item.words.contains(&case.replace('`', "")))
    }

    /// The names of the definitions that amend nothing, and of the other items that neither replace
    /// one of `imported` nor are mentioned.
    pub(crate) fn new_names(&self, targets: &Targets<'_>, imported: &HashSet<&str>) -> Vec<String> {
        let is_new = |item: &&WrittenItem| match item.kind {
            ItemKind::Definition(kind) => !targets.definitions.contains(&(kind, &item.name.text)),
            ItemKind::Named => !item.is_mentioned && !imported.contains(&*item.name.text),
            _ => false,
        };
        let items = self.items.iter().filter(is_new);
        items.map(|item| item.name.text.clone()).collect()
    }

    pub(crate) fn uses(&self, dialect: &str) -> bool {
        self.find(ItemKind::Use, dialect).is_some()
    }

    /// The items that go into the output as they are. Fails if one is meant to amend what the
    /// records lack.
    pub(crate) fn additions(
        &self,
        dialect: &str,
        targets: &Targets<'_>,
    ) -> Result<Vec<Item>, Vec<Diagnostic>> {
        let mut items = Vec::new();
        let mut mistakes = Vec::new();
        for item in &self.items {
            match item.is_addition(dialect, targets) {
                // A `with` would bring the syntax to every op, also where one was imported.
                Ok(false) if self.takes_shared_syntax_from_mixin(item) => {
                    let message = "a mixin that stands for a class must state its `syntax` itself";
                    mistakes.push(self.diagnostic(item.name.range.clone(), message));
                }
                Ok(true) => items.push(Item::line(item.whole.declaration())),
                Ok(false) => {}
                Err(message) => mistakes.push(self.diagnostic(item.name.range.clone(), message)),
            }
        }
        if mistakes.is_empty() {
            Ok(items)
        } else {
            Err(mistakes)
        }
    }

    pub(crate) fn diagnostic(&self, range: Range<usize>, message: impl Into<String>) -> Diagnostic {
        let span = Span {
            file: self.file.expect("only an overlay that was read has text"),
            start: range.start as u32,
            end: range.end as u32,
        };
        Diagnostic::new(span, message)
    }

    fn takes_shared_syntax_from_mixin(&self, item: &WrittenItem) -> bool {
        let amendment = Amendment {
            overlay: self,
            mixins: Vec::new(),
            own: Some(item),
        };
        matches!(item.kind, ItemKind::Mixin { .. })
            && item.syntax().is_none()
            && amendment.has_own_syntax()
    }

    fn find(&self, kind: ItemKind, name: &str) -> Option<&WrittenItem> {
        let mut items = self.items.iter();
        items.find(|item| item.kind == kind && item.name.text == name)
    }
}

impl WrittenItem {
    fn is_addition(&self, dialect: &str, targets: &Targets<'_>) -> Result<bool, String> {
        let name = self.name.text.as_str();
        match self.kind {
            ItemKind::Dialect if name == dialect => Ok(false),
            ItemKind::Dialect => Err(format!("the dialect that is imported is `{dialect}`")),
            ItemKind::Definition(kind) if targets.definitions.contains(&(kind, name)) => Ok(false),
            ItemKind::Definition(kind) => {
                let is_field = |it: &WrittenMember| matches!(it.kind, MemberKind::Field(_));
                if self.members.iter().any(is_field) || targets.open_kinds.contains(&kind) {
                    return Ok(true);
                }
                let keyword = keyword(kind);
                Err(format!(
                    "the records have no {keyword} `{name}`, and this declares no field of a new one"
                ))
            }
            ItemKind::Mixin { .. } | ItemKind::Fragment { .. } if self.is_mentioned => Ok(true),
            ItemKind::Mixin { parameters: 0 } if targets.groups.contains(name) => Ok(false),
            ItemKind::Mixin { .. } if targets.groups.contains(name) => Err(format!(
                "a mixin that stands for `{name}` takes no parameters"
            )),
            ItemKind::Mixin { .. } => Err(format!(
                "nothing in `{dialect}` has a class, a trait or a parser called `{name}`"
            )),
            ItemKind::Fragment { parameters }
                if targets.directives.contains(&(name.into(), parameters)) =>
            {
                Ok(false)
            }
            ItemKind::Fragment { parameters } => {
                let plural = if parameters == 1 { "" } else { "s" };
                Err(format!(
                    "no format of `{dialect}` has `custom<{name}>` with {parameters} argument{plural}"
                ))
            }
            ItemKind::Use | ItemKind::Named | ItemKind::Unnamed => Ok(true),
        }
    }

    fn syntax(&self) -> Option<&Excerpt> {
        let mut members = self.members.iter();
        Some(&members.rfind(|it| it.kind == MemberKind::Syntax)?.excerpt)
    }
}

impl Excerpt {
    fn declaration(&self) -> Declaration {
        Declaration::of([Version {
            text: self.text.clone(),
            source: Source::Overlay { start: self.start },
        }])
    }
}

impl<'a> Amendment<'a> {
    /// Whether the overlay's `syntax` for this very definition replaces any other.
    pub(crate) fn has_own_syntax(&self) -> bool {
        self.reaches(self.own, |kind| *kind == MemberKind::Syntax)
    }

    pub(crate) fn has_syntax(&self) -> bool {
        self.reaches(self.items(), |kind| *kind == MemberKind::Syntax)
    }

    pub(crate) fn has_effects(&self) -> bool {
        self.reaches(self.items(), |kind| *kind == MemberKind::Effects)
    }

    pub(crate) fn has_fields(&self) -> bool {
        self.reaches(self.items(), |kind| matches!(kind, MemberKind::Field(_)))
    }

    pub(crate) fn has_trait(&self, name: &str) -> bool {
        let names_it = |names: &[String]| names.iter().any(|it| it == name);
        self.reaches(
            self.items(),
            |kind| matches!(kind, MemberKind::Traits(names) if names_it(names)),
        )
    }

    /// The `syntax` of each mixin, the most particular first.
    pub(crate) fn shared_syntaxes(&self) -> impl Iterator<Item = Version> {
        self.mixins.iter().rev().filter_map(|mixin| {
            Some(Version {
                text: mixin.syntax()?.text.clone(),
                source: Source::Shared(vec![mixin.name.clone()]),
            })
        })
    }

    /// The imported `fields`, each replaced by the overlay's of its name, and then the new ones.
    pub(crate) fn fields(&self, imported: Vec<(String, Declaration)>) -> Vec<Declaration> {
        // A name that the records repeat stays repeated, and the checker refuses the second.
        let mut fields = imported;
        for member in self.items().flat_map(|item| &item.members) {
            let MemberKind::Field(name) = &member.kind else {
                continue;
            };
            match fields.iter_mut().find(|(other, _)| other == name) {
                Some((_, declaration)) => *declaration = member.excerpt.declaration(),
                None => fields.push((name.clone(), member.excerpt.declaration())),
            }
        }
        fields
            .into_iter()
            .map(|(_, declaration)| declaration)
            .collect()
    }

    /// All members but the fields and the shared syntaxes. The most particular `effects` count.
    pub(crate) fn other_members(&self) -> Vec<Declaration> {
        let has_effects =
            |item: &&WrittenItem| item.members.iter().any(|it| it.kind == MemberKind::Effects);
        let with_effects = self.items().filter(has_effects).last();
        let mut members = Vec::new();
        for item in self.items() {
            let is_item =
                |other: Option<&WrittenItem>| other.is_some_and(|it| it.name == item.name);
            let is_kept = |member: &&WrittenMember| match member.kind {
                MemberKind::Field(_) => false,
                MemberKind::Syntax => is_item(self.own),
                MemberKind::Effects => is_item(with_effects),
                _ => true,
            };
            members.extend(
                item.members
                    .iter()
                    .filter(is_kept)
                    .map(|it| it.excerpt.declaration()),
            );
        }
        members
    }

    /// Gives `item` the overlay's docs and Rust name, where it has any. `head` is its start.
    pub(crate) fn amend_header(&self, item: &mut Item, head: &str) {
        let Some(own) = self.own else {
            return;
        };
        if !own.docs.is_empty() {
            item.docs.clone_from(&own.docs);
        }
        if let Some(rust_name) = &own.rust_name {
            item.head = Declaration::of([Version {
                text: format!("{head} as {rust_name}"),
                source: Source::Shared(vec![own.name.clone()]),
            }]);
        }
    }

    fn items(&self) -> impl Iterator<Item = &'a WrittenItem> {
        self.mixins.iter().copied().chain(self.own)
    }

    /// Whether a member of `items`, or of a mixin that they name, passes `test`.
    fn reaches(
        &self,
        items: impl IntoIterator<Item = &'a WrittenItem>,
        test: impl Fn(&MemberKind) -> bool,
    ) -> bool {
        let mut pending = Vec::from_iter(items);
        let mut seen = HashSet::new();
        while let Some(item) = pending.pop() {
            for member in &item.members {
                if test(&member.kind) {
                    return true;
                }
                if let MemberKind::With(names) = &member.kind {
                    let is_named = |it: &&WrittenItem| {
                        matches!(it.kind, ItemKind::Mixin { .. }) && names.contains(&it.name.text)
                    };
                    let named = self.overlay.items.iter().filter(is_named);
                    pending.extend(named.filter(|it| seen.insert(&it.name)));
                }
            }
        }
        false
    }
}

pub(crate) fn keyword(kind: DefinitionKind) -> &'static str {
    match kind {
        DefinitionKind::Op => "op",
        DefinitionKind::Type => "type",
        DefinitionKind::Attribute => "attribute",
    }
}
