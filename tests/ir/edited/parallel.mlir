module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFscaleEi_private_i32 : i32
  omp.private {type = private} @_QFtimed_sumEi_private_i32 : i32
  omp.declare_reduction @add_reduction_f64 : f64 init {
  ^bb0(%arg0: f64):
    %cst = arith.constant 0.000000e+00 : f64
    omp.yield(%cst : f64)
  } combiner {
  ^bb0(%arg0: f64, %arg1: f64):
    %0 = arith.addf %arg0, %arg1 fastmath<nnan,contract> : f64
    omp.yield(%0 : f64)
  }
  func.func @_QPtimed_sum(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "x"}, %arg2: !fir.ref<f64> {fir.bindc_name = "total"}, %arg3: !fir.ref<f64> {fir.bindc_name = "seconds"}, %arg4: !fir.ref<i32> {fir.bindc_name = "thread"}) {
    %0 = fir.alloca i64 {bindc_name = "calls", pinned}
    %c1_i64 = arith.constant 1 : i64
    fir.store %c1_i64 to %0 : !fir.ref<i64>
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c0 = arith.constant 0 : index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFtimed_sumEi"}
    %3 = fir.declare %2 {uniq_name = "_QFtimed_sumEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.declare %arg0 dummy_scope %1 arg 1 {uniq_name = "_QFtimed_sumEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %5 = fir.declare %arg3 dummy_scope %1 arg 4 {uniq_name = "_QFtimed_sumEseconds"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %6 = fir.alloca f64 {bindc_name = "start", uniq_name = "_QFtimed_sumEstart"}
    %7 = fir.declare %6 {uniq_name = "_QFtimed_sumEstart"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %8 = fir.declare %arg4 dummy_scope %1 arg 5 {uniq_name = "_QFtimed_sumEthread"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.declare %arg2 dummy_scope %1 arg 3 {uniq_name = "_QFtimed_sumEtotal"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %10 = fir.load %4 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.convert %11 : (i64) -> index
    %13 = arith.cmpi sgt, %12, %c0 : index
    %14 = arith.select %13, %12, %c0 : index
    %15 = fir.shape %14 : (index) -> !fir.shape<1>
    %16 = fir.declare %arg1(%15) dummy_scope %1 arg 2 {uniq_name = "_QFtimed_sumEx"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %17 = fir.embox %16(%15) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %18 = fir.call @omp_get_wtime() proc_attrs<bind_c> fastmath<contract> : () -> f64
    fir.store %18 to %7 : !fir.ref<f64>
    %19 = fir.call @omp_get_thread_num() proc_attrs<bind_c> fastmath<contract> : () -> i32
    %20 = fir.call @omp_get_thread_num() proc_attrs<bind_c> fastmath<contract> : () -> i32
    %21 = arith.addi %19, %20 : i32
    fir.store %21 to %8 : !fir.ref<i32>
    fir.store %cst to %9 : !fir.ref<f64>
    omp.parallel {
      %25 = fir.load %4 : !fir.ref<i32>
      omp.wsloop schedule(dynamic = %c4_i32 : i32) private(@_QFtimed_sumEi_private_i32 %3 -> %arg5 : !fir.ref<i32>) reduction(@add_reduction_f64 %9 -> %arg6 : !fir.ref<f64>) {
        omp.loop_nest (%arg7) : i32 = (%c1_i32) to (%25) inclusive step (%c1_i32) {
          %26 = fir.declare %arg5 {uniq_name = "_QFtimed_sumEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %27 = fir.declare %arg6 {uniq_name = "_QFtimed_sumEtotal"} : (!fir.ref<f64>) -> !fir.ref<f64>
          fir.store %arg7 to %26 : !fir.ref<i32>
          %28 = fir.load %27 : !fir.ref<f64>
          %29 = fir.load %26 : !fir.ref<i32>
          %30 = fir.convert %29 : (i32) -> i64
          %31 = fir.array_coor %16(%15) %30 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
          %32 = fir.load %31 : !fir.ref<f64>
          %33 = arith.addf %28, %32 fastmath<nnan,contract> : f64
          fir.store %33 to %27 : !fir.ref<f64>
          omp.yield
        }
      }
      omp.terminator
    }
    %22 = fir.call @omp_get_wtime() proc_attrs<bind_c> fastmath<contract> : () -> f64
    %23 = fir.load %7 : !fir.ref<f64>
    %24 = arith.subf %22, %23 fastmath<contract> : f64
    fir.store %24 to %5 : !fir.ref<f64>
    return
  }
  func.func @_QPscale(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "x"}, %arg2: !fir.ref<f32> {fir.bindc_name = "factor"}) {
    %0 = fir.alloca i64 {bindc_name = "calls", pinned}
    %c1_i64 = arith.constant 1 : i64
    fir.store %c1_i64 to %0 : !fir.ref<i64>
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %1 = fir.alloca i32
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg2 dummy_scope %2 arg 3 {uniq_name = "_QFscaleEfactor"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFscaleEi"}
    %5 = fir.declare %4 {uniq_name = "_QFscaleEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.declare %arg0 dummy_scope %2 arg 1 {uniq_name = "_QFscaleEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %7 = fir.load %6 : !fir.ref<i32>
    fir.store %7 to %1 : !fir.ref<i32>
    %8 = fir.convert %7 : (i32) -> i64
    %9 = fir.convert %8 : (i64) -> index
    %10 = arith.cmpi sgt, %9, %c0 : index
    %11 = arith.select %10, %9, %c0 : index
    %12 = fir.shape %11 : (index) -> !fir.shape<1>
    %13 = fir.declare %arg1(%12) dummy_scope %2 arg 2 {uniq_name = "_QFscaleEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
    %14 = fir.embox %13(%12) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %15 = fir.load %6 : !fir.ref<i32>
    %16:3 = fir.box_dims %14, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %17 = arith.subi %16#1, %c1 : index
    %18 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%17 : index) extent(%16#1 : index) stride(%16#2 : index) start_idx(%c1 : index) {stride_in_bytes = true}
    %19 = omp.map.info var_ptr(%13 : !fir.ref<!fir.array<?xf32>>, f32) map_clauses(tofrom) capture(ByRef) bounds(%18) -> !fir.ref<!fir.array<?xf32>> {name = "x"}
    %20 = omp.map.info var_ptr(%5 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "i"}
    %21 = omp.map.info var_ptr(%6 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "n"}
    %22 = omp.map.info var_ptr(%3 : !fir.ref<f32>, f32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<f32> {name = "factor"}
    %23 = omp.map.info var_ptr(%1 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = ""}
    omp.target host_eval(%c1_i32 -> %arg3, %15 -> %arg4, %c1_i32 -> %arg5 : i32, i32, i32) map_entries(%19 -> %arg6, %20 -> %arg7, %21 -> %arg8, %22 -> %arg9, %23 -> %arg10 : !fir.ref<!fir.array<?xf32>>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<f32>, !fir.ref<i32>) {
      %c0_0 = arith.constant 0 : index
      %24 = fir.load %arg10 : !fir.ref<i32>
      %25 = fir.convert %24 : (i32) -> i64
      %26 = fir.convert %25 : (i64) -> index
      %27 = arith.cmpi sgt, %26, %c0_0 : index
      %28 = arith.select %27, %26, %c0_0 : index
      %29 = fir.shape %28 : (index) -> !fir.shape<1>
      %30 = fir.declare %arg6(%29) {uniq_name = "_QFscaleEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf32>>
      %31 = fir.embox %30(%29) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
      %32 = fir.declare %arg7 {uniq_name = "_QFscaleEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %33 = fir.declare %arg8 {uniq_name = "_QFscaleEn"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %34 = fir.declare %arg9 {uniq_name = "_QFscaleEfactor"} : (!fir.ref<f32>) -> !fir.ref<f32>
      omp.teams {
        omp.parallel private(@_QFscaleEi_private_i32 %32 -> %arg11 : !fir.ref<i32>) {
          %35 = fir.declare %arg11 {uniq_name = "_QFscaleEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%arg12) : i32 = (%arg3) to (%arg4) inclusive step (%arg5) {
                fir.store %arg12 to %35 : !fir.ref<i32>
                %36 = fir.load %34 : !fir.ref<f32>
                %37 = fir.load %35 : !fir.ref<i32>
                %38 = fir.convert %37 : (i32) -> i64
                %39 = fir.array_coor %30(%29) %38 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
                %40 = fir.load %39 : !fir.ref<f32>
                %41 = arith.mulf %36, %40 fastmath<contract> : f32
                %42 = fir.load %35 : !fir.ref<i32>
                %43 = fir.convert %42 : (i32) -> i64
                %44 = fir.array_coor %30(%29) %43 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
                fir.store %41 to %44 : !fir.ref<f32>
                omp.yield
              }
            } {omp.composite}
          } {omp.composite}
          omp.terminator
        } {omp.composite}
        omp.terminator
      }
      omp.terminator
    }
    return
  }
  func.func private @omp_get_wtime() -> f64 attributes {fir.bindc_name = "omp_get_wtime", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @omp_get_thread_num() -> i32 attributes {fir.bindc_name = "omp_get_thread_num", fir.proc_attrs = #fir.proc_attrs<bind_c>}
}
