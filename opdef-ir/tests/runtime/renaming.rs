use opdef_ir::{Edit, Ir, Name, ParseOptions, Result};

use super::{context_with, open_context};

/// Renames the first symbol called `old` to `new`.
fn rename(ir: &mut Ir) -> Result<()> {
    let old = ir.context().name("old");
    let symbol = ir
        .walk(ir.root())
        .find(|&op| ir.symbol_name(op) == Some(old));
    ir.rename_symbol(symbol.unwrap(), ir.context().name("new"))
}

#[test]
fn references_that_resolve_to_the_symbol_change_and_no_others() {
    // `NAME` marks what must change.
    let text = r#"
        module @outer {
            module @NAME { module @old {}  "x.inside"() {a = @old} : () -> () }
            "x.near"() {a = [{b = @NAME}], c = @NAME::@old, d = "old", e = tensor<1xi1, @NAME>} : () -> ()
            "x.properties"() <{callee = @NAME}> {a = distinct[0]<@NAME>} : () -> ()
            "x.shared"() {a = distinct[0]<@NAME>} : () -> ()
        }
        module @old {}
        "x.far"() {a = @outer::@NAME, b = @outer::@NAME::@old, c = @old} : () -> ()"#;
    let context = &open_context();
    let ir = &mut Ir::parse(context, text.replace("NAME", "old")).unwrap();
    let listener = ir.listen();
    rename(ir).unwrap();
    let expected = Ir::parse(context, text.replace("NAME", "new")).unwrap();
    assert_eq!(ir.to_string(), expected.to_string());

    let outer = ir.first_op(ir.body()).unwrap();
    let op = ir.lookup_symbol_in(outer, context.name("new")).unwrap();
    assert_eq!(ir.symbol_users(op, ir.root()).len(), 4);
    let name: Name = context.name("sym_name");
    let edits = ir.take_edits(&listener);
    assert_eq!((edits.len(), edits[8]), (9, Edit::AttrChanged { op, name }));
}

#[test]
fn a_rename_that_could_go_wrong_changes_nothing() {
    for (rest, message) in [
        ("module @new {}", "already has a `@new`"),
        (
            r#""x.table"() ({ "x.use"() {a = @old} : () -> () }) : () -> ()"#,
            "hides what `@old` means",
        ),
    ] {
        let text = format!(r#"module @old {{}} "x.use"() {{a = @old}} : () -> () {rest}"#);
        let ir = &mut Ir::parse(&open_context(), &text).unwrap();
        let before = ir.to_string();
        let error = rename(ir).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(ir.to_string(), before);
    }
}

#[test]
fn a_copy_that_is_in_no_block_is_renamed_alone() {
    let context = context_with(
        "dialect d; op f { attr sym_name: symbol_name; region body: no_terminator; traits symbol; }",
    );
    let text = r#""d.f"() <{sym_name = "old"}> ({ "d.f"() <{sym_name = "inner"}> ({}) {a = @old} : () -> () }) : () -> ()"#;
    let ir = &mut Ir::parse_with(&context, text, &ParseOptions::new().verify(false)).unwrap();
    let before = ir.to_string();
    let copy = ir.clone_op(ir.first_op(ir.body()).unwrap());
    ir.rename_symbol(copy, context.name("new")).unwrap();
    assert_eq!(ir.symbol_name(copy), Some(context.name("new")));
    assert_eq!(ir.to_string(), before);
}
