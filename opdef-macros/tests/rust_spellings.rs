//! Rust's spellings inside attributes, and Rust's own attributes on definitions.

use opdef_ir::{Context, Error, Ir, Op, Result};

#[opdef_macros::dialect]
mod base {
    definitions! {
        type pointer as Ptr;
        attribute span as Range { param low: i64; }
        enum ReductionType: i32 { sum, inner as Inside }
        constraint Small = i1 | i8;
    }
}

#[opdef_macros::dialect(name = "poly", uses(super::base))]
mod in_rust {
    definitions! {
        type late as Declared;
        constraint HiddenType = i8;
        fn either(a, b) = a || !b;
    }

    #[enumeration(i8)]
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, std::hash::Hash)]
    enum Order {
        #[allow(dead_code)]
        First,
        #[cfg(any())]
        Never,
        #[text("very-last")]
        Last,
    }

    #[flags(i8)]
    #[derive(Default)]
    enum Mode {
        Read = 1,
        NoWrap = 2,
    }

    #[ty]
    struct PolyType {
        element: Type,
    }

    #[ty]
    struct HiddenType;

    #[mixin]
    struct Input<PolyType> {
        #[operand(PolyType)]
        extra: Value,
    }

    #[op]
    #[cfg(any())]
    struct AddOp {
        broken: (),
    }

    #[op]
    #[cfg(test)]
    #[allow(dead_code)]
    #[derive(Debug)]
    #[rustfmt::skip]
    #[with(Input(base::Small))]
    #[cfg_attr(test, traits(commutative), require(count != 3))]
    #[cfg_attr(not(test), traits(terminator))]
    #[require(count > 0 && !exact || count == -1)]
    #[require(!exact == !(count > 2) && !!either(exact, exact))]
    #[require(type(lhs) is !base.pointer || !(type(lhs) is PolyType<f32>))]
    #[require(order != Order::Last && reduction != base::ReductionType::Inside)]
    #[require((~count ^ 1) << 2 >= count >> 1)]
    struct AddOp {
        #[operand(PolyType | super::base::PtrType)]
        lhs: Value,
        #[operand(!PolyType<f32> & !vector<i8> & !DeclaredType)]
        rhs: Value,
        #[operand(HiddenType)]
        hidden: Value,
        count: i64,
        #[cfg(not(test))]
        count: i32,
        exact: bool,
        #[default(Order::Last)]
        order: Order,
        #[default(Mode::READ | Mode::NoWrap)]
        mode: Mode,
        reduction: base::ReductionType,
        range: base::RangeAttr,
    }

    #[op]
    struct ShapesOp {
        #[operand(tensor<2x3xf64>)]
        fixed: Value,
        #[operand(tensor<*xf64>)]
        unranked: Value,
        #[operand(memref<?x4xf32>)]
        dynamic: Option<Value>,
        #[operand(vector<[4]x2xi8> | tensor<0 x i8> | tensor<2x?x PolyType>)]
        others: Value,
        body: Region,
        #[argument(index in body per 2)]
        positions: Vec<Value>,
    }

    #[cfg(any())]
    definitions! { op never; }
}

#[opdef_macros::dialect(name = "poly", uses(super::base))]
mod in_the_language {
    definitions! {
        type late as Declared;
        constraint HiddenType = i8;
        fn either(a, b) = a or not b;
        type poly { param element: type; }
        type hidden;
    }

    #[enumeration(i8)]
    enum Order {
        First,
        #[text("very-last")]
        Last,
    }

    definitions! {
        flags Mode: i8 { read = 1, no_wrap = 2 }
        op add {
            operand extra: base.Small;
            operand lhs: !poly.poly | !base.pointer;
            operand rhs: (not !poly.poly<f32>) & (not vector<i8>) & (not !poly.late);
            operand hidden: HiddenType;
            attr count: i64;
            attr exact: unit;
            attr order: Order = Order::Last;
            attr mode: Mode = read | no_wrap;
            attr reduction: base.ReductionType;
            attr range: #base.span;
            traits commutative;
            require count != 3;
            require count > 0 and not exact or count == -1;
            require (not exact) == (not count > 2) and not not either(exact, exact);
            require type(lhs) is !base.pointer or not type(lhs) is !poly.poly<f32>;
            require order != Order::Last and reduction != base.ReductionType.inner;
            require (~count ^ 1) << 2 >= count >> 1;
        }
        op shapes {
            operand fixed: tensor<2x3xf64>;
            operand unranked: tensor<*xf64>;
            operand dynamic: memref<?x4xf32>?;
            operand others: vector<[4]x2xi8> | tensor<0 x i8> | tensor<2x?x!poly.poly>;
            region body;
            argument positions: index* in body per 2;
        }
    }
}

#[test]
fn rust_spellings_mean_what_the_language_does() {
    assert_eq!(in_rust::DIALECT.tables(), in_the_language::DIALECT.tables());
}

#[test]
fn shapes_keep_their_dimensions() {
    let (_, text) = in_rust::DEFINITIONS[0];
    for line in [
        "operand fixed: tensor<2x3xf64>;",
        "operand unranked: tensor<*xf64>;",
        "operand dynamic: memref<?x4xf32>?;",
        "operand others: vector<[4]x2xi8> | tensor<0xi8> | tensor<2x?x!poly.poly>;",
    ] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
}

fn check(_: &Ir, _: Op) -> Result<()> {
    Err(Error::new("from the parent"))
}

mod elsewhere {
    use opdef_ir::{Error, Ir, Result};

    pub(crate) fn check(_: &Ir, _: super::hooked::ImportedOp) -> Result<()> {
        Err(Error::new("from an import"))
    }

    pub(crate) fn double(_: &Ir, count: i64) -> i64 {
        count * 2
    }
}

#[opdef_macros::dialect]
mod hooked {
    use opdef_ir::{Error, Ir, Result};

    use super::elsewhere as imported;

    #[op]
    #[verify(super::check)]
    struct ParentOp;

    #[op]
    #[verify(imported::check)]
    struct ImportedOp;

    #[op]
    #[verify(MethodOp::check)]
    struct MethodOp;

    impl MethodOp {
        fn check(_: &Ir, _: Self) -> Result<()> {
            Err(Error::new("from a method"))
        }
    }

    #[op]
    #[verify(check)]
    struct PlainOp;

    #[op]
    struct CountOp {
        count: i64,
        #[derived(hook crate::elsewhere::double(count))]
        twice: i64,
    }

    mod hooks {
        pub fn check(_: &opdef_ir::Ir, _: super::PlainOp) -> opdef_ir::Result<()> {
            Err(opdef_ir::Error::new("from hooks"))
        }
    }
}

#[test]
fn a_hook_is_found_by_its_path() {
    let context = Context::builder().dialect(hooked::DIALECT).build().unwrap();
    for (op, message) in [
        ("parent", "from the parent"),
        ("imported", "from an import"),
        ("method", "from a method"),
        ("plain", "from hooks"),
    ] {
        let text = format!("\"hooked.{op}\"() : () -> ()");
        let error = Ir::parse(&context, text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let ir = &mut Ir::new(&context);
    let op = hooked::CountOp::builder(21).build(ir).unwrap();
    assert_eq!(op.twice(ir), Some(42));
}
