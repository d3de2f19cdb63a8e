//! Messages, sections of a file, and expected diagnostics.

use expect_test::expect;

use crate::Folder;

#[test]
fn a_diagnostic_shows_its_line() {
    let folder = Folder::new("diagnostic");
    folder.check(
        "opt --load demo.opdef",
        "\u{feff}%a = demo.one\r\n\t%a = demo.one",
        expect![[r#"
        <stdin>:2:2: error: `%a` is already defined
        	%a = demo.one
        	^
        <stdin>:1:1: note: it is first defined here
        %a = demo.one
        ^
        status 1
    "#]],
    );
    let long = format!(
        "module attributes {{a.b = \"{0}\", a.c = ?, a.d = \"{0}\"}} {{}}",
        "x".repeat(1 << 20)
    );
    assert!(folder.run("opt", &long).len() < 500);
}

#[test]
fn strict_makes_a_warning_an_error() {
    let folder = Folder::new("strict");
    let input = "%a = demo.one\n\"demo.keep\"(%a, %a, %a) : (i32, i32, i32) -> ()";
    folder.check(
        "opt --load demo.opdef --cse",
        input,
        expect![[r#"
        module {
          %0 = demo.one
          "demo.keep"(%0, %0, %0) : (i32, i32, i32) -> ()
        }

        <stdin>:2:1: warning: `demo.keep`: that is a lot to keep
        "demo.keep"(%a, %a, %a) : (i32, i32, i32) -> ()
        ^
        status 0
    "#]],
    );
    folder.check(
        "opt --load demo.opdef --strict",
        input,
        expect![[r#"
        <stdin>:2:1: error: `demo.keep`: that is a lot to keep
        "demo.keep"(%a, %a, %a) : (i32, i32, i32) -> ()
        ^
        status 1
    "#]],
    );
}

#[test]
fn sections_and_expected_diagnostics_take_any_line_end() {
    let input =
        "module {}\r// -----\r\n// expected-error @+1 {{no op `one`}}\rone\n// -----\rtwo\r";
    Folder::new("line_ends").check(
        "opt --split-input-file --verify-diagnostics",
        input,
        expect![[r#"
            module {
            }

            // -----
            // -----
            <stdin>:6:1: error: unexpected error: there is no op `two`
            two
            ^
            status 1
        "#]],
    );
}

#[test]
fn sections_are_independent_and_keep_their_line_numbers() {
    let input = "module @a {}\n// -----\nnothing\n// -----\r\n\n// -----\nmodule @b {}";
    Folder::new("split").check(
        "opt --split-input-file --mlir-print-debuginfo --mlir-print-local-scope",
        input,
        expect![[r#"
            module @a {
            } loc("<stdin>":1:1)
            // -----
            // -----
            module {
            } loc("<stdin>":4:9)
            // -----
            module @b {
            } loc("<stdin>":7:1)
            <stdin>:3:1: error: there is no op `nothing`
            nothing
            ^
            status 1
        "#]],
    );
}

#[test]
fn expected_diagnostics_succeed() {
    let input = "\
        nothing // expected-error {{no op}}\n// -----\n\
        // expected-note @+1 {{first defined}}\n%a = demo.one\n\
        %a = demo.one // expected-error {{`%a`}}\n// -----\n\
        // expected-error-re@below {{`{{%[a-z]}}` is}}\n// expected-error @below {{`%y`}}\n\
        \"demo.keep\"(%x, %y) : (i1, i1) -> ()\n// -----\n\
        %a = demo.one\n%a = demo.one\n// expected-error @above {{already}}\n// -----\n\
        module attributes {a} {} loc(unknown) // expected-error @unknown {{`a`}}\n";
    let arguments = "opt --load demo.opdef --split-input-file --verify-diagnostics";
    Folder::new("expected").check(
        arguments,
        input,
        expect![[r#"
        // -----
        // -----
        // -----
        // -----
        status 0
    "#]],
    );
}

#[test]
fn other_diagnostics_than_those_expected_fail() {
    let input = "nothing // expected-warning {{no op}}\n// expected-error @+9 {{a}}\n// expected-error-re {{{{(}}}}";
    Folder::new("unexpected").check(
        "opt --verify-diagnostics",
        input,
        expect![[r#"
        <stdin>:2:4: error: there is no line at `@+9`
        // expected-error @+9 {{a}}
           ^
        <stdin>:3:4: error: bad regular expression: found open group without closing ')'
        // expected-error-re {{{{(}}}}
           ^
        <stdin>:1:1: error: unexpected error: there is no op `nothing`
        nothing // expected-warning {{no op}}
        ^
        <stdin>:1:12: error: this warning was expected and not given: no op
        nothing // expected-warning {{no op}}
                   ^
        status 1
    "#]],
    );
}

#[test]
fn the_marker_and_the_strictness_of_a_test_file_can_be_chosen() {
    let folder = Folder::new("marker");
    let input = "module @a {}\r\n====\r\n// -----\r\nwrong // expected-error {{wrong}}\r\n====\r\nunexpected";
    let flags = "opt --split-input-file===== --output-split-marker //next";
    folder.check(
        &format!("{flags} --verify-diagnostics=only-expected"),
        input,
        expect![[r#"
            module @a {
            }

            //next
            //next
            status 0
        "#]],
    );
    let strict = folder.run(&format!("{flags} --verify-diagnostics=all"), input);
    assert!(
        strict.contains("<stdin>:6:1: error: unexpected error"),
        "{strict}"
    );
    let unmet = folder.run(
        "opt --verify-diagnostics=only-expected",
        "// expected-error {{x}}",
    );
    assert!(unmet.ends_with("status 1\n"), "{unmet}");
}
