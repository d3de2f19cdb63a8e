// An op and a loop say where they were called from, and keep the scope of their function.
#file = #llvm.di_file<"a.c" in "/">
#inner = #llvm.di_subprogram<scope = #file, name = "inner">
#outer = #llvm.di_subprogram<scope = #file, name = "outer">
#start = loc(fused<#inner>["a.c":2:1])
module {
  llvm.func internal @inner(%c: i1) {
    llvm.br ^loop loc("a.c":1:1)
  ^loop:
    llvm.cond_br %c, ^loop, ^end {loop_annotation = #llvm.loop_annotation<mustProgress = true, startLoc = #start>} loc(#start)
  ^end:
    llvm.return loc("a.c":3:1)
  } loc(fused<#inner>["a.c":1:1])
  llvm.func @outer(%c: i1 loc(unknown)) {
    llvm.call @inner(%c) : (i1) -> () loc("a.c":6:1)
    llvm.return loc("a.c":7:1)
  } loc(fused<#outer>["a.c":5:1])
} loc(unknown)
