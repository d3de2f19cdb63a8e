//! The verifier keeps verdicts from one run to the next. No edit may leave a wrong one behind.

use opdef_ir::{At, Attr, Ir, Listener, Op, Type};
use proptest::prelude::*;

use super::{add, context_with, seeded};

/// Each `wants_*` op reads one more thing of the symbol that it names.
const DEFINITIONS: &str = r#"
dialect d;

interface Counted for op { count: i64; }

op item {
    attr sym_name: string;
    attr level: i32;
    attr peer: symbol?;
    region body: no_terminator;
    traits symbol, isolated;
    derived size: i64 = len(ops(body));
    implements Counted { count = len(ops(body)); }
    require peer implies not nested_ops(lookup(peer)) else "the peer holds an op";
}

op plain {
    operand input: i32;
    attr level: i32;
    require level == 0 else "has a level";
}

mixin Wants { attr target: symbol; }
fn is_empty(holder) = not nested_ops(holder);

op wants_symbol: Wants { require lookup(target) is d.item else "no item"; }
op wants_attr: Wants { require lookup(target).level == 0 else "another level"; }
op wants_region: Wants { require not ops(lookup(target).body) else "an op in the region"; }
op wants_derived: Wants { require lookup(target).size == 0 else "another size"; }
op wants_member: Wants { require lookup(target).count == 0 else "another count"; }
op wants_builtin: Wants { require not has_discardable_attrs(lookup(target)) else "a note"; }
op wants_function: Wants { require is_empty(lookup(target)) else "not empty"; }
op wants_kind: Wants {
    require not [it for it in nested_ops(lookup(target)) if it is d.plain] else "a plain op";
}
"#;

const USERS: [&str; 8] = [
    "symbol", "attr", "region", "derived", "member", "builtin", "function", "kind",
];

/// An error ends the checking of a module, so each has one user.
fn text(user: &str) -> String {
    let plain = r#""d.plain"(%0) <{level = 0 : i32}> : (i32) -> ()"#;
    format!(
        r#"
        %0 = "x.source"() : () -> i32
        %1 = "x.source"() : () -> i64
        {plain}
        {plain}
        "d.item"() <{{sym_name = "a", level = 0 : i32}}> ({{ ^bb0: }}) : () -> ()
        "d.item"() <{{sym_name = "b", level = 0 : i32, peer = @b}}> ({{ ^bb0: }}) : () -> ()
        "d.wants_{user}"() <{{target = @a}}> : () -> ()
        module {{}}
        "#
    )
}

/// Each is undone by making it again.
#[derive(Clone, Copy, Debug)]
enum Change {
    Operand,
    OperandType,
    PlainLevel,
    ItemLevel,
    ItemName,
    ItemNote,
    ItemContents,
    PeerContents,
    ItemPlace,
    UserPlace,
    Listening,
}

const CHANGES: [Change; 11] = [
    Change::Operand,
    Change::OperandType,
    Change::PlainLevel,
    Change::ItemLevel,
    Change::ItemName,
    Change::ItemNote,
    Change::ItemContents,
    Change::PeerContents,
    Change::ItemPlace,
    Change::UserPlace,
    Change::Listening,
];

struct Subject {
    ir: Ir,
    ops: [Op; 8],
    listener: Option<Listener>,
}

impl Subject {
    fn new(user: &str) -> Self {
        let mut ir = Ir::parse(&context_with(DEFINITIONS), text(user)).unwrap();
        Self {
            ops: Vec::from_iter(ir.ops(ir.body())).try_into().unwrap(),
            listener: Some(ir.listen()),
            ir,
        }
    }

    fn make(&mut self, change: Change) {
        let [narrow, wide, first_plain, plain, item, peer, user, module] = self.ops;
        let ir = &mut self.ir;
        let context = ir.context().clone();
        let [narrow, wide] = [narrow, wide].map(|source| ir.result(source, 0));
        let levels = [0, 1].map(|level| context.integer_attr(Type::I32, level).unwrap());
        let mut switch = |op, name: &str, values: [Attr; 2]| {
            let name = context.name(name);
            let value = other_of(values, ir.attr(op, name).unwrap());
            ir.set_attr(op, name, value).unwrap();
        };
        match change {
            Change::PlainLevel => switch(plain, "level", levels),
            Change::ItemLevel => switch(item, "level", levels),
            Change::ItemName => switch(
                item,
                "sym_name",
                ["a", "c"].map(|it| context.string_attr(it)),
            ),
            Change::Operand => {
                let value = other_of([narrow, wide], ir.operand(plain, 0));
                ir.set_operand(plain, 0, value);
            }
            Change::OperandType => {
                let ty = other_of([Type::I32, Type::I64], ir.type_of(narrow));
                ir.set_type(narrow, ty);
            }
            Change::ItemNote => {
                let name = context.name("x.note");
                if ir.remove_attr(item, name).unwrap().is_none() {
                    ir.set_attr(item, name, Attr::UNIT).unwrap();
                }
            }
            Change::ItemContents => fill_or_empty(ir, item, first_plain),
            Change::PeerContents => fill_or_empty(ir, peer, first_plain),
            Change::ItemPlace => move_in_or_out(ir, item, module),
            Change::UserPlace => move_in_or_out(ir, user, module),
            Change::Listening => {
                self.listener = self.listener.is_none().then(|| ir.listen());
            }
        }
    }
}

fn other_of<T: PartialEq>([first, second]: [T; 2], current: T) -> T {
    if current == first { second } else { first }
}

fn fill_or_empty(ir: &mut Ir, item: Op, plain: Op) {
    let block = ir.entry_block(ir.region(item, 0)).unwrap();
    let contents = Vec::from_iter(ir.ops(block));
    if !contents.is_empty() {
        return ir.erase_ops(&contents).unwrap();
    }
    let source = add(ir, At::End(block), &[], 0);
    let copy = ir.clone_op(plain);
    ir.set_operand(copy, 0, ir.result(source, 0));
    ir.insert(copy, At::End(block)).unwrap();
}

fn move_in_or_out(ir: &mut Ir, op: Op, module: Op) {
    let inner = ir.entry_block(ir.region(module, 0)).unwrap();
    let block = other_of([ir.body(), inner], ir.parent_block(op).unwrap());
    ir.insert(op, At::End(block)).unwrap();
}

/// A clone has no verdicts.
fn check(ir: &Ir) {
    let fresh = ir.clone().diagnose(ir.root());
    assert_eq!(ir.diagnose(ir.root()), fresh);
}

#[test]
fn each_edit_is_noticed_and_so_is_its_undoing() {
    let mut refusals = 0;
    for user in USERS {
        for change in CHANGES {
            let mut subject = Subject::new(user);
            for _ in 0..2 {
                subject.ir.verify(subject.ir.root()).unwrap();
                subject.make(change);
                check(&subject.ir);
                refusals += usize::from(subject.ir.verify(subject.ir.root()).is_err());
                subject.make(change);
            }
        }
    }
    assert!(
        refusals > USERS.len() * CHANGES.len(),
        "most edits break a rule"
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn kept_verdicts_are_those_of_a_fresh_verifier(
        user in prop::sample::select(&USERS[..]),
        steps in prop::collection::vec((prop::sample::select(&CHANGES[..]), any::<bool>()), 0..12),
    ) {
        let mut subject = Subject::new(user);
        for (change, is_undone) in steps {
            for _ in 0..=usize::from(is_undone) {
                subject.make(change);
                check(&subject.ir);
            }
        }
    }
}
