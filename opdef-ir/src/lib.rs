//! The runtime of opdef: an IR that reads, checks, edits and writes MLIR.
//!
//! A [`Context`] holds the registered dialects and everything interned. An [`Ir`] owns ops, blocks,
//! regions and values, which are reached through `Copy` handles. This crate knows no dialect but
//! [`builtin`], and nothing of the definition language: `opdef-codegen` or `opdef-macros` generates
//! a dialect, and one engine runs them all.
//!
//! ```
//! use opdef_ir::builtin::{ModuleOp, UnrealizedConversionCastOp};
//! use opdef_ir::{At, Context, Ir, Type};
//!
//! let context = Context::builder().build()?; // `.dialect(toy::DIALECT)` adds one of yours
//! let ir = &mut Ir::parse(&context, "%0 = builtin.unrealized_conversion_cast to i32")?;
//!
//! let first = ir.walk_as::<UnrealizedConversionCastOp>(ir.root()).next().unwrap();
//! UnrealizedConversionCastOp::builder().inputs(first.outputs(ir)).outputs([Type::F32]).insert(ir, At::after(first))?;
//! ir.dyn_cast::<ModuleOp>(ir.root()).unwrap().set_sym_name(ir, "demo");
//!
//! ir.verify(ir.root())?;
//! assert!(ir.to_string().starts_with("module @demo {"));
//! assert!(ir.to_string().contains("%1 = unrealized_conversion_cast %0 : i32 to f32"));
//! # Ok::<(), opdef_ir::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Read, edit, check and print | [`Ir`], [`Builder`], [`At`], [`OpState`], [`Replacer`], [`Dominance`] |
//! | Follow edits | [`Ir::listen`], [`Edit`] |
//! | Make types and attributes, and take them apart | [`builtin`], [`Context`], [`TypeKind`], [`AttrKind`], [`LocationKind`] |
//! | Use a generated dialect | [`include_dialect!`], [`TypedOp`], [`Subtype`], [`IntoAttr`] |
//! | Write a hook for a custom syntax | [`SyntaxParser`], [`SyntaxPrinter`] |
//!
//! All that is documented here is stable. Hidden items serve generated code, and may change in any
//! release.

#![warn(unreachable_pub)]

mod analysis;
pub mod builtin;
mod context;
mod edit;
mod error;
mod eval;
mod file_hint;
mod ir;
pub mod limits;
mod stack;
mod support;
mod syntax;
mod text;
mod threads;
mod transform;
mod values;
mod verify;
mod words;

pub use analysis::{Dominance, DominatorTree, Effect, EffectKind};
pub use context::{Context, ContextBuilder, Dialect, HandwrittenOp, OpKind, Statistics};
pub use edit::{At, BuildOp, Builder, Edit, Listener, Mapping, OpState, Replacer};
pub use error::{Diagnostic, Error, Position, Result, Severity};
#[doc(hidden)]
pub use file_hint::{FileHint, file_hint};
pub use ir::{
    Allocation, Block, BlockUse, Converter, Exit, Flow, Ir, Lifetime, List, ListIntoIter, Machine,
    Op, Owner, Region, Subtype, Use, Value,
};
pub use support::{
    AffineMapAttr, ArrayAttr, DenseArrayAttr, DenseElement, DictionaryAttr, DistinctAttr,
    ElementsAttr, Enumeration, FloatAttr, IntegerAttr, IntoAttr, IntoOptionalAttr, SymbolPathAttr,
    TypedOp, sort,
};
pub use syntax::{FieldId, Inexpressible, Printed, Signature, SyntaxParser, SyntaxPrinter};
#[doc(hidden)]
pub use text::split_lines;
pub use text::{OutputMark, ParseOptions, Parser, PrintOptions, Printer, SourceMark};
pub use values::number;
pub use values::{
    AffineNode, Attr, AttrDef, AttrKind, DYNAMIC, Datum, FloatKind, IndexWidth, Literal, Location,
    LocationKind, Name, NamedAttr, Object, Signedness, Type, TypeDef, TypeKind,
};

/// What the rewrite driver, the general passes and the pass manager use. It is not a stable API.
#[doc(hidden)]
pub mod __passes {
    pub use crate::analysis::{DenseMap, EffectSummaries, EquivalenceHasher, Handle, OpSet};
    pub use crate::edit::{Checkpoint, EditCounts, Extract};
    pub use crate::stack::recurse;
    pub use crate::transform::{EnclosingCheck, Violation, ViolationCheck};
    pub use crate::verify::Verdicts;
}

/// What generated code uses. It is not a stable API.
#[doc(hidden)]
pub mod __private {
    pub use std::convert::{From, Into};
    pub use std::iter::IntoIterator;
    pub use std::option::Option::{self, None, Some};
    pub use std::str::FromStr;
    pub use std::vec::Vec;
    pub use std::{fmt, ops};

    pub use opdef_tables as tables;

    pub use crate::builtin::interfaces::{BUILTIN_INTERFACES, InterfaceRow, MemberKind};
    pub use crate::context::{Binding, Definition, Hook};
    pub use crate::edit::BuilderFields;
    pub use crate::eval::{
        CompiledExpr, DefaultFault, Evaluator, FromVal, Function, Held, IntoVal, PlainHandle, Val,
        call_hook, scalar_type,
    };
    pub use crate::ir::Side;
    pub use crate::support::Pending;
    pub use crate::support::annotation::*;
    pub use crate::support::by_kind::*;
    pub use crate::support::dispatch::*;
    pub use crate::support::entries::*;
    pub use crate::support::enums::*;
    pub use crate::support::fields::*;
    pub use crate::support::generated::*;
    pub use crate::support::macros::is_own_version;
    pub use crate::support::rust_value::*;
    pub use crate::syntax::SyntaxHook;
    pub use crate::words::{is_in_word, starts_word};
    pub use crate::*;
}

/// Makes property tests try the same cases on every run, so that a failure repeats.
#[cfg(test)]
fn seeded_proptest() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 1000,
        ..Default::default()
    }
}

/// Settings for a property test that tries the same `cases` on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
