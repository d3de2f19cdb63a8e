//! The accessors of attributes.

use expect_test::expect;
use opdef_ir::{
    Attr, Context, DictionaryAttr, Ir, Location, NamedAttr, SymbolPathAttr, Type, TypedOp,
};

use crate::all::{self, NumbersOp, Order, RangeAttr, ThingsOp};
use crate::base::Mode;
use crate::start;

#[test]
fn absent_attributes_read_as_their_defaults() {
    let (ref mut ir, _, at) = start();
    let op = NumbersOp::builder(3).insert(ir, at).unwrap();
    assert_eq!(
        (op.byte(ir), op.signed(ir), op.unsigned(ir), op.flag(ir)),
        (3, -1, None, false)
    );
    assert_eq!((op.count(ir), op.count_attr(ir)), (4, None));
    assert_eq!((op.order(ir), op.mode(ir)), (Order::Relaxed, Mode::READ));
    assert_eq!(op.twice(ir), Some(6));
    assert_eq!(
        ir.display(ir.derived_attrs(op)).to_string(),
        "{twice = 6 : i64}"
    );
}

#[test]
fn compound_defaults_are_read_while_absent() {
    let (ref mut ir, ..) = start();
    let op = all::DefaultsOp::builder().build(ir).unwrap();
    assert_eq!((op.range(ir).low(ir), op.ratio(ir).value(ir)), (1, 1.0));
    assert_eq!(op.floats(ir).to_list(ir), [1.0, 2.0]);
    assert_eq!(
        (op.path(ir).leaf(ir), op.names(ir).len(ir)),
        (ir.context().name("a"), 0)
    );
    assert_eq!(ir.attrs(op), []);
}

/// Each value is set, read, compared with its text, copied to another op, and given to a builder.
macro_rules! round_trips {
    ($ir:ident, $start:expr, $($get:ident $set:ident $raw:ident: $value:expr => $text:literal,)*) => {$(
        let op = $start.build($ir).unwrap();
let copy = $start.build($ir).unwrap();
        op.$set($ir, $value);
        let stored = Option::<Attr>::from(op.$raw($ir)).unwrap();
        assert_eq!($ir.display(stored).to_string(), $text);
        assert_eq!($ir.parse_attr($text).unwrap(), stored);
        copy.$set($ir, op.$get($ir));
        assert_eq!(copy.$raw($ir), op.$raw($ir), "{}", $text);
        assert_eq!($start.$get($value).build($ir).unwrap().$raw($ir), op.$raw($ir), "{}", $text);
    )*};
}

#[test]
fn numbers_keep_their_whole_range() {
    let (ref mut ir, ..) = start();
    round_trips! { ir, NumbersOp::builder(0),
        signed set_signed signed_attr: i32::MIN => "-2147483648 : si32",
        unsigned set_unsigned unsigned_attr: u64::MAX => "18446744073709551615 : ui64",
        unsigned set_unsigned unsigned_attr: 1 << 60 => "1152921504606846976 : ui64",
        wide set_wide wide_attr: i128::MIN => "-170141183460469231731687303715884105728 : i128",
        wide set_wide wide_attr: -1 => "-1 : i128",
        widest set_widest widest_attr: u128::MAX => "340282366920938463463374607431768211455 : ui128",
        count set_count count_attr: i64::MIN => "-9223372036854775808 : index",
        single set_single single_attr: 1.5 => "1.500000e+00 : f32",
        double set_double double_attr: -0.0 => "-0.000000e+00 : f64",
        truth set_truth truth_attr: false => "false",
        flag set_flag flag_attr: true => "unit",
        any_integer set_any_integer any_integer_attr: 9 => "9 : i64",
        any_float set_any_float any_float_attr: 2.0 => "2.000000e+00 : f64",
        order set_order order_attr: Order::Huge => "4611686018427387904 : i64",
        choice set_choice choice_attr: all::Option::High => "-56 : i8",
        mode set_mode mode_attr: Mode::TOP | Mode::WRITE => "#base.mode<write,top>",
    }
}

#[test]
fn wide_numbers_have_defaults_and_custom_syntax() {
    let (ref mut ir, _, at) = start();
    let op = all::WideOp::builder(u128::MAX).insert(ir, at).unwrap();
    assert_eq!(op.low(ir), -5);
    op.set_low(ir, i128::MIN);
    let text = ir.to_string();
    assert!(
        text.contains(&format!("all.wide {} to {}", i128::MIN, u128::MAX)),
        "{text}"
    );
    assert_eq!(Ir::parse(ir.context(), &text).unwrap().to_string(), text);
}

