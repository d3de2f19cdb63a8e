//! The interpreter, on the programs in `tests/programs`.
//!
//! Each section starts with `// Gives: ` and the results of `@main`. Or else the line at which it
//! stops ends with `// Undefined: `, `// Limit: ` or `// Fails: `, and a part of the message.

use std::fs;
use std::path::Path;

use opdef_ir::{Context, Datum, Ir, Op};
use opdef_rewrite::Rewriter;
use opdef_run::{Cause, Interpreter, Limits, display_datum};
use opdef_standard::{affine, memref, tensor};

fn context() -> Context {
    Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialects([affine::DIALECT, memref::DIALECT, tensor::DIALECT])
        .build()
        .unwrap()
}

fn main_of(ir: &Ir) -> Op {
    ir.lookup_symbol(ir.root(), "main").unwrap()
}

fn small_limits() -> Limits {
    let mut limits = Limits::default();
    limits.steps = 20_000;
    limits.depth = 100;
    limits.values = 10_000;
    limits
}

/// What the section says of itself, if that is not what happens to `ir`.
fn mismatch(ir: &Ir, section: &str) -> Option<String> {
    let main = main_of(ir);
    match Interpreter::new(ir).limits(small_limits()).call(main, &[]) {
        Ok(results) => {
            let exit = ir.walk(main).last().unwrap();
            let types = ir.types_of(&ir.operands(exit));
            let shown = results.iter().zip(types);
            let shown = Vec::from_iter(shown.map(|(datum, ty)| display_datum(ir, datum, ty)));
            let found = format!("// Gives: {}", shown.join(", "));
            (section.lines().next() != Some(&found)).then_some(found)
        }
        Err(stop) => {
            let diagnostic = &stop.error.diagnostics()[0];
            let line = diagnostic.position.as_ref().unwrap().line as usize;
            let label = match stop.cause {
                Cause::Undefined => "// Undefined: ",
                Cause::Limit => "// Limit: ",
                _ => "// Fails: ",
            };
            let announced = section.lines().nth(line - 1).unwrap().split_once(label);
            let is_right = announced.is_some_and(|(_, part)| diagnostic.message.contains(part));
            (!is_right).then(|| format!("{label}{stop}"))
        }
    }
}

/// Checks each section of the files whose names start with `prefix`, after `pass` has run on it.
fn check_programs(prefix: &str, pass: impl Fn(&mut Ir)) {
    let context = context();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut faults = Vec::new();
    let mut count = 0;
    for file in entries.filter(|file| file.file_name().to_string_lossy().starts_with(prefix)) {
        let text = fs::read_to_string(file.path()).unwrap();
        for section in text.split("// -----").map(str::trim) {
            let outcome = Ir::parse(&context, section).and_then(|mut ir| {
                pass(&mut ir);
                ir.verify(ir.root())?;
                Ok(mismatch(&ir, section))
            });
            let fault = outcome.unwrap_or_else(|error| Some(error.to_string()));
            faults.extend(fault.map(|fault| format!("{section}\nFOUND {fault}\n")));
            count += 1;
        }
    }
    assert!(count > 0 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_program_does_what_it_says() {
    check_programs("", |_| {});
}

#[test]
fn lowering_affine_keeps_what_a_program_does() {
    for file in ["affine.", "constants."] {
        check_programs(file, |ir| {
            affine::lower(ir, ir.root()).unwrap();
            assert!(!ir.to_string().contains("affine."));
        });
    }
}

#[test]
fn lowering_affine_refuses_vectors_before_it_edits() {
    check_programs("affine_vectors.", |ir| {
        let before = ir.to_string();
        let error = affine::lower(ir, ir.root()).unwrap_err();
        assert!(error.to_string().contains("without the vector dialect"));
        assert_eq!(ir.to_string(), before);
    });
}

#[test]
fn ops_on_constants_fold_to_what_they_give() {
    check_programs("constants.", |ir| {
        Rewriter::canonicalizer(ir.context())
            .run(ir, ir.root())
            .unwrap();
        let text = ir.to_string();
        assert!(
            !text.contains("tensor.") && !text.contains("affine."),
            "{text}"
        );
    });
}

#[test]
fn pads_that_read_memory_are_not_merged() {
    check_programs("pads.", |ir| ir.eliminate_common_subexpressions(ir.root()));
}

#[test]
fn a_map_whose_value_depends_on_the_width_of_index_is_not_folded() {
    let text = "func.func @f() -> index {
        %k = arith.constant 65536 : index
        %least = affine.min affine_map<(d0) -> (d0 * 32768, 5)>(%k)
        return %least : index }";
    let ir = &mut Ir::parse(&context(), text).unwrap();
    let rewriter = Rewriter::canonicalizer(ir.context());
    assert!(!rewriter.run(ir, ir.root()).unwrap().changed);
}

#[test]
fn lowering_affine_refuses_a_dma_whose_map_does_not_fit() {
    let text = "func.func @f(%tag: memref<1x1xi32>, %n: index) {
        affine.dma_wait %tag[0], %n : memref<1x1xi32>
        return }";
    let ir = &mut Ir::parse(&context(), text).unwrap();
    let error = affine::lower(ir, ir.root()).unwrap_err();
    assert!(error.to_string().contains("an index for each dimension"));
}

/// The cache of parsed lines must not take these for one another.
#[test]
fn subscripts_that_differ_only_in_their_values_are_read_apart() {
    let line = |a, b| format!("affine.store %x, %m[{a}, {b}] : memref<4x4xi8>\n");
    let body = line("%i", "%j").repeat(100) + &line("%i", "%i");
    let text = format!(
        "func.func @f(%m: memref<4x4xi8>, %x: i8, %i: index, %j: index) {{ {body} return }}"
    );
    let ir = &Ir::parse(&context(), text).unwrap();
    let last: affine::StoreOp = ir.walk_as(ir.root()).last().unwrap();
    assert_eq!(last.indices(ir).len(), 1);
}

#[test]
fn deep_recursion_needs_no_large_stack() {
    let work = || {
        let text = "func.func @main() { call @main() : () -> ()  return }";
        let ir = &Ir::parse(&context(), text).unwrap();
        Interpreter::new(ir).call(main_of(ir), &[]).unwrap_err()
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    let stop = thread.spawn(work).unwrap().join().unwrap();
    assert_eq!(stop.cause, Cause::Limit);
    assert!(stop.to_string().contains("nest more than 50000 deep"));
}

#[test]
fn globals_last_from_call_to_call_even_after_an_error() {
    let text = r#"
        memref.global @total : memref<i8> = dense<0>
        func.func @main(%go_on: i1, %amount: i8) -> i8 {
            %total = memref.get_global @total : memref<i8>
            %old = memref.atomic_rmw addi %amount, %total[] : (i8, memref<i8>) -> i8
            cf.assert %go_on, "stop"
            return %old : i8
        }"#;
    let ir = &Ir::parse(&context(), text).unwrap();
    let mut interpreter = Interpreter::new(ir);
    let byte = |number: i8| Datum::integer(&number.into(), 8);
    let mut add =
        |go_on, amount| interpreter.call(main_of(ir), &[Datum::bool(go_on), byte(amount)]);

    assert_eq!(add(true, 2).unwrap(), [byte(0)]);
    assert_eq!(add(false, 3).unwrap_err().cause, Cause::Other);
    assert_eq!(add(true, 0).unwrap(), [byte(5)]);
    assert_eq!(interpreter.steps(), 4);
}
