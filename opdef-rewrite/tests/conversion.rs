//! Conversions, between two small dialects.

use expect_test::{Expect, expect};
use opdef_ir::{Context, Dialect, Ir, List, Op, Type};
use opdef_rewrite::{Conversion, TestReport, Verdict, conversion_passes, reconcile_casts};

const OPS: &str = r#"dialect t;
    type pair;
    type nothing;
    type wrapper { param inner: type; }
    flags Old: i32 { none = 0, exact = 1, fast = 2 }
    flags New: i32 { none = 0, fast = 1, exact = 4 }

    op function {
        attr sym_name: symbol_name;
        attr function_type: type<function>;
        attr arg_attrs: [dictionary]?;
        attr res_attrs: [dictionary]?;
        region body;
        argument arguments: function_type.inputs* in body;
        traits symbol, function, isolated;
    }
    op call { attr callee: symbol; operand arguments: any*; result results: any*; }
    op return { operand values: any*; traits terminator; }
    op jump { operand passed: any*; successor to(passed); traits terminator; }
    op hold { operand value: any; result result: type(value); region body: one_block, no_terminator; }

    mixin Binary(T) { operand lhs: T; operand rhs: type(lhs); result result: type(lhs); effects none; }
    op add: Binary(signless) { attr mode: New = none; means result = signed(lhs) + signed(rhs); }
    op sub: Binary(signless) { means result = signed(lhs) - signed(rhs); }
    op plus: Binary(signless | index) { attr mode: Old = none; means result = signed(lhs) + signed(rhs); }
    op sum: Binary(!t.pair);
    op swap { operand value: !t.pair; result result: !t.pair; effects none; }
    op first { operand value: !t.pair; result result: i32; effects none; }
"#;

const FLATTEN: &str = "conversion flat {
    type !t.pair => [i32, i32];
    type !t.nothing => [];
    type !t.wrapper => converted(self.inner);
    type index => i64;
    illegal t.sum, t.swap, t.first, t.plus;
    rewrite t.first(t.swap(p)) => flatten([p])[1];
    rewrite t.first([a, b]) => a;
    rewrite t.sum([a, b], [c, d]) => [t.add(a, c), t.add(b, d)];
    rewrite t.plus(a, b, mode: m) where bit_width(a) > 1 => t.add(a, b, mode: m);
}";

fn load(conversions: &str) -> Result<&'static Dialect, String> {
    let model = opdef_dsl::Loader::new().load_text("t.opdef", &format!("{OPS}{conversions}"));
    model
        .map(|model| opdef_dsl::runtime_dialect(&model))
        .map_err(|error| error.to_string())
}

fn context(conversions: &str) -> Context {
    let dialect = load(conversions).unwrap_or_else(|error| panic!("{error}"));
    Context::builder()
        .dialect(dialect)
        .allow_unregistered(true)
        .build()
        .unwrap()
}

fn outcome(conversion: &Conversion, context: &Context, input: &str) -> String {
    let ir = &mut Ir::parse(context, input).unwrap();
    match conversion.run(ir, ir.root()) {
        Ok(()) => ir.verify(ir.root()).map(|()| ir.to_string()).unwrap(),
        Err(error) => error.to_string(),
    }
}

fn check(conversions: &str, input: &str, expected: Expect) {
    let context = context(conversions);
    expected.assert_eq(&outcome(
        &Conversion::named(&context, "flat").unwrap(),
        &context,
        input,
    ));
}

