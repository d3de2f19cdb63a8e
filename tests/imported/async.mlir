"async.func"() <{function_type = (f32) -> !async.value<f32>, sym_name = "later"}> ({
^bb0(%x: f32):
  async.return %x : f32
}) : () -> ()

"async.func"() <{function_type = () -> !async.token, sym_name = "signal"}> ({
  async.return {note}
}) : () -> ()

func.func @tasks(%x: f32, %size: index) {
  %0 = async.call @later(%x) : (f32) -> !async.value<f32>
  %1 = async.call @signal() : () -> !async.token
  %2:2 = "async.execute"(%1) <{operandSegmentSizes = array<i32: 1, 0>}> ({
    async.yield %x : f32
  }) : (!async.token) -> (!async.token, !async.value<f32>)
  %group = async.create_group %size : !async.group
  %3 = async.add_to_group %0, %group : !async.value<f32>
  %4 = "async.await"(%0) : (!async.value<f32>) -> f32
  async.await_all %group {note}
  return
}

func.func @coroutine(%token: !async.token) {
  %id = async.coro.id
  %handle = async.coro.begin %id
  %state = async.coro.save %handle
  async.runtime.await_and_resume %token, %handle : !async.token
  async.coro.suspend %state, ^suspend, ^resume, ^cleanup
^resume:
  async.runtime.resume %handle
  cf.br ^cleanup
^cleanup:
  async.coro.free %id, %handle
  cf.br ^suspend
^suspend:
  async.coro.end %handle
  return
}

func.func @runtime(%x: f32, %size: index) {
  %token = async.runtime.create : !async.token
  %value = async.runtime.create {note} : !async.value<f32>
  %group = async.runtime.create_group %size : !async.group
  async.runtime.store %x, %value : !async.value<f32>
  async.runtime.set_available %value : !async.value<f32>
  async.runtime.set_error %token : !async.token
  async.runtime.await %group : !async.group
  %0 = async.runtime.is_error %token : !async.token
  %1 = async.runtime.load %value : <f32>
  %2 = async.runtime.add_to_group %token, %group : !async.token
  async.runtime.add_ref %token {count = 2 : i64} : !async.token
  async.runtime.drop_ref %value {count = 1 : i64} : !async.value<f32>
  %3 = async.runtime.num_worker_threads : index
  return
}
