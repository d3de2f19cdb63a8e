//! A module of functions to fill.

use opdef_ir::{At, Block, Context, Dialect, Ir, Op, Type, Value};
use opdef_llvm::llvm::{self, AddOp, FuncOp, FuncType, LoadOp, PtrType, ReturnOp, VoidType};

/// The number of ops in each function, and so of uses of each of its arguments.
pub const BODY: usize = 64;

pub struct Fixture {
    pub ir: Ir,
    /// `void (ptr, ptr, i32)`
    pub signature: Type,
    pub blocks: Vec<Block>,
}

impl Fixture {
    /// Has functions that only return, with room for `ops` ops.
    pub fn new(ops: usize) -> Self {
        Self::with_dialect(ops, llvm::DIALECT)
    }

    /// The same with `dialect` registered, which uses `llvm`.
    pub fn with_dialect(ops: usize, dialect: &'static Dialect) -> Self {
        let ir = Ir::new(&Context::builder().dialect(dialect).build().unwrap());
        let pointer = PtrType::new(&ir).unwrap().into();
        let signature = FuncType::builder(VoidType::new(&ir).unwrap()).parameters([
            pointer,
            pointer,
            Type::I32,
        ]);
        let mut fixture = Self {
            signature: signature.build(&ir).unwrap().into(),
            ir,
            blocks: Vec::new(),
        };
        for index in 0..ops / BODY {
            let function = fixture.declare(index);
            let ir = &mut fixture.ir;
            let block = ir.add_entry_block(function.body(ir)).unwrap();
            ReturnOp::builder().insert(ir, At::End(block)).unwrap();
            fixture.blocks.push(block);
        }
        fixture
    }

    pub fn declare(&mut self, index: usize) -> FuncOp {
        let end = At::End(self.ir.body());
        FuncOp::builder(format!("f{index}").as_str(), self.signature)
            .insert(&mut self.ir, end)
            .unwrap()
    }

    /// Fills each function with what `make` builds, and replaces the content of `ops` with those.
    pub fn fill<O: Copy + Into<Op>>(
        &mut self,
        ops: &mut Vec<O>,
        make: impl Fn(&mut Ir, Place) -> O,
    ) {
        ops.clear();
        for &block in &self.blocks {
            let ir = &mut self.ir;
            let at = At::Before(ir.last_op(block).unwrap());
            let mut previous = ir.argument(block, 2);
            for index in 0..BODY {
                let op = make(
                    ir,
                    Place {
                        block,
                        at,
                        previous,
                        index,
                    },
                );
                previous = ir.result(op, 0);
                ops.push(op);
            }
        }
    }
}

/// Where the next op of a function goes.
pub struct Place {
    block: Block,
    at: At,
    previous: Value,
    pub index: usize,
}

impl Place {
    #[inline]
    pub fn load(self, ir: &mut Ir) -> LoadOp {
        LoadOp::builder(ir.argument(self.block, 0), Type::I32)
            .alignment(1 << (self.index & 3))
            .insert(ir, self.at)
            .unwrap()
    }

    #[inline]
    pub fn add(self, ir: &mut Ir) -> AddOp {
        AddOp::builder(self.previous, ir.argument(self.block, 2))
            .insert(ir, self.at)
            .unwrap()
    }
}
