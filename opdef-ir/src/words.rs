//! What a bare word of MLIR's text is. The lexer and the checker of custom syntax must agree on it.

/// Whether a bare word may start with `byte`.
#[inline]
pub const fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// Whether a bare word may hold `byte`.
#[inline]
pub const fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}
