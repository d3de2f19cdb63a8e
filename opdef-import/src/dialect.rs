//! Choosing the dialect, and the state that the translations of its items share.

use std::collections::HashMap;
use std::sync::Arc;

use heck::{ToSnakeCase, ToUpperCamelCase};
use indexmap::{IndexMap, IndexSet};
use opdef_dsl::syntax::ast::DefinitionKind;
use opdef_dsl::{Loader, model};
use opdef_tables::Parametric;

use crate::output::{Declaration, Item, Output, Stage};
use crate::overlay::{self, Overlay, Targets};
use crate::parametric::{Body, kind_of};
use crate::records::{Argument, Record, Records};
use crate::scope::{self, Scope};
use crate::summary::{FormOrigin, PatternOrigins};
use crate::{Choice, Error, Options, cpp, patterns, text, traits};

pub(crate) struct Importer<'a> {
    pub(crate) name: &'a str,
    pub(crate) overlay: &'a Overlay,
    /// What has been met that the overlay may name.
    pub(crate) targets: Targets<'a>,
    pub(crate) scope: Scope<'a>,
    /// Whether a type that is not builtin implements `ShapedType`, which `shaped` would not admit.
    pub(crate) has_custom_shaped_types: bool,
    loader: &'a mut Loader,
    /// The other dialects that were looked for, with `None` for those that were not found.
    other_dialects: IndexMap<&'a str, Option<Arc<model::Dialect>>>,
    /// The dialects that need a `use`.
    pub(crate) uses: IndexSet<&'a str>,
    /// The `fn` items that expressions call.
    pub(crate) functions: IndexSet<&'static str>,
    /// The resources that effects name.
    pub(crate) resources: IndexSet<String>,
    /// The interfaces that types implement.
    pub(crate) interfaces: IndexSet<&'static str>,
    /// How each type and attribute is imported, by the name of its record.
    pub(crate) bodies: HashMap<&'a str, Body>,
    /// The enums and named constraints met so far, by the name of their record, each with its name
    /// in the output.
    named_items: IndexMap<&'a str, (String, Item)>,
}

/// The output before it is checked, and what its summary needs to know of the records.
pub(crate) struct Translation {
    pub(crate) output: Output,
    pub(crate) origins: Vec<FormOrigin>,
    pub(crate) patterns: PatternOrigins,
    pub(crate) additions: Vec<String>,
}

pub(crate) fn translate(
    records: &Records,
    options: &Options<'_>,
    loader: &mut Loader,
) -> Result<Translation, Error> {
    let overlay = &options.overlay;
    let dialect = choose(records, options.choice)?;
    let name = dialect.text("name");
    let definitions = records.instances("AttrOrTypeDef");
    let is_custom_shaped_type = |&definition: &Record<'_>| {
        let is_shaped = |it: &Record<'_>| traits::core_name(*it) == Some("ShapedType");
        dialect_name(definition) != "builtin"
            && traits::with_inherited(definition).iter().any(is_shaped)
    };
    let mut importer = Importer {
        name,
        overlay,
        targets: Targets::default(),
        interfaces: IndexSet::new(),
        bodies: HashMap::new(),
        scope: Scope::new(records, dialect),
        has_custom_shaped_types: definitions.iter().any(is_custom_shaped_type),
        loader,
        other_dialects: IndexMap::new(),
        uses: IndexSet::new(),
        functions: IndexSet::new(),
        resources: IndexSet::new(),
        named_items: IndexMap::new(),
    };

    let own = Vec::from_iter(
        definitions
            .into_iter()
            .filter(|&it| dialect_name(it) == name),
    );
    importer.targets.open_kinds = open_kinds(dialect, &own);
    let mut items = Vec::new();
    for &definition in own.iter().filter(|it| has_mnemonic(**it)) {
        let targets = &mut importer.targets;
        targets
            .definitions
            .insert((kind_of(definition), definition.text("mnemonic")));
        targets.groups.extend(overlay::groups_of(definition, None));
        items.push(importer.parametric(definition));
    }
    for attr in dialect.dag("discardableAttrs") {
        items.push(importer.annotation(attr));
    }
    let mut origins = Vec::new();
    for op in records.instances("Op") {
        if dialect_name(op) == name {
            let (item, origin) = importer.op(op);
            items.push(item);
            origins.push(origin);
        }
    }
    let (rules, patterns) = importer.patterns(records, options.rule_set);
    // An enum belongs to no dialect. Those in this one's namespace are imported even if unused.
    for record in records.instances("EnumInfo") {
        if scope::namespace_of(record) == scope::namespace_of(dialect) {
            importer.enumeration(record);
        }
    }

    let additions = overlay.additions(name, &importer.targets);
    let additions =
        additions.map_err(|mistakes| Error::Overlay(importer.loader.error(mistakes)))?;
    let named = importer.named_items.values().map(|(name, _)| name.as_str());
    let new_names = overlay.new_names(&importer.targets, &named.collect());
    let (written_rules, additions): (Vec<_>, Vec<_>) = additions
        .into_iter()
        .partition(|item| item.stage() == Stage::Rewrite);
    let mut all_items = importer.into_preamble(dialect, &own);
    all_items.extend(
        additions
            .into_iter()
            .chain(items)
            .chain(written_rules)
            .chain(rules),
    );
    Ok(Translation {
        output: Output { items: all_items },
        origins,
        patterns,
        additions: new_names,
    })
}

