module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  fir.global @_QMnumericsECweights(dense<[0.16666666666666666, 0.66666666666666663, 0.16666666666666666]> : tensor<3xf64>) constant : !fir.array<3xf64>
  func.func @_QMnumericsPsimpson(%arg0: !fir.boxproc<() -> ()>, %arg1: !fir.ref<f64> {fir.bindc_name = "a"}, %arg2: !fir.ref<f64> {fir.bindc_name = "b"}) -> f64 {
    %0 = fir.alloca f64 {adapt.valuebyref}
    %c14_i32 = arith.constant 14 : i32
    %c2 = arith.constant 2 : index
    %true = arith.constant true
    %cst = arith.constant 2.000000e+00 : f64
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QMnumericsECweights) : !fir.ref<!fir.array<3xf64>>
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMnumericsECweights"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %5 = fir.declare %arg1 dummy_scope %1 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnumericsFsimpsonEa"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %6 = fir.alloca f64 {bindc_name = "area", uniq_name = "_QMnumericsFsimpsonEarea"}
    %7 = fir.declare %6 {uniq_name = "_QMnumericsFsimpsonEarea"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %8 = fir.declare %arg2 dummy_scope %1 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnumericsFsimpsonEb"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %9 = fir.load %8 : !fir.ref<f64>
    %10 = fir.load %5 : !fir.ref<f64>
    %11 = arith.subf %9, %10 fastmath<contract> : f64
    %12 = fir.no_reassoc %11 : f64
    %13 = fir.address_of(@_QQro.3xr8.0) : !fir.ref<!fir.array<3xf64>>
    %14 = fir.shape %c3 : (index) -> !fir.shape<1>
    %15 = fir.declare %13(%14) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xr8.0"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %16 = fir.allocmem !fir.array<3xf64> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %17 = fir.shape %c3 : (index) -> !fir.shape<1>
    %18 = fir.declare %16(%17) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<3xf64>>
    %19 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> ((!fir.ref<f64>) -> f64)
    %20 = fir.call %19(%5) proc_attrs<pure> fastmath<contract> : (!fir.ref<f64>) -> f64
    %21 = fir.array_coor %18(%17) %c1 : (!fir.heap<!fir.array<3xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    fir.store %20 to %21 : !fir.ref<f64>
    %22 = fir.load %5 : !fir.ref<f64>
    %23 = fir.load %8 : !fir.ref<f64>
    %24 = arith.addf %22, %23 fastmath<contract> : f64
    %25 = fir.no_reassoc %24 : f64
    %26 = arith.divf %25, %cst fastmath<contract> : f64
    fir.store %26 to %0 : !fir.ref<f64>
    %false = arith.constant false
    %27 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> ((!fir.ref<f64>) -> f64)
    %28 = fir.call %27(%0) proc_attrs<pure> fastmath<contract> : (!fir.ref<f64>) -> f64
    %29 = fir.array_coor %18(%17) %c2 : (!fir.heap<!fir.array<3xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    fir.store %28 to %29 : !fir.ref<f64>
    %30 = fir.box_addr %arg0 : (!fir.boxproc<() -> ()>) -> ((!fir.ref<f64>) -> f64)
    %31 = fir.call %30(%8) proc_attrs<pure> fastmath<contract> : (!fir.ref<f64>) -> f64
    %32 = fir.array_coor %18(%17) %c3 : (!fir.heap<!fir.array<3xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    fir.store %31 to %32 : !fir.ref<f64>
    %33 = fir.undefined tuple<!fir.heap<!fir.array<3xf64>>, i1>
    %34 = fir.insert_value %33, %true, [1 : index] : (tuple<!fir.heap<!fir.array<3xf64>>, i1>, i1) -> tuple<!fir.heap<!fir.array<3xf64>>, i1>
    %35 = fir.insert_value %34, %18, [0 : index] : (tuple<!fir.heap<!fir.array<3xf64>>, i1>, !fir.heap<!fir.array<3xf64>>) -> tuple<!fir.heap<!fir.array<3xf64>>, i1>
    %36 = fir.shape %c3 : (index) -> !fir.shape<1>
    %37 = fir.embox %15(%36) : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf64>>
    %38 = fir.convert %18 : (!fir.heap<!fir.array<3xf64>>) -> !fir.ref<!fir.array<3xf64>>
    %39 = fir.convert %18 : (!fir.heap<!fir.array<3xf64>>) -> !fir.ref<!fir.array<3xf64>>
    %40 = fir.shape %c3 : (index) -> !fir.shape<1>
    %41 = fir.embox %38(%40) : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf64>>
    %42 = fir.address_of(@_QQclX6b59c77c67d1025175612838ce49b4fa) : !fir.ref<!fir.char<1,33>>
    %43 = fir.convert %37 : (!fir.box<!fir.array<3xf64>>) -> !fir.box<none>
    %44 = fir.convert %41 : (!fir.box<!fir.array<3xf64>>) -> !fir.box<none>
    %45 = fir.convert %42 : (!fir.ref<!fir.char<1,33>>) -> !fir.ref<i8>
    %46 = fir.call @_FortranADotProductReal8(%43, %44, %45, %c14_i32) fastmath<contract> : (!fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> f64
    %47 = fir.convert %39 : (!fir.ref<!fir.array<3xf64>>) -> !fir.heap<!fir.array<3xf64>>
    fir.freemem %47 : !fir.heap<!fir.array<3xf64>>
    %48 = arith.mulf %12, %46 fastmath<contract> : f64
    fir.store %48 to %7 : !fir.ref<f64>
    %49 = fir.load %7 : !fir.ref<f64>
    return %49 : f64
  }
  func.func @_QMnumericsPrelax(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "grid"}, %arg1: !fir.ref<i32> {fir.bindc_name = "sweeps", fir.optional}) {
    %0 = fir.alloca !fir.box<!fir.array<?x?xf32>>
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant 2.000000e+00 : f32
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %1 = fir.alloca index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QMnumericsECweights) : !fir.ref<!fir.array<3xf64>>
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMnumericsECweights"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %6 = fir.declare %arg0 dummy_scope %2 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMnumericsFrelaxEgrid"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %7 = fir.rebox %6 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %8 = fir.alloca i32 {bindc_name = "n", uniq_name = "_QMnumericsFrelaxEn"}
    %9 = fir.declare %8 {uniq_name = "_QMnumericsFrelaxEn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.alloca i32 {bindc_name = "sweep", uniq_name = "_QMnumericsFrelaxEsweep"}
    %11 = fir.declare %10 {uniq_name = "_QMnumericsFrelaxEsweep"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.declare %arg1 dummy_scope %2 arg 2 {fortran_attrs = #fir.var_attrs<intent_in, optional>, uniq_name = "_QMnumericsFrelaxEsweeps"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %13:3 = fir.box_dims %7, %c0 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
    %14 = fir.convert %13#1 : (index) -> i64
    %15 = fir.convert %14 : (i64) -> i32
    fir.store %15 to %9 : !fir.ref<i32>
    %16 = fir.convert %c1_i32 : (i32) -> index
    %17 = fir.is_present %12 : (!fir.ref<i32>) -> i1
    %18 = arith.select %17, %c3_i32, %c1_i32 : i32
    %19 = fir.convert %18 : (i32) -> index
    %20 = fir.convert %16 : (index) -> i32
    %21 = fir.do_loop %arg2 = %16 to %19 step %c1 iter_args(%arg3 = %20) -> (i32) {
      fir.store %arg3 to %11 : !fir.ref<i32>
      %22:3 = fir.box_dims %7, %c1 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %23 = fir.load %9 : !fir.ref<i32>
      %24 = arith.subi %23, %c2_i32 overflow<nsw> : i32
      %25 = fir.convert %24 : (i32) -> i64
      %26 = fir.convert %25 : (i64) -> index
      %27 = arith.cmpi sgt, %26, %c0 : index
      %28 = arith.select %27, %26, %c0 : index
      %29 = arith.cmpi sgt, %22#1, %c0 : index
      %30 = arith.select %29, %22#1, %c0 : index
      %31 = fir.shape %28, %30 : (index, index) -> !fir.shape<2>
      %32 = fir.undefined index
      %33 = fir.slice %c1, %26, %c1, %c1, %22#1, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
      %34 = fir.rebox %7 [%33] : (!fir.box<!fir.array<?x?xf32>>, !fir.slice<2>) -> !fir.box<!fir.array<?x?xf32>>
      %35:3 = fir.box_dims %7, %c0 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %36:3 = fir.box_dims %7, %c1 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %37 = arith.subi %35#1, %c3 : index
      %38 = arith.addi %37, %c1 : index
      %39 = arith.cmpi sgt, %38, %c0 : index
      %40 = arith.select %39, %38, %c0 : index
      %41 = arith.cmpi sgt, %36#1, %c0 : index
      %42 = arith.select %41, %36#1, %c0 : index
      %43 = fir.shape %40, %42 : (index, index) -> !fir.shape<2>
      %44 = fir.undefined index
      %45 = fir.slice %c3, %35#1, %c1, %c1, %36#1, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
      %46 = fir.rebox %7 [%45] : (!fir.box<!fir.array<?x?xf32>>, !fir.slice<2>) -> !fir.box<!fir.array<?x?xf32>>
      %47 = fir.allocmem !fir.array<?x?xf32>, %28, %30 {bindc_name = ".tmp.array", uniq_name = ""}
      %48 = fir.declare %47(%31) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.heap<!fir.array<?x?xf32>>
      %49 = fir.embox %48(%31) : (!fir.heap<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf32>>
      %true = arith.constant true
      %c1_1 = arith.constant 1 : index
      fir.do_loop %arg4 = %c1_1 to %30 step %c1_1 unordered {
        fir.do_loop %arg5 = %c1_1 to %28 step %c1_1 unordered {
          %98 = fir.array_coor %34 %arg5, %arg4 : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
          %99 = fir.array_coor %46 %arg5, %arg4 : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
          %100 = fir.load %98 : !fir.ref<f32>
          %101 = fir.load %99 : !fir.ref<f32>
          %102 = arith.addf %100, %101 fastmath<contract> : f32
          %103 = fir.no_reassoc %102 : f32
          %104 = arith.divf %103, %cst fastmath<contract> : f32
          %105 = fir.array_coor %48(%31) %arg5, %arg4 : (!fir.heap<!fir.array<?x?xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
          fir.store %104 to %105 : !fir.ref<f32>
        }
      }
      %50 = fir.undefined tuple<!fir.box<!fir.array<?x?xf32>>, i1>
      %51 = fir.insert_value %50, %true, [1 : index] : (tuple<!fir.box<!fir.array<?x?xf32>>, i1>, i1) -> tuple<!fir.box<!fir.array<?x?xf32>>, i1>
      %52 = fir.insert_value %51, %49, [0 : index] : (tuple<!fir.box<!fir.array<?x?xf32>>, i1>, !fir.box<!fir.array<?x?xf32>>) -> tuple<!fir.box<!fir.array<?x?xf32>>, i1>
      %53 = fir.load %9 : !fir.ref<i32>
      %54 = arith.subi %53, %c1_i32 overflow<nsw> : i32
      %55 = fir.convert %54 : (i32) -> i64
      %56 = fir.convert %55 : (i64) -> index
      %57 = arith.subi %56, %c2 : index
      %58 = arith.addi %57, %c1 : index
      %59 = arith.cmpi sgt, %58, %c0 : index
      %60 = arith.select %59, %58, %c0 : index
      %61:3 = fir.box_dims %7, %c1 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %62 = arith.cmpi sgt, %61#1, %c0 : index
      %63 = arith.select %62, %61#1, %c0 : index
      %64 = fir.shape %60, %63 : (index, index) -> !fir.shape<2>
      %65 = fir.undefined index
      %66 = fir.slice %c2, %56, %c1, %c1, %61#1, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
      %67 = fir.rebox %7 [%66] : (!fir.box<!fir.array<?x?xf32>>, !fir.slice<2>) -> !fir.box<!fir.array<?x?xf32>>
      %68 = fir.shape %28, %30 : (index, index) -> !fir.shape<2>
      %69 = fir.embox %48(%68) : (!fir.heap<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf32>>
      fir.store %67 to %0 : !fir.ref<!fir.box<!fir.array<?x?xf32>>>
      %70 = fir.address_of(@_QQclX6b59c77c67d1025175612838ce49b4fa) : !fir.ref<!fir.char<1,33>>
      %c33 = arith.constant 33 : index
      %c23_i32 = arith.constant 23 : i32
      %71 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<?x?xf32>>>) -> !fir.ref<!fir.box<none>>
      %72 = fir.convert %69 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<none>
      %73 = fir.convert %70 : (!fir.ref<!fir.char<1,33>>) -> !fir.ref<i8>
      fir.call @_FortranAAssign(%71, %72, %73, %c23_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      %74 = fir.box_addr %49 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.heap<!fir.array<?x?xf32>>
      fir.freemem %74 : !fir.heap<!fir.array<?x?xf32>>
      %75:3 = fir.box_dims %7, %c0 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %76:3 = fir.box_dims %7, %c1 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
      %77 = fir.shape %75#1, %76#1 : (index, index) -> !fir.shape<2>
      %78 = fir.allocmem !fir.array<?x?x!fir.logical<4>>, %75#1, %76#1 {bindc_name = ".tmp.array", uniq_name = ""}
      %79 = fir.declare %78(%77) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>) -> !fir.heap<!fir.array<?x?x!fir.logical<4>>>
      %80 = fir.embox %79(%77) : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?x!fir.logical<4>>>
      %true_2 = arith.constant true
      %c1_3 = arith.constant 1 : index
      fir.do_loop %arg4 = %c1_3 to %76#1 step %c1_3 unordered {
        fir.do_loop %arg5 = %c1_3 to %75#1 step %c1_3 unordered {
          %98 = fir.array_coor %7 %arg5, %arg4 : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
          %99 = fir.load %98 : !fir.ref<f32>
          %100 = arith.cmpf olt, %99, %cst_0 fastmath<contract> : f32
          %101 = fir.convert %100 : (i1) -> !fir.logical<4>
          %102 = fir.array_coor %79(%77) %arg5, %arg4 : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          fir.store %101 to %102 : !fir.ref<!fir.logical<4>>
        }
      }
      %81 = fir.undefined tuple<!fir.box<!fir.array<?x?x!fir.logical<4>>>, i1>
      %82 = fir.insert_value %81, %true_2, [1 : index] : (tuple<!fir.box<!fir.array<?x?x!fir.logical<4>>>, i1>, i1) -> tuple<!fir.box<!fir.array<?x?x!fir.logical<4>>>, i1>
      %83 = fir.insert_value %82, %80, [0 : index] : (tuple<!fir.box<!fir.array<?x?x!fir.logical<4>>>, i1>, !fir.box<!fir.array<?x?x!fir.logical<4>>>) -> tuple<!fir.box<!fir.array<?x?x!fir.logical<4>>>, i1>
      %84 = fir.convert %79 : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>) -> !fir.ref<!fir.array<?x?x!fir.logical<4>>>
      %85 = arith.cmpi sgt, %75#1, %c0 : index
      %86 = arith.select %85, %75#1, %c0 : index
      %87 = arith.cmpi sgt, %76#1, %c0 : index
      %88 = arith.select %87, %76#1, %c0 : index
      %89 = arith.muli %86, %88 : index
      fir.store %c1 to %1 : !fir.ref<index>
      %90 = fir.allocmem !fir.array<?xf32>, %89 {bindc_name = ".tmp.where", uniq_name = ""}
      %91 = fir.shape %89 : (index) -> !fir.shape<1>
      %92 = fir.declare %90(%91) {uniq_name = ".tmp.where"} : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf32>>
      %93 = fir.embox %92(%91) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
      fir.do_loop %arg4 = %c1 to %76#1 step %c1 {
        fir.do_loop %arg5 = %c1 to %75#1 step %c1 {
          %98 = fir.array_coor %79(%77) %arg5, %arg4 : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          %99 = fir.load %98 : !fir.ref<!fir.logical<4>>
          %100 = fir.convert %99 : (!fir.logical<4>) -> i1
          fir.if %100 {
            %101 = fir.array_coor %7 %arg5, %arg4 : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
            %102 = fir.load %101 : !fir.ref<f32>
            %103 = math.absf %102 fastmath<contract> : f32
            %104 = math.sqrt %103 fastmath<contract> : f32
            %105 = fir.load %1 : !fir.ref<index>
            %106 = arith.addi %105, %c1 : index
            fir.store %106 to %1 : !fir.ref<index>
            %107 = fir.array_coor %92(%91) %105 : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
            fir.store %104 to %107 : !fir.ref<f32>
          }
        }
      }
      fir.store %c1 to %1 : !fir.ref<index>
      fir.do_loop %arg4 = %c1 to %76#1 step %c1 {
        fir.do_loop %arg5 = %c1 to %75#1 step %c1 {
          %98 = fir.array_coor %79(%77) %arg5, %arg4 : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          %99 = fir.load %98 : !fir.ref<!fir.logical<4>>
          %100 = fir.convert %99 : (!fir.logical<4>) -> i1
          fir.if %100 {
            %101 = fir.load %1 : !fir.ref<index>
            %102 = arith.addi %101, %c1 : index
            fir.store %102 to %1 : !fir.ref<index>
            %103 = fir.array_coor %92(%91) %101 : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
            %104 = fir.load %103 : !fir.ref<f32>
            %105 = fir.array_coor %7 %arg5, %arg4 : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
            fir.store %104 to %105 : !fir.ref<f32>
          }
        }
      }
      %94 = fir.convert %84 : (!fir.ref<!fir.array<?x?x!fir.logical<4>>>) -> !fir.heap<!fir.array<?x?x!fir.logical<4>>>
      fir.freemem %94 : !fir.heap<!fir.array<?x?x!fir.logical<4>>>
      fir.freemem %90 : !fir.heap<!fir.array<?xf32>>
      %95 = fir.convert %c1 : (index) -> i32
      %96 = fir.load %11 : !fir.ref<i32>
      %97 = arith.addi %96, %95 overflow<nsw> : i32
      fir.result %97 : i32
    }
    fir.store %21 to %11 : !fir.ref<i32>
    return
  }
  func.func @_QMnumericsPescape_time(%arg0: complex<f32> {fir.bindc_name = "c"}) -> i32 {
    %c100_i32 = arith.constant 100 : i32
    %cst = arith.constant 2.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %0 = fir.alloca i32
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QMnumericsECweights) : !fir.ref<!fir.array<3xf64>>
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMnumericsECweights"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %5 = fir.alloca complex<f32>
    fir.store %arg0 to %5 : !fir.ref<complex<f32>>
    %6 = fir.declare %5 dummy_scope %1 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMnumericsFescape_timeEc"} : (!fir.ref<complex<f32>>, !fir.dscope) -> !fir.ref<complex<f32>>
    %7 = fir.alloca i32 {bindc_name = "escape_time", uniq_name = "_QMnumericsFescape_timeEescape_time"}
    %8 = fir.declare %7 {uniq_name = "_QMnumericsFescape_timeEescape_time"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca complex<f32> {bindc_name = "z", uniq_name = "_QMnumericsFescape_timeEz"}
    %10 = fir.declare %9 {uniq_name = "_QMnumericsFescape_timeEz"} : (!fir.ref<complex<f32>>) -> !fir.ref<complex<f32>>
    %11 = fir.undefined complex<f32>
    %12 = fir.insert_value %11, %cst_0, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %13 = fir.insert_value %12, %cst_0, [1 : index] : (complex<f32>, f32) -> complex<f32>
    fir.store %13 to %10 : !fir.ref<complex<f32>>
    fir.store %c100_i32 to %0 : !fir.ref<i32>
    fir.store %c1_i32 to %8 : !fir.ref<i32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb4
    %14 = fir.load %0 : !fir.ref<i32>
    %15 = arith.cmpi sgt, %14, %c0_i32 : i32
    cf.cond_br %15, ^bb2, ^bb5
  ^bb2:  // pred: ^bb1
    %16 = fir.load %10 : !fir.ref<complex<f32>>
    %17 = fir.load %10 : !fir.ref<complex<f32>>
    %18 = fir.mulc %16, %17 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %19 = fir.load %6 : !fir.ref<complex<f32>>
    %20 = fir.addc %18, %19 {fastmath = #arith.fastmath<contract>} : complex<f32>
    fir.store %20 to %10 : !fir.ref<complex<f32>>
    %21 = fir.load %10 : !fir.ref<complex<f32>>
    %22 = fir.call @cabsf(%21) fastmath<contract> : (complex<f32>) -> f32
    %23 = arith.cmpf ogt, %22, %cst fastmath<contract> : f32
    %24 = fir.load %10 : !fir.ref<complex<f32>>
    %25 = fir.load %6 : !fir.ref<complex<f32>>
    %26 = fir.cmpc "oeq", %24, %25 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %27 = arith.ori %23, %26 : i1
    cf.cond_br %27, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    %28 = fir.load %0 : !fir.ref<i32>
    %29 = arith.subi %28, %c1_i32 : i32
    fir.store %29 to %0 : !fir.ref<i32>
    %30 = fir.load %8 : !fir.ref<i32>
    %31 = arith.addi %30, %c1_i32 overflow<nsw> : i32
    fir.store %31 to %8 : !fir.ref<i32>
    cf.br ^bb1
  ^bb5:  // 2 preds: ^bb1, ^bb3
    %32 = fir.load %8 : !fir.ref<i32>
    return %32 : i32
  }
  fir.global internal @_QQro.3xr8.0(dense<[0.16666666666666666, 0.66666666666666663, 0.16666666666666666]> : tensor<3xf64>) constant : !fir.array<3xf64>
  func.func private @cabsf(complex<f32>) -> f32 attributes {fir.bindc_name = "cabsf", fir.runtime}
  func.func private @_FortranADotProductReal8(!fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> f64 attributes {fir.runtime}
  fir.global linkonce @_QQclX6b59c77c67d1025175612838ce49b4fa constant : !fir.char<1,33> {
    %0 = fir.string_lit "/source____________/numerics.f90\00"(33) : !fir.char<1,33>
    fir.has_value %0 : !fir.char<1,33>
  }
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
