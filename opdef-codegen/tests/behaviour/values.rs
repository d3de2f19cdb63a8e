//! Rust values in attributes and parameters.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use opdef_ir::{At, Ir};

use crate::shapes::{BlendOp, BytesAttr, LossyAttr, PercentAttr};
use crate::{compiled, loaded, parse, refusal};

/// Has several spellings, such as `5%` and `005%`.
#[derive(Clone, Debug, PartialEq)]
pub struct Percent(pub u8);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

impl FromStr for Percent {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim_end_matches('%').parse().map(Self)
    }
}

/// A type of another crate, whose text may hold anything.
pub type Bytes = String;

/// Prints less than it holds.
#[derive(Debug, PartialEq)]
pub struct Lossy(u8);

impl fmt::Display for Lossy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 / 10 * 10)
    }
}

impl FromStr for Lossy {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[test]
fn values_are_built_printed_and_read_back() {
    let context = compiled();
    let ir = &mut Ir::new(&context);
    let awkward = "\"\\\n>é\0";
    let builder = BlendOp::builder(Percent(7)).stops([Percent(1), Percent(2)]);
    let built = builder.insert(ir, At::End(ir.body())).unwrap();
    built.set_data(ir, awkward.to_owned());

    let (ir, ops) = &parse(&context, &ir.to_string());
    let blend: BlendOp = ir.dyn_cast(ops[0]).unwrap();
    assert_eq!(blend.amount(ir).value(ir), &Percent(7));
    assert_eq!(blend.fallback(ir).value(ir), &Percent(50));
    assert_eq!(blend.data(ir).unwrap().value(ir), awkward);
    assert!(ir.to_string().contains(r#"[#shapes.percent<"1%">, "#));
}

#[test]
fn equal_values_are_one_attribute_and_one_copy() {
    let (ir, ops) = &parse(&compiled(), r#"shapes.blend <"0050%">"#);
    let blend: BlendOp = ir.dyn_cast(ops[0]).unwrap();
    let made = PercentAttr::new(ir, Percent(50)).unwrap();
    assert_eq!(blend.amount(ir), made);
    assert_eq!(blend.fallback(ir), made);
    assert!(std::ptr::eq(blend.amount(ir).value(ir), made.value(ir)));
    assert_eq!(ir.context().text(made.text(ir)), "50%");

    let same_text = BytesAttr::new(ir, "50%".to_owned()).unwrap();
    assert_eq!(same_text.value(ir), "50%");
}

#[test]
fn threads_share_the_values() {
    let context = compiled();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let ir = &Ir::new(&context);
                for number in 0..=u8::MAX {
                    let attr = PercentAttr::new(ir, Percent(number)).unwrap();
                    assert_eq!(attr.value(ir).0, number);
                }
            });
        }
    });
}

#[test]
fn text_that_is_no_value_is_refused() {
    let context = &compiled();
    for (text, reason) in [
        (r#"shapes.blend <"300%">"#, "number too large"),
        (r#"shapes.blend <"\FF">"#, "must be UTF-8"),
        (
            r#"module attributes {a.b = #shapes.percent<"x">} {}"#,
            "invalid digit",
        ),
        (
            r#"module attributes {a.b = #shapes.lossy<"15">} {}"#,
            "as another value",
        ),
        (r#""shapes.broken_default"() : () -> ()"#, "half"),
    ] {
        let message = refusal(context, text);
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_value_that_its_text_would_change_is_refused() {
    let ir = &Ir::new(&compiled());
    assert_eq!(LossyAttr::new(ir, Lossy(10)).unwrap().value(ir), &Lossy(10));
    let error = LossyAttr::new(ir, Lossy(15)).unwrap_err();
    assert!(error.to_string().contains("reads back as another value"));
}

#[test]
fn a_loaded_dialect_keeps_the_text() {
    let (ir, _) = parse(&loaded(), r#"shapes.blend <"007%">"#);
    assert!(ir.to_string().contains(r#"<"007%">"#));
}
