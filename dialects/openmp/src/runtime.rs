//! Declaring the functions of the OpenMP runtime in the llvm dialect, from the table
//! [`RuntimeFunction`].

mod attributes;
mod target;

use opdef_ir::{Diagnostic, Ir, Op, Result, Type};
use opdef_llvm::llvm::{FuncOp, FuncType, PtrType};

use self::target::Target;
pub use crate::omp::RuntimeFunction;
use crate::omp::{RuntimeType, RuntimeValue};

impl RuntimeFunction {
    /// This function in the module that `user` is or is inside. If there is none, it is declared
    /// with its attributes.
    ///
    /// # Errors
    ///
    /// If the module gives its name to something else, or to a function with another signature.
    pub fn get_or_declare(self, ir: &mut Ir, user: impl Into<Op>) -> Result<FuncOp> {
        let user = user.into();
        let target = Target::of(ir, ir.symbol_table(user).unwrap_or(user));
        let name = ir.context().name(self.name());
        let found = ir.get_or_declare_symbol(user, name, |ir, at| {
            let function = FuncOp::builder(name, self.signature(ir, target)?).insert(ir, at)?;
            attributes::add(ir, function, self, target)?;
            Ok(function)
        })?;
        let Some(function) = ir.dyn_cast::<FuncOp>(found) else {
            return Err(ir
                .error(found, format_args!("`@{self}` is not an `llvm.func`"))
                .into());
        };
        match self.signature_mismatch(ir, function, target)? {
            Some(message) => Err(ir.error(function, message).into()),
            None => Ok(function),
        }
    }

    fn signature(self, ir: &Ir, target: Target) -> Result<FuncType> {
        let type_of = |value: &RuntimeValue| target.llvm_type(ir, value.value_type());
        let parameters = self
            .parameters()
            .iter()
            .map(type_of)
            .collect::<Result<Vec<_>>>()?;
        FuncType::builder(type_of(&self.result())?)
            .parameters(parameters)
            .variadic(self.variadic())
            .build(ir)
    }

    /// Says how `function` differs from the table. A pointer may be in any address space.
    fn signature_mismatch(
        self,
        ir: &Ir,
        function: FuncOp,
        target: Target,
    ) -> Result<Option<String>> {
        let wanted = self.signature(ir, target)?;
        let fits = |value: RuntimeValue, found: Type| match value.value_type() {
            RuntimeType::Pointer => ir.isa::<PtrType>(found),
            other => target
                .llvm_type(ir, other)
                .is_ok_and(|wanted| wanted == found),
        };
        let found = function.function_type(ir);
        let matches = ir.dyn_cast::<FuncType>(found).is_some_and(|found| {
            let parameters = found.parameters(ir).iter(ir);
            found.variadic(ir) == self.variadic()
                && fits(self.result(), found.result(ir))
                && parameters.len() == self.parameters().len()
                && parameters
                    .zip(self.parameters())
                    .all(|(found, &value)| fits(value, found))
        });
        if matches {
            return Ok(None);
        }
        let found = ir.display(found);
        let wanted = ir.display(Type::from(wanted));
        Ok(Some(format!(
            "`@{self}` has the type `{found}`, but the OpenMP runtime's is `{wanted}`"
        )))
    }
}

/// Adds the table's attributes to each `llvm.func` in `root` that declares a function of the
/// runtime.
///
/// A declaration with another signature is left as it is, and gets a warning. Definitions are left
/// as they are.
pub fn add_runtime_attributes(ir: &mut Ir, root: impl Into<Op>) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    for function in Vec::from_iter(ir.walk_as::<FuncOp>(root)) {
        let name = ir.context().text(function.sym_name(ir));
        let Ok(row) = name.parse::<RuntimeFunction>() else {
            continue;
        };
        let is_definition = ir.entry_block(function.body(ir)).is_some();
        if is_definition {
            continue;
        }
        let target = Target::of(ir, function.into());
        match row.signature_mismatch(ir, function, target)? {
            Some(message) => warnings.push(ir.warning(function, message)),
            None => attributes::add(ir, function, row, target)?,
        }
    }
    Ok(warnings)
}