/// Of types and attributes, the kinds for which the dialect's C++ may read names that no record
/// has.
fn open_kinds(dialect: Record<'_>, definitions: &[Record<'_>]) -> Vec<DefinitionKind> {
    let kinds = [
        (
            DefinitionKind::Type,
            "parseType",
            "useDefaultTypePrinterParser",
        ),
        (
            DefinitionKind::Attribute,
            "parseAttribute",
            "useDefaultAttributePrinterParser",
        ),
    ];
    let is_open = |&(kind, method, flag): &(DefinitionKind, &str, &str)| {
        let of_kind = Vec::from_iter(definitions.iter().filter(|it| kind_of(**it) == kind));
        let has_own_parser = dialect.text("extraClassDeclaration").contains(method);
        // ODS writes the parser if the flag is set and there are records. Either alone needs C++.
        let is_left_to_cpp = dialect.flag(flag) == of_kind.is_empty();
        has_own_parser || is_left_to_cpp || !of_kind.iter().all(|it| has_mnemonic(**it))
    };
    kinds
        .into_iter()
        .filter(is_open)
        .map(|(kind, ..)| kind)
        .collect()
}

impl<'a> Importer<'a> {
    /// The type or attribute whose C++ class is `class`, in normal form.
    pub(crate) fn definition(&self, class: &str) -> Option<Record<'a>> {
        self.scope.find(class, "AttrOrTypeDef")
    }

    /// The normal form of the C++ in a field.
    pub(crate) fn code(&self, record: Record<'_>, field: &str) -> String {
        self.scope.normalize(record.text(field))
    }

    /// `!toy.ref` or `#toy.order`, if the definition is this dialect's or in one that can be used.
    pub(crate) fn reference(&mut self, definition: Record<'a>) -> Option<String> {
        let dialect = dialect_name(definition);
        if !has_mnemonic(definition) {
            return None;
        }
        if dialect != self.name {
            self.foreign_definition(definition)?;
            self.uses.insert(dialect);
        }
        let sigil = if definition.is("TypeDef") { '!' } else { '#' };
        Some(format!("{sigil}{}", text::path(&full_name(definition))))
    }

    /// The parameter whose name is `wanted` in snake case. A used dialect may spell it otherwise
    /// than ODS does.
    pub(crate) fn parameter_name(
        &mut self,
        definition: Record<'a>,
        wanted: &str,
    ) -> Option<String> {
        let name = self
            .parameter_names(definition)?
            .into_iter()
            .find(|name| name.to_snake_case() == wanted)?;
        Some(text::name(name))
    }

    /// The names of its parameters in the output, if those are the parameters of the records.
    pub(crate) fn parameter_names(&mut self, definition: Record<'a>) -> Option<Vec<&'a str>> {
        if dialect_name(definition) != self.name {
            let tables = self.foreign_definition(definition)?;
            let names = tables.params.iter().map(|parameter| parameter.name);
            return tables.verbatim_param().is_none().then(|| names.collect());
        }
        let names = definition.dag("parameters").map(|parameter| parameter.name);
        (self.body_of(definition) == Body::Imported).then(|| names.collect())
    }

    /// The op of this dialect whose C++ class is `class`, in normal form.
    pub(crate) fn op_reference(&self, class: &str) -> Option<String> {
        let op = self.scope.find(class, "Op")?;
        let name = format!("{}.{}", self.name, op.text("opName"));
        (dialect_name(op) == self.name).then(|| text::path(&name))
    }

    /// The name of the top-level item for `record`. The first call makes the item with `make`.
    pub(crate) fn named_item(
        &mut self,
        record: Record<'a>,
        preferred: &str,
        make: impl FnOnce(&str) -> Item,
    ) -> String {
        if let Some((name, _)) = self.named_items.get(record.name()) {
            return name.clone();
        }
        // The name of a record may be any string.
        let mut stem = preferred.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        if stem.contains('_') {
            stem = stem.to_upper_camel_case();
        }
        let mut name = stem.clone();
        let mut count = 1;
        while self.named_items.values().any(|(taken, _)| *taken == name) {
            count += 1;
            name = format!("{stem}{count}");
        }
        self.named_items
            .insert(record.name(), (name.clone(), make(&name)));
        name
    }

    /// Another dialect, if the loader finds it.
    pub(crate) fn foreign_dialect(
        &mut self,
        name: &'a str,
    ) -> Option<&'static opdef_tables::Dialect> {
        let loaded = self
            .other_dialects
            .entry(name)
            .or_insert_with(|| self.loader.load_dialect(name).ok());
        Some(opdef_dsl::lower(loaded.as_ref()?))
    }

    fn foreign_definition(&mut self, definition: Record<'a>) -> Option<&'static Parametric> {
        let tables = self.foreign_dialect(dialect_name(definition))?;
        let candidates = if definition.is("TypeDef") {
            tables.types
        } else {
            tables.attributes
        };
        let name = full_name(definition);
        candidates.iter().find(|candidate| candidate.name == name)
    }

    /// One of the dialect's `discardableAttrs`.
    fn annotation(&mut self, attr: Argument<'a>) -> Item {
        let mut untranslated = Vec::new();
        let sort = match attr.record {
            Some(record) => self
                .attribute(record, &mut untranslated)
                .sort_with_conditions(),
            None => "any".into(),
        };
        let name = text::path(attr.name);
        let versions = [&sort, "any"].map(|sort| format!("annotation {name}: {sort} on any;"));
        Item {
            head: Declaration::with_fallbacks(versions),
            untranslated,
            ..Item::default()
        }
    }

    /// The `dialect` line, and the items that the translated ones refer to.
    fn into_preamble(self, dialect: Record<'a>, definitions: &[Record<'a>]) -> Vec<Item> {
        let mut untranslated = cpp::handwritten_code(dialect);
        for nameless in definitions.iter().filter(|it| !has_mnemonic(**it)) {
            let class = nameless.text("cppClassName");
            untranslated.push(format!("the name of `{class}`, so nothing can require it"));
        }
        for (name, loaded) in &self.other_dialects {
            if loaded.is_none() {
                untranslated.push(format!(
                    "the dialect `{name}`; import it first, and name its folder with `-I`"
                ));
            }
        }
        let mut items = vec![Item {
            docs: text::docs(dialect),
            head: format!("dialect {};", text::path(self.name)).into(),
            untranslated,
            ..Item::default()
        }];
        let overlay = self.overlay;
        let uses = self.uses.iter().filter(|used| !overlay.uses(used));
        items.extend(uses.map(|used| Item::line(format!("use {used};"))));
        for &kind in &self.targets.open_kinds {
            let keyword = overlay::keyword(kind);
            items.push(Item {
                untranslated: vec![format!(
                    "the parser of its {keyword}s, so any that is not defined here is kept as text"
                )],
                ..Item::line(format!("traits open_{keyword}s;"))
            });
        }
        let resources = self.resources.iter().filter(|name| !overlay.defines(name));
        items.extend(resources.map(|name| Item::line(format!("resource {name};"))));
        let interfaces = self.interfaces.iter().filter(|name| !overlay.defines(name));
        items.extend(interfaces.map(|name| Item::line(format!("interface {name} for type;"))));
        items.extend(
            self.functions
                .iter()
                .map(|&function| Item::line(function.to_owned())),
        );
        let named = self
            .named_items
            .into_values()
            .filter(|(name, _)| !overlay.defines(name));
        items.extend(named.map(|(_, item)| item));
        items
    }
}

