//! `opdef run`.

use expect_test::expect;

use crate::Folder;

#[test]
fn run_prints_each_result_or_the_op_at_which_the_program_stops() {
    let definitions = "dialect half;
        op of {
            operand whole: i8;
            result part: i8;
            effects none;
            undefined if whole < 0;
            means part = whole / 2;
            poison if whole % 2 != 0;
            syntax whole attrs;
        }";
    let folder = Folder::new("run").with("half.opdef", definitions);
    let program = "
func.func @half(%n: i8) -> i8 {
  %r = half.of %n
  return %r : i8
}
func.func @main() -> (i8, i8) {
  %six = arith.constant 6 : i8
  %a = call @half(%six) : (i8) -> i8
  %b = call @half(%a) : (i8) -> i8
  return %a, %b : i8, i8
}";
    let run = "run --load half.opdef -";
    folder.check(
        run,
        program,
        expect![[r#"
        3 : i8
        poison
        status 0
    "#]],
    );
    folder.check(
        run,
        &program.replace('6', "-6"),
        expect![[r#"
        <stdin>:3:8: error: `half.of`: undefined behaviour: `whole < 0` holds
          %r = half.of %n
               ^
        <stdin>:8:8: note: called from here
          %a = call @half(%six) : (i8) -> i8
               ^
        status 1
    "#]],
    );
    folder.check(
        &format!("{run} --max-steps 3"),
        program,
        expect![[r#"
        <stdin>:4:3: error: `func.return`: the program takes more than 3 steps
          return %r : i8
          ^
        <stdin>:8:8: note: called from here
          %a = call @half(%six) : (i8) -> i8
               ^
        status 1
    "#]],
    );
    folder.check(
        &format!("{run} --entry half"),
        program,
        expect![[r#"
        <stdin>:2:1: error: `func.func`: `@half` is given 0 arguments, but takes 1
        func.func @half(%n: i8) -> i8 {
        ^
        status 1
    "#]],
    );
    folder.check(
        "run -",
        "",
        expect![[r#"
        <stdin>: error: there is no function `@main` to run
        status 1
    "#]],
    );
}

#[test]
fn a_meaning_that_uses_a_vector_as_a_list_sees_all_of_it() {
    let run = |operand: &str, result: &str, meaning: &str, constant: &str| {
        let definitions = format!(
            "dialect t;
             fn total(v) = sum(v);
             op f {{ operand x: {operand}; result r: {result}; effects none; means r = {meaning}; }}"
        );
        let program = format!(
            r#"func.func @main() -> {result} {{
                %x = arith.constant dense<{constant}> : {operand}
                %r = "t.f"(%x) : ({operand}) -> {result}
                return %r : {result}
            }}"#
        );
        let folder = Folder::new("lists").with("t.opdef", &definitions);
        folder.run("run --load t.opdef -", &program)
    };
    let four = "vector<4xi32>";
    for (result, meaning, expected) in [
        (four, "x * 2", "[2, 4, 6, 8]"),
        (four, "max([x, 2])", "[2, 2, 3, 4]"),
        (four, "sum(x)", "10"),
        (four, "total(x)", "10"),
        (four, "[x[3], x[2], x[1], x[0]]", "[4, 3, 2, 1]"),
        (four, "[e * len(x) for e in x]", "[4, 8, 12, 16]"),
        ("vector<2xi32>", "x[2:]", "[3, 4]"),
        ("vector<2xi32>", "[7, 8]", "[7, 8]"),
        ("tensor<2x2xi32>", "x", "[[1, 2], [3, 4]]"),
    ] {
        assert_eq!(
            run(four, result, meaning, "[1, 2, 3, 4]"),
            format!("dense<{expected}> : {result}\nstatus 0\n")
        );
    }
    assert!(run(four, four, "sum(x)", "3").starts_with("dense<12>"));
    assert!(run(four, four, "x[1:]", "3").contains("its meaning gives no value"));
    let complex = "tensor<2xcomplex<i8>>";
    let real_parts = run(complex, "tensor<2xi8>", "x[0]", "[(1, 2), (3, 4)]");
    assert!(real_parts.starts_with("dense<[1, 3]>"), "{real_parts}");
}

#[test]
fn calls_and_returns_run_by_their_interfaces() {
    let definitions = "dialect t;
        op call { attr callee: symbol; operand arguments: any*; result outs: any*; implements builtin.DirectCall; }
        op return { operand values: any*; traits terminator; implements builtin.Return; }";
    let program = r#"
        func.func @same(%n: i8) -> i8 { "t.return"(%n) : (i8) -> () }
        func.func @main() -> i8 {
            %n = arith.constant 6 : i8
            %r = "t.call"(%n) <{callee = @same}> : (i8) -> i8
            return %r : i8
        }"#;
    let folder = Folder::new("interfaces").with("t.opdef", definitions);
    assert_eq!(
        folder.run("run --load t.opdef -", program),
        "6 : i8\nstatus 0\n"
    );
}
