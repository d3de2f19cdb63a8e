// Gives: 1 : i32, 2 : i32
func.func @main() -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %t = arith.constant dense<0> : tensor<1xi32>
  %m = memref.alloc() : memref<i32>
  memref.store %one, %m[] : memref<i32>
  %a = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    %v = memref.load %m[] : memref<i32>
    tensor.yield %v : i32
  } : tensor<1xi32> to tensor<2xi32>
  memref.store %two, %m[] : memref<i32>
  %b = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    %v = memref.load %m[] : memref<i32>
    tensor.yield %v : i32
  } : tensor<1xi32> to tensor<2xi32>
  %x = tensor.extract %a[%c0] : tensor<2xi32>
  %y = tensor.extract %b[%c0] : tensor<2xi32>
  return %x, %y : i32, i32
}
