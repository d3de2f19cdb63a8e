module {
  func.func @branches(%arg0: i1, %arg1: i8) {
    cf.assert %arg0, "must hold"
    cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i8), ^bb2
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb1
    cf.switch %0 : i8, [
      default: ^bb2,
      255: ^bb1(%arg1 : i8),
      4: ^bb3
    ] {note}
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb4
    cf.switch %arg1 : i8, [
      default: ^bb4(%arg1, %arg0 : i8, i1)]
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%arg1, %arg0 : i8, i1)
  ^bb4(%1: i8, %2: i1):  // 2 preds: ^bb2, ^bb3
    cf.cond_br %2, ^bb2, ^bb5
  ^bb5:  // pred: ^bb4
    return
  }
}

