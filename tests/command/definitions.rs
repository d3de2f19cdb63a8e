//! `--load`, and the commands that read definitions.

use expect_test::expect;

use crate::Folder;

#[test]
fn a_loaded_dialect_replaces_a_shipped_one() {
    let folder = Folder::new("replace")
        .with("index.opdef", "dialect index; op mine { syntax attrs; }")
        .with("toy.opdef", "dialect toy; use index; use cf;")
        .with(
            "own/arith.opdef",
            "dialect arith; op mine { syntax attrs; }",
        );
    let printed = folder.run("opt --load index.opdef", "index.mine");
    assert!(printed.contains("  index.mine\n"), "{printed}");
    assert_eq!(folder.run("opt --load toy.opdef", "index.mine"), printed);

    let listed = folder.run("list --load own/arith.opdef", "");
    let ops = ["arith.mine", "func.func", "arith.addi", "scf.for"];
    let are_listed = ops.map(|op| listed.lines().any(|line| line == op));
    assert_eq!(are_listed, [true, true, false, false]);
}

#[test]
fn loading_follows_uses_and_names_the_missing_hooks() {
    let folder = Folder::new("load")
        .with(
            "top.opdef",
            "dialect top; use base; op a { operand x: !base.t?; verify check_a; }",
        )
        .with("lib/base.opdef", "dialect base; type t;")
        .with("other.opdef", "dialect demo;");
    folder.check(
        "opt --load top.opdef -I lib --load lib/base.opdef",
        "\"top.a\"() : () -> ()",
        expect![[r#"
        module {
          "top.a"() : () -> ()
        }

        warning: dialect `top` is loaded without its hooks, which are Rust code
        note: these rules are left unchecked: `check_a`
        status 0
    "#]],
    );
    folder.check(
        "opt --load demo.opdef --load other.opdef",
        "",
        expect![[r#"
        error: cannot load other.opdef: a dialect called `demo` is already loaded from another file
        status 1
    "#]],
    );
}

#[test]
fn list_shows_ops_and_annotations() {
    let folder = Folder::new("list");
    let outputs = ["", "--json", "--annotations", "--annotations --json"]
        .map(|flags| folder.run(&format!("list --load demo.opdef {flags}"), ""))
        .concat();
    expect![[r#"
        demo.keep
        demo.one
        {"name": "demo.keep", "operands": ["values"], "attributes": [], "dictionary_attributes": [], "results": [], "regions": [], "successors": [], "meaning": null}
        {"name": "demo.one", "operands": [], "attributes": ["size"], "dictionary_attributes": ["note"], "results": ["value"], "regions": [], "successors": [], "meaning": null}
        demo.hints entry demo.unroll(count: i64?) on demo.one
        demo.hints: entries(owner, word, with) on any
        demo.weight: i64 on demo.one
        {"name": "demo.hints", "entry": "demo.unroll", "parameters": [{"name": "count", "value": "i64", "optional": true}], "subject": "demo.one"}
        {"name": "demo.hints", "value": "entries(owner, word, with)", "subject": "any", "lenient": false}
        {"name": "demo.weight", "value": "i64", "subject": "demo.one", "lenient": false}
    "#]].assert_eq(&String::from_iter(outputs.split_inclusive('\n').filter(|line| line.contains("demo."))));
}

#[test]
fn check_reports_the_errors_of_every_file() {
    let folder = Folder::new("check")
        .with("a.opdef", "dialect a; op x: Missing;")
        .with("b.opdef", "dialect b; op ;");
    assert_eq!(folder.run("check demo.opdef", ""), "status 0\n");
    let output = folder.run("check a.opdef demo.opdef b.opdef", "");
    assert!(
        output.contains("a.opdef:1:")
            && output.contains("b.opdef:1:")
            && output.ends_with("status 1\n"),
        "{output}"
    );
}

#[test]
fn check_tests_rules_with_the_hooks_of_shipped_dialects() {
    let folder = Folder::new("rules")
        .with(
            "right.opdef",
            "dialect right; use math; rewrite math.powf(_, 0.0) => 1.0;",
        )
        .with(
            "wrong.opdef",
            "dialect wrong;\nuse arith;\nrewrite arith.divsi(x, 2) => arith.shrsi(x, 1);",
        );
    folder.check(
        "check right.opdef wrong.opdef",
        "",
        expect![[r#"
        right.opdef: 1 of 1 rules passed their tests
        error: this rule changes what a program does
         --> wrong.opdef:3:9
          |
        3 | rewrite arith.divsi(x, 2) => arith.shrsi(x, 1);
          |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          |
          = note: counterexample: x = -1 : i8
                   the left side gives 0 : i8
                  the right side gives -1 : i8
        status 1
    "#]],
    );
}

#[test]
fn doc_shows_meanings_and_rules() {
    let text = "dialect d; use arith;
        op half {
            operand input: i8;
            result output: i8;
            effects none;
            means output = input >> 1;
            poison if input & 1 == 1;
        }
        /// Undoes a doubling.
        rewrite d.half(arith.addi(x, x, overflowFlags: nsw)) => x;
        rewrite arith.addi(d.half(x), d.half(x)) => x;
        /// Leaves only arith.
        rewrites expand { rewrite d.half(x) => arith.shrsi(x, 1); }";
    let output = Folder::new("doc_rules")
        .with("d.opdef", text)
        .run("doc d.opdef", "");
    expect![[r#"
        Means:

        ```text
        output = input >> 1
        poison if input & 1 == 1
        ```

        Is rewritten by:

        ```text
        // Undoes a doubling.
        d.half(arith.addi(x, x, overflowFlags: nsw)) => x
        ```

        ## Rewrite rules for other dialects

        ```text
        arith.addi(d.half(x), d.half(x)) => x
        ```

        ## Sets of rewrite rules

        ### `expand`

        Leaves only arith.

        ```text
        d.half(x) => arith.shrsi(x, 1)
        ```
        status 0
    "#]]
    .assert_eq(&output[output.find("Means:").unwrap()..]);
}

#[test]
fn gen_prints_rust() {
    let output = Folder::new("gen").run("gen demo.opdef", "");
    assert!(
        output.contains("pub static DIALECT")
            && output.contains("\"demo.one\"")
            && output.ends_with("status 0\n"),
        "{output}"
    );
}

#[test]
fn doc_prints_markdown() {
    let output = Folder::new("doc").run("doc demo.opdef", "");
    assert!(
        output.starts_with("# ") && output.contains("demo.one") && output.ends_with("status 0\n"),
        "{output}"
    );
}

#[test]
fn a_default_that_breaks_a_rule_is_refused_when_it_is_loaded() {
    let definitions = "dialect odd; attribute size { param n: i64; require sum([n]) > 0; } op x { attr size: #odd.size = #odd.size<0>; }";
    let output = Folder::new("odd default")
        .with("odd.opdef", definitions)
        .run("opt --load odd.opdef", r#""odd.x"() : () -> ()"#);
    assert!(
        output.contains("the default `#odd.size<0>` cannot be made")
            && output.ends_with("status 1\n"),
        "{output}"
    );
}
