func.func private @divide(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %quotient = complex.div %a, %b : complex<f32>
  return %quotient : complex<f32>
}

func.func @main() -> i32 {
  // The square of the divisor's length is no f32.
  %a = complex.constant [-5.0e30 : f32, 1.0e31 : f32] : complex<f32>
  %b = complex.constant [3.0e30 : f32, 4.0e30 : f32] : complex<f32>
  %quotient = call @divide(%a, %b) : (complex<f32>, complex<f32>) -> complex<f32>
  %wanted = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %error = complex.sub %quotient, %wanted : complex<f32>
  %distance = complex.abs %error : complex<f32>
  %tolerance = arith.constant 1.0e-6 : f32
  %ok0 = arith.cmpf olt, %distance, %tolerance : f32
  cf.assert %ok0, "complex.div"

  %huge = complex.constant [0x7F800000 : f32, 0x7F800000 : f32] : complex<f32>
  %vanished = call @divide(%a, %huge) : (complex<f32>, complex<f32>) -> complex<f32>
  %origin = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %ok1 = complex.eq %vanished, %origin : complex<f32>
  cf.assert %ok1, "complex.div by infinity"

  %bits = complex.bitcast %wanted : complex<f32> to i64
  %back = complex.bitcast %bits : i64 to complex<f32>
  %ok2 = complex.eq %back, %wanted : complex<f32>
  cf.assert %ok2, "complex.bitcast"

  %tiny = arith.constant 1.0e-20 : f64
  %grown = math.expm1 %tiny : f64
  %same = math.log1p %grown : f64
  %ok3 = arith.cmpf oeq, %same, %tiny : f64
  cf.assert %ok3, "expm1 and log1p near zero"

  %minus_one = arith.constant -1.0 : f32
  %odd = arith.constant 0x1000000001 : i64
  %sign = math.fpowi %minus_one, %odd : f32, i64
  %ok4 = arith.cmpf oeq, %sign, %minus_one : f32
  cf.assert %ok4, "fpowi with a large odd exponent"

  %bases = arith.constant dense<[[3, -1], [2, 0]]> : vector<2x2xi8>
  %exponents = arith.constant dense<[[4, -3], [-1, 0]]> : vector<2x2xi8>
  %powers = math.ipowi %bases, %exponents : vector<2x2xi8>
  %by = arith.constant dense<-2> : vector<2x2xi8>
  %halves = arith.floordivsi %powers, %by : vector<2x2xi8>
  %cell = memref.alloca() : memref<4xi8>
  %c0 = arith.constant 0 : index
  %vectors = memref.view %cell[%c0][] : memref<4xi8> to memref<vector<2x2xi8>>
  memref.store %halves, %vectors[] : memref<vector<2x2xi8>>
  %wanted_bytes = memref.get_global @halves : memref<4xi8>
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %found = memref.load %cell[%i] : memref<4xi8>
    %stated = memref.load %wanted_bytes[%i] : memref<4xi8>
    %ok5 = arith.cmpi eq, %found, %stated : i8
    cf.assert %ok5, "ipowi and floordivsi on a vector of two dimensions"
  }

  %status = arith.constant 0 : i32
  return %status : i32
}

memref.global "private" constant @halves : memref<4xi8> = dense<[-41, 0, 0, -1]>
