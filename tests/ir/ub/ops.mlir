module {
  func.func @poison() -> (i32, vector<2xf32>) attributes {value = #ub.poison} {
    %0 = ub.poison : i32
    %1 = ub.poison {note} : vector<2xf32>
    return %0, %1 : i32, vector<2xf32>
  }
  func.func @never() {
    ub.unreachable
  }
}

