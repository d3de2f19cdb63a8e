//! The tables of `--mlir-timing` and `--mlir-pass-statistics`.

use std::fmt::Write;
use std::time::{Duration, Instant};

use opdef_pipeline::{Report, StepReport};

/// Where the time of a run went, and what its passes counted, over all sections of the input.
pub(crate) struct Profile {
    start: Instant,
    pub parser_time: Duration,
    pub output_time: Duration,
    pub passes: Report,
}

impl Profile {
    pub(crate) fn start() -> Self {
        Self {
            start: Instant::now(),
            parser_time: Duration::ZERO,
            output_time: Duration::ZERO,
            passes: Report::default(),
        }
    }

    pub(crate) fn timing(&self) -> String {
        let total = self.start.elapsed();
        let mut rows = vec![
            ("Parser".to_owned(), self.parser_time),
            ("Verifier".to_owned(), self.passes.verifier_time),
        ];
        for (depth, step) in flatten(&self.passes.steps, 0) {
            rows.push((indented(depth, &step.name), step.time));
        }
        let in_passes: Duration = self.passes.steps.iter().map(|step| step.time).sum();
        let known = self.parser_time + self.passes.verifier_time + in_passes + self.output_time;
        rows.push(("Output".to_owned(), self.output_time));
        rows.push(("Rest".to_owned(), total.saturating_sub(known)));
        rows.push(("Total".to_owned(), total));

        let mut table = "Execution time report\n   seconds    share  name\n".to_owned();
        for (name, time) in rows {
            let share = 100.0 * time.div_duration_f64(total);
            _ = writeln!(table, "{:10.4} {share:7.1}%  {name}", time.as_secs_f64());
        }
        table
    }

    pub(crate) fn statistics(&self) -> String {
        let mut table = "Pass statistics report\n".to_owned();
        for (depth, step) in flatten(&self.passes.steps, 1) {
            let noun = if step.runs == 1 { "op" } else { "ops" };
            let heading = format!("{}, on {} {noun}", step.name, step.runs);
            _ = writeln!(table, "{}", indented(depth, &heading));
            for (counter, amount) in &step.counters {
                let row = format!("{counter}: {amount}");
                _ = writeln!(table, "{}", indented(depth + 1, &row));
            }
        }
        table
    }
}

/// Each step with its depth, and after it those that are nested in it.
fn flatten(steps: &[StepReport], depth: usize) -> Vec<(usize, &StepReport)> {
    let mut flat = Vec::new();
    for step in steps {
        flat.push((depth, step));
        flat.extend(flatten(&step.nested, depth + 1));
    }
    flat
}

fn indented(depth: usize, text: &str) -> String {
    "  ".repeat(depth) + text
}
