// Prints: return %arg0
func.func @f(%x: f32) -> f32 {
  %0 = lab.cast(%x) : (f32) -> f32
  return %0 : f32
}
// -----
// Prints: lab.cast(%0) : (f64) -> i8
func.func @f(%x: f32) -> i8 {
  %1 = lab.cast(%x) : (f32) -> f64
  %0 = lab.cast(%1) : (f64) -> i8
  return %0 : i8
}
// -----
// Prints: lab.abs(%arg0)
func.func @f(%x: f32) -> f32 {
  %1 = lab.neg(%x) : (f32) -> f32
  %0 = lab.abs(%1) : (f32) -> f32
  return %0 : f32
}
// -----
// Prints: lab.abs(%0)
func.func @f(%x: i8) -> i8 {
  %1 = lab.neg(%x) : (i8) -> i8
  %0 = lab.abs(%1) : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: %0 = lab.square(%arg0)
func.func @f(%x: i8) -> i8 {
  %0 = lab.sub(%x, %x) : (i8, i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.sub(%arg0, %arg1)
func.func @f(%x: i8, %y: i8) -> i8 {
  %0 = lab.sub(%x, %y) : (i8, i8) -> i8
  return %0 : i8
}
// -----
// Prints: %0 = lab.abs(%arg0)
func.func @f(%x: i8) -> i8 {
  %1 = lab.neg(%x) : (i8) -> i8
  %0 = lab.max(%1, %x) : (i8, i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.add(%arg0, %0)
func.func @f(%x: i8) -> i8 {
  %1 = lab.neg(%x) : (i8) -> i8
  %0 = lab.add(%1, %x) : (i8, i8) -> i8
  return %0 : i8
}
// -----
// Prints: return %arg0
func.func @f(%x: i8) -> i8 {
  %0 = lab.shift(%x) {by = 0 : i32} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.shift(%0) {by = 5 : i32} :
func.func @f(%x: i8) -> i8 {
  %0 = lab.shift(%x) {by = 5 : i32, way = 1 : i32} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: %0 = lab.neg(%arg0)
func.func @f(%x: i8) -> i8 {
  %0 = lab.shift(%x) {by = 1 : i32} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.shift(%arg0) {by = 9 : i32}
func.func @f(%x: i8) -> i8 {
  %1 = lab.abs(%x) : (i8) -> i8
  %0 = lab.shift(%1) {by = 1 : i32} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.mark(%arg0) {label = "a"}
func.func @f(%x: i8) -> i8 {
  %0 = lab.tag(%x) {name = "a", note = 1 : i32} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.mark(%arg0) :
func.func @f(%x: i8) -> i8 {
  %0 = lab.tag(%x) {note = 1 : i32} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.tag
func.func @f(%x: i8) -> i8 {
  %0 = lab.tag(%x) {note = 1 : i64} : (i8) -> i8
  return %0 : i8
}
// -----
// Prints: lab.add(%0, %0) : (i64, i64) -> i8
func.func @f(%x: i8) -> i8 {
  %0 = lab.join(%x, %x) : (i8, i8) -> i8
  return %0 : i8
}
// -----
// Prints: return %low
func.func @f(%x: i8) -> i8 {
  %0, %1 = lab.split(%x) : (i8) -> (i8, i8)
  return %0 : i8
}
// -----
// Prints: %0 = lab.abs(%arg0)
func.func @f(%x: f32) -> f32 {
  %1 = lab.neg(%x) : (f32) -> f32
  %0 = lab.abs(%1) : (f32) -> f32
  "lab.hint"(%1) : (f32) -> ()
  return %0 : f32
}
// -----
// Prints: lab.add(%arg0, %0)
func.func @f(%x: i8) -> i8 {
  %1 = lab.square(%x) : (i8) -> i8
  %0 = lab.add(%x, %1) : (i8, i8) -> i8
  return %0 : i8
}
