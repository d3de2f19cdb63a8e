//! The built-in functions on numbers, lists, strings and types.

use opdef_tables::Builtin;
use rustc_hash::FxHashSet;

use super::length::visitable;
use super::{Code, Val};
use crate::{Attr, AttrKind, Ir, List, Signedness, Type, TypeKind};

pub(super) fn compile(builtin: Builtin, arguments: Box<[Code]>) -> Code {
    let mut arguments = arguments.into_iter();
    let first = arguments
        .next()
        .expect("a built-in function has an argument");
    if builtin == Builtin::Lookup {
        return Code::of(move |env| {
            env.scratch.saw_more = true;
            super::navigation::lookup(env.ir, env.this, &first.run(env)).into()
        });
    }
    let Some(second) = arguments.next() else {
        let apply = unary(builtin).unwrap_or_else(|| super::navigation::unary(builtin));
        return Code::of(move |env| apply(env.ir, &first.run(env)).into());
    };
    let third = arguments.next();
    Code::of(move |env| {
        let first = first.run(env);
        let second = second.run(env);
        binary(
            env.ir,
            builtin,
            &first,
            &second,
            &third.as_ref().map(|third| third.run(env)).into(),
        )
        .into()
    })
}

pub(super) type Unary = fn(&Ir, &Val) -> Option<Val>;

fn unary(builtin: Builtin) -> Option<Unary> {
    fn ints(ir: &Ir, list: &Val) -> Option<List<i64>> {
        list.items(ir).iter().map(|item| item.to_int(ir)).collect()
    }
    Some(match builtin {
        Builtin::Type => type_of,
        Builtin::Len => |ir, x| Some(len(ir, x).into()),
        Builtin::Present => |_, x| Some((!x.is_absent()).into()),
        Builtin::All => |ir, list| Some(list.items(ir).iter().all(|item| item.is_true(ir)).into()),
        Builtin::Any => |ir, list| Some(list.items(ir).iter().any(|item| item.is_true(ir)).into()),
        Builtin::Count => |ir, list| {
            Some(
                list.items(ir)
                    .iter()
                    .filter(|item| item.is_true(ir))
                    .count()
                    .into(),
            )
        },
        Builtin::Sum => |ir, list| {
            ints(ir, list)?
                .into_iter()
                .try_fold(0, i64::checked_add)
                .map(Val::Int)
        },
        Builtin::Product => |ir, list| {
            ints(ir, list)?
                .into_iter()
                .try_fold(1, i64::checked_mul)
                .map(Val::Int)
        },
        Builtin::Min => |ir, list| ints(ir, list)?.into_iter().min().map(Val::Int),
        Builtin::Max => |ir, list| ints(ir, list)?.into_iter().max().map(Val::Int),
        Builtin::Distinct => |ir, list| {
            let mut seen = FxHashSet::default();
            Some(
                list.items(ir)
                    .iter()
                    .all(|item| seen.insert(item.to_int(ir).map_or_else(|| item.clone(), Val::Int)))
                    .into(),
            )
        },
        Builtin::Same => |ir, list| {
            let is_splat = matches!(*list, Val::Attr(attr) if matches!(ir.context().attr_kind(attr), AttrKind::DenseElements { splat: true, .. }));
            Some(
                (is_splat
                    || list
                        .items(ir)
                        .windows(2)
                        .all(|pair| pair[0].equals(ir, &pair[1])))
                .into(),
            )
        },
        Builtin::Range => |ir, n| {
            Some(Val::list(
                0..visitable(usize::try_from(n.to_int(ir)?).unwrap_or(0)),
            ))
        },
        Builtin::Flatten => |ir, lists| {
            Some(Val::list(
                lists
                    .items(ir)
                    .iter()
                    .flat_map(|list| list.items(ir).to_vec()),
            ))
        },
        Builtin::Keys => |ir, x| match attr_kind(ir, x)? {
            AttrKind::Dictionary(entries) => Some(Val::list(
                entries.iter().map(|entry| Attr::string(entry.name)),
            )),
            _ => None,
        },
        Builtin::PowerOfTwo => |ir, n| {
            Some(
                u64::try_from(n.to_int(ir)?)
                    .is_ok_and(u64::is_power_of_two)
                    .into(),
            )
        },
        Builtin::IntegerOf => |ir, width| {
            make(
                ir,
                TypeKind::Integer {
                    width: width.to_int(ir)?.try_into().ok()?,
                    signedness: Signedness::Signless,
                },
            )
        },
        Builtin::ComplexOf => |ir, element| make(ir, TypeKind::Complex(element.to_type(ir)?)),
        Builtin::Name => name,
        _ => return None,
    })
}

