module {
  func.func private @declared(i32 {llvm.noundef}, f32) -> (i1 {llvm.zeroext}, i8)
  func.func nested @maker() -> (() -> ()) attributes {no_inline}
  func.func public @caller(%arg0: i32 {llvm.noundef}, %arg1: f32) -> i8 attributes {note = 1 : i64} {
    %0:2 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> (i1, i8)
    %f = constant @declared : (i32, f32) -> (i1, i8)
    %1:2 = call_indirect %f(%arg0, %arg1) : (i32, f32) -> (i1, i8)
    return %1#1 : i8
  }
}

