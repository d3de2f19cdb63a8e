//! Choosing the dialect, and the state that the translations of its items share.

use std::collections::HashMap;
use std::sync::Arc;

use heck::{ToSnakeCase, ToUpperCamelCase};
use indexmap::{IndexMap, IndexSet};
use opdef_dsl::{Loader, model};

use crate::output::{Declaration, Item, Output};
use crate::records::{Argument, Record, Records};
use crate::scope::{self, Scope};
use crate::{Choice, Error, Summary, cpp, text, traits};

pub(crate) struct Importer<'a> {
    name: &'a str,
    pub(crate) scope: Scope<'a>,
    /// Whether a type that is not builtin implements `ShapedType`, which `shaped` would not admit.
    pub(crate) has_custom_shaped_types: bool,
    loader: &'a mut Loader,
    /// The other dialects that were looked for, with `None` for those that were not found.
    other_dialects: IndexMap<&'a str, Option<Arc<model::Dialect>>>,
    /// The dialects that need a `use`.
    uses: IndexSet<&'a str>,
    /// The `fn` items that expressions call.
    pub(crate) functions: IndexSet<&'static str>,
    /// The enums and named constraints met so far, by the name of their record, each with its name
    /// in the output.
    named_items: IndexMap<&'a str, (String, Item)>,
}

pub(crate) fn translate(
    records: &Records,
    choice: Choice<'_>,
    loader: &mut Loader,
) -> Result<(Output, Summary), Error> {
    let dialect = choose(records, choice)?;
    let name = dialect.text("name");
    let definitions = records.instances("AttrOrTypeDef");
    let is_custom_shaped_type = |&definition: &Record<'_>| {
        let is_shaped = |it: &Record<'_>| traits::core_name(*it) == Some("ShapedType");
        dialect_name(definition) != "builtin"
            && traits::with_inherited(definition).iter().any(is_shaped)
    };
    let mut importer = Importer {
        name,
        scope: Scope::new(records, dialect),
        has_custom_shaped_types: definitions.iter().any(is_custom_shaped_type),
        loader,
        other_dialects: IndexMap::new(),
        uses: IndexSet::new(),
        functions: IndexSet::new(),
        named_items: IndexMap::new(),
    };

    let mut items = Vec::new();
    for definition in definitions {
        if dialect_name(definition) == name {
            items.push(importer.parametric(definition));
        }
    }
    for attr in dialect.dag("discardableAttrs") {
        items.push(importer.annotation(attr));
    }
    let mut summary = Summary::default();
    for op in records.instances("Op") {
        if dialect_name(op) == name {
            items.push(importer.op(op));
            summary.ops += 1;
            if op.flag("hasCustomAssemblyFormat") || !op.text("assemblyFormat").is_empty() {
                summary.ops_with_custom_form += 1;
            }
        }
    }
    // An enum belongs to no dialect. Those in this one's namespace are imported even if unused.
    for record in records.instances("EnumInfo") {
        if scope::namespace_of(record) == scope::namespace_of(dialect) {
            importer.enumeration(record);
        }
    }

    let mut all_items = importer.into_preamble(dialect);
    all_items.extend(items);
    Ok((Output { items: all_items }, summary))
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
        if dialect != self.name {
            self.foreign_parameters(definition)?;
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
        let names = if dialect_name(definition) == self.name {
            definition
                .dag("parameters")
                .map(|parameter| parameter.name)
                .collect()
        } else {
            self.foreign_parameters(definition)?
        };
        let name = names
            .into_iter()
            .find(|name| name.to_snake_case() == wanted)?;
        Some(text::name(name))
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
        let stem = if preferred.contains('_') {
            preferred.to_upper_camel_case()
        } else {
            preferred.into()
        };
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

    /// The parameters of another dialect's type or attribute, if the loader finds it.
    fn foreign_parameters(&mut self, definition: Record<'a>) -> Option<Vec<&'a str>> {
        let dialect = dialect_name(definition);
        let loaded = self
            .other_dialects
            .entry(dialect)
            .or_insert_with(|| self.loader.load_dialect(dialect).ok());
        let tables = opdef_dsl::lower(loaded.as_ref()?);
        let candidates = if definition.is("TypeDef") {
            tables.types
        } else {
            tables.attributes
        };
        let name = full_name(definition);
        let found = candidates.iter().find(|candidate| candidate.name == name)?;
        Some(
            found
                .params
                .iter()
                .map(|parameter| parameter.name)
                .collect(),
        )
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
    fn into_preamble(self, dialect: Record<'a>) -> Vec<Item> {
        let mut untranslated = cpp::handwritten_code(dialect);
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
            body: None,
            untranslated,
        }];
        items.extend(
            self.uses
                .iter()
                .map(|used| Item::line(format!("use {used};"))),
        );
        items.extend(
            self.functions
                .iter()
                .map(|&function| Item::line(function.into())),
        );
        items.extend(self.named_items.into_values().map(|(_, item)| item));
        items
    }
}

/// The condition that `self` is of a type or an attribute whose dialect cannot be used. `None` if
/// only C++ knows the name.
pub(crate) fn name_test(definition: Record<'_>) -> Option<String> {
    let has_mnemonic = !definition.text("mnemonic").is_empty();
    has_mnemonic.then(|| format!("name(self) == {:?}", full_name(definition)))
}

pub(crate) fn dialect_name(record: Record<'_>) -> &str {
    record
        .record("opDialect")
        .or(record.record("dialect"))
        .map_or("", |dialect| dialect.text("name"))
}

/// The name of a type or an attribute in its dialect. Without a mnemonic, its class gives one.
pub(crate) fn mnemonic(definition: Record<'_>) -> String {
    match definition.text("mnemonic") {
        "" => heck::AsSnakeCase(
            definition
                .text("cppClassName")
                .trim_end_matches("Attr")
                .trim_end_matches("Type"),
        )
        .to_string(),
        mnemonic => mnemonic.into(),
    }
}

fn full_name(definition: Record<'_>) -> String {
    format!("{}.{}", dialect_name(definition), mnemonic(definition))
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
        Some(dialect) if dialect.text("name") == "builtin" => Err(Error(
            "the builtin dialect is part of every context already".into(),
        )),
        Some(dialect) if !dialect.text("name").split('.').all(text::is_word) => {
            Err(Error(format!(
                "`{}` cannot be the name of a dialect",
                text::abbreviate(dialect.text("name"))
            )))
        }
        Some(&dialect) => Ok(dialect),
        None if names.is_empty() => Err(Error("these records define no dialect".into())),
        None => Err(Error(format!(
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
    let candidates = dialects.iter().filter(|dialect| {
        dialect.text("name") != "builtin" || is_in_file(**dialect) || dialects.len() == 1
    });
    candidates.max_by_key(|dialect| {
        let counts = counts.get(dialect.text("name")).copied();
        (counts.unwrap_or_default(), is_in_file(**dialect))
    })
}
