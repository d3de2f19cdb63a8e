// Sizes that are known, and accesses through a cast.
func.func @f(%n: index, %m: index) -> (index, index, index, f32) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %buffer = memref.alloc(%n, %m) : memref<?x4x?xf32>
  %vague = memref.cast %buffer : memref<?x4x?xf32> to memref<?x?x?xf32>
  %rank = memref.rank %vague : memref<?x?x?xf32>
  %middle = memref.dim %vague, %one : memref<?x?x?xf32>
  %last = memref.dim %vague, %two : memref<?x?x?xf32>
  %x = memref.load %vague[%n, %n, %n] {nontemporal = true} : memref<?x?x?xf32>
  memref.copy %buffer, %buffer : memref<?x4x?xf32> to memref<?x4x?xf32>
  return %rank, %middle, %last, %x : index, index, index, f32
}
// -----
// A buffer that is never read goes, unless it is itself stored.
func.func @f(%x: f32, %outer: memref<memref<f32>>) {
  %unread = memref.alloc() : memref<f32>
  memref.store %x, %unread[] : memref<f32>
  memref.dealloc %unread : memref<f32>
  %local = memref.alloca() : memref<f32>
  memref.store %x, %local[] : memref<f32>
  %escapes = memref.alloc() : memref<f32>
  memref.store %escapes, %outer[] : memref<memref<f32>>
  return
}
