#root = #llvm.tbaa_root<id = "types">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4, constant = true>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "copy">
#from = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#to = #llvm.alias_scope<id = "to", domain = #domain>
#reads = #llvm.access_group<id = distinct[2]<>>
#writes = #llvm.access_group<id = distinct[3]<>>
#loop = #llvm.loop_annotation<
  mustProgress = true,
  vectorize = <disable = false, width = 4 : i32, followupAll = <unroll = <disable = true>>>,
  parallelAccesses = #reads, #writes>

llvm.func @copy(%p: !llvm.ptr, %q: !llvm.ptr, %n: i64, %again: i1) {
  llvm.intr.experimental.noalias.scope.decl #from
  llvm.br ^loop
^loop:
  %0 = llvm.load %p {tbaa = [#second], alias_scopes = [#from], noalias_scopes = [#to], access_groups = [#reads]} : !llvm.ptr -> i32
  llvm.store %0, %q {access_groups = [#reads, #writes], llvm.mmra = #llvm.mmra_tag<"space":"local">} : i32, !llvm.ptr
  "llvm.intr.memcpy"(%q, %p, %n) <{isVolatile = false, arg_attrs = [{llvm.align = 4 : i64}, {}, {}], alias_scopes = [#from, #to]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.cond_br %again, ^loop, ^end {loop_annotation = #loop}
^end:
  llvm.return
}
