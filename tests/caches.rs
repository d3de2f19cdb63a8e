//! What is cached for one op must not be applied to another that differs in more than types and
//! attributes.

use std::io::Write;
use std::process::{Command, Stdio};

const DEFINITIONS: &str = r#"
dialect t;
type named { param name: symbol; syntax "<" name ">"; }
constraint Known = !t.named where lookup(self.name);
fn is_known(t) = present(lookup(t.name));

op apart { operand xs: any*; require xs is (any where distinct(self)); }
op by_constraint { result r: Known; }
op by_function { result r: any; require is_known(type(r)); }
op refer { attr to: symbol; syntax one_of([given(lookup(to)) "known" to] ["unknown" to]); }
"#;

/// The output, if `text` is valid. Padding makes it long enough for the caches to be used.
fn opt(test: &str, text: &str) -> Option<String> {
    let definitions =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.opdef"));
    std::fs::write(&definitions, DEFINITIONS).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_opdef"));
    command
        .args(["opt", "--load"])
        .arg(definitions)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    write!(
        child.stdin.take().unwrap(),
        "{text}\n{}",
        "module {}\n".repeat(300)
    )
    .unwrap();
    let output = child.wait_with_output().unwrap();
    output
        .status
        .success()
        .then(|| String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_rule_on_which_values_are_used_runs_for_each_op() {
    let first = r#"%v:2 = builtin.unrealized_conversion_cast to i8, i8
        "t.apart"(%v#0, %v#1) : (i8, i8) -> ()"#;
    assert!(opt("apart", first).is_some());
    assert_eq!(
        opt(
            "apart",
            &format!("{first}\n\"t.apart\"(%v#0, %v#0) : (i8, i8) -> ()")
        ),
        None
    );
}

#[test]
fn a_symbol_in_a_type_is_looked_up_in_each_table() {
    for name in ["by_constraint", "by_function"] {
        let op = format!(r#"%0 = "t.{name}"() : () -> !t.named<@f>"#);
        let first = format!("module {{ func.func private @f()\n{op} }}");
        assert!(opt("tables", &first).is_some());
        assert_eq!(opt("tables", &format!("{first}\nmodule {{ {op} }}")), None);
    }
}

#[test]
fn text_that_depends_on_a_lookup_is_worked_out_for_each_op() {
    let op = r#""t.refer"() <{to = @f}> : () -> ()"#;
    let output = opt(
        "refer",
        &format!("module {{ func.func private @f()\n{op}\n{op} }}\nmodule {{ {op} }}"),
    )
    .unwrap();
    assert_eq!(
        [" known @f", " unknown @f"].map(|text| output.matches(text).count()),
        [2, 1]
    );
}
