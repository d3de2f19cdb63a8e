//! Choosing the dialect, and what the translations of its items share.

use std::collections::HashMap;
use std::sync::Arc;

use heck::{ToSnakeCase, ToUpperCamelCase};
use indexmap::{IndexMap, IndexSet};
use opdef_dsl::{Loader, model};

use crate::draft::{Draft, Item, Piece};
use crate::records::{Argument, Record, Records};
use crate::{Choice, Error, Summary, words};

pub(crate) struct Importer<'a> {
    pub(crate) name: &'a str,
    pub(crate) ops: Vec<Record<'a>>,
    /// Every dialect's types and attributes but the builtin ones, this dialect's first, each after its C++ class.
    definitions: Vec<(String, Record<'a>)>,
    pub(crate) all_enums: Vec<Record<'a>>,
    loader: &'a mut Loader,
    /// The other dialects that were looked for.
    others: IndexMap<&'a str, Option<Arc<model::Dialect>>>,
    uses: IndexSet<&'a str>,
    /// The `fn` items that expressions call.
    pub(crate) functions: IndexSet<&'static str>,
    /// The enums and named constraints met so far, by the name of their record, with the name that they have here.
    shared: IndexMap<&'a str, (String, Item)>,
}

pub(crate) fn translate(
    records: &Records,
    choice: Choice<'_>,
    loader: &mut Loader,
) -> Result<(Draft, Summary), Error> {
    let dialect = choose(records, choice)?;
    let mut ops = records.instances("Op");
    let name = dialect.text("name");
    ops.retain(|&op| dialect_of(op) == name);
    let definitions = records.instances("AttrOrTypeDef");
    let all_enums = records.instances("EnumInfo");
    let own = Vec::from_iter(
        definitions
            .iter()
            .copied()
            .filter(|&definition| dialect_of(definition) == name),
    );
    let foreign = definitions
        .iter()
        .filter(|&&definition| ![name, "builtin"].contains(&dialect_of(definition)));
    let definitions = own
        .iter()
        .chain(foreign)
        .map(|&it| (format!("::{}", it.text("cppType")), it))
        .collect();
    let (others, uses, functions, shared) = Default::default();
    let mut importer = Importer {
        name,
        ops: ops.clone(),
        definitions,
        all_enums,
        loader,
        others,
        uses,
        functions,
        shared,
    };

    let mut items = Vec::from_iter(
        own.into_iter()
            .map(|definition| importer.parametric(definition)),
    );
    items.extend(
        dialect
            .dag("discardableAttrs")
            .map(|attr| importer.annotation(attr)),
    );
    items.extend(ops.iter().map(|&op| importer.op(op)));
    let namespace = crate::cpp::class_name(dialect.text("cppNamespace"));
    for record in importer.all_enums.clone() {
        if crate::cpp::class_name(record.text("cppNamespace")) == namespace {
            importer.enumeration(record);
        }
    }

    let mut cpp = crate::cpp::pieces(dialect);
    let missing = importer.others.iter().filter(|(_, found)| found.is_none());
    cpp.extend(missing.map(|(name, _)| {
        format!("the dialect `{name}`; import it first, and name its folder with `-I`")
    }));
    let header = Item {
        docs: words::docs(dialect),
        head: format!("dialect {};", words::path(name)).into(),
        body: None,
        cpp,
    };
    let uses = importer.uses.iter().map(|used| Item {
        head: format!("use {used};").into(),
        ..Item::default()
    });
    let functions = importer.functions.iter().map(|&it| Item {
        head: String::from(it).into(),
        ..Item::default()
    });
    let shared = functions.chain(importer.shared.into_values().map(|(_, item)| item));
    let has_custom_form = |op: &&Record<'_>| {
        op.flag("hasCustomAssemblyFormat") || !op.text("assemblyFormat").is_empty()
    };
    let summary = Summary {
        ops: ops.len(),
        ops_with_custom_form: ops.iter().filter(has_custom_form).count(),
        ..Summary::default()
    };
    Ok((
        Draft {
            items: std::iter::once(header)
                .chain(uses)
                .chain(shared)
                .chain(items)
                .collect(),
        },
        summary,
    ))
}

