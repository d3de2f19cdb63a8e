func.func @arithmetic(%a: index, %b: index) {
  %add = index.add %a, %b
  %sub = index.sub %a, %b
  %mul = index.mul %a, %b
  %divs = index.divs %a, %b
  %divu = index.divu %a, %b
  %ceildivs = index.ceildivs %a, %b
  %ceildivu = index.ceildivu %a, %b
  %floordivs = index.floordivs %a, %b
  %rems = index.rems %a, %b
  %remu = index.remu %a, %b
  %maxs = index.maxs %a, %b
  %maxu = index.maxu %a, %b
  %mins = index.mins %a, %b
  %minu = index.minu %a, %b
  %shl = index.shl %a, %b
  %shrs = index.shrs %a, %b
  %shru = index.shru %a, %b
  %and = index.and %a, %b
  %or = index.or %a, %b
  %xor = index.xor %a, %b
  %noted = index.add %add, %sub {note = 1 : i8}
  return
}

func.func @others(%a: index, %n: i32) {
  %eq = index.cmp eq(%a, %a)
  %ne = index.cmp ne(%a, %a)
  %slt = index.cmp slt(%a, %a)
  %sle = index.cmp sle(%a, %a)
  %sgt = index.cmp sgt(%a, %a)
  %sge = index.cmp sge(%a, %a)
  %ult = index.cmp ult(%a, %a)
  %ule = index.cmp ule(%a, %a)
  %ugt = index.cmp ugt(%a, %a)
  %uge = index.cmp uge(%a, %a)
  %signed = index.casts %a : index to i16
  %unsigned = index.castu %n {note} : i32 to index
  %size = index.sizeof
  %big = index.constant 9223372036854775807
  %negative = index.constant {note} -3
  %yes = index.bool.constant true
  %no = index.bool.constant false
  return
}
