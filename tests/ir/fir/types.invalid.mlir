// expected-error @below {{`!fir.ref`: a reference cannot point to !fir.ref<i32>}}
func.func private @f(!fir.ref<!fir.ref<i32>>)

// -----

// expected-error @below {{expected `volatile`, found `shared`}}
func.func private @f(!fir.ref<i32, shared>)

// -----

// expected-error @below {{`!fir.box`: a descriptor cannot describe another descriptor}}
func.func private @f(!fir.box<!fir.class<none>>)

// -----

// expected-error @below {{`!fir.class`: index cannot be polymorphic}}
func.func private @f(!fir.class<index>)

// -----

// expected-error @below {{expected an attribute, found `>`}}
func.func private @f(!fir.char<1,>)

// -----

// expected-error @below {{expected `:`, found `f32`}}
func.func private @f(!fir.array<*f32>)

// -----

// expected-error @below {{expected a name or a string, found `}`}}
func.func private @f(!fir.type<t{}>)

// -----

// expected-error @below {{expected `>`, found `,`}}
func.func private @f(!fir.type<t<{a:i8}, 1>>)

// -----

// expected-error @below {{`!fir.type`: a length parameter must be an integer}}
func.func private @f(!fir.type<t(n:f32)>)

// -----

// expected-error @below {{`!fir.type`: a component cannot be a reference, a shape, a slice, a selector or}}
func.func private @f(!fir.type<t{a:!fir.ref<i32>}>)

// -----

// expected-error @below {{`!fir.type`: two components or length parameters of `t` share a name}}
func.func private @f(!fir.type<t{a:i32,a:i32}>)

// -----

// expected-error @below {{`t` already has another body}}
func.func private @f(!fir.type<t{a:i32}>, !fir.type<t{a:i64}>)

// -----

// expected-error @below {{expected `>`, found `static`}}
func.func private @f() attributes {a = #fir.var_attrs<static>}

// -----

// expected-error @below {{expected `>`, found `,`}}
func.func private @f() attributes {a = #fir.reduce_attr<add, max>}

// -----

// expected-error @below {{a value of type `f32` needs a decimal point}}
func.func private @f() attributes {a = #fir.real<4, 1>}
