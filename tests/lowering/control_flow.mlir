// Each program here gives 0, or stops at the `cf.assert` that names what is wrong.
func.func private @expect(%found: i64, %wanted: i64) -> i1 {
  %same = arith.cmpi eq, %found, %wanted : i64
  return %same : i1
}

func.func private @count(%from: i8, %to: i8, %step: i8) -> (i64, i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %signed = scf.for %i = %from to %to step %step iter_args(%n = %zero) -> i64 : i8 {
    %next = arith.addi %n, %one : i64
    scf.yield %next : i64
  }
  %unsigned = scf.for unsigned %i = %from to %to step %step iter_args(%n = %zero) -> i64 : i8 {
    %next = arith.addi %n, %one : i64
    scf.yield %next : i64
  }
  return %signed, %unsigned : i64, i64
}

func.func private @pick(%selector: index) -> i64 {
  %picked = scf.index_switch %selector -> i64
  case 1 {
    %n = arith.constant 10 : i64
    scf.yield %n : i64
  }
  default {
    %n = arith.constant 20 : i64
    scf.yield %n : i64
  }
  return %picked : i64
}

func.func @main() -> i32 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64

  %from = arith.constant -128 : i8
  %to = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  %counts:2 = call @count(%from, %to, %step) : (i8, i8, i8) -> (i64, i64)
  %three = arith.constant 3 : i64
  %ok0 = call @expect(%counts#0, %three) : (i64, i64) -> i1
  cf.assert %ok0, "a loop must end though its next value wraps"
  %ok1 = call @expect(%counts#1, %zero) : (i64, i64) -> i1
  cf.assert %ok1, "an unsigned loop from 128 to 127 is empty"

  %far = arith.constant 0x100000001 : index
  %function = constant @pick : (index) -> i64
  %picked = call_indirect %function(%far) : (index) -> i64
  %twenty = arith.constant 20 : i64
  %ok2 = call @expect(%picked, %twenty) : (i64, i64) -> i1
  cf.assert %ok2, "a switch must compare all 64 bits"

  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %sum = scf.parallel (%i, %j) = (%c1, %c0) to (%c5, %c5) step (%c1, %c2) init (%one) -> i64 {
    %product = index.mul %i, %j
    %term = index.casts %product : index to i64
    scf.reduce(%term : i64) {
    ^bb0(%a: i64, %b: i64):
      %both = arith.addi %a, %b : i64
      scf.reduce.return %both : i64
    }
  }
  %sixty_one = arith.constant 61 : i64
  %ok3 = call @expect(%sum, %sixty_one) : (i64, i64) -> i1
  cf.assert %ok3, "1 + (1 + 2 + 3 + 4) * (0 + 2 + 4)"

  %cell = memref.alloca() : memref<i64>
  memref.store %zero, %cell[] : memref<i64>
  scf.forall (%i, %j) in (3, %c5) {
    %old = memref.atomic_rmw addi %one, %cell[] : (i64, memref<i64>) -> i64
  }
  %old = memref.atomic_rmw muli %three, %cell[] : (i64, memref<i64>) -> i64
  %tripled = memref.generic_atomic_rmw %cell[] : memref<i64> {
  ^bb0(%current: i64):
    %more = arith.addi %current, %old : i64
    memref.atomic_yield %more : i64
  }
  %total = memref.load %cell[] : memref<i64>
  %halved = scf.while (%n = %total) : (i64) -> i64 {
    %bit = arith.andi %n, %one : i64
    %is_even = arith.cmpi eq, %bit, %zero : i64
    scf.condition(%is_even) %n : i64
  } do {
  ^bb0(%n: i64):
    %half = arith.shrui %n, %one : i64
    scf.yield %half : i64
  }
  %fifteen = arith.constant 15 : i64
  %ok4 = call @expect(%halved, %fifteen) : (i64, i64) -> i1
  cf.assert %ok4, "15 * 3 + 15, without its factors of 2"

  %status = arith.constant 0 : i32
  return %status : i32
}