/// The condition that `self` is of a type or an attribute whose dialect cannot be used. `None` if
/// only C++ knows the name.
pub(crate) fn name_test(definition: Record<'_>) -> Option<String> {
    has_mnemonic(definition).then(|| format!("name(self) == {:?}", full_name(definition)))
}

pub(crate) fn dialect_name(record: Record<'_>) -> &str {
    record
        .record("opDialect")
        .or(record.record("dialect"))
        .map_or("", |dialect| dialect.text("name"))
}

/// Whether the records give the name of a type or an attribute.
fn has_mnemonic(definition: Record<'_>) -> bool {
    !definition.text("mnemonic").is_empty()
}

fn full_name(definition: Record<'_>) -> String {
    format!(
        "{}.{}",
        dialect_name(definition),
        definition.text("mnemonic")
    )
}

fn choose<'a>(records: &'a Records, choice: Choice<'_>) -> Result<Record<'a>, Error> {
    let dialects = records.instances("Dialect");
    let found = match choice {
        Choice::Named(name) => dialects.iter().find(|dialect| dialect.text("name") == name),
        Choice::InFile(file) => main_dialect(records, &dialects, file),
    };
    let names = Vec::from_iter(
        dialects
            .iter()
            .map(|dialect| format!("`{}`", dialect.text("name"))),
    );
    match found {
        Some(dialect) if dialect.text("name") == "builtin" => Err(Error::Records(
            "the builtin dialect is part of every context already".into(),
        )),
        Some(dialect) if !dialect.text("name").split('.').all(text::is_word) => {
            Err(Error::Records(format!(
                "`{}` cannot be the name of a dialect",
                text::abbreviate(dialect.text("name"))
            )))
        }
        Some(&dialect) => Ok(dialect),
        None if names.is_empty() => Err(Error::Records("these records define no dialect".into())),
        None => Err(Error::Records(format!(
            "there is no such dialect; these records define {}",
            names.join(", ")
        ))),
    }
}

