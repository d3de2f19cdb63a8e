module {
  func.func private @types(!hlfir.expr<!fir.char<1,?>>, !hlfir.expr<3x?xf32>, !hlfir.expr<none?>, !hlfir.expr<?x!fir.type<base{x:f32}>?>)
  func.func @declarations(%arg0: !fir.ref<i32>, %arg1: !fir.ref<!fir.char<1,?>>, %arg2: index, %arg3: !fir.dscope, %arg4: !fir.ref<!fir.array<4xi32>, volatile>, %arg5: !fir.shapeshift<1>, %arg6: !fir.ref<!fir.array<32xi8>>, %arg7: !fir.box<!fir.array<?x?xf32>>, %arg8: !fir.ref<!fir.type<sized(n:i32){first:i32}>>, %arg9: i32) {
    %0:2 = hlfir.declare %arg0 {uniq_name = "a"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %1:2 = hlfir.declare %arg1 typeparams %arg2 dummy_scope %arg3 arg 1 {fortran_attrs = #fir.var_attrs<optional>, uniq_name = "b"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %2:2 = hlfir.declare %arg4(%arg5) storage(%arg6[16]) {uniq_name = "c"} : (!fir.ref<!fir.array<4xi32>, volatile>, !fir.shapeshift<1>, !fir.ref<!fir.array<32xi8>>) -> (!fir.box<!fir.array<4xi32>, volatile>, !fir.ref<!fir.array<4xi32>, volatile>)
    %3:2 = hlfir.declare %arg7 skip_rebox {uniq_name = "d"} : (!fir.box<!fir.array<?x?xf32>>) -> (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>)
    %4:2 = hlfir.declare %arg8 typeparams %arg9 {uniq_name = "e"} : (!fir.ref<!fir.type<sized(n:i32){first:i32}>>, i32) -> (!fir.box<!fir.type<sized(n:i32){first:i32}>>, !fir.ref<!fir.type<sized(n:i32){first:i32}>>)
    %5 = hlfir.null !fir.ref<none>
    return
  }
  func.func @parts(%arg0: !fir.box<!fir.array<?x?xf32>>, %arg1: index, %arg2: i32, %arg3: !fir.shape<1>, %arg4: !fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, %arg5: !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %arg6: !fir.box<!fir.array<?xcomplex<f32>>>, %arg7: !fir.class<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>) {
    %0 = hlfir.designate %arg0 (%arg1, %arg2)  : (!fir.box<!fir.array<?x?xf32>>, index, i32) -> !fir.ref<f32>
    %1 = hlfir.designate %arg0 (%arg1:%arg1:%arg1, %arg2)  shape %arg3 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, i32, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %2 = hlfir.designate %arg4{"x"}   : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>) -> !fir.ref<f32>
    %3 = hlfir.designate %arg4{"tags"} <%arg3> (%arg1)  : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %4 = hlfir.designate %arg5{"tags"} <%arg3> (%arg1)  shape %arg3 : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, !fir.shape<1>, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %5 = hlfir.designate %arg4{"next"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>) -> !fir.ref<!fir.box<!fir.heap<f32>>>
    %6 = hlfir.designate %arg4{"name"}  substr %arg1, %arg1  typeparams %arg1 : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, index, index, index) -> !fir.boxchar<1>
    %7 = hlfir.designate %arg4{"z"}  imag : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>) -> !fir.ref<f32>
    %8 = hlfir.designate %arg6  real shape %arg3 : (!fir.box<!fir.array<?xcomplex<f32>>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %9 = hlfir.parent_comp %arg7 : (!fir.class<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>) -> !fir.ref<!fir.type<base{x:f32}>>
    %10 = hlfir.parent_comp %arg5 shape %arg3 typeparams %arg2 : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, !fir.shape<1>, i32) -> !fir.box<!fir.array<?x!fir.type<sized(n:i32){first:i32}>>>
    return
  }
  func.func @temporaries(%arg0: i32, %arg1: !hlfir.expr<?x!fir.char<1,?>>, %arg2: !fir.shape<1>, %arg3: index, %arg4: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg5: i1, %arg6: !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %arg7: !fir.box<!fir.array<?xf32>>, %arg8: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) {
    %0:3 = hlfir.associate %arg0 : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %1:3 = hlfir.associate %arg1(%arg2) typeparams %arg3 {uniq_name = "t"} : (!hlfir.expr<?x!fir.char<1,?>>, !fir.shape<1>, index) -> (!fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.ref<!fir.array<?x!fir.char<1,?>>>, i1)
    hlfir.end_associate %arg4, %arg5 : !fir.ref<!fir.array<?x!fir.char<1,?>>>, i1
    hlfir.end_associate %arg6, %arg5 : !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, i1
    %2:2 = hlfir.copy_in %arg7 to %arg8 : (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> (!fir.box<!fir.array<?xf32>>, i1)
    %3:2 = hlfir.copy_in %arg7 to %arg8 handle_optional %arg5 : (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, i1) -> (!fir.box<!fir.array<?xf32>>, i1)
    hlfir.copy_out %arg8, %arg5 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, i1) -> ()
    hlfir.copy_out %arg8, %arg5 to %arg7 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, i1, !fir.box<!fir.array<?xf32>>) -> ()
    return
  }
}

