//! Each element of an op's syntax.

use super::Outcome::{Fails, Prints, Same};
use super::{check, load, parse};

#[test]
fn optional_groups_and_the_dictionary() {
    check(
        r#"op load {
            operand address: any;
            attr volatile: unit;
            attr order: Order = first;
            attr alignment: i64?;
            result value: type(address);
            syntax ["volatile" volatile] address ["atomic" order] attrs ":" type(value);
        }"#,
        &[
            Same("%0 = t.load %arg0 : i32"),
            Same("%0 = t.load volatile %arg2 atomic second {a.b, alignment = 8 : i64} : f32"),
            Same(r#"%0 = t.load %arg0 atomic "non-word" : i32"#),
            Prints(
                "%0 = t.load %arg0 atomic first {} : i32",
                "%0 = t.load %arg0 : i32",
            ),
            Prints(
                "%0 = t.load %arg0 {volatile} : i32",
                "%0 = t.load volatile %arg0 : i32",
            ),
            Fails(
                "%0 = t.load %arg0 atomic third : i32",
                "expected a case of `t.Order`",
            ),
            Fails(
                "%0 = t.load %arg0 atomic second {order = 0 : i32} : i32",
                "`order` is given two values",
            ),
            Fails("%0 = t.load %arg0 {alignment = true} : i32", "alignment"),
        ],
    );
}

#[test]
fn forms_of_attributes() {
    check(
        r#"op a {
            attr number: i8; attr real: f32; attr text: string; attr name: symbol_name; attr path: symbol_path;
            attr reals: array<f32>; attr answers: array<i1>; attr bits: Bits; attr held: type; attr list: [i32];
            syntax number real text name path reals answers bits held list;
        }
        op b {
            attr whole: #t.order; attr body: #t.order; attr word: #t.order; attr case: Order; attr count: i32;
            attr label: string; attr tag: any;
            syntax whole bare(body) keyword(word) quoted(case) qualified(count) keyword(label) terse(tag);
        }"#,
        &[
            Same(
                r#"t.a -1 1.500000e+00 "x" @f @a::@b [2.500000e+00] [true, false] low, third f32 [1 : i32]"#,
            ),
            Same(r#"t.b #t.order<first> <second> first "second" 3 : i32 plain 4"#),
            Prints(
                r#"t.b <first> #t.order<second> "first" second 3 : i32 "a b" 4 : i8"#,
                r#"t.b #t.order<first> <second> first "second" 3 : i32 "a b" 4 : i8"#,
            ),
        ],
    );
}

#[test]
fn lookahead_past_a_shared_comma() {
    check(
        r#"op blend { operand a: i32; operand b: i32?; operand c: i32; syntax a ["," b] "," c attrs; }
           op last { operand items: i32*; operand last: i32; syntax "(" items "," last ")"; }"#,
        &[
            Same("t.blend %arg0, %arg1\nt.blend %arg0, %arg1, %arg0"),
            Same("t.last(%arg0, %arg1, %arg0)\nt.last(, %arg0)"),
        ],
    );
}

#[test]
fn the_next_op_is_left_alone() {
    check(
        r#"op gather { operand items: index*; result counts: index*; syntax ["->" type(counts)] attrs [items]; }
           op say { attr text: string?; syntax text; }
           op word { attr text: string?; syntax keyword(text); }"#,
        &[
            Same("t.gather\n%0:2 = t.gather -> index, index\n%1 = t.gather -> index %0#1, %arg3"),
            Prints("t.gather\n%arg3\nt.gather", "t.gather %arg3\nt.gather"),
            Same(
                "t.say\n\"u.op\"() : () -> ()\nt.say \"a\"\nt.word\nt.word a\nt.word\nbuiltin.module {\n}",
            ),
            Prints("t.word loc(unknown)", "t.word"),
        ],
    );
}

