//! Reads and checks opdef definitions.
