//! Compiling expressions.

use std::cmp::Ordering;

use opdef_tables::{BinaryOp, Expr};

use super::members::Member;
use super::reentry::Task;
use super::{Call, Env, Test, This, Val};
use crate::context::{Item, LinkedSort, ParametricInfo};
use crate::ir::Checks;
use crate::{Attr, AttrKind, Context, Ir, List};

/// Calls nested deeper than this give `absent`. It is above the depth that the parser lets types have.
pub(super) const MAX_CALL_DEPTH: usize = 1 << 18;

/// A compiled expression.
pub(crate) struct Code(Box<dyn Fn(&mut Env<'_>) -> Val + Send + Sync>);

impl Code {
    pub(crate) fn new(context: &Context, expr: &'static Expr) -> Self {
        let code = |expr| Self::new(context, expr);
        let codes = |exprs: &'static [Expr]| exprs.iter().map(code).collect::<Box<[_]>>();
        match *expr {
            Expr::Absent => Self::of(|_| Val::Absent),
            Expr::Bool(value) => Self::constant(value),
            Expr::Int(value) => Self::constant(value),
            Expr::Float(value) => Self::of(move |_| Val::Float(value.to_bits())),
            Expr::Number(scalar, value) => {
                let sort = LinkedSort::Number(context.scalar_type(scalar));
                let value = code(value);
                Self::of(move |env| value.run(env).to_attr(env.ir, &sort).into())
            }
            Expr::String(text) => Self::constant(context.string_attr(text)),
            Expr::Scalar(scalar) => Self::constant(context.scalar_type(scalar)),
            Expr::Format(parts) => format(codes(parts)),
            Expr::CaseName(name, value) => {
                let tables = context.enum_tables(name);
                let value = code(value);
                Self::of(move |env| {
                    value
                        .run(env)
                        .to_int(env.ir)
                        .map(|value| Val::Text(tables.text(value).into()))
                        .into()
                })
            }
            Expr::Type(name, params) => {
                let def = context
                    .registry()
                    .type_def(context.registry().resolve(Item::Type, name));
                let params = Params::new(context, params);
                Self::of(move |env| {
                    let params = params.run(env, env.ir.context().type_info(def));
                    let make = |params: List<_>| {
                        env.make(Task::MakeType(def), |checks| {
                            env.ir.make_dialect_type(def, &params, checks).ok()
                        })
                    };
                    params.and_then(make).into()
                })
            }
            Expr::Attribute(name, params) => {
                let def = context
                    .registry()
                    .attr_def(context.registry().resolve(Item::Attribute, name));
                let params = Params::new(context, params);
                Self::of(move |env| {
                    let params = params.run(env, env.ir.context().attr_info(def));
                    let make = |params: List<_>| {
                        env.make(Task::MakeAttr(def), |checks| {
                            env.ir.make_dialect_attr(def, &params, checks).ok()
                        })
                    };
                    params.and_then(make).into()
                })
            }
            Expr::This => Self::of(|env| match env.this {
                This::Op(op) => op.into(),
                This::Type(ty) => ty.into(),
                This::Attr(attr) => attr.into(),
                _ => Val::Absent,
            }),
            Expr::Field(field) => Self::of(move |env| env.field(field)),
            Expr::TypeOf(field) => Self::of(move |env| env.field_types(field)),
            Expr::Local(index) => {
                Self::of(move |env| env.scratch.locals[env.base + usize::from(index)].clone())
            }
            Expr::Let { value, body } => {
                let value = code(value);
                let body = code(body);
                Self::of(move |env| {
                    let value = value.run(env);
                    env.with_locals([value], |env| body.run(env))
                })
            }
            Expr::Member(base, name) => {
                let base = code(base);
                let member = Member::new(context, name);
                Self::of(move |env| {
                    let base = base.run(env);
                    member.of(env, &base)
                })
            }
            Expr::Index(list, at) => Self::pair(code(list), code(at), |ir, list, at| {
                index(ir, &list, &at).into()
            }),
            Expr::Slice(parts) => {
                let [list, from, to] = parts.each_ref().map(code);
                Self::of(move |env| slice(env.ir, &list.run(env), &from.run(env), &to.run(env)))
            }
            Expr::List(items) => {
                let items = codes(items);
                Self::of(move |env| Val::list(items.iter().map(|item| item.run(env))))
            }
            Expr::Comprehension {
                sources,
                filter,
                item,
            } => {
                let sources = match super::navigation::nested_ops_of_kinds(context, sources, filter)
                {
                    Some(fewer) => Box::from([fewer]),
                    None => codes(sources),
                };
                comprehension(sources, filter.map(code), code(item))
            }
            Expr::If(parts) => {
                let [condition, then, otherwise] = parts.each_ref().map(code);
                Self::of(move |env| {
                    if condition.holds(env) {
                        then.run(env)
                    } else {
                        otherwise.run(env)
                    }
                })
            }
            Expr::Not(operand) => {
                let operand = code(operand);
                Self::of(move |env| (!operand.holds(env)).into())
            }
            Expr::Binary(op, left, right) => binary(op, code(left), code(right)),
            Expr::Is(operand, pattern) => {
                let operand = code(operand);
                let test = Test::new(context, pattern);
                Self::of(move |env| {
                    let operand = operand.run(env);
                    test.run(env, &operand).into()
                })
            }
            Expr::Call(name, arguments) => {
                let function = context.registry().resolve(Item::Function, name);
                let arguments = codes(arguments);
                Self::of(move |env| {
                    let arguments = arguments.iter().map(|argument| argument.run(env)).collect();
                    env.call((function, arguments))
                })
            }
            Expr::Builtin(builtin, arguments) => {
                super::builtins::compile(builtin, codes(arguments))
            }
        }
    }

    /// The same, but absent if it needs more entries of a list than are ever spelt out.
    pub(crate) fn whole(self) -> Self {
        Self::of(move |env| env.unless_too_long(|env| self.run(env)).into())
    }

    #[inline]
    pub(crate) fn run(&self, env: &mut Env<'_>) -> Val {
        self.0(env)
    }

    #[inline]
    pub(crate) fn holds(&self, env: &mut Env<'_>) -> bool {
        self.run(env).is_true(env.ir)
    }

    pub(super) fn of(run: impl Fn(&mut Env<'_>) -> Val + Send + Sync + 'static) -> Self {
        Self(Box::new(run))
    }

    fn constant(value: impl Into<Val> + Copy + Send + Sync + 'static) -> Self {
        Self::of(move |_| value.into())
    }

    fn pair(
        left: Self,
        right: Self,
        combine: impl Fn(&Ir, Val, Val) -> Val + Send + Sync + 'static,
    ) -> Self {
        Self::of(move |env| combine(env.ir, left.run(env), right.run(env)))
    }
}

/// The arguments with which a type or an attribute is made.
struct Params(Box<[(usize, Code)]>);

impl Params {
    fn new(context: &Context, params: &'static [(u16, Expr)]) -> Self {
        Self(
            params
                .iter()
                .map(|(index, expr)| (usize::from(*index), Code::new(context, expr)))
                .collect(),
        )
    }

    fn run(&self, env: &mut Env<'_>, info: &ParametricInfo) -> Option<List<Option<Attr>>> {
        let fields = &info.linked(env.ir).params;
        let mut params: List<_> = fields.iter().map(|_| None).collect();
        for (index, code) in &self.0 {
            let value = code.run(env);
            params.0[*index] = value.to_attr(env.ir, &fields[*index].sort);
            if params[*index].is_none() && value.is_true(env.ir) {
                return None;
            }
        }
        Some(params)
    }
}

impl Env<'_> {
    /// The rules of a definition may make another of it, which is then not held against them.
    fn make<T>(&self, task: Task, make: impl FnOnce(Checks) -> T) -> T {
        task.run(|is_repeated| {
            make(if is_repeated {
                Checks::SortsOnly
            } else {
                self.scratch.checks
            })
        })
    }

    /// Runs a step that may come back to itself.
    pub(super) fn deeper(&mut self, step: impl FnOnce(&mut Self) -> Val) -> Val {
        if self.scratch.depth == MAX_CALL_DEPTH {
            return Val::Absent;
        }
        self.scratch.depth += 1;
        let result = crate::stack::recurse(|| step(self));
        self.scratch.depth -= 1;
        result
    }

    fn call(&mut self, call: Call) -> Val {
        if call.1.iter().any(Val::is_too_nested) {
            return Val::Absent;
        }
        match self.scratch.calls.get(&call) {
            Some(Some(result)) => return result.clone(),
            None => self.scratch.calls.insert(call.clone(), None),
            Some(None) => {
                self.scratch.met_cycle = true;
                return Val::Absent;
            }
        };
        let context = self.ir.context();
        let (tables, code) = &context.registry().functions[usize::from(call.0)];
        let code = code.get_or_init(|| Code::new(context, &tables.body));
        let (result, saw_more) = self.watch(|env| {
            env.deeper(|env| {
                env.enter(env.this)
                    .with_locals(call.1.iter().cloned(), |env| code.run(env))
            })
        });
        let scratch = &mut *self.scratch;

        if call
            .1
            .iter()
            .all(|argument| matches!(argument, Val::Type(_) | Val::Int(_) | Val::Bool(_)))
            && !call.1.is_empty()
            && !saw_more
        {
            if scratch.met_cycle && scratch.depth > 0 {
                scratch.provisional.push(call.clone());
            }
            scratch.calls.insert(call, Some(result.clone()));
        } else {
            scratch.calls.remove(&call);
        }
        if scratch.depth == 0 && std::mem::take(&mut scratch.met_cycle) {
            scratch
                .provisional
                .drain(..)
                .for_each(|call| _ = scratch.calls.remove(&call));
        }
        result
    }
}

fn binary(op: BinaryOp, left: Code, right: Code) -> Code {
    let order = |left, right, holds: fn(Ordering) -> bool| {
        Code::pair(left, right, move |ir, a, b| {
            a.compare(ir, &b).is_some_and(holds).into()
        })
    };
    let arithmetic = |left, right, apply: fn(i64, i64) -> Option<i64>| {
        Code::pair(left, right, move |ir, a, b| {
            a.to_int(ir)
                .zip(b.to_int(ir))
                .and_then(|(a, b)| apply(a, b))
                .into()
        })
    };
    match op {
        BinaryOp::Implies => Code::of(move |env| (!left.holds(env) || right.holds(env)).into()),
        BinaryOp::Or => Code::of(move |env| (left.holds(env) || right.holds(env)).into()),
        BinaryOp::And => Code::of(move |env| (left.holds(env) && right.holds(env)).into()),
        BinaryOp::OrElse => Code::of(move |env| {
            Some(left.run(env))
                .filter(|it| !it.is_absent())
                .unwrap_or_else(|| right.run(env))
        }),
        BinaryOp::Equal => Code::pair(left, right, |ir, a, b| a.equals(ir, &b).into()),
        BinaryOp::NotEqual => Code::pair(left, right, |ir, a, b| (!a.equals(ir, &b)).into()),
        BinaryOp::In => Code::pair(left, right, |ir, a, list| {
            list.items(ir).iter().any(|item| item.equals(ir, &a)).into()
        }),
        BinaryOp::Less => order(left, right, Ordering::is_lt),
        BinaryOp::LessOrEqual => order(left, right, Ordering::is_le),
        BinaryOp::Greater => order(left, right, Ordering::is_gt),
        BinaryOp::GreaterOrEqual => order(left, right, Ordering::is_ge),
        BinaryOp::Add => Code::pair(left, right, |ir, a, b| {
            match a.list_len(ir).or(b.list_len(ir)) {
                Some(_) => Val::list(a.items(ir).iter().chain(b.items(ir).iter()).cloned()),
                None => a
                    .to_int(ir)
                    .zip(b.to_int(ir))
                    .and_then(|(a, b)| a.checked_add(b))
                    .into(),
            }
        }),
        BinaryOp::Subtract => arithmetic(left, right, i64::checked_sub),
        BinaryOp::Multiply => arithmetic(left, right, i64::checked_mul),
        BinaryOp::Divide => arithmetic(left, right, i64::checked_div),
        BinaryOp::Remainder => arithmetic(left, right, i64::checked_rem),
    }
}

fn format(parts: Box<[Code]>) -> Code {
    Code::of(move |env| {
        let mut text = String::new();
        for part in &parts {
            match part.run(env) {
                Val::Absent if !env.scratch.in_message => return Val::Absent,
                part => part.write(env.ir, &mut text),
            }
        }
        Val::Text(text.into())
    })
}

fn comprehension(sources: Box<[Code]>, filter: Option<Code>, item: Code) -> Code {
    Code::of(move |env| {
        let sources: List<_> = sources
            .iter()
            .map(|source| source.run(env).items(env.ir))
            .collect();
        let entry = |index: usize| {
            env.with_locals(sources.iter().map(|source| source[index].clone()), |env| {
                filter
                    .as_ref()
                    .is_none_or(|filter| filter.holds(env))
                    .then(|| item.run(env))
            })
        };
        match sources.iter().map(|source| source.len()).min().unwrap_or(0) {
            0 => Val::List(Default::default()),
            len if filter.is_none() => Val::list((0..len).map(entry)),
            len => Val::list((0..len).filter_map(entry)),
        }
    })
}

fn index(ir: &Ir, list: &Val, at: &Val) -> Option<Val> {
    if let &Val::Attr(attr) = list
        && let AttrKind::Dictionary(_) = ir.context().attr_kind(attr)
    {
        return ir
            .context()
            .dictionary_entry(attr, at.to_name(ir)?)
            .map(Val::from);
    }
    let len = list.list_len(ir)?;
    let at = at.to_int(ir)?;
    let at = if at < 0 {
        len.checked_sub(at.unsigned_abs().try_into().ok()?)?
    } else {
        at.try_into().ok()?
    };
    (at < len).then(|| list.item(ir, at))
}

fn slice(ir: &Ir, list: &Val, from: &Val, to: &Val) -> Val {
    let items = list.items(ir);
    let len = items.len() as i64;
    let bound = |at: &Val| {
        at.to_int(ir)
            .map(|at| (if at < 0 { len + at } else { at }).clamp(0, len) as usize)
    };
    let range = bound(from).unwrap_or(0)..bound(to).unwrap_or(items.len());
    Val::List(items.get(range).unwrap_or_default().into())
}
