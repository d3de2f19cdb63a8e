// A block comes before the one that defines its constant, and two edges of one branch meet.
llvm.func @branches(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.br ^define
^use:
  llvm.cond_br %c weights([9, 1]), ^join(%a, %seven : i32, i32), ^join(%seven, %b : i32, i32)
^define:
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.switch %a : i32, ^use [-1: ^join(%a, %a : i32, i32), 5: ^use, 6: ^join(%b, %b : i32, i32)]
^join(%x: i32, %y: i32):
  %sum = llvm.add %x, %y : i32
  llvm.return %sum : i32
^unreachable(%z: i32):
  llvm.unreachable
}

llvm.func @computed() {
  %address = llvm.blockaddress <function = @computed, tag = <id = 3>> : !llvm.ptr
  llvm.indirectbr %address : !llvm.ptr, [^target]
^target:
  llvm.blocktag <id = 3>
  llvm.return
}

llvm.mlir.global external constant @type_info() : !llvm.ptr
llvm.func @personality(...) -> i32
llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func fastcc @scale(f32) -> f32

llvm.func @calls(%p: !llvm.ptr, %far: !llvm.ptr<1>, %x: f32) -> i32 attributes {personality = @personality} {
  %0 = llvm.call fastcc tail @scale(%x) {fastmathFlags = #llvm.fastmath<afn>, no_unwind} : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
  llvm.call %far(%0) ["deopt"(%x : f32), "other"()] : !llvm.ptr<1>, (f32) -> ()
  %1 = llvm.inline_asm has_side_effects asm_dialect = intel operand_attrs = [{elementtype = i32}] "mov $0, $1", "=r,*m" %p : (!llvm.ptr) -> i32
  %2 = llvm.call_intrinsic "llvm.fptosi.sat"(%x) : (f32) -> i8
  llvm.call_intrinsic "llvm.fake.use"(%x) : (f32) -> ()
  %type = llvm.mlir.addressof @type_info : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  %3 = llvm.invoke @print(%p, %1) to ^done(%1 : i32) unwind ^caught vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
^done(%result: i32):
  llvm.return %result : i32
^caught:
  %exception = llvm.landingpad cleanup (catch %type : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %exception : !llvm.struct<(ptr, i32)>
}
