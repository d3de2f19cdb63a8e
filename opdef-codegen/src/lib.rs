//! Generates Rust from opdef definitions.
