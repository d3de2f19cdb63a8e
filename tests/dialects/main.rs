//! The shipped dialects, on the IR in `tests/ir` and on Flang's output in `tests/fortran`.

mod caches;
mod canonicalize;
mod corpus;
mod describe_effects;
mod effects;
mod flang;
mod pipelines;
mod random;
mod random_pipeline;
mod reference;
mod unusual;

use std::path::{Path, PathBuf};

use opdef_ir::{Context, ContextBuilder, Ir, PrintOptions};
use opdef_standard::{affine, memref, tensor};

fn context() -> Context {
    context_builder().build().unwrap()
}

fn context_builder() -> ContextBuilder {
    Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialects([affine::DIALECT, memref::DIALECT, tensor::DIALECT])
        .allow_unregistered(true)
}

/// The `.mlir` files below a folder of `tests`, in order.
fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests")
            .join(folder),
    )
    .unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let mut found = Vec::from_iter(paths.flat_map(|path| {
        if path.is_dir() {
            files(path)
        } else {
            vec![path]
        }
    }));
    found.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "mlir")
    });
    found.sort();
    assert!(!found.is_empty());
    found
}

fn is_invalid(path: &Path) -> bool {
    path.to_string_lossy().ends_with(".invalid.mlir")
}

/// The valid files of `tests/ir`, each with its text.
fn valid_files() -> impl Iterator<Item = (PathBuf, String)> {
    files("ir")
        .into_iter()
        .filter(|path| !is_invalid(path))
        .map(|path| (path.clone(), read(&path)))
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn parse(context: &Context, path: &Path, text: &str) -> Ir {
    Ir::parse(context, text).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn generic(ir: &Ir) -> String {
    ir.print(ir.root(), PrintOptions::default().generic(true))
        .unwrap()
}

/// Shows only the first line that differs.
#[track_caller]
fn assert_same(path: &Path, found: &str, wanted: &str) {
    let found = found.trim_end();
    let wanted = wanted.trim_end();
    for (line, (found, wanted)) in (1..).zip(found.lines().zip(wanted.lines())) {
        assert_eq!(found, wanted, "{}, line {line} of the text", path.display());
    }
    assert_eq!(found.len(), wanted.len(), "{}", path.display());
}
