//! Compiles constraints.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use opdef_tables::{Class, Expr, Pattern};
use rustc_hash::FxHashSet;

use super::limits::{MAX_CALL_DEPTH, take_steps, visitable};
use super::memo::Query;
use super::reentry::Task;
use super::{Code, Env, Seen, This, Val, implementation};
use crate::context::{InterfaceId, Item, LinkedSort};
use crate::ir::Checks;
use crate::{Attr, AttrDef, Context, Ir, Signedness, Type, TypeKind};

/// A compiled constraint.
pub(crate) struct Test(Box<TestFn>);

type TestFn = dyn Fn(&mut Env<'_>, &Val) -> bool + Send + Sync;

impl Test {
    pub(crate) fn new(context: &Context, pattern: &'static Pattern) -> Self {
        if let Some(defs) = attr_defs(context, pattern) {
            return Self::of(move |_, value| match value {
                Val::Attr(attr) => attr.def().is_some_and(|def| defs.contains(&def)),
                _ => false,
            });
        }
        let test = |pattern| Self::new(context, pattern);
        let resolve = |item, name| context.registry().resolve(item, name);
        match *pattern {
            Pattern::Any => Self::of(|_, _| true),
            Pattern::Scalar(scalar) => {
                let wanted = context.scalar_type(scalar);
                Self::of_type(move |_, ty| ty == wanted)
            }
            Pattern::Class(class) => Self::of_type(move |env, ty| is_of_class(env.ir, ty, class)),
            Pattern::Container(class, element) => {
                let element = test(element);
                Self::of_type(move |env, ty| {
                    is_of_class(env.ir, ty, class)
                        && match env.ir.context().type_kind(ty) {
                            TypeKind::Tuple(elements) => {
                                elements.iter().all(|&ty| element.run(env, &ty.into()))
                            }
                            kind => element.run(env, &super::members::element(kind).into()),
                        }
                })
            }
            Pattern::Type(name, params) => {
                let wanted = context.registry().type_def(resolve(Item::Type, name));
                let params = ParamTests::new(context, params);
                Self::of_type(move |env, ty| {
                    matches!(env.ir.context().type_kind(ty), TypeKind::Dialect { def, .. } if def == wanted)
                        && params.run(env, This::Type(ty))
                })
            }
            Pattern::Attribute(name, params) => {
                let wanted = context.registry().attr_def(resolve(Item::Attribute, name));
                let params = ParamTests::new(context, params);
                Self::of(move |env, value| {
                    let &Val::Attr(attr) = value else {
                        return false;
                    };
                    attr.def() == Some(wanted) && params.run(env, This::Attr(attr))
                })
            }
            Pattern::Op(name) => {
                let wanted = context.registry().op_kind(resolve(Item::Op, name));
                Self::of(
                    move |env, value| matches!(*value, Val::Op(op) if env.ir.op_kind(op) == Some(wanted)),
                )
            }
            Pattern::Interface(name) => {
                let interface = InterfaceId(resolve(Item::Interface, name));
                Self::of(move |env, value| implementation(env.ir, value, interface).is_some())
            }
            Pattern::Sort(sort) => {
                let sort = LinkedSort::new(context, sort);
                Self::of(move |env, value| match *value {
                    Val::Attr(attr) => sort.admits(env.ir.context(), attr),
                    Val::Type(ty) => sort.admits(env.ir.context(), Attr::from(ty)),
                    Val::Int(_) | Val::Decimal(_) | Val::Float(_) | Val::Text(_) | Val::List(_) => {
                        value
                            .to_attr(env.ir, &sort)
                            .is_some_and(|it| it != Attr::UNIT)
                    }
                    _ => false,
                })
            }
            Pattern::Each(entry) => {
                let entry = test(entry);
                Self::of(move |env, list| {
                    list.list_len(env.ir).is_some_and(|len| {
                        (0..visitable(len)).all(|at| entry.run(env, &list.item(env.ir, at)))
                    })
                })
            }
            Pattern::Named(name) => {
                let constraint = resolve(Item::Constraint, name);
                Self::of(move |env, value| env.meets(constraint, value))
            }
            Pattern::Equals(expr) => {
                let code = Code::new(context, expr);
                Self::of(move |env, value| match (code.run(env), value) {
                    (Val::Type(wanted), Val::Value(_) | Val::Held(_)) => {
                        value.to_type(env.ir) == Some(wanted)
                    }
                    (wanted, _) => {
                        // What `lookup` finds may hold a value, which is then compared as such.
                        if matches!(wanted, Val::Value(_) | Val::Held(_) | Val::List(_)) {
                            env.see(Seen::Values);
                        }
                        wanted.equals(env.ir, value)
                    }
                })
            }
            Pattern::Where(condition) => {
                let condition = Code::new(context, condition);
                Self::of(move |env, value| {
                    // A list may hold values, which are then seen as more than their types.
                    if matches!(value, Val::List(_)) {
                        env.see(Seen::Values);
                    }
                    let tested = value
                        .to_type(env.ir)
                        .map_or_else(|| value.clone(), Val::Type);
                    env.with_locals([tested], |env| condition.holds(env))
                })
            }
            Pattern::AnyOf(parts) => {
                let parts = Vec::from_iter(parts.iter().map(test));
                Self::of(move |env, value| parts.iter().any(|part| part.run(env, value)))
            }
            Pattern::AllOf(parts) => Self::all(parts.iter().map(test).collect()),
            Pattern::Not(part) => {
                let part = test(part);
                Self::of(move |env, value| !part.run(env, value))
            }
        }
    }

    /// Refuses `default` if making it breaks a rule. It was made without the rules, and the checker
    /// of definitions cannot run those that are hooks.
    pub(crate) fn sound_default(context: &Context, expr: &'static Expr, default: Attr) -> Self {
        let code = Code::new(context, expr);
        let has_passed = AtomicBool::new(false);
        Self::of(move |env, value| {
            if *value != default.into() || has_passed.load(Relaxed) {
                return true;
            }
            let passes = !code.run(env).is_absent();
            // In the middle of making a type or an attribute, its rules may have been skipped.
            let is_final = env.scratch.checks == Checks::All && !Task::any_under_way();
            has_passed.store(passes && is_final, Relaxed);
            passes
        })
    }

    /// Tries the rules of the attributes in a field of `sort`, if those wrap an enum: setters make
    /// them unchecked.
    pub(crate) fn wrapper_rules(context: &Context, sort: &LinkedSort) -> Option<Self> {
        let def = match sort {
            LinkedSort::List(entry) => {
                let entry = Self::wrapper_rules(context, entry)?;
                return Some(Self::of(move |env, list| {
                    list.items(env.ir).iter().all(|item| entry.run(env, item))
                }));
            }
            &LinkedSort::Attribute(def) => def,
            _ => return None,
        };
        let tables = context.attr_info(def).tables;
        tables
            .wrapped_enum()
            .filter(|_| !tables.rules.is_empty() || *tables.params[0].pattern != Pattern::Any)?;
        Some(Self::of(move |env, value| {
            let &Val::Attr(attr) = value else { return true };
            let made = env
                .ir
                .make_dialect_attr(def, &[env.ir.attr_param(attr, 0)], Checks::All);
            env.scratch.reason = made
                .err()
                .map(|error| format!("is not valid: {}", error.diagnostics()[0].message));
            env.scratch.reason.is_none()
        }))
    }

    /// What a field must pass: all of `parts`, within the limits on evaluation.
    pub(crate) fn of_field(parts: Vec<Self>) -> Option<Self> {
        let test = Some(parts)
            .filter(|parts| !parts.is_empty())
            .map(Self::all)?;
        Some(Self::of(move |env, value| {
            env.within_limits(|env| test.run(env, value)) == Some(true)
        }))
    }

    fn all(parts: Vec<Self>) -> Self {
        match <[Self; 1]>::try_from(parts) {
            Ok([only]) => only,
            Err(parts) => Self::of(move |env, value| parts.iter().all(|part| part.run(env, value))),
        }
    }

    #[inline]
    pub(crate) fn run(&self, env: &mut Env<'_>, value: &Val) -> bool {
        self.0(env, value)
    }

    fn of(run: impl Fn(&mut Env<'_>, &Val) -> bool + Send + Sync + 'static) -> Self {
        Self(Box::new(run))
    }

    fn of_type(run: impl Fn(&mut Env<'_>, Type) -> bool + Send + Sync + 'static) -> Self {
        Self::of(move |env, value| value.to_type(env.ir).is_some_and(|ty| run(env, ty)))
    }
}

/// The definitions among which `pattern` chooses, if it asks no more than that of an attribute. An
/// attribute's word tells its definition, so such a test reads no memory.
fn attr_defs(context: &Context, pattern: &'static Pattern) -> Option<Vec<AttrDef>> {
    let registry = context.registry();
    let mut defs = Vec::new();
    let mut seen = FxHashSet::default();
    let mut pending = vec![pattern];
    while let Some(pattern) = pending.pop() {
        match *pattern {
            Pattern::Attribute(name, []) => {
                defs.push(registry.attr_def(registry.resolve(Item::Attribute, name)));
            }
            Pattern::AnyOf(parts) => pending.extend(parts.iter().rev()),
            Pattern::Named(name) => {
                let index = registry.resolve(Item::Constraint, name);
                // A constraint that comes round to itself passes there, which a list cannot say.
                seen.insert(index).then_some(())?;
                pending.push(&registry.constraints[usize::from(index)].0.pattern);
            }
            _ => return None,
        }
    }
    Some(defs)
}

struct ParamTests(Box<[(usize, Test)]>);

impl ParamTests {
    fn new(context: &Context, params: &'static [(u16, Pattern)]) -> Self {
        Self(
            params
                .iter()
                .map(|(index, pattern)| (usize::from(*index), Test::new(context, pattern)))
                .collect(),
        )
    }

    #[inline]
    fn run(&self, env: &mut Env<'_>, owner: This<'_>) -> bool {
        self.0
            .iter()
            .all(|(index, test)| test.run(env, &owner.attr(env.ir, *index).into()))
    }
}

impl Env<'_> {
    /// Tests a named constraint. A recursive type that meets itself again is taken to pass there.
    #[inline]
    fn meets(&mut self, constraint: u16, value: &Val) -> bool {
        let Some(ty) = value.to_type(self.ir) else {
            return !value.is_too_nested() && self.test_constraint(constraint, value);
        };
        let test = |env: &mut Self, _: &Query| env.test_constraint(constraint, value).into();
        self.memoized(Query::Constraint(constraint, ty), test) == Val::Bool(true)
    }

    fn test_constraint(&mut self, constraint: u16, value: &Val) -> bool {
        if self.scratch.test_depth == MAX_CALL_DEPTH || !take_steps(1) {
            self.scratch.memo.mark_provisional();
            return false;
        }
        let context = self.ir.context();
        let (tables, test) = &context.registry().constraints[usize::from(constraint)];
        let test = test.get_or_init(|| Test::new(context, &tables.pattern));
        self.scratch.test_depth += 1;
        let passes = crate::stack::recurse(|| test.run(&mut self.enter(self.this), value));
        self.scratch.test_depth -= 1;
        passes
    }
}

pub(crate) fn is_of_class(ir: &Ir, ty: Type, class: Class) -> bool {
    matches!(
        (class, ir.context().type_kind(ty)),
        (Class::Integer, TypeKind::Integer { .. })
            | (
                Class::Signless,
                TypeKind::Integer {
                    signedness: Signedness::Signless,
                    ..
                }
            )
            | (
                Class::Signed,
                TypeKind::Integer {
                    signedness: Signedness::Signed,
                    ..
                }
            )
            | (
                Class::Unsigned,
                TypeKind::Integer {
                    signedness: Signedness::Unsigned,
                    ..
                }
            )
            | (Class::Float, TypeKind::Float(_))
            | (Class::Complex, TypeKind::Complex(_))
            | (Class::Vector | Class::Shaped, TypeKind::Vector { .. })
            | (Class::Tensor | Class::Shaped, TypeKind::Tensor { .. })
            | (Class::MemRef | Class::Shaped, TypeKind::MemRef { .. })
            | (Class::Tuple, TypeKind::Tuple(_))
            | (Class::Function, TypeKind::Function { .. })
    )
}
