//! Imports small sets of records, which are built here in the shape that `llvm-tblgen --dump-json`
//! prints.

mod damaged;
mod definitions;
mod formats;
mod meaning;
mod overlays;
mod parametric;
mod patterns;
mod records;

use expect_test::Expect;
use opdef_dsl::Loader;
use opdef_import::{Choice, Error, Import};

use records::Records;

/// Whatever is imported must pass the checker.
fn import(json: &str, choice: Choice<'_>) -> Result<Import, Error> {
    let import = opdef_import::import(json, &choice.into(), &mut Loader::new())?;
    if let Err(error) = Loader::new().load_text("lab.opdef", &import.text) {
        panic!("{error}");
    }
    Ok(import)
}

/// Compares what follows `dialect lab;`.
fn check(records: &Records, expect: Expect) {
    let import = import(&records.json().to_string(), Choice::Named("lab")).unwrap();
    expect.assert_eq(&import.text.replace("dialect lab;\n\n", ""));
}
