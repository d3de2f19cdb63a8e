use opdef_ir::{Attr, Ir, PrintOptions, Replacer, Type, TypeKind};

use super::{context_with, open_context};

const DIALECT: &str = "dialect d;
    type ref { param element: type; }
    attribute tag { param of: type; }
    op constant { attr value: any; result result: any; traits constant; }
    op sized { attr size: i64; attr of: type; }";

fn swap(old: Type, new: Type) -> Replacer<'static> {
    Replacer::of_types(move |_, ty| Ok(if ty == old { new } else { ty }))
}

/// Checks that `text` with `old` for `T` becomes the same with `new`.
fn check(text: &str, old: &str, new: &str) {
    let context = &context_with(DIALECT);
    let ir = &mut Ir::parse(context, text.replace('T', old)).unwrap();
    let mut replacer = swap(ir.parse_type(old).unwrap(), ir.parse_type(new).unwrap());
    replacer.replace_in(ir, ir.root()).unwrap();
    let expected = Ir::parse(context, text.replace('T', new)).unwrap();
    assert_eq!(ir.to_string(), expected.to_string());
}

#[test]
fn a_type_is_replaced_wherever_it_occurs() {
    let text = r#"
        %0:3 = "x.a"() <{p = [T]}> ({ ^b(%a: !d.ref<T>): "x.b"(%a) : (!d.ref<T>) -> () })
            {a = {b = (T, i1) -> tuple<T>}, c = #d.tag<T>, d = "s" : T, e = #x.y : T, f = 7 : i64}
            : () -> (tensor<?xcomplex<T>, [T]>, memref<2xvector<[2]xT>, strided<[2]>, 1>, T)
        "x.c"() {a = distinct[0]<T>, b = distinct[0]<T>, c = loc(callsite("n"(fused<T>["a":1:1]) at "b":2:2))} : () -> ()
        "d.sized"() <{size = 5000000000 : i64, of = T}> : () -> ()
        %1 = "d.constant"() <{value = -3 : T}> : () -> T
        %2 = "d.constant"() <{value = dense<[1, -2]> : tensor<2xT>}> : () -> tensor<2xT>"#;
    check(text, "i64", "i32");
}

#[test]
fn a_float_constant_keeps_its_value() {
    let text = r#"
        %0 = "d.constant"() <{value = 1.5 : T}> : () -> T
        %2 = "d.constant"() <{value = [1.0 : T, 2.0 : T]}> : () -> complex<T>
        %1 = "d.constant"() <{value = dense<(1.0, 2.5)> : tensor<4xcomplex<T>>}> : () -> tensor<4xcomplex<T>>"#;
    check(text, "f32", "f64");
}

#[test]
fn a_failure_changes_nothing() {
    let text = r#"
        %0 = "x.a"() : () -> vector<2xi64>
        %1 = "d.constant"() <{value = 300}> : () -> i64
        "d.sized"() <{size = 1, of = i1}> : () -> ()"#;
    let ir = &mut Ir::parse(&context_with(DIALECT), text).unwrap();
    let listener = ir.listen();
    let to_unit =
        |old: Attr| Replacer::of_attrs(move |_, it| Ok(if it == old { Attr::UNIT } else { it }));
    for (mut replacer, line) in [
        (swap(Type::I64, Type::NONE), ":2:"),
        (to_unit(Type::I64.into()), ":2:"),
        (swap(Type::I64, Type::I8), ":3:"),
        (to_unit(Type::I1.into()), ":4:"),
    ] {
        let error = replacer.replace_in(ir, ir.root()).unwrap_err();
        assert!(error.to_string().contains(line), "{error}");
        assert_eq!(ir.take_edits(&listener), []);
    }
}

#[test]
fn locations_of_ops_and_arguments_are_replaced() {
    let text = r#""x.a"() ({ ^b(%a: i1 loc(fused<i64>["a":1:1])): "x.b"() : () -> () loc(fused<i64>["a":2:1]) }) : () -> ()"#;
    let ir = &mut Ir::parse(&open_context(), text).unwrap();
    swap(Type::I64, Type::I32)
        .replace_in(ir, ir.root())
        .unwrap();
    let options = PrintOptions::new().debug_info(true).local_scope(true);
    assert_eq!(
        ir.print(ir.root(), options)
            .unwrap()
            .matches("fused<i32>")
            .count(),
        2
    );
}

#[test]
fn shared_and_deep_types_take_linear_time_and_no_deep_stack() {
    let ir = &Ir::new(&open_context());
    let nest = |leaf| {
        let pair = |ty, _| ir.context().make_type(TypeKind::Tuple(&[ty, ty])).unwrap();
        (0..20_000).fold(leaf, pair)
    };
    let replaced = swap(Type::I64, Type::I32).replace_type(ir, nest(Type::I64));
    assert_eq!(replaced.unwrap(), nest(Type::I32));
}
