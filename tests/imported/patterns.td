// Each construct of DRR that is imported. `patterns.mlir` says what the rules must do.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Lab : Dialect { let name = "lab"; let cppNamespace = "::lab"; }
class LabOp<string name, dag inputs, list<Trait> traits = []> : Op<Lab, name, !listconcat([Pure], traits)> {
  let arguments = inputs;
  let results = (outs AnyType:$out);
  let assemblyFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
}
def Up : I32EnumAttrCase<"up", 0>;
def Down : I32EnumAttrCase<"down", 1>;
def Way : I32EnumAttr<"Way", "", [Up, Down]> { let cppNamespace = "::lab"; }

def Neg : LabOp<"neg", (ins AnyType:$x), [SameOperandsAndResultType]>;
def Abs : LabOp<"abs", (ins AnyType:$x)>;
def Cast : LabOp<"cast", (ins AnyType:$x)>;
def Add : LabOp<"add", (ins AnyType:$a, AnyType:$b), [Commutative]>;
def Sub : LabOp<"sub", (ins AnyType:$a, AnyType:$b)>;
def Max : LabOp<"max", (ins AnyType:$a, AnyType:$b)>;
def Square : LabOp<"square", (ins AnyType:$x)>;
def Shift : LabOp<"shift", (ins I32Attr:$by, AnyType:$x, DefaultValuedAttr<Way, "Way::up">:$way)>;
def Tag : LabOp<"tag", (ins AnyType:$x, OptionalAttr<StrAttr>:$name, AnyAttr:$note)>;
def Mark : LabOp<"mark", (ins AnyType:$x, OptionalAttr<StrAttr>:$label)>;
def Join : LabOp<"join", (ins Variadic<AnyType>:$parts)>;
def Split : LabOp<"split", (ins AnyType:$x)> { let results = (outs AnyType:$low, AnyType:$high); }
def Halves : LabOp<"halves", (ins AnyType:$x)> { let results = (outs AnyType:$high, AnyType:$low); }
def Hint : Op<Lab, "hint"> { let arguments = (ins AnyType:$x); }

def HasOneUse : Constraint<CPred<"$0.hasOneUse()">>;
def SameType : Constraint<CPred<"$0.getType() == $1.getType()">>;

def : Pat<(Cast:$cast $x), (replaceWithValue $x), [(SameType $cast, $x)]>;
def : Pat<(Cast (Cast $x)), (replaceWithValue $x)>;
def : Pat<(Abs (Neg:$neg AnyFloat:$x)), (Abs $x), [(HasOneUse $neg)]>;
def : Pat<(Sub $x, $x), (Square $x)>;
def : Pat<(Max (either $x, (Neg $x))), (Abs $x)>;
def : Pat<(Add (Neg $a), $b), (Add $b, (Neg $a))>;
def : Pat<(Add (Square $a), $b), (Max $b, $a)>;
def : Pat<(Shift ConstantAttr<I32Attr, "0">, $x, $way), (replaceWithValue $x)>;
def : Pat<(Shift $up, $x, Down), (Shift $up, (Neg $x), Up)>;
def : Pat<(Shift ConstantAttr<I32Attr, "1">, $x, ConstantEnumCase<Way, "up">), (Neg $x)>;
def : Pat<(Shift ConstantAttr<I32Attr, "1">, (Abs $x), $_), (Shift (NativeCodeCall<"$_builder.getIntegerAttr($_builder.getIntegerType(32), 9)">), $x, Up)>;
def : Pat<(Tag $x, $name, ConfinedAttr<I32Attr, [IntPositive]>), (Mark $x, $name)>;
def : Pat<(Join (variadic $a, $b)), (Add (Cast:$wide $a, (returnType "$_builder.getI64Type()")), $wide)>;
def : Pattern<(Split:$old $x), [(Halves:$both__1 $x, (returnType $old__1, $old__0)), (replaceWithValue $both__0)]>;
def : Pattern<(Hint $x), []>;

// These need C++.
def : Pat<(Square $x), (NativeCodeCall<"expand($0)"> $x)>;
def : Pat<(Square Type<CPred<"isOdd($_self)">>:$x), (replaceWithValue $x)>;
def : Pat<(Square $x), (replaceWithValue $x), [(Constraint<CPred<"isOne($0)">> $x)]>;
def : Pat<(Square (Abs $x)), (Abs (Square $x))>;
