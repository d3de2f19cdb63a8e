// RUN: recipes-opt --zero-locals %s | FileCheck %s

// CHECK-LABEL: func.func @locals
func.func @locals() {
  // CHECK-NEXT: %[[X:.*]] = fir.alloca f32
  // CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0.000000e+00 : f32
  // CHECK-NEXT: fir.store %[[ZERO]] to %[[X]]
  %x = fir.alloca f32 {uniq_name = "_QFlocalsEx"}
  // CHECK-NOT: fir.store
  %array = fir.alloca !fir.array<4xi32> {uniq_name = "_QFlocalsEa"}
  %temporary = fir.alloca i32
  return
}
