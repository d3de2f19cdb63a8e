//! Files, ops, regions and names, read and printed.

use expect_test::{Expect, expect};
use opdef_ir::builtin::{ModuleOp, UnrealizedConversionCastOp};
use opdef_ir::{At, Context, Dialect, Ir, OpState, ParseOptions, PrintOptions, Type};

const DEFINITIONS: &str = r#"
    dialect t;
    op constant { attr value: i64; result result: i32; name result = "c{value}"; syntax value attrs; }
    op label { attr text: string; result result: i32; name result = text; syntax text; }
    op three { result a: i32; result b: i32; result c: i32; name b = "middle"; syntax attrs; }
    op scope { region body: one_block, no_terminator, graph; traits isolated, default_dialect(t); syntax body; }
    op loop { region body: one_block, implicit(t.end); argument position: index in body; syntax position body; }
    op end { traits terminator; syntax attrs; }
    op fork { region body: one_block, implicit(t.join); syntax body; }
    op join { region actions: one_block, no_terminator; traits terminator; syntax actions; }
    op swapped { operand first: any; operand second: any; syntax second "," first attrs ":" type(first) "," type(second); }
    op jump { successor first; successor second; traits terminator; syntax second "," first; }
    op titled { region body; name body = "start"; syntax body; }
    type box { param element: type; }
    op plain { attr size: i64?; dictionary attr note: string?; }
    op lists { operand first: any; operand second: any*; operand third: any*; }
"#;

fn context() -> Context {
    let model = opdef_dsl::Loader::new().load_text("t.opdef", DEFINITIONS).unwrap();
    let dialect = Box::leak(Box::new(Dialect::from_tables(model.tables, &[], &[])));
    Context::builder().dialect(dialect).allow_unregistered(true).build().unwrap()
}

/// Checks how `text` prints, and that this reads back as the same IR.
#[track_caller]
fn check(options: PrintOptions, text: &str, expected: Expect) {
    let context = context();
    let ir = Ir::parse(&context, text).unwrap();
    let printed = ir.print(ir.root(), options).unwrap();
    expected.assert_eq(&printed);
    let again = Ir::parse(&context, &printed).unwrap();
    assert_eq!(again.print(again.root(), generic()), ir.print(ir.root(), generic()));
}

/// Checks the error for each line of `texts`.
#[track_caller]
fn check_refused(texts: &str, expected: Expect) {
    let context = context();
    let errors = texts.trim().lines().map(|text| format!("{}\n", Ir::parse(&context, text.trim()).unwrap_err()));
    expected.assert_eq(&String::from_iter(errors).replace("<input>:1:", ""));
}

fn custom() -> PrintOptions {
    PrintOptions::default()
}

fn generic() -> PrintOptions {
    custom().generic(true)
}

