module {
  func.func @allocation(%arg0: index, %arg1: i32) {
    %0 = fir.alloca i32
    %1 = fir.alloca !fir.array<?x?xf32>, %arg0, %arg0 {bindc_name = "m", pinned, uniq_name = "_QFEm"}
    %2 = fir.alloca !fir.array<?x!fir.char<1,?>>(%arg1 : i32), %arg0
    %3 = fir.alloca !fir.type<sized(n:i32){first:i32}>(%arg1 : i32)
    %4 = fir.allocmem !fir.array<?xf32>, %arg0 {fir.must_be_heap = true, uniq_name = "work"}
    %5 = fir.allocmem !fir.char<1,?>(%arg0 : index)
    %6 = fir.allocmem !fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>
    fir.freemem %4 : !fir.heap<!fir.array<?xf32>>
    return
  }
  func.func @access(%arg0: !fir.ref<i32>, %arg1: !fir.ref<f32, volatile>, %arg2: !fir.llvm_ptr<!fir.ref<i8>>, %arg3: i32, %arg4: !fir.box<!fir.array<?xf32>>, %arg5: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg6: !fir.ref<!fir.type<base{x:f32}>>, %arg7: !fir.ptr<!fir.type<base{x:f32}>>, %arg8: !fir.ref<!fir.array<3xi8>>, %arg9: !fir.heap<!fir.array<3xi8>>, %arg10: !fir.ref<!fir.char<1>>, %arg11: index, %arg12: !fir.ref<!fir.array<?x!fir.char<4>>>) {
    %0 = fir.load %arg0 : !fir.ref<i32>
    %1 = fir.load %arg1 {nontemporal} : !fir.ref<f32, volatile>
    %2 = fir.load %arg2 : !fir.llvm_ptr<!fir.ref<i8>>
    fir.store %arg3 to %arg0 : !fir.ref<i32>
    fir.store %arg4 to %arg5 {nontemporal} : !fir.ref<!fir.box<!fir.array<?xf32>>>
    fir.copy %arg6 to %arg7 : !fir.ref<!fir.type<base{x:f32}>>, !fir.ptr<!fir.type<base{x:f32}>>
    fir.copy %arg8 to %arg9 no_overlap : !fir.ref<!fir.array<3xi8>>, !fir.heap<!fir.array<3xi8>>
    fir.prefetch %arg0 {read, data, localityHint = 3 : i32} : !fir.ref<i32>
    fir.prefetch %arg0 {write, instruction, localityHint = 0 : i32} : !fir.ref<i32>
    fir.char_convert %arg10 for %arg11 to %arg12 : !fir.ref<!fir.char<1>>, index, !fir.ref<!fir.array<?x!fir.char<4>>>
    return
  }
  func.func @results(%arg0: !fir.box<!fir.heap<!fir.array<?xf32>>>, %arg1: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, %arg2: !fir.array<?x!fir.char<1,?>>, %arg3: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg4: !fir.shape<1>, %arg5: index, %arg6: !fir.type<sized(n:i32){first:i32}>, %arg7: !fir.ref<!fir.type<sized(n:i32){first:i32}>>, %arg8: i32) {
    fir.save_result %arg0 to %arg1 : !fir.box<!fir.heap<!fir.array<?xf32>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    fir.save_result %arg2 to %arg3(%arg4) typeparams %arg5 : !fir.array<?x!fir.char<1,?>>, !fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, index
    fir.save_result %arg6 to %arg7 typeparams %arg8 : !fir.type<sized(n:i32){first:i32}>, !fir.ref<!fir.type<sized(n:i32){first:i32}>>, i32
    return
  }
  func.func @packing(%arg0: !fir.box<!fir.array<?x?xf32>>, %arg1: !fir.box<!fir.array<?x!fir.char<1,?>>>, %arg2: index) {
    %0 = fir.pack_array %arg0 heap whole : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %1 = fir.pack_array %arg0 stack innermost no_copy constraints  {max_size = 64 : ui64, max_element_size = 8 : ui64, min_stride = 2 : ui64} heuristics <loop_only> is_safe [#fir.omp_safe_temp_array_copy] : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %2 = fir.pack_array %arg1 heap whole constraints  {min_stride = 2 : ui64} typeparams %arg2 : (!fir.box<!fir.array<?x!fir.char<1,?>>>, index) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
    fir.unpack_array %0 to %arg0 heap : !fir.box<!fir.array<?x?xf32>>
    fir.unpack_array %1 to %arg0 stack no_copy is_safe [#fir.acc_safe_temp_array_copy] : !fir.box<!fir.array<?x?xf32>>
    return
  }
  func.func @variables(%arg0: !fir.ref<i32>, %arg1: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg2: !fir.shapeshift<1>, %arg3: index, %arg4: !fir.dscope, %arg5: !fir.box<!fir.array<?x?xf32>>, %arg6: !fir.shift<2>, %arg7: !fir.ref<f32>, %arg8: !fir.ref<!fir.array<16xi8>>, %arg9: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 {uniq_name = "a"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %2 = fir.declare %arg1(%arg2) typeparams %arg3 dummy_scope %arg4 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "b"} : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shapeshift<1>, index, !fir.dscope) -> !fir.ref<!fir.array<?x!fir.char<1,?>>>
    %3 = fir.declare %arg5(%arg6) dummy_scope %arg4 {uniq_name = "c"} : (!fir.box<!fir.array<?x?xf32>>, !fir.shift<2>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %4 = fir.declare %arg7 storage(%arg8[4]) {uniq_name = "d"} : (!fir.ref<f32>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<f32>
    %5 = fir.declare %arg7 storage(%arg8[0]) {uniq_name = "e"} : (!fir.ref<f32>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<f32>
    %6 = fir.declare %arg9 {uniq_name = "f"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    fir.use_stmt "m"
    fir.use_stmt "m" only_symbols[[@a, @b]] renames[[#fir.use_rename<"near", @far>]]
    return
  }
}

