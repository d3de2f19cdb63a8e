//! An IR that reads and writes MLIR text, for dialects defined with opdef.
