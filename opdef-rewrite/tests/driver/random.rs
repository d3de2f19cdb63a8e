//! Random functions stay valid, reach a fixed point, and come out the same each time.

use fastrand::Rng;
use opdef_ir::Ir;
use opdef_rewrite::Rewriter;

use crate::{context, rewrite, simplifications};

struct Generator {
    random: Rng,
    text: String,
    /// The values that the next op may use.
    values: Vec<String>,
    next_number: usize,
}

impl Generator {
    fn function(seed: u64) -> String {
        let mut this = Self {
            random: Rng::with_seed(seed),
            text: "t.func {\n%x = t.input\n".to_owned(),
            values: vec!["%x".to_owned()],
            next_number: 0,
        };
        let block_count = this.random.usize(1..7);
        this.ops(2);
        this.terminator(block_count);
        let entry_values = this.values.len();
        for block in 1..block_count {
            this.values.truncate(entry_values);
            this.values
                .extend([format!("%a{block}"), format!("%b{block}")]);
            this.text += &format!("^bb{block}(%a{block}: i32, %b{block}: i32):\n");
            this.ops(2);
            this.terminator(block_count);
        }
        this.text + "}"
    }

    fn value(&mut self) -> String {
        self.random.choice(&self.values).unwrap().clone()
    }

    fn define(&mut self, op: String) -> String {
        self.next_number += 1;
        let name = format!("%v{}", self.next_number);
        self.text += &format!("{name} = {op}\n");
        self.values.push(name.clone());
        name
    }

    fn add(&mut self) -> String {
        let op = format!("t.add {}, {}", self.value(), self.value());
        self.define(op)
    }

    fn ops(&mut self, depth: usize) {
        for _ in 0..self.random.usize(1..5) {
            match self.random.u8(..if depth == 0 { 8 } else { 12 }) {
                0..3 => {
                    let op = format!("t.const {}", self.random.i8(-1..2));
                    self.define(op);
                }
                3..5 => drop(self.add()),
                5..7 => {
                    let value = self.value();
                    self.text += &format!("t.use {value}\n");
                }
                7 => {
                    let size = self.add();
                    self.text += &format!("t.step {size}\n");
                }
                8 | 9 => self.nest("t.scope {", "}", depth),
                10 => self.nest("t.device {", "}", depth),
                _ => self.nest("t.wrapper { t.scope {", "} }", depth),
            }
        }
    }

    fn nest(&mut self, open: &str, close: &str, depth: usize) {
        let outer_values = self.values.len();
        self.text += open;
        self.ops(depth - 1);
        self.text += close;
        self.values.truncate(outer_values);
    }

    fn terminator(&mut self, block_count: usize) {
        let line = match self.random.u8(..5) {
            choice if choice == 0 || block_count == 1 => {
                format!("t.return {} : i32\n", self.value())
            }
            1 | 2 => format!("t.br {}\n", self.successor(block_count)),
            _ => format!(
                "t.cond {}, {}, {}\n",
                self.value(),
                self.successor(block_count),
                self.successor(block_count)
            ),
        };
        self.text += &line;
    }

    fn successor(&mut self, block_count: usize) -> String {
        let block = self.random.usize(1..block_count);
        format!("^bb{block}({}, {} : i32, i32)", self.value(), self.value())
    }
}

#[test]
fn random_functions_reach_a_valid_fixed_point() {
    let context = context();
    let rewriters = [
        Rewriter::new(&context),
        Rewriter::new(&context).rules(simplifications()),
    ];
    for seed in 0..150 {
        let text = Generator::function(seed);
        for rewriter in &rewriters {
            // Handles differ between two parses, and so does the order of any table that hashes
            // them.
            let run = || rewrite(rewriter, &mut Ir::parse(&context, &text).unwrap());
            let result = run();
            assert_eq!(result, run(), "{text}");
            assert!(!result.contains("warning"), "{text}\n{result}");
        }
    }
}
