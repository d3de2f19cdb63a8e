//! The Rust that is generated for every sort of column, and for an entry with a hook.

use opdef_ir::{Context, Ir};

#[opdef_macros::dialect(name = "demo")]
mod demo {
    definitions! {
        flags Bits: i8 { none = 0, low, high = 0x80 }
        table Cost { column cycles: ui8; row cheap(1); row slow(255); }
        closed table Routine {
            column widths: [[i8]];
            column cost: Cost = cheap;
            column note: string?;
            column bits: Bits = none;
            column offset: si64? = -1;
            column traps: bool = false;

            row abs([]);
            row divide([[64, 255], []], slow, note: "by zero", bits: low | high, offset: 7, traps: true);
        }

        annotation hints: entries(owner, word, with) on builtin.module;
        entry prefer in hints on any {
            param routine: Routine;
            param always: unit;
            verify check_preference;
        }
    }

    mod hooks {
        use opdef_ir::{Attr, Error, Ir, Result};

        pub fn check_preference(ir: &Ir, arguments: Attr) -> Result<()> {
            let always = ir
                .context()
                .dictionary_entry(arguments, ir.context().name("always"));
            always.map_or(Ok(()), |_| Err(Error::new("never always")))
        }
    }
}

use demo::{Bits, PreferEntry, Routine};

#[test]
fn columns_are_constants() {
    const CYCLES: u8 = Routine::Divide.cost().cycles();
    assert_eq!((CYCLES, Routine::Abs.cost().cycles()), (255, 1));
    assert_eq!(Routine::Divide.widths(), [&[64, -1][..], &[]]);
    let others = |row: Routine| {
        (
            row.name(),
            row.note(),
            row.bits(),
            row.offset(),
            row.traps(),
        )
    };
    assert_eq!(others(Routine::Abs), ("abs", None, Bits::NONE, -1, false));
    assert_eq!(
        others(Routine::Divide),
        ("divide", Some("by zero"), Bits::LOW | Bits::HIGH, 7, true)
    );
}

#[test]
fn an_entry_has_the_keys_of_its_list_and_runs_its_hook() {
    let context = Context::builder().dialect(demo::DIALECT).build().unwrap();
    let text = r#"module attributes {demo.hints = [{owner = "demo", word = "prefer", with = {routine = 1 : i32}}]} {}"#;
    let ir = &mut Ir::parse(&context, text).unwrap();
    assert_eq!(
        PreferEntry::all(ir, ir.root()),
        [PreferEntry::new(ir, Routine::Divide).unwrap()]
    );

    let always = PreferEntry::builder(Routine::Abs)
        .always(true)
        .build(ir)
        .unwrap();
    assert_eq!(
        (always.routine(ir), always.always(ir)),
        (Routine::Abs, true)
    );
    let error = always.attach(ir, ir.root()).unwrap_err().to_string();
    assert!(
        error.contains("`demo.prefer` in `demo.hints`: never always"),
        "{error}"
    );
    let error = Ir::parse(&context, text.replace("word", "keyword"))
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("an entry of `demo.hints` must be"),
        "{error}"
    );
}
