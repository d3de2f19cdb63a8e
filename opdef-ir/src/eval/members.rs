//! `x.member`, and the interfaces through which a member may be found.

use opdef_tables::{BuiltinMember, Field};

use super::builtins::product_of_integers;
use super::pattern::is_of_class;
use super::{Env, Seen, This, Val};
use crate::context::{ImplementationInfo, InterfaceId, ParametricInfo};
use crate::ir::List;
use crate::values::number::Int;
use crate::{AttrKind, Context, DYNAMIC, Ir, Name, Type, TypeKind};

/// A member's name, and what it means for a builtin type.
pub(super) struct Member {
    name: Name,
    builtin: Option<BuiltinMember>,
}

impl Member {
    pub(super) fn new(context: &Context, name: &str) -> Self {
        Self {
            name: context.name(name),
            builtin: BuiltinMember::ALL
                .iter()
                .copied()
                .find(|member| member.row().name == name),
        }
    }

    pub(super) fn of(&self, env: &mut Env<'_>, base: &Val) -> Val {
        let ir = env.ir;
        let context = env.ir.context();
        let base = match base.content() {
            attr @ Val::Attr(_) => attr,
            _ => base,
        };
        let base = &base.to_type(ir).map_or_else(|| base.clone(), Val::Type);
        let param = |info: &ParametricInfo| {
            let index = info
                .linked(ir)
                .params
                .iter()
                .position(|param| param.name == self.name)?;
            Some(Val::from(This::from(base).attr(ir, index)))
        };
        let own = match *base {
            Val::Op(op) => {
                let field = ir
                    .info(op)
                    .linked(ir)
                    .fields
                    .iter()
                    .find(|(name, _)| *name == self.name);
                field.map(|&(_, field)| {
                    if !matches!(field, Field::Attr(_)) {
                        env.see(Seen::Surroundings);
                    }
                    env.enter(This::Op(op)).field(field)
                })
            }
            Val::Type(ty) => match context.type_kind(ty) {
                TypeKind::Dialect { def, .. } => param(context.type_info(def)),
                kind => self.builtin.and_then(|member| builtin_member(member, kind)),
            },
            Val::Attr(attr) => match context.attr_kind(attr) {
                AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } => {
                    param(context.attr_info(def))
                }
                _ => context.dictionary_entry(attr, self.name).map(Val::from),
            },
            _ => return Val::Absent,
        };
        own.unwrap_or_else(|| {
            let mut members = implementations(ir, base)
                .filter(|found| found.has_readable_members)
                .flat_map(|found| found.members(context));
            let code = members
                .find(|(name, _)| *name == self.name)
                .map(|(_, code)| code);
            if matches!(base, Val::Op(_)) && code.is_some() {
                env.see(Seen::Surroundings);
            }
            code.map(|code| env.deeper(|env| code.run(&mut env.enter(This::from(base)))))
                .into()
        })
    }
}

/// How `thing` implements an interface. A value stands for its type.
#[inline]
pub(crate) fn implementation<'a>(
    ir: &'a Ir,
    thing: &Val,
    interface: InterfaceId,
) -> Option<&'a ImplementationInfo> {
    match *thing {
        Val::Op(op) => {
            let mut own = ir.info(op).implementations.iter();
            own.find(|found| found.interface == interface)
        }
        _ => implementation_by_type(ir, thing, interface),
    }
}

fn implementation_by_type<'a>(
    ir: &'a Ir,
    thing: &Val,
    interface: InterfaceId,
) -> Option<&'a ImplementationInfo> {
    implementations(ir, thing).find(|found| found.interface == interface)
}

#[inline]
fn implementations<'a>(
    ir: &'a Ir,
    thing: &Val,
) -> impl Iterator<Item = &'a ImplementationInfo> + use<'a> {
    let context = ir.context();
    let (mut own, mut builtin): (&[_], _) = (&[], None);
    match (thing, thing.to_type(ir)) {
        (&Val::Op(op), _) => own = &ir.info(op).implementations,
        (&Val::Attr(attr), _) => {
            if let AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } =
                context.attr_kind(attr)
            {
                own = &context.attr_info(def).implementations;
            }
        }
        (_, Some(ty)) => match context.type_kind(ty) {
            TypeKind::Dialect { def, .. } => own = &context.type_info(def).implementations,
            _ => builtin = Some(ty),
        },
        _ => {}
    }
    let by_class = context.registry().class_implementations.iter();
    let by_class =
        by_class.filter(move |(class, _)| builtin.is_some_and(|ty| is_of_class(ir, ty, *class)));
    own.iter().chain(by_class.map(|(_, found)| found))
}

pub(super) fn element(kind: TypeKind<'_>) -> Option<Type> {
    match kind {
        TypeKind::Complex(element)
        | TypeKind::Vector { element, .. }
        | TypeKind::Tensor { element, .. }
        | TypeKind::MemRef { element, .. } => Some(element),
        _ => None,
    }
}

fn shape(kind: TypeKind<'_>) -> Option<&[i64]> {
    match kind {
        TypeKind::Vector { shape, .. } => Some(shape),
        TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape,
        _ => None,
    }
}

fn builtin_member(member: BuiltinMember, kind: TypeKind<'_>) -> Option<Val> {
    fn list<T: Copy + Into<Val>>(items: &[T]) -> Option<Val> {
        Some(Val::list(items.iter().copied()))
    }
    match (member, kind) {
        (BuiltinMember::Width, TypeKind::Integer { width, .. }) => Some(Val::Int(width.into())),
        (BuiltinMember::Width, TypeKind::Float(float)) => Some(Val::Int(float.width().into())),
        (BuiltinMember::Element, _) => element(kind).map(Val::Type),
        (BuiltinMember::Shape, _) => list(shape(kind)?),
        (BuiltinMember::Rank, _) => Some(shape(kind)?.len().into()),
        (BuiltinMember::Size, _) => {
            let known = |&size: &i64| (size != DYNAMIC).then(|| Int::from(size));
            let sizes: List<Int> = shape(kind)?.iter().map(known).collect::<Option<_>>()?;
            product_of_integers(&sizes).map(Val::Int)
        }
        (BuiltinMember::Scalable, TypeKind::Vector { scalable, .. }) => list(scalable),
        (BuiltinMember::Encoding, TypeKind::Tensor { encoding, .. }) => encoding.map(Val::from),
        (BuiltinMember::MemorySpace, TypeKind::MemRef { memory_space, .. }) => {
            memory_space.map(Val::from)
        }
        (BuiltinMember::Elements, TypeKind::Tuple(elements)) => list(elements),
        (BuiltinMember::Inputs, TypeKind::Function { inputs, .. }) => list(inputs),
        (BuiltinMember::Results, TypeKind::Function { results, .. }) => list(results),
        (
            BuiltinMember::Width
            | BuiltinMember::Scalable
            | BuiltinMember::Encoding
            | BuiltinMember::MemorySpace
            | BuiltinMember::Elements
            | BuiltinMember::Inputs
            | BuiltinMember::Results,
            _,
        ) => None,
    }
}