const NESTED: &str = r#"
    %x:2 = "u.a"() ({
      %inner = "u.b"() ({ %deep = t.constant 1 }) : () -> i32
      %one = t.constant 1
    }, {
    ^entry(%argument: i32):
      %one = t.constant 1
    }, {}, { ^empty: }) : () -> (i32, i64)
    %one = t.constant 1
    %last = "u.c"(%x#1, %x) : (i64, i32) -> (() -> ())
"#;

#[test]
fn sibling_regions_reuse_names_in_custom_form() {
    check(
        custom(),
        NESTED,
        expect![[r#"
        module {
          %0:2 = "u.a"() ({
            %2 = "u.b"() ({
              %c1_1 = t.constant 1
            }) : () -> i32
            %c1_0 = t.constant 1
          }, {
          ^bb0(%arg0: i32):
            %c1_0 = t.constant 1
          }, {
          }, {
          ^bb0:
          }) : () -> (i32, i64)
          %c1 = t.constant 1
          %1 = "u.c"(%0#1, %0#0) : (i64, i32) -> (() -> ())
        }
    "#]],
    );
}

#[test]
fn generic_form_numbers_the_last_region_first() {
    check(
        generic(),
        NESTED,
        expect![[r#"
        "builtin.module"() ({
          %0:2 = "u.a"() ({
            %4 = "u.b"() ({
              %6 = "t.constant"() <{value = 1 : i64}> : () -> i32
            }) : () -> i32
            %5 = "t.constant"() <{value = 1 : i64}> : () -> i32
          }, {
          ^bb0(%arg0: i32):
            %3 = "t.constant"() <{value = 1 : i64}> : () -> i32
          }, {
          }, {
          ^bb0:
          }) : () -> (i32, i64)
          %1 = "t.constant"() <{value = 1 : i64}> : () -> i32
          %2 = "u.c"(%0#1, %0#0) : (i64, i32) -> (() -> ())
        }) : () -> ()
    "#]],
    );
}

#[test]
fn declared_names_are_made_legal_and_unique() {
    let text = r#"
        t.label "a b/c"  t.label "7"  t.label "/"  t.label ""  t.label "x_0"  t.label "x"  t.label "x"  t.label "arg0"
        %p, %q:2 = t.three
        "u.use"(%p, %q, %q#1) ({ ^bb0(%a: i1): }) : (i32, i32, i32) -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          %a_b2Fc = t.label "a b/c"
          %_7 = t.label "7"
          %_2F = t.label "/"
          %0 = t.label ""
          %x_0 = t.label "x_0"
          %x = t.label "x"
          %x_1 = t.label "x"
          %arg0 = t.label "arg0"
          %1, %middle:2 = t.three
          "u.use"(%1, %middle#0, %middle#1) ({
          ^bb0(%arg0_2: i1):
          }) : (i32, i32, i32) -> ()
        }
    "#]],
    );
}

#[test]
fn uses_and_branches_may_come_before_definitions() {
    let text = r#"
        "u.graph"(%01, %later#1, %4000000000) : (i8, i16, i32) -> ()
        %1, %01, %later:2, %4000000000 = "u.make"() : () -> (i1, i8, i64, i16, i32)
        "u.blocks"() ({
          "u.jump"()[^join, ^join, ^side] : () -> ()
        ^dead:
          "u.inner"() ({ "u.jump"()[^side] : () -> () ^side: "u.stop"() : () -> () }) : () -> ()
        ^side(%a: i1, %b: i8):
          "u.jump"()[^join] : () -> ()
        ^join():
          "u.stop"() : () -> ()
        }) : () -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          "u.graph"(%0#1, %0#3, %0#4) : (i8, i16, i32) -> ()
          %0:5 = "u.make"() : () -> (i1, i8, i64, i16, i32)
          "u.blocks"() ({
            "u.jump"()[^bb3, ^bb3, ^bb2] : () -> ()
          ^bb1:  // no predecessors
            "u.inner"() ({
              "u.jump"()[^bb1] : () -> ()
            ^bb1:  // pred: ^bb0
              "u.stop"() : () -> ()
            }) : () -> ()
          ^bb2(%1: i1, %2: i8):  // pred: ^bb0
            "u.jump"()[^bb3] : () -> ()
          ^bb3:  // 3 preds: ^bb0, ^bb0, ^bb2
            "u.stop"() : () -> ()
          }) : () -> ()
        }
    "#]],
    );
}

#[test]
fn a_default_dialect_holds_only_directly_inside_its_op() {
    let text = r#"
        module @outer attributes {u.flag} {
          %0 = builtin.unrealized_conversion_cast to i1
          t.scope {
            builtin.module {}
            loop %i { t.constant 2 }
            "u.a"() ({ constant 3 }) : () -> ()
          }
        }
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module @outer attributes {u.flag} {
          %0 = unrealized_conversion_cast to i1
          t.scope {
            builtin.module {
            }
            loop %arg0 {
              %c2 = t.constant 2
            }
            "u.a"() ({
              %c3 = t.constant 3
            }) : () -> ()
          }
        }
    "#]],
    );
}

#[test]
fn an_op_that_falls_back_to_generic_form_keeps_its_names_and_reads_back() {
    let text = r#"
        "t.scope"() ({ %0 = "t.label"() <{text = "kept"}> {u.extra} : () -> i32  t.constant 1 }) {u.extra} : () -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          "t.scope"() ({
            %kept = "t.label"() <{text = "kept"}> {u.extra} : () -> i32
            %c1 = t.constant 1
          }) {u.extra} : () -> ()
        }
    "#]],
    );
}

#[test]
fn an_implicit_terminator_gets_its_regions() {
    check(
        generic(),
        "t.fork {}",
        expect![[r#"
        "builtin.module"() ({
          "t.fork"() ({
            "t.join"() ({
            ^bb0:
            }) : () -> ()
          }) : () -> ()
        }) : () -> ()
    "#]],
    );
}

#[test]
fn an_entry_block_may_have_a_name() {
    let expected = expect![[r#"
        module {
          t.titled {
          ^start(%arg0: i1):
            t.jump ^bb1, ^bb1
          ^bb1:  // 2 preds: ^start, ^start
            t.end
          }
        }
    "#]];
    check(custom(), "t.titled { ^a(%x: i1): t.jump ^b, ^b  ^b: t.end }", expected);
}

#[test]
fn attributes_are_sorted_into_properties_and_dictionary() {
    let text = r#"
        !type = () -> i1
        %0 = "u.a"() <{z, a = 1}> {y, b} : !type
        "u.a"() <[1]> : () -> ()
        "no dialect\FF"() <{}> : () -> ()
        "t.plain"() {z, size = 1, note = "n"} : () -> ()
        "t.lists"(%0, %0) {operand_segment_sizes = array<i32: 1, 0, 1>} : (i1, i1) -> ()
    "#;
    check(
        custom(),
        text,
        expect![[r#"
        module {
          %0 = "u.a"() <{a = 1 : i64, z}> {b, y} : () -> i1
          "u.a"() <[1]> : () -> ()
          "no dialect\FF"() <{}> : () -> ()
          "t.plain"() <{size = 1 : i64}> {note = "n", z} : () -> ()
          "t.lists"(%0, %0) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i1) -> ()
        }
    "#]],
    );
}

#[test]
fn locations_may_be_defined_after_their_use() {
    let text = "t.loop %i {\n  \"u.a\"() ({ ^bb0(%a: i1 loc(#late), %b: i1): }) : () -> () loc(#late)\n}\n#late = loc(\"late\")";
    check(
        custom().debug_info(true),
        text,
        expect![[r##"
        #loc2 = loc("late")
        #loc3 = loc("<input>":2:38)
        module {
          t.loop %arg0 {
            "u.a"() ({
            ^bb0(%arg1: i1 loc("late"), %arg2: i1 loc("<input>":2:38)):
            }) : () -> () loc(#loc2)
          } loc(#loc1)
        } loc(#loc)
        #loc = loc("<input>":0:0)
        #loc1 = loc("<input>":1:1)
    "##]],
    );
}

#[test]
fn mistakes_in_names_are_refused() {
    check_refused(
        r#"
        "u.a"(%missing, %other#2) : (i1, i1) -> ()
        %a = t.constant 1  t.scope { %a = constant 2 }
        t.scope { %a = constant 2 }  "u.a"(%a) : (i32) -> ()
        %a = t.constant 1  "u.a"(%a) : (i64) -> ()
        "u.a"(%a) : (i64) -> ()  %a = t.constant 1
        "u.a"(%a, %a) : (i64, i1) -> ()
        %a = t.constant 1  "u.a"(%a#1) : (i32) -> ()
        "u.a"(%a#99999999999) : (i32) -> ()
        %a:2 = t.constant 1
        %a:0 = "u.a"() : () -> ()
        %a:4294967295, %b:2 = t.constant 1
        "u.a"() ({ "u.b"()[^x] : () -> () }) : () -> ()
        "u.a"() ({ ^x: "u.a"() ({ "u.b"()[^x] : () -> () }) : () -> () }) : () -> ()
        "u.a"() ({ ^x: ^x: }) : () -> ()
        "u.b"()[^x] : () -> ()
        t.loop %i { ^x: }
        "#,
        expect![[r#"
            7: error: `%missing` is not defined here
            17: error: `%other#2` is not defined here
            30: error: `%a` is already defined
            1: note: it is first defined here
            36: error: `%a` is not defined here
            26: error: `%a` is used here as `i64`, but is defined as `i32`
            1: note: it is defined here
            7: error: `%a` is used here as `i64`, but is defined as `i32`
            26: note: it is defined here
            11: error: `%a` is used here as `i1`, but is first used as `i64`
            7: note: it is first used here
            26: error: there is no `%a#1`: `%a` names 1 value
            1: note: it is defined here
            9: error: this result number is out of range
            1: error: `t.constant` has 1 result, but there are names for 2
            1: error: a name must stand for at least one result
            1: error: `t.constant` has 1 result, but there are names for 4294967297
            20: error: this region has no block `^x`
            35: error: this region has no block `^x`
            16: error: `^x` is already defined
            12: note: it is first defined here
            9: error: an op outside every region has no block to branch to
            13: error: this region's arguments are given before it, so its entry block takes no label
        "#]],
    );
}

#[test]
fn mistakes_in_ops_are_refused() {
    check_refused(
        r#"
        constant 1
        t.nothing
        u.a
        t.plain
        ""() : () -> ()
        "t.nothing"() : () -> ()
        "u.a"() : (i1) -> ()
        "u.a"() : i1
        "u.a"() : () -> !t.box <i1>
        "u.a"() ({
        }
        "t.plain"() <{sise = 1}> : () -> ()
        "t.plain"() <{note = "n"}> : () -> ()
        "t.plain"() <1> : () -> ()
        "t.three"() <{}> : () -> (i32, i32, i32)
        "t.plain"() <{size = 1}> {size = 2} : () -> ()
        %a = t.constant 1  "t.lists"(%a) : (i32) -> ()
        %a = t.constant 1  "t.lists"(%a) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> ()
        module attributes {plain} {}
        module { ^bb0(%a: i1): }
        "builtin.unrealized_conversion_cast"() : () -> ()
        "#,
        expect![[r#"
            1: error: there is no op `constant`; here its name needs a dialect, as in `t.constant`
            1: error: dialect `t` has no op `t.nothing`
            1: error: dialect `u` is not registered, so the custom form of `u.a` is unknown
            1: error: `t.plain` has only the generic form, with its name in quotes
            1: error: an op's name cannot be empty
            1: error: `t.nothing`: dialect `t` has no such op
            11: error: the op has 0 operands, but its type has 1 input
            11: error: expected the op's type, such as `(i32) -> i32`
            24: error: `<` must follow `t.box` without a space
            11: error: expected an op, or the `}` that ends the region, found the end of the text
            1: error: expected an op, found `}`
            14: error: `t.plain`: it has no property `sise`
            14: error: `t.plain`: `note` is no property, and belongs in the dictionary
            14: error: the properties of a registered op must be a dictionary
            14: error: `t.three`: it has no properties
            26: error: `size` has one value as a property and another in the dictionary
            20: error: `t.lists`: `operandSegmentSizes` is required
            20: error: `t.lists`: operand `first` takes one value, not 0
            1: error: `builtin.module`: the name of the attribute `plain` must start with a dialect's
            1: error: `builtin.module`: its block takes no arguments
            1: error: `builtin.unrealized_conversion_cast`: it needs at least one result
        "#]],
    );
}

#[test]
fn options_name_the_file_and_skip_verification() {
    let options = ParseOptions::default().file_name("part.mlir").first_line(40);
    let text = "\nmodule attributes {plain} { t.constant 1 }";
    let error = Ir::parse_with(&context(), text, &options).unwrap_err();
    assert_eq!(error.diagnostics()[0].position.as_ref().unwrap().to_string(), "part.mlir:41:1");

    let ir = Ir::parse_with(&context(), text, &options.verify(false)).unwrap();
    assert_eq!(ir.to_string(), ir.print(ir.root(), generic()).unwrap());
    assert!(ir.print(ir.root(), custom().assume_verified(true)).unwrap().starts_with("module attributes"));
}

#[test]
fn one_op_prints_with_the_names_of_its_scope() {
    let context = context();
    let mut ir = Ir::parse(&context, "t.constant 1  t.scope { constant 1 }").unwrap();
    let inner = ir.walk(ir.root()).last().unwrap();
    assert_eq!(ir.print(inner, custom()).unwrap(), "%c1_0 = t.constant 1");
    assert_eq!(ir.print(inner, custom().local_scope(true)).unwrap(), "%c1 = t.constant 1");

    let user = OpState::named(&context, "u.a").unwrap().operands(ir.results(inner)).build(&mut ir).unwrap();
    assert_eq!(ir.print(user, generic()).unwrap(), r#""u.a"(%<<defined elsewhere>>) : (i32) -> ()"#);
    ir.insert(user, At::after(inner)).unwrap();
    assert_eq!(ir.print(user, custom()).unwrap(), r#""u.a"(%c1_0) : (i32) -> ()"#);
}

#[test]
fn builtin_ops_have_typed_wrappers() {
    let context = context();
    let ir = &mut Ir::new(&context);
    let top = At::End(ir.body());
    let module = ModuleOp::builder().sym_name(context.name("inner")).insert(ir, top).unwrap();
    module.set_sym_visibility(ir, context.name("private"));
    let end = At::End(ir.add_entry_block(module.body(ir)).unwrap());
    let first = UnrealizedConversionCastOp::builder().outputs([Type::I1, Type::I32]).insert(ir, end).unwrap();
    let second = UnrealizedConversionCastOp::builder().inputs(first.outputs(ir)).outputs([Type::I64]);
    assert_eq!(second.insert(ir, end).unwrap().inputs(ir), first.outputs(ir));
    expect![[r#"
        module {
          module @inner attributes {sym_visibility = "private"} {
            %0:2 = unrealized_conversion_cast to i1, i32
            %1 = unrealized_conversion_cast %0#0, %0#1 : i1, i32 to i64
          }
        }
    "#]]
    .assert_eq(&ir.to_string());

    let names = Vec::from_iter(ir.walk_as::<ModuleOp>(ir.root()).map(|module| module.sym_name(ir)));
    assert_eq!(names, [None, Some(context.name("inner"))]);
    module.remove_sym_name(ir);
    assert_eq!(ir.attr(module, ModuleOp::attr_names(&context)[ModuleOp::SYM_NAME_INDEX]), None);
}

#[test]
fn threads_print_the_same_bytes() {
    let scope = |index: usize| {
        let (map, location) = (format!("affine_map<(d0) -> (d0 + {})>", index % 37), index % 101);
        let attrs = format!(
            "{{a = distinct[{}]<\"d\">, b = [{map}], c = dense_resource<r{location}> : tensor<1xi8>}}",
            index % 7
        );
        format!("t.scope {{ constant {index} {attrs} loc(callsite(\"f\":{location}:1 at \"g\")) }} t.constant 1\n")
    };
    let text =
        format!("module attributes {{u.a = affine_map<() -> (1)>}} {{ {} }}", String::from_iter((0..1500).map(scope)));
    let ir = Ir::parse(&context(), text).unwrap();
    for options in [custom().debug_info(true), generic()].map(|options| options.assume_verified(true)) {
        assert!(ir.print(ir.root(), options) == ir.print(ir.root(), options.threads(3.try_into().unwrap())));
    }
}

/// Lines that come again are read and printed from earlier ones, in a text that is long enough.
#[test]
fn a_repeated_line_means_what_it_means_alone() {
    let group = r#"
        t.scope {
          %a:2 = "u.make"() : () -> (i1, i1)
          swapped %a, %a : i1, i1
          swapped %a#1, %a#0 : i1, i1
          swapped %late, %a : i1, i1 loc("first")
          swapped %a, %late : i1, i1 loc("second")
          swapped %a, %late : i1, i1 // loc("comment")
          swapped %a #1, %a : i1, i1
          %text = label "%a ^b"
          %text2 = label "%c ^d"
          %c = constant 1
          %d = constant 1
            {u.continued}
          %late = "u.make"() : () -> i1
          "u.blocks"() ({
            t.jump ^x, ^x
          ^x:
            t.jump ^x, ^y
          ^y:
            t.jump ^y, ^x
          ^z:
            t.jump ^z, ^z
          }) : () -> ()
        } loc("scope")
    "#;
    let context = context();
    let (once, many) = (Ir::parse(&context, group).unwrap(), Ir::parse(&context, group.repeat(20)).unwrap());
    let texts = |ir: &Ir, options: PrintOptions| {
        let text = ir.print(ir.root(), options.local_scope(true)).unwrap();
        // A place that the text does not state differs from group to group.
        Vec::from_iter(text.lines().skip(1).map(|line| line.split(" loc(\"<input>").next().unwrap().to_owned()))
    };
    let (alone, repeated) = (texts(&once, custom().debug_info(true)), texts(&many, custom().debug_info(true)));
    let length = alone.len() - 1;
    assert_eq!(repeated.len(), 20 * length + 1);
    repeated.chunks_exact(length).for_each(|group| assert_eq!(group, &alone[..length]));

    let wrong = group.repeat(20) + &group.replace("() -> (i1, i1)", "() -> (i1, i8)");
    assert_eq!(
        Ir::parse(&context, wrong).unwrap_err().diagnostics()[0].message,
        "`%a` is used here as `i1`, but is defined as `i8`"
    );
}
