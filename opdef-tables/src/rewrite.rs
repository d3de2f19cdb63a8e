//! Rewrite rules.
//!
//! A rule has one growing list of locals. Matching adds one for each op and each name of the
//! pattern, in the order in which they stand here. Each step then adds one more.

use crate::{Expr, Field, HookIndex, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rewrite {
    /// The named set that it is in. The others belong to `--canonicalize`.
    pub set: Option<Text>,
    /// As written, without its keyword.
    pub text: Text,
    pub root: OpMatch,
    pub conditions: &'static [Expr],
    pub steps: &'static [Step],
    pub replacement: Replacement,
}

/// A named set of rules, which is a pass of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RewriteSet {
    /// Without the dialect.
    pub name: Text,
    /// The first line of its docs.
    pub summary: Text,
}

/// Matches an op of this name. The op becomes a local before its fields are matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpMatch {
    pub name: Text,
    /// Those that are left out match anything.
    pub fields: &'static [(Field, Match)],
}

/// Matches what a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Match {
    /// `_`
    Any,
    /// Anything, which becomes a local of this name.
    Bind(Text),
    /// What this local holds.
    Same(u16),
    /// `const name`. If the rule reads what it holds, that must be one number or a splat.
    Constant {
        name: Text,
        is_read: bool,
    },
    /// A constant or a splat with this value.
    Literal(&'static Expr),
    /// The result field with this index, of such an op.
    Op(&'static OpMatch, u16),
    List(&'static [Match]),
}

/// Computes or makes one more local.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Let(Expr),
    /// `value` if it is a value. Otherwise a new constant of type `ty`, preferably of `dialect`.
    Constant {
        value: Expr,
        ty: Expr,
        dialect: Text,
    },
    /// A new op. What stands for a result field is its type, and the others are inferred.
    Op {
        name: Text,
        fields: &'static [(Field, Expr)],
    },
}

/// What becomes of the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Replacement {
    /// The op that the last step made takes its place.
    LastOp,
    /// This value, or this list of values, replaces its results.
    Values(Expr),
    Erase,
    /// The one block of a region takes its place, with these values for the block's arguments.
    /// For a terminator, `region` gives a successor that nothing else branches to.
    Inline {
        region: Expr,
        arguments: Expr,
    },
    Hook(HookIndex),
}
