//! An opt tool for opdef dialects and passes.
