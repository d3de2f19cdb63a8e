// Prints: "lab.spawn"
func.func @f() { %0 = "lab.spawn"() : () -> i32  return }
// -----
// Prints: access = #lab.access<get|put>, bits = 8 : i32, share = 5.000000e-01 : f64
"lab.grant"() : () -> ()
// -----
// Prints: (!lab.vec, vector<2xf32>)
%0:2 = "lab.lanes"() : () -> (!lab.vec, vector<2xf32>)
// -----
// Refused: `own`
%0:2 = "lab.lanes"() : () -> (vector<2xf32>, vector<2xf32>)
// -----
// Refused: same(type(operands))
func.func @f(%a: i8, %b: i16) { "lab.join"(%a, %b) : (i8, i16) -> ()  return }
// -----
// Refused: element_or_self
func.func @f(%a: f32, %b: complex<f32>) { "lab.mix"(%a, %b) : (f32, complex<f32>) -> ()  return }
// -----
// Prints: limit = [7 : i32]
"lab.size"() <{count = 2 : i32, limit = [7 : i32]}> : () -> ()
// -----
// Refused: `count`
"lab.size"() <{count = 1 : i32}> : () -> ()
// -----
// Prints: dense = array<i64: 1>, names = ["a"]
"lab.list"() <{dense = array<i64: 1>, names = ["a"]}> : () -> ()
// -----
// Prints: lab.count 7 : ui32
lab.count 7 : ui32
// -----
// Refused: `limit`
lab.count 7 : i64
// -----
// Prints: {x.a = #lab.note<1> : i8}
module attributes {x.a = #lab.note<1> : i8} {}
