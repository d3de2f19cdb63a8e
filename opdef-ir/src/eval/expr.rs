//! Compiles expressions.

use std::cmp::Ordering;

use opdef_tables::{BinaryOp, Expr, Field, HookIndex, Text};

use super::arithmetic::{Number, shift_left, shift_right};
use super::limits::{MAX_CALL_DEPTH, take_steps};
use super::members::Member;
use super::memo::Query;
use super::reentry::Task;
use super::{Env, Seen, Test, This, Val, builtins};
use crate::context::{Context, Hook, Item, LinkedSort, ParametricInfo};
use crate::ir::{Checks, Ir, List};
use crate::values::number::Int;
use crate::values::{Attr, AttrKind, Cases};

/// A compiled expression.
pub(crate) enum Code {
    Value(Closure<Val>),
    /// One that always gives a boolean. Most are only tested, and so need make no [`Val`].
    Condition(Closure<bool>),
    /// The attribute in a slot. Most are only tested too.
    Attr(u16),
}

type Closure<T> = Box<dyn Fn(&mut Env<'_>) -> T + Send + Sync>;

impl Code {
    pub(crate) fn new(context: &Context, expr: &'static Expr) -> Self {
        let code = |expr| Self::new(context, expr);
        let codes = |exprs: &'static [Expr]| exprs.iter().map(code).collect::<Box<[_]>>();
        match *expr {
            Expr::Absent => Self::of(|_| Val::Absent),
            Expr::Bool(value) => Self::constant(value),
            Expr::Int(value) => Self::constant(value),
            Expr::BigInt(digits) => Self::constant(Int::parse(digits)),
            Expr::Float(digits) => Self::of(move |_| Val::Decimal(digits)),
            Expr::Number(scalar, value) => {
                let sort = LinkedSort::Number(context.scalar_type(scalar));
                let value = code(value);
                Self::of(move |env| value.run(env).to_attr(env.ir, &sort).into())
            }
            Expr::String(text) => Self::constant(context.string_attr(text)),
            Expr::Scalar(scalar) => Self::constant(context.scalar_type(scalar)),
            Expr::Format(parts) => format(codes(parts)),
            Expr::CaseName(name, value) => {
                let cases = context.enum_tables(name);
                let value = code(value);
                Self::of(move |env| {
                    value
                        .run(env)
                        .to_i64(env.ir)
                        .map(|value| cases.text(value))
                        .into()
                })
            }
            Expr::Type(name, params) => make_type(context, name, Params::new(context, params)),
            Expr::Attribute(name, params) => make_attr(context, name, Params::new(context, params)),
            Expr::This => Self::of(|env| match env.this {
                This::Op(op) => op.into(),
                This::Type(ty) => ty.into(),
                This::Attr(attr) => attr.into(),
                _ => Val::Absent,
            }),
            Expr::Field(Field::Attr(slot)) => Self::Attr(slot),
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
            Expr::Index(list, position) => {
                Self::pair(code(list), code(position), |ir, list, position| {
                    index(ir, &list, &position).into()
                })
            }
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
                let sources = match builtins::nested_ops_of_kinds(context, sources, filter) {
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
                Self::condition(move |env| !operand.holds(env))
            }
            Expr::Unary(op, operand) => {
                let operand = code(operand);
                Self::of(move |env| {
                    operand
                        .run(env)
                        .to_number(env.ir)
                        .and_then(|number| number.apply(op))
                        .into()
                })
            }
            Expr::Binary(op, left, right) => {
                let general = binary(op, code(left), code(right));
                match (left, right, order_test(op)) {
                    (&Expr::Field(Field::Attr(slot)), &Expr::Int(number), Some(holds)) => {
                        compare_attr(slot, number, holds, general)
                    }
                    _ => general,
                }
            }
            Expr::Is(operand, pattern) => {
                let operand = code(operand);
                let test = Test::new(context, pattern);
                Self::condition(move |env| {
                    let operand = operand.run(env);
                    test.run(env, &operand)
                })
            }
            Expr::Call(name, arguments) => call(
                context.registry().resolve(Item::Function, name),
                codes(arguments),
            ),
            Expr::Builtin(builtin, arguments) => builtins::compile(builtin, codes(arguments)),
            Expr::Hook {
                dialect,
                index,
                arguments,
            } => {
                let Some(hook) = function_hook(context, dialect, index) else {
                    return Self::of(|env| {
                        env.see(Seen::Surroundings);
                        env.scratch.missed_hook = true;
                        Val::Absent
                    });
                };
                let arguments = codes(arguments);
                Self::of(move |env| {
                    // Nothing is known of what a hook looks at.
                    env.see(Seen::Surroundings);
                    let arguments: List<Val> =
                        arguments.iter().map(|argument| argument.run(env)).collect();
                    hook(env.ir, &arguments)
                })
            }
        }
    }

    /// The hook that `expr` is a call of, if its dialect was loaded without it.
    pub(crate) fn missing_hook(context: &Context, expr: &Expr) -> Option<Text> {
        let Expr::Hook { dialect, index, .. } = *expr else {
            return None;
        };
        let dialect = context.dialects().find(|each| each.name() == dialect)?;
        let name = dialect.tables.hooks[usize::from(index)].name;
        dialect.hook(index).is_none().then_some(name)
    }

    /// The same, but absent if it passes a limit.
    pub(crate) fn limited(self) -> Self {
        Self::of(move |env| env.within_limits(|env| self.run(env)).into())
    }

    /// For one that is only tested. It is false if it passes a limit.
    pub(crate) fn limited_condition(self) -> Self {
        Self::condition(move |env| env.within_limits(|env| self.holds(env)) == Some(true))
    }

    #[inline]
    pub(crate) fn run(&self, env: &mut Env<'_>) -> Val {
        match self {
            Self::Value(run) => run(env),
            Self::Condition(holds) => Val::Bool(holds(env)),
            Self::Attr(slot) => env.attr(*slot).into(),
        }
    }

    #[inline]
    pub(crate) fn holds(&self, env: &mut Env<'_>) -> bool {
        match self {
            Self::Value(run) => run(env).is_true(env.ir),
            Self::Condition(holds) => holds(env),
            Self::Attr(slot) => env
                .attr(*slot)
                .is_some_and(|attr| Val::Attr(attr).is_true(env.ir)),
        }
    }

    pub(super) fn of(run: impl Fn(&mut Env<'_>) -> Val + Send + Sync + 'static) -> Self {
        Self::Value(Box::new(run))
    }

    fn condition(holds: impl Fn(&mut Env<'_>) -> bool + Send + Sync + 'static) -> Self {
        Self::Condition(Box::new(holds))
    }

    fn comparison(
        left: Self,
        right: Self,
        holds: impl Fn(&Ir, &Val, &Val) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::condition(move |env| holds(env.ir, &left.run(env), &right.run(env)))
    }

    fn constant(value: impl Into<Val> + Clone + Send + Sync + 'static) -> Self {
        Self::of(move |_| value.clone().into())
    }

    fn pair(
        left: Self,
        right: Self,
        combine: impl Fn(&Ir, Val, Val) -> Val + Send + Sync + 'static,
    ) -> Self {
        Self::of(move |env| combine(env.ir, left.run(env), right.run(env)))
    }
}

impl Env<'_> {
    /// Runs a step that may come back to itself.
    pub(super) fn deeper(&mut self, step: impl FnOnce(&mut Self) -> Val) -> Val {
        if self.scratch.call_depth == MAX_CALL_DEPTH || !take_steps(1) {
            self.scratch.memo.mark_provisional();
            return Val::Absent;
        }
        self.scratch.call_depth += 1;
        let result = crate::stack::recurse(|| step(self));
        self.scratch.call_depth -= 1;
        result
    }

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

    /// `None` if an argument does not suit its parameter.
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

fn make_type(context: &Context, name: Text, params: Params) -> Code {
    let def = context
        .registry()
        .type_def(context.registry().resolve(Item::Type, name));
    Code::of(move |env| {
        let Some(params) = params.run(env, env.ir.context().type_info(def)) else {
            return Val::Absent;
        };
        env.make(Task::MakeType(def), |checks| {
            env.ir.make_dialect_type(def, &params, checks).ok().into()
        })
    })
}

fn make_attr(context: &Context, name: Text, params: Params) -> Code {
    let def = context
        .registry()
        .attr_def(context.registry().resolve(Item::Attribute, name));
    Code::of(move |env| {
        let Some(params) = params.run(env, env.ir.context().attr_info(def)) else {
            return Val::Absent;
        };
        env.make(Task::MakeAttr(def), |checks| {
            env.ir.make_dialect_attr(def, &params, checks).ok().into()
        })
    })
}

fn function_hook(
    context: &Context,
    dialect: Text,
    index: HookIndex,
) -> Option<fn(&Ir, &[Val]) -> Val> {
    match context
        .dialects()
        .find(|each| each.name() == dialect)?
        .hook(index)?
    {
        Hook::Function(function) => Some(function),
        other => unreachable!("the generator gives an expression a function, and not {other:?}"),
    }
}

fn call(function: u16, arguments: Box<[Code]>) -> Code {
    let run_body = move |env: &mut Env<'_>, query: &Query| {
        let Query::Call(_, arguments) = query else {
            unreachable!("the query is this call");
        };
        let context = env.ir.context();
        let (tables, body) = &context.registry().functions[usize::from(function)];
        let body = body.get_or_init(|| Code::new(context, &tables.body));
        env.deeper(|env| {
            env.enter(env.this)
                .with_locals(arguments.iter().cloned(), |env| body.run(env))
        })
    };
    Code::of(move |env| {
        let arguments: smallvec::SmallVec<_> =
            arguments.iter().map(|argument| argument.run(env)).collect();
        if arguments.iter().any(Val::is_too_nested) {
            return Val::Absent;
        }
        env.memoized(Query::Call(function, arguments), run_body)
    })
}

/// How a comparison is decided by the order of two numbers.
fn order_test(op: BinaryOp) -> Option<fn(Ordering) -> bool> {
    Some(match op {
        BinaryOp::Equal => Ordering::is_eq,
        BinaryOp::NotEqual => Ordering::is_ne,
        BinaryOp::Less => Ordering::is_lt,
        BinaryOp::LessOrEqual => Ordering::is_le,
        BinaryOp::Greater => Ordering::is_gt,
        BinaryOp::GreaterOrEqual => Ordering::is_ge,
        _ => return None,
    })
}

/// Compares an attribute with a number, such as an enum's case. `general` does so if the attribute
/// is no small integer.
fn compare_attr(slot: u16, number: i64, holds: fn(Ordering) -> bool, general: Code) -> Code {
    Code::condition(
        move |env| match env.attr(slot).and_then(Attr::as_small_number) {
            Some(value) => holds(value.cmp(&number)),
            None => general.holds(env),
        },
    )
}

fn binary(op: BinaryOp, left: Code, right: Code) -> Code {
    let order = |left, right| {
        let holds = order_test(op).expect("it is a comparison");
        Code::comparison(left, right, move |ir, left, right| {
            left.compare(ir, right).is_some_and(holds)
        })
    };
    let arithmetic = |left, right, apply: fn(&Number, &Number) -> Option<Number>| {
        Code::pair(left, right, move |ir, left, right| {
            let numbers = left.to_number(ir).zip(right.to_number(ir));
            numbers
                .and_then(|(left, right)| apply(&left, &right))
                .into()
        })
    };
    let bits = |left, right, apply: fn(&Int, &Int) -> Option<Int>| {
        Code::pair(left, right, move |ir, left, right| {
            let integers = left.to_int(ir).zip(right.to_int(ir));
            integers
                .and_then(|(left, right)| apply(&left, &right))
                .into()
        })
    };
    match op {
        BinaryOp::Implies => Code::condition(move |env| !left.holds(env) || right.holds(env)),
        BinaryOp::Or => Code::condition(move |env| left.holds(env) || right.holds(env)),
        BinaryOp::And => Code::condition(move |env| left.holds(env) && right.holds(env)),
        BinaryOp::OrElse => Code::of(move |env| match left.run(env) {
            Val::Absent => right.run(env),
            present => present,
        }),
        BinaryOp::Equal => Code::comparison(left, right, |ir, left, right| left.equals(ir, right)),
        BinaryOp::NotEqual => {
            Code::comparison(left, right, |ir, left, right| !left.equals(ir, right))
        }
        BinaryOp::In => Code::comparison(left, right, |ir, wanted, list| {
            list.items(ir).iter().any(|item| item.equals(ir, wanted))
        }),
        BinaryOp::Less | BinaryOp::LessOrEqual | BinaryOp::Greater | BinaryOp::GreaterOrEqual => {
            order(left, right)
        }
        BinaryOp::Add => Code::pair(left, right, |ir, left, right| add(ir, &left, &right).into()),
        BinaryOp::Subtract => arithmetic(left, right, Number::subtract),
        BinaryOp::Multiply => arithmetic(left, right, Number::multiply),
        BinaryOp::Divide => arithmetic(left, right, Number::divide),
        BinaryOp::Remainder => arithmetic(left, right, Number::remainder),
        BinaryOp::BitAnd => bits(left, right, |left, right| Some(left.and(right))),
        BinaryOp::BitOr => bits(left, right, |left, right| Some(left.or(right))),
        BinaryOp::BitXor => bits(left, right, |left, right| Some(left.xor(right))),
        BinaryOp::ShiftLeft => bits(left, right, shift_left),
        BinaryOp::ShiftRight => bits(left, right, shift_right),
    }
}

/// Adds numbers, or joins lists.
fn add(ir: &Ir, left: &Val, right: &Val) -> Option<Val> {
    if left.list_len(ir).is_some() || right.list_len(ir).is_some() {
        return Some(Val::list(
            left.items(ir).iter().chain(right.items(ir).iter()).cloned(),
        ));
    }
    left.to_number(ir)?
        .add(&right.to_number(ir)?)
        .map(Val::from)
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
        if take_steps(text.len() / 8) {
            text.into()
        } else {
            Val::Absent
        }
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
            // A list of known length is made in one allocation.
            len if filter.is_none() => Val::list((0..len).map(entry)),
            len => Val::list((0..len).filter_map(entry)),
        }
    })
}

fn index(ir: &Ir, list: &Val, position: &Val) -> Option<Val> {
    if let &Val::Attr(attr) = list
        && let AttrKind::Dictionary(_) = ir.context().attr_kind(attr)
    {
        return ir
            .context()
            .dictionary_entry(attr, position.to_name(ir)?)
            .map(Val::from);
    }
    let len = list.list_len(ir)?;
    let index = from_either_end(&position.to_int(ir)?, len)?;
    (index < len).then(|| list.item(ir, index))
}

fn slice(ir: &Ir, list: &Val, from: &Val, to: &Val) -> Val {
    let items = list.items(ir);
    let bound = |position: &Val| {
        let position = position.to_int(ir)?;
        let beyond = if position.is_negative() {
            0
        } else {
            items.len()
        };
        Some(from_either_end(&position, items.len()).map_or(beyond, |index| index.min(items.len())))
    };
    let range = bound(from).unwrap_or(0)..bound(to).unwrap_or(items.len());
    Val::List(items.get(range).unwrap_or_default().into())
}

/// A negative position counts from the end of the list.
fn from_either_end(position: &Int, len: usize) -> Option<usize> {
    if position.is_negative() {
        return len.checked_sub(position.abs().to_usize()?);
    }
    position.to_usize()
}
