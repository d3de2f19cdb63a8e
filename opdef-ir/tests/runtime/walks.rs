use opdef_ir::{At, Ir, Op};

use super::{add_holder, open_context};

const NESTED: &str = r#"
    "x.a"() ({ "x.b"() ({ "x.c"() : () -> () }) : () -> ()  ^last: "x.d"() : () -> () }, {}, {
        "x.e"() : () -> ()
    }) : () -> ()
    "x.f"() : () -> ()"#;

fn letters(ir: &Ir, ops: impl Iterator<Item = Op>) -> String {
    ops.map(|op| ir.op_name(op).strip_prefix("x.").unwrap_or("M"))
        .collect()
}

#[test]
fn each_walk_has_its_order_and_stays_inside_its_root() {
    let ir = &mut Ir::parse(&open_context(), NESTED).unwrap();
    let a = ir.first_op(ir.body()).unwrap();
    // This leaves an empty block.
    let d = ir.walk(a).nth(3).unwrap();
    ir.split_block(d);
    let skipping = |root, name| letters(ir, ir.walk_skipping(root, |op| ir.op_name(op) == name));
    assert_eq!(letters(ir, ir.walk(ir.root())), "Mabcdef");
    assert_eq!(letters(ir, ir.walk_region(ir.region(a, 0))), "bcd");
    assert_eq!(letters(ir, ir.walk_post_order(ir.root())), "cbdeafM");
    assert_eq!(letters(ir, ir.walk_post_order(a)), "cbdea");
    assert_eq!(skipping(ir.root(), "x.a"), "Maf");
    assert_eq!(skipping(ir.root(), "x.b"), "Mabdef");
    assert_eq!(skipping(a, "x.a"), "abcde");
}

#[test]
fn deep_nesting_needs_no_deep_stack() {
    let ir = &mut Ir::new(&open_context());
    let depth = 50_000;
    let mut block = ir.body();
    for _ in 0..depth {
        block = add_holder(ir, At::End(block)).1;
    }
    assert_eq!(ir.walk_post_order(ir.root()).count(), depth + 1);
    assert_eq!(ir.walk_skipping(ir.root(), |_| false).count(), depth + 1);
}
