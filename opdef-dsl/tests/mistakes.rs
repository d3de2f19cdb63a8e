//! Each file in `mistakes` marks the lines that are refused with `// error: part of the message`.
//! No other line may get a message, and none may get two.

use std::fs;
use std::path::Path;

use expect_test::expect;
use opdef_dsl::Loader;

fn check(path: &Path, text: &str) -> Vec<String> {
    let error = Loader::new()
        .load_text(path, text)
        .expect_err("the file has mistakes");
    let marks = text
        .lines()
        .zip(1..)
        .filter_map(|(line, number)| Some((number, line.split_once("// error: ")?.1)));
    let mut expected: Vec<_> = marks.collect();
    let mut faults = Vec::new();
    for diagnostic in error.diagnostics() {
        let (line, _) = error.position(diagnostic.span).expect("the file has text");
        let message = format!(
            "{}; {}",
            diagnostic.message,
            diagnostic.help.as_deref().unwrap_or_default()
        );
        match expected
            .iter()
            .position(|(number, part)| *number == line && message.contains(part))
        {
            Some(position) => _ = expected.remove(position),
            None => faults.push(format!("{}:{line}: unexpected: {message}", path.display())),
        }
    }
    faults.extend(
        expected
            .iter()
            .map(|(line, part)| format!("{}:{line}: missing: {part}", path.display())),
    );
    assert!(error.to_string().contains(&path.display().to_string()));
    faults
}

#[test]
fn each_mistake_gets_one_message_however_the_file_is_saved() {
    let files: Vec<_> = fs::read_dir("tests/mistakes")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    let mut faults = Vec::new();
    for path in files {
        let text = fs::read_to_string(&path).unwrap();
        faults.extend(check(&path, &text));
        if faults.is_empty() {
            let saved = format!(
                "\u{feff}{}",
                text.trim_end().replace("    ", "\t").replace('\n', "\r\n")
            );
            faults.extend(check(&path, &saved));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_report_shows_both_places_and_suggestions() {
    let text = "dialect demo;
enum Order: i32 { relaxed, strict }
op call {
    attr callee: string;
    attr callee_attr_name: string;
    attr order: Order = relaxd;
}
mixin Load { effects read(address); }
op load: Load;
op call;
";
    expect![[r#"
        error: `callee` and `callee_attr_name` would both generate `callee_attr_name`
         --> demo.opdef:5:10
          |
        4 |     attr callee: string;
          |          ------ this generates `callee_attr_name` too
        5 |     attr callee_attr_name: string;
          |          ^^^^^^^^^^^^^^^^
          |
          = help: state another Rust name with `as`

        error: `demo.Order` has no case `relaxd`
         --> demo.opdef:6:25
          |
        6 |     attr order: Order = relaxd;
          |                         ^^^^^^
          |
          = help: did you mean `relaxed`?

        error: unknown field `address`
         --> demo.opdef:8:27
          |
        8 | mixin Load { effects read(address); }
          |                           ^^^^^^^
        9 | op load: Load;
          |    ---- as part of this

        error: the op `call` is declared twice
          --> demo.opdef:10:4
           |
         3 | op call {
           |    ---- first declared here
        ...
        10 | op call;
           |    ^^^^"#]]
    .assert_eq(
        &Loader::new()
            .load_text("demo.opdef", text)
            .unwrap_err()
            .to_string(),
    );
}

#[test]
fn a_function_is_not_suggested_for_a_constraint() {
    let text = "dialect t; annotation cpu: string on op;";
    let error = Loader::new().load_text("t.opdef", text).unwrap_err();
    let error = error.to_string();
    assert!(error.contains("unknown constraint `op`"), "{error}");
    assert!(!error.contains("`ops`"), "{error}");
}
