!f = tensor<4x8xf32>
!i = tensor<4x8xi32>
!b = tensor<4x8xi1>
!zero = tensor<1xf32>
!image = tensor<1x4x4x2xf32>
!batch = tensor<1x4x4xf32>
!shape = !tosa.shape<2>

func.func @elementwise(%f: !f, %i: !i, %b: !b, %zero: !zero, %shift: tensor<1xi8>) {
  %erf = tosa.erf %f : (!f) -> !f
  %sigmoid = tosa.sigmoid %f : (!f) -> !f
  %tanh = tosa.tanh %f : (!f) -> !f
  %abs = tosa.abs %f : (!f) -> !f
  %ceil = tosa.ceil %f : (!f) -> !f
  %cos = tosa.cos %f : (!f) -> !f
  %exp = tosa.exp %f : (!f) -> !f
  %floor = tosa.floor %f : (!f) -> !f
  %log = tosa.log %f : (!f) -> !f
  %reciprocal = tosa.reciprocal %f : (!f) -> !f
  %rsqrt = tosa.rsqrt %f : (!f) -> !f
  %sin = tosa.sin %f : (!f) -> !f
  %identity = tosa.identity %f : (!f) -> !f
  %bitwise_not = tosa.bitwise_not %i : (!i) -> !i
  %clz = tosa.clz %i : (!i) -> !i
  %logical_not = tosa.logical_not %b : (!b) -> !b
  %add = tosa.add %f, %f : (!f, !f) -> !f
  %sub = tosa.sub %f, %f : (!f, !f) -> !f
  %pow = tosa.pow %f, %f : (!f, !f) -> !f
  %bitwise_and = tosa.bitwise_and %i, %i : (!i, !i) -> !i
  %bitwise_or = tosa.bitwise_or %i, %i : (!i, !i) -> !i
  %bitwise_xor = tosa.bitwise_xor %i, %i : (!i, !i) -> !i
  %intdiv = tosa.intdiv %i, %i : (!i, !i) -> !i
  %logical_left_shift = tosa.logical_left_shift %i, %i : (!i, !i) -> !i
  %logical_right_shift = tosa.logical_right_shift %i, %i : (!i, !i) -> !i
  %logical_and = tosa.logical_and %b, %b : (!b, !b) -> !b
  %logical_or = tosa.logical_or %b, %b : (!b, !b) -> !b
  %logical_xor = tosa.logical_xor %b, %b : (!b, !b) -> !b
  %arithmetic_right_shift = tosa.arithmetic_right_shift %i, %i {round = true} : (!i, !i) -> !i
  %equal = tosa.equal %f, %f : (!f, !f) -> !b
  %greater = tosa.greater %f, %f : (!f, !f) -> !b
  %greater_equal = tosa.greater_equal %f, %f : (!f, !f) -> !b
  %cast = tosa.cast %f : (!f) -> !i
  %mul = tosa.mul %f, %f, %shift : (!f, !f, tensor<1xi8>) -> !f
  %negate = tosa.negate %f, %zero, %zero : (!f, !zero, !zero) -> !f
  %select = tosa.select %b, %f, %f {note = "kept"} : (!b, !f, !f) -> !f
  return
}

func.func @reductions(%f: !f, %b: !b) {
  %reduce_all = tosa.reduce_all %b {axis = 0 : i32} : (!b) -> tensor<1x8xi1>
  %reduce_any = tosa.reduce_any %b {axis = 0 : i32} : (!b) -> tensor<1x8xi1>
  %reduce_product = tosa.reduce_product %f {axis = 1 : i32} : (!f) -> tensor<4x1xf32>
  %reduce_sum = tosa.reduce_sum %f {axis = 1 : i32} : (!f) -> tensor<4x1xf32>
  return
}

