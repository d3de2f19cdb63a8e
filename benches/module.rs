//! What interning buys on a real module, and how building scales with threads:
//! `module [FILE.mlir]`.

mod timing;

use std::hint::black_box;
use std::time::Duration;

use opdef_ir::{At, Attr, Context, Ir, Op, Type};
use opdef_llvm::llvm::{self, AddOp, AtomicOrdering, LoadOp, StoreOp};
use timing::{row, timed};

const FLANG_OUTPUT: &str = include_str!("../tests/fortran/output/numerics.llvm.mlir");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .build()?;
    row(
        "name_tables",
        context.statistics().name_table_bytes as f64,
        "B",
    );

    let path = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let text = path.map_or(Ok(FLANG_OUTPUT.into()), std::fs::read_to_string)?;
    let typed = &mut Ir::parse(&context, &text)?;
    let by_text = &mut Ir::parse(&context, &text)?;
    let ops = [&*typed, &*by_text].map(|ir| Vec::from_iter(ir.walk(ir.root())));
    let times = [
        best(|| align_with_accessors(typed, &ops[0])),
        best(|| align_by_text(by_text, &ops[1])),
    ];
    assert_eq!(typed.to_string(), by_text.to_string());
    for (name, time) in ["pass.accessors", "pass.by_string"].into_iter().zip(times) {
        row(name, time.as_nanos() as f64 / ops[0].len() as f64, "ns");
    }
    row(
        "pass.saving",
        100.0 * (1.0 - times[0].div_duration_f64(times[1])),
        "%",
    );

    let cores = std::thread::available_parallelism()?.get();
    let own_contexts = (0..cores)
        .map(|_| Context::builder().dialect(llvm::DIALECT).build())
        .collect::<Result<_, _>>()?;
    // With a context for each thread nothing is shared, so that row shows what the machine allows.
    for (name, contexts) in [
        ("one_thread", vec![context.clone()]),
        ("shared_context", vec![context; cores]),
        ("own_contexts", own_contexts),
    ] {
        let time = best(|| {
            std::thread::scope(|scope| contexts.iter().for_each(|it| _ = scope.spawn(|| build(it))))
        });
        row(
            &format!("build.{name}"),
            (contexts.len() * BUILT) as f64 / time.as_secs_f64() / 1e6,
            "Mops/s",
        );
    }
    Ok(())
}

/// Aligns each plain load and store to at least 8 bytes, and marks those without alias information
/// as non-temporal.
fn align_with_accessors(ir: &mut Ir, ops: &[Op]) {
    macro_rules! align {
        ($op:ident as $kind:ty) => {
            if let Some(op) = ir
                .dyn_cast::<$kind>($op)
                .filter(|op| !op.volatile(ir) && op.ordering(ir) == AtomicOrdering::NotAtomic)
            {
                op.set_alignment(ir, op.alignment(ir).unwrap_or(1).max(8));
                op.set_nontemporal(ir, op.tbaa(ir).is_none());
            }
        };
    }
    for &op in ops {
        align!(op as LoadOp);
        align!(op as StoreOp);
    }
}

fn align_by_text(ir: &mut Ir, ops: &[Op]) {
    let context = ir.context().clone();
    let number = |ir: &Ir, op, name| {
        ir.attr_by_text(op, name)
            .and_then(|attr| context.integer_value(attr))
    };
    for &op in ops {
        let is_access = ir.isa::<LoadOp>(op) || ir.isa::<StoreOp>(op);
        if is_access
            && ir.attr_by_text(op, "volatile_").is_none()
            && number(ir, op, "ordering") == Some(0)
        {
            let alignment = context
                .integer_attr(Type::I64, number(ir, op, "alignment").unwrap_or(1).max(8))
                .unwrap();
            ir.set_attr(op, context.name("alignment"), alignment)
                .unwrap();
            match ir.attr_by_text(op, "tbaa") {
                None => ir
                    .set_attr(op, context.name("nontemporal"), Attr::UNIT)
                    .unwrap(),
                Some(_) => _ = ir.remove_attr(op, context.name("nontemporal")).unwrap(),
            }
        }
    }
}

const BUILT: usize = 1 << 20;

/// Builds and erases ops in an `Ir` of its own, a few at a time, so that memory is not what is
/// measured.
fn build(context: &Context) {
    let ir = &mut Ir::new(context);
    let at = At::End(ir.body());
    let one = context.integer_attr(Type::I32, 1).unwrap();
    let constant = llvm::ConstantOp::builder(one, Type::I32)
        .insert(ir, at)
        .unwrap();
    let value = ir.result(constant, 0);
    for _ in 0..BUILT / 64 {
        let ops: [AddOp; 64] =
            std::array::from_fn(|_| AddOp::builder(value, value).insert(ir, at).unwrap());
        black_box(ops)
            .into_iter()
            .for_each(|op| ir.erase(op).unwrap());
    }
}

fn best(mut pass: impl FnMut()) -> Duration {
    timing::best(Duration::from_millis(300), || timed(&mut pass))
}
