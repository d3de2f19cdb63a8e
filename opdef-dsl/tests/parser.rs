//! `src/syntax/parser.rs` is what pest generates from `grammar.pest`. `UPDATE_EXPECT=1` rewrites it,
//! which must be done before the crate's code uses a new rule.

use expect_test::expect_file;

const HEADER: &str = "\
// @generated from `grammar.pest`. Do not edit it, but run:
// UPDATE_EXPECT=1 cargo test -p opdef-dsl --test parser
";

#[test]
fn the_parser_is_that_of_the_grammar() {
    let grammar = include_str!("../src/syntax/grammar.pest");
    let input = format!("#[grammar_inline = {grammar:?}] pub(super) struct Grammar;");
    let code = pest_generator::derive_parser(input.parse().unwrap(), false).to_string();
    // With a line for each rule, changes to different rules can be merged.
    let code = code.replace(" # [inline]", "\n# [inline]");
    expect_file!["../src/syntax/parser.rs"].assert_eq(&format!("{HEADER}{code}\n"));
}
