module {
  func.func @constants() {
    %0 = fir.undefined !fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>
    %1 = fir.zero_bits !fir.ptr<!fir.array<?xf32>>
    %2 = fir.absent !fir.box<!fir.array<?xf32>>
    %3 = fir.string_lit "two\0Alines"(9) : !fir.char<1,9>
    %4 = fir.string_lit [955, 956](2) : !fir.char<2,2>
    %5 = fir.string_lit dense<[955, 956]> : vector<2xi32>(2) : !fir.char<4,2>
    %6 = fir.type_desc !fir.type<base{x:f32}>
    %7 = fir.address_of(@g) : !fir.ref<i32>
    %8 = fir.address_of(@f) : () -> ()
    return
  }
  func.func @aggregates(%arg0: complex<f32>, %arg1: !fir.type<base{x:f32}>, %arg2: f32, %arg3: !fir.array<4x3xi32>, %arg4: i32, %arg5: !fir.array<4xi32>) {
    %0 = fir.extract_value %arg0, [1 : index] : (complex<f32>) -> f32
    %1 = fir.insert_value %arg1, %arg2, ["x", !fir.type<base{x:f32}>] : (!fir.type<base{x:f32}>, f32) -> !fir.type<base{x:f32}>
    %2 = fir.insert_on_range %arg3, %arg4 from (2, 0) to (1, 2) : (!fir.array<4x3xi32>, i32) -> !fir.array<4x3xi32>
    %3 = fir.insert_on_range %arg5, %arg4 from (1) to (1) : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
    return
  }
  func.func @arithmetic(%arg0: complex<f32>, %arg1: f32) {
    %0 = fir.addc %arg0, %arg0 : complex<f32>
    %1 = fir.subc %arg0, %arg0 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %2 = fir.mulc %arg0, %arg0 : complex<f32>
    %3 = fir.divc %arg0, %arg0 : complex<f32>
    %4 = fir.negc %arg0 : complex<f32>
    %5 = fir.cmpc "une", %arg0, %arg0 {fastmath = #arith.fastmath<none>} : complex<f32>
    %6 = fir.no_reassoc %arg1 : f32
    return
  }
  func.func @conversions(%arg0: i32, %arg1: !fir.logical<4>, %arg2: !fir.heap<!fir.array<?xf32>>, %arg3: !fir.box<!fir.type<base{x:f32}>>, %arg4: complex<f32>, %arg5: !fir.vector<4:ui32>, %arg6: !fir.type<base{x:f32}>, %arg7: !fir.ref<i32>, %arg8: !fir.box<!fir.array<?xf32>, volatile>) {
    %0 = fir.convert %arg0 : (i32) -> f64
    %1 = fir.convert %arg1 : (!fir.logical<4>) -> i1
    %2 = fir.convert %arg2 : (!fir.heap<!fir.array<?xf32>>) -> i64
    %3 = fir.convert %arg3 : (!fir.box<!fir.type<base{x:f32}>>) -> !fir.class<none>
    %4 = fir.convert %arg4 : (complex<f32>) -> complex<f64>
    %5 = fir.convert %arg5 : (!fir.vector<4:ui32>) -> vector<4xi32>
    %6 = fir.convert %arg6 : (!fir.type<base{x:f32}>) -> !fir.type<twin{x:f32}>
    %7 = fir.volatile_cast %arg7 : (!fir.ref<i32>) -> !fir.ref<i32, volatile>
    %8 = fir.volatile_cast %arg8 : (!fir.box<!fir.array<?xf32>, volatile>) -> !fir.box<!fir.array<?xf32>>
    return
  }
}