#[test]
fn what_would_be_misread_is_generic() {
    check(
        r#"op pair { attr a: i32?; attr b: i32?; syntax ["," a] ["," b]; }
           op typed { attr value: any; result result: any; syntax value ":" type(result); }
           op plain { syntax "x"; }"#,
        &[
            Same("t.pair, 1\nt.pair, 1, 2"),
            Same(r#""t.pair"() <{b = 2 : i32}> : () -> ()"#),
            Same("%0 = t.typed 1 : i8 : f32"),
            Same(r#"%0 = "t.typed"() <{value = "a"}> : () -> f32"#),
            Same(r#""t.plain"() {a.b} : () -> ()"#),
        ],
    );
}

#[test]
fn shared_lists() {
    check(
        r#"op call {
            operand callee: any; operand arguments: any*; result first: any; result rest: any*;
            syntax operands attrs ":" function_type(operands, results);
        }
        op two { operand a: any*; operand b: any*; syntax operands attrs ":" type(operands); }
        op apart { operand a: i32*; operand b: i32*; syntax "(" a ")" "(" b ")" attrs; }
        op zip { operand a: i32*; operand b: i32*; traits equal_lengths; syntax "(" a ")" "(" b ")"; }
        op nested { operand lists: any** by sizes; attr sizes: array<i32>; syntax lists ":" type(lists); }"#,
        &[
            Same("%0:2 = t.call %arg0, %arg2 : (i32, f32) -> (i1, i8)"),
            Same("t.two %arg0, %arg2 {operandSegmentSizes = array<i32: 0, 2>} : i32, f32"),
            Same("t.zip(%arg0) (%arg1)"),
            Same("t.nested(%arg0, %arg2), (), (%arg1) : (i32, f32), (), (i32)"),
            Fails("t.call %arg0 : (i32, i32) -> i1", "must be 1, not 2"),
            Fails("t.call %arg0 : (i32) -> ()", "must be at least 1, not 0"),
            Fails("t.two %arg0 : i32", "`operandSegmentSizes` is needed"),
            Fails(
                "t.two %arg0 {operandSegmentSizes = array<i32: 1, 1>} : i32",
                "takes 2 operands, not 1",
            ),
            Prints(
                "t.apart(%arg0) () {operandSegmentSizes = array<i32: 3>}",
                "t.apart(%arg0) ()",
            ),
            Fails(
                "t.two %arg0 {operandSegmentSizes = array<i32: 1>} : i32",
                "must hold 2 lengths",
            ),
            Fails("t.zip(%arg0) ()", "equally long"),
            Fails("t.nested(%arg0), () : (), (i32)", "given two values"),
        ],
    );
}

#[test]
fn inference() {
    check(
        r#"type ref { param element: type; }
        op store { operand value: any; operand address: !t.ref<type(value)>; syntax value "to" address ":" type(address); }
        op same { operand a: any; operand b: type(a)*; result c: type(a); syntax a ["," b] ":" type(c); }
        op usual { result value: any = index; syntax attrs; }
        op sum { operand terms: any*; syntax terms ":" common_type(terms); }
        op select {
            operand condition: any; result result: any;
            syntax condition ":" one_of([given(type(condition) = i32) type(result)] [type(condition) "," type(result)]);
        }"#,
        &[
            Same("%0 = \"u.op\"() : () -> !t.ref<f32>\nt.store %arg2 to %0 : !t.ref<f32>"),
            Same("%0 = t.same %arg0, %arg1, %arg1 : i32"),
            Same("%0 = t.usual\n%1 = \"t.usual\"() : () -> i32"),
            Same("t.sum %arg0, %arg1 : i32\n\"t.sum\"(%arg0, %arg2) : (i32, f32) -> ()"),
            Same("%0 = t.select %arg0 : f32\n%1 = t.select %arg2 : f32, i1"),
            Fails(
                "t.store %arg2 to %arg0 : i32",
                "the type of `value` does not follow",
            ),
        ],
    );
}

#[test]
fn clauses() {
    check(
        r#"op parallel {
            operand threads: i32?; attr nowait: unit; attr order: Order?;
            clause "threads" "(" threads ")";
            clause "nowait" nowait;
            clause "order" "(" order ")";
            syntax any_order(clauses) properties;
        }
        op options { attr a: i32; attr b: string?; attr c: i32?; syntax "<" struct(a, b) ">" properties; }"#,
        &[
            Prints(
                "t.parallel order(first)\nnowait threads(%arg0)",
                "t.parallel threads(%arg0) nowait order(first)",
            ),
            Prints("t.parallel threads()", "t.parallel"),
            Fails("t.parallel nowait nowait", "`nowait` is given twice"),
            Prints(
                r#"t.options<b = "x", a = 1> <{c = 2 : i32}>"#,
                r#"t.options<a = 1, b = "x"> <{c = 2 : i32}>"#,
            ),
            Fails("t.options<a = 1, z = 2>", "has no entry `z`"),
            Fails("t.options<a = 1> <{z}>", "declares no `z`"),
            Fails(r#"t.options<b = "x">"#, "`a` is required"),
        ],
    );
}

#[test]
fn each_entry() {
    check(
        r#"op reduce {
            operand values: any*; attr names: [symbol]?; attr by_reference: array<i1>?; attr places: array<i64>?;
            syntax "(" each(
                ["ref" by_reference] names values ":" type(values) one_of([given(places = -1)] ["at" places]),
                pad: places
            ) ")";
        }
        op switch {
            attr cases: array<i64>; attr sizes: array<i32>; operand passed: any** by sizes; successor targets*(passed);
            traits terminator;
            syntax "[" indent(each("\n" "" cases "" ":" branch(targets))) "]";
        }"#,
        &[
            Same("t.reduce()\nt.reduce(ref @a %arg0 : i32, @b %arg2 : f32 at 3)"),
            Same(r#""t.reduce"(%arg0) : (i32) -> ()"#),
            Same(
                "t.switch[\n1: ^bb1(%arg0 : i32),\n2: ^bb2]\n^bb1(%0: i32):  // pred: ^bb0\nt.switch[]\n^bb2:  // pred: ^bb0\nt.yield",
            ),
            Fails(
                "t.switch[1: ^bb1(%arg0, %arg1 : i32)]",
                "2 values and 1 type",
            ),
        ],
    );
}

#[test]
fn regions() {
    check(
        r#"op loop {
            operand inits: any*; result outs: type(inits)*;
            region body: one_block, implicit(t.yield);
            argument position: index in body;
            argument carried: type(inits)* in body;
            syntax position ["with" "(" each(carried "=" inits) ")" "->" result_types(outs)] body attrs;
        }
        op maybe { region body; syntax ["do" body]; }"#,
        &[
            Same("t.loop %arg4 {\n}"),
            Same("t.loop %arg4 {\nt.yield {a.b}\n}"),
            Same("%0 = t.loop %arg4 with(%arg5 = %arg2) -> f32 {\nt.yield %arg5 : f32\n}"),
            Same("t.maybe\nt.maybe do {\n^bb0(%arg4: i8):\nt.yield\n}"),
            Fails(
                "t.loop %i with(%a = %arg2) -> () {}",
                "the type of `carried` does not follow",
            ),
        ],
    );
}

#[test]
fn an_implicit_terminator_with_a_region() {
    check(
        r#"op merge { region body: one_block, no_terminator; traits terminator; syntax body; }
        op fork { region body: one_block, implicit(t.merge); attr sizes: [i32]; syntax each(sizes, separator: "|") body; }"#,
        &[
            Prints("t.fork 1 | 2 { t.merge {} }", "t.fork 1 | 2 {\n}"),
            Same("t.fork {\nt.merge {\n\"u.op\"() : () -> ()\n}\n}"),
        ],
    );
}

#[test]
fn signatures() {
    check(
        r#"op func {
            attr type: type<function>; attr arg_attrs: [dictionary]?; attr res_attrs: [dictionary]?; region body;
            syntax "" signature(type, arg_attrs, res_attrs, body) attrs(keyword: "attributes", without: [type]) [body];
        }"#,
        &[
            Same("t.func(i32, f32 {a.b}) -> (i1 {a.c})"),
            Same("t.func() -> (() -> ()) attributes {res_attrs = [{}]}"),
            Same("t.func(%arg4: i32 {a.b}) -> i1 {\nt.yield\n}"),
            Fails("t.func(%a: i32, f32)", "every argument has a name"),
            Fails(
                "t.func() attributes {type = () -> ()}",
                "`type` has its own place",
            ),
            Fails("t.func() {}", "this body is empty"),
        ],
    );
}

#[test]
fn giving_up_after_a_region_takes_linear_time() {
    let context = load(
        "op scope { region body: no_terminator; attr a: unit; syntax body given(not a); }",
        &[],
    )
    .unwrap();
    let late = load("op scope { region body: no_terminator; syntax body; }", &[]).unwrap();
    for (context, properties, attrs) in [(context, "<{a}>", ""), (late, "", "{a.b}")] {
        let opening = format!("\"t.scope\"() {properties} ({{\n").repeat(200);
        let ir = parse(
            &context,
            &(opening + &format!("}}) {attrs} : () -> ()\n").repeat(200)),
        )
        .unwrap();
        assert_eq!(ir.to_string().matches("\"t.scope\"").count(), 200);
    }
}
