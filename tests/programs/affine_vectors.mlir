// Gives: dense<[2, 3]> : vector<2xi8>
func.func @main() -> vector<2xi8> {
  %m = memref.alloca() : memref<2x4xi8>
  %v = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  affine.vector_store %v, %m[1, 1] : memref<2x4xi8>, vector<3xi8>
  %w = affine.vector_load %m[1, 2] : memref<2x4xi8>, vector<2xi8>
  return %w : vector<2xi8>
}
