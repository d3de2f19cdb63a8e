//! Reading, making and attaching the entries of an annotation. A typed entry holds the dictionary
//! of its arguments.

use opdef_tables::Text;

use super::fields::expect_registered;
use crate::context::{AnnotationDef, Context, Definition, EntryInfo, Item};
use crate::error::{Diagnostic, Result};
use crate::ir::{Ir, List, Op};
use crate::values::{Attr, AttrKind, Name, NamedAttr};
use crate::verify::entries::StoredEntry;

/// The arguments of each entry of this kind on `op` that has the declared names and sorts.
#[track_caller]
pub fn entries(ir: &Ir, op: Op, definition: Definition) -> List<Attr> {
    let context = ir.context();
    let Ok(kind) = EntryKind::of(context, definition) else {
        return List::new();
    };
    let found = kind
        .list(ir, op)
        .unwrap_or_default()
        .into_iter()
        .filter_map(|entry| kind.arguments(entry));
    let well_formed = found.filter(|arguments| kind.info.values(ir, arguments).is_ok());
    well_formed
        .filter_map(|arguments| context.dictionary_attr(arguments).ok())
        .collect()
}

/// The arguments of a new entry, from a value for each parameter.
pub fn make_entry(ir: &Ir, definition: Definition, values: &[Option<Attr>]) -> Result<Attr> {
    let info = EntryKind::of(ir.context(), definition)?.info;
    let params = &info.linked(ir).params;
    ir.check_fields(info.tables.name, params, values)?;
    let given = params
        .iter()
        .zip(values)
        .filter_map(|(param, &value)| Some(NamedAttr::new(param.name, value?)));
    ir.context().dictionary_attr(&given.collect::<List<_>>())
}

/// An argument, or else its parameter's default.
#[track_caller]
pub fn entry_argument(
    ir: &Ir,
    arguments: Attr,
    definition: Definition,
    index: usize,
) -> Option<Attr> {
    let param = &expect_registered(EntryKind::of(ir.context(), definition))
        .info
        .linked(ir)
        .params[index];
    ir.context()
        .dictionary_entry(arguments, param.name)
        .or(param.default)
}

/// Checks an entry against `op`, adds it unless it is there, and gives the warnings.
#[track_caller]
pub fn attach_entry(
    ir: &mut Ir,
    op: Op,
    definition: Definition,
    arguments: Attr,
) -> Result<Vec<Diagnostic>> {
    let context = &ir.context().clone();
    let mut warnings = Vec::new();
    let kind = EntryKind::of(context, definition)?;
    let given = context.dictionary_entries(arguments);
    kind.info.check(ir, op, given, &mut warnings)?;
    let mut list = kind.list(ir, op)?;
    if list
        .iter()
        .all(|&entry| kind.arguments(entry) != Some(given))
    {
        let parts = [
            context.string_attr(kind.info.dialect.name()),
            context.string_attr(kind.info.keyword()),
            arguments,
        ];
        let parts = kind
            .keys
            .iter()
            .zip(parts)
            .map(|(key, part)| NamedAttr::new(context.name(key), part));
        list.push(context.dictionary_attr(&parts.collect::<List<_>>())?);
        ir.set_attr(op, kind.annotation, context.array_attr(&list))?;
    }
    Ok(warnings)
}

/// Removes an entry, and the annotation with the last. Gives whether it was there.
#[track_caller]
pub fn detach_entry(ir: &mut Ir, op: Op, definition: Definition, arguments: Attr) -> Result<bool> {
    let context = &ir.context().clone();
    let kind = EntryKind::of(context, definition)?;
    let mut list = kind.list(ir, op)?;
    let count = list.len();
    list.retain(|&entry| kind.arguments(entry) != Some(context.dictionary_entries(arguments)));
    match list.len() {
        left if left == count => return Ok(false),
        0 => _ = ir.remove_attr(op, kind.annotation)?,
        _ => ir.set_attr(op, kind.annotation, context.array_attr(&list))?,
    }
    Ok(true)
}

/// A declared entry, with the annotation that lists it.
struct EntryKind<'a> {
    context: &'a Context,
    info: &'a EntryInfo,
    annotation: Name,
    keys: &'static [Text; 3],
}

impl<'a> EntryKind<'a> {
    fn of(context: &'a Context, definition: Definition) -> Result<Self> {
        let registry = context.registry();
        let info = &registry.entries[usize::from(registry.registered(Item::Entry, definition)?)];
        let list = context.annotation_info(AnnotationDef(
            registry.resolve(Item::Annotation, info.tables.annotation),
        ));
        let keys = list
            .tables
            .entry_keys
            .expect("an entry is declared only in a list of entries");
        Ok(Self {
            context,
            info,
            annotation: list.name,
            keys,
        })
    }

    /// The entries of all kinds on `op`.
    #[track_caller]
    fn list(&self, ir: &Ir, op: Op) -> Result<Vec<Attr>> {
        match ir
            .attr(op, self.annotation)
            .map(|list| self.context.attr_kind(list))
        {
            None => Ok(Vec::new()),
            Some(AttrKind::Array(entries)) => Ok(entries.to_vec()),
            Some(_) => ir.refuse(
                op,
                format_args!("`{}` is not a list", self.info.tables.annotation),
            ),
        }
    }

    /// The arguments of `entry`, if it is of this kind.
    fn arguments(&self, entry: Attr) -> Option<&'a [NamedAttr]> {
        StoredEntry::read(self.context, self.keys, entry)
            .filter(|it| it.is(self.info))
            .map(|it| it.arguments)
    }
}
