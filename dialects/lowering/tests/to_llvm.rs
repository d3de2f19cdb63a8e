//! What `to_llvm` makes of small programs. `tests/reference/conversions` at the root of the
//! repository runs larger ones.

use expect_test::{Expect, expect};
use opdef_ir::{Context, Ir};
use opdef_lowering::lowering;
use opdef_rewrite::Conversion;
use opdef_standard::scf;

fn check(input: &str, expected: Expect) {
    let context = Context::builder()
        .dialects([lowering::DIALECT, scf::DIALECT])
        .build()
        .unwrap();
    let ir = &mut Ir::parse(&context, input).unwrap();
    let run = |name| {
        Conversion::named(&context, name)
            .unwrap()
            .run(ir, ir.root())
    };
    let outcome = match ["scf_to_cf", "to_llvm"].into_iter().try_for_each(run) {
        Ok(()) => ir.verify(ir.root()).map(|()| ir.to_string()).unwrap(),
        Err(error) => error.to_string(),
    };
    expected.assert_eq(&outcome);
}

#[test]
fn rules_are_right() -> opdef_ir::Result<()> {
    opdef_rewrite::test_rules_briefly(lowering::DIALECT).map(drop)
}

#[test]
fn flags_keep_their_names_and_not_their_bits() {
    check(
        "func.func @f(%a: f32, %n: index) -> (f32, index) {
            %0 = arith.addf %a, %a fastmath<reassoc, nsz> : f32
            %1 = arith.addi %n, %n overflow<nuw> {kept} : index
            return %0, %1 : f32, index
        }",
        expect![[r#"
            module {
              llvm.func @f(%arg0: f32, %arg1: i64) -> !llvm.struct<(f32, i64)> {
                %0 = llvm.fadd %arg0, %arg0 {fastmathFlags = #llvm.fastmath<nsz, reassoc>} : f32
                %1 = llvm.add %arg1, %arg1 overflow<nuw> {kept} : i64
                %2 = llvm.mlir.poison : !llvm.struct<(f32, i64)>
                %3 = llvm.insertvalue %0, %2[0] : !llvm.struct<(f32, i64)> 
                %4 = llvm.insertvalue %1, %3[1] : !llvm.struct<(f32, i64)> 
                llvm.return %4 : !llvm.struct<(f32, i64)>
              }
            }
        "#]],
    );
}

#[test]
fn a_loop_tests_the_distance_to_its_bound_and_keeps_its_hints() {
    check(
        "func.func @f(%a: i8, %b: i8, %step: i8) {
            scf.for %i = %a to %b step %step : i8 {} {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
            return
        }",
        expect![[r##"
            #loop_annotation = #llvm.loop_annotation<mustProgress = true>
            module {
              llvm.func @f(%arg0: i8, %arg1: i8, %arg2: i8) {
                %0 = llvm.icmp "slt" %arg0, %arg1 : i8
                llvm.cond_br %0, ^bb1(%arg0 : i8), ^bb2
              ^bb1(%1: i8):  // 2 preds: ^bb0, ^bb1
                %2 = llvm.sub %arg1, %1 : i8
                %3 = llvm.icmp "ugt" %2, %arg2 : i8
                %4 = llvm.add %1, %arg2 : i8
                llvm.cond_br %3, ^bb1(%4 : i8), ^bb2 {loop_annotation = #loop_annotation}
              ^bb2:  // 2 preds: ^bb0, ^bb1
                llvm.return
              }
            }
        "##]],
    );
}

#[test]
fn a_memref_is_passed_as_the_fields_of_its_descriptor() {
    check(
        "func.func private @ranked(memref<?x3xf32, 1>) -> memref<f32>
        func.func private @unranked(memref<*xf32>, complex<f32>, vector<2x3xindex>, ui8, (i1) -> ())
        func.func private @bare(memref<4xf32> {llvm.noalias}) attributes {llvm.bareptr}",
        expect![[r#"
            module {
              llvm.func @ranked(!llvm.ptr<1>, !llvm.ptr<1>, i64, i64, i64, i64, i64) -> !llvm.struct<(ptr, ptr, i64)> attributes {sym_visibility = "private"}
              llvm.func @unranked(i64, !llvm.ptr, !llvm.struct<(f32, f32)>, !llvm.array<2 x vector<3xi64>>, i8, !llvm.ptr) attributes {sym_visibility = "private"}
              llvm.func @bare(!llvm.ptr {llvm.noalias}) attributes {llvm.bareptr, sym_visibility = "private"}
            }
        "#]],
    );
}

#[test]
fn what_cannot_be_lowered_gets_an_error_that_says_why() {
    check(
        "func.func @f(%m: memref<i8>) {
        %0 = memref.alloca_scope -> memref<*xi8> {
            %any = memref.cast %m : memref<i8> to memref<*xi8>
            memref.alloca_scope.return %any : memref<*xi8>
        }
        return
    }",
        expect![
            "<input>:2:14: error: `memref.alloca_scope`: the descriptor of a result without a rank is on the stack, which the scope frees; cast it outside"
        ],
    );
    check(
        "func.func private @f(tensor<2xf32>)",
        expect!["<input>:1:1: error: `func.func`: the type `tensor<2xf32>` cannot be converted"],
    );
    check(
        "func.func @f(%z: complex<f32>) { %0 = complex.exp %z : complex<f32>  return }",
        expect![
            "<input>:1:39: error: `complex.exp`: it needs a call of C's library, and how C passes a complex number depends on the target; call a wrapper that takes its two parts"
        ],
    );
    check(
        "func.func @f(%a: f8E5M2) { %0 = arith.negf %a : f8E5M2  return }",
        expect![[r#"
            <input>:1:33: error: `arith.negf`: is illegal after the conversion `to_llvm`, and no rule converts it
            note: this rule matches, but fails (`llvm.fneg`: `value` must be `Floats`, but is `i8`): arith.negf(a, fastmath: f) => llvm.fneg(a, fastmathFlags: f)"#]],
    );
    check(
        "func.func @f() { %0 = memref.alloc() : memref<2xi8, strided<[2]>>  return }",
        expect![
            "<input>:1:23: error: `memref.alloc`: only a memref with the identity layout can be allocated; take a view of one"
        ],
    );
    check(
        "func.func private @f(memref<?xi8>) attributes {llvm.bareptr}",
        expect![
            "<input>:1:1: error: `func.func`: `llvm.bareptr` needs a static shape and layout, which `memref<?xi8>` lacks"
        ],
    );
}
