//! Whatever the macros can say gives the same tables as the definition language.

extern crate opdef_ir as renamed_ir;

use opdef_ir::{Context, Ir};

#[opdef_macros::dialect(include("tests/definitions/more.opdef"))]
mod low {
    #[enumeration(i8)]
    #[closed]
    enum Level {
        Low,
        #[text("very-high")]
        High = 5,
    }

    #[flags(i32)]
    #[separator("|")]
    enum Mode {
        Read = 1,
        NoWrap = 2,
    }

    #[attribute]
    struct ModeAttr {
        value: Mode,
    }
}

#[opdef_macros::dialect(uses(super::low))]
mod middle {}

#[opdef_macros::dialect]
mod other {}

/// Each of these exports a macro, and their names must differ.
#[opdef_macros::dialect(name = "other")]
mod other_again {}

#[opdef_macros::dialect(uses(super::middle, crate::low, super::other), runtime = renamed_ir)]
mod high {
    #[allow(dead_code)]
    struct Option;
    #[allow(dead_code)]
    type Result = ();

    definitions! {
        /// Fits a byte.
        constraint Small = i1 | i8;
    }

    #[mixin]
    #[effects(none)]
    struct Binary<T> {
        #[operand(T)]
        lhs: Value,
        #[result(type(lhs))]
        #[text("in")]
        output: Value,
    }

    #[interface(op)]
    struct Call {
        callee: Option<SymbolPathAttr>,
        arguments: Vec<Value>,
    }

    #[ty]
    #[text("ptr")]
    struct PointerType;

    #[op]
    #[text("intr.add")]
    #[with(Binary(Small))]
    #[traits(commutative)]
    #[r#let(twice = count * 2)]
    #[require(twice > -1 else "{count} is negative")]
    #[implements(Call { arguments = [lhs]; })]
    #[verify(check_add)]
    struct AddOp {
        #[dictionary]
        count: u32,
        #[default(true)]
        truth: bool,
        #[default(-1.5e-3)]
        scale: f32,
        maybe: Option<bool>,
        r#type: Option<PointerType>,
        level: low::Level,
        mode: Option<low::ModeAttr>,
        names: Vec<String>,
        #[attr(symbol)]
        target: Option<Name>,
        #[derived(count + 1)]
        next: i64,
    }

    #[op]
    #[traits(terminator)]
    struct SwitchOp {
        #[operand(index where self != i1)]
        flag: Option<Value>,
        #[operand(by sizes)]
        passed: Vec<Vec<Value>>,
        sizes: DenseArrayAttr<i32>,
        #[region(one_block)]
        body: Region,
        #[argument(index in body)]
        position: Value,
        #[successor(passed)]
        cases: Vec<Block>,
    }

    #[annotation(on high.switch)]
    #[lenient]
    #[require(self > 0)]
    struct WeightAnnotation(i32);

    mod hooks {
        pub fn check_add(_: &opdef_ir::Ir, _: super::AddOp) -> opdef_ir::Result<()> {
            Ok(())
        }
    }
}

#[opdef_macros::dialect(name = "high", uses(super::middle, super::low, super::other))]
mod high_in_the_language {
    definitions! {
        constraint Small = i1 | i8;
        interface Call for op { callee: symbol_path?; arguments: value*; }
        type ptr;
        op intr.add {
            operand lhs: Small;
            result r#in: type(lhs);
            dictionary attr count: ui32;
            attr truth: bool = true;
            attr scale: f32 = -1.5e-3;
            attr maybe: bool?;
            attr type: type<!high.ptr>?;
            attr level: low.Level;
            attr mode: #low.mode?;
            attr names: [string];
            attr target: symbol?;
            derived next: i64 = count + 1;
            effects none;
            traits commutative;
            let twice = count * 2;
            require twice > -1 else "{count} is negative";
            implements Call { arguments = [lhs]; }
            verify check_add;
        }
        op switch {
            operand flag: index? where self != i1;
            operand passed: any** by sizes;
            attr sizes: array<i32>;
            region body: one_block;
            argument position: index in body;
            successor cases*(passed);
            traits terminator;
        }
        lenient annotation weight: i32 on high.switch { require self > 0; }
    }

    mod hooks {
        pub fn check_add(_: &opdef_ir::Ir, _: opdef_ir::Op) -> opdef_ir::Result<()> {
            Ok(())
        }
    }
}

#[test]
fn structs_mean_what_the_language_does() {
    assert_eq!(
        high::DIALECT.tables(),
        high_in_the_language::DIALECT.tables()
    );
}

#[test]
fn used_dialects_are_registered_with_their_files() {
    let ir = &mut Ir::new(&Context::builder().dialect(high::DIALECT).build().unwrap());
    assert_eq!(
        low::IncludedOp::builder().build(ir).unwrap().level(ir),
        low::Level::Low
    );
    assert_eq!(low::Level::High.to_string(), "very-high");
    assert_eq!(
        (low::Mode::READ | low::Mode::NO_WRAP).to_string(),
        "read|no_wrap"
    );
    assert_eq!(
        low::DEFINITIONS[1].1,
        include_str!("definitions/more.opdef")
    );
}

#[test]
fn definitions_load_without_the_crate() {
    let mut loader = opdef_dsl::Loader::new();
    let dialects = [
        low::DEFINITIONS,
        middle::DEFINITIONS,
        other::DEFINITIONS,
        high::DEFINITIONS,
    ];
    for (path, text) in dialects.concat() {
        assert!(std::path::Path::new(path).is_relative(), "{path}");
        assert!(!text.contains(env!("CARGO_MANIFEST_DIR")), "{text}");
        loader.memory_file(path, text);
    }
    for (name, dialect) in [("low", low::DIALECT), ("high", high::DIALECT)] {
        let loaded = loader.load_dialect(name).unwrap();
        assert_eq!(opdef_dsl::lower(&loaded), dialect.tables());
    }
}
