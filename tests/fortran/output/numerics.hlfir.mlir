module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  fir.global @_QMnumericsECweights(dense<[0.16666666666666666, 0.66666666666666663, 0.16666666666666666]> : tensor<3xf64>) constant : !fir.array<3xf64>
  func.func @_QMnumericsPsimpson(%arg0: !fir.boxproc<() -> ()>, %arg1: !fir.ref<f64> {fir.bindc_name = "a"}, %arg2: !fir.ref<f64> {fir.bindc_name = "b"}) -> f64 {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMnumericsECweights) : !fir.ref<!fir.array<3xf64>>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMnumericsECweights"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %4:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnumericsFsimpsonEa"} : (!fir.ref<f64>, !fir.dscope) -> (!fir.ref<f64>, !fir.ref<f64>)
    %5 = fir.alloca f64 {bindc_name = "area", uniq_name = "_QMnumericsFsimpsonEarea"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QMnumericsFsimpsonEarea"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %7:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnumericsFsimpsonEb"} : (!fir.ref<f64>, !fir.dscope) -> (!fir.ref<f64>, !fir.ref<f64>)
    %8 = fir.load %7#0 : !fir.ref<f64>
    %9 = fir.load %4#0 : !fir.ref<f64>
    %10 = arith.subf %8, %9 fastmath<contract> : f64
    %11 = hlfir.no_reassoc %10 : f64
    %12 = fir.address_of(@_QQro.3xr8.0) : !fir.ref<!fir.array<3xf64>>
    %c3_0 = arith.constant 3 : index
    %13 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %14:2 = hlfir.declare %12(%13) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xr8.0"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %c3_1 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %15 = fir.allocmem !fir.array<3xf64> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %16 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %15(%16) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.heap<!fir.array<3xf64>>, !fir.heap<!fir.array<3xf64>>)
    %18 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> ((!fir.ref<f64>) -> f64)
    %19 = fir.call %18(%4#0) proc_attrs<pure> fastmath<contract> : (!fir.ref<f64>) -> f64
    %20 = arith.addi %c1, %c1_2 : index
    %21 = hlfir.designate %17#0 (%c1)  : (!fir.heap<!fir.array<3xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %19 to %21 : f64, !fir.ref<f64>
    %22 = fir.load %4#0 : !fir.ref<f64>
    %23 = fir.load %7#0 : !fir.ref<f64>
    %24 = arith.addf %22, %23 fastmath<contract> : f64
    %25 = hlfir.no_reassoc %24 : f64
    %cst = arith.constant 2.000000e+00 : f64
    %26 = arith.divf %25, %cst fastmath<contract> : f64
    %27:3 = hlfir.associate %26 {adapt.valuebyref} : (f64) -> (!fir.ref<f64>, !fir.ref<f64>, i1)
    %28 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> ((!fir.ref<f64>) -> f64)
    %29 = fir.call %28(%27#0) proc_attrs<pure> fastmath<contract> : (!fir.ref<f64>) -> f64
    %30 = arith.addi %20, %c1_2 : index
    %31 = hlfir.designate %17#0 (%20)  : (!fir.heap<!fir.array<3xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %29 to %31 : f64, !fir.ref<f64>
    %32 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> ((!fir.ref<f64>) -> f64)
    %33 = fir.call %32(%7#0) proc_attrs<pure> fastmath<contract> : (!fir.ref<f64>) -> f64
    %34 = hlfir.designate %17#0 (%30)  : (!fir.heap<!fir.array<3xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %33 to %34 : f64, !fir.ref<f64>
    %true = arith.constant true
    %35 = hlfir.as_expr %17#0 move %true : (!fir.heap<!fir.array<3xf64>>, i1) -> !hlfir.expr<3xf64>
    %36 = hlfir.dot_product %14#0 %35 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<3xf64>>, !hlfir.expr<3xf64>) -> f64
    %37 = arith.mulf %11, %36 fastmath<contract> : f64
    hlfir.assign %37 to %6#0 : f64, !fir.ref<f64>
    hlfir.destroy %35 : !hlfir.expr<3xf64>
    hlfir.end_associate %27#1, %27#2 : !fir.ref<f64>, i1
    %38 = fir.load %6#0 : !fir.ref<f64>
    return %38 : f64
  }
  func.func @_QMnumericsPrelax(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "grid"}, %arg1: !fir.ref<i32> {fir.bindc_name = "sweeps", fir.optional}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMnumericsECweights) : !fir.ref<!fir.array<3xf64>>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMnumericsECweights"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %4:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMnumericsFrelaxEgrid"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>)
    %5 = fir.alloca i32 {bindc_name = "n", uniq_name = "_QMnumericsFrelaxEn"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QMnumericsFrelaxEn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.alloca i32 {bindc_name = "sweep", uniq_name = "_QMnumericsFrelaxEsweep"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QMnumericsFrelaxEsweep"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in, optional>, uniq_name = "_QMnumericsFrelaxEsweeps"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0 = arith.constant 0 : index
    %10:3 = fir.box_dims %4#0, %c0 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
    %11 = fir.convert %10#1 : (index) -> i64
    %12 = fir.convert %11 : (i64) -> i32
    hlfir.assign %12 to %6#0 : i32, !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %13 = fir.convert %c1_i32 : (i32) -> index
    %c3_i32 = arith.constant 3 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %14 = fir.is_present %9#0 : (!fir.ref<i32>) -> i1
    %15 = arith.select %14, %c3_i32, %c1_i32_0 : i32
    %16 = fir.convert %15 : (i32) -> index
    %c1 = arith.constant 1 : index
    %17 = fir.convert %13 : (index) -> i32
    %18 = fir.do_loop %arg2 = %13 to %16 step %c1 iter_args(%arg3 = %17) -> (i32) {
      fir.store %arg3 to %8#0 : !fir.ref<i32>
      %c1_1 = arith.constant 1 : index
      %c1_2 = arith.constant 1 : index
      %19:3 = fir.box_dims %4#1, %c1_2 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %20 = fir.load %6#0 : !fir.ref<i32>
      %c2_i32 = arith.constant 2 : i32
      %21 = arith.subi %20, %c2_i32 overflow<nsw> : i32
      %22 = fir.convert %21 : (i32) -> i64
      %23 = fir.convert %22 : (i64) -> index
      %c1_3 = arith.constant 1 : index
      %c0_4 = arith.constant 0 : index
      %24 = arith.subi %23, %c1_1 : index
      %25 = arith.addi %24, %c1_3 : index
      %26 = arith.divsi %25, %c1_3 : index
      %27 = arith.cmpi sgt, %26, %c0_4 : index
      %28 = arith.select %27, %26, %c0_4 : index
      %c1_5 = arith.constant 1 : index
      %c0_6 = arith.constant 0 : index
      %29 = arith.subi %19#1, %c1_1 : index
      %30 = arith.addi %29, %c1_5 : index
      %31 = arith.divsi %30, %c1_5 : index
      %32 = arith.cmpi sgt, %31, %c0_6 : index
      %33 = arith.select %32, %31, %c0_6 : index
      %34 = fir.shape %28, %33 : (index, index) -> !fir.shape<2>
      %35 = hlfir.designate %4#0 (%c1_1:%23:%c1_3, %c1_1:%19#1:%c1_5)  shape %34 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf32>>
      %c3_7 = arith.constant 3 : index
      %c1_8 = arith.constant 1 : index
      %c0_9 = arith.constant 0 : index
      %36:3 = fir.box_dims %4#1, %c0_9 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %c1_10 = arith.constant 1 : index
      %37:3 = fir.box_dims %4#1, %c1_10 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %c1_11 = arith.constant 1 : index
      %c0_12 = arith.constant 0 : index
      %38 = arith.subi %36#1, %c3_7 : index
      %39 = arith.addi %38, %c1_11 : index
      %40 = arith.divsi %39, %c1_11 : index
      %41 = arith.cmpi sgt, %40, %c0_12 : index
      %42 = arith.select %41, %40, %c0_12 : index
      %c1_13 = arith.constant 1 : index
      %c0_14 = arith.constant 0 : index
      %43 = arith.subi %37#1, %c1_8 : index
      %44 = arith.addi %43, %c1_13 : index
      %45 = arith.divsi %44, %c1_13 : index
      %46 = arith.cmpi sgt, %45, %c0_14 : index
      %47 = arith.select %46, %45, %c0_14 : index
      %48 = fir.shape %42, %47 : (index, index) -> !fir.shape<2>
      %49 = hlfir.designate %4#0 (%c3_7:%36#1:%c1_11, %c1_8:%37#1:%c1_13)  shape %48 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf32>>
      %50 = hlfir.elemental %34 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
      ^bb0(%arg4: index, %arg5: index):
        %73 = hlfir.designate %35 (%arg4, %arg5)  : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
        %74 = hlfir.designate %49 (%arg4, %arg5)  : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
        %75 = fir.load %73 : !fir.ref<f32>
        %76 = fir.load %74 : !fir.ref<f32>
        %77 = arith.addf %75, %76 fastmath<contract> : f32
        hlfir.yield_element %77 : f32
      }
      %51 = hlfir.elemental %34 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
      ^bb0(%arg4: index, %arg5: index):
        %73 = hlfir.apply %50, %arg4, %arg5 : (!hlfir.expr<?x?xf32>, index, index) -> f32
        %74 = hlfir.no_reassoc %73 : f32
        hlfir.yield_element %74 : f32
      }
      %cst = arith.constant 2.000000e+00 : f32
      %52 = hlfir.elemental %34 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
      ^bb0(%arg4: index, %arg5: index):
        %73 = hlfir.apply %51, %arg4, %arg5 : (!hlfir.expr<?x?xf32>, index, index) -> f32
        %74 = arith.divf %73, %cst fastmath<contract> : f32
        hlfir.yield_element %74 : f32
      }
      %c2 = arith.constant 2 : index
      %53 = fir.load %6#0 : !fir.ref<i32>
      %c1_i32_15 = arith.constant 1 : i32
      %54 = arith.subi %53, %c1_i32_15 overflow<nsw> : i32
      %55 = fir.convert %54 : (i32) -> i64
      %56 = fir.convert %55 : (i64) -> index
      %c1_16 = arith.constant 1 : index
      %c0_17 = arith.constant 0 : index
      %57 = arith.subi %56, %c2 : index
      %58 = arith.addi %57, %c1_16 : index
      %59 = arith.divsi %58, %c1_16 : index
      %60 = arith.cmpi sgt, %59, %c0_17 : index
      %61 = arith.select %60, %59, %c0_17 : index
      %c1_18 = arith.constant 1 : index
      %c1_19 = arith.constant 1 : index
      %62:3 = fir.box_dims %4#1, %c1_19 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %c1_20 = arith.constant 1 : index
      %c0_21 = arith.constant 0 : index
      %63 = arith.subi %62#1, %c1_18 : index
      %64 = arith.addi %63, %c1_20 : index
      %65 = arith.divsi %64, %c1_20 : index
      %66 = arith.cmpi sgt, %65, %c0_21 : index
      %67 = arith.select %66, %65, %c0_21 : index
      %68 = fir.shape %61, %67 : (index, index) -> !fir.shape<2>
      %69 = hlfir.designate %4#0 (%c2:%56:%c1_16, %c1_18:%62#1:%c1_20)  shape %68 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf32>>
      hlfir.assign %52 to %69 : !hlfir.expr<?x?xf32>, !fir.box<!fir.array<?x?xf32>>
      hlfir.destroy %52 : !hlfir.expr<?x?xf32>
      hlfir.destroy %51 : !hlfir.expr<?x?xf32>
      hlfir.destroy %50 : !hlfir.expr<?x?xf32>
      hlfir.where {
        %cst_22 = arith.constant 0.000000e+00 : f32
        %c0_23 = arith.constant 0 : index
        %73:3 = fir.box_dims %4#0, %c0_23 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
        %c1_24 = arith.constant 1 : index
        %74:3 = fir.box_dims %4#0, %c1_24 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
        %75 = fir.shape %73#1, %74#1 : (index, index) -> !fir.shape<2>
        %76 = hlfir.elemental %75 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?x!fir.logical<4>> {
        ^bb0(%arg4: index, %arg5: index):
          %77 = hlfir.designate %4#0 (%arg4, %arg5)  : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
          %78 = fir.load %77 : !fir.ref<f32>
          %79 = arith.cmpf olt, %78, %cst_22 fastmath<contract> : f32
          %80 = fir.convert %79 : (i1) -> !fir.logical<4>
          hlfir.yield_element %80 : !fir.logical<4>
        }
        hlfir.yield %76 : !hlfir.expr<?x?x!fir.logical<4>> cleanup {
          hlfir.destroy %76 : !hlfir.expr<?x?x!fir.logical<4>>
        }
      } do {
        hlfir.region_assign {
          %c0_22 = arith.constant 0 : index
          %73:3 = fir.box_dims %4#0, %c0_22 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
          %c1_23 = arith.constant 1 : index
          %74:3 = fir.box_dims %4#0, %c1_23 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
          %75 = fir.shape %73#1, %74#1 : (index, index) -> !fir.shape<2>
          %76 = hlfir.elemental %75 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
          ^bb0(%arg4: index, %arg5: index):
            %78 = hlfir.designate %4#0 (%arg4, %arg5)  : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
            %79 = fir.load %78 : !fir.ref<f32>
            %80 = math.absf %79 fastmath<contract> : f32
            hlfir.yield_element %80 : f32
          }
          %77 = hlfir.elemental %75 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
          ^bb0(%arg4: index, %arg5: index):
            %78 = hlfir.apply %76, %arg4, %arg5 : (!hlfir.expr<?x?xf32>, index, index) -> f32
            %79 = math.sqrt %78 fastmath<contract> : f32
            hlfir.yield_element %79 : f32
          }
          hlfir.yield %77 : !hlfir.expr<?x?xf32> cleanup {
            hlfir.destroy %77 : !hlfir.expr<?x?xf32>
            hlfir.destroy %76 : !hlfir.expr<?x?xf32>
          }
        } to {
          hlfir.yield %4#0 : !fir.box<!fir.array<?x?xf32>> 
        }
      }
      %70 = fir.convert %c1 : (index) -> i32
      %71 = fir.load %8#0 : !fir.ref<i32>
      %72 = arith.addi %71, %70 overflow<nsw> : i32
      fir.result %72 : i32
    }
    fir.store %18 to %8#0 : !fir.ref<i32>
    return
  }
  func.func @_QMnumericsPescape_time(%arg0: complex<f32> {fir.bindc_name = "c"}) -> i32 {
    %0 = fir.alloca i32
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QMnumericsECweights) : !fir.ref<!fir.array<3xf64>>
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4:2 = hlfir.declare %2(%3) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMnumericsECweights"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %5 = fir.alloca complex<f32>
    fir.store %arg0 to %5 : !fir.ref<complex<f32>>
    %6:2 = hlfir.declare %5 dummy_scope %1 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMnumericsFescape_timeEc"} : (!fir.ref<complex<f32>>, !fir.dscope) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %7 = fir.alloca i32 {bindc_name = "escape_time", uniq_name = "_QMnumericsFescape_timeEescape_time"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QMnumericsFescape_timeEescape_time"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.alloca complex<f32> {bindc_name = "z", uniq_name = "_QMnumericsFescape_timeEz"}
    %10:2 = hlfir.declare %9 {uniq_name = "_QMnumericsFescape_timeEz"} : (!fir.ref<complex<f32>>) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %11 = fir.undefined complex<f32>
    %12 = fir.insert_value %11, %cst, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %13 = fir.insert_value %12, %cst_0, [1 : index] : (complex<f32>, f32) -> complex<f32>
    hlfir.assign %13 to %10#0 : complex<f32>, !fir.ref<complex<f32>>
    %c1_i32 = arith.constant 1 : i32
    %c100_i32 = arith.constant 100 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %14 = arith.subi %c100_i32, %c1_i32 : i32
    %15 = arith.addi %14, %c1_i32_1 : i32
    %16 = arith.divsi %15, %c1_i32_1 : i32
    fir.store %16 to %0 : !fir.ref<i32>
    fir.store %c1_i32 to %8#0 : !fir.ref<i32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb4
    %17 = fir.load %0 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %18 = arith.cmpi sgt, %17, %c0_i32 : i32
    cf.cond_br %18, ^bb2, ^bb5
  ^bb2:  // pred: ^bb1
    %19 = fir.load %10#0 : !fir.ref<complex<f32>>
    %20 = fir.load %10#0 : !fir.ref<complex<f32>>
    %21 = fir.mulc %19, %20 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %22 = fir.load %6#0 : !fir.ref<complex<f32>>
    %23 = fir.addc %21, %22 {fastmath = #arith.fastmath<contract>} : complex<f32>
    hlfir.assign %23 to %10#0 : complex<f32>, !fir.ref<complex<f32>>
    %24 = fir.load %10#0 : !fir.ref<complex<f32>>
    %25 = fir.call @cabsf(%24) fastmath<contract> : (complex<f32>) -> f32
    %cst_2 = arith.constant 2.000000e+00 : f32
    %26 = arith.cmpf ogt, %25, %cst_2 fastmath<contract> : f32
    %27 = fir.load %10#0 : !fir.ref<complex<f32>>
    %28 = fir.load %6#0 : !fir.ref<complex<f32>>
    %29 = fir.cmpc "oeq", %27, %28 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %30 = arith.ori %26, %29 : i1
    cf.cond_br %30, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    %31 = fir.load %0 : !fir.ref<i32>
    %c1_i32_3 = arith.constant 1 : i32
    %32 = arith.subi %31, %c1_i32_3 : i32
    fir.store %32 to %0 : !fir.ref<i32>
    %33 = fir.load %8#0 : !fir.ref<i32>
    %c1_i32_4 = arith.constant 1 : i32
    %34 = arith.addi %33, %c1_i32_4 overflow<nsw> : i32
    fir.store %34 to %8#0 : !fir.ref<i32>
    cf.br ^bb1
  ^bb5:  // 2 preds: ^bb1, ^bb3
    %35 = fir.load %8#0 : !fir.ref<i32>
    return %35 : i32
  }
  fir.global internal @_QQro.3xr8.0(dense<[0.16666666666666666, 0.66666666666666663, 0.16666666666666666]> : tensor<3xf64>) constant : !fir.array<3xf64>
  func.func private @cabsf(complex<f32>) -> f32 attributes {fir.bindc_name = "cabsf", fir.runtime}
}
