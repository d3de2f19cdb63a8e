//! The workloads as rows for `benches/compare`, timed by the rules of `mlir/harness.h`:
//! `rows OPS[_shuffled]|context`.

mod timing;
mod workloads;

use std::time::Duration;

use opdef_ir::Context;
use timing::{best, row, timed};
use workloads::{Bench, Meter};

/// Memory is measured from this many ops on.
const LARGE: usize = 100_000;
const SPAN: Duration = Duration::from_millis(50);

struct Rows {
    size: String,
}

fn main() {
    let size = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or("4096".into());
    if size == "context" {
        return contexts();
    }
    let (count, shuffled) = size
        .strip_suffix("_shuffled")
        .map_or((&*size, false), |count| (count, true));
    let ops = count
        .parse()
        .ok()
        .filter(|ops: &usize| *ops > 0 && ops.is_multiple_of(64));
    let ops = ops.expect("the number of ops is a positive multiple of 64");
    for part in workloads::PARTS {
        part(&mut Bench {
            meter: &mut Rows { size: size.clone() },
            ops,
            shuffled,
        });
    }
}

impl Meter for Rows {
    fn time(&mut self, workload: &str, ops: usize, pass: &mut dyn FnMut() -> Duration) {
        row(
            &format!("{workload}@{}", self.size),
            best(SPAN, pass).as_nanos() as f64 / ops as f64,
            "ns",
        );
    }

    fn memory(&mut self, workload: &str, ops: usize, build: &mut dyn FnMut()) {
        let before = heap_bytes();
        build();
        if ops >= LARGE {
            row(workload, (heap_bytes() - before) / ops as f64, "B/op");
        }
    }
}

fn contexts() {
    for (name, dialects) in [
        (
            "llvm_omp",
            &[opdef_llvm::llvm::DIALECT, opdef_openmp::omp::DIALECT][..],
        ),
        ("empty", &[]),
    ] {
        let create = || {
            Context::builder()
                .dialects(dialects.iter().copied())
                .build()
                .unwrap()
        };
        let before = heap_bytes();
        let mut kept = Vec::with_capacity(1);
        let first = timed(|| kept.push(create()));
        row(&format!("context.{name}.heap"), heap_bytes() - before, "B");
        row(
            &format!("context.{name}.op_kinds"),
            kept[0].op_kinds().count() as f64,
            "ops",
        );
        row(
            &format!("context.{name}.first_in_process"),
            first.as_secs_f64() * 1e6,
            "us",
        );
        let again = best(SPAN, || {
            kept.clear();
            timed(|| kept.push(create()))
        });
        row(
            &format!("context.{name}.create"),
            again.as_secs_f64() * 1e6,
            "us",
        );
    }
}

/// What glibc has handed out, with its own overhead, as the MLIR side counts it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "no safe interface gives this figure")]
fn heap_bytes() -> f64 {
    // SAFETY: the function takes nothing, and returns plain numbers.
    let info = unsafe { libc::mallinfo2() };
    (info.uordblks + info.hblkhd) as f64
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn heap_bytes() -> f64 {
    f64::NAN
}
