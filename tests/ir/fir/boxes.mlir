#map = affine_map<(d0) -> (d0)>
module {
  func.func @making(%arg0: !fir.ref<i32>, %arg1: !fir.heap<!fir.array<?x!fir.char<1,?>>>, %arg2: !fir.shapeshift<1>, %arg3: !fir.slice<1>, %arg4: index, %arg5: !fir.ref<!fir.type<base{x:f32}>>, %arg6: !fir.class<!fir.type<base{x:f32}>>, %arg7: !fir.box<!fir.array<?x?xf32>>, %arg8: !fir.shape<1>, %arg9: !fir.box<!fir.array<?xcomplex<f32>>>, %arg10: !fir.shift<1>, %arg11: !fir.box<!fir.array<*:f32>>, %arg12: !fir.ref<!fir.class<!fir.ptr<!fir.array<*:!fir.type<base{x:f32}>>>>>, %arg13: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg14: !fir.ref<!fir.class<!fir.type<base{x:f32}>>>) {
    %0 = fir.embox %arg0 : (!fir.ref<i32>) -> !fir.box<i32>
    %1 = fir.embox %arg1(%arg2) [%arg3] typeparams %arg4 {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x!fir.char<1,?>>>, !fir.shapeshift<1>, !fir.slice<1>, index) -> !fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>
    %2 = fir.embox %arg5 source_box %arg6 map #map : (!fir.ref<!fir.type<base{x:f32}>>, !fir.class<!fir.type<base{x:f32}>>) -> !fir.class<!fir.type<base{x:f32}>>
    %3 = fir.rebox %arg7(%arg8) : (!fir.box<!fir.array<?x?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %4 = fir.rebox %arg9(%arg10) [%arg3] : (!fir.box<!fir.array<?xcomplex<f32>>>, !fir.shift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
    %5 = fir.undefined index
    %6 = fir.slice %arg4, %5, %5, %arg4, %arg4, %arg4 : (index, index, index, index, index, index) -> !fir.slice<2>
    %7 = fir.rebox %arg7 [%6] : (!fir.box<!fir.array<?x?xf32>>, !fir.slice<2>) -> !fir.box<!fir.array<?xf32>>
    %8 = fir.rebox_assumed_rank %arg11 lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
    %9 = fir.rebox_assumed_rank %arg12 lbs preserve : (!fir.ref<!fir.class<!fir.ptr<!fir.array<*:!fir.type<base{x:f32}>>>>>) -> !fir.class<!fir.array<*:none>>
    %10 = fir.box_offset %arg13 base_addr : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> !fir.llvm_ptr<!fir.ref<!fir.array<?xf32>>>
    %11 = fir.box_offset %arg14 derived_type : (!fir.ref<!fir.class<!fir.type<base{x:f32}>>>) -> !fir.llvm_ptr<!fir.tdesc<!fir.type<base{x:f32}>>>
    return
  }
  func.func @strings_and_procedures(%arg0: !fir.ref<!fir.char<1,?>>, %arg1: index, %arg2: !fir.boxchar<1>, %arg3: () -> (), %arg4: !fir.ref<tuple<i32>>, %arg5: !fir.boxproc<() -> ()>) {
    %0 = fir.emboxchar %arg0, %arg1 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
    %1:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %2 = fir.boxchar_len %arg2 : (!fir.boxchar<1>) -> i64
    %3 = fir.emboxproc %arg3 : (() -> ()) -> !fir.boxproc<() -> ()>
    %4 = fir.emboxproc %arg3, %arg4 : (() -> (), !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
    %5, %refTuple = fir.unboxproc %arg5 : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
    %6 = fir.boxproc_host %arg5 : (!fir.boxproc<() -> ()>) -> !fir.ref<tuple<i32>>
    return
  }
  func.func @inquiries(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: !fir.class<none>, %arg2: !fir.class<!fir.type<base{x:f32}>>, %arg3: !fir.box<!fir.array<*:f32>>, %arg4: !fir.ref<!fir.box<!fir.array<?xf32>>>, %arg5: !fir.box<!fir.array<?x?xf32>>, %arg6: i32, %arg7: !fir.ref<i32>, %arg8: index) {
    %0 = fir.box_addr %arg0 : (!fir.box<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
    %1 = fir.box_elesize %arg0 : (!fir.box<!fir.array<?xf32>>) -> i64
    %2 = fir.box_total_elements %arg0 : (!fir.box<!fir.array<?xf32>>) -> index
    %3 = fir.box_typecode %arg1 : (!fir.class<none>) -> i32
    %4 = fir.box_tdesc %arg2 : (!fir.class<!fir.type<base{x:f32}>>) -> !fir.tdesc<!fir.type<base{x:f32}>>
    %5 = fir.box_isalloc %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %6 = fir.box_isarray %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %7 = fir.box_isptr %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %8 = fir.is_assumed_size %arg3 : (!fir.box<!fir.array<*:f32>>) -> i1
    %9 = fir.box_rank %arg4 : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> i8
    %10 = fir.is_contiguous_box %arg5 innermost : (!fir.box<!fir.array<?x?xf32>>) -> i1
    %11 = fir.is_contiguous_box %arg5 whole : (!fir.box<!fir.array<?x?xf32>>) -> i1
    %12:3 = fir.box_dims %arg5, %arg6 : (!fir.box<!fir.array<?x?xf32>>, i32) -> (index, index, index)
    %13 = fir.is_present %arg7 : (!fir.ref<i32>) -> i1
    %14 = fir.assumed_size_extent : index
    %15 = fir.is_assumed_size_extent %arg8 : (index) -> i1
    return
  }
}

