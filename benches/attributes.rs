//! The workloads under criterion: `cargo bench --bench attributes`.

#[expect(dead_code, reason = "criterion repeats and reports in its own way")]
mod timing;
mod workloads;

use std::time::Duration;

use criterion::{Criterion, Throughput};
use workloads::{Bench, Meter};

impl Meter for Criterion {
    fn time(&mut self, workload: &str, ops: usize, pass: &mut dyn FnMut() -> Duration) {
        let mut group = self.benchmark_group(workload);
        group.throughput(Throughput::Elements(ops as u64));
        group.bench_function(ops.to_string(), |bencher| {
            bencher.iter_custom(|passes| (0..passes).map(|_| pass()).sum())
        });
    }
}

fn main() {
    let criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = criterion.configure_from_args();
    for part in workloads::PARTS {
        part(&mut Bench {
            meter: &mut criterion,
            ops: 4096,
            shuffled: false,
        });
    }
    criterion.final_summary();
}
