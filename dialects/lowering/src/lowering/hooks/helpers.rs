//! Functions that lowered code calls for what takes a loop or a branch. A call fits in any region,
//! and LLVM inlines it.

use opdef_ir::{Ir, Mapping, Result, Type, Value};

use super::emitter::Emitter;

/// The text of a function, in which `NAME` stands for its name and `TYPE` for the type that it
/// works on.
#[derive(Clone, Copy)]
pub(super) struct Helper {
    name: &'static str,
    text: &'static str,
}

macro_rules! helper {
    ($name:literal) => {
        Helper {
            name: $name,
            text: include_str!(concat!("helpers/", $name, ".mlir")),
        }
    };
}

impl Helper {
    pub(super) const ASSERT: Self = helper!("assert");
    pub(super) const COMPLEX_DIVISION: Self = helper!("complex_division");
    pub(super) const ROW_MAJOR_STRIDES: Self = helper!("row_major_strides");
    pub(super) const FLOAT_POWER: Self = helper!("float_power");
    pub(super) const INTEGER_POWER: Self = helper!("integer_power");
    pub(super) const STRIDED_COPY: Self = helper!("strided_copy");

    /// Calls the function for `ty`, and adds it to the module if that lacks it. Gives its result,
    /// if it has one.
    pub(super) fn call(
        self,
        e: &mut Emitter<'_>,
        ty: Type,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Option<Value>> {
        let context = e.b.context().clone();
        let ty = e.b.display(ty).to_string();
        let name = format!("__opdef_{}_{ty}", self.name);
        let symbol = context.name(&name);
        if e.b.lookup_symbol(e.op, symbol).is_none() {
            let source = Ir::parse(
                &context,
                self.text.replace("NAME", &name).replace("TYPE", &ty),
            )?;
            let location = e.b.location(e.op);
            // Before the function, the text declares those that it calls.
            for function in source.ops(source.body()) {
                let name = source
                    .symbol_name(function)
                    .expect("the text holds only functions");
                e.b.get_or_declare_symbol(e.op, name, |ir, at| {
                    let copy = ir.copy_op_from(&source, function, &mut Mapping::new())?;
                    ir.walk_mut(copy, |ir, op: opdef_ir::Op| ir.set_location(op, location));
                    ir.insert(copy, at).map(|()| copy)
                })?;
            }
        }
        let call = e.call(symbol, arguments, result)?;
        Ok(e.b.results(call).first().copied())
    }
}
