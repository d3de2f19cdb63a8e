//! `#[derive]` on a definition. The item is replaced, so only what the generated type has can be
//! asked for.

use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Path, Token};

use crate::attributes::Marker;
use crate::kinds::Kind;
use crate::mistake::{Mistake, Result};

const OF_EVERY_TYPE: [&str; 6] = ["Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash"];

/// Refuses a trait that the type called `name` will not have.
pub(crate) fn check(marker: &Marker, kind: Kind, name: &str) -> Result {
    let further: &[&str] = match kind {
        Kind::Mixin => return Err(marker.mistake("a mixin has no Rust type to derive a trait for")),
        Kind::Enum => &["PartialOrd", "Ord"],
        Kind::Flags => &["Default"],
        _ => &[],
    };
    let arguments = marker.arguments.iter().cloned().collect();
    for path in Punctuated::<Path, Token![,]>::parse_terminated.parse2(arguments)? {
        let last = &path.segments.last().expect("a path has a segment").ident;
        if !OF_EVERY_TYPE
            .iter()
            .chain(further)
            .any(|known| last == known)
        {
            let message = format!(
                "`{name}` is replaced by a generated type, which cannot derive `{last}`\n\
                 help: write `impl {last} for {name} {{ ... }}` in this module"
            );
            return Err(Mistake::new(&path, message));
        }
    }
    Ok(())
}
