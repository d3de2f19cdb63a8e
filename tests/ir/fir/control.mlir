#loop_annotation = #llvm.loop_annotation<mustProgress = true>
module {
  func.func @calls(%arg0: i32, %arg1: f32, %arg2: (i32) -> f32, %arg3: () -> (), %arg4: !fir.class<!fir.type<base{x:f32}>>) {
    fir.call @plain() : () -> ()
    %0:2 = fir.call @rich(%arg0, %arg1) proc_attrs<elemental, pure> fastmath<contract> {inline_attr = #fir.inline_attrs<no_inline>} : (i32 {llvm.signext}, f32) -> (i8 {llvm.zeroext}, f32)
    %1 = fir.call %arg2(%arg0) : (i32) -> f32
    fir.call %arg3() : () -> ()
    %2 = fir.call @outer::@inner() : () -> (() -> ())
    fir.dispatch "reset"(%arg4 : !fir.class<!fir.type<base{x:f32}>>)
    %3 = fir.dispatch "area"(%arg4 : !fir.class<!fir.type<base{x:f32}>>) (%arg0, %arg4 : i32, !fir.class<!fir.type<base{x:f32}>>) -> f32 proc_attrs <pure> {pass_arg_pos = 1 : i32}
    return
  }
  func.func @branches(%arg0: i32, %arg1: index, %arg2: i8, %arg3: !fir.class<!fir.type<base{x:f32}>>) {
    fir.select %arg0 : i32 [1, ^bb1(%arg1 : index), -2, ^bb2, unit, ^bb2]
  ^bb1(%0: index):  // 3 preds: ^bb0, ^bb2, ^bb3
    fir.select_rank %arg2 : i8 [0, ^bb2, unit, ^bb3]
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    fir.select_case %arg0 : i32 [#fir.point, %arg0, ^bb1(%arg1 : index), #fir.interval, %arg0, %arg0, ^bb3, #fir.lower, %arg0, ^bb4, #fir.upper, %arg0, ^bb4, unit, ^bb5]
  ^bb3:  // 2 preds: ^bb1, ^bb2
    fir.select_type %arg3 : !fir.class<!fir.type<base{x:f32}>> [#fir.type_is<!fir.type<base{x:f32}>>, ^bb1(%arg1 : index), #fir.class_is<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, ^bb4, unit, ^bb5]
  ^bb4:  // 3 preds: ^bb2, ^bb2, ^bb3
    fir.unreachable
  ^bb5:  // 2 preds: ^bb2, ^bb3
    return
  }
  func.func @conditions(%arg0: i1, %arg1: i32, %arg2: index) {
    fir.if %arg0 {
    }
    fir.if %arg0 weights([9, 1]) {
    } else {
    } {note}
    %0:2 = fir.if %arg0 -> (i32, index) {
      fir.result %arg1, %arg2 : i32, index
    } else {
      fir.result %arg1, %arg2 : i32, index
    }
    return
  }
  func.func @loops(%arg0: index, %arg1: i32, %arg2: !fir.ref<i32>, %arg3: !fir.ref<f32>, %arg4: i1) {
    fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 {
    }
    %0 = fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 -> index {
      fir.result %arg5 : index
    }
    %1 = fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 unordered iter_args(%arg6 = %arg1) -> (i32) {
      fir.result %arg6 : i32
    }
    %2:2 = fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 iter_args(%arg6 = %arg1) -> (index, i32) attributes {loopAnnotation = #loop_annotation} {
      fir.result %arg5, %arg6 : index, i32
    }
    fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 unordered reduce(#fir.reduce_attr<add> -> %arg2 : !fir.ref<i32>, #fir.reduce_attr<max> -> %arg3 : !fir.ref<f32>) {
      fir.result
    }
    %3 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg4) {
      fir.result %arg6 : i1
    }
    %4:2 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg4) -> (index, i1) {
      fir.result %arg5, %arg6 : index, i1
    }
    %5:3 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg4) iter_args(%arg7 = %arg0, %arg8 = %arg4) -> (index, i1) {
      fir.result %arg6, %arg7, %arg8 : i1, index, i1
    }
    %6:3 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg4) iter_args(%arg7 = %arg1) -> (index, i1, i32) attributes {note} {
      fir.result %arg5, %arg6, %arg7 : index, i1, i32
    }
    return
  }
}

