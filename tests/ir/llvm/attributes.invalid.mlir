// expected-error @below {{starts with `+` or `-`}}
"test.op"() {value = #llvm.target_features<["avx"]>} : () -> ()

// -----

// expected-error @below {{holds no comma}}
"test.op"() {value = #llvm.target_features<["+avx,+mmx"]>} : () -> ()

// -----

// expected-error @below {{id}}
"test.op"() {value = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()

// -----

// expected-error @below {{node}}
"test.op"() {value = #llvm.tbaa_member<#llvm.zero, 0>} : () -> ()

// -----

// expected-error @below {{holds a list of}}
"test.op"() {value = #llvm.mlir.module_flag<append, "CG Profile", ["a"]>} : () -> ()

// -----

// expected-error @below {{holds a `#llvm.profile_summary`}}
"test.op"() {value = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} : () -> ()

// -----

// expected-error @below {{must hold an integer or a string}}
"test.op"() {value = #llvm.mlir.module_flag<error, "level", 1.5>} : () -> ()

// -----

// expected-error @below {{scope}}
"test.op"() {value = #llvm.di_label<scope = #llvm.di_null_type>} : () -> ()

// -----

// expected-error @below {{must be fused}}
"test.op"() {value = #llvm.loop_annotation<endLoc = loc("a.c":1:1)>} : () -> ()

// -----

// expected-error @below {{baseType}}
"test.op"() {value = #llvm.di_derived_type<baseType = #llvm.di_module<>>} : () -> ()

// -----

// expected-error @below {{DW_TAG_none}}
"test.op"() {value = #llvm.di_derived_type<tag = DW_TAG_none>} : () -> ()

// -----

// expected-error @below {{name}}
"test.op"() {value = #llvm.di_basic_type<sizeInBits = 8>} : () -> ()

// -----

// expected-error @below {{integer type}}
"test.op"() {value = #llvm.constant_range<f32, 0, 1>} : () -> ()

// -----

// expected-error @below {{only to a pointer}}
llvm.func @f(i32 {llvm.nonnull})

// -----

// expected-error @below {{only to an integer}}
llvm.func @f() -> (f32 {llvm.zeroext})

// -----

// expected-error @below {{llvm.align}}
llvm.func @f(!llvm.ptr {llvm.align = "8"})

// -----

// expected-error @below {{llvm.byval}}
llvm.func @f() -> (!llvm.ptr {llvm.byval = i8})

// -----

// expected-error @below {{only to an argument}}
llvm.func @f() -> (!llvm.ptr {llvm.allocptr})

// -----

// expected-error @below {{`q`}}
module attributes {llvm.data_layout = "e-q"} {}

// -----

// expected-error @below {{`i32:24`}}
module attributes {llvm.data_layout = "i32:24"} {}

// -----

// expected-error @below {{`p:32:32:32:64`}}
module attributes {llvm.data_layout = "p:32:32:32:64"} {}

// -----

// expected-error @below {{`i64:64:32`}}
module attributes {llvm.data_layout = "i64:64:32"} {}

// -----

// expected-error @below {{is empty}}
module attributes {llvm.data_layout = "p1():64:64"} {}

// -----

// expected-error @below {{are reserved}}
module attributes {llvm.data_layout = "p1(G):64:64"} {}

// -----

// expected-error @below {{is given twice}}
module attributes {llvm.data_layout = "p1(g):64:64-p2(g):64:64"} {}
