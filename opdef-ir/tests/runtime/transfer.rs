use std::collections::BTreeSet;

use opdef_ir::{At, Ir, Mapping, PrintOptions};

use super::{add, context_with, open_context};

const DIALECT: &str = "dialect d;
    type record { traits identified; param name: string; param members: [type]; }
    op groups { operand a: any*; operand b: any*; result result: any; }";

const FUNCTION: &str = r#"
    "x.f"() <{p = 1}> ({
    ^entry(%a: !d.record<"outer", [!d.record<"inner", [i32]>]>):
        "x.br"()[^define] {data = dense_resource<blob> : tensor<1xi8>} : () -> ()
    ^use:
        %0 = "d.groups"(%b, %b, %b) <{operandSegmentSizes = array<i32: 1, 2>}> : (i32, i32, i32) -> i1
        "x.br"()[^use] : () -> ()
    ^define:
        %b = "x.make"() : () -> i32
        "x.br"()[^use] : () -> ()
    }) : () -> ()
    {-# dialect_resources: { builtin: { blob: "0x010000002A" } } #-}"#;

fn text(ir: &Ir) -> String {
    let first = ir.first_op(ir.body()).unwrap();
    let located = ir.print(first, PrintOptions::new().debug_info(true));
    format!("{ir}{}", located.unwrap())
}

#[test]
fn an_op_moves_with_its_types_and_resources() {
    let context = &context_with(DIALECT);
    let source = &mut Ir::parse(context, FUNCTION).unwrap();
    let expected = text(source);
    let op = source.first_op(source.body()).unwrap();
    let target = &mut Ir::new(context);
    let moved = target
        .move_op_from(source, op, &mut Mapping::new())
        .unwrap();
    target.insert(moved, At::End(target.body())).unwrap();
    assert_eq!(text(target), expected);
    assert!(!source.contains(op));
}

#[test]
fn what_the_target_defines_otherwise_is_refused() {
    let context = &context_with(DIALECT);
    let source = &mut Ir::parse(context, FUNCTION).unwrap();
    let op = source.first_op(source.body()).unwrap();
    for (target, message) in [
        (
            Ir::parse(context, FUNCTION.replace("[i32]", "[i8]")),
            "another body",
        ),
        (
            Ir::parse(context, FUNCTION.replace("2A", "2B")),
            "`blob` has other data",
        ),
        (Ok(Ir::new(&open_context())), "of its context"),
    ] {
        let mut target = target.unwrap();
        let listener = target.listen();
        let error = target
            .move_op_from(source, op, &mut Mapping::new())
            .unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert!(source.contains(op) && target.take_edits(&listener).is_empty());
    }
}

#[test]
fn values_that_stay_behind_must_be_mapped() {
    let context = &open_context();
    let [source, target] = &mut [(); 2].map(|()| Ir::new(context));
    let old = add(source, At::End(source.body()), &[], 0);
    let user = add(source, At::End(source.body()), &source.results(old), 0);
    let new = add(target, At::End(target.body()), &[], 0);
    let mapping = &mut Mapping::new();
    let error = target.copy_op_from(source, user, mapping).unwrap_err();
    assert!(
        error.to_string().contains("operand 0 stays behind"),
        "{error}"
    );
    assert!(target.move_op_from(source, old, mapping).is_err());

    mapping.map_value(source.result(old, 0), target.result(new, 0));
    let copy = target.copy_op_from(source, user, mapping).unwrap();
    assert_eq!(target.operands(copy), target.results(new));
}

#[test]
fn a_clone_shares_the_handles_so_far_and_nothing_after() {
    let original = &mut Ir::parse(&context_with(DIALECT), FUNCTION).unwrap();
    let expected = text(original);
    let listener = original.listen();
    let clone = &mut original.clone();
    assert_eq!(text(clone), expected);
    let ops = BTreeSet::from_iter(original.walk(original.root()));
    assert_eq!(BTreeSet::from_iter(clone.walk(clone.root())), ops);

    let old = original.first_op(original.body()).unwrap();
    let new = add(clone, At::Before(old), &[], 0);
    assert!(clone.is_before(new, old));
    clone.erase(old).unwrap();
    assert_eq!(text(original), expected);
    assert_eq!(original.take_edits(&listener), []);
    let other = add(original, At::Before(old), &[], 0);
    assert!(!original.contains(new) && !clone.contains(other));
}
