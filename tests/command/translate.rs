//! `opdef translate`.

use expect_test::expect;

use crate::Folder;

#[test]
fn translate_calls_the_intrinsic_of_a_loaded_op() {
    let definitions = r#"
        dialect bits;
        use llvm;
        op count {
            operand value: signless;
            result count: type(value);
            implements llvm.Intrinsic { base_name = "llvm.ctpop"; overloads = [type(value)]; }
        }
    "#;
    let folder = Folder::new("translate_loaded").with("bits.opdef", definitions);
    folder.check(
        "translate -mlir-to-llvmir --load bits.opdef",
        r#"llvm.func @f(%x: i8) -> i8 { %0 = "bits.count"(%x) : (i8) -> i8  llvm.return %0 : i8 }"#,
        expect![[r#"
            define i8 @f(i8 %v0) {
            bb0:
              %v1 = call i8 @llvm.ctpop.i8(i8 %v0)
              ret i8 %v1
            }

            declare i8 @llvm.ctpop.i8(i8)

            !llvm.module.flags = !{!0}

            !0 = !{i32 2, !"Debug Info Version", i32 3}
            status 0
        "#]],
    );
}

#[test]
fn translate_points_to_mlir_translate_for_openmp_and_keeps_the_output() {
    let folder = Folder::new("translate_openmp").with("out.ll", "earlier");
    folder.check(
        "translate --mlir-to-llvmir -o out.ll",
        "llvm.func @f() {\n  omp.barrier\n  llvm.return\n}",
        expect![[r#"
            <stdin>:2:3: error: `omp.barrier`: opdef does not translate OpenMP; use `mlir-translate --mlir-to-llvmir`
              omp.barrier
              ^
            status 1
        "#]],
    );
    assert_eq!(folder.read("out.ll"), "earlier");
}
