func.func @poison() {
  %0 = ub.poison : i32
  %1 = ub.poison <#ub.poison> : vector<4xf32>
  %2 = ub.poison {note = "kept"} : tensor<?xi1>
  ub.unreachable
}

func.func @never() attributes {value = #ub.poison} {
  ub.unreachable {note}
}
