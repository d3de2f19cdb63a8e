//! What the generated API infers and stores for the ops and types that need more than their
//! signature.

use opdef_fir::{fir, hlfir};
use opdef_ir::{ArrayAttr, At, Context, DYNAMIC, Ir, List, Name, Result, Type, Value};
use opdef_standard::func;

#[test]
fn builders_infer_the_types_of_a_loop_over_a_variable() -> Result<()> {
    let ir = &mut Ir::parse(&context()?, "func.func @f(%count: index) { return }")?;
    let end = ir.walk_as::<func::ReturnOp>(ir.root()).next().unwrap();
    let count = ir.argument(ir.parent_block(end).unwrap(), 0);
    let at = At::before(end);
    let vector = fir::ArrayType::new(ir, [DYNAMIC], Type::F32)?;
    let memory = fir::AllocaOp::builder(Type::from(vector))
        .shape([count])
        .insert(ir, at)?
        .address(ir);
    let shape = fir::ShapeOp::builder()
        .extents([count])
        .insert(ir, at)?
        .result(ir);
    hlfir::DeclareOp::builder(memory, "x")
        .shape(shape)
        .insert(ir, at)?;
    let total = fir::AllocaOp::builder(Type::F32)
        .insert(ir, at)?
        .address(ir);
    let start = fir::LoadOp::builder(total).insert(ir, at)?.value(ir);
    let repeat = fir::DoLoopOp::builder(count, count, count)
        .inits([start])
        .final_value(true)
        .insert(ir, at)?;
    let body = ir.add_entry_block(repeat.body(ir))?;
    let carried = ir.arguments(body);
    fir::ResultOp::builder()
        .values(carried.iter().copied())
        .insert(ir, At::End(body))?;

    ir.verify(ir.root())?;
    let expected = r#"module {
  func.func @f(%arg0: index) {
    %0 = fir.alloca !fir.array<?xf32>, %arg0
    %1 = fir.shape %arg0 : (index) -> !fir.shape<1>
    %2:2 = hlfir.declare %0(%1) {uniq_name = "x"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %3 = fir.alloca f32
    %4 = fir.load %3 : !fir.ref<f32>
    %5:2 = fir.do_loop %arg1 = %arg0 to %arg0 step %arg0 iter_args(%arg2 = %4) -> (index, f32) {
      fir.result %arg1, %arg2 : index, f32
    }
    return
  }
}"#;
    assert_eq!(ir.to_string().trim_end(), expected);
    Ok(())
}

#[test]
fn a_record_may_hold_itself_and_has_one_body_in_each_ir() -> Result<()> {
    let context = context()?;
    let define = |ir: &mut Ir, field: &str| -> Result<Type> {
        let node = fir::RecordType::declare(ir, "node")?;
        let next = Type::from(fir::PtrType::new(ir, Type::from(node))?);
        let names = ArrayAttr::<Name>::new(ir, [field]);
        let types = ArrayAttr::<Type>::new(ir, [next]);
        node.define(ir, None, None, names, types, false)?;
        Ok(node.into())
    };
    let first = &mut Ir::new(&context);
    let second = &mut Ir::new(&context);
    let node = define(first, "next")?;
    assert_eq!(define(second, "odd name")?, node);
    assert!(define(first, "other").is_err());

    assert_eq!(
        first.display(node).to_string(),
        "!fir.type<node{next:!fir.ptr<!fir.type<node>>}>"
    );
    let quoted = second.display(node).to_string();
    assert_eq!(
        quoted,
        r#"!fir.type<node{"odd name":!fir.ptr<!fir.type<node>>}>"#
    );
    assert_eq!(second.parse_type(&quoted)?, node);
    Ok(())
}

#[test]
fn the_bounds_of_each_case_are_a_list_of_their_own() -> Result<()> {
    let text = "func.func @f(%a: i32, %b: i32) {
        fir.select_case %a : i32 [#fir.interval, %a, %b, ^end, #fir.point, %b, ^end, unit, ^end]
    ^end:
        return
    }";
    let ir = &Ir::parse(&context()?, text)?;
    let select = ir.walk_as::<fir::SelectCaseOp>(ir.root()).next().unwrap();
    let arguments = ir.arguments(ir.parent_block(select).unwrap());
    let bounds: Vec<List<Value>> = select.bounds(ir);
    assert_eq!(
        bounds.iter().map(|list| &list[..]).collect::<Vec<_>>(),
        [&arguments[..], &arguments[1..], &[]]
    );
    Ok(())
}

