//! Short ways to emit the LLVM ops that most hooks need.

use opdef_ir::{At, Builder, Converter, Ir, List, Name, Op, Result, Type, Value};
use opdef_llvm::llvm::{self, GepIndex, ICmpPredicate};

/// A builder that stands before the op that is being converted, with the conversion.
pub(super) struct Emitter<'a> {
    pub(super) b: Builder<'a>,
    pub(super) converter: &'a mut dyn Converter,
    /// The op that is being converted.
    pub(super) op: Op,
    /// What `index` becomes.
    pub(super) index: Type,
    /// `!llvm.ptr`
    pub(super) pointer: Type,
}

impl<'a> Emitter<'a> {
    pub(super) fn new(
        ir: &'a mut Ir,
        converter: &'a mut dyn Converter,
        op: impl Into<Op>,
    ) -> Result<Self> {
        let op = op.into();
        Ok(Self {
            index: converter.single_type(ir, Type::INDEX)?,
            pointer: llvm::PtrType::builder().build(ir)?.into(),
            b: ir.builder(At::before(op)),
            converter,
            op,
        })
    }

    pub(super) fn converted(&mut self, value: Value) -> Result<Value> {
        self.converter.value(&mut self.b, value)
    }

    pub(super) fn all_converted(&mut self, values: &[Value]) -> Result<List<Value>> {
        self.converter.values(&mut self.b, values)
    }

    pub(super) fn converted_type(&self, ty: Type) -> Result<Type> {
        self.converter.single_type(&self.b, ty)
    }

    /// Replaces the op, and gives what a hook returns when it has fired.
    pub(super) fn finish(mut self, results: &[Value]) -> Result<bool> {
        self.converter.replace(&mut self.b, self.op, results)?;
        Ok(true)
    }

    /// The same, with the results of `new`, which takes over the op's discardable attributes.
    pub(super) fn finish_with(mut self, new: impl Into<Op>) -> Result<bool> {
        let new = new.into();
        self.pass_attrs_to(new)?;
        let results = self.b.results(new);
        self.finish(&results)
    }

    pub(super) fn pass_attrs_to(&mut self, new: Op) -> Result<()> {
        for attr in self.b.discardable_attrs(self.op) {
            self.b.set_attr(new, attr.name, attr.value)?;
        }
        Ok(())
    }

    /// A constant of the type that `index` becomes.
    pub(super) fn number(&mut self, number: i64) -> Result<Value> {
        llvm::constant(&mut self.b, self.index, number)
    }

    pub(super) fn add(&mut self, first: Value, second: Value) -> Result<Value> {
        self.b.value(llvm::AddOp::builder(first, second))
    }

    pub(super) fn multiply(&mut self, first: Value, second: Value) -> Result<Value> {
        self.b.value(llvm::MulOp::builder(first, second))
    }

    pub(super) fn product(&mut self, factors: &[Value]) -> Result<Value> {
        match factors.split_first() {
            Some((&first, rest)) => rest
                .iter()
                .try_fold(first, |product, &factor| self.multiply(product, factor)),
            None => self.number(1),
        }
    }

    /// `then` if `value` is `number`, and else `otherwise`.
    pub(super) fn if_equal(
        &mut self,
        value: Value,
        number: i64,
        then: Value,
        otherwise: Value,
    ) -> Result<Value> {
        let number = self.number(number)?;
        let is_equal = self
            .b
            .value(llvm::ICmpOp::builder(value, number, ICmpPredicate::Eq))?;
        self.b
            .value(llvm::SelectOp::builder(is_equal, then, otherwise))
    }

    pub(super) fn extract(&mut self, aggregate: Value, position: &[i64]) -> Result<Value> {
        self.b
            .value(llvm::ExtractValueOp::builder(aggregate, position))
    }

    pub(super) fn insert(
        &mut self,
        aggregate: Value,
        position: &[i64],
        part: Value,
    ) -> Result<Value> {
        self.b
            .value(llvm::InsertValueOp::builder(aggregate, part, position))
    }

    /// A struct or an array of type `ty` with these members.
    pub(super) fn aggregate(&mut self, ty: Type, members: &[Value]) -> Result<Value> {
        let empty = self.b.value(llvm::PoisonOp::builder(ty))?;
        let mut members = members.iter().zip(0..);
        members.try_fold(empty, |whole, (&member, position)| {
            self.insert(whole, &[position], member)
        })
    }

