//! Input that is too deep or expands too far is refused, quickly and on a small stack.

use opdef_dsl::Loader;

fn check(items: String, expected: &str) {
    let load = move || {
        Loader::new()
            .load_text("demo.opdef", &format!("dialect demo; {items}"))
            .map(drop)
    };
    let result = std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(load)
        .unwrap()
        .join()
        .unwrap();
    let error = result.expect_err(expected);
    let messages: Vec<_> = error
        .diagnostics()
        .iter()
        .map(|diagnostic| &diagnostic.message)
        .collect();
    assert!(
        matches!(messages[..], [only] if only.contains(expected)),
        "expected {expected}: {messages:?}"
    );
}

fn nest(open: &str, inside: &str, close: &str, depth: usize) -> String {
    format!("{}{inside}{}", open.repeat(depth), close.repeat(depth))
}

/// `depth` items, in which `$` is the item's number and `@` the next one's.
fn chain(item: &str, depth: usize) -> String {
    (0..depth)
        .map(|n| {
            item.replace('$', &n.to_string())
                .replace('@', &(n + 1).to_string())
        })
        .collect()
}

#[test]
fn deep_text() {
    let brackets = [
        ("(", ")"),
        ("[", "]"),
        ("len(", ")"),
        ("x[", "]"),
        ("vector<", ">"),
        ("\"{x + ", ""),
    ];
    let operators = [
        ("not ", ""),
        ("-", ""),
        ("if x then ", ""),
        ("let x = 1 in ", ""),
        ("x implies ", ""),
    ];
    let suffixes = [("", " + x"), ("", ".rank"), ("", " where x")];
    for (open, close) in brackets.into_iter().chain(operators).chain(suffixes) {
        check(
            format!("fn f(x) = {};", nest(open, "x", close, 2000)),
            "is nested more than",
        );
    }
    check(
        format!("op a {{ syntax {}; }}", nest("[", "\"a\"", "]", 2000)),
        "is nested more than",
    );
    check(
        format!("op a {{ syntax {}; }}", nest("each(", "a", ")", 2000)),
        "is nested more than",
    );
    check(
        format!("op a {}", nest("{", "", "}", 2000)),
        "expected an item",
    );
}

#[test]
fn a_mistake_deep_inside_is_not_read_again_at_each_level() {
    for open in [
        "(",
        "[",
        "len(",
        "vector<",
        "vector<x>(",
        "!a.b<x>-(",
        "if (",
        "\"{x + ",
    ] {
        check(format!("fn f(x) = {}@;", open.repeat(30)), "expected");
    }
    for open in ["[", "[a] else [", "each(", "hook h(", "given("] {
        check(
            format!("op a {{ syntax {}@; }}", open.repeat(30)),
            "expected",
        );
    }
}

#[test]
fn deep_expansions() {
    check(
        chain("mixin M$ { with M@; }", 500) + "mixin M500; op a: M0;",
        "is nested more than",
    );
    check(
        chain("mixin M$(T) { with M@([[[T]]]); }", 60) + "mixin M60(T); op a: M0(i8);",
        "is nested more than",
    );
    check(
        chain("constraint C$(T) = C@(T);", 500) + "constraint C500(T) = T;",
        "is nested more than",
    );
    check(
        chain("syntax f$ = f@;", 500) + "syntax f500 = attrs; op a { syntax f0; }",
        "is nested more than",
    );
    check(
        format!("op a {{ {} let x500 = 1; }}", chain("let x$ = x@;", 500)),
        "is nested more than",
    );
}

#[test]
fn large_expansions() {
    let expected = "expand to more than";
    check(
        chain("mixin M$(T) { with M@(T), M@(T); }", 50) + "mixin M50(T); op a: M0(i8);",
        expected,
    );
    check(
        chain("mixin M$(T) { with M@(T | T); }", 50) + "mixin M50(T); op a: M0(i8);",
        expected,
    );
    check(
        chain("constraint C$(T) = C@(T) | C@(T);", 50) + "constraint C50(T) = T;",
        expected,
    );
    check(
        chain("constraint C$ = C@ | C@;", 50) + "constraint C50 = string; op a { attr a: C0; }",
        expected,
    );
    check(
        chain("syntax f$ = f@ f@;", 50) + "syntax f50 = \"a\"; op a { syntax f0; }",
        expected,
    );
    check(
        format!("op a {{ {} let x50 = 1; }}", chain("let x$ = x@ + x@;", 50)),
        expected,
    );
    let results = chain("result r@: function_of(type(r$), type(r$));", 50);
    check(format!("op a {{ result r0: i8; {results} }}"), expected);
    check(
        format!("op a {{ {} }}", chain("region r$;", 5000)),
        "more than 4096 fields",
    );
}

#[test]
fn many_mistakes_end_the_search() {
    for item in ["op a$ { operand x: Missing; }", "?;"] {
        let error = Loader::new()
            .load_text(
                "demo.opdef",
                &format!("dialect demo; {}", chain(item, 1000)),
            )
            .unwrap_err();
        assert!(
            (128..132).contains(&error.diagnostics().len()),
            "{}",
            error.diagnostics().len()
        );
    }
}
