//! Ops, blocks, regions and values.
//!
//! Everything lives in a few flat arrays and refers to the rest by index, so building an op allocates nothing and
//! dropping the IR recurses nowhere. The price is that every query takes the [`Ir`].

mod attrs;
mod block;
mod build;
mod cast;
mod clone;
mod create;
mod erase;
#[doc(hidden)]
#[allow(
    missing_debug_implementations,
    reason = "its types live within one expression of generated code"
)]
pub(crate) mod generated;
mod groups;
mod handles;
mod layout;
mod list;
mod op;
mod parametric;
mod pool;
mod rewrite;
mod state;
mod storage;
mod value;
mod walk;

pub use build::Parts;
pub use cast::Subtype;
pub use clone::Mapping;
pub use groups::Side;
pub use handles::{Block, Op, Region, Value};
pub use layout::At;
pub use list::{List, ListIntoIter};
pub(crate) use parametric::Checks;
pub use state::OpState;
pub(crate) use storage::{NONE, OpData, Slots, Storage};
pub use value::{Owner, Use};

use rustc_hash::FxHashMap;

use crate::analysis::SymbolIndex;
use crate::{Attr, Context, OpKind, Type};

/// A module and everything in it.
///
/// Handles are checked: one that is stale, or that belongs to another `Ir`, causes a panic that names the
/// caller's line. That holds for every method, and is not repeated on each.
pub struct Ir {
    pub(crate) context: Context,
    pub(crate) store: Storage,
    pub(crate) symbols: SymbolIndex,
    pub(crate) hook_cache: crate::verify::HookCache,
    /// All the parameters of each identified type that is defined.
    bodies: FxHashMap<Type, Box<[Option<Attr>]>>,
    pub(crate) resources: crate::text::Resources,
    root: Op,
}

const _: () = {
    const fn assert_shareable<T: Send + Sync>() {}
    assert_shareable::<Ir>();
};

impl Ir {
    /// An empty module.
    pub fn new(context: &Context) -> Self {
        let (store, symbols, bodies, resources) = Default::default();
        let mut ir = Self {
            context: context.clone(),
            store,
            symbols,
            hook_cache: Default::default(),
            bodies,
            resources,
            root: Op::INVALID,
        };
        let module = context
            .op_kind("builtin.module")
            .unwrap_or(OpKind::UNREGISTERED);
        ir.root = ir
            .create(OpState::new(module).empty_regions(1))
            .expect("a module needs only its region");
        ir.add_block(ir.region(ir.root, 0), &[]);
        ir
    }

    /// The context that this was made in.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The outermost op, a `builtin.module`.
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

    /// Makes `module`, which must be in no block, the root, and erases the old one.
    pub(crate) fn replace_root(&mut self, module: Op) -> crate::Result<()> {
        let old = std::mem::replace(&mut self.root, module);
        self.erase(old)
    }
}

impl std::fmt::Debug for Ir {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Ir")
            .field("root", &self.root)
            .finish_non_exhaustive()
    }
}
