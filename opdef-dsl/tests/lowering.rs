//! What definitions are lowered to.

use std::sync::Arc;

use opdef_dsl::naming::{self, Stem, TypeKind};
use opdef_dsl::{Loader, lower, model};
use opdef_tables::{Op, Rule, Traits};

const PRELUDE: &str = "dialect d;
    enum Order: i32 { relaxed, strict = 4, `seq-cst` }
    flags Bits: i8 { none = 0, low, high, both = low | high }
    attribute order { param value: Order; }
    type ref { param element: type; param volatile: unit; }
    type ptr { param space: i32 = 0; }
    type token;
    constraint Positive = i64 where self > 0;
    constraint Like(T) = T | vector<T>;
    fn twice(x) = x * 2;
";

fn load(items: &str) -> Arc<model::Dialect> {
    Loader::new()
        .load_text("d.opdef", &format!("{PRELUDE}{items}"))
        .unwrap()
}

/// Puts each input in place of the `$` of `template`, and compares what `show` makes of the last
/// op.
fn check(template: &str, show: fn(&Op) -> String, cases: &[(&str, &str)]) {
    for (input, expected) in cases {
        let dialect = load(&template.replace('$', input));
        assert_eq!(
            show(lower(&dialect).ops.last().unwrap()),
            *expected,
            "{input}"
        );
    }
}

fn condition(op: &Op) -> String {
    let Rule::Require { condition, .. } = op.rules[0] else {
        panic!("the rule is a hook")
    };
    format!("{condition:?}")
}

#[test]
fn precedence() {
    let cases = [
        ("a or b and not c == 1", "a or (b and (not (c == 1)))"),
        (
            "a implies b implies c or a",
            "a implies (b implies (c or a))",
        ),
        ("a - b - c * -a % 2", "(a - b) - ((c * (-a)) % 2)"),
        ("a ?? b + 1 == c", "(a ?? (b + 1)) == c"),
        ("a not in [b] and c", "(not (a in [b])) and c"),
        ("if a then b else c or a", "if a then b else (c or a)"),
        (
            "let x = if a then b else c in x in [a]",
            "let x = (if a then b else c) in (x in [a])",
        ),
        ("a is not i8 | i16 and b", "(not (a is (i8 | i16))) and b"),
        (
            "a is (not i8 & integer | f32)",
            "a is (((not i8) & integer) | f32)",
        ),
        (
            "a is i8 | i16 where b and c",
            "a is ((i8 | i16) where (b and c))",
        ),
        (
            "a is vector<integer where self.width > 8> or b",
            "(a is vector<(integer where (self.width > 8))>) or b",
        ),
        (
            "all(x < y for x, y in a, b if x)",
            "all([(x < y) for x, y in a, b if x])",
        ),
        ("if a then b else \"message\"", "(if a then b)"),
    ];
    let op = |rule: &str| {
        load(&format!(
            "op x {{ attr a: any; attr b: any; attr c: any; require {rule}; }}"
        ))
    };
    for (written, bracketed) in cases {
        let dialect = op(written);
        assert_eq!(
            condition(&lower(&dialect).ops[0]),
            condition(&lower(&op(bracketed)).ops[0]),
            "{written}"
        );
        let model::Rule::Require { text: shown, .. } = &dialect.ops[0].rules[0] else {
            panic!("the rule is a hook")
        };
        assert_eq!(
            condition(&lower(&dialect).ops[0]),
            condition(&lower(&op(shown)).ops[0]),
            "{shown}"
        );
    }
}

#[test]
fn expressions() {
    let template =
        "op x { operand index: index; attr order: #d.order; attr bits: Bits; attr low: unit;
        let squares = [n * n for n in [1]]; require $; }";
    check(
        template,
        condition,
        &[
            (
                "type(index) == index",
                "Binary(Equal, TypeOf(Operand(0)), Scalar(Index))",
            ),
            ("index", "Field(Operand(0))"),
            (
                "`seq-cst` == order",
                "Binary(Equal, Int(5), Field(Attr(0)))",
            ),
            (
                "order in [relaxed, d.Order.strict]",
                "Binary(In, Field(Attr(0)), List([Int(0), Int(4)]))",
            ),
            (
                "has(bits, low | high) and low",
                "Binary(And, Builtin(Has, [Field(Attr(1)), Int(3)]), Field(Attr(2)))",
            ),
            (
                "\"{{{order}}}\"",
                r#"Format([String("{"), CaseName("d.Order", Field(Attr(0))), String("}")])"#,
            ),
            (
                "parent is builtin.module",
                r#"Is(Builtin(Parent, [This]), Op("builtin.module"))"#,
            ),
            (
                "!d.ref<volatile: true, element: i8>",
                r#"Type("d.ref", [(0, Scalar(Signless(8))), (1, Bool(true))])"#,
            ),
            (
                "results[1:]",
                "Slice([Builtin(Results, [This]), Int(1), Absent])",
            ),
            (
                "let n = 2 in squares",
                "Let { value: Int(2), body: Comprehension { sources: [List([Int(1)])], filter: None, \
             item: Binary(Multiply, Local(1), Local(1)) } }",
            ),
        ],
    );
}

