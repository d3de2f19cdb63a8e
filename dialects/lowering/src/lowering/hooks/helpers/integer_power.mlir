// Squares and multiplies. To a negative power, only 1 and -1 give anything but 0.
llvm.func internal @NAME(%base: TYPE, %exponent: TYPE) -> TYPE {
  %zero = llvm.mlir.constant(0 : TYPE) : TYPE
  %one = llvm.mlir.constant(1 : TYPE) : TYPE
  %minus_one = llvm.sub %zero, %one : TYPE
  %is_negative = llvm.icmp "slt" %exponent, %zero : TYPE
  %is_one = llvm.icmp "eq" %base, %one : TYPE
  %is_minus_one = llvm.icmp "eq" %base, %minus_one : TYPE
  %is_unit = llvm.or %is_one, %is_minus_one : i1
  %fraction = llvm.select %is_unit, %one, %zero : i1, TYPE
  %start = llvm.select %is_negative, %fraction, %one : i1, TYPE
  llvm.br ^step(%start, %base, %exponent : TYPE, TYPE, TYPE)
^step(%product: TYPE, %square: TYPE, %bits: TYPE):
  %bit = llvm.and %bits, %one : TYPE
  %is_set = llvm.icmp "ne" %bit, %zero : TYPE
  %factor = llvm.select %is_set, %square, %one : i1, TYPE
  %next_product = llvm.mul %product, %factor : TYPE
  %has_more = llvm.icmp "ugt" %bits, %one : TYPE
  llvm.cond_br %has_more, ^more, ^done
^more:
  %next_square = llvm.mul %square, %square : TYPE
  %next_bits = llvm.lshr %bits, %one : TYPE
  llvm.br ^step(%next_product, %next_square, %next_bits : TYPE, TYPE, TYPE)
^done:
  llvm.return %next_product : TYPE
}
