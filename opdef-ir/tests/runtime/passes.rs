//! A pass keeps what the rules of other ops need, and simplifies the rest.

use opdef_ir::{Edit, Ir, Op, ParseOptions};

use super::context_with;

const DIALECT: &str = r#"dialect d;
    op pure { operand inputs: any*; result output: i32; effects none; }
    op sink { operand inputs: any*; }
    op scope { region body: one_block, no_terminator; }
    op wrapper { region body: one_block, no_terminator; require len(ops(body)) == 1 else "holds one op"; }
    op advises { region body: one_block, no_terminator; expect len(ops(body)) == 1 else "should hold one op"; }
    op deep { region body: one_block, no_terminator; require len(nested_ops(body)) == 2 else "holds two ops"; }
    op used { result output: i32; require len(users(output)) == 1 else "has one user"; }
    op once { result output: i32; effects none; require len(users(output)) <= 1 else "has at most one user"; }
    op differ { operand a: any; operand b: any; require a != b else "takes two values"; }
    op follows { require previous(self) is d.pure else "follows a pure op"; }
    op branch { operand condition: any; region body: one_block, no_terminator; result output: i32; effects recursive; }"#;

const DEAD: &str = r#""d.pure"() : () -> i32"#;

fn parse(body: &str) -> Ir {
    let text = format!("\"d.scope\"() ({{ {body} }}) : () -> ()");
    Ir::parse_with(
        &context_with(DIALECT),
        text,
        &ParseOptions::new().verify(false),
    )
    .unwrap()
}

fn holding(name: &str, body: &str) -> String {
    format!("\"d.{name}\"() ({{ {body} }}) : () -> ()")
}

/// Each pass must leave `body` as it is, and still erase a dead op after it.
#[track_caller]
fn check_kept(body: &str) {
    let passes: [fn(&mut Ir, Op); 2] = [Ir::eliminate_common_subexpressions, Ir::erase_dead_ops];
    let end = r#""d.sink"() : () -> ()"#;
    for pass in passes {
        let ir = &mut parse(&format!("{body} {end} {DEAD}"));
        let listener = ir.listen();
        pass(ir, ir.root());
        assert_eq!(ir.to_string(), parse(&format!("{body} {end}")).to_string());
        let erased = ir
            .take_edits(&listener)
            .into_iter()
            .filter(|edit| matches!(edit, Edit::OpErased { .. }));
        assert_eq!(erased.count(), 1);
    }
}

#[test]
fn an_op_stays_for_the_ops_around_it() {
    check_kept(&holding("wrapper", DEAD));
    check_kept(&holding("advises", DEAD));
    check_kept(&holding("deep", &holding("scope", DEAD)));
}

#[test]
fn an_op_stays_for_its_operand_or_its_neighbour() {
    check_kept(r#"%0 = "d.used"() : () -> i32  "d.pure"(%0) : (i32) -> i32"#);
    check_kept(&format!(r#"{DEAD} "d.follows"() : () -> ()"#));
}

#[test]
fn ops_stay_apart_for_a_rule_on_them_or_on_their_user() {
    check_kept(
        r#"%0 = "d.once"() : () -> i32  %1 = "d.once"() : () -> i32  "d.sink"(%0, %1) : (i32, i32) -> ()"#,
    );
    check_kept(&format!(
        r#"%0 = {DEAD}  %1 = {DEAD}  "d.differ"(%0, %1) : (i32, i32) -> ()"#
    ));
}

#[test]
fn an_error_that_was_there_before_stops_nothing() {
    let ir = &mut parse(&holding("wrapper", &[DEAD, DEAD, DEAD].join(" ")));
    ir.erase_dead_ops(ir.root());
    assert_eq!(ir.walk(ir.root()).count(), 3);
}

#[test]
fn a_pass_on_an_inner_op_respects_the_ops_outside() {
    let user = r#""d.pure"(%0) : (i32) -> i32"#;
    let bodies = [
        holding("deep", &holding("scope", DEAD)),
        format!(r#"%0 = "d.used"() : () -> i32 {}"#, holding("scope", user)),
    ];
    for body in bodies {
        let ir = &mut parse(&body);
        let inner = ir
            .walk(ir.root())
            .filter(|&op| ir.op_name(op) == "d.scope")
            .last()
            .unwrap();
        ir.erase_dead_ops(inner);
        ir.verify(ir.root()).unwrap();
    }
}

#[test]
fn ops_with_regions_merge_only_if_they_use_the_same_outer_values() {
    let branch = |value| {
        format!(
            r#""d.branch"(%a) ({{ %0 = "d.pure"({value}) : (i32) -> i32 "d.pure"(%0) : (i32) -> i32 }}) : (i32) -> i32"#
        )
    };
    let nested = holding(
        "scope",
        &format!(
            r#"%z = {} "d.sink"(%x, %y, %z) : (i32, i32, i32) -> ()"#,
            branch("%a")
        ),
    );
    let ir = &mut parse(&format!(
        r#"%a, %b = "x.source"() : () -> (i32, i32) %x = {} %y = {} {nested}"#,
        branch("%a"),
        branch("%b")
    ));
    ir.eliminate_common_subexpressions(ir.root());
    let operands = ir.operands(ir.walk(ir.root()).last().unwrap());
    assert_eq!(
        [operands[1] == operands[0], operands[2] == operands[0]],
        [false, true]
    );
}