impl<'a> Importer<'a> {
    /// The type or attribute whose C++ class is `class`. A name without its namespace is looked for here first.
    pub(crate) fn definition(&self, class: &str) -> Option<Record<'a>> {
        let suffix = format!("::{}", class.trim().trim_start_matches("::"));
        self.definitions
            .iter()
            .find(|(class, _)| class.ends_with(&suffix))
            .map(|&(_, definition)| definition)
    }

    /// `!toy.ref` or `#toy.order`, if the definition is this dialect's or in one that can be used.
    pub(crate) fn reference(&mut self, definition: Record<'a>) -> Option<String> {
        let dialect = dialect_of(definition);
        if dialect != self.name {
            self.foreign_parameters(definition)?;
            self.uses.insert(dialect);
        }
        Some(format!(
            "{}{}",
            if definition.is("TypeDef") { '!' } else { '#' },
            words::path(&full_name(definition))
        ))
    }

    /// The name of the parameter that is `wanted` in snake case. A used dialect may spell it otherwise than ODS.
    pub(crate) fn parameter_name(
        &mut self,
        definition: Record<'a>,
        wanted: &str,
    ) -> Option<String> {
        let names = match dialect_of(definition) == self.name {
            true => definition
                .dag("parameters")
                .map(|parameter| parameter.name)
                .collect(),
            false => self.foreign_parameters(definition)?,
        };
        names
            .into_iter()
            .find(|name| name.to_snake_case() == wanted)
            .map(words::name)
    }

    /// The op whose C++ class is `class`.
    pub(crate) fn op_reference(&self, class: &str) -> Option<String> {
        let wanted = crate::cpp::class_name(class);
        let op = self.ops.iter().find(|op| op_class(**op) == wanted)?;
        Some(words::path(&format!("{}.{}", self.name, op.text("opName"))))
    }

    /// The name of a top-level item that `record` stands for. `make` is called with that name the first time.
    pub(crate) fn shared(
        &mut self,
        record: Record<'a>,
        wanted: &str,
        make: impl FnOnce(&str) -> Item,
    ) -> String {
        if let Some((name, _)) = self.shared.get(record.name()) {
            return name.clone();
        }
        let wanted = if wanted.contains('_') {
            wanted.to_upper_camel_case()
        } else {
            wanted.into()
        };
        let mut names = (1..).map(|count| {
            if count == 1 {
                wanted.clone()
            } else {
                format!("{wanted}{count}")
            }
        });
        let name = names
            .find(|name| self.shared.values().all(|(taken, _)| taken != name))
            .unwrap_or_default();
        self.shared
            .insert(record.name(), (name.clone(), make(&name)));
        name
    }

    /// The parameters of another dialect's type or attribute, if the loader finds it.
    fn foreign_parameters(&mut self, definition: Record<'a>) -> Option<Vec<&'a str>> {
        let dialect = dialect_of(definition);
        let name = full_name(definition);
        let tables = self
            .others
            .entry(dialect)
            .or_insert_with(|| self.loader.load_dialect(dialect).ok())
            .as_ref()?
            .tables;
        let found = (if definition.is("TypeDef") {
            tables.types
        } else {
            tables.attributes
        })
        .iter()
        .find(|it| it.name == name)?;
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
        let mut cpp = Vec::new();
        let sort = attr.record.map_or("any".into(), |record| {
            self.attribute(record, &mut cpp).narrowed_sort()
        });
        let wording = |sort: &str| format!("annotation {}: {sort} on any;", words::path(attr.name));
        Item {
            head: Piece::new([wording(&sort), wording("any")]),
            cpp,
            ..Item::default()
        }
    }
}

pub(crate) fn dialect_of(record: Record<'_>) -> &str {
    record
        .record("opDialect")
        .or(record.record("dialect"))
        .map_or("", |dialect| dialect.text("name"))
}

/// The name of a type or an attribute in its dialect.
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

pub(crate) fn full_name(definition: Record<'_>) -> String {
    format!("{}.{}", dialect_of(definition), mnemonic(definition))
}

/// ODS names an op's class after its record, less a prefix that ends in `_`.
pub(crate) fn op_class(op: Record<'_>) -> &str {
    op.name()
        .split_once('_')
        .map_or(op.name(), |(_, class)| class)
}

fn choose<'a>(records: &'a Records, choice: Choice<'_>) -> Result<Record<'a>, Error> {
    let dialects = records.instances("Dialect");
    let found = match choice {
        Choice::Named(name) => dialects.iter().find(|dialect| dialect.text("name") == name),
        Choice::InFile(file) => {
            let mut counts = HashMap::<&str, [usize; 3]>::new();
            for item in ["Op", "AttrOrTypeDef"]
                .into_iter()
                .flat_map(|class| records.instances(class))
            {
                let [here, ops, all] = counts.entry(dialect_of(item)).or_default();
                (*here, *ops, *all) = (
                    *here + usize::from(item.place().0 == file),
                    *ops + usize::from(item.is("Op")),
                    *all + 1,
                );
            }
            let candidates = dialects.iter().filter(|it| {
                it.text("name") != "builtin" || it.place().0 == file || dialects.len() == 1
            });
            candidates.max_by_key(|dialect| {
                (
                    counts
                        .get(dialect.text("name"))
                        .copied()
                        .unwrap_or_default(),
                    dialect.place().0 == file,
                )
            })
        }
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
        Some(dialect) if !dialect.text("name").split('.').all(words::is_word) => {
            Err(Error(format!(
                "`{}` cannot be the name of a dialect",
                words::brief(dialect.text("name"))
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
