//! The rows that `benches/compare` reads, and the rule by which they are timed.

use std::time::{Duration, Instant};

/// The best of at least three passes, and of as many as start within `span`.
pub fn best(span: Duration, mut pass: impl FnMut() -> Duration) -> Duration {
    let start = Instant::now();
    (0..)
        .take_while(|&done| done < 3 || start.elapsed() < span)
        .map(|_| pass())
        .min()
        .unwrap_or_default()
}

pub fn row(workload: &str, value: f64, unit: &str) {
    println!("opdef\t{workload}\t{value:.2}\t{unit}");
}

#[inline(never)]
pub fn timed(pass: impl FnOnce()) -> Duration {
    let start = Instant::now();
    pass();
    start.elapsed()
}