#[test]
fn an_argument_is_not_captured_by_a_name_in_the_mixin() {
    let template = "mixin M(limit) { require let n = 1 in n < limit; } op x: M($) { attr n: i8; }";
    check(
        template,
        condition,
        &[(
            "n",
            "Let { value: Int(1), body: Binary(Less, Local(0), Field(Attr(0))) }",
        )],
    );
}

#[test]
fn sorts() {
    let show = |op: &Op| {
        let attr = op.attrs[0];
        format!(
            "{:?} {:?} {} {:?}",
            attr.sort, attr.pattern, attr.optional, attr.default
        )
    };
    check(
        "op x { attr a: $; }",
        show,
        &[
            ("unit", "Builtin(Unit) Any true None"),
            (
                "i64? where power_of_two = 8",
                "Number(Signless(64)) Where(Builtin(PowerOfTwo, [Local(0)])) true Some(Int(8))",
            ),
            (
                "i8 = 1 where twice",
                r#"Number(Signless(8)) Where(Call("d.twice", [Local(0)])) false Some(Int(1))"#,
            ),
            (
                "[Positive]",
                "List(Number(Signless(64))) Each(Where(Binary(Greater, Local(0), Int(0)))) false None",
            ),
            (
                "string | #d.order",
                r#"Builtin(Any) AnyOf([Sort(Builtin(String)), Attribute("d.order", [])]) false None"#,
            ),
            (
                "type<Like(f32)>",
                r#"Builtin(Type) AnyOf([Scalar(Float("f32")), Container(Vector, Scalar(Float("f32")))]) false None"#,
            ),
            (
                "#d.order = strict",
                r#"Attribute("d.order") Any false Some(Attribute("d.order", [(0, Int(4))]))"#,
            ),
            ("Bits = none", r#"Enum("d.Bits") Any false Some(Int(0))"#),
            (
                "array<i32> = [-1]",
                "Array(Signless(32)) Any false Some(List([Int(-1)]))",
            ),
        ],
    );
}

#[test]
fn inferred_results() {
    let show = |op: &Op| {
        op.results
            .last()
            .unwrap()
            .inferred
            .map_or("-".to_owned(), |types| format!("{types:?}"))
    };
    check(
        "op x { operand one: any; operand many: any*; $ }",
        show,
        &[
            ("result r: integer;", "-"),
            ("result r: integer & type(one);", "TypeOf(Operand(0))"),
            ("result r: type(many)*;", "TypeOf(Operand(1))"),
            ("result r: i8*;", "-"),
            ("result r: i8?;", "-"),
            ("result r: !d.token;", r#"Type("d.token", [])"#),
            ("result r: !d.ptr;", "-"),
            ("result r: !d.ref<volatile: true>;", "-"),
            (
                "result r: !d.ref<type(one)>;",
                r#"Type("d.ref", [(0, TypeOf(Operand(0)))])"#,
            ),
            ("result r: any = i1;", "Scalar(Signless(1))"),
            (
                "operand last: type(r); result r: any;",
                "TypeOf(Operand(2))",
            ),
            ("result a: type(r); result r: type(a);", "-"),
            ("result a: any; result r: type(a);", "-"),
            ("result r: type(results(parent)[0]);", "-"),
            (
                "result a: (let t = i8 in t); result r: (let u = 1 in type(a));",
                "Let { value: Int(1), body: Let { value: Scalar(Signless(8)), body: Local(1) } }",
            ),
        ],
    );
}

#[test]
fn arguments() {
    let show = |op: &Op| {
        format!(
            "{:?} {:?}",
            op.arguments[0].count, op.arguments[0].group.inferred
        )
    };
    check(
        "op x { operand inits: any*; region body; argument a: $; }",
        show,
        &[
            ("index in body", "None Some(Scalar(Index))"),
            ("any* in body", "None None"),
            (
                "type(inits)* in body",
                "Some(TypeOf(Operand(0))) Some(TypeOf(Operand(0)))",
            ),
            ("integer where self.width in [8] in body", "None None"),
            (
                "index* in body per inits",
                "Some(Field(Operand(0))) Some(Comprehension { sources: [TypeOf(Operand(0))], filter: None, item: Scalar(Index) })",
            ),
        ],
    );
}

#[test]
fn segment_sizes() {
    let show = |op: &Op| {
        format!(
            "{:?}",
            [Traits::OPERAND_SEGMENTS, Traits::RESULT_SEGMENTS].map(|it| op.traits.has(it))
        )
    };
    check(
        "op x { operand a: any*; result r: any?; $ }",
        show,
        &[
            ("operand b: any;", "[false, false]"),
            ("operand b: any?;", "[true, false]"),
            ("operand b: any*; traits equal_lengths;", "[false, false]"),
            ("traits segmented_operands;", "[true, false]"),
            ("result s: any*;", "[false, true]"),
        ],
    );
}

#[test]
fn mixins_fragments_and_docs() {
    let dialect = load(
        r#"
        syntax typed(x, last) = x ":" type(x) given(last);
        mixin Shared { attr shared: unit; }
        mixin Flag(word, field): Shared {
            /// Whether it is set.
            // Not this.
            ///
            ///     Indented.
            attr field: unit;
            clause word field;
        }
        mixin Tail { syntax tail += "end"; }
        /// An op.
        op x.y: Flag("a", first) {
            operand in: any;
            with Flag("b", second);
            syntax "replaced";
            syntax any_order(clauses) typed(in, (not shared)) tail attrs;
        }"#,
    );
    let op = &dialect.ops[0];
    assert_eq!(
        (op.header.docs.as_str(), op.header.rust_name.as_str()),
        ("An op.", "XYOp")
    );
    assert_eq!(
        Vec::from_iter(op.fields.attrs.iter().map(|attr| &*attr.header.name)),
        ["shared", "first", "second"]
    );
    assert_eq!(
        op.fields.attrs[1].header.docs,
        "Whether it is set.\n\n    Indented."
    );
    let expected = r#"any_order(["a" first] ["b" second]) in ":" type(in) given(not shared) attrs"#;
    assert_eq!(op.syntax.as_ref().unwrap().text.as_deref(), Some(expected));
}

#[test]
fn enums_interfaces_and_annotations() {
    let dialect = load(
        "interface Pointer for type { element: type?; bytes: i64?; }
        implement Pointer for !d.ref;
        implement Pointer for memref { bytes = self.size; }
        unprefixed annotation size: i32 on argument or result of any { let n = self; require n > position; }",
    );
    assert_eq!(
        lower(&dialect).enums[1].cases,
        [("none", 0), ("low", 1), ("high", 2), ("both", 3)]
    );
    assert_eq!(dialect.enums[0].cases[2].header.rust_name, "SeqCst");
    let members = lower(&dialect)
        .implementations
        .iter()
        .map(|each| format!("{:?}", each.members));
    assert_eq!(
        Vec::from_iter(members),
        [
            "[Field(Attr(0)), Absent]",
            r#"[Member(This, "element"), Member(This, "size")]"#
        ]
    );
    let annotation = &dialect.annotations[0];
    assert_eq!(
        (
            &*annotation.header.name,
            annotation.header.rust_name.as_str()
        ),
        ("size", "SizeAnnotation")
    );
    assert_eq!(
        condition(&Op {
            rules: lower(&dialect).annotations[0].rules,
            ..Op::EMPTY
        }),
        "Binary(Greater, Local(0), Local(2))"
    );
}

#[test]
fn rust_names() {
    for (text, getter, setter, index) in [
        ("in", "in_", "set_in", "IN_INDEX"),
        ("volatile_", "volatile", "set_volatile", "VOLATILE_INDEX"),
        ("CConv", "c_conv", "set_c_conv", "C_CONV_INDEX"),
        ("2d", "_2d", "set_2d", "_2D_INDEX"),
    ] {
        let stem = Stem::new(text);
        assert_eq!(
            [stem.getter(), stem.setter(), stem.index_constant()],
            [getter, setter, index]
        );
    }
    assert_eq!(
        naming::type_name(TypeKind::Plain, "CmpFPredicate"),
        "CmpFPredicate"
    );
    assert_eq!(naming::variant_name("self"), "Self_");
}
