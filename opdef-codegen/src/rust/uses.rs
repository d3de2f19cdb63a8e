//! The module `__uses`, which has a module for each dialect that is used, directly or not.
//!
//! It is public, so that a dependent crate reaches a dialect without depending on the crate that
//! defines it.

use opdef_dsl::{model, naming};

use super::{ALLOW, Output, Paths};

pub(super) fn write(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    output.line("#[doc(hidden)]");
    output.item_from_text(ALLOW);
    output.open("pub mod __uses {");
    let mut written = Vec::new();
    let direct = dialect.uses.iter().map(|used| (&**used, None));
    let indirect = dialect.uses.iter().flat_map(|used| {
        used.with_dependencies()
            .into_iter()
            .map(move |it| (it, Some(used)))
    });
    for (used, through) in direct.chain(indirect) {
        let name = &*used.name;
        if written.contains(&name) {
            continue;
        }
        written.push(name);
        let path = match through {
            Some(through) => path_through(&direct_path(&through.name, paths), name),
            None => direct_path(name, paths),
        };
        output.line(format_args!(
            "pub mod {} {{ pub use {path}::*; }}",
            naming::module_name(name)
        ));
    }
    output.close("}");
}

/// The path of a dialect that the one in `module` uses.
pub(crate) fn path_through(module: &str, used: &str) -> String {
    format!("{module}::__uses::{}", naming::module_name(used))
}

/// The path of a dialect's module, seen from two modules further in.
fn direct_path(name: &str, paths: &Paths) -> String {
    match paths.dialects.get(name) {
        None => format!("super::super::super::{}", naming::module_name(name)),
        Some(path) => match path.split("::").next().map(str::trim) {
            Some("super") => format!("super::super::{path}"),
            Some("self") => path.replacen("self", "super::super", 1),
            _ => path.clone(),
        },
    }
}
