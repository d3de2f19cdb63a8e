module {
  func.func @tiled(%arg0: i32) {
    %canonloop = omp.new_cli
    %canonloop_d1 = omp.new_cli
    %grid1 = omp.new_cli
    %grid2 = omp.new_cli
    %intratile1 = omp.new_cli
    %intratile2 = omp.new_cli
    %cli = omp.new_cli
    omp.canonical_loop(%canonloop) %iv : i32 in range(%arg0) {
      omp.canonical_loop(%canonloop_d1) %iv_d1 : i32 in range(%arg0) {
        omp.terminator
      }
      omp.terminator
    }
    omp.tile (%grid1, %grid2, %intratile1, %intratile2) <- (%canonloop, %canonloop_d1) sizes(%arg0, %arg0 : i32, i32)
    omp.unroll_heuristic(%intratile2)
    omp.tile  <- (%grid1) sizes(%arg0 : i32)
    return
  }
  func.func @names(%arg0: i32, %arg1: i1) {
    omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
      omp.canonical_loop %iv_s0_d1 : i32 in range(%arg0) {
        omp.canonical_loop %iv_s0_d1_s0 : i32 in range(%arg0) {
          omp.terminator
        }
        omp.canonical_loop %iv_s0_d1_s1 : i32 in range(%arg0) {
          omp.canonical_loop %iv_s0_d1_s1_d1 : i32 in range(%arg0) {
            omp.terminator
          }
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    scf.if %arg1 {
      omp.canonical_loop %iv_s1_r0 : i32 in range(%arg0) {
        omp.canonical_loop %iv_s1_r0_d1 : i32 in range(%arg0) {
          omp.terminator
        }
        omp.terminator
      }
    } else {
      omp.canonical_loop %iv_s1_r1_s0 : i32 in range(%arg0) {
        omp.terminator
      }
      omp.canonical_loop %iv_s1_r1_s1 : i32 in range(%arg0) {
        omp.terminator
      }
    }
    omp.parallel {
      omp.canonical_loop %iv_s2_s0 : i32 in range(%arg0) {
        omp.terminator
      }
      omp.terminator
    }
    omp.canonical_loop %iv_s3 : i32 in range(%arg0) {
      omp.parallel {
        omp.canonical_loop %iv_s3_d1 : i32 in range(%arg0) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    return
  }
  func.func @blocks(%arg0: i32) {
    cf.br ^bb2
  ^bb1:  // pred: ^bb2
    omp.canonical_loop %iv_s1 : i32 in range(%arg0) {
      omp.terminator
    }
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
      omp.terminator
    }
    cf.br ^bb1
  ^bb3:  // pred: ^bb1
    return
  }
}

