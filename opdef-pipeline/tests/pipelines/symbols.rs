//! `symbol-dce` and `strip-debuginfo`.

use expect_test::expect;
use opdef_ir::{Ir, PrintOptions};
use opdef_pipeline::PassManager;

use crate::{context, pipeline};

/// Every symbol whose name starts with `dead` must go, and no other.
#[track_caller]
fn check(text: &str, input: &str) {
    let context = context();
    let ir = &mut Ir::parse(&context, input).unwrap();
    let names = |ir: &Ir| {
        let names = ir.walk(ir.root()).filter_map(|op| ir.symbol_name(op));
        Vec::from_iter(names.map(|name| context.text(name)))
    };
    let mut expected = names(ir);
    expected.retain(|name| !name.starts_with("dead"));
    PassManager::new(pipeline(&context, &[], text))
        .run(ir)
        .check()
        .unwrap();
    assert_eq!(names(ir), expected);
}

#[test]
fn symbols_that_nothing_live_refers_to_are_erased() {
    check(
        "any(symbol-dce)",
        r#"t.func private @dead1() { t.call @dead2  t.call @leaf  t.return }
        t.func private @dead2() { t.call @dead1  t.return }
        t.func private @leaf()
        t.func private @middle() { t.call @leaf  t.return }
        t.func @main() { t.call @middle  t.return }
        t.func nested @dead3()
        module @dead4 attributes {sym_visibility = "private"} { t.func @dead5() { t.return } }
        module @inner attributes {sym_visibility = "private"} {
            t.func nested @reached() { t.call @leaf  t.return }
            t.func private @leaf()
            t.func private @dead6()
        }
        "x.use"() {a = [{b = @inner::@reached}]} : () -> ()
        "x.symbol"() {sym_name = "unregistered", sym_visibility = "private"} : () -> ()"#,
    );
}

#[test]
fn a_reference_counts_wherever_it_is() {
    check(
        "any(symbol-dce)",
        r#"module attributes {t.entry = @a} {
            t.func private @a()  t.func private @b()  t.func private @c()  t.func private @"d d"()
            t.func private @e()  t.func private @f()  t.func private @g()  t.func private @dead()
            module @m { t.func nested @h() }
            %0 = "x.make"() <{p = @b}> {a = #x.name<@c, @m::@h>} : () -> !x.class<@"d d"> loc(fused<@e>["here"])
            "x.scope"() ({ ^entry(%1: tensor<2xi8, @f>): "x.use"() {a = @g} : () -> () }) : () -> ()
        }"#,
    );
}

#[test]
fn a_nested_symbol_stays_if_its_users_cannot_be_seen() {
    check(
        "any(builtin.module(symbol-dce), t.func(symbol-dce))",
        "t.func private @f()  module @m { t.func nested @g()  t.func private @dead() }",
    );
}

#[test]
fn locations_are_dropped_only_inside_the_op() {
    let context = context();
    let ir = &mut Ir::parse(
        &context,
        "t.func @f(%x: i32) { t.use %x  t.return }  t.call @f",
    )
    .unwrap();
    let manager = PassManager::new(pipeline(&context, &[], "any(t.func(strip-debuginfo))"));
    manager.run(ir).check().unwrap();
    let options = PrintOptions::new().debug_info(true).local_scope(true);
    expect![[r#"
        module {
          t.func @f(%arg0: i32 loc(unknown)) {
            t.use %arg0 loc(unknown)
            t.return loc(unknown)
          } loc(unknown)
          t.call @f loc("<input>":1:44)
        } loc("<input>":0:0)"#]]
    .assert_eq(&ir.print(ir.root(), options).unwrap());
}