#[test]
fn compound_attributes_take_plain_values() {
    let (ref mut ir, ..) = start();
    let [a, b] = ["a", "b"].map(|text| ir.context().name(text));
    let range = RangeAttr::new(ir, 1, 2).unwrap();
    let entries = DictionaryAttr::new(ir, &[NamedAttr::new(a, Attr::UNIT)]).unwrap();
    round_trips! { ir, ThingsOp::builder("text"),
        note set_note note_attr: "é" => "\"\\C3\\A9\"",
        note set_note note_attr: a => "\"a\"",
        callee set_callee callee_attr: String::from("f") => "@f",
        path set_path path_attr: "f" => "@f",
        path set_path path_attr: SymbolPathAttr::new(ir, a, &[b]) => "@a::@b",
        type_ set_type type_attr: Type::F32 => "f32",
        anything set_anything anything_attr: Type::F32 => "f32",
        range set_range range_attr: range => "#all.range<1, 2>",
        names set_names names_attr: ["a", "b"] => "[\"a\", \"b\"]",
        grid set_grid grid_attr: vec![vec![1, 2], vec![]] => "[[1, 2], []]",
        modes set_modes modes_attr: [Mode::BOTH] => "[#base.mode<both>]",
        sizes set_sizes sizes_attr: &[-1, 2][..] => "array<i32: -1, 2>",
        bits set_bits bits_attr: [true, false] => "array<i1: true, false>",
        entries set_entries entries_attr: entries => "{a}",
        place set_place place_attr: Location::UNKNOWN => "loc(unknown)",
    }
}

#[test]
fn handles_give_their_entries() {
    let (ref mut ir, ..) = start();
    let op = ThingsOp::builder("t")
        .grid([[1, 2], [3, 4]])
        .sizes([5, -6])
        .path("f")
        .build(ir)
        .unwrap();
    let grid = op.grid(ir).unwrap();
    let sizes = op.sizes(ir).unwrap();
    assert_eq!(grid.get(ir, 1).unwrap().to_list(ir), [3, 4]);
    assert_eq!((grid.len(ir), grid.get(ir, 2)), (2, None));
    assert_eq!(Vec::from_iter(sizes.iter(ir).rev()), [-6, 5]);
    assert_eq!(op.path(ir).unwrap().names(ir), [ir.context().name("f")]);
    op.set_grid(ir, None);
    op.remove_sizes(ir);
    assert_eq!((op.grid(ir), op.sizes(ir)), (None, None));
}

#[test]
fn a_typed_string_reads_as_its_text() {
    let (ref mut ir, ..) = start();
    let op = ThingsOp::builder("t").build(ir).unwrap();
    let typed = ir.parse_attr("\"x\" : i32").unwrap();
    op.set_text_attr(ir, typed).unwrap();
    assert_eq!(ir.context().text(op.text(ir)), "x");
}

#[test]
fn raw_setters_check_the_sort() {
    let (ref mut ir, ..) = start();
    let op = NumbersOp::builder(1).unsigned(2).build(ir).unwrap();
    let odd = ir.parse_attr("5 : i7").unwrap();
    assert!(op.set_byte_attr(ir, odd).is_err());
    assert!(
        op.set_order_attr(ir, ir.context().integer_attr(Type::I64, 3).unwrap())
            .is_err()
    );
    assert!(op.set_odd(ir, Attr::UNIT).is_err());
    op.set_odd(ir, odd).unwrap();
    op.set_unsigned_attr(ir, None).unwrap();
    assert_eq!(
        (op.byte(ir), op.order(ir), op.odd(ir), op.unsigned(ir)),
        (1, Order::Relaxed, Some(odd), None)
    );
}

#[test]
fn names_are_in_order_of_declaration() {
    let (ref mut ir, [a, ..], _) = start();
    let op = all::GroupsOp::builder(a, a, Type::I1).build(ir).unwrap();
    let context = ir.context().clone();
    assert_eq!(
        all::GroupsOp::ATTR_NAMES,
        ["lengths", "operandSegmentSizes", "resultSegmentSizes"]
    );
    assert_eq!(
        op.result_segment_sizes_attr_name(ir),
        context.name("resultSegmentSizes")
    );
    assert_eq!(
        all::GroupsOp::attr_names(&context)[all::GroupsOp::LENGTHS_INDEX],
        op.lengths_attr_name(ir)
    );
}

