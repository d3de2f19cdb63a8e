module {
  func.func private @intrinsic(!fir.int<4>, !fir.logical<1>, !fir.char<1>, !fir.char<2,0>, !fir.char<4,12>, !fir.char<1,?>)
  func.func private @arrays(!fir.array<3x?xf32>, !fir.array<*:i8>, !fir.array<0x0x!fir.char<1,?>>, !fir.array<4xf32, affine_map<(d0) -> (d0 + 1)>>, !fir.vector<4:ui32>)
  func.func private @addresses(!fir.ref<i32>, !fir.ref<i32, volatile>, !fir.ptr<!fir.array<?xf32>>, !fir.heap<!fir.array<?xf32>>, !fir.llvm_ptr<!fir.ref<i8>>, !fir.ref<() -> ()>)
  func.func private @descriptors(!fir.box<!fir.array<?xf32>>, !fir.box<!fir.heap<!fir.array<?xf32>>, volatile>, !fir.class<none>, !fir.class<!fir.ptr<!fir.type<base{x:f32}>>, volatile>, !fir.boxchar<2>, !fir.boxproc<(i32) -> f32>, !fir.tdesc<!fir.type<base{x:f32}>>)
  func.func private @selectors(!fir.shape<2>, !fir.shapeshift<1>, !fir.shift<3>, !fir.slice<1>, !fir.field, !fir.len, !fir.dscope)
  func.func private @records(!fir.type<opaque>, !fir.type<only_length(n:i64)>, !fir.type<both(n:i32,m:!fir.int<8>){i32:f32,a.b$c:i8}>, !fir.type<packed<{a:i8,b:i64}>>)
  func.func private @list(!fir.type<node{next:!fir.box<!fir.ptr<!fir.type<node>>>}>)
  func.func private @cycle(!fir.type<tree{kids:!fir.heap<!fir.type<forest{first:!fir.ptr<!fir.type<tree>>,rest:!fir.ptr<!fir.type<forest>>}>>,spare:!fir.type<forest{first:!fir.ptr<!fir.type<tree>>,rest:!fir.ptr<!fir.type<forest>>}>}>, !fir.type<forest{first:!fir.ptr<!fir.type<tree{kids:!fir.heap<!fir.type<forest>>,spare:!fir.type<forest>}>>,rest:!fir.ptr<!fir.type<forest>>}>, !fir.ref<!fir.type<tree{kids:!fir.heap<!fir.type<forest{first:!fir.ptr<!fir.type<tree>>,rest:!fir.ptr<!fir.type<forest>>}>>,spare:!fir.type<forest{first:!fir.ptr<!fir.type<tree>>,rest:!fir.ptr<!fir.type<forest>>}>}>>)
}

