//! Reading and writing annotations, on an op or on one of its arguments or results.

use opdef_tables::Expr;

use crate::context::{AnnotationDef, Definition, Item};
use crate::error::{Diagnostic, Result};
use crate::eval::{Code, Env, Scratch, This};
use crate::ir::{Ir, List, Op};
use crate::values::{Attr, AttrKind, Name, NamedAttr, TypeKind};

/// Where on an op an annotation sits.
#[derive(Clone, Copy, Debug)]
pub enum Site {
    Op,
    Argument(usize),
    Result(usize),
}

/// The annotation's value, if it is there and of its sort.
#[inline]
#[track_caller]
pub fn annotation(ir: &Ir, op: Op, site: Site, definition: Definition) -> Option<Attr> {
    let info = ir.context().annotation_info(def(ir, definition).ok()?);
    stored(ir, op, site, info.name)
        .filter(|&value| info.linked(ir).field.sort.admits(ir.context(), value))
}

/// Sets or removes the annotation. `value` is called once the dialect is known to be registered.
#[track_caller]
pub fn set_annotation(
    ir: &mut Ir,
    op: Op,
    site: Site,
    definition: Definition,
    value: impl FnOnce(&Ir) -> Option<Attr>,
) -> Result<()> {
    let def = def(ir, definition)?;
    store(ir, op, site, def, value(ir))
}

/// Sets the annotation on an op, and gives a warning if that replaces another value.
#[track_caller]
pub fn apply_annotation(
    ir: &mut Ir,
    op: Op,
    definition: Definition,
    value: impl FnOnce(&Ir) -> Option<Attr>,
) -> Result<Vec<Diagnostic>> {
    let def = def(ir, definition)?;
    let name = ir.context().annotation_info(def).name;
    let new = value(ir);
    let old = ir.attr(op, name).filter(|&old| Some(old) != new);
    store(ir, op, Site::Op, def, new)?;
    let replaced = old.map(|old| {
        format!(
            "`{}` was already set, to `{}`",
            ir.context().text(name),
            ir.display(old)
        )
    });
    Ok(Vec::from_iter(
        replaced.map(|message| ir.warning(op, message)),
    ))
}

#[inline]
fn def(ir: &Ir, definition: Definition) -> Result<AnnotationDef> {
    ir.context()
        .registry()
        .registered(Item::Annotation, definition)
        .map(AnnotationDef)
}

#[inline]
#[track_caller]
fn stored(ir: &Ir, op: Op, site: Site, name: Name) -> Option<Attr> {
    let Some((holder, position)) = site.holder() else {
        return ir.attr(op, name);
    };
    let AttrKind::Array(dictionaries) = ir.context().attr_kind(ir.attr(op, holder)?) else {
        return None;
    };
    ir.context()
        .dictionary_entry(*dictionaries.get(position)?, name)
}

#[track_caller]
fn store(ir: &mut Ir, op: Op, site: Site, def: AnnotationDef, value: Option<Attr>) -> Result<()> {
    let context = ir.context().clone();
    let info = context.annotation_info(def);
    if value.is_some() {
        ir.check_fields(
            ir.op_name(op),
            std::slice::from_ref(&info.linked(ir).field),
            &[value],
        )
        .map_err(|error| error.at(ir.position(op)))?;
    }
    if stored(ir, op, site, info.name) == value {
        return Ok(());
    }
    let Some((holder, position)) = site.holder() else {
        return set_or_remove(ir, op, info.name, value);
    };
    let empty = context.dictionary_attr(&[])?;
    let mut dictionaries = match ir.attr(op, holder).map(|attr| context.attr_kind(attr)) {
        Some(AttrKind::Array(dictionaries)) => dictionaries.to_vec(),
        _ => vec![empty; site.count(ir, op)],
    };
    let Some(AttrKind::Dictionary(old)) = dictionaries
        .get(position)
        .map(|&attr| context.attr_kind(attr))
    else {
        let noun = if holder == Name::ARG_ATTRS {
            "argument"
        } else {
            "result"
        };
        return ir.refuse(
            op,
            format_args!(
                "there is no {noun} {position} to put `{}` on",
                info.tables.field.name
            ),
        );
    };
    let others = old.iter().copied().filter(|entry| entry.name != info.name);
    let entries: List<_> = others
        .chain(value.map(|value| NamedAttr::new(info.name, value)))
        .collect();
    dictionaries[position] = context.dictionary_attr(&entries)?;
    let is_needed = dictionaries.iter().any(|&dictionary| dictionary != empty);
    set_or_remove(
        ir,
        op,
        holder,
        is_needed.then(|| context.array_attr(&dictionaries)),
    )
}

#[track_caller]
fn set_or_remove(ir: &mut Ir, op: Op, name: Name, value: Option<Attr>) -> Result<()> {
    match value {
        Some(value) => ir.set_attr(op, name, value),
        None => ir.remove_attr(op, name).map(drop),
    }
}

impl Site {
    /// The attribute that has a dictionary for each argument or result, and the position in it.
    #[inline]
    fn holder(self) -> Option<(Name, usize)> {
        match self {
            Self::Op => None,
            Self::Argument(position) => Some((Name::ARG_ATTRS, position)),
            Self::Result(position) => Some((Name::RES_ATTRS, position)),
        }
    }

    /// How many arguments or results a function has: by its `argument_types` or `result_types`,
    /// which may be members of an interface, or else by its `function_type`.
    fn count(self, ir: &Ir, op: Op) -> usize {
        let context = ir.context();
        let is_argument = matches!(self, Self::Argument(_));
        let member = match is_argument {
            true => &Expr::Member(&Expr::This, "argument_types"),
            false => &Expr::Member(&Expr::This, "result_types"),
        };
        let types = Code::new(context, member).run(&mut Env::new(
            ir,
            This::Op(op),
            &mut Scratch::default(),
        ));
        let by_function_type =
            || match context.type_kind(ir.attr_by_text(op, "function_type")?.as_type()?) {
                TypeKind::Function { inputs, results } => Some(if is_argument {
                    inputs.len()
                } else {
                    results.len()
                }),
                _ => None,
            };
        types.list_len(ir).or_else(by_function_type).unwrap_or(0)
    }
}
