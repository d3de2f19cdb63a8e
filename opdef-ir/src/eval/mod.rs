//! Evaluating the expressions and constraints of definitions.
//!
//! Each is compiled once, into closures with every name resolved. No expression fails: what makes no sense is absent.

mod builtins;
mod expr;
mod fields;
mod length;
mod locality;
mod members;
mod navigation;
mod pattern;
mod reentry;
mod val;

pub(crate) use expr::Code;
pub(crate) use locality::View;
pub(crate) use members::implementation;
pub(crate) use pattern::Test;
pub(crate) use val::Val;

use opdef_tables::Field;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::context::OpInfo;
use crate::{Attr, Ir, List, Op, Type};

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

/// Working memory, and answers about types that hold until an identified type gets its body. Making one is free.
#[derive(Default)]
pub(crate) struct Scratch {
    locals: Vec<Val>,
    /// By named constraint and type.
    tests: FxHashMap<(u16, Type), bool>,
    /// The calls in progress, as `None`, and the results of those whose arguments are all types, numbers or booleans.
    calls: FxHashMap<Call, Option<Val>>,
    /// Results that rest on a call in progress having given `absent`. They hold only until the outermost call ends.
    provisional: Vec<Call>,
    met_cycle: bool,
    depth: usize,
    /// How many named constraints are being tested.
    test_depth: usize,
    /// Set when an expression sees more than types and attributes in a way that [`locality`] cannot foresee, as by `lookup`.
    pub(crate) saw_more: bool,
    pub(crate) checks: crate::ir::Checks,
    /// Whether text is being made for a message, in which something absent is spelt out.
    in_message: bool,
    /// Why a rule or a constraint has just failed, if its own text does not tell.
    reason: Option<String>,
}

type Call = (u16, SmallVec<[Val; 2]>);

impl<'a> Env<'a> {
    #[inline]
    pub(crate) fn new(ir: &'a Ir, this: This<'a>, scratch: &'a mut Scratch) -> Self {
        Self {
            ir,
            this,
            base: scratch.locals.len(),
            scratch,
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
        self.scratch
            .reason
            .take()
            .map(|reason| format!("`{field}` {reason}"))
    }

    /// Runs `step`, and says whether it saw more than types and attributes, so that its result cannot be kept.
    fn watch<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = std::mem::take(&mut self.scratch.saw_more);
        let result = step(self);
        let saw_more = self.scratch.saw_more;
        self.scratch.saw_more |= before;
        (result, saw_more)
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
