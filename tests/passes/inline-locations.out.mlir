// An op and a loop say where they were called from, and keep the scope of their function.
#di_file = #llvm.di_file<"a.c" in "/">
#loc = loc(unknown)
#loc3 = loc("a.c":6:1)
#loc4 = loc("a.c":2:1)
#di_subprogram = #llvm.di_subprogram<scope = #di_file, name = "outer">
#di_subprogram1 = #llvm.di_subprogram<scope = #di_file, name = "inner">
#loc8 = loc(fused<#di_subprogram>[#loc3])
#loc9 = loc(fused<#di_subprogram1>[#loc4])
#loc11 = loc(callsite(#loc9 at #loc8))
#loc12 = loc(fused<#di_subprogram>[#loc11])
#loop_annotation = #llvm.loop_annotation<mustProgress = true, startLoc = #loc12>
module {
  llvm.func @outer(%arg0: i1 loc(unknown)) {
    llvm.br ^bb1 loc(#loc10)
  ^bb1:  // 2 preds: ^bb0, ^bb1
    llvm.cond_br %arg0, ^bb1, ^bb2 {loop_annotation = #loop_annotation} loc(#loc11)
  ^bb2:  // pred: ^bb1
    llvm.return loc(#loc5)
  } loc(#loc6)
} loc(#loc)
#loc1 = loc("a.c":5:1)
#loc2 = loc("a.c":1:1)
#loc5 = loc("a.c":7:1)
#loc6 = loc(fused<#di_subprogram>[#loc1])
#loc7 = loc(fused<#di_subprogram1>[#loc2])
#loc10 = loc(callsite(#loc7 at #loc8))
