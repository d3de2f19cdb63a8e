module {
  func.func @binary(%arg0: f32, %arg1: vector<[2]xf64>) {
    %0 = arith.addf %arg0, %arg0 : f32
    %1 = arith.subf %arg0, %arg0 : f32
    %2 = arith.mulf %arg0, %arg0 : f32
    %3 = arith.divf %arg0, %arg0 : f32
    %4 = arith.remf %arg0, %arg0 : f32
    %5 = arith.maximumf %arg0, %arg0 : f32
    %6 = arith.minimumf %arg0, %arg0 : f32
    %7 = arith.maxnumf %arg0, %arg0 : f32
    %8 = arith.minnumf %arg0, %arg0 : f32
    %9 = arith.negf %arg0 fastmath<fast> : f32
    %10 = arith.addf %arg1, %arg1 fastmath<nnan,contract> : vector<[2]xf64>
    %11 = arith.cmpf olt, %arg1, %arg1 fastmath<ninf> : vector<[2]xf64>
    %12 = arith.cmpf false, %arg0, %arg0 : f32
    %13 = arith.cmpf oeq, %arg0, %arg0 : f32
    %14 = arith.cmpf ogt, %arg0, %arg0 : f32
    %15 = arith.cmpf oge, %arg0, %arg0 : f32
    %16 = arith.cmpf olt, %arg0, %arg0 : f32
    %17 = arith.cmpf ole, %arg0, %arg0 : f32
    %18 = arith.cmpf one, %arg0, %arg0 : f32
    %19 = arith.cmpf ord, %arg0, %arg0 : f32
    %20 = arith.cmpf ueq, %arg0, %arg0 : f32
    %21 = arith.cmpf ugt, %arg0, %arg0 : f32
    %22 = arith.cmpf uge, %arg0, %arg0 : f32
    %23 = arith.cmpf ult, %arg0, %arg0 : f32
    %24 = arith.cmpf ule, %arg0, %arg0 : f32
    %25 = arith.cmpf une, %arg0, %arg0 : f32
    %26 = arith.cmpf uno, %arg0, %arg0 : f32
    %27 = arith.cmpf true, %arg0, %arg0 : f32
    return
  }
}

