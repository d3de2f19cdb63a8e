module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 31>} {
  omp.private {type = private} @_QFscaleEi_private_i32 : i32
  omp.private {type = private} @_QFtimed_sumEi_private_i32 : i32
  omp.declare_reduction @add_reduction_f64 : f64 init {
  ^bb0(%arg0: f64):
    %0 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    omp.yield(%0 : f64)
  } combiner {
  ^bb0(%arg0: f64, %arg1: f64):
    %0 = llvm.fadd %arg0, %arg1 {fastmathFlags = #llvm.fastmath<contract>} : f64
    omp.yield(%0 : f64)
  }
  llvm.func @timed_sum_(%arg0: !llvm.ptr {fir.bindc_name = "n", llvm.noalias}, %arg1: !llvm.ptr {fir.bindc_name = "x", llvm.noalias}, %arg2: !llvm.ptr {fir.bindc_name = "total", llvm.noalias}, %arg3: !llvm.ptr {fir.bindc_name = "seconds", llvm.noalias}, %arg4: !llvm.ptr {fir.bindc_name = "thread", llvm.noalias}) attributes {fir.internal_name = "_QPtimed_sum"} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x f64 {bindc_name = "start"} : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(4 : i32) : i32
    %6 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %7 = llvm.mlir.constant(0 : index) : i64
    %8 = llvm.mlir.constant(1 : i64) : i64
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.load %arg0 : !llvm.ptr -> i32
    %11 = llvm.sext %10 : i32 to i64
    %12 = llvm.icmp "sgt" %11, %7 : i64
    %13 = llvm.select %12, %11, %7 : i1, i64
    %14 = llvm.call @omp_get_wtime() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> f64
    llvm.store %14, %1 : f64, !llvm.ptr
    %15 = llvm.call @omp_get_thread_num() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> i32
    %16 = llvm.call @omp_get_thread_num() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> i32
    %17 = llvm.add %15, %16 : i32
    llvm.store %17, %arg4 : i32, !llvm.ptr
    llvm.store %6, %arg2 : f64, !llvm.ptr
    omp.parallel {
      %21 = llvm.load %arg0 : !llvm.ptr -> i32
      omp.wsloop schedule(dynamic = %5 : i32) private(@_QFtimed_sumEi_private_i32 %3 -> %arg5 : !llvm.ptr) reduction(@add_reduction_f64 %arg2 -> %arg6 : !llvm.ptr) {
        omp.loop_nest (%arg7) : i32 = (%4) to (%21) inclusive step (%4) {
          llvm.store %arg7, %arg5 : i32, !llvm.ptr
          %22 = llvm.load %arg6 : !llvm.ptr -> f64
          %23 = llvm.load %arg5 : !llvm.ptr -> i32
          %24 = llvm.sext %23 : i32 to i64
          %25 = llvm.mlir.constant(1 : i64) : i64
          %26 = llvm.mlir.constant(0 : i64) : i64
          %27 = llvm.sub %24, %25 overflow<nsw> : i64
          %28 = llvm.mul %27, %25 overflow<nsw> : i64
          %29 = llvm.mul %28, %25 overflow<nsw> : i64
          %30 = llvm.add %29, %26 overflow<nsw> : i64
          %31 = llvm.mul %25, %13 overflow<nsw> : i64
          %32 = llvm.getelementptr %arg1[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f64
          %33 = llvm.load %32 : !llvm.ptr -> f64
          %34 = llvm.fadd %22, %33 {fastmathFlags = #llvm.fastmath<contract>} : f64
          llvm.store %34, %arg6 : f64, !llvm.ptr
          omp.yield
        }
      }
      omp.terminator
    }
    %18 = llvm.call @omp_get_wtime() {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<bind_c>} : () -> f64
    %19 = llvm.load %1 : !llvm.ptr -> f64
    %20 = llvm.fsub %18, %19 {fastmathFlags = #llvm.fastmath<contract>} : f64
    llvm.store %20, %arg3 : f64, !llvm.ptr
    llvm.return
  }
  llvm.func @scale_(%arg0: !llvm.ptr {fir.bindc_name = "n", llvm.noalias}, %arg1: !llvm.ptr {fir.bindc_name = "x", llvm.noalias}, %arg2: !llvm.ptr {fir.bindc_name = "factor", llvm.noalias}) attributes {fir.internal_name = "_QPscale"} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr
    %6 = llvm.mlir.constant(1 : index) : i64
    %7 = llvm.mlir.constant(1 : i32) : i32
    %8 = llvm.mlir.constant(0 : index) : i64
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.load %arg0 : !llvm.ptr -> i32
    llvm.store %11, %5 : i32, !llvm.ptr
    %12 = llvm.sext %11 : i32 to i64
    %13 = llvm.icmp "sgt" %12, %8 : i64
    %14 = llvm.select %13, %12, %8 : i1, i64
    %15 = llvm.mlir.constant(27 : i32) : i32
    %16 = llvm.mlir.constant(4 : i64) : i64
    %17 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
    %18 = llvm.insertvalue %16, %17[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %19 = llvm.mlir.constant(20240719 : i32) : i32
    %20 = llvm.insertvalue %19, %18[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %21 = llvm.mlir.constant(1 : i32) : i32
    %22 = llvm.trunc %21 : i32 to i8
    %23 = llvm.insertvalue %22, %20[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %24 = llvm.trunc %15 : i32 to i8
    %25 = llvm.insertvalue %24, %23[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.trunc %26 : i32 to i8
    %28 = llvm.insertvalue %27, %25[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %29 = llvm.mlir.constant(0 : i32) : i32
    %30 = llvm.trunc %29 : i32 to i8
    %31 = llvm.insertvalue %30, %28[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %32 = llvm.mlir.constant(0 : i64) : i64
    %33 = llvm.mlir.constant(1 : i64) : i64
    %34 = llvm.insertvalue %33, %31[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %35 = llvm.insertvalue %14, %34[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %36 = llvm.insertvalue %16, %35[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %37 = llvm.mul %16, %14 : i64
    %38 = llvm.mul %33, %14 : i64
    %39 = llvm.insertvalue %arg1, %36[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    llvm.store %39, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr
    %40 = llvm.load %arg0 : !llvm.ptr -> i32
    %41 = llvm.getelementptr %1[0, 7, %8, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
    %42 = llvm.load %41 : !llvm.ptr -> i64
    %43 = llvm.getelementptr %1[0, 7, %8, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
    %44 = llvm.load %43 : !llvm.ptr -> i64
    %45 = llvm.getelementptr %1[0, 7, %8, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
    %46 = llvm.load %45 : !llvm.ptr -> i64
    %47 = llvm.sub %44, %6 : i64
    %48 = omp.map.bounds lower_bound(%8 : i64) upper_bound(%47 : i64) extent(%44 : i64) stride(%46 : i64) start_idx(%6 : i64) {stride_in_bytes = true}
    %49 = omp.map.info var_ptr(%arg1 : !llvm.ptr, f32) map_clauses(tofrom) capture(ByRef) bounds(%48) -> !llvm.ptr {name = "x"}
    %50 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"}
    %51 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "n"}
    %52 = omp.map.info var_ptr(%arg2 : !llvm.ptr, f32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "factor"}
    %53 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = ""}
    omp.target host_eval(%7 -> %arg3, %40 -> %arg4, %7 -> %arg5 : i32, i32, i32) map_entries(%49 -> %arg6, %50 -> %arg7, %51 -> %arg8, %52 -> %arg9, %53 -> %arg10 : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %54 = llvm.mlir.constant(0 : index) : i64
      %55 = llvm.load %arg10 : !llvm.ptr -> i32
      %56 = llvm.sext %55 : i32 to i64
      %57 = llvm.icmp "sgt" %56, %54 : i64
      %58 = llvm.select %57, %56, %54 : i1, i64
      omp.teams {
        omp.parallel private(@_QFscaleEi_private_i32 %arg7 -> %arg11 : !llvm.ptr) {
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%arg12) : i32 = (%arg3) to (%arg4) inclusive step (%arg5) {
                llvm.store %arg12, %arg11 : i32, !llvm.ptr
                %59 = llvm.load %arg9 : !llvm.ptr -> f32
                %60 = llvm.load %arg11 : !llvm.ptr -> i32
                %61 = llvm.sext %60 : i32 to i64
                %62 = llvm.mlir.constant(1 : i64) : i64
                %63 = llvm.mlir.constant(0 : i64) : i64
                %64 = llvm.sub %61, %62 overflow<nsw> : i64
                %65 = llvm.mul %64, %62 overflow<nsw> : i64
                %66 = llvm.mul %65, %62 overflow<nsw> : i64
                %67 = llvm.add %66, %63 overflow<nsw> : i64
                %68 = llvm.mul %62, %58 overflow<nsw> : i64
                %69 = llvm.getelementptr %arg6[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f32
                %70 = llvm.load %69 : !llvm.ptr -> f32
                %71 = llvm.fmul %59, %70 {fastmathFlags = #llvm.fastmath<contract>} : f32
                llvm.store %71, %69 : f32, !llvm.ptr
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
    llvm.return
  }
  llvm.func @omp_get_wtime() -> f64 attributes {fir.bindc_name = "omp_get_wtime", fir.proc_attrs = #fir.proc_attrs<bind_c>, sym_visibility = "private"}
  llvm.func @omp_get_thread_num() -> i32 attributes {fir.bindc_name = "omp_get_thread_num", fir.proc_attrs = #fir.proc_attrs<bind_c>, sym_visibility = "private"}
}
