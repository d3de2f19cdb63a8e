//! Each mistake gives one message, at its token. Run with `TRYBUILD=overwrite` to accept new
//! messages.

#[test]
fn mistakes() {
    trybuild::TestCases::new().compile_fail("tests/mistakes/*.rs");
}
