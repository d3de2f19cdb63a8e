//! Custom syntax, from definitions to text and back.

mod alternatives;
mod hooks;
mod ops;
mod parametric;
mod random;
mod rules;
mod shaped;

use opdef_dsl::Loader;
use opdef_ir::__private::Hook;
use opdef_ir::{Context, Dialect, Ir, PrintOptions};

/// What every test may use: values of any type, a terminator, and some attributes.
const PRELUDE: &str = r#"
dialect t;
enum Order: i32 { first, second, `non-word` }
flags Bits: i32 { none = 0, low = 1, high = 2, third = 4, all = 7 }
attribute order { param value: Order; syntax "<" value ">"; }
op yield { operand values: any*; traits terminator; syntax attrs [values ":" type(values)]; }
"#;

/// The block that the ops of a test are in.
const ENTRY: &str = "^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: index):";

/// What becomes of some text.
enum Outcome {
    /// It is printed as it is, also after a trip through the generic form.
    Same(&'static str),
    Prints(&'static str, &'static str),
    /// It is refused, with a message that holds the second text.
    Fails(&'static str, &'static str),
}

fn load(definitions: &str, hooks: &'static [Hook]) -> Result<Context, opdef_dsl::Error> {
    let model = Loader::new().load_text("t.opdef", &format!("{PRELUDE}{definitions}"))?;
    let dialect = Box::leak(Box::new(Dialect::from_tables(
        opdef_dsl::lower(&model),
        &[],
        hooks,
    )));
    Ok(Context::builder()
        .dialect(dialect)
        .allow_unregistered(true)
        .build()
        .unwrap())
}

fn parse(context: &Context, ops: &str) -> opdef_ir::Result<Ir> {
    Ir::parse(
        context,
        format!("\"u.scope\"() ({{\n{ENTRY}\n{ops}\n}}) : () -> ()"),
    )
}

fn generic(ir: &Ir) -> String {
    ir.print(ir.root(), PrintOptions::default().generic(true))
        .unwrap()
}

/// The lines of the ops under test, without indentation.
fn custom(ir: &Ir) -> String {
    let text = ir.to_string();
    let lines: Vec<_> = text
        .lines()
        .map(str::trim_start)
        .skip_while(|line| *line != ENTRY)
        .skip(1)
        .collect();
    lines[..lines
        .iter()
        .rposition(|line| line.starts_with("})"))
        .unwrap()]
        .join("\n")
}

#[track_caller]
fn check(definitions: &str, outcomes: &[Outcome]) {
    check_with_hooks(definitions, &[], outcomes);
}

#[track_caller]
fn check_with_hooks(definitions: &str, hooks: &'static [Hook], outcomes: &[Outcome]) {
    let context = load(definitions, hooks).unwrap();
    for outcome in outcomes {
        match *outcome {
            Outcome::Same(input @ output) | Outcome::Prints(input, output) => {
                let ir = parse(&context, input).unwrap_or_else(|error| panic!("{input}\n{error}"));
                assert_eq!(custom(&ir), output);
                assert_eq!(
                    generic(&Ir::parse(&context, ir.to_string()).unwrap()),
                    generic(&ir)
                );
                assert_eq!(custom(&Ir::parse(&context, generic(&ir)).unwrap()), output);
            }
            Outcome::Fails(input, message) => {
                let error = parse(&context, input)
                    .err()
                    .unwrap_or_else(|| panic!("accepted: {input}"));
                assert!(error.to_string().contains(message), "{input}\n{error}");
                assert!(error.diagnostics()[0].position.is_some(), "{error}");
            }
        }
    }
}
