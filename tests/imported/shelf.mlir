// Prints: shelf.stack %0, %0 : (!shelf.box<[4, ?] of f32>, !shelf.box<[4, ?] of f32>) -> !shelf.box<[8, ?] of f32>
func.func @f() -> !shelf.box<[8, ?] of f32> {
  %0 = shelf.fill 4 : !shelf.box<[4, ?] of f32>
  %1 = shelf.flip %0 : !shelf.box<[4,?] of f32>
  %2 = shelf.flip %1 : !shelf.box<[4, ?] of f32>
  %3 = shelf.stack %0, %2 : (!shelf.box<[4, ?] of f32>, !shelf.box<[4, ?] of f32>) -> !shelf.box<[8, ?] of f32>
  return %3 : !shelf.box<[8, ?] of f32>
}
// -----
// Refused: count > 0
%0 = shelf.fill 0 : !shelf.box<[] of f32>
// -----
// Refused: `box` must be `!shelf.box`
%0 = shelf.fill 1 : f32
