use opdef_ir::{At, Attr, Context, Dialect, Error, HandwrittenOp, Ir, NamedAttr, OpState, Type};
use proptest::prelude::*;

fn refusal(dialects: &[&'static Dialect]) -> String {
    Context::builder()
        .dialects(dialects.iter().copied())
        .build()
        .unwrap_err()
        .to_string()
}

#[test]
fn a_name_registered_twice_is_an_error() {
    let ping = HandwrittenOp::new("net.ping");
    let net = || Dialect::handwritten("net", [ping]);
    assert_eq!(
        refusal(&[net(), net()]),
        "error: dialect `net` is registered twice"
    );
    assert_eq!(
        refusal(&[net(); 2]),
        "error: dialect `net` is registered twice"
    );
    assert_eq!(
        refusal(&[Dialect::handwritten("net", [ping, ping])]),
        "error: op `net.ping` is registered twice"
    );
    let repeated = Dialect::handwritten("net", [ping.attr_names(&["a", "a"])]);
    assert_eq!(
        refusal(&[repeated]),
        "error: op `net.ping` declares the attribute `a` twice"
    );
    assert_eq!(
        refusal(&[Dialect::handwritten("web", [ping])]),
        "error: op `net.ping` must start with `web.`"
    );
}

#[test]
fn a_handwritten_op_has_slots_and_a_verifier() {
    let ping = HandwrittenOp::new("net.ping")
        .attr_names(&["host", "count"])
        .verifier(|ir, op| {
            ir.attr_by_text(op, "host")
                .map(drop)
                .ok_or_else(|| Error::new("it needs a host"))
        });
    let dialect = Dialect::handwritten("net", [ping, HandwrittenOp::new("net.close")]);
    let context = Context::builder().dialect(dialect).build().unwrap();
    let kind = context.op_kind("net.ping").unwrap();
    let ir = &mut Ir::new(&context);
    let host = context.name("host");
    let count = context.name("count");
    let note = context.name("net.note");
    assert_eq!(context.attr_names(kind), [host, count]);
    assert_eq!(
        context.attr_names(context.op_kind("net.close").unwrap()),
        []
    );

    let at = At::End(ir.body());
    let op = OpState::new(kind)
        .attr(note, Attr::UNIT)
        .attr(count, Attr::bool(true))
        .insert(ir, at)
        .unwrap();
    assert_eq!(
        ir.verify(op).unwrap_err().to_string(),
        "error: `net.ping`: it needs a host"
    );
    ir.set_attr(op, host, Type::I8).unwrap();
    ir.verify(op).unwrap();
    let expected = [
        (host, Type::I8.into()),
        (count, Attr::bool(true)),
        (note, Attr::UNIT),
    ];
    assert_eq!(
        ir.attrs(op),
        expected.map(|(name, value)| NamedAttr { name, value })
    );
    assert_eq!(ir.discardable_attrs(op), [NamedAttr::new(note, Attr::UNIT)]);
}

proptest! {
    #![proptest_config(super::seeded(10))]

    #[test]
    fn every_name_finds_its_own_slot_and_no_other(lists in prop::collection::vec(name_list(), 0..80)) {
        check_slots(&lists);
    }
}

/// The numbers of distinct names, in any order.
fn name_list() -> impl Strategy<Value = Vec<usize>> {
    prop::sample::subsequence(Vec::from_iter(0..60), 0..12).prop_shuffle()
}

/// Registers an op with each list of attribute names.
fn check_slots(lists: &[Vec<usize>]) {
    let texts: Vec<&str> = (0..60).map(|index| &*format!("a{index}").leak()).collect();
    let ops = lists.iter().enumerate().map(|(index, list)| {
        let names = Vec::from_iter(list.iter().map(|&name| texts[name]));
        HandwrittenOp::new(format!("many.op{index}").leak()).attr_names(names.leak())
    });
    let context = Context::builder()
        .dialect(Dialect::handwritten("many", ops))
        .build()
        .unwrap();
    let ir = &mut Ir::new(&context);
    for kind in context
        .op_kinds()
        .filter(|&kind| context.op_kind_name(kind).starts_with("many."))
    {
        let op = OpState::new(kind).build(ir).unwrap();
        for text in &texts {
            ir.set_attr(op, context.name(text), context.string_attr(text))
                .unwrap();
        }
        let declared = context.attr_names(kind);
        let all = ir.attrs(op);
        assert_eq!(all.len(), texts.len());
        assert_eq!(
            Vec::from_iter(all.iter().map(|attr| attr.name).take(declared.len())),
            declared
        );
        assert_eq!(ir.discardable_attrs(op).len(), texts.len() - declared.len());
        assert!(
            all.iter()
                .all(|attr| ir.attr(op, attr.name) == Some(Attr::string(attr.name)))
        );
    }
}

#[test]
fn threads_that_intern_the_same_get_equal_handles() {
    let context = super::open_context();
    let intern_all = |seed| {
        let mut order = Vec::from_iter(0..2000);
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let mut handles = vec![None; order.len()];
        for index in order {
            let text = context.string_attr(format!("text{index}"));
            let number = context
                .integer_attr(Type::I64, i64::MAX - index as i64)
                .unwrap();
            let ty =
                context.function_type(&vec![Type::I32; index % 50], &vec![Type::F32; index / 50]);
            handles[index] = Some(context.array_attr(&[text, number, ty.into()]));
        }
        handles
    };
    let results = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..8).map(|seed| scope.spawn(move || intern_all(seed))));
        Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
    });
    assert!(results.iter().all(|handles| *handles == results[0]));
    assert_eq!(
        results[0]
            .iter()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        2000
    );
}

#[test]
fn integers_keep_their_value_whether_or_not_they_fit_a_slot() {
    let context = super::open_context();
    let read = |ty, value| {
        context
            .integer_attr(ty, value)
            .ok()
            .and_then(|attr| context.integer_value(attr))
    };
    for value in [
        0,
        -1,
        (1 << 55) - 1,
        1 << 55,
        -(1 << 55),
        -(1 << 55) - 1,
        i64::MAX,
        i64::MIN,
    ] {
        assert_eq!(read(Type::I64, value), Some(value));
    }
    assert_eq!(
        [
            read(Type::I8, 255),
            read(Type::UI8, 255),
            read(Type::I1, -1)
        ],
        [Some(-1), Some(255), Some(1)]
    );
    assert_eq!(
        [
            read(Type::I8, 256),
            read(Type::SI8, 128),
            read(Type::UI8, -1),
            read(Type::F32, 0)
        ],
        [None; 4]
    );
}
