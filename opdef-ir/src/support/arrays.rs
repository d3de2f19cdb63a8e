//! Handles to arrays whose entries are of one sort.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use smallvec::SmallVec;

use super::conversion::{input, sort};
use super::sort::Sort;
use super::{IntoAttr, Pending};
use crate::context::Context;
use crate::ir::{Ir, List, Subtype};
use crate::values::{Attr, AttrKind, Type};

/// `[a, b]`, with entries of the [sort](crate::sort) `S`.
pub struct ArrayAttr<S>(Attr, PhantomData<fn() -> S>);

/// `array<i32: 1, 2>`, with entries of the type `T`: `bool`, `i8` to `i64`, `f32` or `f64`.
pub struct DenseArrayAttr<T>(Attr, PhantomData<fn() -> T>);

impl<S: Sort> ArrayAttr<S> {
    /// An array of these entries.
    pub fn new(ir: &Ir, entries: impl IntoIterator<Item: IntoAttr<S>>) -> Self {
        Self(array(ir.context(), entries), PhantomData)
    }

    /// Its entries.
    pub fn iter(
        self,
        ir: &Ir,
    ) -> impl ExactSizeIterator<Item = S::Value> + DoubleEndedIterator + Clone {
        let entries = if let AttrKind::Array(entries) = ir.context().attr_kind(self.0) {
            entries
        } else {
            &[]
        };
        Entries {
            left: 0..entries.len(),
            read: move |index: usize| S::read(ir.context(), entries[index]),
        }
    }
}

impl<T: DenseElement> DenseArrayAttr<T> {
    /// An array of these entries.
    pub fn new(ir: &Ir, entries: impl IntoIterator<Item = T>) -> Self {
        Self(dense_array(ir.context(), entries), PhantomData)
    }

    /// Its entries.
    pub fn iter(self, ir: &Ir) -> impl ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone {
        let bytes = if let AttrKind::DenseArray { bytes, .. } = ir.context().attr_kind(self.0) {
            bytes
        } else {
            &[]
        };
        Entries {
            left: 0..bytes.len() / size_of::<T>(),
            read: move |index| T::load(&bytes[index * size_of::<T>()..]),
        }
    }
}

impl Subtype for ArrayAttr<Attr> {
    type Base = Attr;

    fn cast(ir: &Ir, attr: Attr) -> Option<Self> {
        matches!(ir.context().attr_kind(attr), AttrKind::Array(_))
            .then_some(Self(attr, PhantomData))
    }
}

impl<T: DenseElement> Subtype for DenseArrayAttr<T> {
    type Base = Attr;

    fn cast(ir: &Ir, attr: Attr) -> Option<Self> {
        let fits = matches!(ir.context().attr_kind(attr), AttrKind::DenseArray { element, .. } if element == T::TYPE);
        fits.then_some(Self(attr, PhantomData))
    }
}

macro_rules! array_handles {
    ($($name:ident<$parameter:ident: $bound:ident> $entry:ty,)*) => {$(
        impl<$parameter: $bound> $name<$parameter> {
            /// The number of its entries.
            pub fn len(self, ir: &Ir) -> usize {
                self.iter(ir).len()
            }

            /// Whether it has no entries.
            pub fn is_empty(self, ir: &Ir) -> bool {
                self.len(ir) == 0
            }

            /// The entry at `index`.
            pub fn get(self, ir: &Ir, index: usize) -> Option<$entry> {
                self.iter(ir).nth(index)
            }

            /// Its entries, in a list that does not borrow the `Ir`.
            pub fn to_list(self, ir: &Ir) -> List<$entry> {
                self.iter(ir).collect()
            }
        }

        impl<T> From<$name<T>> for Attr {
            fn from(handle: $name<T>) -> Self {
                handle.0
            }
        }

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> Hash for $name<T> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        impl<T> fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.0).finish()
            }
        }

        sort!([T: $bound] $name<T> => $name<T>, |_, attr| $name(attr, PhantomData));
        input!([T] $name<T> => $name<T>, ready |handle| handle.0);
    )*};
}

