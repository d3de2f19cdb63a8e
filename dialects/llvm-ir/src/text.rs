//! The lexical forms of LLVM IR. All text of the user's passes through here, and comes out as
//! ASCII.

use std::fmt::{self, Display, Formatter, Write};

use opdef_ir::{Error, Ir, Name, Result};

use crate::MAX_TEXT_BYTES;

/// `write!` to a `String`, which cannot fail.
macro_rules! emit {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        _ = write!($out, $($format)*);
    }};
}
pub(crate) use emit;

/// Refuses text of this many bytes if that is past the limit.
pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        return Err(Error::new(format_args!(
            "the LLVM IR would be longer than the limit of {limit} MiB"
        )));
    }
    Ok(())
}

/// Any bytes, as a string.
#[derive(Clone, Copy)]
pub(crate) struct Quoted<'a>(pub &'a [u8]);

pub(crate) fn quoted(ir: &Ir, text: Name) -> Quoted<'_> {
    Quoted(ir.context().bytes(text))
}

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
        let mut text = String::with_capacity(self.0.len() + 2);
        text.push('"');
        for &byte in self.0 {
            if matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\' {
                text.push(byte.into());
            } else {
                text.push('\\');
                text.push(DIGITS[usize::from(byte >> 4)].into());
                text.push(DIGITS[usize::from(byte & 15)].into());
            }
        }
        text.push('"');
        f.write_str(&text)
    }
}

/// The name of a symbol, a struct or a comdat, after its sigil.
#[derive(Clone, Copy)]
pub(crate) struct Identifier<'a> {
    pub sigil: char,
    pub name: &'a [u8],
}

/// `@name`
pub(crate) fn symbol(ir: &Ir, name: Name) -> Identifier<'_> {
    Identifier {
        sigil: '@',
        name: ir.context().bytes(name),
    }
}

impl Identifier<'_> {
    /// Refuses a name that LLVM cannot read. Call it where the name is defined.
    pub(crate) fn checked(self) -> Result<Self> {
        if self.name.contains(&0) {
            return Err(Error::new(format_args!(
                "a name in LLVM IR cannot hold a zero byte, as {self} does"
            )));
        }
        Ok(self)
    }
}

impl Display for Identifier<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"._$-".contains(byte);
        f.write_char(self.sigil)?;
        match self.name {
            // What has no name has a number. Names are unique, so only one can be empty.
            [] if self.sigil != '$' => f.write_char('0'),
            [first, ..] if !first.is_ascii_digit() && self.name.iter().all(is_plain) => {
                f.write_str(&String::from_utf8_lossy(self.name))
            }
            _ => Quoted(self.name).fmt(f),
        }
    }
}

/// The items, with commas between them.
pub(crate) fn commas(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, item) in items.clone().into_iter().enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// `text` if `is_set`, and else nothing.
pub(crate) fn flag(is_set: bool, text: &str) -> &str {
    if is_set { text } else { "" }
}

/// `before` and then the value, if there is one.
pub(crate) fn optional(before: &str, value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => write!(f, "{before}{value}"),
        None => Ok(()),
    })
}

/// `before` and then `addrspace(space)`, unless it is the usual one.
pub(crate) fn address_space(before: &str, space: u32) -> impl Display {
    fmt::from_fn(move |f| match space {
        0 => Ok(()),
        _ => write!(f, "{before}addrspace({space})"),
    })
}

/// `before` and then `align bytes`. LLVM takes an alignment that is left out from the data layout.
pub(crate) fn alignment(before: &str, bytes: Option<i64>) -> Result<impl Display> {
    let bytes = bytes.filter(|&bytes| bytes != 0);
    if let Some(bytes) = bytes
        && (bytes.count_ones() != 1 || !(1..=1 << 32).contains(&bytes))
    {
        return Err(Error::new(format_args!(
            "an alignment must be a power of two up to 2^32, and not {bytes}"
        )));
    }
    Ok(fmt::from_fn(move |f| match bytes {
        Some(bytes) => write!(f, "{before}align {bytes}"),
        None => Ok(()),
    }))
}
