module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<[32, 64]> : vector<2xi64>, index = 32 : i64, "dlti.endianness" = "big", "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<16, function_dependent = false>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">, dlti.map = #dlti.map<"lanes" = 4 : i64, f32 = #dlti.dl_entry<"fast", true>>} {
  }
  module attributes {dlti.dl_spec = #dlti.dl_spec<>, dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 2 : i32>>} {
  }
}

