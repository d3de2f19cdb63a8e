//! Tables are `'static`, so that those made at run time are the same as generated ones. The price is that
//! checking a dialect never gives their memory back.

use opdef_tables::Text;

pub(crate) fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub(crate) fn leak_slice<T>(values: impl IntoIterator<Item = T>) -> &'static [T] {
    Box::leak(values.into_iter().collect())
}

pub(crate) fn leak_text(text: impl Into<Box<str>>) -> Text {
    Box::leak(text.into())
}
