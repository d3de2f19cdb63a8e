// Constructs whose meaning is easy to lose. `meaning.mlir` says what each op must do once imported.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Lab : Dialect { let name = "lab"; let cppNamespace = "::lab"; }
class LabOp<string name, list<Trait> traits = []> : Op<Lab, name, traits>;

def Access : I32BitEnumAttr<"Access", "", [I32BitEnumAttrCaseBit<"get", 0>, I32BitEnumAttrCaseBit<"put", 2>]> {
  let cppNamespace = "::lab";
  let genSpecializedAttr = 0;
}
def AccessAttr : EnumAttr<Lab, Access, "access"> { let assemblyFormat = "`<` $value `>`"; }
def Lab_Vector : TypeDef<Lab, "Vector"> { let mnemonic = "vec"; }

def Lab_Note : AttrDef<Lab, "Note", [TypedAttrInterface]> {
  let mnemonic = "note";
  let parameters = (ins "int64_t":$pitch, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` $pitch `>`";
}

def Lab_CountOp : LabOp<"count"> {
  let arguments = (ins AnyI32Attr:$limit);
  let assemblyFormat = "$limit attr-dict";
}
def Lab_SpawnOp : LabOp<"spawn", [MemoryEffectsOpInterface]> { let results = (outs I32:$id); }
def Lab_GrantOp : LabOp<"grant"> {
  let arguments = (ins DefaultValuedAttr<AccessAttr, "Access::get | Access::put">:$access,
                       DefaultValuedAttr<I32Attr, "010">:$bits, DefaultValuedAttr<F64Attr, "0.5f">:$share);
}
def Lab_LanesOp : LabOp<"lanes"> { let results = (outs Lab_Vector:$own, VectorOfAnyRankOf<[F32]>:$builtin); }
def Lab_JoinOp : LabOp<"join", [SameTypeOperands]> { let arguments = (ins Variadic<AnyType>:$parts); }
def Lab_MixOp : LabOp<"mix", [SameOperandsElementType]> { let arguments = (ins AnyType:$a, AnyType:$b); }
#ifdef WITH_SIZES
def Lab_SizeOp : LabOp<"size"> {
  let arguments = (ins ConfinedProp<I32Prop, CPred<"$_self > 1">>:$count, OptionalProp<I32Prop>:$limit);
}
#endif
def Lab_ListOp : LabOp<"list"> {
  let arguments = (ins IntArrayProp<I64Prop>:$dense, ArrayProp<StringProp>:$names);
}
