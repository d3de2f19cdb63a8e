// A value that only a branch which is never taken would change is constant.
module {
  func.func @f(%arg0: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    cf.br ^bb1(%c1_i32_0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb3
    cf.switch %c1_i32 : i32, [
      default: ^bb2,
      1: ^bb3(%c1_i32 : i32)
    ]
  ^bb2:  // pred: ^bb1
    %1 = arith.addi %c1_i32, %c1_i32 : i32
    cf.br ^bb3(%1 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb1, ^bb2
    cf.cond_br %arg0, ^bb1(%c1_i32 : i32), ^bb4
  ^bb4:  // pred: ^bb3
    return %c1_i32 : i32
  }
}
// -----
// Constants pass through regions, and a counter is none.
module {
  func.func @f(%arg0: index) -> (index, index) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %false = arith.constant false
    %0:2 = scf.for %arg1 = %c1_0 to %arg0 step %c1_0 iter_args(%arg2 = %c1_0, %arg3 = %c1_0) -> (index, index) {
      scf.yield %c1, %arg1 : index, index
    }
    return %c1, %0#1 : index, index
  }
}
// -----
// The calls of a private function give its arguments, and any function gives its results.
module {
  func.func private @double(%arg0: i32) -> i32 {
    %c6_i32 = arith.constant 6 : i32
    %c3_i32 = arith.constant 3 : i32
    return %c6_i32 : i32
  }
  func.func @public(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @main() -> (i32, i32) {
    %c6_i32 = arith.constant 6 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = call @double(%c3_i32) : (i32) -> i32
    %1 = call @public(%c3_i32) : (i32) -> i32
    return %c6_i32, %1 : i32, i32
  }
}
