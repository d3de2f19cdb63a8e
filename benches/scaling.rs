//! Work that could grow with the square of its size, as rows for `benches/compare`: the time at ten
//! times the size over the time at the base size. The goal for each is at most 12. Arguments select
//! workloads by name.

mod timing;

use std::hint::black_box;
use std::time::Duration;

use opdef_ir::{At, Context, Ir, Op, ParseOptions};
use opdef_pipeline::{PassManager, Pipeline, Registry};
use opdef_rewrite::Rewriter;
use opdef_standard::{arith, cf, func, scf};
use timing::{best, row, timed};

/// A small base keeps the processor's caches from weighing much on the ratio.
const BASE: usize = 400;
const SPAN: Duration = Duration::from_millis(300);

/// Sets up IR of the given size, and times the work on it.
type Workload = fn(&Context, usize) -> Duration;

const WORKLOADS: &[(&str, Workload)] = &[
    ("print_canonical_loops", print_canonical_loops),
    ("predecessors", predecessors),
    ("symbol_users", symbol_users),
    ("erase_unused_symbols", erase_unused_symbols),
    ("push_operand", push_operand),
    ("move_to_start", move_to_start),
    ("move_to_middle", move_to_middle),
    ("cse_ifs", cse_ifs),
    ("cse_convolution", cse_convolution),
    ("cse_wrapped_loops", cse_wrapped_loops),
    ("canonicalize_constants", canonicalize_constants),
    ("canonicalize_blocks", canonicalize_blocks),
    ("canonicalize_wrapped_loops", canonicalize_wrapped_loops),
    ("pipeline_on_functions", pipeline_on_functions),
    ("symbol_dce_chain", symbol_dce_chain),
    ("inline_chain", inline_chain),
    ("sccp_chain", sccp_chain),
    ("mem2reg_blocks", mem2reg_blocks),
    ("verify_block_addresses", verify_block_addresses),
];

fn main() {
    let context = Context::builder()
        .dialects([
            arith::DIALECT,
            cf::DIALECT,
            func::DIALECT,
            scf::DIALECT,
            opdef_llvm::llvm::DIALECT,
            opdef_openmp::omp::DIALECT,
        ])
        .build()
        .unwrap();
    let selected = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|argument| !argument.starts_with('-')),
    );
    for (name, workload) in WORKLOADS {
        if selected.is_empty() || selected.iter().any(|it| it == name) {
            // Ten small runs are timed as one, so that both figures are as likely to include an
            // interruption.
            let small = best(SPAN, || (0..10).map(|_| workload(&context, BASE)).sum()) / 10;
            let large = best(SPAN, || workload(&context, 10 * BASE));
            row(
                &format!("tenfold.{name}.time"),
                large.div_duration_f64(small),
                "x",
            );
        }
    }
}

/// Reads `head`, then `line` of each number below `size`, then `tail`.
fn parse(
    context: &Context,
    head: &str,
    size: usize,
    line: impl Fn(usize) -> String,
    tail: &str,
) -> Ir {
    let lines = Vec::from_iter((0..size).map(line)).join("\n");
    Ir::parse_with(
        context,
        format!("{head}\n{lines}\n{tail}"),
        &ParseOptions::new().verify(false),
    )
    .unwrap()
}

/// A function of `%n: i32` and `%test: i1`.
fn function(context: &Context, size: usize, line: impl Fn(usize) -> String) -> Ir {
    parse(
        context,
        "func.func @f(%n: i32, %test: i1) {",
        size,
        line,
        "return }",
    )
}

fn ops_named(ir: &Ir, name: &str) -> Vec<Op> {
    ir.walk(ir.root())
        .filter(|&op| ir.op_name(op) == name)
        .collect()
}

fn print_canonical_loops(context: &Context, size: usize) -> Duration {
    let ir = function(context, size, |n| {
        format!(
            "%cli{n} = omp.new_cli omp.canonical_loop(%cli{n}) %i : i32 in range(%n) {{ omp.terminator }}"
        )
    });
    timed(|| drop(black_box(ir.to_string())))
}

fn predecessors(context: &Context, size: usize) -> Duration {
    let ir = function(context, size, |n| {
        format!("cf.cond_br %test, ^bb{n}, ^bb{} ^bb{n}:", size - 1)
    });
    let blocks = ir.blocks(ir.region(ops_named(&ir, "func.func")[0], 0));
    timed(|| {
        assert_eq!(
            blocks
                .map(|block| ir.predecessors(block).len())
                .sum::<usize>(),
            2 * size
        )
    })
}

