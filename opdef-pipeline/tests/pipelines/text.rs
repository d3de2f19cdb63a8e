//! The text of pipelines and options.

use expect_test::expect;
use opdef_ir::Diagnostic;
use opdef_pipeline::{Pass, PassOption, Pipeline, Registry};

use crate::run;

const SIZE: PassOption<u8> = PassOption::new("size", "");
const WORDS: PassOption<String> = PassOption::new("words", "");
const FAST: PassOption<bool> = PassOption::flag("fast", "");

fn passes() -> [Pass; 2] {
    let show = Pass::on_op("show", "", |_, _, run| {
        let options = (run.option(SIZE), run.option(WORDS), run.option(FAST));
        run.warnings()
            .push(Diagnostic::warning(format!("{options:?}")));
        Ok(())
    });
    let cpu = Pass::with_value("cpu", "NAME", "", |_, name, warnings| {
        warnings.push(Diagnostic::warning(name));
        Ok(())
    });
    [show.option(SIZE).option(WORDS).option(FAST), cpu]
}

#[test]
fn options_reach_the_pass() {
    let text = r#" builtin.module( show, show{}, show{size=1 fast size=2},
        show { words="a }, b" fast=0 }, show{words={x{y z}}}, show{words='é'}, show{words=a,b(c)},
        cpu{value=+avx2,-fma}, any() ) "#;
    expect![[r#"
        warning: (None, None, None)
        warning: (None, None, None)
        warning: (Some(2), None, Some(true))
        warning: (None, Some("a }, b"), Some(false))
        warning: (None, Some("x{y z}"), None)
        warning: (None, Some("é"), None)
        warning: (None, Some("a,b(c)"), None)
        warning: +avx2,-fma
        module {
        }
    "#]]
    .assert_eq(&run(&passes(), text, |it| it, ""));
}

#[test]
fn mistakes_are_named() {
    let registry = passes().into_iter().fold(Registry::new(), Registry::pass);
    let too_deep = "any(".repeat(100_000);
    let texts = [
        "show",
        "any(show",
        "any(show,)",
        "any(show show)",
        "any(show))",
        "any(shov)",
        "any(show{size=256})",
        "any(show{sise=1})",
        "any(show{fast=yes})",
        "any(show{words=\"a})",
        "any(show{size=1",
        "any(cpu)",
        &too_deep,
    ];
    let errors = texts.map(|text| format!("{}\n", Pipeline::parse(text, &registry).unwrap_err()));
    expect![[r#"
        error: a pipeline starts with the op that it runs on, as in `builtin.module(show)`
        error: expected `,` or `)` at the end
        error: expected a name at `)`
        error: expected `,` or `)` at `show)`
        error: expected nothing more at `)`
        error: there is no pass `shov`; did you mean `show`?
        error: the option `size` of `show` cannot be `256`: number too large to fit in target type
        error: there is no option of `show` called `sise`; did you mean `size`?
        error: the option `fast` of `show` cannot be `yes`: expected `true` or `false`
        error: expected `"` at the end
        error: expected `}` at the end
        error: the pass needs a value: `cpu{value=NAME}`
        error: pipelines nest at most 32 deep
    "#]]
    .assert_eq(&errors.concat());
}
