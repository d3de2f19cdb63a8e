%0 = toy.alloc : !toy.ref<i32>
%1 = toy.load volatile %0 atomic acquire : !toy.ref<i32>
