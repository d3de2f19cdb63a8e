//! The Markdown reference, and users' text in it and in rustdoc.

use expect_test::{Expect, expect, expect_file};
use opdef_dsl::Loader;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[test]
fn the_reference_of_every_kind_of_item() {
    let dialect = Loader::new().load("tests/definitions/all.opdef").unwrap();
    expect_file!["definitions/all.md"].assert_eq(&opdef_codegen::__private::to_markdown(&dialect));
}

fn check_grammar(members: &str, expected: Expect) {
    let dialect = Loader::new()
        .load_text("t.opdef", &format!("dialect t; op x {{ {members} }}"))
        .unwrap();
    expected.assert_eq(
        opdef_codegen::__private::to_markdown(&dialect)
            .split("```")
            .nth(1)
            .unwrap()
            .trim_start_matches("text")
            .trim(),
    );
}

#[test]
fn grammars() {
    check_grammar(
        r#"operand keys: i1*; operand values: i1*; attr up: unit;
        syntax "(" each(keys "=" values) ")" ["up" up "to"] else ["to"] attrs;"#,
        expect![[r#""t.x" "(" [(%keys "=" %values), ...] ")" ["up"] "to" [attributes]"#]],
    );
    check_grammar(
        r#"operand a: any*; attr v: unit; attr f: symbol; syntax ["v" v] f "(" a ")" attrs [":" type(a)];"#,
        expect![[r#""t.x" ["v"] @f "(" [%a, ...] ")" [attributes] [":" type(a), ...]"#]],
    );
    check_grammar(
        r#"operand a: i1?; attr n: i32?; region r; clause "if" a; clause "n" n; syntax any_order(clauses) r attrs;"#,
        expect![[r#""t.x" any_order(["if" %a] ["n" n]) {r} [attributes]"#]],
    );
    check_grammar(
        r#"attr up: unit; successor s; traits terminator; syntax ["up" up] else ["down"] s attrs;"#,
        expect![[r#""t.x" ("up" | "down") ^s [attributes]"#]],
    );
}

#[test]
fn doc_comments_never_become_tests_or_links() {
    let docs = [
        "a [b] <c> `d[0]` `e https://f.g/h.",
        "",
        "    indented();",
        "-     listed();",
        "~~~rust",
        "```",
        "x();",
    ];
    let text = docs.map(|line| format!("/// {line}\n")).concat() + "dialect t;";
    let code =
        opdef_codegen::__private::to_rust(&Loader::new().load_text("t.opdef", &text).unwrap());
    let lines = code
        .lines()
        .filter_map(|line| line.trim().strip_prefix("///"));
    expect![[r#"
        a \[b\] \<c\> `d[0]` \`e <https://f.g/h>.

        indented();\
        \-     listed();

        ````text
        ```
        x();
        ````
    "#]]
    .assert_eq(
        &Vec::from_iter(
            lines
                .take_while(|line| !line.contains("register"))
                .map(str::trim),
        )
        .join("\n"),
    );
}

#[test]
fn doc_comments_hold_nothing_that_rustc_refuses() {
    let dialect = Loader::new()
        .load_text("t.opdef", "/// a \u{202e} b\ndialect t;")
        .unwrap();
    let code = opdef_codegen::__private::to_rust(&dialect);
    assert!(
        code.contains("/// a \u{fffd} b") && !code.contains('\u{202e}'),
        "{code}"
    );
}

/// What a reader sees of one paragraph, with code spans in backticks. Any other markup is a
/// failure.
fn rendered(markdown: &str, options: Options) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Text(part) => text.push_str(&part),
            Event::Code(part) => text.extend(["`", &part, "`"]),
            Event::SoftBreak | Event::HardBreak => text.push('\n'),
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
            markup => panic!("{markup:?} in {markdown:?}"),
        }
    }
    text
}

#[test]
fn doc_comments_are_shown_as_written() {
    let comments = [
        "a*b*c, **d**, _e_, __f__, g_h_i, ~j~, ~~k~~ and $l$",
        "&amp; &#65; a & b \\* \\ ![a](b) [^c] <b>d</b> <!-- e -->",
        "--flag, a---b, 1...3, \"a\" and it's",
        "`a*b*c` and `[_d_]` but ``e",
        "- a\n+ b\n* c\n1. d\n22) e\n1.\n-",
        "a\n===\nb\n---\n***\n___\n# c\n> d\n[e]: f",
        "a | b\n:-- | --\n: c\\\nd",
    ];
    let common = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH;
    for comment in comments {
        let text = format!("/// {}\ndialect t;", comment.replace('\n', "\n/// "));
        let dialect = Loader::new().load_text("t.opdef", &text).unwrap();

        let page = opdef_codegen::__private::to_markdown(&dialect);
        let (_title, body) = page.split_once("\n\n").unwrap();
        assert_eq!(rendered(body, common), comment);

        let code = opdef_codegen::__private::to_rust(&dialect);
        let lines = code
            .lines()
            .filter_map(|line| line.trim().strip_prefix("///"));
        let docs = Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n");
        assert_eq!(
            rendered(&docs, common | Options::ENABLE_SMART_PUNCTUATION),
            comment
        );
    }
}
