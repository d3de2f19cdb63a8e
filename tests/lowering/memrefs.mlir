memref.global "private" constant @table : memref<2x3x4xi32> = dense<[
  [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]],
  [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]>
memref.global @scalar : memref<i32> = dense<7>
memref.global "private" @scratch : memref<2xi32> = uninitialized

// Reads the elements in row-major order as digits in base 100.
func.func private @digits(%any: memref<*xi32>) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i64
  %base = arith.constant 100 : i64
  %rows = memref.dim %any, %c0 : memref<*xi32>
  %columns = memref.dim %any, %c1 : memref<*xi32>
  %copy = memref.alloc(%rows, %columns) {alignment = 64} : memref<?x?xi32>
  memref.copy %any, %copy : memref<*xi32> to memref<?x?xi32>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  %count = memref.dim %flat, %c0 : memref<?xi32>
  %number = scf.for %i = %c0 to %count step %c1 iter_args(%n = %zero) -> i64 {
    %digit = memref.load %flat[%i] : memref<?xi32>
    %wide = arith.extsi %digit : i32 to i64
    %shifted = arith.muli %n, %base : i64
    %next = arith.addi %shifted, %wide : i64
    scf.yield %next : i64
  }
  %address = memref.extract_aligned_pointer_as_index %copy : memref<?x?xi32> -> index
  %c64 = arith.constant 64 : index
  %misalignment = index.remu %address, %c64
  %is_aligned = index.cmp eq(%misalignment, %c0)
  cf.assert %is_aligned, "alignment"
  memref.dealloc %copy : memref<?x?xi32>
  return %number : i64
}

// The descriptor of the result outlives this frame.
func.func private @without_rank(%view: memref<?x?xi32, strided<[?, ?], offset: ?>>) -> memref<*xi32> attributes {llvm.emit_c_interface} {
  %any = memref.cast %view : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<*xi32>
  return %any : memref<*xi32>
}

func.func private @first(%buffer: memref<2xi32>) -> i32 attributes {llvm.bareptr} {
  %c0 = arith.constant 0 : index
  %first = memref.load %buffer[%c0] : memref<2xi32>
  return %first : i32
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %table = memref.get_global @table : memref<2x3x4xi32>

  %slice = memref.subview %table[%c1, 0, 1] [1, 2, %c2] [1, 2, 2] : memref<2x3x4xi32> to memref<2x?xi32, strided<[8, 2], offset: ?>>
  %turned = memref.transpose %slice (i, j) -> (j, i) : memref<2x?xi32, strided<[8, 2], offset: ?>> to memref<?x2xi32, strided<[2, 8], offset: ?>>
  %loose = memref.cast %turned : memref<?x2xi32, strided<[2, 8], offset: ?>> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %any0 = call @without_rank(%loose) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> memref<*xi32>
  %found0 = call @digits(%any0) : (memref<*xi32>) -> i64
  %wanted0 = arith.constant 13211523 : i64
  %ok0 = arith.cmpi eq, %found0, %wanted0 : i64
  cf.assert %ok0, "subview and transpose"

  %row = memref.reinterpret_cast %table to offset: [2], sizes: [4], strides: [5] : memref<2x3x4xi32> to memref<4xi32, strided<[5], offset: 2>>
  %square = memref.expand_shape %row [[0, 1]] output_shape [2, 2] : memref<4xi32, strided<[5], offset: 2>> into memref<2x2xi32, strided<[10, 5], offset: 2>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %square : memref<2x2xi32, strided<[10, 5], offset: 2>> -> memref<i32>, index, index, index, index, index
  %again = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<i32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %any1 = memref.cast %again : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<*xi32>
  %found1 = call @digits(%any1) : (memref<*xi32>) -> i64
  %wanted1 = arith.constant 2071217 : i64
  %ok1 = arith.cmpi eq, %found1, %wanted1 : i64
  cf.assert %ok1, "reinterpret_cast and expand_shape"

  %scalar = memref.get_global @scalar : memref<i32>
  %seven = memref.load %scalar[] : memref<i32>
  %nine = arith.constant 9 : i32
  %scratch = memref.get_global @scratch : memref<2xi32>
  memref.store %nine, %scratch[%c0] : memref<2xi32>
  memref.store %seven, %scratch[%c1] : memref<2xi32>
  %small = memref.alloc() : memref<2xi32>
  memref.copy %scratch, %small : memref<2xi32> to memref<2xi32>
  %head = call @first(%small) : (memref<2xi32>) -> i32
  %large = memref.realloc %small : memref<2xi32> to memref<3xi32>
  memref.store %head, %large[%c2] : memref<3xi32>
  %found2 = memref.alloca_scope -> i64 {
    %shape = memref.alloca(%c2) : memref<?xindex>
    %c3 = arith.constant 3 : index
    memref.store %c3, %shape[%c0] : memref<?xindex>
    memref.store %c1, %shape[%c1] : memref<?xindex>
    %column = memref.reshape %large(%shape) : (memref<3xi32>, memref<?xindex>) -> memref<*xi32>
    %number = func.call @digits(%column) : (memref<*xi32>) -> i64
    memref.alloca_scope.return %number : i64
  }
  memref.dealloc %large : memref<3xi32>
  %wanted2 = arith.constant 90709 : i64
  %ok2 = arith.cmpi eq, %found2, %wanted2 : i64
  cf.assert %ok2, "globals, realloc and reshape"

  %bytes = memref.alloc() : memref<16xi8>
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %words = memref.view %bytes[%c4][%c2] : memref<16xi8> to memref<?xi32>
  %all_ones = arith.constant -1 : i32
  memref.store %all_ones, %words[%c1] : memref<?xi32>
  %byte = memref.load %bytes[%c8] : memref<16xi8>
  %wanted3 = arith.constant -1 : i8
  %ok3 = arith.cmpi eq, %byte, %wanted3 : i8
  cf.assert %ok3, "view"
  memref.dealloc %bytes : memref<16xi8>

  %status = arith.constant 0 : i32
  return %status : i32
}
