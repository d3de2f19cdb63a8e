//! The toy dialect from `toy.opdef` and from macros is the same dialect.

mod from_file {
    opdef_ir::include_dialect!("toy");
}

/// A small language for the tutorial.
#[opdef_macros::dialect(name = "toy")]
mod from_macros {
    /// How a read is ordered against other threads.
    #[enumeration(i64)]
    enum Ordering {
        NotAtomic = 0,
        Acquire = 4,
        SeqCst = 7,
    }

    /// The address of a value.
    #[ty]
    #[syntax("<" element ">")]
    struct RefType {
        element: Type,
    }

    /// What every op that touches memory has.
    #[mixin]
    struct MemoryAccess {
        #[attr(where power_of_two)]
        alignment: Option<i64>,
        volatile: bool,
    }

    /// Reads a value from memory.
    #[op]
    #[with(MemoryAccess)]
    #[effects(read(address))]
    #[syntax(["volatile" volatile] address ["atomic" ordering] attrs ":" type(address))]
    struct LoadOp {
        #[operand(!toy.ref)]
        address: Value,
        #[default(not_atomic)]
        ordering: Ordering,
        #[result(type(address).element)]
        value: Value,
    }

    /// Runs its body once for each point below `bounds`.
    #[op]
    #[syntax("(" bounds ")" ["init" "(" inits ":" type(inits) ")"] ["->" type(outs)] body attrs)]
    struct LoopOp {
        #[operand(index)]
        bounds: Vec<Value>,
        inits: Vec<Value>,
        #[result]
        outs: Vec<Value>,
        body: Region,
    }

    /// Reserves memory for one value.
    #[op]
    #[effects(allocate(address))]
    #[syntax(attrs ":" type(address))]
    struct AllocOp {
        #[result(!toy.ref)]
        address: Value,
    }
}

#[test]
fn the_tables_are_equal() {
    assert_eq!(from_file::DIALECT.tables(), from_macros::DIALECT.tables());
}

#[test]
fn the_program_runs() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_toy"))
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(
        printed.contains("%2 = toy.load volatile %0 : !toy.ref<i32>"),
        "{printed}"
    );
    assert!(printed.contains("power_of_two"), "{printed}");
}

macro_rules! behaviour {
    ($tests:ident, $dialect:ident) => {
        mod $tests {
            use opdef_ir::{At, Context, Ir, Type};

            use crate::$dialect as toy;

            fn read() -> (Ir, toy::LoadOp) {
                let context = Context::builder().dialect(toy::DIALECT).build().unwrap();
                let ir = Ir::parse(&context, include_str!("../input.mlir")).unwrap();
                let load = ir.walk_as(ir.root()).next().unwrap();
                (ir, load)
            }

            #[test]
            fn reads_fields() {
                let (ir, load) = &read();
                assert_eq!((load.alignment(ir), load.volatile(ir)), (None, true));
                assert_eq!(load.ordering(ir), toy::Ordering::Acquire);
                assert_eq!(
                    ir.dyn_cast::<toy::RefType>(ir.type_of(load.address(ir)))
                        .unwrap()
                        .element(ir),
                    Type::I32
                );
            }

            #[test]
            fn builds_and_prints() {
                let (ir, load) = &mut read();
                let value = load.value(ir);
                let at = At::End(ir.body());
                let reference = toy::RefType::new(ir, Type::INDEX).unwrap();
                let address = toy::AllocOp::builder(reference)
                    .insert(ir, at)
                    .unwrap()
                    .address(ir);
                let bound = toy::LoadOp::builder(address)
                    .alignment(8)
                    .insert(ir, at)
                    .unwrap()
                    .value(ir);
                toy::LoopOp::builder()
                    .bounds([bound])
                    .inits([value])
                    .outs([Type::I32])
                    .insert(ir, at)
                    .unwrap();
                ir.verify(ir.root()).unwrap();
                let text = ir.to_string();
                assert!(
                    text.contains("%3 = toy.load %2 {alignment = 8 : i64} : !toy.ref<index>"),
                    "{text}"
                );
                assert!(
                    text.contains("%4 = toy.loop(%3) init(%1 : i32) -> i32 {"),
                    "{text}"
                );
            }

            #[test]
            fn checks_constraints() {
                let (ir, load) = &mut read();
                load.set_alignment(ir, 3);
                assert!(
                    ir.verify(*load)
                        .unwrap_err()
                        .to_string()
                        .contains("alignment")
                );
            }
        }
    };
}

behaviour!(with_a_file, from_file);
behaviour!(with_macros, from_macros);
