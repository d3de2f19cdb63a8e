// expected-error @below {{the empty string}}
module attributes {dlti.map = #dlti.map<"" = 1>} {}

// -----

// expected-error @below {{the same key}}
module attributes {dlti.map = #dlti.map<i8 = 1, i8 = 2>} {}

// -----

// expected-error @below {{at least one entry}}
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<>>} {}

// -----

// expected-error @below {{keys must be strings}}
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<i8 = 1>>} {}

// -----

// expected-error @below {{under a string}}
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = 1>} {}

// -----

// expected-error @below {{is not a key}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}

// -----

// expected-error @below {{the entry for i8}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}

// -----

// expected-error @below {{the entry for index}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{the entry for none}}
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 1>} {}

// -----

// expected-error @below {{`big` or `little`}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"lanes" = 1>} {
  // expected-error @below {{contradicts}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"lanes" = 2>} {}
}

// -----

// expected-error @below {{dlti.colour}}
module attributes {dlti.colour} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<32> : vector<2xi64>>} {
  // expected-error @below {{contradicts the data layout}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<64> : vector<2xi64>>} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<48> : vector<2xi64>>} {
  // expected-error @below {{contradicts the data layout}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<32> : vector<2xi64>>} {}
}
