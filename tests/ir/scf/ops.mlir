module {
  func.func @conditionals(%arg0: i1, %arg1: index) {
    scf.if %arg0 {
    }
    %0 = scf.if %arg0 -> (index) {
      scf.yield %arg1 : index
    } else {
      scf.yield %arg1 : index
    } {note}
    scf.index_switch %arg1 
    default {
    }
    %1 = scf.index_switch %arg1 {note} -> i1 
    case 2 {
      scf.yield %arg0 : i1
    }
    case -5 {
      scf.yield %arg0 : i1
    }
    default {
      scf.yield %arg0 : i1
    }
    scf.index_switch %arg1 
    case 0 {
      scf.yield
    }
    default {
    }
    scf.execute_region {
      scf.yield
    }
    %2:2 = scf.execute_region -> (i1, index) no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %arg0, %arg1 : i1, index
    }
    return
  }
  func.func @loops(%arg0: i1, %arg1: index, %arg2: i16) {
    scf.for %arg3 = %arg1 to %arg1 step %arg1 {
    }
    %0 = scf.for unsigned %arg3 = %arg2 to %arg2 step %arg2 iter_args(%arg4 = %arg0) -> (i1)  : i16 {
      scf.yield %arg4 : i1
    } {note}
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    } attributes {note}
    %1 = scf.while (%arg3 = %arg0, %arg4 = %arg2) : (i1, i16) -> i16 {
      scf.condition(%arg3) %arg4 : i16
    } do {
    ^bb0(%arg3: i16):
      scf.yield %arg0, %arg3 : i1, i16
    }
    return
  }
  func.func @parallel(%arg0: index, %arg1: f32, %arg2: tensor<8xf32>) {
    scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
      scf.reduce 
    }
    %0:2 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg0) -> (f32, index) {
      scf.reduce(%arg1, %arg3 : f32, index) {
      ^bb0(%arg4: f32, %arg5: f32):
        scf.reduce.return %arg4 : f32
      }, {
      ^bb0(%arg4: index, %arg5: index):
        scf.reduce.return %arg5 : index
      }
    }
    scf.forall (%arg3, %arg4) in (%arg0, 4) {
    }
    %1 = scf.forall (%arg3) = (1) to (%arg0) step (%arg0) shared_outs(%arg4 = %arg2) -> (tensor<8xf32>) {
      scf.forall.in_parallel {
      }
    } {mapping = []}
    return
  }
}

