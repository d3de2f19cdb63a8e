//! The runtime of opdef: an IR that reads, checks, edits and writes MLIR.
//!
//! A [`Context`] holds the registered dialects and everything interned. An [`Ir`] owns ops, blocks, regions and
//! values, which are reached through `Copy` handles. This crate knows no dialect but [`builtin`], and nothing of
//! the definition language: one engine runs all dialects from their tables.

mod analysis;
pub mod builtin;
mod context;
mod error;
mod eval;
mod ir;
pub mod limits;
mod stack;
mod support;
mod syntax;
mod text;
mod threads;
mod values;
mod verify;

pub use analysis::{Dominance, Effect, EffectKind};
pub use context::{
    AnnotationDef, AttrDef, Context, ContextBuilder, Dialect, HandwrittenOp, OpKind, Statistics, TypeDef,
};
pub use error::{Diagnostic, Error, Position, Result, Severity};
pub use ir::{At, Block, Ir, List, Mapping, Op, OpState, Owner, Region, Subtype, Use, Value};
pub use support::{
    AffineMapAttr, ArrayAttr, DenseArrayAttr, DictionaryAttr, DistinctAttr, ElementsAttr, Enumeration, FloatAttr,
    IntegerAttr, IntoAttr, IntoOptionalAttr, SymbolPathAttr, TypedOp, sort,
};
pub use syntax::{FieldId, Inexpressible, Printed, Signature, SyntaxHook, SyntaxParser, SyntaxPrinter};
pub use text::*;
pub use values::*;

/// What generated code uses. It is no stable API.
#[doc(hidden)]
pub mod __private {
    pub use std::convert::{From, Into};
    pub use std::iter::IntoIterator;
    pub use std::option::Option::{self, None, Some};
    pub use std::str::FromStr;
    pub use std::vec::Vec;
    pub use std::{fmt, ops};

    pub use opdef_tables as tables;

    pub use crate::context::{Definition, Hook};
    pub use crate::ir::generated::*;
    pub use crate::ir::{Parts, Side};
    pub use crate::support::Pending;
    pub use crate::support::annotation::*;
    pub use crate::support::entries::*;
    pub use crate::support::enums::*;
    pub use crate::support::fields::*;
    pub use crate::*;
}
