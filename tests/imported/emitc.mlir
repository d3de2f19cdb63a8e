!int = !emitc.lvalue<i32>
!record = !emitc.opaque<"struct point">

"emitc.include"() <{include = "stdio.h", is_standard_include}> : () -> ()
"emitc.global"() <{sym_name = "count", type = i32}> : () -> ()

emitc.file "unit" attributes {note} {
  emitc.verbatim "#pragma once"
}

emitc.class final @Counter {
  "emitc.field"() <{sym_name = "total", type = i32}> : () -> ()
  "emitc.func"() <{function_type = () -> (), sym_name = "peek"}> ({
    %0 = emitc.get_field @total : i32
    emitc.return
  }) : () -> ()
}

emitc.class @Empty attributes {note} {
}

emitc.declare_func @same
"emitc.func"() <{function_type = (i32) -> i32, sym_name = "same"}> ({
^bb0(%n: i32):
  %0 = emitc.call @same(%n) : (i32) -> i32
  emitc.return %0 : i32
}) : () -> ()

func.func @arithmetic(%a: i32, %b: i32) {
  %add = emitc.add %a, %b : (i32, i32) -> i32
  %sub = emitc.sub %a, %b : (i32, i32) -> i32
  %mul = emitc.mul %a, %b : (i32, i32) -> i32
  %div = emitc.div %a, %b : (i32, i32) -> i32
  %rem = emitc.rem %a, %b : (i32, i32) -> i32
  %bitwise_and = emitc.bitwise_and %a, %b : (i32, i32) -> i32
  %bitwise_or = emitc.bitwise_or %a, %b : (i32, i32) -> i32
  %bitwise_xor = emitc.bitwise_xor %a, %b : (i32, i32) -> i32
  %bitwise_left_shift = emitc.bitwise_left_shift %a, %b : (i32, i32) -> i32
  %bitwise_right_shift = emitc.bitwise_right_shift %a, %b : (i32, i32) -> i32
  %bitwise_not = emitc.bitwise_not %a : (i32) -> i32
  %unary_minus = emitc.unary_minus %a : (i32) -> i32
  %unary_plus = emitc.unary_plus %a : (i32) -> i32
  %and = emitc.logical_and %a, %b : i32, i32
  %or = emitc.logical_or %a, %b {note} : i32, i32
  %not = emitc.logical_not %a : i32
  %less = emitc.cmp lt, %a, %b : (i32, i32) -> i1
  %order = emitc.cmp three_way, %a, %b : (i32, i32) -> !emitc.opaque<"std::strong_ordering">
  %least = emitc.conditional %less, %a, %b : i32
  %size = emitc.cast %a : i32 to !emitc.size_t
  %pi = emitc.literal "M_PI" : f32
  %pair:2 = emitc.call_opaque "divide"(%a, %b) {args = [1 : index, 0 : index], template_args = [i32, #emitc.opaque<"N">]} : (i32, i32) -> (i32, i32)
  emitc.call_opaque "abort"() : () -> ()
  emitc.verbatim "use({}, {});" args %a, %pi : i32, f32
  %sum = "emitc.expression"() ({
    %one = "emitc.constant"() <{value = 1 : i32}> : () -> i32
    %two = emitc.add %one, %one : (i32, i32) -> i32
    emitc.yield %two : i32
  }) : () -> i32
  return
}

func.func @memory(%table: !emitc.array<2x3xi32>, %i: index, %j: !emitc.ptrdiff_t) {
  %zero = "emitc.constant"() <{value = 0 : i32}> : () -> i32
  %local = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !int
  emitc.assign %zero : i32 to %local : !int
  %0 = emitc.load %local : <i32>
  %1 = emitc.address_of %local : !int
  %2 = emitc.dereference %1 : !emitc.ptr<i32>
  %3 = emitc.apply "&"(%local) : (!int) -> !emitc.ptr<i32>
  %4 = emitc.get_global @count : !int
  %5 = emitc.subscript %table[%i, %j] : (!emitc.array<2x3xi32>, index, !emitc.ptrdiff_t) -> !int
  %point = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<!record>
  %6 = "emitc.member"(%point) <{member = "x"}> : (!emitc.lvalue<!record>) -> !int
  return
}