/// The dialect that `file` defines most of.
fn main_dialect<'a, 'b>(
    records: &Records,
    dialects: &'b [Record<'a>],
    file: &str,
) -> Option<&'b Record<'a>> {
    /// Compared field by field.
    #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
    struct Counts {
        items_in_file: usize,
        ops: usize,
        items: usize,
    }

    let is_in_file = |record: Record<'_>| record.location().0 == file;
    let mut counts = HashMap::<&str, Counts>::new();
    for class in ["Op", "AttrOrTypeDef"] {
        for item in records.instances(class) {
            let counts = counts.entry(dialect_name(item)).or_default();
            counts.items_in_file += usize::from(is_in_file(item));
            counts.ops += usize::from(item.is("Op"));
            counts.items += 1;
        }
    }
    for pattern in records.instances("Pattern") {
        if let Some(root) = patterns::matched_ops(pattern).next() {
            let counts = counts.entry(dialect_name(root)).or_default();
            counts.items_in_file += usize::from(is_in_file(pattern));
        }
    }
    let candidates = dialects.iter().filter(|dialect| {
        dialect.text("name") != "builtin" || is_in_file(**dialect) || dialects.len() == 1
    });
    candidates.max_by_key(|dialect| {
        let counts = counts.get(dialect.text("name")).copied();
        (counts.unwrap_or_default(), is_in_file(**dialect))
    })
}
