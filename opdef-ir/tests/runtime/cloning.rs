use opdef_ir::{Ir, Mapping};

use super::open_context;

const LOOP: &str = r#"
    %outer:2 = "x.make"() : () -> (i32, i32)
    "x.holder"() ({
    ^entry(%a: i32):
        "x.br"()[^define] : () -> ()
    ^use:
        "x.inner"(%b) ({ "x.use"(%a, %outer#0) : (i32, i32) -> () }) : (i32) -> ()
        "x.br"()[^use] : () -> ()
    ^define:
        %b = "x.make"() {note} : () -> i32
        "x.br"()[^use] : () -> ()
    }, {}) : () -> ()"#;

#[test]
fn a_cloned_region_refers_to_its_own_values_and_blocks() {
    let context = &open_context();
    let ir = &mut Ir::parse(context, LOOP).unwrap();
    let outer = ir.results(ir.first_op(ir.body()).unwrap());
    let regions = ir.regions(ir.last_op(ir.body()).unwrap());
    let mapping = &mut Mapping::new();
    mapping.map_value(outer[0], outer[1]);
    let originals = Vec::from_iter(ir.blocks(regions[0]));
    let copies = ir.clone_region(regions[0], regions[1], mapping);
    assert_eq!(
        copies,
        Vec::from_iter(originals.iter().map(|&it| mapping.block(it)))
    );

    // The originals can go, so nothing refers to them.
    ir.erase_blocks(&originals).unwrap();
    ir.move_blocks(regions[1], regions[0]).unwrap();
    let expected = Ir::parse(context, LOOP.replace("outer#0", "outer#1")).unwrap();
    assert_eq!(ir.to_string(), expected.to_string());
}

#[test]
fn a_region_is_cloned_once_into_a_region_that_it_holds() {
    let ir = &mut Ir::parse(&open_context(), LOOP).unwrap();
    let from = ir.region(ir.last_op(ir.body()).unwrap(), 0);
    let inner = ir.walk_region(from).nth(1).unwrap();
    let mapping = &mut Mapping::new();
    ir.clone_region(from, ir.region(inner, 0), mapping);
    assert_eq!(ir.walk_region(from).count(), 12);
    let inner_copy = ir.first_op(mapping.block(ir.parent_block(inner).unwrap()));
    assert_eq!(ir.blocks(ir.region(inner_copy.unwrap(), 0)).count(), 1);
}