func.func @shapes(%f: !f, %one: tensor<1xi32>) {
  %shape = tosa.const_shape {values = dense<[4, 8]> : tensor<2xindex>} : () -> !shape
  %add_shape = tosa.add_shape %shape, %shape : (!shape, !shape) -> !shape
  %div_ceil_shape = tosa.div_ceil_shape %shape, %shape : (!shape, !shape) -> !shape
  %div_floor_shape = tosa.div_floor_shape %shape, %shape : (!shape, !shape) -> !shape
  %max_shape = tosa.max_shape %shape, %shape : (!shape, !shape) -> !shape
  %min_shape = tosa.min_shape %shape, %shape : (!shape, !shape) -> !shape
  %mod_shape = tosa.mod_shape %shape, %shape : (!shape, !shape) -> !shape
  %mul_shape = tosa.mul_shape %shape, %shape : (!shape, !shape) -> !shape
  %sub_shape = tosa.sub_shape %shape, %shape : (!shape, !shape) -> !shape
  %exp2_shape = tosa.exp2_shape %shape : (!shape) -> !shape
  %log2_ceil_shape = tosa.log2_ceil_shape %shape : (!shape) -> !shape
  %log2_floor_shape = tosa.log2_floor_shape %shape : (!shape) -> !shape
  %concat_shape = tosa.concat_shape %shape, %shape : (!shape, !shape) -> !tosa.shape<4>
  %dim = tosa.dim %f {axis = 1 : i32} : (!f) -> !tosa.shape<1>
  %slice_shape = tosa.slice_shape %shape, %one, %one : (!shape, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

func.func @layout(%f: !f, %zero: !zero, %batch: !batch, %at: tensor<1x4xi32>, %bytes: tensor<4xi8>, %table: tensor<256xi8>) {
  %size = tosa.const_shape {values = dense<[4, 8]> : tensor<2xindex>} : () -> !shape
  %ones = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !shape
  %margins = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.concat %f, %f, %f {axis = 0 : i32} : (!f, !f, !f) -> tensor<12x8xf32>
  %1 = tosa.pad %f, %margins, %zero : (!f, !tosa.shape<4>, !zero) -> tensor<6x10xf32>
  %2 = tosa.reshape %f, %size : (!f, !shape) -> !f
  %3 = tosa.reverse %f {axis = 1 : i32} : (!f) -> !f
  %4 = tosa.slice %f, %ones, %ones : (!f, !shape, !shape) -> tensor<1x1xf32>
  %5 = tosa.tile %f, %ones : (!f, !shape) -> !f
  %6 = tosa.transpose %f {perms = array<i32: 1, 0>} : (!f) -> tensor<8x4xf32>
  %7 = tosa.gather %batch, %at : (!batch, tensor<1x4xi32>) -> !batch
  %8 = tosa.scatter %batch, %at, %batch : (!batch, tensor<1x4xi32>, !batch) -> !batch
  %9 = tosa.table %bytes, %table : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
  %10:2 = tosa.custom %f {domain_name = "lab", implementation_attrs = "", operator_name = "split"} : (!f) -> (!f, !f)
  %11 = "tosa.const"() <{values = dense<1.5> : !f}> : () -> !f
  return
}

func.func @filters(%image: !image, %weights: tensor<2x1x1x2xf32>, %depth: tensor<1x1x2x1xf32>, %bias: tensor<2xf32>, %zero: !zero,
                   %volume: tensor<1x4x4x4x2xf32>, %cube: tensor<2x1x1x1x2xf32>, %batch: !batch) {
  %0 = tosa.avg_pool2d %image, %zero, %zero {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!image, !zero, !zero) -> !image
  %1 = tosa.conv2d %image, %weights, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!image, tensor<2x1x1x2xf32>, tensor<2xf32>, !zero, !zero) -> !image
  %2 = tosa.conv3d %volume, %cube, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1, 1>, local_bound = false, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x4x4x4x2xf32>, tensor<2x1x1x1x2xf32>, tensor<2xf32>, !zero, !zero) -> tensor<1x4x4x4x2xf32>
  %3 = tosa.depthwise_conv2d %image, %depth, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!image, tensor<1x1x2x1xf32>, tensor<2xf32>, !zero, !zero) -> !image
  %4 = tosa.transpose_conv2d %image, %weights, %bias, %zero, %zero {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (!image, tensor<2x1x1x2xf32>, tensor<2xf32>, !zero, !zero) -> !image
  %5:2 = tosa.fft2d %batch, %batch {inverse = false} : (!batch, !batch) -> (!batch, !batch)
  %6:2 = tosa.rfft2d %batch : (!batch) -> (tensor<1x4x3xf32>, tensor<1x4x3xf32>)
  %7 = tosa.matmul %batch, %batch, %zero, %zero : (!batch, !batch, !zero, !zero) -> !batch
  return
}

"tosa.variable"() <{sym_name = "total", type = f32, var_shape = dense<[4, 8]> : tensor<2xindex>}> : () -> ()

func.func @state(%f: !f, %flag: tensor<i1>) attributes {
    quantization = #tosa.conv_quant<weight_zp = 2, input_zp = -1>,
    target = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = [dynamic]>} {
  tosa.variable_write @total, %f : !f
  %0 = tosa.variable_read @total : !f
  %1 = "tosa.cond_if"(%flag) ({
    tosa.yield %f : !f
  }, {
    tosa.yield %0 : !f
  }) : (tensor<i1>) -> !f
  return
}