/// Each function but the first calls the one before it.
fn call_chain(context: &Context, size: usize) -> Ir {
    let line = |n| {
        format!(
            "func.func @f{}() {{ call @f{n}() : () -> () return }}",
            n + 1
        )
    };
    parse(context, "func.func private @f0()", size, line, "")
}

fn symbol_users(context: &Context, size: usize) -> Duration {
    let ir = call_chain(context, size);
    let users = ir
        .ops(ir.body())
        .map(|symbol| ir.symbol_users(symbol, ir.root()).len());
    timed(|| assert_eq!(users.sum::<usize>(), size))
}

fn erase_unused_symbols(context: &Context, size: usize) -> Duration {
    let mut ir = call_chain(context, size);
    timed(|| {
        while let Some(symbol) = ir.last_op(ir.body()) {
            assert!(ir.symbol_users(symbol, ir.root()).is_empty());
            ir.erase(symbol).unwrap();
        }
    })
}

fn push_operand(context: &Context, size: usize) -> Duration {
    let ir = &mut function(context, 0, |_| String::new());
    let exit: func::ReturnOp = ir.walk_as(ir.root()).next().unwrap();
    let value = ir.argument(ir.parent_block(exit).unwrap(), 0);
    timed(|| (0..size).for_each(|_| exit.push_operands(ir, value)))
}

fn move_to_start(context: &Context, size: usize) -> Duration {
    move_and_compare(context, size, |ir, first| {
        At::Start(ir.parent_block(first).unwrap())
    })
}

fn move_to_middle(context: &Context, size: usize) -> Duration {
    move_and_compare(context, size, |_, first| At::After(first))
}

/// Moves each op to one place, which follows from the first op, and then asks for its order.
fn move_and_compare(context: &Context, size: usize, place: fn(&Ir, Op) -> At) -> Duration {
    let ir = &mut function(context, size, |_| "arith.addi %n, %n : i32".into());
    let ops = ops_named(ir, "arith.addi");
    let exit = ops_named(ir, "func.return")[0];
    let at = place(ir, ops[0]);
    timed(|| {
        for &op in &ops[1..] {
            ir.insert(op, at).unwrap();
            assert!(ir.is_before(op, exit));
        }
    })
}

/// The ops differ only in the outer value that they yield.
fn cse_ifs(context: &Context, size: usize) -> Duration {
    let ir = &mut function(context, size, |n| {
        format!(
            "%c{n} = arith.constant {n} : i32
        %r{n} = scf.if %test -> i32 {{ scf.yield %c{n} : i32 }} else {{ scf.yield %n : i32 }}
        func.call @f(%r{n}, %test) : (i32, i1) -> ()"
        )
    });

    let time = timed(|| ir.eliminate_common_subexpressions(ir.root()));
    assert_eq!(ops_named(ir, "scf.if").len(), size);
    time
}

/// The positions of each product's operands have one sum, which must not decide its hash.
fn cse_convolution(context: &Context, size: usize) -> Duration {
    let ir = &mut function(context, 2 * size, |n| match n.checked_sub(size) {
        None => format!("%c{n} = arith.constant {n} : i32"),
        Some(left) => format!(
            "%p{n} = arith.muli %c{left}, %c{} : i32
            func.call @f(%p{n}, %test) : (i32, i1) -> ()",
            size - 1 - left
        ),
    });
    let time = timed(|| ir.eliminate_common_subexpressions(ir.root()));
    assert_eq!(ops_named(ir, "arith.muli").len(), size / 2);
    time
}

/// Each loop is dead, and must stay for its wrapper.
fn wrapped_loops(context: &Context, size: usize) -> Ir {
    function(context, size, |_| {
        "omp.loop { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }".into()
    })
}

fn cse_wrapped_loops(context: &Context, size: usize) -> Duration {
    let ir = &mut wrapped_loops(context, size);
    let time = timed(|| ir.eliminate_common_subexpressions(ir.root()));
    ir.verify(ir.root()).unwrap();
    time
}

