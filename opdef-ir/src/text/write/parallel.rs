//! Printing the ops of a block on several threads.
//!
//! Each thread has a printer with pieces of its own. Aliases are worked out only at the end, from the order of the
//! notes, so joining the texts and the notes in order gives the bytes that one thread would have given.

use std::mem::take;
use std::num::NonZeroUsize;

use super::pieces::{Note, PieceId, renumber};
use crate::text::Printer;
use crate::{Op, threads};

/// What was printed for one batch of ops.
struct Passage {
    position: usize,
    output: Vec<u8>,
    notes: Vec<Note>,
}

impl<'a> Printer<'a> {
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
        let mut results = threads::share(ops, threads, |batches| {
            let mut printer = Printer {
                ops: state.fork(),
                indentation,
                ..Printer::new(ir, options)
            };
            let passages = Vec::from_iter(batches.map(|(position, ops)| {
                ops.iter().for_each(|&op| print(&mut printer, op));
                printer.take_passage(position + 1)
            }));
            (printer.pieces, passages)
        });
        // The fewest pieces are copied if the first thread's stay where they are.
        let (pieces, mut passages) = results.swap_remove(0);
        results.push((
            std::mem::replace(&mut self.pieces, pieces),
            vec![self.take_passage(0)],
        ));
        for (pieces, own_passages) in results {
            let numbers = self.pieces.absorb(pieces);
            passages.extend(
                own_passages
                    .into_iter()
                    .map(|passage| passage.renumbered(&numbers)),
            );
        }
        self.ops = self.ops.fork();
        passages.sort_by_key(|passage| passage.position);
        self.output
            .reserve(passages.iter().map(|passage| passage.output.len()).sum());
        for passage in passages {
            self.output.extend(passage.output);
            self.notes.extend(passage.notes);
        }
    }

    fn take_passage(&mut self, position: usize) -> Passage {
        Passage {
            position,
            output: take(&mut self.output),
            notes: take(&mut self.notes),
        }
    }
}

impl Passage {
    fn renumbered(mut self, numbers: &[PieceId]) -> Self {
        renumber(&mut self.output, numbers);
        self.notes
            .iter_mut()
            .for_each(|note| note.piece = numbers[note.piece as usize]);
        self
    }
}
