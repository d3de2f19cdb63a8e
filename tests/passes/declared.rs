//! A dialect that is loaded at run time, and tells the passes about itself.

use opdef_ir::{Context, Ir};
use opdef_passes::{loop_invariant_code_motion, mem2reg};

use super::run_inliner;

const DIALECT: &str = r#"
    dialect t;
    resource Log;
    op function {
        attr sym_name: symbol_name;
        region body;
        traits symbol, isolated;
        implements builtin.Callable;
        syntax sym_name body attrs;
    }
    op hooked {
        attr sym_name: symbol_name;
        region body;
        traits symbol, isolated;
        implements builtin.Callable, builtin.InlineHooks;
        syntax sym_name body attrs;
    }
    op call { attr callee: symbol; implements builtin.DirectCall; syntax callee attrs; }
    op return { traits terminator; implements builtin.Return; syntax attrs; }
    op leave { traits terminator; syntax attrs; }
    op repeat { region body: one_block, no_terminator; implements builtin.Loop; syntax body attrs; }

    mixin Takes { operand value: i32; syntax value attrs; }
    op zero { result result: i32; effects none; syntax attrs; }
    op one { result result: i32; effects none; implements builtin.Speculatable; syntax attrs; }
    op slot {
        result address: index;
        implements builtin.StackAllocation { element = i32; undefined = t.zero; }
        syntax attrs;
    }
    op sized_slot {
        operand size: i32;
        result address: index;
        implements builtin.StackAllocation {
            element = if defining_op(size) is t.zero then i32;
            undefined = t.zero;
        }
        syntax size attrs;
    }
    op get {
        operand address: index;
        result value: i32;
        effects read(address);
        implements builtin.Load;
        syntax address attrs;
    }
    op note: Takes { effects write on Log; }
    op last_note { result value: i32; effects read on Log; syntax attrs; }
    op divide: Takes { require defining_op(value) is not t.zero; }
"#;

fn parse(text: &str) -> Ir {
    let model = opdef_dsl::Loader::new()
        .load_text("t.opdef", DIALECT)
        .unwrap();
    let context = Context::builder().dialect(opdef_dsl::runtime_dialect(&model));
    let ir = Ir::parse(&context.build().unwrap(), text).unwrap();
    ir.verify(ir.root()).unwrap();
    ir
}

fn count(ir: &Ir, name: &str) -> usize {
    ir.walk(ir.root())
        .filter(|&op| ir.op_name(op) == name)
        .count()
}

#[test]
fn a_function_whose_rules_would_break_is_left_alone() {
    let ir = &mut parse(
        "t.function @breaks { %p = t.slot  %v = t.get %p  t.divide %v  t.return }
         t.function @holds { %p = t.slot  %v = t.get %p  t.note %v  t.return }",
    );
    assert_eq!(mem2reg(ir, ir.root()).unwrap().slots_promoted, 1);
    ir.verify(ir.root()).unwrap();
    assert_eq!(count(ir, "t.get"), 1);
}

#[test]
fn a_slot_is_promoted_once_another_slot_gives_its_size() {
    let ir = &mut parse(
        "t.function @f {
            %p = t.slot  %size = t.get %p
            %q = t.sized_slot %size  %v = t.get %q  t.note %v
            t.return
        }",
    );
    assert_eq!(mem2reg(ir, ir.root()).unwrap().slots_promoted, 2);
}

#[test]
fn an_op_without_effects_is_speculated_only_if_it_says_so() {
    let ir = &mut parse("t.function @f { t.repeat { %0 = t.zero  %1 = t.one } t.return }");
    loop_invariant_code_motion(ir, ir.root()).unwrap();
    let names = Vec::from_iter(ir.walk(ir.root()).skip(2).map(|op| ir.op_name(op)));
    assert_eq!(names, ["t.one", "t.repeat", "t.zero", "t.return"]);
}

#[test]
fn a_function_is_not_inlined_without_its_hooks_or_with_an_unknown_exit() {
    let ir = &mut parse(
        "t.function @plain { t.return }  t.hooked @hooked { t.return }  t.function @odd { t.leave }
         t.function @main { t.call @plain  t.call @hooked  t.call @odd  t.return }",
    );
    assert_eq!(run_inliner(ir).unwrap().calls_inlined, 1);
    assert!(!ir.to_string().contains("t.call @plain"));
}

#[test]
fn a_write_separates_only_the_reads_of_its_resource() {
    let ir = &mut parse(
        "t.function @f {
            %p = t.slot
            %a = t.get %p  %b = t.last_note
            t.note %a
            %c = t.get %p  %d = t.last_note
            t.note %b  t.note %c  t.note %d
            t.return
        }",
    );
    ir.eliminate_common_subexpressions(ir.root());
    assert_eq!((count(ir, "t.get"), count(ir, "t.last_note")), (1, 2));
}

#[test]
fn mistakes_are_reported_at_the_definition() {
    let text = "dialect m;
        resource Log;
        op a { effects write on Logs; }
        op b { effects unknown on Log; }
        op c { implements Loop; }
        op d { implements builtin.Load; }
        op e { result address: index; implements builtin.StackAllocation { element = i8; undefined = m.f; } }";
    let error = opdef_dsl::Loader::new()
        .load_text("m.opdef", text)
        .unwrap_err();
    let error = error.to_string();
    for message in [
        "unknown resource `Logs`",
        "`unknown` cannot be on a resource",
        "did you mean `builtin.Loop`?",
        "the member `address` is not optional",
        "unknown op `m.f`",
    ] {
        assert!(error.contains(message), "{message}\n{error}");
    }
}
