module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFscaleEi_private_i32 : i32
  omp.private {type = private} @_QFtimed_sumEi_private_i32 : i32
  omp.declare_reduction @add_reduction_f64 : f64 init {
  ^bb0(%arg0: f64):
    %cst = arith.constant 0.000000e+00 : f64
    omp.yield(%cst : f64)
  } combiner {
  ^bb0(%arg0: f64, %arg1: f64):
    %0 = arith.addf %arg0, %arg1 fastmath<contract> : f64
    omp.yield(%0 : f64)
  }
  func.func @_QPtimed_sum(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "x"}, %arg2: !fir.ref<f64> {fir.bindc_name = "total"}, %arg3: !fir.ref<f64> {fir.bindc_name = "seconds"}, %arg4: !fir.ref<i32> {fir.bindc_name = "thread"}) {
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFtimed_sumEi"}
    %2 = fir.declare %1 {uniq_name = "_QFtimed_sumEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFtimed_sumEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFtimed_sumEseconds"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %5 = fir.alloca f64 {bindc_name = "start", uniq_name = "_QFtimed_sumEstart"}
    %6 = fir.declare %5 {uniq_name = "_QFtimed_sumEstart"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %7 = fir.declare %arg4 dummy_scope %0 arg 5 {uniq_name = "_QFtimed_sumEthread"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFtimed_sumEtotal"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %9 = fir.load %3 : !fir.ref<i32>
    %10 = fir.convert %9 : (i32) -> i64
    %11 = fir.convert %10 : (i64) -> index
    %12 = arith.cmpi sgt, %11, %c0 : index
    %13 = arith.select %12, %11, %c0 : index
    %14 = fir.shape %13 : (index) -> !fir.shape<1>
    %15 = fir.declare %arg1(%14) dummy_scope %0 arg 2 {uniq_name = "_QFtimed_sumEx"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf64>>
    %16 = fir.embox %15(%14) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %17 = fir.call @omp_get_wtime() proc_attrs<bind_c> fastmath<contract> : () -> f64
    fir.store %17 to %6 : !fir.ref<f64>
    %18 = fir.call @omp_get_thread_num() proc_attrs<bind_c> fastmath<contract> : () -> i32
    %19 = fir.call @omp_get_thread_num() proc_attrs<bind_c> fastmath<contract> : () -> i32
    %20 = arith.addi %18, %19 : i32
    fir.store %20 to %7 : !fir.ref<i32>
    fir.store %cst to %8 : !fir.ref<f64>
    omp.parallel {
      %24 = fir.load %3 : !fir.ref<i32>
      omp.wsloop schedule(dynamic = %c4_i32 : i32) private(@_QFtimed_sumEi_private_i32 %2 -> %arg5 : !fir.ref<i32>) reduction(@add_reduction_f64 %8 -> %arg6 : !fir.ref<f64>) {
        omp.loop_nest (%arg7) : i32 = (%c1_i32) to (%24) inclusive step (%c1_i32) {
          %25 = fir.declare %arg5 {uniq_name = "_QFtimed_sumEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          %26 = fir.declare %arg6 {uniq_name = "_QFtimed_sumEtotal"} : (!fir.ref<f64>) -> !fir.ref<f64>
          fir.store %arg7 to %25 : !fir.ref<i32>
          %27 = fir.load %26 : !fir.ref<f64>
          %28 = fir.load %25 : !fir.ref<i32>
          %29 = fir.convert %28 : (i32) -> i64
          %30 = fir.array_coor %15(%14) %29 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, i64) -> !fir.ref<f64>
          %31 = fir.load %30 : !fir.ref<f64>
          %32 = arith.addf %27, %31 fastmath<contract> : f64
          fir.store %32 to %26 : !fir.ref<f64>
          omp.yield
        }
      }
      omp.terminator
    }
    %21 = fir.call @omp_get_wtime() proc_attrs<bind_c> fastmath<contract> : () -> f64
    %22 = fir.load %6 : !fir.ref<f64>
    %23 = arith.subf %21, %22 fastmath<contract> : f64
    fir.store %23 to %4 : !fir.ref<f64>
    return
  }
  func.func @_QPscale(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "x"}, %arg2: !fir.ref<f32> {fir.bindc_name = "factor"}) {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.alloca i32
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.declare %arg2 dummy_scope %1 arg 3 {uniq_name = "_QFscaleEfactor"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFscaleEi"}
    %4 = fir.declare %3 {uniq_name = "_QFscaleEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.declare %arg0 dummy_scope %1 arg 1 {uniq_name = "_QFscaleEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %6 = fir.load %5 : !fir.ref<i32>
    fir.store %6 to %0 : !fir.ref<i32>
    %7 = fir.convert %6 : (i32) -> i64
    %8 = fir.convert %7 : (i64) -> index
    %9 = arith.cmpi sgt, %8, %c0 : index
    %10 = arith.select %9, %8, %c0 : index
    %11 = fir.shape %10 : (index) -> !fir.shape<1>
    %12 = fir.declare %arg1(%11) dummy_scope %1 arg 2 {uniq_name = "_QFscaleEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<?xf32>>
    %13 = fir.embox %12(%11) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %14 = fir.load %5 : !fir.ref<i32>
    %15:3 = fir.box_dims %13, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %16 = arith.subi %15#1, %c1 : index
    %17 = omp.map.bounds lower_bound(%c0 : index) upper_bound(%16 : index) extent(%15#1 : index) stride(%15#2 : index) start_idx(%c1 : index) {stride_in_bytes = true}
    %18 = omp.map.info var_ptr(%12 : !fir.ref<!fir.array<?xf32>>, f32) map_clauses(tofrom) capture(ByRef) bounds(%17) -> !fir.ref<!fir.array<?xf32>> {name = "x"}
    %19 = omp.map.info var_ptr(%4 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "i"}
    %20 = omp.map.info var_ptr(%5 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = "n"}
    %21 = omp.map.info var_ptr(%2 : !fir.ref<f32>, f32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<f32> {name = "factor"}
    %22 = omp.map.info var_ptr(%0 : !fir.ref<i32>, i32) map_clauses(implicit) capture(ByCopy) -> !fir.ref<i32> {name = ""}
    omp.target host_eval(%c1_i32 -> %arg3, %14 -> %arg4, %c1_i32 -> %arg5 : i32, i32, i32) map_entries(%18 -> %arg6, %19 -> %arg7, %20 -> %arg8, %21 -> %arg9, %22 -> %arg10 : !fir.ref<!fir.array<?xf32>>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<f32>, !fir.ref<i32>) {
      %c0_0 = arith.constant 0 : index
      %23 = fir.load %arg10 : !fir.ref<i32>
      %24 = fir.convert %23 : (i32) -> i64
      %25 = fir.convert %24 : (i64) -> index
      %26 = arith.cmpi sgt, %25, %c0_0 : index
      %27 = arith.select %26, %25, %c0_0 : index
      %28 = fir.shape %27 : (index) -> !fir.shape<1>
      %29 = fir.declare %arg6(%28) {uniq_name = "_QFscaleEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf32>>
      %30 = fir.embox %29(%28) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
      %31 = fir.declare %arg7 {uniq_name = "_QFscaleEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %32 = fir.declare %arg8 {uniq_name = "_QFscaleEn"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %33 = fir.declare %arg9 {uniq_name = "_QFscaleEfactor"} : (!fir.ref<f32>) -> !fir.ref<f32>
      omp.teams {
        omp.parallel private(@_QFscaleEi_private_i32 %31 -> %arg11 : !fir.ref<i32>) {
          %34 = fir.declare %arg11 {uniq_name = "_QFscaleEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%arg12) : i32 = (%arg3) to (%arg4) inclusive step (%arg5) {
                fir.store %arg12 to %34 : !fir.ref<i32>
                %35 = fir.load %33 : !fir.ref<f32>
                %36 = fir.load %34 : !fir.ref<i32>
                %37 = fir.convert %36 : (i32) -> i64
                %38 = fir.array_coor %29(%28) %37 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
                %39 = fir.load %38 : !fir.ref<f32>
                %40 = arith.mulf %35, %39 fastmath<contract> : f32
                %41 = fir.load %34 : !fir.ref<i32>
                %42 = fir.convert %41 : (i32) -> i64
                %43 = fir.array_coor %29(%28) %42 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, i64) -> !fir.ref<f32>
                fir.store %40 to %43 : !fir.ref<f32>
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
