//! Evaluates the expressions and constraints of definitions.
//!
//! Each is compiled once, into closures with every name resolved. No expression fails: what makes
//! no sense is absent. Only one that passes a [limit](limits) makes its rule fail.

mod arithmetic;
mod builtins;
mod compare;
mod convert;
mod defaults;
mod evaluator;
mod expr;
mod fields;
mod function;
mod held;
mod limits;
mod members;
mod memo;
mod pattern;
mod reentry;
mod val;

use opdef_tables::Field;

pub use defaults::DefaultFault;
pub use evaluator::{CompiledExpr, Evaluator};
pub(crate) use expr::Code;
pub use function::{FromVal, Function, IntoVal, PlainHandle, call_hook};
pub use held::{Held, scalar_type};
pub(crate) use members::implementation;
pub(crate) use pattern::{Test, is_of_class};
pub use val::Val;

use self::memo::Memo;
use crate::context::OpInfo;
use crate::ir::{Checks, Ir, List, Op};
use crate::values::{Attr, Type};

/// Where an expression runs.
pub(crate) struct Env<'a> {
    pub(crate) ir: &'a Ir,
    pub(crate) this: This<'a>,
    scratch: &'a mut Scratch,
    /// Where the current locals start in `scratch.locals`.
    base: usize,
}

/// Whose fields an expression sees.
#[derive(Clone, Copy)]
pub(crate) enum This<'a> {
    Nothing,
    Op(Op),
    Type(Type),
    Attr(Attr),
    /// An op that is being built or parsed.
    Draft(&'a OpInfo, &'a dyn Draft),
    /// The parameters of a type or an attribute that is being parsed.
    Params(&'a [Option<Attr>]),
}

/// What is known of an op that does not exist yet.
pub(crate) trait Draft {
    /// The types of an operand, result or argument field, if they are known.
    fn types(&self, field: Field) -> Option<List<Type>>;

    /// The number of values, regions or successors in a field.
    fn count(&self, field: Field) -> usize;

    fn attr(&self, slot: usize) -> Option<Attr>;
}

/// Working memory, with cached answers about types that hold until an identified type gets its
/// body. Making one allocates nothing.
#[derive(Default)]
pub(crate) struct Scratch {
    locals: Vec<Val>,
    memo: Memo,
    /// How many calls and members of interfaces are being evaluated.
    call_depth: usize,
    /// How many named constraints are being tested.
    test_depth: usize,
    /// The most that an expression has read since this was reset.
    pub(crate) saw: Seen,
    /// Set when an expression calls a hook that its dialect was loaded without.
    missed_hook: bool,
    pub(crate) checks: Checks,
    /// Whether text is being made for a message, in which something absent is spelt out.
    in_message: bool,
    /// Why a rule or a constraint has just failed, if its own text does not tell.
    reason: Option<String>,
    /// What `converted` applies, during a conversion.
    type_mapping: Option<std::rc::Rc<evaluator::TypeMapping>>,
}

/// What an expression has read in a way that its definition does not show, and so how far its result
/// may be reused.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Seen {
    /// Only types and attributes.
    #[default]
    Signature,
    /// The kinds and attributes of ops that `lookup` found. The result holds until a symbol is
    /// edited.
    Symbols,
    /// Anything else of other ops, or a hook. The result holds until the next edit.
    Surroundings,
    /// The op's own values. The result holds for no other op.
    Values,
}

impl<'a> Env<'a> {
    #[inline]
    fn see(&mut self, seen: Seen) {
        self.scratch.saw = self.scratch.saw.max(seen);
    }

    /// Notes that a function is given `argument`, and may look into it if it is another op.
    #[inline]
    fn see_argument(&mut self, argument: &Val) {
        if let Val::Op(op) = *argument
            && !matches!(self.this, This::Op(own) if own == op)
        {
            self.see(Seen::Surroundings);
        }
    }

    #[inline]
    pub(crate) fn new(ir: &'a Ir, this: This<'a>, scratch: &'a mut Scratch) -> Self {
        let base = scratch.locals.len();
        Self {
            ir,
            this,
            scratch,
            base,
        }
    }

    /// Runs `step` with more locals.
    #[inline]
    pub(crate) fn with_locals<T>(
        &mut self,
        locals: impl IntoIterator<Item = Val>,
        step: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = self.scratch.locals.len();
        self.scratch.locals.extend(locals);
        let result = step(self);
        self.scratch.locals.truncate(before);
        result
    }

    /// Whether `check` passes. One that needs a hook which its dialect was loaded without, by way
    /// of a derived attribute or a member, cannot be decided, and passes too.
    #[inline]
    pub(crate) fn passes(&mut self, check: impl FnOnce(&mut Self) -> bool) -> bool {
        self.scratch.missed_hook = false;
        check(self) || self.scratch.missed_hook
    }

    /// The text of a rule's message.
    #[cold]
    pub(crate) fn message(&mut self, message: &'static opdef_tables::Expr) -> String {
        if let Some(reason) = self.scratch.reason.take() {
            return reason;
        }
        self.scratch.in_message = true;
        let text = Code::new(self.ir.context(), message)
            .run(self)
            .to_text(self.ir);
        self.scratch.in_message = false;
        text.unwrap_or_default()
    }

    /// Why the constraint of `field` has just failed, if its own text does not tell.
    #[cold]
    pub(crate) fn reason(&mut self, field: &str) -> Option<String> {
        let reason = self.scratch.reason.take()?;
        Some(format!("`{field}` {reason}"))
    }

    /// An environment with no locals.
    #[inline]
    fn enter(&mut self, this: This<'a>) -> Env<'_> {
        Env::new(self.ir, this, self.scratch)
    }
}

impl From<&Val> for This<'_> {
    fn from(value: &Val) -> Self {
        match *value {
            Val::Op(op) => Self::Op(op),
            Val::Type(ty) => Self::Type(ty),
            Val::Attr(attr) => Self::Attr(attr),
            _ => Self::Nothing,
        }
    }
}
