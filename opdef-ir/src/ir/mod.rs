//! The storage layer: ops, blocks, regions and values, and the queries that only read them.
//!
//! Everything lives in a few flat arrays and refers to the rest by index, so building an op
//! allocates nothing and dropping the IR recurses nowhere. The price is that every query takes the
//! [`Ir`].

mod attrs;
mod block;
mod cast;
mod converter;
mod duplicate;
mod groups;
mod handles;
mod layout;
mod list;
mod machine;
mod messages;
mod op;
mod order;
mod parametric;
mod pool;
mod rebuild;
mod rules;
mod signatures;
mod storage;
mod symbol_uses;
mod symbols;
mod value;
mod walk;

pub use block::BlockUse;
pub use cast::Subtype;
pub use converter::Converter;
pub use groups::Side;
pub(crate) use groups::{pack_segment, unpack_segment, write_segments};
pub use handles::{Block, Op, Region, Value};
pub(crate) use layout::Gap;
pub use list::{List, ListIntoIter};
pub use machine::{Allocation, Exit, Flow, Lifetime, Machine};
pub(crate) use messages::{brief, mismatch, refuse, type_list, wrong_sort};
pub(crate) use parametric::{Checks, Params};
pub(crate) use rules::{as_warning, check_attr, check_rules, computed_types};
pub(crate) use signatures::SignatureTable;
pub(crate) use storage::{
    ArgumentData, BlockData, Entry, NONE, OpData, RegionData, Slots, Storage, UseData, ValueData,
};
pub use value::{Owner, Use};

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;
use symbol_uses::LazySymbolUses;
pub(crate) use symbol_uses::SymbolUses;
use symbols::SymbolIndex;
pub(crate) use symbols::SymbolQuery;

use crate::context::Context;
use crate::edit::{EditCounts, EditQueue};
use crate::text::Resources;
use crate::values::{Attr, Type};
use crate::verify::{HookCache, Verified};

/// All the parameters of each identified type that is defined. Copies of an `Ir` share them until
/// one defines a type.
pub(crate) type TypeBodies = Arc<FxHashMap<Type, Box<[Option<Attr>]>>>;

/// A module and everything in it.
///
/// Handles are checked: one that is stale, or that belongs to another `Ir` or context, causes a
/// panic. That holds for every method, and is not repeated on each.
pub struct Ir {
    pub(crate) context: Context,
    pub(crate) store: Storage,
    pub(crate) symbols: SymbolIndex,
    pub(crate) hook_cache: HookCache,
    pub(crate) verified: Verified,
    pub(crate) bodies: TypeBodies,
    pub(crate) resources: Resources,
    pub(crate) root: Op,
    pub(crate) symbol_uses: LazySymbolUses,
    /// Kept only by an `Ir` that holds a part of another: the queries that the whole may answer
    /// differently.
    pub(crate) open_queries: Option<Mutex<Vec<SymbolQuery>>>,
    /// In such an `Ir`, the op that was copied whole. Those around it are only stand-ins, which
    /// passes do not check.
    pub(crate) extracted_op: Option<Op>,
    pub(crate) edit_queues: Vec<EditQueue>,
    pub(crate) edit_counts: EditCounts,
    /// Set while there is a queue or an index of symbol uses, so that an edit tests one flag for
    /// both.
    pub(crate) observed: AtomicBool,
}

const _: () = {
    const fn assert_shareable<T: Send + Sync>() {}
    assert_shareable::<Ir>();
};

impl Ir {
    /// An `Ir` whose root has yet to be made.
    pub(crate) fn without_root(context: &Context) -> Self {
        Self {
            context: context.clone(),
            store: Storage::default(),
            symbols: SymbolIndex::default(),
            bodies: TypeBodies::default(),
            resources: Resources::default(),
            hook_cache: HookCache::default(),
            verified: Verified::default(),
            root: Op::INVALID,
            symbol_uses: LazySymbolUses::default(),
            open_queries: None,
            extracted_op: None,
            edit_queues: Vec::new(),
            edit_counts: EditCounts::default(),
            observed: AtomicBool::new(false),
        }
    }

    /// The context that this was made in.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The outermost op. It is a `builtin.module`, unless the text was read
    /// [without an implicit one](crate::ParseOptions::implicit_module).
    #[inline]
    pub fn root(&self) -> Op {
        self.root
    }

    /// The block that holds the module's ops.
    ///
    /// # Panics
    ///
    /// If that block was erased or moved away.
    #[track_caller]
    pub fn body(&self) -> Block {
        self.entry_block(self.region(self.root, 0))
            .expect("the root module has a block")
    }
}

impl std::fmt::Debug for Ir {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Ir")
            .field("root", &self.root)
            .finish_non_exhaustive()
    }
}
