//! Attributes that dialects declare for other ops, and for the arguments and results of functions.

use opdef_tables::{Place, Traits};

use super::Verifier;
use crate::context::{Item, OpInfo};
use crate::error::Result;
use crate::eval::{Env, This, Val};
use crate::ir::{Op, OpData, as_warning, check_attr, check_rules, mismatch};
use crate::values::{AttrKind, Name, NamedAttr};

/// Where on an op an attribute sits.
#[derive(Clone, Copy, PartialEq)]
enum Site {
    Op,
    Argument(usize),
    Result(usize),
}

impl Verifier<'_> {
    #[inline]
    pub(super) fn check_annotations(&mut self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        for entry in self
            .ir
            .store
            .discardable
            .run(data.discardable, data.discardable_count.into())
        {
            self.check_annotation(op, Site::Op, entry.0)?;
        }
        if info.traits.has(Traits::FUNCTION) {
            self.check_dictionaries(op, Name::ARG_ATTRS, Site::Argument)?;
            self.check_dictionaries(op, Name::RES_ATTRS, Site::Result)?;
        }
        Ok(())
    }

    fn check_dictionaries(&mut self, op: Op, name: Name, site: fn(usize) -> Site) -> Result<()> {
        let ir = self.ir;
        let context = self.ir.context();
        let Some(AttrKind::Array(dictionaries)) =
            ir.attr(op, name).map(|attr| context.attr_kind(attr))
        else {
            return Ok(());
        };
        for (position, &dictionary) in dictionaries.iter().enumerate() {
            let AttrKind::Dictionary(entries) = context.attr_kind(dictionary) else {
                return ir.refuse(
                    op,
                    mismatch(
                        ir,
                        format_args!("{}[{position}]", context.text(name)),
                        "dictionary",
                        dictionary,
                    ),
                );
            };
            for &entry in entries {
                if !context.text(entry.name).contains('.')
                    && !context
                        .registry()
                        .annotation_by_name
                        .contains_key(&entry.name)
                {
                    let name = context.text(entry.name);
                    let site = site(position);
                    return ir.refuse(
                        op,
                        format_args!("the attribute `{name}`{site} needs a dialect's prefix"),
                    );
                }
                self.check_annotation(op, site(position), entry)?;
            }
        }
        Ok(())
    }

    fn check_annotation(
        &mut self,
        op: Op,
        site: Site,
        NamedAttr { name, value }: NamedAttr,
    ) -> Result<()> {
        let ir = self.ir;
        let context = self.ir.context();
        let Some(&def) = context.registry().annotation_by_name.get(&name) else {
            return self.check_undeclared(op, name);
        };
        let info = context.annotation_info(def);
        let tables = info.tables;
        let linked = info.linked(ir);
        let text = tables.field.name;
        let env = &mut Env::new(ir, This::Op(op), &mut self.scratch);
        let (is_placed, position) = match site {
            Site::Op => (
                matches!(tables.place, Place::Op | Place::OpOrArgument),
                None,
            ),
            Site::Argument(at) => (!matches!(tables.place, Place::Op | Place::Result), Some(at)),
            Site::Result(at) => (
                matches!(tables.place, Place::Result | Place::ArgumentOrResult),
                Some(at),
            ),
        };
        let fault = if !is_placed && tables.place == Place::Op {
            Some(format!("`{text}` belongs on an op, and not{site}"))
        } else if !is_placed || !linked.subject.run(env, &Val::Op(op)) {
            let place = match tables.place {
                Place::Op => "",
                Place::Argument => "an argument of ",
                Place::Result => "a result of ",
                Place::ArgumentOrResult => "an argument or a result of ",
                Place::OpOrArgument => "an op or an argument of ",
            };
            Some(format!(
                "`{text}` belongs on {place}`{}`",
                tables.subject_text
            ))
        } else if !linked.field.sort.admits(context, value) {
            Some(mismatch(ir, text, tables.field.text, value))
        } else {
            check_attr(env, &linked.field, Some(value)).err()
        };
        let crosses_signature = !is_placed && (site == Site::Op || tables.place == Place::Op);
        let is_lenient =
            tables.lenient || crosses_signature && info.dialect.tables.lenient_placement;
        match fault {
            Some(fault) if is_lenient => self.diagnostics.push(as_warning(ir.error(op, fault))),
            Some(fault) => return ir.refuse(op, fault),
            None => {
                let locals = [
                    value.into(),
                    op.into(),
                    position.into(),
                    matches!(site, Site::Result(_)).into(),
                ];
                let report =
                    |message: &str| ir.error(op, format_args!("`{text}`{site}: {message}"));
                env.with_locals(locals, |env| {
                    check_rules(
                        env,
                        &linked.rules,
                        &value.into(),
                        &mut self.diagnostics,
                        &report,
                    )
                })?;
                self.check_entries(op, tables, value)?;
            }
        }
        Ok(())
    }

    fn check_undeclared(&self, op: Op, name: Name) -> Result<()> {
        let registry = self.ir.context.registry();
        let text = self.ir.context.text(name);
        let dialect = text
            .split_once('.')
            .and_then(|(prefix, _)| registry.find(Item::Dialect, prefix));
        match dialect
            .map(|index| registry.dialects[usize::from(index)])
            .filter(|dialect| dialect.tables.closed_annotations)
        {
            Some(dialect) => self.ir.refuse(
                op,
                format_args!(
                    "dialect `{}` declares no annotation `{text}`",
                    dialect.name()
                ),
            ),
            None => Ok(()),
        }
    }
}

impl std::fmt::Display for Site {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Op => Ok(()),
            Self::Argument(position) => write!(f, " on argument {position}"),
            Self::Result(position) => write!(f, " on result {position}"),
        }
    }
}
