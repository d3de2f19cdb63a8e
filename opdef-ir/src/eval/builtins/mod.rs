//! The built-in functions.
//!
//! Each row of `opdef_tables::with_builtin_rows!` names a function in one of these modules. It
//! takes `&Ir` and its arguments, and the [`function`](super::function) module converts them.

mod floats;
mod lists;
mod navigation;
mod numbers;
mod ops;
mod strings;
mod types;
mod values;

use opdef_tables::Builtin;

pub(super) use navigation::nested_ops_of_kinds;
pub(super) use numbers::product_of_integers;

use self::floats::*;
use self::lists::*;
use self::navigation::*;
use self::numbers::*;
use self::ops::*;
use self::strings::*;
use self::types::*;
use self::values::*;
use super::{Code, Function, Seen, This, Val};

macro_rules! define_compile {
    ($($variant:ident = $name:ident $parameters:tt -> $returns:ident $(($detail:ident))?;)*) => {
        /// The code of a call.
        pub(super) fn compile(builtin: Builtin, arguments: Box<[Code]>) -> Code {
            match builtin {
                $(Builtin::$variant => call(builtin, $name, arguments),)*
            }
        }
    };
}

opdef_tables::with_builtin_rows!(define_compile);

fn call<P, F: Function<P> + Send + Sync + 'static>(
    builtin: Builtin,
    function: F,
    arguments: Box<[Code]>,
) -> Code {
    if builtin == Builtin::Lookup {
        return call_from_this_op(function, arguments);
    }
    if builtin == Builtin::Converted {
        return call_and_convert(function, arguments);
    }
    debug_assert_eq!(
        F::ARITY,
        builtin.row().parameters.len(),
        "{builtin:?} differs from its row"
    );
    Code::of(move |env| {
        let ir = env.ir;
        // An optional argument that is left out is absent.
        function.call(ir, |position| {
            let argument = arguments.get(position).map(|code| code.run(env)).into();
            env.see_argument(&argument);
            argument
        })
    })
}

/// For a function that looks around the op being checked, which it takes before its arguments.
fn call_from_this_op<P>(
    function: impl Function<P> + Send + Sync + 'static,
    arguments: Box<[Code]>,
) -> Code {
    Code::of(move |env| {
        let this = match env.this {
            This::Op(op) => Val::Op(op),
            _ => Val::Absent,
        };
        let found = function.call(env.ir, |position| match position {
            0 => this.clone(),
            _ => arguments[position - 1].run(env),
        });
        // `see_argument` lets the op being checked pass, so it would miss what is read of this one.
        env.see(match found {
            Val::Op(_) if found == this => Seen::Surroundings,
            _ => Seen::Symbols,
        });
        found
    })
}

/// For a function that gives types, to which the running conversion then applies its mapping.
fn call_and_convert<P>(
    function: impl Function<P> + Send + Sync + 'static,
    arguments: Box<[Code]>,
) -> Code {
    Code::of(move |env| {
        let ir = env.ir;
        let types = function.call(ir, |position| arguments[position].run(env));
        match &env.scratch.type_mapping {
            Some(mapping) => apply_mapping(ir, &**mapping, &types).into(),
            None => types,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(debug_assertions)]
    fn each_function_takes_what_its_row_says() {
        for &builtin in Builtin::ALL {
            // This asserts the number of parameters.
            compile(builtin, Box::default());
        }
    }
}
