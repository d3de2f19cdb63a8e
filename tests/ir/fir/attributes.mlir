module {
  func.func private @cases() attributes {a = [#fir.point, #fir.interval, #fir.lower, #fir.upper, #fir.type_is<i32>, #fir.class_is<!fir.type<base{x:f32}>>]}
  func.func private @reals() attributes {a = [#fir.real<2, i x3E00>, #fir.real<3, i x3FC0>, #fir.real<4, i xBDCCCCCD>, #fir.real<8, i x0>, #fir.real<10, i x40008000000000000000>, #fir.real<16, i x3FFB999999999999999999999999999A>]}
  func.func private @flags() attributes {a = [#fir.var_attrs<None>, #fir.var_attrs<allocatable, intent_out, cray_pointee>, #fir.proc_attrs<none>, #fir.proc_attrs<elemental, pure>, #fir.inline_attrs<inline_hint>]}
  func.func private @loops() attributes {a = [#fir.reduce_attr<and>, #fir.reduce_attr<ieor>, #fir<locality_specifier_type{type = local_init}>]}
  func.func private @packing() attributes {a = [#fir.pack_array_heuristics<loop_only>, #fir.acc_safe_temp_array_copy, #fir.omp_safe_temp_array_copy]}
  func.func private @sources() attributes {a = [#fir.use_rename<"near", @far>, #fir<loc_kind inclusion>, #fir<loc_kind_array[]>, #fir<loc_kind_array[ base,  inclusion]>]}
  func.func private @annotated(!fir.ref<i32> {fir.bindc_name = "n", fir.optional, fir.target}) attributes {fir.internal_name = "_QPannotated", fir.proc_attrs = #fir.proc_attrs<pure>, fir.runtime}
}

