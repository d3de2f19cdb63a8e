//! Conversions between attributes and the Rust types of generated accessors.
