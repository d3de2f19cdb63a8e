//! Input at and past the limits. Test threads have stacks of 2 MB.

use opdef_ir::limits::{MAX_ERRORS, MAX_FUSED_GROWTH, MAX_INTEGER_BITS, MAX_NESTING};
use opdef_ir::{Ir, ParseOptions, PrintOptions, Result};

use crate::{new_ir, reprint};

/// Aliases that each use the last as `link` says, and an op that uses the last of all.
fn chain(length: usize, first: &str, link: impl Fn(&str, usize) -> String) -> String {
    let links = (1..=length)
        .map(|index| format!("#a{index} = {}\n", link(&format!("#a{}", index - 1), index)));
    format!(
        "#a0 = {first}\n{}\"a.b\"() {{x = #a{length}}} : () -> ()",
        String::from_iter(links)
    )
}

#[track_caller]
fn check_refused<T: std::fmt::Debug>(result: Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn long_chains_of_aliases() {
    let arrays = reprint(
        chain(100_000, "1", |last, _| format!("[{last}]")),
        PrintOptions::default(),
    )
    .unwrap();
    assert!(arrays.contains(&format!(
        "x = {}1{}",
        "[".repeat(100_000),
        "]".repeat(100_000)
    )));
    let names = chain(100_000, "loc(unknown)", |last, _| {
        format!("loc(\"n\"({last}))")
    });
    assert!(
        reprint(names, PrintOptions::default())
            .unwrap()
            .contains("#loc99999 = loc(\"n\"(#loc99998))\n")
    );
}

#[test]
fn deep_nesting() {
    let deep =
        |open: &str, close: &str| format!("{}i1{}", open.repeat(10_000), close.repeat(10_000));
    let ir = &mut new_ir();
    for text in [
        deep("tuple<", ">"),
        deep("{a = ", "}"),
        deep("(", ") -> ()"),
    ] {
        let attr = ir.parse_attr(&text).unwrap();
        assert!(ir.display(attr).to_string() == text);
    }
    check_refused(
        ir.parse_attr(&"[".repeat(MAX_NESTING + 1)),
        "may nest at most",
    );
}

#[test]
fn aliases_that_double() {
    let arrays = chain(200, "1", |last, _| format!("[{last}, {last}]"));
    check_refused(
        reprint(arrays, PrintOptions::default()),
        "expand to more than",
    );
    let calls = chain(200, "loc(unknown)", |last, _| {
        format!("loc(callsite({last} at {last}))")
    });
    assert!(
        reprint(&calls, PrintOptions::default())
            .unwrap()
            .contains("#loc200 = loc(callsite(#loc199 at #loc199))")
    );
    check_refused(
        reprint(&calls, PrintOptions::default().local_scope(true)),
        "expand to more than",
    );
}

#[test]
fn messages_leave_out_what_is_vast() {
    let text = chain(20, "1", |last, _| format!("[{last}, {last}]")) + " loc(#a20)";
    check_refused(
        reprint(text, PrintOptions::default()),
        "expected a location, found `<too long to show>`",
    );
}

#[test]
fn fused_locations_that_grow() {
    let first =
        Vec::from_iter((0..MAX_FUSED_GROWTH).map(|line| format!("\"f\":{line}"))).join(", ");
    let text = chain(3, &format!("loc(fused[{first}])"), |last, index| {
        format!("loc(fused[{last}, \"{index}\"])")
    });
    check_refused(
        reprint(text, PrintOptions::default()),
        "may take in at most",
    );
}

#[test]
fn huge_numbers_and_shapes() {
    let ir = &mut new_ir();
    for text in [
        "-1 : i16777215",
        "dense<1> : tensor<3000000000x3000000000xi8>",
    ] {
        let attr = ir.parse_attr(text).unwrap();
        assert_eq!(ir.display(attr).to_string(), text);
    }
    check_refused(
        ir.parse_attr(&format!(
            "{} : i16777215",
            "9".repeat(MAX_INTEGER_BITS as usize)
        )),
        "at most",
    );
    check_refused(ir.parse_attr("dense<1> : tensor<1xi16777215>"), "at most");
    check_refused(
        ir.parse_attr("dense<1> : tensor<4000000000x4000000000xi8>"),
        "must fit in 63 bits",
    );
}

#[test]
fn verification_stops_at_the_same_error_on_any_number_of_threads() {
    let text = "module attributes {unprefixed} {}\n".repeat(5_000);
    let ir = Ir::parse_with(
        new_ir().context(),
        text,
        &ParseOptions::default().verify(false),
    )
    .unwrap();
    for threads in [1, 4] {
        let found = ir.diagnose_on_threads(ir.root(), threads.try_into().unwrap());
        let lines = found
            .iter()
            .map(|error| error.position.as_ref().unwrap().line as usize);
        assert!(lines.eq(1..=MAX_ERRORS));
        assert_eq!(
            found[MAX_ERRORS - 1].notes[0].message,
            "checking stops after 100 errors"
        );
    }
}

#[test]
fn a_long_text_is_kept_once_however_often_its_alias_is_used() {
    for long in ["\"{} \"", "@{}", "@\"{} \""].map(|form| form.replace("{}", &"a".repeat(1 << 18)))
    {
        let uses = |count| {
            format!(
                "#a = {long}\n\"a.b\"() {{x = [{}]}} : () -> ()",
                vec!["#a"; count].join(", ")
            )
        };
        assert!(
            reprint(uses(2), PrintOptions::default())
                .unwrap()
                .contains(&format!("x = [{long}, {long}]"))
        );
        check_refused(
            reprint(uses(20_000), PrintOptions::default()),
            "expand to more than",
        );
    }
}

#[test]
fn aliases_may_have_any_numbers() {
    let names = [
        "a",
        "a0",
        "a1",
        "a01",
        "a999999999",
        "a70000",
        "a4000000000",
        "a7",
        "1",
        "b1",
    ];
    let definitions = String::from_iter(
        names
            .iter()
            .zip(0..)
            .map(|(name, value)| format!("#{name} = {value}\n")),
    );
    let text = format!(
        "{definitions}\"a.b\"() {{x = [#{}]}} : () -> ()",
        names.join(", #")
    );
    assert!(
        reprint(text, PrintOptions::default())
            .unwrap()
            .contains("x = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]")
    );
    for name in names {
        check_refused(
            reprint(format!("{definitions}#{name} = 1"), PrintOptions::default()),
            "is defined twice",
        );
    }
}