    pub(super) fn struct_type(&self, fields: &[Type]) -> Result<Type> {
        Ok(llvm::StructType::builder()
            .fields(fields)
            .build(&self.b)?
            .into())
    }

    pub(super) fn load(&mut self, address: Value, ty: Type) -> Result<Value> {
        self.b.value(llvm::LoadOp::builder(address, ty))
    }

    pub(super) fn store(&mut self, value: Value, address: Value) -> Result<()> {
        self.b.op(llvm::StoreOp::builder(value, address)).map(drop)
    }

    /// Room for one `ty` on the stack.
    pub(super) fn stack_slot(&mut self, ty: Type) -> Result<Value> {
        let one = self.number(1)?;
        self.b.value(llvm::AllocaOp::builder(one, ty))
    }

    /// The address of a copy of `value` on the stack.
    pub(super) fn spill(&mut self, value: Value) -> Result<Value> {
        let slot = self.stack_slot(self.b.type_of(value))?;
        self.store(value, slot)?;
        Ok(slot)
    }

    /// Runs `body`, and then frees what that has put on the stack.
    pub(super) fn with_stack<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let top = self.b.value(llvm::IntrStacksaveOp::builder(self.pointer))?;
        let result = body(self)?;
        self.b.op(llvm::IntrStackrestoreOp::builder(top))?;
        Ok(result)
    }

    /// `count` elements of type `element` after `address`.
    pub(super) fn advance(&mut self, address: Value, element: Type, count: Value) -> Result<Value> {
        self.b.value(llvm::gep(address, element, [count]))
    }

    /// How many bytes after the start of a `ty` these indices lead. This needs no data layout.
    pub(super) fn byte_offset(&mut self, ty: Type, indices: &[GepIndex]) -> Result<Value> {
        let null = self.b.value(llvm::ZeroOp::builder(self.pointer))?;
        let address = self.b.value(llvm::gep(null, ty, indices.iter().copied()))?;
        self.b.value(llvm::PtrToIntOp::builder(address, self.index))
    }

    pub(super) fn copy_bytes(
        &mut self,
        destination: Value,
        source: Value,
        count: Value,
    ) -> Result<()> {
        self.b
            .op(llvm::IntrMemcpyOp::builder(
                destination,
                source,
                count,
                false,
            ))
            .map(drop)
    }

    /// `address` as a pointer of type `ty`, which may be in another address space.
    pub(super) fn in_space(&mut self, address: Value, ty: Type) -> Result<Value> {
        if self.b.type_of(address) == ty {
            return Ok(address);
        }
        self.b.value(llvm::AddrSpaceCastOp::builder(address, ty))
    }

    pub(super) fn malloc(&mut self, bytes: Value) -> Result<Value> {
        let call = self.call_library("malloc", &[bytes], Some(self.pointer))?;
        Ok(self.b.result(call, 0))
    }

    pub(super) fn free(&mut self, address: Value) -> Result<()> {
        let address = self.in_space(address, self.pointer)?;
        self.call_library("free", &[address], None).map(drop)
    }

    /// Calls a function of C's library, and declares it if the module has not.
    pub(super) fn call_library(
        &mut self,
        name: &str,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Op> {
        let name = self.b.context().name(name);
        let signature = self.function_type(&self.b.types_of(arguments), result, false)?;
        self.b.get_or_declare_symbol(self.op, name, |ir, at| {
            llvm::FuncOp::builder(name, signature).insert(ir, at)
        })?;
        self.call(name, arguments, result)
    }

    pub(super) fn call(
        &mut self,
        name: Name,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Op> {
        let mut call = llvm::CallOp::builder()
            .callee(name)
            .callee_operands(arguments.iter().copied());
        if let Some(result) = result {
            call = call.result(result);
        }
        self.b.op(call).map(Op::from)
    }

    pub(super) fn function_type(
        &self,
        parameters: &[Type],
        result: Option<Type>,
        is_variadic: bool,
    ) -> Result<Type> {
        let result = result.map_or_else(|| llvm::VoidType::new(&self.b).map(Type::from), Ok)?;
        let ty = llvm::FuncType::builder(result)
            .parameters(parameters)
            .variadic(is_variadic);
        Ok(ty.build(&self.b)?.into())
    }
}
