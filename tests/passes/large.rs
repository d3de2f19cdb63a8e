//! Input that is deep, long or explosive, on a small stack.

use opdef_passes::{loop_invariant_code_motion, mem2reg, sccp};

use super::{parse, run_inliner};

fn on_small_stack(test: fn()) {
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    thread.spawn(test).unwrap().join().unwrap();
}

#[test]
fn deeply_nested_loops() {
    on_small_stack(|| {
        let ir = &mut parse(&format!(
            "func.func @f(%n: index) -> index {{
                %one = arith.constant 1 : index
                %slot = memref.alloca() : memref<index>
                memref.store %one, %slot[] : memref<index>
                {}
                %square = arith.muli %n, %n : index
                %old = memref.load %slot[] : memref<index>
                memref.store %old, %slot[] : memref<index>
                {}
                %last = memref.load %slot[] : memref<index>
                return %last : index
            }}",
            String::from_iter((0..1000).map(|i| format!("scf.for %i{i} = %n to %n step %one {{"))),
            "}".repeat(1000),
        ));
        let root = ir.root();
        assert_eq!(mem2reg(ir, root).unwrap().arguments_added, 1000);
        assert_eq!(loop_invariant_code_motion(ir, root).unwrap().ops_hoisted, 1);
        assert_eq!(sccp(ir, root).unwrap().values_replaced, 2000);
        ir.verify(root).unwrap();
    });
}

fn chain(length: usize, calls_each: usize) -> String {
    let function = |i: usize| {
        let calls = format!("call @f{}() : () -> ()\n", i + 1).repeat(calls_each);
        format!("func.func @f{i}() {{ {calls} return }}\n")
    };
    String::from_iter((0..length).map(function)) + &format!("func.func private @f{length}()")
}

#[test]
fn a_long_chain_of_calls() {
    on_small_stack(|| {
        let ir = &mut parse(&chain(3000, 1));
        assert_eq!(run_inliner(ir).unwrap().calls_inlined, 2999);
        ir.verify(ir.root()).unwrap();
    });
}

#[test]
fn calls_that_double_at_each_level() {
    let ir = &mut parse(&chain(40, 2));
    assert!(run_inliner(ir).unwrap().calls_inlined > 60);
    assert!(ir.walk(ir.root()).count() < 10_000);
}
