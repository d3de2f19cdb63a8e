module {
  func.func @binary(%arg0: i32, %arg1: vector<4xindex>) {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.subi %arg0, %arg0 : i32
    %2 = arith.muli %arg0, %arg0 : i32
    %3 = arith.divsi %arg0, %arg0 : i32
    %4 = arith.divui %arg0, %arg0 : i32
    %5 = arith.ceildivsi %arg0, %arg0 : i32
    %6 = arith.ceildivui %arg0, %arg0 : i32
    %7 = arith.floordivsi %arg0, %arg0 : i32
    %8 = arith.remsi %arg0, %arg0 : i32
    %9 = arith.remui %arg0, %arg0 : i32
    %10 = arith.andi %arg0, %arg0 : i32
    %11 = arith.ori %arg0, %arg0 : i32
    %12 = arith.xori %arg0, %arg0 : i32
    %13 = arith.shli %arg0, %arg0 : i32
    %14 = arith.shrsi %arg0, %arg0 : i32
    %15 = arith.shrui %arg0, %arg0 : i32
    %16 = arith.maxsi %arg0, %arg0 : i32
    %17 = arith.maxui %arg0, %arg0 : i32
    %18 = arith.minsi %arg0, %arg0 : i32
    %19 = arith.minui %arg0, %arg0 : i32
    %20 = arith.addi %arg1, %arg1 overflow<nsw, nuw> {note} : vector<4xindex>
    %21 = arith.shli %arg0, %arg0 overflow<nuw> : i32
    %22 = arith.divsi %arg0, %arg0 exact : i32
    %23 = arith.shrui %arg0, %arg0 exact : i32
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<4xindex>
    return
  }
  func.func @compare(%arg0: i8, %arg1: tensor<?xi8>, %arg2: i1, %arg3: tensor<?xi1>) {
    %0 = arith.cmpi eq, %arg0, %arg0 : i8
    %1 = arith.cmpi ne, %arg0, %arg0 : i8
    %2 = arith.cmpi slt, %arg0, %arg0 : i8
    %3 = arith.cmpi sle, %arg0, %arg0 : i8
    %4 = arith.cmpi sgt, %arg0, %arg0 : i8
    %5 = arith.cmpi sge, %arg0, %arg0 : i8
    %6 = arith.cmpi ult, %arg0, %arg0 : i8
    %7 = arith.cmpi ule, %arg0, %arg0 : i8
    %8 = arith.cmpi ugt, %arg0, %arg0 : i8
    %9 = arith.cmpi uge, %arg0, %arg0 : i8
    %10 = arith.cmpi eq, %arg1, %arg1 : tensor<?xi8>
    %11 = arith.select %arg2, %arg1, %arg1 : tensor<?xi8>
    %12 = arith.select %arg3, %arg1, %arg1 : tensor<?xi1>, tensor<?xi8>
    return
  }
  func.func @constants() {
    %true = arith.constant true
    %false = arith.constant false
    %c-7_i8 = arith.constant -7 : i8
    %c-7_i8_0 = arith.constant -7 : i8
    %c12 = arith.constant 12 : index
    %c1180591620717411303424_i128 = arith.constant 1180591620717411303424 : i128
    %cst = arith.constant 5.000000e-01 : f32
    %cst_1 = arith.constant dense<[1, 2]> : tensor<2xi16>
    %cst_2 = arith.constant dense<3> : vector<[4]xi8>
    return
  }
}