/// Flang's own custom form would lose something of each of these.
#[test]
fn what_the_custom_form_cannot_say_is_printed_in_generic_form() -> Result<()> {
    let cases = [
        r#"%0 = "fir.load"(%arg0) : (!fir.ref<tuple<i32>>) -> f32"#,
        r#"%0 = "fir.string_lit"() {size = 1 : i64, value = "a"} : () -> !fir.char<1,4>"#,
        r#""fir.call"(%arg0) <{fastmath = #arith.fastmath<none>}> : (!fir.ref<tuple<i32>>) -> ()"#,
        r#"%0 = "fir.coordinate_of"(%arg0, %arg1) <{baseType = i8}> : (!fir.ref<tuple<i32>>, index) -> !fir.ref<i32>"#,
        r#"%0 = "fir.coordinate_of"(%arg0) <{baseType = !fir.ref<tuple<i32>>, field_indices = array<i32: 0>}> : (!fir.ref<tuple<i32>>) -> !fir.ref<i32>"#,
        r#"%0 = "hlfir.designate"(%arg0, %arg1) <{is_triplet = array<i1>, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0, 0>}> : (!fir.ref<tuple<i32>>, index) -> !fir.ref<tuple<i32>>"#,
    ];
    let context = context()?;
    for op in cases {
        let text =
            format!("func.func @f(%arg0: !fir.ref<tuple<i32>>, %arg1: index) {{\n{op}\nreturn\n}}");
        let printed = Ir::parse(&context, text)?.to_string();
        assert!(printed.contains(op), "{op}\nwas printed as\n{printed}");
    }
    Ok(())
}

/// Flang accepts these, since they can be left in code that never runs.
#[test]
fn intrinsics_that_cannot_conform_get_a_warning() -> Result<()> {
    let cases = [
        (
            "dot_product %row %pair : (!row, !pair) -> f32",
            "multiplied must be equal",
        ),
        (
            "dot_product %row %row : (!row, !row) -> !fir.logical<4>",
            "must be logical, or none",
        ),
        (
            "matmul %grid %row : (!grid, !row) -> !row",
            "the wrong shape",
        ),
        (
            "matmul_transpose %grid %row : (!grid, !row) -> !row",
            "multiplied must be equal",
        ),
        ("transpose %grid : (!grid) -> !grid", "extents, swapped"),
        ("sum %row : (!row) -> i32", "must have the elements of"),
        (
            "sum %row mask %mask : (!row, !mask) -> f32",
            "must have the shape of the array",
        ),
        (
            "cshift %row %three dim %three : (!row, i32, i32) -> !row",
            "no dimension 3",
        ),
        (
            "cshift %grid %shifts : (!grid, !shifts) -> !grid",
            "but for dimension 1",
        ),
    ];
    let prelude = "!row = !hlfir.expr<3xf32>
        !pair = !hlfir.expr<2xf32>
        !grid = !hlfir.expr<2x3xf32>
        !mask = !hlfir.expr<2x!fir.logical<4>>
        !shifts = !hlfir.expr<2xi32>
        func.func @f(%row: !row, %pair: !pair, %grid: !grid, %mask: !mask, %shifts: !shifts) {
        %three = arith.constant 3 : i32";
    let context = context()?;
    for (op, wanted) in cases {
        let ir = Ir::parse(&context, format!("{prelude}\n%0 = hlfir.{op}\nreturn\n}}"))?;
        let warnings: Vec<String> = ir
            .diagnose(ir.root())
            .iter()
            .map(ToString::to_string)
            .collect();
        assert!(
            matches!(&warnings[..], [only] if only.contains(wanted)),
            "{op}: {warnings:?}"
        );
    }
    Ok(())
}

fn context() -> Result<Context> {
    Context::builder().dialect(hlfir::DIALECT).build()
}
