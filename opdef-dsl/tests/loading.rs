//! `use`, `include`, and trees from other front ends.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use opdef_dsl::syntax::ast;
use opdef_dsl::{Loader, Span};
use opdef_tables::Pattern;

/// Loads `main.opdef` among files in memory, and compares the start of each message.
fn check(files: &[(&str, &str)], expected: &[&str]) {
    let mut loader = Loader::new();
    files
        .iter()
        .for_each(|(path, text)| _ = loader.memory_file(path, *text));
    let error = loader.load_dialect("main").unwrap_err();
    let messages: Vec<_> = error
        .diagnostics()
        .iter()
        .map(|diagnostic| &diagnostic.message)
        .collect();
    let agree = messages.len() == expected.len()
        && messages.iter().zip(expected).all(|(a, b)| a.starts_with(b));
    assert!(agree, "{messages:?}");
}

fn directory(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("loading")
        .join(name);
    for (path, bytes) in files {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), bytes).unwrap();
    }
    root
}

#[test]
fn files_that_cannot_be_joined() {
    let main = |text| ("main.opdef", text);
    check(&[], &["cannot find the dialect `main`"]);
    check(&[main("")], &["this file declares no dialect"]);
    check(
        &[main("dialect main; use a;"), ("a.opdef", "dialect a.b;")],
        &["`a.opdef` defines `a.b`, not `a`"],
    );
    check(
        &[main("dialect other;")],
        &["`main.opdef` defines `other`, not `main`"],
    );
    check(
        &[main("dialect main; include \"gone.opdef\"; op a: Lost;")],
        &["cannot read `gone.opdef`"],
    );
    check(
        &[main("dialect main; include \"a/../main.opdef\";")],
        &["`a/../main.opdef` is part of this dialect already"],
    );
    check(
        &[
            main("dialect main; use a;"),
            ("a.opdef", "dialect a; use main;"),
        ],
        &["`main` uses this dialect in turn"],
    );
    let a = ("a.opdef", "dialect a; use b;");
    let b = ("b.opdef", "dialect b; type t; type t;");
    check(
        &[main("dialect main; use a; use b;"), a, b],
        &["the type `t` is declared twice"],
    );
    let b = ("b.opdef", "dialect b; type t;");
    check(
        &[main("dialect main; use a; op x { operand y: !b.t; }"), a, b],
        &["unknown type `b.t`"],
    );
}

#[test]
fn only_the_runtime_defines_builtin() {
    let text = "dialect builtin; op module;";
    assert!(
        Loader::new()
            .load_text("b.opdef", text)
            .unwrap_err()
            .to_string()
            .contains("the runtime's own")
    );
}

#[test]
fn a_mixin_means_what_it_does_in_its_own_dialect() {
    let mut loader = Loader::new();
    loader.memory_file("deep/b.opdef", "dialect b; type t;");
    loader.memory_file(
        "a.opdef",
        "dialect a; use b; constraint C = i8; mixin M(T) { operand x: C | T | !b.t; }",
    );
    let main = loader
        .load_text(
            "main.opdef",
            "dialect main; use a; constraint C = i16; op x: a.M(C);",
        )
        .unwrap();
    let expected = [
        Pattern::Named("a.C"),
        Pattern::Named("main.C"),
        Pattern::Type("b.t", &[]),
    ];
    assert!(
        matches!(opdef_dsl::lower(&main).ops[0].operands[0].pattern, Pattern::AnyOf(parts) if *parts == expected)
    );
    assert_eq!(opdef_dsl::lower(&main).uses, ["a"]);
    assert_eq!(
        Vec::from_iter(main.with_dependencies().iter().map(|each| &*each.name)),
        ["b", "a", "main"]
    );
    assert!(Arc::ptr_eq(
        &main.uses[0],
        &loader.load_dialect("a").unwrap()
    ));
}