#[test]
fn signatures_calls_returns_and_branches_follow_the_types() {
    let input = r#""t.function"() <{sym_name = "f", arg_attrs = [{t.a}, {}, {t.c}],
        function_type = (!t.pair, !t.nothing, !t.wrapper<index>) -> !t.pair}> ({
      ^entry(%p: !t.pair, %n: !t.nothing, %w: !t.wrapper<index>):
        "t.jump"(%p)[^define] : (!t.pair) -> ()
      ^use:
        %r = "t.call"(%twice, %n, %w) <{callee = @f}> : (!t.pair, !t.nothing, !t.wrapper<index>) -> !t.pair
        "t.return"(%r) : (!t.pair) -> ()
      ^define(%q: !t.pair):
        %twice = "t.sum"(%q, %p) : (!t.pair, !t.pair) -> !t.pair
        "t.jump"()[^use] : () -> ()
    }) : () -> ()"#;
    check(
        FLATTEN,
        input,
        expect![[r#"
        module {
          "t.function"() <{arg_attrs = [{t.a}, {t.a}, {t.c}], function_type = (i32, i32, i64) -> (i32, i32), sym_name = "f"}> ({
          ^bb0(%arg0: i32, %arg1: i32, %arg2: i64):
            "t.jump"(%arg0, %arg1)[^bb2] : (i32, i32) -> ()
          ^bb1:  // pred: ^bb2
            %0:2 = "t.call"(%3, %4, %arg2) <{callee = @f}> : (i32, i32, i64) -> (i32, i32)
            "t.return"(%0#0, %0#1) : (i32, i32) -> ()
          ^bb2(%1: i32, %2: i32):  // pred: ^bb0
            %3 = "t.add"(%1, %arg0) <{mode = 0 : i32}> : (i32, i32) -> i32
            %4 = "t.add"(%2, %arg1) <{mode = 0 : i32}> : (i32, i32) -> i32
            "t.jump"()[^bb1] : () -> ()
          }) : () -> ()
        }
    "#]],
    );
}

#[test]
fn casts_stay_only_beside_ops_that_stay() {
    let input = r#"%p, %i = "x.make"() : () -> (!t.pair, index)
        %s = "t.sum"(%p, %p) : (!t.pair, !t.pair) -> !t.pair
        %f = "t.first"(%s) : (!t.pair) -> i32
        %j = "t.plus"(%i, %i) <{mode = 1 : i32}> {kept} : (index, index) -> index
        "x.use"(%f, %j) : (i32, index) -> ()"#;
    check(
        FLATTEN,
        input,
        expect![[r#"
        module {
          %0:2 = "x.make"() : () -> (!t.pair, index)
          %1:2 = unrealized_conversion_cast %0#0 : !t.pair to i32, i32
          %2 = unrealized_conversion_cast %0#1 : index to i64
          %3 = "t.add"(%1#0, %1#0) <{mode = 0 : i32}> : (i32, i32) -> i32
          %4 = "t.add"(%1#1, %1#1) <{mode = 0 : i32}> : (i32, i32) -> i32
          %5 = "t.add"(%2, %2) <{mode = 4 : i32}> {kept} : (i64, i64) -> i64
          %6 = unrealized_conversion_cast %5 : i64 to index
          "x.use"(%3, %6) : (i32, index) -> ()
        }
    "#]],
    );
}

#[test]
fn a_pattern_sees_the_original_ops_and_what_it_absorbs_goes() {
    let input = r#"%p = "x.make"() : () -> !t.pair
        %s = "t.swap"(%p) : (!t.pair) -> !t.pair
        %f = "t.first"(%s) : (!t.pair) -> i32
        "x.use"(%f) : (i32) -> ()"#;
    check(
        FLATTEN,
        input,
        expect![[r#"
        module {
          %0 = "x.make"() : () -> !t.pair
          %1:2 = unrealized_conversion_cast %0 : !t.pair to i32, i32
          "x.use"(%1#1) : (i32) -> ()
        }
    "#]],
    );
}

#[test]
fn an_illegal_op_is_an_error_that_shows_the_closest_rules() {
    let input = r#"%p, %b = "x.make"() : () -> (!t.pair, i1)
        %s = "t.swap"(%p) : (!t.pair) -> !t.pair
        %c = "t.plus"(%b, %b) : (i1, i1) -> i1"#;
    check(
        FLATTEN,
        input,
        expect![[r#"
        <input>:2:14: error: `t.swap`: is illegal after the conversion `flat`, and no rule converts it
        <input>:3:14: error: `t.plus`: is illegal after the conversion `flat`, and no rule converts it
        note: a condition of this rule fails, or a list in it has another length: t.plus(a, b, mode: m) where bit_width(a) > 1 => t.add(a, b, mode: m)"#]],
    );
}

#[test]
fn parts_of_one_name_join_and_may_include_others() {
    let conversions = "conversion types { type index => i32; }
        conversion flat { with types; traits keeps_signatures; retype t.hold; }";
    let input = r#""t.function"() <{sym_name = "f", function_type = (index) -> index}> ({
      ^entry(%i: index):
        %j = "t.hold"(%i) ({ ^inner(%k: index): "x.use"(%k) : (index) -> () }) : (index) -> index
        "t.return"(%j) : (index) -> ()
    }) : () -> ()"#;
    check(
        conversions,
        input,
        expect![[r#"
        module {
          "t.function"() <{function_type = (index) -> index, sym_name = "f"}> ({
          ^bb0(%arg0: index):
            %0 = builtin.unrealized_conversion_cast %arg0 : index to i32
            %1 = "t.hold"(%0) ({
            ^bb0(%arg1: i32):
              %3 = builtin.unrealized_conversion_cast %arg1 : i32 to index
              "x.use"(%3) : (index) -> ()
            }) : (i32) -> i32
            %2 = builtin.unrealized_conversion_cast %1 : i32 to index
            "t.return"(%2) : (index) -> ()
          }) : () -> ()
        }
    "#]],
    );

    let passes = conversion_passes([load(&format!(
        "{conversions} conversion other as lower_all {{ illegal t; }}"
    ))
    .unwrap()]);
    assert_eq!(
        Vec::from_iter(passes.iter().map(|pass| &pass.flag)),
        ["convert-flat", "lower-all"]
    );
}

#[test]
fn what_would_never_end_is_an_error() {
    let input = r#"%a = "x.make"() : () -> i8  %b = "t.sub"(%a, %a) : (i8, i8) -> i8"#;
    check(
        "conversion flat { rewrite t.sub(a, b) => t.sub(b, a); }",
        input,
        expect![
            "<input>:1:34: error: the rules of `flat` keep converting the ops that they make; the last was `t.sub`"
        ],
    );
    let grows = "conversion flat { type any => converted(!t.wrapper<self>); retype t; }";
    check(
        grows,
        input,
        expect!["<input>:1:34: error: `t.sub`: the type `i8` cannot be converted"],
    );
}

#[test]
fn a_conversion_can_be_all_rust() {
    let context = context("");
    let conversion = Conversion::new(&context, "widen")
        .type_rule(|_, ty| (ty == Type::I8).then(|| List::from_iter([Type::I32])))
        .retype(
            context
                .dialects()
                .find(|dialect| dialect.name() == "t")
                .unwrap(),
        )
        .rule(|ir, converter, op: Op| {
            if ir.op_name(op) != "x.copy" {
                return Ok(false);
            }
            let operands = ir.operands(op);
            let values = converter.values(ir, &operands)?;
            converter.replace(ir, op, &values).map(|()| true)
        });
    let input = r#"%a = "x.make"() : () -> i8
        %b = "x.copy"(%a) : (i8) -> i8
        %c = "t.sub"(%b, %b) : (i8, i8) -> i8"#;
    expect![[r#"
        module {
          %0 = "x.make"() : () -> i8
          %1 = unrealized_conversion_cast %0 : i8 to i32
          %2 = "t.sub"(%1, %1) : (i32, i32) -> i32
        }
    "#]]
    .assert_eq(&outcome(&conversion, &context, input));
}

#[test]
fn rules_are_tested_across_the_change_of_type() {
    let dialect = load("conversion flat { type index => i64; rewrite t.plus(a, b) => t.add(a, b); }
        conversion wrong { type index => i64; rewrite t.plus(a, b) as r where type(r) is index => t.sub(a, b); }").unwrap();
    let report = TestReport::new(
        &Context::builder().dialect(dialect).build().unwrap(),
        dialect,
    );
    assert!(
        matches!(&report.rules[1].1, Verdict::Failed(fault) if fault.contains("counterexample")),
        "{report}"
    );
    assert!(
        matches!(report.rules[0].1, Verdict::Passed { .. }),
        "{report}"
    );
}

#[test]
fn mistakes_are_reported_at_the_definition() {
    let cases = [
        ("conversion c { with other; }", "unknown conversion `other`"),
        (
            "conversion c { illegal t.ad; }",
            "unknown dialect or op `t.ad`",
        ),
        ("conversion c { illegal t; legal t; }", "stated twice"),
        ("conversion c { type index => 3; }", "type"),
        ("conversion c { rewrite _ => erase; }", "expected a hook"),
        ("conversion c { ilegal t; }", "`illegal`"),
        ("conversion c {} conversion c {}", "twice"),
        (
            "flags Few: i32 { none = 0, fast = 1 } op few: Binary(i8) { attr mode: Few; }
          conversion c { rewrite t.plus(a, b, mode: m) => t.few(a, b, mode: m); }",
            "may be `exact`",
        ),
    ];
    for (conversion, expected) in cases {
        let error = load(conversion).expect_err(conversion);
        assert!(error.contains(expected), "{conversion}: {error}");
    }
}

#[test]
fn chains_of_casts_cancel_and_cycles_end() {
    let context = context("");
    let ir = &mut Ir::parse(
        &context,
        r#"%a = "x.make"() : () -> i1
        %b:2 = builtin.unrealized_conversion_cast %a : i1 to i2, i3
        %c = builtin.unrealized_conversion_cast %b#0, %b#1 : i2, i3 to i4
        %d = builtin.unrealized_conversion_cast %c : i4 to i1
        %e = builtin.unrealized_conversion_cast %b#0 : i2 to i1
        %f = builtin.unrealized_conversion_cast %g : i5 to i6
        %g = builtin.unrealized_conversion_cast %f : i6 to i5
        "x.use"(%d, %e) : (i1, i1) -> ()"#,
    )
    .unwrap();
    reconcile_casts(ir, ir.root()).unwrap();
    expect![[r#"
        module {
          %0 = "x.make"() : () -> i1
          %1:2 = unrealized_conversion_cast %0 : i1 to i2, i3
          %2 = unrealized_conversion_cast %1#0 : i2 to i1
          "x.use"(%0, %2) : (i1, i1) -> ()
        }
    "#]]
    .assert_eq(&ir.to_string());
}
