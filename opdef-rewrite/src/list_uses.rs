//! Finds the operands that a meaning uses as lists. A vector that is so used is not taken apart.

use opdef_ir::Context;
use opdef_tables::{BinaryOp, Builtin, Class, Expr, Formula, Parameter, Pattern};
use rustc_hash::FxHashMap;

/// For each operand field, how many levels of lists `formula` opens: 1 for `x[0]` or `sum(x)`, and
/// 2 for `x[0][1]`.
pub(crate) fn levels_opened(
    context: &Context,
    op: &opdef_tables::Op,
    formula: &Formula,
) -> Vec<i32> {
    let mut search = Search {
        context,
        opened: vec![0; op.operands.len()],
        calls: FxHashMap::default(),
        active: Vec::new(),
    };
    let operands = (0..op.operands.len()).map(|field| vec![Source { field, level: 0 }]);
    let results = op.results.iter().map(|_| Sources::new());
    let mut locals = Vec::from_iter(operands.chain(results));
    let hazards = formula.poison.iter().chain(formula.undefined);
    let conditions = hazards.map(|hazard| &hazard.condition);
    for expr in formula.results.iter().chain(conditions) {
        search.visit(expr, &mut locals);
    }
    search.opened
}

/// A part of an operand field that an expression may give.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Source {
    field: usize,
    /// 0 for the field itself, 1 for an entry of it, and -1 for a list that holds it.
    level: i32,
}

type Sources = Vec<Source>;

struct Search<'c> {
    context: &'c Context,
    opened: Vec<i32>,
    /// What each function gave for these arguments.
    calls: FxHashMap<(&'static str, Vec<Sources>), Sources>,
    /// The functions that are being visited.
    active: Vec<&'static str>,
}

impl Search<'_> {
    fn visit(&mut self, expr: &Expr, locals: &mut Vec<Sources>) -> Sources {
        let mut sources = match *expr {
            Expr::Local(index) => locals[usize::from(index)].clone(),
            Expr::Let { value, body } => {
                let bound = self.visit(value, locals);
                locals.push(bound);
                let sources = self.visit(body, locals);
                locals.pop();
                sources
            }
            Expr::Index(list, position) => {
                self.visit(position, locals);
                self.entries(list, locals)
            }
            Expr::Slice([list, bounds @ ..]) => {
                self.visit_all(bounds, locals);
                in_list(self.entries(list, locals))
            }
            Expr::List(entries) => in_list(self.visit_all(entries, locals).concat()),
            Expr::Comprehension {
                sources,
                filter,
                item,
            } => {
                let outer = locals.len();
                let bound = Vec::from_iter(sources.iter().map(|list| self.entries(list, locals)));
                locals.extend(bound);
                self.visit_all(filter, locals);
                let items = self.visit(item, locals);
                locals.truncate(outer);
                in_list(items)
            }
            // Where `x is complex` holds, `x` is no vector, so `x[0]` is one of its parts.
            Expr::If(
                [
                    Expr::Is(
                        Expr::Local(tested),
                        Pattern::Class(Class::Complex) | Pattern::Container(Class::Complex, _),
                    ),
                    then,
                    otherwise,
                ],
            ) => {
                let mut narrowed = locals.clone();
                narrowed[usize::from(*tested)].clear();
                [
                    self.visit(then, &mut narrowed),
                    self.visit(otherwise, locals),
                ]
                .concat()
            }
            Expr::If([condition, arms @ ..]) => {
                self.visit(condition, locals);
                self.visit_all(arms, locals).concat()
            }
            Expr::Binary(operator, left, right) => self.binary(operator, left, right, locals),
            Expr::Builtin(builtin, arguments) => self.builtin(builtin, arguments, locals),
            Expr::Call(name, arguments) => {
                let arguments = self.visit_all(arguments, locals);
                self.call(name, arguments)
            }
            _ => {
                self.visit_all(other_children(expr), locals);
                Sources::new()
            }
        };
        sources.sort_unstable();
        sources.dedup();
        sources
    }

    fn visit_all<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
        locals: &mut Vec<Sources>,
    ) -> Vec<Sources> {
        Vec::from_iter(exprs.into_iter().map(|expr| self.visit(expr, locals)))
    }

    fn entries(&mut self, list: &Expr, locals: &mut Vec<Sources>) -> Sources {
        let sources = self.visit(list, locals);
        self.open(sources)
    }

    fn open(&mut self, mut sources: Sources) -> Sources {
        for source in &mut sources {
            source.level += 1;
            self.opened[source.field] = self.opened[source.field].max(source.level);
        }
        sources
    }

    fn binary(
        &mut self,
        operator: BinaryOp,
        left: &Expr,
        right: &Expr,
        locals: &mut Vec<Sources>,
    ) -> Sources {
        let is_list = |expr: &Expr| matches!(expr, Expr::List(_) | Expr::Comprehension { .. });
        if operator == BinaryOp::In {
            self.visit(left, locals);
            self.entries(right, locals);
            return Sources::new();
        }
        let both = self.visit_all([left, right], locals).concat();
        // What is joined or compared with a list is a list.
        if is_list(left) || is_list(right) {
            self.open(both.clone());
        }
        match operator {
            BinaryOp::Add | BinaryOp::OrElse => both,
            _ => Sources::new(),
        }
    }

    fn builtin(
        &mut self,
        builtin: Builtin,
        arguments: &[Expr],
        locals: &mut Vec<Sources>,
    ) -> Sources {
        let arguments = self.visit_all(arguments, locals);
        match builtin {
            // These see a value, and not what it holds.
            Builtin::Type | Builtin::Converted | Builtin::IsUnused => {}
            Builtin::Len => _ = self.open(arguments.concat()),
            Builtin::Flatten => {
                let lists = self.open(arguments.concat());
                return in_list(self.open(lists));
            }
            _ => {
                for (argument, parameter) in arguments.into_iter().zip(builtin.row().parameters) {
                    if matches!(parameter, Parameter::List(_) | Parameter::OptionalList(_)) {
                        self.open(argument);
                    }
                }
            }
        }
        Sources::new()
    }

    fn call(&mut self, name: &'static str, mut arguments: Vec<Sources>) -> Sources {
        let key = (name, arguments.clone());
        if let Some(known) = self.calls.get(&key) {
            return known.clone();
        }
        let context = self.context;
        let function = context
            .dialects()
            .flat_map(|dialect| dialect.tables().functions)
            .find(|function| function.name == name);
        let Some(function) = function.filter(|_| !self.active.contains(&name)) else {
            return Sources::new();
        };
        self.active.push(name);
        let sources = self.visit(&function.body, &mut arguments);
        self.active.pop();
        self.calls.insert(key, sources.clone());
        sources
    }
}

fn in_list(mut sources: Sources) -> Sources {
    for source in &mut sources {
        source.level -= 1;
    }
    sources
}

/// The children of an expression that neither opens a list nor gives a part of one.
fn other_children(expr: &Expr) -> Vec<&'static Expr> {
    match *expr {
        Expr::Number(_, inner)
        | Expr::CaseName(_, inner)
        | Expr::Member(inner, _)
        | Expr::Not(inner)
        | Expr::Unary(_, inner)
        | Expr::Is(inner, _) => vec![inner],
        Expr::Format(arguments) | Expr::Hook { arguments, .. } => Vec::from_iter(arguments),
        Expr::Type(_, params) | Expr::Attribute(_, params) => {
            Vec::from_iter(params.iter().map(|(_, param)| param))
        }
        _ => Vec::new(),
    }
}
