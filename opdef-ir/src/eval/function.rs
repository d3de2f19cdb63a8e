//! Calls plain Rust functions from expressions: the built-in functions, and users' hooks.
//!
//! Such a function takes `&Ir`, and then its arguments as Rust types. If one is not of its type,
//! the function is not called and the result is absent.

use std::rc::Rc;

use super::Val;
use super::arithmetic::Number;
use crate::ir::{Block, Ir, List, Op, Region, Subtype, Value};
use crate::values::number::{Float, Int};
use crate::values::{Attr, FloatKind, Name, Type};

/// The type of a parameter.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "a hook cannot take a `{Self}`")]
pub trait FromVal: Sized {
    fn from_val(ir: &Ir, value: Val) -> Option<Self>;
}

/// The type of a result.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "a hook cannot return a `{Self}`")]
pub trait IntoVal {
    fn into_val(self) -> Val;
}

/// A function whose parameters after the `&Ir` are the tuple `Parameters`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "this function cannot be a hook",
    note = "a hook takes `&Ir` and then its arguments; docs/generated-api.md lists their types"
)]
pub trait Function<Parameters> {
    const ARITY: usize;

    /// `argument` evaluates the argument at a position.
    fn call(&self, ir: &Ir, argument: impl FnMut(usize) -> Val) -> Val;
}

/// Calls a hook that its definition gives `COUNT` arguments.
#[doc(hidden)]
pub fn call_hook<const COUNT: usize, Parameters, F: Function<Parameters>>(
    hook: F,
    ir: &Ir,
    arguments: &[Val],
) -> Val {
    const {
        assert!(
            F::ARITY == COUNT,
            "the hook takes another number of arguments than it is given"
        )
    };
    hook.call(ir, |position| arguments[position].clone())
}

macro_rules! function {
    ($arity:literal $(, $parameter:ident $position:literal)*) => {
        impl<F, R: IntoVal, $($parameter: FromVal),*> Function<($($parameter,)*)> for F
        where
            F: Fn(&Ir $(, $parameter)*) -> R,
        {
            const ARITY: usize = $arity;

            #[inline]
            #[allow(unused_mut, unused_variables, reason = "there may be no parameters")]
            fn call(&self, ir: &Ir, mut argument: impl FnMut(usize) -> Val) -> Val {
                let result = self(ir $(, match $parameter::from_val(ir, argument($position)) {
                    Some(converted) => converted,
                    None => return Val::Absent,
                })*);
                result.into_val()
            }
        }
    };
}

function!(0);
function!(1, P0 0);
function!(2, P0 0, P1 1);
function!(3, P0 0, P1 1, P2 2);
function!(4, P0 0, P1 1, P2 2, P3 3);
function!(5, P0 0, P1 1, P2 2, P3 3, P4 4);
function!(6, P0 0, P1 1, P2 2, P3 3, P4 4, P5 5);

/// What a typed handle wraps.
#[doc(hidden)]
pub trait PlainHandle: Into<Val> {
    fn plain(ir: &Ir, value: Val) -> Option<Self>;
}

impl PlainHandle for Op {
    #[inline]
    fn plain(_: &Ir, value: Val) -> Option<Self> {
        if let Val::Op(op) = value {
            Some(op)
        } else {
            None
        }
    }
}

impl PlainHandle for Type {
    #[inline]
    fn plain(ir: &Ir, value: Val) -> Option<Self> {
        value.to_type(ir)
    }
}

impl PlainHandle for Attr {
    fn plain(ir: &Ir, value: Val) -> Option<Self> {
        value.to_any_attr(ir)
    }
}

impl<T: Subtype<Base: PlainHandle>> FromVal for T {
    #[inline]
    fn from_val(ir: &Ir, value: Val) -> Option<Self> {
        T::cast(ir, T::Base::plain(ir, value)?)
    }
}

impl<T: Subtype<Base: PlainHandle>> IntoVal for T {
    #[inline]
    fn into_val(self) -> Val {
        let plain: T::Base = self.into();
        plain.into()
    }
}

macro_rules! parameters {
    ($($type:ty: |$ir:pat_param, $value:ident| $convert:expr;)*) => {$(
        impl FromVal for $type {
            #[inline]
            fn from_val($ir: &Ir, $value: Val) -> Option<Self> {
                $convert
            }
        }
    )*};
}

parameters! {
    Val: |_, value| Some(value);
    bool: |ir, value| Some(value.is_true(ir));
    i64: |ir, value| value.to_i64(ir);
    Int: |ir, value| value.to_int(ir);
    f64: |ir, value| Some(value.to_number(ir)?.rounded(FloatKind::F64).to_f64());
    Float: |ir, value| value.to_float(ir).or_else(|| Some(value.to_number(ir)?.rounded(FloatKind::F64)));
    Number: |ir, value| value.to_number(ir);
    Name: |ir, value| value.to_name(ir);
    String: |ir, value| Some(String::from_utf8_lossy(value.to_bytes(ir)?).into_owned());
    Value: |_, value| value.to_value();
    Block: |_, value| if let Val::Block(block) = value { Some(block) } else { None };
    Region: |_, value| if let Val::Region(region) = value { Some(region) } else { None };
    Rc<[Val]>: |ir, value| Some(value.items(ir));
}

/// `None` stands for `absent`, and not for a thing of another type.
impl<T: FromVal> FromVal for Option<T> {
    #[inline]
    fn from_val(ir: &Ir, value: Val) -> Option<Self> {
        if value.is_absent() {
            return Some(None);
        }
        T::from_val(ir, value).map(Some)
    }
}

macro_rules! results {
    ($($type:ty),*) => {$(
        impl IntoVal for $type {
            #[inline]
            fn into_val(self) -> Val {
                self.into()
            }
        }
    )*};
}

results!(
    Val, bool, i64, usize, Int, Float, Number, String, Value, Block, Region
);

impl IntoVal for f64 {
    fn into_val(self) -> Val {
        Float::from_f64(FloatKind::F64, self).into()
    }
}

impl IntoVal for Name {
    fn into_val(self) -> Val {
        Attr::string(self).into()
    }
}

impl IntoVal for &'static str {
    fn into_val(self) -> Val {
        Val::Text(self.into())
    }
}

impl<T: IntoVal> IntoVal for Option<T> {
    #[inline]
    fn into_val(self) -> Val {
        self.map_or(Val::Absent, T::into_val)
    }
}

macro_rules! lists {
    ($($list:ident),*) => {$(
        impl<T: FromVal> FromVal for $list<T> {
            fn from_val(ir: &Ir, value: Val) -> Option<Self> {
                let items = value.items(ir);
                items.iter().map(|item| T::from_val(ir, item.clone())).collect()
            }
        }

        impl<T: IntoVal> IntoVal for $list<T> {
            fn into_val(self) -> Val {
                Val::list(self.into_iter().map(T::into_val))
            }
        }
    )*};
}

lists!(Vec, List);
