// Lists of numbers and values, for the `DynamicIndexList` of docs/from-ods.md.
include "mlir/IR/OpBase.td"

def Lists_Dialect : Dialect { let name = "lists"; }

def Lists_CutOp : Op<Lists_Dialect, "cut"> {
  let arguments = (ins Variadic<Index>:$sizes, DenseI64ArrayAttr:$static_sizes);
  let assemblyFormat = "`to` custom<DynamicIndexList>($sizes, $static_sizes) attr-dict";
}

def Lists_GrowOp : Op<Lists_Dialect, "grow"> {
  let arguments = (ins Variadic<Index>:$margins, DefaultValuedAttr<DenseI64ArrayAttr, "{}">:$static_margins);
  let assemblyFormat = "(`by` `=` custom<DynamicIndexList>($margins, $static_margins)^)? attr-dict";
}
