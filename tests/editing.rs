//! Edits that know no dialect, applied to every shipped op: those of the valid files in `tests/ir`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use opdef_ir::{At, Block, BlockUse, Context, Ir, Mapping, Op, PrintOptions, Replacer, Type};
use opdef_standard::{affine, memref, tensor};

/// Calls `check` with each valid module, and the name of its file.
fn for_each_module(mut check: impl FnMut(&mut Ir, &str)) {
    let dialects = opdef_fir::FLANG_DIALECTS;
    let context = Context::builder()
        .dialects(dialects)
        .dialects([affine::DIALECT, memref::DIALECT, tensor::DIALECT])
        .allow_unregistered(true)
        .build()
        .unwrap();
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ir");
    for file in entries(&root).flat_map(|folder| entries(&folder)) {
        let name = file.to_str().unwrap();
        if !name.ends_with(".invalid.mlir") {
            for section in fs::read_to_string(&file).unwrap().split("// -----") {
                check(&mut Ir::parse(&context, section).expect(name), name);
            }
        }
    }
}

fn text(ir: &Ir) -> String {
    ir.print(ir.root(), PrintOptions::new().debug_info(true))
        .unwrap()
}

#[test]
fn every_terminator_can_pass_one_more_value_and_drop_it_again() {
    let mut edited = BTreeSet::new();
    for_each_module(|ir, file| {
        let before = text(ir);
        let regions = ir.walk(ir.root()).flat_map(|op| ir.regions(op));
        let mut blocks = Vec::from_iter(regions.flat_map(|region| ir.blocks(region).skip(1)));
        blocks.retain(|&block| {
            ir.block_uses(block)
                .iter()
                .all(|it| ir.op_kind(it.op).is_some())
        });
        let makers = Vec::from_iter(blocks.iter().map(|&block| add_argument(ir, block)));
        ir.verify(ir.root()).expect(file);

        for (block, makers) in blocks.into_iter().zip(makers) {
            let last = ir.arguments(block).len() - 1;
            for BlockUse { op, index } in ir.block_uses(block) {
                ir.erase_successor_operand(op, index, last).unwrap();
                edited.insert(ir.op_name(op).to_owned());
            }
            ir.erase_argument(ir.argument(block, last)).unwrap();
            makers.into_iter().for_each(|op| ir.erase(op).unwrap());
        }
        assert_eq!(text(ir), before, "{file}");
    });
    let expected = "cf.br cf.cond_br cf.switch fir.select fir.select_case fir.select_rank fir.select_type \
        llvm.br llvm.cond_br llvm.indirectbr llvm.invoke llvm.switch";
    assert_eq!(Vec::from_iter(edited).join(" "), expected);
}

/// Gives `block` an argument, and each branch to it a new value to pass. Returns the ops that make
/// those.
fn add_argument(ir: &mut Ir, block: Block) -> Vec<Op> {
    let location = ir.location(ir.root());
    ir.add_argument(block, Type::I16, location);
    let mut makers = Vec::new();
    for BlockUse { op, index } in ir.block_uses(block) {
        let builder = &mut ir.builder(At::Before(op));
        let value = opdef_llvm::llvm::constant(builder, Type::I16, 1).unwrap();
        ir.append_successor_operand(op, index, value).unwrap();
        makers.extend(ir.defining_op(value));
    }
    makers
}

#[test]
fn every_op_can_be_copied_to_another_ir() {
    for_each_module(|ir, file| {
        let target = &mut Ir::new(ir.context());
        let copy = target
            .copy_op_from(ir, ir.root(), &mut Mapping::new())
            .unwrap();
        let shown = |ir: &Ir, op| ir.display_op(op).to_string();
        assert_eq!(shown(target, copy), shown(ir, ir.root()), "{file}");
        assert_eq!(text(&ir.clone()), text(ir), "{file}");
    });
}

#[test]
fn every_symbol_can_be_renamed_and_the_module_stays_valid() {
    for_each_module(|ir, file| {
        let symbols = ir
            .walk(ir.root())
            .filter_map(|op| Some((op, ir.symbol_name(op)?)));
        for (op, name) in Vec::from_iter(symbols) {
            let new = ir
                .context()
                .name(format!("{}.renamed", ir.context().text(name)));
            ir.rename_symbol(op, new).expect(file);
        }
        ir.verify(ir.root()).expect(file);
    });
}

#[test]
fn a_type_can_be_replaced_in_every_op_and_put_back() {
    for_each_module(|ir, file| {
        let before = text(ir);
        let exchange = |_: &Ir, ty| {
            Ok(match ty {
                Type::F32 => Type::F128,
                Type::F128 => Type::F32,
                other => other,
            })
        };
        Replacer::of_types(exchange)
            .replace_in(ir, ir.root())
            .expect(file);
        Replacer::of_types(exchange)
            .replace_in(ir, ir.root())
            .expect(file);
        assert_eq!(text(ir), before, "{file}");
    });
}
