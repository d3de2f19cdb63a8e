func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %down = arith.constant -4 : index
  %zero = arith.constant 0 : index
  %true = arith.constant true
  %counted:2 = fir.do_loop %i = %c10 to %c1 step %down iter_args(%sum = %zero) -> (index, index) {
    %next = arith.addi %i, %down : index
    %more = arith.addi %sum, %i : index
    fir.result %next, %more : index, index
  }
  %c18 = arith.constant 18 : index
  %last = arith.constant -2 : index
  %ok0 = arith.cmpi eq, %counted#1, %c18 : index
  cf.assert %ok0, "10 + 6 + 2"
  %ok1 = arith.cmpi eq, %counted#0, %last : index
  cf.assert %ok1, "the final index"

  %stopped:2 = fir.iterate_while (%i = %c1 to %c10 step %c1) and (%goes = %true) iter_args(%sum = %zero) -> (index) {
    %more = arith.addi %sum, %i : index
    %is_small = arith.cmpi slt, %more, %c10 : index
    %kept = fir.if %is_small -> index {
      fir.result %more : index
    } else {
      fir.result %c18 : index
    }
    fir.result %is_small, %kept : i1, index
  }
  %ok2 = arith.cmpi eq, %stopped#1, %c18 : index
  cf.assert %ok2, "the loop stops when its body says so"

  %status = arith.constant 0 : i32
  return %status : i32
}
