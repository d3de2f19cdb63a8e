// expected-error @below {{element}}
"test.op"() {value = !llvm.array<2 x void>} : () -> ()

// -----

// expected-error @below {{fields}}
"test.op"() {value = !llvm.struct<(i8, token)>} : () -> ()

// -----

// expected-error @below {{fields}}
"test.op"() {value = !llvm.struct<"a", (label)>} : () -> ()

// -----

// expected-error @below {{result}}
"test.op"() {value = !llvm.func<metadata ()>} : () -> ()

// -----

// expected-error @below {{parameters}}
"test.op"() {value = !llvm.func<void (void)>} : () -> ()

// -----

// expected-error @below {{expected}}
"test.op"() {value = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{inside}}
"test.op"() {value = !llvm.struct<"a">} : () -> ()

// -----

// expected-error @below {{another body}}
"test.op"() {value = [!llvm.struct<"a", opaque>, !llvm.struct<"a", (i8)>]} : () -> ()

// -----

// expected-error @below {{integers}}
"test.op"() {value = !llvm.target<"a", 1, i8>} : () -> ()
