// The dialect of docs/from-ods.md. It has each kind of C++ that an overlay can stand for.
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Shelf_Dialect : Dialect {
  let name = "shelf";
  let cppNamespace = "::shelf";
  let useDefaultTypePrinterParser = 1;
}
class Shelf_Op<string name, list<Trait> traits = []> : Op<Shelf_Dialect, name, traits>;

def Shelf_Box : TypeDef<Shelf_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes, "::mlir::Type":$content);
  let hasCustomAssemblyFormat = 1;
}

def Shelf_FillOp : Shelf_Op<"fill", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let arguments = (ins I64Attr:$count);
  let results = (outs Shelf_Box:$box);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

class Shelf_BinaryOp<string name> : Shelf_Op<name, [Pure]> {
  let arguments = (ins Shelf_Box:$lhs, Shelf_Box:$rhs);
  let results = (outs Shelf_Box:$result);
  let hasCustomAssemblyFormat = 1;
}
def Shelf_StackOp : Shelf_BinaryOp<"stack">;
def Shelf_NestOp : Shelf_BinaryOp<"nest">;
def Shelf_SwapOp : Shelf_BinaryOp<"swap">;

class Shelf_UnaryOp<string name> : Shelf_Op<name, [Pure]> {
  let arguments = (ins Shelf_Box:$input);
  let results = (outs Shelf_Box:$result);
  let assemblyFormat = "$input attr-dict `:` custom<OneType>(type($input), type($result))";
}
def Shelf_FlipOp : Shelf_UnaryOp<"flip">;
def Shelf_SealOp : Shelf_UnaryOp<"seal">;

def FlipTwice : Pat<(Shelf_FlipOp (Shelf_FlipOp $box)), (replaceWithValue $box)>;

def IsSealed : Constraint<CPred<"isSealed($0)">>;
def SealAgain : Pat<(Shelf_SealOp $box), (replaceWithValue $box), [(IsSealed $box)]>;