fn binary(ir: &Ir, builtin: Builtin, a: &Val, b: &Val, c: &Val) -> Option<Val> {
    match builtin {
        Builtin::Has => b
            .to_int(ir)
            .zip(a.to_int(ir))
            .map(|(bits, flags)| (flags & bits == bits).into()),
        Builtin::Position => b
            .items(ir)
            .iter()
            .position(|item| item.equals(ir, a))
            .map(Val::from),
        Builtin::StartsWith => Some(a.to_bytes(ir)?.starts_with(b.to_bytes(ir)?).into()),
        Builtin::Contains => Some(
            memchr::memmem::find(a.to_bytes(ir)?, b.to_bytes(ir)?)
                .is_some()
                .into(),
        ),
        Builtin::WithElement => with_element(ir, a.to_type(ir)?, b.to_type(ir)?),
        Builtin::VectorOf => {
            let shape: List<i64> = a
                .items(ir)
                .iter()
                .map(|extent| extent.to_int(ir))
                .collect::<Option<_>>()?;
            let flags = c.items(ir);
            let scalable: List<bool> = (0..shape.len())
                .map(|at| flags.get(at).is_some_and(|flag| flag.is_true(ir)))
                .collect();
            make(
                ir,
                TypeKind::Vector {
                    shape: &shape,
                    scalable: &scalable,
                    element: b.to_type(ir)?,
                },
            )
        }
        Builtin::FunctionOf => Some(
            ir.context()
                .function_type(&a.to_types(ir)?, &b.to_types(ir)?)
                .into(),
        ),
        Builtin::Attr => match *a {
            Val::Op(op) => ir.attr(op, b.to_name(ir)?).map(Val::from),
            _ => None,
        },
        _ => unreachable!("{builtin:?} takes one argument"),
    }
}

fn type_of(ir: &Ir, x: &Val) -> Option<Val> {
    let own = match *x {
        Val::Attr(attr) => ir.context().attr_type(attr),
        _ => x.to_type(ir),
    };
    own.map(Val::Type).or_else(|| {
        x.list_len(ir)?;
        Some(Val::list(
            x.items(ir)
                .iter()
                .map(|item| crate::stack::recurse(|| type_of(ir, item))),
        ))
    })
}

fn len(ir: &Ir, x: &Val) -> usize {
    match attr_kind(ir, x) {
        Some(AttrKind::Dictionary(entries)) => entries.len(),
        Some(AttrKind::Symbol(_)) => 1,
        _ => x
            .list_len(ir)
            .or_else(|| x.to_bytes(ir).map(<[u8]>::len))
            .unwrap_or(usize::from(!x.is_absent())),
    }
}

fn name(ir: &Ir, x: &Val) -> Option<Val> {
    let context = ir.context();
    let opaque = |dialect, text| {
        let mnemonic = context
            .text(text)
            .split(['<', ' '])
            .next()
            .unwrap_or_default();
        Val::Text(format!("{}.{mnemonic}", context.text(dialect)).into())
    };
    let text = match (x, attr_kind(ir, x)) {
        (&Val::Op(op), _) => ir.op_name(op),
        (_, Some(AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. })) => {
            context.attr_def_name(def)
        }
        (_, Some(AttrKind::Symbol(name) | AttrKind::NestedSymbol(&[.., name]))) => {
            return Some(Attr::string(name).into());
        }
        (_, Some(AttrKind::Opaque { dialect, text, .. })) => return Some(opaque(dialect, text)),
        _ => match context.type_kind(x.to_type(ir)?) {
            TypeKind::Opaque { dialect, text } => return Some(opaque(dialect, text)),
            TypeKind::Dialect { def, .. } => context.type_def_name(def),
            _ => return None,
        },
    };
    Some(Val::Text(text.into()))
}

fn with_element(ir: &Ir, ty: Type, new: Type) -> Option<Val> {
    let mut kind = ir.context().type_kind(ty);
    match &mut kind {
        TypeKind::Vector { element, .. }
        | TypeKind::Tensor { element, .. }
        | TypeKind::MemRef { element, .. } => *element = new,
        _ => return Some(new.into()),
    }
    make(ir, kind)
}

fn make(ir: &Ir, kind: TypeKind<'_>) -> Option<Val> {
    ir.context().make_type(kind).ok().map(Val::Type)
}

fn attr_kind<'a>(ir: &'a Ir, x: &Val) -> Option<AttrKind<'a>> {
    if let Val::Attr(attr) = *x {
        Some(ir.context().attr_kind(attr))
    } else {
        None
    }
}
