//! The loops compute what the matrix ops mean. `tests/reference/examples` at the root of the
//! repository runs the LLVM IR.

use opdef_run::Interpreter;

const FRIENDS: &str = include_str!("../programs/friends.mlir");

#[test]
fn the_loops_count_the_shared_clubs() {
    let ir = &matrices::to_loops("friends.mlir", FRIENDS).unwrap();
    assert!(!ir.to_string().contains("tensor<3x3xi32>"), "{ir}");
    let main = ir.lookup_symbol(ir.root(), "main").unwrap();
    let results = Interpreter::new(ir).call(main, &[]).unwrap();
    assert_eq!(results[0].signed(), Some(2.into()));
}

#[test]
fn a_matrix_is_returned_as_a_descriptor() {
    let ir = matrices::to_loops("friends.mlir", FRIENDS).unwrap();
    let text = matrices::to_llvm_ir(ir).unwrap();
    assert!(
        text.contains("{ ptr, ptr, i64, [2 x i64], [2 x i64] } @in_common("),
        "{text}"
    );
}

#[test]
fn a_transpose_that_is_only_read_needs_no_buffer() {
    let text = "func.func @corner(%m: tensor<2x3xi32>, %i: index, %j: index) -> i32 {
        %t = matrix.transpose %m : tensor<2x3xi32>
        %e = matrix.element %t[%i, %j] : tensor<3x2xi32>
        return %e : i32
    }";
    let lowered = matrices::to_loops("a.mlir", text).unwrap().to_string();
    assert!(
        lowered.contains("memref.load %arg0[%arg2, %arg1] : memref<2x3xi32>"),
        "{lowered}"
    );
}