#[test]
fn accessors_and_builders_hash_nothing() {
    let (ref mut ir, [a, ..], at) = start();
    let text = ir.context().name("text");
    let work = |ir: &mut Ir| {
        let op = NumbersOp::builder(1)
            .unsigned(8)
            .flag(true)
            .order(Order::SeqCst)
            .mode(Mode::BOTH);
        let op = op.insert(ir, at).unwrap();
        op.set_count(ir, op.count(ir) + 1);
        op.set_mode(ir, op.mode(ir) - Mode::READ);
        op.set_choice(ir, all::Option::Some);
        op.remove_flag(ir);
        assert_eq!(ir.attr(op, op.unsigned_attr_name(ir)), op.unsigned_attr(ir));
        assert_eq!(ir.dyn_cast(op), Some(op));
        assert_eq!(
            NumbersOp::attr_names(ir.context())[NumbersOp::BYTE_INDEX],
            op.byte_attr_name(ir)
        );
        let things = ThingsOp::builder(text)
            .type_(ir.type_of(a))
            .insert(ir, at)
            .unwrap();
        things.set_callee(ir, things.text(ir));
        all::CpuAnnotation::set(ir, op, text).unwrap();
        assert_eq!(all::CpuAnnotation::get(ir, op), Some(text));
    };
    // A definition's expressions are compiled when it is first used.
    work(ir);
    let before = ir.context().statistics();
    work(ir);
    assert_eq!(ir.context().statistics(), before);
    ThingsOp::builder("text").build(ir).unwrap();
    assert_eq!(
        ir.context().statistics().name_lookups,
        before.name_lookups + 1
    );
}

#[test]
fn an_op_is_built_from_named_attributes() {
    let (ref mut ir, _, at) = start();
    let context = ir.context().clone();
    let mut state = NumbersOp::op_state(&context).unwrap();
    expect!["error: `all.numbers`: `byte` is required"]
        .assert_eq(&state.build(ir).unwrap_err().to_string());
    let op = state
        .attr(
            context.name("byte"),
            context.integer_attr(Type::I8, 13).unwrap(),
        )
        .insert(ir, at)
        .unwrap();
    assert_eq!(
        (ir.op_name(op), ir.op_kind(op)),
        (NumbersOp::NAME, NumbersOp::op_kind(&context).ok())
    );
    let op: NumbersOp = ir.dyn_cast(op).unwrap();
    assert!(op.verify(ir).unwrap_err().to_string().contains("unlucky"));
    op.set_byte(ir, 12);
    op.verify(ir).unwrap();
}

#[test]
fn an_unregistered_dialect_is_an_error() {
    let ir = &mut Ir::new(&Context::builder().build().unwrap());
    let errors = [
        NumbersOp::builder(1)
            .mode(Mode::BOTH)
            .build(ir)
            .unwrap_err(),
        RangeAttr::new(ir, 1, 2).unwrap_err(),
        all::CpuAnnotation::set(ir, ir.root(), "x").unwrap_err(),
    ];
    assert!(errors.iter().all(|error| {
        error
            .to_string()
            .contains("dialect `all` is not registered")
    }));
    assert_eq!(
        (
            all::CpuAnnotation::get(ir, ir.root()),
            ir.dyn_cast::<NumbersOp>(ir.root())
        ),
        (None, None)
    );
}

#[test]
fn a_stale_handle_panics_at_the_caller() {
    let (ref mut ir, ..) = start();
    let op = NumbersOp::builder(1).build(ir).unwrap();
    ir.erase(op).unwrap();
    let (sender, files) = std::sync::mpsc::channel();
    let thread = std::thread::current().id();
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        match std::thread::current().id() == thread {
            true => _ = sender.send(info.location().unwrap().file().to_owned()),
            false => usual(info),
        }
    }));
    let uses: [fn(&mut Ir, NumbersOp); 6] = [
        |ir, op| _ = op.byte(ir),
        |ir, op| _ = op.count(ir),
        |ir, op| _ = op.twice(ir),
        |ir, op| op.set_flag(ir, true),
        |ir, op| _ = op.set_byte_attr(ir, Attr::UNIT),
        |ir, op| _ = all::HotAnnotation::get(ir, op),
    ];
    for stale_use in uses {
        _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| stale_use(ir, op)));
    }
    drop(std::panic::take_hook());
    assert_eq!(Vec::from_iter(files.try_iter()), [file!(); 6]);
}
