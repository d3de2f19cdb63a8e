//! `tests/ir`: valid files as `fir-opt` prints them, and invalid ones with the errors that they
//! must give.

use std::collections::BTreeSet;
use std::process::Command;

use opdef_ir::Ir;

use super::{assert_same, context, files, generic, is_invalid, parse, valid_files};

#[test]
fn valid_files_print_as_they_are_written_through_both_forms() {
    let context = context();
    for (path, text) in valid_files() {
        let ir = parse(&context, &path, &text);
        assert_same(&path, &ir.to_string(), &text);
        assert_same(
            &path,
            &parse(&context, &path, &generic(&ir)).to_string(),
            &text,
        );
    }
}

/// Some of these files hold loops without effects, which their wrappers need.
#[test]
fn valid_files_stay_valid_under_the_passes() {
    let context = context();
    for (path, text) in valid_files() {
        for pass in [Ir::eliminate_common_subexpressions, Ir::erase_dead_ops] {
            let ir = &mut parse(&context, &path, &text);
            pass(ir, ir.root());
            assert_eq!(ir.verify(ir.root()), Ok(()), "{}", path.display());
        }
    }
}

#[test]
fn every_op_is_in_a_valid_file() {
    let context = context();
    let mut missing =
        BTreeSet::from_iter(context.op_kinds().map(|kind| context.op_kind_name(kind)));
    missing.retain(|name| !name.starts_with("builtin."));
    assert_eq!(missing.len(), 731);
    for (path, text) in valid_files() {
        let ir = parse(&context, &path, &text);
        ir.walk(ir.root())
            .for_each(|op| _ = missing.remove(ir.op_name(op)));
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn invalid_files_give_the_errors_that_they_announce() {
    for path in files("ir").into_iter().filter(|path| is_invalid(path)) {
        let flags = [
            "opt",
            "--allow-unregistered-dialect",
            "--split-input-file",
            "--verify-diagnostics",
        ];
        let output = Command::new(env!("CARGO_BIN_EXE_opdef"))
            .args(flags)
            .arg(&path)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

#[test]
fn the_name_tables_of_all_ops_are_smaller_than_mlirs() {
    let bytes = context().statistics().name_table_bytes;
    assert!((1_000..28_000).contains(&bytes), "{bytes}");
}

#[test]
fn an_attribute_is_found_by_its_text_as_by_its_name() {
    let context = context();
    for (path, text) in valid_files() {
        let ir = parse(&context, &path, &text);
        for op in ir.walk(ir.root()) {
            for attr in ir.attrs(op) {
                assert_eq!(
                    ir.attr_by_text(op, context.text(attr.name)),
                    Some(attr.value),
                    "{}",
                    path.display()
                );
            }
            assert_eq!(ir.attr_by_text(op, "no such name"), None);
        }
    }
}
