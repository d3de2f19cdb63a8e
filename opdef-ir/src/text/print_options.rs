//! How to print IR.

use std::num::NonZeroUsize;

/// How to print IR. The default is what `mlir-opt` does without flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct PrintOptions {
    pub(crate) generic: bool,
    pub(crate) debug_info: bool,
    pub(crate) local_scope: bool,
    pub(crate) assume_verified: bool,
    pub(crate) max_elements: Option<usize>,
    pub(crate) threads: Option<NonZeroUsize>,
}

impl PrintOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to print every op in generic form.
    pub fn generic(self, generic: bool) -> Self {
        Self { generic, ..self }
    }

    /// Whether to print locations.
    pub fn debug_info(self, debug_info: bool) -> Self {
        Self { debug_info, ..self }
    }

    /// Whether to print types and attributes in place, with no aliases.
    pub fn local_scope(self, local_scope: bool) -> Self {
        Self {
            local_scope,
            ..self
        }
    }

    /// Prints `dense_resource<__elided__>` for dense and sparse attributes that store more than
    /// `count` elements. Their data is then not in the text.
    pub fn elide_elements_above(self, count: usize) -> Self {
        Self {
            max_elements: Some(count),
            ..self
        }
    }

    /// Whether to skip the verification that sends invalid IR to the generic form.
    pub fn assume_verified(self, assume_verified: bool) -> Self {
        Self {
            assume_verified,
            ..self
        }
    }

    /// Among how many threads to share the ops directly inside the printed one. The text is the
    /// same for any number.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }
}
