//! The ways to read and print: options, single ops, threads and repeated lines.

use expect_test::expect;
use opdef_ir::builtin::{ModuleOp, UnrealizedConversionCastOp};
use opdef_ir::{At, OpState, ParseOptions, Type};

use super::*;

#[test]
fn options_name_the_file_and_skip_verification() {
    let options = ParseOptions::default()
        .file_name("part.mlir")
        .first_line(40);
    let text = "\nmodule attributes {plain} { t.constant 1 }";
    let error = Ir::parse_with(&context(), text, &options).unwrap_err();
    assert_eq!(
        error.diagnostics()[0]
            .position
            .as_ref()
            .unwrap()
            .to_string(),
        "part.mlir:41:1"
    );

    let ir = Ir::parse_with(&context(), text, &options.verify(false)).unwrap();
    assert_eq!(ir.to_string(), ir.print(ir.root(), generic()).unwrap());
    assert!(
        ir.print(ir.root(), custom().assume_verified(true))
            .unwrap()
            .starts_with("module attributes")
    );
}

#[test]
fn one_op_prints_with_the_names_of_its_scope() {
    let context = context();
    let mut ir = Ir::parse(&context, "t.constant 1  t.scope { constant 1 }").unwrap();
    let inner = ir.walk(ir.root()).last().unwrap();
    assert_eq!(ir.print(inner, custom()).unwrap(), "%c1_0 = t.constant 1");
    assert_eq!(
        ir.print(inner, custom().local_scope(true)).unwrap(),
        "%c1 = t.constant 1"
    );

    let user = OpState::named(&context, "u.a")
        .unwrap()
        .operands(ir.results(inner))
        .build(&mut ir)
        .unwrap();
    assert_eq!(
        ir.print(user, generic()).unwrap(),
        r#""u.a"(%<<defined elsewhere>>) : (i32) -> ()"#
    );
    ir.insert(user, At::after(inner)).unwrap();
    assert_eq!(
        ir.print(user, custom()).unwrap(),
        r#""u.a"(%c1_0) : (i32) -> ()"#
    );
}

#[test]
fn builtin_ops_have_typed_wrappers() {
    let context = context();
    let ir = &mut Ir::new(&context);
    let top = At::End(ir.body());
    let module = ModuleOp::builder()
        .sym_name(context.name("inner"))
        .insert(ir, top)
        .unwrap();
    module.set_sym_visibility(ir, context.name("private"));
    let end = At::End(ir.add_entry_block(module.body(ir)).unwrap());
    let first = UnrealizedConversionCastOp::builder()
        .outputs([Type::I1, Type::I32])
        .insert(ir, end)
        .unwrap();
    let second = UnrealizedConversionCastOp::builder()
        .inputs(first.outputs(ir))
        .outputs([Type::I64]);
    assert_eq!(
        second.insert(ir, end).unwrap().inputs(ir),
        first.outputs(ir)
    );
    expect![[r#"
        module {
          module @inner attributes {sym_visibility = "private"} {
            %0:2 = unrealized_conversion_cast to i1, i32
            %1 = unrealized_conversion_cast %0#0, %0#1 : i1, i32 to i64
          }
        }
    "#]]
    .assert_eq(&ir.to_string());

    let names = Vec::from_iter(
        ir.walk_as::<ModuleOp>(ir.root())
            .map(|module| module.sym_name(ir)),
    );
    assert_eq!(names, [None, Some(context.name("inner"))]);
    module.remove_sym_name(ir);
    assert_eq!(
        ir.attr(
            module,
            ModuleOp::attr_names(&context)[ModuleOp::SYM_NAME_INDEX]
        ),
        None
    );
}

#[test]
fn threads_print_the_same_bytes() {
    let scope = |index: usize| {
        let map = format!("affine_map<(d0) -> (d0 + {})>", index % 37);
        let location = index % 101;
        let attrs = format!(
            "{{a = distinct[{}]<\"d\">, b = [{map}], c = dense_resource<r{location}> : tensor<1xi8>}}",
            index % 7
        );
        format!(
            "t.scope {{ constant {index} {attrs} loc(callsite(\"f\":{location}:1 at \"g\")) }} t.constant 1\n"
        )
    };
    let text = format!(
        "module attributes {{u.a = affine_map<() -> (1)>}} {{ {} }}",
        String::from_iter((0..1500).map(scope))
    );
    let ir = Ir::parse(&context(), text).unwrap();
    for options in
        [custom().debug_info(true), generic()].map(|options| options.assume_verified(true))
    {
        assert!(
            ir.print(ir.root(), options)
                == ir.print(ir.root(), options.threads(3.try_into().unwrap()))
        );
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
    let once = Ir::parse(&context, group).unwrap();
    let many = Ir::parse(&context, group.repeat(20)).unwrap();
    let texts = |ir: &Ir, options: PrintOptions| {
        let text = ir.print(ir.root(), options.local_scope(true)).unwrap();
        // A place that the text does not state differs from group to group.
        Vec::from_iter(
            text.lines()
                .skip(1)
                .map(|line| line.split(" loc(\"<input>").next().unwrap().to_owned()),
        )
    };
    let alone = texts(&once, custom().debug_info(true));
    let repeated = texts(&many, custom().debug_info(true));
    let length = alone.len() - 1;
    assert_eq!(repeated.len(), 20 * length + 1);
    repeated
        .chunks_exact(length)
        .for_each(|group| assert_eq!(group, &alone[..length]));

    let wrong = group.repeat(20) + &group.replace("() -> (i1, i1)", "() -> (i1, i8)");
    assert_eq!(
        Ir::parse(&context, wrong).unwrap_err().diagnostics()[0].message,
        "`%a` is used here as `i1`, but is defined as `i8`"
    );
}
