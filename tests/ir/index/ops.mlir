module {
  func.func @arithmetic(%arg0: index, %arg1: index) {
    %0 = index.add %arg0, %arg1
    %1 = index.sub %arg0, %arg1
    %2 = index.mul %arg0, %arg1
    %3 = index.divs %arg0, %arg1
    %4 = index.divu %arg0, %arg1
    %5 = index.ceildivs %arg0, %arg1
    %6 = index.ceildivu %arg0, %arg1
    %7 = index.floordivs %arg0, %arg1
    %8 = index.rems %arg0, %arg1
    %9 = index.remu %arg0, %arg1
    %10 = index.and %arg0, %arg1
    %11 = index.or %arg0, %arg1
    %12 = index.xor %arg0, %arg1
    %13 = index.shl %arg0, %arg1
    %14 = index.shrs %arg0, %arg1
    %15 = index.shru %arg0, %arg1
    %16 = index.maxs %arg0, %arg1
    %17 = index.maxu %arg0, %arg1
    %18 = index.mins %arg0, %arg1
    %19 = index.minu %arg0, %arg1
    return
  }
  func.func @comparisons(%arg0: index, %arg1: index) {
    %0 = index.cmp eq(%arg0, %arg1)
    %1 = index.cmp ne(%arg0, %arg1)
    %2 = index.cmp slt(%arg0, %arg1)
    %3 = index.cmp sle(%arg0, %arg1)
    %4 = index.cmp sgt(%arg0, %arg1)
    %5 = index.cmp sge(%arg0, %arg1)
    %6 = index.cmp ult(%arg0, %arg1)
    %7 = index.cmp ule(%arg0, %arg1)
    %8 = index.cmp ugt(%arg0, %arg1)
    %9 = index.cmp uge(%arg0, %arg1)
    return
  }
  func.func @casts(%arg0: index, %arg1: si8) attributes {predicate = #index<cmp_predicate slt>} {
    %0 = index.casts %arg0 : index to i32
    %1 = index.castu %arg1 {note} : si8 to index
    return
  }
  func.func @constants() {
    %0 = index.sizeof
    %idx7 = index.constant 7
    %idx-3 = index.constant {note} -3
    %idx7_0 = index.constant 7
    %true = index.bool.constant true
    %false = index.bool.constant false
    return
  }
}

