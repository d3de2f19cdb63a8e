module {
  fir.global @declared : i32
  fir.global common @block(dense<0> : vector<8xi8>) {alignment = 4 : i64} : !fir.array<8xi8>
  fir.global weak @number(7 : i32) constant : i32
  fir.global linkonce @pointee target : f32
  fir.global linkonce_odr @text("abc") constant target : !fir.char<1,3>
  fir.global internal @computed : !fir.type<sized(n:i32){first:i32}> {
    fir.global_len "n", 4 : i32
    %0 = fir.zero_bits !fir.type<sized(n:i32){first:i32}>
    fir.has_value %0 : !fir.type<sized(n:i32){first:i32}>
  }
  fir.type_info @plain noinit nodestroy nofinal : !fir.type<base{x:f32}>
  fir.type_info @rich abstract extends !fir.type<base{x:f32}> {note} : !fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}> dispatch_table {
    fir.dt_entry "area", @point_area
    fir.dt_entry "draw", @any_draw deferred
  } component_info {
    fir.dt_component "x"
    fir.dt_component "tags" lbs [0] init @default_tags
  }
  func.func @ended() {
    "fir.end"() : () -> ()
  ^bb1:  // no predecessors
    return
  }
}

