//! What is offered in text that is being typed, and so seldom parses.

use crate::{TOY, toy};

#[test]
fn the_place_decides_what_is_offered() {
    let mut client = toy();
    for (typed, offered, not_offered) in [
        ("‸", "op rewrite", "operand"),
        ("use ‸", "llvm func", "toy op"),
        ("op a { ‸ }", "operand syntax", "op"),
        ("op a { opera‸\n }", "operand", "op"),
        ("op a: ‸", "Binary arith.Unary", "Rounding"),
        ("op a { with arith.‸ }", "Unary", "addi"),
        ("op a { operand b: !‸ }", "toy.ref", "toy.add"),
        ("op a { operand b: !toy.‸; }", "ref", "add"),
        (
            "op a { attr b: ‸ }",
            "Rounding i32 string !toy.ref",
            "Binary",
        ),
        ("op a { attr b: Rounding = ‸ }", "up down", "Binary"),
        ("op a { attr b: Rounding = Rounding.‸ }", "up down", "len"),
        ("op a { traits ‸ }", "terminator", "read"),
        ("op a { effects ‸ }", "read", "terminator"),
        ("op a { region b: ‸ }", "one_block", "read"),
        (
            "op a: Binary(i32) { attr b: i32; require ‸ }",
            "lhs b len is_small",
            "mode",
        ),
        (
            "op a: Binary(i32) { syntax lhs \",\" ‸",
            "rhs attrs one_of",
            "len",
        ),
        (
            "op a { operand b: !toy.ref; require present(type(b).‸\n }",
            "pointee",
            "width",
        ),
        (
            "op a { operand b: vector; require type(b).‸ }",
            "shape",
            "mode",
        ),
        ("rewrite arith.‸", "addi", "Unary"),
        ("rewrite toy.add(first, ‸", "mode: toy.add", "alignment:"),
        ("rewrite toy.add(first, 1) => ‸", "first", "x"),
        ("// op ‸", "", "op Binary"),
    ] {
        let text = TOY.to_owned() + typed;
        client.open_with("toy.opdef", &text.replace('‸', ""));
        let items = client.request(
            "textDocument/completion",
            client.at_offset("toy.opdef", text.find('‸').unwrap()),
        );
        let labels = Vec::from_iter(
            items
                .as_array()
                .unwrap()
                .iter()
                .map(|item| item["label"].as_str().unwrap()),
        );
        assert!(
            offered.split_whitespace().all(|it| labels.contains(&it)),
            "{typed}: {labels:?}"
        );
        assert!(
            !not_offered
                .split_whitespace()
                .any(|it| labels.contains(&it)),
            "{typed}: {labels:?}"
        );
    }
}