/// Times the pass, which must leave `count` ops called `name`.
fn canonicalize(mut ir: Ir, name: &str, count: usize) -> Duration {
    let rewriter = Rewriter::new(ir.context());
    let root = ir.root();
    let time = timed(|| drop(rewriter.run(&mut ir, root).unwrap()));
    assert_eq!(ops_named(&ir, name).len(), count);
    time
}

/// Each constant is hoisted out of a region, or merged with one that was.
fn canonicalize_constants(context: &Context, size: usize) -> Duration {
    let ir = function(context, size, |n| {
        format!(
            "scf.if %test {{ %c = arith.constant {} : i32 func.call @f(%c, %test) : (i32, i1) -> () }}",
            n / 2
        )
    });
    canonicalize(ir, "arith.constant", size / 2)
}

/// A dead value runs through a chain of loops, each with an unreachable block beside it.
fn canonicalize_blocks(context: &Context, size: usize) -> Duration {
    let line = |n| {
        let next = n + 1;
        format!(
            "%s{n} = arith.muli %a{n}, %n : i32
        cf.cond_br %test, ^bb{n}(%s{n} : i32), ^bb{next}(%s{n} : i32)
        ^unreachable{n}: cf.br ^bb{n}(%n : i32)
        ^bb{next}(%a{next}: i32):"
        )
    };
    let head = "func.func @f(%n: i32, %test: i1) { cf.br ^bb0(%n : i32) ^bb0(%a0: i32):";
    canonicalize(
        parse(context, head, size, line, "return }"),
        "arith.muli",
        0,
    )
}

fn canonicalize_wrapped_loops(context: &Context, size: usize) -> Duration {
    canonicalize(wrapped_loops(context, size), "omp.loop_nest", size)
}

fn verify_block_addresses(context: &Context, size: usize) -> Duration {
    let line = |n| {
        format!(
            "%a{n} = llvm.blockaddress <function = @f, tag = <id = {n}>> : !llvm.ptr
        llvm.br ^bb{n}
        ^bb{n}: llvm.blocktag <id = {n}>"
        )
    };
    let ir = parse(context, "llvm.func @f() {", size, line, "llvm.return }");
    timed(|| ir.verify(ir.root()).unwrap())
}

/// Times a pipeline on private functions that each call the next, and that each have something to
/// fold.
fn run_on_call_chain(context: &Context, size: usize, pipeline: &str) -> Duration {
    let function = |n: usize| {
        format!(
            "func.func private @f{n}(%x: i32) -> i32 {{ %0 = arith.subi %x, %x : i32 \
             %1 = call @f{}(%0) : (i32) -> i32  return %1 : i32 }}",
            n + 1
        )
    };
    let last = format!("func.func private @f{size}(i32) -> i32");
    let ir = &mut parse(context, "", size, function, &last);
    let manager = PassManager::new(Pipeline::parse(pipeline, &Registry::builtin([])).unwrap());
    timed(|| manager.run(ir).check().unwrap())
}

fn pipeline_on_functions(context: &Context, size: usize) -> Duration {
    run_on_call_chain(
        context,
        size,
        "builtin.module(func.func(canonicalize, cse))",
    )
}

fn symbol_dce_chain(context: &Context, size: usize) -> Duration {
    run_on_call_chain(context, size, "builtin.module(symbol-dce)")
}

fn inline_chain(context: &Context, size: usize) -> Duration {
    run_on_call_chain(context, size, "builtin.module(inline)")
}

fn sccp_chain(context: &Context, size: usize) -> Duration {
    run_on_call_chain(context, size, "builtin.module(sccp)")
}

/// Each slot is stored to on one of two paths, and read where they meet.
fn mem2reg_blocks(context: &Context, size: usize) -> Duration {
    let line = |n| {
        format!(
            "%p{n} = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
        llvm.cond_br %test, ^store{n}, ^load{n}
        ^store{n}: llvm.store %one, %p{n} : i32, !llvm.ptr  llvm.br ^load{n}
        ^load{n}: %v{n} = llvm.load %p{n} : !llvm.ptr -> i32"
        )
    };
    let head = "llvm.func @f(%test: i1) { %one = llvm.mlir.constant(1 : i32) : i32";
    let ir = &mut parse(context, head, size, line, "llvm.return }");
    let root = ir.root();
    timed(|| {
        assert_eq!(
            opdef_passes::mem2reg(ir, root).unwrap().slots_promoted,
            size
        )
    })
}
