// Prints: lists.cut to[2, 3]
"lists.cut"() <{static_sizes = array<i64: 2, 3>}> : () -> ()
// -----
// Prints: lists.cut to[]
lists.cut to []
// -----
// Prints: lists.cut to[%arg0, %arg0]
func.func @f(%n: index) {
  lists.cut to [%n, %n]
  return
}
// -----
// Prints: "lists.cut"(%arg0) <{static_sizes = array<i64: 2, -9223372036854775808>}>
func.func @f(%n: index) {
  "lists.cut"(%n) <{static_sizes = array<i64: 2, -9223372036854775808>}> : (index) -> ()
  return
}
// -----
// Refused: found `%n`
func.func @f(%n: index) {
  lists.cut to [2, %n]
  return
}
// -----
// Prints: lists.grow by = [1, 4]
lists.grow by = [1, 4]
// -----
// Prints: lists.grow by = [%arg0]
func.func @f(%n: index) {
  lists.grow by = [%n]
  return
}
// -----
// Prints: lists.grow {note}
lists.grow {note}
