//! The options of a pass.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

/// An option of a pass, written `name=value`. Declare it with
/// [`Pass::option`](crate::Pass::option), and read it with
/// [`PassRun::option`](crate::PassRun::option).
pub struct PassOption<T> {
    pub(crate) name: &'static str,
    help: &'static str,
    pub(crate) parse: fn(&str) -> Result<T, String>,
}

/// A [`PassOption`] of any type.
#[derive(Clone)]
pub(crate) struct DeclaredOption {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) check: Arc<CheckValue>,
}

type CheckValue = dyn Fn(&str) -> Result<(), String> + Send + Sync;

/// The name and the value of each option that was given, in order. The values have been checked.
pub(crate) type OptionValues = Vec<(&'static str, String)>;

impl<T> PassOption<T> {
    /// One whose value is read by [`FromStr`].
    pub const fn new(name: &'static str, help: &'static str) -> Self
    where
        T: FromStr<Err: fmt::Display>,
    {
        Self::with_parser(name, help, |text| {
            text.parse::<T>().map_err(|error| error.to_string())
        })
    }

    /// One whose value is read by `parse`, which says why if it refuses a text.
    pub const fn with_parser(
        name: &'static str,
        help: &'static str,
        parse: fn(&str) -> Result<T, String>,
    ) -> Self {
        Self { name, help, parse }
    }

    pub(crate) fn declare(self) -> DeclaredOption
    where
        T: 'static,
    {
        DeclaredOption {
            name: self.name,
            help: self.help,
            check: Arc::new(move |text| (self.parse)(text).map(drop)),
        }
    }
}

impl PassOption<bool> {
    /// One that is `true`, `false`, `1` or `0`. Its name alone means `true`.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self::with_parser(name, help, |text| match text {
            "" | "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err("expected `true` or `false`".to_owned()),
        })
    }
}

impl<T> Clone for PassOption<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for PassOption<T> {}

impl<T> fmt::Debug for PassOption<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PassOption").field(&self.name).finish()
    }
}