array_handles! {
    ArrayAttr<S: Sort> S::Value,
    DenseArrayAttr<T: DenseElement> T,
}

macro_rules! list_inputs {
    ($([$($generics:tt)*] $input:ty, |$list:ident| $entries:expr;)*) => {$(
        input!(
            [S, T: IntoAttr<S> + Clone, $($generics)*] $input => ArrayAttr<S>,
            |$list, context| array::<S>(context, $entries),
            defer |$list| pending_array($entries.map(IntoAttr::<S>::defer).collect())
        );
        input!(
            [T: DenseElement, $($generics)*] $input => DenseArrayAttr<T>,
            |$list, context| dense_array(context, $entries),
            defer |$list| Pending::later::<DenseArrayAttr<T>>(Vec::from_iter($entries))
        );
    )*};
}

list_inputs! {
    [const N: usize] [T; N], |list| list.into_iter();
    [const N: usize] &[T; N], |list| list.iter().cloned();
    [] &[T], |list| list.iter().cloned();
    [] Vec<T>, |list| list.into_iter();
    [] &Vec<T>, |list| list.iter().cloned();
    [] List<T>, |list| list.into_iter();
}

/// What a [`DenseArrayAttr`] can hold. Only opdef implements this.
pub trait DenseElement: Copy + Send + Sync + 'static {
    /// The type of such an entry in text.
    const TYPE: Type;

    /// From the start of `bytes`.
    #[doc(hidden)]
    fn load(bytes: &[u8]) -> Self;

    #[doc(hidden)]
    fn store(self) -> impl IntoIterator<Item = u8>;
}

macro_rules! elements {
    ($($number:ty, $ty:ident;)*) => {$(
        impl DenseElement for $number {
            const TYPE: Type = Type::$ty;

            #[inline]
            fn load(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.first_chunk().copied().unwrap_or_default())
            }

            fn store(self) -> impl IntoIterator<Item = u8> {
                self.to_le_bytes()
            }
        }
    )*};
}

elements! { i8, I8; i16, I16; i32, I32; i64, I64; f32, F32; f64, F64; }

impl DenseElement for bool {
    const TYPE: Type = Type::I1;

    fn load(bytes: &[u8]) -> Self {
        i8::load(bytes) != 0
    }

    fn store(self) -> impl IntoIterator<Item = u8> {
        [self.into()]
    }
}

/// Like `left.map(read)`, except that `nth` reads only the entry that it gives.
#[derive(Clone)]
pub(crate) struct Entries<F> {
    pub(crate) left: std::ops::Range<usize>,
    pub(crate) read: F,
}

impl<T, F: Fn(usize) -> T> Iterator for Entries<F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.left.next().map(&self.read)
    }

    fn nth(&mut self, index: usize) -> Option<T> {
        self.left.nth(index).map(&self.read)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<T, F: Fn(usize) -> T> DoubleEndedIterator for Entries<F> {
    fn next_back(&mut self) -> Option<T> {
        self.left.next_back().map(&self.read)
    }
}

impl<T, F: Fn(usize) -> T> ExactSizeIterator for Entries<F> {}

fn array<S>(context: &Context, entries: impl IntoIterator<Item: IntoAttr<S>>) -> Attr {
    context.array_attr(
        &entries
            .into_iter()
            .map(|entry| entry.into_attr(context))
            .collect::<List<_>>(),
    )
}

fn pending_array(entries: Vec<Pending>) -> Pending {
    Pending::with(|context| {
        array::<Attr>(
            context,
            entries.into_iter().map(|entry| entry.resolve(context)),
        )
    })
}

fn dense_array<T: DenseElement>(context: &Context, entries: impl IntoIterator<Item = T>) -> Attr {
    let bytes: SmallVec<[u8; 64]> = entries.into_iter().flat_map(T::store).collect();
    context.intern_attr(AttrKind::DenseArray {
        element: T::TYPE,
        bytes: &bytes,
    })
}
