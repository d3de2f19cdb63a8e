use opdef_ir::{At, Attr, Ir};

use super::{add, open_context};

#[test]
fn lookups_follow_edits() {
    let context = open_context();
    let ir = &mut Ir::new(&context);
    let key = context.name("sym_name");
    let old = context.name("old");
    let new = context.name("new");
    let root = ir.root();
    let op = add(ir, At::End(ir.body()), &[], 0);
    assert_eq!(ir.lookup_symbol_in(root, old), None);

    ir.set_attr(op, key, Attr::string(old)).unwrap();
    assert_eq!(ir.lookup_symbol(op, old), Some(op));
    ir.set_attr(op, key, Attr::string(new)).unwrap();
    assert_eq!(
        [old, new].map(|name| ir.lookup_symbol_in(root, name)),
        [None, Some(op)]
    );

    ir.detach(op);
    assert_eq!(ir.lookup_symbol_in(root, new), None);
    ir.insert(op, At::End(ir.body())).unwrap();
    assert_eq!(ir.lookup_symbol_in(root, new), Some(op));

    let user = add(ir, At::End(ir.body()), &[], 0);
    ir.set_attr(
        user,
        context.name("targets"),
        context.array_attr(&[Attr::symbol(new)]),
    )
    .unwrap();
    assert_eq!(ir.symbol_users(op, root), [user]);
    ir.erase(op).unwrap();
    assert_eq!(ir.lookup_symbol_in(root, new), None);
}

#[test]
fn of_two_ops_with_one_name_the_other_is_found_when_one_goes() {
    let context = open_context();
    let text = r#""x.a"() {sym_name = "a"} : () -> ()  "x.b"() {sym_name = "b"} : () -> ()"#;
    let ir = &mut Ir::parse(&context, text).unwrap();
    let root = ir.root();
    let [a, b] = ["a", "b"].map(|name| context.name(name));
    let [first, second] = [a, b].map(|name| ir.lookup_symbol_in(root, name).unwrap());

    ir.set_attr(second, context.name("sym_name"), Attr::string(a))
        .unwrap();
    assert_eq!(ir.lookup_symbol_in(root, b), None);
    ir.erase(second).unwrap();
    assert_eq!(ir.lookup_symbol_in(root, a), Some(first));
}
