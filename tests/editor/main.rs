//! `opdef fmt`, and `opdef lsp` as an editor talks to it.

mod client;
mod completion;
mod diagnostics;
mod formatting;
mod ir;
mod navigation;
mod protocol;
mod renaming;
mod scrambled;

/// A dialect with one of nearly everything. It includes [`MEMORY`].
const TOY: &str = r#"/// A small language.
dialect toy;

use arith;
include "parts/memory.opdef";

/// How to round.
enum Rounding: i32 { up, down }

/// The address of something.
type ref {
    /// What is there.
    param pointee: type;
    syntax "<" pointee ">";
}

/// Whether a number is small.
fn is_small(number) = number < 8;

mixin Binary(T) {
    /// The left side.
    operand lhs: T;
    operand rhs: type(lhs);
    result result: type(lhs);
    effects none;
    syntax lhs "," rhs attrs ":" type(result);
}

/// Adds two integers.
op add: Binary(arith.IntegerLike) {
    attr mode: Rounding = up;
    means result = signed(lhs) + signed(rhs);
}

rewrite toy.add(x, 0, mode: down) => x;
"#;

const MEMORY: &str = r#"/// Reads a value.
op load {
    operand address: !toy.ref;
    attr alignment: i64? where is_small(self);
    result value: type(address).pointee;
    effects read(address);
    require alignment != 3 else "größe 😀 {alignment}";
    syntax address attrs ":" type(address);
}
"#;

/// A server with both files of [`TOY`] saved, and open.
fn toy() -> client::Client {
    let mut client = client::Client::start(&[("toy.opdef", TOY), ("parts/memory.opdef", MEMORY)]);
    client.open("toy.opdef");
    client.open("parts/memory.opdef");
    client
}
