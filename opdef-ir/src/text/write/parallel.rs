//! Printing the ops of a block on several threads.
//!
//! Each thread has a printer with fragments of its own. Aliases are worked out only at the end,
//! from the order of the uses, so joining the texts and the uses in order gives the bytes that one
//! thread would have given.

use std::mem::take;
use std::num::NonZeroUsize;

use super::fragments::{FragmentId, FragmentUse};
use super::references::renumber;
use super::subject_map::SubjectMap;
use crate::text::Printer;
use crate::{Op, threads};

/// What was printed for one batch of ops.
struct BatchOutput {
    /// 0 for what was printed before the block, and from 1 on for its batches.
    position: usize,
    output: Vec<u8>,
    uses: Vec<FragmentUse>,
}

impl Printer<'_> {
    /// Does what calling `print` for each of `ops` in turn would do.
    pub(in crate::text) fn print_on_threads(
        &mut self,
        ops: &[Op],
        threads: NonZeroUsize,
        print: fn(&mut Self, Op),
    ) {
        let ir = self.ir;
        let options = self.options;
        let state = &self.ops;
        let indentation = self.indentation;
        let mut by_thread = threads::share(ops, threads, |batches| {
            let mut printer = Printer {
                ops: state.fork(),
                indentation,
                ..Printer::new(ir, options)
            };
            printer.fragments.top_level = SubjectMap::for_all_of(ir);
            let mut outputs = Vec::new();
            for (index, batch) in batches {
                for &op in batch {
                    print(&mut printer, op);
                }
                outputs.push(printer.take_output(index + 1));
            }
            (printer.fragments, outputs)
        });

        // The fewest fragments are copied if the first thread's table becomes this printer's, and
        // absorbs the others.
        let (first_table, mut outputs) = by_thread.swap_remove(0);
        let own_table = std::mem::replace(&mut self.fragments, first_table);
        by_thread.push((own_table, vec![self.take_output(0)]));
        for (table, thread_outputs) in by_thread {
            let new_ids = self.fragments.absorb(table);
            for mut output in thread_outputs {
                output.renumber(&new_ids);
                outputs.push(output);
            }
        }
        // The cached templates refer to the old table.
        self.ops = self.ops.fork();

        outputs.sort_by_key(|batch| batch.position);
        self.output
            .reserve(outputs.iter().map(|batch| batch.output.len()).sum());
        for batch in outputs {
            self.output.extend(batch.output);
            self.uses.extend(batch.uses);
        }
    }

    fn take_output(&mut self, position: usize) -> BatchOutput {
        BatchOutput {
            position,
            output: take(&mut self.output),
            uses: take(&mut self.uses),
        }
    }
}

impl BatchOutput {
    fn renumber(&mut self, new_ids: &[FragmentId]) {
        renumber(&mut self.output, new_ids);
        for used in &mut self.uses {
            used.fragment = new_ids[used.fragment as usize];
        }
    }
}
