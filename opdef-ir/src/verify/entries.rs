//! The entries that dialects add to an annotation.

use opdef_tables::{Annotation, Text};

use super::Verifier;
use crate::context::{Context, EntryInfo, LinkedField};
use crate::error::{Diagnostic, Result};
use crate::eval::{Env, Scratch, This, Val};
use crate::ir::{Ir, List, Op, as_warning, brief, check_attr, check_rules, mismatch};
use crate::values::{Attr, AttrKind, NamedAttr};

/// An entry as it is stored, whether or not it is declared.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct StoredEntry<'a> {
    dialect: &'a str,
    keyword: &'a str,
    pub(crate) arguments: &'a [NamedAttr],
}

impl<'a> StoredEntry<'a> {
    /// `None` unless `entry` is a dictionary of two strings and perhaps a dictionary, under `keys`.
    pub(crate) fn read(context: &'a Context, keys: &[Text; 3], entry: Attr) -> Option<Self> {
        let AttrKind::Dictionary(parts) = context.attr_kind(entry) else {
            return None;
        };
        let mut found = [None; 3];
        for part in parts {
            found[keys
                .iter()
                .position(|&key| key == context.text(part.name))?] = Some(part.value);
        }
        let arguments = match found[2].map(|arguments| context.attr_kind(arguments)) {
            None => &[],
            Some(AttrKind::Dictionary(arguments)) => arguments,
            Some(_) => return None,
        };
        let text = |index: usize| Some(context.text(found[index]?.as_string()?));
        Some(Self {
            dialect: text(0)?,
            keyword: text(1)?,
            arguments,
        })
    }

    pub(crate) fn is(&self, info: &EntryInfo) -> bool {
        self.dialect == info.dialect.name() && self.keyword == info.keyword()
    }
}

impl Verifier<'_> {
    /// Checks each entry in `list`, if `annotation` is a list of entries.
    pub(super) fn check_entries(
        &mut self,
        op: Op,
        annotation: &Annotation,
        list: Attr,
    ) -> Result<()> {
        let ir = self.ir;
        let context = self.ir.context();
        let name = annotation.field.name;
        let (Some(keys), AttrKind::Array(list)) = (annotation.entry_keys, context.attr_kind(list))
        else {
            return Ok(());
        };
        for &attr in list {
            let Some(entry) = StoredEntry::read(context, keys, attr) else {
                let [dialect, keyword, arguments] = keys;
                let found = brief(ir, attr);
                let form =
                    format!("{{{dialect} = \"...\", {keyword} = \"...\", {arguments} = {{...}}}}");
                let fault = ir.error(
                    op,
                    format_args!("an entry of `{name}` must be `{form}`, but is `{found}`"),
                );
                if !annotation.lenient {
                    return Err(fault.into());
                }
                self.diagnostics.push(as_warning(fault));
                continue;
            };
            let is_related = |info: &&EntryInfo| {
                info.tables.annotation == name && info.dialect.name() == entry.dialect
            };
            let related = context.registry().entries.iter().filter(is_related);
            if let Some(info) = related.clone().find(|info| entry.is(info)) {
                info.check(ir, op, entry.arguments, &mut self.diagnostics)?;
            } else if related.clone().next().is_some() {
                let StoredEntry {
                    dialect, keyword, ..
                } = entry;
                let known = quoted(related.map(EntryInfo::keyword));
                return ir.refuse(
                    op,
                    format_args!("`{name}`: `{dialect}` has no keyword `{keyword}`, only {known}"),
                );
            }
        }
        Ok(())
    }
}

impl EntryInfo {
    pub(crate) fn keyword(&self) -> &'static str {
        &self.tables.name[self.dialect.name().len() + 1..]
    }

    /// Checks an entry of this kind on `op`.
    pub(crate) fn check(
        &self,
        ir: &Ir,
        op: Op,
        arguments: &[NamedAttr],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let tables = self.tables;
        let linked = self.linked(ir);
        let mut scratch = Scratch::default();
        let env = &mut Env::new(ir, This::Op(op), &mut scratch);
        let report = |message: &str| {
            ir.error(
                op,
                format_args!("`{}` in `{}`: {message}", tables.name, tables.annotation),
            )
        };
        if !linked.subject.run(env, &Val::Op(op)) {
            return Err(report(&format!("belongs on `{}`", tables.subject_text)).into());
        }
        let values = self.values(ir, arguments).map_err(|fault| report(&fault))?;
        for (param, &value) in linked.params.iter().zip(&values) {
            check_attr(env, param, value)
                .map_err(|fault| report(&undefined(ir, op, param, value).unwrap_or(fault)))?;
        }
        let this = ir.context().dictionary_attr(arguments)?.into();
        let locals = [op.into()]
            .into_iter()
            .chain(values.into_iter().map(Val::from));
        env.with_locals(locals, |env| {
            check_rules(env, &linked.rules, &this, warnings, &report)
        })
    }

    /// The value of each parameter, or its default. Fails unless the arguments have the declared
    /// names and sorts.
    pub(crate) fn values(
        &self,
        ir: &Ir,
        arguments: &[NamedAttr],
    ) -> Result<List<Option<Attr>>, String> {
        let context = ir.context();
        let params = &self.linked(ir).params;
        if let Some(extra) = arguments
            .iter()
            .find(|given| params.iter().all(|param| param.name != given.name))
        {
            let known = quoted(params.iter().map(|param| param.tables.name));
            let known = if known.is_empty() {
                known
            } else {
                format!(", only {known}")
            };
            return Err(format!(
                "there is no argument `{}`{known}",
                context.text(extra.name)
            ));
        }
        let value =
            |param: &LinkedField| match arguments.iter().find(|given| given.name == param.name) {
                Some(given) if param.sort.admits(context, given.value) => Ok(Some(given.value)),
                Some(given) => Err(mismatch(
                    ir,
                    param.tables.name,
                    param.tables.text,
                    given.value,
                )),
                None if param.tables.optional || param.default.is_some() => Ok(param.default),
                None => Err(format!("the argument `{}` is missing", param.tables.name)),
            };
        params.iter().map(value).collect()
    }
}

/// Names the symbol in a refused argument that is not defined, if there is one.
fn undefined(ir: &Ir, op: Op, param: &LinkedField, value: Option<Attr>) -> Option<String> {
    let context = ir.context();
    let value = [value?];
    let parts = if let AttrKind::Array(parts) = context.attr_kind(value[0]) {
        parts
    } else {
        &value
    };
    let is_symbol = |&attr: &Attr| {
        matches!(
            context.attr_kind(attr),
            AttrKind::Symbol(_) | AttrKind::NestedSymbol(_)
        )
    };
    let symbol = parts
        .iter()
        .copied()
        .filter(is_symbol)
        .find(|&symbol| ir.resolve_symbol(op, symbol).is_none())?;
    Some(format!(
        "`{}` names `{}`, which is not defined",
        param.tables.name,
        brief(ir, symbol)
    ))
}

fn quoted(names: impl Iterator<Item = Text>) -> String {
    Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ")
}
