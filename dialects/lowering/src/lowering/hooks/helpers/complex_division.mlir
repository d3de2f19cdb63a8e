// (a + bi) / (c + di), by Smith's method, which scales by the larger of c and d so that nothing overflows early.
llvm.func internal @NAME(%a: TYPE, %b: TYPE, %c: TYPE, %d: TYPE) -> !llvm.array<2 x TYPE> {
  %zero = llvm.mlir.constant(0.0 : TYPE) : TYPE
  %one = llvm.mlir.constant(1.0 : TYPE) : TYPE
  %infinity = llvm.fdiv %one, %zero : TYPE
  %size_a = llvm.intr.fabs(%a) : (TYPE) -> TYPE
  %size_b = llvm.intr.fabs(%b) : (TYPE) -> TYPE
  %size_c = llvm.intr.fabs(%c) : (TYPE) -> TYPE
  %size_d = llvm.intr.fabs(%d) : (TYPE) -> TYPE
  %top = llvm.intr.maxnum(%size_a, %size_b) : (TYPE, TYPE) -> TYPE
  %bottom = llvm.intr.maxnum(%size_c, %size_d) : (TYPE, TYPE) -> TYPE
  %top_or_nan = llvm.intr.maximum(%size_a, %size_b) : (TYPE, TYPE) -> TYPE
  %bottom_or_nan = llvm.intr.maximum(%size_c, %size_d) : (TYPE, TYPE) -> TYPE
  %by_zero = llvm.fcmp "oeq" %bottom_or_nan, %zero : TYPE
  llvm.cond_br %by_zero, ^by_zero, ^test_top
^by_zero:
  %signed_infinity = llvm.intr.copysign(%infinity, %c) : (TYPE, TYPE) -> TYPE
  llvm.br ^scale(%a, %b, %signed_infinity : TYPE, TYPE, TYPE)

// As in C, an infinity on one side gives an infinity or a zero, and not a NaN. Only its direction counts.
^test_top:
  %top_is_infinite = llvm.fcmp "oeq" %top, %infinity : TYPE
  %bottom_is_finite = llvm.fcmp "olt" %bottom_or_nan, %infinity : TYPE
  %gives_infinity = llvm.and %top_is_infinite, %bottom_is_finite : i1
  llvm.cond_br %gives_infinity, ^direction(%a, %b : TYPE, TYPE), ^test_bottom
^test_bottom:
  %bottom_is_infinite = llvm.fcmp "oeq" %bottom, %infinity : TYPE
  %top_is_finite = llvm.fcmp "olt" %top_or_nan, %infinity : TYPE
  %gives_zero = llvm.and %bottom_is_infinite, %top_is_finite : i1
  llvm.cond_br %gives_zero, ^direction(%c, %d : TYPE, TYPE), ^usual
^direction(%x: TYPE, %y: TYPE):
  %size_x = llvm.intr.fabs(%x) : (TYPE) -> TYPE
  %size_y = llvm.intr.fabs(%y) : (TYPE) -> TYPE
  %x_is_infinite = llvm.fcmp "oeq" %size_x, %infinity : TYPE
  %y_is_infinite = llvm.fcmp "oeq" %size_y, %infinity : TYPE
  %x_length = llvm.select %x_is_infinite, %one, %zero : i1, TYPE
  %y_length = llvm.select %y_is_infinite, %one, %zero : i1, TYPE
  %unit_x = llvm.intr.copysign(%x_length, %x) : (TYPE, TYPE) -> TYPE
  %unit_y = llvm.intr.copysign(%y_length, %y) : (TYPE, TYPE) -> TYPE
  llvm.cond_br %gives_infinity, ^by_conjugate(%unit_x, %unit_y, %c, %d, %infinity : TYPE, TYPE, TYPE, TYPE, TYPE),
    ^by_conjugate(%a, %b, %unit_x, %unit_y, %zero : TYPE, TYPE, TYPE, TYPE, TYPE)
^by_conjugate(%p: TYPE, %q: TYPE, %r: TYPE, %s: TYPE, %limit: TYPE):
  %pr = llvm.fmul %p, %r : TYPE
  %qs = llvm.fmul %q, %s : TYPE
  %qr = llvm.fmul %q, %r : TYPE
  %ps = llvm.fmul %p, %s : TYPE
  %product_re = llvm.fadd %pr, %qs : TYPE
  %product_im = llvm.fsub %qr, %ps : TYPE
  llvm.br ^scale(%product_re, %product_im, %limit : TYPE, TYPE, TYPE)
^scale(%unscaled_re: TYPE, %unscaled_im: TYPE, %factor: TYPE):
  %scaled_re = llvm.fmul %unscaled_re, %factor : TYPE
  %scaled_im = llvm.fmul %unscaled_im, %factor : TYPE
  llvm.br ^done(%scaled_re, %scaled_im : TYPE, TYPE)

// Multiplying both numbers by -i makes the real part of the divisor the larger one.
^usual:
  %minus_a = llvm.fneg %a : TYPE
  %minus_c = llvm.fneg %c : TYPE
  %d_is_larger = llvm.fcmp "olt" %size_c, %size_d : TYPE
  llvm.cond_br %d_is_larger, ^smith(%b, %minus_a, %d, %minus_c : TYPE, TYPE, TYPE, TYPE),
    ^smith(%a, %b, %c, %d : TYPE, TYPE, TYPE, TYPE)
^smith(%e: TYPE, %f: TYPE, %large: TYPE, %small: TYPE):
  %ratio = llvm.fdiv %small, %large : TYPE
  %e_ratio = llvm.fmul %e, %ratio : TYPE
  %f_ratio = llvm.fmul %f, %ratio : TYPE
  %small_ratio = llvm.fmul %small, %ratio : TYPE
  %divisor = llvm.fadd %large, %small_ratio : TYPE
  %top_re = llvm.fadd %e, %f_ratio : TYPE
  %top_im = llvm.fsub %f, %e_ratio : TYPE
  %quotient_re = llvm.fdiv %top_re, %divisor : TYPE
  %quotient_im = llvm.fdiv %top_im, %divisor : TYPE
  llvm.br ^done(%quotient_re, %quotient_im : TYPE, TYPE)

^done(%re: TYPE, %im: TYPE):
  %empty = llvm.mlir.poison : !llvm.array<2 x TYPE>
  %half = llvm.insertvalue %re, %empty[0] : !llvm.array<2 x TYPE>
  %both = llvm.insertvalue %im, %half[1] : !llvm.array<2 x TYPE>
  llvm.return %both : !llvm.array<2 x TYPE>
}