#[test]
fn dialects_are_found_in_order_and_every_file_is_listed() {
    let root = directory(
        "found",
        &[
            (
                "my files/main.opdef",
                b"dialect main; use near; use far; use stated; include \"parts/one.opdef\";",
            ),
            ("my files/parts/one.opdef", b"include \"two.opdef\";"),
            ("my files/parts/two.opdef", b"op two;"),
            ("my files/near.opdef", b"dialect near;"),
            ("search/near.opdef", b"not this one"),
            ("search/far.opdef", b"dialect far;"),
            ("search/stated.opdef", b"not this one"),
            ("elsewhere.txt", b"dialect stated;"),
        ],
    );
    let mut loader = Loader::new();
    loader
        .search_directory(root.join("search"))
        .dialect_path("stated", root.join("elsewhere.txt"));
    let main = loader
        .memory_file("far.opdef", "not this one")
        .load(root.join("my files/main.opdef"))
        .unwrap();
    let own = ["main", "parts/one", "parts/two", "near"]
        .map(|name| root.join(format!("my files/{name}.opdef")));
    assert_eq!(
        main.files,
        [
            &own[..],
            &[root.join("search/far.opdef"), root.join("elsewhere.txt")]
        ]
        .concat()
    );
    assert_eq!(opdef_dsl::lower(&main).ops[0].name, "main.two");
}

#[test]
fn a_file_that_is_not_text_is_named_with_the_cause() {
    let root = directory(
        "bytes",
        &[
            ("wide", b"\xff\xfed\0"),
            ("latin", b"dialect a;\n// \xe9"),
            ("binary", b"ML\xefR\0"),
        ],
    );
    for (name, cause) in [
        ("wide", "UTF-16"),
        ("latin", "line 2 is not UTF-8"),
        ("binary", "bytecode"),
        ("gone", ""),
    ] {
        let report = Loader::new().load(root.join(name)).unwrap_err().to_string();
        assert!(
            report.contains("cannot read") && report.contains(name) && report.contains(cause),
            "{report}"
        );
    }
}

#[test]
fn only_the_extension_adds_a_hint_to_a_syntax_error() {
    let text = "dialect a;\nenum E: i8 {\nend\n}\nop x { attr e: E }";
    let load = |path| Loader::new().load_text(path, text).unwrap_err();
    let plain = load("a.opdef");
    let hinted = load("a.f90");
    assert!(!plain.to_string().contains("Fortran"), "{plain}");
    assert!(hinted.to_string().contains("Fortran"), "{hinted}");
    assert!(plain.diagnostics()[0].message.contains("`;`"), "{plain}");
    assert_eq!(
        plain.diagnostics()[0].message,
        hinted.diagnostics()[0].message
    );
}

#[test]
fn another_front_end_gets_its_spans_back() {
    let error = Loader::new().load_tree("src/lib.rs", |file, _| {
        let header = |text, start| {
            let name = ast::Name::new(
                text,
                Span {
                    file,
                    start,
                    end: start,
                },
            );
            ast::Header {
                docs: String::new(),
                name,
                rust_name: None,
            }
        };
        let op = |start| {
            let kind = ast::DefinitionKind::Op;
            let header = header("ping", start);
            ast::Item::Definition(ast::Definition {
                kind,
                header,
                members: Vec::new(),
            })
        };
        ast::File {
            items: vec![ast::Item::Dialect(header("demo", 0)), op(7), op(9)],
        }
    });
    let error = error.unwrap_err();
    let [diagnostic] = error.diagnostics() else {
        panic!("{error}")
    };
    assert_eq!(
        (diagnostic.span.start, diagnostic.related[0].0.start),
        (9, 7)
    );
    assert!(error.to_string().contains("src/lib.rs"));
}

#[test]
fn lowering_a_dialect_again_makes_no_new_tables() {
    let text = "dialect again; op x { attr n: i64 = 2 where self > 1; syntax n attrs; }";
    let load = || Loader::new().load_text("again.opdef", text).unwrap();
    let first = load();
    let second = load();
    assert!(std::ptr::eq(
        opdef_dsl::lower(&first),
        opdef_dsl::lower(&second)
    ));
}

#[test]
fn a_dialect_with_mistakes_still_has_a_model() {
    let text =
        "dialect d;\rop good { attr n: i8; }\r// The next one is wrong.\rop bad { attr n: i8 }";
    let error = Loader::new().load_text("d.opdef", text).unwrap_err();
    assert_eq!(error.position(error.diagnostics()[0].span).unwrap().0, 4);
    let model = error.model().unwrap();
    assert_eq!(&*model.ops[0].fields.attrs[0].header.name, "n");
    let leaves = model.sources[0].tree.leaves();
    assert_eq!(String::from_iter(leaves.map(|leaf| leaf.text())), text);
}
