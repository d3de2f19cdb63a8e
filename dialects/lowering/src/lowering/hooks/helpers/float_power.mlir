// Squares and multiplies, as the meaning of `math.fpowi` does, so that both round alike.
llvm.func internal @NAME(%base: TYPE, %exponent: i128) -> TYPE {
  %zero = llvm.mlir.constant(0 : i128) : i128
  %one = llvm.mlir.constant(1 : i128) : i128
  %unit = llvm.mlir.constant(1.0 : TYPE) : TYPE
  %is_negative = llvm.icmp "slt" %exponent, %zero : i128
  %negated = llvm.sub %zero, %exponent : i128
  %count = llvm.select %is_negative, %negated, %exponent : i1, i128
  llvm.br ^step(%unit, %base, %count : TYPE, TYPE, i128)
^step(%product: TYPE, %square: TYPE, %bits: i128):
  %is_set = llvm.trunc %bits : i128 to i1
  %factor = llvm.select %is_set, %square, %unit : i1, TYPE
  %next_product = llvm.fmul %product, %factor : TYPE
  %next_square = llvm.fmul %square, %square : TYPE
  %next_bits = llvm.lshr %bits, %one : i128
  %has_more = llvm.icmp "ne" %next_bits, %zero : i128
  llvm.cond_br %has_more, ^step(%next_product, %next_square, %next_bits : TYPE, TYPE, i128), ^done
^done:
  %reciprocal = llvm.fdiv %unit, %next_product : TYPE
  %power = llvm.select %is_negative, %reciprocal, %next_product : i1, TYPE
  llvm.return %power : TYPE
}
