//! Ops that are written in Rust, without definitions.

use opdef_tables::{self as tables, AttrField, Pattern, Rule, Sort, Traits};

use super::{Dialect, Hook};
use crate::error::Result;
use crate::ir::{Ir, Op};

/// An op kind that takes any operands, results, regions and successors, and has the generic form.
///
/// ```
/// use opdef_ir::{Context, Dialect, HandwrittenOp};
///
/// let ops = [HandwrittenOp::new("net.ping").attr_names(&["host", "count"]), HandwrittenOp::new("net.close")];
/// let context = Context::builder().dialect(Dialect::handwritten("net", ops)).build()?;
/// let ping = context.op_kind("net.ping").unwrap();
/// assert_eq!(context.attr_names(ping)[1], context.name("count"));
/// # Ok::<(), opdef_ir::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct HandwrittenOp {
    name: &'static str,
    attr_names: &'static [&'static str],
    traits: Traits,
    verifier: Option<fn(&Ir, Op) -> Result<()>>,
}

impl HandwrittenOp {
    /// An op with this full name, such as `"net.ping"`.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            attr_names: &[],
            traits: Traits::OPEN,
            verifier: None,
        }
    }

    /// Gives each of these attributes a slot, in order. Each is optional and may hold anything.
    pub const fn attr_names(self, attr_names: &'static [&'static str]) -> Self {
        Self { attr_names, ..self }
    }

    /// Makes the op a terminator.
    pub const fn terminator(self) -> Self {
        Self {
            traits: self.traits.with(Traits::TERMINATOR),
            ..self
        }
    }

    /// Has the verifier call `verifier` for each such op.
    pub const fn verifier(self, verifier: fn(&Ir, Op) -> Result<()>) -> Self {
        Self {
            verifier: Some(verifier),
            ..self
        }
    }
}

impl Dialect {
    /// A dialect of handwritten ops. It is never freed, so make it once.
    pub fn handwritten(
        name: &'static str,
        ops: impl IntoIterator<Item = HandwrittenOp>,
    ) -> &'static Self {
        let mut hooks = Vec::new();
        let lower = |op: HandwrittenOp| {
            let rule = op.verifier.map(|verifier| {
                hooks.push(Hook::VerifyOp(verifier));
                Rule::Hook((hooks.len() - 1) as u16)
            });
            let attrs = Vec::from_iter(op.attr_names.iter().copied().map(any_attribute)).leak();
            tables::Op {
                name: op.name,
                attrs,
                traits: op.traits,
                rules: Vec::from_iter(rule).leak(),
                ..tables::Op::EMPTY
            }
        };
        let ops = Vec::from_iter(ops.into_iter().map(lower)).leak();
        let tables = Box::leak(Box::new(tables::Dialect {
            name,
            ops,
            ..tables::Dialect::EMPTY
        }));
        Box::leak(Box::new(Self::from_tables(tables, &[], hooks.leak())))
    }
}

fn any_attribute(name: &'static str) -> AttrField {
    let pattern = &Pattern::Any;
    AttrField {
        name,
        sort: Sort::ANY,
        pattern,
        text: "any",
        optional: true,
        default: None,
        in_dictionary: false,
    }
}
