//! The sizes past which input is refused. Each is far above what real programs need.

/// How deep types, attributes and locations may nest in text.
pub const MAX_NESTING: usize = 1 << 17;

/// The width of the widest integer type, as in MLIR.
pub const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// The bits that the value of one integer may need, and the width of an element of a dense
/// attribute.
pub const MAX_INTEGER_BITS: u32 = 1 << 18;

/// The bytes that the numbers of dense attributes in one text may always take. Past this they may
/// take [`MAX_DENSE_EXPANSION`] times as many as the text. A splat holds one element.
pub const MAX_DENSE_BYTES: usize = 1 << 24;

/// See [`MAX_DENSE_BYTES`].
pub const MAX_DENSE_EXPANSION: usize = 1 << 4;

/// The steps that simplifying one affine map or integer set may take.
pub const MAX_AFFINE_STEPS: usize = 1 << 20;

/// How long a fused location may grow by taking in the fused locations that it names.
pub const MAX_FUSED_GROWTH: usize = 1 << 12;

/// The bytes that printing may always write. Past this it may write [`MAX_EXPANSION`] times as many
/// as the IR takes with each type and attribute written once.
pub const MAX_PRINTED_BYTES: u64 = 1 << 28;

/// The same as [`MAX_PRINTED_BYTES`] for one type or attribute in a message.
pub const MAX_DISPLAYED_BYTES: u64 = 1 << 20;

/// The bytes that aliases may always stand for inside the bodies that one text keeps verbatim. Past
/// this they may stand for [`MAX_EXPANSION`] times as many as the text has.
pub const MAX_ALIAS_BYTES: u64 = 1 << 24;

/// See [`MAX_PRINTED_BYTES`].
pub const MAX_EXPANSION: u64 = 1 << 8;

/// How many texts one printing may make for types whose text depends on the identified types around
/// them.
pub const MAX_RECURSIVE_TEXTS: usize = 1 << 18;

/// How deep regions may nest in text.
pub const MAX_REGION_DEPTH: u32 = 10_000;

/// How many errors one verification reports.
pub const MAX_ERRORS: usize = 100;
