//! Reaching a Rust trait from a plain `Op`, where MLIR casts to an interface.

use std::hint::black_box;

use opdef_ir::{Attr, Ir, Op};
use opdef_llvm::llvm::{self, LoadOp};

use super::Bench;
use super::fixture::Fixture;
use aliasing::DynAliasing;

#[opdef_macros::dialect(uses(opdef_llvm::llvm))]
mod aliasing {
    pub use super::Aliasing;

    definitions! {
        trait Aliasing for op;
        implement Aliasing for llvm.load, llvm.store;
    }
}

/// Stands for MLIR's `AliasAnalysisOpInterface`.
#[allow(unnameable_types, reason = "a benchmark has no API")]
pub trait Aliasing {
    fn scopes(&self, ir: &Ir) -> Option<Attr>;
}

impl Aliasing for LoadOp {
    fn scopes(&self, ir: &Ir) -> Option<Attr> {
        self.alias_scopes_attr(ir)
    }
}

impl Aliasing for llvm::StoreOp {
    fn scopes(&self, ir: &Ir) -> Option<Attr> {
        self.alias_scopes_attr(ir)
    }
}

/// Loads implement the trait, and adds do not.
pub fn traits(bench: &mut Bench<'_>) {
    let mut fixture = Fixture::with_dialect(bench.ops, aliasing::DIALECT);
    let mut loads = Vec::<Op>::new();
    let mut adds = Vec::<Op>::new();
    fixture.fill(&mut loads, |ir, place| place.load(ir).into());
    fixture.fill(&mut adds, |ir, place| place.add(ir).into());
    let loads = &bench.visiting_order(&loads)[..];
    let adds = &bench.visiting_order(&adds)[..];
    let ir = &fixture.ir;
    assert!(ir.isa::<DynAliasing>(loads[0]) && !ir.isa::<DynAliasing>(adds[0]));

    // The handle is kept, so that finding the implementation is not optimized away.
    let cast = |ir: &Ir, op| ir.dyn_cast::<DynAliasing>(op).map(black_box).is_some();
    bench.read("interface.dyn_cast", ir, loads, cast);
    bench.read("interface.dyn_cast_miss", ir, adds, cast);
    bench.read("interface.dyn_cast_and_call", ir, loads, |ir, op| {
        ir.dyn_cast::<DynAliasing>(op)?.with(|op| op.scopes(ir))
    });
}
